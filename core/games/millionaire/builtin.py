"""The questions that ship with Ingenio, read from ``resources/questions``."""

from functools import cache
from typing import Any

import resources
from core.games.millionaire.deck import Card, Deck
from core.i18n import LANGUAGES
from core.play.ages import OLDEST
from core.questions.model import LEVELS, Question


@cache
def deck(version: int = 0, ages: str = OLDEST) -> Deck:
    """Return an age band's questions at a generator version: those whose ``since`` it reaches.

    Cards go by name, so reordering a file changes no code's deal.
    """
    subjects = _read("subjects")
    piles: dict[int, list[Card]] = {level: [] for level in LEVELS}
    for rung in LEVELS:
        for name, entry in _read(f"{ages}/rung-{rung:02}").items():
            if entry.get("since", 0) <= version:
                level = rung if version else entry.get("first_rung", rung)
                piles[level].append(_card(name, entry, level, subjects[entry["subject"]]))
    return Deck([sorted(pile, key=lambda card: card.key) for pile in piles.values()])


def _read(name: str) -> dict[str, Any]:
    import tomllib  # not while the page opens

    return tomllib.loads(resources.path("questions", f"{name}.toml").read_text(encoding="utf-8"))


def _card(name: str, entry: dict[str, Any], level: int, subject: dict[str, str]) -> Card:
    versions = {}
    for code in LANGUAGES:
        text = entry[code]
        versions[code] = Question(
            text["question"], tuple(text["answers"]), 0, level, subject[code], text["why"]
        )
    return Card(name, versions)
