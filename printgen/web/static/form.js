// Lay out the fields that the server describes, and show errors beside them.

import { controls } from "./controls.js";
import { $, button, fill, make } from "./dom.js";
import { draft } from "./draft.js";
import { fileControls } from "./files.js";

/** Each field's description, with its control and its elements, by name. */
export const fields = new Map();

const WIDE = ["sources", "folder", "file", "ticks", "lines", "table", "flag"];

export const isSet = (name) =>
  Boolean(draft.pasted[name]?.trim() || draft.files[name]?.length) ||
  ![undefined, null, "", fields.get(name).default].map(String).includes(String(draft.values[name]));

function buildField(field, changed) {
  const { name } = field;
  const set = (value) => {
    draft.values[name] = value;
    changed(name);
  };
  const maker = controls[field.control] ?? fileControls[field.control] ?? controls.text;
  const control = maker(field, set, (how) => changed(name, how));
  const help = make("p.help", { id: `help-${name}` }, field.help);
  const error = make("p.error", { id: `error-${name}` });
  const label = control.input ? make("label", { for: `field-${name}` }, field.label) : make("legend", {}, field.label);
  const box = make(control.input ? "div.field" : "fieldset.field", {}, label, control.element, error, help);
  const described = control.input ?? box;
  described.id = `field-${name}`;
  described.setAttribute("aria-describedby", `${error.id} ${help.id}`);
  box.dataset.field = name;
  box.dataset.control = field.control;
  box.classList.toggle("wide", WIDE.includes(field.control) || !control.input);
  fields.set(name, { ...field, ...control, box, error, described, set });
  return box;
}

/** `changed(name)` is called after each edit. */
export function buildForm(description, changed) {
  const grid = (group) => make("div.fields", {}, group.fields.map((field) => buildField(field, changed)));
  const summary = (fold) => make("summary", {}, fold.title, make("span.badge"));
  $("#form").append(
    ...description.steps.map((step) => make("section.step", {}, make("h2", {}, step.title), grid(step))),
    make("h2.more", {}, "More choices"),
    ...description.folds.map((fold) => make("details", {}, summary(fold), grid(fold))),
  );
}

export function showDraft() {
  $(`[name=command][value=${draft.command === "boards" ? "boards" : "kit"}]`).checked = true;
  for (const [name, field] of fields) field.show(draft.values[name]);
  showRelevant();
}

/** Hide the fields that have no say, and count the changed ones in each fold. */
export function showRelevant() {
  const format = (draft.command === "kit" && draft.values.format) || fields.get("format").default;
  for (const [name, field] of fields) {
    const applies = field.commands.includes(draft.command) && field.formats.includes(format);
    const inUse = field.offered || isSet(name) || field.error.firstChild || field.box.contains(document.activeElement);
    field.applies = applies;
    field.box.hidden = !applies || (field.quiet && !inUse);
  }
  for (const fold of document.querySelectorAll("#form details")) {
    const names = [...fold.querySelectorAll(".field:not([hidden])")].map((box) => box.dataset.field);
    const count = names.filter(isSet).length;
    fold.hidden = !names.length;
    $(".badge", fold).textContent = count ? `${count} set` : "";
  }
}

export function goTo(name) {
  const { box, input } = fields.get(name);
  box.hidden = false;
  box.closest("details")?.setAttribute("open", "");
  (input ?? $("input", box)).focus({ preventScroll: true });
  box.scrollIntoView({ block: "center" });
}

export const linkTo = (name) => button(".link", fields.get(name).label, () => goTo(name));

/** Follow advice such as "top up with --fill en" in one click. */
function addList(field, choice) {
  field.set([...new Set([...(draft.values[field.name] ?? []), choice.value])]);
  field.show(draft.values[field.name]);
  goTo(field.name);
}

/** Messages are shared with the command line. Where one names an option, put a link to that field. */
export function worded(message, own) {
  return message.split(/((?<![\w-])--[a-z][a-z-]*(?: [\w-]+)?)/).map((piece) => {
    const [flag, next] = piece.split(" ");
    const field = [...fields.values()].find((field) => field.flag === flag);
    if (!field) return piece;
    const choice = field.choices.find((choice) => choice.value === next);
    if (choice && field.control === "sources") return button(".link", choice.label, () => addList(field, choice));
    const label = field.name === own || !field.applies ? field.label : linkTo(field.name);
    return [label, choice ? ` “${choice.label}”` : piece.slice(flag.length)];
  });
}

/** Put each error beside its field, and clear the others. */
export function showErrors(errors) {
  for (const [name, field] of fields) {
    const message = errors.filter((error) => error.setting === name).map((error) => error.message).join(" ");
    if (message === (field.message ?? "")) continue;
    field.message = message;
    fill(field.error, message && worded(message, name));
    field.described.setAttribute("aria-invalid", Boolean(message));
    if (message) field.box.closest("details")?.setAttribute("open", "");
  }
  showRelevant();
}
