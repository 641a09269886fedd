"""Several answers in one cell, and the signs by which a cell says that an answer is right."""

import re
from collections import Counter
from collections.abc import Sequence
from string import ascii_lowercase

from core.questions import rules
from core.questions.readers._fields import _json, _records
from core.questions.readers._fields._grid import Listed, Option

_SEPARATORS = ("\n", "||", "|", ";;", ";", "<br>", "~", "#", " / ", ",", "/", " - ")
_WEAK = {",", "/", " / ", " - "}
"""Separators that an answer may well have inside it."""
_ONE_NUMBER = re.compile(r"-?\d+[,/]\d+ ?[^\s,/]{0,3}")
_COMMA = re.compile(r",(?!\d)|(?<!\d),")
_LONGEST_LIST = 10_000
_LABEL = re.compile(r"\(?([A-Ja-j])(?:\)[.-]?\s*|\.-\s*| ?->\s*|[.:]\s+)(?=\S)")
_LABELS = re.compile(r"(?:^|(?<=[\s;|,?>]))\(?([A-Ja-j1-9])(\)|\.-| ?->|[.:](?=\s))")
_TRAILING = re.compile(r"(?:[\s;|,]|<br ?/?>)+")
_MARKED = re.compile(
    r"\*\*(.+)\*\*|(?:[*✓✔✅☑]\ufe0f?|\[[xX]\]) ?([^*]+)"
    r"|([^*]+?) ?(?:[*✓✔✅☑]\ufe0f?|[(\[](?i:correct[aeo]?|x)[)\]])",
    re.DOTALL,
)


def separator(cells: Sequence[str]) -> str:
    """Return what parts the answers in most of a column's cells; empty if nothing does."""
    plain = [cell for cell in cells if cell and not isinstance(cell, Listed)]
    several = [cell for cell in plain if not _ONE_NUMBER.fullmatch(cell)]
    for mark in _SEPARATORS:
        if sum(mark in cell for cell in several) > 0.6 * len(plain):
            return mark
    return ""


def split(cell: str, mark: str) -> Sequence[Option]:
    """Return a cell's answers: a list, lettered ones, or those between each `mark`."""
    if isinstance(cell, Listed):
        return cell.options
    if cell[:1] in ("[", "{") and len(cell) < _LONGEST_LIST:
        if isinstance(value := _records.cell(_json.value_of(cell)), Listed):
            return value.options
        cell = cell[1:-1] if cell[0] + cell[-1] in ("[]", "{}") and mark == "," else cell
    before, options = lettered(cell)
    if options and not before:
        return options
    parts = cell.removesuffix(mark).split(mark) if mark else [cell]
    if mark == "," and ", " in cell:  # which leaves the comma of 0,5 alone
        parts = _COMMA.split(cell.removesuffix(mark))
    if mark == "\n":
        parts = [part.removeprefix("- ").removeprefix("• ") for part in parts if part.strip()]
    return [Option(part.strip()) for part in parts] if cell else []


def usual_count(cells: Sequence[str], mark: str) -> int:
    """Return how many answers most cells split into; 0 if they vary, or `mark` can be trusted."""
    counts = Counter(len(split(cell, mark)) for cell in cells if cell and mark in _WEAK)
    return next((count for count, n in counts.items() if 2 * n > counts.total()), 0)


def is_cut(cell: str, mark: str, usual: int) -> bool:
    """Return whether a separator seems to have fallen inside one of a cell's answers."""
    if not usual or isinstance(cell, Listed) or cell[:1] in ("[", "{") or lettered(cell)[1]:
        return False
    return len(split(cell, mark)) > usual


def lettered(cell: str) -> tuple[str, list[Option]]:
    """Return what comes before ``a) … b) …`` and those answers, or the cell and none."""
    runs: dict[tuple[str, str], list[re.Match[str]]] = {}
    for label in _LABELS.finditer(cell, 0, _LONGEST_LIST):
        first = "1" if label[1].isdigit() else "a" if label[1].islower() else "A"
        run = runs.setdefault((first, label[2]), [])
        if label[1] == first and len(run) < 2:
            run[:] = [label]
        elif ord(label[1]) - ord(first) == len(run):
            run.append(label)
        elif len(run) > 1 and cell[label.start() - 1] == "\n":
            return cell, []  # its letters are out of step
    # Numbers beside letters are statements that the answers refer to.
    usable = [run for run in runs.values() if len(run) > 1]
    if not usable:
        return cell, []
    run = max(usable, key=lambda run: (run[0][1].isalpha(), run[0].start()))
    ends = [label.start() for label in run[1:]] + [len(cell)]
    texts = (cell[label.end() : end] for label, end in zip(run, ends, strict=True))
    options = [Option(_trim(text), label[1]) for text, label in zip(texts, run, strict=True)]
    return _trim(cell[: run[0].start()]), options


def unlabelled(texts: Sequence[str]) -> list[Option] | None:
    """Return answers that each carry a letter of their own, without it; else None."""
    options = []
    for text in texts:
        if not (label := _LABEL.match(text)):
            return None
        options.append(Option(text[label.end() :], label[1]))
    letters = "".join(sorted(option.label.lower() for option in options))
    return options if len(options) > 1 and ascii_lowercase.startswith(letters) else None


def unmarked(text: str) -> str | None:
    """Return an answer without the asterisk, tick or bold that marks it; None if it has none."""
    mark = _MARKED.fullmatch(text) if len(text) <= rules.LONGEST_ANSWER else None
    return (mark[1] or mark[2] or mark[3]) if mark else None


def _trim(text: str) -> str:
    last = [*_TRAILING.finditer(text)][-1:]
    return (text[: last[0].start()] if last and last[0].end() == len(text) else text).strip()
