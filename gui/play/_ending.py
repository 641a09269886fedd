"""Gathers what the dialog at the end of a game has to say."""

from typing import Any, Protocol
from weakref import WeakSet

from PySide6.QtWidgets import QWidget

from core.i18n import Translator
from core.play import challenge
from core.play.fairness import Advantage
from core.play.game import Game, Standing
from core.storage import records
from core.storage.profiles import COLOURS, Profile
from gui.context import Context
from gui.play._news import news_of
from gui.play.report import Finisher, Report, ReportDialog
from gui.players import seated
from gui.widgets.face import COMPUTER

_ = Translator("ending")

_SEEN: WeakSet[Game[Any]] = WeakSet()
"""Games whose end has been shown. They outlive their pages, and are celebrated only once."""


class _Host(Protocol):
    """What the dialog asks of a `GamePage`."""

    context: Context

    def report(self, game: Any) -> Report: ...
    def seat_name(self, game: Any, seat: int) -> str: ...


def closing_dialog(
    parent: QWidget, page: _Host, game: Game[Any], token: str, reopened: bool = False
) -> ReportDialog:
    """Return the dialog of a finished game, whose rows in the records have this `token`."""
    store, result, report = page.context.store, game.result(), page.report(game)
    bests = records.new_bests(store, token, game.lower_is_better)
    profiles = seated(store, game.setup)
    spare = [colour for colour in COLOURS if all(colour != each.colour for each in profiles)]
    profiles += [Profile("", COMPUTER, colour) for colour in spare]
    on_podium = result.by_score and any(each.score is not None for each in result.standings)
    finishers = [
        Finisher(
            page.seat_name(game, seat),
            seat == result.winner,
            seat in bests,
            each.helped,
            _mark(game, seat, each),
            profiles[seat],
            result.places[seat] if on_podium else None,
        )
        for seat, each in enumerate(result.standings)
    ]
    first_time = not reopened and game not in _SEEN
    _SEEN.add(game)
    return ReportDialog(
        parent,
        report,
        finishers,
        challenge.code_of(game),
        news=news_of(store, game, token, bests),
        celebrate=first_time and report.success and _is_win(game),
        reopened=reopened,
    )


def _is_win(game: Game[Any]) -> bool:
    """Say whether a person won: against a rival, on a podium, or alone by scoring at all."""
    result = game.result()
    if game.seats == 1 or result.by_score:
        return any(standing.score for standing in result.standings)
    return result.winner is not None and result.winner < len(game.setup.players)


def _mark(game: Game[Any], seat: int, standing: Standing) -> str:
    """Name the advantage that keeps a seat from a best, where "With help" would puzzle."""
    if standing.repeated:
        return _("Seen before")
    if Advantage.ANSWERS in game.advantages(seat) or game.tally().standings[seat].helped:
        return ""
    return _("Paused") if standing.helped else ""
