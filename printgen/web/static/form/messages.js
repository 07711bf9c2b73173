// Show the engine's messages: with links to the fields that they name, and beside the field or file at fault.

import { button, fill, make } from "../dom.js";
import { draft } from "../draft.js";
import { setValues } from "../edits.js";
import { fields, goTo, showRelevant } from "./form.js";

/** What a message may offer besides a field, by name. Each is given the message. */
export const actions = {};

export const linkTo = (name, label = fields.get(name).label) => button(".link", label, () => goTo(name));

/** Follow a piece of advice in one click. */
function follow({ field: name, value }) {
  const field = fields.get(name);
  if (value !== null && (field.control === "sources" || field.control === "ticks")) {
    const ticked = [...field.box.querySelectorAll("[type=checkbox]:checked")].map((box) => box.value);
    setValues({ [name]: [...new Set([...(draft.values[name] ?? ticked), ...value.split(",")])] });
  } else {
    field.set(value ?? undefined);
    field.show(value);
  }
}

/** Make a message's text and links. A link to the field `beside` which it stands would lead nowhere. */
export function worded(told, { beside, links = true } = {}) {
  const nodes = (told.parts ?? [told.message]).map((part) => {
    if (typeof part === "string") return part;
    if (links && part.action) return button(".link", part.label, (event) => actions[part.action](told, event.target));
    const field = links && fields.get(part.field);
    if (!field || !field.commands.includes(draft.command)) return part.phrase ? part.label : `“${part.label}”`;
    if ("value" in part) return button(".link", part.label, () => follow(part));
    return part.field === beside || !field.applies ? `“${part.label}”` : linkTo(part.field, part.label);
  });
  // A line may break after a button, which would leave its full stop alone on the next.
  return nodes.map((node, n) => {
    const mark = typeof node !== "string" && typeof nodes[n + 1] === "string" && nodes[n + 1].match(/^[.,;:]/);
    if (!mark) return node;
    nodes[n + 1] = nodes[n + 1].slice(1);
    return make("span.unbroken", {}, node, mark[0]);
  });
}

/** Tell whether a message names a file, and not just one whose name ends or starts the same. */
export function names(message, file) {
  const escaped = file.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(`(^|[\\s"“(])${escaped}($|[\\s"”,;:)']|\\.(\\s|$))`).test(message);
}

/** Mark the files that the messages name. */
export function markFiles(messages, mark) {
  for (const chip of document.querySelectorAll("[data-file]")) {
    const { field } = chip.closest("[data-field]").dataset;
    const about = messages.find(
      ({ setting, message }) =>
        (setting === field || !setting || field === "words") && names(message, chip.dataset.file),
    );
    chip.classList.toggle(mark, Boolean(about));
    if (about) chip.title = about.message;
    else if (!chip.matches(".faulty, .warned")) chip.title = chip.dataset.file;
  }
}

/** Put each error beside its field, and clear the others. */
export function showErrors(errors) {
  for (const [name, field] of fields) {
    const own = errors.filter((error) => error.setting === name);
    const message = own.map((error) => error.message).join(" ");
    if (message === (field.message ?? "")) continue;
    field.message = message;
    fill(
      field.error,
      own.map((error) => [worded(error, { beside: name }), " "]),
    );
    field.described.setAttribute("aria-invalid", Boolean(message));
    if (message) field.box.closest("details")?.setAttribute("open", "");
  }
  markFiles(errors, "faulty");
  showRelevant();
}
