"""Each pupil of a class, lesson after lesson."""

from typing import NamedTuple

from core.classroom import _rows
from core.classroom._report.lesson import Report, Score, class_list, class_name
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.storage.store import Store

_ = Translator("lesson-report")


class Taken(NamedTuple):
    """A lesson in which someone on the class list was asked something."""

    heading: _rows.Heading
    score: Score
    present: int


class Record(NamedTuple):
    name: str
    scores: list[Score]
    """One for each lesson. Nothing was asked in those that the pupil missed."""

    @property
    def score(self) -> Score:
        return Score.total(self.scores)


class History:
    """Teams and guests are left out, as they are nobody on the class list.

    Raises `UserError` if the class is gone.
    """

    def __init__(self, store: Store, class_id: int, progress: Progress | None = None) -> None:
        progress = progress or Progress()
        self.class_name = class_name(store, class_id)
        if not self.class_name:
            raise UserError(_("This class has been deleted, perhaps in another window."))
        records = {id_: Record(name, []) for id_, name in class_list(store, class_id).items()}
        self.pupils = list(records.values())
        self.lessons: list[Taken] = []
        """Oldest first."""
        self.unread = 0
        """How many lessons are left out because they are damaged."""
        held = [h for h in _rows.headings(store) if h.class_id == class_id]
        for done, heading in enumerate(reversed(held)):
            progress.report(done, len(held))
            if heading.plan.mode == "teams":
                continue
            try:
                found = {
                    row.pupil_id: row.score for row in Report(store, heading.id, progress).rows
                }
            except UserError:
                self.unread += 1
                continue
            scores = [found.get(pupil_id, Score()) for pupil_id in records]
            if present := sum(score.asked > 0 for score in scores):
                self.lessons.append(Taken(heading, Score.total(scores), present))
                for record, score in zip(self.pupils, scores, strict=True):
                    record.scores.append(score)
