from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import UserError
from core.i18n import LANGUAGES
from core.tools.units import catalog, lookup, wording
from core.tools.units.magnitude import Area, Currency, Length, Magnitude, Mass, Temperature, Time
from core.tools.units.values import exact_decimal, read_value

RATES = {"USD": Decimal(1), "CRC": Decimal(500), "EUR": Decimal("0.8")}


def convert(value, source, target):
    first, second = lookup.find_pair(source, target)
    magnitude = Magnitude.of(Fraction(value), first.unit, RATES)
    return magnitude, magnitude.to(second.unit)


@pytest.mark.parametrize(
    ("value", "source", "target", "expected"),
    [
        ("1", "mi", "m", "1609.344"),
        ("1", "acre", "m2", "4046.8564224"),
        ("1", "US gal", "L", "3.785411784"),
        ("1", "imp gal", "L", "4.54609"),
        ("1", "imperial pint", "ml", "568.26125"),
        ("1", "oz", "g", "28.349523125"),
        ("1", "ly", "m", "9460730472580800"),
        ("0.1", "km", "cm", "10000"),
        ("1", "m", "ft", "1250/381"),
        ("-40", "C", "F", "-40"),
        ("98.6", "°F", "°C", "37"),
        ("0", "K", "°F", "-459.67"),
        ("36", "km/h", "m/s", "10"),
        ("1000", "colones", "euros", "1.6"),
    ],
)
def test_known_values_are_exact(value, source, target, expected):
    assert convert(value, source, target)[1].value == Fraction(expected)


def test_every_definition_agrees_with_pints_own():
    from pint import UnitRegistry

    pint = UnitRegistry()
    names = {
        "a": "are", "ac": "4840 yd**2", "us_tsp": "teaspoon", "us_tbsp": "tablespoon",
        "us_floz": "fluid_ounce", "us_cup": "cup", "us_pt": "pint", "us_qt": "quart",
        "us_gal": "gallon", "imp_floz": "imperial_fluid_ounce", "imp_pt": "imperial_pint",
        "imp_qt": "imperial_quart", "imp_gal": "imperial_gallon", "bbl": "oil_barrel",
        "ozt": "troy_ounce", "st": "stone", "us_ton": "short_ton", "imp_ton": "long_ton",
        "wk": "week", "mo": "month", "yr": "year", "decade": "10 year", "century": "century",
        "kn": "knot",
    }  # fmt: skip
    for unit in catalog.measures():
        base = catalog.units(unit.kind)[2]
        if unit.kind == "temperature":
            theirs = pint.Quantity(7, unit.id)
        else:
            theirs = pint.Quantity(7, "") * pint(names.get(unit.id, unit.symbol))
        ours = Magnitude.of(7, unit, {}).to(base).value
        assert float(ours) == pytest.approx(theirs.to(base.symbol).magnitude, rel=1e-12), unit


@given(st.sampled_from(catalog.measures()), st.fractions(0, 10**6))
def test_there_and_back_loses_nothing(unit, value):
    start = Magnitude.of(value, unit, {})
    assert all(other.to(unit).value == value for other in start.in_every_unit())


def test_each_kind_has_its_subclass():
    assert Length(1, "km") == Length(1000, "metros")
    assert Time(1, "h").to("min").value == 60
    assert Currency(2, "USD", RATES).to("CRC").value == 1000
    assert isinstance(Magnitude.of(1, lookup.find("ha").unit, {}), Area)
    assert Length(1, "m") != Mass(1, "kg")
    with pytest.raises(UserError):
        Mass(1, "m")


def test_metres_to_kilograms_is_explained():
    with pytest.raises(UserError, match=r"metres to kilograms.*\(length and mass\).*thread"):
        Length(1, "m").to("kg")


def test_nothing_is_below_absolute_zero():
    with pytest.raises(UserError, match="absolute zero"):
        Temperature(Decimal("-273.16"), "°C")


def test_every_name_and_symbol_finds_its_own_unit():
    for unit in (*catalog.measures(), *catalog.units("currency")[:24]):
        names = [unit.name(many, code) for code in LANGUAGES for many in (False, True)]
        for name in filter(None, (unit.id, unit.symbol, *unit.aliases, *names)):
            assert lookup.find(name, unit.kind) == (unit, False), name


@pytest.mark.parametrize(
    ("text", "unit"),
    [
        *[("KM", "km"), ("Kilometros", "km"), ("mililitres", None), ("m^2", "m2"), ("m²", "m2")],
        *[("ºC", "degC"), ("mg", "mg"), ("Mg", "t"), ("Mm", None), ("nm", None), ("NM", "nmi")],
        *[
            ("gal (UK)", "imp_gal"),
            ("galones americanos", "us_gal"),
            ("imperial_gallon", "imp_gal"),
        ],
        *[("mil.límetres", "mm"), ("€", "EUR"), ("₡", "CRC"), ("soles", "PEN"), ("crc", "CRC")],
        *[("cup", "us_cup"), ("CUP", "CUP"), ("us", "us"), ("", None), ("2**9**9 m", None)],
    ],
)
def test_names_as_people_type_them(text, unit):
    if unit:
        assert lookup.find(text).unit.id == unit
    else:
        with pytest.raises(UserError, match="not a unit"):
            lookup.find(text)


def test_the_other_unit_settles_a_name():
    def first(*names):
        return lookup.find_pair(*names)[0].unit.id

    assert (first("libras", "kilos"), first("libras", "euros")) == ("lb", "GBP")
    assert (first("CUP", "ml"), first("cup", "usd")) == ("us_cup", "CUP")
    assert first("pounds", "dollars") == "GBP"


def test_a_loose_name_is_explained_or_refused():
    assert "US gallons" in wording.assumption("galón", lookup.find("galón"))
    for name, choice in (("ton", "imperial long tons"), ("pesos", "Colombian pesos")):
        with pytest.raises(UserError, match=choice):
            lookup.find(name)
    with pytest.raises(UserError, match=r"Did you mean metres \(m\)"):
        lookup.find("metroz")


@pytest.mark.parametrize(
    ("question", "lines"),
    [
        (
            ("3", "mi", "km"),
            ["3 mi = 4.828032 km", "1 mi = 1.609344 km", "3 × 1.609344 = 4.828032"],
        ),
        (
            ("1", "cm", "in"),
            ["1 cm ≈ 0.393700787402 in", "1 in = 2.54 cm", "1 ÷ 2.54 ≈ 0.393700787402"],
        ),
        (("50", "F", "C"), ["50 °F = 10 °C", "°C = (°F − 32) × 5/9", "(50 − 32) × 5/9 = 10"]),
        (("1/3", "USD", "CRC"), ["1/3 USD ≈ 166.67 CRC", "1 USD = 500 CRC", "1/3 × 500 ≈ 166.67"]),
    ],
)
def test_the_working(question, lines):
    pair = convert(*question)
    assert [wording.equation(*pair), *wording.working(*pair)] == lines


def test_values_may_be_fractions():
    assert [read_value(text)[0] for text in ("1 1/2", "1½", "−3/4", "1,5")] == [
        1.5,
        1.5,
        -0.75,
        1.5,
    ]
    for text in ("1/0", "1e100", "1e-101"):
        with pytest.raises(UserError):
            read_value(text)


def test_a_decimal_that_ends_is_given_whole():
    assert exact_decimal(Fraction(1, 2**200)) == Fraction(1, 2**200)
    assert exact_decimal(Fraction(1, 3)) is None
