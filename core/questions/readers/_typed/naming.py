"""Which option an answer line or a key names: by its letter, its number or its text."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Literal, NamedTuple

from core.i18n import Translator
from core.questions import rules
from core.questions.readers._typed import wording
from core.questions.rules import Unplayable
from core.reading.text import fold

_ = Translator("typed-tests")

_DECORATION = re.compile(
    r"(?:(?:[-=]{1,3}>|[-*•>→➡👉✓✔✅☑:])\ufe0f?\s+|[✓✔✅]\ufe0f?|\[[xX]\]|>! ?|= )"
    r"{0,3}\s*+"
)
_LABEL = re.compile(
    r"[(\[\"“«']?([A-Za-z]|[IViv]{2,3}|\d{1,2})(?:([)\]\"”»'.:,]{1,2}-?)(?!\d)|(?=\s|$))\s*+"
)
_AND = r"(?: ?(?:[,;/+&→>-]|->) ?| |,? (?:y|i|and|o|or) (?:la )?)"
_SEVERAL = re.compile(
    rf"\(?(?:[a-h][).]?(?:{_AND}\(?[a-h][).]?){{1,9}}|\d[).]?(?:{_AND}\(?\d[).]?){{1,9}})"
    r"(?:$|\s?[-–—:(\t])|(?-i:[A-F]{2,5})$|[a-h](?:\t[a-h]){1,200}$",
    re.IGNORECASE,
)
_ANOTHER = re.compile(r"(?:[,;&]|\b(?:y|i|and)) \(?[A-Ha-h][).]\s")
_BREAK = re.compile(r"\s?[-–—(→✓✔✅]|[.,;:!\t]| (?:because|porque|perquè|ya que|Expl)")
_GAP = re.compile(r"(?:[\s:]|[-–—](?!\d)){0,9}+")
_SEPARATORS = " \t-–—:.,;→✓✔✅\ufe0f"


class UnclearError(Unplayable):
    """The question is sound, but the teacher has to say which answer is right."""


class Named(NamedTuple):
    place: int
    rest: str = ""
    """What was said besides: an explanation."""


@dataclass(frozen=True)
class Numbers:
    """What a test's bare numbers and letters mean."""

    as_places: bool
    """Whether some can only be the place of an option."""
    as_texts: bool
    """Whether some answers can only be the text of one."""
    as_letters: bool
    """Whether some can only be the letter of one."""
    first: Literal[0, 1] | None
    """What the file itself shows the first place to be."""


def number_in(said: str) -> int | None:
    said = said.strip("()[]. ")
    return int(said) if said.isdecimal() and len(said) < 3 else None


def numbers(answers: Iterable[tuple[str, Sequence[str]]]) -> Numbers:
    """Weigh every answer line of a test, each with its question's options."""
    as_places = as_texts = as_letters = zero = top = False
    for said, texts in answers:
        number = number_in(said)
        if number is not None and number <= len(texts):
            as_places |= not _matches(said, texts)
            zero |= number == 0
            top |= number == len(texts)
        elif len(said) == 1:
            as_letters = as_letters or not _matches(said, texts)
        elif not as_texts:
            as_texts = bool(_matches(said, texts))
    return Numbers(as_places, as_texts, as_letters, None if zero == top else 0 if zero else 1)


