// The JavaScript API, over one engine that every caller and widget on the page shares.

import { parts } from "pith:site";
import { Assets } from "./assets.js";
import { Connection } from "./connection.js";
import { downloadPart } from "./download.js";
import { failure } from "./failure.js";

/** @typedef {import("./types.js").Options} Options */
/** @typedef {import("./download.js").Bytes} Bytes */

/** The options that are also attributes of the widget. */
export const optionNames = "query words sentences ratio method embedding similarity model ranker pin exclude topics weights".split(" ");

/** @type {Set<string>} Parts whose bad reply the HTTP cache may hold. */
const failed = new Set();
const assets = new Assets((part, onBytes) =>
  downloadPart(part, failed.delete(part.url) ? "reload" : "default", onBytes).catch((error) => {
    failed.add(part.url);
    throw error;
  }),
);
const engine = new Connection("engine", assets);
let serial = 0;
let preloaded = false;

/** @param {string} message */
const usage = (message) => failure("usage", message);

/**
 * Documents that the engine prepares once. Their bytes are those of wire.EncodeDocuments.
 * @param {import("./types.js").Input} input
 */
export function newText(input) {
  const documents = [input].flat().map((each) => (typeof each === "string" ? { text: each } : { ...each }));
  if (documents.some(({ text }) => typeof text !== "string")) throw usage("Give a string, a document as { text }, or an array of them.");
  const encode = () => {
    const encoder = new TextEncoder();
    const texts = documents.map(({ text }) => encoder.encode(text));
    const heads = documents.map((each, i) => ({ ...each, text: "", size: texts[i].length }));
    const pieces = [encoder.encode(`${JSON.stringify(heads)}\n`), ...texts];
    const bytes = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
    let at = 0;
    for (const piece of pieces) {
      bytes.set(piece, at);
      at += piece.length;
    }
    return bytes;
  };
  return { key: `data:${++serial}`, encode };
}

/** @type {WeakMap<object, string>} The same bytes keep their key, so that the engine opens them once. */
const keys = new WeakMap();

/**
 * Turns the option "model" or "ranker" into a wire.File.
 * @param {string} option
 * @param {import("./types.js").Source | undefined} source
 * @param {Map<string, () => Bytes>} files
 */
function fileOf(option, source, files) {
  if (!source) return undefined;
  if (source instanceof Uint8Array || source instanceof ArrayBuffer) {
    const key = keys.get(source) ?? `data:${++serial}`;
    keys.set(source, key);
    files.set(key, () => new Uint8Array(source).slice());
    return { key, name: option };
  }
  if (/[./:]/.test(String(source))) {
    const name = new URL(source, document.baseURI).href;
    return { key: `url:${name}`, name };
  }
  const part = `${option}/${source}`.toLowerCase();
  if (parts[part]) return { key: `asset:${part}`, name: source };
  const shipped = Object.keys(parts).flatMap((name) => name.split(`${option}/`)[1] ?? []);
  throw usage(`${option}: "${source}" is not a URL or one of ${shipped.join(", ")}`);
}

/**
 * @param {string} op
 * @param {ReturnType<typeof newText>} text
 * @param {Options} options
 * @param {boolean} [once] the text will not be used again
 */
export async function callEngine(op, text, { signal, onProgress, ...options }, once) {
  const known = op === "topics" ? ["query", "topics", "model"] : optionNames;
  for (const [name, value] of Object.entries(options)) {
    if (!known.includes(name)) throw usage(`Unknown option "${name}". The options are ${known.join(", ")}, signal and onProgress.`);
    // To Go, zero and the null that NaN becomes would both mean unset.
    if (typeof value === "number" && !(value > 0 && value < Infinity)) throw usage(`${name}: ${value} is not a positive number`);
  }
  const { model, ranker, pin, exclude, ...rest } = options;
  /** @param {Options["pin"]} refs */
  const plain = (refs) => (Array.isArray(refs) ? refs.map((ref) => ({ document: ref?.document, start: ref?.start })) : refs);
  const files = new Map([[text.key, text.encode]]);
  const json = JSON.stringify({
    text: { key: text.key },
    model: fileOf("model", model, files),
    ranker: fileOf("ranker", ranker, files),
    options: { ...rest, pin: plain(pin), exclude: plain(exclude) },
    utf16: true,
    once,
  });
  signal?.throwIfAborted();
  if (!preloaded && !model) assets.preload("model/general", (progress) => signal?.aborted || onProgress?.(progress));
  preloaded = true;
  const reply = await engine.call({ op, json, file: (key) => files.get(key)?.(), signal, onProgress });
  return JSON.parse(reply.json);
}

/** @type {typeof import("./types.js").summarize} */
export const summarize = async (input, options) => callEngine("summarize", newText(input), options ?? {}, true);

/** @type {typeof import("./types.js").topics} */
export const topics = async (input, options) => callEngine("topics", newText(input), options ?? {}, true);
