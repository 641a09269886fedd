"""What a heading or a field's name suggests, in any of the three languages."""

import re
from functools import lru_cache
from typing import NamedTuple

from core.reading.text import fold

_LONGEST_HEADING = 200
_CAMEL = re.compile(r"(?<=[a-zà-ÿ])(?=[A-Z])")
# Around a heading proper: "3. Question", "Answer 1 - max 75 characters", "nivel (1-15)".
_ASIDE = re.compile(r"^\d\. (?=\w\w)|(?<=\w)(?: [-–—] (?!\w$)| ?\((?!\w\))|\(s\)).*")
_WORD = re.compile(r"[^\W\d_]+|\d+|#")

_CHOICE = "opcion|opcio|option|opt|opc|op|choice|alternativa|alternative|alt|eleccion|inciso"
_CHOICES = "opciones|opcions|options|opts|ops|choices|alternativas|alternatives|incisos"
_ANSWER = "respuesta|resposta|answer|resp|res|rta|ans"
_ANSWERS = "respuestas|respostes|answers|responses"
_QUESTION = (
    "preguntas?|preguntes|questions?|enunciado|enunciat|cuestion|questio|preg|stem|prompt|mcq"
)
_RIGHT = r"correct[aeo]?s?|right|corr|buena|bona|valida|acertada|acierto|encert"
_WRONG = (
    r"incorrect[aeo]?s?|wrongs?|distractor[ae]?s?|distraccion|errone[ao]s?|erronia|malas?|dolenta"
    r"|falsas|falses|fake|bad|decoys?"
)
_PLACES = "uno|dos|tres|cuatro|cinco|seis|one|two|three|four|five|six".split("|")  # noqa: SIM905
_FILLER = {"de", "del", "la", "el", "the", "of", "es", "is", "txt", "str"}

_KINDS = [
    (kind, re.compile(pattern))
    for kind, pattern in (
        (
            "other",
            r".*(?:video|image|imagen|imatge) (?:.* )?(?:service|time|type|width|height|alt)",
        ),
        ("media", r"(?:.* )?(?:audio|video|sound|sonido|youtube)(?: .*)?"),
        (
            "explanation",
            r"(?:.* )?(?:explicacion?|explanations?|explain|feedback|retroalimentacion|retroaccio"
            r"|justificacion?|justification|rationale|razonamiento)(?: .*)?",
        ),
        (
            "picture",
            r"(?:.* )?(?:imagen|imatge|image|img|picture|foto|photo|figura|media)(?:e?s)?(?: .*)?",
        ),
        ("remark", r"(?:.* )?(?:comments?|comentarios?|comentaris?|message|mensaje)(?: .*)?"),
        (
            "wrong",
            rf"(?:.* )?(?:{_WRONG})(?: .*)?|(?:(?:{_ANSWER}|{_CHOICE}) )?(?:fals[aoe]?|error) \w",
        ),
        ("wrong", rf"(?:{_ANSWER}|{_CHOICE}) falsa|false (?:answers?|options?)(?: \w)?"),
        ("text", rf"(?:(?:texto?|titulo|title) )?(?:{_QUESTION})(?: (?:texto?|title|body|html))?"),
        (
            "correct",
            rf"(?:.* )?(?:{_RIGHT})(?: .*)?|(?:{_RIGHT})(?:{_ANSWER}|{_CHOICE})"
            rf"|(?:{_ANSWER}|{_CHOICE})(?:{_RIGHT})|correctness|solucion?|solution"
            rf"|(?:{_ANSWER}) (?:key|index|idx|letter|number|num|id|ok|verdadera)|true answer"
            rf"|(?:indice|index|letra|lletra|numero|num|clave) (?:{_ANSWER})",
        ),
        ("answer", rf"(?:texto? )?(?:{_ANSWER})(?: texto?)?|clave|clau|key|sol|ok|r|verdadera"),
        (
            "options",
            rf"(?:(?:posibles|possibles?|lista|all|multiple|question|{_ANSWER}) )?"
            rf"(?:{_CHOICES}|{_ANSWERS})"
            rf"(?: (?:posibles|possibles|list|json|{_ANSWERS}|{_ANSWER}))?",
        ),
        ("choice", rf"(?:texto? )?(?:{_CHOICE})(?: texto?)?"),
        ("level", r"(?:nivell? )?(?:nivell?|level|dificulta[dt]|difficulty)(?: level)?"),
        (
            "category",
            r"(?:nombre )?(?:categoria|category|tema|topic|materia|asignatura|assignatura|subject)"
            r"(?: (?:name|nombre))?",
        ),
        ("group", r"temas|temes|tematica|bloque|bloc|unidad|unitat|unit|seccion?|section|area"),
        ("code", r"code|codigo|codi|(?:code )?snippet|contexto?|passage|lectura"),
        ("title", r"texto?|title|titulo|titol|q|p|query|statement|content|contenido|description"),
        ("title", rf"(?:{_QUESTION}) (?:name|nombre|es|ca|en|content|statement)|descripcion?"),
        ("time", r"time(?: limit| in seconds)?"),
        (
            "other",
            r"(?:.* )?(?:id|uuid|n|no|nro|num|numero|number|#|type|tipo|tipus|points?|puntos|punts"
            r"|puntaje|score|xp|marks|tiempo|temps|orden|order|tags?"
            r"|year|ano|autor|author)(?: .*)?",
        ),
    )
]
_OPTION = re.compile(
    rf"(?:texto? )?(?:(?:{_CHOICE}|{_CHOICES}|{_ANSWER}|{_ANSWERS}|r|o|a(?= \d)) ?){{0,2}}"
    rf"(?:(?:n|no|num|#) )?([a-j]|0?\d|{'|'.join(_PLACES)})(?: (?:texto?|{_CHOICE}|{_ANSWER}))?"
)


