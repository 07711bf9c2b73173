// Ask about a list that may have been misread: beside it, and again before anything leaves the page.

import { $, button, make, openDialog } from "../dom.js";
import { draft, forgetLost, setValues } from "../draft.js";
import { fields, goTo } from "../form/form.js";
import { optionButtons, quoted, worded } from "../form/messages.js";
import { tableWith } from "../form/tables.js";
import { argumentsOf, msg } from "../messages.js";
import { namer } from "./grid.js";

/** Word, as the engine's doubts are, each choice that could not be found again in a new copy of its file. */
export function lostChoices() {
  return (draft.lists?.layout.lost ?? []).map(({ setting, name, number }) => {
    const choice = name || msg("Column {number}", { number });
    const cause = msg("You chose {choice} under {field}, but it was not found in this list.", {
      choice: quoted(choice),
      field: quoted(fields.get(setting).label),
    });
    const { table } = draft.lists.layout;
    const width = setting === "sheet" ? 0 : (table?.rows[0]?.length ?? 0);
    const free = Array.from({ length: width }, (_, n) => n + 1).filter(
      (column) => setting === "column" || ![table.words, table.definitions, table.readings].includes(column),
    );
    const headers = table?.rows[table.header - 1] ?? [];
    const columns = headers.map((header, n) => ({ header, number: n + 1 }));
    const nameOf = namer({ columns }, []);
    const values = setting === "sheet" ? table.sheets : free.map(nameOf);
    return { setting, doubt: true, cause, options: values.map((value) => ({ [setting]: value })) };
  });
}

/** Doing without a lost column gives no leave for the engine's doubts, which may not have been shown yet. */
function printAsRead(doubts) {
  forgetLost();
  setValues(doubts.some((doubt) => !doubt.options) ? { as_read: true } : {});
}

/** Make a button to strike out each entry that a doubt is about, if it names them all. */
function strikers(doubt) {
  if (Object.values(doubt.cause.arguments).some((value) => value?.more)) return null;
  const entries = new Set(draft.lists?.entries.flatMap((list) => (list.isGone ? [] : list.words)));
  const named = new Set(argumentsOf({ cause: doubt.cause }).filter((value) => entries.has(value)));
  const strike = (word) => () => setValues({ corrections: tableWith("corrections", [[word, ""]]) });
  const buttons = [...named].map((word) =>
    button(".remedy", msg("Strike out {word}", { word: quoted(word) }), strike(word)),
  );
  return make("span.remedies", {}, buttons);
}

/** Show a list's doubts with their remedies, or say that they were dismissed. */
export function doubtPanel(doubts) {
  if (!doubts.length) return null;
  if (draft.values.as_read) {
    const again = button(".link", msg("Undo"), () => setValues({ as_read: undefined }));
    return make("p.help.as-read", {}, msg("This list is printed just as it was read."), " ", again);
  }
  const line = (doubt) => make("p", {}, worded(doubt), doubt.options && optionButtons(doubt.options));
  const asRead = button("", msg("Print it as it was read"), () => printAsRead(doubts));
  return make("div.doubt", {}, make("b", {}, msg("Is this right?")), doubts.map(line), asRead);
}

/**
 * Resolve with whether to go on. A remedy changes the words, which are then to be seen before they are printed,
 * so only printing them as they were read goes on.
 */
export function askAbout(doubts) {
  $("dialog[open]")?.close();
  return new Promise((resolve) => {
    const check = () => {
      dialog.close();
      goTo("words");
      ($("#reading .doubt") ?? $("#reading")).scrollIntoView({ block: "center" });
    };
    const goOn = () => {
      printAsRead(doubts);
      resolve(true);
      dialog.close();
    };
    const item = (doubt) =>
      make("li", {}, worded(doubt), doubt.options ? optionButtons(doubt.options) : strikers(doubt));
    const list = make("ul.doubts", {}, doubts.map(item));
    // The dialog goes first, for a link cannot take the focus out of it.
    list.addEventListener("click", ({ target }) => target.closest("button") && dialog.close(), { capture: true });
    list.addEventListener("click", ({ target }) => target.closest(".remedy") && check());
    const actions = [
      button(".strong", msg("Let me check"), check, { autofocus: true }),
      button("", msg("Print it as it was read"), goOn),
    ];
    const body = make("div.body", {}, list, make("div.row.actions", {}, actions));
    const dialog = openDialog(".question", msg("Are these the words you meant?"), body);
    dialog.addEventListener("close", () => resolve(false));
  });
}
