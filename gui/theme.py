"""The look: every colour and text size by name, in light, dark and high contrast.

Pages are rebuilt when the theme changes, so a widget may read it once.
"""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from PySide6.QtGui import QColor, QFont

THEMES = ("light", "dark", "contrast")
FAMILY = "Nunito"

Tone = Literal[
    "accent",
    "good",
    "bad",
    "warn",
    "player0",
    "player1",
    "player2",
    "player3",
    "player4",
    "player5",
    "teal",
    "pink",
    "neutral",
]
"""A colour with a meaning. It reads as text on ``window``, ``surface`` and its own ``_soft``
background, and ``on_solid`` reads on it."""

Size = Literal["small", "body", "large", "heading", "title", "display"]

SIZES: dict[Size, int] = {
    "small": 13,
    "body": 15,
    "large": 18,
    "heading": 22,
    "title": 28,
    "display": 44,
}
TEXT_SCALES = (100, 120, 140)
"""The text sizes on offer, as percentages of `SIZES`."""
TOUCH = 48
"""The least side of a button that is played with, in pixels."""
GAP = 12
RADIUS = 14

# fmt: off
_COLOURS = {
    #                 light      dark       contrast
    "window":        ("#F4F2FB", "#16132B", "#000000"),
    "surface":       ("#FFFFFF", "#221E40", "#000000"),
    "sunken":        ("#EBE8F6", "#1B1735", "#161616"),
    "border":        ("#D6D1EA", "#3D3768", "#FFFFFF"),
    "outline":       ("#8A83AE", "#7D76B0", "#FFFFFF"),
    "text":          ("#231F3A", "#F1EFFB", "#FFFFFF"),
    "muted":         ("#5A5577", "#B3ADD6", "#E6E6E6"),
    "disabled":      ("#9A95B4", "#6B6594", "#8C8C8C"),
    "on_solid":      ("#FFFFFF", "#16132B", "#000000"),
    "accent":        ("#5B3FD6", "#B3A2FF", "#FFE600"),
    "accent_soft":   ("#E9E4FF", "#372E70", "#2B2700"),
    "good":          ("#11713C", "#62D996", "#4DFF88"),
    "good_soft":     ("#DAF5E4", "#17402F", "#002B10"),
    "bad":           ("#B8213A", "#FF9AA8", "#FF9C9C"),
    "bad_soft":      ("#FDE4E7", "#52212F", "#360000"),
    "warn":          ("#875200", "#FFCB66", "#FFC44D"),
    "warn_soft":     ("#FFF0CC", "#473616", "#2E1F00"),
    "player0":       ("#0A5FBD", "#7CBDFF", "#5CD6FF"),
    "player0_soft":  ("#DEEDFF", "#1A365E", "#00232E"),
    "player1":       ("#AE4107", "#FFAB73", "#FFAB5C"),
    "player1_soft":  ("#FFE9D9", "#502E1C", "#301700"),
    "player2":       ("#8A24C4", "#C495FF", "#BE9CFF"),
    "player2_soft":  ("#F3E3FF", "#41265F", "#24003D"),
    "player3":       ("#006F7D", "#3FE0E6", "#4DFFF0"),
    "player3_soft":  ("#D3F4F6", "#123F4A", "#002B28"),
    "player4":       ("#B8127F", "#FF8AD2", "#FF8ADC"),
    "player4_soft":  ("#FFE2F3", "#4E2148", "#33002A"),
    "player5":       ("#716500", "#EDE04F", "#F5F06B"),
    "player5_soft":  ("#FAF4B8", "#3F3C17", "#2B2A00"),
    "teal":          ("#066E75", "#5AD6D6", "#4DFFF0"),
    "teal_soft":     ("#D6F3F3", "#143F47", "#002B28"),
    "pink":          ("#B01F78", "#FF9BD6", "#FF9CEB"),
    "pink_soft":     ("#FDE3F3", "#4E2148", "#33002A"),
    "neutral":       ("#5A5577", "#B3ADD6", "#FFFFFF"),
    "neutral_soft":  ("#EBE8F6", "#302B56", "#202020"),
    "picture":       ("#EBE8F6", "#CFCAE6", "#CFCFCF"),  # light, as a picture may be black
    "gold":          ("#FFC53D", "#FFC53D", "#FFE600"),
    "on_gold":       ("#332400", "#332400", "#000000"),
    # Dark in every theme: the sidebar, a quiz's stage, a night sky.
    "stage":         ("#241A57", "#0E0C1F", "#000000"),
    "stage_raised":  ("#3B2E85", "#2C2560", "#262626"),
    "on_stage":      ("#FFFFFF", "#F1EFFB", "#FFFFFF"),
    "on_stage_muted": ("#C4BBF2", "#B3ADD6", "#E6E6E6"),
    # The same in every theme: a gaming table, and the cards and dice on it.
    "felt":          ("#0F5C42", "#0C4634", "#00210F"),
    "paper":         ("#FFFFFF", "#F6F3EC", "#FFFFFF"),
    "ink":           ("#231F3A", "#231F3A", "#000000"),
    "red_ink":       ("#C21F35", "#B81D32", "#B00000"),
}
# fmt: on

