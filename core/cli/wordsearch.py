"""``ingenio-cli wordsearch``: makes a word search as text, as JSON or as a PDF."""

import sys
from argparse import Namespace
from collections.abc import Mapping
from contextlib import nullcontext
from typing import Any

from core import formats
from core.arguments import Parser
from core.cli.output import open_store, print_json
from core.errors import UserError
from core.games.word_search import wording
from core.games.word_search.dealing import code_for, deal, dice_for, vocabulary_for
from core.games.word_search.game import MOST_WORDS, WordSearch
from core.games.word_search.puzzle import DIRECTIONS, SIDES, Puzzle
from core.games.word_search.sheet import print_puzzles
from core.i18n import Translator
from core.play import challenge
from core.play.dice import new_seed
from core.printing.job import add_print_flags, job_from_flags
from core.words._theme_flags import add_theme_flags, word_options
from core.words.flags import add_word_flags, own_list
from core.words.own import WordList

_ = Translator("word-search")

_USUAL_SIDE = 15
_PUZZLE_FLAGS = (
    "rows",
    "cols",
    "count",
    "directions",
    "words",
    "list",
    "seed",
    "theme",
    "difficulty",
)


def configure(parser: Parser) -> None:
    add = parser.add_argument
    add("--rows", type=int, metavar="R", help=_("rows, from 4 to 100; 15 if not given"))
    add("--cols", type=int, metavar="C", help=_("columns, from 4 to 100; 15 if not given"))
    add("--count", type=int, metavar="N", help=_("how many words; as many as fit if not given"))
    add("--directions", type=int, choices=list(DIRECTIONS), help=_("fewer directions are easier"))
    add("--code", metavar=_("CODE"), help=_("make the puzzle of a challenge code"))
    add("--solution", action="store_true", help=_("also say where each word is"))
    add_word_flags(parser)
    add_theme_flags(parser)
    parser.add_seed()
    parser.add_json()
    add_print_flags(parser)


def run(args: Namespace) -> None:
    job = job_from_flags(args, wording.TITLE())
    chosen = _from_flags(args) if args.code is None else _from_code(args)
    options, seed = chosen.options, chosen.seed
    own = _words(args)
    vocabulary = vocabulary_for(options, own.words, chosen.generator_version, own.definitions)
    if job:
        puzzles = print_puzzles(args.pdf, job, vocabulary, options, seed)
    else:
        puzzles = [deal(vocabulary, options, dice_for(seed))]
    for line in wording.shortfall(puzzles, options["count"], vocabulary.narrowed):
        print(line, file=sys.stderr)
    code = code_for(vocabulary, options, seed)
    if args.json:
        others = {"other_sheets": list(map(_as_json, puzzles[1:]))} if len(puzzles) > 1 else {}
        print_json({**_as_json(puzzles[0]), "code": code, **others})
    elif job:
        print(_("Saved “{name}”.", name=args.pdf))
    else:
        _show(puzzles[0], options, code, args.solution)


def _from_flags(args: Namespace) -> challenge.Challenge:
    rows, cols = (_USUAL_SIDE if side is None else side for side in (args.rows, args.cols))
    if rows not in SIDES or cols not in SIDES:
        raise UserError(
            _(
                "Rows and columns go from {least} to {most}, not {rows} × {cols}.",
                least=SIDES[0],
                most=SIDES[-1],
                rows=rows,
                cols=cols,
            )
        )
    if args.count is not None and not 1 <= args.count <= MOST_WORDS:
        raise UserError(_("The number of words goes from 1 to {n}.", n=formats.number(MOST_WORDS)))
    options = {
        **word_options(args),
        "directions": args.directions or max(DIRECTIONS),
        "rows": rows,
        "cols": cols,
        "count": args.count or 0,
        "clues": args.clues,
    }
    seed = new_seed() if args.seed is None else args.seed
    return challenge.Challenge(seed, options, WordSearch.generator_version)


def _from_code(args: Namespace) -> challenge.Challenge:
    for name in _PUZZLE_FLAGS:
        if getattr(args, name) is not None:
            raise UserError(
                _("A code settles the whole puzzle: leave out {flag}.", flag=f"--{name}")
            )
    return challenge.decode(WordSearch, args.code)


def _words(args: Namespace) -> WordList:
    with nullcontext() if args.list is None else open_store() as store:
        return own_list(store, args)


def _as_json(puzzle: Puzzle) -> dict[str, object]:
    return {
        "grid": [list(row) for row in puzzle.grid],
        "words": [
            vars(word) | ({"clue": puzzle.clue(number) or None} if puzzle.clues else {})
            for number, word in enumerate(puzzle.words)
        ],
        "unplaced": [word for word, _why in puzzle.unplaced],
    }


def _show(puzzle: Puzzle, options: Mapping[str, Any], code: str | None, solution: bool) -> None:
    print(*(" ".join(row) for row in puzzle.grid), sep="\n", end="\n\n")
    if subject := wording.subject(options):
        print(subject)
    print(wording.instructions(puzzle, options["directions"]))
    if puzzle.clues:
        for number, word in enumerate(puzzle.words):
            print(f"{number + 1}. {wording.listed(puzzle, number)}")
            if solution:
                print(f"   {wording.whereabouts(word)}")
    elif solution:
        print(*map(wording.whereabouts, puzzle.words), sep="\n")
    else:
        print(", ".join(word.word.upper() for word in puzzle.words))
    if code:
        print(wording.code_note(code))
