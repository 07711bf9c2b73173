// Show the sample cards, the sheets and the total.

import { $, button, counted, fill, make } from "./dom.js";
import { fields, linkTo, worded } from "./form.js";

const CARD_PIXELS = 200; // the most that a card's longer side takes on the page
const SHEET_PIXELS = 260;
const BOARD_PIXELS = 620;

const sharp = (url, pixels) => `${url}?pixels=${Math.round(pixels * Math.max(devicePixelRatio, 1.5))}`;

/** Make a list's items, handing each the image that stood in its place: that stays up until the new one has loaded. */
function refill(list, items, build) {
  const before = [...list.children];
  const focused = [...list.querySelectorAll("button")].indexOf(document.activeElement);
  fill(list, items.map((item, n) => build(item, before[n]?.querySelector("img") ?? make("img"))));
  list.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
  list.closest("section").hidden = !items.length;
}

function point(image, { url, size }, pixels, alt) {
  [image.width, image.height] = size.map((side) => Math.round((side * pixels) / Math.max(...size)));
  image.alt = alt;
  image.src = sharp(url, pixels);
  return image;
}

export function showCards(cards) {
  refill($("#cards"), cards, (card, image) => make("li", {}, point(image, card, CARD_PIXELS, card.label)));
}

function showList(section, lines) {
  fill(section.lastElementChild, lines.map((line) => make("li", {}, worded(line))));
  section.hidden = !lines.length;
}

/** `save` and `open` take a file's name and the button pressed. With `large`, sheets stand in for sample cards. */
export function showSheets({ documents, warnings, steps }, { save, open }, large) {
  $("#documents").classList.toggle("large", large);
  refill($("#documents"), documents, (document, image) => {
    const { label, contents, sheets, two_sided, files, pages } = document;
    const paper = [sheets && counted(sheets, "sheet"), two_sided && "two-sided"].filter(Boolean).join(", ");
    image.loading = "lazy";
    const face = pages.length && point(image, pages[0], large ? BOARD_PIXELS : SHEET_PIXELS, "");
    const does = (act, name) => (event) => act(name, event.currentTarget);
    const saver = (name) => button(".save", name, does(save, name), { "aria-label": `Download ${name}` });
    const kind = pages.length > 1 ? ".sheet.pile" : ".sheet";
    return make(
      pages[0]?.size[0] > pages[0]?.size[1] ? "li.landscape" : "li",
      {},
      face && button(kind, face, does(open, files[0]), { "aria-label": `View ${label}` }),
      make("h3", {}, label),
      make("p.help", {}, contents, paper && [make("br"), paper]),
      make("p", {}, files.map(saver)),
    );
  });
  showList($("#warnings"), warnings);
  showList($("#steps"), steps);
}

export function showTotal(headline, detail) {
  fill($("#total"), make("b", {}, headline), detail && make("span.help", {}, detail));
}

export function showPaperNeeded({ sheets, paper, documents, warnings }) {
  const name = fields.get("paper").choices.find((choice) => choice.value === paper)?.label ?? paper;
  const files = counted(documents.flatMap((document) => document.files).length, "file");
  const note = warnings.length > 0 && [" · ", make("a", { href: "#warnings" }, counted(warnings.length, "warning"))];
  showTotal(sheets ? `${counted(sheets, "sheet")} of ${name}` : counted(documents.length, "part"), [files, note]);
}

/** Say why the preview is not up to date, and fade it so that it is not taken for the kit. */
export function showTrouble(errors) {
  const lines = errors.map(({ setting, message }) =>
    make("p", {}, fields.get(setting)?.applies && [linkTo(setting), ": "], worded(message, setting)),
  );
  fill($("#trouble"), errors.length && [make("h2", {}, "This needs a change"), lines]);
  $("#preview").classList.toggle("stale", errors.length > 0);
  if (!errors.length) return;
  const first = errors.find((error) => fields.get(error.setting)?.applies);
  showTotal("Not ready to print", first ? ["See ", linkTo(first.setting)] : make("a", { href: "#trouble" }, "See why"));
}

export function view({ label, pages }) {
  const viewer = $("#viewer");
  let page = 0;
  function turn(by) {
    page = (page + by + pages.length) % pages.length;
    const title = `${label}: page ${page + 1} of ${pages.length}`;
    $("#viewer-title").textContent = title;
    point($("img", viewer), pages[page], Math.max(innerHeight, 1000), title);
  }
  $("img", viewer).removeAttribute("src");
  $("#viewer-back").onclick = () => turn(-1);
  $("#viewer-on").onclick = () => turn(1);
  $("#viewer-close").onclick = () => viewer.close();
  viewer.onclick = (event) => event.target === viewer && viewer.close();
  viewer.onkeydown = ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") turn(key === "ArrowLeft" ? -1 : 1);
  };
  turn(0);
  viewer.showModal();
}
