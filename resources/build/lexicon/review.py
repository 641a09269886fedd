"""What was decided on reading a language's candidate words."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from resources.build.lexicon._screen import screen


@dataclass(frozen=True)
class Review:
    """The contents of a language's ``.toml`` files, whose comments explain each field."""

    commonest: int
    added: list[str]
    accepted: list[str]
    obscene: list[str]
    coarse: list[str]
    excluded: set[str]
    adjectives: list[str] = field(default_factory=list)
    verbs: list[str] = field(default_factory=list)
    levels: dict[int, list[str]] = field(default_factory=dict)
    themes: dict[str, list[str]] = field(default_factory=dict)
    pictures: dict[str, str] = field(default_factory=dict)


def read(language: str) -> Review:
    """Return the review of a language."""
    data = _load(language)
    return Review(
        commonest=data["commonest"],
        added=data["added"].split(),
        accepted=data["accepted"].split(),
        obscene=screen(language).headwords,
        coarse=screen(language).coarse,
        excluded={word for words in data["excluded"].values() for word in words.split()},
        adjectives=data["adjectives"].split(),
        verbs=data["verbs"].split(),
        levels={int(level): text.split() for level, text in _load(f"{language}-levels").items()},
        themes={theme: text.split() for theme, text in _load(f"{language}-themes").items()},
        pictures=_load(f"{language}-pictures"),
    )


def _load(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))
