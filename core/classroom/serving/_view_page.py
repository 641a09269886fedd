"""The pupils' page with its fixed words, in the lesson's language, and the app's icons."""

import html
import json
from functools import cache
from string import Template

import resources
from core.classroom._lesson import Lesson
from core.i18n import Translator, speaking

_ = Translator("pupils")

_ICONS = ("clock", "cross", "erase", "hint", "next", "people", "star", "tick", "zoom-in")


def page(lesson: Lesson) -> bytes:
    """Return index.html. Those without the code get it too, so it holds nothing of the lesson."""
    return _page(lesson.plan.language)


@cache
def _page(language: str) -> bytes:
    def read(*path: str) -> str:
        return resources.path(*path).read_text(encoding="utf-8").strip()

    icons = (f'<i id="{name}">{read("icons", f"{name}.svg")}</i>' for name in _ICONS)
    with speaking(language):
        filled = Template(read("classroom", "index.html")).substitute(
            language=language,
            no_script=html.escape(_("This page needs JavaScript, and a browser from 2022 on.")),
            retry=read("classroom", "retry.js"),
            icons="".join(icons),
            words=json.dumps(_words(), ensure_ascii=False).replace("<", "\\u003c"),
        )
    return filled.encode()


def _words() -> dict[str, str]:
    """The page fills in the placeholders."""
    return {
        "code": _("The lesson's code"),
        "codeTitle": _("Join a lesson"),
        "codeHelp": _("Your teacher has it on the screen."),
        "codeRefused": _("No lesson here has that code now. Look at your teacher's screen."),
        "hello": _("Hello!"),
        "name": _("Your name"),
        "nameMissing": _("Write your name first."),
        "join": _("Join"),
        "pick": _("Or find yourself on the list"),
        "locked": _("The door is locked. Ask your teacher to let you in."),
        "ended": _("This lesson has ended."),
        "removed": _("You are no longer in the lesson on this device. Ask your teacher."),
        "switch": _("Let another pupil play"),
        "back": _("Carry on as {name}"),
        "connecting": _("Connecting…"),
        "offline": _("Looking for your teacher's computer… Check the Wi-Fi. Nothing is lost."),
        "gone": _("The lesson may have ended. Ask your teacher. If it goes on, so will this page."),
        "joined": _("You're in, {name}!"),
        "lobby": _("Your teacher will start soon."),
        "question": _("Question {n} of {count}"),
        "enlarge": _("Enlarge the picture"),
        "close": _("Close"),
        "blank": _("blank"),
        "yours": _("Your answer"),
        "digit": _("Digit {n} of {count}"),
        "number": _("Number {n} of {count}"),
        "letters": _("Letters"),
        "keypad": _("Keypad"),
        "minus": _("Minus sign"),
        "erase": _("Erase"),
        "check": _("Check"),
        "nextBox": _("Next number"),
        "fill": _("Fill in every box first."),
        "pass": _("I don't know"),
        "notes": _("Your notes"),
        "notesHelp": _("Press a digit once for no, twice for yes."),
        "note": _("Note on the {digit}"),
        "noteOut": _("The {digit} is out"),
        "noteIn": _("The {digit} is in"),
        "sending": _("Sending…"),
        "sent": _("Got it!"),
        "waitOthers": _("Wait for the rest of the class."),
        "waitTeacher": _("Your teacher will go on."),
        "late": _("Your answer did not arrive in time."),
        "praise": _("Well done!"),
        "miss": _("Not this time"),
        "silent": _("Here is the answer"),
        "stuck": _("These are hard ones. Put your hand up, and your teacher will come."),
        "solution": _("The answer"),
        "how": _("How it is done"),
        "spread": _("What the class answered"),
        "votes": _("Pupils: {n}"),
        "next": _("Next"),
        "finish": _("Finish"),
        "finished": _("You have finished, {name}!"),
        "thanks": _("Thanks for playing, {name}!"),
        "onPodium": _("You are on the podium, {name}!"),
        "podium": _("The podium"),
        "more": _("And {n} more on the podium"),
    }
