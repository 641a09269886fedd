// A question that is closed: right or wrong, the solution, how it is done, and what others said.

import { answerTiles, puzzleCard } from "./blocks.js";
import { optionList, votes } from "./choice.js";
import { alertLine, button, el, fill, icon, plain, rich, say } from "./dom.js";

export function resultScreen(view, moves, notice) {
  const { result, given = [], puzzle: { shape } } = view;
  const { card, light } = puzzleCard(view.puzzle.blocks);
  const isChoice = shape.type === "choice";
  const alert = alertLine();
  fill(alert, notice);
  const side = el(
    "div.side",
    {},
    alert,
    isChoice ? optionList(shape, given[0], result.solution[0], result.spread) : solution(view),
    result.stuck && el("p.help", {}, icon("people"), say("stuck")),
    explanation(result, light, isChoice),
    !isChoice && result.spread && spread(result.spread),
  );

  const [tone, sign, phrase] = result.right
    ? ["good", "tick", "praise"]
    : given.length
    ? ["bad", "cross", "miss"]
    : ["accent", "hint", "silent"];
  const ownPace = view.mode === "pace";
  const verdict = el(
    "p",
    { id: "verdict", tabindex: -1 },
    el("strong", {}, say(phrase)),
    " ",
    result.right && el("span.gain", {}, `+${result.points}`),
    " ",
    !ownPace && el("span", {}, say("waitTeacher")),
  );
  const next = ownPace &&
    button("key.primary.accent", moves.next, say(view.end ? "finish" : "next"), icon("next"));
  if (next) next.setAttribute("aria-describedby", "verdict");
  const answer = isChoice
    ? plain(shape.options[shape.letters.indexOf(result.solution[0])])
    : result.solution.join(shape.type === "word" ? "" : ", ");
  return {
    body: el(`div.board.${shape.type}-board.settled`, {}, card, side),
    dock: el(`div.dock.${tone}`, {}, el("span.badge", {}, icon(sign)), verdict, next),
    focus: next || verdict,
    spoken: result.right ? "" : `${say("solution")}: ${answer}`,
    refuse: (sentence) => fill(alert, sentence),
  };
}

function solution({ result, given = [], puzzle: { shape } }) {
  const isMiss = !result.right && given.length > 0;
  const yours = given.join(shape.type === "numbers" ? "; " : "");
  return el(
    "section.card",
    {},
    el("h2", {}, say("solution")),
    answerTiles(result.solution, shape, "good"),
    isMiss && el("p.yours", {}, `${say("yours")}: `, el("strong", {}, yours)),
  );
}

/** A step lights the clues that it speaks of while it has the focus. */
function explanation({ right, mistake, steps }, light, isChoice) {
  if (!steps.length && !mistake.length) return null;
  const line = ({ text, sums, lit }, tone, sign) =>
    el(
      `li.${tone}`,
      { tabindex: !isChoice && 0, onfocus: () => light(lit), onblur: () => light([]) },
      el("span.badge", {}, sign),
      el("div", {}, el("p", { dir: "auto" }, rich(text)), el("p.sums", {}, rich(sums))),
    );
  const list = el(
    "ul.steps",
    {},
    mistake.map((remark) => line(remark, "bad", icon("cross"))),
    steps.map((remark, at) => line(remark, "teal", steps[1] ? String(at + 1) : icon("hint"))),
  );
  if (isChoice) return el("section.card", {}, list);
  return el("details.card", { open: !right }, el("summary", {}, say("how")), list);
}

function spread(bars) {
  const most = Math.max(1, ...bars.map((bar) => bar.pupils));
  const items = bars.map(({ text, pupils, right }) =>
    el(
      `li.option.voted.${right ? "good" : "neutral"}`,
      { "--share": pupils / most },
      right && el("span.badge", {}, icon("tick")),
      el("span.label", {}, rich(text)),
      votes(pupils),
    )
  );
  return el("section", {}, el("h2", {}, say("spread")), el("ul.options", {}, items));
}
