// Runs before the UI has loaded. The autofocus attribute would also take the focus from a page that frames the app.
if (self === top) document.getElementById("text")?.focus({ preventScroll: true });
