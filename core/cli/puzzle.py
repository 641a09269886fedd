"""``ingenio-cli puzzle``: deals puzzles of one kind and level, as text, JSON or a PDF."""

import shutil
from argparse import Namespace
from collections.abc import Sequence
from textwrap import fill

from core import maths_text
from core.arguments import Parser
from core.cli.output import print_json, progress_bar
from core.errors import UserError
from core.formats import number
from core.i18n import Translator
from core.play.dice import Dice, new_seed
from core.printing.job import add_print_flags, job_from_flags
from core.puzzles import (
    KINDS,
    LEVELS,
    Kind,
    Puzzle,
    deal_run,
    find_kind,
    plain_text,
    shared_task,
    write_sheets,
)

_ = Translator("puzzles")

_MOST_PUZZLES = 1000


def configure(parser: Parser) -> None:
    parser.add_argument("kind", choices=list(KINDS), help=_("the kind of puzzle"))
    parser.add_argument(
        "--level",
        type=int,
        choices=LEVELS,
        required=True,
        metavar="1..10",
        help=_("from 1, for a child of six, to 10, for a keen adult"),
    )
    parser.add_argument(
        "--count",
        type=int,
        metavar="N",
        help=_("how many puzzles, or how many on each sheet; without it, one, or a full page"),
    )
    parser.add_argument(
        "--variant", metavar="V", help=_("a variant of the kind; without it, one for the level")
    )
    parser.add_argument("--explain", action="store_true", help=_("explain each answer"))
    parser.add_seed()
    parser.add_json()
    add_print_flags(parser)


def run(args: Namespace) -> None:
    kind = find_kind(args.kind)
    job = job_from_flags(args, kind.title())
    if args.count is not None and not 1 <= args.count * (job.sheets if job else 1) <= _MOST_PUZZLES:
        raise UserError(_("Ask for 1 to {n} puzzles in all.", n=number(_MOST_PUZZLES)))
    if args.explain and args.json and not job:
        raise UserError(_("--explain does not go with --json."))
    dice = Dice("puzzle", kind.id, args.level, new_seed() if args.seed is None else args.seed)
    supply = deal_run(kind, dice, args.level, args.variant)
    with progress_bar(kind.title()) as progress:
        if job:
            puzzles = write_sheets(args.pdf, job, supply, args.count, progress, args.explain)
        else:
            puzzles = []
            while len(puzzles) < (count := args.count or 1):
                puzzles.append(next(supply))
                progress.report(len(puzzles), count)
    if args.json:
        print_json([{**puzzle.posed(), "answer": puzzle.answer} for puzzle in puzzles])
    elif job:
        print(_("Saved as “{name}”.", name=args.pdf))
    else:
        _print_text(kind, puzzles, args.explain)


def _print_text(kind: Kind, puzzles: Sequence[Puzzle], explained: bool) -> None:
    shown = [kind.show(puzzle) for puzzle in puzzles]
    if task := shared_task(shown):
        _print_wrapped(maths_text.plain(task) + "\n")
    for index, each in enumerate(shown, 1):
        print(_("Puzzle {n}", n=index))
        _print_wrapped(plain_text(each.blocks[bool(task) :], each.shape) + "\n", "  ", "  ")
    print(_("Answers"))
    for index, (puzzle, each) in enumerate(zip(puzzles, shown, strict=True), 1):
        print(f"  {index}. {maths_text.plain(each.shape.write(kind.right_answer(puzzle)))}")
        for step in kind.explain(puzzle) if explained else ():
            _print_wrapped(maths_text.plain(step.text), "     - ", "       ")
            for sums in maths_text.plain(step.sums).splitlines():
                print(f"         {sums}")


def _print_wrapped(text: str, first: str = "", later: str = "") -> None:
    width = max(40, shutil.get_terminal_size().columns - 1)
    for line in text.split("\n"):
        print(fill(line, width, initial_indent=first, subsequent_indent=later))
