// Every change to the draft passes through here, to be saved, followed and perhaps undone.

import { button, make, notify } from "./dom.js";
import { draft, replaceDraft, saveDraft } from "./draft.js";

const SEED_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"; // none that could be misread from a printed sheet

/** Changes that are still under way, such as files being read. A download waits for them. */
export const arriving = new Set();

const listeners = [];
let passing; // a notice that holds only until the next change
let spareSeed; // for while the seed's box is empty, so that the cards, the sheets and the download agree

export const freshSeed = () =>
  [...crypto.getRandomValues(new Uint8Array(5))].map((byte) => SEED_LETTERS[byte % SEED_LETTERS.length]).join("");

/** `listener` gets { name, quietly, whole }. */
export const onChange = (listener) => listeners.push(listener);

/** Note an edit. `quietly` means that more is coming; `whole`, that every field must show its value afresh. */
export function changed(name, how = {}) {
  if (passing?.isConnected) notify();
  saveDraft();
  for (const listener of listeners) listener({ name, ...how });
}

/** Set several values at once, as no single control does. */
export function setValues(values) {
  Object.assign(draft.values, values);
  changed(null, { whole: true });
}

/** Put a whole form on the page. */
export function begin(form) {
  replaceDraft(form);
  if (!draft.values.seed?.trim()) draft.values.seed = freshSeed();
  spareSeed = draft.values.seed;
  changed(null, { whole: true });
}

export function whileArriving(promise) {
  arriving.add(promise);
  return promise.finally(() => arriving.delete(promise));
}

export async function allArrived() {
  while (arriving.size) await Promise.allSettled(arriving);
}

/** Show a notice until the next change, which would outdate it. */
export function mention(message, ...buttons) {
  passing = make("span", {}, message);
  notify(passing, ...buttons);
}

/** Make a change that takes work away, and offer to undo it until the next one. */
export function undoably(message, change) {
  const before = structuredClone(draft);
  change();
  saveDraft(before);
  mention(
    message,
    button("", "Undo", () => begin(before)),
  );
}

/** Give the draft as the engine takes it. */
export function currentForm() {
  const { command, size, values, pasted, files } = structuredClone(draft);
  return { command, size, pasted, files, values: { ...values, seed: values.seed?.trim() || spareSeed } };
}
