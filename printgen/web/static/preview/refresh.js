// Bring the preview up to date after each change: first the cards and the words, which are quick, then the sheets.

import * as api from "../api.js";
import { $, notify } from "../dom.js";
import { currentForm, onChange } from "../draft.js";
import { fields, showGames } from "../form/form.js";
import { errorLine, markFiles } from "../form/messages.js";
import { errorsOf, withProgress } from "../jobs.js";
import { msg, plural, sentences } from "../messages.js";
import { settled } from "../pending.js";
import { showAccounts } from "../words/accounts.js";
import { offerChapters } from "../words/chapters.js";
import { noteShown, readWords } from "../words/following.js";
import { showLanguages } from "../words/language.js";
import { showPhotos } from "./photos.js";
import { showCards, showPaperNeeded, showSheets } from "./proof.js";
import { showStale, showTotal, showTrouble } from "./status.js";

const PAUSE_MS = 180; // after a keystroke; twice that for a topic, which would be an error while half typed
const MOST_CARDS_UNASKED = 3000; // past this the sheets take many seconds, so they wait for a click

let latest; // the controller of the only refresh whose answers still count
let timer;

async function showWords(form, { signal }) {
  const accounts = await readWords(form, { signal }).catch((error) => {
    const [first] = api.isCancelled(error) ? [] : errorsOf(error);
    if (first?.kind === "bug") notify(sentences(msg("The words cannot be listed."), errorLine(first)));
  });
  if (signal.aborted) return;
  if (accounts) await noteShown(form, accounts);
  showAccounts({ accounts: accounts ?? [] });
  const languages = await api.ask("languages", form, { signal }).catch(() => undefined); // the preview reports errors
  if (!signal.aborted) showLanguages(languages);
}

function showWorkedOut({ games, names = {}, paper, groups }) {
  showGames(games);
  for (const [name, usual] of Object.entries(names)) fields.get(name).input.placeholder = usual;
  if (groups) fields.get("groups").input.placeholder = groups;
  const { choices, offer, input } = fields.get("paper");
  const label = choices.find((choice) => choice.value === paper)?.label;
  if (label && !input.value) offer(choices, msg("Automatic: {choice}", { choice: label }));
}

async function draw(form, options, howeverLarge) {
  const ask = async (question) => {
    const answer = await api.ask(question, form, options);
    options.signal.throwIfAborted();
    return { ...answer, notices: answer.notices.filter((notice) => !(notice.doubt && form.values.as_read)) };
  };
  const samples = await ask("samples");
  showCards(samples.cards, form);
  showAccounts({ kit: samples });
  fields.get("count").input.placeholder = samples.words.length || "";
  await showPhotos(samples.games.includes("pictures") && form.files.images?.length ? form : null, options);
  const tooMany = samples.pieces > MOST_CARDS_UNASKED && !howeverLarge;
  const sheets = tooMany ? { ...samples, documents: [], steps: [] } : await ask("outline");
  showTrouble([]);
  showWorkedOut(sheets);
  showSheets(sheets, form.command === "boards");
  markFiles(
    sheets.notices.filter((notice) => notice.setting !== "words" || notice.doubt),
    "warned",
  );
  const cards = plural("{count} card", "{count} cards", samples.pieces);
  if (tooMany) showTotal(cards, msg("Preview the sheets to count them and see any warnings"));
  else showPaperNeeded(sheets, form.values.pupils && form.command === "boards");
  $("#draw-sheets").hidden = !tooMany;
}

function supersede() {
  const earlier = latest;
  latest = new AbortController();
  earlier?.abort();
  clearTimeout(timer);
  $("#preview").setAttribute("aria-busy", true);
  return latest;
}

export async function refresh({ howeverLarge = false } = {}) {
  const controller = supersede();
  let reading;
  $("#draw-sheets").hidden = true;
  async function work(options) {
    await settled(options);
    options.signal.throwIfAborted();
    const form = currentForm();
    const drawing = draw(form, options, howeverLarge);
    reading = showWords(form, options);
    await drawing;
  }
  try {
    await withProgress(msg("Drawing the preview"), work, { controller, isPressed: false });
  } catch (error) {
    if (controller !== latest) return;
    if (controller.signal.aborted) {
      showTotal(msg("Preview stopped"), msg("You can still download"));
      showStale(true);
      $("#draw-sheets").hidden = false;
    } else {
      const errors = errorsOf(error);
      showTrouble(errors);
      offerChapters(errors);
    }
  }
  await reading;
  if (controller === latest) $("#preview").setAttribute("aria-busy", false);
}

export function followDraft() {
  onChange(({ name, quietly, whole }) => {
    supersede();
    if (whole) showAccounts();
    if (!quietly) timer = setTimeout(refresh, name && !whole ? PAUSE_MS * (name === "topic" ? 2 : 1) : 0);
  });
  $("#draw-sheets").onclick = () => refresh({ howeverLarge: true });
  $("#trouble").addEventListener("retry", () => refresh());
  addEventListener("focus", () => $("#trouble .retry") && refresh()); // the server may have been started again
}
