// The controls that take files: sources of words, photos, and single files such as a logo.

import { Refusal, upload } from "./api.js";
import { button, counted, fill, make, named, notify, onDrop } from "./dom.js";
import { draft, keptFile } from "./draft.js";

const NAMES_SHOWN = 6; // of a folder's files, until all are asked for
const KEY_STEP_MS = 150; // a menu's change this soon after a key came from that key
const THUMBNAIL_PIXELS = 72;

/** Files on their way to the server. A download waits for them, or it would lack some. */
export const arriving = new Set();

const chip = (label, remove, before) =>
  make("li.chip", {}, before, make("bdi", {}, label), button("", "×", remove, { "aria-label": `Remove ${label}` }));

function thumbnail(id) {
  const canvas = make("canvas", { width: THUMBNAIL_PIXELS, height: THUMBNAIL_PIXELS, hidden: true });
  keptFile(id)
    .then((blob) => createImageBitmap(blob, { resizeWidth: 2 * THUMBNAIL_PIXELS, resizeQuality: "medium" }))
    .then((image) => {
      const side = Math.min(image.width, image.height);
      const square = [(image.width - side) / 2, (image.height - side) / 2, side, side];
      canvas.getContext("2d").drawImage(image, ...square, 0, 0, THUMBNAIL_PIXELS, THUMBNAIL_PIXELS);
      canvas.hidden = false;
    })
    .catch(() => canvas.remove()); // not a picture that this browser can show
  return canvas;
}

/** What the three controls share: a button, a list of chips, and the uploading. */
function tray(field, changed, label, drawn) {
  const many = field.control !== "file";
  const files = () => draft.files[field.name] ?? [];
  const picker = make("input", { type: "file", multiple: many, hidden: true });
  const choose = button("", label, () => picker.click());
  const progress = make("span.help", { role: "status" });

  function keep(kept) {
    draft.files[field.name] = kept;
    drawn();
    changed();
  }

  async function send(incoming) {
    for (const [done, { name, blob }] of incoming.entries()) {
      progress.textContent = `Reading ${done + 1} of ${incoming.length}…`;
      try {
        const file = { name, id: await upload(blob) };
        // Two cameras may give different photos one name, but a word file of the same name is a newer version.
        const replaced = (old) => old.name === name && (field.control !== "folder" || old.id === file.id);
        const awaited = (old) => !old.id && (field.control === "folder" || old.name === name);
        draft.files[field.name] = [...(many ? files().filter((old) => !replaced(old) && !awaited(old)) : []), file];
        changed({ quietly: true });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        notify(`${counted(incoming.length - done, "file")} not added, from ${name} on. ${error.message}`);
        break;
      }
    }
    progress.textContent = "";
    keep(files());
  }

  function add(incoming) {
    if (!many && incoming.length > 1) return notify(`${field.label} takes one file. Drop just that one.`);
    const sending = send(incoming).finally(() => arriving.delete(sending));
    arriving.add(sending);
  }

  picker.addEventListener("change", () => {
    add(named(picker.files));
    picker.value = "";
  });
  const remove = (gone) => () => {
    keep(files().filter((file) => !gone.includes(file)));
    choose.focus();
  };
  const chips = (shown, pictures) =>
    shown.map((file) => {
      const item = chip(file.name, remove([file]), pictures && file.id && thumbnail(file.id));
      item.classList.toggle("awaited", !file.id);
      return item;
    });
  return { files, add, remove, chips, choose, buttons: [choose, picker, progress] };
}

function pictures(field, set, changed) {
  const many = field.control === "folder";
  const list = make("ul.chips");
  const { files, add, remove, chips, choose, buttons } = tray(field, changed, many ? "Choose photos" : "Choose", show);
  let all = false;

  function show() {
    const more = !all && files().length > NAMES_SHOWN;
    const showAll = () => {
      all = true;
      show();
      list.children[NAMES_SHOWN].lastChild.focus();
    };
    fill(
      list,
      chips(files().slice(0, NAMES_SHOWN), true),
      all && chips(files().slice(NAMES_SHOWN), false),
      more && make("li", {}, button(".link", `Show all ${files().length.toLocaleString("en")}`, showAll)),
      files().length > 1 && make("li", {}, button(".link", "Remove all", remove(files()))),
    );
  }

  const hint = make("span.help", {}, many ? "or drop them, or a folder, here" : "or drop a file here");
  const element = make("div.tray", {}, make("div.row", {}, buttons, hint), list);
  onDrop(element, add);
  choose.setAttribute("aria-label", many ? "Choose photos" : `Choose: ${field.label}`);
  return { element, input: choose, show, add };
}

function sources(field, set, changed) {
  const list = make("ul.chips");
  const { files, add, chips, buttons } = tray(field, changed, "Choose a file", drawChips);
  const lists = () => draft.values[field.name] ?? [];
  const input = make("textarea", {
    rows: field.name === "words" ? 5 : 2,
    dir: "auto",
    spellcheck: "false",
    placeholder: "Type or paste words, one a line, or drop a file here",
  });
  input.addEventListener("input", () => {
    draft.pasted[field.name] = input.value;
    changed();
  });
  const bundled = make(
    "select",
    { "aria-label": `${field.label}: add a bundled list` },
    make("option", { value: "" }, "Add a bundled list…"),
    field.choices.map(({ value, label }) => make("option", { value }, label)),
  );

  function setLists(names) {
    set(names);
    bundled.value = "";
    drawChips();
  }

  // Keys change a closed menu at each step, so with them a list is added only by Enter or by leaving.
  let lastKey = -Infinity;
  const addChosen = () => bundled.value && setLists([...new Set([...lists(), bundled.value])]);
  bundled.addEventListener("keydown", (event) => (event.key === "Enter" ? addChosen() : (lastKey = event.timeStamp)));
  bundled.addEventListener("change", (event) => event.timeStamp - lastKey > KEY_STEP_MS && addChosen());
  bundled.addEventListener("blur", addChosen);

  function drawChips() {
    const label = (name) => field.choices.find((choice) => choice.value === name)?.label ?? name;
    const without = (name) => () => {
      setLists(lists().filter((other) => other !== name));
      bundled.focus();
    };
    fill(list, chips(files(), false), lists().map((name) => chip(label(name), without(name))));
  }

  const element = make("div.sources", {}, input, make("div.row", {}, buttons, bundled), list);
  onDrop(element, add);
  return { element, input, add, show: () => drawChips((input.value = draft.pasted[field.name] ?? "")) };
}

export const fileControls = { sources, folder: pictures, file: pictures };
