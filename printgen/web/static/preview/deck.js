// Look through every card of the kit, and click on the lost ones to print them again.

import * as api from "../api.js";
import { $, button, counted, fill, make, number, openDialog } from "../dom.js";
import { withForm } from "../downloads.js";
import { currentForm } from "../edits.js";
import { fields } from "../form/form.js";
import { errorsOf } from "../jobs.js";
import { point } from "./images.js";

const CARD_PIXELS = 150;

/** Make the buttons that turn to the cards before and after those of an answer. */
export function pageTurners({ start, step, total }, turnTo) {
  if (total <= step) return [];
  const turner = (label, to) => button("", label, () => turnTo(to), { disabled: to < 0 || to >= total });
  const place = make(
    "span.help",
    {},
    `${number(start + 1)} to ${number(Math.min(start + step, total))} of ${number(total)}`,
  );
  return [turner("Previous", start - step), place, turner("Next", start + step)];
}

/** One file comes as it is, and several as a zip. */
async function reprint(ids, form, options) {
  const format = fields.get("cards").formats.includes(form.values.format) ? form.values.format : undefined;
  const lost = { ...form, values: { ...form.values, format, cards: ids.join(",") } };
  const names = (await api.ask("outline", lost, options)).documents.flatMap((each) => each.files);
  await api.download(names.length === 1 ? "part" : "kit", lost, { ...options, name: names[0] });
}

/** Open on the part of `clicked`, if given, with that card picked. */
export function browseCards(clicked) {
  if ($("dialog[open]")) return;
  const picked = new Map(clicked ? [[clicked.id, clicked.label]] : []);
  const asking = { part: clicked?.part ?? "", sought: "", start: 0 };
  const parts = make("select", { "aria-label": "Part", onchange: () => load({ part: parts.value, sought: "" }) });
  const search = make("input", { type: "text", dir: "auto", placeholder: "Find a word or an id" });
  const [list, turners, status] = [make("ul.deck"), make("div.row"), make("p", { role: "status" })];
  const print = button(".strong", "", () =>
    withForm(print, "Making the cards", (...rest) => reprint([...picked.keys()], ...rest)),
  );
  let controller;

  function showPicked() {
    for (const each of list.querySelectorAll("button")) each.setAttribute("aria-pressed", picked.has(each.dataset.id));
    const hint = "Click the cards that are lost. For an earlier kit, open its recipe first.";
    fill(status, picked.size ? make("bdi", {}, [...picked.values()].join("; ")) : hint);
    print.textContent = picked.size ? `Download ${counted(picked.size, "card")}` : "Download";
    print.disabled = !picked.size;
  }

  function tile(card) {
    const toggle = ({ detail }) => {
      if (detail < 2 && !picked.delete(card.id)) picked.set(card.id, card.label);
      showPicked();
    };
    return make(
      "li",
      {},
      button(".card", point(make("img"), card, CARD_PIXELS, card.label), toggle, { "data-id": card.id }),
    );
  }

  async function load(changes) {
    Object.assign(asking, { start: 0 }, changes);
    search.value = asking.sought;
    controller?.abort();
    controller = new AbortController();
    const form = currentForm();
    delete form.values.cards;
    try {
      const answer = await api.ask("deck", { ...form, asking }, { signal: controller.signal });
      if (!parts.length)
        fill(
          parts,
          answer.parts.map(({ name, label }) => make("option", { value: name }, label)),
        );
      if (asking.part) parts.value = asking.part;
      fill(list, answer.cards.map(tile), !answer.total && make("li.help", {}, "No card has that word or id."));
      fill(
        turners,
        pageTurners(answer, (start) => load({ start })),
      );
      list.scrollTop = 0;
      showPicked();
    } catch (error) {
      if (!api.isCancelled(error)) fill(list, make("li.error", {}, errorsOf(error)[0].message));
    }
  }

  search.setAttribute("aria-label", search.placeholder);
  search.addEventListener("input", () => load({ sought: search.value }));
  const tools = make("div.row.tools", {}, parts, search, turners);
  openDialog(".cards", "Every card", tools, list, make("div.row.foot", {}, status, print));
  showPicked();
  load();
}
