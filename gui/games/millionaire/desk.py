"""The question and its answers, as large as their room allows."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core import maths_text
from core.games.millionaire import wording
from core.games.millionaire.rounds import Round, Verdict
from core.i18n import language
from core.questions.model import LETTERS, Question
from gui import theme
from gui.games.millionaire import art
from gui.games.millionaire.buttons import AnswerButton
from gui.games.millionaire.text import Paragraph, Scroller, largest
from gui.widgets.speech import readable

_TEXT_SIZE, _MARGIN, _GAP = 23, 30, 6
_ANSWER_SCALE = 0.82
_SHRINKING = 5.5
"""How much smaller the text gets before it takes the room of the screen above."""


class _Plan(NamedTuple):
    """The texts laid out at one size, and the heights that they need."""

    question: Paragraph
    answers: list[Paragraph]
    question_height: int
    row_heights: list[int]
    height: int


class _QuestionPlate(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.paragraph: Paragraph | None = None
        self.unit = 1.0
        self.time_left: float | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, area = self.unit, QRectF(self.rect())
        inner = area.adjusted(_MARGIN * unit, 0, -_MARGIN * unit, 0)
        with QPainter(self) as painter:
            art.paint_plate(painter, area, art.PLAIN._replace(edge="gold"), 22 * unit, 2 * unit)
            if self.time_left is not None:
                width = inner.width() * self.time_left
                fuse = QRectF(
                    area.center().x() - width / 2, area.bottom() - 7 * unit, width, 3 * unit
                )
                painter.fillRect(fuse, theme.colour("gold"))
            if self.paragraph:
                painter.setPen(theme.colour("on_stage"))
                self.paragraph.draw(painter, inner)


class Desk(Scroller):
    """Long texts wrap, then shrink, and only at the smallest readable size scroll."""

    def __init__(self, parent: QWidget, choose: Callable[[int], object]) -> None:
        super().__init__(parent, QWidget())
        self.plate = _QuestionPlate(self.content)
        self.answers = [
            AnswerButton(self.content, letter, partial(choose, index))
            for index, letter in enumerate(LETTERS)
        ]
        self._question = Question("", (), 0)
        self._plans: dict[tuple[int, int, float], _Plan] = {}
        self._placed: _Plan | None = None

    def show_round(self, asked: Round) -> None:
        question = asked.question(language())
        if question != self._question:
            self.verticalScrollBar().setValue(0)
            self._plans.clear()
        self._question = question
        readable(self.plate, maths_text.plain(question.text))
        for index, button in enumerate(self.answers):
            kept = index in asked.choices
            face = (question.answers[index] if kept else "", _look(asked, index))
            if face != (button.answer, button.look):
                button.answer, button.look = face
                button.update()
            button.setAccessibleName(f"{button.letter}: {maths_text.plain(button.answer)}")
            marks = {art.RIGHT: Verdict.RIGHT, art.WRONG: Verdict.WRONG}
            mark = marks.get(button.look)
            button.setAccessibleDescription(wording.VERDICTS[mark]() if mark else "")
            button.setEnabled(kept and not asked.final)
            button.setVisible(index < len(question.answers))

    def forget_layout(self) -> None:
        """Have the next `fit` lay the texts out again, as their formulas have been typeset."""
        self._plans.clear()

    def show_time(self, share: float | None) -> None:
        """Show how much of the question's time is left."""
        if share != self.plate.time_left:
            self.plate.time_left = share
            self.plate.update()

    def fit(self, room: QRect, spare: int, unit: float) -> None:
        """Settle at the foot of `room`, leaving `spare` pixels above unless the text gets tiny."""
        width, full = room.width(), theme.scaled(_TEXT_SIZE) * unit
        if (width, unit) != (self.width(), self.plate.unit):
            self._plans.clear()

        def size_within(height: int, most: float) -> int:
            return largest(most, lambda size: self._plan(size, width, unit).height <= height)

        comfortable = size_within(room.height() - spare, full)
        size = max(comfortable, size_within(room.height(), full - _SHRINKING * unit))
        plan = self._plan(size, width, unit)
        if plan.height > room.height():
            width -= self.bar_width
            plan = self._plan(size, width, unit)
        if plan is not self._placed:
            self._place(plan, width, unit)
        self.setGeometry(room.adjusted(0, max(0, room.height() - plan.height), 0, 0))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self.overflows else Qt.FocusPolicy.NoFocus)

    def _plan(self, size: int, width: int, unit: float) -> _Plan:
        if (size, width, unit) not in self._plans:
            self._plans[size, width, unit] = self._lay_out(size, width, unit)
        return self._plans[size, width, unit]

    def _lay_out(self, size: int, width: int, unit: float) -> _Plan:
        gap, padding = round(_GAP * unit), 14 * unit
        question = Paragraph(self._question.text, size, width - 2 * _MARGIN * unit)
        answer_width = (width - gap) / 2 - sum(AnswerButton.margins(unit))
        answer_size = max(theme.SIZES["small"], round(size * _ANSWER_SCALE))
        answers = [
            Paragraph(answer, answer_size, answer_width, centre=False)
            for answer in self._question.answers
        ]
        least = max(theme.TOUCH, size * 2.2)
        rows = [
            math.ceil(
                max(least, *(each.height + padding / 2 for each in answers[first : first + 2]))
            )
            for first in range(0, len(answers), 2)
        ]
        # Room for two lines at least, so that the answers stay put from one question to the next.
        lines = 0 if self._question.picture else size * 2.5  # a picture needs the room more
        top = math.ceil(max(question.height, lines) + padding * 1.5)
        return _Plan(question, answers, top, rows, top + sum(rows) + gap * len(rows))

    def _place(self, plan: _Plan, width: int, unit: float) -> None:
        gap = round(_GAP * unit)
        self._placed = plan
        self.content.resize(width, plan.height)
        self.plate.paragraph, self.plate.unit = plan.question, unit
        self.plate.setGeometry(0, 0, width, plan.question_height)
        half = (width - gap) // 2
        for index, paragraph in enumerate(plan.answers):
            line, side = divmod(index, 2)
            top = plan.question_height + sum(plan.row_heights[:line]) + gap * (line + 1)
            button = self.answers[index]
            button.paragraph, button.unit = paragraph, unit
            button.setGeometry(side * (width - half), top, half, plan.row_heights[line])
        self.content.update()


def _look(asked: Round, index: int) -> art.Look:
    if asked.verdict and index == asked.correct:
        return art.RIGHT
    if index == asked.selected:
        return art.WRONG if asked.verdict else art.GOLD
    return art.PLAIN if index in asked.choices and not asked.final else art.FADED
