// What the static page needs before the UI has loaded.

const box = /** @type {HTMLTextAreaElement} */ (document.getElementById("text"));

// The autofocus attribute would also take the focus from a page that frames the app.
if (self === top) box.focus({ preventScroll: true });

// The markup of an early paste stands for the whole box, so it must go if anything else is in there.
box.addEventListener("beforeinput", () => box.value && Object.assign(box, { earlyHTML: "" }));
