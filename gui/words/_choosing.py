"""The theme and the difficulty on the setup screen of both word games."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from core import pictures
from core.i18n import Translator
from core.words._choosing import DIFFICULTIES, PICTURED
from core.words.themes import THEMES
from gui import theme
from gui.play.fields import Field, Preset
from gui.play.setup import SetupView
from gui.play.setup_cards import OptionsCard
from gui.widgets._zoom import magnified
from gui.widgets.basics import ARROW_STEPS, Button, Card, Label, row
from gui.widgets.controls import Switch
from gui.widgets.tiles import draw_fitted
from gui.words.picker import BUILT_IN, WordPicker

_ = Translator("scramble")

_AGE_NINE = 4
_AGES = {1: "6", 2: "6–7", 3: "7–8", 4: "9", 5: "10", 6: "11–12", 7: "13–14", 8: "15–16"}
_ACROSS = 5
_SHORT_TITLES = {"weather": _.later("Weather"), "toys": _.later("Toys")}
_PICTURES = {
    "animals": "lion",
    "food": "red-apple",
    "school": "backpack",
    "body": "ear",
    "home": "house",
    "sport": "soccer-ball",
    "nature": "deciduous-tree",
    "clothes": "t-shirt",
    "transport": "bus",
    "jobs": "firefighter",
    "family": "baby",
    "music": "guitar",
    "town": "cityscape",
    "weather": "rainbow",
    "sea": "octopus",
    "toys": "teddy-bear",
    "farm": "tractor",
    "space": "rocket",
}


def ages(difficulty: int) -> str:
    """Say who knows the words of a difficulty."""
    if difficulty in _AGES:
        return _("Age {ages}", ages=_AGES[difficulty])
    return _("Experts") if difficulty == DIFFICULTIES[-1] else _("Adults")


def theme_field() -> Field:
    return Field("theme", _("Theme"), _titles(), applies=_from_dictionary)


def difficulty_field(presets: Sequence[Preset], when_pictured: str = "") -> Field:
    words = {n: _("Level {n} · {ages}", n=n, ages=ages(n)) for n in DIFFICULTIES}
    words[0] = _("Words of every level")
    return Field(
        "difficulty",
        _("Difficulty"),
        words,
        dict.fromkeys(PICTURED, when_pictured),
        initial=_AGE_NINE,
        applies=_from_dictionary,
        presets=presets,
    )


def feature_themes(view: SetupView) -> None:
    """Offer the themes as pictures while the options are folded away."""

    def show_lists() -> None:
        view.more.click()
        picker = view.options.controls["list"]
        assert isinstance(picker, WordPicker)
        picker.choices.box.setFocus()
        if picker.choices.box.count() == 1:  # no list yet
            picker.add.click()

    own = Button(_("My own words"), show_lists, "quiet", icon="edit")
    view.feature(ThemeCard(view.options, own), shows=("theme",))


def offer_clues(view: SetupView) -> None:
    """Turn the clues on when a glossary is chosen, and off, for good, with a plain list."""
    picker, switch = view.options.controls["list"], view.options.controls["clues"]
    assert isinstance(picker, WordPicker)
    assert isinstance(switch, Switch)

    def follow(wanted: bool = True) -> None:
        defined = picker.has_definitions()
        switch.box.setEnabled(defined)
        view.options.show_choices({"clues": defined and wanted})

    picker.changed.connect(follow)
    follow(switch.value())


class ThemeCard(Card):
    """Sets the ``theme`` option. Tab stops at the chosen one, and the arrow keys choose another."""

    def __init__(self, options: OptionsCard, own_words: Button) -> None:
        title = Label(_("Theme"), "large", bold=True)
        super().__init__(row((title, 1), own_words), margin=10, gap=4)
        self._options = options
        self.buttons = {name: _ThemeButton(name, text) for name, text in _titles().items()}
        grid = QGridLayout()
        grid.setSpacing(4)
        for index, (name, button) in enumerate(self.buttons.items()):
            button.clicked.connect(partial(self._pick, name))
            button.installEventFilter(self)
            if name:
                grid.addWidget(button, *divmod(index + 1, _ACROSS))
            else:
                grid.addWidget(button, 0, 0, 1, 2)
            grid.setColumnStretch(index % _ACROSS, 1)
        self.body.addLayout(grid, 1)
        options.changed.connect(self._follow)
        self._follow()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.KeyPress
        if pressed and isinstance(event, QKeyEvent) and (step := ARROW_STEPS.get(event.key())):
            names = list(self.buttons)
            rows = event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)
            index = names.index(self._options.values().get("theme", "")) + step * (
                _ACROSS if rows else 1
            )
            name = names[max(0, min(index, len(names) - 1))]
            self.buttons[name].setFocus(Qt.FocusReason.TabFocusReason)
            self._pick(name)
            return True
        return False

    def _pick(self, name: str, checked: bool = False) -> None:
        self._options.show_choices({"theme": name, "list": BUILT_IN})

    def _follow(self) -> None:
        chosen = self._options.values().get("theme")  # None with a user's own list
        for name, button in self.buttons.items():
            button.setChecked(name == chosen)
            stop = name == (chosen or "")
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if stop else Qt.FocusPolicy.NoFocus)


class _ThemeButton(Button):
    def __init__(self, name: str, title: str) -> None:
        super().__init__(_SHORT_TITLES[name]() if name in _SHORT_TITLES else title)
        self._picture = _PICTURES.get(name, "")
        self.setAccessibleName(f"{_('Theme')}: {title}")
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(theme.TOUCH)

    @cached_property
    def _renderer(self) -> QSvgRenderer:
        return QSvgRenderer(pictures.svg(self._picture), self)

    def sizeHint(self) -> QSize:
        return QSize(72, theme.TOUCH)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            area, chosen = magnified(painter, self).adjusted(1.5, 1.5, -1.5, -1.5), self.isChecked()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = theme.colour("accent" if chosen or self.underMouse() else "border")
            ring = QPen(theme.colour("text"), 3, Qt.PenStyle.DashLine)
            painter.setPen(ring if self.hasFocus() else QPen(edge, 3 if chosen else 1))
            painter.setBrush(theme.colour("accent_soft" if chosen else "surface"))
            painter.drawRoundedRect(area, 10, 10)
            painter.setPen(theme.colour("accent" if chosen else "text"))
            area.adjust(3, 3, -3, -2)
            size = theme.scaled(theme.SIZES["small" if self._picture else "body"])
            if self._picture:
                side = min(area.width() * 0.7, area.height() - size * 1.3)
                spare = (area.height() - side - size * 1.3) / 2
                place = QRectF(area.center().x() - side / 2, area.top() + spare, side, side)
                self._renderer.render(painter, place)
                area.setTop(place.bottom())
            draw_fitted(painter, area, self.text(), size, bold=chosen or not self._picture)


def _titles() -> dict[str, str]:
    return {"": _("Any theme")} | {name: title() for name, title in THEMES.items()}


def _from_dictionary(people: int, options: Mapping[str, Any]) -> bool:
    return bool(options["list"] == BUILT_IN)
