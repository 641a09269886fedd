"""What is done to the lines before any question is looked for."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from core.questions.readers._typed import wording
from core.questions.readers._typed.lines import Line

# What comes along with a test copied from a PDF, or from the review of an attempt in Moodle.
_SCORE = (
    r"(?:se puntúa|puntúa como|puntuació|puntuat sobre|mark(?:ed)?)(?: [\d.,-]{1,7})?"
    r"(?: sobre| out of)? [\d.,]{1,7}"
)
_STATE = r"(?:parcialmente? |partially )?(?:in)?correct[ae]?|sin (?:contestar|responder aún)"
_NUMBER = r"(?:pregunta|question) \d{1,4} ?"
_CLUTTER = re.compile(
    r"(?:p[aáà]g(?:ina|e|\.) ?\d{1,4}(?: ?(?:de|of|/) ?\d{1,4})?"
    rf"|(?P<score>{_SCORE})|marcar pregunta|marca la pregunta|flag question"
    r"|(?:enunciado|texto?) de la pregunta|question text"
    rf"|{_NUMBER}(?:respuesta|resposta|answer|(?:seleccione|trieu-ne|trieu) una:|select one:))",
    re.IGNORECASE,
)
_IS_STATE = re.compile(_STATE, re.IGNORECASE)
_WEAK_LABEL = re.compile(r"\W{0,2}([A-Fa-fo])(?:[-/=] ?| )(?=[\w¿¡\"«])")
_RINGED = re.compile(r"[①-⑧ⓐ-ⓗⒶ-Ⓗ] ")
_BLANK = re.compile(r"(?:_{2,40}|\( {1,9}\))\s{0,9}(?=\d{1,3}[.)]\s)")
_LETTERED = re.compile(r"\(?([A-Fa-f])[.)]")
_GLUED = re.compile(r"(?<=[^\W\d][. ])(\d{1,3})[.)]-? ?[¿A-Z]|(?<=\. )(\d{1,3})[.)]-? ?[¿A-Z]")
_NEXT_QUESTION = re.compile(r"(?<=\s)\d{1,3}[.)]-? ?[¿A-Z](?=.{3,300}?\s\(?[aA]\) )")


def tidied(lines: list[Line]) -> list[Line]:
    kept = _unglued(list(map(_plainly_labelled, _uncluttered(lines))))
    return _firm_labels([part for line in kept for part in _questions_in(line)])


def _plainly_labelled(line: Line) -> Line:
    """Take off the blank that some tests leave before each number, and the ring round a label."""
    if line.code:
        return line
    if _RINGED.match(line.text):
        label = unicodedata.normalize("NFKC", line.text[0])
        return replace(line, text=f"{label}){line.text[2:]}")
    return line.cut(blank.end()) if (blank := _BLANK.match(line.text)) else line


def _uncluttered(lines: list[Line]) -> list[Line]:
    kept: list[Line] = []
    for line in lines:
        found = None if line.code or len(line.text) > 50 else _CLUTTER.fullmatch(line.text)
        if not found:
            kept.append(line)
        elif found["score"] and kept and _IS_STATE.fullmatch(kept[-1].text):
            kept.pop()
    return kept


def _unglued(lines: list[Line]) -> Iterator[Line]:
    """Part a last option from the next question, which a PDF runs on to it at the end of a page."""
    due, after_options = 0, False
    for at, line in enumerate(lines):
        glued = None
        if start := wording.start(line):
            due, after_options = start.number[-1] + 1 if start.number else 0, False
        elif due and not line.code:
            after_options = after_options or bool(_LETTERED.match(line.text))
            found = _GLUED.finditer(line.text) if after_options else ()
            glued = next((one for one in found if int(one[one.lastindex or 0]) == due), None)
        if glued and _first_option_follows(lines[at + 1 : at + 7]):
            yield from (line.cut(0, glued.start()), line.cut(glued.start()))
            due, after_options = due + 1, False
        else:
            yield line


def _first_option_follows(lines: list[Line]) -> bool:
    for line in lines:
        if (label := _LETTERED.match(line.text)) or wording.start(line):
            return bool(label and label[1] in "aA")
    return False


def _questions_in(line: Line) -> Iterator[Line]:
    """Part the questions that share a line, as text copied from a PDF may have them."""
    start = 0
    if not line.code and line.text.count("b) ") + line.text.count("B) ") > 1:
        for found in _NEXT_QUESTION.finditer(line.text):
            if "b) " in line.text[start : found.start()].lower():
                yield line.cut(start, found.start())
                start = found.start()
    yield line.cut(start) if start else line


def _firm_labels(lines: list[Line]) -> list[Line]:
    """Put a tab after labels such as ``a Quito``, which only their sequence tells from words."""
    labels = [None if line.code else _WEAK_LABEL.match(line.text) for line in lines]
    letters = "".join(label[1] if label else " " for label in labels)
    for run in re.finditer(r"abc(?:d(?:ef?)?)?|ABC(?:D(?:EF?)?)?|o{3,}", letters):
        for at in range(*run.span()):
            text, label = lines[at].text, labels[at]
            assert label
            lines[at] = replace(
                lines[at], text=f"{text[: label.end(1)]}\t{text[label.end(1) + 1 :]}"
            )
    return lines
