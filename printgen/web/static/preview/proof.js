// Show the sample cards, the sheets and the total.

import * as api from "../api.js";
import { $, button, counted, fill, make } from "../dom.js";
import { save } from "../downloads.js";
import { fields } from "../form/form.js";
import { linkTo, showErrors, worded } from "../form/messages.js";
import { browseCards } from "./deck.js";
import { point, refill } from "./images.js";
import { leafThrough } from "./viewer.js";

const CARD_PIXELS = 200; // the most that a card's longer side takes on the page
const SHEET_PIXELS = 260;
const BOARD_PIXELS = 620;
const PURPOSES = { "recipe.toml": "to make it again", "manifest.json": "a list of the cards" };

let hasCards = false;

/** On a phone the preview is far down, so a few of its cards also lie at the top. */
function showStrip() {
  const images = [...$("#cards").querySelectorAll("img")];
  const copy = (image) => {
    const small = make("img", {
      alt: "",
      src: image.getAttribute("src"),
      width: image.getAttribute("width"),
      height: image.getAttribute("height"),
    });
    image.onload = () => (small.src = image.src);
    return small;
  };
  fill($("#strip"), [...new Set([0, 1, -5, -1].map((n) => images.at(n)))].filter(Boolean).map(copy));
}

/** Show a kit that was drawn beforehand, until the engine has drawn the user's. */
export async function showGlimpse() {
  const cards = await api.glimpse().catch(() => []);
  if (hasCards || !cards.length) return;
  const image = ({ src, size }) => make("img", { src, alt: "", width: size[0] * 3, height: size[1] * 3 });
  fill(
    $("#cards"),
    cards.map((card) => make("li", {}, image(card))),
  );
  $("#samples h2").textContent = "A kit looks like this";
  $("#all-cards").hidden = true;
  $("#samples").hidden = false;
  showStrip();
}

export function showCards(cards) {
  hasCards = true;
  refill($("#cards"), cards, (card, image) => {
    const face = point(image, card, CARD_PIXELS, card.label, { atOnce: true });
    return make(
      "li",
      {},
      button(".card", face, () => browseCards(card), { tabindex: -1 }),
    );
  });
  $("#samples h2").textContent = "Your cards";
  $("#all-cards").hidden = false;
  $("#samples").hidden = !cards.length;
  showStrip();
}

function showList(section, messages) {
  const item = (told) => make("li", {}, told.doubt && make("b", {}, "Is this right? "), worded(told));
  fill(section.lastElementChild, messages.map(item));
  section.hidden = !messages.length;
}

function sheet({ label, contents, sheets, two_sided: twoSided, files, pages, pack = files }, image, pixels) {
  const paper = [sheets && counted(sheets, "sheet"), twoSided && "two-sided"].filter(Boolean).join(", ");
  const face = pages.length && point(image, pages[0], pixels, "");
  const saver = (name) =>
    button(".save", name, ({ currentTarget }) => save(currentTarget, "part", name), {
      "aria-label": `Download ${name}`,
    });
  const open = ({ currentTarget }) => leafThrough(pack[0], currentTarget);
  return make(
    pages[0]?.size[0] > pages[0]?.size[1] ? "li.landscape" : "li",
    {},
    face
      ? button(pages.length > 1 || sheets > 1 ? ".sheet.pile" : ".sheet", face, open, { "aria-label": `View ${label}` })
      : make("div.no-sheet", {}, files[0]?.split(".").pop()),
    make("h3", {}, label),
    make("p.help", {}, contents, paper && [make("br"), paper]),
    make("p", {}, files.map(saver)),
  );
}

/** With `large`, sheets stand in for sample cards. */
export function showSheets({ documents, inside = [], others, notices, next }, large) {
  $("#documents").classList.toggle("large", large);
  const pixels = large ? BOARD_PIXELS : SHEET_PIXELS;
  const [{ files: pack } = {}, ...rest] = documents;
  const pages = inside.map((page) => ({ label: page.label, contents: `In ${pack}`, files: [], pages: [page], pack }));
  refill($("#documents"), [...documents.slice(0, 1), ...pages, ...rest], (each, image) => sheet(each, image, pixels));
  $("#sheets").hidden = !documents.length;
  const named = others.map((name) => (PURPOSES[name] ? `${name} (${PURPOSES[name]})` : name));
  $("#others").textContent = `Also in the download: ${named.join(", ")}.`;
  showList($("#warnings"), notices);
  showList($("#steps"), next);
}

export function showTotal(headline, detail) {
  fill($("#total"), make("b", {}, headline), detail && make("span.help", {}, detail));
}

export function showPaperNeeded({ sheets, paper, documents, notices, files, groups }, withGroups) {
  const name = fields.get("paper").choices.find((choice) => choice.value === paper)?.label ?? paper;
  const note = notices.length > 0 && [" · ", make("a", { href: "#warnings" }, counted(notices.length, "warning"))];
  const headline = sheets ? `${counted(sheets, "sheet")} of ${name}` : counted(documents.length, "part");
  showTotal(headline, [withGroups && `${counted(groups, "group")} · `, counted(files, "file"), note]);
}

/** Fade a preview that is not up to date, so that it is not taken for the kit. */
export function showStale(isStale) {
  $("#preview").classList.toggle("stale", isStale);
  $("#proof").inert = isStale;
}

/** Say why the preview is not up to date. */
export function showTrouble(errors) {
  showErrors(errors);
  const lines = errors.map((error) => {
    const field = fields.get(error.setting)?.applies && [linkTo(error.setting), ": "];
    return make("p", {}, field, worded(error, { beside: error.setting }));
  });
  const kind = errors[0]?.kind;
  const retry =
    kind && kind !== "old" && button(".retry", "Try again", () => $("#trouble").dispatchEvent(new Event("retry")));
  const title = kind ? "This could not be made" : "This needs a change";
  fill($("#trouble"), errors.length && [make("h2", {}, title), lines, retry]);
  showStale(errors.length > 0);
  if (!errors.length) return;
  const first = errors.find((error) => fields.get(error.setting)?.applies);
  showTotal("Not ready to print", first ? ["See ", linkTo(first.setting)] : make("a", { href: "#trouble" }, "See why"));
}
