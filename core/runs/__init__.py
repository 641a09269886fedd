"""Games that play a run of puzzles, of any kind."""

from core.runs._practice import MIX, Attempt, Practice, Reason, chosen_kinds

__all__ = ["MIX", "Attempt", "Practice", "Reason", "chosen_kinds"]
