// Name the languages that words can be in: in the page's language, and in their own.

import { msg } from "../messages.js";
import { lang, languageName, textOf } from "../translation.js";

function labelOf({ value, english, own, needs_font: needsFont }) {
  const name = languageName(value) ?? (lang === "en" ? english : own);
  const isSame = name.localeCompare(own, lang, { sensitivity: "base" }) === 0;
  // Translators: a language's name, and its name for itself.
  const language = isSame ? name : msg("{name} ({own})", { name, own });
  return textOf(needsFont ? msg("{language}, needs a font", { language }) : language);
}

/** Label the engine's choices, and sort each group of them. */
export function languageChoices(choices) {
  const groups = [...new Set(choices.map(({ group }) => group))];
  const { compare } = new Intl.Collator(lang);
  return choices
    .map((choice) => ({ ...choice, label: labelOf(choice) }))
    .sort((one, other) => groups.indexOf(one.group) - groups.indexOf(other.group) || compare(one.label, other.label));
}
