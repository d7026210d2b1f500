// The app's cache of the site's files, which the page and the service worker share.
// Names hold their content's hash, so the files of two builds lie side by side and never mix.

import { downloadPart } from "./download.js";

/**
 * Opens the cache of the site at root, or gives undefined where storage is blocked or absent.
 * @param {string} root
 */
export async function openStore(root) {
  try {
    return await caches.open(`pith:${new URL(root).pathname}`);
  } catch {
    return undefined;
  }
}

/**
 * Gives a part from the store, or downloads and stores it. With the store full it is still given.
 * @param {Cache | undefined} store
 * @param {import("pith:site").Part} part
 * @param {(received: number) => void} [onBytes]
 */
export async function storedPart(store, part, onBytes) {
  const held = await store
    ?.match(part.url)
    .then((response) => response?.arrayBuffer())
    .catch(() => undefined);
  if (held?.byteLength === part.size) {
    onBytes?.(part.size);
    return new Uint8Array(held);
  }
  // A bad reply that the HTTP cache kept would outlast every reload.
  const bytes = await downloadPart(part, store ? "no-store" : "no-cache", onBytes);
  const type = part.url.endsWith(".js") ? "text/javascript" : "application/octet-stream";
  await store?.put(part.url, new Response(bytes, { headers: { "Content-Type": type } })).catch(() => {});
  return bytes;
}

/**
 * Lists the addresses that the store holds.
 * @param {Cache | undefined} store
 */
export async function storedURLs(store) {
  const requests = await store?.keys().catch(() => []);
  return new Set(requests?.map((request) => request.url));
}
