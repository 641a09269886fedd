"""The one reader of rows and fields: a grid and its roles become a report's questions."""

from functools import partial

from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.questions import rules
from core.questions.choices import Choices
from core.questions.model import Question
from core.questions.readers._fields import _drafts, _sheets
from core.questions.readers._fields._drafts import Draft
from core.questions.readers._fields._grid import Grid, Listed
from core.questions.readers._fields._keys import Keys
from core.questions.readers._fields._roles import Layout
from core.questions.report import Report
from core.questions.rules import Unplayable
from core.questions.stages import Stage
from core.reading import images

_ = Translator("question-tables")

_NO_PICTURE = {"-", "no", "none", "null", "n/a", "false", "0"}
_CELL_ERROR = "#VALUE!"


def read(grid: Grid, layout: Layout, choices: Choices, report: Report, progress: Progress) -> None:
    """Add a grid's questions to a report, with whatever was left out of them."""
    drafter = _drafts.Drafter(grid, layout)
    drafts = drafter.drafts(Stage(progress, 0, 0.3))
    keys = Keys(drafts, layout, drafter.places, choices.counts_from)
    if keys.counting and (not report.counting or report.counting.chosen is not None):
        report.counting = keys.counting
    if keys.settled_by_zero and not grid.from_json:
        reason = _("The right answers were counted from 0: a 0 is the first answer.")
        report.note(grid.line, reason, sheet=grid.sheet)
    _note_columns(grid, layout, report)
    maker = _Maker(grid, layout, choices, keys)
    rest = Stage(progress, 0.3, 0.7)
    for count, draft in enumerate(drafts):
        if not count % 256 or maker.pictures:
            rest.report(count, len(drafts))
        source = draft.text or " ".join(draft.row)
        if draft.stray:
            _sheets.note_stray(draft.row, draft.line, grid.sheet, report)
        elif draft.fault:
            report.skip(draft.line, draft.fault, source, grid.sheet)
        elif draft.keys or draft.marked:
            report.take(draft.line, source, partial(maker.question, draft, None), grid.sheet)
        else:
            ask = partial(maker.question, draft)
            report.take_unkeyed(draft.line, source, ask, choices.keys, grid.sheet)
    asked = {draft.line for draft in drafts if not draft.stray}
    for line in sorted(grid.pictures.keys() - asked):
        if not 0 < line <= grid.line:  # a logo above the header
            reason = _("A picture that is not on a question's row was left out.")
            report.note(line or grid.line, reason, sheet=grid.sheet)


def _note_columns(grid: Grid, layout: Layout, report: Report) -> None:
    columns = layout.columns
    if layout.guessed and (keys := layout.having("correct", "right")):
        names = ", ".join(f"“{columns.headings[at]}”" for at in keys)
        reason = _("By its content, {names} was taken to give the right answer.", names=names)
        report.note(grid.line, reason, sheet=grid.sheet)
    for at, (name, role) in enumerate(zip(layout.names, columns.roles, strict=True)):
        if role or name.kind in ("time", "media") or (layout.positional and "#" in name.words):
            continue
        if name.words or (not any(grid.headings) and any(row[at] for row in grid.rows)):
            reason = _(
                "The column “{name}” is not used.", name=rules.excerpt(columns.headings[at], 30)
            )
            report.note(grid.line, reason, sheet=grid.sheet)


class _Maker:
    def __init__(self, grid: Grid, layout: Layout, choices: Choices, keys: Keys) -> None:
        self._grid, self._layout, self._folder, self._keys = grid, layout, choices.folder, keys
        self._levels, self._categories = layout.having("level"), layout.having("category")
        self._sources, self._answers = (
            layout.having("picture"),
            layout.having("option", "right", "wrong"),
        )
        unused = [(at, layout.names[at].kind) for at in layout.having("")]
        self._media = [at for at, kind in unused if kind in ("media", "picture")]
        self.pictures: dict[str | bytes, bytes | UserError] = {}

    def question(self, draft: Draft, index: int | None, doubts: list[str]) -> Question:
        """Return a draft as a question. `index` is its right answer where the file has none."""
        row, options = draft.row, draft.options
        if not draft.text:
            raise Unplayable(_("The question has no text."))
        doubts += draft.doubts
        picture = b""
        if draft.pictures or self._sources or self._grid.pictures:
            picture = self._picture(draft, doubts)
        rules.check_count(len(options))
        if index is None:
            index = list(options).index(self._keys.find(draft, doubts))
        answers = list(
            (draft.shown if draft.shown and self._layout.documented else options).values()
        )
        if self._grid.from_workbook and sorted(answers) == ["FALSE", "TRUE"]:
            answers = [rules.true_and_false()[answer == "FALSE"] for answer in answers]
        for at in self._media:
            if row[at] and row[at].lower() not in _NO_PICTURE:
                name = rules.excerpt(self._layout.columns.headings[at], 30)
                doubts.append(_("What it has under “{name}” was left out.", name=name))
        level = self._level(row[self._levels[0]], doubts) if self._levels else None
        category = row[self._categories[0]] if self._categories else ""
        return rules.make_question(
            draft.text, answers, index, level, category, draft.explanation, picture
        )

    def _level(self, cell: str, doubts: list[str]) -> int | None:
        try:
            return rules.read_level(cell)
        except Unplayable as error:
            if self._layout.own:
                raise
            doubts.append(_("{problem} The question has no level.", problem=str(error)))
            return None

    def _picture(self, draft: Draft, doubts: list[str]) -> bytes:
        placed = self._grid.pictures.get(draft.line, [])
        on_answers = [each for each in placed if each.column in self._answers]
        if len({each.column for each in on_answers}) > 1 or any(
            draft.row[each.column] == _CELL_ERROR for each in on_answers
        ):
            if any(draft.row[each.column] in ("", _CELL_ERROR) for each in on_answers):
                raise Unplayable(_drafts.pictures_for_answers())
            doubts.append(_drafts.answers_lost_pictures())
            placed = [each for each in placed if each.column not in self._answers]
        sources: list[str | bytes] = [*(each.source for each in placed), *draft.pictures]
        for cell in (draft.row[at] for at in self._sources):
            if isinstance(cell, Listed):
                sources += [option.text for option in cell.options if option.text]
            elif cell and cell.lower() not in _NO_PICTURE and not (placed and cell[0] in "#="):
                sources.append(cell)
        if not sources:
            return b""
        if len(set(sources)) > 1:
            doubts.append(_("It has several pictures, and only the first is kept."))
        if (source := sources[0]) not in self.pictures:
            try:
                self.pictures[source] = (
                    images.named(source, self._folder)
                    if isinstance(source, str)
                    else images.scaled(source)
                )
            except UserError as error:
                self.pictures[source] = error
        if isinstance(picture := self.pictures[source], UserError):
            doubts.append(str(picture))
            return b""
        return picture
