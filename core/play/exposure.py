"""Remembers who has met which puzzle or seen its answers, so that starting again hides nothing."""

import json
import zlib
from collections.abc import Iterable
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from core.play import challenge
from core.play.fairness import Advantage
from core.play.game import Game, Setup
from core.storage import players, results, saves
from core.storage.store import Store, StoreError


def puzzle_name(model: type[Game[Any]], setup: Setup) -> str:
    """Return what two deals with the same answers have in common, such as a daily and its code."""
    options = {
        option.key: setup.options.get(option.key, option.default)
        for option in model.options
        # Defaults are left out, so that an option added later renames no puzzle.
        if option.coded
        and option.changes_answers
        and setup.options.get(option.key, option.default) != option.default
    }
    digest = zlib.crc32(json.dumps(options, sort_keys=True).encode())
    return f"{model.id}/{model.generator_of(setup)}/{setup.seed}/{digest:x}"


def remember(
    store: Store, model: type[Game[Any]], setups: Iterable[Setup], advantage: Advantage
) -> None:
    """Note that the players of these setups would have an advantage if dealt them again."""
    for setup in setups:
        for player in setup.players:
            players.mark(store, player, _topic(advantage), add=[puzzle_name(model, setup)])


def recall(store: Store, game: Game[Any]) -> None:
    """Give a game that has just been dealt the advantages that its players bring to it."""
    if game.code_number is None or not game.reproducible:
        return
    name, code = puzzle_name(type(game), game.setup), challenge.code_of(game)
    with suppress(StoreError):  # the user has been told, and play goes on
        for seat, player in enumerate(game.setup.players):
            for advantage in (Advantage.REPEATED, Advantage.ANSWERS):
                if players.has_mark(store, player, _topic(advantage), name):
                    game.note(advantage, [seat])
            if results.has_finished(store, player, code):  # release 1 left no marks
                game.note(Advantage.REPEATED, [seat])


def show_source(store: Store, game: str, key: str, value: Any) -> None:
    """Note that a bank or list has been in view, in every save whose option `key` names it."""

    def change(db: Connection) -> None:
        for token, people in saves.with_option(db, game, key, value).items():
            pairs = [[seat, Advantage.ANSWERS.value] for seat in range(people)]
            saves.add_advantages(db, (token, token), pairs)

    store.keep(f"source/{game}/{value}", change)


def _topic(advantage: Advantage) -> str:
    return f"puzzles/{advantage}"
