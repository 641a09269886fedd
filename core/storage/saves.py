"""Games in progress: a setup, and a log that grows by one row a move.

A save belongs to the token of whoever moved last. When two windows resume one game, the first to
move takes the save over and the second writes a copy, so their moves are never mixed or lost.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, NamedTuple

from core.play.names import name_key
from core.storage.store import Store

_HELD = "token = ? OR (token = ? AND length = ?)"


class Origin(NamedTuple):
    """A save as it was when it was read."""

    token: str
    length: int


class Save(NamedTuple):
    game: str
    setup: dict[str, Any]
    log: Sequence[dict[str, Any]]
    elapsed_ms: int
    saved_at: float


def write(db: Connection, token: str, origin: Origin | None, save: Save) -> None:
    """Add the entries of the log that the store lacks."""
    if origin:
        db.execute("UPDATE saves SET token = ? WHERE token = ? AND length = ?", (token, *origin))
    db.execute(
        "INSERT OR IGNORE INTO saves (token, game, setup, length, elapsed_ms, saved_at) "
        "VALUES (?, ?, ?, 0, 0, 0)",
        (token, save.game, json.dumps(save.setup)),
    )
    save_id, stored = db.execute(
        "SELECT id, (SELECT coalesce(max(number) + 1, 0) FROM moves WHERE save_id = saves.id) "
        "FROM saves WHERE token = ?",
        (token,),
    ).fetchone()
    db.executemany(
        "INSERT INTO moves VALUES (?, ?, ?)",
        ((save_id, n, json.dumps(entry)) for n, entry in enumerate(save.log[stored:], stored)),
    )
    db.execute(
        "UPDATE saves SET length = ?, elapsed_ms = ?, saved_at = ? WHERE id = ?",
        (len(save.log), save.elapsed_ms, save.saved_at, save_id),
    )


def would_fork(db: Connection, token: str, origin: Origin | None, save: Save) -> bool:
    """Return whether `write` would put a copy beside a save of the same players and options."""
    if db.execute(f"SELECT 1 FROM saves WHERE {_HELD}", _holder(token, origin)).fetchone():
        return False
    return any(
        (_keys(other), other["options"]) == (_keys(save.setup), save.setup["options"])
        for _id, _game, other in _setups(db, "game = ?", (save.game,))
    )


def tick(db: Connection, tokens: tuple[str, str], elapsed_ms: int) -> None:
    """Move the clock of a save forward."""
    sql = "UPDATE saves SET elapsed_ms = max(elapsed_ms, ?) WHERE token IN (?, ?)"
    db.execute(sql, (elapsed_ms, *tokens))


def drop(db: Connection, token: str, origin: Origin | None) -> None:
    """Delete a save, unless another window has played on in it."""
    db.execute(f"DELETE FROM saves WHERE {_HELD}", _holder(token, origin))


def unfinished(store: Store, game: str, player: str | None = None) -> list[Origin]:
    """Return the saves of a game, or those in which a `player` takes part, latest first."""
    sql = "SELECT id, token, length FROM saves WHERE game = ? AND NOT set_aside"
    rows = store.query(f"{sql} ORDER BY saved_at DESC", (game,))
    if player is not None:
        found = store.use(lambda db: _setups(db, "game = ?", (game,)))
        theirs = {save_id for save_id, _game, setup in found if name_key(player) in _keys(setup)}
        rows = [row for row in rows if row[0] in theirs]
    return [Origin(*row[1:]) for row in rows]


def load(store: Store, origin: Origin) -> tuple[dict[str, Any], list[dict[str, Any]], int]:
    """Return a save's setup, log and clock. Raises `ValueError` if part of it is missing."""
    rows = store.query(
        "SELECT setup, elapsed_ms, entry FROM saves JOIN moves ON save_id = id "
        "WHERE token = ? AND number < ? ORDER BY number",
        origin,
    )
    if not rows or len(rows) != origin.length:
        raise ValueError("the save is incomplete")
    return _read_setup(rows[0][0]), [json.loads(row[2]) for row in rows], rows[0][1]


def set_aside(store: Store, origin: Origin) -> None:
    """Stop offering a save, but keep it."""
    sql = "UPDATE saves SET set_aside = 1 WHERE token = ?"
    store.keep(f"aside/{origin.token}", lambda db: db.execute(sql, (origin.token,)))


