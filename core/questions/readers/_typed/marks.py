"""What sets one option apart from the others, in question after question.

Every sign, bracketed word, style and indent of an option is a *trait*. A trait is the test's mark
when it keeps singling out one option. Only those that nobody writes by chance count at once.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Literal, NamedTuple

from core.questions.readers._typed.lines import Line, join
from core.questions.readers._typed.options import Option, Run
from core.questions.readers._typed.wording import asks

_TICKS, _CROSSES = "✓✔✅☑🗸🗹", "✗✘❌✖❎"
_RIGHT = (
    r"(?:(?:respuesta|resposta|opci[oó]n?|la|the) )?(?:correct[aoe]?|right(?= answer))"
    r"(?: answer| option)?"
)
_WRONG = r"(?:incorrect[aoe]?|wrong)"
_VERDICT = re.compile(
    rf"(?:(?<=\s)(?:<?[-=]{{1,4}}>?|[–—←→⬅👈]\ufe0f?) ?)?"
    rf"(?P<bracket>[(\[](?=.[\ufe0e\ufe0f]?[)\]]))?"
    rf"(?:(?P<tick>[{_TICKS}])|[{_CROSSES}])[\ufe0e\ufe0f]?(?(bracket).)"
    rf"(?: ?[(\[]?(?:{_RIGHT}|{_WRONG})\b[)\]!.:]?)?"
    rf"|[(\[] ?(?:(?P<word>{_RIGHT}|answer|respuesta|resposta|soluci[oó]n?)|{_WRONG})[!.]? ?[)\]]"
    rf"|(?:(?<=\s)[-–—]|<[-=]{{1,4}}|[-=]{{1,4}}>|[←→⬅👈]\ufe0f?|\t) ?"
    rf"(?:(?P<arrow>{_RIGHT})|{_WRONG})(?:[!.:]|$)",
    re.IGNORECASE,
)
_BOX = re.compile(r"[\[(] ?([^\s\])]?)\ufe0f? ?[\])]")
_BLANK = re.compile(r"_+([xX✓]?)_+")
_FIELD = (
    r"(?:\[(?: +|( ?[xX✓] ?))\]|\((?: +|( ?[xX✓] ?))\)|_{2,40}|_{1,20}([xX✓])_{1,20}|[☐□]|([☑☒]))"
)
_FIELDS = (re.compile(rf"^{_FIELD}\s++(?=\S)"), re.compile(rf"(?<=\S)\s{{1,20}}{_FIELD}$"))
_SIGNS = re.compile(r"[(\[]\w{2,10}[)\]]|OK|([^\s\ufe0e\ufe0f])\1*")
_SIGN = r"<[-=]{1,6}>?|[-=]{1,6}>|([^\w\s()\[\]{}]|_)\1{0,5}+[\ufe0e\ufe0f]?"
_LEADING = re.compile(rf"{_SIGN}|(?:[xX]{{1,2}}|OK|CORRECT[AEO]?)(?=\s+\w)")
# A verdict after a verb is the answer's own: "Ninguna es correcta".
_TRAILING = re.compile(
    rf"(?:{_SIGN}|(?<=\s)(?<!\b(?i:es|és|is|la|no)\s)(?:[xX]{{1,2}}|[VF]|BIEN|BÉ"
    r"|VERDADER[AO]|CI?ERT[AO]?|FALS[AO]?"
    r"|(?i:ok|(?:in)?correct[aeo]?))|(?:[#|;]|//) ?(?i:ok|true|false|correct[aeo]?))(?=\.?$)"
)
_TAG = re.compile(r"[(\[{][^()\[\]{}]{1,24}[)\]}]")
_AROUND = re.compile(r"\([^()]+\)|\[[^][]+\]|\{[^{}]+\}")
_ORDINARY = frozenset("-−+±√¿¡?!\"'«»“”‘’<>$€£%°#@.,;:…/\\~&_`")
"""Signs that may well be a part of an answer."""
_DENIALS = re.compile(r"(?i)\W*(?:f|0|no|mal|fals[aeo]?|incorr.*)\W*")
_BLANKS = frozenset("-•·–—~○◯◦☐□⬜")


class Trait(NamedTuple):
    where: Literal["sure", "before", "first", "last", "around", "tag", "style", "indent", "label"]
    what: str


_OUTSIDE = ("style", "before", "label")
"""Where the traits are that leave an option's text as it is."""
_SURE, _CROSSED = Trait("sure", ""), Trait("sure", "wrong")


@dataclass(slots=True)
class Marked:
    """A question's options without their marks, and the places that each mark points at."""

    texts: list[str]
    comments: list[str]
    pointed: list[list[int]] = field(default_factory=list)
    styles: set[str] = field(default_factory=set)
    """The styles that served as marks."""


