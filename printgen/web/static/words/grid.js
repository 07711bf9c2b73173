// The top of a file as a table to click in: this column is the words, this row is the header.

import { button, make } from "../dom.js";
import { draft, setValues } from "../draft.js";
import { msg, sentences } from "../messages.js";

const USES = { column: msg("Words"), definitions: msg("Definitions"), readings: msg("Readings") };
const ROWS_OF_WORDS = 3;

/** Give the record without what it remembers of columns, which would overrule one that is set to "Not used". */
function withoutRecordedColumns() {
  const record = JSON.parse(draft.values.record);
  for (const name of ["definitions", "readings"]) {
    delete record[`replaced_${name}`];
    delete record.reading?.[name];
  }
  return JSON.stringify(record);
}

/** Give a column a use. If it had another, the two columns change places, so that there are always words. */
function use(columns, nameOf, number, setting) {
  const had = Object.keys(USES).find((name) => columns[name] === number);
  const values = {};
  if (had === setting) return;
  if (draft.values.record) {
    for (const name of ["definitions", "readings"]) if (columns[name]) values[name] = nameOf(columns[name]);
    values.record = withoutRecordedColumns();
  }
  if (had) values[had] = setting && columns[setting] ? nameOf(columns[setting]) : undefined;
  if (setting) values[setting] = nameOf(number);
  if (had !== "column" && setting !== "column" && columns.column)
    values.column = draft.values.column ?? nameOf(columns.column);
  setValues(values);
}

/** Another file, or a later copy of this one, may have its columns in another order. So go by headers where they tell. */
export function namer(account, tables) {
  return (number) => {
    const { header } = account.columns.find((column) => column.number === number) ?? {};
    const isShared = [account, ...tables].every(
      ({ columns }) => columns.filter((column) => column.header === header).length === 1,
    );
    return header && isShared && !/^(\d+|all|lines)$/.test(header) ? header : String(number);
  };
}

/** `tables` are the accounts of all the files that show one. */
export function clickableGrid(account, tables) {
  const { rows, header, first, fixed_header: isFixed, words, definitions, readings, pictures } = account.grid;
  const nameOf = namer(account, tables);
  const columns = { column: words, definitions, readings };
  const useOf = (number) => Object.keys(USES).find((name) => columns[name] === number) ?? (words ? "" : "column");

  function heading(_, n) {
    const unused = make("option", { value: "" }, pictures === n + 1 ? msg("Pictures") : msg("Not used"));
    const options = Object.entries(USES).map(([value, label]) => make("option", { value }, label));
    const menu = make(
      "select",
      { "aria-label": msg("Column {number} holds", { number: n + 1 }), "data-keep": `column ${n}` },
      options,
      unused,
    );
    menu.value = useOf(n + 1);
    unused.disabled = menu.value === "column";
    menu.addEventListener("change", () => use(columns, nameOf, n + 1, menu.value));
    return make("th", { scope: "col", "data-use": menu.value }, menu);
  }

  function row(cells, n) {
    const isHeader = header === n + 1;
    const toggle = ({ detail }) => detail < 2 && setValues({ header: isHeader ? "no" : String(n + 1) });
    const label = msg("Row {number} is the header", { number: n + 1 });
    const attributes = { "aria-pressed": String(isHeader), "aria-label": label, title: label, "data-keep": `row ${n}` };
    const mark = button("", isHeader ? msg("Header") : String(n + 1), toggle, { ...attributes, disabled: isFixed });
    const choose = (at) => () => use(columns, nameOf, at + 1, "column");
    const cell = (text, at) => make("td", { dir: "auto", "data-use": useOf(at + 1), onclick: choose(at) }, text);
    const kind = isHeader ? ".header" : n + 1 < first ? ".skipped" : "";
    return make(`tr${kind}`, {}, make("th", { scope: "row" }, mark), cells.map(cell));
  }

  const head = make("thead", {}, make("tr", {}, make("td"), rows[0].map(heading)));
  const body = make("tbody", {}, rows.slice(0, first - 1 + ROWS_OF_WORDS).map(row));
  const hint = sentences(
    isFixed
      ? msg("Click the column that holds the words.")
      : msg("Click the column that holds the words, or the number of the header's row."),
    rows[0].length > 1 && msg("The menus add definitions or readings."),
    tables.length > 1 && msg("A choice counts for each of your lists."),
  );
  return [make("div.grid", {}, make("table", {}, head, body)), make("p.help", {}, hint)];
}
