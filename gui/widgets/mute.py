"""The button that turns the sound off and on."""

from core.i18n import Translator
from gui import sound
from gui.context import Context
from gui.widgets.basics import Button
from gui.widgets.speech import announce

_ = Translator("sound")


class MuteButton(Button):
    """Shows and changes the setting ``sound``, and keeps `gui.sound` in step with it."""

    def __init__(self, context: Context) -> None:
        super().__init__("", None, "quiet", icon="sound", icon_only=True)
        self._settings = context.settings
        self.clicked.connect(self._toggle)
        context.preferences_changed.connect(self.refresh)
        context.store_changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        """Follow the setting, after something else has changed it."""
        on = self._settings.get("sound", True)
        sound.set_muted(not on)
        self.set_icon("sound" if on else "sound-off")
        self.setText(_("Turn the sound off") if on else _("Turn the sound on"))

    def _toggle(self) -> None:
        on = not self._settings.get("sound", True)
        self._settings.set("sound", on)
        self.refresh()
        announce(self, _("The sound is on") if on else _("The sound is off"))
        sound.play("clue")  # lets the volume be judged
