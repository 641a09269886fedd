import os
import plistlib
import sys
from contextlib import nullcontext
from decimal import Decimal
from types import SimpleNamespace

import pytest
from babel import localedata
from babel.numbers import get_decimal_symbol

from core import _region, formats, i18n, writing
from core.reading.numbers import read_number, typed


def forget():
    _region.number_settings.cache_clear()
    formats._separators.cache_clear()


@pytest.fixture
def system(monkeypatch):
    """Start afresh on a computer with only these locale variables."""

    def use(**variables):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_NUMERIC", "LANG"):
            monkeypatch.delenv(name, raising=False)
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        forget()

    yield use
    forget()


def exported():
    return writing.csv_bytes([["Ana", Decimal("7.4")]]).decode("utf-8-sig").strip()


def test_spanish_in_mexico_writes_and_reads_a_decimal_point(system):
    system(LANG="es_MX.UTF-8")
    i18n.set_language("es")
    assert (formats.number(1234.5), typed(Decimal("0.5"))) == ("1,234.5", "0.5")
    assert (read_number("1,234").value, read_number("1.234").value) == (1234, Decimal("1.234"))
    assert exported() == "Ana,7.4"


@pytest.mark.parametrize(
    ("variables", "language", "shown", "csv"),
    [
        ({"LANG": "es_CR.UTF-8"}, "es", "1.234,5", "Ana;7,4"),
        ({"LANG": "es_ES@euro"}, "en", "1,234.5", "Ana;7,4"),
        ({"LANG": "en_US.UTF-8"}, "es", "1.234,5", "Ana,7.4"),
        ({"LANG": "en_DK.UTF-8"}, "en", "1.234,5", "Ana;7,4"),
        ({"LANG": "es_MX.UTF-8"}, "ca", "1.234,5", "Ana,7.4"),
        ({"LANG": "es_CR.UTF-8", "LC_NUMERIC": "en_US.UTF-8"}, "es", "1,234.5", "Ana,7.4"),
        ({"LANG": "en_US.UTF-8", "LC_NUMERIC": "es_MX.UTF-8"}, "es", "1,234.5", "Ana,7.4"),
        ({"LC_ALL": "es_AR", "LC_NUMERIC": "es_MX"}, "es", "1.234,5", "Ana;7,4"),
        ({"LANG": "C.UTF-8"}, "es", "1.234,5", "Ana;7,4"),
        ({"LANG": "C"}, "en", "1,234.5", "Ana,7.4"),
    ],
)
def test_the_region_decides_in_its_own_language_and_in_every_csv(
    system, monkeypatch, variables, language, shown, csv
):
    monkeypatch.setattr(sys, "platform", "linux")
    system(**variables)
    i18n.set_language(language)
    assert (formats.number(1234.5), exported()) == (shown, csv)


def test_the_tables_agree_with_cldr(system):
    english = [f"en_{region}" for region in _region._REGIONS_WITH_THE_OTHER_MARK["en"].split()]
    for name in localedata.locale_identifiers():
        if name.startswith(("es_", "ca_")) or name in (*english, "en_US", "en_GB"):
            system(LANG=name)
            assert _region.number_settings()[1] == get_decimal_symbol(name), name


@pytest.mark.parametrize(("name", "chosen", "mark"), [("es-CR", ".", "."), ("es-MX", "·", ".")])
def test_windows_gives_the_mark_that_the_user_set(system, monkeypatch, name, chosen, mark):
    registry = SimpleNamespace(
        HKEY_CURRENT_USER=None,
        OpenKey=lambda root, path: nullcontext({"LocaleName": name, "sDecimal": chosen}),
        QueryValueEx=lambda key, item: (key[item], 1),
    )
    monkeypatch.setitem(sys.modules, "winreg", registry)
    monkeypatch.setattr(sys, "platform", "win32")
    system()
    assert _region.number_settings() == ("es", mark)


def test_macos_gives_its_locale_if_the_preferences_can_be_read(system, monkeypatch, tmp_path):
    monkeypatch.setattr(os.path, "expanduser", lambda path: tmp_path / "preferences")
    monkeypatch.setattr(sys, "platform", "darwin")
    system()
    assert _region.number_settings() == ("", None)
    settings = plistlib.dumps({"AppleLocale": "es_419"}, fmt=plistlib.FMT_BINARY)
    (tmp_path / "preferences").write_bytes(settings)
    system()
    assert _region.number_settings() == ("es", ".")


def test_a_command_and_its_worker_follow_the_region(system, cli):
    system(LANG="es_MX.UTF-8")
    assert cli("calc", "1,250 + 1", "--lang", "es", "--json").json()["value"] == "1251"
    assert "1.609344" in cli("convert", 1, "mi", "km", "--lang", "es").stdout
