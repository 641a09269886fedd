"""The Settings page."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt

from core import __version__
from core.i18n import LANGUAGES, Translator
from gui import theme
from gui.catalog import Entry
from gui.context import Context
from gui.page import Page
from gui.preferences import SYSTEM
from gui.records.backups import Backups
from gui.widgets._zoom import Zoom
from gui.widgets.basics import Card, Label, centred, column, row, scrolled
from gui.widgets.controls import Control, Segments, Switch
from gui.widgets.focus import stops

_ = Translator("app")


class SettingsPage(Page):
    """Every change takes effect at once."""

    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context, entry)
        self._focused: int | None = None
        themes = {"light": _("Light"), "dark": _("Dark"), "contrast": _("High contrast")}
        sizes = (_("Normal text"), _("Large text"), _("Very large text"))
        automatic = {SYSTEM: _("Automatic")}
        self.controls: dict[str, Control] = {
            "language": Segments(_("Language"), automatic | LANGUAGES),
            "theme": Segments(_("Theme"), automatic | themes),
            "text_size": Segments(_("Text size"), dict(zip(theme.TEXT_SCALES, sizes, strict=True))),
            "animations": Switch(_("Show animations")),
            "sound": Switch(_("Play sounds")),
        }
        defaults = {"language": SYSTEM, "theme": SYSTEM, "text_size": 100}
        defaults |= {"animations": True, "sound": True}
        for key, default in defaults.items():
            self.controls[key].set_value(context.settings.get(key, default))
            self.controls[key].changed.connect(partial(self._store_control, key))
        context.sound_changed.connect(self._show_sound)
        self.hide_casino = Switch(_("Hide the casino (for classrooms)"))
        self.hide_casino.set_value("casino" in context.settings.get("hidden_pages", list[str]()))
        self.hide_casino.changed.connect(
            lambda: self._store("hidden_pages", ["casino"] if self.hide_casino.value() else [])
        )
        folder = Label(_("It is kept in {folder}", folder=context.store.folder), "small", wrap=True)
        folder.set_tone("muted")
        folder.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        switches = (self.controls["animations"], self.controls["sound"], None)
        cards = column(
            Card(Label(_("Language"), "large", bold=True), self.controls["language"], gap=8),
            Card(
                Label(_("Appearance and sound"), "large", bold=True),
                self.controls["theme"],
                self.controls["text_size"],
                column(row(*switches), self.hide_casino, gap=0),
                gap=8,
            ),
            Card(Label(_("Saved data"), "large", bold=True), folder, Backups(context), gap=8),
            Label(f"Ingenio {__version__}", "small", tone="muted", centre=True),
            None,
        )
        area = scrolled(centred(cards, theme.scaled(820)))
        self.body.addWidget(area, 1)
        Zoom(area)

    def snapshot(self) -> Any:
        """The control being used from the keyboard, since every change rebuilds this page."""
        return next((n for n, stop in enumerate(stops(self)) if stop.hasFocus()), None)

    def restore(self, snapshot: Any) -> None:
        self._focused = snapshot

    def activate(self) -> None:
        place, self._focused = self._focused, None
        controls = list(stops(self))
        (controls[place] if place is not None and place < len(controls) else self).setFocus()

    def _show_sound(self) -> None:
        self.controls["sound"].set_value(self.context.settings.get("sound", True))

    def _store_control(self, key: str) -> None:
        self._store(key, self.controls[key].value())

    def _store(self, key: str, value: Any) -> None:
        self.context.settings.set(key, value)
        self.context.preferences_changed.emit()
