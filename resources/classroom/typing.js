// Where digits, numbers and words are entered: real fields, with keys to press under them.

import { tileSizes } from "./blocks.js";
import { announce, button, el, fill, icon, say } from "./dom.js";

const MINUS = "\u2212";

// The page has its own keys, and a phone's would cover the puzzle.
const FIELD = {
  type: "text",
  inputmode: "none",
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "off",
  spellcheck: "false",
};

/** A key leaves the focus in its field, so that Enter still checks the answer. */
function key(content, press, label) {
  const pressed = button("key", press, content);
  pressed.addEventListener("mousedown", (event) => event.preventDefault());
  if (label) pressed.setAttribute("aria-label", label);
  return pressed;
}

function form(parts, erase, check, submit) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  check.addEventListener("mousedown", (event) => event.preventDefault());
  const last = el("div.last-keys", {}, key(icon("erase"), erase, say("erase")), check);
  return el("form.typing", { onsubmit }, parts, last);
}

/** A box for each digit or number. `told` has `edited()` and `refuse(sentence)`. */
export function boxesEntry(shape, moves, told) {
  const isDigits = shape.type === "digits";
  const count = isDigits ? shape.length : shape.count;
  const isSigned = shape.lowest < 0;
  const longest = isDigits ? 1 : String(Math.max(shape.highest, -shape.lowest)).length;
  const draft = moves.draft().typed ?? [];
  let cursor = 0;

  const boxes = Array.from({ length: count }, (_nothing, at) => {
    const name = say(isDigits ? "digit" : "number", { n: at + 1, count });
    return el("input.box", {
      ...FIELD,
      value: draft[at],
      maxlength: 40,
      "aria-label": count === 1 ? say("yours") : name,
      "data-ends-group": shape.group > 1 && (at + 1) % shape.group === 0 && at + 1 < count,
      onfocus() {
        cursor = at;
        if (isDigits) boxes[at].select();
        show();
      },
      oninput: () => put(at, boxes[at].value),
      onkeydown: (event) => steer(event, at),
    });
  });
  const check = el("button.key.primary", { type: "submit" });
  const firstEmpty = () => boxes.findIndex((box) => !/\d/.test(box.value));
  const goesOn = () =>
    !isDigits && firstEmpty() >= 0 && firstEmpty() !== cursor &&
    Boolean(boxes[cursor].value);

  /** Text that is too much for one box, typed or pasted, runs on into the next. */
  function put(at, text) {
    const pieces = isDigits ? text.match(/\d/g) ?? [""] : text.trimStart().split(/[\s;]+|,\s+/);
    const fitting = pieces.slice(0, count - at);
    fitting.forEach((piece, offset) => {
      // Decimal and thousands marks stay, for the server to refuse with its reason.
      const value = piece.replace(/-/g, MINUS).replace(/[^\d\u2212.,]/g, "");
      const box = boxes[at + offset];
      if (box.value !== value && (value || !offset)) box.value = value;
    });
    const last = at + fitting.length - 1;
    go(isDigits && boxes[last].value ? Math.min(last + 1, count - 1) : last, false);
    told.edited();
    moves.keepDraft({ typed: boxes.map((box) => box.value) });
  }

  function go(at, selects = true) {
    const hasMoved = at !== cursor;
    cursor = at;
    if (selects || boxes.includes(document.activeElement)) {
      boxes[at].focus();
      if (selects || hasMoved && isDigits) boxes[at].select();
    }
    show();
  }

  function steer(event, at) {
    const { value, selectionStart, selectionEnd } = boxes[at];
    if (event.key === "Backspace" && !value) erase();
    else if (event.key === "ArrowLeft" && at && (isDigits || !selectionStart)) go(at - 1);
    else if (event.key === "ArrowRight" && at + 1 < count) {
      if (!isDigits && selectionEnd < value.length) return;
      go(at + 1);
    } else return;
    event.preventDefault();
  }

  function type(character) {
    const { value } = boxes[cursor];
    if (character === MINUS) put(cursor, value[0] === MINUS ? value.slice(1) : MINUS + value);
    else if (isDigits) put(cursor, character);
    else if (value.replace(MINUS, "").length < longest) put(cursor, value + character);
    announce(boxes.map((box) => box.value).join(" "));
  }

  function erase() {
    const at = boxes[cursor].value ? cursor : Math.max(0, cursor - 1);
    put(at, boxes[at].value.slice(0, -1));
  }

  function submit() {
    if (firstEmpty() < 0) return moves.answer(boxes.map((box) => box.value).join(" "));
    if (!goesOn()) told.refuse(say("fill"));
    go(firstEmpty());
  }

  function show() {
    boxes.forEach((box, at) => box.classList.toggle("cursor", at === cursor));
    const label = say(goesOn() ? "nextBox" : "check");
    if (check.textContent !== label) fill(check, icon(goesOn() ? "next" : "tick"), label);
  }

  const keys = Array.from("1234567890", (digit) => key(digit, () => type(digit)));
  const sizes = { "--across": count, "--characters": longest + Number(isSigned) };
  const element = form(
    [
      el("div.boxes", { role: "group", "aria-label": say("yours"), ...sizes }, boxes),
      el("div.keypad", { role: "group", "aria-label": say("keypad") }, keys),
    ],
    erase,
    check,
    submit,
  );
  if (isSigned) check.before(key(MINUS, () => type(MINUS), say("minus")));
  cursor = firstEmpty() < 0 ? count - 1 : firstEmpty();
  show();
  return { element, field: () => boxes[cursor] };
}

