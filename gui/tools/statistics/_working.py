"""The mean and the deviations worked out as a textbook does."""

from PySide6.QtWidgets import QVBoxLayout

from core.i18n import Translator
from core.tools.statistics import _report, wording
from core.tools.statistics.summary import Summary
from gui import theme
from gui.widgets.basics import Card, Label, column, scrolled
from gui.widgets.speech import readable, sentences
from gui.widgets.table import Cell, Table

_ = Translator("statistics")


class WorkingView(Card):
    def __init__(self, tone: theme.Tone) -> None:
        super().__init__(margin=12)
        self._tone = tone
        self.mean, self.squares, self.variance, self.median = (Label(wrap=True) for _n in range(4))
        headers = _report.deviation_headers()
        self.table = Table(
            _("Distances from the mean"), headers, right=range(3), wide=range(3), whole=True
        )
        steps = column(
            self._step(_("1. The mean"), self.mean),
            self._step(_("2. The distances from the mean"), self.squares),
            self.table,
            self._step(_("3. The variance and its root"), self.variance),
            self._step(_("The median"), self.median),
            None,
        )
        self._area = scrolled(steps)
        self.body.addWidget(self._area)

    def show_summary(self, summary: Summary | None) -> None:
        self._area.setVisible(summary is not None)
        if summary is None:
            return
        working = _report.work_out(summary)
        for label, lines in (
            (self.mean, working.mean),
            (self.squares, [_report.about_deviations(summary)]),
            (self.variance, working.variance),
            (self.median, [working.median, wording.box_description(summary)]),
        ):
            label.setText("\n".join(lines))
            readable(label, sentences(*lines))
        sums = [[Cell(text, self._tone) for text in row] for row in working.deviations[-1:]]
        self.table.set_rows([*working.deviations[:-1], *sums])
        self.table.setVisible(bool(sums))

    def _step(self, title: str, text: Label) -> QVBoxLayout:
        return column(Label(title, bold=True, tone=self._tone), text, gap=2)
