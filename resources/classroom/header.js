// The bar at the top: whose device it is, and their points.

import { button, el, face, fill, icon, say } from "./dom.js";

const header = document.querySelector("header");
let shownAs = "";

export function showHeader(view, moves) {
  const me = view?.me;
  const identity = JSON.stringify([me ?? null, view?.end?.over]);
  if (identity === shownAs) return;
  shownAs = identity;
  if (!me) {
    const logo = el("img.logo", { src: "/static/icon.svg", alt: "" });
    fill(header, el("span.who", {}, logo, el("span.name", {}, "Ingenio")));
    return;
  }
  const who = [face(me), el("bdi.name", {}, me.name)];
  // The button is there only while the menu is open, so that a question's only buttons answer it.
  const lend = button("key.menu", moves.lend, icon("people"), say("switch"));
  const ontoggle = () => menu.open ? menu.append(lend) : lend.remove();
  const menu = el("details", { ontoggle }, el("summary.who", {}, who));
  fill(
    header,
    view.end?.over ? el("span.who", {}, who) : menu,
    el("span.points", {}, icon("star"), me.points),
  );
}
