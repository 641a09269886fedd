"""The dialog in which a word list is pasted, loaded, corrected, saved or deleted."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.words import own
from core.words.flags import rude_note
from core.words.letters import key
from core.words.lists import LONGEST_NAME, Lists
from gui.tasks import TaskBar
from gui.widgets.basics import Button, Label, column, row
from gui.widgets.dialog import Dialog, confirm
from gui.widgets.files import FileDrop, choose_to_open
from gui.widgets.message import Message
from gui.widgets.text_box import TextBox
from gui.words.preview import Preview

_ = Translator("words")

_PATTERNS = "*.txt *.md *.csv *.tsv *.xlsx *.xls *.ods *.dic"
_MOST_EDITABLE, _LONGEST_EDITABLE = 5000, 300_000
"""Words, and characters with their definitions."""
_MOST_NAMED = 5
_PAUSE_IN_TYPING_MS = 200


class ListEditor(Dialog):
    """The words as text on the left, and what has been understood of them on the right."""

    stored = Signal(str)
    """The list was saved under this name, or with an empty name deleted."""

    def __init__(self, parent: QWidget, lists: Lists, name: str | None) -> None:
        super().__init__(parent, _("New word list") if name is None else _("Edit word list"))
        self._lists, self._saved_as = lists, name
        self._saved = own.WordList()
        if name is not None:
            self._saved = own.WordList(lists.words(name), definitions=lists.definitions(name))
        self._found = own.WordList()
        self._column: int | None = None
        self._reading: own.Reading | None = None
        self._lines: set[str] = set()
        """The text as it was last read or written. Once none of it is left, it is judged anew."""
        self._added: tuple[Path | str, own.WordList] | None = None
        """The file or long paste that was just added, and the words before it."""
        self._unread = False

        self.name = QLineEdit(name or "", maxLength=LONGEST_NAME)
        self.name.setAccessibleName(_("Name"))
        self.name.setPlaceholderText(_("For example: Animals"))
        self.text = TextBox(_("Words"))
        self.text.setPlaceholderText(
            _(
                "Type or paste words, one on each line or separated by commas, or a glossary with "
                "lines like “island: land with water all round”. You can also drop a text file, a "
                "spreadsheet, a Quizlet or Anki export or a Hunspell dictionary here."
            )
        )
        self.preview = Preview()
        self.message = Message(collapse=True)
        self._task_bar = TaskBar()
        self._typing = QTimer(self, singleShot=True, interval=_PAUSE_IN_TYPING_MS)
        self._lay_out()

        self.text.textChanged.connect(self._edited)
        self.text.overflowed.connect(self._take_long_paste)
        self._typing.timeout.connect(self._read)
        self.preview.column_chosen.connect(self._choose_column)
        self.preview.reading_chosen.connect(self._choose_reading)
        for target in (self, self.text.viewport()):
            FileDrop(target, self.load)
        self._show_words(self._saved)
        self._reading = self._written_as()
        (self.name if name is None else self.text).setFocus()

    def load(self, path: Path) -> None:
        """Add a file's words to those already there."""
        self._add(path)

    def reject(self) -> None:
        found, saved = self._found, self._saved
        if self._unread or (found.words, found.definitions) != (saved.words, saved.definitions):
            question = _("The changes to this list have not been saved.")
            close = partial(self.done, self.DialogCode.Rejected)
            confirm(self, _("Discard the changes?"), question, _("Discard"), close)
        else:
            super().reject()

    def _lay_out(self) -> None:
        load = Button(_("Load a file…"), self._choose_file, icon="open")
        naming = row(Label(_("Name"), bold=True), (self.name, 1))
        left = column(naming, (self.text, 1), load, gap=8)
        self.body.addLayout(row((left, 2), (self.preview, 3), gap=16), 1)
        self.body.addWidget(self._task_bar)
        self.body.addWidget(self.message)
        if self._saved_as is not None:
            delete = self.add_button(_("Delete list"), self._ask_to_delete, "danger", "delete")
            self.footer.insertWidget(0, delete)
        self.add_button(_("Cancel"), self.reject, "quiet")
        self.add_button(_("Save"), self._save_once_seen, "primary", "save")
        self.fit(940, 580)

    def _choose_file(self) -> None:
        choose_to_open(self, _("Load words"), _PATTERNS, self.load)

    def _take_long_paste(self, text: str) -> None:
        self.text.textCursor().removeSelectedText()
        self._add(text)

    def _add(self, source: Path | str) -> None:
        def add() -> None:
            self._column = self._reading = None
            self._read_added(source, self._found)

        self._once_read(add)

    def _choose_column(self, index: int) -> None:
        self._column = index
        if index == own.ALL_COLUMNS or not self._found.definitions:
            self._reading = own.Reading.WORDS
        self._read_again()

    def _choose_reading(self, reading: own.Reading) -> None:
        self._column, self._reading = None, reading
        self._read_again()

    def _written_as(self) -> own.Reading | None:
        """Return how to read the text that `_show_words` wrote."""
        return own.Reading.GLOSSARY if self._found.definitions else None

    def _read_again(self) -> None:
        if self._added:
            self._read_added(*self._added)
        else:
            self._unread = True
            self._read()

    def _edited(self) -> None:
        if self._added:
            self._added = self._column = None
            self._reading = self._written_as()
        self._unread = True
        self._task_bar.cancel()
        self._typing.start()

    def _once_read(self, then: Callable[[], None]) -> None:
        if self._unread:
            self._read(then)
        elif not self._task_bar.busy:  # a file is still being read
            then()

    def _read(self, then: Callable[[], None] = lambda: None) -> None:
        self._typing.stop()
        text, chosen = self.text.toPlainText(), self._column
        before, self._lines = self._lines, set(filter(None, text.split("\n")))
        if before.isdisjoint(self._lines):
            self._reading = None
        reading = self._reading

        def work(progress: Progress) -> own.WordList:
            found = own.read_text(text, chosen, progress, reading)
            no_longer_a_table = chosen is not None and not found.columns
            return own.read_text(text, None, progress) if no_longer_a_table else found

        def done(found: own.WordList) -> None:
            self._show(found)
            then()

        self._task_bar.run(work, done, self._refuse, _("Reading…"))

    def _read_added(self, source: Path | str, before: own.WordList) -> None:
        chosen, reading = self._column, self._reading

        def work(progress: Progress) -> own.WordList:
            if isinstance(source, Path):
                found = own.read_file(source, chosen, progress, reading)
            else:
                found = own.read_text(source, chosen, progress, reading)
            if before.words:
                known = {key(word): word for word in before.words}
                found.words = before.words + [w for w in found.words if key(w) not in known]
                added = {known.get(key(w), w): said for w, said in found.definitions.items()}
                found.definitions = added | before.definitions
            return found

        def done(found: own.WordList) -> None:
            self._added = (source, before)
            if isinstance(source, Path):
                self.name.setText(self.name.text() or source.stem)
            name = source.name if isinstance(source, Path) else _("Pasted text")
            self._show_words(found)
            if (found.words, found.definitions) == (before.words, before.definitions):
                self.message.say(_("“{name}” adds no new word.", name=name), "warn")

        self._task_bar.run(work, done, self._refuse, _("Reading…"))

    def _show_words(self, found: own.WordList) -> None:
        """Put words that are already read into the text box, unless they would choke it."""
        text = own.as_text(found) if len(found.words) <= _MOST_EDITABLE else None
        editable = text is not None and len(text) <= _LONGEST_EDITABLE
        self._lines = set((text or "").split("\n"))
        too_long = _("This list is too long to edit here.")
        self.text.blockSignals(True)
        self.text.setPlainText(text or "" if editable else too_long)
        self.text.blockSignals(False)
        self.text.setReadOnly(not editable)
        self._show(found)

    def _show(self, found: own.WordList) -> None:
        self._found, self._unread = found, False
        self.message.clear()
        self.preview.show_list(found)
        notes = [rude_note(found.rude)] if found.rude else []
        if found.unsure:
            notes.append(_("This can be read in more than one way. Check “Read as”."))
        if notes:
            self.message.say(" ".join(notes), "warn")

    def _refuse(self, error: UserError) -> None:
        self.message.say(str(error), "bad")

    def _save_once_seen(self) -> None:
        """Save, unless the last keys typed bring up a word that the user has not been told of."""
        told = set(_remarked(self._found))

        def save() -> None:
            found, name = self._found, self.name.text()
            if new := [entry for entry in _remarked(found) if entry not in told][:_MOST_NAMED]:
                said = _(
                    "Look at these first, then press Save again: {entries}.", entries=", ".join(new)
                )
                self.message.say(f"{self.message.text()} {said}".strip(), "warn")
                return
            self._store(
                lambda: self._lists.save(name, found.words, self._saved_as, found.definitions)
            )

        self._once_read(save)

    def _ask_to_delete(self) -> None:
        name = self._saved_as or ""

        def delete() -> str:
            self._lists.delete(name)
            return ""

        question = _("“{name}” will be deleted. This cannot be undone.", name=name)
        confirm(self, _("Delete this list?"), question, _("Delete"), lambda: self._store(delete))

    def _store(self, change: Callable[[], str]) -> None:
        try:
            name = change()
        except UserError as error:
            self._refuse(error)
        else:
            self.accept()
            self.stored.emit(name)


def _remarked(found: own.WordList) -> list[str]:
    return [*(left_out.entry for left_out in found.rejected), *found.rude]
