"""The home page: today's challenge, a place for a code, and a card for each game."""

from datetime import date

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSizePolicy

from core.errors import UserError
from core.i18n import Translator
from core.storage import saves
from gui import icons, theme
from gui.catalog import Entry
from gui.context import Context
from gui.page import Page
from gui.widgets.basics import Button, Label, row, tooltip
from gui.widgets.message import Message

_ = Translator("app")

_ACROSS = 3
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop


class GameCard(Button):
    """A large button with an icon, a title, a line about it and, if there is one, a status."""

    def __init__(self, title: str, blurb: str, icon: str, tone: theme.Tone, lit: bool = False):
        super().__init__(title)
        self.status = ""
        self._blurb, self._icon, self._tone, self._lit = blurb, icon, tone, lit
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMinimumHeight(theme.scaled(126))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def set_status(self, status: str) -> None:
        self.status = status
        self.setAccessibleDescription(f"{self._blurb} {status}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(240, 126)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        zoom = max(theme.scaled(90) / 100, min(area.width() / 246, area.height() / 165, 1.7))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = QPen(theme.colour(self._tone if self.underMouse() else "border"), 1)
            edge.setWidthF(3 if self.underMouse() else 1)
            if self.hasFocus():
                edge = QPen(theme.colour("gold" if self._lit else "text"), 3, Qt.PenStyle.DashLine)
            painter.setPen(edge)
            painter.setBrush(theme.colour("stage_raised" if self._lit else f"{self._tone}_soft"))
            painter.drawRoundedRect(area, 18, 18)
            self._paint_watermark(painter, area)
            margin = 14 * zoom
            self._paint_words(painter, area.adjusted(margin, margin, -margin, -margin), zoom)

    def _paint_watermark(self, painter: QPainter, area: QRectF) -> None:
        side = min(area.height() * 0.56, area.width() * 0.4)
        painter.save()
        painter.setOpacity(0 if theme.current() == "contrast" else 0.09)
        painter.translate(area.right() - side * 0.62, area.bottom() - side * 0.62)
        painter.rotate(-12)
        colour = "gold" if self._lit else self._tone
        icons.paint(painter, QRectF(-side / 2, -side / 2, side, side), self._icon, colour)
        painter.restore()

    def _paint_words(self, painter: QPainter, area: QRectF, zoom: float) -> None:
        badge = QRectF(area.left(), area.top(), 52 * zoom, 52 * zoom)
        if self._lit:
            icons.paint(painter, badge, self._icon, "gold")
        else:
            icons.paint_badge(painter, badge, self._icon, self._tone)
        title = QRectF(badge.right() + 12 * zoom, badge.top(), 0, badge.height())
        title.setRight(area.right())
        painter.setPen(theme.colour("on_stage" if self._lit else "text"))
        painter.setFont(theme.font(18 * zoom, bold=True))
        flags = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
        painter.drawText(title, flags, self.accessibleName())
        painter.setFont(theme.font(14.4 * zoom))
        room = area.adjusted(0, 62 * zoom, 0, -22 * zoom * bool(self.status))
        # In a short card, the status takes the place of the line about it.
        needed = painter.boundingRect(room, _WRAPPED, self._blurb).height()
        if not self.status or needed <= room.height():
            painter.drawText(room, _WRAPPED, self._blurb)
        if self.status:
            self._paint_status(painter, area, zoom)

    def _paint_status(self, painter: QPainter, area: QRectF, zoom: float) -> None:
        painter.setFont(theme.font(13 * zoom, bold=True))
        metrics = QFontMetrics(painter.font())
        text = metrics.elidedText(self.status, Qt.TextElideMode.ElideRight, int(area.width()) - 20)
        pill = self._place_status(area, metrics.horizontalAdvance(text) + 20, 25 * zoom)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("gold" if self._lit else self._tone))
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
        painter.setPen(theme.colour("on_gold" if self._lit else "on_solid"))
        painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, text)

    def _place_status(self, area: QRectF, width: float, height: float) -> QRectF:
        return QRectF(area.left(), area.bottom() - height, width, height)


