"""The line under the board, which says what has just happened and what comes next."""

from collections.abc import Sequence

from core.games.picas_fijas import wording
from core.games.picas_fijas.board import Mark
from core.games.picas_fijas.deduction import Fact, facts_text
from core.games.picas_fijas.model import Phase, PicasFijas
from core.games.picas_fijas.options import Mode
from core.i18n import Translator
from gui import sound
from gui.theme import Tone

_ = Translator("picas-fijas")


def comment(game: PicasFijas, names: Sequence[str]) -> tuple[str, Tone]:
    """Return the line for a game in which people guess. It never tells what is face down."""
    board, turn = game.boards[game.turn], game.turn
    who = {"name": names[turn], "other": names[(turn + 1) % game.seats]}
    if game.over:
        return _ending(game, names)
    if game.phase is Phase.SECRET and game.is_computer(1 - turn):
        return _("Type the secret for the computer to find. It will see only the clues."), "accent"
    if game.phase is Phase.SECRET:
        return _("{name}, type the secret for {other} to find. No peeking!", **who), "accent"
    if board.guess_hint:
        return wording.guess_hint_text(game, board.guess_hint), "teal"
    if board.digit_hint:
        return wording.digit_hint_text(board.digit_hint), "teal"
    if game.winner is not None and len(board.clues) > len(game.boards[game.winner].clues):
        return _last_clues(game, names, [turn]), "accent"
    if game.winner is not None:
        return _("{other} wins! {name} may play on for a rating.", **who), "good"
    if game.seats > 1:
        rival, played = game.boards[1 - turn], len(board.clues)
        if len(rival.clues) > played and game.hides_clue(1 - turn, played):
            return _("{other} has played face down. Your turn, {name}.", **who), "accent"
        if rival.solved_in:
            return _("{other} has found it! {name} has one attempt to draw.", **who), "good"
    return _latest(game, names), "accent"


def sound_attempt(game: PicasFijas, seat: int) -> None:
    """Sound the attempt that `seat` has just made. One that is face down sounds like any other."""
    board = game.boards[seat]
    if game.hides_clue(seat, len(board.clues) - 1):
        sound.play("clue")
    elif game.is_computer(seat):
        sound.play("miss" if board.solved_in else "clue")
    else:
        sound.play("right" if board.solved_in else "clue" if board.playing else "miss")


def note_text(digit: str, mark: Mark) -> str:
    """Say what a click on a digit of the notepad did, and what the next will do."""
    return {
        Mark.OUT: _.later("Notepad: you think the {digit} is out. Click it again if it is in."),
        Mark.IN: _.later("Notepad: you think the {digit} is in. Click it again to clear it."),
        Mark.NONE: _.later("Notepad: the {digit} has no mark now."),
    }[mark](digit=digit)


def place_text(digit: str, place: int, mark: Mark) -> str:
    """Like `note_text`, for a digit in a place."""
    return {
        Mark.OUT: _.later("Notepad: you think that {facts}. Click again if it does."),
        Mark.IN: _.later("Notepad: you think that {facts}. Click again to clear it."),
        Mark.NONE: _.later("Notepad: that square has no mark now."),
    }[mark](facts=facts_text([Fact(int(digit), place, mark is Mark.IN)]))


def _last_clues(game: PicasFijas, names: Sequence[str], seats: Sequence[int]) -> str:
    return "\N{EM SPACE}".join(
        _("{name}, {guess}: {clue}.", name=names[seat], guess=c.guess, clue=wording.clue_text(c))
        for seat in seats
        for c in game.boards[seat].clues[-1:]
    )


def _latest(game: PicasFijas, names: Sequence[str]) -> str:
    """The last clue earned; with a shared secret or after the computer's turn, one for each."""
    pair = len(game.setup.players) == 2
    shared = pair and game.mode is Mode.SHARED
    if pair:
        seats = [0, 1] if shared else [1 - game.turn]
    else:
        seats = [0, 1] if game.seats == 2 and game.turn == 0 and game.boards[0].clues else [0]
    if clues := _last_clues(game, names, seats):
        return clues
    if shared:
        return _("You are after the same secret. Look away while the other player types.")
    return _(
        "Find the {length} different digits. Fija: in its place. Pica: in another place.",
        length=game.length,
    )


def _ending(game: PicasFijas, names: Sequence[str]) -> tuple[str, Tone]:
    board = game.boards[0]
    if game.seats == 1 and board.solved_in:
        return _("You found it! The secret was {secret}.", secret=board.secret), "good"
    if game.seats == 1:
        return _("No attempts left. The secret was {secret}.", secret=board.secret), "bad"
    if game.winner is None:
        return _("It's a draw."), "accent"
    return _("{name} wins!", name=names[game.winner]), "good"
