// Reads the page that a widget is in, and changes nothing there.

/** @typedef {import("./types.js").Block} Block */

const notProse =
  "pre,details:not([open]),nav,aside,footer,figcaption,script,style,noscript,svg,math,button,select,textarea,pith-summarizer," +
  "[role=navigation],[role=doc-noteref],[aria-hidden=true],[data-pith-ignore],.headerlink,.header-anchor,.hash-link," +
  // The frame that a generator puts round a code block, with its language and file name.
  "div:is([class*=language-],[class*=highlight],[class*=code]):has(pre):not(:has(p))";

/** The prose of an element, and the way back from an offset to the page. */
export class Article {
  text = "";
  /** @type {Block[]} */
  blocks = [];
  /** @type {{ node: Text, start: number }[]} */
  #nodes = [];
  #start = 0;

  /** @param {Element} root */
  constructor(root) {
    this.#read(root, "paragraph");
    this.#close("paragraph");
    this.title = root.querySelector("h1")?.textContent?.trim();
  }

  /**
   * @param {Element} parent
   * @param {Block["kind"]} kind
   */
  #read(parent, kind) {
    for (const node of parent.childNodes) {
      if (node instanceof Text) {
        this.#nodes.push({ node, start: this.text.length });
        this.text += node.data.replace(/\s/g, " ");
      }
      if (!(node instanceof Element)) continue;
      const { display } = getComputedStyle(node);
      if (display === "none") continue;
      const isBlock = !/^(inline|contents|ruby)/.test(display);
      const { localName } = node;
      const inner = /^h\d$/.test(localName) ? "heading" : localName === "li" ? "item" : localName === "table" ? "aside" : kind;
      if (localName === "br") this.text += " ";
      if (isBlock) this.#close(kind);
      if (!node.matches(notProse)) this.#read(node, inner);
      if (isBlock) this.#close(inner);
    }
  }

  /** @param {Block["kind"]} kind */
  #close(kind) {
    const end = this.text.length;
    // The text is a rope while it grows, and slicing it would flatten it for every block.
    let blank = true;
    for (let i = this.#nodes.length - 1; blank && this.#nodes[i]?.start >= this.#start; i--) blank = !this.#nodes[i].node.data.trim();
    if (!blank) this.blocks.push({ kind, start: this.#start, end });
    this.text += "\n";
    this.#start = end + 1;
  }

  /**
   * Scrolls to a stretch of the text and selects it, which marks it without touching the DOM.
   * @param {{ start: number, end: number }} span
   */
  reveal({ start, end }) {
    const first = this.#nodes.findLast((each) => each.start <= start);
    const last = this.#nodes.findLast((each) => each.start < end);
    if (!first?.node.isConnected || !last) return;
    /** @type {(each: { node: Text, start: number }, offset: number) => [Text, number]} */
    const point = ({ node, start: from }, offset) => [node, Math.min(offset - from, node.length)];
    getSelection()?.setBaseAndExtent(...point(first, start), ...point(last, end));
    first.node.parentElement?.scrollIntoView({ block: "center" });
  }
}

/**
 * Says whether an element lies on a dark ground, however the page came by it.
 * @param {Element} element
 * @param {HTMLElement} probe an element of ours, to turn any colour into sRGB
 */
export function isOnDark(element, probe) {
  for (let at = /** @type {Element | null} */ (element); at; at = at.parentElement) {
    const { backgroundColor } = getComputedStyle(at);
    probe.style.color = `color-mix(in srgb,${backgroundColor},${backgroundColor})`;
    const [red, green, blue, alpha = 1] = (getComputedStyle(probe).color.match(/-?\d[\d.e-]*/g) ?? []).map(Number);
    if (alpha > 0.5) return 0.3 * red + 0.6 * green + 0.1 * blue < 0.5;
  }
  const meta = document.querySelector("meta[name=color-scheme]")?.getAttribute("content");
  const schemes = getComputedStyle(element).colorScheme.replace("normal", meta ?? "");
  return schemes.includes("dark") && (!schemes.includes("light") || matchMedia("(prefers-color-scheme:dark)").matches);
}
