// More words: one typed in, more on the same subject, or a chatbot's for a topic that the atlas does not know.

import * as api from "../api.js";
import { button, copy, counted, fill, make } from "../dom.js";
import { draft } from "../draft.js";
import { mention, setValues, undoably } from "../edits.js";
import { goTo } from "../form/form.js";
import { actions } from "../form/messages.js";
import { tableOf, tableWith } from "../form/tables.js";
import { onPress } from "../jobs.js";

// One row serves every list, so that what is being typed outlasts a change of theirs.
const input = make("input", { type: "text", dir: "auto", placeholder: "Add a word", "aria-label": "Add a word" });
const more = button("", "More like these", () => findMore(more), { "data-keep": "more" });
const offer = make("div.offer");
const row = make("div.adding", {}, make("div.joined", {}, input, more), offer);
let ownWords;

/** Add words, each exactly as it stands: to the user's own, or to those that only top them up. */
export function addWords(setting, words, values = {}) {
  const lines = (draft.values[setting] ?? "").split("\n").filter((line) => line.trim());
  const corrections = tableWith(
    "corrections",
    words.map((word) => [word]),
  );
  setValues({ ...values, corrections, [setting]: [...new Set([...lines, ...words])].join("\n") });
}

function addTyped() {
  const words = input.value.split(/[,;]/).map((word) => word.trim());
  input.value = "";
  if (words.some(Boolean)) addWords("word_list", words.filter(Boolean));
}

input.dataset.keep = "add";
input.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && addTyped());
input.addEventListener("blur", () => setTimeout(() => document.activeElement !== input && addTyped()));

function chatbot(prompt) {
  async function copyPrompt() {
    if (await copy(prompt, "A prompt for a chatbot")) mention("Prompt copied. Paste the chatbot's answer under Words.");
  }
  return [
    make("p", {}, "Any chatbot can write the list. Give it our prompt, then paste its whole answer under Words."),
    make(
      "div.row",
      {},
      button("", "Copy the prompt", copyPrompt),
      button(".link", "Paste the answer", () => goTo("words")),
    ),
  ];
}

function findMore(pressed) {
  return onPress(pressed, "Finding words", async (options) => {
    const struck = [...tableOf("corrections").keys()];
    const asking = { words: ownWords(), struck, lang: draft.values.lang };
    const { words, prompt } = await api.ask("more", { files: {}, asking }, options);
    fill(offer, !words.length && [make("p", {}, "We know no more words like these."), chatbot(prompt)]);
    if (!words.length) return;
    undoably(`Added ${counted(words.length, "word")}: ${words.join(", ")}.`, () => addWords("fill_list", words));
  });
}

actions.more = (told, pressed) => ownWords && findMore(pressed);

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
    make("p", { role: "status" }, unknown, replaced && " Your own words are used."),
    subjects.length > 0 && make("div.row", {}, make("span", {}, "Nearest:"), subjects),
    !replaced && chatbot(prompt),
  );
}
