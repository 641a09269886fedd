"""The statistics dialog that ends every game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from core.i18n import Translator
from core.storage.profiles import Profile
from gui import sound, theme
from gui.play._podium import Podium, listed, place_text
from gui.widgets._confetti import Confetti
from gui.widgets._medal import Medal
from gui.widgets.basics import Card, Chip, Elided, Label, Picture, column, row, scrolled
from gui.widgets.dialog import Dialog
from gui.widgets.face import Face
from gui.widgets.files import CopyButton
from gui.widgets.speech import readable, readable_whole, reader_is_on, sentences

_ = Translator("ending")

_FACE, _CONFETTI_FALL = 64, 340


@dataclass(frozen=True)
class Report:
    """What a game has to say when it ends."""

    detail: str = ""
    """A sentence under the headline, such as the rule that decided."""
    headline: str = ""
    """Replaces the usual one, which names the winner or a draw."""
    verdicts: Sequence[str] = ()
    """A line for each seat, under the name."""
    figures: Sequence[tuple[str, Sequence[str]]] = ()
    """Labels, each with a value for every seat."""
    facts: Sequence[tuple[str, str]] = ()
    """Labels and values about the game as a whole."""
    extra: QWidget | None = None
    """A table or a chart."""
    actions: Sequence[tuple[str, str, Callable[[QWidget], object]]] = ()
    """More buttons: text, icon, and what to call with the dialog, to be another's parent."""
    success: bool = True
    """False where the game's own rules leave nothing to celebrate, as when it was given up."""
    rematch: bool = True
    """False where there is no playing again, as after the daily five."""


class News(NamedTuple):
    """The one thing worth telling, beside one of `core.pictures`."""

    picture: str
    text: str
    detail: str = ""


@dataclass(frozen=True)
class Finisher:
    name: str
    won: bool
    best: bool
    """Set a personal best."""
    helped: bool
    mark: str = ""
    """A word or two on why the game sets no best, in place of "With help"."""
    profile: Profile | None = None
    """The seat's face and colour."""
    place: int | None = None
    """From 1, shared in a tie. Where every seat has one, they stand on a podium."""


class ReportDialog(Dialog):
    """With `celebrate` it opens to confetti and a sound. With `reopened` it leads to no game."""

    rematch = Signal()
    new_game = Signal()

    def __init__(
        self,
        parent: QWidget,
        report: Report,
        finishers: Sequence[Finisher],
        code: str | None,
        *,
        news: News | None = None,
        celebrate: bool = False,
        reopened: bool = False,
    ) -> None:
        super().__init__(parent, _("Statistics"), heading=False)
        self.report = report
        self.news = news
        self._celebrate = celebrate
        self.headline = Label(
            report.headline or _headline(finishers), "title", bold=True, wrap=True
        )
        told = (news.text, news.detail) if news else ()
        readable(self.headline, sentences(self.headline.text(), report.detail, *told))
        words = column(None, self.headline, gap=0)
        if report.detail:
            words.addWidget(Label(report.detail, tone="muted", wrap=True))
        words.addStretch(1)
        placed = [(each.profile, each.place) for each in finishers if each.profile and each.place]
        self.podium = Podium(placed) if placed and len(placed) == len(finishers) else None
        top = row(_leaders(finishers, self.podium is not None), (words, 1), gap=14)
        if code:
            caption = Label(_("Challenge code"), "small", tone="muted")
            shown = readable(Label(code, "large", bold=True), f"{caption.text()}: {code}")
            top.addLayout(column(None, caption, shown, None, gap=0))
            top.addWidget(CopyButton(lambda: code, icon_only=True))
        self.body.addLayout(top)

        content = column(gap=10)
        if self.podium:
            content.addWidget(self.podium)
        if news:
            content.addWidget(_news_card(news))
        content.addLayout(_seat_cards(report, finishers))
        if report.facts:
            content.addLayout(row(*((_fact(*fact), 1) for fact in report.facts), gap=8))
        if report.extra:
            content.addWidget(report.extra, 100)
        content.addStretch(1)
        area = scrolled(content)
        self.body.addWidget(area, 1)

        for index, (text, icon, action) in enumerate(report.actions):
            button = self.add_button(text, partial(action, self), icon=icon)
            self.footer.insertWidget(index, button)
        leads_on = report.rematch and not reopened
        self.add_button(_("Close"), self.reject, "quiet" if leads_on else "primary")
        if leads_on:
            self.add_button(_("New game"), lambda: self._leave(False))
            self.add_button(_("Rematch"), lambda: self._leave(True), "primary", "again")
        self.fit_around(content, 840, above=max(_FACE, top.heightForWidth(800)))
        self.confetti = Confetti(self)
        if reader_is_on():
            self.headline.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._celebrate:
            self._celebrate = False
            sound.play("win")
            self.confetti.throw(self.width(), min(self.height(), _CONFETTI_FALL))
            if self.podium:
                self.podium.motion.play()

    def figure(self, label: str, seat: int | None = None) -> str:
        """Return a seat's figure, or with no seat a fact, by its label."""
        if seat is None:
            return dict(self.report.facts)[label]
        return dict(self.report.figures)[label][seat]

    def _leave(self, rematch: bool) -> None:
        self.accept()
        (self.rematch if rematch else self.new_game).emit()


