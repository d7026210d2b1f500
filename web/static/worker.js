// The script of every worker. It runs the Go program that the page sends, and carries messages
// between connection.js and app/internal/worker.

import "pith:go";
import "pith:glue";
import { messageOf } from "./failure.js";

/** @typedef {import("./download.js").Bytes} Bytes */
/** @typedef {{ code: import("./failure.js").Code, message: string }} Failure */
/**
 * One of: the program; a call; its cancellation; the answer to an ask; nothing, which is a ping.
 * @typedef {{ module?: WebAssembly.Module, id?: number, op?: string, json?: string, cancel?: boolean,
 *   key?: string, bytes?: Bytes, error?: Failure }} ToWorker
 */
/**
 * One of: an ask for bytes; progress; a reply; an error; the program's end; nothing, which answers a ping.
 * @typedef {{ id?: number, key?: string, done?: number, reply?: import("./connection.js").Reply,
 *   error?: Failure, stopped?: string }} ToPage
 */

/**
 * @param {ToPage} message
 * @param {Transferable[]} [transfer]
 */
const post = (message, transfer) => postMessage(message, { transfer });

/** @type {Map<number, Call>} */
const calls = new Map();

/** A call as Go sees it. */
class Call {
  /** @type {{ key: string, resolve(bytes?: Bytes): void, reject(error: unknown): void }[]} */
  asks = [];
  cancelled = false;
  /** Go sets this. */
  onCancel = () => {};

  /** @param {ToWorker} message */
  constructor({ id = 0, op, json }) {
    this.id = id;
    this.op = op;
    this.json = json;
  }

  /** @param {string} key */
  ask(key) {
    if (this.cancelled) return Promise.reject(new Error("cancelled"));
    post({ id: this.id, key });
    return new Promise((resolve, reject) => this.asks.push({ key, resolve, reject }));
  }

  /** @param {ToWorker} message */
  supply({ key, bytes, error }) {
    const ask = this.asks.find((each) => each.key === key);
    this.asks = this.asks.filter((each) => each !== ask);
    if (error) ask?.reject(error);
    else ask?.resolve(bytes);
  }

  cancel() {
    this.cancelled = true;
    this.onCancel();
    for (const ask of this.asks.splice(0)) ask.reject(new Error("cancelled"));
  }

  /** @param {number} done */
  progress(done) {
    post({ id: this.id, done });
  }

  /**
   * @param {string} json
   * @param {Bytes} data
   */
  reply(json, data) {
    calls.delete(this.id);
    post({ id: this.id, reply: { json, data } }, [data.buffer]);
  }

  /**
   * @param {Failure["code"]} code
   * @param {string} message
   */
  fail(code, message) {
    calls.delete(this.id);
    post({ id: this.id, error: { code, message } });
  }
}

// A message to oneself lets the event loop turn without a timer's least delay.
const turns = new MessageChannel();
/** @type {((value: unknown) => void)[]} */
const paused = [];
turns.port1.onmessage = () => paused.shift()?.(null);

/** @type {Promise<(call: Call) => void>} */
const serving = new Promise((serve) => {
  const pause = () =>
    new Promise((resume) => {
      paused.push(resume);
      turns.port2.postMessage(null);
    });
  Object.assign(globalThis, { pithWorker: { serve, pause } });
});

/** @param {WebAssembly.Module} module */
async function run(module) {
  try {
    const go = new Go();
    const instance = await WebAssembly.instantiate(module, go.importObject);
    // Kernels in modules of their own work in Go's memory.
    Object.assign(globalThis, { pithMemory: instance.exports.mem });
    await go.run(instance);
    post({ stopped: "its program ended" });
  } catch (error) {
    post({ stopped: messageOf(error) });
  }
}

addEventListener("message", async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  const id = data.id ?? 0;
  if (data.module) run(data.module);
  else if (data.key) calls.get(id)?.supply(data);
  else if (data.cancel) calls.get(id)?.cancel();
  else if (!data.op) post({});
  else {
    const call = new Call(data);
    calls.set(id, call);
    const answer = await serving;
    if (call.cancelled) call.fail("input", "cancelled");
    else answer(call);
  }
});
