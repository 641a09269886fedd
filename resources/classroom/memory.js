// What the browser keeps of a lesson: its secret key, its seat, a draft and an unsent move.
//
// The tab's history holds it through a reload, even where storage is blocked, and keeps two tabs
// apart. Local storage holds it for a tab that is opened later, less the last view, which by then
// may be another lesson's.

import { CODE } from "./dom.js";

const NAME = `ingenio-${CODE.toUpperCase()}`;

export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Browsers throw when storage is blocked or full, and Safari when the history changes often. */
function ifAllowed(job) {
  try {
    return job();
  } catch {
    return null;
  }
}

const kept = [history.state, ifAllowed(() => JSON.parse(localStorage.getItem(NAME)))];

export const memory = kept.find((each) => /^[0-9a-f]{32}$/.test(each?.key)) ?? { key: newKey() };

export function remember(changes) {
  Object.assign(memory, changes);
  ifAllowed(() => history.replaceState(memory, ""));
  // A tab left idle at the door must not replace the key of one that is playing.
  if (memory.lesson || memory.pending) {
    ifAllowed(() => localStorage.setItem(NAME, JSON.stringify({ ...memory, view: null })));
  }
}
