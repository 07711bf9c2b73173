// The browser's own database, which has room for long lists and photos.

const database = new Promise((resolve, reject) => {
  const opening = indexedDB.open("printgen");
  opening.onupgradeneeded = () => ["files", "drafts"].forEach((name) => opening.result.createObjectStore(name));
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});
database.catch(() => {}); // each use reports it

async function inStore(name, mode, act) {
  const transaction = (await database).transaction(name, mode);
  const request = act(transaction.objectStore(name));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

const store = (name) => ({
  get: (key) => inStore(name, "readonly", (each) => each.get(key)),
  all: () => inStore(name, "readonly", (each) => each.getAll()),
  keys: () => inStore(name, "readonly", (each) => each.getAllKeys()),
  put: (key, value) => inStore(name, "readwrite", (each) => each.put(value, key)),
  remove: (key) => inStore(name, "readwrite", (each) => each.delete(key)),
});

export const storedFiles = store("files");
export const storedDrafts = store("drafts");
