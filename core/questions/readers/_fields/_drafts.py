"""From rows to questions in the making: their text, their answers and what names the right one."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from core import formats
from core.i18n import Translator
from core.progress import Progress
from core.questions import rules
from core.questions.readers import markup
from core.questions.readers._fields import _cells
from core.questions.readers._fields._grid import Grid, Listed, Option
from core.questions.readers._fields._records import flag
from core.questions.readers._fields._roles import Layout
from core.reading.tables import Number
from core.writing import undefuse

_ = Translator("question-tables")

_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_ABOUT_MARKUP = re.compile(
    r"(?i)```|`<|\b(?:x?html5?|xml|jsx|css|dom|tags?|etiquet\w+|markup|c[oó]di(?:go)?|code|react"
    r"|vue|angular|php|javascript|entity|entidad|entitat|atributos?|attributes?)\b"
)
_PARAGRAPH = re.compile(r"<(p|div)\b.*</\1>", re.DOTALL)
_ENTITY = re.compile(r"&(?:[A-Za-z]{2,8}\d{0,2}|#\d{2,6}|#x[0-9A-Fa-f]{2,5});")
_MARKDOWN_PICTURE = re.compile(r"!\[[^\[\]]*+\]\(([^()\s]++)[^()]*+\)")
_WRITTEN_BREAK = re.compile(r"""("[^"\n]*"|'[^'\n]*')|\\n""")
_FILLER = re.compile(r"(?i)[-–—]+|n/a|null|nan")
_PICTURE_NAME = re.compile(r"(?i)\S+\.(?:png|jpe?g|gif|webp|svg)")
_MAY_NAME_A_FILE = re.compile(r"(?i)^[#=]|data:|//|\w\.[a-z]\w{2,3}\b")
_WORDING = re.compile(r"[$=]|\\[(\[]|___|<(?:br|table)\b|,[^,]*+,")
_POINTS_BACK = re.compile(r"(?i)\b(?:anteriore?s|of the above)\b")


@dataclass(slots=True)
class Draft:
    """One question, before its file as a whole has shown how its keys are written."""

    line: int
    row: list[str]
    text: str
    options: dict[int, str]
    """Those that are filled in, by their place from 0."""
    keys: list[str]
    marked: Sequence[int] = ()
    """The places of the answers that are flagged as right."""
    labels: dict[str, int] | None = None
    """The letters or ids that the file gives to the answers, in lower case."""
    shown: dict[int, str] | None = None
    """The options as they are written, where `options` has them without their letters."""
    explanation: str = ""
    pictures: Sequence[str] = ()
    doubts: Sequence[str] = ()
    fault: str = ""
    stray: bool = False
    """Whether the row has nothing in the question's columns."""


