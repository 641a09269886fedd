"""Moodle XML, as Moodle 1.9 to 5 and the programs that write for it have it."""

import html
import re
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from core import maths_text
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.questions import rules
from core.questions.choices import Choices
from core.questions.readers._parts import BLANK, UNPLAYABLE, Draft, Part, shown
from core.questions.report import Report
from core.questions.rules import Unplayable
from core.reading import images
from core.reading.text import fold

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_ = Translator("moodle")

ORDER_TAGS = {"order-fixed": True, "order-free": False, "order-by-wording": None}
"""Our exports carry `Question.keep_order` in a tag, as ``<shuffleanswers>`` has only two values."""
NO_CATEGORY = "Ingenio (no category)"
"""Moodle has no way back to no category after a named one."""

_STYLES = {
    "html": "html",
    "plain_text": "plain",
    "markdown": "markdown",
    "moodle_auto_format": "moodle",
}
_CHOICE_TYPES = {"multichoice", "multichoiceset", "oumultiresponse", "multichoicewiris"}
_NO = ("false", "0")
_SAME_PLACE_IS_NO_CHANCE = 5
_QUOTED = 1_000

_START = r"(?s)\s*+(?:(?:<\?.*?\?>|<!--.*?-->)\s*+)*+(?:<!DOCTYPE\s+quiz\b|<quiz[\s>/])"
_TYPED_QUESTION = r"""<question\s+type\s*=\s*["']"""
_CATEGORY_ROOT = r"^(?:\$\w+\$/?)?(?:top(?:/|$))?"
_LEVEL_TAG = r"(?:level|nivell?|dificulta[dt]|difficulty)\W*+(.+)|(\D+)"
_VERDICT = (
    r"(?:\W*+\b(?:your|answer|that|s|is|la|tu|su|teva|respuesta|resposta|[eé]s|(?:in)?correct[aeo]?"
    r"|right|true|false|verdadero|fals|falso|cert|cierto|ok|yes|s[ií]|muy|molt|very|bien|b[eé]|ben|good"
    r"|well|done|hecho|fet|exact[eo]|excel\W?l?ente?|perfect[eo]?|great|bravo)\b)++\W*+"
)
_EMPTY = re.compile(r"(?:\s|</?p(?: [^<>]*+)?>|<br ?/?>|&nbsp;)*+")
_GAP = r"(?s)\{\d*+:([A-Z_]++):((?:\\.|[^\\}])*+)\}"
_CHOICE_GAP = r"MULTICHOICE(?:_[VH]?S?)?|MC[VH]?S?"
_GAP_ANSWER = r"(?s)\s*+(?:(=)|%(-?[\d.,]+)%)?((?:\\.|&#|[^\\#])*+)#?(.*)"


def is_moodle(text: str) -> bool:
    """Return whether the text starts as Moodle XML does."""
    sample = text[:20_000].lstrip("\ufeff")
    if re.match(_START, sample):
        return True
    return bool(re.match(r"\s*+<(?:[?!]|question)", sample) and re.search(_TYPED_QUESTION, sample))


def read(text: str, choices: Choices, progress: Progress) -> Report:
    """Return the report of a Moodle XML file. Raises `UserError` if it is not sound XML."""
    from core.questions.readers import _xml

    reader = _Reader(choices)
    for line, element in _xml.questions(text, progress):
        reader.take(line, element)
    reader.free_a_telltale_order()
    return reader.report


