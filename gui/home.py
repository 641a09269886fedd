"""The home page: the daily five, a card for each game, today's challenge and a place for a code."""

from datetime import date

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from core.errors import UserError
from core.i18n import Translator
from core.storage import saves
from gui import icons, theme
from gui._home_daily import DailyPanel
from gui.catalog import Entry
from gui.context import Context
from gui.page import Page
from gui.widgets.basics import Button, Label, row, tooltip
from gui.widgets.message import Message

_ = Translator("app")

_ACROSS, _GAP = 4, 8
_ROOMY = 1.3
"""The zoom from which a card has room for a watermark beside its words."""
_WATCH_MS = 5000
_MIDDLE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
_WRAPPED_MIDDLE = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop


class GameCard(Button):
    """A large button with an icon, a title, a line about it and, if there is one, a status."""

    _size = QSize(180, 118)
    """What is painted is measured for this size, and grows with the card."""

    def __init__(self, title: str, blurb: str, icon: str, tone: theme.Tone, lit: bool = False):
        super().__init__(title)
        self.status = ""
        self._blurb, self._icon, self._tone, self._lit = blurb, icon, tone, lit
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMinimumHeight(theme.scaled(self._size.height() * 0.9))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def set_status(self, status: str) -> None:
        self.status = status
        self.setAccessibleDescription(f"{self._blurb} {status}")
        self.update()

    def sizeHint(self) -> QSize:
        return self._size

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        zoom = min(self.width() / self._size.width(), self.height() / self._size.height(), 1.8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = QPen(theme.colour(self._tone if self.underMouse() else "border"), 1)
            edge.setWidthF(3 if self.underMouse() else 1)
            if self.hasFocus():
                edge = QPen(theme.colour("gold" if self._lit else "text"), 3, Qt.PenStyle.DashLine)
            painter.setPen(edge)
            painter.setBrush(theme.colour("stage_raised" if self._lit else f"{self._tone}_soft"))
            painter.drawRoundedRect(area, 16, 16)
            if zoom > _ROOMY:
                self._paint_watermark(painter, area)
            margin = 10 * zoom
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
        badge = QRectF(area.left(), area.top(), 42 * zoom, 42 * zoom)
        self._paint_icon(painter, badge)
        title = QRectF(badge.right() + 8 * zoom, badge.top(), 0, badge.height())
        title.setRight(area.right() + 4 * zoom)
        self._paint_title(painter, title, 16 * zoom, _WRAPPED_MIDDLE)
        painter.setFont(theme.font(13 * zoom))
        room = area.adjusted(0, 47 * zoom, 4 * zoom, 8 * zoom - 30 * zoom * bool(self.status))
        # In a short card, the status takes the place of the line about it.
        if painter.boundingRect(room, _WRAPPED, self._blurb).height() <= room.height():
            painter.drawText(room, _WRAPPED, self._blurb)
        if self.status:
            self._paint_status(painter, area, zoom)

    def _paint_icon(self, painter: QPainter, area: QRectF) -> None:
        if self._lit:
            icons.paint(painter, area, self._icon, "gold")
        else:
            icons.paint_badge(painter, area, self._icon, self._tone)

    def _paint_title(self, painter: QPainter, area: QRectF, size: float, flags: int) -> None:
        painter.setPen(theme.colour("on_stage" if self._lit else "text"))
        painter.setFont(theme.font(size, bold=True))
        width = painter.boundingRect(area, flags, self.accessibleName()).width()
        if width > area.width() > 0:
            painter.setFont(theme.font(int(size * area.width() / width), bold=True))
        painter.drawText(area, flags | Qt.TextFlag.TextDontClip, self.accessibleName())

    def _paint_status(self, painter: QPainter, area: QRectF, zoom: float) -> None:
        """Paint it at the foot of `area`."""
        painter.setFont(theme.font(13 * zoom, bold=True))
        metrics, padding = painter.fontMetrics(), round(16 * zoom)
        room = int(area.width()) - padding
        text = metrics.elidedText(self.status, Qt.TextElideMode.ElideRight, room)
        pill = QRectF(area.left(), 0, metrics.horizontalAdvance(text) + padding, 23 * zoom)
        pill.moveBottom(area.bottom())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("gold" if self._lit else self._tone))
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
        painter.setPen(theme.colour("on_gold" if self._lit else "on_solid"))
        painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, text)


