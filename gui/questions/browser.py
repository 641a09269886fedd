"""The lists of questions and of remarks on a file, each beside the whole of its selected item."""

from collections.abc import Callable, Sequence

from core.i18n import Translator
from core.questions.model import Question
from core.questions.report import Remark
from core.questions.rules import excerpt
from gui.questions._browser import Browser, one_line
from gui.questions._browser import T as T  # public in release 1
from gui.questions._drawn import drawn, spoken
from gui.widgets.basics import Card, Chip, Item, Label
from gui.widgets.speech import sentences
from gui.widgets.table import Table

_ = Translator("banks")


class QuestionBrowser(Browser[Question]):
    """`with_picture` fetches a stored question's picture; `notes_at` gives a position's notes."""

    def __init__(
        self,
        with_picture: Callable[[Question], Question] = lambda question: question,
        notes_at: Callable[[int], list[str]] = lambda _position: [],
    ) -> None:
        headers = [_("Question"), _("Right answer"), _("Level")]
        super().__init__(Table(_("Questions"), headers, right=[2]))
        self._with_picture, self._notes_at = with_picture, notes_at
        self.narrow = False
        """Whether the next list shown has only the questions' texts."""

    def show_items(self, items: Sequence[Question], select: int = 0) -> None:
        self.table.setColumnHidden(1, self.narrow)
        self.table.setColumnHidden(2, self.narrow or not any(item.level for item in items))
        super().show_items(items, select)

    def _cells(self, position: int) -> list[str]:
        item = self._items[position]
        text = one_line(item.text)
        return [
            f"[{_('Picture')}] {text}" if item.picture else text,
            one_line(item.answers[item.correct], 22),
            str(item.level or ""),
        ]

    def _describe(self, position: int) -> tuple[list[Item], str]:
        item, notes = self._with_picture(self._items[position]), self._notes_at(position)
        warnings = [Card(Label(note, "small", wrap=True), tone="warn", margin=6) for note in notes]
        return [*warnings, *drawn(item)], spoken(item, notes)


class RemarkBrowser(Browser[Remark]):
    def __init__(self, name: str) -> None:
        super().__init__(Table(name, [_("Where"), _("Why")], wide=[1]))

    def _cells(self, position: int) -> list[str]:
        item = self._items[position]
        return [excerpt(item.place, 160), excerpt(item.reason, 160)]

    def _describe(self, position: int) -> tuple[list[Item], str]:
        item = self._items[position]
        parts: list[Item] = [
            Chip(excerpt(item.place, 36), "warn"),
            Label(item.reason, bold=True, wrap=True),
            Label(item.text, tone="muted", wrap=True),
        ]
        return parts, sentences(item.place, item.reason, item.text)
