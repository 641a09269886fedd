"""Where an answer is entered: one widget for each shape."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from core.formats import MINUS
from core.i18n import Translator
from core.puzzles import Choice, Digits, Numbers, Shape, Word
from core.words import letters
from gui import sound
from gui.puzzles._options import OptionGrid
from gui.puzzles._word_boxes import WordBoxes
from gui.widgets.basics import column, row
from gui.widgets.keypad import Key, Keypad
from gui.widgets.speech import announce
from gui.widgets.tiles import Tile, TileRow

_ = Translator("puzzles")

_LETTERS_ACROSS, _MOST_LINES = 6, 4
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_SEPARATORS = (" ", ",", ";")


class Entry(QWidget):
    submitted = Signal(str)
    """The answer as it would be typed, for the puzzle's kind to read."""
    edited = Signal()
    refused = Signal(str)

    inlay: QWidget | None = None
    """A part that needs more room, and so goes under the puzzle."""

    def draft(self) -> list[str]:
        """Return what has been entered so far."""
        return []

    def set_draft(self, draft: list[str]) -> None:
        """Show again what `draft` returned."""

    def take_key(self, event: QKeyEvent) -> bool:
        """Act on a key that no other widget took, and return whether it was one of ours."""
        return False

    def take_tile(self, index: int) -> None:
        """Act on a click on one of the puzzle's own tiles."""

    def take_tab(self) -> bool:
        """Go to the next box if Tab can only have meant that, and return whether it did."""
        return False


def entry_for(shape: Shape) -> Entry:
    if isinstance(shape, Digits | Numbers):
        return Boxes(shape)
    return Options(shape) if isinstance(shape, Choice) else Spelling(shape)


class Boxes(Entry):
    """A box for each digit or number, above a keypad. A click on a box goes back to it."""

    def __init__(self, shape: Digits | Numbers) -> None:
        super().__init__()
        self._shape = shape
        if isinstance(shape, Digits):
            count, self._group, aspect = shape.length, shape.length, 0.9
        else:
            count, aspect = shape.count, 1.5
            self._group = shape.group if shape.group > 1 else count
        self._typed, self._cursor = [""] * count, 0
        self._closed = False
        """Whether typing has filled the last digit, so that a stray key must not replace it."""
        self.rows = [
            TileRow(tallest=110, shortest=50, aspect=aspect, name=_("Your answer"))
            for _start in range(0, count, self._group)
        ]
        for index, boxes in enumerate(self.rows):
            boxes.clicked.connect(partial(self._clicked, index * self._group))
        self.keypad = Keypad(wide=True, minus=isinstance(shape, Numbers) and shape.lowest < 0)
        self.keypad.typed.connect(self._type)
        self.keypad.erased.connect(self._erase)
        self.keypad.submitted.connect(self._submit)
        keys = row(None, (self.keypad, 1000), None, gap=0)
        self.setLayout(column((row(*self.rows, gap=24), 1), (keys, 3), gap=8))
        self._show()

    def draft(self) -> list[str]:
        return list(self._typed)

    def set_draft(self, draft: list[str]) -> None:
        self._typed = list(draft)
        self._cursor = draft.index("") if "" in draft else len(draft) - 1
        self._closed = all(draft)
        self._show()

    def take_key(self, event: QKeyEvent) -> bool:
        step, separates = _STEPS.get(event.key(), 0), event.text() in _SEPARATORS
        if step:
            self._go((self._cursor + step) % len(self._typed))
        elif separates and self._goes_on():
            self._go(self._next_empty() or 0)
        return bool(step) or separates

    def take_tab(self) -> bool:
        if onward := self._goes_on() and "" in self._typed[self._cursor :]:
            self._go(self._next_empty() or 0)
        return onward

    def _clicked(self, start: int, index: int) -> None:
        self._go(start + index)

    def _go(self, box: int) -> None:
        self._cursor, self._closed = box, False
        self._show()
        announce(self, _("Box {n}: {text}", n=box + 1, text=self._typed[box] or _("blank")))

    def _next_empty(self) -> int | None:
        count = len(self._typed)
        boxes = ((self._cursor + step) % count for step in range(1, count))
        return next((box for box in boxes if not self._typed[box]), None)

    def _type(self, character: str) -> None:
        self.edited.emit()
        if isinstance(self._shape, Digits):
            self._type_digit(character)
        else:
            self._type_in_number(character, self._shape)
        self._show()

    def _type_digit(self, digit: str) -> None:
        if self._closed:
            self.refused.emit(_("Every box is full. Erase, or choose a box to change it."))
            return
        self._typed[self._cursor] = digit
        empty = self._next_empty()
        self._cursor, self._closed = self._cursor if empty is None else empty, empty is None

    def _type_in_number(self, character: str, shape: Numbers) -> None:
        text = self._typed[self._cursor]
        if character == "-":
            self._typed[self._cursor] = text[1:] if text.startswith("-") else f"-{text}"
        elif len(text.lstrip("-")) < len(str(max(shape.highest, -shape.lowest))):
            self._typed[self._cursor] = character if text == "0" else text + character
        else:
            self.refused.emit(_("This box is full."))

    def _erase(self) -> None:
        self.edited.emit()
        self._closed = False
        if not self._typed[self._cursor]:
            self._cursor = max(0, self._cursor - 1)
        self._typed[self._cursor] = self._typed[self._cursor][:-1]
        self._show()

    def _submit(self) -> None:
        if all(self._typed):
            self.submitted.emit(" ".join(self._typed))
        elif self._goes_on():
            self._go(self._next_empty() or 0)
        else:
            self.refused.emit(_("Fill in every box first."))

    def _goes_on(self) -> bool:
        """Whether the main key leads to the next box, and does not check the answer."""
        filled = bool(self._typed[self._cursor])
        return isinstance(self._shape, Numbers) and filled and not all(self._typed)

    def _show(self) -> None:
        cursor = None if self._closed and isinstance(self._shape, Digits) else self._cursor
        tiles = [
            Tile(
                text.replace("-", MINUS),
                look="cursor" if box == cursor else "plain" if text else "empty",
            )
            for box, text in enumerate(self._typed)
        ]
        for index, boxes in enumerate(self.rows):
            boxes.set_tiles(tiles[index * self._group : (index + 1) * self._group])
        self.keypad.submit_key.setText(_("Next number") if self._goes_on() else _("Check"))
        self.keypad.submit_key.set_icon("next" if self._goes_on() else "tick")


