"""What the review finds about one attempt, and the sentences that say it."""

from dataclasses import dataclass
from enum import Enum, auto
from math import perm

from core.formats import number
from core.games.picas_fijas.deduction import Fact, facts_text
from core.games.picas_fijas.rules import Clue, score
from core.games.picas_fijas.wording import clue_text
from core.i18n import Translator

_ = Translator("picas-coach")

_EQUAL, _AS_GOOD, _GOOD = 0.999, 0.97, 0.85
_WIDE_OPEN, _UNTOUCHED = 0.08, 0.9
"""Shares of all guesses that can still be the secret. Above the first, a guess picked at random
often fits every clue, so fitting earns no praise. The second is the share before any clue."""
_NOTABLE_LUCK = 1.8


class Grade(Enum):
    BEST = auto()
    GOOD = auto()
    WEAK = auto()
    """Not praised. `Verdict.fair` tells an ordinary guess from a poor one."""


class Luck(Enum):
    GOOD = auto()
    USUAL = auto()
    BAD = auto()


@dataclass(frozen=True)
class Verdict:
    clue: Clue
    before: int
    after: int
    """How many numbers were possible before the attempt, and after its clue."""
    usual: float
    """How many this guess leaves with neither good nor bad luck."""
    skill: float
    """From 0 to 1: the work that it could be expected to save, over what the solver's would."""
    solver_guess: str
    ruled_out_by: Clue | None
    known: tuple[Fact, ...] = ()
    """The digits that the earlier clues proved in, out or placed."""
    barred_zero: bool = False
    """The guess starts with 0, and the secret cannot."""

    @property
    def could_win(self) -> bool:
        return self.ruled_out_by is None and not self.barred_zero

    @property
    def grade(self) -> Grade:
        """Past the first turn, at most one in ten guesses picked at random is above `WEAK`."""
        open_share = self.before / perm(10, len(self.clue.guess))
        if _WIDE_OPEN < open_share < _UNTOUCHED:
            return Grade.BEST if self.skill >= _EQUAL else Grade.WEAK
        if self.skill >= _AS_GOOD:
            return Grade.BEST
        return Grade.GOOD if self.skill >= _GOOD and self.could_win else Grade.WEAK

    @property
    def fair(self) -> bool:
        """Whether a guess that earns no praise deserves no blame either."""
        return self.grade is Grade.WEAK and (self.could_win or self.skill >= _AS_GOOD)

    @property
    def luck(self) -> Luck:
        if self.clue.wins:
            return Luck.GOOD if self.before > 1 else Luck.USUAL
        if self.after * _NOTABLE_LUCK <= self.usual:
            return Luck.GOOD
        return Luck.BAD if self.after >= self.usual * _NOTABLE_LUCK else Luck.USUAL


def luck_text(luck: Luck) -> str:
    return {Luck.GOOD: _("Lucky"), Luck.USUAL: _("Usual luck"), Luck.BAD: _("Unlucky")}[luck]


def sentence(verdict: Verdict) -> str:
    """Say in one plain sentence what there is to learn from an attempt."""
    values = {
        "before": number(verdict.before),
        "after": number(verdict.after),
        "usual": number(round(verdict.usual)),
        "best": verdict.solver_guess,
    }
    if verdict.clue.wins and verdict.before == 1:
        return _("Pure deduction: it was the only number left.")
    if verdict.clue.wins:
        return _("Found with some luck: it was one of {before} possible numbers.", **values)
    if verdict.before == 1:
        return _("The clues already left only {best}, so this attempt was not needed.", **values)
    if verdict.after == verdict.before:
        return _("It taught nothing: every possible number gives this same clue.")
    if verdict.grade is not Grade.WEAK:
        return _on_a_sound_guess(verdict, values)
    if verdict.could_win:
        return _(
            "It fitted every clue, but {best} would have told the numbers apart better.", **values
        )
    if verdict.fair:
        return _("It could not be the secret, and {best} would have done a little more.", **values)
    if verdict.luck is Luck.GOOD:
        return _("Luck rescued a weak guess: {best} was a safer way forward.", **values)
    if verdict.ruled_out_by:
        return _("It could not be the secret, and {best} would have done more.", **values)
    return _("{best} would have told the possible numbers apart better.", **values)


def knowledge(verdict: Verdict) -> list[str]:
    """Say what could be known before an attempt, and which clue it went against, if any."""
    guess, against, lines = verdict.clue.guess, verdict.ruled_out_by, []
    if verdict.known and verdict.before > 1:
        lines.append(_("The clues already proved that {facts}.", facts=facts_text(verdict.known)))
    if against:
        lines.append(
            _(
                "It went against the clue for {earlier} ({clue}): with {guess} as the secret, "
                "that would have been {other}.",
                earlier=against.guess,
                guess=guess,
                other=clue_text(score(guess, against.guess)),
                clue=clue_text(against),
            )
        )
    elif verdict.barred_zero:
        lines.append(_("The secret never starts with 0."))
    return lines


def _on_a_sound_guess(verdict: Verdict, values: dict[str, str]) -> str:
    if verdict.luck is Luck.GOOD:
        return _("Well chosen, and lucky too: it usually leaves about {usual}.", **values)
    if verdict.luck is Luck.BAD:
        return _("Well chosen, but unlucky: it usually leaves about {usual}.", **values)
    if verdict.grade is Grade.GOOD:
        return _("A good guess, though {best} was a little sharper.", **values)
    if verdict.ruled_out_by:
        return _("It could not be the secret, but it was an excellent test of the rest.")
    return _("As good as Ingenio's own choice.")
