"""A game's rules, with a worked example and advice on how to think."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from core.i18n import Translator
from gui import theme
from gui.widgets.basics import Card, Chip, Label, Picture, column, holder, row, scrolled
from gui.widgets.dialog import Dialog
from gui.widgets.speech import readable_whole

_ = Translator("game")


@dataclass(frozen=True)
class Rules:
    steps: Sequence[str]
    """Three to six short sentences."""
    example: Callable[[], QLayout]
    """Builds a worked example from tiles and labels. It must fit 340 pixels of width."""
    tip: str
    """How a good player thinks."""

    def example_card(self) -> Card:
        return Card(Label(_("Example"), "large", bold=True), None, self.example(), None, gap=6)

    def bare_example_card(self) -> Card:
        return Card(None, self.example(), None, margin=10, gap=0)

    def steps_card(self) -> Card:
        return Card(Label(_("Rules"), "large", bold=True), numbered(self.steps), None, gap=8)

    def tip_card(self, size: theme.Size = "body") -> Card:
        heading = Label(_("Thinking tip"), size, bold=True)
        title = row(Picture("hint", 22, "good"), (heading, 1), gap=8)
        words = column(title, Label(self.tip, size, wrap=True), gap=4)
        return Card(None, words, None, tone="good", margin=12, gap=0)


def numbered(steps: Sequence[str]) -> QLayout:
    """Lay sentences out as a numbered list."""
    layout = column(gap=10)
    for number, step in enumerate(steps, 1):
        chip = Chip(str(number))
        line = row(chip, (Label(step, wrap=True), 1), gap=10)
        line.setAlignment(chip, Qt.AlignmentFlag.AlignTop)
        layout.addLayout(line)
    return layout


class RulesDialog(Dialog):
    def __init__(self, parent: QWidget, game: str, rules: Rules) -> None:
        super().__init__(parent, _("How to play: {game}", game=game))
        left = column(readable_whole(holder(numbered(rules.steps))), None)
        tip = readable_whole(rules.tip_card())
        content = row((left, 1), (column((rules.example_card(), 1), tip), 1), gap=20)
        self.body.addWidget(scrolled(content), 1)
        self.add_button(_("Got it"), self.accept, "primary")
        self.fit_around(content, 860, above=32)
