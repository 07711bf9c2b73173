// Get the engine's packs, still compressed: from the one file's own elements, or from the site and then its cache.

import { laterPacks, packs, where } from "baked";

const CACHE = `printgen packs ${new URL(".", location).pathname}`;
const MAGIC = [0x1f, 0x28, 0xfd]; // the first bytes of gzip, Zstandard and xz

const parsed = new Promise((resolve) =>
  document.readyState === "loading" ? addEventListener("DOMContentLoaded", resolve) : resolve(),
);
// Without it, as on an address that is not https, everything still works, but only online.
const cache = where === "site" ? globalThis.caches?.open(CACHE).catch(() => undefined) : undefined;
const coming = new Map();

async function embedded(name) {
  await parsed;
  const text = document.getElementById(`pack-${name}`).textContent;
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

async function fetched(name, onBytes) {
  const { url, size } = packs[name];
  const kept = await (await cache)?.match(url).catch(() => undefined);
  const reader = (kept ?? (await fetch(url))).body.getReader();
  const bytes = new Uint8Array(size);
  let done = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, done);
    done += part.value.length;
    onBytes(done);
  }
  // An error page, or a school's login page, must not be kept in a pack's place.
  if (done !== size || !MAGIC.includes(bytes[0])) throw new Error(`${url} did not come whole`);
  if (!kept) await (await cache)?.put(url, new Response(bytes)).catch(() => undefined);
  return bytes;
}

/** `onBytes` is told how many have come. */
export function packBytes(name, onBytes = () => {}) {
  if (!coming.has(name)) {
    const listeners = [];
    const tell = (done) => listeners.map((listener) => listener(done));
    const bytes = (where === "file" ? embedded(name) : fetched(name, tell)).finally(() => coming.delete(name));
    coming.set(name, { bytes, listeners });
  }
  coming.get(name).listeners.push(onBytes);
  return coming.get(name).bytes;
}

/** Keep what most kits need for a visit without a network, and drop the packs of earlier versions. */
export async function keepForLater() {
  if (!(await cache)) return;
  const catalogue = document.querySelector(`[data-catalogue="${document.documentElement.lang}"]`)?.dataset.src;
  if (catalogue && !(await (await cache).match(catalogue))) await (await cache).add(catalogue);
  await Promise.all([navigator.serviceWorker?.register("offline.js"), ...laterPacks.map((name) => packBytes(name))]);
  const urls = [...Object.values(packs).map(({ url }) => url), catalogue].filter(Boolean);
  const current = new Set(urls.map((url) => new URL(url, location).href));
  for (const request of await (await cache).keys()) if (!current.has(request.url)) (await cache).delete(request);
}