def in_progress(store: Store) -> dict[str, list[str]]:
    """Return the players of the latest save of each game."""
    return {game: setup["players"] for _id, game, setup in store.use(_setups)}


def players_of(db: Connection, tokens: tuple[str, str]) -> tuple[str, ...] | None:
    """Return the names in a save, which another window may have changed; None if it is gone."""
    found = _setups(db, "token IN (?, ?)", tokens)
    return tuple(found[-1][2]["players"]) if found else None


def advantages(db: Connection, tokens: tuple[str, str]) -> list[list[Any]]:
    """Return the pairs of seat and advantage in a save, which another window may have added."""
    rows = db.execute(
        "SELECT json_extract(entry, '$.advantages') FROM saves JOIN moves ON save_id = id "
        "WHERE token IN (?, ?) AND number = 0 AND json_valid(entry)",
        tokens,
    )
    return [pair for (text,) in rows.fetchall() for pair in json.loads(text or "[]")]


def add_advantages(db: Connection, tokens: tuple[str, str], pairs: Sequence[list[Any]]) -> None:
    """Add pairs of seat and advantage to the first line of a save's log."""
    held = advantages(db, tokens) if pairs else []
    if new := [pair for pair in pairs if pair not in held]:
        db.execute(
            "UPDATE moves SET entry = json_set(entry, '$.advantages', json(?)) WHERE number = 0 "
            "AND json_valid(entry) AND save_id IN (SELECT id FROM saves WHERE token IN (?, ?))",
            (json.dumps(held + new), *tokens),
        )


def with_option(db: Connection, game: str, key: str, value: Any) -> dict[str, int]:
    """Return how many play in each save of a game that has an option at a value, by token."""
    tokens = dict(db.execute("SELECT id, token FROM saves"))
    return {
        tokens[save_id]: len(setup["players"])
        for save_id, _game, setup in _setups(db, "game = ?", (game,))
        if setup["options"].get(key) == value
    }


def play_together(db: Connection, *keys: str) -> bool:
    """Return whether some save has all these players in it."""
    return any({*keys} <= {*_keys(setup)} for *_rest, setup in _setups(db))


def rename_player(db: Connection, old_key: str, name: str) -> None:
    """Give a player a new name in every save."""
    for save_id, _game, setup in _setups(db, aside_too=True):
        seats = zip(setup["players"], _keys(setup), strict=True)
        setup["players"] = [name if key == old_key else own for own, key in seats]
        db.execute("UPDATE saves SET setup = ? WHERE id = ?", (json.dumps(setup), save_id))


def drop_player(db: Connection, key: str) -> None:
    """Delete the saves in which a player takes part."""
    for save_id, _game, setup in _setups(db, aside_too=True):
        if key in _keys(setup):
            db.execute("DELETE FROM saves WHERE id = ?", (save_id,))


def _holder(token: str, origin: Origin | None) -> tuple[object, ...]:
    """Return the parameters of `_HELD`."""
    return (token, *(origin or (None, None)))


def _keys(setup: dict[str, Any]) -> list[str | None]:
    """Return the key of each seat's player. A team has none, whatever it is called."""
    teams = setup.get("teams", ())
    return [None if seat in teams else name_key(name) for seat, name in enumerate(setup["players"])]


def _setups(
    db: Connection, where: str = "1", parameters: Sequence[object] = (), aside_too: bool = False
) -> list[tuple[int, str, dict[str, Any]]]:
    """Return the id, game and setup of saves on offer, oldest first.

    One whose setup is damaged is skipped; it is set aside when its game is next opened.
    """
    offered = "1" if aside_too else "NOT set_aside"
    sql = f"SELECT id, game, setup FROM saves WHERE {offered} AND {where} ORDER BY saved_at"
    found = []
    for save_id, game, text in db.execute(sql, parameters).fetchall():
        with suppress(ValueError, TypeError):
            found.append((save_id, game, _read_setup(text)))
    return found


def _read_setup(text: str) -> dict[str, Any]:
    match setup := json.loads(text):
        case {"players": [_first, *_others] as names, "options": dict()}:
            if all(isinstance(name, str) for name in names) and isinstance(
                setup.get("teams", []), list
            ):
                return dict(setup)
    raise ValueError("not a game's setup")
