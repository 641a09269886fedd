// The screens with nothing to answer: connecting, the lobby and the end.

import { button, el, face, heading, icon, image, say } from "./dom.js";
import { progress } from "./question.js";

const CONFETTI = 24;

function dots() {
  const each = [0, 1, 2].map((at) => el(`span.player${at}`, { "--at": at }));
  return el("div.dots", { "aria-hidden": true }, each);
}

export function connectingScreen() {
  const title = heading(say("connecting"));
  return { body: el("div.centred", {}, dots(), title), focus: title };
}

export function lobbyScreen({ me, title: lesson }) {
  const title = heading(say("joined", me));
  const wait = el("p.lead", {}, say("lobby"));
  const body = el("div.centred", {}, el("div.hero", {}, face(me)), title);
  body.append(el("p.lesson", {}, lesson), wait, dots());
  return { body, focus: title, spoken: say("lobby") };
}

export function endScreen(view, moves) {
  const { me, end, marks } = view;
  const hasFinished = view.mode === "pace" && marks.length === view.count;
  const title = heading(say(end.place ? "onPodium" : hasFinished ? "finished" : "thanks", me));
  const lend = button("key", moves.lend, icon("people"), say("switch"));
  const score = end.score &&
    el("div.card", {}, el("p.score", {}, end.score), progress({ ...view, number: view.count }));
  return {
    body: el(
      "div.centred",
      {},
      marks.includes(true) && confetti(),
      !end.podium?.length && el("div.hero", {}, image(end.picture)),
      title,
      end.podium?.length > 0 && podium(end),
      score,
      lend,
    ),
    focus: title,
    spoken: end.score,
    update: (latest) => lend.hidden = latest.end.over,
  };
}

/** A step for each place, which those who tie share. */
function podium({ podium, more }) {
  const places = [...new Set(podium.map((player) => player.place))];
  const steps = places.map((place) => {
    const players = podium.filter((player) => player.place === place);
    return el(
      `li.place${place}`,
      { "data-shared": players.length > 1, "--players": players.length },
      el("div.step", {}, el("strong", {}, String(place)), " ", el("span", {}, players[0].points)),
      el(
        "div.players",
        {},
        players.map((each) => el("p", {}, face(each), el("bdi", {}, each.name))),
      ),
    );
  });
  return [
    el("ul.podium", { "aria-label": say("podium") }, steps),
    more > 0 && el("p.muted", {}, say("more", { n: more })),
  ];
}

function confetti() {
  const pieces = Array.from(
    { length: CONFETTI },
    (_nothing, at) =>
      el(`span.player${at % 6}`, { "--left": at / CONFETTI, "--delay": Math.random() }),
  );
  return el("div.confetti", { "aria-hidden": true }, pieces);
}
