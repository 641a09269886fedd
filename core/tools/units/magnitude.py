"""A value with its unit. Values are fractions, so a conversion and its reverse lose nothing."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from functools import cache
from typing import Any, ClassVar, Self

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.tools.units import catalog, lookup
from core.tools.units.catalog import Unit

_ = Translator("units")

Exact = int | Decimal | Fraction

_BRIDGES = {
    frozenset({"mass", "volume"}): _.later(
        "It depends on the substance: a litre of water is about 1 kg, and a litre of oil is less."
    ),
    frozenset({"length", "area"}): _.later("An area is a length times another length."),
    frozenset({"length", "volume"}): _.later("A volume is three lengths multiplied together."),
    frozenset({"area", "volume"}): _.later("A volume is an area times a height."),
    frozenset({"length", "time"}): _.later("To relate them you need a speed."),
    frozenset({"length", "speed"}): _.later("A speed is a length divided by a time."),
    frozenset({"time", "speed"}): _.later("A speed is a length divided by a time."),
    frozenset({"length", "mass"}): _.later(
        "A metre of thread and a metre of chain do not weigh the same."
    ),
}


class Magnitude:
    """A value and a unit. Each subclass takes the units of one kind."""

    kind: ClassVar[str]

    def __init__(self, value: Exact, unit: Unit | str) -> None:
        self.value = Fraction(value)
        self.unit = lookup.find(unit, self.kind).unit if isinstance(unit, str) else unit
        if self.unit.kind != self.kind:
            raise UserError(_mismatch(catalog.units(self.kind)[0], self.unit))

    @staticmethod
    def of(value: Exact, unit: Unit, per_dollar: Mapping[str, Decimal]) -> "Magnitude":
        """Return a magnitude of the subclass that the unit belongs to."""
        if unit.kind == Currency.kind:
            return Currency(value, unit, per_dollar)
        subclass = next(cls for cls in Magnitude.__subclasses__() if cls.kind == unit.kind)
        return subclass(value, unit)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.value!r}, {self.unit.id!r})"

    def __eq__(self, other: object) -> bool:
        """Magnitudes are equal when they measure the same, in whichever units."""
        if not isinstance(other, Magnitude) or other.kind != self.kind:
            return NotImplemented
        return self.value == other.to(self.unit).value

    def to(self, unit: Unit | str) -> Self:
        """Return the same magnitude in another unit, or raise `UserError` saying why not."""
        target = lookup.find(unit, self.kind).unit if isinstance(unit, str) else unit
        if target.kind != self.kind:
            raise UserError(_mismatch(self.unit, target))
        return self._with(self._convert(self.value, target), target)

    def in_every_unit(self) -> list[Self]:
        return [self.to(unit) for unit in catalog.units(self.kind)]

    def rule(self, target: Unit) -> tuple[Fraction, Fraction]:
        """Return the factor and the offset that take a value in this unit to `target`."""
        offset = self._convert(Fraction(0), target)
        return self._convert(Fraction(1), target) - offset, offset

    def _with(self, value: Fraction, unit: Unit) -> Self:
        return type(self)(value, unit)

    def _convert(self, value: Fraction, target: Unit) -> Fraction:
        factor, offset = _rule(self.unit.id, target.id)
        return value * factor + offset


class Length(Magnitude):
    kind = "length"


class Area(Magnitude):
    kind = "area"


class Volume(Magnitude):
    kind = "volume"


class Mass(Magnitude):
    kind = "mass"


class Time(Magnitude):
    kind = "time"


class Speed(Magnitude):
    kind = "speed"


class Temperature(Magnitude):
    """A reading on a thermometer, not a difference between two."""

    kind = "temperature"

    def __init__(self, value: Exact, unit: Unit | str) -> None:
        super().__init__(value, unit)
        factor, offset = _rule(self.unit.id, "K")
        if self.value * factor + offset < 0:
            zero = formats.number(Decimal("-273.15"))
            raise UserError(
                _("Nothing is colder than absolute zero, which is {zero} °C.", zero=zero)
            )


class Currency(Magnitude):
    """An amount of money. Rates change, so they are given to it and not defined in Pint."""

    kind = catalog.CURRENCY

    def __init__(self, value: Exact, unit: Unit | str, per_dollar: Mapping[str, Decimal]) -> None:
        super().__init__(value, unit)
        self._per_dollar = per_dollar

    def _with(self, value: Fraction, unit: Unit) -> Self:
        return type(self)(value, unit, self._per_dollar)

    def _convert(self, value: Fraction, target: Unit) -> Fraction:
        dollars = value / Fraction(self._per_dollar[self.unit.id])
        return dollars * Fraction(self._per_dollar[target.id])


@cache
def _rule(source: str, target: str) -> tuple[Fraction, Fraction]:
    """Ask Pint once for each pair of units, since the page converts to all of them at every key."""
    zero, one = (Fraction(_registry().convert(Fraction(n), source, target)) for n in (0, 1))
    return one - zero, zero


@cache
def _registry() -> Any:
    """Return Pint with the catalog's units alone.

    Its own thousand definitions take half a second to load, and its acre is the US survey acre.
    """
    from pint import UnitRegistry

    lines = [f"{unit.id} = {unit.definition}" for unit in catalog.measures()]
    return UnitRegistry(lines, non_int_type=Fraction)


def _mismatch(source: Unit, target: Unit) -> str:
    problem = _(
        "You cannot convert {source} to {target}: they measure different things "
        "({first} and {second}).",
        source=source.name(),
        target=target.name(),
        first=catalog.KINDS[source.kind]().lower(),
        second=catalog.KINDS[target.kind]().lower(),
    )
    bridge = _BRIDGES.get(frozenset({source.kind, target.kind}))
    return f"{problem} {bridge()}" if bridge else problem
