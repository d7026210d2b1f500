// Serves the app with no network. The app's small files are inside this script, so they change together
// and none is requested twice; the page stores the large ones as it loads them.

import { build, files, policy } from "pith:shell";
import { parts } from "pith:site";
import { openStore, storedPart, storedURLs } from "./store.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL(".", location.href).href;

/** @param {string} path */
function shellResponse(path) {
  const { type, text } = files[path];
  return new Response(text, { headers: { "Content-Type": type, "Content-Security-Policy": policy } });
}

/** @param {string} url */
const withoutHash = (url) => url.replace(/\.[0-9a-f]{12}\./, ".");

async function install() {
  const store = await openStore(root);
  // A tab that outlives this build may yet have to restart a worker.
  const hashed = Object.keys(files).filter((path) => path.startsWith("assets/"));
  await Promise.allSettled(hashed.map((path) => store?.put(root + path, shellResponse(path))));
  if (!worker.registration.active) return;
  // An update is offered only once it works offline as fully as the build that it replaces.
  const held = new Set([...(await storedURLs(store))].map(withoutHash));
  const wanted = Object.values(parts).filter((part) => part.first || held.has(withoutHash(part.url)));
  await Promise.all(wanted.map((part) => storedPart(store, part)));
}

/**
 * Drops the files of other builds, unless another tab or a coming build may need them.
 * @param {string} clientID the page that has just loaded
 */
async function tidy(clientID) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const inUse = tabs.some((tab) => tab.id !== clientID && isApp(tab.url));
  const store = await openStore(root);
  const urls = await storedURLs(store);
  if (inUse || worker.registration.installing || worker.registration.waiting) return;
  for (const part of Object.values(parts)) urls.delete(part.url);
  for (const path of Object.keys(files)) urls.delete(root + path);
  await Promise.all([...urls].map((url) => store?.delete(url)));
}

/** @param {string} url */
const pathOf = (url) => (url.startsWith(root) ? url.slice(root.length).replace(/[?#].*/, "") || "index.html" : "");

/** @param {string} url */
const isApp = (url) => pathOf(url) === "index.html";

/** @param {Request} request */
async function storedOrFetched(request) {
  const store = await openStore(root);
  return (await store?.match(request, { ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "build") event.ports[0].postMessage(root + build);
  if (event.data === "activate") event.waitUntil(worker.skipWaiting());
  if (event.data === "tidy") event.waitUntil(tidy(/** @type {Client} */ (event.source).id));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const path = pathOf(request.url);
  if (Object.hasOwn(files, path)) event.respondWith(shellResponse(path));
  // The page has looked in the store itself before it asks for a part with no-store.
  else if (path.startsWith("assets/") && request.cache !== "no-store") event.respondWith(storedOrFetched(request));
});
