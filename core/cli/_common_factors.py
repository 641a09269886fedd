"""What ``ingenio-cli gcd`` and ``lcm`` share with each other and with ``factor``."""

import sys
from argparse import Namespace
from collections.abc import Iterable

from core.arguments import Parser
from core.cli.output import print_json
from core.i18n import Translator
from core.tools import factoring
from core.tools.factoring.model import Number

_ = Translator("factor")


def configure(parser: Parser) -> None:
    parser.add_argument(
        "numbers",
        metavar="N",
        nargs="+",
        help=_("two or more positive whole numbers, or expressions such as 2^10"),
    )
    parser.add_json()


def run(args: Namespace, goal: factoring.Goal) -> None:
    listing = factoring.split_arguments(args.numbers)
    numbers = factoring.read_all(listing)
    print_notes(listing, numbers)
    if args.json:
        print_json({"value": factoring.value_of(numbers, goal)})
    else:
        print(*factoring.working(factoring.compare(numbers), goal).lines(), sep="\n")


def print_notes(listing: factoring.Listing, numbers: Iterable[Number]) -> None:
    for note in listing.notes(numbers):
        print(note, file=sys.stderr)
