// Loads the page again if a script or a style did not arrive, once the server answers.
// It is written into the page itself, as a file of its own could be the one that is lost.

let isRetrying = false;

function retrySoon() {
  setTimeout(() => fetch("/static/icon.svg").then(() => location.reload(), retrySoon), 1500);
}

addEventListener("error", ({ target }) => {
  if (isRetrying || !target.matches?.("script, [rel=stylesheet]")) return;
  isRetrying = true;
  retrySoon();
}, true);
