// A question that is open: to be answered, or answered and waiting for the rest of the class.

import { answerTiles, puzzleCard } from "./blocks.js";
import { choiceEntry, optionList } from "./choice.js";
import { alertLine, announce, button, el, fill, icon, say } from "./dom.js";
import { addNotes } from "./notes.js";
import { boxesEntry, wordEntry } from "./typing.js";

const ENTRIES = { choice: choiceEntry, digits: boxesEntry, numbers: boxesEntry, word: wordEntry };
const MOST_STEPS = 30;

/** A step for each question, coloured once its result is known; past `MOST_STEPS`, one bar. */
export function progress({ count, number, marks }) {
  const tone = (at) => ({ true: "good", false: "bad" })[marks[at]] ?? (at === number ? "now" : "");
  const steps = count > MOST_STEPS
    ? el("span.whole", { "--share": (number + 1) / count })
    : Array.from({ length: count }, (_nothing, at) => el(`span.${tone(at)}`));
  return el("div.progress", { "aria-hidden": true }, steps);
}

function position(view) {
  return say("question", { n: view.number + 1, count: view.count });
}

export function questionScreen(view, moves) {
  return view.stage === "sent" ? sentScreen(view) : askingScreen(view, moves);
}

function askingScreen(view, moves) {
  const { blocks, shape } = view.puzzle;
  // A word's tiles are its keys, so they are not drawn twice.
  const drawn = blocks.filter((block) => shape.type !== "word" || block.type !== "tiles");
  const { card, title } = puzzleCard(drawn);
  if (shape.type === "digits" && shape.distinct) addNotes(card, moves);
  const alert = alertLine();
  function refuse(sentence) {
    fill(alert, sentence);
    entry.field?.().focus();
    alert.scrollIntoView({ block: "nearest" });
  }
  const entry = ENTRIES[shape.type](shape, moves, { refuse, edited: () => fill(alert) });
  const pass = entry.field && button("quiet", () => moves.answer(null), say("pass"));
  const controls = el("fieldset", {}, entry.element, alert, pass);
  const status = el("p", {}, position(view));
  const bare = card.querySelector(".figure") ? "" : "no-picture";
  return {
    body: el(`div.board.${shape.type}-board.${bare}`, {}, card, controls),
    // Nothing in the dock answers, since a double click on "Next" ends here.
    dock: el("div.dock.position", {}, status, progress(view)),
    focus: entry.field?.() ?? title,
    spoken: entry.field ? `${position(view)}. ${spokenText(card)}` : position(view),
    refuse,
    onkey(event) {
      if (entry.onkey) entry.onkey(event);
      else if (/^[\p{L}\d]$|^Backspace$/u.test(event.key)) entry.field().focus();
    },
    update(_view, pending) {
      if (controls.disabled === Boolean(pending)) return;
      if (pending) {
        title.focus({ preventScroll: true });
        fill(alert);
        announce(say("sending"));
      }
      controls.disabled = Boolean(pending);
      entry.showSent?.(pending?.text);
      fill(status, pending ? say("sending") : position(view));
    },
  };
}

/** The focus goes straight to a field, so a screen reader has to be told the puzzle. */
function spokenText(card) {
  const copy = card.cloneNode(true);
  for (const part of copy.querySelectorAll("[aria-hidden], details")) part.remove();
  const parts = copy.querySelectorAll(".text, .clue, img");
  return Array.from(parts, (part) => part.alt ?? part.textContent).join("; ");
}

function sentScreen(view) {
  const { card } = puzzleCard(view.puzzle.blocks);
  const { shape } = view.puzzle;
  const yours = shape.type === "choice" ? optionList(shape, view.given[0]) : el(
    "section.card",
    {},
    el("h2", {}, say("yours")),
    view.given.length ? answerTiles(view.given, shape, "accent") : el("p.text", {}, say("pass")),
  );
  const words = el(
    "p",
    { tabindex: -1 },
    el("strong", {}, say("sent")),
    " ",
    el("span", {}, say("waitOthers")),
  );
  return {
    body: el(`div.board.${shape.type}-board.settled`, {}, card, yours),
    dock: el("div.dock.accent", {}, el("span.badge.waiting", {}, icon("clock")), words),
    focus: words,
  };
}
