"""Draws what a puzzle shows: its text, its tiles and rows of clues, and at last its answer."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from core import puzzles
from core.i18n import Translator
from gui import theme
from gui.puzzles._word_boxes import WordBoxes
from gui.widgets.basics import clear, column
from gui.widgets.clue_rows import ClueRow, ClueRows
from gui.widgets.maths_label import MathsLabel
from gui.widgets.own_picture import OwnPictureView
from gui.widgets.picture import PictureView
from gui.widgets.speech import readable, readable_whole
from gui.widgets.tiles import Tile, TileRow, draw_fitted, paint_tile

_ = Translator("puzzles")

_GAP, _CAPTION = 0.14, 0.36  # of a tile's height
_TALLEST = 200
_CLUE_ROW = 0.17
"""The most that a row of clues takes in height, as a share of its width."""
_MARKED = {"in": Tile(look="solid"), "out": Tile(look="empty"), "": Tile(look="soft")}


class BlocksView(QWidget):
    tile_clicked = Signal(int)

    def __init__(self, pictures: Callable[[str], bytes]) -> None:
        super().__init__()
        self._picture_bytes = pictures
        self.figures: list[TileGrid | ClueRows] = []
        self._texts: list[MathsLabel] = []
        self._pictures: list[QWidget] = []
        self._size: theme.Size = "body"
        self._tallest = 0
        self._body = column(gap=8)
        self.setLayout(self._body)

    def set_blocks(self, blocks: Sequence[puzzles.Block]) -> None:
        clear(self._body)
        self.figures, self._texts, self._pictures = [], [], []
        for block in blocks:
            if isinstance(block, puzzles.Text):
                label = MathsLabel(block.text, bold=True, centre=True)
                label.typeset.connect(self._fit_text)
                self._texts.append(readable_whole(label))
                self._body.addWidget(label)
            elif isinstance(block, puzzles.Picture):
                self._pictures.append(picture := PictureView())
                picture.show_picture(block.name, block.spoken)
                self._body.addWidget(picture, 2)
            elif isinstance(block, puzzles.OwnPicture):
                self._pictures.append(own := OwnPictureView())
                own.show_picture(self._picture_bytes(block.hash), block.spoken)
                self._body.addWidget(own, 2)
            elif isinstance(block, puzzles.Tiles):
                self.figures.append(tiles := TileGrid(block.tiles, block.one_line))
                tiles.clicked.connect(self.tile_clicked)
                self._body.addWidget(tiles, 1)
            else:
                rows = [ClueRow(row.guess, row.fijas, row.picas) for row in block.rows]
                self.figures.append(ClueRows(len(rows[0].guess), rows))
                self._body.addWidget(self.figures[-1], 1)
        self._fit_text()

    @property
    def clue_rows(self) -> int:
        return sum(len(figure.rows) for figure in self.figures if isinstance(figure, ClueRows))

    @property
    def has_own_picture(self) -> bool:
        return any(isinstance(picture, OwnPictureView) for picture in self._pictures)

    def spoken(self) -> list[str]:
        """Return the whole puzzle as a screen reader says it."""
        said = [label.text() for label in self._texts]
        said += [picture.accessibleName() for picture in self._pictures]
        for figure in self.figures:
            parts = figure.buttons if isinstance(figure, ClueRows) else [figure]
            said += [part.accessibleName() for part in parts]
        return said

    def light(self, indexes: Collection[int]) -> None:
        """Light tiles and rows, counted through all the blocks, and no others."""
        start = 0
        for figure in self.figures:
            count = len(figure.rows if isinstance(figure, ClueRows) else figure.tiles)
            figure.light([index - start for index in indexes if 0 <= index - start < count])
            start += count

    def show_marks(self, marks: Mapping[str, str]) -> None:
        """Draw each digit of the clue rows as the player has marked it."""
        for figure in self.figures:
            if isinstance(figure, ClueRows):
                figure.set_rows(_marked(row, marks) for row in figure.rows)

    def set_text_size(self, size: theme.Size, tallest: int) -> None:
        """Set the words in `size` or larger; if they are all the puzzle, within `tallest`."""
        self._size, self._tallest = size, tallest
        self._fit_text()

    def hasHeightForWidth(self) -> bool:
        return False  # or a short window would squeeze it below its minimum

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()

    def _fit_text(self) -> None:
        """Ask for the height that wrapped text takes, or the last clues would be cut off."""
        if not self.testAttribute(Qt.WidgetAttribute.WA_Resized):  # it has no width yet
            return
        usual = theme.scaled(theme.SIZES[self._size])
        least = usual if self.figures else theme.scaled(theme.SIZES["small"])
        largest = round(usual * (1.4 if self.figures else 2))
        tallest = 2 * largest if self.figures else self._tallest  # above a figure, one line
        if self.has_own_picture:
            tallest = round(tallest * 0.7)
        for label in self._texts:
            label.setMinimumHeight(0)  # or it would count in the answers below
            sizes = range(largest, least, -1)
            too_large = bisect_left(sizes, True, key=partial(self._fits, label, tallest))
            label.setFont(theme.font(largest - too_large, bold=True))
            label.setMinimumHeight(label.heightForWidth(self.width()))
        for figure in self.figures:
            if isinstance(figure, ClueRows):  # so that a few rows are not left at the top
                rows = round(len(figure.rows) * self.width() * _CLUE_ROW)
                figure.setMaximumHeight(max(rows, figure.minimumSizeHint().height()))

    def _fits(self, label: MathsLabel, tallest: int, size: int) -> bool:
        label.setFont(theme.font(size, bold=True))
        fits = label.minimumSizeHint().width() <= self.width()
        return fits and label.heightForWidth(self.width()) <= tallest


def answer_rows(shape: puzzles.Shape, answer: puzzles.Answer, won: bool) -> list[QWidget]:
    """Return the right answer as tiles: a word, or a row for each group of numbers."""
    texts, numbers = shape.boxes(answer), isinstance(shape, puzzles.Numbers)
    tiles = [Tile(text, "good", "solid" if won else "soft") for text in texts]
    if isinstance(shape, puzzles.Word):
        word = WordBoxes(len(tiles), _("The answer"))
        word.set_tiles(tiles)
        return [word]
    group = shape.group if isinstance(shape, puzzles.Numbers) and shape.group > 1 else len(texts)
    aspect = max(1.35 if numbers else 0.9, 0.45 * max(map(len, texts)))
    return [
        TileRow(
            tiles[at : at + group], tallest=130, shortest=56, aspect=aspect, name=_("The answer")
        )
        for at in range(0, len(tiles), group)
    ]


def _marked(row: ClueRow, marks: Mapping[str, str]) -> ClueRow:
    tiles = (_MARKED[marks.get(digit, "")]._replace(text=digit) for digit in row.guess)
    return row._replace(tiles=tuple(tiles))


class TileGrid(QWidget):
    """Tiles under their captions, in as many rows as makes them largest."""

    clicked = Signal(int)

    def __init__(self, tiles: Sequence[puzzles.Tile], one_line: bool = False) -> None:
        super().__init__()
        self._one_line = one_line
        self.tiles = tiles
        self.lit: frozenset[int] = frozenset()
        self._aspect = 1.0 if all(len(tile.text) < 2 for tile in tiles) else 1.35
        if one_line and all(len(tile.text) < 3 for tile in tiles):
            self._aspect = 0.9
        self._caption = _CAPTION if any(tile.caption for tile in tiles) else 0.0
        self.setMinimumHeight(72 if len(tiles) <= 5 else 140)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        said = (f"{t.spoken or t.caption} {t.text or _('blank')}".strip() for t in tiles)
        readable(self, _("Clues: {clues}", clues="; ".join(said)))

    def light(self, indexes: Collection[int]) -> None:
        self.lit = frozenset(indexes)
        names = "; ".join(self.tiles[index].text for index in sorted(self.lit))
        self.setAccessibleDescription(_("Highlighted: {clues}", clues=names) if names else "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(320, 200)

    def tile_area(self, index: int) -> QRectF:
        count = len(self.tiles)
        # Few and even rows are easier to read, so others have to make the tiles a good deal larger.
        most = -(-count // 4) if count > 6 else count  # a long row is never cut into scraps
        most = 1 if self._one_line else most
        rows = max(range(1, most + 1), key=lambda n: self._side(n) * 0.85 ** (n + bool(count % n)))
        across, side = -(-count // rows), self._side(rows)
        line, place = divmod(index, across)
        step, pitch = (self._aspect + _GAP) * side, (1 + self._caption + _GAP) * side
        left = (self.width() - min(across, count - line * across) * step + _GAP * side) / 2
        top = (self.height() - rows * pitch + _GAP * side) / 2 + self._caption * side
        return QRectF(left + place * step, top + line * pitch, self._aspect * side, side)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index in range(len(self.tiles)):
            if self.tile_area(index).contains(event.position()):
                self.clicked.emit(index)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for index, tile in enumerate(self.tiles):
                area, dimmed = self.tile_area(index), self.lit and index not in self.lit
                height = area.height() * _CAPTION
                above = QRectF(area.left(), area.top() - height, area.width(), height)
                painter.setPen(theme.colour("text"))
                sign = len(tile.caption) == 1  # read by the youngest, so as large as can be
                draw_fitted(painter, above, tile.caption, height * (1.25 if sign else 0.52))
                if not tile.text:
                    paint_tile(painter, area, Tile("?", look="empty"))
                else:
                    paint_tile(
                        painter, area, Tile(tile.text, "teal", "plain" if dimmed else "solid")
                    )

    def _side(self, rows: int) -> float:
        across = -(-len(self.tiles) // rows)
        wide = (self.width() - 8) / (across * (self._aspect + _GAP) - _GAP)
        tall = (self.height() - 8) / (rows * (1 + self._caption + _GAP) - _GAP)
        return min(wide, tall, _TALLEST)
