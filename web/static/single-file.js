// The site as pith.html holds it: every part is the text of an element, in Ascii85 with "~" for "<".

/**
 * @param {string} text
 * @param {number} size
 */
function decode(text, size) {
  const digits = new TextEncoder().encode(`${text}uuuu`);
  const words = new DataView(new ArrayBuffer(size + 4));
  const [zero, zeros, tilde, less] = Array.from("!z~<", (letter) => letter.charCodeAt(0));
  for (let from = 0, to = 0; to < size; to += 4) {
    if (digits[from] === zeros) {
      from++;
      continue;
    }
    let word = 0;
    for (const end = from + 5; from < end; from++) word = word * 85 + (digits[from] === tilde ? less : digits[from]) - zero;
    words.setUint32(to, word);
  }
  return new Uint8Array(words.buffer, 0, size);
}

/** The counterpart of offline.js. */
export class Site {
  /** @type {import("./assets.js").Source} */
  source = async ({ url, size }, onBytes) => {
    const bytes = decode(document.getElementById(url)?.textContent ?? "", size);
    onBytes(size);
    return bytes;
  };

  /** @param {(state: string) => void} watcher */
  watch(watcher) {
    queueMicrotask(() => watcher(JSON.stringify({ supported: true, ready: true, persistent: true })));
  }

  async downloadEverything() {}

  applyUpdate() {}
}
