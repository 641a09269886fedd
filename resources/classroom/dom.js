// Builds elements. A string always goes in as text, so nothing that a user wrote becomes HTML.

const WORDS = JSON.parse(document.getElementById("words").textContent);

/** The first part of the address, still encoded, which is empty at the site's root. */
export const CODE = location.pathname.split("/")[1];

/** Returns one of the page's phrases, with its placeholders filled in. */
export function say(phrase, values = {}) {
  return WORDS[phrase].replace(/\{(\w+)\}/g, (_placeholder, name) => values[name]);
}

/**
 * Makes an element from `tag.class.class`. Attributes named `onclick` and the like are listeners,
 * and those named `--name` are CSS variables. False and missing attributes and children are left out.
 */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined || value === null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value);
  }
  fill(element, children);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

export function button(classes, onclick, ...children) {
  return el(`button.${classes}`, { type: "button", onclick }, children);
}

/** The screen's title, which takes the focus when there is nothing to type or go on with. */
export function heading(...children) {
  return el("h1", { tabindex: -1 }, children);
}

export function icon(name) {
  const drawing = document.getElementById(name).firstElementChild.cloneNode(true);
  return el("span.icon", { "aria-hidden": true }, drawing);
}

/** Text that is drawn by the style sheet, and so is no part of its parent's text or name. */
export function ornament(classes, text) {
  return el(`span.ornament.${classes}`, { "aria-hidden": true, "data-text": text });
}

export function unseen(text) {
  return el("span.unseen", {}, text);
}

export function image(asset, alt = "", attributes = {}) {
  return el("img", { src: `/${CODE}/asset/${asset}`, alt, draggable: "false", ...attributes });
}

export function face(player) {
  return el(`span.face.player${player.colour}`, {}, image(player.face));
}

/** Asks again for the pictures that failed while the connection was down. */
export function mendImages() {
  for (const picture of document.images) {
    if (picture.complete && !picture.naturalWidth) picture.setAttribute("src", picture.src);
  }
}

/** Words and typeset formulas. A formula keeps its plain text, for screen readers. */
export function rich(parts) {
  const stop = (part) => typeof part === "string" ? /^[.,;:?!)»…]*/.exec(part)[0] : "";
  return parts.map((part, at) => {
    if (typeof part !== "string") return formula(part, stop(parts[at + 1]));
    return parts[at - 1]?.pieces ? part.slice(stop(part).length) : part;
  });
}

export function plain(parts) {
  return parts.map((part) => part.plain ?? part).join("");
}

/** `stop` is the punctuation that follows, which must not be left alone on the next line. */
function formula({ plain, pieces }, stop) {
  if (!pieces.length) return plain + stop;
  const text = unseen(plain);
  const drawn = pieces.map(({ asset, width, height, descent }) =>
    image(asset, "", {
      class: "maths",
      "--width": width,
      "--ratio": width / height,
      "--descent": descent,
      onload: settle,
      onerror: settle,
    })
  );
  function settle() {
    const failed = drawn.some((piece) => piece.complete && !piece.naturalWidth);
    for (const piece of drawn) piece.hidden = failed;
    text.classList.toggle("unseen", !failed);
  }
  return [text, drawn.slice(0, -1), el("span.unbroken", {}, drawn.at(-1), stop)];
}

export function announce(text) {
  fill(document.getElementById("spoken"), text);
}

/** A line for a refusal, which a screen reader says as soon as it is filled. */
export function alertLine() {
  return el("p.alert", { role: "alert" });
}
