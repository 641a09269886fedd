"""The stage on which the quiz is played."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent

from core import maths_text
from core.games.millionaire import wording
from core.games.millionaire.lifelines import Lifeline
from core.games.millionaire.model import Millionaire
from core.games.millionaire.rounds import Verdict
from core.i18n import Phrase, Translator, language
from core.play.game import Refusal
from core.questions.model import LETTERS
from core.storage import pictures
from gui import icons, sound, theme
from gui.context import Context
from gui.games.millionaire import art
from gui.games.millionaire.buttons import StageButton
from gui.games.millionaire.desk import Desk
from gui.games.millionaire.ladder import LadderView
from gui.games.millionaire.screen import Screen
from gui.games.millionaire.text import Caption
from gui.play.board import Board
from gui.players import seated
from gui.widgets._zoom import fits_itself
from gui.widgets.basics import ENTER_KEYS, tooltip
from gui.widgets.maths_label import Typesetter
from gui.widgets.message import announce
from gui.widgets.own_picture import OwnPictureView

_ = Translator("millionaire")

# Label, icon and key. The keys are those of the terminal game.
_LIFELINES: dict[Lifeline, tuple[Phrase, str, str]] = {
    Lifeline.FIFTY_FIFTY: (lambda: "50:50", "half", "5"),
    Lifeline.AUDIENCE: (_.later("Audience"), "people", "P"),
    Lifeline.FRIEND: (_.later("Phone"), "phone", "T"),
}
_WALK_KEY = "R"
_SUSPENSE_MS = (700, 2000)
"""On the lowest rung and on the highest."""
_VERDICT_SOUNDS: dict[Verdict, sound.Name] = {
    Verdict.RIGHT: "right",
    Verdict.WRONG: "miss",
    Verdict.TIMED_OUT: "miss",
    Verdict.WALKED_AWAY: "clue",
}
_NATURAL_WIDTH, _NATURAL_HEIGHT = 772, 470


class MillionaireBoard(Board[Millionaire]):
    """It places its own parts: they scale as one, and a long question shrinks the screen."""

    finale_ms = 0  # the last verdict has been on show until the player went on

    def __init__(self, context: Context, game: Millionaire) -> None:
        super().__init__(context, game)
        fits_itself(self)
        self.lifelines = {
            lifeline: StageButton(self, partial(self._use, lifeline)) for lifeline in Lifeline
        }
        self.walk = StageButton(self, self._toggle_walking)
        self.picture = OwnPictureView(self, cover=self)
        self.picture.setMinimumSize(0, 0)
        self._pictured = ""
        self._typesetter = Typesetter(self, self._show_formulas)
        self.screen_view = Screen(self, game)
        self.desk = Desk(self, self._select)
        self.host = Caption(self, centre=False, bold=True)
        self.main = StageButton(self, self._advance)
        self.ladder = LadderView(self, game, seated(context.store, game.setup))
        self.message.setParent(self)
        self._walking = self._attended = False
        self._spoken: list[str] = []
        self._scenery: dict[art.Lights, QPixmap] = {}
        self._lights = art.Lights.HOUSE
        self._suspense = QTimer(self, singleShot=True)
        self._suspense.timeout.connect(lambda: self._play(game.reveal))
        self._rehearsal = QTimer(self, singleShot=True, interval=400)
        self._rehearsal.timeout.connect(self._rehearse)
        self.setMinimumSize(640, 380)
        for lifeline, (_label, _icon, key) in _LIFELINES.items():
            tooltip(self.lifelines[lifeline], f"{wording.LIFELINES[lifeline]()} ({key})")
        tooltip(self.walk, f"{_('Walk away')} ({_WALK_KEY})")

    def refresh(self) -> None:
        asked = self.game.round
        if not self.hasFocus() and self.isAncestorOf(self.window().focusWidget() or self):
            # A button about to be disabled would hand the focus, and the next Enter, to another.
            self.setFocus()
        self._bring_material()
        self.desk.show_round(asked)
        self.desk.show_time(self._time_left())
        self.ladder.refresh()
        self._refresh_buttons()
        self.message.setVisible(bool(self.message.text()))
        self.host.setVisible(not self.message.text())
        self._arrange()
        if asked.verdict:
            self.desk.ensureWidgetVisible(self.desk.answers[asked.correct], 0, 0)
        self._hold_suspense()
        self._announce()

    def explain(self, refusal: Refusal) -> str:
        return wording.refusal(refusal)

    def tick(self) -> None:
        self.desk.show_time(self._time_left())
        if self.game.remaining_ms == 0 and not self.game.round.final:
            self._play(self.game.time_out)

    def attend(self, attended: bool) -> None:
        self._attended = attended
        if self._suspense.isActive() and not attended:
            sound.stop()
        self._hold_suspense()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        actions: dict[str, Callable[[], object]] = {_WALK_KEY: self.walk.click}
        actions |= {key: self.lifelines[name].click for name, (*_face, key) in _LIFELINES.items()}
        actions |= {key: partial(self._choose, index) for index, key in enumerate(LETTERS)}
        if event.isAutoRepeat():
            return
        if event.key() in ENTER_KEYS:
            self.main.click()
        elif event.key() == Qt.Key.Key_Escape and self.game.round.selected is not None:
            self._choose(None)
        elif action := actions.get(event.text().upper()):
            action()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._scenery.clear()
        self._arrange()
        self._rehearsal.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        scenery = self._scenery_in(self._lights)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, scenery)

    def _bring_material(self) -> None:
        question = self.game.round.question(language())
        texts = [question.text, *question.answers, question.explanation]
        if card := self.game.next_card:  # now, so that it never comes up in plain signs first
            texts += [card.original.text, *card.original.answers]
        self._typesetter.prepare(texts)
        if question.picture != self._pictured:
            self._pictured = name = question.picture
            self.picture.show_picture(pictures.get(self.context.store, name) if name else b"")
        self.picture.setVisible(bool(question.picture))
        self.picture.shrink()  # time may have run out behind it

    def _show_formulas(self) -> None:
        self.desk.forget_layout()
        self._arrange()
        self.screen_view.explanation.refit()

    def _rehearse(self) -> None:
        """Paint the dimmed studio while the question is read, so that an answer need not wait."""
        if theme.animated():
            self._scenery_in(art.Lights.SUSPENSE)

    def _scenery_in(self, lights: art.Lights) -> QPixmap:
        ratio, scenery = self.devicePixelRatioF(), self._scenery.get(lights)
        if scenery is None or scenery.devicePixelRatio() != ratio:
            scenery = self._scenery[lights] = icons.blank(self.size(), ratio)
            focus = QPointF(self.ladder.x() / 2, self.height() * 0.28)
            with QPainter(scenery) as painter:
                art.paint_scenery(painter, QRectF(self.rect()), focus, self._unit, lights)
        return scenery

    @property
    def _unit(self) -> float:
        return max(0.9, min(self.width() / _NATURAL_WIDTH, self.height() / _NATURAL_HEIGHT))

    def _play(
        self, move: Callable[..., object], *args: object, heard: sound.Name | None = None
    ) -> None:
        self._walking = False
        asked = self.game.round
        known = asked.verdict
        with self.attempt():
            move(*args)
            if asked.verdict and not known:
                sound.stop()  # the suspense, which the player may have cut short
                heard = _VERDICT_SOUNDS[asked.verdict]
            if heard:
                sound.play(heard)
        if self.message.text():
            self.refresh()

    def _choose(self, answer: int | None) -> None:
        if not self.game.round.final:
            self._select(answer)

    def _select(self, answer: int | None) -> None:
        self._play(self.game.select, answer, heard="key")

    def _use(self, lifeline: Lifeline) -> None:
        self._play(self.game.use, lifeline, heard="clue")

    def _toggle_walking(self) -> None:
        self._walking = not self._walking
        self.message.clear()
        self.refresh()

    def _advance(self) -> None:
        game, asked = self.game, self.game.round
        if asked.final:
            self._play(game.proceed if asked.verdict else game.reveal)
        elif self._walking:
            self._play(game.walk_away)
        else:  # with no animations, the verdict follows at once
            self._play(game.confirm, heard="suspense" if theme.animated() else None)

    def _announce(self) -> None:
        """Tell a screen reader what is new on the stage, and nothing that it has already read."""
        game, asked = self.game, self.game.round
        question = asked.question(language())
        if asked.verdict:
            why = maths_text.plain(question.explanation)
            spoken = [wording.verdict(game), wording.right_answer(asked), why]
        else:
            heading, *advice = self.screen_view.spoken()
            player = game.setup.players[game.turn] if game.seats > 1 else ""
            text, *options = map(maths_text.plain, (question.text, *question.answers))
            answers = "; ".join(f"{LETTERS[n]}: {options[n]}" for n in asked.choices)
            picture = self.picture.accessibleName() if question.picture else ""
            spoken = [player, heading, text, picture, answers, *advice, self.host.text]
        announce(self, "\n".join(part for part in spoken if part and part not in self._spoken))
        self._spoken = spoken

    def _hold_suspense(self) -> None:
        """Dim the lights between a final answer and its verdict, for longer near the top."""
        asked = self.game.round
        waiting = asked.final and asked.verdict is None
        if not (waiting and self._attended):
            self._suspense.stop()
            for button in self.desk.answers:
                if button.pulse.value < 1:
                    button.pulse.finish()
        elif not self._suspense.isActive() and asked.selected is not None:
            shortest, longest = _SUSPENSE_MS
            delay = round(shortest + (longest - shortest) * self.game.ladder.difficulty(asked.rung))
            self._suspense.start(delay if theme.animated() else 0)
            pulse = self.desk.answers[asked.selected].pulse
            pulse.setDuration(delay)
            pulse.play()
        lights = art.Lights.SUSPENSE if waiting and theme.animated() else art.Lights.HOUSE
        if self.game.ending(self.game.turn) is Verdict.RIGHT:
            lights = art.Lights.TRIUMPH
        if lights is not self._lights:
            self._lights = lights
            self.update()

    def _time_left(self) -> float | None:
        remaining = self.game.remaining_ms
        if remaining is None or self.game.round.final:
            return None
        return min(1.0, remaining / (1000 * int(self.game.setup.options["seconds"])))

    def _refresh_buttons(self) -> None:
        game, asked = self.game, self.game.round
        for lifeline, (label, icon, _key) in _LIFELINES.items():
            button, spent = self.lifelines[lifeline], lifeline in game.spent(game.turn)
            button.present(label(), icon, art.FADED if spent or asked.final else art.PLAIN, spent)
            button.setAccessibleDescription(_("Used") if spent else "")
            button.setEnabled(not asked.final)
        text, icon = (_("Play on"), "back") if self._walking else (_("Walk away"), "flag")
        self.walk.present(text, icon, art.FADED if asked.final else art.PLAIN)
        self.walk.setEnabled(not asked.final)
        ready = self._walking or asked.final or asked.selected is not None
        self.main.present(*self._main_face(), art.GOLD if ready else art.FADED)
        self.main.setVisible(not game.over)

    def _main_face(self) -> tuple[str, str]:
        game, asked = self.game, self.game.round
        if not asked.final:
            return (_("Yes, walk away"), "flag") if self._walking else (_("Final answer"), "tick")
        if asked.verdict is None:
            return _("Show it"), "eye"
        if game.next_seat is None:
            return _("See the result"), "trophy"
        return _("Next question") if game.next_seat == game.turn else _("Next player"), "next"

    def _host_line(self) -> str:
        game, asked = self.game, self.game.round
        if asked.final:
            return wording.verdict(game) if asked.verdict else _("And the answer is…")
        if self._walking:
            return wording.walk_question(game)
        if asked.selected is None:
            return wording.stakes(game)
        return wording.final_question(asked.selected)

    def _arrange(self) -> None:
        unit = self._unit
        gap, bar = round(8 * unit), max(theme.TOUCH, round(44 * unit))
        area = self.rect().adjusted(gap, gap, -gap, -gap)
        ladder_width = round(self.ladder.natural_width() * unit)
        self.ladder.unit = unit
        self.ladder.setGeometry(area.adjusted(area.width() - ladder_width, 0, 0, 0))
        area.setWidth(area.width() - ladder_width - gap)

        top_row = [*self.lifelines.values(), self.walk]
        pitch = (area.width() + gap // 2) // len(top_row)
        for place, button in enumerate(top_row):
            button.setGeometry(area.left() + place * pitch, area.top(), pitch - gap // 2, bar)
        for button in (*top_row, self.main):
            button.unit = unit

        foot, main_width = area.bottom() + 1 - bar, round(218 * unit)
        self.main.setGeometry(area.right() + 1 - main_width, foot, main_width, bar)
        line = QRect(area.left(), foot, area.width() - main_width - gap, bar)
        self.message.setGeometry(line)
        self.host.setGeometry(line.adjusted(gap, 0, 0, 0))
        self.host.show_text(self._host_line(), theme.scaled(16) * unit)

        middle = area.adjusted(0, bar + gap, 0, -bar - gap)
        reserved = round(80 * unit) + gap if self.screen_view.essential or self._pictured else 0
        spare = round((190 if self._pictured else 116) * unit) + gap - reserved
        self.desk.fit(middle.adjusted(0, reserved, 0, 0), spare, unit)
        middle.setHeight(max(0, self.desk.y() - gap - middle.top()))
        self.screen_view.beside_picture = bool(self._pictured)
        self.screen_view.setGeometry(self._place_picture(middle, gap) if self._pictured else middle)
        self.screen_view.refresh(unit)

    def _place_picture(self, room: QRect, gap: int) -> QRect:
        """Put the picture at the left of `room`, and return what is left for the screen."""
        asked, wanted = self.game.round, self.picture.width_at(room.height())
        both = asked.votes and asked.tip and not asked.verdict
        most = 0.34 if both else 0.5 if self.screen_view.essential else 0.66
        width = max(round(room.width() * 0.34), min(wanted, round(room.width() * most)))
        if wanted > width and not (self.screen_view.essential or asked.verdict):
            width = room.width()  # the ladder shows the prize too
        self.picture.setGeometry(room.left(), room.top(), width, room.height())
        return room.adjusted(min(width + gap, room.width()), 0, 0, 0)
