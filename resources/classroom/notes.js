// The notepad for a secret number: each digit is unmarked, out or in.

import { announce, button, el, ornament, say } from "./dom.js";

const AFTER = { "": "out", out: "in", in: "" };
const PHRASES = { "": "note", out: "noteOut", in: "noteIn" };

/** Adds it to a puzzle's card, where a press on a digit of the clues marks that digit too. */
export function addNotes(card, moves) {
  const notes = { ...moves.draft().notes };
  const keys = Array.from("0123456789", (digit) => {
    const key = button("digit", null, ornament("", digit));
    key.dataset.digit = digit;
    return key;
  });
  const phrase = (digit) => say(PHRASES[notes[digit] ?? ""], { digit });
  function show() {
    for (const each of card.querySelectorAll("[data-digit]")) {
      each.dataset.note = notes[each.dataset.digit] ?? "";
    }
    for (const key of keys) key.setAttribute("aria-label", phrase(key.dataset.digit));
  }
  card.append(el(
    "details.notes",
    {},
    el("summary", {}, say("notes")),
    el("p.muted", {}, say("notesHelp")),
    el("div", {}, keys),
  ));
  card.addEventListener("click", ({ target }) => {
    const digit = target.closest("[data-digit]")?.dataset.digit;
    if (!digit) return;
    notes[digit] = AFTER[notes[digit] ?? ""];
    moves.keepDraft({ notes });
    show();
    announce(phrase(digit));
  });
  show();
}
