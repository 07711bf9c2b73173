// Look through every card of the kit, and click on the lost ones to print them again.

import * as api from "../api.js";
import { $, button, fill, make, openDialog, picking } from "../dom.js";
import { download, withForm } from "../downloads.js";
import { currentForm } from "../draft.js";
import { worded } from "../form/messages.js";
import { filesOf, supplyAwaited } from "../form/trays.js";
import { errorsOf } from "../jobs.js";
import { msg, plural } from "../messages.js";
import { textOf } from "../translation.js";
import { point } from "./images.js";

const CARD_PIXELS = 150;

/** Make the buttons that turn to the cards before and after those of an answer. */
export function pageTurners({ start, step, total }, turnTo) {
  if (total <= step) return [];
  const turner = (label, to) => button("", label, () => turnTo(to), { disabled: to < 0 || to >= total });
  const range = msg("{first} to {last} of {total}", { first: start + 1, last: Math.min(start + step, total), total });
  const place = make("span.help", {}, range);
  return [turner(msg("Previous"), start - step), place, turner(msg("Next"), start + step)];
}

/**
 * Show a form's cards, and open on the part of `clicked`, if given, with that card picked.
 * An id means a card only within one form, so the cards that are shown and those that are printed come from this one.
 */
export function browseCards(shown, clicked) {
  if ($("dialog[open]")) return;
  let form = { ...shown, values: { ...shown.values, cards: undefined } };
  const picked = new Map(clicked ? [[clicked.id, clicked.label]] : []);
  const asking = { part: clicked?.part ?? "", sought: "", start: 0 };
  const parts = make("select", { "aria-label": msg("Part"), onchange: () => load({ part: parts.value, sought: "" }) });
  const search = make("input", { type: "text", dir: "auto", placeholder: msg("Find a word or an id") });
  const [list, turners, status] = [make("ul.deck"), make("div.row"), make("p", { role: "status" })];
  const lacking = make("div.row.lacking", { role: "alert" });
  const save = ({ values }, options) => {
    const asked = {
      ...form,
      values: { ...form.values, as_read: values.as_read },
      asking: { picked: [...picked.keys()] },
    };
    fill(lacking);
    return download("picked", asked, options);
  };
  const print = button(".strong", "", () => withForm(print, msg("Making the cards"), save, { onErrors: askForFiles }));
  let controller;

  /** Ask here for the pictures that the picked cards need, so that they stay picked. */
  function askForFiles(errors) {
    if (!errors.every(({ setting }) => filesOf(setting).some((file) => !file.id))) return false;
    const take = (setting) => async (files) => {
      await supplyAwaited(setting, files);
      form = { ...form, files: currentForm().files };
      await load({ start: asking.start });
      print.click();
    };
    const line = (error) => [
      make("p.error", {}, worded(error.cause)),
      picking("", msg("Choose a file"), take(error.setting), { multiple: true }),
    ];
    fill(lacking, errors.map(line));
    return true;
  }

  function showPicked() {
    for (const each of list.querySelectorAll("button")) each.setAttribute("aria-pressed", picked.has(each.dataset.id));
    const hint = msg("Click the cards that are lost. For an earlier kit, open its PDF or its recipe first.");
    fill(status, picked.size ? [...picked.values()].map((label, n) => [n > 0 && " · ", label]) : hint);
    fill(print, picked.size ? plural("Download {count} card", "Download {count} cards", picked.size) : msg("Download"));
    print.disabled = !picked.size;
  }

  function tile(card) {
    const awaited = new Set(form.files.images?.filter((file) => !file.id).map((file) => file.name));
    const toggle = ({ detail }) => {
      if (detail < 2 && !picked.delete(card.id)) picked.set(card.id, card.label);
      showPicked();
    };
    return make(
      "li",
      {},
      button(".card", point(make("img"), card, CARD_PIXELS, textOf(card.label)), toggle, { "data-id": card.id }),
      // A card whose photo is not here is blank.
      awaited.has(textOf(card.label)) && make("p.help", { dir: "auto", "aria-hidden": "true" }, card.label),
    );
  }

  async function load(changes) {
    Object.assign(asking, { start: 0 }, changes);
    search.value = asking.sought;
    controller?.abort();
    controller = new AbortController();
    try {
      const answer = await api.ask("deck", { ...form, asking }, { signal: controller.signal });
      if (!parts.length)
        fill(
          parts,
          answer.parts.map(({ name, label }) => make("option", { value: name }, textOf(label))),
        );
      if (asking.part) parts.value = asking.part;
      fill(list, answer.cards.map(tile), !answer.total && make("li.help", {}, msg("No card has that word or id.")));
      fill(
        turners,
        pageTurners(answer, (start) => load({ start })),
      );
      list.scrollTop = 0;
      showPicked();
    } catch (error) {
      if (!api.isCancelled(error)) fill(list, make("li.error", {}, worded(errorsOf(error)[0], { links: false })));
    }
  }

  search.setAttribute("aria-label", search.placeholder);
  search.addEventListener("input", () => load({ sought: search.value }));
  const tools = make("div.row.tools", {}, parts, search, turners);
  openDialog(".cards", msg("Every card"), tools, list, lacking, make("div.row.foot", {}, status, print));
  showPicked();
  load();
}

export const browseAll = (pressed) =>
  withForm(pressed, msg("Drawing the preview"), (form) => browseCards(form), { printsWords: false });
