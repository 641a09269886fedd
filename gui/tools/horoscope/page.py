"""Horóscopo: all twelve signs, or the one of a birth date."""

from datetime import datetime, time, timedelta
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLayout, QLineEdit

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.reading.dates import DateReading, month_name, read_date
from core.tools.horoscope.forecast import DISCLAIMER, Horoscope, forecast
from core.tools.horoscope.sentences import OwnSentences, SentenceFile, read_file
from core.tools.horoscope.signs import SIGNS, Sign, sign_of
from gui import icons, theme
from gui.catalog import Entry
from gui.context import Context
from gui.page import Page
from gui.tasks import Task
from gui.tools.horoscope.cards import AllSigns, OneSign
from gui.tools.horoscope.emblems import icon_of, tone_of
from gui.widgets.basics import Button, Elided, Label, row
from gui.widgets.controls import Dropdown
from gui.widgets.files import FileDrop, choose_to_open
from gui.widgets.message import Message, announce
from gui.widgets.views import Views

_ = Translator("horoscope")

_Snapshot = tuple[str, Sign | None, int, int]


class HoroscopePage(Page):
    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context, entry)
        self.sign: Sign | None = None
        self._own = OwnSentences(context.store)
        self._horoscopes: list[Horoscope] = []
        self._dealt_from: object = None
        self._loading: Task | None = None
        self._remove = Button(_("Ingenio's sentences"), self._remove_own, "quiet", icon="again")
        self.header.addWidget(self._remove)
        self.header.addWidget(Button(_("Load sentences"), self._choose_file, "quiet", icon="open"))
        FileDrop(self, self._load)

        self.message = Message(collapse=True)
        self._all, self._one = AllSigns(), OneSign()
        self._views = Views(self._all, self._one)
        self.body.addLayout(self._birth_row())
        self.body.addLayout(self._sign_tabs())
        self.body.addWidget(self.message)
        self.body.addWidget(self._views, 1)
        self.body.addWidget(Elided(DISCLAIMER(), "small", tone="muted"))
        self.body.setSpacing(8)
        self._midnight = QTimer(self, singleShot=True, timerType=Qt.TimerType.VeryCoarseTimer)
        self._midnight.timeout.connect(self._refresh)
        context.attention_changed.connect(self._refresh)  # a sleeping computer's timers run late
        self._name, self._sentences = self._own.current()

    def activate(self) -> None:
        self._name, self._sentences = self._own.current()  # a backup may have been restored
        self._refresh()
        self.birth.setFocus()

    def snapshot(self) -> _Snapshot:
        return self.birth.text(), self.sign, self.day.value(), self.month.value()

    def restore(self, snapshot: _Snapshot) -> None:
        typed, self.sign, day, month = snapshot
        self.birth.setText(typed)
        self.day.set_value(day)
        self.month.set_value(month)
        self._refresh()

    def _birth_row(self) -> QLayout:
        self.birth = QLineEdit(placeholderText=_("21/3/1990 or 21 March"), maxLength=80)
        self.birth.setAccessibleName(_("Birth date"))
        self.birth.setAcceptDrops(False)
        self.birth.textEdited.connect(self._typed)
        self.day = Dropdown(_("Day"), {0: _("Day")} | {day: str(day) for day in range(1, 32)})
        self.day.box.setMinimumContentsLength(2)
        months = {month: month_name(month) for month in range(1, 13)}
        self.month = Dropdown(_("Month"), {0: _("Month")} | months)
        self.month.box.setMinimumContentsLength(7)
        self.day.changed.connect(self._picked)
        self.month.changed.connect(self._picked)
        ask = Button(_("See my sign"), self._read_birth, "primary")
        label = Label(_("Birth date"), bold=True)
        return row(label, (self.birth, 5), (self.day, 1), (self.month, 2), ask, gap=8)

    def _sign_tabs(self) -> QLayout:
        self._tabs: dict[Sign | None, Button] = {None: Button(_("All"), role="segment")}
        for sign in SIGNS:
            self._tabs[sign] = Button(sign.name(), role="segment", icon_only=True)
            glyph = QIcon(icons.pixmap(icon_of(sign), tone_of(sign)))
            glyph.addPixmap(icons.pixmap(icon_of(sign), "on_solid"), state=QIcon.State.On)
            self._tabs[sign].setIcon(glyph)
            self._tabs[sign].setIconSize(QSize(26, 26))
        for choice, tab in self._tabs.items():
            tab.setCheckable(True)
            tab.setMinimumSize(40 if choice else theme.scaled(72), theme.TOUCH)
            tab.clicked.connect(partial(self._choose, choice))
        return row(*((tab, 1) for tab in self._tabs.values()), gap=4)

    def _refresh(self) -> None:
        now = datetime.now()
        today = now.date()
        left = datetime.combine(today + timedelta(days=1), time()) - now
        self._midnight.start(round(left.total_seconds() * 1000) + 2000)
        for sign, tab in self._tabs.items():
            tab.setChecked(sign is self.sign)
        self._remove.setVisible(self._name is not None)
        heading = DateReading.of(today).spelled()
        self.subtitle.setText(heading if self._name is None else f"{heading} · {self._name}")
        if self._dealt_from != (today, self._sentences):
            self._dealt_from = (today, self._sentences)
            self._horoscopes = forecast(self._sentences, today)
            self._all.show_horoscopes(self._horoscopes)
        if self.sign:
            self._one.show_horoscope(self._horoscopes[SIGNS.index(self.sign)])
        self._views.setCurrentWidget(self._one if self.sign else self._all)

    def _choose(self, sign: Sign | None) -> None:
        self.birth.clear()
        self._show(sign, None)

    def _show(self, sign: Sign | None, birth: DateReading | None) -> None:
        self.sign = sign
        self.day.set_value(birth.day if birth else 0)
        self.month.set_value(birth.month if birth else 0)
        self.message.say(birth.note() if birth else "")
        self._refresh()
        if sign:
            shown = self._horoscopes[SIGNS.index(sign)]
            announce(self, " ".join([f"{sign.name()}.", *shown.sentences, shown.closing()]))

    def _typed(self, text: str) -> None:
        self.message.clear()
        if not text.strip():
            self._show(None, None)

    def _picked(self) -> None:
        if self.day.value() and self.month.value():
            self.birth.setText(DateReading(self.day.value(), self.month.value()).spelled())
            self._read_birth()

    def _read_birth(self) -> None:
        if not self.birth.text().strip():
            self.message.say(_("Type your birth date, or choose its day and month."), "warn")
            return
        try:
            birth = read_date(self.birth.text())
        except UserError as error:
            self.message.say(str(error), "warn")
        else:
            self._show(sign_of(birth.month, birth.day), birth)

    def _choose_file(self) -> None:
        choose_to_open(self, _("Load sentences"), "*.txt *.csv *.xlsx *.ods", self._load)

    def _load(self, path: Path) -> None:
        if self._loading:
            self._loading.cancel()
        self._loading = Task(
            self, lambda _progress: read_file(path), partial(self._keep, path.name), self._failed
        )

    def _keep(self, name: str, file: SentenceFile) -> None:
        try:
            self._own.keep(name, file)
        except UserError as error:
            self._failed(error)
            return
        self.activate()
        count = formats.number(len(file.sentences))
        loaded = _("Using the {n} sentences of “{name}”.", n=count, name=name)
        self.message.say(" ".join([loaded, *file.notes]), "warn" if file.notes else "good")

    def _remove_own(self) -> None:
        try:
            self._own.remove()
        except UserError as error:
            self._failed(error)
            return
        self.activate()
        self.message.say(_("Using Ingenio's sentences again."), "good")

    def _failed(self, error: UserError) -> None:
        self.message.say(str(error), "bad")
