// What every control that takes files shares: reading them in, listing them as chips and removing them.

import { Refusal, upload } from "../api.js";
import { $, button, counted, make, notify } from "../dom.js";
import { draft } from "../draft.js";
import { changed, undoably, whileArriving } from "../edits.js";
import { moveMentions, rename, unusedName } from "./renaming.js";
import { thumbnail } from "./thumbnails.js";

export const chip = (label, remove, before) =>
  make("li.chip", {}, before, make("bdi", {}, label), button("", "×", remove, { "aria-label": `Remove ${label}` }));

export const filesOf = (name) => draft.files[name] ?? [];

function withFile(files, file, { name, control }) {
  if (control === "file") return [file];
  // A recipe may await a photo that has been renamed since, or a whole folder.
  const awaited = (old) => !old.id && (old.digest ? old.digest === file.id : control === "folder");
  const isTheme = (each) => name === "theme" && /\.toml$/i.test(each.name);
  if (isTheme(file)) return [file, ...files.filter((old) => !isTheme(old))];
  const replaced = (old) => old.name === file.name && (name !== "images" || !old.id || old.id === file.id);
  const place = files.findIndex((old) => awaited(old) || replaced(old));
  if (place < 0) return [...files, { ...file, name: unusedName(file.name, files) }];
  const known = files[place].digest === file.id ? { ...file, name: files[place].name } : file;
  return files.map((old, n) => (n === place ? known : old));
}

/** Add files to a field, and promise them as they are now listed. `report` is told how far it is. */
export function addFiles(field, incoming, report = () => {}) {
  async function send() {
    const added = [];
    for (const [done, { name, blob }] of incoming.entries()) {
      report(`Reading ${done + 1} of ${incoming.length}…`);
      try {
        const id = await upload(blob);
        draft.files[field.name] = withFile(filesOf(field.name), { name: name.normalize(), id }, field);
        added.push(filesOf(field.name).findLast((file) => file.id === id));
        changed(field.name, { quietly: true });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        notify(`${counted(incoming.length - done, "file")} not added, from ${name} on. ${error.message}`);
        break;
      }
    }
    report("");
    changed(field.name, { whole: true });
    return added;
  }
  return whileArriving(send());
}

/** Remove files, and with a photo what was said about it. */
export function removeFiles(name, gone) {
  const what = gone.length > 1 ? counted(gone.length, "file") : make("bdi", {}, gone[0].name);
  undoably(["Removed ", what, "."], () => {
    draft.files[name] = filesOf(name).filter((file) => !gone.includes(file));
    if (name === "images") moveMentions(gone.map((file) => [file.name]));
    changed(name, { whole: true });
  });
}

/** `after` takes the focus when a chip goes. */
export function fileChips(name, files, after, { pictures = false, label = (file) => file.name } = {}) {
  const remove = (gone) => (event) => {
    if (event.detail > 1) return; // the next chip has moved under the pointer
    removeFiles(name, gone);
    after.focus();
  };
  const chips = files.map((file) => {
    const item = chip(label(file), remove([file]), pictures && file.id && thumbnail(file));
    if (file.id && (name === "images" || name === "portraits")) {
      const renamer = button(".name", [], () => rename(name, file), { "aria-label": `Rename ${label(file)}` });
      item.lastChild.before(renamer);
      renamer.append($("bdi", item));
    }
    item.dataset.file = file.name;
    item.classList.toggle("awaited", !file.id);
    return item;
  });
  return [files.length > 2 && make("li.all", {}, button(".link", `Remove all ${files.length}`, remove(files))), chips];
}
