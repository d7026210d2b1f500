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
 * Gives the text to a widget, which keeps it prepared, and times each length from being set to being shown.
 * @param {number[]} lengths
 */
export async function changeLength(lengths) {
  await pith();
  const widget = document.body.appendChild(document.createElement("pith-summarizer"));
  const shown = () => new Promise((resolve) => widget.addEventListener("pith-summary", resolve, { once: true }));
  const box = /** @type {HTMLTextAreaElement} */ (widget.shadowRoot?.querySelector("textarea"));
  box.hidden = true; // laying out the text is no part of this
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  await shown();
  const runs = [];
  for (const words of lengths) {
    widget.setAttribute("words", `${words}`);
    runs.push(await time(shown));
  }
  return runs;
}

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
