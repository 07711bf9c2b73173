// Carry the choices that say how to read a file over to the next one: each column by its header, or else by its cells.
//
// A layout remembers the first file as it was last read: its `source`, its `table` and the `choices` that stood.
// `wanted` holds choices with the table that they were made on, for as long as a file may come that they fit.
// `lost` lists those that this file may need but that could not be found in it, which the page asks about.

import { READING } from "../draft.js";
import { fingerprint } from "./fingerprint.js";
import { namer } from "./grid.js";

const COLUMNS = { column: "words", definitions: "definitions", readings: "readings" }; // as the grid calls them
const WHOLE = ["all", "lines"]; // values of `column` that name none

const only = (values, names) =>
  Object.fromEntries(names.filter((name) => values[name]).map((name) => [name, values[name]]));
const folded = (cell) => cell.trim().toLowerCase();
const sharedBy = (cells, others) => {
  const known = new Set(others.map(folded));
  return cells.filter((cell) => cell && known.has(folded(cell))).length;
};

function tableOf(accounts) {
  const { grid, words, sheets } = accounts.find((account) => account.first) ?? {};
  return words && { rows: [], ...grid, entries: words.slice(0, 500), sheets };
}

const headersOf = ({ rows, header }) => rows[header - 1] ?? [];
const cellsOf = ({ rows, header }, n) => rows.slice(header ?? 0).map((row) => row[n] ?? "");
const likeness = (old, table) => (table ? sharedBy(table.rows.flat(), [...old.rows.flat(), ...old.entries]) : -1);

/** Give the place of the one highest score, or -1 if there is none or a tie. */
function best(scores) {
  const most = Math.max(0, ...scores);
  return most && scores.indexOf(most) === scores.lastIndexOf(most) ? scores.indexOf(most) : -1;
}

/** Find the row that has the old headers, or -1. One cell alone may be a word that happens to be spelt the same. */
function headerRow(old, table, isCopy) {
  const shared = table.rows.map((cells) => sharedBy(cells, headersOf(old)));
  return best(
    shared.map((count, n) =>
      count > 1 || table.header === n + 1 || (isCopy && count === table.rows[n].filter(Boolean).length) ? count : 0,
    ),
  );
}

/** Say which row is the header now. Give undefined to leave it to the engine. */
function headerChoice({ choices, table: old }, table, isCopy) {
  if (table.fixed_header) return undefined;
  const row = headerRow(old, table, isCopy);
  if (row >= 0) return choices.header || table.header !== row + 1 ? String(row + 1) : undefined;
  if (!isCopy) return undefined;
  const top = old.rows[old.header ?? 0] ?? [];
  const start = table.rows.findIndex((cells) => sharedBy(cells, top) > 0);
  if (start === 0) return choices.header || table.header ? "no" : undefined; // a header that was there is deleted
  return start > 0 && !old.header ? undefined : choices.header;
}

/** Give the place of the column that was chosen for a use, in the table that it was chosen in. */
function placeOf(name, { choices, table }) {
  const choice = choices[name] ?? "";
  if (/^\d+$/.test(choice)) return choice - 1;
  const named = choice ? headersOf(table).map(folded).indexOf(folded(choice)) : -1;
  return named >= 0 ? named : (table[COLUMNS[name]] ?? 0) - 1;
}

/** Find each chosen column in another table. One that is not there has the place -1. */
function placesIn(table, wanted) {
  const old = wanted.table;
  const across = (score) => best((table.rows[0] ?? []).map((_, n) => score(n)));
  const find = (name) => {
    const was = placeOf(name, wanted);
    const cells = [...cellsOf(old, was), ...(old.words === was + 1 ? old.entries : [])];
    const byHeader = across((n) => sharedBy([headersOf(table)[n]], [headersOf(old)[was] ?? ""]));
    return byHeader >= 0 ? byHeader : across((n) => sharedBy(cellsOf(table, n), cells));
  };
  const chosen = Object.keys(COLUMNS).filter((name) => wanted.choices[name] && !WHOLE.includes(wanted.choices[name]));
  const places = Object.fromEntries((chosen.length ? ["column", ...chosen] : []).map((name) => [name, find(name)]));
  // Without headers, a table whose words have not moved is laid out as before, though its rows may be in another order.
  const isAsBefore =
    !old.header &&
    !table.header &&
    old.rows[0]?.length === table.rows[0]?.length &&
    places.column === placeOf("column", wanted);
  const isTaken = (name, place) => Object.keys(places).some((other) => other !== name && places[other] === place);
  for (const name of chosen) if (isAsBefore && places[name] < 0) places[name] = placeOf(name, wanted);
  for (const name of chosen) if (name !== "column" && isTaken(name, places[name])) places[name] = -1;
  return places;
}

