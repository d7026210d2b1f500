// What the benchmarks run in the page. Times are in milliseconds, and the text is always /text.

/** @returns {Promise<typeof import("../web/static/types.js")>} */
const pith = () => import(`${origin}/pith/pith.js`);
const text = await (await fetch("/text")).text();

/** @param {() => Promise<unknown>} work */
async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Loads the engine and its model, with too little text to warm it up. */
export async function load() {
  await (await pith()).summarize("Rain fell.");
}

/**
 * @param {number} words
 * @param {number} calls
 */
export async function summarize(words, calls) {
  const api = await pith();
  const runs = [];
  while (runs.length < calls) runs.push(await time(() => api.summarize(text, { words })));
  return runs;
}

/**
 * Returns the longest that the page's own thread is held up during a summary.
 * @param {number} words
 */
export async function stall(words) {
  let [last, longest] = [performance.now(), 0];
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick, 1);
  await summarize(words, 1);
  clearInterval(timer);
  tick();
  return [longest];
}

/**
 * Gives the text to a widget, which keeps it prepared, and times each value of an attribute from being set to being shown.
 * @param {Record<string, string>} attributes to start with
 * @param {string} name
 * @param {unknown[]} values
 */
async function change(attributes, name, values) {
  await pith();
  const widget = document.body.appendChild(document.createElement("pith-summarizer"));
  for (const entry of Object.entries(attributes)) widget.setAttribute(...entry);
  const shown = () => new Promise((resolve) => widget.addEventListener("pith-summary", resolve, { once: true }));
  const box = /** @type {HTMLTextAreaElement} */ (widget.shadowRoot?.querySelector("textarea"));
  box.hidden = true; // laying out the text is no part of this
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  await shown();
  const runs = [];
  for (const value of values) {
    widget.setAttribute(name, `${value}`);
    runs.push(await time(shown));
  }
  return runs;
}

/** @param {number[]} lengths */
export const changeLength = (lengths) => change({}, "words", lengths);

/**
 * Puts each question to tse, which trains on /documents afresh for it.
 * @param {string[]} questions
 * @param {number} words
 */
export async function askAfresh(questions, words) {
  const [api, documents] = [await pith(), await (await fetch("/documents")).json()];
  const runs = [];
  for (const query of questions) runs.push(await time(() => api.summarize(documents, { method: "tse", query, words })));
  return runs;
}

/**
 * Times each question but the first, which tse trains for.
 * @param {string[]} questions
 * @param {number} words
 */
export const askAgain = ([query, ...rest], words) => change({ method: "tse", query, words: `${words}` }, "query", rest);

/**
 * Runs /peer.js in a worker, and returns its times, or none if the first outlasts the limit.
 * @param {number} limit
 * @returns {Promise<number[]>}
 */
export function peer(limit) {
  const worker = new Worker("/peer.js");
  return new Promise((resolve, reject) => {
    setTimeout(resolve, limit, []);
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage(text);
  }).finally(() => worker.terminate());
}

// The rest runs in the app.

const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export async function paste() {
  const start = performance.now();
  const box = /** @type {HTMLTextAreaElement} */ (find("#text"));
  const change = { bubbles: true, cancelable: true, inputType: "insertFromPaste", data: text };
  box.focus();
  if (box.dispatchEvent(new InputEvent("beforeinput", change))) {
    box.value = text;
    box.dispatchEvent(new InputEvent("input", change));
  }
  while (!find('section[aria-label="Summary"] .quote')) await frame();
  return [performance.now() - start];
}

/** @param {number} screens */
export async function scroll(screens) {
  const editor = find(".editor");
  const runs = [];
  for (editor.scrollTop = 0; runs.length < screens; ) {
    await frame();
    editor.scrollTop += editor.clientHeight;
    runs.push(await time(frame));
  }
  return runs;
}

/** @type {number[]} */
const keys = [];

export function watchKeys() {
  addEventListener("keydown", ({ timeStamp }) => frame().then(() => keys.push(performance.now() - timeStamp)), true);
}

export const keyTimes = () => keys;
