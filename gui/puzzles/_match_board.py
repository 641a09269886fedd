"""A match's board, which hides each puzzle until its player has taken the machine."""

from PySide6.QtGui import QResizeEvent

from core.i18n import Translator
from core.puzzles import find_kind
from core.runs import Attempt, Match
from gui import sound, theme
from gui.context import Context
from gui.players import seated
from gui.puzzles._board import RunBoard
from gui.widgets.basics import Button, Card, Chip, Elided, Label, Picture, row
from gui.widgets.face import Face
from gui.widgets.speech import announce, readable, sentences

_ = Translator("runs")


class MatchBoard(RunBoard[Match]):
    def __init__(self, context: Context, game: Match) -> None:
        super().__init__(context, game)
        self._seats = seated(context.store, game.setup)
        self._round = Chip(size="body")
        self.view.heading.addWidget(readable(self._round))

        self._coming_round = Label(size="heading", bold=True, centre=True)
        self._face = Face(self._seats[0], 120)
        self._call = Elided(size="display", bold=True, centre=True)
        self._coming_icon = Picture("", 30)
        self._coming = Label(size="heading", bold=True)
        self.ready = Button(_("Ready!"), self._take_turn, "primary", icon="play", big=True)
        self.ready.setMinimumSize(260, 60)
        self._hand_over = Card(
            None,
            self._coming_round,
            row(None, self._face, None),
            readable(self._call),
            row(None, self._coming_icon, self._coming, None, gap=8),
            None,
            row(None, self.ready, None),
            None,
        )
        self.views.addWidget(self._hand_over)

    def praise(self, attempt: Attempt) -> str:
        return _("Right! One point for {name}.", name=self.game.setup.players[attempt.seat])

    def next_text(self) -> str:
        return _("Next turn") if self.game.has_next else _("See who won")

    def refresh(self) -> None:
        game = self.game
        text = _("Round {n} of {total}", n=game.round, total=game.rounds)
        self._round.setText(text)
        self._round.setAccessibleName(text)
        # A match that is ended at a hand-over shows that puzzle, which nobody will play.
        shown = self._hand_over if game.waiting else self.view
        if self.views.currentWidget() is not shown:
            self.take_focus()
            self.views.show_alone(shown)
        if game.waiting:
            self._call_next(text)
        else:
            super().refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._face.setFixedSize(side := max(96, round(self.height() * 0.3)), side)

    def _call_next(self, which_round: str) -> None:
        self._cancel_tasks()
        game = self.game
        profile, self._kind = self._seats[game.turn], find_kind(game.puzzle.kind)
        tone = theme.player_tone(profile.colour)
        self._hand_over.set_tone(tone)
        self._face.set_profile(profile)
        self._coming_round.setText(which_round)
        self._call.setText(_("Over to {name}", name=profile.name))
        self._call.set_tone(tone)
        self._coming_icon.set_icon(self._kind.id)
        self._coming.setText(self.title_text())
        said = sentences(which_round, self._call.text(), self._coming.text())
        self._call.setAccessibleName(said)
        announce(self, said)

    def _take_turn(self) -> None:
        with self.attempt():
            self.game.take_turn()
            sound.play("key")