class _Banner(GameCard):
    """A lit card, one line tall and as wide as the page."""

    def __init__(self, title: str, blurb: str, icon: str) -> None:
        super().__init__(title, blurb, icon, "accent", lit=True)
        self.setMinimumHeight(theme.scaled(60))

    def sizeHint(self) -> QSize:
        return QSize(240, 60)

    def _paint_watermark(self, painter: QPainter, area: QRectF) -> None:
        """It has none: the status takes its place."""

    def _paint_words(self, painter: QPainter, area: QRectF, zoom: float) -> None:
        zoom, middle = self.height() / 60, self.height() / 2
        badge = QRectF(area.left(), middle - 20 * zoom, 40 * zoom, 40 * zoom)
        icons.paint(painter, badge, self._icon, "gold")
        left = badge.right() + 12 * zoom
        painter.setPen(theme.colour("on_stage"))
        painter.setFont(theme.font(18 * zoom, bold=True))
        painter.drawText(QPointF(left, middle - 2 * zoom), self.accessibleName())
        painter.setFont(theme.font(14 * zoom))
        painter.drawText(QPointF(left, middle + 17 * zoom), self._blurb)
        self._paint_status(painter, area, 1.15 * zoom)

    def _place_status(self, area: QRectF, width: float, height: float) -> QRectF:
        return QRectF(area.right() - width, (self.height() - height) / 2, width, height)


class HomePage(Page):
    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context, entry)
        self.cards: dict[str, GameCard] = {}
        self._ask_for_code()
        for game in (entry for entry in context.entries() if entry.is_game or entry.is_run):
            card = GameCard((game.short or game.title)(), game.blurb(), game.icon, game.tone)
            card.clicked.connect(lambda *, page=game.id: context.open_requested.emit(page))
            self.cards[game.id] = card
        self.daily_card = _Banner(
            _("Today's challenge"),
            _("The same puzzle for everyone, and a new one tomorrow."),
            "sun",
        )
        self.daily_card.clicked.connect(
            lambda: context.challenge_requested.emit(self._todays_game().id, "")
        )
        grid = QGridLayout()
        grid.setSpacing(theme.GAP)
        for index, widget in enumerate(self.cards.values()):
            grid.addWidget(widget, *divmod(index, _ACROSS))
            grid.setRowStretch(index // _ACROSS, 1)
            grid.setColumnStretch(index % _ACROSS, 1)
        self.body.addLayout(grid, 8)
        self.body.addWidget(self.daily_card, 1)

    def showEvent(self, event: QShowEvent) -> None:
        playing = saves.in_progress(self.context.store)
        for game_id, card in self.cards.items():
            names = " · ".join(playing.get(game_id, ()))
            card.set_status(_("In progress: {players}", players=names) if names else "")
        today = self._todays_game()
        self.daily_card.set_status((today.short or today.title)())

    def _todays_game(self) -> Entry:
        games = [entry for entry in self.context.entries("games") if entry.daily]
        return games[date.today().toordinal() % len(games)]

    def _ask_for_code(self) -> None:
        self.code = QLineEdit(placeholderText="XXXX-XXXX", maxLength=60)
        self.code.setAccessibleName(_("Challenge code"))
        self.code.setFont(theme.font("large", bold=True))
        self.code.setFixedWidth(theme.scaled(170))
        self.code.returnPressed.connect(self._open_code)
        self.code_note = Message(collapse=True)
        self.code.textEdited.connect(self.code_note.clear)
        tooltip(self.code, _("Type it to play the same puzzle."))
        go = Button(_("Open"), self._open_code, icon="next", icon_only=True, big=True)
        self.header.addLayout(row(Label(_("Got a code?"), bold=True), self.code, go, gap=8))
        self.body.addWidget(self.code_note)

    def _open_code(self) -> None:
        from core.play import challenge

        try:
            number = challenge.game_number(self.code.text())
            games = (
                e for e in self.context.entries("games") if e.load().model.code_number == number
            )
            if (game := next(games, None)) is None:
                raise UserError(_("That code is for a game that this Ingenio does not have."))
        except UserError as error:
            self.code_note.say(str(error), "bad")
            return
        self.code_note.clear()
        self.context.challenge_requested.emit(game.id, self.code.text())
