"""What sets one option apart from the others, in question after question.

Every sign, bracketed word, style and indent of an option is a *trait*. A trait is the test's mark
when it keeps singling out one option. Only those that nobody writes by chance count at once.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from core.questions.readers._typed.lines import join
from core.questions.readers._typed.options import Option, Run

_TICKS, _CROSSES = "✓✔✅☑🗸🗹", "✗✘❌✖❎"
_RIGHT = (
    r"(?:(?:respuesta|resposta|opci[oó]n?|la|the) )?(?:correct[aoe]?|right(?= answer))"
    r"(?: answer| option)?"
)
_WRONG = r"(?:incorrect[aoe]?|wrong)"
_VERDICT = re.compile(
    rf"(?:(?<=\s)(?:<?[-=]{{1,4}}>?|[–—←→⬅👈]\ufe0f?) ?)?"
    rf"(?:(?P<tick>[{_TICKS}])|[{_CROSSES}])\ufe0f?"
    rf"(?: ?[(\[]?(?:{_RIGHT}|{_WRONG})\b[)\]!.:]?)?"
    rf"|[(\[] ?(?:(?P<word>{_RIGHT}|answer|respuesta|resposta|soluci[oó]n?)|{_WRONG})[!.]? ?[)\]]"
    rf"|(?:(?<=\s)[-–—]|<[-=]{{1,4}}|[-=]{{1,4}}>|[←→⬅👈]\ufe0f?|\t) ?"
    rf"(?:(?P<arrow>{_RIGHT})|{_WRONG})(?:[!.:]|$)",
    re.IGNORECASE,
)
_BOX = re.compile(r"[\[(] ?([^\s\])]?)\ufe0f? ?[\])]")
_SIGNS = re.compile(r"([^\s\ufe0f])\1*")
_LEADING = re.compile(r"[\[(][xX*][\])]|([^\w\s])\1{0,5}+\ufe0f?")
_TRAILING = re.compile(r"(?:<[-=]{1,6}|([^\w\s])\1{0,5}\ufe0f?|(?<=\s)(?:[xXV]|OK|ok))(?=\.?$)")
_TAG = re.compile(r"[(\[][^()\[\]]{1,24}[)\]]")
_ORDINARY = frozenset("-−+±√¿¡?!\"'«»“”‘’()[]{}<>$€£%°#@.,;:…/\\~&_`xXV")
"""Signs that may well be a part of an answer."""
_BLANKS = frozenset("-•·–—~○◯◦☐□⬜")


class Trait(NamedTuple):
    where: Literal["sure", "before", "first", "last", "tag", "style", "indent"]
    what: str


_SURE, _CROSSED = Trait("sure", ""), Trait("sure", "wrong")


@dataclass(slots=True)
class Marked:
    """A question's options without their marks, and the places that each mark points at."""

    texts: list[str]
    comments: list[str]
    pointed: list[list[int]] = field(default_factory=list)
    styles: set[str] = field(default_factory=set)
    """The styles that served as marks."""


def read(runs: Sequence[Run | None]) -> tuple[list[Marked], dict[Trait, int]]:
    """Return each question's options, and the marks that were inferred, with their first lines."""
    texts = [[join(item.lines) for item in run.options] if run else [] for run in runs]
    holders = [_holders(run, own) if run else {} for run, own in zip(runs, texts, strict=True)]
    habits = _habits([(len(own), held) for own, held in zip(texts, holders, strict=True) if own])
    inferred: dict[Trait, int] = {}
    marked = []
    for run, own, held in zip(runs, texts, holders, strict=True):
        result = Marked(own, [join(item.comment) for item in run.options] if run else [])
        for trait, places in held.items():
            everywhere = len(places) == len(own)
            if trait.where == "sure":
                _remove_verdicts(result, places)
            elif trait in habits and not (everywhere and trait.where in ("style", "before")):
                _remove(trait, result, places)
                inferred.setdefault(trait, run.lines[0].number if run else 0)
            else:
                continue
            if trait not in (_CROSSED, Trait("style", "struck")):
                result.pointed.append(places)
            elif len(places) == len(own) - 1:
                result.pointed.append(sorted(set(range(len(own))) - set(places)))
        tags = [trait for trait in held if trait.where == "tag" and trait in habits]
        for trait, places in held.items():  # "(F)" on all the others would give the right one away
            is_counterpart = trait.where == "tag" and any(
                sorted([*places, *held[other]]) == list(range(len(own))) for other in tags
            )
            if is_counterpart:
                _remove(trait, result, places)
        marked.append(result)
    return marked, inferred


def seen_in(run: Run) -> bool:
    """Return whether a list has a tick, or a bullet or a style on one item alone."""
    held = _holders(run, [item.text for item in run.options])
    return any(
        trait.where in ("sure", "before", "style") and len(places) == 1
        for trait, places in held.items()
    )


