"""This computer's addresses, found without sending anything, and where Ingenio may listen."""

import errno
import ipaddress
import os
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from core.errors import UserError
from core.i18n import Translator

_ = Translator("network")

EVERYWHERE = "0.0.0.0"
LOOPBACK = "127.0.0.1"

_GET_ADDRESS = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR
_REQUEST_BYTES, _ADDRESS_BYTES = 256, slice(20, 24)


class PortInUse(UserError):
    """Another program is listening on the port."""


def is_loopback(host: str) -> bool:
    """Say whether only this computer can reach `host`."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def check_address(host: str) -> None:
    """Raise `UserError` for a name, which could only be looked up over the network."""
    try:
        if host != "localhost":
            ipaddress.ip_address(host)
    except ValueError:
        raise UserError(
            _("“{host}” is not an address such as 127.0.0.1 or 0.0.0.0.", host=host)
        ) from None


def check_allowed() -> None:
    """Raise `UserError` where an administrator keeps Ingenio off the network."""
    if os.environ.get("INGENIO_ARENA_NETWORK") == "off":
        raise UserError(
            _(
                "On this computer Ingenio cannot be opened to the network ({setting}).",
                setting="INGENIO_ARENA_NETWORK=off",
            )
        )


@contextmanager
def binding(host: str, port: int) -> Iterator[str]:
    """Give the address to bind for `host`. Raises `UserError` if that is forbidden, or fails."""
    check_address(host)
    if host == "localhost":
        host = LOOPBACK  # or IPv4 and IPv6 could each get a different port
    if not is_loopback(host):
        check_allowed()
    try:
        yield host
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortInUse(
                _("Port {port} is in use. Is another lesson or championship open?", port=port)
            ) from error
        raise UserError(
            _(
                "Ingenio cannot listen on {host}, port {port}. Check that the address belongs to "
                "this computer and that the port is above 1023.",
                host=host,
                port=port,
            )
        ) from error


def addresses(host: str) -> list[str]:
    """Return the addresses to show for a server that listens on `host`, the likeliest first."""
    if host != EVERYWHERE:
        return [host]
    found = [ipaddress.ip_address(text) for text in dict.fromkeys(_interface_addresses())]
    # Containers and virtual machines add networks of their own, most often in 172.16/12.
    found.sort(key=lambda ip: (ip.is_loopback, ip.is_link_local, ip.packed[0] == 172))
    return [str(ip) for ip in found if not ip.is_loopback] or ["127.0.0.1"]


def _interface_addresses() -> list[str]:
    found: list[str] = []
    if sys.platform == "win32":
        with suppress(OSError):  # Windows answers for the empty name from its own interface list
            found = socket.gethostbyname_ex("")[2]
        return found
    import fcntl

    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        for _index, name in socket.if_nameindex():
            with suppress(OSError):  # an interface with no IPv4 address
                request = os.fsencode(name).ljust(_REQUEST_BYTES, b"\0")
                reply = fcntl.ioctl(probe, _GET_ADDRESS, request)
                found.append(socket.inet_ntoa(reply[_ADDRESS_BYTES]))
    return found
