"""Stored results in words. A game's own page supplies the words for its options and scores."""

import json
from datetime import datetime
from typing import Any

from core import formats
from core.i18n import Translator
from core.storage.records import Placed, Played
from gui import catalog
from gui.context import Context
from gui.play._podium import place_text
from gui.play.fields import Field
from gui.play.page import GamePage

_ = Translator("records")


def page_of(game: str) -> type[GamePage[Any]]:
    page: type[GamePage[Any]] = catalog.BY_ID[game].load()
    return page


def title(game: str) -> str:
    entry = catalog.BY_ID[game]
    return (entry.short or entry.title)()


def variant(context: Context, game: str, stored: str) -> str:
    """Name the options that differ from the usual ones."""
    values = json.loads(stored)
    page = page_of(game)
    options = {option.key: option for option in page.model.options}

    def spell(field: Field) -> str:
        value, option = values[field.key], options[field.key]
        if type(value) is type(option.default) and option.admits(value):
            return field.spell(context, value)
        return f"{field.label}: {value}"  # damaged, or from a later version

    words = " · ".join(spell(field) for field in page.fields() if field.key in values)
    return words or _("Usual options")


def score(played: Played) -> str:
    return "–" if played.score is None else page_of(played.game).format_score(played.score)


def when(played: Played) -> datetime:
    return datetime.fromtimestamp(played.finished_at)


def outcome(played: Played) -> str:
    return {"win": _("Win"), "draw": _("Draw"), "loss": _("Loss"), None: ""}[played.outcome]


def standing(placed: Placed) -> str:
    """Give the place in a match, and the outcome of any other game."""
    if placed.place and catalog.BY_ID[placed.played.game].is_run:
        return place_text(placed.place)
    return outcome(placed.played)


def rival(played: Played) -> str:
    return _("Computer") if played.computer else played.rival or ""


def marks(played: Played) -> str:
    """Say why a game sets no best."""
    return _("With help") if played.helped else _("Repeated") if played.repeated else ""


def duration(played: Played) -> str:
    short = played.time_ms < 60_000
    return formats.seconds(played.time_ms) if short else formats.clock(played.time_ms)
