// What a person has done that has not reached the draft yet. Nothing is drawn, saved or shared before it has.

let queue = Promise.resolve();
let waiting = 0;
let unsaved = 0;
let failures = 0;
const finishers = [];
const steps = [];

/** Whatever was to go into a download could not be taken in, and the page has already said why. */
export class Incomplete extends Error {}

export const isPending = () => waiting > 0;

/** Tell whether leaving the page now would lose something. */
export const isUnsaved = () => unsaved > 0;

/**
 * Make a change that takes time, such as reading a file, after those that were asked for before it.
 * `resumes` means that a reload would take it up again.
 */
export function inTurn(work, { resumes = false } = {}) {
  waiting++;
  if (!resumes) unsaved++;
  const done = queue.then(work);
  queue = done
    .catch(() => failures++)
    .finally(() => {
      waiting--;
      if (!resumes) unsaved--;
    });
  return done;
}

/** `finish` hands the draft whatever a control still holds back, such as a word that is typed but not entered. */
export const onFinish = (finish) => finishers.push(finish);

export const finishEdits = () => finishers.forEach((finish) => finish());

/** `step` takes api.js's options. It brings the draft in line with its last change, and says whether it had work. */
export const onSettle = (step) => steps.push(step);

/** Stop waiting for a promise when a signal is aborted. */
export const unlessAborted = (promise, signal) =>
  new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
    promise.then(resolve, reject);
  });

/** Wait until nothing more will happen to the draft by itself. */
export async function settled(options = {}) {
  for (let hadWork = true; hadWork || waiting;) {
    while (waiting) await unlessAborted(queue, options.signal);
    hadWork = false;
    for (const step of steps) hadWork ||= await unlessAborted(step(options), options.signal);
  }
}

/** Take in everything that was done so far, and fail rather than go on without a part of it. */
export async function completed(options) {
  const before = failures;
  finishEdits();
  await settled(options);
  if (failures > before) throw new Incomplete();
}
