"""The reason for one step, in words: what it counts and what the count leaves.

A reason stops short of its conclusion. If the step is a contradiction, it says what fails.
"""

from collections.abc import Callable, Iterable, Sequence

from core.games.picas_fijas.deduction._facts import Fact
from core.games.picas_fijas.deduction._phrases import (
    capital,
    causes_text,
    digits_text,
    facts_text,
    fijas_text,
    hits_text,
    listed,
    neither,
    ordinal,
    picas_text,
    the,
)
from core.games.picas_fijas.deduction._rules import Rule, Step, digits_of, hits
from core.games.picas_fijas.rules import Clue
from core.i18n import Translator

_ = Translator("picas-coach")


class _Case:
    """A step with the clues that it reads, and what the player calls them."""

    def __init__(self, step: Step, length: int, clues: Sequence[Clue], names: Sequence[object]):
        self.step, self.length = step, length
        self.clues = [clues[index] for index in step.clues]
        self.names = [names[index] for index in step.clues]
        self.fails = not step.facts
        self.true = [fact for fact in step.counted if fact.holds]
        self.false = [fact for fact in step.counted if not fact.holds]

    def but_for(self, digits: Iterable[int], facts: Sequence[Fact]) -> list[int]:
        return [digit for digit in digits if all(fact.digit != digit for fact in facts)]

    def causes(self, *, named: bool = False) -> str:
        return causes_text(self.false, self.step.uses, named=named)

    def closing(self, left: Sequence[int]) -> str:
        """End a sentence that counts the digits `left`, naming them unless the conclusion does."""
        if self.fails:
            return ": " + _("too few") + "."
        concluded = {fact.digit for fact in self.step.facts if fact.holds}
        return "." if concluded == set(left) else f": {digits_text(left)}."


def reason(step: Step, length: int, clues: Sequence[Clue], names: Sequence[object]) -> str:
    return " ".join(map(capital, _REASONS[step.rule](_Case(step, length, clues, names))))


def _digits(facts: Iterable[Fact]) -> str:
    return digits_text(fact.digit for fact in facts)


def _implied(case: _Case) -> list[str]:
    if case.step.uses == case.step.facts:
        return [_("The secret never starts with 0.")]
    return [_("We know that {facts}.", facts=facts_text(case.step.uses))]


def _hits_found(case: _Case) -> list[str]:
    n, count = case.names[0], hits(case.clues[0])
    if not count:
        but = [_("But {facts}.", facts=facts_text(case.true))] if case.fails else []
        return [_("Attempt {n} has no fijas and no picas.", n=n), *but]
    values = {"a": n, "hits": hits_text(count), "facts": facts_text(case.true)}
    if case.fails:
        return [_("Attempt {a} has only {hits}, but {facts}.", **values)]
    return [_("Attempt {a} has only {hits}, and we know that {facts}.", **values)]


def _hits_left(case: _Case) -> list[str]:
    n, count = case.names[0], hits(case.clues[0])
    if not case.false:
        return [_("Attempt {n} has {hits}: all its digits.", n=n, hits=hits_text(count))]
    values = {"a": n, "hits": hits_text(count), "facts": facts_text(case.false)}
    left = case.but_for(digits_of(case.clues[0]), case.false)
    if not left:
        return [_("Attempt {a} has {hits}, but {facts}.", **values)]
    leaves = _.plural(
        "{facts}, which leaves it just {n} digit",
        "{facts}, which leaves it just {n} digits",
        len(left),
        **values,
    )
    return [_("Attempt {a} has {hits}.", **values), leaves + case.closing(left)]


def _missing(case: _Case) -> str:
    count = hits(case.clues[0])
    values = {"a": case.names[0], "hits": hits_text(count), "length": case.length}
    if count == case.length:
        return _("Attempt {a} has {hits}: it has every digit of the secret.", **values)
    if not count:
        return _("Attempt {a} has no hits, so it is missing all {length} digits.", **values)
    return _.plural(
        "Attempt {a} has {hits} out of {length}, so it is missing {n} digit of the secret.",
        "Attempt {a} has {hits} out of {length}, so it is missing {n} digits of the secret.",
        case.length - count,
        **values,
    )


def _missing_found(case: _Case) -> list[str]:
    if case.fails:
        lacks = _.plural(
            "But it lacks {digits}, which is in.",
            "But it lacks {digits}, which are all in.",
            len(case.true),
            digits=_digits(case.true),
        )
        return [_missing(case), lacks]
    if not case.true:
        return [_missing(case)]
    return [_missing(case), _("We know which: {digits}.", digits=_digits(case.true))]


