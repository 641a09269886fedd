"""The kinds of series. To add one, write its class in whichever of these modules suits it."""

from core.games.series.kinds import _young, adding, famous, mixed, multiplying

__all__ = ["_young", "adding", "famous", "mixed", "multiplying"]
