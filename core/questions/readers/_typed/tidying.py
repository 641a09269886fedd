"""What is done to the lines before any question is looked for."""

import re
from collections.abc import Iterator
from dataclasses import replace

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
_NEXT_QUESTION = re.compile(r"(?<=\s)\d{1,3}[.)]-? ?[¿A-Z](?=.{3,300}?\s\(?[aA]\) )")


def tidied(lines: list[Line]) -> list[Line]:
    return _firm_labels([part for line in _uncluttered(lines) for part in _questions_in(line)])


def _uncluttered(lines: list[Line]) -> list[Line]:
    kept: list[Line] = []
    for line in lines:
        found = None if line.code or len(line.text) > 50 else _CLUTTER.fullmatch(line.text)
        if not found:
            kept.append(line)
        elif found["score"] and kept and _IS_STATE.fullmatch(kept[-1].text):
            kept.pop()
    return kept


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