_PLAYER_TONES: tuple[Tone, ...] = ("player0", "player1", "player2", "player3", "player4", "player5")

_seats: Sequence[int] = ()
_name = "light"
_animated = True
_text_scale = 100


def choose(name: str, animated: bool = True, text_scale: int = 100) -> None:
    """Make a theme current. `gui.style.apply` then dresses the application in it."""
    global _name, _animated, _text_scale
    _name, _animated = name, animated
    _text_scale = text_scale if text_scale in TEXT_SCALES else 100


def scaled(pixels: float) -> int:
    """Return a length that holds text, grown as the user's text size asks."""
    return round(pixels * _text_scale / 100)


def current() -> str:
    """Return the name of the current theme."""
    return _name


def animated() -> bool:
    """Return whether the user wants animations."""
    return _animated


def palette() -> dict[str, str]:
    """Return every colour of the current theme as ``#RRGGBB``."""
    column = THEMES.index(_name)
    return {name: values[column] for name, values in _COLOURS.items()}


def colour(name: str, opacity: float = 1.0) -> QColor:
    """Return a colour by name: a `Tone`, a tone plus ``_soft``, or another row of the table."""
    result = QColor(_COLOURS[name][THEMES.index(_name)])
    result.setAlphaF(opacity)
    return result


def player_tone(colour: int) -> Tone:
    """Return the tone of a `Profile.colour`."""
    return _PLAYER_TONES[colour % len(_PLAYER_TONES)]


def seat_tone(seat: int) -> Tone:
    """Return the colour of whoever sits in a seat of the game in view.

    Seats that no player has, such as the computer's, take the colours that are left.
    """
    spare = (colour for colour in range(len(_PLAYER_TONES)) if colour not in _seats)
    colours = (*_seats, *spare)
    return player_tone(colours[seat % len(colours)])


def set_seats(colours: Sequence[int] = ()) -> Sequence[int]:
    """Give `seat_tone` the players' colours, by seat. Return those that it had before."""
    global _seats
    before, _seats = _seats, colours
    return before


def font(size: Size | float = "body", bold: bool = False) -> QFont:
    """Return the font in a named size, or in pixels for text that grows with a board."""
    pixels = scaled(SIZES[size]) if isinstance(size, str) else max(1, round(size))
    return QFont(_font(pixels, bold))  # a copy, which the caller may change


@cache
def _font(pixels: int, bold: bool) -> QFont:
    result = QFont(FAMILY)
    result.setPixelSize(pixels)
    result.setWeight(QFont.Weight.ExtraBold if bold else QFont.Weight.Medium)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return result
