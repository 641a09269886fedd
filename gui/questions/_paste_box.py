"""The box into which a test is pasted. It keeps the formatting that may mark a right answer."""

import re
from collections.abc import Iterator
from functools import cache

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QTextBlock,
    QTextCharFormat,
    QTextDocument,
    QTextFormat,
    QTextTable,
)
from PySide6.QtWidgets import QPlainTextEdit

from core import formats
from core.i18n import Translator
from gui import theme
from gui.questions._pasted import Run, Style

_ = Translator("banks")

_LONGEST_TEXT, _LONGEST_LINE, _LONGEST_HTML = 200_000, 20_000, 10_000_000
"""Characters. The window waits while Qt lays text out, which is slowest for one long line."""

_COLOUR = QTextFormat.Property.UserProperty.value
_OBJECT = "\ufffc"
_BREAKS = re.compile("[\n\u2028\u2029]")
_RAISED = QTextCharFormat.VerticalAlignment.AlignSuperScript
_LOWERED = QTextCharFormat.VerticalAlignment.AlignSubScript


class PasteBox(QPlainTextEdit):
    pasted = Signal()
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Your questions, as text"))
        self.setTabChangesFocus(True)
        self.setFont(theme.font("small"))
        self.setPlaceholderText(
            _(
                "Paste or type your questions here:\n\n1. Which is the largest planet?\na) Mars\n"
                "b) Jupiter *\nc) Venus\n\nMark the right answer with a sign, or paste it in bold "
                "or in colour. With no mark, you can click it afterwards."
            )
        )
        self.lost_pictures = self._formatted = False

    def text(self) -> str:
        return _BREAKS.sub("\n", self.document().toRawText())

    def paragraphs(self) -> list[list[Run]]:
        """Return the text with its formatting; nothing if it has none."""
        if not self._formatted:
            return []
        styles: dict[int, Style] = {}
        found = [list(_runs(block, styles)) for block in _blocks(self.document())]
        return found if set(styles.values()) - {Style()} else []

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        # A dropped file is left to the dialog, which reads it.
        return source.hasText() and not any(url.isLocalFile() for url in source.urls())

    def insertFromMimeData(self, source: QMimeData) -> None:
        text, html, cursor = source.text(), source.html(), self.textCursor()
        kept = self.document().characterCount() - 1 - abs(cursor.position() - cursor.anchor())
        if (
            kept + len(text) > _LONGEST_TEXT
            or len(html) > _LONGEST_HTML
            or any(len(line) > _LONGEST_LINE for line in text.splitlines())
        ):
            self.refused.emit(
                _(
                    "That is too long to paste: the limit is {total} characters, and {line} in a "
                    "line. Save it as a file and choose that.",
                    total=formats.number(_LONGEST_TEXT),
                    line=formats.number(_LONGEST_LINE),
                )
            )
            return
        self.pasted.emit()
        if not kept:
            self.lost_pictures = False
        rich = QTextDocument()
        rich.setHtml(html)
        cursor.beginEditBlock()
        if _is_prose(rich):
            self._formatted, shown = True, cache(_shown)
            styles: dict[int, Style] = {}
            for block in _blocks(rich):
                if block.blockNumber():
                    cursor.insertText("\n", QTextCharFormat())
                cursor.insertText(_list_label(block), QTextCharFormat())
                for run in _runs(block, styles):
                    words = _BREAKS.sub("\n", run.text).replace(_OBJECT, "").replace("\xa0", " ")
                    cursor.insertText(words, shown(run.style))
        else:
            cursor.insertText(text, QTextCharFormat())
        cursor.endEditBlock()
        self.setTextCursor(cursor)
        self.setCurrentCharFormat(QTextCharFormat())  # or what is typed next would carry a mark
        self.ensureCursorVisible()
        self.lost_pictures |= _OBJECT in rich.toRawText()


def _is_prose(document: QTextDocument) -> bool:
    """Return False for cells and for an editor's coloured code, whose plain text is exact."""
    has_table = any(isinstance(each, QTextTable) for each in document.rootFrame().childFrames())
    if has_table or not document.toPlainText().strip():
        return False
    first = next(block for block in _blocks(document) if block.text().strip())
    return "monospace" not in (first.begin().fragment().charFormat().fontFamilies() or ())


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _list_label(block: QTextBlock) -> str:
    """Return the number, letter or bullet that a web page draws before an item of a list."""
    if not (items := block.textList()):
        return ""
    label = items.itemText(block)
    return "   " * (items.format().indent() - 1) + (label if label[:1].isalnum() else "•") + " "


def _runs(block: QTextBlock, styles: dict[int, Style]) -> Iterator[Run]:
    """`styles` gathers those of the document's formats, which are few and slow to work out."""
    parts = block.begin()
    while not parts.atEnd():
        part = parts.fragment()
        if (number := part.charFormatIndex()) not in styles:
            styles[number] = _style(part.charFormat())
        yield Run(part.text(), styles[number])
        parts += 1


def _style(look: QTextCharFormat) -> Style:
    ink, paper = look.foreground(), look.background()
    colour = look.stringProperty(_COLOUR) or (ink.color().name()[1:] if _vivid(ink.color()) else "")
    return Style(
        bold=look.fontWeight() >= QFont.Weight.DemiBold.value,
        italic=look.fontItalic(),
        underline=look.fontUnderline() and not look.isAnchor(),
        struck=look.fontStrikeOut(),
        raised=look.verticalAlignment() == _RAISED,
        lowered=look.verticalAlignment() == _LOWERED,
        colour="" if look.isAnchor() else colour,
        highlight=look.boolProperty(_COLOUR + 1)
        or (paper.style() != Qt.BrushStyle.NoBrush and _vivid(paper.color())),
    )


def _vivid(colour: QColor) -> bool:
    """Return False for the blacks, greys and whites of ordinary text and paper."""
    parts = (colour.red(), colour.green(), colour.blue())
    return max(parts) - min(parts) > 32


def _shown(style: Style) -> QTextCharFormat:
    """Return a format from which `_style` reads `style` back, in colours legible in the theme."""
    look = QTextCharFormat()
    if style.bold:
        look.setFontWeight(QFont.Weight.Bold.value)
    look.setFontItalic(style.italic)
    look.setFontUnderline(style.underline)
    look.setFontStrikeOut(style.struck)
    if style.raised or style.lowered:
        look.setVerticalAlignment(_RAISED if style.raised else _LOWERED)
    if style.colour:
        hue = QColor(f"#{style.colour}").hue()
        tone = "good" if 70 <= hue < 180 else "accent" if 180 <= hue < 320 else "bad"
        look.setForeground(theme.colour(tone))
        look.setProperty(_COLOUR, style.colour)
    if style.highlight:
        look.setBackground(theme.colour("warn_soft"))
        look.setProperty(_COLOUR + 1, True)
    return look
