// Tie the form to the preview and the downloads.

import * as api from "./api.js";
import { $, button, counted, make, notify, onDrop } from "./dom.js";
import { blank, draft, replaceDraft, restoreDraft, saveDraft } from "./draft.js";
import { arriving } from "./files.js";
import { buildForm, fields, goTo, isSet, showDraft, showErrors, showRelevant, worded } from "./form.js";
import { showCards, showPaperNeeded, showSheets, showTotal, showTrouble, view } from "./preview.js";
import { showReading } from "./reading.js";

const PAUSE_MS = 180; // after a keystroke, before the preview follows
const MOST_CARDS_UNASKED = 3000; // past this the sheets take many seconds, so they wait for a click
const PICTURE = /\.(jpe?g|png|webp|avif|gif|tiff?|bmp|hei[cf])$/i;

let description; // of the form, from the server
let spareSeed; // for while the seed's box is empty, so that the cards, the sheets and the download agree
let version = 0; // of the draft; an answer about an earlier one is dropped
let timer;
let reading = Promise.resolve(); // one at a time, for a long list takes seconds to check

function currentForm() {
  const form = structuredClone(draft);
  // A draft may be older than this printgen, and have settings that are gone.
  const known = Object.entries(form.values).filter(([name]) => fields.has(name));
  form.values = { ...Object.fromEntries(known), seed: form.values.seed?.trim() || spareSeed };
  return form;
}

function report(errors) {
  showErrors(errors);
  showTrouble(errors);
}

function errorsOf(error) {
  if (error instanceof api.Refusal) return error.errors;
  reportError(error);
  return [{ setting: null, message: `Unexpected ${error}. Reload the page: your work is kept.` }];
}

/** Ask how the words were read, leaving out any fields at fault: the preview reports those. */
async function readWords(form) {
  try {
    return await (await api.post("/api/words", form)).json();
  } catch (error) {
    const faulty = errorsOf(error).map(({ setting }) => setting);
    const sound = (section) => Object.fromEntries(Object.entries(section).filter(([name]) => !faulty.includes(name)));
    const rest = { ...form, values: sound(form.values), files: sound(form.files) };
    return faulty.some((name) => name in form.values || name in form.files) ? readWords(rest) : [];
  }
}

/** Bring the preview up to date: first the cards, which are quick, and then the sheets. */
async function refresh({ howeverLarge = false } = {}) {
  const [mine, form] = [++version, currentForm()];
  const ask = async (stage) => (await api.post(`/api/${stage}`, form)).json();
  const isLatest = () => mine === version;
  $("#preview").setAttribute("aria-busy", true);
  $("#draw-sheets").hidden = true;
  reading = reading.then(async () => {
    const accounts = isLatest() && (await readWords(form));
    if (isLatest()) showReading(accounts);
  });
  try {
    const samples = await ask("samples");
    if (!isLatest()) return;
    showCards(samples.cards);
    const tooMany = samples.pieces > MOST_CARDS_UNASKED && !howeverLarge;
    const sheets = tooMany ? { ...samples, documents: [], warnings: [], steps: [] } : await ask("outline");
    if (!isLatest()) return;
    report([]);
    if (!isSet("game")) fields.get("game").show(sheets.games);
    for (const [name, usual] of Object.entries(sheets.names ?? {})) fields.get(name).input.placeholder = usual;
    showSheets(sheets, { save: savePart, open: openPart }, form.command === "boards");
    if (tooMany) showTotal(counted(samples.pieces, "card"), "Preview the sheets to count them and see any warnings");
    else showPaperNeeded(sheets);
    $("#draw-sheets").hidden = !tooMany;
  } catch (error) {
    if (isLatest()) report(errorsOf(error));
  }
  await reading;
  if (isLatest()) $("#preview").setAttribute("aria-busy", false);
}

/** Note an edit. `quietly` only saves it, for more is coming. */
function changed(name, { quietly = false } = {}) {
  if (name === "words" && !draft.pasted.words?.trim() && !draft.files.words?.length) {
    for (const about of ["column", "definitions", "sheet"]) {
      delete draft.values[about];
      fields.get(about).show();
    }
  }
  version++;
  saveDraft();
  clearTimeout(timer);
  $("#preview").setAttribute("aria-busy", true);
  if (quietly) return;
  showRelevant();
  $("#download").textContent = draft.command === "kit" ? "Download the kit" : "Download the boards";
  timer = setTimeout(refresh, name ? PAUSE_MS : 0);
}

