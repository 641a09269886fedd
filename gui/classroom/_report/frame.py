"""What both reports have: a heading, the way out to files, and marks that wait to be asked for."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt, Signal
from PySide6.QtGui import QFontMetrics, QHideEvent, QImage, QPainter
from PySide6.QtWidgets import QWidget

from core.errors import UserError
from core.i18n import Translator
from core.printing.job import PrintJob
from core.progress import Progress
from core.writing import write_bytes
from gui import theme
from gui.context import Context
from gui.tasks import TaskBar
from gui.widgets._zoom import Zoom, fits_itself
from gui.widgets.basics import Button, Elided, Label, column, discard, row
from gui.widgets.controls import Segments, Switch
from gui.widgets.files import choose_to_save
from gui.widgets.message import Message
from gui.widgets.speech import announce, readable, sentences
from gui.widgets.views import Views

_ = Translator("lesson-report")

_LETTERING_PIXELS = 64


class Frame(QWidget):
    """Opens on the class as a whole, because the window may still be on the projector."""

    closed = Signal()

    def __init__(self, context: Context, title: str, first_tab: str) -> None:
        super().__init__()
        self.context = context
        self.marks: QWidget | None = None
        self._file_name = ""
        self._title, self._about = (
            Elided(title, "large", bold=True),
            Elided("", "small", tone="muted"),
        )
        self.summary = Label(bold=True, wrap=True)
        self.message, self.task_bar = Message(collapse=True), TaskBar()
        self.task_bar.cancelled.connect(self._cancelled)
        self.tabs = Segments(_("Show"), {"class": first_tab, "marks": _("Each one's marks")})
        self.tabs.changed.connect(self._switch)
        self._views = Views(QWidget())
        self._overview: QWidget | None = None
        self._exports = (
            Button(_("Spreadsheet"), self._choose_file, icon="save"),
            Button(_("PDF"), self._print, icon="print"),
        )
        back = Button(_("Back"), self.closed.emit, icon="back", icon_only=True)
        head = row(back, (column(self._title, self._about, gap=0), 1), *self._exports, gap=8)
        choice = row(self.tabs, (self.summary, 1))
        self.setLayout(column(head, choice, self.task_bar, self.message, (self._views, 1), gap=8))
        for control in (self.tabs, *self._exports):
            control.setEnabled(False)
        self._zoom = Zoom(fits_itself(self))

    def describe(self, title: str, about: str, summary: str, file_name: str) -> None:
        self._file_name = file_name
        self._title.setText(title)
        self._about.setText(about)
        self.summary.setText(summary)
        readable(self.summary, sentences(title, about, summary))
        announce(self, self.summary.accessibleName())

    def present(self, overview: QWidget) -> None:
        """Show what the class did, and offer the rest."""
        self._overview = overview
        self._views.addWidget(overview)
        for control in (self.tabs, *self._exports):
            control.setEnabled(True)
        self._switch()
        # Not the tabs, where a presenter's arrow key would bring up the marks.
        self.setFocusProxy(overview)
        if self.isVisible():
            overview.setFocus()

    def fail(self, error: UserError) -> None:
        self.message.say(str(error), "bad")

    def make_marks(self) -> QWidget:
        raise NotImplementedError

    def spreadsheet(self, progress: Progress) -> bytes:
        """Called off the window's thread, as `write_pdf` is."""
        raise NotImplementedError

    def write_pdf(self, path: Path, job: PrintJob, marks: bool, progress: Progress) -> None:
        raise NotImplementedError

    def hideEvent(self, event: QHideEvent) -> None:
        """Put the marks away on leaving the page, as the projector may be on when it is back."""
        if self.marks and not event.spontaneous():
            self.tabs.set_value("class")
            self._switch()

    def _switch(self) -> None:
        assert self._overview
        if self.tabs.value() == "marks" and not self.marks:
            self.marks = self.make_marks()
            self._views.addWidget(self.marks)
        elif self.tabs.value() == "class" and self.marks:
            discard(self.marks)
            self.marks = None
        self._views.show_alone(self.marks or self._overview)
        self._zoom.apply()

    def _cancelled(self) -> None:
        if not self._overview:
            self.closed.emit()

    def _choose_file(self) -> None:
        choose_to_save(self, _("Save as a spreadsheet"), f"{self._file_name}.csv", self._save)

    def _save(self, path: Path) -> None:
        self.task_bar.run(
            lambda progress: write_bytes(path, self.spreadsheet(progress)),
            lambda _none: self.message.say(_("Saved as “{name}”.", name=path.name), "good"),
            self.fail,
        )

    def _print(self) -> None:
        from gui.printing import PrintDialog

        extra = _WithMarks()

        def make(path: Path, job: PrintJob, progress: Progress) -> None:
            self.write_pdf(path, job, extra.wanted, progress)

        about = _("The marks begin on a page of their own, after what the class did.")
        title = self._title.text()
        PrintDialog(self, self.context, title, make, about, extra, sheets=False, key=False).open()


class _WithMarks(Switch):
    """`wanted` is a copy of its value, because the PDF is made where no widget may be touched."""

    def __init__(self) -> None:
        super().__init__(_("Add each one's marks"))
        self.wanted = True
        self.set_value(True)
        self.changed.connect(self._copy)

    def _copy(self) -> None:
        self.wanted = self.value()


def lettering() -> Callable[[str], bytes]:
    """Return what draws a name as a PNG, in whichever of the computer's fonts has its script."""
    font = theme.font(_LETTERING_PIXELS)

    @cache
    def draw(name: str) -> bytes:
        size = QFontMetrics(font).size(Qt.TextFlag.TextSingleLine, name)
        image = QImage(size.width() + 4, size.height(), QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            painter.setFont(font)
            painter.setPen(Qt.GlobalColor.black)
            painter.drawText(image.rect(), Qt.AlignmentFlag.AlignCenter, name)
        file = QBuffer()
        image.save(file, "PNG")  # type: ignore[call-overload]  # the stub wants bytes, Qt a str
        return bytes(file.data().data())

    return draw
