"""Plays a run of puzzles on standard input and output, in sentences or in lines of JSON."""

import sys
from argparse import Namespace

from core import maths_text
from core.arguments import Parser
from core.cli import terminal
from core.cli.output import print_json
from core.errors import UserError
from core.i18n import Translator
from core.play.names import default_name
from core.puzzles import Answer, Kind, Puzzle, find_kind, plain_text, remark_text
from core.reading.text import decode
from core.runs import Run

_ = Translator("runs")

_STOP, _HINT = "!", "?"


def add_run_flags(parser: Parser) -> None:
    parser.add_argument(
        "--player", default=default_name(0), metavar=_("NAME"), help=_("the player's name")
    )
    parser.add_seed()
    parser.add_json()


def play(game: Run, args: Namespace) -> None:
    """Pose puzzles until the run is over, the player stops or the input ends."""
    game.attend(True)
    pose = _in_json if args.json else _in_words
    if not args.json:
        print(_("Type your answer. ? gives a hint, an empty line gives up, and ! stops."))
    try:
        while not game.over:
            if game.attempt:
                game.advance()
            else:
                pose(game, find_kind(game.puzzle.kind), game.puzzle)
    except EOFError:
        return


def _in_json(game: Run, kind: Kind, puzzle: Puzzle) -> None:
    """Each line read gets one verdict, or a program would wait for ever: a bad one is a miss."""
    print_json(puzzle.posed())
    sys.stdout.flush()
    line = sys.stdin.buffer.readline()
    try:
        given = _read(kind, puzzle, decode(line).strip() if line else _STOP)
    except UserError as error:
        print(error, file=sys.stderr)
        given = None
    print_json({"right": game.answer(given).right})
    sys.stdout.flush()


def _in_words(game: Run, kind: Kind, puzzle: Puzzle) -> None:
    shown = kind.show(puzzle)
    print("\n" + _("{kind}, level {n}", kind=kind.title(), n=puzzle.level))
    print(plain_text(shown.blocks, shown.shape))
    while not game.attempt:
        if game.over:  # a hint found that another window has played on
            return
        if (text := terminal.ask("> ")) == _HINT:
            hints = kind.hints(puzzle)
            more = game.hints < len(hints)
            print(remark_text(hints[game.hint() - 1]) if more else _("There are no more hints."))
            continue
        try:
            game.answer(_read(kind, puzzle, text))
        except UserError as error:
            print(error)
    if game.attempt.right:
        print(_("Right!"))
        return
    solution = kind.solve(puzzle, game.attempt.given)
    right = maths_text.plain(shown.shape.write(solution.answer))
    print(_("The answer is {right}.", right=right))
    for remark in (*solution.mistake, *solution.steps):
        print(f"  - {remark_text(remark)}")


def _read(kind: Kind, puzzle: Puzzle, text: str) -> Answer:
    if text == _STOP:
        raise EOFError
    return kind.read(puzzle, text) if text else None
