// Start the page, and tie its parts together.

import * as api from "./api.js";
import { $, button, make, onDrop } from "./dom.js";
import { save, withForm } from "./downloads.js";
import { draft, restoreDraft, tidyStorage } from "./draft.js";
import { sortOut } from "./drops.js";
import { arriving, begin, changed, mention, onChange, setValues, undoably } from "./edits.js";
import { controls } from "./form/controls.js";
import { buildForm, fields, isSet, showDraft, showRelevant } from "./form/form.js";
import { pictureControls } from "./form/pictures.js";
import { sources } from "./form/sources.js";
import { errorsOf, followStart } from "./jobs.js";
import { browseCards } from "./preview/deck.js";
import { showGlimpse, showTrouble } from "./preview/proof.js";
import { followDraft } from "./preview/refresh.js";
import { placeAccounts } from "./words/accounts.js";
import { wireWork } from "./work.js";

function showChange({ whole, quietly }) {
  // A draft may be older than this printgen, and have settings that are gone.
  for (const name of Object.keys(draft.values)) if (!fields.has(name) && name !== "record") delete draft.values[name];
  if (whole) showDraft();
  if (!quietly) showRelevant();
  $("#download").textContent = draft.command === "kit" ? "Download the kit" : "Download the boards";
}

function chooseSize({ target: { value } }) {
  Object.assign(draft, value === "boards" ? { command: "boards" } : { command: "kit", size: value });
  changed(null, { whole: true });
  const chosen = ["only", "count", "picture_count", "keys"].filter((name) => fields.get(name).applies && isSet(name));
  if (!chosen.length || value === "boards") return;
  const clear = () => undoably("Cleared.", () => setValues(Object.fromEntries(chosen.map((name) => [name]))));
  const labels = chosen.map((name) => `“${fields.get(name).label}”`).join(" and ");
  mention(`What you chose under ${labels} counts for more than the size.`, button("", "Clear it", clear));
}

/** Only a host has these files beside the page. */
function offerHostedFiles() {
  const oneFile = make("a", { href: "printgen.html", download: true }, "Save printgen as one file");
  $(".private").append(" ", oneFile, " · ", make("a", { href: "licences.txt" }, "Licences"));
}

async function start() {
  $("#unstarted").remove();
  if (api.where === "site") offerHostedFiles();
  followStart();
  showGlimpse();
  const [description] = await Promise.all([api.describe(), restoreDraft()]);
  buildForm(description, { ...controls, ...pictureControls, sources });
  placeAccounts();
  onChange(showChange);
  followDraft();
  $("#form").addEventListener("submit", (event) => event.preventDefault());
  $(".sizes").addEventListener("change", chooseSize);
  $("#download").onclick = ({ target }) => save(target, "kit");
  $("#all-cards").onclick = () => browseCards();
  const testSheet = (form, options) => api.download("part", form, { ...options, name: "calibration.pdf" });
  const measure = button(".link", "Get a test sheet", () => withForm(measure, "Making the sheet", testSheet));
  $("#help-back_offset").append(" ", measure);
  onDrop(document.documentElement, sortOut);
  addEventListener("beforeunload", (event) => arriving.size && event.preventDefault());
  begin({ ...draft });
  wireWork();
  tidyStorage().catch(() => {}); // the draft has already said so, if nothing can be stored
}

start().catch((error) => showTrouble(errorsOf(error)));
