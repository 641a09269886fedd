"""Reading pasted text. Where it has formatting, the reader of Word documents judges the marks."""

import re
from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from core.progress import Progress
from core.questions import importer
from core.questions.choices import Choices
from core.questions.report import NeedsChoice, Report

_TYPED = ("typed", "aiken")
_NOT_XML = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


class Style(NamedTuple):
    bold: bool = False
    italic: bool = False
    underline: bool = False
    struck: bool = False
    raised: bool = False
    lowered: bool = False
    colour: str = ""
    """Six hexadecimal digits; empty for ordinary text."""
    highlight: bool = False


class Run(NamedTuple):
    text: str
    style: Style


def read_pasted(
    text: str, paragraphs: Sequence[Sequence[Run]], progress: Progress, choices: Choices
) -> Report:
    """`paragraphs` is the same text with its formatting, which only a typed test has a use for."""
    try:
        report = importer.read_text(text, progress, choices)
        if not paragraphs or report.format not in _TYPED:
            return report
    except NeedsChoice as asked:
        if not paragraphs or asked.report.format not in _TYPED:
            raise
    return importer.read_data(_as_word(paragraphs, progress), progress, choices)


def _as_word(paragraphs: Sequence[Sequence[Run]], progress: Progress) -> bytes:
    import docx
    from docx.enum.text import WD_COLOR_INDEX
    from docx.shared import RGBColor

    document = docx.Document()
    end = document.add_paragraph()  # adding at the end searches the whole body each time
    for runs in paragraphs:
        progress.check()
        paragraph = end.insert_paragraph_before()
        for text, style in runs:
            run = paragraph.add_run(_NOT_XML.sub("", text).replace("\u2028", "\n"))
            if style == Style():
                continue
            font = run.font
            font.bold, font.italic, font.underline = style.bold, style.italic, style.underline
            font.strike = style.struck
            if style.raised:
                font.superscript = True
            if style.lowered:
                font.subscript = True
            if style.colour:
                font.color.rgb = RGBColor.from_string(style.colour.upper())
            if style.highlight:
                font.highlight_color = WD_COLOR_INDEX.YELLOW
    document.save(data := BytesIO())
    return data.getvalue()
