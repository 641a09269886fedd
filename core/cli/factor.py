"""``ingenio-cli factor``."""

from argparse import Namespace
from typing import Any

from core.arguments import Parser
from core.cli._common_factors import print_notes
from core.cli.output import print_json
from core.formats import listed
from core.i18n import Translator
from core.tools import factoring
from core.tools.factoring import wording
from core.tools.factoring.model import METHODS, Factors, factorise

_ = Translator("factor")


def configure(parser: Parser) -> None:
    parser.add_argument(
        "number", metavar="N", help=_("a positive whole number, or an expression such as 2^67-1")
    )
    parser.add_argument(
        "more", metavar="N", nargs="*", default=[], help=_("more numbers, for their gcd and lcm")
    )
    parser.add_argument(
        "--method",
        choices=METHODS,
        default="auto",
        help=_("trial is the division ladder; auto uses it when it is quick, and otherwise fast"),
    )
    parser.add_argument("--divisors", action="store_true", help=_("list the divisors too"))
    parser.add_json()


def run(args: Namespace) -> None:
    listing = factoring.split_arguments([args.number, *args.more])
    if len(listing.pieces) > 1:
        _run_several(args, listing)
        return
    factors = factorise(listing.pieces[0], args.method)
    print_notes(listing, [factors.number])
    if args.json:
        print_json(_as_json(factors, args.divisors))
    else:
        _print_one(factors, args.divisors)


def _run_several(args: Namespace, listing: factoring.Listing) -> None:
    numbers = factoring.read_all(listing)
    print_notes(listing, numbers)
    factors = [factorise(number.digits, args.method) for number in numbers]
    found = factoring.compare(numbers, factors)
    if args.json:
        each = [{"number": f.number.digits, **_as_json(f, args.divisors)} for f in factors]
        print_json({"numbers": each, "gcd": found.gcd, "lcm": found.lcm})
        return
    for one in factors:
        _print_one(one, args.divisors)
        print()
    gcd, lcm = factoring.working(found, "gcd"), factoring.working(found, "lcm")
    print(gcd.title, *gcd.lines(), "", lcm.title, *lcm.lines(), sep="\n")


def _as_json(factors: Factors, with_divisors: bool) -> dict[str, Any]:
    value: dict[str, Any] = {"factors": factors.powers}
    if with_divisors:
        found = factoring.divisors(factors)
        value["divisor_count"] = listed(found.total)
        value["divisors"] = list(map(listed, found.smallest))
    return value


def _print_one(factors: Factors, with_divisors: bool) -> None:
    print(wording.equation(factors))
    print(wording.explanation(factors))
    if lines := wording.ladder_lines(factors):
        print("", *lines, sep="\n")
    if with_divisors:
        found = factoring.divisors(factors)
        print("", found.heading(), found.text(), *filter(None, [found.counting()]), sep="\n")