/** The tiles of a typed word. Accents are dropped, but Ñ and Ç are letters of their own. */
function tilesOf(text) {
  const letters = text.normalize("NFC").toUpperCase().match(/\p{L}/gu) ?? [];
  return letters.map((letter) => "ÑÇ".includes(letter) ? letter : letter.normalize("NFD")[0]);
}

/** One field, drawn as a box for each letter, above the letters' tiles. */
export function wordEntry(shape, moves, told) {
  const letters = [...shape.letters];
  /** The tile that gave each letter so far, or -1 for a letter that none can give. */
  let taken = [];
  const field = el("input", {
    ...FIELD,
    value: moves.draft().typed,
    maxlength: 2 * letters.length,
    "aria-label": say("yours"),
    "aria-describedby": "letters",
    oninput: edited,
  });
  const boxes = el("div.boxes", { "aria-hidden": true, ...tileSizes(letters, 9) });
  const keys = letters.map((letter, at) =>
    key(letter, () => {
      if (taken.includes(at)) return;
      taken.push(at);
      write([...tilesOf(field.value), letter]);
    })
  );

  function write(typed) {
    field.value = typed.join("");
    edited();
    announce(typed.join(" "));
  }

  function edited() {
    told.edited();
    moves.keepDraft({ typed: field.value });
    show();
  }

  function show() {
    const typed = tilesOf(field.value);
    const before = taken;
    taken = [];
    typed.forEach((letter, place) => {
      const isFree = (at) => letters[at] === letter && !taken.includes(at);
      taken.push(isFree(before[place]) ? before[place] : letters.findIndex((_, at) => isFree(at)));
    });
    keys.forEach((each, at) => each.setAttribute("aria-disabled", taken.includes(at)));
    const drawn = Array.from({ length: Math.max(letters.length, typed.length) }, (_nothing, at) => {
      const look = at === typed.length ? "cursor" : taken[at] < 0 ? "stray" : "";
      return el(`span.box.${look}`, {}, typed[at]);
    });
    fill(boxes, drawn);
  }

  const check = el("button.key.primary", { type: "submit" }, icon("tick"), say("check"));
  const element = form(
    [
      el("div.word", {}, boxes, field),
      el("span", { id: "letters", hidden: true }, `${say("letters")}: ${letters.join(", ")}`),
      el(
        "div.letters",
        { role: "group", "aria-label": say("letters"), ...tileSizes(letters) },
        keys,
      ),
    ],
    () => write(tilesOf(field.value).slice(0, -1)),
    check,
    () => field.value.trim() ? moves.answer(field.value) : told.refuse(say("fill")),
  );
  field.setSelectionRange(field.value.length, field.value.length);
  show();
  return { element, field: () => field };
}
