// List the files that were dropped, with those in folders named by their path within.

export const named = (files) => [...files].map((blob) => ({ name: blob.name, blob }));

const promised = (call) => new Promise((resolve, reject) => call(resolve, reject));

function fromEntry(entry) {
  if (entry.isFile) return { name: entry.name, file: () => promised((...ends) => entry.file(...ends)) };
  async function children() {
    const reader = entry.createReader();
    const next = () => promised((...ends) => reader.readEntries(...ends));
    const entries = [];
    for (let batch = await next(); batch.length; batch = await next()) entries.push(...batch);
    return entries.map(fromEntry);
  }
  return { name: entry.name, children };
}

function fromHandle(handle) {
  if (handle.kind === "file") return { name: handle.name, file: () => handle.getFile() };
  async function children() {
    const found = [];
    for await (const each of handle.values()) found.push(fromHandle(each));
    return found;
  }
  return { name: handle.name, children };
}

const listed = async (folder) =>
  (await folder.children()).sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));

async function filesIn(item, path) {
  if (item.name.startsWith(".")) return [];
  if (item.file) return [{ name: path + item.name, blob: await item.file() }];
  return (await Promise.all((await listed(item)).map((each) => filesIn(each, `${path}${item.name}/`)))).flat();
}

/** A browser lets go of `dataTransfer` when its event ends, so call this at once. */
export async function droppedFiles(dataTransfer) {
  const items = [...dataTransfer.items].filter((item) => item.kind === "file");
  const entries = items.map((item) => item.webkitGetAsEntry()).filter(Boolean);
  if (!entries.some((entry) => entry.isDirectory)) return named(dataTransfer.files);
  // Chrome cannot read a folder's entries on a page that is itself a file, but it can read its handles.
  const dropped =
    location.protocol === "file:" && items[0].getAsFileSystemHandle
      ? (await Promise.all(items.map((item) => item.getAsFileSystemHandle()))).map(fromHandle)
      : entries.map(fromEntry);
  // A lone folder's name is left out of the paths, as on the command line, so that a seed deals the same photos.
  const top = dropped.length === 1 ? await listed(dropped[0]) : dropped;
  return (await Promise.all(top.map((item) => filesIn(item, "")))).flat();
}
