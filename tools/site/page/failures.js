// What the page says when the fault is not in the form.

import { where } from "baked";
import { refusal } from "static/refusal.js";

const KEPT = "Your work is kept.";
const MESSAGES = {
  old:
    "This browser is too old to run printgen, or has WebAssembly switched off. " +
    `Use a current Chrome, Edge, Firefox or Safari. ${KEPT}`,
  memory:
    "The browser ran out of memory. Close other tabs, or make less at a time: fewer photos, cards or games. " + KEPT,
  offline:
    where === "file"
      ? `This copy of printgen.html is incomplete. Download or copy it again. ${KEPT}`
      : "A part of printgen that this needs could not be fetched. Connect to the internet and try again, " +
        `or else reload the page. ${KEPT}`,
  down: `printgen stopped unexpectedly. Try again, or reload the page. ${KEPT}`,
};

export const failure = (kind) => refusal(MESSAGES[kind], null, kind);