def _missing_left(case: _Case) -> list[str]:
    untried = [digit for digit in range(10) if str(digit) not in case.clues[0].guess]
    return [_missing(case), _only_left(case, untried, _("it did not try"))]


def _only_left(case: _Case, digits: Sequence[int], which: str) -> str:
    """Say how few of `digits` are not known to be out."""
    left = case.but_for(digits, case.false)
    if not case.false:
        return _.plural(
            "There is just {n} digit that {which}",
            "There are just {n} digits that {which}",
            len(left),
            which=which,
        ) + case.closing(left)
    values = {"facts": facts_text(case.false), "which": which}
    if not left:
        return _("But {facts}, and there is no other digit that {which}.", **values)
    return _.plural(
        "{facts}, which leaves just {n} digit that {which}",
        "{facts}, which leaves just {n} digits that {which}",
        len(left),
        **values,
    ) + case.closing(left)


def _fijas_found(case: _Case) -> list[str]:
    n, count = case.names[0], case.clues[0].fijas
    if not case.true:
        return [_("Attempt {n} has no fijas.", n=n)]
    values = {"a": n, "fijas": fijas_text(count), "digits": _digits(case.true)}
    if not case.fails:
        return [_("Attempt {a} has only {fijas}, and we know which: {digits}.", **values)]
    return [
        _("Attempt {a} has only {fijas}.", **values)
        if count
        else _("Attempt {n} has no fijas.", n=n),
        _.plural(
            "But {digits} would be a fija in it.",
            "But {digits} would be fijas in it.",
            len(case.true),
            digits=values["digits"],
        ),
    ]


def _fijas_left(case: _Case) -> list[str]:
    clue = case.clues[0]
    values = {"a": case.names[0], "fijas": fijas_text(clue.fijas)}
    if not case.false:
        return [_("Attempt {a} has {fijas}: all its digits.", **values)]
    left = case.but_for(digits_of(clue), case.false)
    if not left:
        none = _("Attempt {a} has {fijas}, but none of its digits can be one:", **values)
        return [f"{none} {case.causes()}."]
    only = _.plural(
        "Only {digits} can be a fija there, because {causes}.",
        "Only {digits} can be fijas there, because {causes}.",
        len(left),
        digits=digits_text(left),
        causes=case.causes(),
    )
    if case.fails:
        return [_("Attempt {a} has {fijas}.", **values), only, _("That is too few.")]
    return [_("Attempt {a} has {fijas}.", **values), only]


def _picas_found(case: _Case) -> list[str]:
    n, count, uses = case.names[0], case.clues[0].picas, case.step.uses
    moved = [fact for fact in case.false if Fact(fact.digit) in case.true]
    parts = [
        _("Attempt {n} has only {picas}.", n=n, picas=picas_text(count))
        if count
        else _("Attempt {n} has no picas.", n=n)
    ]
    if moved:
        values = {
            "digits": _digits(moved),
            "causes": causes_text(moved, uses, named=len(moved) == 1),
        }
        parts.append(
            _.plural(
                "But {digits} would be a pica in it: it is in, but {causes}.",
                "But {digits} would be picas in it: they are in, but {causes}.",
                len(moved),
                **values,
            )
            if case.fails
            else _.plural(
                "That pica is {digits}: it is in, but {causes}.",
                "Those picas are {digits}: they are in, but {causes}.",
                len(moved),
                **values,
            )
        )
    for fact in case.step.facts:
        digit = the(fact.digit)
        if fact.holds:
            parts.append(_("{digit} is in and is not a pica: it must be a fija.", digit=digit))
        else:
            causes = causes_text([f for f in case.false if f not in moved], uses, named=True)
            parts.append(
                _("{digit} is not a fija either, because {causes}.", digit=digit, causes=causes)
            )
    return parts


def _digits_found(case: _Case) -> list[str]:
    values = {"length": case.length, "digits": _digits(case.true)}
    if case.fails:
        return [_("The secret has only {length} digits, but {digits} are all in.", **values)]
    return [_("The secret has {length} digits, and we know them all: {digits}.", **values)]


def _digits_left(case: _Case) -> list[str]:
    left = case.but_for(range(10), case.false)
    leaves = _("{facts}, which leaves just {n}", facts=facts_text(case.false), n=len(left))
    return [_("The secret has {length} digits.", length=case.length), leaves + case.closing(left)]


def _last_digit(case: _Case) -> list[str]:
    values = {"place": ordinal(case.false[0].place or 0), "causes": case.causes()}
    if case.fails:
        return [_("No digit can go {place}: {causes}.", **values)]
    return [_("Only one digit can go {place}, because {causes}.", **values)]


