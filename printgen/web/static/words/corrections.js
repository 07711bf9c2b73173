// Keep corrections, strikes and chosen pictures with the list that they were made in.
// The engine takes one table of each for all lists, so the tables hold just those of the lists that are there.

import { draft, setFollowed } from "../draft.js";
import { tableOf, tableWith } from "../form/tables.js";
import { fingerprint } from "./fingerprint.js";

const MOST_GONE = 2; // lists that are remembered after they go, in case a corrected copy comes

export const hasCorrections = () =>
  Boolean(draft.values.corrections || draft.values.word_pictures) || Boolean(draft.lists?.entries.some(isWorthKeeping));

const isWorthKeeping = (list) => list.corrections.length + list.pictures.length > 0;

/** Give what tells a list for certain, however it is read. Added words have nothing of the kind. */
function marksOf({ kind, name, pasted, subjects = [] }, form) {
  if (kind !== "file") return subjects;
  return [pasted ? fingerprint(form.pasted.words) : (form.files.words?.find((file) => file.name === name)?.id ?? name)];
}

/**
 * A copy has most of a list's words. The corrected ones prove nothing, for they are why the question matters.
 * A list that is still there may also have been cut short.
 */
function isCopy(old, words) {
  const [now, corrected] = [new Set(words), new Map(old.corrections)];
  const others = old.words.filter((word) => !corrected.has(word));
  const size = old.isGone ? others.length : Math.min(others.length, words.length);
  return old.words.every((word) => now.has(word)) || 2 * others.filter((word) => now.has(word)).length > size;
}

const printedWords = ({ words, bare, corrections }) => {
  const table = new Map(corrections);
  return words.map((word) => table.get(word) ?? word).map((text) => (Object.hasOwn(bare, text) ? bare[text] : text));
};

/** A photo that was given for a word is the user's own, and stays until they remove it. */
const chosenPictures = () =>
  [...tableOf("word_pictures")].filter(([, picture]) => !draft.files.images?.some(({ name }) => name === picture));

/** Part a table's entries into those that are about some words, and the rest. */
function parted(entries, words) {
  const known = new Set(words);
  return [entries.filter(([word]) => known.has(word)), entries.filter(([word]) => !known.has(word))];
}

/** Give a list with the choices that now stand for its words. Those for words that it has lost wait for them. */
function withChoices(list, _, lists) {
  if (list.isGone) return list;
  function updated(name, table, words) {
    // The engine applies one list's choice to the same word in another, but that does not make it the other's.
    const held = lists.filter((each) => !each.isGone).map((each) => [each, new Map(each[name])]);
    const holders = ([word, text]) => held.filter(([, kept]) => kept.get(word) === text).map(([each]) => each);
    const own = parted(table, words)[0].filter((entry) => holders(entry).includes(list) || !holders(entry).length);
    return [...(list.marks.length ? parted(list[name], words)[1] : []), ...own];
  }
  const corrections = updated("corrections", [...tableOf("corrections")], list.words);
  const pictures = updated("pictures", chosenPictures(), printedWords({ ...list, corrections }));
  return { ...list, corrections, pictures };
}

/** Give the lists to remember, and the tables as they are to be. Without `earlier` lists, the tables are right. */
export function followCorrections(form, earlier, accounts) {
  const old = (earlier ?? []).map(withChoices);
  const followed = new Set();
  const lists = accounts
    .filter(({ words }) => words.length)
    .map((account) => {
      const { words, bare = {} } = account;
      const marks = marksOf(account, form);
      const same = old.filter((list) => list.marks.some((mark) => marks.includes(mark)));
      const originals = same.length
        ? same
        : old.filter((list) => (marks.length || !list.isGone) && isCopy(list, words));
      originals.forEach((list) => followed.add(list));
      const merged = (name) => [...new Map(originals.toReversed().flatMap((list) => list[name]))];
      return { marks, words, bare, corrections: merged("corrections"), pictures: merged("pictures") };
    });
  const gone = old.filter((list) => !followed.has(list) && isWorthKeeping(list)).slice(0, MOST_GONE);
  const entries = [...lists, ...gone.map((list) => ({ ...list, isGone: true }))];
  if (!earlier) return { entries, values: {} };

  function changes(setting, name, table, wordsOf, outdated) {
    const cleared = parted(table, outdated.flatMap(wordsOf))[0].map(([word]) => [word, undefined]);
    const wanted = new Map([...cleared, ...lists.flatMap((list) => parted(list[name], wordsOf(list))[0])]);
    const standing = new Map(table);
    const changed = [...wanted].filter(([word, text]) => standing.get(word) !== text);
    return changed.length ? { [setting]: tableWith(setting, changed) } : {};
  }

  // A stored draft may hold corrections to a list that went long ago, and they are not for a new one either.
  const last = old.filter((list) => !list.isGone);
  const values = {
    ...changes("corrections", "corrections", [...tableOf("corrections")], ({ words }) => words, [...last, ...lists]),
    ...changes("word_pictures", "pictures", chosenPictures(), printedWords, last),
  };
  return { entries, values };
}

/** Bring back the words that were struck out of ready-made lists, once those lists have gone. */
export function followReadyMade() {
  const { leftOut, values } = draft;
  const inUse = [...(values.words ?? []), ...(values.fill ?? [])];
  if (!leftOut || leftOut.lists.some((name) => inUse.includes(name))) return;
  const lines = (values.exclude_list ?? "").split("\n").filter((line) => !leftOut.words.includes(line));
  setFollowed({ leftOut: undefined }, { exclude_list: lines.join("\n") });
}
