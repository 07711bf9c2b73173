// The dialog for one word: correct it, strike it out, or choose its picture.

import * as api from "../api.js";
import { button, fill, make, onDrop, openDialog, picking } from "../dom.js";
import { draft, noteLeftOut, setFiles, setValues, undoably } from "../draft.js";
import { fields } from "../form/form.js";
import { worded } from "../form/messages.js";
import { tableOf, tableWith } from "../form/tables.js";
import { dictionaryPicture, svgOf, thumbnail } from "../form/thumbnails.js";
import { addFiles, filesOf } from "../form/trays.js";
import { errorsOf } from "../jobs.js";
import { msg } from "../messages.js";
import { wordsLanguage } from "./language.js";

/** Make a small copy of the picture that a word is printed with, if it has one. */
export function pictureFor(word, { pictures }) {
  if (!Object.hasOwn(pictures, word)) return null;
  const file = filesOf("images").find(({ name }) => name === pictures[word]);
  return file ? thumbnail(file) : dictionaryPicture(pictures[word]);
}

function picker(word, current, choose) {
  const search = make("input", { type: "text", dir: "auto", id: "picture-search", value: word });
  const results = make("ul.found");
  const status = make("p.help", { role: "status" });
  let controller;

  async function find() {
    controller?.abort();
    controller = new AbortController();
    try {
      const asking = { sought: search.value, lang: wordsLanguage() };
      const found = await api.ask("pictures", { files: {}, asking }, { signal: controller.signal });
      const tile = (each) => button("", [svgOf(each.svg), make("bdi", {}, each.word)], () => choose(each.picture));
      fill(
        results,
        found.map((each) => make("li", {}, tile(each))),
      );
      fill(status, !found.length && msg("The dictionary has nothing by that name. Try another word."));
    } catch (error) {
      if (!api.isCancelled(error)) fill(status, worded(errorsOf(error)[0], { links: false }));
    }
  }

  async function take(files) {
    const photos = filesOf("images").map((file) => file.id);
    const [file] = await addFiles(fields.get("images"), files.slice(0, 1));
    if (!file) return;
    const marked = (each) => (each.id === file.id ? { ...each, isForAWord: true } : each);
    if (!photos.includes(file.id)) setFiles("images", filesOf("images").map(marked));
    choose(file.name);
  }

  search.addEventListener("input", find);
  search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  find();
  const own = picking("", msg("Use a file of mine"), take, { accept: "image/*,.svg" });
  const element = [
    make(
      "div.field",
      {},
      make("label", { for: search.id }, msg("Find a picture")),
      make("div.joined", {}, search, current),
    ),
    results,
    status,
    make("div.row", {}, own, current && button("", msg("No picture"), () => choose(""))),
  ];
  return { element, take };
}

const withLine = (name, line) => ({ [name]: `${draft.values[name] ?? ""}\n${line}`.trim() });

/** Print an entry otherwise, or with "" not at all. `values` and `files` are set with it. */
export function correct({ word, isBundled }, text, kit, { values, files } = {}) {
  if (!isBundled || text === word) {
    const corrections = tableWith("corrections", [[word, text === word ? undefined : text]]);
    return setValues({ ...values, corrections }, { files });
  }
  // A bundled list stays as it is: its word is left out, and the new spelling becomes one of the user's own.
  const changes = {
    ...values,
    ...(text.toLowerCase() !== word.toLowerCase() && withLine("exclude_list", word)),
    ...(text && withLine("word_list", text)),
    words: draft.values.words?.length ? draft.values.words : kit.lists,
  };
  const message = text ? msg("Replaced {word}.", { word }) : msg("Left out {word}.", { word });
  const lists = [...changes.words, ...(draft.values.fill ?? [])];
  undoably(message, () => {
    if (changes.exclude_list && lists.length) noteLeftOut(word, lists);
    setValues(changes, { files });
  });
}

/** Give words other pictures. A file that was added for a word goes once no word has it, or it would become a photo. */
function withPictures(pictures) {
  const used = new Set([...new Map([...tableOf("word_pictures"), ...pictures]).values()]);
  const images = filesOf("images").filter((file) => !file.isForAWord || used.has(file.name));
  return { values: { word_pictures: tableWith("word_pictures", pictures) }, files: { images } };
}

export function editWord(entry, kit) {
  const { word, printed } = entry;
  const input = make("input", { type: "text", dir: "auto", id: "correction", value: entry.typed, maxlength: 100 });

  /** The picture that was chosen for a word follows it to its new spelling. */
  function finish(text, chosen = tableOf("word_pictures").get(printed)) {
    const name = text === entry.typed ? printed : text;
    const picture = chosen ?? (entry.isBundled && name !== printed ? kit.pictures[printed] : undefined);
    const pictures = [[printed], [name, picture]];
    dialog.close();
    correct(entry, text, kit, text && picture !== undefined ? withPictures(pictures) : {});
  }

  const typed = () => input.value.trim().replace(/\s+/g, " ");
  const pictures = kit.illustrated && picker(printed, pictureFor(printed, kit), (picture) => finish(typed(), picture));
  const form = make(
    "form.body",
    {},
    make("div.field", {}, make("label", { for: input.id }, msg("Print it as")), input),
    pictures?.element,
    make(
      "div.row.actions",
      {},
      make("button.strong", {}, msg("Keep")),
      button("", msg("Strike it out"), () => finish("")),
    ),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    finish(typed());
  });
  const dialog = openDialog(".word", word, form);
  if (pictures) onDrop(dialog, pictures.take);
  input.select();
}