class _Strip(GameCard):
    """A low card, with its words beside the icon. A status takes the place of the line about it."""

    _size = QSize(240, 76)

    def _paint_watermark(self, painter: QPainter, area: QRectF) -> None:
        """It has no room for one."""

    def _paint_words(self, painter: QPainter, area: QRectF, zoom: float) -> None:
        middle = area.center().y()
        self._paint_icon(painter, QRectF(area.left(), middle - 23 * zoom, 46 * zoom, 46 * zoom))
        words = QRectF(area.left() + 55 * zoom, middle - 30 * zoom, 0, 22 * zoom)
        words.setRight(area.right() + 4 * zoom)
        self._paint_title(painter, words, 17 * zoom, _MIDDLE)
        words.translate(0, 22 * zoom)
        words.setHeight((30 if self.status else 40) * zoom)
        if self.status:
            self._paint_status(painter, words, zoom)
        else:
            painter.setFont(theme.font(13 * zoom))
            painter.drawText(words, _WRAPPED, self._blurb)


class _DailyTitle(GameCard):
    """The title of the daily panel, which paints the ground and gives it its size."""

    _size = QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = self.height() / 62
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.underMouse() or self.hasFocus():
                ring = QPen(theme.colour("gold"), 2, Qt.PenStyle.DashLine)
                painter.setPen(ring if self.hasFocus() else Qt.PenStyle.NoPen)
                painter.setBrush(theme.colour("stage_raised"))
                painter.drawRoundedRect(area, 14, 14)
            self._paint_icon(painter, QRectF(10 * zoom, 8 * zoom, 46 * zoom, 46 * zoom))
            words = area.adjusted(65 * zoom, 3 * zoom, -4 * zoom, -28 * zoom)
            self._paint_title(painter, words, 25 * zoom, _MIDDLE)
            words.translate(0, 25 * zoom)
            painter.setFont(theme.font(15 * zoom))
            painter.drawText(words, _MIDDLE, self._blurb)


def _card(context: Context, entry: Entry) -> GameCard:
    kind = _DailyTitle if entry.id == "daily" else _Strip if entry.is_run else GameCard
    title = (entry.short or entry.title)()
    card = kind(title, entry.blurb(), entry.icon, entry.tone, lit=kind is _DailyTitle)
    card.clicked.connect(lambda: context.open_requested.emit(entry.id))
    return card


class HomePage(Page):
    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context, entry)
        self._ask_for_code()
        entries = [entry for entry in context.entries() if entry.is_game or entry.is_run]
        self.cards: dict[str, GameCard] = {entry.id: _card(context, entry) for entry in entries}
        self.daily_five = DailyPanel(context, self.cards.pop("daily"))  # its faces are its status
        self.daily_card = _Strip(
            _("Today's challenge"),
            _("The same puzzle for everyone, and a new one tomorrow."),
            "sun",
            "accent",
        )
        self.daily_card.clicked.connect(
            lambda: context.challenge_requested.emit(self._todays_game().id, "")
        )
        self.body.setSpacing(_GAP)
        self.body.addWidget(self.daily_five, 196)
        runs = (self.cards["practice"], self.cards["match"], self.daily_card)
        self.body.addLayout(row(*((card, 1) for card in runs), gap=_GAP), 76)
        games = [(self.cards[entry.id], 1) for entry in entries if entry.is_game]
        for first in range(0, len(games), _ACROSS):
            self.body.addLayout(row(*games[first : first + _ACROSS], gap=_GAP), 120)
        self._today = date.today()
        # Asked again and again, as one timer set for midnight would miss a sleep or a new clock.
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self._follow_the_date)

    def showEvent(self, event: QShowEvent) -> None:
        self._show_today()
        self._watch.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._watch.stop()

    def _follow_the_date(self) -> None:
        if date.today() != self._today:
            self._show_today()

    def _show_today(self) -> None:
        self._today = date.today()
        playing = saves.in_progress(self.context.store)
        for game_id, card in self.cards.items():
            names = " · ".join(playing.get(game_id, ()))
            card.set_status(_("In progress: {players}", players=names) if names else "")
        game = self._todays_game()
        self.daily_card.set_status((game.short or game.title)())
        self.daily_five.show_day(self._today)

    def _todays_game(self) -> Entry:
        games = [entry for entry in self.context.entries("games") if entry.daily]
        return games[self._today.toordinal() % len(games)]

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
        pad = Button(
            _("Type with the mouse"), self._open_pad, icon="keyboard", icon_only=True, big=True
        )
        self.header.addLayout(row(Label(_("Got a code?"), bold=True), self.code, pad, go, gap=6))
        self.body.addWidget(self.code_note)

    def _open_pad(self) -> None:
        from gui.widgets.letter_pad import offer_code_pad  # with its dialog, it slows the launch

        offer_code_pad(self.code).click()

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
