// The parts of the site, each fetched once however many calls wait for it.

import { parts } from "pith:site";
import { gunzip } from "./download.js";
import { failure, messageOf } from "./failure.js";

/** @typedef {import("./download.js").Bytes} Bytes */
/** @typedef {(progress: { part: string, done: number }) => unknown} OnProgress */
/** @typedef {(part: import("pith:site").Part, onBytes: (received: number) => void) => Promise<Bytes>} Source */

/**
 * Looks a part up.
 * @param {string} name
 */
export function partNamed(name) {
  if (parts[name]) return parts[name];
  const what = name.startsWith("pdfjs/") ? "the PDF reader" : `the ${name.split("/").reverse().join(" ")}`;
  throw failure("absent", `This edition of Pith leaves out ${what}.`);
}

export class Assets {
  /** @type {Map<string, { bytes: Promise<Bytes>, listeners: Set<OnProgress | undefined> }>} */
  #loading = new Map();
  #source;

  /** @param {Source} source */
  constructor(source) {
    this.#source = source;
  }

  /**
   * Starts on a part, and holds it for the next load.
   * @param {string} name
   * @param {OnProgress} [onProgress]
   */
  preload(name, onProgress) {
    let entry = this.#loading.get(name);
    if (!entry) {
      const part = partNamed(name);
      /** @type {Set<OnProgress | undefined>} */
      const listeners = new Set();
      const bytes = this.#source(part, (received) => {
        for (const listener of listeners) listener?.({ part: part.label, done: Math.min(1, received / part.size) });
      });
      bytes.catch(() => this.#loading.delete(name));
      entry = { bytes, listeners };
      this.#loading.set(name, entry);
    }
    entry.listeners.add(onProgress);
    return entry.bytes;
  }

  /**
   * @param {string} name
   * @param {OnProgress} [onProgress]
   */
  async load(name, onProgress) {
    const bytes = await this.preload(name, onProgress);
    this.#loading.delete(name);
    return bytes;
  }

  /**
   * Loads a Go program. It is compiled from bytes, so the type that the server gives it does not matter.
   * @param {string} name
   * @param {OnProgress} [onProgress]
   */
  async compile(name, onProgress) {
    const bytes = await gunzip(await this.load(name, onProgress));
    try {
      return await WebAssembly.compile(bytes);
    } catch (error) {
      const cause = /CSP|Content.Security|unsafe-eval/i.test(messageOf(error))
        ? "this page's Content Security Policy must allow 'wasm-unsafe-eval' in script-src"
        : messageOf(error);
      throw failure("load", `Could not start ${parts[name].label}: ${cause}.`);
    }
  }
}
