// Take the words of a chapter or an article, where printgen is installed with its dictionaries.

import * as api from "../api.js";
import { button, make, notify, picking } from "../dom.js";
import { draft, undoably } from "../draft.js";
import { fields } from "../form/form.js";
import { actions, quoted, worded } from "../form/messages.js";
import { filesOf } from "../form/trays.js";
import { onPressInTurn } from "../jobs.js";
import { argumentsOf, msg, plural, sentences } from "../messages.js";
import { textOf } from "../translation.js";
import { addWords } from "./topics.js";

const LABEL = msg("Take words from a chapter");

function explainAbsence() {
  notify(
    sentences(
      msg("Taking words from a chapter needs printgen's extract extra, which is not installed."),
      msg("For running text, type its subject under {field}.", { field: quoted(fields.get("topic").label) }),
    ),
  );
}

const tried = new Set(); // files that were taken for chapters unasked
const [choose, picker] = picking(".link", LABEL, ([{ name, blob }]) => take(name, () => api.upload(blob)));

async function isPossible() {
  return api.where === "served" && (await api.ask("chapter", { files: {}, asking: {} })).possible;
}

/** `idOf` uploads the text, if need be. `without` gives the files or pasted text that are left once it is taken off. */
function take(name, idOf, without = () => ({})) {
  const work = async (options) => {
    if (!(await isPossible())) return explainAbsence();
    const asking = { file: await idOf(), name, lang: draft.values.lang };
    const { words, lang, notices } = await api.ask("chapter", { files: {}, asking }, options);
    const took = plural("Took {count} word from {name}.", "Took {count} words from {name}.", words.length, { name });
    const notes = notices.map((notice) => make("span", {}, worded(notice)));
    const values = draft.values.lang || lang === "en" ? {} : { lang };
    undoably(sentences(took, notes), () => addWords("word_list", words, values, without()));
  };
  return onPressInTurn(choose, msg("Reading the chapter"), work);
}

const fileAmong = (names) => filesOf("words").find((file) => file.id && names.includes(file.name));

/** Take a file that was given as a list of words, or else the pasted text. */
function takeListed(file) {
  if (file) {
    const without = () => ({ files: { words: filesOf("words").filter((other) => other.id !== file.id) } });
    return take(file.name, () => file.id, without);
  }
  const name = textOf(msg("Pasted text"));
  return take(
    `${name}.txt`,
    () => api.upload(new Blob([draft.pasted.words ?? ""])),
    () => ({ pasted: { words: "" } }),
  );
}

/** A file that was refused as a list because it is running text is offered as a chapter, once. */
export async function offerChapters(errors) {
  const found = errors.map(argumentsOf).find((values) => values.some((value) => value?.action === "chapter"));
  const file = found && fileAmong(found);
  if (file && !tried.has(file.id) && tried.add(file.id) && (await isPossible().catch(() => false))) takeListed(file);
}

/** Ask whether a doubted file is a chapter, where one can be read. */
export function chapterQuestion({ name, pasted }) {
  if (!actions.chapter) return null;
  const link = button(".link", LABEL, () => takeListed(!pasted && fileAmong([name])));
  return make("p.doubt", {}, sentences(msg("Is it running text?"), link));
}

/** Only an installed printgen has the dictionaries, so no other page offers chapters. */
export function chapterButton() {
  if (api.where !== "served") return [];
  actions.chapter = (notice) => takeListed(fileAmong(argumentsOf(notice)));
  return [choose, picker];
}
