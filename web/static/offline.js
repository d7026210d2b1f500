// What would work with no network, and the offer of a new build.

import { parts } from "pith:site";
import { failure } from "./failure.js";
import { openStore, storedPart, storedURLs } from "./store.js";

const checkMilliseconds = 60 * 60 * 1000;

/**
 * Asks a service worker which build it is of.
 * @param {ServiceWorker | null | undefined} worker
 * @returns {Promise<string> | undefined}
 */
function buildOf(worker) {
  if (!worker) return undefined;
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage("build", [channel.port2]);
  });
}

/** The site as a server gives it. single-file.js has its counterpart. */
export class Site {
  /** @type {((state: string) => void)[]} */
  #watchers = [];
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #root = new URL("..", import.meta.url).href;
  #registered = this.#register();
  #reports = 0;

  async #register() {
    const script = `${this.#root}pith-sw.js`;
    try {
      const present = await navigator.serviceWorker.getRegistration(this.#root);
      // Where Pith shares a folder with its host, the host's service worker stays.
      if (present?.scope === this.#root && present.active && present.active.scriptURL !== script) return;
      const registration = await navigator.serviceWorker.register(script);
      this.#registration = registration;
      const follow = () => registration.installing?.addEventListener("statechange", () => this.#report());
      follow();
      registration.addEventListener("updatefound", follow);
      navigator.serviceWorker.addEventListener("controllerchange", () => this.#report());
      document.addEventListener("visibilitychange", () => this.#report());
      // An installed app can stay open for weeks.
      setInterval(() => registration.update().catch(() => {}), checkMilliseconds);
      if (navigator.serviceWorker.controller) registration.active?.postMessage("tidy");
    } catch {
      // The browser gives this page no service worker, and the state says so.
    }
  }

  /** @type {import("./assets.js").Source} */
  source = async (part, onBytes) => {
    try {
      return await storedPart(await openStore(this.#root), part, onBytes);
    } finally {
      this.#report();
    }
  };

  async #missing() {
    const held = await storedURLs(await openStore(this.#root));
    return Object.entries(parts).filter(([, part]) => !held.has(part.url));
  }

  /** Tells the watchers the JSON of wire.Offline. */
  async #report() {
    const report = ++this.#reports;
    await this.#registered;
    const { active, waiting } = this.#registration ?? {};
    const [activeBuild, waitingBuild] = await Promise.all([buildOf(active), buildOf(waiting)]);
    // After a forced reload the page is already the new build, so there is nothing to offer.
    if (waitingBuild === import.meta.url) waiting?.postMessage("activate");
    const missing = (await this.#missing()).map(([, part]) => part);
    /** @type {Map<string, number>} */
    const sizes = new Map();
    for (const { label, size } of missing) sizes.set(label, (sizes.get(label) ?? 0) + size);
    const replaced = Boolean(navigator.serviceWorker?.controller && activeBuild && activeBuild !== import.meta.url);
    const state = {
      supported: Boolean(this.#registration && (await openStore(this.#root))),
      ready: Boolean(active) && !missing.some((part) => part.first),
      missing: Array.from(sizes, ([name, bytes]) => ({ name, bytes })),
      persistent: Boolean(await navigator.storage?.persisted().catch(() => false)),
      update: waitingBuild ? waitingBuild !== import.meta.url : replaced,
    };
    if (report === this.#reports) for (const watcher of this.#watchers) watcher(JSON.stringify(state));
  }

  /** @param {(state: string) => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
    this.#report();
  }

  /**
   * @param {import("./assets.js").Assets} assets
   * @param {import("./assets.js").OnProgress} onProgress
   * @param {AbortSignal} signal
   */
  async downloadEverything(assets, onProgress, signal) {
    // Firefox asks the user, who need not answer for the download to go on.
    navigator.storage?.persist().then(
      () => this.#report(),
      () => {},
    );
    const missing = await this.#missing();
    const total = missing.reduce((sum, [, part]) => sum + part.size, 0);
    let before = 0;
    for (const [name, { size }] of missing) {
      signal.throwIfAborted();
      await assets.load(name, ({ part, done }) => onProgress({ part, done: (before + done * size) / total }));
      before += size;
    }
    if ((await this.#missing()).length) throw failure("load", "The browser's storage is full or blocked, so not every part could be kept.");
  }

  applyUpdate() {
    const waiting = this.#registration?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => waiting.state !== "activating" && location.reload());
    waiting.postMessage("activate");
  }
}
