// Show the language that the words were found to be in, and say if the sheets will be in another than the page's.

import { button, fill, make } from "../dom.js";
import { draft, setValues } from "../draft.js";
import { fields } from "../form/form.js";
import { msg, sentences } from "../messages.js";
import { lang } from "../translation.js";

const note = make("p.help", { id: "language-note", role: "status" });

let noticed;

export const wordsLanguage = () => draft.values.lang || noticed;

const isSame = (one, other) => one.split("-")[0] === other.split("-")[0];

function aboutSheets({ words, sheets, has_sheets: hasSheets }) {
  const [ofWords, language] = [{ language: words }, { language: sheets }];
  const told = hasSheets
    ? msg("The rules and sheets will be in {language}.", { language })
    : msg("There are no sheets in {words}, so they will be in {language}.", { words: ofWords, language });
  const other = [hasSheets && words, lang].find((each) => each && !isSame(each, sheets));
  if (!other) return !hasSheets && told;
  const followsWords = other === words && draft.values.rules_lang;
  const change = () => setValues({ rules_lang: followsWords ? undefined : other });
  const label = msg("Print them in {language}", { language: { language: other } });
  return sentences(told, button(".remedy", label, change));
}

/** Without `languages`, nothing has been dealt, so nothing is known. */
export function showLanguages(languages) {
  const { box, choices, offer } = fields.get("lang");
  const isTold = languages && !languages.is_untold;
  noticed = isTold && !draft.values.lang ? languages.words : undefined;
  const automatic = noticed ? msg("Automatic: {choice}", { choice: { language: noticed } }) : msg("Automatic");
  if (!draft.values.lang) offer(choices, automatic);
  const untold = languages && !isTold && msg("The language of these words could not be told. Choose it here.");
  fill(note, languages && sentences(untold, aboutSheets(languages)));
  if (!note.isConnected) box.append(note);
}