def find(said: str, texts: Sequence[str], written: Sequence[str], style: Numbers) -> Named:
    """Return the option named, or raise. `written` are their labels, if any, in lower case."""
    labels = written or list(ascii_lowercase[: len(texts)])
    if said.isalpha() and said.lower() in labels and said in texts:  # "Which vitamin?" "C"
        if texts.index(said) == labels.index(said.lower()) or (
            style.as_texts and not style.as_letters
        ):
            return Named(texts.index(said))
        if style.as_texts or not (written or style.as_letters):
            raise disagreement(said, texts[labels.index(said.lower())])
    whole = _matches(said, texts) if len(said) > 1 or said.lower() not in labels else []
    if (number := number_in(said)) is not None:
        return _by_number(said, number, whole, labels, style)
    if len(whole) == 1 and said.strip("(). ").lower() not in labels:
        return Named(whole[0])
    said = said[_end(_DECORATION, said) :]
    said = said.strip("*_|") if len(said) < 7 and said.strip("*_|)").isalpha() else said
    bare = said[_end(wording.BEFORE_A_LETTER, said) :]
    if _SEVERAL.match(bare) and not _matches(bare[2:], texts):
        raise Unplayable(rules.SEVERAL_RIGHT())
    if (label := _LABEL.match(bare)) and labels.count(label[1].lower()) == 1:
        place, rest = labels.index(label[1].lower()), bare[label.end() :]
        rest = rest[_end(_GAP, rest) :]
        if not rest.strip(_SEPARATORS):
            return Named(place)
        told = _by_text(rest, texts) or _by_text(rest.strip("()."), texts)
        if _ANOTHER.search(rest) and (truth_in(rest) or _names_another(rest, texts, place)):
            raise Unplayable(rules.SEVERAL_RIGHT())
        if told and told.place == place:
            return told
        # "A veces" and "3 metros" begin with no label.
        is_word = label[1] in "aAeE" or label[1].isdecimal()
        if label[2] or not is_word or _BREAK.match(bare, label.end(1)):
            if told and not told.rest:
                raise disagreement(texts[place], texts[told.place])
            return Named(place, rest)
    if told := _by_text(said, texts):
        if _names_another(told.rest, texts, told.place) and len(told.rest) < 2 * len(said) / 3:
            raise _unknown(said)
        return told
    if labels[0] == "1" and len(said) == 1 and 0 <= ord(said.lower()[0]) - ord("a") < len(texts):
        return Named(ord(said.lower()[0]) - ord("a"))
    truths = [rules.read_truth(text.rstrip(".")) for text in texts]
    if set(truths) == {True, False} and (truth := truth_in(said)):
        return Named(truths.index(not truth.place), truth.rest)
    raise _unknown(said)


def truth_in(said: str) -> Named | None:
    """Read "True", or "F - because…". True is the first place."""
    said = said[_end(_DECORATION, said) :].lstrip("(")
    end = found.start() if (found := _BREAK.search(said)) else len(said)
    truth = rules.read_truth(said[:end].strip(" )"))
    return None if truth is None else Named(int(not truth), said[end:].lstrip(_SEPARATORS))


def disagreement(one: str, other: str) -> UnclearError:
    return UnclearError(
        _(
            "Two different answers are given as the right one: “{one}” and “{other}”.",
            one=rules.excerpt(one, 30),
            other=rules.excerpt(other, 30),
        )
    )


def _unknown(said: str) -> UnclearError:
    return UnclearError(
        _(
            "The right answer “{answer}” is not the letter, number or text of one of its options.",
            answer=rules.excerpt(said, 30),
        )
    )


def _by_number(
    said: str, number: int, matches: list[int], labels: Sequence[str], style: Numbers
) -> Named:
    numbered = labels[0].isdecimal()
    first = int(labels[0]) if numbered and style.first != 0 else style.first
    places = [number - start for start in ((0, 1) if first is None else (first,))]
    places = [place for place in places if 0 <= place < len(labels)]
    by_place = style.as_places or (numbered and not style.as_texts)
    if len(matches) == 1:
        if not places or matches == places or (style.as_texts and not by_place):
            return Named(matches[0])
        if style.as_texts or not by_place:
            raise UnclearError(
                _(
                    "The right answer “{answer}” may be the place of an option or the text of "
                    "another. Write its letter.",
                    answer=said,
                )
            )
    if len(places) != 1:
        raise _unknown(said)
    return Named(places[0])


def _matches(said: str, texts: Sequence[str]) -> list[int]:
    """Return the options with this text: exactly if any has, since case may be what is asked."""
    for form in (str, lambda text: fold(text).strip(" .\"'“”‘’«»")):
        wanted = form(said)
        if found := [place for place, text in enumerate(texts) if form(text) == wanted]:
            return found
    return []


def _by_text(said: str, texts: Sequence[str]) -> Named | None:
    """Return the option that is said whole, or with an explanation after it."""
    if found := _matches(said, texts):
        return Named(found[0]) if len(found) == 1 else None
    for place in sorted(range(len(texts)), key=lambda place: -len(texts[place])):
        text = texts[place].rstrip(".")
        rest = said[len(text) :]
        is_cut = _BREAK.match(rest) and not rest[1:2].isalnum()
        if text and is_cut and said[: len(text)].casefold() == text.casefold():
            return Named(place, rest.lstrip(_SEPARATORS))
    return None


def _names_another(rest: str, texts: Sequence[str], own: int) -> bool:
    ending = rest.rstrip(".")
    return any(
        ending.endswith(text.rstrip(".")) for place, text in enumerate(texts) if place != own
    )


def _end(pattern: re.Pattern[str], text: str) -> int:
    return found.end() if (found := pattern.match(text)) else 0
