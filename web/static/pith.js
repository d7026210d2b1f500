// The module that a site loads: the API, and the element <pith-summarizer>.

import { defineWidget } from "./widget.js";

export { summarize, topics } from "./api.js";

// A site generator may import this where there is no DOM, and a page may load it twice.
if (globalThis.customElements && !customElements.get("pith-summarizer")) defineWidget();
