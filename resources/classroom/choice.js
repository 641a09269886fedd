// The options of a question: buttons to answer with, and afterwards a list.

import { button, el, icon, ornament, plain, rich, say, unseen } from "./dom.js";

const SHORT = 12;
const TINY = 4;

function layout({ options }) {
  const isShort = options.every((option) => plain(option).length <= SHORT);
  return isShort && options.length % 2 === 0 ? "options.short" : "options";
}

function label(option, { options }) {
  const isTiny = options.every((each) => plain(each).length <= TINY);
  return el(isTiny ? "span.label.tiny" : "span.label", { dir: "auto" }, rich(option));
}

export function choiceEntry(shape, moves) {
  const { letters, options } = shape;
  const buttons = options.map((option, at) =>
    button(
      `key.option.player${at % 6}`,
      () => moves.answer(letters[at]),
      ornament("badge", letters[at]),
      label(option, shape),
    )
  );
  return {
    element: el(`div.${layout(shape)}`, {}, buttons),
    showSent(text) {
      buttons.forEach((each, at) => each.classList.toggle("chosen", letters[at] === text));
    },
    // A letter only goes to its option, so that a stray key answers nothing.
    onkey(event) {
      const at = buttons.indexOf(document.activeElement);
      const step = { ArrowRight: 1, ArrowLeft: -1, ...at >= 0 && { ArrowDown: 1, ArrowUp: -1 } };
      const to = event.key in step
        ? (at + step[event.key] + buttons.length) % buttons.length
        : [...letters].indexOf(event.key.toUpperCase());
      if (to < 0) return;
      event.preventDefault();
      buttons[to].focus();
    },
  };
}

/** Marks the option `given`, and the `solution` if it is due. `spread` adds a bar to each. */
export function optionList(shape, given, solution, spread) {
  const most = Math.max(1, ...(spread ?? []).map((bar) => bar.pupils));
  const items = shape.options.map((option, at) => {
    const letter = shape.letters[at];
    const [isGiven, isRight] = [letter === given, letter === solution];
    const judged = isRight ? "good" : isGiven && solution && "bad";
    const tone = judged || (isGiven ? `chosen.player${at % 6}` : "neutral");
    const said = [isRight && say("solution"), isGiven && say("yours")].filter(Boolean);
    const pupils = spread?.[at].pupils;
    return el(
      `li.option.${tone}.${spread ? "voted" : ""}`,
      { "--share": spread && pupils / most },
      judged ? el("span.badge", {}, icon(isRight ? "tick" : "cross")) : ornament("badge", letter),
      said.length > 0 && unseen(`${said.join(". ")}: `),
      label(option, shape),
      spread && votes(pupils),
    );
  });
  return el(`ul.${spread ? "options" : layout(shape)}`, {}, items);
}

export function votes(pupils) {
  const spoken = unseen(`. ${say("votes", { n: pupils })}`);
  return el("span.votes", {}, icon("people"), ornament("", pupils), spoken);
}
