"""The views of a result that are more than one widget."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from core.i18n import Translator
from core.tools.calculator.answer import abridged
from core.tools.factoring import Divisors, Working
from core.tools.factoring.model import Factors
from gui.tools.factor._lineup import Lineup
from gui.tools.factor.ladder import Ladder
from gui.widgets.basics import Label, clear, column, row
from gui.widgets.speech import readable

_ = Translator("factor")

_LONGEST = 30
_NO_BREAK = "\N{NO-BREAK SPACE}"


class WorkingView(QWidget):
    """The rule, the primes lined up or else Euclid's divisions, and the sum that ends them."""

    def __init__(self) -> None:
        super().__init__()
        self.rule = Label(wrap=True, centre=True)
        self.lineup = Lineup()
        self.sums = Label(bold=True, wrap=True, centre=True)
        self.setLayout(column(self.rule, (self.lineup, 1), self.sums, gap=6))

    def show_working(self, working: Working) -> None:
        self.lineup.set_rows(working.rows)
        self.lineup.setVisible(bool(working.rows))
        _write(self.rule, working.rule)
        # A blank line between divisions, or one that wraps would run into the next.
        _write(self.sums, "\n\n".join(working.sums))


class Ladders(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.ladders: list[Ladder] = []
        self._row = row(gap=36)
        self.setLayout(self._row)

    def show_ladders(self, factors: Sequence[Factors]) -> None:
        clear(self._row)
        self.ladders = [readable(Ladder()) for _each in factors]
        for ladder, each in zip(self.ladders, factors, strict=True):
            ladder.set_rungs(each.rungs())
            self._row.addWidget(ladder, 1)


class DivisorLists(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._body = column(gap=4)
        self.setLayout(column(None, self._body, None))

    def show_one(self, divisors: Divisors) -> None:
        clear(self._body)
        self._add_list(divisors.heading(), divisors, "good")
        if pairs := divisors.pairs():
            spaced = (abridged(pair, _LONGEST).replace(" ", _NO_BREAK) for pair in pairs)
            self._add(Label(_("They come in pairs:"), wrap=True, centre=True))
            self._add(Label("      ".join(spaced), bold=True, wrap=True, centre=True))

    def show_common(self, each: Sequence[Divisors], common: Divisors) -> None:
        clear(self._body)
        for divisors in each:
            self._add_list(divisors.heading(), divisors)
        self._add_list(common.common_heading(), common, "good")

    def _add_list(self, heading: str, divisors: Divisors, tone: str = "") -> None:
        few = len(divisors.smallest) <= 40
        self._add(Label(heading, wrap=True, centre=True))
        text = divisors.text(_LONGEST)
        self._add(
            Label(text, "large" if few else "body", bold=True, tone=tone, wrap=True, centre=True)
        )
        self._body.addSpacing(6)

    def _add(self, label: Label) -> None:
        self._body.addWidget(readable(label, label.text()))


def _write(label: Label, text: str) -> None:
    label.setText(text)
    readable(label, text)
