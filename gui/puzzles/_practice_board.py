"""Practice's board, on which the level can be changed in mid-game."""

from core.i18n import Translator
from core.puzzles import LEVELS, Puzzle
from core.runs import OWN_LEVEL, Attempt, Practice
from gui.context import Context
from gui.puzzles._board import RunBoard
from gui.widgets.basics import Button, Label, holder, row, tooltip
from gui.widgets.speech import announce, readable

_ = Translator("puzzles")


class PracticeBoard(RunBoard[Practice]):
    def __init__(self, context: Context, game: Practice) -> None:
        super().__init__(context, game)
        self._level = readable(Label(bold=True, centre=True))
        self._easier = Button(_("Easier"), lambda: self._step(-1), icon="minus", icon_only=True)
        self._harder = Button(_("Harder"), lambda: self._step(1), icon="plus", icon_only=True)
        self._own = Button(_("My level"), lambda: self._choose(OWN_LEVEL), "quiet", icon="again")
        self._levels = holder(row(self._own, self._easier, self._level, self._harder, gap=8))
        self.view.heading.addWidget(self._levels)

    def praise(self, attempt: Attempt) -> str:
        return _.plural("Right! You win {n} point.", "Right! You win {n} points.", attempt.points)

    def title_text(self) -> str:
        return self._kind.title()

    def refresh(self) -> None:
        super().refresh()
        game, level = self.game, self._shown_level
        pinned = game.level != OWN_LEVEL
        self._level.setText(_("Level {n}", n=level) if pinned else _("Your level: {n}", n=level))
        self._level.setAccessibleName(self._level.text())
        tooltip(self._level, self._kind.about(level))
        usable = {
            self._own: pinned,
            self._easier: level > LEVELS[0],
            self._harder: level < LEVELS[-1],
        }
        for button, enabled in usable.items():
            if button.hasFocus() and not enabled:
                self.setFocus()
            button.setEnabled(enabled and not game.over)
        self._own.setVisible(pinned)
        self._levels.setVisible(not game.from_own)

    def take_focus(self) -> None:
        stepping = self._easier.hasFocus() or self._harder.hasFocus()
        if self.game.attempt or not stepping:
            super().take_focus()

    def dealt(self, puzzle: Puzzle) -> None:
        if self._dealing_for == self.game.level:
            self.advance()
        else:  # changed while it was being dealt
            self.go_on()

    def go_on(self) -> None:
        self._dealing_for = self.game.level
        super().go_on()

    @property
    def _shown_level(self) -> int:
        game = self.game
        settled = game.attempt is None and not game.can_swap
        return game.level or (game.puzzle.level if settled else self._own_level())

    def _step(self, step: int) -> None:
        self._choose(self._shown_level + step)

    def _choose(self, level: int) -> None:
        self.game.set_level(level)
        announce(self, self._level.text())
        if self.game.attempt is None:
            self.deal(self._swap)

    def _swap(self, puzzle: Puzzle) -> None:
        """Pose the puzzle of the new level at once, unless the player's work would be lost."""
        if not self.game.can_swap or puzzle.level == self.game.puzzle.level:
            self.message.clear()
        elif self.at_work:
            self.message.say(_("The next puzzle will be of level {n}.", n=puzzle.level))
        else:
            self.advance()
