"""The questions that ship with Ingenio, read from ``resources/questions``."""

from functools import cache
from typing import Any

import resources
from core.games.millionaire.deck import Card, Deck
from core.i18n import LANGUAGES
from core.questions.model import LEVELS, Question


@cache
def deck(version: int = 0) -> Deck:
    """Return the built-in bank of a generator version: the questions whose ``since`` it reaches.

    Cards go by name, so reordering a file changes no code's deal.
    """
    subjects = _read("subjects")
    return Deck(
        [
            [
                _card(name, entry, level, subjects[entry["subject"]])
                for name, entry in sorted(_read(f"13-up/rung-{level:02}").items())
                if entry.get("since", 0) <= version
            ]
            for level in LEVELS
        ]
    )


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