class Options(Entry):
    """A button for each option, under the question. One is chosen, and then checked."""

    def __init__(self, shape: Choice) -> None:
        super().__init__()
        self._chosen: list[str] = []
        self.inlay = grid = OptionGrid(shape)
        self.keys = grid.keys
        for letter, key in self.keys.items():
            key.clicked.connect(partial(self._choose, letter))
        check = Key(_("Check"), "primary", icon="tick")
        check.clicked.connect(self._submit)
        self.setLayout(column(check))

    def draft(self) -> list[str]:
        return list(self._chosen)

    def set_draft(self, draft: list[str]) -> None:
        self._chosen = list(draft)
        for letter, key in self.keys.items():
            key.setChecked(letter in draft)

    def take_key(self, event: QKeyEvent) -> bool:
        if ours := (letter := event.text().upper()) in self.keys:
            self._choose(letter)
        return ours

    def _choose(self, letter: str, checked: bool = False) -> None:
        sound.play("key")
        self.edited.emit()
        self.set_draft([letter])
        announce(self, self.keys[letter].accessibleName())

    def _submit(self) -> None:
        if self.draft():
            self.submitted.emit(self.draft()[0])
        else:
            self.refused.emit(_("Choose an answer first."))


class Spelling(Entry):
    """A box for each letter of a word, above a key for each. A click on a box empties it."""

    def __init__(self, shape: Word) -> None:
        super().__init__()
        self._shape = shape
        self._restoring = False
        self._taken: list[int] = []
        """The key that gave each letter so far."""
        self.boxes = WordBoxes(len(shape.letters), _("Your answer"))
        self.boxes.clicked.connect(self._give_back)
        self.keys = [Key(letter) for letter in shape.letters]
        lines = min(-(-len(self.keys) // _LETTERS_ACROSS), _MOST_LINES)
        across = -(-len(self.keys) // lines)
        grid = QGridLayout()
        grid.setSpacing(6 if across <= _LETTERS_ACROSS else 3)
        for index, letter_key in enumerate(self.keys):
            letter_key.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # at a keyboard, letters are typed
            letter_key.clicked.connect(partial(self.take_tile, index))
            grid.addWidget(letter_key, *divmod(index, across))
        erase = Key(_("Erase"), icon="erase", icon_only=True)
        erase.clicked.connect(self._erase)
        submit = Key(_("Check"), "primary", icon="tick")
        submit.clicked.connect(self._submit)
        last = row((erase, 2), (submit, 3), gap=6)
        self.setLayout(layout := column((grid, lines), (last, 1), gap=6))
        if self.boxes.rows[1:]:
            self.inlay = self.boxes
        else:
            layout.insertWidget(0, self.boxes, 1)
        self._show()

    def draft(self) -> list[str]:
        return [self._shape.letters[index] for index in self._taken]

    def set_draft(self, draft: list[str]) -> None:
        self._taken, self._restoring = [], True
        for letter in draft:
            self._type(letter)
        self._restoring = False

    def take_key(self, event: QKeyEvent) -> bool:
        if event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._erase()
        elif event.text().isalpha():
            for letter in letters.key(event.text()):
                self._type(letter)
        else:
            return False
        return True

    def take_tile(self, index: int, checked: bool = False) -> None:
        if index not in self._taken:
            self._taken.append(index)
            self._changed()

    def _type(self, letter: str) -> None:
        for index, offered in enumerate(self._shape.letters):
            if offered == letter and index not in self._taken:
                self.take_tile(index)
                return
        self.refused.emit(self._shape.lacks(letter))

    def _give_back(self, box: int) -> None:
        del self._taken[box : box + 1]
        self._changed()

    def _erase(self) -> None:
        self._give_back(max(0, len(self._taken) - 1))

    def _submit(self) -> None:
        if len(self._taken) == len(self.keys):
            self.submitted.emit("".join(self.draft()))
        else:
            self.refused.emit(_("Use all {n} letters.", n=len(self.keys)))

    def _changed(self) -> None:
        if not self._restoring:
            sound.play("key")
        self.edited.emit()
        self._show()
        announce(self, " ".join(self.draft()) or _("blank"))

    def _show(self) -> None:
        tiles = [Tile(letter) for letter in self.draft()]
        tiles += [Tile(look="cursor"), *[Tile(look="empty")] * len(self.keys)]
        self.boxes.set_tiles(tiles[: len(self.keys)])
        for index, letter_key in enumerate(self.keys):
            letter_key.setEnabled(index not in self._taken)
