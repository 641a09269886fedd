"""Lists as people type them: with bullets or numbering, or a name before each mark."""

import re
from collections import Counter
from itertools import dropwhile, pairwise

from core.progress import Progress
from core.reading.sheet import Sheet
from core.tools.statistics import _labels
from core.tools.statistics._marks import ABSENT, AND_A_HALF, OUT_OF, UNIT, is_absent, is_mark

NAMED = ": "
"""Stands for the delimiter of lines that hold a name and then marks."""

_LONGEST_LINE = 300
# A dash before a number is not here, as only the whole column tells it from a minus sign.
_BULLET = r"(?m)^[ \t]*(?:[•◦▪■●○‣·✓✔→\uf0b7\uf0a7][ \t]*|[*+>][ \t]+|[-–—] ?(?=[^\W\d]))"
_NUMBERING = (
    r"(?m)^[ \t]*\(?([0-9]{1,7}|[a-zA-Z](?=\)|\.-? +[-−0-9]))"
    r"(?: ?\.[-–][ \t]*|\.?\)[ \t]*|(?:[.:]| ?[-–])[ \t]+|[.-](?=[^\W\d]{2})"
    r"|\.?[ºª]\.?[ \t]+(?=[-−0-9]))(?=[^\s;,])"
)
_NUMBERING_IN_LINE = r"(?:^|[,;]? +)([0-9]{1,3})(?:\.[-–]|\)) *(?=\S)"
_DASH_BEFORE_SEVERAL = r"(?m)^[ \t]*[-–—] +(?=[0-9][0-9.,]*[,;]? +[0-9.,; ]+$)"
_MARK = (
    r"(?i)(?:(?<![^\s:=(])|(?<=\.\.)|(?<=…)|(?<=[^\W\d])(?=[-–—] ?[0-9]))"
    r"(?:(?:[-–—] *)?(?:[-−+]?[$€£₡]?(?:[0-9]+ (?=[1-9]/[2-9]\b))?[0-9][0-9.,']*(?<![.,'])"
    rf"(?:(?:{OUT_OF})[0-9]+| ?[¼-¾%€]|{AND_A_HALF}| ?(?:{UNIT}))?)"
    rf"|(?:[-–—] +)?(?:{ABSENT}))(?![^\s,;).])"
)
_EARLIER_MARK = r"[^\W\d]:? [0-9]+(?:[.,'][0-9]+)?,? (?:\(|[-=]?>|→|[A-ZÀ-Ý]?[a-zà-ÿ])"
_AND = ",? (?:y|i|and) "
_SENTENCE = (
    r"((?=[^:=]*[^\W\d])[^:=;\t]*[:=] |[^0-9:=,;\t]*[^\W\d] (?=.*, ))?[{(]?"
    rf"([-−]?[0-9](?:[-−–0-9.,'; ]*[0-9])?(?:{_AND}[-−]?[0-9.,']*[0-9])?)[)}}]?\.?"
)
_REMARK = r"[ (]+[^\W\d][^0-9]*"
_PAIR_END = r"(?<=[0-9])(?:[,;.]| y| i| and)? +(?=[^\W\d]{2})|(?<=[0-9])[,;](?=[^\W\d]{2})"


def unmarked(text: str, sample: list[str]) -> tuple[str, str]:
    """Return the text without its bullets or numbering, and the first of them."""
    if len(text) < 2000:
        places = [each for line in sample for each in re.finditer(_NUMBERING_IN_LINE, line)]
        counted = [int(each[1]) for each in places] == list(range(1, len(places) + 1))
        if counted and any(each.start() for each in places) and len(places) > 1:
            text = re.sub(
                f"(?m){_NUMBERING_IN_LINE}", lambda m: "; " * bool(m[0][0] in ",; "), text
            )
            return text, places[0][0].strip()
    if len(sample) > 1 and all(re.match(_DASH_BEFORE_SEVERAL, line) for line in sample[-2:]):
        return re.sub(r"(?m)^[ \t]*[-–—] +", "", text), "-"
    for pattern in (_BULLET, _NUMBERING):
        found = [re.match(pattern, line) for line in sample]
        marks = [each for each in found if each]
        if not marks or (pattern == _NUMBERING and not _counts(marks, found)):
            continue
        return re.sub(pattern, "", text), marks[0][0].strip()
    return text, ""


