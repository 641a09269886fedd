"""The headings of the documented table, in any of the three languages."""

import re
from dataclasses import dataclass, field
from string import ascii_lowercase

from core.i18n import Translator
from core.questions.rules import excerpt
from core.reading.text import fold

_ = Translator("question-tables")

_ROLES = {
    name: role
    for role, names in {
        "text": "pregunta,preguntas,preguntes,question,questions,question text,enunciado,enunciat",
        "correct": "correcta,correcto,correcte,correct,right,respuesta correcta,resposta correcta,"
        "opcion correcta,opcio correcta,letra correcta,lletra correcta,correct answer,"
        "correct answers,correct option,right answer,respuesta,resposta,answer,solucion,solucio,"
        "solution",
        "level": "nivel,nivell,level,dificultad,dificultat,difficulty",
        "category": "categoria,category,tema,topic,materia,asignatura,assignatura,subject",
        "explanation": "explicacion,explicacio,explanation,feedback,retroalimentacion,retroaccio",
    }.items()
    for name in names.split(",")
}
_OPTION = re.compile(
    r"(?:(?:opcion?|option|respuesta|resposta|answer|choice|alternativa) ?)?([a-j1-9])"
)
# What follows a heading proper: "Answer 1 - max 75 characters", "nivel (1-15)".
_ASIDE = re.compile(r"(?<=\w)(?: [-–—] | ?\().*")
_KAHOOT_CORRECT, _KAHOOT_TIME = "correct answer(s)", "time limit"
_LONGEST_HEADING = 200


@dataclass
class Columns:
    """The positions of a header's columns."""

    width: int
    roles: dict[str, int] = field(default_factory=dict)
    options: dict[int, int] = field(default_factory=dict)
    """The position of option A (0), B (1) and so on, in that order."""
    repeated: list[str] = field(default_factory=list)
    """Headings that mean the same as an earlier one."""
    unknown: list[str] = field(default_factory=list)
    kahoot: bool = False
    """Kahoot's template, whose right answer is always a position."""

    @property
    def found(self) -> int:
        """How many of the four columns that a table needs are there."""
        return ("text" in self.roles) + ("correct" in self.roles) + min(len(self.options), 2)

    def problem(self) -> str:
        """Say why the header cannot be used; empty if it can."""
        if "text" not in self.roles:
            return _("The header has no column “question”.")
        if len(self.options) < 2:
            return _("The header needs at least the columns “a” and “b” for the answers.")
        if "correct" not in self.roles:
            return _("The header has no column “correct” for the right answer.")
        if self.repeated:
            return _("The header has two columns that mean “{name}”.", name=self.repeated[0])
        return ""


def read_header(cells: list[str]) -> Columns:
    """Return what a row would mean as a header."""
    columns = Columns(len(cells))
    for position, cell in enumerate(cells):
        heading = fold(cell[:_LONGEST_HEADING])
        name = " ".join(re.findall(r"[^\W_]+", _ASIDE.sub("", heading)))
        if option := _OPTION.fullmatch(name):
            index = int(option[1]) - 1 if option[1].isdigit() else ascii_lowercase.index(option[1])
            first = columns.options.setdefault(index, position)
        elif name in _ROLES:
            first = columns.roles.setdefault(_ROLES[name], position)
            columns.kahoot |= heading.startswith(_KAHOOT_CORRECT)
        else:
            if name and name != _KAHOOT_TIME:
                columns.unknown.append(excerpt(cell, 30))
            continue
        if first != position:
            columns.repeated.append(excerpt(cell, 30))
    columns.options = dict(sorted(columns.options.items()))
    return columns
