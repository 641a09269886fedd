"""The board of Sopa de letras: the grid, beside its words and the buttons."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent

from core import formats
from core.games.word_search import wording
from core.games.word_search.game import WordSearch
from core.i18n import Translator
from core.play.game import Refusal
from gui import sound, theme
from gui.context import Context
from gui.games.word_search._clue_list import ClueList
from gui.games.word_search.grid import Grid
from gui.games.word_search.painting import Band, Clue
from gui.games.word_search.word_list import WordList, tone_of
from gui.play.board import Board
from gui.widgets.basics import Button, Card, Elided, column, holder, row, scrolled

_ = Translator("word-search")

_NARROWEST_SIDE = 284
_LINES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine)


class WordSearchBoard(Board[WordSearch]):
    def __init__(self, context: Context, game: WordSearch, print_it: Callable[[], object]) -> None:
        super().__init__(context, game)
        self.grid = Grid(game.puzzle.grid)
        self.words = ClueList(game) if game.puzzle.clues else WordList(game)
        self._count = Elided(size="large", bold=True)
        self._smaller, self._larger = (
            Button(text, action, "quiet", icon=icon, icon_only=True)
            for text, action, icon in (
                (_("Zoom out"), lambda: self.grid.zoom(-1), "zoom-out"),
                (_("Zoom in"), lambda: self.grid.zoom(1), "zoom-in"),
            )
        )
        printer = Button(_("Print this puzzle"), print_it, "quiet", icon="print", icon_only=True)
        self._hint = Button(_("Hint"), self._take_hint, icon="hint", big=True)
        self._pass = Button(_("Pass"), self._pass_turn, icon="swap", big=True)
        self._give_up = Button(_("Give up"), self._quit, icon="flag", big=True, icon_only=True)
        said = scrolled(column((self.message, 1)))
        said.setFixedHeight(theme.scaled(78))
        self._buttons = holder(row((self._hint, 1), (self._pass, 1), self._give_up, gap=6))
        self._pass.setVisible(game.seats > 1)
        tools = row((self._count, 1), self._smaller, self._larger, printer, gap=0)
        self._side = holder(column(tools, (self.words, 1), said, self._buttons, gap=6))
        self.setLayout(row((Card(self.grid, margin=5), 1), self._side, gap=10))
        self.setFocusProxy(self.grid)
        self.grid.anchored.connect(self._anchored)
        self.grid.marked.connect(self._claim)
        self.grid.zoomed.connect(self._zoomed)
        options = game.setup.options
        narrowed = bool(options["theme"] or options["difficulty"])
        missing = wording.shortfall([game.puzzle], options["count"], narrowed)
        if len(game.log) == 1 and missing:
            self.message.say(" ".join(missing), "warn")
        elif not game.over:
            self.message.say(wording.directions_note(options["directions"]), "neutral")

    def explain(self, refusal: Refusal) -> str:
        return wording.refusal(refusal, self.game.setup.options["language"])

    def refresh(self) -> None:
        game, words = self.game, self.game.puzzle.words
        bands = [self._band(number) for number in game.finds]
        clues = []
        if game.over:
            missed = (word for number, word in enumerate(words) if number not in game.finds)
            bands += [Band(*word.ends, "neutral", Qt.PenStyle.DotLine) for word in missed]
        else:
            for number in game.hints.keys() - game.finds.keys():
                word = words[number]
                direction = (word.d_row, word.d_col) if game.hints[number] > 1 else None
                clues.append(Clue(word.ends[0], direction))
        self.grid.tone, self.grid.playable = theme.seat_tone(game.turn), not game.over
        self.grid.release()
        self.grid.show_marks(bands, clues)
        self.words.refresh()
        found, total = formats.number(len(game.finds)), formats.number(len(words))
        self._count.setText(_("{found} of {total}", found=found, total=total))
        self._buttons.setEnabled(not game.over)

    def tick(self) -> None:
        if self.game.remaining_ms == 0 and not self.game.over:
            self.game.time_out()
            sound.play("miss")
            self.message.say(_("Time is up! The words still hidden have a dotted outline."), "warn")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() == "?":
            self._take_hint()
        else:
            super().keyPressEvent(event)

    def minimumSizeHint(self) -> QSize:
        return QSize(560, 330)  # not the layout's, which follows the side's present width

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The grid gets the width that it can use at this height, and the words the rest."""
        puzzle = self.game.puzzle
        spare = self.width() - self.height() * puzzle.cols / puzzle.rows - 10
        narrowest = max(_NARROWEST_SIDE, self._buttons.sizeHint().width())
        widest = self.width() * (0.46 if puzzle.clues else 0.34)
        self._side.setFixedWidth(round(max(narrowest, min(spare, widest))))

    def _band(self, number: int) -> Band:
        line = _LINES[self.game.finds[number].seat]
        return Band(*self.game.puzzle.words[number].ends, tone_of(self.game, number), line)

    def _anchored(self) -> None:
        sound.play("key")
        self.message.say(_("Now choose the other end of the word."), "neutral")

    def _claim(self, row: int, col: int, last_row: int, last_col: int) -> None:
        find = None
        with self.attempt():
            find = self.game.find(row, col, last_row, last_col)
            self.grid.flash(self._band(find.word))
            self.words.clearSelection()
            word = self.game.puzzle.words[find.word].word.upper()
            self.message.say(_("{word}: {n} points!", word=word, n=find.points), "good")
        sound.play("right" if find else "miss")

    def _take_hint(self) -> None:
        chosen = self.words.chosen()
        with self.attempt():
            number = self.game.hint(None if chosen in self.game.finds else chosen)
            word, level = self.game.puzzle.words[number], self.game.hints[number]
            if level > 1:
                self.words.clearSelection()
            self.words.scrollToItem(self.words.item(number))
            self.grid.point_at(word.ends[0])
            self.message.say(wording.hint_for(self.game.puzzle, number, level))
            sound.play("clue")

    def _pass_turn(self) -> None:
        with self.attempt():
            self.game.pass_turn()
            sound.play("key")
            name = self.game.setup.players[self.game.turn]
            self.message.say(_("Over to {name}.", name=name), theme.seat_tone(self.game.turn))

    def _quit(self) -> None:
        """Ask in place, not in a box: a slip of the mouse must not end a long game."""
        if not self.insists(_("Press the flag again to give up and see the words.")):
            return
        with self.attempt():
            self.game.give_up()
            self.message.say(_("The words still hidden have a dotted outline."), "neutral")

    def _zoomed(self) -> None:
        self._smaller.setEnabled(self.grid.can_zoom(-1))
        self._larger.setEnabled(self.grid.can_zoom(1))