def _last_place(case: _Case) -> list[str]:
    values = {"digit": the(case.false[0].digit), "causes": case.causes(named=True)}
    if case.fails:
        return [_("{digit} is in, but it has no place left: {causes}.", **values)]
    if case.true:
        return [_("{digit} is in, but {causes}. It has just one place left.", **values)]
    return [_("{digit} has no place left: {causes}.", **values)]


def _compare_hits(case: _Case) -> list[str]:
    (first, second), (a, b) = case.clues, case.names
    old = [digit for digit in digits_of(first) if str(digit) not in second.guess]
    new = [digit for digit in digits_of(second) if str(digit) not in first.guess]
    before, after = hits(first), hits(second)
    values = {"a": a, "b": b, "old": digits_text(old), "new": digits_text(new)}
    if len(old) == 1:
        return _one_digit_apart(case, values, after - before)
    swap = _("From attempt {a} to attempt {b}, {old} are swapped for {new}", **values)
    parts = [
        _("{change}, and the hits stay at {after}.", change=swap, after=after)
        if before == after
        else _("{change}, and the hits go from {x} to {y}.", change=swap, x=before, y=after)
    ]
    if case.true:
        parts.append(
            _.plural(
                "{facts}, so {n} hit is lost.",
                "{facts}, so {n} hits are lost.",
                len(case.true),
                facts=facts_text(case.true),
            )
        )
    if case.false:
        parts.append(
            _.plural(
                "{digits} is out and adds no hit.",
                "{digits} are out and add no hits.",
                len(case.false),
                digits=_digits(case.false),
            )
        )
    gains = case.but_for(new, case.false)
    return [*parts, _balance(case, before, after, gains, hits_text)]


def _one_digit_apart(case: _Case, values: dict[str, object], gain: int) -> list[str]:
    (a, b), known = case.names, case.step.counted
    if case.step.clues[0] > case.step.clues[1]:
        values = {"a": b, "b": a, "old": values["new"], "new": values["old"]}
    differ = _("Attempts {a} and {b} differ only in {old} and {new}", **values)
    if gain:
        more = b if gain > 0 else a
        parts = [_("{differ}, and attempt {n} has one more hit.", differ=differ, n=more)]
    else:
        parts = [
            _("{differ}, and have as many hits: both digits are in, or neither.", differ=differ)
        ]
    if case.fails:
        return [*parts, _("But {facts}.", facts=facts_text(known))]
    return [*parts, _("We know that {facts}.", facts=facts_text(known))] if known else parts


def _compare_fijas(case: _Case) -> list[str]:
    (first, second), (a, b) = case.clues, case.names
    places = [place for place in range(case.length) if first.guess[place] != second.guess[place]]
    before, after = first.fijas, second.fijas
    if len(places) == 1 and (before == after or not case.step.counted):
        earlier, later = case.names if case.step.clues[0] < case.step.clues[1] else (b, a)
        differ = _(
            "Attempts {a} and {b} differ only in the {place} place",
            a=earlier,
            b=later,
            place=ordinal(places[0]),
        )
        if before != after:
            return [_("{differ}, and attempt {n} has one more fija.", differ=differ, n=b)]
        but = [_("But {facts}.", facts=facts_text(case.true))] if case.fails else []
        return [_("{differ}, and have as many fijas: neither has one there.", differ=differ), *but]
    gains = case.but_for((int(second.guess[place]) for place in places), case.false)
    change = _.plural(
        "From attempt {a} to attempt {b}, only the {places} place changes",
        "From attempt {a} to attempt {b}, only the {places} places change",
        len(places),
        a=a,
        b=b,
        places=listed(map(ordinal, places)),
    )
    parts = [
        _("{change}, and the fijas stay at {after}.", change=change, after=after)
        if before == after
        else _("{change}, and the fijas go from {x} to {y}.", change=change, x=before, y=after)
    ]
    if case.true:
        parts.append(
            _.plural(
                "{facts}, so {n} fija is lost.",
                "{facts}, so {n} fijas are lost.",
                len(case.true),
                facts=facts_text(case.true),
            )
        )
    if case.false and gains:
        parts.append(
            _.plural(
                "Only {digits} can add a fija, because {causes}.",
                "Only {digits} can add fijas, because {causes}.",
                len(gains),
                digits=digits_text(gains),
                causes=case.causes(),
            )
        )
    elif case.false:
        parts.append(_("No fija is added, because {causes}.", causes=case.causes()))
    return [*parts, _balance(case, before, after, gains, fijas_text)]


