// The service worker, by which the site opens without a network. It takes over only once it has a whole release.

import { catalogues, needed, packs, shell } from "baked";
import { CACHE, copyOrFetch, getPack, HOME, isKept, keep, keepFile, PREFIX } from "./keeping.js";

const SLOW_MS = 3000; // a network that has not answered by then may never do so

/** Take the hash from a file's name, which leaves what the same file is called in every release. */
const plainName = (url) => new URL(url, HOME).href.replace(/-\w+(\.\w+)$/, "$1");
/** Read what a page says that it cannot start without. pages.py writes that. */
const needsOf = (html) => html.match(/<meta name="needs" content="([^"]*)">/)?.[1].split(" ") ?? [];
const isOurs = (name) => name.startsWith(PREFIX) || name === `printgen packs ${new URL(HOME).pathname}`; // as up to 1.1
const otherCaches = async () => (await caches.keys()).filter((name) => isOurs(name) && name !== CACHE);

/** Keep what every visit needs, and this release's version of each language, font and reader that was used before. */
async function install() {
  const requests = await Promise.all((await otherCaches()).map(async (name) => (await caches.open(name)).keys()));
  const used = new Set(requests.flat().map(({ url }) => plainName(url)));
  const wasUsed = (url) => used.has(plainName(url));
  const keepPack = async (pack) => (await isKept(pack.url)) || (await getPack(pack)).kept;
  await Promise.all([
    ...[...shell, ...catalogues.filter(wasUsed)].map(keepFile),
    ...Object.entries(packs).map(([name, pack]) => (needed.includes(name) || wasUsed(pack.url)) && keepPack(pack)),
  ]);
  const page = await fetch(HOME, { cache: "no-cache" });
  if (!needsOf(await page.clone().text()).includes(shell[0])) throw new Error("The page is of another release.");
  await keep(HOME, page);
  await globalThis.skipWaiting();
}

async function activate() {
  const inUse = (await navigator.locks?.query())?.held.map(({ name }) => name) ?? []; // see packs.js
  for (const name of await otherCaches()) if (!inUse.includes(name)) await caches.delete(name);
  await globalThis.clients.claim();
}

const canBeHad = async (url) => (await caches.match(url)) || (await fetch(url, { method: "HEAD" })).ok;

/** Fetch the page, and fail unless the host has all that it takes to start it. */
async function startablePage(request) {
  const page = await fetch(request);
  if (page.type === "opaqueredirect") return page; // the site has moved
  const needs = needsOf(await page.clone().text());
  if (page.ok && needs.length && (await Promise.all(needs.map(canBeHad))).every(Boolean)) return page;
  throw new Error("The host is not well.");
}

async function newestPage(request) {
  const kept = await caches.match(HOME, { cacheName: CACHE });
  if (!kept) return fetch(request);
  const slow = new Promise((resolve) => setTimeout(resolve, SLOW_MS, kept));
  return Promise.race([startablePage(request).catch(() => kept), slow]);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === HOME || address === `${HOME}index.html`) event.respondWith(newestPage(event.request));
  else if (address.startsWith(`${HOME}static/`)) event.respondWith(copyOrFetch(address));
});
