"""A question as it will be played, for the lists, the editor and the choice of right answers."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent

from core.i18n import Translator
from core.maths_text import plain
from core.questions.model import LETTERS, Question
from gui import theme
from gui.widgets.basics import Card, Item, Label, Picture, row
from gui.widgets.maths_label import MathsLabel
from gui.widgets.own_picture import OwnPictureView
from gui.widgets.speech import sentences

_ = Translator("banks")


class AnswerCard(Card):
    """With `pick`, a click anywhere on it calls that."""

    def __init__(
        self, index: int, text: str, right: bool, pick: Callable[[int], object] | None = None
    ) -> None:
        words = MathsLabel(text, bold=right)
        words.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        letter = Label(LETTERS[index], bold=True, tone="good" if right else "muted")
        line = row(letter, (words, 1), gap=8)
        if right:
            tick = Picture("tick", 18, "good")
            tick.setAccessibleName(_("Right answer"))
            line.addWidget(tick)
        line.setContentsMargins(6, 0, 6, 0)
        super().__init__(line, tone="good" if right else None, margin=8 if pick else 4)
        self._index, self._pick = index, pick
        if pick:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._pick and event.button() == Qt.MouseButton.LeftButton:
            self._pick(self._index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Do nothing, or its second half would answer the question that came next."""


def drawn(question: Question, pick: Callable[[int], object] | None = None) -> list[Item]:
    """Return the widgets of a question, from the top. Empty answers are left out."""
    parts: list[Item] = []
    if question.category:
        parts.append(Label(question.category, "small", bold=True, tone="accent", wrap=True))
    parts.append(MathsLabel(question.text, bold=True))
    if question.picture:
        picture = OwnPictureView()
        picture.show_picture(question.picture_data)
        picture.setFixedHeight(theme.scaled(110))
        parts.append(picture)
    parts += [
        AnswerCard(index, answer, index == question.correct, pick)
        for index, answer in enumerate(question.answers)
        if answer
    ]
    if question.explanation:
        parts.append(MathsLabel(question.explanation, "small", tone="muted"))
    return parts


def spoken(question: Question, notes: Sequence[str] = ()) -> str:
    """Return what a screen reader says for `drawn`."""
    answers = [f"{LETTERS[n]}: {plain(text)}" for n, text in enumerate(question.answers) if text]
    if question.correct >= 0:
        answers.append(_("{letter} is the right answer", letter=LETTERS[question.correct]))
    return sentences(*notes, plain(question.text), *answers, plain(question.explanation))
