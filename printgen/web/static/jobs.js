// Long work: its progress bar, its Cancel button, and what is said when it fails.

import * as api from "./api.js";
import { $, fill, notify } from "./dom.js";
import { mention } from "./draft.js";
import { errorLine } from "./form/messages.js";
import { fromTemplate, msg } from "./messages.js";
import { Incomplete, inTurn, unlessAborted } from "./pending.js";

const SHOWN_AFTER_MS = 600; // shorter work would only flicker

const running = []; // the last is the one on show
let started = 1; // how far the engine is, from 0 to 1

function showProgress() {
  const job = running.findLast((each) => each.isLong && each.isPressed) ?? running.findLast((each) => each.isLong);
  const { task, done, total } = started < 1 ? { task: msg("Getting ready"), done: started, total: 1 } : (job ?? {});
  $("#job").hidden = !task;
  if (!task) return;
  fill($("#job-task"), total > 1 ? msg("{task}: {done} of {total}", { task, done, total }) : msg("{task}…", { task }));
  if (total) $("#job-bar").value = done / total;
  else $("#job-bar").removeAttribute("value");
  $("#job-cancel").hidden = !job || (started < 1 && !job.isPressed);
  $("#job-cancel").onclick = () => job.controller.abort();
}

export function followStart() {
  api.onStarting((fraction) => {
    started = fraction;
    showProgress();
  });
}

/** Run `work` with the options that api.js takes. Aborting `controller` cancels it, as the button does. */
export async function withProgress(task, work, { controller = new AbortController(), isPressed = true } = {}) {
  const job = { task, controller, isPressed };
  const update = (news) => {
    Object.assign(job, news);
    showProgress();
  };
  const timer = setTimeout(update, SHOWN_AFTER_MS, { isLong: true });
  running.push(job);
  try {
    return await work({
      signal: controller.signal,
      onProgress: (news) => update({ ...news, task: news.task ? fromTemplate(news.task) : task }),
    });
  } finally {
    clearTimeout(timer);
    running.splice(running.indexOf(job), 1);
    showProgress();
  }
}

/** List what a failure has to say. `kind` is set if the fault is not in the form. */
export function errorsOf(error) {
  if (error instanceof api.Refusal) return error.errors.map((each) => ({ ...each, kind: error.kind }));
  reportError(error);
  const cause = msg("Something unexpected went wrong: {error}.", { error: String(error) });
  return [{ setting: null, kind: "bug", cause, remedy: msg("Reload the page: your work is kept.") }];
}

/** Do what a button asks, once however often it is pressed meanwhile. `failed` gets the errors. */
export async function onPress(pressed, task, work, failed = ([error]) => notify(errorLine(error))) {
  if (pressed.getAttribute("aria-busy") === "true") return;
  pressed.setAttribute("aria-busy", true);
  try {
    await withProgress(task, work);
  } catch (error) {
    if (api.isCancelled(error)) mention(msg("Cancelled. Your work is as you left it."));
    else if (!(error instanceof Incomplete)) failed(errorsOf(error));
  }
  pressed.setAttribute("aria-busy", false);
}

/** The same, for work that changes the draft, and that a download must therefore wait for. */
export function onPressInTurn(pressed, task, work) {
  const queued = (options) => inTurn(() => unlessAborted(work(options), options.signal));
  return onPress(pressed, task, (options) => unlessAborted(queued(options), options.signal));
}
