// A list's words as chips, to strike out or to open for correcting.

import { button, fill, make } from "../dom.js";
import { tableOf } from "../form/tables.js";
import { msg, plural } from "../messages.js";
import { dir, textOf } from "../translation.js";
import { correct, editWord, pictureFor } from "./editor.js";

const MOST_SHOWN = 500; // the rest are found by searching
const SEARCHED_FROM = 150;
const RIGHTWARDS = dir === "ltr" ? 1 : -1;
const STEPS = { ArrowLeft: -RIGHTWARDS, ArrowUp: -1, ArrowRight: RIGHTWARDS, ArrowDown: 1 };

const sought = new Map(); // what is typed in each list's search box

function chip(entry, kit) {
  const { word, printed } = entry;
  const strike = () => correct(entry, printed ? "" : word, kit);
  const toggle = ({ detail }) => detail < 2 && strike();
  const picture = kit.illustrated && printed && pictureFor(printed, kit);
  const open = button("", [picture, make("bdi", {}, printed || word)], printed ? () => editWord(entry, kit) : toggle, {
    tabindex: -1,
    "data-keep": `word ${word}`,
    "aria-label": printed ? null : msg("{word}, struck out", { word }),
  });
  const label = printed ? msg("Strike out {word}", { word: printed }) : msg("Bring back {word}", { word });
  const cross = button(".cross", printed ? "×" : "↺", toggle, { tabindex: -1, "aria-label": label, title: label });
  const item = make("li", { onkeydown: ({ key }) => /^(Delete|Backspace)$/.test(key) && strike() }, open, cross);
  item.classList.toggle("struck", !printed);
  item.classList.toggle("corrected", Boolean(printed) && entry.typed !== word);
  item.classList.toggle("doubted", entry.isDoubted);
  item.classList.toggle("bare", Boolean(kit.illustrated && printed && !picture));
  return item;
}

/** The list is one stop for the Tab key, and arrows move within it. */
function move(event) {
  const item = event.target.closest("li");
  if (!STEPS[event.key]) return;
  event.preventDefault();
  const next = item?.[STEPS[event.key] > 0 ? "nextSibling" : "previousSibling"];
  (item ? next : event.currentTarget.firstChild)?.querySelector("button")?.focus();
}

/** List an account's entries: each as it was read, as it is now typed, and as it is printed ("" if struck out). */
export function entriesOf({ kind, words, bare = {} }) {
  const corrections = tableOf("corrections");
  return words.map((word) => {
    const typed = corrections.get(word) ?? word;
    return { word, typed, printed: Object.hasOwn(bare, typed) ? bare[typed] : typed, isBundled: kind === "bundled" };
  });
}

/** `id` tells this list from the others. */
export function wordChips(id, entries, kit) {
  const label = msg("Entries. Arrows move, Enter corrects, Delete strikes out.");
  const list = make("ul.words", { tabindex: 0, "aria-label": label, "data-keep": "list", onkeydown: move });
  const search = make("input", { type: "text", dir: "auto", placeholder: msg("Find one"), "data-keep": "search" });
  const isSearched = entries.length > SEARCHED_FROM;

  function draw() {
    sought.set(id, search.value);
    const text = search.value.trim().toLowerCase();
    const found = entries.filter(({ word, typed }) => `${word}\n${typed}`.toLowerCase().includes(text));
    found.sort((one, other) => other.isDoubted - one.isDoubted);
    const rest = found.length - MOST_SHOWN;
    const chips = found.slice(0, MOST_SHOWN).map((entry) => chip(entry, kit));
    fill(list, chips, rest > 0 && make("li.rest", {}, plural("and {count} more", "and {count} more", rest)));
  }

  search.setAttribute("aria-label", textOf(msg("Find an entry")));
  search.value = (isSearched && sought.get(id)) || "";
  search.addEventListener("input", draw);
  list.classList.toggle("illustrated", Boolean(kit.illustrated));
  draw();
  const hint = kit.illustrated
    ? msg("Click a word to correct it or change its picture.")
    : msg("Click a word to correct it.");
  return [list, make("div.row.under", {}, make("span.help", {}, hint), isSearched && search)];
}
