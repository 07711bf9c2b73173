// Choose the page's language, and spell messages in it. printgen/web/catalogues.py makes a catalogue of each PO file.

import { isMessage, msg, plural } from "./messages.js";

const ENGLISH = { lang: "en", dir: "ltr", messages: {} };
const CHOSEN = "printgen-language";
const PLACEHOLDER = /(\{\{|\}\}|\{\w+\})/;
const ATTRIBUTES = ["alt", "aria-label", "placeholder", "title"];

const offered = [...document.querySelectorAll("[data-catalogue]")];

export const offeredLanguages = () => [ENGLISH.lang, ...offered.map((each) => each.dataset.catalogue)];

/** Start the page again in a language, and keep to it on later visits if the browser stores anything. */
export function chooseLanguage(code) {
  history.replaceState({ [CHOSEN]: code }, "");
  try {
    localStorage.setItem(CHOSEN, code);
  } finally {
    location.reload();
  }
}

function chosenLanguage() {
  try {
    return localStorage.getItem(CHOSEN);
  } catch {
    return history.state?.[CHOSEN];
  }
}

/** Find the page's element for the language that was chosen, or else the browser's first. English needs none. */
function wantedCatalogue() {
  for (const tag of [chosenLanguage(), ...navigator.languages].filter(Boolean)) {
    for (const subtags = tag.toLowerCase().split("-"); subtags.length; subtags.pop()) {
      const found = offered.find((each) => each.dataset.catalogue.toLowerCase() === subtags.join("-"));
      if (found || subtags.join("-") === ENGLISH.lang) return found;
    }
  }
}

async function load(element) {
  if (!element) return ENGLISH;
  if (element.dataset.src) return (await fetch(element.dataset.src)).json();
  const bytes = Uint8Array.from(atob(JSON.parse(element.textContent).packed), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const catalogue = await load(wantedCatalogue()).catch(() => ENGLISH); // a page in English is better than none

export const { lang, dir } = catalogue;

const numbers = new Intl.NumberFormat(lang);
const languages = new Intl.DisplayNames(lang, { type: "language", fallback: "none" });

/** Give a language's name in the page's language, or nothing if the browser does not know it. */
export function languageName(code) {
  try {
    return languages.of(code);
  } catch {
    return undefined; // not even shaped like a code
  }
}

/** The catalogue lists the plural form of each count below 200. Larger ones go by their last two digits. */
function pluralForm(count) {
  if (count > 0 && count % 1e6 === 0) return catalogue.millions;
  return catalogue.forms[count < 200 ? count : 100 + (count % 100)];
}

function translated({ template, plural: several, arguments: { count } }) {
  const found = Object.hasOwn(catalogue.messages, template) ? catalogue.messages[template] : [];
  return found[several && found.length ? pluralForm(count) : 0] ?? (several && count !== 1 ? several : template);
}

function listed({ names, more, quoted, style = "narrow" }, spell) {
  const items = names.map((text) => (quoted ? msg('"{text}"', { text }) : text));
  if (more) {
    return spell(plural("{names} and {count} more", "{names} and {count} more", more, { names: { names: items } }));
  }
  const parts = new Intl.ListFormat(lang, { style }).formatToParts(items.map((_, n) => String(n)));
  return parts.flatMap(({ type, value }) => (type === "element" ? spell(items[value]) : value));
}

/**
 * Spell a message as a list of texts and elements. `quote` is given each text that is an argument.
 * `control` is given each field, option and action, and returns what is to stand for it.
 */
export function partsOf(message, { quote = String, control = () => "" } = {}) {
  function spell(value) {
    if (typeof value === "number") return [numbers.format(value)];
    if (typeof value !== "object" || value === null) return [quote(String(value ?? ""))];
    if (value instanceof Node) return [value];
    if (value.names) return listed(value, spell);
    if (value.language) return [languageName(value.language) ?? value.language];
    if (!isMessage(value)) return spell(control(value));
    const filled = (piece) => (piece.length === 2 ? piece[0] : spell(value.arguments[piece.slice(1, -1)]));
    return translated(value)
      .split(PLACEHOLDER)
      .flatMap((piece, n) => (n % 2 ? filled(piece) : piece));
  }
  return spell(message).filter(Boolean);
}

/** Spell a message as plain text. */
export const textOf = (message, options) =>
  partsOf(message, options)
    .map((part) => part.textContent ?? part)
    .join("");

/** Translate index.html's own text, before the scripts add theirs. */
export function translatePage() {
  Object.assign(document.documentElement, { lang, dir });
  if (catalogue === ENGLISH) return;
  const translate = (text) => translated({ template: text.trim().replace(/\s+/g, " "), arguments: {} });
  for (const element of document.querySelectorAll("title, body :not(script, template, [translate=no])")) {
    for (const name of ATTRIBUTES.filter((each) => element.getAttribute(each))) {
      element.setAttribute(name, translate(element.getAttribute(name)));
    }
    for (const node of element.childNodes) {
      if (node instanceof Text && node.data.trim()) node.data = translate(node.data);
    }
  }
}
