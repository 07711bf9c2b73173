// Offer the first file's columns and sheets in the menus that say how to read it.

import { draft } from "../draft.js";
import { fields } from "../form/form.js";
import { msg, someOf } from "../messages.js";
import { textOf } from "../translation.js";
import { namer } from "./grid.js";

function offer(name, choices, automatic) {
  const field = fields.get(name);
  field.offered = choices.length > 1;
  field.offer([...choices, ...field.choices], automatic, draft.values[name]);
}

export function offerColumns(account) {
  const { columns = [], sheets = [], column } = account ?? {};
  const nameOf = ({ header, number }) => header ?? msg("Column {number}", { number });
  const choices = columns.map((each) => {
    const samples = textOf(someOf(each.samples.slice(0, 2))).slice(0, 40);
    return {
      number: String(each.number),
      value: namer(account, [])(each.number),
      label: textOf(msg("{column}: {samples}", { column: nameOf(each), samples })),
    };
  });
  const guess = !draft.values.column && columns.find((each) => each.number === column);
  if (sheets.length > 1 && !fields.get("sheet").offered) fields.get("words").fold.open = true;
  // A stored form may name a column by its number.
  const choicesFor = (name) =>
    choices.map(({ number, value, label }) => ({ value: draft.values[name] === number ? number : value, label }));
  offer(
    "column",
    choicesFor("column"),
    guess ? msg("Automatic: {choice}", { choice: nameOf(guess) }) : msg("Automatic"),
  );
  offer("definitions", choicesFor("definitions"), msg("None"));
  offer("readings", choicesFor("readings"), msg("None"));
  offer(
    "sheet",
    sheets.map((name) => ({ value: name, label: name })),
    msg("Automatic"),
  );
  fields.get("header").offered = Boolean(account) && !account.grid?.fixed_header;
}
