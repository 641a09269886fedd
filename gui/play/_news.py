"""Picks the one thing most worth telling at the end of a game."""

from collections.abc import Collection, Iterator
from typing import Any

from core.i18n import Translator
from core.play.game import Game
from core.storage import badges, dailies, ratings
from core.storage.store import Store
from gui import catalog
from gui.play._badges import BADGES
from gui.play.report import News

_ = Translator("ending")

_BADGE, _LEVEL, _BEST, _STREAK = range(4)
"""The rarest first."""


def news_of(store: Store, game: Game[Any], token: str, bests: Collection[int]) -> News | None:
    """Return the rarest thing that anyone did; among equals, that of the better place."""
    places = game.result().places
    found = [
        (rank, places[seat], news)
        for seat in range(len(game.setup.players))
        if seat not in game.setup.teams
        for rank, news in _all_news(store, game, seat, token, seat in bests)
    ]
    return min(found, key=lambda each: each[:2])[2] if found else None


def _all_news(
    store: Store, game: Game[Any], seat: int, token: str, best: bool
) -> Iterator[tuple[int, News]]:
    name = game.setup.players[seat]
    answers = [(number, each) for number, each in enumerate(game.rated) if each.seat == seat]
    steps = ratings.steps(store, name, answers)
    tokens = {token, *(step.token for step in steps)}
    for key, earned in badges.of(store, name).items():
        if earned.token in tokens:
            badge = BADGES[key]
            text = _("{name} has a new badge: {badge}", name=name, badge=badge.title())
            yield _BADGE, News(badge.picture, text, badge.how())
    first = {step.kind: step.before for step in reversed(steps)}
    last = {step.kind: step.after for step in steps}
    for kind in sorted(last, key=lambda kind: first[kind] - last[kind]):
        if last[kind] > first[kind]:
            entry = catalog.BY_ID[kind]
            title = (entry.short or entry.title)()
            text = _("{name} is up to level {n} in {kind}", name=name, n=last[kind], kind=title)
            yield _LEVEL, News("ladder", text)
    if best:
        yield _BEST, News("sports-medal", _("{name} has a new personal best", name=name))
    if day := game.day:
        days = dailies.streak((each for each in dailies.of(store, name) if each <= day), day)
        if days > 1:
            yield _STREAK, News("fire", _("{name} has played {n} days in a row", name=name, n=days))
