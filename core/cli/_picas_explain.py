"""``ingenio-cli picas explain GUESS:FIJAS:PICAS...``: what follows from some clues, and why."""

import re
from argparse import Namespace
from collections.abc import Sequence

from core.arguments import Parser
from core.cli.output import print_json
from core.errors import UserError
from core.games.picas_fijas import deduction, wording
from core.games.picas_fijas.rules import DIGITS, LENGTHS, Clue, check_clue, check_number
from core.i18n import Translator
from core.play.game import Refusal

_ = Translator("picas-coach")

_MOST_CLUES = 60  # two players who share a secret, with 30 attempts each
_LONGEST_SHOWN = 20


def summary() -> str:
    return _("say step by step what follows from some clues")


def configure(parser: Parser) -> None:
    parser.add_argument(
        "clues",
        nargs="+",
        metavar=_("GUESS:FIJAS:PICAS"),
        help=_("an attempt and its clue, such as 1235:1:2"),
    )
    parser.add_argument(
        "--leading-zero", action="store_true", help=_("the secret may start with 0")
    )
    parser.add_json()


def run(args: Namespace) -> None:
    clues = _read_clues(args.clues)
    length = len(clues[0].guess)
    if conflict := deduction.smallest_conflict(length, clues, leading_zero=args.leading_zero):
        raise UserError(_conflict_text(clues, conflict))
    steps = deduction.explain(length, clues, leading_zero=args.leading_zero)
    if args.json:
        print_json({"steps": deduction.steps_json(steps)})
        return
    for number, text in enumerate(deduction.sentences(steps, clues, define_hits=True), 1):
        print(f"{number}. " + text.replace("\n", "\n" + " " * len(f"{number}. ")))
    if not steps:
        print(_("No digit is certain yet."))


def _read_clues(words: Sequence[str]) -> list[Clue]:
    if len(words) > _MOST_CLUES:
        raise UserError(
            _("There are {n} clues, and the most is {most}.", n=len(words), most=_MOST_CLUES)
        )
    clues: list[Clue] = []
    for number, word in enumerate(words, 1):
        try:
            clues.append(_read_clue(word.strip(), len(clues[0].guess) if clues else None))
        except UserError as error:
            shown = word if len(word) <= _LONGEST_SHOWN else word[:_LONGEST_SHOWN] + "…"
            message = _("Clue {n}, “{clue}”: {cause}", n=number, clue=shown, cause=error)
            raise UserError(message) from None
    return clues


def _read_clue(word: str, length: int | None) -> Clue:
    parts = re.fullmatch("([^:]+):([0-9]{1,9}):([0-9]{1,9})", word)
    if not parts:
        raise UserError(_("Write the guess, its fijas and its picas like this: 1235:1:2."))
    clue = Clue(parts[1], int(parts[2]), int(parts[3]))
    typed = len(clue.guess)
    if all(character in DIGITS for character in clue.guess):
        if typed not in LENGTHS:
            raise UserError(_("A guess has 3 to 8 digits."))
        if length not in (None, typed):
            raise UserError(
                _("It has {typed} digits, and the first has {length}.", typed=typed, length=length)
            )
    try:
        check_number(clue.guess, typed)
        check_clue(clue)
    except Refusal as refusal:
        raise UserError(wording.refusal_text(refusal)) from None
    return clue


def _conflict_text(clues: Sequence[Clue], conflict: Sequence[int]) -> str:
    chosen = [clues[index] for index in conflict]
    names = ", ".join(f"{index + 1} ({':'.join(map(str, clues[index]))})" for index in conflict)
    text = _.plural(
        "No number fits clue {names}.",
        "These clues contradict one another: {names}. No number fits them all.",
        len(conflict),
        names=names,
    )
    if deduction.smallest_conflict(len(chosen[0].guess), chosen, leading_zero=True):
        return text
    return text + " " + _("One that starts with 0 would: add --leading-zero if that is allowed.")
