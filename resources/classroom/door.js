// The screens before a pupil has a seat: the code, and their name.

import { alertLine, button, CODE, el, fill, heading, icon, say } from "./dom.js";

const TYPED_AS_IS = { type: "text", autocomplete: "off", autocorrect: "off", spellcheck: "false" };

function form(label, field, alert, submit) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(field.value.trim());
  };
  return el(
    "form.entrance",
    { onsubmit },
    el("label", { for: field.id }, label),
    field,
    el("button.key.primary", { type: "submit" }, say("join"), icon("next")),
    alert,
  );
}

function welcome(text) {
  const tiles = Array.from(
    "INGENIO",
    (letter, at) => el(`span.tile.player${at % 6}`, { "--at": at }, letter),
  );
  return [el("div.wordmark", { "aria-hidden": true }, tiles), heading(text)];
}

export function codeScreen() {
  const field = el("input.code", {
    ...TYPED_AS_IS,
    id: "code",
    autocapitalize: "characters",
    enterkeyhint: "go",
    "aria-describedby": "help",
  });
  const help = el(CODE ? "p.alert" : "p.muted", { id: "help" });
  fill(help, say(CODE ? "codeRefused" : "codeHelp"));
  function go(typed) {
    // A whole address may have been pasted.
    const code = typed.replace(/\s/g, "").split("/").filter(Boolean).pop();
    if (code) location.assign(`/${encodeURIComponent(code)}`);
    else field.focus();
  }
  const card = el("div.card", {}, form(say("code"), field, help, go));
  return { body: el("div.centred", {}, welcome(say("codeTitle")), card), focus: field };
}

/** It is shown before the first view comes, so that a name can be typed at once. */
export function doorScreen(moves, { notice, lender, over }) {
  const back = lender && button("key", moves.takeBack, say("back", { name: lender }));
  if (over) {
    const top = welcome(say("ended"));
    return { body: el("div.centred", {}, top, back), focus: top[1] };
  }
  const alert = alertLine();
  const names = classList((pick) => moves.join({ pick }));
  const field = el("input", {
    ...TYPED_AS_IS,
    id: "name",
    autocapitalize: "words",
    enterkeyhint: "go",
    maxlength: 200, // over the limit, so that the server can say what that is
    oninput() {
      fill(alert);
      names.narrow(field.value);
    },
  });
  function refuse(sentence) {
    fill(alert, sentence);
    field.focus();
  }
  const join = (name) => name ? moves.join({ name }) : refuse(say("nameMissing"));
  const entrance = form(say("name"), field, alert, join);
  const title = el("p.lesson");
  const locked = el("p.alert", { role: "status" });
  return {
    body: el(
      "div.centred",
      {},
      welcome(say("hello")),
      title,
      notice && el("p.alert", {}, notice),
      el("div.card", {}, entrance, locked),
      names.element,
      back,
    ),
    focus: field,
    spoken: notice,
    refuse,
    update(view, pending) {
      entrance.setAttribute("aria-busy", Boolean(pending));
      if (pending) fill(alert);
      if (!view) return;
      fill(title, view.title);
      if (Boolean(locked.textContent) !== view.locked) fill(locked, view.locked && say("locked"));
      names.offer(view.names);
      names.narrow(field.value);
    },
  };
}

function fold(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** A name that is taken stays in its place, so that no other slides under a finger. */
function classList(pick) {
  const buttons = new Map();
  const list = el("div.names");
  const element = el("section", { hidden: true }, el("h2", {}, say("pick")), list);
  return {
    element,
    offer(names) {
      const free = new Map(names.map(({ id, name }) => [id, name]));
      for (const [id, name] of free) {
        if (!buttons.has(id)) {
          const colour = `player${buttons.size % 6}`;
          buttons.set(id, list.appendChild(button(`key.${colour}`, () => pick(id))));
        }
        if (buttons.get(id).textContent !== name) fill(buttons.get(id), name);
      }
      for (const [id, each] of buttons) each.disabled = !free.has(id);
    },
    narrow(typed) {
      const words = fold(typed).split(/\s+/);
      for (const each of buttons.values()) {
        each.hidden = !words.every((word) => fold(each.textContent).includes(word));
      }
      element.hidden = [...buttons.values()].every((each) => each.hidden);
    },
  };
}
