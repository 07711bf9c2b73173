// The form's contents, kept in the browser so that they outlast a reload and a restart of the server.
// They go into IndexedDB, which has room for long lists and photos. Its writes can be cut short by a reload, so each
// change also goes at once into localStorage, if it fits.

import { notify } from "./dom.js";

const KEY = "printgen-draft";

export const blank = () => ({ command: "kit", values: {}, pasted: {}, files: {} });
export const draft = blank();
export const uploadsOf = (form) => Object.values(form.files).flat().filter((file) => file.id);

const inMemory = new Map(); // files that the browser would not store

const database = new Promise((resolve, reject) => {
  const opening = indexedDB.open("printgen");
  opening.onupgradeneeded = () => ["files", "drafts"].forEach((name) => opening.result.createObjectStore(name));
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});

async function inStore(name, mode, act) {
  const transaction = (await database).transaction(name, mode);
  const request = act(transaction.objectStore(name));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

const warn = () => notify("This browser will not store your work. Save the recipe before you reload or leave.");

export function replaceDraft(form) {
  Object.assign(draft, blank(), structuredClone(form));
}

export function saveDraft() {
  const text = JSON.stringify(draft);
  inStore("drafts", "readwrite", (store) => store.put(text, KEY)).catch(warn);
  try {
    localStorage.removeItem(KEY);
    localStorage.setItem(KEY, text);
  } catch {
    // Too long for localStorage, or it is switched off: IndexedDB has the draft.
  }
}

/** Bring back the last draft, and forget the files that it no longer uses. */
export async function restoreDraft() {
  try {
    const text = localStorage.getItem(KEY) ?? (await inStore("drafts", "readonly", (store) => store.get(KEY)));
    replaceDraft(JSON.parse(text ?? "{}"));
    const used = new Set(uploadsOf(draft).map((file) => file.id));
    for (const id of await inStore("files", "readonly", (store) => store.getAllKeys())) {
      if (!used.has(id)) inStore("files", "readwrite", (store) => store.delete(id));
    }
  } catch {
    warn();
  }
}

export async function keepFile(id, blob) {
  try {
    // A copy, for a File only points at the disk, where it may be moved or changed.
    const copy = new Blob([await blob.arrayBuffer()]);
    await inStore("files", "readwrite", (store) => store.put(copy, id));
  } catch {
    inMemory.set(id, blob);
    warn();
  }
}

export const keptFile = async (id) =>
  inMemory.get(id) ?? inStore("files", "readonly", (store) => store.get(id)).catch(() => undefined);