/** Do what a button asks, with the form as it now stands, or else lead the user to what is wrong. */
async function onPress(pressed, act) {
  if (pressed.ariaBusy === "true") return;
  pressed.ariaBusy = "true";
  try {
    await Promise.all(arriving);
    await act(currentForm());
  } catch (error) {
    const errors = errorsOf(error);
    report(errors);
    if (fields.get(errors[0].setting)?.applies) goTo(errors[0].setting);
    else $("#trouble").scrollIntoView();
  }
  pressed.ariaBusy = "false";
}

const save = (url, pressed) => onPress(pressed, (form) => api.download(url, form));
const savePart = (name, pressed) => save(`/api/download/part?name=${encodeURIComponent(name)}`, pressed);

const openPart = (name, pressed) =>
  onPress(pressed, async (form) => {
    const { documents } = await (await api.post("/api/sheets", form)).json();
    const part = documents.find((document) => document.files[0] === name);
    if (part) view(part);
  });

async function reroll() {
  spareSeed = fields.get("seed").input.placeholder = (await api.get("/api/seed")).seed;
  fields.get("seed").show((draft.values.seed = spareSeed));
}

/** Put a whole form on the page. */
async function begin(form) {
  replaceDraft(form);
  if (draft.values.seed?.trim()) spareSeed = fields.get("seed").input.placeholder = draft.values.seed;
  else await reroll();
  showDraft();
  if (!isSet("game")) fields.get("game").show(description.games[draft.command]);
  changed();
}

async function replaceAll(form, message) {
  await Promise.all(arriving);
  const before = structuredClone(draft);
  await begin(form);
  notify(message, button("", "Undo", () => begin(before).then(() => notify())));
}

async function openRecipe(file) {
  try {
    await replaceAll(await api.openRecipe(file), ["Opened ", make("bdi", {}, file.name), "."]);
  } catch (error) {
    notify(make("span.error", {}, worded(errorsOf(error)[0].message)));
  }
}

/** Send files that were dropped outside any field to where they most likely belong. */
function sortOut(files) {
  if (files.length === 1 && /\.(toml|zip)$/i.test(files[0].name)) return openRecipe(files[0].blob);
  const name = files.some((file) => PICTURE.test(file.name)) ? "images" : "words";
  const target = files.length === 1 && /\.(ttf|otf|ttc)$/i.test(files[0].name) ? "font" : name;
  fields.get(target).add(files);
  goTo(target);
}

function wire() {
  const attempt = (action) => () => action().catch((error) => report(errorsOf(error)));
  const seed = fields.get("seed").input;
  const joined = make("div.joined");
  seed.replaceWith(joined);
  joined.append(seed, button("", "Re-roll", attempt(() => reroll().then(() => changed()))));
  const paper = fields.get("paper");
  paper.offer(paper.choices, `Automatic: ${paper.choices.find((each) => each.value === description.paper).label}`);

  $("#form").addEventListener("submit", (event) => event.preventDefault());
  $(".commands").addEventListener("change", (event) => begin({ ...draft, command: event.target.value }));
  $("#download").onclick = (event) => save("/api/download/kit", event.target);
  $("#save-recipe").onclick = (event) => save("/api/download/recipe", event.target);
  $("#draw-sheets").onclick = () => refresh({ howeverLarge: true });
  $("#start-again").onclick = attempt(() => replaceAll(blank(), "Started again."));
  $("#open-recipe").onclick = () => $("#recipe-file").click();
  $("#recipe-file").onchange = ({ target }) => {
    if (target.files[0]) openRecipe(target.files[0]);
    target.value = "";
  };
  onDrop(document.documentElement, sortOut);
  addEventListener("focus", () => $("#preview.stale") && refresh()); // the server may have been started again
  addEventListener("beforeunload", (event) => arriving.size && event.preventDefault());
}

try {
  [description] = await Promise.all([api.get("/api/form"), restoreDraft()]);
  buildForm(description, changed);
  wire();
  await begin({ ...draft });
} catch (error) {
  showTrouble(errorsOf(error));
}
