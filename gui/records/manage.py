"""Renaming, merging and deleting players, and taking the records elsewhere."""

from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QWidget

from core.errors import UserError
from core.i18n import Translator
from core.play.names import LONGEST_NAME, name_key
from core.progress import Progress
from core.storage import players, records
from core.storage.store import Store
from core.writing import csv_bytes, write_bytes
from gui import catalog
from gui.context import Context
from gui.players import edit_player
from gui.records import wording
from gui.records.backups import Backups
from gui.tasks import TaskBar
from gui.widgets.basics import Button, Card, Elided, Label, column, row, scrolled
from gui.widgets.controls import Dropdown
from gui.widgets.dialog import Dialog, confirm
from gui.widgets.files import choose_to_save
from gui.widgets.message import Message

_ = Translator("records")


class ManageView(QWidget):
    def __init__(self, context: Context, select: Callable[[str], object]) -> None:
        super().__init__()
        self._context, self._select = context, select
        self._player = ""
        self._others: list[str] = []
        self._name = Elided("", "large", bold=True)
        self._merge = Button(_("Merge…"), self._ask_merge, icon="people")
        self._export_button = Button(_("Export to CSV…"), self._ask_export, icon="save")
        self.message, self._task_bar = Message(collapse=True), TaskBar()
        self._player_card = Card(
            self._name,
            Label(_("Merge two names that belong to one person."), tone="muted", wrap=True),
            row(
                Button(_("Face, colour and age…"), self._edit, icon="person"),
                Button(_("Rename…"), self._ask_name, icon="edit"),
                self._merge,
                Button(_("Delete…"), self._ask_delete, "danger", icon="delete"),
                None,
                gap=8,
            ),
            gap=8,
        )
        export = Card(
            Label(_("Spreadsheet"), "large", bold=True),
            Label(_("Every player's finished games, one to a row."), tone="muted", wrap=True),
            row(self._export_button, None),
            self._task_bar,
            self.message,
            gap=8,
        )
        backups = Card(
            Label(_("Backup"), "large", bold=True),
            Label(_("One file with everything that Ingenio has saved."), tone="muted", wrap=True),
            Backups(context),
            gap=8,
        )
        self.setLayout(column(scrolled(column(self._player_card, export, backups, None))))

    def show_player(self, player: str, everyone: list[str]) -> None:
        self._player = player
        self._others = [name for name in everyone if name != player]
        self._name.setText(player)
        self._player_card.setVisible(bool(player))
        self._merge.setEnabled(bool(self._others))
        self._export_button.setEnabled(bool(player))

    def _edit(self) -> None:
        edit_player(self, self._context, self._player, lambda saved: self._select(saved.name))

    def _ask_name(self) -> None:
        field = QLineEdit(self._player, maxLength=LONGEST_NAME)
        field.setAccessibleName(_("New name"))
        field.selectAll()
        self._ask(
            _("Rename"),
            _("New name"),
            field,
            lambda: players.rename(self._context.store, self._player, field.text()),
        )
        field.setFocus()

    def _ask_merge(self) -> None:
        target = Dropdown(_("Player"), {name: name for name in self._others})

        def merge() -> str:
            players.merge(self._context.store, self._player, target.value())
            return str(target.value())

        text = _(
            "All the games of {name} will pass to the player below. This cannot be undone.",
            name=self._player,
        )
        self._ask(_("Merge"), text, target, merge)

    def _ask(self, verb: str, text: str, field: QWidget, change: Callable[[], str]) -> None:
        """Open a dialog whose `change` returns the player to show afterwards."""
        dialog, message = Dialog(self, verb), Message()

        def go() -> None:
            try:
                name = change()
            except UserError as error:
                message.say(str(error), "warn")
            else:
                dialog.accept()
                self._replaced_by(name)

        dialog.body.addLayout(column(Label(text, wrap=True), field, message))
        dialog.add_button(_("Cancel"), dialog.reject)
        dialog.add_button(verb, go, "primary")
        dialog.setMinimumWidth(480)
        dialog.open()

    def _ask_delete(self) -> None:
        def delete() -> None:
            players.delete(self._context.store, self._player)
            self._replaced_by("")

        text = _(
            "{name} will be removed, with all their records and unfinished games. This cannot be "
            "undone.",
            name=self._player,
        )
        confirm(self, _("Delete a player"), text, _("Delete"), delete)

    def _replaced_by(self, name: str) -> None:
        """Stop offering the old name in setup, or the next game would bring it back."""
        old = name_key(self._player)

        def replace(offered: list[str]) -> list[str]:
            return [name if name_key(each.strip()) == old else each for each in offered]

        self._context.settings.update("names", replace, list[str]())
        self._select(name)
        self._context.store_changed.emit()

    def _ask_export(self) -> None:
        choose_to_save(self, _("Export to CSV"), _("ingenio-records.csv"), self._export)

    def _export(self, path: Path) -> None:
        store = self._context.store
        described = {
            (game, variant): (
                wording.title(game),
                wording.variant(self._context, game, variant),
                wording.page_of(game).measure(),
            )
            for game, variant in records.variants(store)
            if game in catalog.BY_ID
        }
        self._task_bar.run(
            lambda progress: write_bytes(path, csv_bytes(_rows(store, described, progress))),
            lambda nothing: self.message.say(_("Saved as “{name}”.", name=path.name), "good"),
            lambda error: self.message.say(str(error), "bad"),
        )


def _rows(
    store: Store, described: Mapping[tuple[str, str], tuple[str, str, str]], progress: Progress
) -> Iterator[list[object]]:
    yield [
        *(_("Date"), _("Player"), _("Game"), _("Options"), _("Measure"), _("Score")),
        *(_("Seconds"), _("Result"), _("Rival"), _("Note"), _("Challenge code"), _("Place")),
    ]
    for played, place, _token in records.everything_placed(store):
        progress.check()
        yield [
            f"{wording.when(played):%Y-%m-%d %H:%M:%S}",
            played.player,
            *described.get((played.game, played.variant), (played.game, played.variant, "")),
            played.score,
            Decimal(played.time_ms) / 1000,
            wording.outcome(played),
            wording.rival(played),
            wording.marks(played),
            played.code,
            place,
        ]
