"""One puzzle: what it shows at the left, and at the right the answer or the explanation."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from core import maths_text
from core.i18n import Translator
from core.puzzles import Answer, Choice, Digits, Remark, Shown, Solution, remark_text, shared_task
from gui import theme
from gui.puzzles._blocks import BlocksView, answer_rows
from gui.puzzles._entry import Entry, entry_for
from gui.puzzles._options import OptionGrid
from gui.puzzles._remarks import RemarkList
from gui.widgets._zoom import fits_itself
from gui.widgets.basics import (
    Button,
    Card,
    Chip,
    Elided,
    Label,
    Picture,
    clear,
    column,
    holder,
    row,
)
from gui.widgets.message import Message
from gui.widgets.notepad import Notepad, Spot
from gui.widgets.speech import announce, sentences

_ = Translator("puzzles")

_SIZES: tuple[tuple[int, int, theme.Size], ...] = ((1400, 800, "heading"), (960, 580, "large"))
"""From this width and height on, the words are set in this size."""


class PuzzleView(QWidget):
    """Draws `Shown` and `Solution`, and knows no kind and no game.

    Its owner calls `pose`, answers the signals, and passes on the keys that nothing else took.
    """

    answered = Signal(str)
    """The answer as typed, for `Kind.read`."""
    marked = Signal(str, object, str)
    """A digit, its place or None, and the mark that is asked for in the notepad."""
    hint_wanted = Signal()
    given_up = Signal()
    explanation_wanted = Signal()
    next_wanted = Signal()

    def __init__(
        self,
        message: Message,
        has_hints: bool = True,
        pictures: Callable[[str], bytes] = lambda _hash: b"",
    ) -> None:
        """`pictures` gives the bytes of an `OwnPicture`, or none if it is gone."""
        super().__init__()
        self._has_hints = has_hints
        self.message = message
        self.heading = row(gap=8)
        """Above the puzzle, for the owner to fill."""
        self.entry = Entry()
        self.blocks, self.remarks = fits_itself(BlocksView(pictures)), fits_itself(RemarkList())
        self.remarks.chosen.connect(self._light)
        self.blocks.tile_clicked.connect(self._take_tile)
        self._shown: Shown | None = None

        self.hint = Button(_("Hint"), self.hint_wanted.emit, icon="hint")
        self._give_up = Button(_("I don't know"), self.given_up.emit, "quiet", icon="eye")
        self._help = holder(row((self.hint, 1), (self._give_up, 1), gap=6))
        if not has_hints:
            self.hint.hide()
        self._picture = Picture("hint" if has_hints else "search", 40, "muted")
        self.news = Chip(tone="warn", size="large")
        """Good news to go with a right answer, such as a level gained."""
        self._note = Label(tone="muted", centre=True, wrap=True)
        self._how = Button(_("Show me how"), self.explanation_wanted.emit, icon="hint", big=True)
        self._cheer = Picture("star", 96, badge="good")
        self._praise = Label(
            _("Well done!"), "title", bold=True, tone="good", centre=True, wrap=True
        )
        self._idle = holder(
            column(
                None,
                row(None, self._picture, self._cheer, None, gap=0),
                self._praise,
                row(None, self.news, None),
                self._note,
                row(None, self._how, None),
                None,
                gap=6,
                margin=4,
            )
        )
        self._answer = column()
        self._entry_holder = holder(self._answer)
        self.next = Button(
            _("Next puzzle"), self.next_wanted.emit, "primary", icon="next", big=True
        )
        self.notepad = Notepad()
        self.notepad.marked.connect(self._mark_digit)
        self.notepad.placed.connect(self._mark)
        how = Elided(_("Your notes: press once for no, twice for yes."), "small", tone="muted")
        self._notes = holder(column(None, how, (self.notepad, 1000), gap=2))
        self._solution = row(gap=24)
        caption = Label(_("The answer"), bold=True, tone="muted", centre=True)
        self._solved = holder(column(caption, (self._solution, 1), gap=2))
        self._inlay = column()
        self._inlay_holder = fits_itself(holder(self._inlay))
        parts = (self.blocks, 4), (self._inlay_holder, 4), (self._notes, 4), (self._solved, 2)
        self._card = Card(self.heading, *parts, margin=12, gap=8)
        side = column(
            (self._idle, 5),
            (self.remarks, 4),
            self._help,
            self.message,
            (self._entry_holder, 5),
            self.next,
            gap=6,
        )
        self._side = holder(side)
        self.setLayout(row((self._card, 1), self._side))
        self._switch(asking=True)
        self.remarks.hide()

    def pose(self, shown: Shown) -> None:
        """Show a new puzzle, with no hints and nothing entered."""
        same_task = self._shown is not None and bool(shared_task([self._shown, shown]))
        self._shown = shown
        self.blocks.set_blocks(shown.blocks)
        clear(self._answer)
        self.entry = entry_for(shown.shape)
        self.entry.submitted.connect(self.answered)
        self.entry.edited.connect(self.message.clear)
        self.entry.refused.connect(self._refuse)
        self._answer.addWidget(self.entry)
        self._lay_in(self.entry.inlay)
        self.message.clear()
        self.notepad.set_length(_places(shown))
        stretch = 2 if self._is_choice else max(4, 2 + self.blocks.clue_rows)
        self._card.body.setStretchFactor(self.blocks, 5 if self.blocks.has_own_picture else stretch)
        self._fit()
        self._switch(asking=True)
        self._say_idly(
            _("Take your time. If you get stuck, ask for a hint.")
            if self._has_hints
            else _("Take your time. You have one try.")
        )
        self.hint.setText(_("Hint"))
        self.hint.setEnabled(True)
        announce(self, sentences(*self.blocks.spoken()[same_task:]))

    def show_notes(self, notes: Mapping[Spot, str]) -> None:
        marks = {digit: mark for (digit, place), mark in notes.items() if place is None}
        places = {(d, place): mark for (d, place), mark in notes.items() if place is not None}
        self.notepad.show_marks(marks, places=places)
        self.notepad.light(())
        self.blocks.show_marks({d: m for (d, _place), m in places.items() if m == "in"} | marks)

    def show_wrong_note(self, spot: Spot) -> None:
        digit, place = spot
        self.notepad.light([spot], "bad")
        if place is None:
            self._refuse(_("Look again at your note on the {digit}.", digit=digit))
        else:
            self._refuse(
                _("Look again at your note on the {digit} in place {n}.", digit=digit, n=place + 1)
            )

    def show_hints(self, hints: Sequence[Remark], more: bool) -> None:
        """Show the hints given so far, and say whether there are `more`."""
        self._list(hints, (), len(hints) - 1, counted=True)
        announce(self, remark_text(hints[-1]))
        self.hint.setText(_("Another hint") if more else _("No more hints"))
        self.hint.setEnabled(more)

    def show_outcome(
        self, solution: Solution, given: Answer, right: bool, note: str = "", footnote: str = ""
    ) -> None:
        """Close the answer, and show the right one. `solution` need not hold its steps yet."""
        assert self._shown
        shape = self._shown.shape
        self.blocks.set_blocks(solution.blocks)
        self._switch(asking=False)
        clear(self._solution)
        if isinstance(shape, Choice):
            self._lay_in(OptionGrid(shape, (solution.answer, given)))
        else:
            self._lay_in(None)
            for tiles in answer_rows(shape, solution.answer, right):
                self._solution.addWidget(tiles)
        for widget in (self._cheer, self._praise):
            widget.setVisible(right)
        self._how.setVisible(right and not self._is_choice)  # a question has no steps to show
        self._say_idly(note)
        if footnote:
            self.remarks.show()
            self.remarks.show_remarks([Remark(footnote)])
            announce(self, maths_text.plain(footnote))

    def show_news(self, text: str) -> None:
        self.news.setText(text)
        self.news.show()
        announce(self, text)

    def show_explanation(self, solution: Solution) -> None:
        self._list(solution.steps, solution.mistake, 0)
        announce(self, sentences(*map(remark_text, (*solution.mistake, *solution.steps))))

    def stop(self) -> None:
        """Take no more moves. An explanation can still be read."""
        for widget in (self._help, self._entry_holder, self._notes, self.next):
            widget.setEnabled(False)
        self._inlay_holder.setEnabled(self._entry_holder.isHidden())

    def take_key(self, event: QKeyEvent) -> bool:
        """Act on a key that no widget took, and return whether it was one of ours."""
        if self._asking and self._has_hints and event.text() == "?":
            self.hint.click()
            return True
        return self.remarks.take_key(event) or (self._asking and self.entry.take_key(event))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        width, height = self.width(), self.height()
        fitting = (
            s for w, h, s in _SIZES if width >= theme.scaled(w) and height >= theme.scaled(h)
        )
        size: theme.Size = next(fitting, "body")
        self.blocks.set_text_size(size, round(height * 0.22))
        self.remarks.set_text_size("large" if self._is_choice and size == "body" else size)
        self._note.setFont(theme.font(size))
        for button in (self.hint, self._give_up):
            button.setFont(theme.font(size, bold=True))
            button.setMinimumHeight(max(40, height // 16))
        for button in (self._how, self.next):
            button.setFont(theme.font("large" if size == "body" else size, bold=True))
            button.setMinimumHeight(max(theme.TOUCH, height // 11))
        self._cheer.setFixedSize(side := max(72, height // 6), side)
        self._entry_holder.setMaximumHeight(self.next.minimumHeight() if self._is_choice else 5000)
        # Fixed, so that the puzzle stays where it is whatever comes up beside it.
        share = round(width * (0.37 if self._is_choice else 0.46))
        self._side.setFixedWidth(min(share, max(680, round(width * 0.4))))
        self._fit_notepad()

    def _fit_notepad(self) -> None:
        """Give the notepad lines that grow with the view, but leave the clues most of it."""
        lines = 1.3 + _places(self._shown)
        height = round(min(lines * max(34, self.height() / 15), self.height() * 0.39))
        self.notepad.setMaximumHeight(height)

    @property
    def _is_choice(self) -> bool:
        return self._shown is not None and isinstance(self._shown.shape, Choice)

    def _lay_in(self, widget: QWidget | None) -> None:
        clear(self._inlay)
        if widget:
            self._inlay.addWidget(widget)
        self._inlay_holder.setVisible(widget is not None)

    def _mark_digit(self, digit: str, mark: str) -> None:
        self._mark(digit, None, mark)

    def _mark(self, digit: str, place: int | None, mark: str) -> None:
        self.marked.emit(digit, place, mark)

    def _switch(self, asking: bool) -> None:
        for widget in (self.next, self._how, self._cheer, self._praise, self.news):
            widget.hide()
        for part in (self._help, self._entry_holder, self._picture):
            part.setVisible(asking)
        self._notes.setVisible(asking and _places(self._shown) > 0)
        self._solved.setVisible(not asking and not self._is_choice)
        self.next.setVisible(not asking)

    def _say_idly(self, text: str) -> None:
        self.remarks.hide()
        self.remarks.show_remarks(())
        self._note.setText(text)
        self._note.setVisible(bool(text))
        self._idle.show()

    def _list(
        self,
        steps: Sequence[Remark],
        mistake: Sequence[Remark],
        current: int,
        counted: bool = False,
    ) -> None:
        self._idle.hide()
        self.remarks.show()
        self.remarks.show_remarks(steps, mistake, current, counted)

    def _take_tile(self, index: int) -> None:
        if self._asking:
            self.entry.take_tile(index)

    @property
    def _asking(self) -> bool:
        return self.entry.isVisible() and self.entry.isEnabled()

    def _light(self, remark: Remark) -> None:
        self.blocks.light(remark.lit)

    def _refuse(self, text: str) -> None:
        self.message.say(text, "warn")


def _places(shown: Shown | None) -> int:
    """Return how many places the puzzle's notepad has, or 0 if it has no notepad."""
    shape = shown.shape if shown else None
    return shape.length if isinstance(shape, Digits) and shape.distinct else 0