class Drafter:
    """Reads a grid's rows by their roles."""

    def __init__(self, grid: Grid, layout: Layout) -> None:
        self._grid, self._layout = grid, layout
        having = layout.having
        self._texts, self._keys, self._lists = having("text"), having("correct"), having("options")
        self._rights, self._wrongs = having("right"), having("wrong")
        self._explanations, self._pictures = having("explanation"), having("picture")
        self._used = [at for at, role in enumerate(layout.columns.roles) if role]
        self.places = self._places(having("option"))
        """The place among the answers of each column that holds one."""
        sample = grid.rows[:300]
        lists = self._lists + (self._wrongs if len(self._wrongs) == 1 else [])
        self._marks = {at: _cells.separator([row[at] for row in sample]) for at in lists}
        self._usual = {
            at: _cells.usual_count([row[at] for row in sample], mark)
            for at, mark in self._marks.items()
            if at in self._lists or self._wrong_mark(at)
        }
        self._fillers = set() if layout.own else self._find_fillers(sample)
        self._paired = len(self._keys) == len(self.places) > 1 and all(
            flag(row[at]) is not None for row in sample for at in self._keys
        )
        self._breaks = not (layout.documented or grid.from_json) and any(
            "\\n\\n" in row[at] for row in sample for at in self._texts
        )

    def _places(self, columns: list[int]) -> dict[int, int]:
        names = [self._layout.names[at] for at in columns]
        if not names or any(name.kind != "option" for name in names):
            return {at: place for place, at in enumerate(columns)}
        if len({name.place for name in names}) < len(names) and not self._grid.from_json:
            return {at: place for place, at in enumerate(columns)}
        first = min(1, *(name.place for name in names))
        ordered = sorted(zip(names, columns, strict=True), key=lambda pair: pair[0].place)
        return {at: name.place - first for name, at in ordered}

    def _find_fillers(self, rows: list[list[str]]) -> set[str]:
        """Return what the file writes for "no answer here". In one row, a dash is an answer."""
        spare = [*self.places][2:]
        cells = [[row[at] for at in spare if _FILLER.fullmatch(row[at])] for row in rows]
        twice = {each[0] for each in cells if len(each) > 1 and len(set(each)) == 1}
        counts = Counter(each[-1] for each in cells if each)
        often = {cell for cell, count in counts.items() if count > max(2, len(rows) / 3)}
        if often and self._layout.documented:
            # Here null may end question after question on programming. Only a database's empty
            # column is passed over: NULL in every row, and never the right answer.
            place = self.places[spare[-1]]
            names = {chr(ord("a") + place), str(place + 1), "null"}
            is_empty = all(row[spare[-1]] == "NULL" for row in rows) and not any(
                row[at].lower() in names for row in rows for at in self._keys
            )
            often = {cell for cell in often if is_empty or not cell.isalpha()}
        return twice | often

    def drafts(self, progress: Progress) -> list[Draft]:
        grid, drafts = self._grid, []
        for index, (line, row) in enumerate(zip(grid.lines, grid.rows, strict=True)):
            if not index % 256:
                progress.report(index, len(grid.rows))
            if index in grid.broken:
                reason, source = grid.broken[index]
                drafts.append(Draft(line, row, source, {}, [], fault=reason))
            elif line >= grid.line or all(row[at] for at in self._texts + self._keys[:1]):
                drafts.append(self._draft(line, row))
        if len(self.places) == 1 and not (self._rights or self._wrongs or self._lists):
            drafts = list(_gathered(drafts))
        if not self._keys and not self._rights:
            _read_marks(drafts)
        for draft in drafts:
            self._finish(draft)
        return drafts

    def _draft(self, line: int, row: list[str]) -> Draft:
        grid = self._grid
        doubts: list[str] = []
        if grid.from_workbook:
            doubts += _workbook_doubts([row[at] for at in self.places], grid.as_shown)
            row = [_as_written(cell) if isinstance(cell, Number) else cell for cell in row]
        if not grid.from_json:
            row = [undefuse(cell) if cell[:1] == "'" else cell for cell in row]
        text = "\n".join([_wording(row[at]) for at in self._texts if row[at]])
        for at in self._pictures:
            if text and _is_wording(row[at]):
                text, row = f"{text}\n{row[at]}", [*row[:at], "", *row[at + 1 :]]
                doubts.append(_("Its picture's cell names no file, and was read as more text."))
        options = {place: row[at] for at, place in self.places.items() if row[at]}
        while len(options) > 2 and options[max(options)] in self._fillers:
            del options[max(options)]
        draft = Draft(line, row, text, options, [row[at] for at in self._keys if row[at]])
        if not text.strip("-:") and not any(row[at].strip("-:") for at in self._used):
            draft.stray = not grid.from_json
            return draft
        if len(row) > len(grid.headings):
            if grid.from_workbook:
                doubts.append(_("The cells to the right of the last heading were left out."))
            else:
                draft.fault = _(
                    "It has more cells than the header. Put double quotes around any text that "
                    "contains the separator."
                )
        for at, usual in self._usual.items():
            if _cells.is_cut(row[at], self._marks[at], usual):
                draft.fault = _(
                    "One of its answers seems to contain “{mark}”, which also separates them. "
                    "Separate them with “|” throughout the file.",
                    mark=self._marks[at].strip(),
                )
        if grid.underlined and any(row[at] in grid.underlined for at in self._used):
            doubts.append(_("Its underlining was left out."))
        draft.doubts = doubts or ()
        for at in self._explanations:
            draft.explanation = draft.explanation or row[at]
        for at in self._lists:
            if isinstance(row[at], Listed) or (row[at] and not _FILLER.fullmatch(row[at])):
                _add_options(draft, _cells.split(row[at], self._marks[at]))
        if self._paired:
            pairs = zip(self._keys, sorted(self.places), strict=True)
            draft.marked, draft.keys = [self.places[at] for key, at in pairs if flag(row[key])], []
        elif self._rights or self._wrongs:
            self._add_right_and_wrong(draft)
        elif not draft.options:
            before, inside = _cells.lettered(text)
            truth = any(len(key) > 1 and rules.read_truth(key) is not None for key in draft.keys)
            if before and inside and not (truth or self._layout.own):
                draft.text = before
                _add_options(draft, inside)
        if grid.from_json or self._lists:
            _spread_keys(draft)
        return draft

    def _add_right_and_wrong(self, draft: Draft) -> None:
        row = draft.row
        rights = [text for at in self._rights for text in _members(row[at], "")]
        wrongs = [text for at in self._wrongs for text in _members(row[at], self._wrong_mark(at))]
        others = [*draft.options.values(), *wrongs]
        if len(rights) == 1 and not others and rules.read_truth(rights[0]) is not None:
            draft.keys = rights
            return
        answers = [right for right in rights if right not in draft.options.values()]
        if self.places and self._rights and not self._wrongs:
            before = sum(bool(row[at]) for at in self.places if at < self._rights[0])
            answers = others[:before] + answers + others[before:]
        else:
            answers += others
        if [rules.read_truth(answer) for answer in answers] == [False, True]:
            answers.reverse()
        elif not self._grid.literal:
            # The columns' order was never the order shown.
            answers.sort(key=lambda answer: bool(_POINTS_BACK.search(answer)))
        draft.options, draft.labels = dict(enumerate(answers)), None
        draft.marked = [answers.index(right) for right in rights]
        if rights:
            draft.keys = []

    def _wrong_mark(self, at: int) -> str:
        """Only a heading in the plural says that a cell has several wrong answers."""
        plural = any(word.endswith("s") for word in self._layout.names[at].words.split())
        return self._marks.get(at, "") if plural or self._marks.get(at) == "|" else ""

    def _finish(self, draft: Draft) -> None:
        options = draft.options
        if not self._layout.own and not self._grid.literal and not draft.fault:
            _read_markup(draft)
            if self._breaks:
                draft.text, draft.keys = _broken(draft.text), list(map(_broken, draft.keys))
                options.update({at: _broken(each).strip() or each for at, each in options.items()})
        if options and not self._layout.own and all(map(self._is_picture, options.values())):
            draft.fault = draft.fault or pictures_for_answers()
        if not options and len(draft.keys) == 1 and rules.read_truth(draft.keys[0]) is not None:
            draft.options = dict(enumerate(rules.true_and_false()))
        elif self._grid.literal:
            return
        elif bare := _cells.unlabelled(list(options.values())):
            draft.labels = {o.label.lower(): at for at, o in zip(options, bare, strict=True)}
            draft.options = {at: option.text for at, option in zip(options, bare, strict=True)}
            draft.shown = options

    def _is_picture(self, answer: str) -> bool:
        """In a file with no pictures, a bare ``logo.png`` may be an answer about files."""
        return bool(_PICTURE_NAME.fullmatch(answer) and ("/" in answer or self._pictures))


