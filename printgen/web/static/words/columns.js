// The choices that describe one file of words: offer them, and drop them when that file goes.

import * as api from "../api.js";
import { currentForm, draft, mention, noteSource, onChange, setValues, whileArriving } from "../draft.js";
import { fields, isSet, showDraft } from "../form/form.js";
import { msg, someOf } from "../messages.js";
import { textOf } from "../translation.js";

const aboutAFile = () => [...fields.get("words").fold.querySelectorAll(".field")].map((box) => box.dataset.field);
const headersOf = (account) =>
  account?.columns
    .map((column) => column.header ?? "")
    .join("\n")
    .trim();
const topLines = (text = "") =>
  text
    .split("\n")
    .filter((line) => line.trim())
    .slice(0, 3);

let headers; // of the file that the choices are about

/** Know a file by its content, and pasted text by its first lines. */
const source = () => draft.files.words?.[0]?.id ?? topLines(draft.pasted.words);

/** Typing changes one line at a time, so text is another text only if none of its first lines is left. */
function isSame(before, now) {
  if (!Array.isArray(before) || !Array.isArray(now)) return before === now;
  const isRetyped = before.length === 1 && now.length === 1;
  return isRetyped || (before.some((line) => now.includes(line)) && (before[0] === now[0] || before[1] === now[1]));
}

/** A corrected copy of the same table has the same headers, and gets its choices back. */
async function restore(choices, earlier) {
  const asked = JSON.stringify(source());
  const form = currentForm();
  const accounts = await api.ask("words", { ...form, values: { ...form.values, ...choices } }).catch(() => []);
  const account = accounts.find((each) => each.first);
  if (asked !== JSON.stringify(source())) return;
  const hasSheet = !choices.sheet || account?.sheets.includes(choices.sheet);
  if (earlier && earlier === headersOf(account) && hasSheet) setValues(choices);
  else mention(msg("These are other words, so their columns were worked out afresh. Check how they were read."));
}

export function followSource() {
  onChange(() => {
    const [before, now] = [draft.source, source()];
    if (JSON.stringify(before) === JSON.stringify(now)) return;
    const chosen =
      before === undefined || before?.length === 0 || isSame(before, now) ? [] : aboutAFile().filter(isSet);
    const choices = Object.fromEntries(chosen.map((name) => [name, draft.values[name]]));
    noteSource(now, chosen);
    if (!chosen.length) return;
    showDraft();
    if (now.length) whileArriving(restore(choices, headers));
  });
}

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
  headers = headersOf(account);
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
