"""A wrong answer, worked out so that the player sees where it fails."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout

from core.games.two_numbers import coach, wording
from core.games.two_numbers.puzzles import Operation
from core.games.two_numbers.question import Question, Variant, paired
from core.i18n import Translator
from gui import theme
from gui.widgets.basics import Card, Label, Picture, row
from gui.widgets.speech import readable, sentences

_ = Translator("two-numbers")


def worked_out(question: Question, given: Sequence[int]) -> list[Card]:
    """Return a card for each pair given: its four results, marked, and its fault."""
    trials = coach.try_answer(question, paired(given))
    across = 2 if len(trials) == 1 else 1
    return [_card(question, trial, across) for trial in trials]


def _card(question: Question, trial: coach.Trial, across: int) -> Card:
    # Where some results are not shown, one that is no clue may still be right.
    partial = len(question.clues) < len(Operation)
    labelled = question.variant is Variant.LABELLED
    grid = QGridLayout()
    grid.setHorizontalSpacing(12)
    grid.setVerticalSpacing(0)
    large: theme.Size = "large" if across > 1 else "body"
    said = []
    for index, line in enumerate(trial.lines):
        icon, tone = ("tick", "good") if line.matches else ("cross", "bad")
        if partial and not line.matches:
            icon, tone = "", "text"
        mark = Picture(icon, theme.scaled(theme.SIZES[large] + 3), tone)
        sums = Label(line.sums, large, bold=True, tone=tone if icon else "", wrap=True)
        grid.addLayout(row(mark, (sums, 1), gap=6), *divmod(index, across))
        wrong = _("does not fit") if labelled else _("not a clue")
        said.append(f"{line.sums}: {_('fits') if line.matches else wrong}")
    title = _("Your pair: {pair}", pair=wording.both(*trial.pair))
    verdict = trial.fault or _("This pair is right.")
    card = Card(
        None,
        Label(title, bold=True, tone="muted"),
        grid,
        Label(verdict, wrap=True),
        None,
        margin=10,
        gap=4,
    )
    return readable(card, sentences(title, *said, verdict))
