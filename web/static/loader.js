// Starts the app: shows the progress of the first load, and gives the Go UI its host (app/wire/page_js.go).

import "pith:go";
import { parts, singleFile, version } from "pith:site";
import { Assets } from "./assets.js";
import { Connection } from "./connection.js";
import { messageOf } from "./failure.js";
import { Site } from "./offline.js"; // the build puts single-file.js here for pith.html
import { dropped } from "./shell.js";

const site = new Site();
const assets = new Assets(site.source);
const workers = Object.fromEntries(["engine", "reader", "trainer"].map((name) => [name, new Connection(name, assets)]));

const models = Object.keys(parts).flatMap((name) => /^model\/(.*)/.exec(name)?.[1] ?? []);

const pithHost = {
  site: JSON.stringify({
    version,
    singleFile,
    models: ["general", ...models.filter((name) => name !== "general")],
    training: "trainer" in parts,
  }),
  /** @param {import("./connection.js").Request & { worker: string }} request */
  call: (request) => workers[request.worker].call(request),
  /** @param {(state: string) => void} watcher */
  watchOffline: (watcher) => site.watch(watcher),
  /** @param {{ signal: AbortSignal, onProgress: import("./assets.js").OnProgress }} request */
  downloadEverything: ({ signal, onProgress }) =>
    new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      site.downloadEverything(assets, (progress) => signal.aborted || onProgress(progress), signal).then(resolve, reject);
    }),
  applyUpdate: () => site.applyUpdate(),
  dropped,
};

/** go-app reads both storages as it starts, and hangs where the browser blocks them. */
function standInForBlockedStorage() {
  for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      window[name].getItem("");
    } catch {
      const value = { length: 0, key: () => null, getItem: () => null, setItem() {}, removeItem() {}, clear() {} };
      Object.defineProperty(window, name, { value });
    }
  }
}

/** Fetches all that the first summary needs side by side. */
function preload() {
  const first = Object.entries(parts).filter(([, part]) => part.first);
  const total = first.reduce((sum, [, part]) => sum + part.size, 0);
  const received = first.map(() => 0);
  first.forEach(([name, { size }], i) => {
    assets.preload(name, (progress) => {
      received[i] = progress.done * size;
      const done = received.reduce((sum, bytes) => sum + bytes) / total;
      document.getElementById("load-progress")?.setAttribute("value", String(done));
    });
  });
}

/** Runs the UI. A failure is shown with a button to try again, since a reload would lose what has been pasted. */
async function start() {
  const status = document.getElementById("load-status");
  const waiting = status?.textContent ?? "";
  try {
    preload();
    workers.engine.start();
    const go = new Go();
    go.run(await WebAssembly.instantiate(await assets.compile("app"), go.importObject));
  } catch (error) {
    const retry = Object.assign(document.createElement("button"), { textContent: "Try again" });
    retry.onclick = () => {
      status?.classList.remove("failed");
      status?.replaceChildren(waiting);
      start();
    };
    status?.classList.add("failed");
    status?.replaceChildren(`${messageOf(error)} `, retry);
  }
}

Object.assign(globalThis, { pithHost, goappGetenv: () => "" });
standInForBlockedStorage();
start();
