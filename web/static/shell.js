// What the static page needs before the UI has loaded: it keeps all that the reader gives it.

const box = /** @type {HTMLTextAreaElement} */ (document.getElementById("text"));

// The autofocus attribute would also take the focus from a page that frames the app.
if (self === top) box.focus({ preventScroll: true });

box.addEventListener("paste", (event) => Object.assign(box, { earlyHTML: event.clipboardData?.getData("text/html") }));
// The markup of an early paste stands for the whole box, so it must go if anything else is in there.
box.addEventListener("beforeinput", () => box.value && Object.assign(box, { earlyHTML: "" }));

/** @type {(File | FileSystemEntry)[]} The files and folders that have been dropped, until the UI takes them. */
export const dropped = [];

// Left to itself, the browser would leave the page to show the file.
window.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
window.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  // The transfer is emptied when the event ends.
  for (const item of event.dataTransfer.items) {
    const entry = item.webkitGetAsEntry();
    const taken = entry?.isDirectory ? entry : item.getAsFile();
    if (taken) dropped.push(taken);
  }
  document.querySelector("#load-status:not(.failed)")?.replaceChildren("Loading Pith. It will read your files next.");
});