def read(runs: Sequence[Run | None], keyed: bool) -> tuple[list[Marked], dict[Trait, int]]:
    """Return each question's options, and the marks that were inferred, with their first lines.

    A test that is `keyed` by other means needs no mark, so the star of "char*" is likely its own.
    """
    texts = [[join(item.lines) for item in run.options] if run else [] for run in runs]
    holders = [_holders(run, own) if run else {} for run, own in zip(runs, texts, strict=True)]
    for pattern in _FIELDS:
        _empty_fields(pattern, runs, texts, holders)
    habits = _habits([(own, held) for own, held in zip(texts, holders, strict=True) if own], keyed)
    inferred: dict[Trait, int] = {}
    marked = []
    for run, own, held in zip(runs, texts, holders, strict=True):
        result = Marked(own, [join(item.comment) for item in run.options] if run else [])
        for trait, places in held.items():
            everywhere = len(places) == len(own)
            if trait.where == "sure":
                _remove_verdicts(result, places)
            elif trait in habits and not (everywhere and trait.where in _OUTSIDE):
                _remove(trait, result, places)
                inferred.setdefault(trait, run.lines[0].number if run else 0)
            else:
                continue
            if trait not in (_CROSSED, Trait("style", "struck")):
                result.pointed.append(places)
            elif len(places) == len(own) - 1:
                result.pointed.append(sorted(set(range(len(own))) - set(places)))
        for trait, places in held.items():  # "(F)" on all the others would give the right one away
            others = [place for place in range(len(own)) if place not in places]
            is_alike = trait.where == "tag" and any(x.where == "tag" for x in habits & held.keys())
            is_denial = is_alike or _DENIALS.fullmatch(trait.what)
            if is_denial and trait not in habits and others in result.pointed:
                _remove(trait, result, places)
        marked.append(result)
    return marked, inferred


def _empty_fields(
    pattern: re.Pattern[str],
    runs: Sequence[Run | None],
    texts: list[list[str]],
    holders: list[dict[Trait, list[int]]],
) -> None:
    """Take off the box or blank that a test puts beside every option, and heed the ticked ones."""
    boxed = [at for at, own in enumerate(texts) if own and all(map(pattern.search, own))]
    if 2 * len(boxed) <= sum(map(bool, texts)):
        return
    for at in boxed:
        fields = enumerate(map(pattern.search, texts[at]))
        ticked = [place for place, found in fields if found and found.lastindex]
        texts[at] = [pattern.sub("", text) for text in texts[at]]
        if run := runs[at]:
            holders[at] = _holders(run, texts[at]) | ({_SURE: ticked} if ticked else {})


def seen_in(run: Run) -> bool:
    """Return whether a list has a tick, or a bullet, a style or an odd sign on one item alone."""
    held = _holders(run, [item.text for item in run.options])
    return any(
        len(places) == 1 and trait.where != "tag" and not _is_ordinary(trait)
        for trait, places in held.items()
    )


def styled_cells(lines: Sequence[Line]) -> dict[int, int]:
    """Return, by line number, the cell that one style singles out in row after row of a table."""
    rows = [line for line in lines if line.row]
    alone: dict[str, dict[int, int]] = defaultdict(dict)
    for line in rows:
        ends = list(accumulate(len(cell) + 1 for cell in line.row))
        asked = max(range(len(ends)), key=lambda at: (asks(line.row[at]), at == 0))
        held: dict[str, list[int]] = defaultdict(list)
        for at in range(asked + 1, len(ends)) if line.spans else ():
            for style, share in line.cut(ends[at - 1], ends[at] - 1).shares().items():
                held[style] += [at] * (share > 0.7)
        for style, cells in held.items():
            if len(cells) == 1:
                alone[style][line.number] = cells[0]
    habits = [
        cells
        for cells in alone.values()
        if len(cells) >= max(3, 0.8 * (len(rows) - 1)) and len(set(cells.values())) > 1
    ]
    return habits[0] if habits and all(cells == habits[0] for cells in habits) else {}


def _holders(run: Run, texts: list[str]) -> dict[Trait, list[int]]:
    """Return the options that have each trait."""
    held: dict[Trait, list[int]] = defaultdict(list)
    indents = Counter(item.source.indent for item in run.options)
    all_signed = all(item.before for item in run.options)
    rings = [_ring(item) for item in run.options]
    common = set.intersection(*rings)  # every letter may be bold, and the right text too
    for place, (item, text) in enumerate(zip(run.options, texts, strict=True)):
        traits = {
            *_signs_before(item, all_signed),
            *_in_text(text),
            *_styles(item, rings[place] - common),
        }
        if len(indents) == 2 and item.source.indent == max(indents):
            traits.add(Trait("indent", ""))
        if item.source.heading:
            traits.add(Trait("before", "#"))
        if item.kind == "letter":
            letter = "A" if item.label.isupper() else "a"
            traits.add(Trait("label", item.opener + letter + item.closer.strip()))
        if item.text and item.source.pictures:
            traits.add(Trait("style", "picture"))
        for trait in traits:
            held[trait].append(place)
    # A teacher does not always pick the same red.
    odd = [own for trait, own in held.items() if trait.what.startswith("colour ") and not own[1:]]
    if len(odd) == 1:
        held[Trait("style", "colour")] = odd[0]
    # Verdicts come off the text last, so that the others are found where they were seen.
    return dict(sorted(held.items(), key=lambda pair: (pair[0].where == "sure", pair[0])))