def _headline(finishers: Sequence[Finisher]) -> str:
    for finisher in finishers:
        if finisher.won:
            return _("{name} wins!", name=finisher.name)
    tied = [finisher.name for finisher in finishers if finisher.place == 1]
    tied = tied or [finisher.name for finisher in finishers]
    return _("{names} tie!", names=listed(tied)) if len(tied) > 1 else _("Game over")


def _leaders(finishers: Sequence[Finisher], on_podium: bool) -> QLayout:
    """Show the winner's face, or those of all who drew; above a podium, only a cup."""
    if on_podium:
        return row(Medal("trophy", _FACE))
    leaders = [each for each in finishers if each.won] or finishers
    return row(*(_face(each, _FACE) for each in leaders), gap=4)


def _face(finisher: Finisher, side: int) -> QWidget:
    if finisher.profile:
        return Face(finisher.profile, side)
    return Picture("trophy" if finisher.won else "flag", side, badge="accent")


def _news_card(news: News) -> Card:
    words = column(Label(news.text, "large", bold=True, wrap=True), gap=0)
    if news.detail:
        words.addWidget(Label(news.detail, "small", wrap=True))
    return readable_whole(Card(row(Medal(news.picture, 48), (words, 1)), tone="warn", margin=8))


def _seat_cards(report: Report, finishers: Sequence[Finisher]) -> QLayout:
    grid = QGridLayout()
    grid.setSpacing(10)
    across = 2 if len(finishers) == 4 else 3
    ranked = sorted(enumerate(finishers), key=lambda pair: pair[1].place or 0)
    for index, (seat, finisher) in enumerate(ranked):
        grid.addWidget(_seat_card(report, seat, finisher), *divmod(index, across))
        grid.setColumnStretch(index % across, 1)
    return grid


def _seat_card(report: Report, seat: int, finisher: Finisher) -> Card:
    profile = finisher.profile
    tone = theme.player_tone(profile.colour) if profile else theme.seat_tone(seat)
    name = row((Elided(finisher.name, "large", bold=True, tone=tone), 1), gap=6)
    if profile:
        name.insertWidget(0, Face(profile, 30))
    # Beside a place there is no room for the other marks, in a third of the dialog's width.
    marks = row(gap=6) if finisher.place else name
    if finisher.place:
        name.addWidget(Label(place_text(finisher.place), "small", bold=True, tone="muted"))
    if finisher.best:
        marks.addWidget(Chip(_("Personal best!"), "warn"))
    if finisher.helped or finisher.mark:
        marks.addWidget(Chip(finisher.mark or _("With help"), "neutral"))
    first = finisher.won or finisher.place == 1
    card = Card(name, tone=tone if first else None, margin=12, gap=4)
    if report.verdicts and report.verdicts[seat]:
        card.body.addWidget(Label(report.verdicts[seat], bold=True, wrap=True))
    if marks is not name and marks.count():
        marks.addStretch(1)
        card.body.addLayout(marks)
    heading = readable_whole(card).accessibleName()
    figures = [(label, values[seat]) for label, values in report.figures]
    card.body.addLayout(_figures(figures))
    card.body.addStretch(1)
    return readable(card, sentences(heading, *(f"{label}: {value}" for label, value in figures)))


def _figures(figures: Sequence[tuple[str, str]]) -> QLayout:
    """Up to four sit side by side as large numbers; more go on further rows."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(10)
    grid.setVerticalSpacing(0)
    across = len(figures) if len(figures) <= 4 else 3
    for index, (label, value) in enumerate(figures):
        line, place = divmod(index, across)
        caption = Label(label, "small", tone="muted", wrap=True)
        caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        size: theme.Size = "heading" if len(value) < 10 else "large"
        grid.addWidget(Label(value, size, bold=True, wrap=len(value) > 12), 2 * line, place)
        grid.addWidget(caption, 2 * line + 1, place)
        grid.setColumnStretch(place, 1)
    return grid


def _fact(label: str, value: str) -> Card:
    card = Card(
        Label(value, "heading", bold=True, centre=True, wrap=True),
        Label(label, "small", tone="muted", centre=True, wrap=True),
        margin=8,
        gap=0,
    )
    return readable(card, f"{label}: {value}")
