"""What the headings of a class list say, in Spanish, Catalan and English."""

import re
from typing import Literal

from core.reading.text import fold

Role = Literal["given", "middle", "surname", "whole", "group"]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_GIVEN = _words("nombre nombres nom noms name names firstname forename forenames")
_SURNAME = _words(
    "apellido apellidos cognom cognoms llinatge llinatges surname surnames lastname last family"
)
_PUPIL = _words(
    "alumno alumna alumnos alumnas alumnado alumne alumnes alumnat estudiante estudiantes "
    "estudiant estudiants student students pupil pupils child learner participante participant"
)
_WHOLE = _words("completo complet sencer full fullname")
_GROUP = _words("grupo grup group clase classe class unidad seccion seccio section form")
_YEAR = _words("curso curs year grado")
_FILLER = _words(
    "a o s e as y i and de del la el l d of the pila first given legal primer primero segundo "
    "segon second paterno materno er r n do st nd middle"
)
_TITLE = (
    _GROUP
    | _YEAR
    | _PUPIL
    | _words(
        "lista listado llista llistat list roster register relacion relacio colegio escuela escola "
        "school instituto institut ceip ies primaria eso tutor tutora profesor profesora professor "
        "professora teacher total pagina page"
    )
)
_ENDINGS = (_PUPIL - {"child"}) | {"school", "class", "roster", "register"}


def role_of(heading: str) -> Role | None:
    """Return what a column holds. None for any other, such as a parent's or a user's name."""
    every = _in(heading)
    words = every - _FILLER
    if words and words <= _GROUP | _YEAR:
        return "group"
    if not words or not words <= _GIVEN | _SURNAME | _PUPIL | _WHOLE:
        return None
    given, surname = words & _GIVEN, words & _SURNAME
    if surname and (not given or (surname <= {"last", "family"} and "first" not in every)):
        return "surname"
    if given and not (surname or words & _WHOLE):
        return "middle" if every & {"middle", "segundo", "segon"} else "given"
    return None if re.search(r"\d", heading) else "whole"


def is_second(heading: str) -> bool:
    """Return whether a column of surnames is that of the second one."""
    return "2" in heading or bool(_in(heading) & {"segundo", "segon", "second", "materno"})


def sounds_like_title(text: str) -> bool:
    """Return whether a line names a list, a school or a total rather than a person."""
    words = re.findall(r"[^\W\d_]+", fold(text))
    # Escolà and Page are surnames too, so a word counts by its place, and not before a comma.
    placed = _TITLE.intersection(words[:1]) or _ENDINGS.intersection(words[-1:])
    return ":" in text or (bool(placed) and "," not in text)


def _in(heading: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", fold(heading)))
