"""What runs off the window's thread. The solver's modules, and NumPy, are imported only there."""

from importlib import import_module

from PySide6.QtCore import QObject, QTimer

from core.games.picas_fijas.board import DigitHint, Mark
from core.games.picas_fijas.deduction import Fact, Hint, next_hint, smallest_conflict
from core.games.picas_fijas.model import PicasFijas
from core.games.picas_fijas.options import Mode
from core.games.picas_fijas.rules import Clue
from core.games.picas_fijas.verdict import Verdict
from core.progress import Progress
from gui import theme
from gui.games.picas_fijas.commentary import sound_attempt
from gui.tasks import Task

_PAUSE_MS, _PLAYING_ON_PAUSE_MS = 600, 250


class Computer(QObject):
    """Plays the computer's turns, while the board is in view, after a pause that can be seen."""

    def __init__(self, parent: QObject, game: PicasFijas) -> None:
        super().__init__(parent)
        self._game = game
        self._attended = False
        self._task: Task | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._think)

    def attend(self, attended: bool) -> None:
        self._attended = attended
        self.follow()

    def follow(self) -> None:
        """Start or stop thinking, as the state of the game asks."""
        if not (self._attended and self._game.computer_to_play):
            self._pause.stop()
            if self._task:
                self._task.cancel()
            self._task = None
        elif self._task is None and not self._pause.isActive():
            if theme.animated():
                self._pause.start(_PAUSE_MS if self._game.winner is None else _PLAYING_ON_PAUSE_MS)
            else:
                self._think()

    def _think(self) -> None:
        game = self._game
        length, clues = game.length, game.known(game.turn)
        mode, strength, seed = game.mode, game.opponent, game.setup.seed

        def choose(progress: Progress) -> str | None:
            from core.games.picas_fijas import opponent, solver

            if mode is Mode.REVERSE:
                return solver.next_guess(length, clues, leading_zero=True)
            return opponent.choose(strength, length, clues, seed)

        self._task = Task(self, choose, self._play)

    def _play(self, guess: str | None) -> None:
        self._task = None
        if guess is None or self._game.mode is Mode.REVERSE:
            self._game.ask(guess)
        else:
            seat = self._game.turn
            self._game.guess(guess)
            sound_attempt(self._game, seat)


def load_coach(progress: Progress) -> None:
    """Import ahead of the first hint, which would otherwise wait for NumPy."""
    import_module("core.games.picas_fijas.coach")


def count_left(length: int, clues: tuple[Clue, ...], progress: Progress) -> int:
    from core.games.picas_fijas import coach

    return coach.count_left(length, clues)


def reasoned_hint(
    length: int, clues: tuple[Clue, ...], notes: frozenset[Fact], progress: Progress
) -> Hint:
    return next_hint(length, clues, notes)


def conflict(length: int, clues: tuple[Clue, ...], progress: Progress) -> tuple[int, ...]:
    """Find the clues that clash in the reverse game, whose number may start with 0."""
    return smallest_conflict(length, clues, leading_zero=True)


def digit_hint(
    length: int, clues: tuple[Clue, ...], marks: dict[str, Mark], progress: Progress
) -> DigitHint:
    from core.games.picas_fijas import coach

    return coach.digit_hint(length, clues, marks)


def guess_hint(length: int, clues: tuple[Clue, ...], progress: Progress) -> str:
    from core.games.picas_fijas import coach

    return coach.guess_hint(length, clues)


def review(game: PicasFijas, progress: Progress) -> list[list[Verdict]]:
    """Review a game that is over, and so no longer changes."""
    from core.games.picas_fijas.review import review

    return review(game, progress)
