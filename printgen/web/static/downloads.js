// Save the kit or a part of it, having asked about any doubt.

import * as api from "./api.js";
import { $, choose, make } from "./dom.js";
import { allArrived, currentForm, mention } from "./draft.js";
import { fields, goTo } from "./form/form.js";
import { worded } from "./form/messages.js";
import { onPress } from "./jobs.js";
import { msg, sentences } from "./messages.js";
import { showTrouble } from "./preview/status.js";

const DOUBLE_CLICK_MS = 500;

const accepted = new Set(); // the doubts that the user has dismissed, as JSON
const lastPress = new WeakMap();

/** Do something with the form as it now stands, or else lead the user to what is wrong. */
export function withForm(pressed, task, act) {
  const now = performance.now();
  if (now - (lastPress.get(pressed)?.time ?? -Infinity) < DOUBLE_CLICK_MS) {
    if (lastPress.get(pressed).form === JSON.stringify(currentForm())) return;
  }
  lastPress.set(pressed, { time: now, form: JSON.stringify(currentForm()) });
  const work = (options) => allArrived().then(() => act(currentForm(), options));
  return onPress(pressed, task, work, (errors) => {
    $("dialog[open]")?.close();
    showTrouble(errors);
    if (fields.get(errors[0].setting)?.applies) goTo(errors[0].setting);
    else $("#trouble").scrollIntoView();
  });
}

async function isMeant(form, options) {
  const { notices } = await api.ask("samples", form, options);
  const doubts = notices.filter((notice) => notice.doubt && !accepted.has(JSON.stringify(notice)));
  if (!doubts.length) return true;
  const body = make(
    "ul.doubts",
    {},
    doubts.map((doubt) => make("li", {}, worded(doubt, { links: false }))),
  );
  const answer = await choose(msg("Are these the words you meant?"), body, [
    [msg("Let me check"), "check"],
    [msg("Download anyway"), "go"],
  ]);
  if (answer === "check") goTo("words");
  if (answer === "go") doubts.forEach((doubt) => accepted.add(JSON.stringify(doubt)));
  return answer === "go";
}

/** Download something to print. A zip holds its instructions, which only the page can translate. */
export async function download(what, form, { name = "", ...options }) {
  const asking = (more) => ({ ...form, asking: { ...form.asking, ...more } });
  const steps = await api.ask("instructions", asking({ what, name }), options);
  const instructions = steps.map((step) => make("p", {}, worded(step, { links: false })).textContent);
  return api.download(what, asking({ instructions }), { ...options, name });
}

/** Save the "kit", its parts in a "zip", or the "part" of that name. */
export const save = (pressed, what, name) =>
  withForm(pressed, msg("Making the files"), async (form, options) => {
    if (!(await isMeant(form, options))) return;
    const saved = await download(what, form, { ...options, name });
    const steps = !$("#steps").hidden && make("a", { href: "#steps" }, msg("See how to print it."));
    if (what !== "part") mention(sentences(msg("Saved {name}.", { name: saved.name }), steps));
  });
