"""Which questions' answers point at one another, and so the order in which they may be shown."""

import re
from collections.abc import Sequence

from core.play.dice import Dice
from core.questions.model import LETTERS, Question
from core.questions.rules import read_truth
from core.reading.text import fold

# The patterns match whole answers without case, accents or punctuation. They are compiled on first
# use, as that would slow down opening the page.
_EVERY = (
    r"(?:all|none|both|neither|any|either|tod[oa]s?|ningun[oa]?|nada|amb[oa]s|cualquiera|l[ao]s dos"
    r"|tot(?:s|es)?|cap|res|ambd(?:os|ues)|les dues|els dos|qualsevol)"
)
_FILLER = (
    r"(?:of|the|is|are|answers?|options?|choices?|statements?|one|listed|mentioned|two|three|four"
    r"|de|del|dels|el|els|la|las|les|los?|l|d|no|es|son|respuestas?|opcion(?:es|s)?|opcio"
    r"|alternativ[ae]s?|afirmacion(?:es|s)?|afirmacio|respost[ae]s?|dos|dues|tres|cuatro|quatre)"
)
_POINTER = (
    r"(?:above|previous|preceding|foregoing|these|those|them|others?|anterior(?:es|s)?|arriba|dalt"
    r"|est[oa]s|ell[oae]?s|otr[oa]s|demas|aquest(?:s|es)|altres)"
)
_VERDICT = r"(?:(?:in)?correct[aeo]?s?|true|false|right|wrong|c?i?ert[aeo]?s?|verdader[oa]s?"
_VERDICT += r"|vertader[ae]?s?|fals[aeo]?s?|valid[aeo]?s?)"
_ABOUT_THE_REST = (
    rf"(?:(?:son|no hay|no n hi ha) )?(?:{_VERDICT} )?{_EVERY}"
    rf"(?: (?:{_FILLER}|{_POINTER}|{_VERDICT}))*"
)
_LETTER = (
    r"(?:(?:la|el|l|answers?|options?|respuestas?|opcion(?:es|s)?|opcio|respost[ae]s?) )*[a-f]"
)
_NAMES_LETTERS = (
    rf"(?:(?:both|only|either|neither|solo|tanto|ambas|nomes|tant|ni|son|las|les|{_VERDICT}) )*"
    rf"{_LETTER}(?: {_LETTER})* (?:and|or|nor|y|o|i|e|ni|como|com) {_LETTER}"
    rf"(?: (?:only|both|{_FILLER}|{_POINTER}|{_VERDICT}))*"
)
_LONGEST_PHRASE = 80

_THE = r"(?:the|el|la|l[aeo]s|els|l)"
_AND = r"(?:and|or|nor|y|o|u|i|e|ni|como|com)"
_ONLY = (
    r"(?:only|just|both|either|neither|solo|solamente|unicamente|tanto|ambas|nomes|sols|tant|ni)"
)
_NOUN = (
    r"(?:answers?|options?|choices?|alternatives?|statements?|respuestas?|opcion(?:es|s)?|opcio"
    r"|alternativas?|afirmacion(?:es|s)?|afirmacio|respost[ae]s?|apartados?|apartats?|incisos?)"
)
_COUNT = r"(?:two|three|four|dos|dues|tres|cuatro|quatre|[2-5])"
_ORDINAL = (
    r"(?:first|second|third|fourth|last|former|latter|primer[aeo]?s?|segund[ao]|segona?"
    r"|tercer[ao]?|cuart[ao]|quarta?|ultim[aeo]?s?|darrer[ae]?s?)"
)
_EARLIER = r"(?:above|previous|preceding|foregoing|aforementioned|anterior(?:es|s|mente?)?"
_EARLIER += r"|precedente?s?|previ[aeo]s|arriba|dalt)"
_ELSEWHERE = (
    rf"(?:{_EARLIER}|below|following|next|siguientes?|seguents?|abajo|others?|demas|altres)"
)
_JUDGED = rf"(?:(?:is|are|es|son) )?(?:(?:both|all|ambas|{_THE}) )?{_VERDICT}"
_ONE = rf"(?:{_THE} )?(?:{_NOUN} )?(?:[a-f]|{_ORDINAL})(?: {_NOUN})?"
_SEVERAL = rf"{_ONE}(?: {_ONE}){{0,4}} {_AND} {_ONE}"
_DIGIT = rf"(?:{_THE} )?[1-6]"
_LEAD = rf"(?:(?:{_ONLY}|{_EVERY}|{_VERDICT}|{_THE}|son|es|de|of) ){{0,4}}"
_GLUE = rf"(?: (?:{_FILLER}|{_ONLY}|dich[oa]|dit|mencionad[oa]s?|esmentat|citad[oa]s?)){{0,5}}"

