"""The studio's big screen: the prize at stake, what the lifelines gave, and the verdict."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from core import formats
from core.games.millionaire import wording
from core.games.millionaire.ladder import TOP_PRIZE
from core.games.millionaire.model import Millionaire
from core.games.millionaire.rounds import Verdict
from core.i18n import Translator, language
from core.questions.model import LETTERS
from gui import icons, theme
from gui.games.millionaire import art
from gui.games.millionaire.text import Caption, fitted
from gui.widgets.motion import Motion
from gui.widgets.speech import readable
from gui.widgets.tiles import draw_fitted

_ = Translator("millionaire")

_LEAST_FOR_PRIZE = 22


class Screen(QWidget):
    def __init__(self, parent: QWidget, game: Millionaire) -> None:
        super().__init__(parent)
        self.explanation = Caption(self, centre=False)
        self._game, self._unit = game, 1.0
        self._motion = Motion(self, 300)
        self._shown: object = None
        self._lifelines = 0
        self.beside_picture = False
        """Whether it has only part of its width, so that the prize gives way to anything else."""

    @property
    def essential(self) -> bool:
        """Whether it shows something that is nowhere else, and so must be given room."""
        asked = self._game.round
        return bool(self._why if asked.verdict else asked.votes or asked.tip)

    def refresh(self, unit: float) -> None:
        asked = self._game.round
        self._unit = unit
        self.explanation.setVisible(bool(self._why))
        self.explanation.setGeometry(self._explanation_area().toRect())
        self.explanation.show_text(self._why, theme.scaled(18) * unit)
        readable(self, ". ".join(self.spoken()))
        shown = (len(self._game.rounds), bool(asked.votes), asked.verdict)
        if shown != self._shown and self.isVisible():
            self._motion.play()
        if (shown, len(asked.lifelines)) != (self._shown, self._lifelines):
            self.update()
        self._shown, self._lifelines = shown, len(asked.lifelines)

    def paintEvent(self, event: QPaintEvent) -> None:
        asked, area = self._game.round, QRectF(self.rect())
        if area.height() < _LEAST_FOR_PRIZE:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if asked.verdict:
                self._paint_verdict(painter, area)
            elif self.essential:
                self._paint_advice(painter, area)
            else:
                self._paint_stake(painter, area)

    @property
    def _why(self) -> str:
        asked = self._game.round
        return asked.question(language()).explanation if asked.verdict else ""

    def spoken(self) -> list[str]:
        """Return what it shows of an open question, in words."""
        asked = self._game.round
        votes = [f"{LETTERS[n]} {formats.percent(share / 100)}" for n, share in asked.votes.items()]
        tip = [wording.tip(asked.tip)] if asked.tip else []
        return list(filter(None, [wording.heading(self._game), ". ".join(votes), *tip]))

    def _explanation_area(self) -> QRectF:
        return self._explanation_panel().adjusted(16 * self._unit, 8, -12 * self._unit, -8)

    def _explanation_panel(self) -> QRectF:
        return QRectF(self.rect()).adjusted(
            0 if self.beside_picture else self.width() * 0.4, 0, 0, 0
        )

    def _paint_stake(self, painter: QPainter, area: QRectF) -> None:
        game = self._game
        above = _("Question {n} of {total}", n=game.round.rung, total=game.ladder.height)
        below = game.round.question(language()).category
        self._paint_amount(painter, area, above, game.ladder.prize(game.round.rung), below)

    def _paint_amount(
        self, painter: QPainter, area: QRectF, above: str, amount: int, below: str = ""
    ) -> None:
        """Draw a prize on a sign with a ring of bulbs, between two lines of small text."""
        unit = min(self._unit * 1.2, area.height() / 112, area.width() / 250)
        if unit < 0.7:
            painter.setPen(theme.colour("gold"))
            draw_fitted(painter, area, f"{above} · {formats.number(amount)}", 20 * self._unit)
            return
        sign = QRectF(0, 0, 244 * unit, 108 * unit)
        sign.moveCenter(area.center())
        million = self._game.prize(self._game.turn) == TOP_PRIZE
        look = art.GOLD if million else art.PLAIN
        art.paint_sign(painter, sign, look.fill, unit)
        line = QRectF(sign.left() + 38 * unit, sign.top(), sign.width() - 76 * unit, 18 * unit)
        line.translate(0, (15 if below else 21) * unit)
        painter.setPen(theme.colour(look.ink))
        draw_fitted(painter, line, above, max(12, 14 * unit))
        figure = line.translated(0, (30 if below else 34) * unit).adjusted(
            -14 * unit, 0, 14 * unit, 0
        )
        self._paint_growing(painter, figure, formats.number(amount), look.accent, 42 * unit)
        font = theme.font(max(12, 14 * unit))
        # A Moodle category is a path, of which the end says most.
        below = QFontMetricsF(font).elidedText(below, Qt.TextElideMode.ElideLeft, line.width())
        painter.setFont(font)
        painter.setPen(theme.colour("on_stage_muted"))
        painter.drawText(line.translated(0, 59 * unit), Qt.AlignmentFlag.AlignCenter, below)

    def _paint_growing(
        self, painter: QPainter, line: QRectF, text: str, colour: str, size: float
    ) -> None:
        """Scale a picture of the text, as a font of each size on the way would be slow to load."""
        area = line.adjusted(0, -size / 2, 0, size / 2)

        def draw(fresh: QPainter) -> None:
            fresh.setPen(theme.colour(colour))
            draw_fitted(fresh, area, text, size)

        painter.save()
        if (zoom := 0.7 + 0.3 * self._motion.value) < 1:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(area.center() * (1 - zoom))
            painter.scale(zoom, zoom)
        art.stamp(painter, area, ("amount", text, colour, size), draw)
        painter.restore()

    def _paint_verdict(self, painter: QPainter, area: QRectF) -> None:
        game, verdict = self._game, self._game.round.verdict
        prize = game.prize(game.turn)
        if verdict is Verdict.RIGHT and (
            prize == TOP_PRIZE or game.ladder.is_safe(game.round.rung)
        ):
            art.paint_confetti(painter, area, self._motion.value, self._unit)
        if self._why:
            panel = self._explanation_panel()
            art.paint_panel(painter, panel, self._unit, "on_stage_muted")
            if self.beside_picture:
                return
            area.setRight(panel.left() - 8 * self._unit)
        above = _("You have") if game.is_playing(game.turn) else _("You take home")
        self._paint_amount(painter, area, above, prize)

    def _paint_advice(self, painter: QPainter, area: QRectF) -> None:
        """Share the screen between two things: both lifelines, or one and the prize."""
        asked = self._game.round
        width = area.width() / 2 - 4 * self._unit
        left = QRectF(area.left(), area.top(), width, area.height())
        right = left.translated(area.width() - width, 0)
        if not (asked.votes and asked.tip):
            if self.beside_picture:
                right = area
            else:
                self._paint_stake(painter, left)
        if asked.votes:
            self._paint_votes(painter, left if asked.tip else right)
        if asked.tip:
            self._paint_friend(painter, right, wording.tip(asked.tip))

    def _paint_votes(self, painter: QPainter, area: QRectF) -> None:
        asked, unit = self._game.round, self._unit
        art.paint_panel(painter, area, unit, "on_stage_muted")
        plot = area.adjusted(14 * unit, 5 * unit, -14 * unit, -3 * unit)
        line, slot = 19 * unit, plot.width() / len(asked.votes)
        base, most = plot.bottom() - line, max(50, *asked.votes.values())
        for place, (choice, votes) in enumerate(asked.votes.items()):
            kept = choice in asked.choices  # a later 50:50 may have removed it
            height = max(2, (plot.height() - 2 * line) * votes / most * self._motion.value)
            left, width = plot.left() + place * slot, min(slot * 0.62, 54 * unit)
            bar = QRectF(left + (slot - width) / 2, base - height, width, height)
            painter.setPen(Qt.PenStyle.NoPen if kept else QPen(theme.colour("on_stage_muted")))
            painter.setBrush(theme.colour("gold" if kept else "stage"))
            painter.drawRoundedRect(bar, 3 * unit, 3 * unit)
            painter.setPen(theme.colour("on_stage" if kept else "on_stage_muted"))
            share = formats.percent(votes / 100)
            draw_fitted(painter, QRectF(left, bar.top() - line, slot, line), share, 14 * unit)
            draw_fitted(painter, QRectF(left, base, slot, line), LETTERS[choice], 15 * unit)

    def _paint_friend(self, painter: QPainter, area: QRectF, words: str) -> None:
        unit = self._unit
        art.paint_panel(painter, area, unit, "on_stage_muted")
        centre = QPointF(area.left() + 34 * unit, area.center().y())
        text = area.adjusted(66 * unit, 6 * unit, -10 * unit, -6 * unit)
        if area.width() < 230 * unit and area.height() > 120 * unit:  # narrow, beside a picture
            centre = QPointF(area.center().x(), area.top() + 29 * unit)
            text = area.adjusted(12 * unit, 52 * unit, -10 * unit, -6 * unit)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("gold"))
        painter.drawEllipse(centre, 21 * unit, 21 * unit)
        badge = QRectF(centre.x() - 13 * unit, centre.y() - 13 * unit, 26 * unit, 26 * unit)
        icons.paint(painter, badge, "phone", "on_gold")
        painter.setPen(theme.colour("on_stage"))
        fitted(words, theme.scaled(18) * unit, text, centre=False).draw(painter, text)
