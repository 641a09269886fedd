"""The banner from which the guide of a first game speaks."""

from core.games.picas_fijas.guide import STEPS, Advice
from core.i18n import Translator
from gui import theme
from gui.widgets.basics import Card, Chip, Label, Picture, row
from gui.widgets.speech import announce, readable

_ = Translator("picas-fijas")


class GuideCard(Card):
    def __init__(self) -> None:
        self._label = Label(size="large", bold=True, wrap=True)
        self._step = Chip(tone="pink")
        badge = Picture("star", 40, badge="pink")
        super().__init__(row(badge, (self._label, 1), self._step), tone="pink", margin=8)
        self.advice = Advice(1, "")

    def follow(self, advice: Advice) -> None:
        if advice.text != self.advice.text:
            self._label.setText(advice.text)
            self._step.setText(_("{n} of {count}", n=advice.step, count=STEPS))
            readable(self, advice.text)
            announce(self, advice.text)
        self.advice = advice

    def set_text_size(self, size: theme.Size, lines: int) -> None:
        """Keep room for this many lines, so that the board stays put from step to step."""
        self._label.setFont(theme.font(size, bold=True))
        self.setMinimumHeight(lines * self._label.fontMetrics().lineSpacing() + 20)
