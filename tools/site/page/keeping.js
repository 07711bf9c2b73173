// The copies of a release's files, which the page and its service worker both fill. Each release has its own cache.

import { version } from "baked";

export const HOME = new URL(".", location).href;
export const PREFIX = `printgen page ${HOME} `;
export const CACHE = PREFIX + version;

const MAGIC = [0x1f, 0x28, 0xfd]; // the first bytes of gzip, Zstandard and xz

// Without caches, as on an address that is not https, everything still works, but only online.
const find = async (url, options) => globalThis.caches?.match(url, options).catch(() => undefined);

export const isKept = async (url) => Boolean(await find(url, { cacheName: CACHE }));

/** Get one of the files whose names change with their contents, so that any release's copy is good. */
export const copyOrFetch = async (url) => (await find(url)) ?? fetch(url);

export async function keep(url, response) {
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  await (await caches.open(CACHE)).put(url, response);
}

export async function keepFile(url) {
  if (!(await isKept(url))) await keep(url, await copyOrFetch(url));
}

/** Return a pack's `bytes`, and a promise that they are `kept`. `onBytes` is told how many have come. */
export async function getPack({ url, size }, onBytes = () => {}) {
  const reader = (await copyOrFetch(url)).body.getReader();
  const bytes = new Uint8Array(size);
  let done = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, done);
    done += part.value.length;
    onBytes(done);
  }
  // An error page, or a school's login page, must not be kept in a pack's place.
  if (done !== size || !MAGIC.includes(bytes[0])) throw new Error(`${url} did not come whole`);
  return { bytes, kept: isKept(url).then((isSo) => isSo || keep(url, new Response(bytes))) };
}
