"""The one view of a puzzle, which knows no kind, and the pages that pose puzzles in it."""

from gui.puzzles._view import PuzzleView

__all__ = ["PuzzleView"]