def without_sentences(text: str) -> str:
    """Leave the values of a last line such as "Notas de 5.º: 7, 4 y 9." or "7 - 4 - 9"."""
    above, end, line = text.rstrip().rpartition("\n")
    found = re.fullmatch(_SENTENCE, line)
    if not found or re.search(r"(?m)[0-9]\W*$", above):
        return text
    lead, values = found.groups("")
    if len(re.split(r"[ ,;–-]+", values.lstrip("-"))) < 3:
        return text
    if lead and above and not above.endswith(":"):
        return text  # a row under its headings
    gap = next((each for each in ("; ", ", ") if each in values), " ")
    values = re.sub(_AND, gap, values)
    # Three numbers with bare dashes may be a date.
    if re.fullmatch(r"[0-9.,']+(?:(?: [-–] [0-9.,']+){2,}|(?:[-–][0-9.,']+){3,})", values):
        values = re.sub(" ?[-–] ?", "; ", values)
    return above + end + values


def is_named(sample: list[str]) -> bool:
    """Say whether most lines are a name and marks that no one delimiter would part rightly."""
    split = [(line, name_and_marks(line)) for line in sample]
    body = list(dropwhile(lambda each: len(each[1]) < 2, split))
    named = [(line, row) for line, row in body if len(row) > 1]
    if 2 * len(named) <= len(body) or any(re.search('[\t;|"]', line) for line, _row in named):
        return False
    above = sample[: len(sample) - len(body)]
    if sum(bool(re.search(r"[\t;|,][ \"]*[-−]?[0-9]", line)) for line in above) > len(named):
        return False  # a table, and a foot such as "Page 1 of 2"
    if any(len(line.split()) > 1 and all(map(is_mark, line.split())) for line in above):
        return False  # a list of numbers, and its total
    if any(re.search(r",[^ ]", line) for line in above[-1:]) or any(
        re.search(r"[^\W\d],[^ ]", row[0]) for _line, row in named
    ):
        return False  # CSV, where "Team 1,7" is two cells
    if above and ", " in above[-1] and above[-1].count(", ") == named[0][0].count(", "):
        return False
    shapes = {tuple(map(is_mark, line.split())) for line, _row in body}
    return len(shapes) > 1 or any(
        row[0][-1].isdigit() or _labels.is_group(row[0]) or not {*row[1:]} <= {*line.split()}
        for line, row in named
    )


def alternates(sample: list[str]) -> bool:
    """Say whether each name has its mark on the next line, as a web page's table may paste."""
    lines = [line.strip() for line in sample[len(sample) % 2 :]]
    names, marks = lines[::2], lines[1::2]
    return (
        len(names) > 2
        and not any(re.search("[0-9]", name) or is_absent(name, True) for name in names)
        and all(is_mark(mark) or is_absent(mark) for mark in marks)
        and len(sample) < 300
    )


def read_alternating(text: str) -> Sheet:
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1)]
    lines = [each for each in lines if each[1]]
    lines = lines[len(lines) % 2 :]
    sheet = Sheet(delimiter=NAMED)
    for (_above, name), (number, mark) in zip(lines[::2], lines[1::2], strict=True):
        sheet.add(number, [name, mark])
    return sheet


def read_named(text: str, progress: Progress) -> Sheet:
    """Return a row for each line: its name, and then its marks."""
    sheet = Sheet(delimiter=NAMED)
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if not number % 256:
            progress.report(number, len(lines))
        sheet.add(number, name_and_marks(line))
    widths = Counter(len(row) for row in sheet.rows[:300] if len(row) > 1)
    width = max(widths, key=widths.__getitem__, default=0)
    first = next((index for index, row in enumerate(sheet.rows) if len(row) > 1), 0)
    if first:
        sheet.rows[first - 1] = _headings(sheet.rows[first - 1][0], width)
    _report_second_marks(sheet, lines)
    for row in sheet.rows[first:]:
        if len(row) == 2 and _labels.is_group(row[0]) and row[1].isdigit():
            row[:] = [" ".join(row)]
        elif len(row) == 1 and re.search("[0-9]", row[0]) and not _labels.is_title(row[0]):
            # A mark with no name, or a mistyped one, which has to be reported.
            row[:] = ("", row[0]) if is_mark(row[0]) else _at_first_digit(row[0])
    return sheet