_POINTS_BACK = rf"\b{_EVERY}{_GLUE} {_EARLIER}\b"
_WHOLE_POINTERS = (
    _NAMES_LETTERS,
    rf"{_LEAD}{_SEVERAL}{_GLUE}(?: {_JUDGED})?",  # la primera y la tercera
    rf"{_LEAD}(?:{_COUNT} {_ORDINAL}|{_ORDINAL} {_COUNT}){_GLUE}(?: {_JUDGED})?",  # the first two
    rf"{_LEAD}{_THE} [1-6](?: {_DIGIT})* {_AND} {_DIGIT}",  # la 1 y la 2
    rf"{_ONLY} {_THE} (?:[a-f]|{_ORDINAL})|{_LEAD}{_NOUN} (?:[a-f]|[1-6](?: \w+)? [1-6])",
    rf"{_LEAD}{_THE} (?:{_COUNT} )?{_EARLIER}(?: {_COUNT}| ones?)?(?: {_JUDGED})?",  # la anterior
    rf"(?:es |son )?{_VERDICT} (?:{_THE} )?(?:{_NOUN} )?(?:[a-f]|{_ORDINAL})",  # es correcta la b
)
_POINTERS_WITHIN = (
    _POINTS_BACK,  # ninguna de las anteriores es un cítrico
    rf"^{_EVERY}{_GLUE} (?:{_ELSEWHERE}|these|those|est[oa]s|ell[oae]s|aquest(?:s|es))"
    r"(?:$| (?:is|are|es|son|\w+ \w+)\b)",
    rf"\b(?:{_NOUN} (?:{_COUNT} )?{_ELSEWHERE}|{_ELSEWHERE} (?:{_COUNT} )?{_NOUN})\b",
    rf"^{_LEAD}(?:{_ONE}|{_SEVERAL}|(?:{_DIGIT} )+{_AND} {_DIGIT}) {_JUDGED}\b",
    rf"^{_LEAD}(?:{_COUNT} {_ORDINAL}|{_ORDINAL} {_COUNT}) (?:is|are|es|son|{_NOUN})\b",
    rf"\b{_NOUN} (?:[a-f] )+{_AND} (?:{_THE} )?[a-f]\b|\b{_ORDINAL} {_NOUN}\b",
    rf"^{_LEAD}(?:[a-f] )+{_AND} (?:{_THE} )?[a-f] (?:are|son|pero|but)\b",
    rf"\b(?:same as|igual que|igual a|lo mismo que|el mateix que) (?:{_THE} |en )*(?:{_NOUN} )?"
    rf"(?:{_EARLIER}\b|[a-f] (?:but|pero)\b)",
    rf"^{_EVERY}{_GLUE} (?:except|but|excepto|menos|salvo|excepte|menys|tret de) {_ONE}$",
)
_COUNTS_BACK = rf"\b{_COUNT} (?:{_NOUN} )?{_EARLIER}\b"
# An answer with none of these words points at no other, which spares most from all of the above.
_TELLTALE = rf"\b(?:{_EVERY}|{_ORDINAL}|{_ELSEWHERE}|{_NOUN}|{_VERDICT})\b"
_TELLTALE += rf"|\b[a-f] (?:{_AND}|but|pero)\b| [a-f]$|\b{_THE} [1-6]\b"
_OWN_LABEL = r"(?i)\s*[(\[]?(?:([a-f])(?:\s?[)\]]|[.:]-?\s|\s?[-–]\s)|([1-6])(?:[)\]]|\.-?\s))\s*\S"
_LISTS_LETTERS = r"(?i)(?:[a-f]\)\s*[,+/]?\s*){2,}\.?"


