"""Badges for real feats, worked out from the results and answers whenever they are asked for.

None is stored, so release 1's results earn them, and they follow a merge or a restore.
"""

from collections.abc import Iterator
from typing import NamedTuple

from core.play.names import name_key
from core.storage._sane import IS_TIME, SANE_ANSWER, SANE_BOOK
from core.storage.players import ID_BY_KEY
from core.storage.store import Store

_IN_A_ROW, _DAYS, _KINDS, _FAIR_LEVEL = 10, 7, 5, 3


def _option(key: str, default: object) -> str:
    """Return SQL for a result's option. A stored variant leaves out the defaults."""
    return f"coalesce(CASE WHEN {SANE_BOOK} THEN json_extract(variant, '$.{key}') END, {default!r})"


# A user's own questions or words could be made as easy as one likes.
_BUILT_IN = f"{_option('bank', '')} = '' AND {_option('list', '')} = ''"
_FEATS = {
    "code-breaker": f"game = 'picas-fijas' AND score <= 7 AND {_option('digits', 6)} >= 4",
    "bullseye": f"game = 'two-numbers' AND score >= 5 AND score = {_option('rounds', 5)}",
    "millionaire": f"game = 'millionaire' AND score = 1000000 AND {_BUILT_IN}",
    "word-wizard": f"game = 'scramble' AND score >= 500 AND {_BUILT_IN} "
    f"AND {_option('others', 'all')} != 'any'",
    "eagle-eye": f"game = 'word-search' AND score >= 120 AND {_BUILT_IN}",  # 10 points a word
    "pattern-spotter": "game = 'series' AND score >= 200",
    "machine-beater": "game IN ('picas-fijas', 'connect-four') AND computer AND outcome = 'win'",
    "champion": f"game = 'match' AND score >= 3 AND place = 1 AND {_BUILT_IN}",
    "high-five": "game = 'daily' AND score >= 5",
}
"""What one result must be. It must also have had no help, and a puzzle new to the player."""

ALL = (*_FEATS, "seven-days", "ten-in-a-row", "all-rounder")


class Earned(NamedTuple):
    """When a badge was first earned, and the token of the result or answer that did it."""

    at: int
    token: str


def of(store: Store, player: str) -> dict[str, Earned]:
    """Return the badges that a player has, by their names in `ALL`."""
    own = f"player_id = {ID_BY_KEY} AND {IS_TIME.format('finished_at')}"
    fair = "NOT helped AND NOT repeated AND score IS NOT NULL AND typeof(score) = 'integer'"
    wanted = {name: (f"{fair} AND {feat}", 0) for name, feat in _FEATS.items()}
    wanted["seven-days"] = ("game = 'daily'", _DAYS - 1)
    found = {}
    for name, (condition, skip) in wanted.items():
        sql = (
            f"SELECT finished_at, token FROM results WHERE {condition} AND {own} "
            "ORDER BY finished_at, id LIMIT 1 OFFSET ?"
        )
        for row in store.query(sql, (name_key(player), skip)):
            found[name] = Earned(*row)
    for name, earned in _by_answers(store, player):
        found.setdefault(name, earned)
        if {"ten-in-a-row", "all-rounder"} <= found.keys():
            break
    return found


def _by_answers(store: Store, player: str) -> Iterator[tuple[str, Earned]]:
    """A puzzle that the player had met before neither adds to a run nor, if right, ends it."""
    met, kinds, run = set(), set(), 0
    sql = (
        "SELECT kind, level, puzzle, is_right AND NOT hints, answered_at, token FROM answers "
        f"WHERE player_id = {ID_BY_KEY} AND {SANE_ANSWER} ORDER BY id"
    )
    for kind, level, puzzle, unaided, at, token in store.query(sql, (name_key(player),)):
        if not unaided:
            run = 0
        elif (kind, puzzle) not in met:
            run += 1
            if run == _IN_A_ROW:
                yield "ten-in-a-row", Earned(at, token)
            if level >= _FAIR_LEVEL and kind not in kinds:
                kinds.add(kind)
                if len(kinds) == _KINDS:
                    yield "all-rounder", Earned(at, token)
        met.add((kind, puzzle))
