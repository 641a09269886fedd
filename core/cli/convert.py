"""``ingenio-cli convert``: one value in another unit, or in all of them."""

import sys
from argparse import Namespace

from core.arguments import Parser
from core.cli.output import open_store, print_json
from core.i18n import Translator
from core.reading.numbers import plain
from core.tools.units import lookup, wording
from core.tools.units._compound import read_amount
from core.tools.units.catalog import CURRENCY
from core.tools.units.magnitude import Magnitude
from core.tools.units.rates import Rates
from core.tools.units.values import exact_decimal, rounded

_ = Translator("units")

_JSON_DIGITS = 30


def configure(parser: Parser) -> None:
    parser.add_argument(
        "value", metavar=_("VALUE"), help=_("a number, a fraction such as 3/4, or 5'11 or 1:30")
    )
    parser.add_argument("source", metavar=_("FROM"), help=_("a unit or currency: symbol or name"))
    parser.add_argument(
        "target", nargs="?", metavar=_("TO"), help=_("the unit wanted; without it, all of them")
    )
    parser.add_json()


def run(args: Namespace) -> None:
    one_target = args.target is not None
    found = lookup.find_pair(args.source, args.target) if one_target else [lookup.find(args.source)]
    value, note = read_amount(args.value, found[0].unit)
    notes = [note, *map(wording.assumption, (args.source, args.target), found)]
    rates = None
    if found[0].unit.kind == CURRENCY:
        with open_store() as store:
            rates = Rates(store)
    source = Magnitude.of(value, found[0].unit, rates.per_dollar if rates else {})
    results = [source.to(found[1].unit)] if one_target else source.in_every_unit()
    if args.json:
        answers = [_as_json(source, result, rates) for result in results]
        print_json(answers[0] if one_target else answers)
    else:
        for result in results:
            print(wording.equation(source, result))
        if one_target:
            print(*(f"  {line}" for line in wording.working(source, results[0])), sep="\n")
        if rates:
            print(wording.rates_used(rates, source.unit, *(result.unit for result in results)))
    for sentence in filter(None, notes):
        print(sentence, file=sys.stderr)


def _as_json(source: Magnitude, result: Magnitude, rates: Rates | None) -> dict[str, object]:
    exact = exact_decimal(result.value)
    answer: dict[str, object] = {
        "value": plain(rounded(result.value, _JSON_DIGITS) if exact is None else exact),
        "exact": exact is not None,
        "fraction": str(result.value),
        "from": source.unit.id,
        "to": result.unit.id,
    }
    if rates:
        codes = dict.fromkeys((source.unit.id, result.unit.id))
        answer["date"] = min(map(rates.day, codes)).isoformat()
        answer["own_rates"] = [code for code in codes if rates.is_own(code)]
    return answer
