"""A match."""

from gui.page import Page


class MatchPage(Page):
    pass