def _is_wording(cell: str) -> bool:
    """Whether a picture's cell has instead the series, formula or table that the question needs."""
    return not (isinstance(cell, Listed) or _MAY_NAME_A_FILE.search(cell)) and bool(
        _WORDING.search(cell)
    )


def _broken(text: str) -> str:
    """Break lines at each written ``\\n`` that is outside a program's quotes."""
    return _WRITTEN_BREAK.sub(lambda found: found[1] or "\n", text)


def _wording(cell: str) -> str:
    """Number a list of statements, as the answers that refer to them expect."""
    if isinstance(cell, Listed) and len(cell.options) > 1:
        return "\n".join(f"{n}. {option.text}" for n, option in enumerate(cell.options, 1))
    return cell


def _members(cell: str, mark: str) -> list[str]:
    if isinstance(cell, Listed) or mark:
        return [option.text for option in _cells.split(cell, mark) if option.text]
    return [cell] if cell else []


def _add_options(draft: Draft, options: Sequence[Option]) -> None:
    first = max(draft.options, default=-1) + 1
    places = list(enumerate(options, first))
    draft.options |= {at: option.text for at, option in places if option.text}
    draft.marked = [at for at, option in places if option.right]
    draft.labels = {option.label.lower(): at for at, option in places if option.label} or None
    if len(draft.marked) == 1:
        draft.explanation = draft.explanation or options[draft.marked[0] - first].feedback
    if any(option.pictured and not option.text for option in options):
        draft.fault = pictures_for_answers()
    elif any(option.pictured for option in options):
        draft.doubts = [*draft.doubts, answers_lost_pictures()]


def pictures_for_answers() -> str:
    return _("Its answers are pictures, which cannot be played.")


def answers_lost_pictures() -> str:
    return _("The pictures in its answers were left out.")


def _spread_keys(draft: Draft) -> None:
    """Read a key that is a list: of right answers, or of a flag for each answer."""
    keys = []
    for key in draft.keys:
        options = _cells.split(key, "") if isinstance(key, Listed) else [Option(key)]
        if len(options) == 1 and key[0] == "[" and key not in draft.options.values():
            options = _cells.split(key, "")
        flags = [flag(option.text) if option.right is None else option.right for option in options]
        if (
            len(options) >= max(len(draft.options), 2)
            and None not in flags
            and (len(options) > 2 or not options[0].text.isdecimal())
        ):
            draft.marked = [at for at, right in enumerate(flags) if right]
        else:
            keys += [option.text for option in options]
            if len(options) > 1:
                draft.fault = draft.fault or rules.SEVERAL_RIGHT()
    draft.keys = keys


