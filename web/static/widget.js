// <pith-summarizer>: a paste box with a live summary, a summary of an element of its page, or the whole app.

import { callEngine, newText, optionNames } from "./api.js";
import { messageOf } from "./failure.js";
import { Article, isOnDark } from "./host-page.js";
import css from "./widget.css";

/** @typedef {import("./types.js").Result} Result */

/**
 * Text goes in as text, never as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {string} name
 * @param {string} value
 */
function parseAttribute(name, value) {
  if (/words|sentences|ratio|topics/.test(name)) return Number(value);
  if (name === "weights") return value.split(",").map(Number);
  if (!/pin|exclude/.test(name)) return value;
  return value.split(",").map((start) => ({ document: 0, start: Number(start) }));
}

export function defineWidget() {
  // Unlike a <style>, this needs nothing of the page's Content Security Policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);

  class Widget extends HTMLElement {
    static observedAttributes = ["for", "full", ...optionNames];

    #box = element("textarea", {
      part: "text",
      "aria-label": "Text",
      placeholder: "Paste an article. It stays in your browser.",
      rows: "6",
    });
    #question = element("input", { part: "question", "aria-label": "Question", placeholder: "Ask a question (optional)" });
    #button = element("button", { part: "button" });
    #status = element("p", { part: "status", role: "status" });
    #summary = element("section", { part: "summary", "aria-label": "Summary", "aria-live": "polite" });
    #probe = element("i", { hidden: "" });
    #frame = element("div", { part: "frame" });
    #observer = new MutationObserver((records) => this.#pageChanged(records));
    #touched = false;
    #timer = 0;
    #work = new AbortController();
    /** @type {AbortController | undefined} */
    #connected;
    /** @type {Article | undefined} */
    #article;
    /** @type {{ source: string, text: ReturnType<typeof newText> } | undefined} */
    #prepared;

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [sheet];
      root.append(this.#frame, this.#probe);
      this.#frame.oninput = () => this.#touch(150);
      this.#button.onclick = () => this.#touch(0);
      // To the page these fields are not fields, so its shortcuts, such as "/" for search, would take the keys.
      this.#frame.onkeydown = (event) => {
        if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
        if (event.key === "Enter" && event.target === this.#question) this.#touch(0);
      };
    }

    connectedCallback() {
      this.#connected = new AbortController();
      const { signal } = this.#connected;
      const follow = () => this.#followScheme();
      matchMedia("(prefers-color-scheme:dark)").addEventListener("change", follow, { signal });
      document.addEventListener("transitionend", ({ propertyName }) => propertyName === "background-color" && follow(), { signal });
      addEventListener("load", follow, { signal });
      for (const root of [document.documentElement, document.body]) this.#observer.observe(root, { attributes: true });
      this.#render();
    }

    disconnectedCallback() {
      this.#connected?.abort();
      this.#connected = undefined;
      this.#observer.disconnect();
      this.#work.abort();
      clearTimeout(this.#timer);
    }

    /**
     * @param {string} name
     * @param {string | null} old
     * @param {string | null} value
     */
    attributeChangedCallback(name, old, value) {
      if (name === "query") this.#question.value = value ?? "";
      if (!this.#connected || old === value) return;
      if (name === "for" || name === "full") this.#render();
      else if (this.#touched) this.#touch(0);
    }

    #render() {
      this.#followScheme();
      const full = this.getAttribute("full");
      if (full !== null) {
        const src = /[./]/.test(full) ? full : import.meta.url.replace(/[^/]*$/, "index.html");
        this.#frame.replaceChildren(element("iframe", { part: "app", title: "Pith", src, loading: "lazy", allow: "clipboard-write" }));
        return;
      }
      const pasted = !this.hasAttribute("for");
      this.#box.hidden = !pasted;
      this.#offer(pasted ? "" : "Summarize this page");
      this.#frame.replaceChildren(this.#box, element("div", {}, this.#question, this.#button), this.#summary, this.#status);
      this.#prepared = undefined;
      if (this.#touched) this.#touch(0);
    }

    #followScheme() {
      this.#frame.style.colorScheme = `var(--pith-scheme,${isOnDark(this, this.#probe) ? "dark" : "light"})`;
    }

    /** @param {string} label for the button, or none to hide it */
    #offer(label) {
      if (!label && this.shadowRoot?.activeElement === this.#button) this.#question.focus();
      this.#button.hidden = !label;
      this.#button.textContent = label;
    }

    /** @param {MutationRecord[]} records */
    #pageChanged(records) {
      if (records.some(({ type }) => type === "attributes")) this.#followScheme();
      if (records.every(({ type }) => type === "attributes")) return;
      // A client-routed site swaps the article under a widget that stays. A ticking clock must not put this off.
      this.#timer ||= window.setTimeout(() => this.#update(true), 300);
    }

    /** @param {number} delay */
    #touch(delay) {
      this.#touched = true;
      if (this.hasAttribute("for")) this.#observer.observe(document, { childList: true, subtree: true, characterData: true });
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.#update(false), delay);
    }

    /** Reads the text again, and says whether it has changed. */
    #read() {
      const target = this.getAttribute("for");
      const root = target && (document.getElementById(target) ?? this.closest(target) ?? document.querySelector(target));
      if (target !== null && !root) {
        this.#prepared = undefined;
        throw new Error(`Nothing on this page matches for="${target}".`);
      }
      this.#article = root ? new Article(root) : undefined;
      const input = this.#article ?? { text: this.#box.value };
      if (input.text === this.#prepared?.source) return false;
      this.#prepared = { source: input.text, text: newText(input) };
      return true;
    }

    /** @param {boolean} onlyIfChanged */
    async #update(onlyIfChanged) {
      this.#timer = 0;
      let { signal } = this.#work;
      try {
        if (!this.#read() && onlyIfChanged) return;
        this.#work.abort();
        this.#work = new AbortController();
        signal = this.#work.signal;
        this.#offer("");
        if (!this.#prepared || !(this.#article || this.#prepared.source.trim())) return this.#show("");
        const options = Object.fromEntries(
          optionNames.flatMap((name) => {
            const value = name === "query" ? this.#question.value : this.getAttribute(name);
            return value ? [[name, parseAttribute(name, value)]] : [];
          }),
        );
        /** @type {import("./assets.js").OnProgress} */
        const onProgress = ({ part, done }) =>
          this.#status.replaceChildren(
            part ? "Loading Pith " : "Working ",
            element("progress", { value: `${done}`, "aria-hidden": "true" }),
          );
        this.#summary.ariaBusy = "true";
        /** @type {Result} */
        const result = await callEngine("summarize", this.#prepared.text, { ...options, signal, onProgress });
        this.#show([`${result.words} of ${result.sourceWords} words.`, ...result.notices].join(" "), result);
        this.dispatchEvent(new CustomEvent("pith-summary", { detail: result, bubbles: true }));
      } catch (error) {
        if (error === signal.reason) return;
        this.#show(messageOf(error));
        this.#offer("Try again");
      }
    }

    /**
     * @param {string} status
     * @param {Result} [result]
     */
    #show(status, result) {
      const items = result?.sentences.map((sentence) => {
        if (!this.#article) return element("li", { part: "sentence" }, sentence.text);
        const jump = element("button", { title: "Show in the page" }, sentence.text);
        jump.onclick = () => this.#article?.reveal(sentence);
        return element("li", { part: "sentence" }, jump);
      });
      this.#summary.replaceChildren(items ? element("ul", {}, ...items) : "");
      this.#summary.ariaBusy = null;
      this.#status.textContent = status;
    }
  }

  customElements.define("pith-summarizer", Widget);
}
