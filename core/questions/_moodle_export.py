"""Questions as Moodle XML. Text goes as HTML, or Moodle would show no maths or pictures."""

import html
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from contextlib import suppress

from core.questions import order, rules
from core.questions.model import Question
from core.questions.readers import markup
from core.questions.readers._moodle import NO_CATEGORY, ORDER_TAGS
from core.reading import images

_ORDER_TAG = {value: tag for tag, value in ORDER_TAGS.items()}
_MATHML = r"(?s)(<math[\s>](?:(?!</?math[\s>]).)*+</math>)"
# Moodle's filters, and our reader, would take these for a MathType formula and a language block.
_AS_ENTITIES = {"«math": "&#171;math", "{mlang": "&#123;mlang"}
_NOT_IN_XML = dict.fromkeys([*range(9), 11, 12, *range(14, 32), 0xFFFE, 0xFFFF])


def write(questions: Iterable[Question]) -> bytes:
    lines, category = ['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>"], ""
    for question in questions:
        if question.category != category:
            category = question.category
            path = _text(f"$course$/top/{category or NO_CATEGORY}")
            lines.append(f'  <question type="category"><category>{path}</category></question>')
        lines.append('  <question type="multichoice">')
        lines += (f"    {element}" for element in _elements(question))
        lines.append("  </question>")
    return "\n".join([*lines, "</quiz>", ""]).encode("utf-8", "replace")


def _elements(question: Question) -> Iterator[str]:
    shown, file = _html(question.text), ""
    if picture := question.picture_data:
        name = f"{images.hash_of(picture)}.{images.extension(picture)}"
        shown += f'<p><img src="@@PLUGINFILE@@/{name}" alt=""></p>'
        file = (
            f'<file name="{name}" path="/" encoding="base64">{b64encode(picture).decode()}</file>'
        )
    fixed = order.keeps_order(question)
    yield f"<name>{_text(rules.excerpt(question.text))}</name>"
    yield f'<questiontext format="html">{_text(shown)}{file}</questiontext>'
    yield f'<generalfeedback format="html">{_text(_html(question.explanation))}</generalfeedback>'
    yield "<defaultgrade>1</defaultgrade>"
    yield "<single>true</single>"
    yield f"<shuffleanswers>{'false' if fixed else 'true'}</shuffleanswers>"
    yield "<answernumbering>ABCD</answernumbering>"
    for index, answer in enumerate(question.answers):
        fraction = 100 if index == question.correct else 0
        yield (
            f'<answer fraction="{fraction}" format="html">{_text(_html(answer))}'
            '<feedback format="html"><text></text></feedback></answer>'
        )
    tags = [] if question.level is None else [f"level-{question.level}"]
    if fixed or question.keep_order is not None:
        tags.append(_ORDER_TAG[question.keep_order])
    if tags:
        yield f"<tags>{''.join(f'<tag>{_text(tag)}</tag>' for tag in tags)}</tags>"


def _text(text: str) -> str:
    if not text.isprintable():
        text = text.translate(_NOT_IN_XML)
    return f"<text>{html.escape(text, quote=False)}</text>"


def _html(text: str) -> str:
    if not text:
        return ""
    pieces = re.split(_MATHML, text) if "</math>" in text else [text]
    inside = "".join(
        _formula(piece) if index % 2 else _escaped(piece) for index, piece in enumerate(pieces)
    )
    if all(line and line == " ".join(line.split()) for line in text.split("\n")):
        return "<p>{}</p>".format(inside.replace("\n", "<br>"))
    return f'<p style="white-space: pre-wrap">{inside}</p>'


def _formula(source: str) -> str:
    """Return MathML with nothing in it but the formula, since Moodle trusts a question's HTML."""
    with suppress(rules.Unplayable):
        clean = markup.to_text(source)
        if clean.startswith(("\\(", "\\[")):
            return _escaped(clean)
        if re.fullmatch(_MATHML, clean):
            return clean
    return _escaped(source)


def _escaped(text: str) -> str:
    text = html.escape(text, quote=False)
    for sign, entity in _AS_ENTITIES.items():
        text = text.replace(sign, entity)
    return text