def _balance(
    case: _Case,
    before: int,
    after: int,
    gains: Sequence[int],
    amount: Callable[[int], str],
) -> str:
    """Close a comparison: the second clue is reached only if all that is left goes well."""
    if case.fails:
        return _("Then attempt {b} cannot reach {amount}.", b=case.names[1], amount=amount(after))
    kept = [the(fact.digit) for fact in case.step.facts if not fact.holds]
    if not gains:
        return (
            _(
                "To end with {amount}, taking away {kept} must lose none.",
                amount=amount(after),
                kept=neither(kept),
            )
            if after
            else _("There are no more to lose.")
        )
    values = {"amount": amount(after), "digits": digits_text(gains)}
    must = _.plural(
        "To end with {amount}, {digits} must add one",
        "To end with {amount}, {digits} must add one each",
        len(gains),
        **values,
    )
    if not kept:
        return must + "."
    return _("{must}, and taking away {kept} must lose none.", must=must, kept=neither(kept))


def _together(case: _Case) -> tuple[str, int, list[int], list[int]]:
    """The opening sentence, the two clues' hits, and the digits in both and in neither."""
    (first, second), (a, b) = case.clues, case.names
    total = hits(first) + hits(second)
    opening = _(
        "Attempts {a} and {b} have {x} + {y} = {hits}.",
        a=a,
        b=b,
        x=hits(first),
        y=hits(second),
        hits=hits_text(total),
    )
    both = [digit for digit in digits_of(first) if str(digit) in second.guess]
    untried = [digit for digit in range(10) if str(digit) not in first.guess + second.guess]
    return opening, total, both, untried


def _many_hits(case: _Case) -> list[str]:
    opening, total, both, _untried = _together(case)
    parts = [opening]
    total += len(case.true)
    if case.true:
        parts.append(
            _.plural(
                "Neither has {digits}, which is in: that makes {total} in all.",
                "Neither has {digits}, which are in: that makes {total} in all.",
                len(case.true),
                digits=_digits(case.true),
                total=total,
            )
        )
    if total > case.length:
        parts.append(
            _.plural(
                "The secret has only {length} digits, so at least {n} hit is counted twice.",
                "The secret has only {length} digits, so at least {n} hits are counted twice.",
                total - case.length,
                length=case.length,
            )
        )
    if not both:
        parts.append(_("The two attempts share no digit."))
    elif total == case.length:
        parts.append(
            _(
                "None is counted twice, since what they share is out: {digits}.",
                digits=digits_text(both),
            )
        )
    else:
        parts.append(_only_left(case, both, _("they share")))
    if any(not fact.holds for fact in case.step.facts):
        parts.append(_("That accounts for all {length} digits of the secret.", length=case.length))
    return parts


def _few_hits(case: _Case) -> list[str]:
    opening, total, _both, untried = _together(case)
    parts = [opening]
    total -= len(case.true)
    if case.true:
        parts.append(
            _.plural(
                "{digits} is in and is counted twice, which brings it down to {total}.",
                "{digits} are in and are counted twice, which brings it down to {total}.",
                len(case.true),
                digits=_digits(case.true),
                total=total,
            )
        )
    if total < case.length:
        parts.append(
            _.plural(
                "The secret has {length} digits, so at least {n} digit is in neither attempt.",
                "The secret has {length} digits, so at least {n} digits are in neither attempt.",
                case.length - total,
                length=case.length,
            )
        )
    else:
        parts.append(_("The secret has {length} digits.", length=case.length))
    if untried:
        parts.append(_only_left(case, untried, _("neither tried")))
    else:
        parts.append(_("Between them they tried all ten digits."))
    if any(not fact.holds for fact in case.step.facts):
        parts.append(_("If another hit were counted twice, there would be too few digits."))
    return parts


_REASONS: dict[Rule, Callable[[_Case], list[str]]] = {
    Rule.IMPLIED: _implied,
    Rule.HITS_FOUND: _hits_found,
    Rule.HITS_LEFT: _hits_left,
    Rule.MISSING_FOUND: _missing_found,
    Rule.MISSING_LEFT: _missing_left,
    Rule.FIJAS_FOUND: _fijas_found,
    Rule.FIJAS_LEFT: _fijas_left,
    Rule.PICAS_FOUND: _picas_found,
    Rule.DIGITS_FOUND: _digits_found,
    Rule.DIGITS_LEFT: _digits_left,
    Rule.LAST_DIGIT: _last_digit,
    Rule.LAST_PLACE: _last_place,
    Rule.COMPARE_HITS: _compare_hits,
    Rule.COMPARE_FIJAS: _compare_fijas,
    Rule.MANY_HITS: _many_hits,
    Rule.FEW_HITS: _few_hits,
}
