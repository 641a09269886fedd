"""Plays the pupils' page as a pupil does, by roles and keys."""

import json

from playwright.sync_api import expect

from core.classroom import Lesson, Plan, deal
from core.play.dice import Dice
from core.puzzles import Choice

HOST = "teacher.test"
"""A name for loopback. At 127.0.0.1 the page would be a secure context, as in no classroom."""


def dealt(store, kind, level, count=2, mode="pace", **choices):
    plan = Plan(mode, "A lesson", kind, level, **choices)
    return Lesson.create(store, plan, deal(store, plan, count, Dice(level)))


def option(lesson, number, right=True):
    """Return the text of a question's right option, or of a wrong one."""
    options = lesson.puzzle(number).clues["answers"]
    return options[(lesson.puzzle(number).answer + (not right)) % len(options)]


def marks(lesson):
    """Return whether each stored answer is right, by name."""
    stored = Lesson(lesson.store, lesson.id).state.seats.values()
    return {seat.name: [mark.right for mark in seat.marks.values()] for seat in stored}


class Pupil:
    def __init__(self, context):
        self.context, self.errors, self.received = context, [], []
        self.new_tab()

    def new_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", self._logged)
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._received))
        return self

    def _logged(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def _received(self, frame):
        self.received.append(json.loads(frame))

    def open(self, server, code=None):
        self.page.goto(f"http://{HOST}:{server.port}/{server.code if code is None else code}")
        return self

    def join(self, name):
        self.enter(name)
        expect(self.page.get_by_role("banner")).to_contain_text(name)
        return self

    def enter(self, text=""):
        self.page.keyboard.type(text)
        self.page.keyboard.press("Enter")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def sees(self, *texts):
        for text in texts:
            expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def is_asked(self, number):
        expect(self.page.get_by_role("contentinfo")).to_contain_text(f"Question {number + 1} of")

    def solve(self, lesson, number):
        """Answer rightly, with the keyboard alone."""
        shape, answer = lesson.shown(number).shape, lesson.solution(number).answer
        if isinstance(shape, Choice):
            self.enter(shape.letters[answer])
        else:
            self.enter(answer.lower() if isinstance(answer, str) else " ".join(map(str, answer)))

    def go_on(self):
        expect(self.page.get_by_role("contentinfo").get_by_role("button")).to_be_focused()
        self.enter()

    def fits(self):
        """Check that nothing sticks out of the screen or its tile, and that keys are big enough."""
        assert self.page.evaluate(_MISFITS) == []


class Wifi:
    """Stands between a device and the server, and can lose what goes either way."""

    def __init__(self, pupil):
        self.up = self.down = True
        self.sockets, self.sent = [], []
        pupil.context.route_web_socket("**/socket", self._carry)

    def _carry(self, socket):
        server = socket.connect_to_server()
        self.sockets.append(socket)

        def send(text):
            self.sent.append(json.loads(text)["do"])
            if self.up:
                server.send(text)

        socket.on_message(send)
        server.on_message(lambda text: self.down and socket.send(text))

    def mend(self):
        self.up = self.down = True
        self.sockets[-1].close()


_MISFITS = """async () => {
  await document.fonts.ready;
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(
    (each) => each.checkVisibility() && !each.closest(".unseen, .confetti"));
  const box = (each) => each.getBoundingClientRect();
  return [
    ...shown("body *").filter((each) => box(each).right > innerWidth + 1 || box(each).left < -1),
    ...shown(".tile, .box, .count, .key, .dock").filter(
      (each) => each.scrollWidth > each.clientWidth + 1),
    ...shown(".key").filter((each) => each.offsetHeight < 48 || each.offsetWidth < 44),
  ].map((each) => each.outerHTML.slice(0, 150));
}"""
