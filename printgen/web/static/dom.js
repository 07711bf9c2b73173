// Build the page from elements and text nodes. Nothing is ever parsed as HTML, so users' text stays text.

export const $ = (selector, within = document) => within.querySelector(selector);

export function make(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  if (classes.length) element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(key, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

export const button = (kind, label, onclick, attributes = {}) =>
  make(`button${kind}`, { type: "button", onclick, ...attributes }, label);

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Show a line under the header, with buttons, until it is dismissed or replaced. */
export function notify(message, ...buttons) {
  const notice = $("#notice");
  fill(notice, message && [make("p", {}, message), buttons, button(".plain", "Dismiss", () => notify())]);
}

/** Call `take` with the files dropped on an element. Those in folders are named by their path within. */
export function onDrop(element, take) {
  element.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    element.classList.add("dropping");
  });
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", async (event) => {
    element.classList.remove("dropping");
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
    if (!entries.some((entry) => entry.isDirectory)) return take(named(event.dataTransfer.files));
    // One folder stands for itself, as it does on the command line, so that the seed deals the same photos.
    const top = entries.length === 1 ? await listed(entries[0]) : entries;
    take((await Promise.all(top.map((entry) => filesIn(entry, "")))).flat());
  });
}

export const named = (files) => [...files].map((blob) => ({ name: blob.name, blob }));

async function listed(folder) {
  const reader = folder.createReader();
  const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const entries = [];
  for (let batch = await next(); batch.length; batch = await next()) entries.push(...batch);
  return entries.sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
}

async function filesIn(entry, path) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [{ name: path + entry.name, blob: await new Promise((...ends) => entry.file(...ends)) }];
  return (await Promise.all((await listed(entry)).map((each) => filesIn(each, `${path}${entry.name}/`)))).flat();
}
