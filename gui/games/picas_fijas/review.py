"""The review of a finished game: a chart, and a verdict on each guess."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from PySide6.QtWidgets import QLayout, QStackedWidget, QWidget

from core import formats
from core.games.picas_fijas import wording
from core.games.picas_fijas.model import PicasFijas
from core.games.picas_fijas.verdict import Grade, Luck, Verdict, knowledge, luck_text, sentence
from core.i18n import Translator
from gui import theme
from gui.games.picas_fijas import thinking
from gui.tasks import TaskBar
from gui.widgets._zoom import Zoom
from gui.widgets.basics import Card, Chip, Elided, Label, column, row, scrolled
from gui.widgets.charts import LineChart, Series
from gui.widgets.controls import Segments
from gui.widgets.dialog import Dialog
from gui.widgets.speech import readable_whole

_ = Translator("picas-fijas")

_GRADE_TONES: dict[Grade, theme.Tone] = {Grade.BEST: "good", Grade.GOOD: "teal", Grade.WEAK: "warn"}
_LUCK_TONES: dict[Luck, theme.Tone] = {Luck.GOOD: "accent", Luck.USUAL: "neutral", Luck.BAD: "pink"}
_LONGEST_TAB = 22


class ReviewDialog(Dialog):
    def __init__(self, parent: QWidget, game: PicasFijas, names: Sequence[str]) -> None:
        super().__init__(parent, _("Review"))
        self._names = names
        self.verdicts: list[list[Verdict]] = []
        self.chart = LineChart(_("Numbers left"), _("Attempts"), log=True)
        self.tabs = Segments(_("Player"), dict(enumerate(map(_shortened, names))))
        self.tabs.changed.connect(self._show_seat)
        self._lists = QStackedWidget()
        self._built: dict[int, QWidget] = {}
        self._content = row(gap=14)
        self.body.addLayout(self._content, 1)
        bar = TaskBar()
        bar.cancelled.connect(self.reject)
        self.footer.insertWidget(0, bar, 100)
        self.add_button(_("Close"), self.accept, "primary")
        self.grow()
        self.fit(1180, 780)
        bar.run(partial(thinking.review, game), self._show, text=_("Reviewing…"))

    def _show(self, verdicts: list[list[Verdict]]) -> None:
        self.verdicts = verdicts
        self.chart.set_data(
            [str(attempt) for attempt in range(max(map(len, verdicts)) + 1)],
            [
                Series(name, [own[0].before, *(each.after for each in own)], theme.seat_tone(seat))
                for seat, (name, own) in enumerate(zip(self._names, verdicts, strict=True))
            ],
        )
        key = _(
            "Skill compares a guess with Ingenio's own choice, before the clue is known. Luck is "
            "whether the clue left fewer numbers than that guess usually does."
        )
        left = column(
            (Card(Label(_("Numbers left"), bold=True), (self.chart, 1), margin=10, gap=2), 1),
            row(*((self._summary(seat), 1) for seat in range(len(verdicts))), gap=8),
            Label(key, "small", tone="muted", wrap=True),
            gap=8,
        )
        self._content.addLayout(left, 2)
        self._content.addLayout(column(self.tabs, (self._lists, 1), gap=8), 3)
        self.tabs.setVisible(len(verdicts) > 1)
        self._show_seat()

    def _summary(self, seat: int) -> Card:
        tone, skill = theme.seat_tone(seat), fmean(each.skill for each in self.verdicts[seat])
        card = Card(
            Elided(self._names[seat], bold=True, tone=tone),
            Label(formats.percent(skill), "heading", bold=True),
            Label(_("Average skill"), "small", tone="muted"),
            margin=10,
            gap=0,
        )
        return readable_whole(card)

    def _show_seat(self) -> None:
        seat = self.tabs.value()
        if seat not in self._built:
            tone = theme.seat_tone(seat)
            cards = (_card(n, each, tone) for n, each in enumerate(self.verdicts[seat], 1))
            self._built[seat] = scrolled(column(*cards, None, gap=6))
            self._lists.addWidget(self._built[seat])
        self._lists.setCurrentWidget(self._built[seat])
        Zoom.refresh(self)


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_TAB else name[: _LONGEST_TAB - 1] + "…"


def _card(attempt: int, verdict: Verdict, tone: theme.Tone) -> Card:
    skill = _("Skill {share}", share=formats.percent(verdict.skill))
    top = row(
        Chip(str(attempt), tone),
        Label(verdict.clue.guess, "large", bold=True, tone=tone),
        (Elided(wording.clue_text(verdict.clue)), 1),
        Chip(skill, _GRADE_TONES[verdict.grade]),
        Chip(luck_text(verdict.luck), _LUCK_TONES[verdict.luck]),
        gap=8,
    )
    words = Label(sentence(verdict), bold=True, wrap=True)
    known = (Label(line, wrap=True) for line in knowledge(verdict))
    return readable_whole(Card(top, words, *known, _numbers(verdict), margin=10, gap=2))


def _numbers(verdict: Verdict) -> QLayout:
    left = _(
        "Numbers left: {before} before, {after} after",
        before=formats.number(verdict.before),
        after=formats.number(verdict.after),
    )
    choice = _("Ingenio's choice: {guess}", guess=verdict.solver_guess)
    return row(Label(left, "small", tone="muted"), None, Label(choice, "small", tone="muted"))
