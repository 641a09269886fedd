// Shows the screen for the server's latest view, and sends the pupil's moves until they count.
//
// A screen is `{body, dock, focus, spoken, update(view, pending), refuse(sentence), onkey(event)}`,
// of which only `body` and `focus` are needed. It is built once for its place, so what is being
// typed and the focus stay as they are when another view of that place comes.

import { announce, CODE, fill, image, mendImages, say } from "./dom.js";
import { codeScreen, doorScreen } from "./door.js";
import { showHeader } from "./header.js";
import { Link } from "./link.js";
import { memory, newKey, remember } from "./memory.js";
import { questionScreen } from "./question.js";
import { resultScreen } from "./result.js";
import { connectingScreen, endScreen, lobbyScreen } from "./screens.js";

// A shorter cut mends itself before a pupil could do anything about it.
const QUIET_MS = 1500;
// A server that is gone for good cannot say so.
const GONE_MS = 60_000;
// An Enter before the result goes on if it is this near to the answer or to the result. In the
// middle of a long wait it was impatience, and the result is still to be read.
const EARLY_ENTER_MS = 3000;
// A lesson of what was missed may follow at the same address, with the same pupils.
const FOLLOW_MS = 3600_000;

const [main, dock, offline] = ["main", "footer", "#offline"].map((s) => document.querySelector(s));

// After a reload, the screen is back before the socket is.
let view = memory.view?.language === document.documentElement.lang ? memory.view : null;
let screen = null;
let shownAs = "";
let isRefused = !CODE;
let alarm = null;
let notice = "";
let isNewTab = !memory.view;
let movedAt = 0;
/** A result that comes before this time is passed over. */
let goOnBefore = 0;
let viewedAt = Date.now();
/** Whose device it was, while the door is open for another pupil who has not joined yet. */
let lender = null;

const link = new Link({
  key: () => memory.key,
  wanted: () => !isRefused && (!isDone() || Date.now() - viewedAt < FOLLOW_MS),
  isDone,
  viewed,
  lost: warnSoon,
  refused() {
    isRefused = true;
    calm();
    draw();
  },
});

const moves = {
  join: (who) => move({ do: "join", ...who }),
  answer: (text) => move({ do: "answer", number: view.number, text }),
  next: () => move({ do: "next", number: view.number }),
  draft: () => memory.draft?.place === place() ? memory.draft : {},
  keepDraft: (changes) => remember({ draft: { ...moves.draft(), ...changes, place: place() } }),
  lend() {
    lender = { name: view.me.name, memory: { ...memory } };
    become({ key: newKey(), lesson: null, pending: null, draft: null });
  },
  takeBack() {
    const { memory } = lender;
    lender = null;
    become(memory);
  },
};

/** Once a pupil has finished, the server may close for good. */
function isDone() {
  return Boolean(view?.end || view?.over);
}

/** Names where the pupil is, so that no move or draft is carried to another question or lesson. */
function place() {
  return view?.me ? [view.lesson, view.me.id, view.number, view.stage].join() : "door";
}

/** The move that has yet to take effect. Until a view comes, only joining is known to apply. */
function pending() {
  return memory.pending?.place === place() ? memory.pending.message : null;
}

function move(message) {
  if (pending()) return;
  [movedAt, goOnBefore] = [performance.now(), 0];
  remember({ pending: { place: place(), message } });
  sendPending();
  draw();
}

function sendPending() {
  const message = pending();
  if (!message) return;
  link.send(message, (sentence) => {
    if (pending() !== message || view.end) return;
    remember({ pending: null });
    draw();
    screen.refuse?.(sentence);
  });
}

