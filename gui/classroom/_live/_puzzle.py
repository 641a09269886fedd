"""One puzzle for the whole room: as it is asked, or with its answer and explanation."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from core import maths_text
from core.classroom import Lesson
from core.classroom._spread import Bar, spread
from core.i18n import Translator, speaking
from core.puzzles import Choice, Remark, Shown, Solution, Text, find_kind, remark_text
from core.storage import pictures
from gui import theme
from gui.classroom._live._bars import Bars
from gui.puzzles._blocks import BlocksView, answer_rows
from gui.puzzles._options import OptionGrid
from gui.puzzles._remarks import RemarkList
from gui.widgets._zoom import fits_itself
from gui.widgets.basics import Card, holder, row, scrolled
from gui.widgets.speech import announce, sentences

_ = Translator("projector")

_TEXT_SIZES: tuple[tuple[int, theme.Size], ...] = ((1500, "display"), (800, "title"))
"""From this width on, the puzzle's words are set in this size or larger."""
_TEXT_SHARE = 0.32
"""The most of the height that a question's words take."""
_SHORT = 150
"""An explanation, or all the options, of up to this many characters leave room to spare."""
_FEW_LINES = 4
"""A question typed in more, such as a poem or a program, goes beside its options."""


class Reveal(NamedTuple):
    solution: Solution
    remarks: Sequence[Remark]
    bars: Sequence[Bar]
    """Empty for teams, whose answers are on their cards."""


def work_out(lesson: Lesson, number: int) -> Reveal:
    """Gather all that is shown with an answer. It may be slow."""
    solution = lesson.solution(number)
    remarks = solution.steps
    if isinstance(lesson.shown(number).shape, Choice):  # its one step may only repeat the option
        with speaking(lesson.plan.language):
            footnote = find_kind(lesson.plan.kind).footnote(lesson.puzzle(number))
        remarks = (Remark(footnote),) if footnote else ()
    return Reveal(solution, remarks, [] if lesson.plan.mode == "teams" else spread(lesson, number))


class PuzzleScene(QWidget):
    """Made anew for each step. Without a `reveal`, it has never been told the solution."""

    chosen = Signal(str)
    """The letter of an option that was pressed, for a team."""

    def __init__(self, lesson: Lesson, number: int, reveal: Reveal | None = None) -> None:
        super().__init__()
        fits_itself(self)
        self.options: OptionGrid | None = None
        self.bars: Bars | None = None
        self.spoken = ""
        """What a screen reader says when this comes up."""
        self._answer: list[QWidget] = []
        self._text_share = _TEXT_SHARE
        self._share = 100
        """The percentage of the width that the puzzle has."""
        with speaking(lesson.plan.language):
            self.blocks = BlocksView(partial(pictures.get, lesson.store))
            self.remarks = RemarkList()
            self._build(lesson.shown(number), reveal, lesson.plan.mode == "teams")

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width(), self.height()
        room = width * self._share / 100
        fitting = (size for least, size in _TEXT_SIZES if min(room, height * 2.4) >= least)
        self.blocks.set_text_size(next(fitting, "heading"), round(height * self._text_share))
        size = max(19, min(width / 46, height / 17))
        if sum(len(line.remark.text) for line in self.remarks.lines) <= _SHORT:
            size *= 1.1 if self.bars else 1.25
        self.remarks.set_text_size(theme.scaled(size))
        for tiles in self._answer:
            tiles.setMaximumHeight(max(tiles.minimumSizeHint().height(), 56, height // 5))

    def _build(self, shown: Shown, reveal: Reveal | None, for_teams: bool) -> None:
        shape = shown.shape
        blocks = reveal.solution.blocks if reveal else shown.blocks
        if reveal and not isinstance(shape, Choice) and blocks[1:]:
            blocks = blocks[1:]  # the first says what to do, which is done, and room is short
        self.blocks.set_blocks(blocks)
        card, side = Card(margin=14, gap=8), Card(margin=14, gap=8)
        card.body.addWidget(self.blocks, 6 if self.blocks.has_own_picture else 3)
        said = self.blocks.spoken()
        wordy = isinstance(shape, Choice) and sum(map(len, shape.options)) > _SHORT
        lines = sum(block.text.count("\n") + 1 for block in blocks if isinstance(block, Text))
        tall = self.blocks.has_own_picture or lines > _FEW_LINES
        if isinstance(shape, Choice):
            outcome = (reveal.solution.answer, None) if reveal else None
            self.options = OptionGrid(shape, outcome, far=True)
            card.body.addWidget(self.options, 7 if wordy else 4)
            self._text_share = 0.22 if wordy else _TEXT_SHARE
            if tall:  # it needs all the height
                card.body.setDirection(QBoxLayout.Direction.LeftToRight)
                self._share = 55
                self._text_share = _TEXT_SHARE if self.blocks.has_own_picture else 0.85
            for letter, option in self.options.keys.items():
                said.append(option.accessibleName())
                option.setCheckable(False)
                if for_teams and not reveal:
                    option.clicked.connect(partial(self._choose, letter))
                else:
                    option.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        if reveal:
            answer = maths_text.plain(shape.write(reveal.solution.answer))
            said = [_("The answer is {answer}", answer=answer)]
            if not isinstance(shape, Choice):
                self._answer = answer_rows(shape, reveal.solution.answer, True)
                tiles = holder(row(*self._answer, gap=24))
                (side if for_teams else card).body.addWidget(tiles, 1)
            if reveal.bars:
                self.bars = Bars(reveal.bars)
                side.body.addWidget(self.bars, min(len(reveal.bars), 4))
                said.append(self.bars.accessibleName())
            if reveal.remarks:
                self.remarks.chosen.connect(self._light)
                self.remarks.show_remarks(reveal.remarks)
                side.body.addWidget(self.remarks, 3 if isinstance(shape, Choice) else 6)
                said.append(remark_text(reveal.remarks[0]))
        self.spoken = sentences(*said)
        # A question that is too long scrolls by itself, or it would push the buttons out of view.
        self._area = scrolled(row(card))
        self._area.verticalScrollBar().rangeChanged.connect(self._show_right_option)
        self.setLayout(layout := row(self._area))
        if reveal and side.body.count():
            share = 54 if not self.options else 75 if (wordy or tall) and not reveal.remarks else 62
            self._share = self._share * share // 100
            layout.setStretch(0, share)
            layout.addWidget(side, 100 - share)

    def _show_right_option(self) -> None:
        for option in self.options.keys.values() if self.options else ():
            if option.verdict == "good":
                self._area.ensureWidgetVisible(option, 0, 0)

    def _choose(self, letter: str, checked: bool = False) -> None:
        self.chosen.emit(letter)

    def _light(self, remark: Remark) -> None:
        self.blocks.light(remark.lit)
        if self.isVisible():
            announce(self, remark_text(remark))