class _Reader:
    def __init__(self, choices: Choices) -> None:
        self.report = Report("moodle-xml")
        self._choices = choices
        self._category = ""
        self._unshuffled: list[tuple[int, int]] = []

    def take(self, line: int, element: "Element") -> None:
        kind = element.get("type", "").strip().lower()
        if kind == "category":
            path = re.sub(_CATEGORY_ROOT, "", _text(element.find("category")).strip())
            self._category = "" if path == NO_CATEGORY else path
            return
        text = _part(element.find("questiontext"), "moodle")
        title = _text(element.find("name")).strip()
        try:
            text, answers, correct, feedback = _by_type(kind, element, text)
        except Unplayable as error:
            self.report.skip(line, str(error), _quote(text, title))
            return
        tags = [fold(_text(tag)) for tag in element.iter("tag")]
        order = [ORDER_TAGS[tag] for tag in tags if tag in ORDER_TAGS]
        unshuffled = not order and kind in _CHOICE_TYPES and _is_off(element, "shuffleanswers")
        draft = Draft(
            text,
            answers,
            _explanation(_part(element.find("generalfeedback"), text.style), feedback),
            partial(_picture, element, self._choices.folder),
            title,
            _level(tags),
            self._category,
            order[0] if order else unshuffled or None,
            _text(element.find("image")).strip(),
        )
        report = self.report
        loaded, skipped = len(report.questions), len(report.skipped)
        if correct is None:
            report.take_unkeyed(line, "", draft.question, self._choices.keys)
        else:
            report.take(line, "", partial(draft.question, correct))
        if len(report.skipped) > skipped:  # only now is a second reading of its text worth it
            report.skipped[-1] = report.skipped[-1]._replace(text=_quote(text, title))
        elif unshuffled:
            self._unshuffled.append((loaded, line))

    def free_a_telltale_order(self) -> None:
        """Shuffle after all if the right answer never moves, as converters leave it first."""
        questions = self.report.questions
        places = {questions[index].correct for index, _line in self._unshuffled}
        if len(places) == 1 and len(self._unshuffled) >= _SAME_PLACE_IS_NO_CHANCE:
            for index, _line in self._unshuffled:
                questions[index] = replace(questions[index], keep_order=None)
            self.report.note(
                self._unshuffled[0][1],
                _(
                    "The file asks not to shuffle the answers, but the right one is always in the "
                    "same place, so they will be shuffled."
                ),
            )


def _picture(question: "Element", folder: Path | None, source: str) -> bytes:
    address = unquote(source.removeprefix("@@PLUGINFILE@@").partition("?")[0])
    path, _slash, name = address.rpartition("/")
    # Each part of a question has files of its own, and the text's come first.
    files = [*question.findall("questiontext/file"), *question.iter("file")]
    files = [file for file in files if name in (file.get("name"), unquote(file.get("name", "")))]
    files.sort(key=lambda file: file.get("path", "").strip("/") != path.strip("/"))
    if source == _text(question.find("image")).strip():
        files += question.findall("image_base64")
    if files and (encoded := _text(files[0]).strip()):
        return images.named(f"data:;base64,{encoded}", None)
    if source.startswith("@@PLUGINFILE@@"):
        raise UserError(_("Its picture “{name}” is not in the file.", name=rules.excerpt(name)))
    return images.named(source, folder)


_Read = tuple[Part, list[Part], int | None, Part]
"""The text, the answers, which is right if any is, and that answer's feedback."""


def _by_type(kind: str, element: "Element", text: Part) -> _Read:
    if kind in _CHOICE_TYPES or kind == "truefalse":
        return _choice(element, text, kind == "truefalse")
    if kind in ("cloze", "multianswer"):
        return _cloze(text)
    if kind in ("gapselect", "ddwtos"):
        return _missing_word(element, text)
    if kind in UNPLAYABLE:
        raise Unplayable(UNPLAYABLE[kind]())
    if kind == "description":
        raise Unplayable(_("It is only text, with no answers."))
    if kind.startswith("calculated"):
        raise Unplayable(_("Calculated questions, whose numbers change, cannot be played."))
    if not kind:
        raise Unplayable(_('It does not say its type, as in <question type="multichoice">.'))
    raise Unplayable(
        _("Questions of the type “{name}” cannot be played.", name=rules.excerpt(kind))
    )


def _choice(element: "Element", text: Part, is_true_false: bool) -> _Read:
    # Like Moodle, pass over the spare answers that a template leaves empty.
    found = [
        (answer, part, weight)
        for answer in element.findall("answer")
        for part, weight in [(_part(answer, text.style), _weight(answer))]
        if weight > 0 or not _EMPTY.fullmatch(part.source)
    ]
    answers = [part for _answer, part, _weight in found]
    single = element.get("type") == "multichoice" and not _is_off(element, "single")
    correct = _right([weight for _answer, _part, weight in found], single)
    feedback = _part(None if correct is None else found[correct][0].find("feedback"), text.style)
    if is_true_false:
        truths = [rules.read_truth(shown(answer)) for answer in answers]
        if truths in ([True, False], [False, True], [True], [False]):
            answers = [Part("plain", word) for word in rules.true_and_false()]
            correct = None if correct is None else int(not truths[correct])
    return text, answers, correct, feedback


def _weight(answer: "Element") -> float:
    return _number(answer.get("fraction") or answer.findtext("fraction") or "0")


