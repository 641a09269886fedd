"""A game of Connect Four in play: the grid, the coach beside it, and the bot's turns."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent

from core.arena.bots import coach
from core.arena.friendly import Friendly, Reason
from core.errors import UserError
from core.i18n import Translator
from core.play.game import Refusal
from gui import sound, theme
from gui.arena.board import DiscIcon
from gui.arena.connect_four import opponents, wording
from gui.arena.connect_four.grid import PlayGrid
from gui.context import Context
from gui.play.board import Board
from gui.play.rules import numbered
from gui.tasks import Task
from gui.widgets.basics import Button, Card, Label, column, row
from gui.widgets.message import announce

_ = Translator("bots")

_BOT_PAUSE_MS = 500  # so that one disc has landed before the next falls


class FriendlyBoard(Board[Friendly]):
    finale_ms = 1500

    def __init__(self, context: Context, game: Friendly) -> None:
        super().__init__(context, game)
        self._attended = False
        self._bot_has_failed = False
        self._task: Task | None = None
        """The bot's move or a hint, being thought about."""
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._ask_bot)
        self.grid = PlayGrid()
        self.grid.first_seat = game.first_seat
        self.grid.picked.connect(self._drop)
        self.setFocusProxy(self.grid)

        self._disc = DiscIcon(0, 44)
        self._status = Label(size="large", bold=True, wrap=True)
        self._last = Label(tone="muted", wrap=True)
        self._questions = _questions()
        self._hint = Button(_("Hint"), self._give_hint, icon="hint", big=True)
        self._undo = Button(_("Take back"), self._take_back, icon="back", big=True)
        self._retry = Button(_("Ask again"), self._ask_bot, "primary", icon="again", big=True)
        panel = Card(
            row(self._disc, (column(self._status, self._last, gap=0), 1)),
            None,
            self._questions,
            self.message,
            None,
            self._retry,
            self._hint,
            self._undo,
            margin=14,
            gap=8,
        )
        self._retry.hide()
        panel.setMinimumWidth(min(theme.scaled(270), 300))
        panel.setMaximumSize(theme.scaled(340), theme.scaled(520))
        self.setLayout(row(None, (self.grid, 10_000), (panel, 500), None))

    @property
    def turn_shown(self) -> int | None:
        return None if self._bot_has_failed else super().turn_shown

    def explain(self, refusal: Refusal) -> str:
        if refusal.reason is Reason.COLUMN_FULL:
            return _("Column {column} is full.", column=refusal.details["column"])
        if refusal.reason is Reason.NO_SUCH_COLUMN:
            return _("A move is the number of a column, from 1 to 7.")
        if refusal.reason is Reason.OUT_OF_TURN:
            return _("Wait for {name} to move.", name=wording.name(self.game, 1))
        return _("There is no move to take back.")

    def refresh(self) -> None:
        game = self.game
        live = not game.over and not game.bot_to_move
        self.grid.show_moves(game.grid.moves)
        self.grid.offer(live, None)
        self._say(wording.ending(game) if game.over else "")
        self._show_status()
        self._hint.setEnabled(live)
        self._undo.setEnabled(game.can_take_back)
        self._think()

    def attend(self, attended: bool) -> None:
        self._attended = attended
        self._think()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the panel beside the board, which is about as wide as it is tall."""
        self.grid.setMaximumWidth(max(round(self.height() * 1.03), self.grid.minimumWidth()))

    def _show_status(self) -> None:
        game = self.game
        moved = game.seat_of(1 - game.grid.turn)
        self._disc.set_side(moved if game.over else game.turn)
        self._disc.setHidden(game.over and game.grid.winner is None)
        if game.over:
            self._status.setText(_("Draw") if game.grid.winner is None else _("Four in a row!"))
        else:
            self._status.setText(_("Thinking…") if game.bot_to_move else _("Choose a column"))
        if game.grid.moves:
            self._last.setText(_("Last disc: column {column}", column=game.grid.moves[-1]))
            announce(self, self._last.text())
        else:
            self._last.setText(_("The board is empty"))

    def _say(self, text: str, tone: theme.Tone = "accent") -> None:
        self.message.say(text, tone)
        self._make_room()

    def _make_room(self) -> None:
        speaking = bool(self.message.text())
        self.message.setVisible(speaking)
        self._questions.setVisible(not speaking)

    def _drop(self, column: int) -> None:
        with self.attempt():
            self.game.drop(column)
            self._sound_disc()
            self._tell_outcome()
        self._make_room()

    def _give_hint(self) -> None:
        with self.attempt():
            self.game.hint()
            sound.play("clue")
        self._make_room()

    def _take_back(self) -> None:
        with self.attempt():
            self.game.take_back()
            sound.play("key")
        self._make_room()

    def _think(self) -> None:
        """Forget whatever was being thought about, and start on the move or hint now due."""
        self._pause.stop()
        self._offer_retry(False)
        if self._task:
            self._task.cancel()
        if self.game.hinted:
            grid = self.game.grid
            self._task = Task(self, lambda _progress: coach.hint(grid), self._show_hint)
        elif self._attended and self.game.bot_to_move:
            if theme.animated() and self.game.opponent != "hard":
                self._pause.start(_BOT_PAUSE_MS)
            else:
                self._ask_bot()

    def _show_hint(self, hint: coach.Hint) -> None:
        self.grid.offer(True, hint)
        self._say(wording.hint(hint))

    def _ask_bot(self) -> None:
        self._offer_retry(False)
        self._say("")
        self._show_status()
        try:
            work = opponents.next_move(self.context, self.game)
        except UserError as error:
            self._bot_failed(error)
        else:
            self._task = Task(self, work, self._bot_moved, self._bot_failed)

    def _bot_moved(self, move: str) -> None:
        self.game.reply(int(move))
        self._sound_disc("miss")
        self._tell_outcome()

    def _bot_failed(self, error: UserError) -> None:
        """In a friendly game a bot's fault costs nothing, so that its author can put it right."""
        self._status.setText(_("No move came"))
        self._say(str(error), "bad")
        self._offer_retry(True)

    def _offer_retry(self, offered: bool) -> None:
        self._retry.setVisible(offered)
        self._hint.setVisible(not offered)
        if offered != self._bot_has_failed:
            self._bot_has_failed = offered
            self.status_changed.emit()

    def _sound_disc(self, if_four: sound.Name = "right") -> None:
        sound.play("key" if self.game.grid.winner is None else if_four)

    def _tell_outcome(self) -> None:
        game, service = self.game, opponents.arena(self.context)
        if game.over and game.connected_bot and service:
            outcome = {None: "draw", 0: "loss", 1: "win"}[game.result().winner]
            service.tell(game.connected_bot, outcome)


def _questions() -> Card:
    """What a good player asks before every move."""
    questions = (
        _("Can I make four?"),
        _("Can my rival make four?"),
        _("Who gets the cell above my disc?"),
    )
    title = Label(_("Before you play, ask:"), bold=True, wrap=True)
    return Card(title, numbered(questions), tone="good", margin=12, gap=8)
