"""Released names of what is now `core.listening`."""

from core.listening import new_loop, run

__all__ = ["new_loop", "run"]
