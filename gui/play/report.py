"""The statistics dialog that ends every game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from core.i18n import Translator
from gui import theme
from gui.widgets.basics import Card, Chip, Elided, Label, Picture, column, row, scrolled
from gui.widgets.dialog import Dialog
from gui.widgets.files import CopyButton
from gui.widgets.speech import readable, readable_whole, reader_is_on, sentences

_ = Translator("game")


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


@dataclass(frozen=True)
class Finisher:
    name: str
    won: bool
    best: bool
    """Set a personal best."""
    helped: bool
    mark: str = ""
    """A word or two on why the game sets no best, in place of "With help"."""


class ReportDialog(Dialog):
    rematch = Signal()
    new_game = Signal()

    def __init__(
        self, parent: QWidget, report: Report, finishers: Sequence[Finisher], code: str | None
    ) -> None:
        super().__init__(parent, _("Statistics"), heading=False)
        self.report = report
        self.headline = Label(
            report.headline or _headline(finishers), "title", bold=True, wrap=True
        )
        readable(self.headline, sentences(self.headline.text(), report.detail))
        words = column(self.headline, gap=0)
        if report.detail:
            words.addWidget(Label(report.detail, tone="muted", wrap=True))
        won = [seat for seat, finisher in enumerate(finishers) if finisher.won]
        tone = theme.seat_tone(won[0]) if won else "accent"
        top = row(Picture("trophy" if won else "flag", 56, badge=tone), (words, 1), gap=14)
        if code:
            caption = Label(_("Challenge code"), "small", tone="muted")
            shown = readable(Label(code, "large", bold=True), f"{caption.text()}: {code}")
            top.addLayout(column(None, caption, shown, None, gap=0))
            top.addWidget(CopyButton(lambda: code, icon_only=True))
        self.body.addLayout(top)

        cards = [_seat_card(report, seat, each) for seat, each in enumerate(finishers)]
        content = column(row(*((card, 1) for card in cards)), gap=10)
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
        self.add_button(_("Close"), self.reject, "quiet")
        self.add_button(_("New game"), lambda: self._leave(False))
        self.add_button(_("Rematch"), lambda: self._leave(True), "primary", "again")
        self.fit_around(content, 840, above=max(56, top.heightForWidth(800)))
        if reader_is_on():
            self.headline.setFocus()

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
    return _("It's a draw") if len(finishers) > 1 else _("Game over")


def _seat_card(report: Report, seat: int, finisher: Finisher) -> Card:
    tone = theme.seat_tone(seat)
    name = row((Elided(finisher.name, "large", bold=True, tone=tone), 1), gap=6)
    if finisher.best:
        name.addWidget(Chip(_("Personal best!"), "warn"))
    if finisher.helped or finisher.mark:
        name.addWidget(Chip(finisher.mark or _("With help"), "neutral"))
    card = Card(name, tone=tone if finisher.won else None, margin=12, gap=4)
    if report.verdicts and report.verdicts[seat]:
        card.body.addWidget(Label(report.verdicts[seat], bold=True, wrap=True))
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
