"""Picks the one thing most worth telling at the end of a game."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from core.i18n import Translator
from core.play.game import Game
from core.storage import badges, dailies, ratings
from core.storage.store import Store
from gui import catalog
from gui.play._badges import BADGES
from gui.play._podium import listed
from gui.play.report import News

_ = Translator("ending")

_BADGE, _LEVEL, _BEST, _STREAK = range(4)
"""The rarest first."""


class _Feat(NamedTuple):
    rank: int
    subject: str = ""
    """The badge, or the kind of puzzle."""
    number: int = 0
    """The level, or the days."""


def news_of(store: Store, game: Game[Any], token: str, bests: Collection[int]) -> News | None:
    """Return the rarest feat, the better place's among equals, naming all who did the same."""
    places = game.result().places
    people = [seat for seat in range(len(game.setup.players)) if seat not in game.setup.teams]
    doers: dict[_Feat, list[str]] = {}
    for seat in sorted(people, key=places.__getitem__):
        for feat in _feats(store, game, seat, token, seat in bests):
            doers.setdefault(feat, []).append(game.setup.players[seat])
    if not doers:
        return None
    feat = min(doers, key=lambda feat: feat.rank)
    return _told(feat, listed(doers[feat]))


def _feats(store: Store, game: Game[Any], seat: int, token: str, best: bool) -> Iterator[_Feat]:
    name = game.setup.players[seat]
    answers = [(number, each) for number, each in enumerate(game.rated) if each.seat == seat]
    steps = ratings.steps(store, name, answers)
    tokens = {token, *(step.token for step in steps)}
    for badge, earned in badges.of(store, name).items():
        if earned.token in tokens:
            yield _Feat(_BADGE, badge)
    first = {step.kind: step.before for step in reversed(steps)}
    last = {step.kind: step.after for step in steps}
    for kind in sorted(last, key=lambda kind: first[kind] - last[kind]):
        if last[kind] > first[kind]:
            yield _Feat(_LEVEL, kind, last[kind])
    if best:
        yield _Feat(_BEST)
    if day := game.day:
        days = dailies.streak((each for each in dailies.of(store, name) if each <= day), day)
        if days > 1:
            yield _Feat(_STREAK, number=days)


def _told(feat: _Feat, names: str) -> News:
    if feat.rank == _BADGE:
        badge = BADGES[feat.subject]
        text = _("A new badge for {names}: {badge}", names=names, badge=badge.title())
        return News(badge.picture, text, badge.how())
    if feat.rank == _LEVEL:
        entry = catalog.BY_ID[feat.subject]
        kind = (entry.short or entry.title)()
        text = _("{names}: up to level {n} in {kind}", names=names, n=feat.number, kind=kind)
        return News("ladder", text)
    if feat.rank == _BEST:
        return News("sports-medal", _("A new personal best for {names}", names=names))
    return News("fire", _("{name} has played {n} days in a row", name=names, n=feat.number))
