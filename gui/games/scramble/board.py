"""The board: the answer's places above the shuffled letters, filled by clicking or typing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from core import formats
from core.games.scramble import dealing, model, wording
from core.games.scramble.model import Event, Outcome, Refused, Round, Scramble
from core.i18n import Translator
from core.play.dice import Dice, new_seed
from core.play.game import Refusal
from core.words.letters import key
from core.words.themes import THEMES
from gui import sound, theme
from gui.context import Context
from gui.games.scramble.rack import LetterRow, Rack
from gui.play.board import Board
from gui.tasks import Task
from gui.widgets.basics import (
    ENTER_KEYS,
    Button,
    Card,
    Chip,
    Label,
    Picture,
    centred,
    column,
    holder,
    row,
)
from gui.widgets.picture import PictureView
from gui.widgets.speech import announce, readable
from gui.widgets.tiles import Tile

_ = Translator("scramble")

_TASK = _.later("Put the letters in order to make a word.")
_LONGEST_TYPED = 60
_SECONDS_BEFORE_PASSING = 1.0
_WIDEST_CONTROLS = 1100
_TONES: dict[Event, theme.Tone] = {Event.SOLVED: "good", Event.OTHER_WORD: "good"}
_SOUNDS: dict[Event, sound.Name] = {Event.SOLVED: "right", Event.OTHER_WORD: "right"}


class ScrambleBoard(Board[Scramble]):
    """The text in `entry` is the answer; the tiles show it and edit it."""

    finale_ms = 1200

    def __init__(self, context: Context, game: Scramble) -> None:
        super().__init__(context, game)
        self._round: Round | None = None
        self._asked = ""
        self._passable_at = 0.0
        self._progress = Label("", "large", bold=True)
        self._worth = Chip(tone="pink")
        self._theme = Chip(tone="teal")
        self.picture = PictureView()
        self.clue = Label("", "large", bold=True, tone="accent", wrap=True, centre=True)
        self.clue.setContentsMargins(24, 0, 24, 6)
        self.score = Label("", "heading", bold=True)
        self.slots = LetterRow(tallest=170, captions=True)
        self.rack = Rack()
        self.slots.level_with, self.rack.level_with = self.rack, self.slots
        self.slots.name, self.rack.name = _("Your answer"), _("Letters")
        self.entry = QLineEdit(maxLength=_LONGEST_TYPED)
        self.entry.setAccessibleName(_("Your answer"))
        self.entry.setPlaceholderText(_("Click the letters, or type here"))
        self.entry.setFont(theme.font("large", bold=True))
        self.entry.setMinimumHeight(theme.TOUCH)
        self.tip = Label(wrap=True)
        self._check = Button(_("Check"), self._submit, "primary", icon="tick", big=True)
        self._lay_out()

        self.setFocusProxy(self.entry)
        self.entry.textChanged.connect(lambda: self._show_answer())
        self.entry.textEdited.connect(lambda: sound.play("key"))
        self.rack.clicked.connect(self._rack_clicked)
        self.slots.clicked.connect(self._take_back)
        # The first look-up unpacks the dictionary, which no click should wait for.
        Task(self, lambda progress: game.supplies.knows(""), lambda known: None)

    def explain(self, refusal: Refusal) -> str:
        if refusal.reason in (Refused.UNKNOWN, Refused.REPEATED):
            self.entry.clear()  # nothing in it to correct, and it may be an obscenity
        return wording.refusal(refusal)

    def refresh(self) -> None:
        game, played = self.game, self.game.round
        self.entry.clear()
        fresh, self._round = played is not self._round, played
        if fresh:
            self.rack.lay(played.shown)
            self.clue.setText(played.clue)
            self.clue.setVisible(bool(played.clue))
            readable(self.clue, _("Clue: {clue}", clue=played.clue))
            spoken = _(
                "Picture of the word. {clue}", clue=wording.clue(played.tiles, played.themes)
            )
            self.picture.show_picture(played.picture, spoken)
            # The picture gives way to a long word, whose tiles must stay big enough to click.
            self._beside.setStretch(1, max(8, 2 * len(played.tiles) - 6))
        if fresh or game.over:
            self.tip.setText(self._tip())
            readable(self.tip, self.tip.text())
        self._progress.setText(wording.progress(game))
        worth = wording.points(model.POINTS_FOR_SECRET * len(played.tiles))
        self._worth.setText(_("Worth {points}", points=worth))
        self.score.setText(wording.points(game.score(game.turn)))
        self.score.set_tone(theme.seat_tone(game.turn))
        if game.last:
            self.message.say(wording.outcome(game.last), _TONES.get(game.last.event, "accent"))
        else:
            self.message.say(_TASK())
        if fresh:
            self._spell_rack()
        self._controls.setEnabled(not game.over)
        self._show_answer()
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not self.game.over:
            # A held or doubled key would pass the next word, which may be the rival's.
            too_soon = self.context.clock() < self._passable_at and not self.entry.text()
            if not (event.isAutoRepeat() or too_soon):
                self._submit()
        elif event.key() == Qt.Key.Key_Escape and self.entry.text():
            self.entry.clear()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        def button(text: str, icon: str, move: Callable[[], Outcome]) -> tuple[Button, int]:
            return Button(text, partial(self._play, move), icon=icon, big=True), 1

        game, cost = self.game, formats.number(-model.COST_OF_REVEAL)
        erase = Button(_("Erase"), self.entry.backspace, icon="erase", big=True, icon_only=True)
        erase.setAutoRepeat(True)
        erase.setMinimumWidth(64)
        self._check.setMinimumWidth(theme.scaled(150))
        moves = row(
            (Button(_("Shuffle"), self._shuffle, icon="shuffle", big=True), 1),
            button(_("Reveal a letter ({cost})", cost=cost), "eye", game.reveal),
            button(_("Pass"), "next", game.pass_word),
            button(_("End game"), "flag", game.end),
            gap=8,
        )
        self._controls = holder(
            column(row((self.entry, 1), erase, self._check, gap=8), moves, gap=8)
        )
        top = row(self._progress, self._worth, self._theme, None, self.score)
        letters = column(None, (self.slots, 45), (self.rack, 37), None, gap=2)
        self._beside = row((self.picture, 3), (letters, 8))
        table = Card(top, self.clue, (self._beside, 1), margin=12, gap=2)
        self.picture.setVisible(bool(game.round.picture))
        if chosen := game.setup.options["theme"]:
            self._theme.setText(THEMES[chosen]())
        else:
            self._theme.hide()
        self.tip.setMinimumHeight(theme.scaled(42))
        advice = row(Picture("hint", 24, "good"), (self.tip, 1), gap=8)
        advice.setContentsMargins(10, 0, 0, 0)
        below = column(self.message, self._controls, advice, gap=8)
        self.setLayout(column((table, 1), centred(below, theme.scaled(_WIDEST_CONTROLS)), gap=8))

    def _tip(self) -> str:
        finished = [played for played in self.game.rounds[-2:] if played.ending]
        if self.game.round.picture and not self.game.over:
            return wording.SAY_IT()
        lesson = wording.tip(finished[-1], self.game.supplies.lexicon) if finished else ""
        if not lesson and self.game.over:
            return _("The statistics list every word of this game.")
        return lesson or _(
            "Stuck? Look for an ending or two letters that often go together, or shuffle: a new "
            "order shows new syllables."
        )

    def _foretell(self) -> None:
        """A lone ? or ! waits for Enter like any answer, so say what it will do."""
        line, asked = self.entry.text().strip(), ""
        if line in model.REVEAL:
            asked = _("Press Enter to reveal a letter, for {n} points.", n=model.COST_OF_REVEAL)
        elif line in model.END:
            asked = _("Press Enter to end the game.")
        if asked or (self._asked and self.message.text() == self._asked):
            self.message.say(asked or _TASK())
        self._asked = asked

    def _spell_rack(self) -> None:
        said = _("Letters: {letters}.", letters=", ".join(self.rack.letters))
        if self.game.round.clue:
            said += " " + _("Clue: {clue}", clue=self.game.round.clue)
        pictured = self.game.round.picture
        announce(self, f"{said} {self.picture.accessibleName()}" if pictured else said)

    def _show_answer(self, clicked: int | None = None) -> None:
        played = self.game.round
        answer = played.tiles if played.ending else self._letters()
        self.rack.follow(answer, clicked)
        self.slots.set_tiles(self._slot(place, answer) for place in range(len(played.tiles)))
        self._check.setEnabled(bool(self.entry.text().strip()))
        self._foretell()

    def _slot(self, place: int, answer: str) -> Tile:
        played, tone = self.game.round, theme.seat_tone(self.game.turn)
        revealed = played.pattern[place]
        if played.ending:
            return Tile(answer[place], "good" if played.ending is Event.SOLVED else "neutral")
        if place >= len(answer):
            if revealed:
                return Tile(revealed, "teal", "soft")
            return Tile("", tone, "cursor" if place == len(answer) else "empty")
        letter = answer[place]
        if self.rack.taken[place] is None:
            return Tile(letter, "neutral", "plain", revealed or "")
        if revealed == letter:
            return Tile(letter, "teal")
        return Tile(letter, tone, caption=revealed or "")

    def _letters(self) -> str:
        return "".join(filter(str.isalpha, key(self.entry.text())))

    def _write(self, answer: str, clicked: int | None = None) -> None:
        sound.play("key")
        self.entry.blockSignals(True)
        self.entry.setText(answer)
        self.entry.blockSignals(False)
        self._show_answer(clicked)
        self.setFocus()

    def _rack_clicked(self, index: int) -> None:
        if self.game.over:
            return
        if index in self.rack.taken:
            self._take_back(self.rack.taken.index(index))
            return
        # A revealed letter looks placed already, so a click on any other goes past it.
        answer, letter = self._letters(), self.rack.letters[index]
        for revealed in self.game.round.pattern[len(answer) :]:
            if revealed is None or revealed == letter:
                break
            if answer.count(revealed) >= self.rack.letters.count(revealed):
                break
            answer += revealed
        self._write(answer + letter, index)

    def _take_back(self, place: int) -> None:
        answer = self._letters()
        if place < len(answer):
            del self.rack.taken[place]
            self._write(answer[:place] + answer[place + 1 :])

    def _shuffle(self) -> None:
        game = self.game
        self.rack.lay(dealing.shuffle(Dice(new_seed()), game.round.tiles, game.supplies))
        sound.play("key")
        self._show_answer()
        self._spell_rack()

    def _submit(self) -> None:
        typed, played = self.entry.text(), self.game.round
        # Revealed letters at the end of the word need not be entered again.
        rest = [letter or " " for letter in played.pattern[len(key(typed)) :]]
        if key(typed) + "".join(rest) == played.tiles:
            typed += "".join(rest)
        self._passable_at = self.context.clock() + _SECONDS_BEFORE_PASSING
        self._play(partial(self.game.answer, typed))

    def _play(self, move: Callable[[], Outcome]) -> None:
        with self.attempt():
            try:
                sound.play(_SOUNDS.get(move().event, "clue"))
            except Refusal as refusal:
                if refusal.reason is Refused.UNKNOWN:  # the others are slips, not wrong answers
                    sound.play("miss")
                raise