def pairs_in_line(line: str) -> Sheet | None:
    """Return a row for each pupil of "Ana 7, Luis 8, Eva 9", or None for any other line."""
    rows = [name_and_marks(part) for part in re.split(_PAIR_END, line)]
    if any(len(row) != 2 or re.search('[0-9;|\t"]', row[0]) for row in rows):
        return None
    return Sheet(delimiter=NAMED, rows=rows, lines=[1] * len(rows))


def name_and_marks(line: str) -> list[str]:
    """Split off the marks that end a line. Any other line is one cell."""
    line = line.strip()
    if len(line) > _LONGEST_LINE:
        return [line]
    marks: list[re.Match[str]] = []
    end = len(line)
    matches = list(re.finditer(_MARK, line))
    if len(matches) == 1 and re.fullmatch(_REMARK, line[matches[0].end() :]):
        name, text = line[: matches[0].start()], matches[0][0]
        if is_mark(text) and not _labels.is_title(name) and not _labels.is_title(line[len(name) :]):
            end = matches[0].end()  # Ana 7 (muy bien)
    for found in reversed(matches):
        if line[found.end() : end].strip(" ,;.()") or not found.start():
            break
        marks.insert(0, found)
        end = found.start()
    name = line[:end].rstrip(" :=,(…_")
    if len(marks) > 1 and marks[0][0].isdigit() and _labels.is_title(line[:end].split(":")[-1]):
        name = line[: marks.pop(0).end()]  # Tema 1, Alumno 2
    texts = [found[0] for found in marks]
    if (
        not (marks and re.search(r"[^\W\d]", re.sub(f"{_AND}$", "", f"{name} ")))
        or is_mark(name)
        or is_absent(name)
    ):
        return [line]
    if texts[0][0] in "-–—" and line[end - 1].isalpha():
        texts[0] = "- " + texts[0][1:].lstrip()  # Ana-7
    return [re.sub(r" ?\.{2,}$", "", name), *texts]


def _report_second_marks(sheet: Sheet, lines: list[str]) -> None:
    """Make "Ana 4 (resit 6)" a cell to correct, unless most names hold a number, as dates do."""
    marked = [(line, row) for line, row in sheet if len(row) > 1]
    twice = [(line, row) for line, row in marked if re.search(_EARLIER_MARK, row[0])]
    for line, row in twice if 2 * len(twice) <= len(marked) else ():
        if not (_labels.is_title(row[0]) or _labels.read_label(row[0])):
            row[:] = _at_first_digit(lines[line - 1].strip())


def _counts(marks: list[re.Match[str]], lines: list[re.Match[str] | None]) -> bool:
    """Say whether the marks go 1, 2, 3 or a, b, c down most lines, with few gaps or restarts."""
    places = [int(each[1]) if each[1].isdigit() else ord(each[1].lower()) - 96 for each in marks]
    steps = sum(after == before + 1 or after == 1 < before for before, after in pairwise(places))
    body = list(dropwhile(lambda each: each is None, lines))
    if all(re.search(r"\.[-–]\s$", each[0]) for each in marks):
        return True  # "3.- 14" can be nothing else
    if len(places) == 1:
        return places == [1] and len(body) == 1 and not marks[0][0].strip().endswith(" -")
    return 2 * steps >= len(places) - 1 and 2 * len(places) >= len(body)


def _headings(line: str, width: int) -> list[str]:
    for gap in (r", +| {2,}", " "):
        if len(cells := re.split(gap, line)) == width:
            return cells
    cells = line.rsplit(" ", width - 1)
    return cells if len(cells) == width and _labels.heads_names(cells[0]) else [line]


def _at_first_digit(line: str) -> tuple[str, str]:
    name = re.split("[0-9]", line, maxsplit=1)[0]
    return name.strip(" :"), line[len(name) :]
