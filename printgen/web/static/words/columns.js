// Offer the first file's columns and sheets in the menus that say how to read it.

import { draft } from "../draft.js";
import { fields } from "../form/form.js";
import { msg, someOf } from "../messages.js";
import { textOf } from "../translation.js";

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
    return { value: String(each.number), label: textOf(msg("{column}: {samples}", { column: nameOf(each), samples })) };
  });
  const guess = !draft.values.column && columns.find((each) => each.number === column);
  if (sheets.length > 1 && !fields.get("sheet").offered) fields.get("words").fold.open = true;
  offer("column", choices, guess ? msg("Automatic: {choice}", { choice: nameOf(guess) }) : msg("Automatic"));
  offer("definitions", choices, msg("None"));
  offer("readings", choices, msg("None"));
  offer(
    "sheet",
    sheets.map((name) => ({ value: name, label: name })),
    msg("Automatic"),
  );
  fields.get("header").offered = Boolean(account) && !account.grid?.fixed_header;
}
