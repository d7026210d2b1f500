// Fetches files, and lets none through that is cut or is not the one asked for.

import { failure, messageOf } from "./failure.js";

/** @typedef {import("pith:site").Part} Part */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const stallMilliseconds = 60_000;

/**
 * @param {string} url
 * @param {string} label what messages call the file
 * @param {RequestCache} cache
 * @param {(received: number, total: number) => void} [onBytes]
 * @returns {Promise<Bytes>}
 */
export async function download(url, label, cache, onBytes) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(new Error("the download stalled")), stallMilliseconds);
  let timer = watch();
  let started = false;
  try {
    const response = await fetch(url, { cache, signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    started = true;
    const total = Number(response.headers.get("Content-Length"));
    let received = 0;
    const counter = new TransformStream({
      transform(chunk, output) {
        clearTimeout(timer);
        timer = watch();
        received += chunk.length;
        onBytes?.(received, total);
        output.enqueue(chunk);
      },
    });
    return await readAll(response.body.pipeThrough(counter));
  } catch (error) {
    // Browsers tell a script nothing of why a request failed.
    const network = started ? "the download was cut off" : "there is no connection, or the request was blocked";
    throw failure("load", `Could not load ${label} from ${url}: ${error instanceof TypeError ? network : messageOf(error)}.`);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Downloads a part of the site, and checks it against the size and hash that the build recorded.
 * @param {Part} part
 * @param {RequestCache} cache
 * @param {(received: number) => void} [onBytes]
 */
export async function downloadPart({ url, label, size }, cache, onBytes) {
  const bytes = await download(url, label, cache, onBytes);
  // Over plain HTTP there is no crypto.subtle, and no cache that a bad file could stay in.
  const digest = crypto.subtle ? new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 6) : [];
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // A bundler may rename the file, so only a name of the build's own making is held to its hash.
  const named = /\.([0-9a-f]{12})\.[\w.]+$/.exec(url)?.[1];
  if (bytes.length !== size || (hash && named && hash !== named)) {
    const what = bytes[0] === "<".charCodeAt(0) ? "a web page" : "a cut or altered file";
    throw failure("load", `Could not load ${label} from ${url}: the server sent ${what} in its place.`);
  }
  return bytes;
}

/** @param {ReadableStream} stream */
export async function readAll(stream) {
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {Bytes} bytes
 * @returns {Promise<Bytes>}
 */
export const gunzip = (bytes) => readAll(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
