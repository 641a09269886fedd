"""The shared notepad, speaking in the game's own marks."""

from core.games.picas_fijas.board import Mark
from gui.widgets import notepad


class Notepad(notepad.Notepad):
    blank = Mark.NONE
