"""Finished games, as one row for each person who played."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from core.play.names import name_key
from core.storage import players
from core.storage.store import Store


class Line(NamedTuple):
    """One player's part in a finished game."""

    player: str
    variant: str
    """JSON of the ranked options that differ from their defaults."""
    score: int | None
    time_ms: int
    outcome: str | None
    """``win``, ``loss`` or ``draw``; None for a game played alone."""
    helped: bool
    code: str | None
    computer: bool = False
    """The rival was the computer."""
    repeated: bool = False
    """The player had met this puzzle before, finished or not."""
    paused: bool = False
    """The time leaves out a pause to think."""
    place: int | None = None
    """From 1, shared in a tie; None for a game played alone."""
    team: bool = False
    """The seat was a team's, which is no player and gets no row."""


def record(
    db: Connection,
    token: str,
    game: str,
    lines: Sequence[Line],
    finished_at: int,
    lower_is_better: bool = False,
) -> None:
    """Add a finished game, once.

    A puzzle that the player had finished before is `repeated`. A `paused` time that would take
    their best from an equal score counts as `helped`.
    """
    ids = {
        seat: players.identify(db, line.player) for seat, line in enumerate(lines) if not line.team
    }
    for seat in ids:
        line = lines[seat]
        rival = ids.get(1 - seat) if len(lines) == 2 else None
        repeated = line.repeated or _has_finished(db, line.player, line.code)
        helped = line.helped or (
            line.paused and _wins_a_tie(db, ids[seat], game, line, lower_is_better)
        )
        db.execute(
            "INSERT OR IGNORE INTO results (token, seat, game, player_id, rival_id, finished_at, "
            "variant, score, time_ms, outcome, helped, repeated, code, computer, place) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                *(token, seat, game, ids[seat], rival, finished_at),
                *(line.variant, line.score, line.time_ms, line.outcome),
                *(helped, repeated, line.code, line.computer, line.place),
            ),
        )


def has_finished(store: Store, player: str, code: str | None) -> bool:
    """Return whether a player has finished the puzzle of a challenge code."""
    return store.use(lambda db: _has_finished(db, player, code))


def total_score(store: Store, player: str, game: str) -> int:
    """Return the sum of a player's scores over every finished game of a kind."""
    sql = f"SELECT total(score) FROM results WHERE player_id = {players.ID_BY_KEY} AND game = ?"
    return int(store.query(sql, (name_key(player), game))[0][0])


def _has_finished(db: Connection, player: str, code: str | None) -> bool:
    sql = f"SELECT 1 FROM results WHERE player_id = {players.ID_BY_KEY} AND code = ?"
    return db.execute(sql, (name_key(player), code)).fetchone() is not None


def _wins_a_tie(db: Connection, player_id: int, game: str, line: Line, lower: bool) -> bool:
    best = db.execute(
        "SELECT score, time_ms FROM results WHERE player_id = ? AND game = ? AND variant = ? "
        "AND NOT helped AND NOT repeated AND score IS NOT NULL "
        f"ORDER BY score {'ASC' if lower else 'DESC'}, time_ms LIMIT 1",
        (player_id, game, line.variant),
    ).fetchone()
    return best is not None and line.score == best[0] and line.time_ms < best[1]
