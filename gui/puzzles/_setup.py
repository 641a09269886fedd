"""Choosing what to practise: the kind of puzzle, its variant and the level."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QIcon, QPainter

from core.i18n import Translator
from core.puzzles import KINDS, LEVELS, find_kind
from core.runs import MIX, chosen_kinds
from gui import catalog, icons, theme
from gui.play.fields import Field
from gui.widgets.controls import Segments

_ = Translator("puzzles")

_BADGE = 30


def fields() -> Sequence[Field]:
    kinds = [find_kind(name) for name in KINDS]
    titles = {MIX: _("A mix")} | {kind.id: kind.title() for kind in kinds}
    variants = {name: title() for kind in kinds for name, title in kind.variants.items()}
    return (
        Field("kind", _("Puzzles"), titles, control=lambda _context: _kind_picker(titles)),
        Field(
            "variant", _("Variant"), {"": _("To suit the level"), **variants}, applies=_has_variants
        ),
        Field(
            "level",
            _("Level"),
            {level: str(level) for level in LEVELS},
            hint=_("From 1, for a child of six, to 10, for a keen adult."),
        ),
    )


def about(options: Mapping[str, Any]) -> str:
    """Say what the chosen level holds, in a line for each kind."""
    if options.get("variant"):  # a kind describes a level by the variant that it would choose
        return ""
    said = ((kind.title(), kind.about(options["level"])) for kind in chosen_kinds(options["kind"]))
    return "\n".join(f"{title}: {words}" for title, words in said if words)


def _kind_picker(titles: Mapping[str, str]) -> Segments:
    picker = Segments(_("Puzzles"), titles, vertical=True)
    for name, button in picker.buttons.items():
        entry = catalog.BY_ID.get(name, catalog.BY_ID["practice"])
        badge = icons.blank(QSize(_BADGE, _BADGE), 3)
        with QPainter(badge) as painter:
            icons.paint_badge(painter, QRectF(0, 0, _BADGE, _BADGE), entry.icon, entry.tone)
        spoken = button.accessibleName()
        button.setIcon(QIcon(badge))
        button.setIconSize(QSize(_BADGE, _BADGE))
        button.setText(titles[name])  # again, for the space that follows an icon
        button.setAccessibleName(spoken)
        button.setFont(theme.font("large", bold=True))
        button.setMinimumHeight(theme.TOUCH)
    return picker


def _has_variants(people: int, values: Mapping[str, Any]) -> bool:
    return values["kind"] != MIX and bool(find_kind(values["kind"]).variants)