class Name(NamedTuple):
    """A heading's kind: a role, or a hint such as ``answer`` that the column's content settles."""

    kind: str
    words: str
    place: int = 0
    """For an option, the number in its heading, A being 1."""


@lru_cache(maxsize=4096)
def read(heading: str) -> Name:
    """Return what a heading suggests. Its kind is empty if it suggests nothing."""
    plain = _ASIDE.sub("", fold(_CAMEL.sub(" ", heading[:_LONGEST_HEADING])))
    words = " ".join(word for word in _WORD.findall(plain) if word not in _FILLER)
    # A sentence may have any of the words in it.
    if words.count(" ") > 4 or (words.count(" ") > 1 and ("?" in plain or "¿" in plain)):
        return Name("", words)
    if option := _OPTION.fullmatch(words):
        mark = option[1]
        if mark in _PLACES:
            return Name("option", words, _PLACES.index(mark) % 6 + 1)
        return Name("option", words, int(mark) if mark.isdecimal() else ord(mark) - ord("a") + 1)
    return Name(next((kind for kind, pattern in _KINDS if pattern.fullmatch(words)), ""), words)


def spans(heading: str) -> bool:
    """Return whether a heading is of several answers, and so may stand over several columns."""
    name = read(heading)
    return name.kind == "options" or (name.kind == "wrong" and name.words.endswith("s"))


def series(names: list[Name]) -> list[int]:
    """Return the columns named alike but for a count, as ``Antwort 1`` and ``Antwort 2`` are."""
    stems: dict[str, list[int]] = {}
    for at, name in enumerate(names):
        stem, _space, mark = name.words.rpartition(" ")
        if stem and not name.kind:
            found = stems.setdefault(stem, [])
            if mark in (str(len(found) + 1), chr(ord("a") + len(found))):
                found.append(at)
    longest = max(stems.values(), key=len, default=[])
    return longest if len(longest) > 1 else []
