"""A line that answers the user in place: a refusal, a result or a tip."""

from PySide6.QtWidgets import QFrame

from gui import theme
from gui.widgets.basics import Label, Picture, restyle, row
from gui.widgets.speech import announce as announce
from gui.widgets.speech import readable

_ICONS = {"good": "tick", "bad": "cross", "warn": "warning"}


class Message(QFrame):
    """It keeps its room while empty, so nothing jumps, unless it is made to `collapse`."""

    def __init__(self, collapse: bool = False) -> None:
        super().__init__()
        self._collapse = collapse
        self._picture = Picture("", 20)
        self._label = Label(bold=True, wrap=True)
        self.line = row(self._picture, (self._label, 1), gap=8)
        self.line.setContentsMargins(12, 4, 12, 4)
        self.setLayout(self.line)
        self.setMinimumHeight(38)
        self.clear()

    def text(self) -> str:
        return self._label.text()

    def say(self, text: str, tone: theme.Tone = "accent") -> None:
        """Show `text`: good for a success, bad for a miss or error, warn for a refused move."""
        self._label.setText(text)
        readable(self, text)
        self._picture.set_icon(_ICONS.get(tone, "info") if text else "", tone)
        restyle(self, "framed", bool(text))
        restyle(self, "card", tone if text else "")
        if self._collapse and (not text or self.parentWidget()):
            self.setVisible(bool(text))
        announce(self, text)

    def clear(self) -> None:
        self.say("")
