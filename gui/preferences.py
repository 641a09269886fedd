"""Puts the chosen language and theme into effect."""

import sys
from functools import cache
from pathlib import Path

import PySide6
from PySide6.QtCore import QEvent, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtWidgets import QApplication, QWidget

from core import i18n
from core.storage.settings import Settings
from gui import style, theme

SYSTEM = "system"
"""The value of a preference that follows the computer's own."""


def apply(window: QWidget, settings: Settings, language: str | None = None) -> None:
    """Use the stored preferences; `language` overrides the stored one."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    language = language or settings.get("language", SYSTEM)
    if language not in i18n.LANGUAGES:
        language = i18n.pick_language(QLocale.system().uiLanguages())
    i18n.set_language(language)
    QLocale.setDefault(QLocale(language))
    # Qt's own buttons, menus and file dialogs.
    _translator(app).load(f"qtbase_{language}", _translations_folder())
    for receiver in (app, window):  # told later, the window would be painted a second time
        app.sendPostedEvents(receiver, QEvent.Type.LanguageChange)

    name = settings.get("theme", SYSTEM)
    if name not in theme.THEMES:
        name = "dark" if app.styleHints().colorScheme() == Qt.ColorScheme.Dark else "light"
    theme.choose(name, settings.get("animations", True), settings.get("text_size", 100))
    style.apply(app, window)


def _translations_folder() -> str:
    """On Windows, and in the macOS app, Qt's idea of its own folder stops at the first comma."""
    package = Path(PySide6.__file__).parent
    own = package / ("translations" if sys.platform == "win32" else "Qt/translations")
    if own.is_dir():
        return str(own)
    return QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)  # the system's PySide6


@cache
def _translator(app: QApplication) -> QTranslator:
    translator = QTranslator(app)
    app.installTranslator(translator)
    return translator
