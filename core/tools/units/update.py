"""Fetching today's exchange rates: Ingenio's only use of the internet, and only when asked."""

import json
import os
import threading
import time
from concurrent.futures import Future, wait
from contextlib import suppress
from http.client import HTTPException
from urllib import request

from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.tools.units.rates import Snapshot, malformed, read_snapshot

_ = Translator("units")

_MAIN_ADDRESS = (
    "https://cdn.jsdelivr.net/npm/@fawazahmed0/currency-api@latest/v1/currencies/usd.json"
)
ADDRESS = "https://latest.currency-api.pages.dev/v1/currencies/usd.json"
"""The provider's fallback, for when its main address fails."""
PATIENCE = 10.0
"""Seconds for the whole download from one address, however the server spreads them."""
_MAX_BYTES = 1_000_000


def download(progress: Progress) -> Snapshot:
    """Return the latest rates, or raise `UserError` saying why not.

    ``INGENIO_RATES_URL`` names a mirror, or is ``off`` where no access is wanted.
    """
    mirror = os.environ.get("INGENIO_RATES_URL")
    if mirror is None:
        with suppress(UserError):
            return _download(_MAIN_ADDRESS, progress)
        return _download(ADDRESS, progress)
    if not mirror.startswith(("https://", "http://")):
        raise UserError(_("Updating the rates is turned off on this computer."))
    return _download(mirror, progress)


def _download(address: str, progress: Progress) -> Snapshot:
    progress.check()
    deadline = time.monotonic() + PATIENCE
    answer: Future[bytes] = Future()
    # A name look-up cannot be interrupted, so it runs where Cancel and the deadline can leave it.
    threading.Thread(target=_fetch, args=(address, deadline, answer), daemon=True).start()
    while not wait([answer], 0.02).done and time.monotonic() < deadline:
        progress.check()
    try:
        body = answer.result(0)
    except TimeoutError as error:
        raise UserError(_("The server took too long. The old rates were kept.")) from error
    except (OSError, HTTPException, ValueError) as error:
        raise UserError(
            _("The rates could not be downloaded: check the connection. The old rates were kept.")
        ) from error
    try:
        return read_snapshot(json.loads(body, parse_float=str))
    except (ValueError, RecursionError) as error:
        raise UserError(malformed()) from error


def _fetch(address: str, deadline: float, answer: Future[bytes]) -> None:
    # No redirect handler: Ingenio contacts only the addresses that its manual names.
    opener = request.OpenerDirector()
    for handler in (request.ProxyHandler(), request.HTTPHandler(), request.HTTPSHandler()):
        opener.add_handler(handler)
    opener.addheaders = [("User-Agent", "Ingenio")]
    try:
        with opener.open(address, timeout=PATIENCE) as response:
            if response.status != 200:
                raise HTTPException(response.status)
            body = b""
            while len(body) <= _MAX_BYTES and (piece := response.read1(65536)):
                if time.monotonic() > deadline:
                    raise TimeoutError
                body += piece
        answer.set_result(body if len(body) <= _MAX_BYTES else b"")
    except Exception as error:  # whoever waits for the answer raises it again
        answer.set_exception(error)
