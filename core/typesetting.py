"""Typesets MathML as SVG, with ziamath, which is loaded by the first formula.

That takes a third of a second, and a formula some hundredths, so a window calls it from a task.
"""

import threading
from functools import lru_cache
from typing import NamedTuple
from xml.etree import ElementTree

_SIZE = 100
_MAX_WORK = 4_000
_LAYOUTS = {"mrow": 2, "msqrt": 2, "mfenced": 6}
"""How many times ziamath lays out what these elements hold."""
_LOCK = threading.Lock()  # ziamath's font has state, and every formula shares it


class Maths(NamedTuple):
    """A formula, written twice."""

    text: str
    """For a screen reader, for copying, and for when it is not typeset."""
    mathml: str = ""
    """A ``<math>`` element. A line may break between its children.

    With ``display="inline"``, its fractions and limits are set small, to fit in a line of text.
    """


class Piece(NamedTuple):
    """A part of a formula that stays on one line. Its lengths are in ems."""

    svg: bytes
    width: float
    ascent: float
    descent: float


def typeset(mathml: str, ink: str, accent: str) -> tuple[Piece, ...]:
    """Return a piece for each child of ``<math>``, or none if it is too large or cannot be set.

    The colours are ``#RRGGBB``; `accent` is for the elements with ``class="accent"``.
    """
    if not mathml:
        return ()
    formula = ElementTree.fromstring(mathml)
    if _work(formula) > _MAX_WORK:
        return ()
    for element in formula.iterfind(".//*[@class='accent']"):
        element.set("mathcolor", accent)
    display = formula.get("display", "block")
    try:
        return tuple(_piece(ElementTree.tostring(child), ink, display) for child in formula)
    except Exception:  # ziamath has no error of its own, and users' formulas can be anything
        return ()


def _work(formula: ElementTree.Element) -> int:
    """Count elements and characters as often as ziamath lays them out, which grows with depth."""
    total, waiting = 0, [(formula, 1)]
    while waiting and total <= _MAX_WORK:
        element, times = waiting.pop()
        total += times * (1 + len(element.text or ""))
        inner = max(times + 1, times * _LAYOUTS.get(element.tag.rpartition("}")[2], 1))
        waiting += [(child, inner) for child in element]
    return total


@lru_cache(maxsize=256)
def _piece(mathml: bytes, ink: str, display: str) -> Piece:
    # As an element, because ziamath's repairs to a string can swallow what precedes a hyphen.
    formula = ElementTree.Element("math", display=display, mathcolor=ink)
    formula.append(ElementTree.fromstring(mathml))
    with _LOCK:
        from ziamath.config import config
        from ziamath.zmath import Math

        config.svg2 = False  # QtSvg does not draw SVG 2's symbols
        svg = Math(formula, size=_SIZE).svgxml()
    _left, top, width, height = (float(length) / _SIZE for length in svg.attrib["viewBox"].split())
    return Piece(ElementTree.tostring(svg), width, -top, height + top)
