"""A question's clues as tiles: while it is asked, and once it is solved."""

from collections.abc import Collection

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from core.formats import listed
from core.games.two_numbers import wording
from core.games.two_numbers.puzzles import Operation, Pair, Puzzle
from core.games.two_numbers.question import Question, Variant
from core.i18n import Translator
from gui import theme
from gui.widgets.tiles import Tile, TileRow, draw_fitted

_ = Translator("two-numbers")

_SHORTEST = 48
_SIGN = 0.45  # of a tile's height


def pair_tone(question: Question, pair: Pair) -> theme.Tone:
    return "pink" if question.pairs.index(pair) else "teal"


class Clues(TileRow):
    """The row of clues. Labelled ones stand under their signs."""

    def __init__(self, variant: Variant, highest: int) -> None:
        self._signed = variant is Variant.LABELLED
        self._brief = self._signed or variant is Variant.TWO_PAIRS
        """Whether captions leave out the operation's name."""
        aspect = 1.25 if self._brief else theme.scaled(160 if highest > 999 else 140) / 100
        super().__init__(
            tallest=330 if self._signed else 230,
            shortest=_SHORTEST,
            aspect=aspect,
            captions=True,
            name=_("Clues"),
        )
        self._caption_room = self._caption_height

    def ask(self, question: Question, lit: Collection[int] = ()) -> None:
        """Show the bare clues. If any are `lit`, the others lose their colour."""
        self._reserve(0)  # the tiles take that room, which a small window needs
        self.set_tiles(
            Tile(listed(clue), "teal", "solid" if place in lit or not lit else "plain")
            for place, clue in enumerate(question.clues)
        )
        self.setAccessibleName(f"{self.name}: {self.spoken()}")

    def reveal(self, question: Question, unexplained: Collection[int] = ()) -> None:
        """Show what made each clue, and mark those that the player's pair does not give."""
        self._reserve(self._caption_room)
        tiles = []
        for place, (clue, made) in enumerate(zip(question.clues, question.sources(), strict=True)):
            if made is None:
                tiles.append(Tile(listed(clue), "warn", "solid", _("impostor")))
                continue
            pair, operation = made
            caption = (wording.expression if self._brief else wording.label)(
                Puzzle(*pair), operation
            )
            tone = "bad" if place in unexplained else pair_tone(question, pair)
            tiles.append(Tile(listed(clue), tone, "soft", caption))
        self.set_tiles(tiles)
        said = (f"{tile.caption} = {tile.text}" for tile in tiles)
        self.setAccessibleName(f"{self.name}: {'; '.join(said)}")

    def spoken(self) -> str:
        if not self._signed:
            return "; ".join(self.texts())
        named = zip(map(wording.operation_name, Operation), self.texts(), strict=True)
        return "; ".join(f"{name} {clue}" for name, clue in named)

    def _reserve(self, caption_height: int) -> None:
        self._caption_height = caption_height
        self.setMinimumHeight(_SHORTEST + caption_height)

    def tile_area(self, index: int) -> QRectF:
        area = super().tile_area(index)
        if not self._signed:
            return area
        # Smaller about the row's centre, and lower, to leave room for the signs.
        scale = min(1.0, (area.bottom() + area.top()) / area.height() / (1 + _SIGN))
        side, middle = area.height() * scale, self.width() / 2
        left = middle + (area.left() - middle) * scale
        return QRectF(left, area.center().y() - side * (1 - _SIGN) / 2, area.width() * scale, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._signed and self.tiles:
            with QPainter(self) as painter:
                painter.setPen(theme.colour("text"))
                for index, operation in enumerate(Operation):
                    area = self.tile_area(index)
                    height = area.height() * _SIGN
                    above = QRectF(area.left(), area.top() - 1.1 * height, area.width(), height)
                    draw_fitted(painter, above, wording.sign(operation), height * 1.3)