def keeps_order(question: Question) -> bool:
    """Return whether some answer has to keep its place: as its author said, or by its wording."""
    if question.keep_order is not None:
        return question.keep_order
    phrases = _phrases(question.answers)
    return bool(_fixed_order(question.answers, phrases) or _about_the_rest(phrases))


def shuffled(question: Question, dice: Dice) -> list[int]:
    """Return the answers' indexes in the order to show them: shuffled, wherever that is safe.

    Nothing moves if its author said so, or if an answer names others by letter or place. A bare
    "All of the above" goes last while the rest are shuffled, and true comes before false.
    """
    indexes = list(range(len(question.answers)))
    if question.keep_order:
        return indexes
    phrases = _phrases(question.answers)
    truths = [read_truth(phrase) for phrase in phrases]
    if truths in ([True, False], [False, True]):
        return [truths.index(True), truths.index(False)]
    if question.keep_order is False:
        return dice.shuffled(indexes)
    if fixed := _fixed_order(question.answers, phrases):
        return fixed
    last = _about_the_rest(phrases)
    return dice.shuffled(index for index in indexes if index not in last) + last


def _phrases(answers: Sequence[str]) -> list[str]:
    return [" ".join(re.findall(r"\w+", fold(each).replace("&", " and "))) for each in answers]


def _about_the_rest(phrases: Sequence[str]) -> list[int]:
    return [
        index
        for index, phrase in enumerate(phrases)
        if len(phrase) <= _LONGEST_PHRASE and re.fullmatch(_ABOUT_THE_REST, phrase)
    ]


def _fixed_order(answers: Sequence[str], phrases: Sequence[str]) -> list[int]:
    """Return the only order in which the answers make sense; nothing if there are others."""
    indexes = list(range(len(answers)))
    labels = [_own_place(answer) for answer in answers]
    if sorted(labels) == indexes:
        return sorted(indexes, key=labels.__getitem__)
    if labels[:2] == [0, 1] or any(re.fullmatch(_LISTS_LETTERS, each) for each in answers):
        return indexes
    telling = [index for index in indexes if re.search(_TELLTALE, phrases[index])]
    rest = _about_the_rest(phrases) if telling else []
    for index in telling:
        phrase = phrases[index]
        if index in rest:
            # "Las dos anteriores" means the two just before it, unless there are no others.
            if re.search(_COUNTS_BACK, phrase) and index >= 2 and len(answers) > 3:
                return indexes
        elif _points(phrase):
            # A file that lists the right answer first may begin with "None of the above is…".
            return [*indexes[1:], 0] if re.search(_POINTS_BACK, phrases[0]) else indexes
    return []


def _points(phrase: str) -> bool:
    short = len(phrase) <= _LONGEST_PHRASE
    return (short and any(re.fullmatch(whole, phrase) for whole in _WHOLE_POINTERS)) or any(
        re.search(part, phrase) for part in _POINTERS_WITHIN
    )


def _own_place(answer: str) -> int:
    """Return the index that a label such as ``b)`` or ``2.`` gives its answer; else -1."""
    if not (label := re.match(_OWN_LABEL, answer)):
        return -1
    return LETTERS.index(label[1].upper()) if label[1] else int(label[2]) - 1
