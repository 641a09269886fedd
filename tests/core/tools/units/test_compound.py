"""Amounts in two units at once."""

from fractions import Fraction

import pytest

from core import i18n
from core.errors import UserError
from core.tools.units import lookup
from core.tools.units._compound import read_amount


def read(text, unit):
    return read_amount(text, lookup.find(unit).unit)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    ("text", "unit", "value"),
    [
        *(
            (text, "ft", "71/12")
            for text in ("5'11", "5'11\"", "5’11”", "5′ 11″", "5'11''", "5' 11", "5'-11\"")
        ),
        *((text, "ft", "71/12") for text in ("5 ft 11 in", "5ft11", "5 pies y 11 pulgadas")),
        ("5'5", "ft", "65/12"),
        ("6'0", "ft", "6"),
        ("6'", "ft", "6"),
        ("-5'6", "ft", "-11/2"),
        ("5'11.5", "ft", "143/24"),
        ("5'11 1/2\"", "in", "143/2"),
        ("5'11½", "ft", "143/24"),
        ("5'11\"", "cm", "180.34"),
        ("1 m 75 cm", "m", "1.75"),
        ("7 lb 4 oz", "lb", "7.25"),
        ("11 st 7", "st", "11.5"),
        ("1:30", "h", "1.5"),
        ("1:30", "min", "1.5"),
        ("1:00:30", "s", "3630"),
        ("1h30", "min", "90"),
        ("2h 15m", "h", "2.25"),
        ("3'20", "min", "10/3"),
        ("3'20\"", "s", "200"),
    ],
)
def test_both_parts_count_and_the_reading_is_said(text, unit, value, language):
    i18n.set_language(language)
    found, note = read(text, unit)
    assert found == Fraction(value)
    assert text in note


@pytest.mark.parametrize(
    ("text", "unit", "value"),
    [
        ("1'75", "m", "1.75"),
        ("1'5", "h", "1.5"),
        ("5'5", "in", "5.5"),
        ("5'75", "ft", "5.75"),
        ("5,11", "ft", "5.11"),
        ("1 1/2", "ft", "1.5"),
        ("2e3", "ft", "2000"),
        ("1'234.5", "ft", "1234.5"),
        ("36'6", "°C", "36.6"),
    ],
)
def test_a_single_number_stays_one(text, unit, value):
    i18n.set_language("es")
    assert read(text, unit)[0] == Fraction(value)


@pytest.mark.parametrize(
    ("text", "unit", "problem"),
    [
        ("5'13\"", "ft", "13 in no es menos de 1 ft"),
        ("1:75", "h", "75 min no es menos de 1 h"),
        ("1'30", "h", "1,30 h o 1 h 30 min"),
        ("1:30", "s", "1 h 30 min o 1 min 30 s"),
        ("1:30", "kg", "no es un número"),
        ("5 ft 3 kg", "ft", "no es un número"),
        ("5'11\"", "kg", "no es un número"),
    ],
)
def test_what_is_unclear_is_refused(text, unit, problem):
    i18n.set_language("es")
    with pytest.raises(UserError, match=problem):
        read(text, unit)


def test_a_height_in_the_terminal(cli):
    done = cli("convert", "5'11", "ft", "m", "--lang", "es", "--json")
    assert done.json()["value"] == "1.8034"
    assert "5 ft 11 in" in done.stderr
