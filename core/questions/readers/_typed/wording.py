"""The words and labels of a typed test, in Spanish, Catalan and English.

Every pattern is anchored or bounded, so that none takes more than linear time on a long line.
"""

import re
from typing import NamedTuple

from core.questions.readers._typed.lines import Line


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_LEAD = r"[^\w¿¡]{0,8}+"
_QUESTION = (
    r"(?:pregunta|question|q[uü]esti[oó]|cuesti[oó]n|ejercicio|exercici|exercise|problema?|"
    r"[ií]tem|reactivo|enunciado|enunciat|preg|mcq|n\.?[º°]|q|p)"
)
_RIGHT = r"(?:correct[aoe]?s?|right|best|buena|bona|v[aáà]lida|esperada)"
_REPLY = (
    r"(?:answers?|answer\(s\)|respuestas?|respost(?:a|es)|soluci(?:[oó]n?|ones|ons)|solutions?)"
)
_OPTION = r"(?:opci[oó]n?|option|choice|alternativa|letra|lletra|letter|inciso)"
_ANSWER = (
    rf"(?:(?:la |the |l['’])?(?:{_RIGHT}[ _](?:{_REPLY}|{_OPTION})|{_OPTION} {_RIGHT}|"
    rf"{_REPLY}(?:[ _]{_RIGHT})?|correct[aoe]?s?)|answer key(?=: ?\(?[a-h][.)]?$)|"
    rf"(?:resp|rp?ta|r)(?:\.? {_RIGHT})?|ans|sol|key|clave|clau|rc)"
)