def _gathered(drafts: list[Draft]) -> Iterator[Draft]:
    """Join the rows of a table that has one for each answer."""
    flagged = all(flag(key) is not None for draft in drafts for key in draft.keys)
    whole: Draft | None = None
    for draft in drafts:
        answers, keys = list(draft.options.values()), draft.keys
        if draft.stray or not whole or draft.text not in ("", whole.text):
            yield draft
            if draft.stray:
                continue
            whole, draft.options, draft.keys = draft, {}, []
        whole.fault = whole.fault or draft.fault
        if not flagged:
            whole.keys = whole.keys or keys
        elif keys and flag(keys[0]):
            whole.marked = [*whole.marked[:1], len(whole.options)]
            whole.explanation = draft.explanation or whole.explanation
        if answers:
            whole.options[len(whole.options)] = answers[0]


def _read_marks(drafts: list[Draft]) -> None:
    """Flag the answers with an asterisk or a tick, if question after question has just one."""
    open_ = [draft for draft in drafts if draft.options and not draft.marked]
    marks = [
        {at: bare for at, text in draft.options.items() if (bare := _cells.unmarked(text))}
        for draft in open_
    ]
    if sum(len(marked) == 1 for marked in marks) > 0.6 * len(drafts):
        for draft, marked in zip(open_, marks, strict=True):
            draft.options |= marked
            draft.marked = list(marked)


def _read_markup(draft: Draft) -> None:
    """Turn HTML into text, unless the question shows it on purpose."""
    everything = "".join((draft.text, draft.explanation, *draft.options.values()))
    if "![" in draft.text:
        draft.pictures = _MARKDOWN_PICTURE.findall(draft.text)
        draft.text = _MARKDOWN_PICTURE.sub("", draft.text)
    if "<" not in everything and "&" not in everything:
        return
    wrapped = bool(_PARAGRAPH.fullmatch(draft.text))
    if not wrapped and _ABOUT_MARKUP.search(draft.text):
        return
    doubts, pictures = list(draft.doubts), list(draft.pictures)

    def read(cell: str, found: list[str], asked: str = "") -> str:
        if "<" in cell and (
            markup.looks_like_html(cell) or (wrapped and _PARAGRAPH.fullmatch(cell))
        ):
            content = markup.read(cell, asked=asked)
            found += content.pictures
            doubts.extend(content.dropped)
            return content.text
        if _ENTITY.fullmatch(cell):  # an answer that shows one
            return cell
        return _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell)

    draft.text = read(draft.text, pictures)
    elsewhere: list[str] = []
    draft.explanation = read(draft.explanation, elsewhere)
    if elsewhere:
        doubts.append(_("The picture in its explanation was left out."))
    in_answers: list[str] = []
    kept = len(doubts)
    options = {at: read(text, in_answers, draft.text) for at, text in draft.options.items()}
    if in_answers and not all(options.values()):
        draft.fault = pictures_for_answers()
    # Answers that differ only in their tags are about those tags.
    elif all(options.values()) and len(set(options.values())) == len(set(draft.options.values())):
        draft.options.update(options)
        draft.keys = [read(key, []) for key in draft.keys]
        doubts += [answers_lost_pictures()] * bool(in_answers)
    else:
        del doubts[kept:]
    draft.doubts, draft.pictures = doubts, pictures


def _workbook_doubts(answers: list[str], as_shown: bool) -> Iterator[str]:
    """Point at answers that a spreadsheet may have changed from what was typed."""
    if day := next(filter(_DATE.match, answers), None):
        yield _(
            "The answer “{answer}” is a date. If a fraction such as 1/2 was meant, format its "
            "cell as text and type it again.",
            answer=rules.excerpt(day, 30),
        )
    if not as_shown and any(isinstance(answer, Number) and "." in answer for answer in answers):
        yield _(
            "In an .xls file 50% and 1/2 read as {half}. If these were meant, save it as .xlsx.",
            half=formats.number(0.5),
        )


def _as_written(number: Number) -> str:
    """Write a workbook's number as a spreadsheet shows it: 15 digits, and the language's point."""
    if "." not in number:
        return str(number)
    return format(Decimal(f"{float(number):.15g}"), "f").replace(".", formats.separators()[1])
