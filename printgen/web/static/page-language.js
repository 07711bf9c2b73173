// The menu of the page's own languages.

import { $, fill, make } from "./dom.js";
import { setReaderLang } from "./draft.js";
import { completed } from "./pending.js";
import { chooseLanguage, lang, offeredLanguages } from "./translation.js";

function ownName(code) {
  const [first, ...rest] = new Intl.DisplayNames(code, { type: "language" }).of(code);
  return first.toLocaleUpperCase(code) + rest.join("");
}

export function offerPageLanguages() {
  const menu = $("#page-language");
  const { compare } = new Intl.Collator("en");
  const named = offeredLanguages().map((code) => [code, ownName(code)]);
  named.sort(([, one], [, other]) => compare(one, other));
  fill(
    menu,
    named.map(([code, name]) => make("option", { value: code, lang: code }, name)),
  );
  menu.value = lang;

  async function change() {
    if (menu.value === lang) return;
    await completed().catch(() => {}); // what could not be taken in has been reported
    setReaderLang(menu.value);
    chooseLanguage(menu.value);
  }

  // Keys change a closed menu at each step, so with them it takes Enter or leaving the menu.
  let isKeyed = false;
  menu.onpointerdown = () => (isKeyed = false);
  menu.onkeydown = ({ key }) => (isKeyed = key !== "Enter") || change();
  menu.onchange = () => isKeyed || change();
  menu.onblur = change;
}
