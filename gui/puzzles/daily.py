"""The daily five."""

from gui.page import Page


class DailyPage(Page):
    def play_as(self, name: str) -> None:
        """Open a player's five."""