function viewed(latest, isFirst) {
  if (latest.language !== document.documentElement.lang) return location.reload();
  const before = view;
  // A finished pupil's seat, opened in a new tab, is most likely the next pupil at that computer.
  const isHandedOn = isNewTab && latest.stage === "end" && !latest.end.over;
  isNewTab = false;
  view = latest;
  viewedAt = Date.now();
  calm();
  const sameLesson = memory.lesson === view.lesson;
  if (view.me) {
    lender = null;
    const wasLate = sameLesson && memory.pending?.message.do === "answer" &&
      memory.pending.message.number === view.number && view.result && !view.given;
    notice = wasLate ? say("late") : view.stage === before?.stage ? notice : "";
  } else if (memory.lesson) {
    notice = sameLesson ? say("removed") : "";
  }
  remember({
    lesson: view.me ? view.lesson : null,
    view: view.me ? view : null,
    pending: pending() && memory.pending,
  });
  if (isHandedOn) return moves.lend();
  if (view.end) image(view.end.picture); // fetched now, while the server is still there
  if (isFirst) {
    sendPending();
    mendImages();
  }
  draw();
  if (view.result && view.mode === "pace" && performance.now() < goOnBefore) moves.next();
}

function become(other) {
  view = null;
  notice = "";
  remember({ ...other, view });
  draw();
  link.connect();
  warnSoon();
}

/**
 * Returns what tells one screen from another, and how to build it.
 * @returns {[unknown, () => object]}
 */
function choose() {
  if (isRefused) return ["code", codeScreen];
  if (!view && memory.lesson) return ["connecting", connectingScreen];
  if (!view?.me) {
    const door = () => doorScreen(moves, { notice, lender: lender?.name, over: view?.over });
    return [["door", notice, Boolean(view?.over), lender?.name], door];
  }
  const { stage, me, end } = view;
  // The last step needs no server, which may have closed on getting the last answer.
  if (stage === "end" || (end && pending())) {
    return [["end", me, end.score, end.podium], () => endScreen(view, moves)];
  }
  if (stage === "lobby") return [["lobby", view.lesson, me], () => lobbyScreen(view)];
  if (stage === "result") return [place(), () => resultScreen(view, moves, notice)];
  return [place(), () => questionScreen(view, moves)];
}

function draw() {
  const [identity, build] = choose();
  showHeader(isRefused ? null : view, moves);
  document.title = view && !isRefused ? `${view.title} · Ingenio` : "Ingenio";
  if (shownAs !== JSON.stringify(identity)) {
    shownAs = JSON.stringify(identity);
    screen = build();
    fill(main, screen.body);
    fill(dock, screen.dock);
    scrollTo(0, 0);
    main.querySelector(".option.good, .option.chosen, .answer")?.scrollIntoView({
      block: "nearest",
    });
    screen.focus.focus({ preventScroll: true });
    announce(screen.spoken);
  }
  screen.update?.(view, pending());
}

function warnSoon() {
  if (isRefused || isDone()) return;
  alarm ??= setTimeout(() => {
    fill(offline, say("offline"));
    alarm = setTimeout(() => fill(offline, say("gone")), GONE_MS);
  }, QUIET_MS);
}

function calm() {
  clearTimeout(alarm);
  alarm = null;
  fill(offline);
}

addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat) return event.preventDefault();
  const focused = document.activeElement;
  if (event.ctrlKey || event.metaKey || event.altKey || focused.closest("dialog")) return;
  if (event.key !== "Enter") screen.onkey?.(event);
  else if (focused.matches("button, summary, input")) return;
  else if (pending()?.do === "answer") {
    const now = performance.now();
    goOnBefore = Math.max(
      goOnBefore,
      now - movedAt < EARLY_ENTER_MS ? Infinity : now + EARLY_ENTER_MS,
    );
  } else if (view?.result && view.mode === "pace") moves.next();
}, true);

// The second half of a double click must not press what has taken the first one's place. The
// browser counts clicks on one spot, so a quick press anywhere else is never lost.
let pressedOn = "";
addEventListener("click", (event) => {
  if (event.detail <= 1) pressedOn = shownAs;
  else if (pressedOn !== shownAs) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);
// Nor may it, or a click on the dock beside the button, take the focus away.
addEventListener("mousedown", (event) => {
  const isStray = event.detail > 1 && pressedOn !== shownAs;
  if (isStray || event.composedPath().includes(dock)) event.preventDefault();
}, true);

if (CODE) {
  link.connect();
  warnSoon();
}
draw();
