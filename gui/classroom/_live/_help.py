"""What to check when nobody can connect."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from core import network
from core.i18n import Translator
from gui.classroom._live._door import host_of
from gui.classroom._service import Service
from gui.widgets._zoom import Zoom
from gui.widgets.basics import Button, Card, Chip, Label, clear, column, row, scrolled
from gui.widgets.speech import readable

_ = Translator("projector")


class Help(Card):
    """`choose` is given another of this computer's addresses, to show in place of the first."""

    def __init__(
        self, service: Service, choose: Callable[[str], object], teams: Callable[[], object]
    ) -> None:
        super().__init__(margin=14, gap=8)
        self._service, self._choose = service, choose
        self._shown: tuple[object, ...] = ()
        self._checks = column(gap=10)
        self.teams = Button(_("Play in teams instead"), teams, icon="flag")
        again = Button(_("Try again"), self._listen, icon="again")
        self.body.addWidget(scrolled(column(self._checks, None)), 1)
        self.body.addLayout(row(again, None, self.teams))

    def show_checks(self, urls: Sequence[str]) -> None:
        """`urls` begins with the one in view; there are none if the lesson is not listening."""
        server, host, problem = self._service.server, self._service.host, self._service.problem
        if (urls, host, problem) == self._shown:
            return
        self._shown = (urls, host, problem)
        clear(self._checks)
        self._checks.addWidget(Label(_("If nobody can connect"), "heading", bold=True))
        if not server:
            self._add("!", problem or _("Opening the lesson…"))
        elif network.is_loopback(host):
            self._add("!", _("The lesson is open to this computer alone."))
        elif network.is_loopback(host_of(urls[0])):
            self._add("!", _("This computer is on no network. Connect it, and try again."))
        else:
            self._add_usual(urls[1:], server.port)
        if host != network.EVERYWHERE:
            everywhere = partial(self._service.listen, network.EVERYWHERE)
            wider = Button(_("Open to all of this computer's networks"), everywhere, icon="people")
            self._checks.addWidget(wider)
        Zoom.refresh(self)

    def _add_usual(self, others: Sequence[str], port: int) -> None:
        text = _(
            "Pupils must be on the same network as this computer: not on mobile data, "
            "a guest network or a VPN."
        )
        if others:
            text += " " + _("This computer has other addresses. Try one:")
        self._add("1", text)
        if others:
            self._checks.addLayout(buttons := QGridLayout())
            for index, host in enumerate(map(host_of, others)):
                buttons.addWidget(Button(host, partial(self._choose, host)), *divmod(index, 3))
        self._add(
            "2",
            _("The firewall of this computer must let Ingenio in, on TCP port {port}.", port=port),
        )
        self._add(
            "3",
            _(
                "Some Wi-Fi keeps its devices apart (client isolation). Ask for that to be "
                "turned off, or put everyone on a phone's hotspot or a spare router."
            ),
        )

    def _add(self, badge: str, text: str) -> None:
        chip = Chip(badge, "warn" if badge == "!" else "accent", "body")
        line = row(chip, (readable(Label(text, "large", wrap=True), text), 1), gap=10)
        line.setAlignment(chip, Qt.AlignmentFlag.AlignTop)
        self._checks.addLayout(line)

    def _listen(self) -> None:
        self._service.listen(self._service.host)
