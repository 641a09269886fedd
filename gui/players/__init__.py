"""Who plays: choosing players by their faces, and making and changing them."""

from gui.players._editor import ask_text, edit_player
from gui.players._picker import PlayerPicker
from gui.players._seats import seated

__all__ = ["PlayerPicker", "ask_text", "edit_player", "seated"]
