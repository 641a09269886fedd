"""Badges for real feats, worked out from the results and answers whenever they are asked for.

None is stored, so release 1's results earn them, and they follow a merge or a restore.
"""

import json
from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any, NamedTuple

from core.play.names import name_key
from core.storage import dailies
from core.storage._sane import IS_TIME, SANE_ANSWER, SANE_BOOK
from core.storage.players import ID_BY_KEY
from core.storage.store import Store

ALL = (
    *("code-breaker", "bullseye", "millionaire", "word-wizard", "eagle-eye", "pattern-spotter"),
    *("machine-beater", "champion", "high-five", "seven-days", "ten-in-a-row", "all-rounder"),
)

_IN_A_ROW, _DAYS, _KINDS, _FAIR_LEVEL = 10, 7, 5, 3
_OWN = f"player_id = {ID_BY_KEY}"
_DATED = IS_TIME.format("finished_at")
_FIRST_BATCH = 300
"""Answers. Whoever has many has nearly always earned both of their badges within these."""


class Earned(NamedTuple):
    """When a badge was first earned, and the token of the result or answer that did it."""

    at: int
    token: str


class _Feat(NamedTuple):
    """What one result must be. It must also have had no help, and a puzzle new to the player."""

    badge: str
    least: int = 1
    most: int = 10**9
    condition: str = "1"
    """More SQL on the result's row."""


def of(store: Store, player: str) -> dict[str, Earned]:
    """Return the badges that a player has, in the order of `ALL`."""
    key, found = name_key(player), dict[str, Earned]()
    books = f"SELECT DISTINCT game, variant FROM results WHERE {_OWN}"
    for game, variant in store.query(f"SELECT * FROM ({books} LIMIT -1) WHERE {SANE_BOOK}", (key,)):
        for feat in _feats(game, json.loads(variant)):
            earned = _first(store, (key, game, variant), feat)
            if earned and (feat.badge not in found or earned.at < found[feat.badge].at):
                found[feat.badge] = earned
    if earned := _seventh_day(store, player):
        found["seven-days"] = earned
    found |= _by_answers(store, key)
    return {badge: found[badge] for badge in ALL if badge in found}


def _feats(game: str, options: Mapping[str, Any]) -> Iterator[_Feat]:
    """Yield what a game can earn under these options, which leave out the defaults."""
    if options.get("bank") or options.get("list"):  # these can be made as easy as one likes
        return
    if game in ("picas-fijas", "connect-four"):
        yield _Feat("machine-beater", condition="computer AND outcome = 'win'")
    match game:
        case "picas-fijas" if options.get("digits") != 3:
            yield _Feat("code-breaker", most=7)
        case "two-numbers" if options.get("rounds", 5) in range(5, 1000):
            yield _Feat("bullseye", options.get("rounds", 5))
        case "millionaire":
            yield _Feat("millionaire", 1_000_000)
        case "scramble" if options.get("others") != "any":
            yield _Feat("word-wizard", 500)
        case "word-search":
            yield _Feat("eagle-eye", 120)  # 10 points a word
        case "series":
            yield _Feat("pattern-spotter", 200)
        case "match":
            yield _Feat("champion", 3, condition="place = 1")
        case "daily":
            yield _Feat("high-five", 5)


def _first(store: Store, book: tuple[str, str, str], feat: _Feat) -> Earned | None:
    where = (
        f"WHERE {_OWN} AND game = ? AND variant = ? AND NOT helped AND NOT repeated "
        f"AND score IS NOT NULL AND score BETWEEN ? AND ? AND {feat.condition} AND {_DATED}"
    )
    values = (*book, feat.least, feat.most)
    # By score, a feat that was never done is ruled out at once. By date, the first is met early.
    if not store.query(f"SELECT 1 FROM results INDEXED BY results_bests {where} LIMIT 1", values):
        return None
    by_date = f"results INDEXED BY results_history {where} ORDER BY finished_at, id"
    rows = store.query(f"SELECT finished_at, token FROM {by_date} LIMIT 1", values)
    return Earned(*rows[0]) if rows else None


def _seventh_day(store: Store, player: str) -> Earned | None:
    """Days are counted, since a merge can leave a player two results for one."""
    days = list(dailies.of(store, player))
    if len(days) < _DAYS:
        return None
    sql = (
        f"SELECT finished_at, token FROM results WHERE {_OWN} AND game = 'daily' AND {_DATED} "
        "ORDER BY finished_at, id LIMIT -1 OFFSET ?"
    )
    later = [Earned(*row) for row in store.query(sql, (name_key(player), _DAYS - 1))]
    that_day = (each for each in later if date.fromtimestamp(each.at) >= days[_DAYS - 1])
    return next(that_day, later[0] if later else None)


def _by_answers(store: Store, key: str) -> dict[str, Earned]:
    """A puzzle that the player had met before neither adds to a run nor, if right, ends it."""
    found: dict[str, Earned] = {}
    met, kinds, run = set(), set(), 0
    for kind, level, puzzle, unaided, at, token in _answers(store, key):
        if not unaided:
            run = 0
        elif (kind, puzzle) not in met:
            run += 1
            if level >= _FAIR_LEVEL:
                kinds.add(kind)
            if run == _IN_A_ROW:
                found.setdefault("ten-in-a-row", Earned(at, token))
            if len(kinds) == _KINDS:
                found.setdefault("all-rounder", Earned(at, token))
            if len(found) == 2:
                break
        met.add((kind, puzzle))
    return found


def _answers(store: Store, key: str) -> Iterator[Any]:
    ids = f"SELECT id FROM answers WHERE {_OWN} ORDER BY id LIMIT ? OFFSET ?"
    sql = (
        "SELECT kind, level, puzzle, is_right = 1 AND hints = 0, answered_at, token FROM answers "
        f"WHERE id IN ({ids}) AND {SANE_ANSWER} ORDER BY id"
    )
    yield from store.query(sql, (key, _FIRST_BATCH, 0))
    yield from store.query(sql, (key, -1, _FIRST_BATCH))
