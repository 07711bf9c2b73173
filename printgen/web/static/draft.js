// The draft is all that the form holds. Only this module changes it: the others read a frozen copy, and call the
// operations below, so that every change is saved, followed and perhaps undone.

import { button, make, notify } from "./dom.js";
import { msg } from "./messages.js";
import { saveDraft } from "./saved.js";

const SEED_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"; // none that could be misread from a printed sheet

function frozen(value) {
  if (typeof value === "object" && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

export const blank = () => ({ command: "kit", size: "starter", values: {}, pasted: {}, files: {} });

/** Each change puts a new object here, which shares with the last one whatever did not change. */
export let draft = frozen(blank());

/** Changes that are still under way, such as files being read. A download waits for them. */
export const arriving = new Set();

const listeners = [];
let isSetting = () => true;
let passingNotice; // one that holds only until the next change
let spareSeed; // for while the seed's box is empty, so that the cards, the sheets and the download agree

export const freshSeed = () =>
  [...crypto.getRandomValues(new Uint8Array(5))].map((byte) => SEED_LETTERS[byte % SEED_LETTERS.length]).join("");

/**
 * `listener` gets { name, quietly, whole }: the setting that changed, if just one did; whether more is coming; and
 * whether every field must show its value afresh.
 */
export const onChange = (listener) => listeners.push(listener);

function store({ values, pasted, files, ...rest }) {
  draft = frozen({
    ...draft,
    ...rest,
    values: { ...draft.values, ...values },
    pasted: { ...draft.pasted, ...pasted },
    files: { ...draft.files, ...files },
  });
  saveDraft(draft);
}

function change(changes, how = { whole: true }) {
  if (passingNotice?.isConnected) notify();
  store(changes);
  for (const listener of listeners) listener(how);
}

/** Take a value from its own control, which already shows it. */
export const setValue = (name, value) => change({ values: { [name]: value } }, { name });

export const setPasted = (name, text) => change({ pasted: { [name]: text } }, { name });

/** Set several values as one change, and with them perhaps some fields' `files` or `pasted` text. */
export const setValues = (values, { files, pasted } = {}) => change({ values, files, pasted });

/** List a field's files anew. `quietly` means that more are coming. */
export const setFiles = (name, files, { quietly = false } = {}) =>
  change({ files: { [name]: files } }, { name, quietly, whole: !quietly });

/** Make a "starter" kit, the full "box", or class "boards". */
export const setSize = (size) => change(size === "boards" ? { command: "boards" } : { command: "kit", size });

/** Note which file or text the words come from, and clear the settings that described the last one. */
export const noteSource = (source, outdated) =>
  store({ source, values: Object.fromEntries(outdated.map((name) => [name, undefined])) });

/** Note which files have been compared with an opened recipe's words. */
export const noteCompared = (compared) => store({ compared });

/** Name the settings that there are. A stored draft may be older than this printgen, and have some that are gone. */
export function knowSettings(names) {
  isSetting = (name) => names.includes(name);
}

/** Put a whole form on the page. */
export function begin(form) {
  const size = form.size ?? (form.values ? "box" : "starter"); // before there were sizes, every kit was the full box
  const whole = { ...blank(), ...structuredClone(form), size };
  const values = Object.fromEntries(Object.entries(whole.values).filter(([name]) => isSetting(name)));
  spareSeed = values.seed?.trim() ? values.seed : freshSeed();
  draft = frozen({ ...whole, values: { ...values, seed: spareSeed } });
  change({});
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
  passingNotice = make("span", {}, message);
  notify(passingNotice, ...buttons);
}

/** Make a change that takes work away, and offer to undo it until the next one. */
export function undoably(message, act) {
  const before = draft;
  act();
  saveDraft(draft, before);
  mention(
    message,
    button("", msg("Undo"), () => begin(before)),
  );
}

/** Give the draft as the engine takes it. */
export function currentForm() {
  const { command, size, values, pasted, files } = draft;
  return frozen({ command, size, pasted, files, values: { ...values, seed: values.seed?.trim() || spareSeed } });
}