def _signs_before(item: Option, all_signed: bool) -> list[Trait]:
    if not item.before:
        return []
    traits = []
    signs = item.before
    for box in (_BOX, _BLANK):
        signs = box.sub(lambda found: "✓" if found[1] else "", signs)
    for found in _SIGNS.finditer(signs):
        if found[0][0] in _TICKS + "☒" or (found[0] == "*" and not all_signed):
            traits.append(_SURE)
        elif found[0][0] in _CROSSES:
            traits.append(_CROSSED)
        elif not (all_signed and found[0] in _BLANKS):
            traits.append(Trait("before", found[0]))
    return traits


def _in_text(text: str) -> list[Trait]:
    if len(text) > 2000:
        return []
    if not text.replace(" ", "").isalnum() and (verdict := _verdict(text)):
        return [_SURE if any(verdict.group("tick", "word", "arrow")) else _CROSSED]
    traits = [Trait("tag", _tag_name(tag)) for tag in _TAG.findall(text) if tag != text]
    if _AROUND.fullmatch(text):
        traits.append(Trait("around", f"{text[0]}…{text[-1]}"))
    if (first := _LEADING.match(text)) and first.end() < len(text):
        traits.append(Trait("first", first[0]))
    if last := _TRAILING.search(text, max(len(text) - 12, 1)):
        traits.append(Trait("last", last[0]))
    return traits


def _tag_name(tag: str) -> str:
    """Its start, since a word typed a hundred times is not always typed alike."""
    return tag.casefold() if len(tag) < 10 else f"{tag[:8].casefold()}…{tag[-1]}"


def _verdict(text: str) -> re.Match[str] | None:
    found = _VERDICT.search(text)
    return found if found and found[0] != text else None


def _ring(item: Option) -> set[str]:
    """Return the styles of an option's letter."""
    return set(item.source.cut(0, item.start).shares() if item.label and item.source.spans else ())


def _styles(item: Option, ring: set[str]) -> list[Trait]:
    if not item.source.spans:
        return []
    styles = {style for style, share in item.lines[0].shares().items() if share > 0.7}
    return [Trait("style", style) for style in styles | ring]


def _habits(questions: list[tuple[list[str], dict[Trait, list[int]]]], keyed: bool) -> set[Trait]:
    alone: dict[Trait, list[tuple[int, int]]] = defaultdict(list)  # (question, option from the end)
    shared: Counter[Trait] = Counter()
    on_words: set[Trait] = set()
    for number, (texts, held) in enumerate(questions):
        count = len(texts)
        for trait, places in held.items():
            if not _is_part_of_a_number(trait, texts[places[0]]):
                on_words.add(trait)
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
        elif keyed and trait.where in ("first", "last", "tag"):
            is_habit = share >= 0.8 and len(cases) >= 3
        else:
            in_a_row = any(b - a == 2 for a, b in zip(numbers, numbers[2:], strict=False))
            telling = trait.where in ("style", "before") or trait.what == "*"
            is_habit = (in_a_row and (telling or share >= 0.25)) or (
                share >= 0.5 and (len(cases) > 1 or (telling and len(questions) == 1))
            )
            is_habit = is_habit or (share >= 0.5 and trait == ("before", "*"))
        if is_habit and len(cases) > shared[trait] and not _DENIALS.fullmatch(trait.what):
            habits.add(trait)
    return habits & on_words


def _is_part_of_a_number(trait: Trait, text: str) -> bool:
    """Return whether a sign is a minus, a currency or a unit."""
    if trait.where == "first" and trait.what in "-−+±√$€£<>~":
        return not text[1:].lstrip()[:2].isalpha()
    if trait.where == "last" and trait.what in "%°$€£V":
        return not text.rstrip(".")[:-1].rstrip()[-2:].isalpha()
    return False


def _is_ordinary(trait: Trait) -> bool:
    if trait.where in ("first", "last"):
        is_word = trait.what.isalpha() and not trait.what.startswith("CORRECT")
        return is_word or trait.what in _ORDINARY or trait.what in ("...", "$$", "++", "--", "__")
    return trait.where in ("around", "indent", "label") or trait.what.startswith("font ")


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
        elif trait.where == "around":
            marked.texts[place] = text[1:-1].strip()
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
    marked.texts[place] = ahead or rest.removesuffix(mark[0]).rstrip()
    if ahead and rest.strip("."):
        marked.comments[place] = rest.lstrip("-–—:., ")
