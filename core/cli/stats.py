"""``ingenio-cli stats``: summarise numbers from a file, a pipe or the keyboard."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from decimal import Decimal
from itertools import chain, repeat, zip_longest

from core import formats
from core.arguments import Parser
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.reading.numbers import excerpt, plain, read_number
from core.reading.text import clean
from core.tools.statistics import _report, sample, source, wording
from core.tools.statistics._cells import Reason
from core.tools.statistics._selection import WHY, Choices
from core.tools.statistics.sample import Sample
from core.tools.statistics.summary import Summary, summarise

_ = Translator("statistics")

_POINTS = {"comma": ",", "point": ".", None: None}
_MOST_LISTED, _MOST_PROBLEMS, _CHART_WIDTH = 200, 20, 48


def configure(parser: Parser) -> None:
    add = parser.add_argument
    add(
        "file", nargs="?", metavar=_("FILE"), help=_("text, CSV or a workbook; else standard input")
    )
    add("--column", metavar=_("NAME"), help=_("the column's heading, letter or position"))
    add("--sheet", metavar=_("NAME"), help=_("the workbook's sheet"))
    add("--decimal", choices=["comma", "point"], help=_("the decimal separator of 1.234 or 1,234"))
    add("--skip", action="store_true", help=_("leave out cells that are not numbers, and go on"))
    add("--pass-mark", metavar="X", default="", help=_("count the values that are X or more"))
    for flag, purpose in (
        ("--keep", _("put back a row that was left out, by its number or name")),
        ("--leave-out", _("leave out a row, by its number or name")),
    ):
        add(flag, metavar=_("ROW"), action="append", default=[], help=purpose)
    add("--dash", choices=["bullet", "minus"], help=_("what the dash of “- 7” is"))
    add("--slash", choices=["mark", "fraction"], help=_("whether 7/10 is the mark 7 or a fraction"))
    add("--all", action="store_true", help=_("list every value, however many there are"))
    parser.add_json()


def run(args: Namespace) -> None:
    point = _POINTS[args.decimal]
    mark = _report.read_pass_mark(args.pass_mark, point)
    column = source.choose(_columns(args, point), args.column, args.sheet)
    choices = Choices(frozenset(args.keep), frozenset(args.leave_out), args.dash, args.slash)
    data = sample.read(column, point, Progress(), choices)
    faults = wording.faults(data, _MOST_PROBLEMS)
    if not data.values:
        raise UserError(
            "\n".join([*data.cautions, *faults, _("There are no numbers to summarise.")])
        )
    if faults and not args.skip:
        advice = _("Correct the data, or add --skip to go on.")
        raise UserError("\n".join([*data.cautions, *faults, advice]))
    summary = summarise(data.values)
    if args.json:
        _print_json(data, summary, mark)
    else:
        _print(summary, data.names, mark, summary.n if args.all else _MOST_LISTED)
    sys.stdout.flush()  # so that the notes come last, where they are seen
    _explain(data)


def _columns(args: Namespace, point: str | None) -> list[source.Column]:
    if args.file not in (None, "-"):
        return source.read_file(args.file, point, Progress(), args.column)
    if sys.stdin.isatty():
        texts = _interview()
        return [source.Column("", "A", lambda: source.Cells(texts, range(1, len(texts) + 1)))]
    data = sys.stdin.buffer.read(source.MAX_BYTES + 1)
    if len(data) > source.MAX_BYTES:
        raise source.too_many()
    return source.read_data(data, point, Progress(), args.column, typed=True)


def _interview() -> list[str]:
    """Ask for n, then for n values. Prompts go to standard error, leaving the output clean."""
    while True:
        n = read_number(_ask(_("How many values (n)? "))).value
        if 1 <= n <= source.MAX_VALUES and n == int(n):
            break
        most = formats.number(source.MAX_VALUES)
        print(_("n must be a whole number from 1 to {most}.", most=most), file=sys.stderr)
    return [_ask(_("Value {i} of {n}: ", i=i, n=int(n))) for i in range(1, int(n) + 1)]


def _ask(prompt: str) -> str:
    """Ask until the answer is a number, so that a slip does not lose the values before it."""
    while True:
        print(prompt, end="", file=sys.stderr, flush=True)
        line = sys.stdin.buffer.readline()
        if not line:
            raise UserError("\n" + _("The input ended before all the values were given."))
        text = clean(line.decode(sys.stdin.encoding, "replace")).strip()
        try:
            read_number(text)
        except UserError as error:
            print(error, file=sys.stderr)
        else:
            return text


def _explain(data: Sample) -> None:
    """Say on standard error how the data was read, and how to overrule that."""
    selection = data.selection
    briefly = selection.briefly()
    lines = [note for note in data.notes if note != briefly]
    if briefly:
        told = selection.told
        lines.append(_("Left out (--keep ROW puts one back):"))
        for entry in map(selection.entry, told[:_MOST_PROBLEMS]):
            what = " ".join(map(excerpt, filter(None, (entry.name, entry.text))))
            row = _("Row {row}: {what}", row=entry.line, what=what)
            lines.append(f"  {row} ({WHY[entry.reason or Reason.CHOSEN]()})")
        lines += ["  …"] * (len(told) > _MOST_PROBLEMS)
    if data.dash:
        flag = "--dash minus" if data.dash == "bullet" else "--dash bullet"
        lines.append(_("{flag} reads it the other way.", flag=flag))
    if data.slash:
        flag = "--slash fraction" if data.slash == "mark" else "--slash mark"
        lines.append(_("{flag} reads it the other way.", flag=flag))
    for line in (*lines, *wording.faults(data, _MOST_PROBLEMS)):
        print(line, file=sys.stderr)


def _print_json(data: Sample, summary: Summary, mark: Decimal | None) -> None:
    answer: dict[str, object] = {
        **{key: figure and plain(figure.value) for key, figure in summary.figures().items()},
        "n": summary.n,
        "modes": list(map(plain, summary.frequencies.modes)),
        **({} if mark is None else {"passed": _report.passed(summary, mark)}),
        "histogram": [
            {"from": plain(each.start), "to": plain(each.end), "count": each.size}
            for each in summary.histogram
        ],
        "skipped": data.problem_count,
        "left_out": [
            {"row": entry.line, "name": entry.name, "text": entry.text, "reason": entry.reason}
            for entry in data.selection.left_out()
        ],
    }
    if data.names:
        lowest, highest = _report.holders(summary, data.names)
        answer |= {"lowest": lowest, "highest": highest, "names": data.names}
    sys.stdout.write(json.dumps(answer, ensure_ascii=False).removesuffix("}"))
    sys.stdout.writelines(_long_lists(summary))
    print("}")


def _long_lists(summary: Summary) -> Iterator[str]:
    """Yield "ascending" and "frequencies" as JSON, a block at a time.

    They hold only digits. A million dictionaries for `json.dumps` would double the time and the
    memory of the whole command.
    """
    blocks: list[tuple[str, list[int]]] = []
    yield ', "ascending": ['
    for starts, sizes in summary.frequencies.blocks():
        texts = _plain_all([summary.ascending[start] for start in starts])
        repeated = texts if max(sizes) == 1 else chain.from_iterable(map(repeat, texts, sizes))
        yield ", " * bool(blocks) + '"' + '", "'.join(repeated) + '"'
        blocks.append((" ".join(texts), sizes))
    yield '], "frequencies": ['
    opening = ', {"value": "'
    for index, (joined, sizes) in enumerate(blocks):
        closings = {size: f'", "count": {size}}}' for size in set(sizes)}
        parts = [opening] * (3 * len(sizes))
        parts[1::3], parts[2::3] = joined.split(), map(closings.__getitem__, sizes)
        yield "".join(parts).removeprefix("" if index else ", ")
    yield "]"


def _plain_all(values: list[Decimal]) -> list[str]:
    """Give what `plain` would for each, without a million calls to it."""
    texts = list(map(str, values))
    if "E" in "".join(texts) or values[0] <= 0 <= values[-1]:  # an exponent, or perhaps −0
        return list(map(plain, values))
    return [text.rstrip("0").removesuffix(".") if "." in text else text for text in texts]


def _print(summary: Summary, names: list[str], mark: Decimal | None, most: int) -> None:
    _print_pairs(_report.pairs(summary, names, mark))
    _print_working(summary)
    print(f"\n{_('Frequencies')}")
    distinct = len(summary.frequencies)
    rows = [_report.frequency_row(summary, index) for index in range(min(distinct, most))]
    rows += [["…", "", "", "", ""]] * (distinct > most)
    _print_table([_report.frequency_headers(), *rows, _report.frequency_row(summary, distinct)])
    print()
    for title, step in ((_("Ascending"), 1), (_("Descending"), -1)):
        values = map(wording.value, summary.ascending[::step][:most])
        named = zip_longest(values, map(excerpt, names[::step][:most]))
        listed = "; ".join(f"{text} ({name})" if name else text for text, name in named)
        print(f"{title}: {listed}{'; …' if summary.n > most else ''}")
    if summary.n > most:
        print(_("Add --all to list every value."))
    print(f"\n{_('Histogram')}")
    tallest = max(each.size for each in summary.histogram)
    bars = ("█" * -(-each.size * _CHART_WIDTH // tallest) for each in summary.histogram)
    _print_pairs(
        [
            (wording.bin_name(each), f"{bar} {formats.listed(each.size)}".lstrip())
            for each, bar in zip(summary.histogram, bars, strict=True)
        ]
    )
    print(f"\n{_('Box plot')}", _box_plot(summary), wording.box_description(summary), sep="\n")


def _print_working(summary: Summary) -> None:
    working = _report.work_out(summary)
    print("", *working.mean, "", _report.about_deviations(summary), sep="\n")
    if working.deviations:
        _print_table([_report.deviation_headers(), *working.deviations])
    print("", *working.variance, "", working.median, sep="\n")


def _print_table(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("   ".join(map(str.rjust, row, widths)).rstrip())


def _print_pairs(pairs: list[tuple[str, str]]) -> None:
    width = max(len(name) for name, _text in pairs)
    for name, text in pairs:
        print(f"{name:{width}}   {text}")


def _box_plot(summary: Summary) -> str:
    lowest, highest, box = summary.ascending[0], summary.ascending[-1], summary.box

    def place(value: Decimal) -> int:
        return round((value - lowest) / (highest - lowest or 1) * _CHART_WIDTH)

    line = [" "] * (place(highest) + 1)
    marks = [(value, value, "o") for value in box.outliers]
    marks += [(box.low, box.high, "─"), (box.q1, box.q3, "▒"), (box.median, box.median, "█")]
    for start, end, mark in marks:
        line[place(start) : place(end) + 1] = mark * (place(end) + 1 - place(start))
    return f"{wording.value(lowest)} {''.join(line)} {wording.value(highest)}"
