"""The setup fields with which both word games choose their words."""

from pathlib import Path
from typing import Any

from PySide6.QtGui import QShowEvent

from core.i18n import LANGUAGES, Translator, language
from core.play.exposure import show_source
from core.words.lists import Lists
from gui.context import Context
from gui.play.fields import Field
from gui.widgets.basics import Button, row, tooltip
from gui.widgets.controls import Control, Dropdown
from gui.widgets.files import FileDrop

_ = Translator("words")

BUILT_IN = ""


def language_field() -> Field:
    """Return the field for a game's ``language`` option."""
    return Field("language", _("Language of the words"), LANGUAGES, initial=language())


def list_field() -> Field:
    """Return the field for a game's ``list`` option: a list's name, or `BUILT_IN`."""
    return Field("list", _("Words"), control=WordPicker, describe=lambda _c, name: _title(name))


def clues_field() -> Field:
    """Return the field for a game's ``clues`` option, which only a user's list can have."""
    label = _("Definitions as clues")
    return Field("clues", label, applies=lambda _people, chosen: chosen["list"] != BUILT_IN)


class WordPicker(Control):
    """The dictionary or one of the user's lists, with buttons to add and edit lists."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._store, self._lists = context.store, Lists(context.store)
        self.choices = Dropdown(_("Words"), {})
        self.choices.changed.connect(self._chosen)
        self.edit = Button(_("Edit this list"), self._edit, icon="edit", icon_only=True)
        self.add = Button(_("New list"), self._add, icon="plus")
        self.setLayout(row((self.choices, 1), self.edit, self.add, gap=4))
        FileDrop(self, self._add)
        self._offer()

    def value(self) -> str:
        return str(self.choices.value())

    def set_value(self, value: Any) -> None:
        self.choices.set_value(value)
        own = self.value() != BUILT_IN
        self.edit.setVisible(own)
        self.add.setText("" if own else _("New list"))  # the list's name needs the room
        self.add.setAccessibleName(_("New list"))
        tooltip(self.add, _("New list"))

    def has_definitions(self) -> bool:
        return self.value() != BUILT_IN and bool(self._lists.definitions(self.value()))

    def showEvent(self, event: QShowEvent) -> None:
        before = self.value()
        self._offer()  # the other game may have changed the lists
        if self.value() != before:
            self.changed.emit()

    def _offer(self) -> None:
        self.choices.set_choices({name: _title(name) for name in (BUILT_IN, *self._lists.names())})
        self.set_value(self.value())

    def _chosen(self) -> None:
        self.set_value(self.value())
        self.changed.emit()

    def _add(self, file: Path | None = None) -> None:
        self._open(None, file)

    def _edit(self) -> None:
        show_source(self._store, "scramble", "list", self.value())
        if self.has_definitions():  # the list then holds the answers to a word search's clues
            show_source(self._store, "word-search", "list", self.value())
        self._open(self.value(), None)

    def _open(self, name: str | None, file: Path | None) -> None:
        from gui.words.editor import ListEditor

        editor = ListEditor(self, Lists(self._store), name)
        editor.stored.connect(self._stored)
        editor.open()
        if file:
            editor.load(file)

    def _stored(self, name: str) -> None:
        self._offer()
        self.set_value(name)
        self.changed.emit()


def _title(name: str) -> str:
    return name or _("From the dictionary")
