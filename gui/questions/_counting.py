"""One question read both ways, for a file whose numbered answers may count from 0 or from 1."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from core.i18n import Translator
from core.maths_text import plain
from core.questions.choices import Counting
from gui.widgets.basics import Button, Card, Label, clear, column, row, scrolled
from gui.widgets.maths_label import MathsLabel
from gui.widgets.speech import readable

_ = Translator("banks")


class CountingChooser(QWidget):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._question, self._answers = column(), (column(), column())
        self._buttons = [
            Button(_("This one: count from {n}", n=n), partial(self.picked.emit, n)) for n in (0, 1)
        ]
        self._cards = [
            Card((answer, 1), button, margin=12)
            for answer, button in zip(self._answers, self._buttons, strict=True)
        ]
        title = Label(_("Which is the right answer to this question?"), tone="muted", wrap=True)
        both = row(*((card, 1) for card in self._cards))
        whole = scrolled(column(title, self._question, both, None, margin=6))
        self.setLayout(column(Card(whole, margin=8)))

    def show_counting(self, counting: Counting) -> None:
        clear(self._question)
        question = MathsLabel(counting.text, "large", bold=True)
        self._question.addWidget(readable(question, plain(counting.text)))
        self.setFocusProxy(question)
        for first, answer in enumerate((counting.from_zero, counting.from_one)):
            clear(self._answers[first])
            self._answers[first].addWidget(MathsLabel(answer, "large", bold=True, centre=True))
            chosen = counting.chosen == first
            self._cards[first].set_tone("good" if chosen else None)
            self._buttons[first].set_icon("tick" if chosen else "next")
            self._buttons[first].setText(_("This one: count from {n}", n=first))
            self._buttons[first].setAccessibleDescription(plain(answer))
