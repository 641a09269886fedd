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
    r"[ií]tem|reactivo|enunciado|enunciat|preg|mcq|n\.?[º°]|no(?=\.)|q|p)"
)
_RIGHT = r"(?:correc?t[aoe]?s?|right|best|suggested|buena|bona|v[aáà]lida|esperada)"
_REPLY = (
    r"(?:answers?|answer\(s\)|res?puestas?|respost(?:as?|es)|soluci(?:[oó]n?|ones|[oó]ns)|"
    r"solutions?)"
)
_OPTION = r"(?:opci[oó]n?|option|choice|alternativa|letra|lletra|letter|inciso|apartado|apartat)"
_ANSWER = (
    rf"(?:(?:la |the |l['’])?(?:{_RIGHT}[ _](?:{_REPLY}|{_OPTION})|{_OPTION} {_RIGHT}|"
    rf"{_REPLY}(?:[ _]{_RIGHT})?|correct[aoe]?s?)|answer key(?=: ?\(?[a-h][.)]?$)|"
    rf"(?:resp|rp?ta|r)(?:\.? {_RIGHT})?|ans|sol|key|clave|clau|rc)"
)

_NAMED = _words(
    rf"{_LEAD}{_QUESTION}(?:\.? ?(?:n\.?[ºo°]\.? ?|#:? ?)?(\d{{1,6}})(?:\.(\d{{1,3}}))?"
    r"(?:(?: de | of | ?/ ?)\d{1,4})?(?: ?\([^()]{1,40}\))?"
    r"(?:\s{0,3}[.):\-–—|·]{1,2}|\s|$)|\s?:)\s*+"
)
OPERATION = re.compile(r" [-–:] (?=[\d(]|[a-z]\b(?! [^\W\d]{2}))")
"""After a number, as in "9 - 4 = ?", where the number may be no label."""
_NUMBERED = re.compile(
    r"[(\[#]?(\d{1,6})(?:\.(\d{1,3})(?=[.)]|\s+[¿A-Z]))?[ºª*]?"
    r"(?:\.?-?\)|\]|[/>](?=\s[¿A-Z])| ?\.-(?:\.(?= ))?|\.(?![\d.])"
    rf"|(?!{OPERATION.pattern}) ?[-–—:](?=\s|[^\W\d]{{2}}|¿)"
    r"|\t|\s?(?=¿)|\ufe0f?\u20e3"
    r"|(?<=[ºª]) (?=[A-Z][a-záéíóú]))(?: ?[-–] (?=¿|[^\W\d]{2}))?\s*+"
)
_IN_A_PART = re.compile(r"([A-H])(\d{1,2})(?:[.)]\s|\t)\s*+(?=\S)")
_BULLET = re.compile(r"[-*+•❓]\s{1,4}(?=¿|[^\W\d]{2}|[A-Z] |\d{1,3}(?:[.)]| -)\s)")
ANSWER = _words(
    rf"{_LEAD}{_ANSWER}(?:\.? ?(?:(?:es|és|is|son|són|are)\b ?:?|[:=→➡]+[->\ufe0f]?"
    r"|[-–—]{1,3}>?\s|\t)|\.-|/+[.:]?|\.\s|(?:\s(?:la )?|[.)])(?=\(?[a-h](?:\)|\.\s|\.?$)))\s*+"
    rf"|{_LEAD}(?:es|és) {_RIGHT} (?=la \(?[a-h][).]{{0,2}}$)"
    rf"|{_LEAD}(?=la (?:{_OPTION} |{_REPLY} )?\(?[a-h]\)? (?:es|és) la {_RIGHT}\.?$)"
)
ANSWER_AFTER_OPTIONS = _words(
    rf"(?<=\s)(?:{_ANSWER} ?: ?|(?<=\s\s)(?:→|[-=]>) ?(?=[a-h](?:$|[.)]| [(\[—–])))(?=\S)"
)
ALWAYS = _words(
    rf"(?:^|[.:(] ?)(?:la |the )?(?:(?:{_REPLY}|{_OPTION}) {_RIGHT}|{_RIGHT} {_REPLY}|{_RIGHT}) "
    r"(?:(?:es|és|is) (?:siempre|sempre|always)|(?:siempre|sempre) (?:es|és)) "
    rf"(?:la |the )?(?:{_OPTION} )?\(?(?:a|primera|first)(?: one)?(?:[.,)]|$| en | in | \()"
)
SOLUTION = _words(rf"{_LEAD}solu")
ANSWER_HEADING = _words(rf"{_LEAD}{_ANSWER}\W{{0,3}}$")
ANSWER_AT_END = _words(rf"(?<=\s)[(\[]?{_ANSWER} ?: ?\(?[a-h][).\]]{{0,2}}$")
ANSWER_TITLE = _words(
    rf"{_LEAD}(?:(?:click|haz|fes|pulsa|show|see|view|reveal|check|ver|veure|mostrar?)\b.{{0,30}}?)?"
    rf"(?:{_RIGHT} )?{_REPLY}(?: {_RIGHT})?(?: (?:and|y|i|&) \w{{4,16}})?\W{{0,4}}$"
)
KEY_TITLE = _words(
    rf"{_LEAD}(?:[\w ]{{1,30}} ?[-–—:.] )?(?:(?:hoja|tabla|full|taula|plantilla|clave|clau)s? de )?"
    r"(?:(?:quiz|test|exam|correct|detailed|(?:show|see|view|ver|veure|mostrar?)|"
    r"check your|comprueba (?:tus|las)|comprova les(?: teves)?) )?"
    rf"(?:answer (?:key|sheet)s?|{_REPLY}|solucionari[oa]?|claves?|claus?|key|plantilla|"
    r"(?:auto)?correcci[oó]n?|gabarito)"
    r"\b(?:[^?:\d]{0,60}\d{0,3}[^?:\d]{0,30}:?$|[^?:\d]{0,30}:|\s(?=\d))\s*+"
)
OPTIONS_TITLE = _words(
    rf"{_LEAD}(?:opci(?:ones|ons)|options|choices|alternativ[ae]s|(?:answer|posibles) "
    r"(?:choices|options|respuestas)|(?:select|choose|seleccion[ae]u?|tri[ae]u?|elige) "
    r"(?:one|una)(?: o m[aáé]s(?: de una)?| or more)?)\W{0,3}$"
)
FIELD = _words(
    rf"{_LEAD}(?:(?P<explanation>explicaci[oó]n?|explanation|justificaci[oó]n?|justification|"
    r"feedback|retroalimentaci[oó]n?|retroacci[oó]|rationale|reason(?:ing)?|raz[oó]n|motivo|"
    r"comentario?|detailed (?:solution|explanation)|why|por qué|per què)|"
    r"(?P<category>categor[ií]a|category|topic|tema)|"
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
SHARES = _words(
    rf"{_LEAD}(?:lee|lea|llegeix|llegiu|read|observ[ae]u?|mira|look|study|consider[ae]?u?|dad[oa]|"
    r"given|us[ae]|utili[zt]+a|seg[uú]n|segons|a partir|para|per|for|texto?|"
    r"(?:las |les )?pregunt[ae]s|questions|respond[ae]|respon|contest[ae]|answer)\b"
)
SHARED_THING = _words(
    r"\b(?:textos?|text|passage|fragmento?|lectura|reading|story|poema?|c[oó]digo|codi|code|"
    r"programa?|caso|cas|case|supuesto|supòsit|scenario|tabla|taula|table|gr[aáà]fic[oa]?|graph|"
    r"figur[ae]|imagen|imatge|picture|di[aá]logo|dialogue|diàleg)\b"
)
QUESTIONS = _words(
    r"\b(?:pregunt[ae]s|questions|cuestiones|qüestions)\b"
    r"(?: (?:de la |del |from )?(\d{1,4})(?:, \d{1,4}){0,9}"
    r"(?: ?[-–] ?| (?:a|a la|al|to|through|y|i|and) )(\d{1,4}))?"
)
POINTS = _words(
    r"[(\[]\d{1,2}(?:[.,']\d{1,2})? ?(?:puntos?|punts?|pts?|ptos?|points?|marks?)\.?[)\]]"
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
