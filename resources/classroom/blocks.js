// Draws the blocks of a puzzle: text, pictures, tiles and rows of clues.

import { button, el, icon, image, ornament, plain, rich, say, unseen } from "./dom.js";

const LONG_TEXT = 90;
// A sum is for the youngest, who need large print.
const TINY_TEXT = 14;
const TILES_ACROSS = 6;

/** Returns the card, its title, and `light`, which takes a remark's `lit`. */
export function puzzleCard(blocks) {
  const [first, ...rest] = blocks;
  const title = el(
    plain(first.text).length > TINY_TEXT ? "h1.text" : "h1.text.tiny",
    { tabindex: -1, dir: "auto", "data-look": look(first.text) },
    rich(first.text),
  );
  const card = el("section.card.puzzle", {}, title, rest.map((block) => DRAW[block.type](block)));
  function light(lit) {
    card.querySelectorAll(".clue").forEach((clue, index) => {
      clue.classList.toggle("dimmed", lit.length > 0 && !lit.includes(index));
    });
  }
  return { card, title, light };
}

/** A text with line breaks may be code or a list, so it is never centred line by line. */
function look(parts) {
  const text = plain(parts);
  return text.includes("\n") ? "lines" : text.length > LONG_TEXT ? "long" : "short";
}

/** Says how a row of tiles is cut into even lines, and how wide each is, in characters. */
export function tileSizes(texts, most = TILES_ACROSS) {
  const characters = Math.max(1, ...texts.map((text) => text.length));
  const lines = Math.ceil(texts.length / (characters > 2 ? Math.min(most, 4) : most));
  return { "--across": Math.ceil(texts.length / lines), "--characters": characters };
}

const DRAW = {
  "text": ({ text }) => el("p.text", { dir: "auto", "data-look": "long" }, rich(text)),
  "picture": picture,
  "own-picture": picture,
  "tiles": tiles,
  "clue-rows": clueRows,
};

function picture({ type, asset, spoken }) {
  function enlarge() {
    const dialog = el(
      "dialog",
      { "aria-label": spoken, onclick: () => dialog.close(), onclose: () => dialog.remove() },
      image(asset, spoken),
      button("key.primary", null, icon("cross"), say("close")),
    );
    figure.append(dialog); // so that it goes when the question does
    dialog.showModal();
  }
  const zoom = button("zoom", enlarge, icon("zoom-in"));
  zoom.setAttribute("aria-label", say("enlarge"));
  const figure = el(`div.figure.${type}`, {}, image(asset, spoken), zoom);
  return figure;
}

function tiles({ tiles, one_line: oneLine }) {
  const texts = tiles.map((tile) => tile.text || "?");
  const hasCaptions = tiles.some((tile) => tile.caption);
  const items = tiles.map(({ text, caption, spoken }) =>
    el(
      "li.clue",
      { "--length": text.length || 1 },
      hasCaptions && ornament(caption.length === 1 ? "caption.sign" : "caption", caption),
      (spoken || caption) && unseen(`${spoken || caption}: `),
      text
        ? el("span.tile.teal", {}, text)
        : el("span.tile.gap", {}, ornament("", "?"), unseen(say("blank"))),
    )
  );
  if (!oneLine) return el("ul.tiles", tileSizes(texts), items);
  return el(
    "ul.tiles.one-line",
    { "--across": texts.length, "--all": texts.join("").length },
    items,
  );
}

function clueRows({ rows }) {
  const items = rows.map(({ guess, fijas, picas, counts }) =>
    el(
      "li.clue",
      {},
      unseen(`${[...guess].join(" ")}: `),
      el(
        "span.guess",
        { "aria-hidden": true },
        Array.from(guess, (digit) => el("span.digit", { "data-digit": digit }, digit)),
      ),
      el(`span.count.${fijas ? "fijas" : ""}`, {}, counts[0]),
      unseen(", "),
      el(`span.count.${picas ? "picas" : ""}`, {}, counts[1]),
    )
  );
  return el("ol.clue-rows", { "--across": rows[0].guess.length }, items);
}

/** An answer that is not a choice, as tiles, with a row for each group of numbers. */
export function answerTiles(texts, shape, tone) {
  const group = shape.group > 1 ? shape.group : texts.length;
  const sizes = tileSizes(texts, shape.type === "word" ? 9 : TILES_ACROSS);
  const rows = Array.from({ length: texts.length / group }, (_nothing, row) => {
    const tiles = texts.slice(row * group, (row + 1) * group)
      .map((text) => el("li", {}, el(`span.tile.${tone}`, {}, text)));
    return el("ul.tiles.answer", { "aria-hidden": true, ...sizes }, tiles);
  });
  const spoken = texts.join({ word: "", digits: " ", numbers: "; " }[shape.type]);
  return el("div", {}, unseen(spoken), rows);
}
