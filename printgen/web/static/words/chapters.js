// Take the words of a chapter or an article, where printgen is installed with its dictionaries.

import * as api from "../api.js";
import { button, counted, make, notify, picking } from "../dom.js";
import { draft } from "../draft.js";
import { undoably } from "../edits.js";
import { actions, names, worded } from "../form/messages.js";
import { filesOf } from "../form/trays.js";
import { onPress } from "../jobs.js";
import { addWords } from "./topics.js";

const LABEL = "Take words from a chapter";
const NOT_HERE =
  "Taking words from a chapter needs dictionaries too large for this page. It works in the installed printgen, with " +
  "its extract extra. Here, type the chapter's subject under “What is your game about?”.";

const tried = new Set(); // files that were taken for chapters unasked
const [choose, picker] = picking(".link", LABEL, ([{ name, blob }]) => take(name, () => api.upload(blob)));

async function isPossible() {
  return api.where === "served" && (await api.ask("chapter", { files: {}, asking: {} })).possible;
}

/** `idOf` uploads the text, if need be. `remove` takes it off the form, where it was given as a list. */
function take(name, idOf, remove = () => {}) {
  const work = async (options) => {
    if (!(await isPossible())) return notify(NOT_HERE);
    const asking = { file: await idOf(), name, lang: draft.values.lang };
    const { words, lang, notices } = await api.ask("chapter", { files: {}, asking }, options);
    const said = [`Took ${counted(words.length, "word")} from `, make("bdi", {}, name), "."];
    undoably([said, notices.map((notice) => [" ", worded(notice)])], () => {
      remove();
      addWords("word_list", words, draft.values.lang || lang === "en" ? {} : { lang });
    });
  };
  return onPress(choose, "Reading the chapter", work, ([error]) => notify(make("span.error", {}, worded(error))));
}

const fileIn = ({ message }) => filesOf("words").find((file) => file.id && names(message, file.name));

function takeNamed(told) {
  const file = fileIn(told);
  const remove = () => (draft.files.words = filesOf("words").filter((other) => other.id !== file.id));
  if (file) return take(file.name, () => file.id, remove);
  return take(
    "Pasted text.txt",
    () => api.upload(new Blob([draft.pasted.words])),
    () => (draft.pasted.words = ""),
  );
}

/** A file that was refused as a list because it is running text is offered as a chapter, once. */
export async function offerChapters(errors) {
  const told = errors.find((error) => error.parts?.some((part) => part.action === "chapter"));
  const file = told && fileIn(told);
  if (file && !tried.has(file.id) && tried.add(file.id) && (await isPossible().catch(() => false))) takeNamed(told);
}

export const chapterLink = (name) => button(".link", LABEL, () => takeNamed({ message: name }));

export function chapterButton() {
  actions.chapter = takeNamed;
  return api.where === "served" ? [choose, picker] : [button(".link", LABEL, () => notify(NOT_HERE))];
}
