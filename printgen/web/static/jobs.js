// Long work: its progress bar, its Cancel button, and what is said when it fails.

import * as api from "./api.js";
import { $, notify, number } from "./dom.js";
import { mention } from "./edits.js";

const SHOWN_AFTER_MS = 600; // shorter work would only flicker

const running = []; // the last is the one on show
let started = 1; // how far the engine is, from 0 to 1

function showProgress() {
  const job = running.findLast((each) => each.isLong && each.isPressed) ?? running.findLast((each) => each.isLong);
  const { task, done, total } = started < 1 ? { task: "Getting ready", done: started, total: 1 } : (job ?? {});
  $("#job").hidden = !task;
  if (!task) return;
  $("#job-task").textContent = total > 1 ? `${task}: ${number(done)} of ${number(total)}` : `${task}…`;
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
      onProgress: (news) => update({ ...news, task: news.task || task }),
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
  return [{ setting: null, kind: "bug", message: `Unexpected ${error}. Reload the page: your work is kept.` }];
}

/** Do what a button asks, once however often it is pressed meanwhile. `failed` gets the errors. */
export async function onPress(pressed, task, work, failed = (errors) => notify(errors[0].message)) {
  if (pressed.getAttribute("aria-busy") === "true") return;
  pressed.setAttribute("aria-busy", true);
  try {
    await withProgress(task, work);
  } catch (error) {
    if (api.isCancelled(error)) mention("Cancelled. Your work is as you left it.");
    else failed(errorsOf(error));
  }
  pressed.setAttribute("aria-busy", false);
}
