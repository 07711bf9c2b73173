// Show how the user's own words were read, and offer their sheets and columns.

import { counted, fill, make } from "./dom.js";
import { draft } from "./draft.js";
import { fields, showRelevant, worded } from "./form.js";

const panel = make("div", { id: "reading", "aria-live": "polite" });

function account({ name, count, how, words, notes, findings }) {
  const rest = count - words.length;
  return make(
    "div.account",
    {},
    make("p", {}, make("b", {}, counted(count, "word")), " from ", make("bdi", {}, name), make("span.help", {}, how)),
    make(
      "ul.words",
      { tabindex: 0, "aria-label": "The words as read", dir: "auto" },
      words.map((word) => make("li", {}, word)),
      rest > 0 && make("li.rest", { dir: "ltr" }, `and ${rest.toLocaleString("en")} more`),
    ),
    make("ul.notes", {}, notes.map((note) => make("li", {}, worded(note)))),
    make("ul.notes.findings", {}, findings.map((finding) => make("li", {}, worded(finding)))),
  );
}

function offer(name, choices, automatic) {
  const field = fields.get(name);
  field.offered = choices.length > 1;
  field.offer([...choices, ...field.choices], automatic, draft.values[name]);
}

export function showReading(accounts) {
  fields.get("words").box.append(fill(panel, accounts.map(account)));
  const { columns = [], sheets = [], column } = accounts.find((each) => each.first) ?? {};
  const choices = columns.map(({ number, header, samples }) => ({
    value: String(number),
    label: `${header ?? `Column ${number}`}: ${samples.slice(0, 2).join(", ").slice(0, 40)}`,
  }));
  const guess = !draft.values.column && columns.find((each) => each.number === column);
  offer("column", choices, guess ? `Automatic: ${guess.header ?? `column ${column}`}` : "Automatic");
  offer("definitions", choices, "None");
  offer("sheet", sheets.map((name) => ({ value: name, label: name })), "Automatic");
  showRelevant();
}
