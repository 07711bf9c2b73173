// More words: one typed in, more on the same subject, or a chatbot's for a topic that printgen does not know.

import * as api from "../api.js";
import { button, copy, fill, make } from "../dom.js";
import { draft, mention, setValues, undoably } from "../draft.js";
import { goTo } from "../form/form.js";
import { actions, worded } from "../form/messages.js";
import { tableOf, tableWith } from "../form/tables.js";
import { onPressInTurn } from "../jobs.js";
import { msg, plural, sentences, someOf } from "../messages.js";
import { onFinish } from "../pending.js";
import { wordsLanguage } from "./language.js";

// One row serves every list, so that what is being typed outlasts a change of theirs.
const ADD = msg("Add a word");
const input = make("input", { type: "text", dir: "auto", placeholder: ADD, "aria-label": ADD });
const more = button("", msg("More like these"), () => findMore(more), { "data-keep": "more" });
const offer = make("div.offer");
const row = make("div.adding", {}, make("div.joined", {}, input, more), offer);
let ownWords;

/** Add words, each exactly as it stands: to the user's own, or to those that only top them up. The rest is for setValues. */
export function addWords(setting, words, values = {}, others = {}) {
  const lines = (draft.values[setting] ?? "").split("\n").filter((line) => line.trim());
  const corrections = tableWith(
    "corrections",
    words.map((word) => [word]),
  );
  setValues({ ...values, corrections, [setting]: [...new Set([...lines, ...words])].join("\n") }, others);
}

function addTyped() {
  const words = input.value.split(/[,;，、；،؛]/).map((word) => word.trim());
  input.value = "";
  if (words.some(Boolean)) addWords("word_list", words.filter(Boolean));
}

onFinish(addTyped);
input.dataset.keep = "add";
input.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && addTyped());
input.addEventListener("blur", () => setTimeout(() => document.activeElement !== input && addTyped()));

function chatbot(prompt) {
  async function copyPrompt() {
    if (await copy(prompt, msg("A prompt for a chatbot")))
      mention(msg("Prompt copied. Paste the chatbot's answer under Words."));
  }
  return [
    make("p", {}, msg("Any chatbot can write the list. Give it our prompt, then paste its whole answer under Words.")),
    make(
      "div.row",
      {},
      button("", msg("Copy the prompt"), copyPrompt),
      button(".link", msg("Paste the answer"), () => goTo("words")),
    ),
  ];
}

function findMore(pressed) {
  return onPressInTurn(pressed, msg("Finding words"), async (options) => {
    const struck = [...tableOf("corrections").keys()];
    const asking = { words: ownWords(), struck, lang: wordsLanguage() };
    const { words, prompt } = await api.ask("more", { files: {}, asking }, options);
    fill(offer, !words.length && [make("p", {}, msg("We know no more words like these.")), chatbot(prompt)]);
    if (!words.length) return;
    const added = plural("Added {count} word: {words}.", "Added {count} words: {words}.", words.length, {
      words: someOf(words),
    });
    undoably(added, () => addWords("fill_list", words));
  });
}

actions.more = (_, pressed) => ownWords && findMore(pressed);

/** Give the row for adding words. `words` lists those to find more like. */
export function adding(words) {
  ownWords = words;
  fill(offer);
  return row;
}

export function unknownTopic({ unknown, nearest, prompt, replaced }) {
  const take = (subject) => () => {
    setValues({ topic: draft.values.topic.replace(/[^,;]*$/, (last) => last.match(/^ */)[0] + subject) });
    goTo("topic");
  };
  const subjects = nearest.map((subject) => button(".subject", subject, take(subject)));
  return make(
    "div.account.offer",
    {},
    make("p", { role: "status" }, worded(sentences(unknown, replaced && msg("Your own words are used.")))),
    subjects.length > 0 && make("div.row", {}, make("span", {}, msg("Nearest:")), subjects),
    !replaced && chatbot(prompt),
  );
}
