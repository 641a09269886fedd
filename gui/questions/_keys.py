"""The questions that a file leaves unmarked, where the teacher clicks each right answer."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from core import formats
from core.i18n import Translator
from core.questions.choices import Unkeyed
from core.questions.model import LETTERS, Question
from core.reading.images import hash_of
from gui.questions._browser import Browser, one_line
from gui.questions._drawn import drawn, spoken
from gui.questions._reading import Identity
from gui.widgets.basics import Button, Item, Label, row
from gui.widgets.speech import announce
from gui.widgets.table import Table

_ = Translator("banks")

_SHORTCUT = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
_ANSWER_KEYS = {sign: n for n, letter in enumerate(LETTERS) for sign in (letter, str(n + 1))}


class KeyChooser(Browser[Unkeyed]):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__(Table(_("Questions to mark"), [_("Question"), _("Answer")]))
        self.marks: dict[Identity, int] = {}
        """Every answer picked, also for questions that are not in the text at present."""
        self._identities: Sequence[Identity] = ()
        self._by_rule: list[Identity] = []
        self._split.setStretch(0, 3)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # letters go on working after any click
        self.setFocusProxy(self.table)
        # They stay in one place, so the pointer need not follow answers of different heights.
        self._letters = [Button(each, partial(self._mark, n)) for n, each in enumerate(LETTERS)]
        for letter, button in zip(LETTERS, self._letters, strict=True):
            button.setAccessibleName(_("{letter} is the right answer", letter=letter))
            button.setMinimumWidth(30)
        self._side.body.addLayout(row(*self._letters, gap=4))
        self._first = Button(_("It is always the first"), self._mark_first)
        self._undo = Button(_("Undo “always the first”"), self._undo_first, icon="back")
        hint = Label(
            _("Click the right answer or press its letter. Backspace goes back."),
            "small",
            tone="muted",
            wrap=True,
        )
        self._foot.addLayout(row((hint, 1), self._first, self._undo))
        for widget in (self.table, self._area, *self._letters):
            widget.installEventFilter(self)

    @property
    def left(self) -> int:
        return sum(each not in self.marks for each in self._identities)

    def show_unkeyed(self, questions: Sequence[Unkeyed], identities: Sequence[Identity]) -> None:
        pictures = [each.picture for each in questions]
        if identities != self._identities or pictures != [each.picture for each in self._items]:
            self._identities = identities
            self.show_items(questions, self._next_unmarked(0) or 0)
        self._enable()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() == Qt.Key.Key_Backspace and self._items:
            self._select(max(self.current - 1, 0))
            announce(self, self._area.accessibleName())
            return True
        index = _ANSWER_KEYS.get(event.text().upper())
        if index is None or event.modifiers() & _SHORTCUT:
            return False
        if not event.isAutoRepeat():  # a key held down would answer the questions that follow
            self._mark(index)
        return True

    def _mark(self, index: int) -> None:
        position = self.current
        if position < 0 or index >= len(self._items[position].answers):
            return
        identity = self._identities[position]
        self.marks[identity] = index
        if identity in self._by_rule:
            self._by_rule.remove(identity)
        following = self._next_unmarked(position)
        if following is not None:
            self._select(following)
        self._changed(redraw=following is None)
        left = _("Left to mark: {count}", count=formats.number(self.left))
        announce(self, left if following is None else self._area.accessibleName())

    def _mark_first(self) -> None:
        self._by_rule = [each for each in self._identities if each not in self.marks]
        self.marks.update(dict.fromkeys(self._by_rule, 0))
        self._changed()

    def _undo_first(self) -> None:
        for each in self._by_rule:
            del self.marks[each]
        self._by_rule = []
        self._changed()

    def _next_unmarked(self, start: int) -> int | None:
        places = (*range(start, len(self._identities)), *range(start))
        return next((n for n in places if self._identities[n] not in self.marks), None)

    def _changed(self, redraw: bool = True) -> None:
        if redraw:
            self._show_current()
        self.table.viewport().update()
        if not any(button.hasFocus() for button in self._letters):
            self.table.setFocus()  # a button takes no focus, and may be about to hide
        self._enable()
        self.changed.emit()

    def _enable(self) -> None:
        undoable = bool(self._by_rule) and not self.left
        self._first.setVisible(not undoable)
        self._first.setEnabled(bool(self.left))
        self._undo.setVisible(undoable)

    def _cells(self, position: int) -> list[str]:
        mark = self.marks.get(self._identities[position])
        return [one_line(self._items[position].text), "?" if mark is None else LETTERS[mark]]

    def _describe(self, position: int) -> tuple[list[Item], str]:
        item, mark = self._items[position], self.marks.get(self._identities[position], -1)
        if any(button.hasFocus() for button in self._letters[len(item.answers) :]):
            self.table.setFocus()
        for index, button in enumerate(self._letters):
            button.setEnabled(index < len(item.answers))
        name = hash_of(item.picture) if item.picture else ""
        question = Question(item.text, item.answers, mark, picture=name, picture_data=item.picture)
        return drawn(question, self._mark), spoken(question)
