// Rename a picture, whose name is its caption or the word that it illustrates. A phone gives no other way.

import { fill, make, openDialog } from "../dom.js";
import { draft, setValues } from "../draft.js";
import { msg } from "../messages.js";
import { tableOf, tableWith } from "./tables.js";

/** Give the tables that name photos, after each [old name, new name]. Without a new name, an entry is removed. */
export function movedMentions(renamed) {
  const names = new Map(renamed);
  const focus = [...tableOf("focus")].filter(([name]) => names.has(name));
  const moved = focus.filter(([name]) => names.get(name)).map(([name, value]) => [names.get(name), value]);
  const words = [...tableOf("word_pictures")].filter(([, name]) => names.has(name));
  return {
    focus: tableWith("focus", [...focus.map(([name]) => [name]), ...moved]),
    word_pictures: tableWith(
      "word_pictures",
      words.map(([word, name]) => [word, names.get(name)]),
    ),
  };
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
  const field = make("div.field", {}, make("label", { for: input.id }, msg("Name")), input, fault);
  const form = make("form.body", {}, field, make("div.row.actions", {}, make("button.strong", {}, msg("Keep"))));

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = input.value.trim().normalize();
    const files = draft.files[setting];
    if (/^\.|[<>:"/\\|?*]/.test(typed)) {
      const signs = '< > : " / \\ | ? *';
      fill(fault, msg("A file's name cannot start with a full stop, or hold any of {signs}", { signs }));
      return;
    }
    const others = files.filter((each) => each.name !== file.name);
    const name = unusedName(`${folder}${typed || stem}${suffix}`, others);
    const renamed = files.map((each) => (each.name === file.name ? { ...file, name } : each));
    dialog.close();
    setValues(setting === "images" ? movedMentions([[file.name, name]]) : {}, { files: { [setting]: renamed } });
  });
  const dialog = openDialog("", file.name, form);
  input.select();
}
