"""The screen before a lesson: how it is run, what it asks, and who takes part."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from core import network
from core.classroom import Classes, Plan, _rows
from core.classroom._plan import MOST_PUZZLES
from core.errors import UserError
from core.i18n import Translator
from core.puzzles import LEVELS, Kind, find_kind
from core.questions.banks import Banks
from core.words.lists import Lists
from gui import theme
from gui.classroom import _wording
from gui.classroom._modes import ModePicker
from gui.classroom._starter import Order, Starter
from gui.classroom._team_names import TeamNames
from gui.context import Context
from gui.puzzles._kinds import KindPicker
from gui.questions.picker import BankPicker, bank_name
from gui.widgets._zoom import Zoom
from gui.widgets.basics import Button, Card, Elided, Label, column, holder, row, scrolled
from gui.widgets.controls import Control, Dropdown, Segments, Stepper, Switch
from gui.widgets.files import FileDrop
from gui.widgets.speech import readable
from gui.words.picker import WordPicker

_ = Translator("classroom")

_REMEMBERED = "classroom/setup"
_WIDEST, _TALLEST = 1160, 640
_COUNTS = (*range(1, 6), *range(10, 31, 5), *range(40, MOST_PUZZLES + 1, 20))
_NO_CLASS = 0


class SetupView(QWidget):
    """It opens on the last lesson's choices, so the same again is one click."""

    def __init__(self, context: Context, starter: Starter) -> None:
        super().__init__()
        self._context, self._starter = context, starter
        self._unfinished_id = 0
        self._own = ("", 0)
        self.mode, self.kinds = ModePicker(), KindPicker(mix=False, across=5)
        self.bank, self.words = BankPicker(context), WordPicker(context)
        self.level = Dropdown(_("Level"), {level: _("Level {n}", n=level) for level in LEVELS})
        self.own_levels = Switch(_("Each pupil at their own level"))
        self.whole = Switch(_("All of them, in their order"))
        self.count = Stepper(_("How many"), 1, MOST_PUZZLES, _COUNTS)
        self.group, self.teams = Dropdown(_("Class"), {}), TeamNames()
        self.speed = Switch(_("Points for speed"))
        reaches = {True: _("Local network"), False: _("This computer")}
        self.reach = Segments(_("Who can join"), reaches)
        self.controls: dict[str, Control] = {
            "mode": self.mode,
            "kind": self.kinds,
            "bank": self.bank,
            "list": self.words,
            "level": self.level,
            "own_levels": self.own_levels,
            "whole": self.whole,
            "count": self.count,
            "class": self.group,
            "teams": self.teams,
            "speed": self.speed,
            "network": self.reach,
        }
        self.start = Button(_("Start"), self._start, "primary", icon="play", big=True)
        self._lay_out()
        self.setFocusProxy(self.start)
        self._list_classes()
        self.show_choices({"kind": "millionaire", "level": 3, "whole": True, "count": 10})
        self.show_choices(context.settings.get(_REMEMBERED, {}))
        for control in self.controls.values():
            # Stepping the number need not read a long word list again.
            control.changed.connect(self._explain_count if control is self.count else self._changed)
        FileDrop(self.bank, self.bank.import_file)
        self._zoom = Zoom(self)

    @property
    def host(self) -> str:
        return network.EVERYWHERE if self.reach.value() else network.LOOPBACK

    def choices(self) -> dict[str, Any]:
        return {key: control.value() for key, control in self.controls.items()}

    def show_choices(self, choices: Mapping[str, Any]) -> None:
        for key, control in self.controls.items():
            if key in choices:
                control.set_value(choices[key])
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._list_classes()
        self._offer_unfinished()
        self._refresh()
        self._fit_cards()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_cards()

    def _lay_out(self) -> None:
        self._about_level, self._about_count, self._about_class, self._about_reach = (
            Label("", "small", tone="muted", wrap=True) for _note in range(4)
        )
        self._level_row = _field(_("Level"), self.level)
        self._count_row = _field(_("How many"), self.count)
        what = Card(
            *(self.bank, self.words, self._level_row, self._about_level),
            *(self.whole, self._count_row, self._about_count, None),
            margin=12,
            gap=6,
        )
        new_class = Button(_("New class…"), self._new_class, icon="plus", icon_only=True)
        self._network = holder(column(self.reach, self._about_reach, gap=6))
        who = Card(
            _field(_("Class"), holder(row((self.group, 1), new_class, gap=4))),
            *(self.teams, self.own_levels, self._about_class, self.speed, None, self._network),
            margin=12,
            gap=6,
        )
        self._both = (what, who)
        self._cards = row((what, 1), (who, 1), gap=8)
        self.kinds.setMinimumHeight(theme.scaled(112))
        self.kinds.buttons["millionaire"].set_caption(_("or your questions"))
        self.kinds.buttons["scramble"].set_caption(_("or your words"))
        choices = scrolled(column((self.mode, 3), (self.kinds, 4), (self._cards, 9), gap=8))
        self._left_off = Elided("", "small", tone="muted")
        self._unfinished = holder(
            row(
                Button(_("Resume"), self._resume, icon="play", big=True),
                (column(Elided(_("Not finished"), bold=True), self._left_off, gap=0), 1),
            )
        )
        self.start.setMinimumWidth(190)
        form = holder(column((choices, 1), row((self._unfinished, 1000), None, self.start), gap=8))
        form.setMaximumSize(theme.scaled(_WIDEST), theme.scaled(_TALLEST))
        self.setLayout(column(None, (row(None, (form, 1000), None, gap=0), 1000), None, gap=0))

    def _fit_cards(self) -> None:
        """Put the cards one above the other where there is no room for both and a scroll bar."""
        fits = sum(card.minimumSizeHint().width() for card in self._both) + 28 <= self.width()
        direction = QBoxLayout.Direction
        self._cards.setDirection(direction.LeftToRight if fits else direction.TopToBottom)

    def _list_classes(self) -> None:
        classes = {each.id: _wording.sized(each) for each in Classes(self._context.store).all()}
        self.group.set_choices({_NO_CLASS: _("No class"), **classes})

    def _offer_unfinished(self) -> None:
        store = self._context.store
        latest = _rows.latest(store)
        self._unfinished.setVisible(bool(latest and not latest.over))
        if latest:
            self._unfinished_id = latest.id
            self._left_off.setText(_wording.describe(latest))
            readable(self._left_off, self._left_off.text())

    def _resume(self) -> None:
        self._starter.resume(self._unfinished_id)

    def _new_class(self) -> None:
        from gui.classroom._list_dialog import ListDialog

        dialog = ListDialog(self, Classes(self._context.store))
        dialog.saved.connect(self._choose_class)
        dialog.open()

    def _choose_class(self, class_id: int) -> None:
        self._list_classes()
        self.show_choices({"class": class_id})

    def _changed(self) -> None:
        self._starter.message.clear()
        self._refresh()
        self._fit_cards()

    def _material(self, kind: Kind) -> tuple[str, int]:
        """Return the bank or list chosen for this kind, if any, and how many it holds."""
        store = self._context.store
        if kind.own_option == "bank" and (bank := Banks(store).get(self.bank.value())):
            return bank.id, bank.count
        if kind.own_option == "list" and (name := self.words.value()):
            return name, len(Lists(store).words(name))
        return "", 0

    def _refresh(self) -> None:
        mode, kind = self.mode.value(), find_kind(self.kinds.value())
        self.bank.setVisible(kind.own_option == "bank")
        self.words.setVisible(kind.own_option == "list")
        own, size = self._own = self._material(kind)
        self._level_row.setHidden(bool(own))
        about = "" if own else kind.about(self.level.value())
        _note(self._about_level, about[:1].upper() + about[1:])
        self.whole.setVisible(0 < size <= MOST_PUZZLES)
        self._count_row.setHidden(self._is_whole)
        self._explain_count()
        self.teams.setVisible(mode == "teams")
        self.speed.setVisible(mode == "together")
        self.own_levels.setVisible(mode == "pace" and not own and bool(self.group.value()))
        self._explain_class(mode, own)
        self._network.setVisible(mode != "teams")
        self._explain_reach()

    @property
    def _is_whole(self) -> bool:
        return self.whole.value() and not self.whole.isHidden()

    @property
    def _by_pupil(self) -> bool:
        return self.own_levels.value() and not self.own_levels.isHidden()

    def _explain_count(self) -> None:
        own, size = self._own
        short = bool(own) and size < self.count.value() and not self._is_whole
        if self._is_whole:
            text = _.plural("{n} question.", "{n} questions.", size)
        elif own and not size:
            text = _("It has no questions yet.")
        elif short:
            text = _("It has only {n}, so that is how many will be asked.", n=size)
        else:
            text = _("Drawn at random from {n}.", n=size) if own else ""
        _note(self._about_count, text, "warn" if short else "muted")

    def _explain_class(self, mode: str, own: str) -> None:
        if mode == "teams":
            text = ""
        elif self._by_pupil:
            text = _("Those who have no level yet get level {n}.", n=self.level.value())
        elif self.group.value():
            text = _("Pupils pick their name from the list.")
        elif mode == "pace" and not own:
            text = _("Pupils type their name. With a class, each can have their own level.")
        else:
            text = _("Pupils type their name. With a class, you can follow each one over time.")
        _note(self._about_class, text)

    def _explain_reach(self) -> None:
        try:
            network.check_allowed()
        except UserError as error:
            self.reach.set_value(False)
            self.reach.buttons[True].setEnabled(False)
            _note(self._about_reach, str(error), "warn")
            return
        _note(
            self._about_reach,
            _("Pupils on this network can join, with a code that appears on screen.")
            if self.reach.value()
            else _("Only a browser on this computer can join: for trying a lesson out."),
        )

    def _start(self) -> None:
        mode, kind, level = self.mode.value(), find_kind(self.kinds.value()), self.level.value()
        try:
            teams = self.teams.names() if mode == "teams" else []
        except UserError as error:
            self._starter.refuse(error)
            return
        own, size = self._material(kind)
        if own:
            title = bank_name(self._context, own) if kind.own_option == "bank" else own
        elif self._by_pupil:
            title = kind.title()
        else:
            title = _("{kind}, level {n}", kind=kind.title(), n=level)
        speed = self.speed.value() and mode == "together"
        plan = Plan(mode, title, kind.id, level, own, self._by_pupil, speed)
        count = None if self._is_whole else min(self.count.value(), size or MOST_PUZZLES)
        self._context.settings.set(_REMEMBERED, self.choices())
        self._starter.deal(Order(plan, self.group.value() or None, teams, self.host), count)


def _field(name: str, control: QWidget) -> QWidget:
    return holder(row((Label(name, bold=True), 1), (control, 2)))


def _note(label: Label, text: str, tone: str = "muted") -> None:
    label.setText(text)
    label.set_tone(tone)
    label.setVisible(bool(text))
    readable(label, text)
