"""The parts that the coach's sentences are made of: digits, places, lists and facts."""

from collections.abc import Iterable, Sequence

from core.games.picas_fijas.deduction._facts import Fact
from core.i18n import Translator

_ = Translator("picas-coach")

_ORDINALS = (
    _.later("first"),
    _.later("second"),
    _.later("third"),
    _.later("fourth"),
    _.later("fifth"),
    _.later("sixth"),
    _.later("seventh"),
    _.later("eighth"),
)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Iterable[object]) -> str:
    *first, last = map(str, items)
    return _("{first} and {last}", first=", ".join(first), last=last) if first else last


def neither(items: Iterable[str]) -> str:
    """Join the items that follow a negative: "does not go first or third"."""
    *first, last = items
    return _("{first} or {last}", first=", ".join(first), last=last) if first else last


def the(digit: int) -> str:
    # Catalan shortens the article before the 1 alone.
    return _("the 1") if digit == 1 else _("the {digit}", digit=digit)


def digits_text(digits: Iterable[int]) -> str:
    return listed(map(the, digits))


def ordinal(place: int) -> str:
    return _ORDINALS[place]()


def hits_text(hits: int) -> str:
    return _.plural("{n} hit", "{n} hits", hits)


def fijas_text(fijas: int) -> str:
    return _.plural("{n} fija", "{n} fijas", fijas)


def picas_text(picas: int) -> str:
    return _.plural("{n} pica", "{n} picas", picas)


def facts_text(facts: Iterable[Fact]) -> str:
    """Write facts as a clause: ``the 4 is in and the 7 is out``."""
    facts = list(facts)
    clauses = _clauses(facts)
    return _joined(clauses, with_lists=len(clauses) < len(facts))


def _clauses(facts: Sequence[Fact]) -> list[str]:
    inside = [fact.digit for fact in facts if fact.place is None and fact.holds]
    outside = [fact.digit for fact in facts if fact.place is None and not fact.holds]
    clauses = []
    if inside:
        digits = digits_text(inside)
        clauses.append(_.plural("{digits} is in", "{digits} are in", len(inside), digits=digits))
    if outside:
        digits = digits_text(outside)
        clauses.append(_.plural("{digits} is out", "{digits} are out", len(outside), digits=digits))
    barred: dict[int, list[int]] = {}
    for digit, place, holds in facts:
        if place is not None and holds:
            clauses.append(_("{digit} goes {place}", digit=the(digit), place=ordinal(place)))
        elif place is not None:
            barred.setdefault(digit, []).append(place)
    alike: dict[tuple[int, ...], list[int]] = {}
    for digit, places in barred.items():
        alike.setdefault(tuple(sorted(places)), []).append(digit)
    for where, group in alike.items():
        clauses.append(
            _.plural(
                "{digits} does not go {places}",
                "{digits} do not go {places}",
                len(group),
                digits=digits_text(group),
                places=neither(map(ordinal, where)),
            )
        )
    return clauses


def causes_text(denials: Sequence[Fact], uses: Sequence[Fact], *, named: bool = False) -> str:
    """Say why digits cannot go in certain places, given the facts that a step uses.

    With `named`, the sentence has named the one digit in question, which is now "it".
    """
    outside, placed, barred, holders, zero = [], [], [], [], False
    for denial in denials:
        home = next((f for f in uses if _places(f) and f.digit == denial.digit), None)
        holder = next((f for f in uses if _places(f) and f.place == denial.place), None)
        if Fact(denial.digit, None, False) in uses:
            outside.append(Fact(denial.digit, None, False))
        elif denial in uses:
            barred.append(denial)
        elif home:
            placed.append(home)
        elif holder:
            holders.append(holder)
        else:
            zero = True
    clauses = _clauses(outside)
    if barred and named:
        clauses.append(_("it does not go {places}", places=neither(_ordinals(barred))))
    elif barred:
        clauses += _clauses(barred)
    if len(placed) > 1 and not any(fact in placed for fact in holders):
        digits = digits_text(fact.digit for fact in placed)
        clauses.append(_("{digits} already have other places", digits=digits))
    elif placed and named:
        clauses.append(_("it goes {place}", place=listed(_ordinals(placed))))
    else:
        clauses += _clauses(placed)
        holders = [fact for fact in holders if fact not in placed]
    places = listed(_ordinals(holders)) if holders else ""
    if len(holders) > 1:
        clauses.append(_("the {places} places are taken", places=places))
    elif holders:
        digit = the(holders[0].digit)
        clauses.append(_("{digit} takes the {place} place", digit=digit, place=places))
    if zero:
        clauses.append(_("the secret never starts with 0"))
    return _joined(clauses, with_lists=len(clauses) < len(denials))


def _places(fact: Fact) -> bool:
    return fact.holds and fact.place is not None


def _ordinals(facts: Iterable[Fact]) -> list[str]:
    return [ordinal(fact.place) for fact in facts if fact.place is not None]


def _joined(clauses: Sequence[str], with_lists: bool) -> str:
    """A comma before the last clause keeps it apart from the "and" of a list."""
    if with_lists and len(clauses) > 1:
        return _("{first}, and {last}", first=", ".join(clauses[:-1]), last=clauses[-1])
    return listed(clauses)
