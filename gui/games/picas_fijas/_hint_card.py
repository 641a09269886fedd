"""A hint in three presses: where to look, what follows, and why."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from core.games.picas_fijas.board import HintTaken
from core.games.picas_fijas.deduction import Fact, Hint, hint_words
from core.games.picas_fijas.model import Phase, PicasFijas
from core.games.picas_fijas.options import Mode
from core.games.picas_fijas.rules import Clue
from core.i18n import Translator
from gui import sound, theme
from gui.games.picas_fijas import thinking
from gui.tasks import Task
from gui.widgets.basics import Button, Card, Chip, Label, column, row, scrolled, tooltip
from gui.widgets.notepad import Spot
from gui.widgets.speech import announce, readable

_ = Translator("picas-fijas")

_LOOK, _FOLLOWS, _WHY = 1, 2, 3
_BUTTONS = (_.later("Hint"), _.later("So what follows?"), _.later("Why?"))
_MARGIN = 4
_MOST_OF_BOARD = 0.3
"""A longer hint scrolls."""


class HintCard(Card):
    """Its owner lays out `button` apart, and shows the card while it is `open`."""

    changed = Signal()
    refused = Signal(str)

    def __init__(self, game: PicasFijas, names: Sequence[str]) -> None:
        self._step = Chip(tone="teal")
        self._label = Label(bold=True, wrap=True)
        self.area = scrolled(column(self._label))
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.area.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        close = Button(_("Put the hint away"), self.put_away, "quiet", icon="cross", icon_only=True)
        line = row(self._step, (self.area, 1), close, gap=6)
        line.setContentsMargins(4, 0, 0, 0)
        for each in (self._step, close):  # or their fixed heights would cap the line's
            line.setAlignment(each, Qt.AlignmentFlag.AlignVCenter)
        super().__init__((line, 1), tone="teal", margin=_MARGIN)
        self.setMinimumHeight(theme.scaled(48))
        self.button = Button("", self._press, icon="hint")
        tooltip(self.button, _("A game with hints sets no personal best."))
        widest = max(self.button.fontMetrics().horizontalAdvance(text()) for text in _BUTTONS)
        self.button.setMinimumSize(widest + 64, theme.TOUCH)  # so that it stays under the mouse
        self._game, self._names, self._seat = game, names, 0
        self._question: tuple[tuple[Clue, ...], frozenset[Fact]] | None = None
        self._hint: Hint | None = None
        """The answer to the question; None while it is being worked out."""
        self._task: Task | None = None
        self._away = False

    @property
    def open(self) -> bool:
        return self._presses > 0 and not self._away

    def text(self) -> str:
        return self._label.text()

    def lit(self, seat: int) -> list[int]:
        """Return the indexes of a seat's attempts that the hint reads."""
        if not (self.open and self._hint):
            return []
        sources = self._game.sources(self._seat)
        return [index for who, index in (sources[n] for n in self._hint.clues) if who == seat]

    def spots(self) -> tuple[list[Spot], theme.Tone]:
        """Return the squares of the notepad that the hint speaks of, and their colour."""
        if not (self.open and self._hint) or self._presses == _LOOK:
            return [], "teal"
        wrong = self._hint.mistake if self._presses == _FOLLOWS else None
        facts = [wrong] if wrong else self._hint.facts
        return [(str(fact.digit), fact.place) for fact in facts], "bad" if wrong else "teal"

    def follow(self, seat: int) -> None:
        """Show a seat's hint, first working it out if it is new or comes from a save."""
        game, self._seat = self._game, seat
        question = (game.known(seat), self._taken.notes) if self._taken else None
        if question != self._question:
            self._question, self._hint = question, None
            if self._task:
                self._task.cancel()
            if question:
                work = partial(thinking.reasoned_hint, game.length, *question)
                self._task = Task(self, work, self._take)
        self.button.setEnabled(game.phase is Phase.GUESS and game.turn == seat)
        self._show()

    def put_away(self) -> None:
        self._away = True
        self.changed.emit()

    def set_text_size(self, size: theme.Size) -> None:
        self._label.setFont(theme.font(size, bold=True))
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        edges = self.contentsMargins() + self.body.contentsMargins() + self.area.contentsMargins()
        needed = self._label.heightForWidth(self.area.width()) + edges.top() + edges.bottom()
        board = self.parentWidget()
        return QSize(200, min(needed, round(board.height() * _MOST_OF_BOARD) if board else needed))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    @property
    def _taken(self) -> HintTaken | None:
        return self._game.boards[self._seat].hint if self._game.phase is Phase.GUESS else None

    @property
    def _presses(self) -> int:
        return self._taken.presses if self._taken and self._hint else 0

    @property
    def _next(self) -> int:
        """The part that the next press gives."""
        hint, presses = self._hint, self._presses
        if not (hint and hint.facts) or presses == _WHY:
            return _LOOK
        mended = hint.mistake and hint.mistake not in self._game.boards[self._seat].notes
        return _LOOK if mended and presses == _LOOK else presses + 1

    def _press(self) -> None:
        game, hint = self._game, self._hint
        if self._taken and not hint:  # still being worked out
            return
        self._away = False
        if not game.known(self._seat):
            self.refused.emit(_("Hints come from the clues, so try any number first."))
        elif hint and self._next != _LOOK:
            # A wrong mark stays in view while it is pointed at, and is mended with the reason.
            writes = self._next == (_WHY if hint.mistake else _FOLLOWS)
            game.extend_hint(hint.facts if writes else ())
            sound.play("clue")
        else:
            self._label.clear()  # so that the same words are spoken again
            game.take_hint()
            sound.play("clue")

    def _take(self, hint: Hint) -> None:
        self._hint = hint
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        self.button.setText(_BUTTONS[self._next - 1]())
        text = self._words()
        if text != self.text():
            self._label.setText(text)
            self._step.setText(_("{n} of {count}", n=self._presses, count=_WHY))
            self._step.setVisible(bool(self._hint and self._hint.facts))
            self.area.verticalScrollBar().setValue(0)
            readable(self.area, _("Hint: {text}", text=text))
            self.updateGeometry()
            announce(self, text)

    def _words(self) -> str:
        game = self._game
        if not (self._hint and self._presses):
            return ""
        names = [
            f"{index + 1} ({self._names[who]})" if game.mode is Mode.SHARED else index + 1
            for who, index in game.sources(self._seat)
        ]
        return hint_words(self._hint, game.known(self._seat), names)[self._presses - 1]
