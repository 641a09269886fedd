"""One player's badges, each with how it is earned."""

from datetime import date

from PySide6.QtWidgets import QGridLayout, QWidget

from core import formats
from core.i18n import Translator
from core.storage import badges, dailies
from core.storage.profiles import Profile
from core.storage.store import Store
from gui import theme
from gui.play._badges import BADGES, Badge
from gui.records._cards import badge_count, streak_text
from gui.widgets._medal import Medal
from gui.widgets.basics import Card, Chip, Label, clear, column, row, scrolled
from gui.widgets.speech import readable, sentences

_ = Translator("records")


class BadgeView(QWidget):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._count, self._longest = Label(size="heading", bold=True), Chip(tone="warn")
        self._grid = QGridLayout()
        self._grid.setSpacing(8)
        rule = _("Hints, repeated puzzles and your own questions or words earn no badge.")
        content = column(
            row(self._count, None, self._longest),
            (self._grid, 1),
            Label(rule, "small", tone="muted", wrap=True),
            gap=6,
        )
        self.setLayout(column(scrolled(content)))

    def show_player(self, profile: Profile) -> None:
        earned = badges.of(self._store, profile.name)
        longest = dailies.longest_streak(dailies.of(self._store, profile.name))
        self._count.setText(badge_count(earned))
        self._count.set_tone(theme.player_tone(profile.colour))
        self._longest.setText(_("Longest streak: {days}", days=streak_text(longest)))
        self._longest.setVisible(longest > 1)
        clear(self._grid)
        across = 3 if theme.scaled(100) == 100 else 2
        for index, (name, badge) in enumerate(BADGES.items()):
            self._grid.addWidget(_card(badge, earned.get(name)), *divmod(index, across))
            self._grid.setColumnStretch(index % across, 1)


def _card(badge: Badge, earned: badges.Earned | None) -> Card:
    quiet = "" if earned else "muted"
    words = column(
        None,
        Label(badge.title(), bold=True, tone=quiet, wrap=True),
        Label(badge.how(), "small", tone=quiet, wrap=True),
        gap=0,
    )
    state = _("Not earned yet")
    if earned:
        state = _("Earned on {day}", day=formats.day(date.fromtimestamp(earned.at)))
        words.addWidget(Label(state, "small", bold=True, tone="warn", wrap=True))
    words.addStretch(1)
    content = row(Medal(badge.picture, 56, bool(earned)), (words, 1), gap=8)
    card = Card(content, tone="warn" if earned else None, margin=6)
    return readable(card, sentences(badge.title(), state, badge.how()))
