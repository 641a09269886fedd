"""Dresses Qt's own widgets in the current theme."""

from functools import cache
from string import Template
from typing import get_args

from PySide6.QtGui import QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

import resources
from gui import theme

_ROLES = {
    "window": ("Window",),
    "surface": ("Base", "Button", "ToolTipBase", "Light"),
    "sunken": ("AlternateBase", "Midlight"),
    "border": ("Mid", "Dark"),
    "text": ("WindowText", "Text", "ButtonText", "ToolTipText"),
    "muted": ("PlaceholderText",),
    "accent": ("Highlight", "Link", "Accent"),
    "on_solid": ("HighlightedText",),
}
_TONE_RULES = Template("""
QLabel[tone="$tone"] { color: $solid; }
QLabel[chip="$tone"] { color: $solid; background: $soft; }
QLabel[chip="$tone"][solid="true"] { color: $soft; background: $solid; }
QFrame[card="$tone"] { background: $soft; border-color: $solid; }
""")


def apply(app: QApplication, window: QWidget) -> None:
    """Set the font and palette, and the window's style sheet, from the current theme.

    Were the sheet the application's, Qt would style a widget again each time that it or an
    ancestor is put in a layout. This way a page is styled once, on joining the window.
    """
    _prepare(app)
    colours = theme.palette()
    sheet = Template(resources.path("style.qss").read_text(encoding="utf-8")).substitute(
        colours,
        icons=resources.path("icons").as_posix(),
        radius=f"{theme.RADIUS}px",
        tick="light" if theme.current() == "light" else "dark",
    )
    for tone in get_args(theme.Tone):
        sheet += _TONE_RULES.substitute(
            tone=tone, solid=colours[tone], soft=colours[f"{tone}_soft"]
        )
    if app.font() != theme.font():
        app.setFont(theme.font())
    if sheet == window.styleSheet():
        return
    palette = QPalette()
    for name, roles in _ROLES.items():
        for role in roles:
            palette.setColor(QPalette.ColorRole[role], theme.colour(name))
    for role in _ROLES["text"]:
        palette.setColor(
            QPalette.ColorGroup.Disabled, QPalette.ColorRole[role], theme.colour("disabled")
        )
    app.setPalette(palette)
    window.setStyleSheet(sheet)


@cache
def _prepare(app: QApplication) -> None:
    for weight in ("ExtraBold", "Medium"):
        QFontDatabase.addApplicationFont(str(resources.path("fonts", f"Nunito-{weight}.ttf")))
