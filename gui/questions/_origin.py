"""The import dialog's heading: the file's name, its format and the encoding it was read with."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from core.i18n import Translator
from core.questions.report import Report
from core.reading.text import ENCODINGS
from gui import theme
from gui.widgets.basics import Chip, Elided, Label, row, tooltip
from gui.widgets.controls import Dropdown

_ = Translator("banks")


class Origin(QWidget):
    def __init__(self, title: str) -> None:
        super().__init__()
        self._name, self.format = Elided(bold=True), Chip(tone="neutral")
        self._name.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.encoding = Dropdown(_("Encoding"), {})
        self.encoding.setFixedWidth(theme.scaled(300))
        tooltip(self.encoding.box, _("If the accents look wrong, try another encoding."))
        heading = Label(title, "heading", bold=True)
        self.setLayout(row(heading, (self._name, 1), self.format, self.encoding, gap=8))
        self.show_report(None, None, None)

    def show_report(self, path: Path | None, report: Report | None, chosen: str | None) -> None:
        """`chosen` is the teacher's encoding, which can be changed even if it read nothing."""
        self._name.setText(path.name if path else "")
        self.format.setVisible(report is not None)
        if report:
            pasted_word = path is None and report.format == "word"
            self.format.setText(_("Text with formatting") if pasted_word else report.format_name)
        names = {codec: name() for codec, name in ENCODINGS.items()}
        found = report.encoding if report and path and not chosen else ""
        if found:
            names.setdefault(found, found)
        self.encoding.set_choices({None: _("Detect the encoding"), **names})
        self.encoding.set_value(chosen or found)
        self.encoding.setVisible(bool(found or chosen))
