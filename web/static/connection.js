// The page's end of one worker: starts it on first use, passes calls, and replaces it when it stops answering.

import { scripts, singleFile } from "pith:site";
import { partNamed } from "./assets.js";
import { download } from "./download.js";
import { failure } from "./failure.js";

/** @typedef {import("./download.js").Bytes} Bytes */
/** @typedef {{ json: string, data: Bytes }} Reply */
/**
 * @typedef {object} Request
 * @property {string} op
 * @property {string} json
 * @property {(key: string) => Bytes | null | undefined} file a fresh copy of the bytes behind a "data:" key
 * @property {AbortSignal} [signal]
 * @property {import("./assets.js").OnProgress} [onProgress]
 */
/** @typedef {Request & { resolve(reply: Reply): void, reject(error: unknown): void, retried?: boolean }} Call */

// Seconds of silence after which a worker counts as dead. They are counted in ticks, since a laptop may sleep.
// A cancelled call should stop at once; a call on its second try may just be one long step.
const patience = { cancelled: 3, first: 10, retried: 120 };

export class Connection {
  /** @type {Map<number, Call>} */
  #calls = new Map();
  /** @type {Set<number>} Calls that were cancelled, but that the worker has not let go of. */
  #cancelled = new Set();
  /** @type {Promise<[WebAssembly.Module, string]> | undefined} */
  #program;
  /** @type {Worker | undefined} */
  #worker;
  #lastID = 0;
  #silence = 0;
  #timer = 0;
  #name;
  #assets;

  /**
   * @param {string} name
   * @param {import("./assets.js").Assets} assets
   */
  constructor(name, assets) {
    this.#name = name;
    this.#assets = assets;
  }

  /**
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  call(request) {
    const id = ++this.#lastID;
    const { signal } = request;
    const cancel = () => {
      this.#take(id)?.reject(signal?.reason);
      if (!this.#worker) return;
      this.#cancelled.add(id);
      this.#worker.postMessage({ id, cancel: true });
    };
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", cancel);
      this.#calls.set(id, { ...request, resolve, reject });
      if (this.#worker) this.#send(id, request);
      else this.start();
    }).finally(() => signal?.removeEventListener("abort", cancel));
  }

  /** Starts the worker unless it runs. A failure goes to the calls that wait, and the next call tries again. */
  async start() {
    try {
      this.#program ??= Promise.all([
        this.#assets.compile(this.#name, (progress) => {
          for (const call of this.#calls.values()) call.onProgress?.(progress);
        }),
        this.#script(),
      ]);
      const [module, script] = await this.#program;
      if (this.#worker) return;
      const worker = new Worker(script, { name: `pith ${this.#name}` });
      this.#worker = worker;
      worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(worker, data);
      worker.onerror = (event) => {
        event.preventDefault();
        const blocked = `Could not start the ${this.#name} from ${script}: it is missing, or this page's Content Security Policy does not allow it in worker-src.`;
        if (worker === this.#worker) this.#replace(event.message ? this.#crash(event.message) : failure("load", blocked));
      };
      worker.postMessage({ module });
      for (const [id, call] of this.#calls) this.#send(id, call);
    } catch (error) {
      this.#program = undefined;
      for (const id of this.#calls.keys()) this.#take(id)?.reject(error);
    }
  }

  /** A worker must be of the page's origin, so a script from anywhere else runs from a blob. */
  async #script() {
    partNamed(this.#name);
    const script = scripts[this.#name];
    if (!singleFile && script.startsWith(`${origin}/`)) return script;
    const source = singleFile ? script : await download(script, `the ${this.#name}`, "default");
    return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  }

  /**
   * @param {number} id
   * @param {Request} request
   */
  #send(id, { op, json }) {
    this.#worker?.postMessage({ id, op, json });
    this.#timer ||= window.setInterval(() => this.#tick(), 1000);
  }

  /** @param {number} id */
  #take(id) {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    return call;
  }

  /**
   * @param {Worker} worker
   * @param {import("./worker.js").ToPage} message
   */
  async #receive(worker, { id = 0, key, done, reply, error, stopped }) {
    this.#silence = 0;
    const call = this.#calls.get(id);
    if (stopped) this.#replace(this.#crash(stopped));
    if (done !== undefined) call?.onProgress?.({ part: "", done });
    if (reply) this.#take(id)?.resolve(reply);
    if (error) this.#take(id)?.reject(failure(error.code, error.message));
    if (reply || error) this.#cancelled.delete(id);
    if (!key || !call) return;
    try {
      const bytes = await this.#supply(key, call);
      worker.postMessage({ id, key, bytes }, key.startsWith("data:") && bytes ? [bytes.buffer] : []);
    } catch (cause) {
      const { code = "load", message } = /** @type {Error & { code?: string }} */ (cause);
      worker.postMessage({ id, key, error: { code, message } });
    }
  }

  /**
   * Finds the bytes behind a key of wire.File.
   * @param {string} key
   * @param {Call} call
   */
  async #supply(key, { file, onProgress, signal }) {
    const name = key.slice(key.indexOf(":") + 1);
    /** @type {import("./assets.js").OnProgress} */
    const report = (progress) => signal?.aborted || onProgress?.(progress);
    if (key.startsWith("data:")) return file(key);
    if (key.startsWith("url:")) {
      // Only the worker can tell a good file from a bad one, so no cache is trusted with it.
      return download(name, "the file", "no-store", (n, total) => report({ part: name, done: total && Math.min(1, n / total) }));
    }
    const bytes = await this.#assets.load(name, report);
    return key.startsWith("script:") ? new TextEncoder().encode(partNamed(name).url) : bytes;
  }

  #tick() {
    if (!this.#calls.size && !this.#cancelled.size) return this.#rest();
    const retried = [...this.#calls.values()].some((call) => call.retried);
    const limit = this.#cancelled.size ? patience.cancelled : retried ? patience.retried : patience.first;
    if (++this.#silence <= limit) this.#worker?.postMessage({});
    else this.#replace(this.#cancelled.size ? undefined : this.#crash("it does not answer"));
  }

  #rest() {
    clearInterval(this.#timer);
    this.#timer = this.#silence = 0;
  }

  /** @param {string} cause */
  #crash(cause) {
    return failure("crash", `The ${this.#name} stopped (${cause}). The input may be too large for this browser.`);
  }

  /**
   * Ends the worker, and gives its calls to a new one.
   * @param {Error} [error] for the calls that have failed before; none if they are not to blame
   */
  #replace(error) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#cancelled.clear();
    this.#rest();
    for (const [id, call] of error ? this.#calls : []) {
      if (call.retried) this.#take(id)?.reject(error);
      call.retried = true;
    }
    if (this.#calls.size) this.start();
  }
}
