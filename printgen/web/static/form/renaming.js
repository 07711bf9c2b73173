// Rename a picture, whose name is its caption or the word that it illustrates. A phone gives no other way.

import { make, openDialog } from "../dom.js";
import { draft } from "../draft.js";
import { changed } from "../edits.js";
import { tableOf, tableWith } from "./tables.js";

/** What was said about a photo goes with it. Without a new name, it goes. */
export function moveMentions(renamed) {
  const names = new Map(renamed);
  const focus = [...tableOf("focus")].filter(([name]) => names.has(name));
  const moved = focus.filter(([name]) => names.get(name)).map(([name, value]) => [names.get(name), value]);
  const words = [...tableOf("word_pictures")].filter(([, name]) => names.has(name));
  draft.values.focus = tableWith("focus", [...focus.map(([name]) => [name]), ...moved]);
  draft.values.word_pictures = tableWith(
    "word_pictures",
    words.map(([word, name]) => [word, names.get(name)]),
  );
}

/** Two cameras may give different photos one name, and the engine knows a photo by its name. */
export function unusedName(name, others) {
  const taken = new Set(others.map((file) => file.name.toLowerCase()));
  let [candidate, copy] = [name, 1];
  while (taken.has(candidate.toLowerCase())) candidate = name.replace(/(\.[^./]*)?$/, ` (${++copy})$1`);
  return candidate;
}

export function rename(setting, file) {
  const [, folder, stem, suffix = ""] = file.name.match(/^(.*\/|)(.*?)(\.[^.]*)?$/);
  const input = make("input", { type: "text", dir: "auto", id: "new-name", value: stem, maxlength: 60 });
  const fault = make("p.error", { role: "alert" });
  const field = make("div.field", {}, make("label", { for: input.id }, "Name"), input, fault);
  const form = make("form.body", {}, field, make("div.row.actions", {}, make("button.strong", {}, "Keep")));

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = input.value.trim().normalize();
    const files = draft.files[setting];
    if (/^\.|[<>:"/\\|?*]/.test(typed)) {
      fault.textContent = `A file's name cannot start with a full stop, or hold any of < > : " / \\ | ? *`;
      return;
    }
    const others = files.filter((each) => each !== file);
    const name = unusedName(`${folder}${typed || stem}${suffix}`, others);
    draft.files[setting] = files.map((each) => (each === file ? { ...file, name } : each));
    if (setting === "images") moveMentions([[file.name, name]]);
    dialog.close();
    changed(setting, { whole: true });
  });
  const dialog = openDialog("", file.name, form);
  input.select();
}