/** Give the choices that read a new file as `wanted` read the old one, and those that are lost on the way. */
async function carriedOver(wanted, read) {
  const { choices, table: old } = wanted;
  const whole = WHOLE.includes(choices.column) ? ["column"] : [];
  const cutting = ["sheet", "separator", "row_separator", "header", ...whole];
  // A copy may have been saved in another way, so the choices that cut it into cells must prove themselves.
  let kept, table;
  for (const names of [[...cutting, "encoding"], cutting, ["sheet"]]) {
    const tried = tableOf(await read(only(choices, names)));
    if (!kept || likeness(old, tried) > likeness(old, table)) [kept, table] = [only(choices, names), tried];
  }
  if (!table) return { choices: {}, lost: [] };

  const isKnown = (cells) => 2 * sharedBy(cells, [...old.rows.flat(), ...old.entries]) > cells.filter(Boolean).length;
  const isCopy = isKnown(table.entries) || (table.rows[0] ?? []).some((_, n) => isKnown(cellsOf(table, n)));
  if (!isCopy && headerRow(old, table, false) < 0) return { choices: {}, lost: [], isAfresh: true };

  const lost = [];
  if (kept.sheet && !table.sheets.includes(kept.sheet) && !table.sheets[kept.sheet - 1]) {
    if (table.sheets.length > 1) lost.push({ setting: "sheet", name: kept.sheet });
    kept = { ...kept, sheet: undefined };
  }
  kept = only({ ...kept, header: headerChoice(wanted, table, isCopy) }, READING);
  const accounts = await read(kept);
  table = tableOf(accounts) ?? table;
  const tables = accounts.filter(({ grid }) => grid?.rows[0]?.length > 1);
  const nameOf = namer(accounts.find((account) => account.first) ?? { columns: [] }, tables);
  for (const [setting, place] of Object.entries(placesIn(table, wanted))) {
    const was = placeOf(setting, wanted);
    if (place >= 0) kept[setting] = nameOf(place + 1);
    else if (choices[setting]) lost.push({ setting, name: headersOf(old)[was], number: was + 1 });
  }
  return { choices: kept, lost };
}

/** When another row is made the header, a column that went by its header goes by its number. */
function withoutOldHeaders(values, earlier) {
  if (!earlier?.table || (values.header ?? "") === (earlier.choices.header ?? "")) return {};
  const named = Object.keys(COLUMNS).filter((name) => values[name] && headersOf(earlier.table).includes(values[name]));
  return Object.fromEntries(named.map((name) => [name, String(headersOf(earlier.table).indexOf(values[name]) + 1)]));
}

/** Give the layout to remember, and the values that change. `read` gives the accounts with some values changed. */
export async function followColumns(form, earlier, read) {
  const files = (form.files.words ?? []).map((file) => file.id);
  const text = form.pasted.words?.trim() ?? "";
  const source = files.length ? files.join() : text && fingerprint(text);
  const standing = only({ ...form.values, ...withoutOldHeaders(form.values, earlier) }, READING);
  const isChosen = JSON.stringify(standing) !== JSON.stringify(earlier?.choices);
  const hasAny = Object.keys(standing).length > 0;
  const valuesOf = (choices) => Object.fromEntries(READING.map((name) => [name, choices[name]]));
  const wanting = (table) => (hasAny && table ? { choices: standing, table } : undefined);

  // Choices that were made before the file could be read are for the file that is there now.
  if (!earlier || source === earlier.source || (isChosen && !earlier.table)) {
    const table = tableOf(await read(valuesOf(standing)));
    const lost = earlier?.lost?.filter(({ setting }) => source === earlier.source && !standing[setting]);
    const layout = isChosen ? { wanted: wanting(table), lost } : earlier;
    return { values: valuesOf(standing), layout: { ...layout, source, table, choices: standing } };
  }
  const wanted = isChosen ? wanting(earlier.table) : earlier.wanted;
  const carried = wanted && source ? await carriedOver(wanted, (choices) => read(valuesOf(choices))) : { choices: {} };
  const { lost = [], isAfresh } = carried;
  const choices = only(carried.choices, READING);
  const values = valuesOf(choices);
  const table = tableOf(await read(values));
  // What fits is known by the latest copy from now on, so that a list can be rewritten line by line.
  const fits = table && Object.keys(choices).length > 0 && !lost.length;
  return { values, layout: { source, table, choices, lost, isAfresh, wanted: fits ? { choices, table } : wanted } };
}
