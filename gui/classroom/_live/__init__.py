"""A lesson under way, as the whole class sees it on the projector."""

from gui.classroom._live._view import LiveView

__all__ = ["LiveView"]
