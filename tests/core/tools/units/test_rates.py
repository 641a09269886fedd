import json
import os
import threading
from contextlib import contextmanager
from datetime import date
from decimal import Decimal

import pytest

from core.errors import UserError
from core.progress import Cancelled, Progress
from core.storage.shelf import Shelf
from core.tools.units import catalog, update
from core.tools.units.rates import Rates
from resources.build.rates import snapshot
from tests.core.tools.units.server import answer, serving

TODAY = date(2031, 5, 4)


def refresh(store):
    Rates(store).accept(update.download(Progress()), TODAY)


def test_the_snapshot_has_every_listed_currency_and_latin_america(store):
    rates = Rates(store).per_dollar
    assert set(rates) == {unit.id for unit in catalog.units("currency")}
    assert {"CRC", "COP", "ARS", "CLP", "PEN", "MXN", "GTQ", "VES"} <= set(rates)


def test_the_snapshot_is_built_from_legal_tender_with_every_digit():
    source = b'{"date": "2026-01-05", "usd": {"btc": 1e-5, "crc": 455.10, "esp": 146, "usd": 1}}'
    assert json.loads(snapshot(source))["usd"] == {"crc": "455.10", "usd": "1"}


def test_an_edited_rate_outlasts_an_update_until_restored(store, monkeypatch):
    Rates(store).edit("CRC", Decimal("512.5"))
    with serving(monkeypatch, answer("2031-05-04", crc=600.1, eur=0.7)):
        refresh(store)
    rates = Rates(store)
    assert (rates.per_dollar["CRC"], rates.per_dollar["EUR"]) == (Decimal("512.5"), Decimal("0.7"))
    assert rates.day() == TODAY
    rates.restore("CRC")
    assert Rates(store).per_dollar["CRC"] == Decimal("600.1")


@pytest.mark.parametrize(("code", "rate"), [("CRC", 0), ("CRC", -1), ("CRC", "1e20"), ("USD", 2)])
def test_an_impossible_rate_is_refused(store, code, rate):
    with pytest.raises(UserError):
        Rates(store).edit(code, Decimal(rate))
    assert not Rates(store).is_own(code)


def test_a_currency_that_an_update_lacks_keeps_its_own_date(store, monkeypatch):
    before = Rates(store)
    body = json.loads(answer("2031-05-04"))
    del body["usd"]["ves"]
    with serving(monkeypatch, json.dumps(body).encode()):
        refresh(store)
    assert (Rates(store).day("VES"), Rates(store).day("CRC")) == (before.day(), TODAY)


FAILURES = {
    "error": ({"status": 500}, "could not be downloaded"),
    "redirect": ({"status": 302}, "could not be downloaded"),
    "hang-up": ({"status": None}, "could not be downloaded"),
    "login page": ({"body": b"<html>Log in</html>"}, "not a valid"),
    "cut short": ({"body": answer()[:900]}, "not a valid"),
    "wrong shape": ({"body": b'{"date": 5, "usd": []}'}, "not a valid"),
    "nested": ({"body": b"[" * 100_000}, "not a valid"),
    "huge": ({"body": answer() + b" " * 2_000_000}, "not a valid"),
    "few": ({"body": b'{"date": "2031-05-04", "usd": {"usd": 1, "crc": 9}}'}, "not a valid"),
    "zero": ({"body": answer(crc=0)}, "not a valid"),
    "nan": ({"body": answer(crc=float("nan"))}, "not a valid"),
    "null": ({"body": answer(crc=None)}, "not a valid"),
    "other base": ({"body": answer(usd=1.1)}, "not a valid"),
    "future": ({"body": answer("2999-01-01")}, "not a valid"),
    "older": ({"body": answer("2020-01-01", crc=9)}, "older"),
}


@pytest.mark.parametrize(("reply", "message"), FAILURES.values(), ids=FAILURES)
def test_a_failed_update_keeps_the_old_rates(store, monkeypatch, reply, message):
    before = Rates(store)
    with serving(monkeypatch, **reply) as asked, pytest.raises(UserError, match=message):
        refresh(store)
    assert asked == ["/usd.json"]
    assert (Rates(store).per_dollar, Rates(store).day()) == (before.per_dollar, before.day())


def test_a_server_that_drips_runs_out_of_time(store, monkeypatch):
    monkeypatch.setattr(update, "PATIENCE", 0.2)
    with serving(monkeypatch, answer(), drip=True), pytest.raises(UserError, match="too long"):
        refresh(store)


def test_cancel_does_not_wait_for_the_server(monkeypatch):
    progress = Progress()
    threading.Timer(0.05, progress.cancel).start()
    with serving(monkeypatch, answer(), drip=True), pytest.raises(Cancelled):
        update.download(progress)


@contextmanager
def provider(monkeypatch, main, fallback):
    """Put a local server in place of each of the provider's addresses, and name no mirror."""
    with serving(monkeypatch, **main) as asked_main:
        monkeypatch.setattr(update, "_MAIN_ADDRESS", os.environ["INGENIO_RATES_URL"])
        with serving(monkeypatch, **fallback) as asked_fallback:
            monkeypatch.setattr(update, "ADDRESS", os.environ["INGENIO_RATES_URL"])
            monkeypatch.delenv("INGENIO_RATES_URL")
            yield asked_main, asked_fallback


def test_the_fallback_is_not_asked_while_the_main_address_works(monkeypatch):
    with provider(monkeypatch, {"body": answer(crc=501)}, {"body": answer(crc=502)}) as asked:
        assert update.download(Progress()).per_dollar["CRC"] == 501
    assert asked == (["/usd.json"], [])


@pytest.mark.parametrize(
    "main", [{"status": 503}, {"status": None}, {"body": b"<html>Blocked</html>"}, {"drip": True}]
)
def test_the_fallback_answers_when_the_main_address_fails(monkeypatch, main):
    monkeypatch.setattr(update, "PATIENCE", 1.0)
    with provider(monkeypatch, main, {"body": answer(crc=502)}) as asked:
        assert update.download(Progress()).per_dollar["CRC"] == 502
    assert asked == (["/usd.json"], ["/usd.json"])


def test_the_failure_of_both_addresses_is_explained(monkeypatch):
    both = provider(monkeypatch, {"status": 503}, {"status": 404})
    with both, pytest.raises(UserError, match="could not be downloaded"):
        update.download(Progress())


def test_a_mirror_that_fails_is_not_followed_by_the_provider(monkeypatch):
    with (
        provider(monkeypatch, {"body": answer()}, {"body": answer()}) as asked,
        serving(monkeypatch, status=503),
        pytest.raises(UserError, match="could not be downloaded"),
    ):
        update.download(Progress())
    assert asked == ([], [])


def test_updates_can_be_turned_off(store, monkeypatch):
    monkeypatch.setenv("INGENIO_RATES_URL", "off")
    with pytest.raises(UserError, match="turned off"):
        refresh(store)


def test_a_garbled_or_older_stored_entry_gives_way_to_the_snapshot(store):
    before = Rates(store).per_dollar
    shelf = Shelf(store, "currency-rates")
    shelf.put("own/CRC", "NaN")
    shelf.put("own/EUR", [1])
    shelf.put("download", {"date": "2020-01-01", "usd": {"usd": "1", "crc": "9"}})
    assert Rates(store).per_dollar == before
