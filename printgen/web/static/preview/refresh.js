// Bring the preview up to date after each change: first the cards and the words, which are quick, then the sheets.

import * as api from "../api.js";
import { $, notify } from "../dom.js";
import { currentForm, onChange } from "../draft.js";
import { fields, showGames } from "../form/form.js";
import { errorLine, markFiles } from "../form/messages.js";
import { errorsOf, withProgress } from "../jobs.js";
import { msg, plural, sentences } from "../messages.js";
import { showAccounts } from "../words/accounts.js";
import { offerChapters } from "../words/chapters.js";
import { replaceRecipesWords } from "../words/replacing.js";
import { showPhotos } from "./photos.js";
import { showCards, showPaperNeeded, showSheets } from "./proof.js";
import { showStale, showTotal, showTrouble } from "./status.js";

const PAUSE_MS = 180; // after a keystroke; twice that for a topic, which would be an error while half typed
const MOST_CARDS_UNASKED = 3000; // past this the sheets take many seconds, so they wait for a click

let latest; // the controller of the only refresh whose answers still count
let timer;

/** Ask how the words were read, leaving out any fields at fault: the preview reports those. */
async function readWords(form, signal) {
  try {
    return await api.ask("words", form, { signal });
  } catch (error) {
    if (api.isCancelled(error)) return [];
    const errors = errorsOf(error);
    if (errors[0].kind === "bug") notify(sentences(msg("The words cannot be listed."), errorLine(errors[0])));
    const faulty = errors.map(({ setting }) => setting);
    const sound = (section) => Object.fromEntries(Object.entries(section).filter(([name]) => !faulty.includes(name)));
    const rest = { ...form, values: sound(form.values), files: sound(form.files) };
    return faulty.some((name) => name in form.values || name in form.files) ? readWords(rest, signal) : [];
  }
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
    return answer;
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

async function refresh({ howeverLarge = false } = {}) {
  const [controller, form] = [supersede(), currentForm()];
  $("#draw-sheets").hidden = true;
  const work = (options) => draw(form, options, howeverLarge);
  const drawing = withProgress(msg("Drawing the preview"), work, { controller, isPressed: false });
  const reading = readWords(form, controller.signal);
  reading.then((accounts) => {
    if (controller.signal.aborted) return;
    showAccounts({ accounts });
    replaceRecipesWords(accounts);
  });
  try {
    await drawing;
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
