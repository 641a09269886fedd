"""A card for each player: face, streak, levels and badges."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter

from core import formats
from core._kinds import KINDS
from core.i18n import Translator
from core.play.rating import LEVELS, Rating
from core.storage import badges, dailies, ratings
from core.storage.profiles import Profile
from core.storage.store import Store
from gui import catalog, icons, theme
from gui.play._badges import BADGES
from gui.records._painted_list import PaintedList, panel, write
from gui.widgets._medal import paint_medal
from gui.widgets.face import paint_face
from gui.widgets.speech import sentences

_ = Translator("records")


_WIDTH, _HEIGHT, _LARGEST = 350, 238, 1.7
"""A card is drawn in units of this grid, which grow with the room up to `_LARGEST` pixels."""


class _Facts(NamedTuple):
    ratings: list[Rating]
    streak: int
    badges: Collection[str]


def kind_title(kind: str) -> str:
    entry = catalog.BY_ID[kind]
    return (entry.short or entry.title)()


def badge_count(earned: Collection[str]) -> str:
    return _("{n} of {all} badges", n=len(earned), all=len(BADGES))


def streak_text(days: int) -> str:
    return _.plural("{n} day in a row", "{n} days in a row", days)


class Cards(PaintedList):
    def __init__(self, store: Store) -> None:
        super().__init__(_("Players"))
        self._store = store
        self.profiles: Sequence[Profile] = ()
        self._known: dict[int, _Facts] = {}

    def show_players(self, profiles: Sequence[Profile]) -> None:
        self.profiles, self._known = profiles, {}
        self.set_length(len(profiles))

    def item_size(self, room: QSize) -> QSize:
        across = max(1, min(self.length, room.width() // theme.scaled(_WIDTH)))
        across = 2 if (self.length, across) == (4, 3) else across
        width, down = room.width() // across, max(1, -(-self.length // across))
        tall = max(theme.scaled(_HEIGHT), room.height() // down)
        return QSize(width, int(min(tall, _HEIGHT * min(width / _WIDTH, _LARGEST))))

    def describe(self, row: int) -> str:
        facts = self._facts(row)
        levels = [
            _("{kind}: level {n}", kind=kind_title(kind), n=rating.level)
            for kind, rating in zip(KINDS, facts.ratings, strict=True)
        ]
        streak = streak_text(facts.streak) if facts.streak else ""
        return sentences(self.profiles[row].name, streak, *levels, badge_count(facts.badges))

    def paint_item(self, painter: QPainter, area: QRectF, row: int) -> None:
        profile, facts, unit = self.profiles[row], self._facts(row), area.height() / _HEIGHT
        spare = max(0, area.width() - 440 * unit) / 2
        card = area.adjusted(spare + 4.5, 4.5, -spare - 4.5, -4.5)
        panel(painter, card, "surface", theme.RADIUS, "border")

        def band(top: float, height: float, margin: float) -> QRectF:
            left, width = card.left() + margin * unit, card.width() - 2 * margin * unit
            return QRectF(left, card.top() + top * unit, width, height * unit)

        _paint_heading(painter, band(6, 70, 6), profile, facts, unit)
        _paint_levels(painter, band(86, 42, 12), facts.ratings, unit)
        medals, side = band(137, 86, 12), 40 * unit
        for index, (name, badge) in enumerate(BADGES.items()):
            line, place = divmod(index, 6)
            left = medals.left() + (place + 0.5) * medals.width() / 6 - side / 2
            spot = QRectF(left, medals.top() + line * 44 * unit, side, side)
            paint_medal(painter, spot, badge.picture, name in facts.badges)

    def _facts(self, row: int) -> _Facts:
        if row not in self._known:
            store, name = self._store, self.profiles[row].name
            self._known[row] = _Facts(
                [ratings.of(store, name, kind) for kind in KINDS],
                dailies.streak(dailies.of(store, name), date.today()),
                badges.of(store, name),
            )
        return self._known[row]


def _paint_heading(
    painter: QPainter, area: QRectF, profile: Profile, facts: _Facts, unit: float
) -> None:
    tone = theme.player_tone(profile.colour)
    panel(painter, area, f"{tone}_soft", theme.RADIUS - 4)
    paint_face(painter, QRectF(area.x() + 6 * unit, area.y() + 5 * unit, *[60 * unit] * 2), profile)
    words = area.adjusted(76 * unit, 0, -8 * unit, 0)
    write(painter, words.adjusted(0, 6 * unit, 0, -30 * unit), profile.name, 24 * unit, tone)
    line = words.adjusted(0, 38 * unit, 0, -8 * unit)
    # A streak that has lapsed is simply not there: nothing here asks anyone to come back.
    if facts.streak:
        paint_medal(painter, QRectF(line.x(), line.y(), line.height(), line.height()), "fire")
        write(painter, line.adjusted(30 * unit, 0, 0, 0), streak_text(facts.streak), 15 * unit)
    else:
        write(painter, line, badge_count(facts.badges), 15 * unit)


def _paint_levels(painter: QPainter, area: QRectF, levels: Sequence[Rating], unit: float) -> None:
    width, side = area.width() / len(KINDS), 28 * unit
    for index, (kind, rating) in enumerate(zip(KINDS, levels, strict=True)):
        entry, left = catalog.BY_ID[kind], area.left() + index * width + 3 * unit
        icons.paint_badge(painter, QRectF(left, area.top(), side, side), entry.icon, entry.tone)
        number = QRectF(left + side, area.top(), width - side - 6 * unit, side)
        colour = "text" if rating.answers else "muted"
        middle = Qt.AlignmentFlag.AlignHCenter
        write(painter, number, formats.number(rating.level), 21 * unit, colour, middle)
        bar = QRectF(left, area.bottom() - 8 * unit, width - 8 * unit, 7 * unit)
        panel(painter, bar, "neutral_soft", 3.5 * unit)
        bar.setWidth(max(bar.height(), bar.width() * rating.level / LEVELS[-1]))
        panel(painter, bar, entry.tone, 3.5 * unit)
