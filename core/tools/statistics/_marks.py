"""Marks that are more than a plain number: 7/10, 2 1/2, 7 (Notable), −3 °C, NP, "- 7"."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from core import formats
from core.i18n import Translator
from core.progress import Progress
from core.reading.numbers import excerpt, is_number, read_number

_ = Translator("statistics")

Dash = Literal["bullet", "minus"]
Slash = Literal["mark", "fraction"]

_DECIMALS = 12
_PLAIN = r"[0-9]{1,9}(?:[.,'][0-9]{1,9})?"
_VULGAR = "[¼-¾⅐-⅞]"
OUT_OF = r" ?[/⁄] ?| (?:de|sobre|of|out of) "
AND_A_HALF = " y medi[oa]| i mi(?:g|tja)| and a half"
UNIT = (
    r"[°º] ?[cf]?|℃|grados|graus|degrees|p(?:un)?tos?\.?|punts?|p(?:oin)?ts?\.?|marks?|aciertos"
    r"|encerts|años|anys|years|euros?|[kcm]?m|[km]?g|m?l|min|[sh]"
)
ABSENT = (
    r"n\.? ?[pec]\.?|n/[pec]|nsp|s/[nc]|aus\.?|abs\.?|ausente|absente?|falt[aoó]|ex|exc\.?|excused"
    r"|exempta?|exent[oa]|missing|pendiente|pendent|baja|baixa|sin (?:nota|calificar|entregar)"
    r"|sense (?:nota|qualificar)|no (?:se )?(?:presenta(?:d[oa]|t)|present[oó]|entreg(?:ado|at|ó|o)"
    r"|lliurat|evaluad[oa]|avalua(?:t|da))|not (?:submitted|graded|assessed)|[-–—]{1,3}"
)
_GRADE = (
    r"in|su|bi|nt|sb|mh|ins|suf|not|sob|na|as|an|ae|insuficiente?|suficiente?|bien|bé|notable"
    r"|sobresaliente|excel·lent|aprobado|aprovat|suspenso|suspès|pass|fail"
)
# These patterns are compiled on first use, which a column of plain numbers never comes to.
_RATIO = (
    rf"([-−]?)(?:([0-9]{{1,9}}) +)?(?!0[0-9])({_PLAIN})({OUT_OF})([1-9][0-9]{{0,8}}(?:[.,]0+)?)"
)
_WITH_UNIT = rf"(?i)([-−+]? ?{_PLAIN}) ?({UNIT})"
_WITH_GRADE = (
    rf"(?i)({_PLAIN})(?:\*+|[ (-]+(?:{_GRADE})\)?| \([a-f][-+]?\))|(?:{_GRADE})[ (-]+({_PLAIN})\)?"
)
_DASHED = re.compile(r"[-–—]\s+(?=\S)")


class Rewritten(NamedTuple):
    cells: dict[int, str | Decimal]
    """By index, a plain number in place of each cell that could be read."""
    notes: list[str]
    slash: Slash | None
    """How 7/10 was read, if it could have been read the other way."""


def is_mark(text: str) -> bool:
    """Say whether the text is a number, in any of the forms that `rewrite` reads."""
    return is_number(text) if len(text) > 40 else _is_short_mark(text)


# Each reading of a list asks about the same cells, and so does each key typed in it.
@lru_cache(4096, typed=True)
def _is_short_mark(text: str) -> bool:
    if is_number(text):
        return True
    if not re.search(f"[0-9]|{_VULGAR}", text):
        return False
    text = undashed(text)
    return bool(
        is_number(text)
        or _ratio(text)
        or re.fullmatch(_WITH_UNIT, text)
        or re.fullmatch(_WITH_GRADE, text)
    )


def is_absent(text: str, named: bool = False) -> bool:
    """Say whether the text stands for no mark. Beside a name, so does N/A."""
    pattern = rf"(?i){ABSENT}|n/a" if named else rf"(?i){ABSENT}"
    return len(text) < 30 and bool(re.fullmatch(pattern, undashed(text)))


def is_dashed(text: str) -> bool:
    return bool(_DASHED.match(text))


def undashed(text: str) -> str:
    return _DASHED.sub("", text, count=1) if is_dashed(text) else text


def rewrite(
    texts: Mapping[int, str],
    slash: Slash | None,
    named: bool,
    others: int,
    point: str | None,
    progress: Progress,
) -> Rewritten:
    """Read the cells that are not plain numbers. `others` is how many of the column's are."""
    cells: dict[int, str | Decimal] = {}
    ratios: dict[int, re.Match[str]] = {}
    units: dict[str, dict[int, str]] = {}
    graded = ""
    for index, text in texts.items():
        progress.check()
        if len(text) > 40 or text.isalpha():
            continue
        if found := _ratio(text):
            ratios[index] = found
        elif found := re.fullmatch(_WITH_UNIT, text):
            units.setdefault(_unit(found[2]), {})[index] = found[1]
        elif found := re.fullmatch(_WITH_GRADE, text):
            cells[index] = found[1] or found[2]
            graded = graded or _read_as(text, found[1] or found[2])
    notes = [graded] if graded else []
    if len(units) == 1:  # 2 kg and 500 g cannot be added as they stand
        (bare,) = units.values()
        cells |= bare
        first = next(iter(bare))
        notes.append(_read_as(texts[first], bare[first]))
    if not ratios:
        return Rewritten(cells, notes, None)
    example = texts[next(iter(ratios))]
    totals = {int(re.split("[.,]", found[5])[0]) for found in ratios.values()}
    mixed = any(found[2] or "⁄" in found[4] for found in ratios.values())
    either = len(totals) == 1 and not mixed
    worded = any(found[4].strip().isalpha() for found in ratios.values())
    if either and slash != "fraction" and (slash or named or worded or is_scale(min(totals))):
        cells |= {index: found[1] + found[3] for index, found in ratios.items()}
        note = _("“{text}” was read as a mark out of {total}.", text=example, total=min(totals))
        return Rewritten(cells, [*notes, note], "mark")
    if not mixed and slash != "fraction" and (slash or (others and all(map(is_scale, totals)))):
        note = _("The marks are not all out of the same total, so they cannot be compared.")
        return Rewritten(cells, [*notes, note], "mark")
    exact = {index: _quotient(found, point) for index, found in ratios.items()}
    values = {index: _decimal(value) for index, value in exact.items()}
    notes.append(_read_as(example, formats.listed(next(iter(values.values())))))
    if values != exact:
        notes.append(_("Fractions that never end were rounded to {n} decimals.", n=_DECIMALS))
    return Rewritten(cells | values, notes, "fraction" if either else None)


def is_scale(total: int) -> bool:
    """Say whether tests are marked out of this number more often than things are cut into it."""
    return total >= 10 or total == 5


def _ratio(text: str) -> re.Match[str] | None:
    if not text.isascii():
        text = re.sub(_VULGAR, lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), text)
    found = re.fullmatch(_RATIO, re.sub(AND_A_HALF, " 1/2", text).strip())
    return found if found and is_number(found[3]) else None


def _quotient(found: re.Match[str], point: str | None) -> Fraction:
    above = Fraction(read_number(found[3], point).value)
    value = int(found[2] or 0) + above / int(re.split("[.,]", found[5])[0])
    return -value if found[1] else value


def _decimal(value: Fraction) -> Decimal:
    return Decimal(f"{round(value * 10**_DECIMALS)}e-{_DECIMALS}").normalize()


def _unit(text: str) -> str:
    text = text.lower().replace("º", "°").replace(" ", "")
    return "points" if text.startswith("p") else "°c" if text in ("°", "℃") else text


def _read_as(text: str, value: str) -> str:
    return _("“{text}” was read as {value}.", text=excerpt(text), value=value)
