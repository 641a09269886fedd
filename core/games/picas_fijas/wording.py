"""The game's sentences, for the window and the terminal alike."""

from collections.abc import Sequence

from core.formats import number, percent
from core.games.picas_fijas.board import DigitHint, Mark
from core.games.picas_fijas.model import PicasFijas
from core.games.picas_fijas.reverse import Slip
from core.games.picas_fijas.rules import Clue, Fault, Rating, ruled_out_by, score
from core.i18n import Translator
from core.play.game import Refusal

_ = Translator("picas-fijas")

_RATINGS = {
    Rating.EXCELLENT: _.later("Solved, Excellent"),
    Rating.ACCEPTABLE: _.later("Solved, Acceptable"),
    Rating.POOR: _.later("Solved, Low performance"),
    Rating.UNSOLVED: _.later("Not solved. Better luck next time"),
}
_REFUSALS = {
    Fault.NOT_DIGITS: _.later("Use only the digits 0 to 9."),
    Fault.WRONG_LENGTH: _.later("The number needs {length} digits, and this has {typed}."),
    Fault.REPEATED_DIGIT: _.later("The {digit} is repeated. All the digits must be different."),
    Fault.LEADING_ZERO: _.later("A secret number cannot start with 0."),
    Fault.TOO_MANY: _.later("Fijas and picas together cannot be more than {length}."),
    Fault.TOO_FEW: _.later(
        "Two numbers of {length} different digits always share at least {fewest}. Count again."
    ),
    Fault.LONE_PICA: _.later("If all the other digits are fijas, the last one cannot be a pica."),
}


def fijas_text(fijas: int) -> str:
    return _.plural("{n} fija", "{n} fijas", fijas)


def picas_text(picas: int) -> str:
    return _.plural("{n} pica", "{n} picas", picas)


def clue_text(clue: Clue) -> str:
    """Write a clue: ``1 fija, 4 picas``."""
    return f"{fijas_text(clue.fijas)}, {picas_text(clue.picas)}"


def rating_text(rating: Rating) -> str:
    return _RATINGS[rating]()


def refusal_text(refusal: Refusal) -> str:
    """Explain why a move was refused."""
    reason, details = refusal.reason, refusal.details
    if reason is Fault.ALREADY_TRIED:
        clue = details["clue"]
        return _("{guess} has been tried already: {clue}.", guess=clue.guess, clue=clue_text(clue))
    if reason is Fault.UNTRUE_CLUE:
        return _(
            "For your number, {secret}, that guess has {clue}.",
            secret=details["secret"],
            clue=clue_text(details["true"]),
        )
    if isinstance(reason, Fault) and reason in _REFUSALS:
        return _REFUSALS[reason](**details)
    return _("That cannot be done now.")


def warning_text(game: PicasFijas, guess: str) -> str | None:
    """Say why a guess by the seat to play cannot be the secret; None if it can."""
    clue = ruled_out_by(guess, game.known(game.turn))
    if clue is None:
        return _("It cannot be the secret, which never starts with 0.") if guess[0] == "0" else None
    boards = (game.boards[game.turn], *game.boards)  # with a shared secret it may be the rival's
    return _(
        "It cannot be the secret: attempt {n}, {guess}, would have had {other} instead of {clue}.",
        n=next(board.clues.index(clue) + 1 for board in boards if clue in board.clues),
        guess=clue.guess,
        other=clue_text(score(guess, clue.guess)),
        clue=clue_text(clue),
    )


def count_text(count: int) -> str:
    return _.plural(
        "{count} number is still possible",
        "{count} numbers are still possible",
        count,
        count=number(count),
    )


def digit_hint_text(hint: DigitHint) -> str:
    if hint.mark is Mark.IN:
        return _("The clues prove that the {digit} is in the secret.", digit=hint.digit)
    if hint.mark is Mark.OUT:
        return _("The clues prove that the {digit} is not in the secret.", digit=hint.digit)
    return _(
        "Nothing new is certain yet, but the {digit} is in {share} of the possible numbers.",
        digit=hint.digit,
        share=percent(min(0.99, max(0.01, hint.holding / hint.total))),
    )


def guess_hint_text(game: PicasFijas, guess: str) -> str:
    if warning_text(game, guess) is None:
        return _("Try {guess}.", guess=guess)
    return _("Try {guess}. It cannot be the secret, but its clue will tell you a lot.", guess=guess)


def slip_text(slip: Slip) -> str:
    return _(
        "Attempt {n}, {guess}: you said {given}, but it has {true}.",
        n=slip.attempt,
        guess=slip.given.guess,
        given=clue_text(slip.given),
        true=clue_text(slip.true),
    )


def mistyped_text(attempt: int, clue: Clue, refusal: Refusal) -> str:
    """Name a clue that was refused as it was given, and say why."""
    return _(
        "Attempt {n}, {guess}, cannot have {clue}. {reason}",
        n=attempt,
        guess=clue.guess,
        clue=clue_text(clue),
        reason=refusal_text(refusal),
    )


def clash_text(clues: Sequence[Clue], clash: Sequence[int]) -> str:
    """Name the clues, by their indexes, that no number fits."""
    if len(clash) < 2:
        return _("Your clues cannot all be true. Type your number to find the wrong one.")
    *others, last = (f"{index + 1} ({clues[index].guess})" for index in clash)
    return _(
        "No number fits the clues of attempts {others} and {last}, so one of them is wrong. Type "
        "your number to find out which.",
        others=", ".join(others),
        last=last,
    )
