// The service worker: it keeps the page's own files, so that the site opens without a network. packs.js keeps the rest.

import { shell, version } from "baked";

const HOME = new URL(".", location).href;
const PREFIX = `printgen page ${HOME} `;
const CACHE = PREFIX + version;
const SLOW_MS = 3000; // a network that has not answered by then may never do so

async function install() {
  await (await caches.open(CACHE)).addAll([new Request(HOME, { cache: "no-cache" }), ...shell]);
  await globalThis.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await globalThis.clients.claim();
}

async function newestPage(request) {
  const kept = await caches.match(HOME, { cacheName: CACHE });
  if (!kept) return fetch(request);
  const slow = new Promise((resolve) => setTimeout(resolve, SLOW_MS, kept));
  return Promise.race([fetch(request).catch(() => kept), slow]);
}

/** These files' names change with their contents, so a copy in any cache is good. packs.js keeps the catalogue. */
const keptFile = async (request) => (await caches.match(request)) ?? fetch(request);

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === HOME || address === `${HOME}index.html`) event.respondWith(newestPage(event.request));
  else if (address.startsWith(`${HOME}static/`)) event.respondWith(keptFile(event.request));
});
