"""Games that play a run of puzzles, of any kind."""

from core.runs._daily import Daily, finished_daily, open_daily, unfinished_daily
from core.runs._match import MOST_SEATS, TEAM_LEVEL, Match
from core.runs._practice import MIX, Practice, chosen_kinds
from core.runs._run import OWN_LEVEL, Attempt, Reason, Run
from core.runs._supply import Supply

__all__ = [
    "MIX",
    "MOST_SEATS",
    "OWN_LEVEL",
    "TEAM_LEVEL",
    "Attempt",
    "Daily",
    "Match",
    "Practice",
    "Reason",
    "Run",
    "Supply",
    "chosen_kinds",
    "finished_daily",
    "open_daily",
    "unfinished_daily",
]
