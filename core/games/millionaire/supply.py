"""Between the store and the model: the bank to deal from, and what each player has seen.

A seen question is a mark, ``key@n``, where ``n`` counts up. Dealing the one seen longest ago means
that none returns until the rest of its level has come up, however the bank is edited meanwhile.
"""

from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection

from core import maths_text
from core.errors import UserError
from core.games.millionaire import builtin
from core.games.millionaire.deck import Deck
from core.games.millionaire.model import BUILT_IN, Millionaire, Supplies
from core.i18n import Translator
from core.play.game import Setup
from core.questions.banks import Banks
from core.storage import pictures, players
from core.storage.store import Store, StoreError

_ = Translator("millionaire")

_TOPIC = "millionaire/seen"


def from_store(store: Store, setup: Setup) -> Supplies:
    """Return the supplies for a new game. Raises `UserError` if its bank is gone or too small."""
    bank_id = setup.options.get("bank", BUILT_IN)
    if bank_id == BUILT_IN:
        return replace(built_in(setup), seen=[_seen(store, player) for player in setup.players])
    banks = Banks(store)
    bank = banks.get(bank_id)
    if bank is None:
        raise UserError(_("Those questions are not in Ingenio now. Choose another bank."))
    questions = banks.questions(bank_id)
    texts = (text for each in questions for text in (each.text, *each.answers))
    # The first formula loads its reader, which is too slow for the window's thread.
    maths_text.plain(next(filter(maths_text.has_maths, texts), ""))
    return from_deck(store, setup, Deck.of(questions), bank.name)


def built_in(setup: Setup) -> Supplies:
    """Return the built-in questions of each player's age band."""
    version = Millionaire.generator_of(setup)
    first, last = (Millionaire.ages_of(setup, seat) for seat in (0, len(setup.players) - 1))
    second_deck = None if first == last else builtin.deck(version, last)
    return Supplies(builtin.deck(version, first), second_deck=second_deck)


def from_deck(store: Store, setup: Setup, deck: Deck, name: str) -> Supplies:
    """Like `from_store`, for questions that are already loaded."""
    if not deck.levels:
        raise UserError(_("“{name}” has no questions to play.", name=name))
    if not deck.height(len(setup.players)):
        raise UserError(_("“{name}” has only one question, and two players need two.", name=name))
    return Supplies(deck, [_seen(store, player) for player in setup.players], name)


def keep_pictures(store: Store, game: Millionaire, deck: Deck) -> None:
    """Store the pictures that a game was dealt from a file, so that its save opens whole."""
    dealt = {question.picture for question in game.dealt_questions} - {""}
    questions = (card.original for pile in deck.levels for card in pile)
    data = {each.picture: each.picture_data for each in questions if each.picture in dealt}

    def put(db: Connection) -> None:
        for name, picture in data.items():
            pictures.put(db, name, picture)

    if data:
        store.keep(f"{_TOPIC}/pictures", put)


def track(store: Store, game: Millionaire) -> None:
    """Remember each question as it comes up, for both players, since both can see it.

    Tracking one game twice does no harm.
    """
    noted = 0

    def note() -> None:
        nonlocal noted
        if noted < len(game.rounds):
            noted = len(game.rounds)
            for player in game.setup.players:
                _remember(store, player, game.round.card.key)

    game.listeners.append(note)
    note()


def _marks(store: Store, player: str) -> list[tuple[str, int]]:
    with suppress(StoreError):  # the worst that can follow is a question asked again
        marks = (mark.rpartition("@") for mark in players.marks(store, player, _TOPIC))
        return [(key, int(count)) for key, _at, count in marks]
    return []


def _seen(store: Store, player: str) -> dict[str, int]:
    return dict(sorted(_marks(store, player)))  # merged players may have a key twice


def _remember(store: Store, player: str, key: str) -> None:
    marks = _marks(store, player)
    latest = max((count for _key, count in marks), default=0)
    if (key, latest) in marks:
        return
    earlier = [f"{key}@{count}" for marked, count in marks if marked == key]
    players.mark(store, player, _TOPIC, add=[f"{key}@{latest + 1}"], remove=earlier)