_NAMED = _words(
    rf"{_LEAD}{_QUESTION}(?:\.? ?(?:n\.?[ºo°]\.? ?|#)?(\d{{1,6}})(?:\.(\d{{1,3}}))?"
    r"(?: (?:de|of) \d{1,4})?(?: ?\([^()]{1,40}\))?(?:\s{0,3}[.):\-–—|·]{1,2}|\s|$)|\s?:)\s*+"
)
OPERATION = re.compile(r" [-–:] (?=[\d(]|[a-z]\b(?! [^\W\d]{2}))")
"""After a number, as in "9 - 4 = ?", where the number may be no label."""
_NUMBERED = re.compile(
    r"[(\[#]?(\d{1,6})(?:\.(\d{1,3})(?=[.)]|\s+[¿A-Z]))?[ºª*]?"
    rf"(?:\.?-?\)|\]| ?\.-|\.(?![\d.])|(?!{OPERATION.pattern}) ?[-–—:](?=\s|[^\W\d]{{2}}|¿)"
    r"|\t|\s?(?=¿)|\ufe0f?\u20e3"
    r"|(?<=[ºª]) (?=[A-Z][a-záéíóú]))(?: ?[-–] (?=¿|[^\W\d]{2}))?\s*+"
)
_IN_A_PART = re.compile(r"([A-H])(\d{1,2})(?:[.)]\s|\t)\s*+(?=\S)")
_BULLET = re.compile(r"[-*+•❓]\s{1,4}(?=¿|[^\W\d]{2}|[A-Z] |\d{1,3}(?:[.)]| -)\s)")
ANSWER = _words(
    rf"{_LEAD}{_ANSWER}(?:\.? ?(?:(?:es|és|is|son|són|are)\b ?:?|[:=→➡]+[->\ufe0f]?"
    r"|[-–—]{1,3}>?\s|\t)|\.-|/+[.:]?|\.\s|\s(?=\(?[a-h](?:\)|\.\s|\.?$)))\s*+"
)
ANSWER_AT_END = _words(rf"(?<=\s)[(\[]?{_ANSWER} ?: ?\(?[a-h][).\]]{{0,2}}$")
ANSWER_TITLE = _words(
    rf"{_LEAD}(?:(?:click|haz|fes|pulsa|show|see|view|reveal|check|ver|veure|mostrar?)\b.{{0,30}}?)?"
    rf"(?:{_RIGHT} )?{_REPLY}(?: {_RIGHT})?(?: (?:and|y|i|&) \w{{4,16}})?\W{{0,4}}$"
)
KEY_TITLE = _words(
    rf"{_LEAD}(?:[\w ]{{1,30}} ?[-–—:.] )?(?:(?:hoja|tabla|full|taula|plantilla|clave|clau)s? de )?"
    r"(?:(?:quiz|test|exam|correct|detailed) )?"
    rf"(?:answer (?:key|sheet)s?|{_REPLY}|solucionari[oa]?|claves?|claus?|key|plantilla|"
    r"correcci[oó]n?|gabarito)\b(?:[^?:\d]{0,60}\d{0,3}[^?:\d]{0,30}:?$|[^?:\d]{0,30}:|\s(?=\d))\s*+"
)
OPTIONS_TITLE = _words(
    rf"{_LEAD}(?:opci(?:ones|ons)|options|choices|alternativ[ae]s|(?:answer|posibles) "
    r"(?:choices|options|respuestas)|(?:select|choose|seleccion[ae]u?|tri[ae]u?|elige) "
    r"(?:one|una)(?: o m[aáé]s(?: de una)?| or more)?)\W{0,3}$"
)
FIELD = _words(
    rf"{_LEAD}(?:(?P<explanation>explicaci[oó]n?|explanation|justificaci[oó]n?|justification|"
    r"feedback|retroalimentaci[oó]n?|retroacci[oó]|rationale|reason(?:ing)?|raz[oó]n|motivo|"
    r"comentario?|why|por qué|per què)|(?P<category>categor[ií]a|category|topic|tema)|"
    r"(?P<level>nivell?|level|dificulta[dt]|difficulty)|"
    r"(?P<unused>punt(?:o?s|uaci[oó]n?|aje)|points?|marks|score|tipo|tipus|type|tags|id|tiempo|"
    r"temps|time|title|título|títol|hint|pista|fuente|source|referenc(?:e|ia)s?))(?: ?:\s*+|$)"
)
SECTION = _words(
    rf"{_LEAD}(?:(?:tema|unidad|unitat|unit|secci[oó]n?|section|parte?|bloque|bloc|block|"
    r"cap[ií]tulo|cap[ií]tol|chapter|m[oó]dul[oe]?|lecci[oó]n|lliçó|lesson|topic|round|ronda) "
    r"(?:\d{1,3}|(?-i:[IVX]{1,5}|[A-F]))\b|(?:examen|exam|test|quiz|cuestionario|qüestionari)\b)"
    r"[^?¿!]{0,100}$"
)
ONLY_QUESTIONS = _words(rf"{_LEAD}(?:pregunt[ae]s|questions|quiz|test)\W{{0,3}}$")
ABOUT_OPTIONS = _words(
    r"\b(?:why|por ?qu[eé]|per ?què|incorrect|wrong|other|otras|altres|distract|anal[yií]|análi)"
)
LEADS_ON = _words(r"\b(?:siguientes?|següents?|following|below|este código|this code)\b")
INSTRUCTS = _words(
    rf"{_LEAD}(?:lee|lea|llegeix|llegiu|read|observ[ae]u?|mira|look|respond[ae]|respon|contest[ae]"
    r"|texto?)\b"
)
VERDICT = _words(r"¡?(?:in)?correct[aoe]?[.,!:]")
TRUE_OR_FALSE = _words(
    r"\b(?:(?:true|verdadero|cierto|cert|vertader|veritable) ?(?:or|o|/|-|\s) ?(?:false|falso?)|"
    r"(?-i:[VT] ?(?:/|or|o|\s) ?F))\b"
)
NAMES_A_STYLE = _words(
    r"subray|subratll|underlin|negr[ie]t|\bbold|cursiv|italic|resaltad|ressaltat|destacad|"
    r"highlight|tachad|ratllad|\b(?:en|in) (?:rojo|azul|verde?|vermell|blau|red|blue|green|colou?r)"
)
BEFORE_A_LETTER = _words(rf"(?:(?:la|the) |l['’])?(?:(?:{_OPTION}|{_REPLY}) )?")


class Start(NamedTuple):
    """The label that opens a question."""

    number: tuple[int, ...]
    """Such as (3,) or (2, 1); empty for a bare ``Question:``."""
    end: int
    named: bool


def start(line: Line) -> Start | None:
    if not line.code and (in_part := _IN_A_PART.match(line.text)):
        return Start((ord(in_part[1]) - ord("A") + 1, int(in_part[2])), in_part.end(), named=False)
    if line.code or not (found := _NUMBERED.match(line.text) or _NAMED.match(line.text)):
        return None
    return Start(tuple(int(n) for n in found.groups() if n), found.end(), found.re is _NAMED)


def unlabelled(line: Line) -> tuple[tuple[int, ...], Line]:
    """Return a question's number, and its first line without that, a bullet or "Question:"."""
    if not line.code and (bullet := _BULLET.match(line.text)):
        line = line.cut(bullet.end())
    number: tuple[int, ...] = ()
    if first := start(line):
        number, line = first.number, line.cut(first.end)
    if (again := start(line)) and not again.number:
        line = line.cut(again.end)
    return number, line


def asks(text: str) -> bool:
    """Return whether a text is worded as a question, or has a gap to fill."""
    return "?" in text or "¿" in text or "___" in text or text.endswith(("...", "…"))


def is_label(line: Line) -> bool:
    """Return whether a line opens an answer, an explanation or another field."""
    text = line.text
    return not line.code and bool(
        ANSWER.match(text) or FIELD.match(text) or ANSWER_TITLE.match(text)
    )