def _holders(run: Run, texts: list[str]) -> dict[Trait, list[int]]:
    """Return the options that have each trait."""
    held: dict[Trait, list[int]] = defaultdict(list)
    indents = Counter(item.source.indent for item in run.options)
    all_signed = all(item.before for item in run.options)
    for place, (item, text) in enumerate(zip(run.options, texts, strict=True)):
        traits = {*_signs_before(item, all_signed), *_in_text(text), *_styles(item)}
        if len(indents) == 2 and item.source.indent == max(indents):
            traits.add(Trait("indent", ""))
        for trait in traits:
            held[trait].append(place)
    # Verdicts come off the text last, so that the others are found where they were seen.
    return dict(sorted(held.items(), key=lambda pair: (pair[0].where == "sure", pair[0])))


def _signs_before(item: Option, all_signed: bool) -> list[Trait]:
    if not item.before:
        return []
    traits = []
    for found in _SIGNS.finditer(_BOX.sub(lambda box: "✓" if box[1] else "", item.before)):
        if found[1] in _TICKS + "☒" or (found[0] == "*" and not all_signed):
            traits.append(_SURE)
        elif found[1] in _CROSSES:
            traits.append(_CROSSED)
        elif not (all_signed and found[0] in _BLANKS):
            traits.append(Trait("before", found[0]))
    return traits


def _in_text(text: str) -> list[Trait]:
    if len(text) > 2000 or (text.replace(" ", "").isalnum() and text[-2:-1] != " " != text[-3:-2]):
        return []
    if verdict := _verdict(text):
        return [_SURE if verdict.lastgroup else _CROSSED]
    traits = [Trait("tag", _tag_name(tag)) for tag in _TAG.findall(text) if tag != text]
    if (first := _LEADING.match(text)) and first.end() < len(text):
        traits.append(Trait("first", first[0]))
    if (last := _TRAILING.search(text, max(len(text) - 9, 1))) and last[0] not in ")]":
        traits.append(Trait("last", last[0]))
    return traits


def _tag_name(tag: str) -> str:
    """Its start, since a word typed a hundred times is not always typed alike."""
    return tag.casefold() if len(tag) < 10 else f"{tag[:8].casefold()}…{tag[-1]}"


def _verdict(text: str) -> re.Match[str] | None:
    found = _VERDICT.search(text)
    return found if found and found[0] != text else None


def _styles(item: Option) -> list[Trait]:
    if not item.source.spans:
        return []
    styles = {style for style, share in item.lines[0].shares().items() if share > 0.7}
    if item.label:  # a ring round the letter alone
        styles |= item.source.cut(0, item.start).shares().keys()
    return [Trait("style", style) for style in styles]


def _habits(questions: list[tuple[int, dict[Trait, list[int]]]]) -> set[Trait]:
    alone: dict[Trait, list[tuple[int, int]]] = defaultdict(list)  # (question, option from the end)
    shared: Counter[Trait] = Counter()
    for number, (count, held) in enumerate(questions):
        for trait, places in held.items():
            if len(places) == (count - 1 if trait == ("style", "struck") else 1):
                alone[trait].append((number, places[0] if places[0] < count - 1 else -1))
            elif len(places) < count or _is_ordinary(trait):
                shared[trait] += 1
    habits = set()
    for trait, cases in alone.items():
        numbers = [case[0] for case in cases]
        share = len(cases) / len(questions)
        if _is_ordinary(trait):
            is_habit = share >= 0.8 and len(cases) >= 3 and len({c[1] for c in cases}) > 1
        else:
            in_a_row = any(b - a == 2 for a, b in zip(numbers, numbers[2:], strict=False))
            telling = trait.where in ("style", "before") or trait.what == "*"
            is_habit = (in_a_row and (telling or share >= 0.25)) or (
                share >= 0.5 and (len(cases) > 1 or (telling and len(questions) == 1))
            )
            is_habit = is_habit or (share >= 0.5 and trait == ("before", "*"))
        if is_habit and len(cases) > shared[trait]:
            habits.add(trait)
    return habits


def _is_ordinary(trait: Trait) -> bool:
    if trait.where in ("first", "last"):
        return trait.what in _ORDINARY or trait.what in ("...", "$$", "++", "--", "__")
    return trait.where == "indent"


def _remove(trait: Trait, marked: Marked, places: list[int]) -> None:
    if trait.where == "style":
        marked.styles.add(trait.what)
    for place in places:
        text = marked.texts[place]
        if trait.where == "first":
            marked.texts[place] = text.removeprefix(trait.what).strip()
        elif trait.where == "last" and trait.what in text:
            ahead, _sign, stop = text.rpartition(trait.what)
            marked.texts[place] = ahead.strip() + stop
        elif trait.where == "tag":
            for tag in _TAG.finditer(text):
                if _tag_name(tag[0]) == trait.what:
                    _cut_out(tag, marked, place)
                    break


def _remove_verdicts(marked: Marked, places: list[int]) -> None:
    for place in places:
        if verdict := _verdict(marked.texts[place]):
            _cut_out(verdict, marked, place)


def _cut_out(mark: re.Match[str], marked: Marked, place: int) -> None:
    """Take a mark off an option. What follows one that is not at the start is a comment."""
    ahead, rest = mark.string[: mark.start()].strip(), mark.string[mark.end() :].strip()
    marked.texts[place] = ahead or rest
    if ahead and rest.strip("."):
        marked.comments[place] = rest.lstrip("-–—:., ")
