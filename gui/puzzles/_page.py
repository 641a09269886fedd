"""What the pages of practice, the daily five and a match share."""

from typing import Any

from core.i18n import Translator
from core.play.game import Setup
from core.runs import Supply
from gui.play.page import GamePage
from gui.puzzles._board import R, RunBoard
from gui.puzzles._setup import RunSetup
from gui.widgets.basics import Button

_ = Translator("puzzles")


class RunPage(GamePage[R]):
    slow_deal = True
    _finish: Button | None = None

    def supplies(self, setup: Setup) -> Supply:
        return Supply(self.context.store, setup)

    def snapshot(self) -> Any:
        typed = (self.game.puzzle, self.board.view.entry.draft()) if self.stage else (None, [])
        return super().snapshot(), *typed

    def restore(self, snapshot: Any) -> None:
        paused, puzzle, draft = snapshot
        super().restore(paused)
        if self.stage and draft and puzzle == self.game.puzzle and not self.game.attempt:
            self.board.view.entry.set_draft(draft)

    @property
    def board(self) -> RunBoard[R]:
        assert self.stage
        assert isinstance(self.stage.board, RunBoard)
        return self.stage.board

    def finish(self) -> None:
        """Act on the button that `offer_finish` adds."""
        raise NotImplementedError

    def offer_finish(self) -> None:
        self._finish = Button(_("Finish"), self._resume_and_finish, "quiet", icon="flag")
        self.header.insertWidget(self.header.indexOf(self._pause), self._finish)
        self._refresh_header()

    def wired(self, view: RunSetup) -> RunSetup:
        view.advise(self.rules())
        view.start.clicked.connect(self._start_chosen)
        view.back.clicked.connect(self._go_back)
        return view

    def _resume_and_finish(self) -> None:
        if self.stage and self.stage.paused:
            self.stage.toggle_pause()
        self.finish()

    def _refresh_header(self) -> None:
        super()._refresh_header()
        if self._finish:
            self._finish.setVisible(self.playing and not self.game.over)