@lru_cache(maxsize=64)
def _number(written: str) -> float:
    if not re.fullmatch(r"\s*+[-+]?(?:\d++[.,]?\d*+|[.,]\d++)(?:[eE][-+]?\d+)?\s*+%?\s*+", written):
        raise Unplayable(_("The fraction “{text}” is not a number.", text=rules.excerpt(written)))
    return float(written.replace(",", ".").replace("%", ""))


def _right(weights: list[float], single: bool) -> int | None:
    """Return the one answer that scores, or that scores in full where only one can be chosen."""
    scoring = [index for index, weight in enumerate(weights) if weight > 0]
    if single and len(scoring) > 1:
        scoring = [index for index in scoring if weights[index] > 99] or scoring
    if len(scoring) > 1:
        raise Unplayable(rules.SEVERAL_RIGHT())
    return scoring[0] if scoring else None


def _cloze(text: Part) -> _Read:
    gaps = re.findall(_GAP, text.source) if text.source.count("{") < 500 else []
    if len(gaps) != 1 or not re.fullmatch(_CHOICE_GAP, gaps[0][0]):
        raise _not_one_gap()
    found = [
        answer.groups("")
        for written in re.split(r"(?<!\\)~", gaps[0][1])
        if written.strip() and (answer := re.fullmatch(_GAP_ANSWER, written))
    ]
    correct = _right([100 if sign else _number(weight or "0") for sign, weight, *_ in found], True)

    def part(written: str) -> Part:
        return Part(text.style, re.sub(r'\\([}#~/"])', r"\1", written))

    return (
        Part(text.style, re.sub(_GAP, BLANK, text.source)),
        [part(answer[2]) for answer in found],
        correct,
        part("" if correct is None else found[correct][3]),
    )


def _missing_word(element: "Element", text: Part) -> _Read:
    gaps = re.findall(r"\[\[(\d{1,3})\]\]", text.source)
    options = element.findall("selectoption") or element.findall("dragbox")
    if len(gaps) != 1 or not 0 < int(gaps[0]) <= len(options):
        raise _not_one_gap()
    right = options[int(gaps[0]) - 1]
    group = [option for option in options if option.findtext("group") == right.findtext("group")]
    return (
        Part(text.style, text.source.replace(f"[[{gaps[0]}]]", BLANK)),
        [_part(option, "moodle") for option in group],
        group.index(right),
        Part("plain", ""),
    )


def _not_one_gap() -> Unplayable:
    return Unplayable(_("A question with gaps can be played only if it has one, with choices."))


def _explanation(general: Part, of_right_answer: Part) -> Part:
    """Take the general feedback, or else the right answer's if it says more than "Correct!"."""
    if not _EMPTY.fullmatch(general.source):
        return general
    if 0 < len(of_right_answer.source) < 200:
        with suppress(Unplayable):
            if re.fullmatch(_VERDICT, shown(of_right_answer).lower()):
                return Part("plain", "")
    return of_right_answer


def _level(tags: list[str]) -> int | None:
    for tag in tags:
        if named := re.fullmatch(_LEVEL_TAG, tag):
            with suppress(Unplayable):  # then it is somebody's own tag, not a level
                return rules.read_level(named[1] or named[2])
    return None


def _quote(text: Part, title: str) -> str:
    with suppress(Unplayable):
        title = maths_text.plain(shown(text)[:_QUOTED]) or title
    return rules.excerpt(title)


def _is_off(question: "Element", setting: str) -> bool:
    # Moodle 1.9 writes <shuffleanswers> twice, and the second is the question's own.
    values = question.findall(setting)
    return bool(values) and _text(values[-1]).strip().lower() in _NO


def _part(element: "Element | None", default_style: str) -> Part:
    if element is None:
        return Part("plain", "")
    return Part(_STYLES.get(element.get("format", ""), default_style), _text(element))


def _text(element: "Element | None") -> str:
    """Return what an element's ``<text>`` holds, or else the element itself."""
    if element is None:
        return ""
    inner = element.find("text")
    if inner is None:
        return element.text or ""
    return _as_html(inner) if len(inner) else inner.text or ""


def _as_html(element: "Element") -> str:
    """Return the insides of an element whose author left its HTML out of a CDATA section."""
    from xml.etree.ElementTree import tostring

    children = (tostring(child, "unicode", method="html") for child in element)
    return html.escape(element.text or "") + "".join(children)
