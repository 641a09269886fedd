"""Definitions as clues, for both word games."""

import re
from collections.abc import Mapping
from typing import Any

from core.play.options import SWITCH, Option
from core.words.letters import key

CLUES = Option("clues", False, SWITCH, coded=False)
"""Whether a list's definitions are shown. Only the dictionary's words have challenge codes."""
GAP = "___"

_PIECE = re.compile(r"[^\W\d_]+(?:(?<=[lL])[·.](?=[lL])[^\W\d_]+)*")
_ENDINGS = ("", "S", "ES", "OS", "NS", "A", "AS", "O", "E", "D", "ED", "ING", "IES", "CES")
_TELLING = 4
"""Letters from which a part of an entry, or its stem, gives the entry away."""
_STEM = 5
_LONGEST = 200


def asked(options: Mapping[str, Any]) -> bool:
    return bool(options.get(CLUES.key))


def clue(word: str, definition: str) -> str:
    """Return a definition with a gap for the word, its plural and whatever else is built on it.

    Nothing is returned if only gaps would be left.
    """
    tiles, definition = key(word), _shortened(definition)
    parts = [key(part) for part in _PIECE.findall(word)]
    telling = {tiles, *(part for part in parts if len(part) >= _TELLING)}
    pieces = list(_PIECE.finditer(definition))
    keys = [key(piece[0]) for piece in pieces]
    hidden = {n for n, said in enumerate(keys) if any(_gives_away(said, t) for t in telling)}
    for n in range(len(keys)):  # an entry of short words, such as «rey sol»
        if _gives_away("".join(keys[n : n + len(parts)]), tiles, alone=len(parts) == 1):
            hidden.update(range(n, min(len(keys), n + len(parts))))
    for n in sorted(hidden, reverse=True):
        definition = definition[: pieces[n].start()] + GAP + definition[pieces[n].end() :]
    return definition if any(map(str.isalnum, definition)) else ""


def _shortened(definition: str) -> str:
    """Keep the sentences that fit in a clue, or else the words that do."""
    if len(definition) <= _LONGEST:
        return definition
    start = definition[: _LONGEST + 1]
    sentences = start.rpartition(". ")[0]
    if len(sentences) >= _LONGEST // 4:
        return sentences + "."
    return (start.rpartition(" ")[0] or start).rstrip(",;:") + "…"


def _gives_away(said: str, tiles: str, alone: bool = True) -> bool:
    if len(tiles) < _TELLING or not alone:  # SOL is not in «solo», but it is in «soles»
        return said in (tiles, tiles + "S", tiles + "ES", tiles.removesuffix("Z") + "CES")
    stem = tiles.removesuffix("S")
    stem = stem[:-1] if stem[-1] in "AEOYZ" else stem
    if len(stem) >= _STEM:
        return said.startswith(stem) or tiles in said
    return said.startswith(tiles) or (said.startswith(stem) and said[len(stem) :] in _ENDINGS)
