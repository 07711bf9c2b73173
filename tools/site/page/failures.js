// What the page says when the fault is not in the form.

import { where } from "baked";
import { msg, sentences } from "static/messages.js";
import { refusal } from "static/refusal.js";

const MESSAGES = {
  old: sentences(
    msg("This browser is too old to run printgen, or has WebAssembly switched off."),
    msg("Use a current Chrome, Edge, Firefox or Safari."),
  ),
  memory: msg("The browser ran out of memory. Close other tabs, or make less at a time: fewer photos, cards or games."),
  offline:
    where === "file"
      ? msg("This copy of printgen.html is incomplete. Download or copy it again.")
      : sentences(
          msg("A part of printgen that this needs could not be fetched."),
          msg("Connect to the internet and try again, or else reload the page."),
        ),
  down: msg("printgen stopped unexpectedly. Try again, or reload the page."),
};

export const failure = (kind) => refusal(sentences(MESSAGES[kind], msg("Your work is kept.")), null, kind);
