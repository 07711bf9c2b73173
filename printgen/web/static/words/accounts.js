// Show the user's words as they were read: from a topic, from each file, and from the bundled lists.

import { $, button, counted, fill, make } from "../dom.js";
import { draft } from "../draft.js";
import { setValues, undoably } from "../edits.js";
import { fields, showRelevant } from "../form/form.js";
import { worded } from "../form/messages.js";
import { chapterButton, chapterLink } from "./chapters.js";
import { entriesOf, wordChips } from "./chips.js";
import { followSource, offerColumns } from "./columns.js";
import { clickableGrid } from "./grid.js";
import { removeAddedWords } from "./replacing.js";
import { adding, unknownTopic } from "./topics.js";

const ofTopic = make("div", { id: "topic-words" });
const ofFiles = make("div", { id: "reading" });

let accounts = [];
let kit = { words: [], pictures: {} }; // what was dealt
let shown; // all that the panels were last made from

export function placeAccounts() {
  fields.get("topic").box.append(ofTopic);
  $("#help-words").append(" ", ...chapterButton());
  fields.get("words").box.append(ofFiles);
  followSource();
}

const ownWords = () =>
  accounts
    .flatMap(entriesOf)
    .map((entry) => entry.printed)
    .filter(Boolean);

function origin({ kind, name, subjects }) {
  if (kind === "topic") return [" about ", make("bdi", {}, subjects.join(", ") || name)];
  if (kind === "file") return [" from ", make("bdi", {}, name)];
  if (kind === "bundled") return " from ready-made lists";
  const clear = kind === "word_list" ? removeAddedWords : () => setValues({ [kind]: undefined });
  const remove = () => undoably("Removed those words.", clear);
  return [kind === "word_list" ? " added " : " to top up with ", button(".link", "Remove all", remove)];
}

const hasTable = ({ kind, grid, notices }) =>
  kind === "file" && grid && (grid.rows[0]?.length > 1 || notices.some((notice) => notice.doubt));

function panel(account) {
  if (account.unknown) return unknownTopic(account);
  const { kind, name, how, notices = [] } = account;
  const doubts = notices.filter((notice) => notice.doubt);
  const isDoubted = ({ word }) => doubts.some(({ message }) => message.includes(`"${word}"`));
  const entries = entriesOf(account).map((entry) => ({ ...entry, isDoubted: isDoubted(entry) }));
  const struck = entries.filter((entry) => !entry.printed).length;
  const said = (notice) => make(notice.finding ? "li.finding" : "li", {}, worded(notice));
  const about = [kind === "file" && how, struck > 0 && `${struck} struck out`].filter(Boolean).join("; ");
  return make(
    "div.account",
    { "data-account": `${kind} ${name}` },
    make(
      "p",
      { role: "status" },
      make("b", {}, counted(account.count - struck, "word")),
      origin(account),
      make("span.help", {}, about),
    ),
    doubts.map((doubt) => make("p.doubt", {}, make("b", {}, "Is this right? "), worded(doubt))),
    account.prose && make("p.doubt", {}, "Is it running text? ", chapterLink(name)),
    hasTable(account) && clickableGrid(account, accounts.filter(hasTable)),
    wordChips(`${kind} ${name}`, entries, kit),
    make("ul.notes", {}, notices.filter((notice) => !notice.doubt).map(said)),
  );
}

/** The words of bundled lists are listed once they have pictures to change. */
function fromLists() {
  const own = new Set(ownWords());
  const hasLists = draft.values.words?.length || draft.values.fill?.length || !own.size;
  const words = kit.illustrated && hasLists ? kit.words.filter((word) => !own.has(word)) : [];
  return words.length ? [{ kind: "bundled", name: "", words, count: words.length }] : [];
}

/** Make the panels afresh, leaving the focus and each list's scrolling where they were. */
export function showAccounts(news = {}) {
  accounts = news.accounts ?? accounts;
  kit = news.kit ?? kit;
  const now = JSON.stringify([accounts, kit.illustrated && [kit.words, kit.pictures], draft.values.corrections]);
  if (news.accounts) offerColumns(accounts.find((account) => account.first));
  showRelevant();
  if (now === shown) return;
  shown = now;

  const key = (element) => `${element.closest("[data-account], .adding")?.dataset.account} ${element.dataset.keep}`;
  const kept = () => [ofTopic, ofFiles].flatMap((place) => [...place.querySelectorAll("[data-keep]")]);
  const before = new Map(kept().map((each) => [key(each), [each.scrollTop, each === document.activeElement]]));
  // Words that were added to a topic's stand with those, and else after the files'.
  const withWords = accounts.filter((account) => account.words.length);
  const home = withWords.some((account) => account.kind === "topic") ? ofTopic : ofFiles;
  const of = (...kinds) => accounts.filter((account) => kinds.includes(account.kind)).map(panel);
  fill(ofTopic, of("topic"));
  fill(ofFiles, of("file"));
  home.append(...of("word_list", "fill_list"));
  if (withWords.length) home.lastChild.append(adding(ownWords));
  ofFiles.append(...fromLists().map(panel));
  for (const each of kept()) {
    const [scrollTop = 0, focused] = before.get(key(each)) ?? [];
    if (scrollTop) each.scrollTop = scrollTop;
    if (focused) each.focus({ preventScroll: true });
  }
}
