"""Amounts in two units at once, such as 5'11, 1:30 or 7 lb 4 oz."""

import re
from fractions import Fraction
from itertools import pairwise

from core.errors import UserError
from core.i18n import Translator, language
from core.reading.numbers import excerpt
from core.tools.units import lookup, wording
from core.tools.units.catalog import CURRENCY, Unit, measures
from core.tools.units.magnitude import Magnitude
from core.tools.units.values import read_value

_ = Translator("units")

_SIGNS = str.maketrans(dict.fromkeys("’‘´′ʼ`", "'") | dict.fromkeys("”“″", '"') | {"−": "-"})
_NUMBER = r"[0-9]+/[0-9]+|[0-9]+(?:[.,][0-9]+)?(?: [0-9]+/[0-9]+| ?[¼-¾⅐-⅞])?"
_PART = re.compile(rf"""({_NUMBER}) *(['"]|[^\W\d¼-¾⅐-⅞]+\.?)?(?:[ ,-]*(?:(?:y|i|and) )?)""")
_CLOCK = re.compile(r"([0-9]+):([0-9]{2})(?::([0-9]{2}(?:[.,][0-9]+)?)|([.,][0-9]+))?")
_ON_A_CLOCK = ("h", "min", "s")
_TICKS = {"length": {"'": "ft", '"': "inch"}, "time": {"'": "min", '"': "s"}}
_SMALLER = {"ft": "inch", "st": "lb", "lb": "oz", "h": "min", "min": "s"}
"""The unit of a last number that names none, as in 11 st 4."""
_LONGEST = 80

Parts = list[tuple[Fraction, Unit]]


def read_amount(text: str, unit: Unit) -> tuple[Fraction, str]:
    """Like `read_value`, and also read what only makes sense once the unit is known."""
    spelt = text.strip().translate(_SIGNS).replace("''", '"')
    body = spelt.removeprefix("-")
    parts = _parts(body, unit) if len(body) <= _LONGEST else None
    if not parts:
        value, note = read_value(text)
        if not note and re.fullmatch(r"[0-9]+'[0-9]+", body) and unit.kind != CURRENCY:
            note = _read_as(text, wording.given(Magnitude.of(value, unit, {})))
        return value, note
    magnitudes = [Magnitude.of(value, each, {}) for value, each in parts]
    for larger, smaller in pairwise(magnitudes):
        if smaller.to(larger.unit).value >= 1:
            raise UserError(
                _(
                    "In “{text}”, {part} is not less than 1 {unit}.",
                    text=excerpt(text),
                    part=wording.given(smaller),
                    unit=larger.unit.symbol or larger.unit.name(),
                )
            )
    total = sum((each.to(unit).value for each in magnitudes), Fraction())
    sign = -1 if body != spelt else 1
    return sign * total, _read_as(text, "−" * (sign < 0) + " ".join(map(wording.given, magnitudes)))


def _parts(text: str, unit: Unit) -> Parts | None:
    """Return each number with its unit, or None for what is one number or nothing known."""
    if unit.kind in (CURRENCY, "temperature"):
        return None
    if clock := _CLOCK.fullmatch(text):
        return _clock(clock, unit)
    if bare := re.fullmatch(r"([0-9]+)'([0-9]+)", text):
        return _apostrophe(bare, unit)
    found = list(_PART.finditer(text))
    if "".join(each[0] for each in found) != text or not (found and found[0][2]):
        return None
    if re.fullmatch(r"[0-9.,']+(?:[eE]-?[0-9]+)?", text) and unit.id != "ft":
        return None  # 1'234.5 or 2e3
    parts: Parts = []
    for number, name in (each.groups("") for each in found):
        before = parts[-1][1].id if parts else ""
        code = _TICKS.get(unit.kind, {}).get(name) if name else _SMALLER.get(before)
        if name == "m" and unit.kind == "time":
            code = "min"
        if not code and name.lower() in ("", "e", "'", '"'):
            return None
        named = _unit(code) if code else lookup.find(name.rstrip("."), unit.kind).unit
        if named.kind != unit.kind or (name == "'" and re.match("[0-9]+'[0-9]{3}", text)):
            return None
        parts.append((read_value(number)[0], named))
    return parts


def _clock(found: re.Match[str], unit: Unit) -> Parts | None:
    """Read 1:30 from the unit down, and 1:30:15 from hours down."""
    if unit.kind != "time":
        return None
    numbers = (
        [found[1], found[2], found[3]] if found[3] else [found[1], found[2] + (found[4] or "")]
    )
    if not found[3] and unit.id not in ("h", "min"):
        raise _either(found[0], f"{found[1]} h {numbers[1]} min", f"{found[1]} min {numbers[1]} s")
    codes = _ON_A_CLOCK[1:] if not found[3] and unit.id == "min" else _ON_A_CLOCK
    return [(read_value(each)[0], _unit(code)) for each, code in zip(numbers, codes, strict=False)]


def _apostrophe(found: re.Match[str], unit: Unit) -> Parts | None:
    """Read 5'11, where in Spanish and Catalan the apostrophe may also be a decimal mark."""
    whole, rest = found.groups()
    may_be_decimal = language() != "en"
    if len(rest) > 2:
        return None
    if unit.id == "ft" and int(rest) >= 12 and may_be_decimal:
        return None
    sixtieths = len(rest) == 2 and int(rest) < 60
    if unit.id == "h" and sixtieths and may_be_decimal:
        raise _either(found[0], f"{whole},{rest} h", f"{whole} h {rest} min")
    if unit.id == "ft" or (unit.id == "inch" and not may_be_decimal):
        return [(Fraction(whole), _unit("ft")), (Fraction(rest), _unit("inch"))]
    if unit.id == "min" and sixtieths:
        return [(Fraction(whole), unit), (Fraction(rest), _unit("s"))]
    return None


def _unit(code: str) -> Unit:
    return next(unit for unit in measures() if unit.id == code)


def _either(text: str, one: str, other: str) -> UserError:
    return UserError(
        _(
            "“{text}” could be {one} or {other}. Write the one you mean.",
            text=text,
            one=one,
            other=other,
        )
    )


def _read_as(text: str, amount: str) -> str:
    return _("“{text}” was read as {amount}.", text=excerpt(text), amount=amount)
