"""Steps and hints as a player reads them."""

from collections.abc import Sequence
from typing import NamedTuple

from core.games.picas_fijas.deduction._hints import Hint
from core.games.picas_fijas.deduction._phrases import capital, digits_text, facts_text, listed
from core.games.picas_fijas.deduction._reasons import reason
from core.games.picas_fijas.deduction._rules import Rule, Step, hits
from core.games.picas_fijas.rules import Clue
from core.i18n import Translator

_ = Translator("picas-coach")

_COUNT_HITS = {
    Rule.HITS_LEFT,
    Rule.MISSING_FOUND,
    Rule.MISSING_LEFT,
    Rule.COMPARE_HITS,
    Rule.MANY_HITS,
    Rule.FEW_HITS,
}


class HintWords(NamedTuple):
    """A hint in its three presses. With nothing new to tell, only `look` has text."""

    look: str
    follows: str
    why: str
    """A line for each step."""


def sentences(
    steps: Sequence[Step],
    clues: Sequence[Clue],
    names: Sequence[object] | None = None,
    *,
    define_hits: bool = False,
) -> list[str]:
    """Return each step's reason and conclusion. A supposition has a line for each inner step.

    `names` has what follows the word "attempt" for each clue: by default, 1, 2, 3 and so on.
    With `define_hits`, the first step that speaks of hits says what they are.
    """
    texts = [_sentence(step, clues, names or range(1, len(clues) + 1)) for step in steps]
    first = next((index for index, step in enumerate(steps) if _counts_hits(step, clues)), None)
    if define_hits and first is not None:
        texts[first] += " " + _("(A hit is a fija or a pica.)")
    return texts


def _counts_hits(step: Step, clues: Sequence[Clue]) -> bool:
    if step.rule is Rule.HITS_FOUND:  # with none, its sentence says "no fijas and no picas"
        return hits(clues[step.clues[0]]) > 0
    return step.rule in _COUNT_HITS or any(_counts_hits(each, clues) for each in step.inner)


def hint_words(
    hint: Hint, clues: Sequence[Clue], names: Sequence[object] | None = None
) -> HintWords:
    """Put a hint into words. `clues` are those it was found from; `names` is as in `sentences`."""
    names = names or range(1, len(clues) + 1)
    look = " ".join(filter(None, [_on_the_notes(hint), _where(hint, clues, names)]))
    if not hint.facts:
        return HintWords(look, "", "")
    follows = capital(facts_text(hint.facts)) + "."
    if hint.steps and _bars_many_places(last := hint.steps[-1]) and last.facts == hint.facts:
        follows = _(
            "{digits} do not go where attempt {name} has them.",
            digits=capital(digits_text(fact.digit for fact in hint.facts)),
            name=names[last.clues[0]],
        )
    if hint.mistake:
        noted = facts_text([hint.mistake])
        follows = _(
            "Your notepad says that {noted}, but {facts}.",
            noted=noted,
            facts=facts_text(hint.facts),
        )
    why = "\n".join(sentences(hint.steps, clues, names))
    return HintWords(
        look, follows, why or _("There is no short reason: it is true of every number that fits.")
    )


def _on_the_notes(hint: Hint) -> str:
    if hint.mistake:
        return _("One of your marks is wrong.")
    if not hint.unproved:
        return ""
    digits = sorted({fact.digit for fact in hint.unproved})
    if len(hint.unproved) == 1:
        return _(
            "Careful: the clues do not prove yet that {facts}.", facts=facts_text(hint.unproved)
        )
    return _(
        "Careful: the clues do not prove yet all you marked for {digits}.",
        digits=digits_text(digits),
    )


def _where(hint: Hint, clues: Sequence[Clue], names: Sequence[object]) -> str:
    if hint.solved:
        return _("You know where every digit goes. Try that number!")
    if not hint.facts:
        return _("No other digit is certain yet. Make an attempt to get a new clue.")
    if not hint.steps:
        return _("This one is hard: it takes all the clues together.")
    if not hint.clues:
        return _("Look at what you already know.")
    attempts = listed(names[index] for index in hint.clues)
    look = _.plural(
        "Look at attempt {names}.", "Look at attempts {names}.", len(hint.clues), names=attempts
    )
    parts = [look]
    if hint.steps[-1].inner:
        digit = digits_text([hint.facts[0].digit])
        parts.append(_("Suppose something about {digit}, and see if it fits.", digit=digit))
    if any(_counts_hits(step, clues) for step in hint.steps):
        parts.append(_("Count the hits: fijas and picas together."))
    return " ".join(parts)


def _sentence(step: Step, clues: Sequence[Clue], names: Sequence[object]) -> str:
    if step.inner:
        supposed = _("Suppose that {facts}.", facts=facts_text([step.facts[0].opposite]))
        inner = [_sentence(each, clues, names) for each in step.inner]
        end = _("That cannot be. So {facts}.", facts=facts_text(step.facts))
        return "\n".join([supposed, *inner, end])
    why = reason(step, len(clues[0].guess) if clues else 0, clues, names)
    return f"{why} {_conclusion(step)}" if step.facts else why


def _bars_many_places(step: Step) -> bool:
    """Written out fact by fact, such a step would take a clause for each digit."""
    return step.rule is Rule.FIJAS_FOUND and len(step.facts) > 1


def _conclusion(step: Step) -> str:
    if _bars_many_places(step):
        digits = digits_text(fact.digit for fact in step.facts)
        return _("So {digits} do not go where that attempt has them.", digits=digits)
    return _("So {facts}.", facts=facts_text(step.facts))
