"""What the words of a row's label or a column's heading say, in the three languages."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

_BLOCK = 4096
_LONGEST = 100


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _table(**measures: str) -> dict[str, str]:
    return {word: measure for measure, text in measures.items() for word in text.split()}


# Each table gives what a word measures. "scale" is a row of weights or of points possible.
_SURE = _table(
    sum="total totales totals subtotal subtotales subtotals sumatoria sumatorio sumatori",
    mean="promedio promedios average averages avg",
    spread="desviacion desviacio deviation desv desvest stdev stddev varianza variancia variance",
    scale="ponderacion ponderaciones ponderacio ponderacions weighting weightings possible"
    " posible posibles possibles baremo barem",
)
# These may also name a pupil, a size or a topic.
_LIKELY = _table(
    sum="suma sum sumas sumes acumulado acumulat",
    mean="media medias mitjana mitjanes mitja mean prom",
    median="mediana median",
    mode="moda mode",
    max="maximo maxima maxim maximum max maximos maximas maxims highest",
    min="minimo minima minim minimum min minimos minimas minims lowest",
    spread="sd std dev dt rango rang range recorrido recorregut cuartil quartil quartile",
    count="aprobados aprobadas aprovats aprovades suspensos suspendidos suspesos reprobados"
    " desaprobados aplazados aprueban suspenden aproven suspenen passed passes passing failed"
    " fails failing presentados presentats evaluados avaluats ausentes absents count recuento"
    " recompte cuenta conteo sobresalientes notables suficientes insuficientes suficients"
    " insuficients excellents",
    scale="peso pesos pes weight weights puntos punts points pts puntaje puntuacion puntuacio"
    " valor value worth porcentaje percentatge percentage percent coeficiente coeficient sobre out"
    " escala scale fecha data date due classroom available disponibles target objetivo objectiu",
)
# These say something only beside a word such as "nota", or under another summary.
_FAINT = _table(
    max="alta alto mayor mejor millor high best top",
    min="baja bajo baixa menor peor pitjor low worst",
    mean="final global overall medio boys girls chicos chicas ninos ninas nois noies nens nenes"
    " hombres mujeres varones homes dones",
    count="alumnos alumnes estudiantes estudiants students pupils n pass fail rate",
)
_QUALIFIERS = _set(
    "nota notas notes calificacion calificaciones qualificacio mark marks score scores grade grades"
    " clase classe class grupo grup group curso curs course general grand gran aritmetica"
    " arithmetic ponderada ponderado weighted tipica estandar estandard standard numero nombre num"
    " no number cantidad tasa taxa aula seccion seccio section"
)
_FILLERS = _set(
    "de del la el los las les dels en por per of the in for all mas mes eso bach batx primaria"
    " primero segundo tercero cuarto quinto sexto primer segon tercer quart cinque sise year er ro"
    " do to st nd rd th abrir obre open obtenida obtinguda"
)
_FIRST_NAMES = _set("maximo maxima maxim max min")
_PEOPLE = _set(
    "alumno alumna alumnos alumnas alumnado alumne alumnes alumnat estudiante estudiantes estudiant"
    " estudiants nombre nombres nom noms apellido apellidos cognom cognoms student students pupil"
    " pupils learner child name names surname forename firstname lastname participante participant"
)
_OF_PEOPLE = _set("first last full given family completo complet paterno materno and as")
_TITLES = _PEOPLE | _set(
    "mes meses mesos month dia day semana setmana week ano any year curso curs course grupo grup"
    " group clase classe class asignatura assignatura materia subject ciudad ciutat city town pais"
    " country producto producte product item concepto concepte categoria category equipo equip team"
    " notas notes marks grades scores results resultados resultats calificaciones qualificacions"
    " examen exam test quiz control prueba prova tema unidad unitat unit trimestre term evaluacion"
    " avaluacio ejercicio exercici exercise pregunta question dictado dictat profesor profesora"
    " professor professora teacher aula room"
)
_NUMBERED = _set(
    "tema unidad unitat unit trimestre term semana setmana week grupo grup group year curso curs"
    " leccion llico lesson capitulo capitol chapter examen exam test quiz control prueba prova"
    " dictado dictat evaluacion avaluacio class clase classe grade"
)
_IDENTIFIERS = _set(
    "id dni nie nif nia nre cedula carne carnet matricula expediente expedient codigo codi code"
    " telefono telefon phone email mail correo correu login upn idalu identificacion identificador"
    " downloaded descarga descargado descarrega descarregat baixada timestamp rut curp"
)
_LIST_NUMBERS = _set("no num nro numero number lista llista list orden ordre roll clave")
_GROUPS = _set(
    "grupo grup group clase classe class curso curs seccion seccio section aula grado form"
    " institucion institucio institution departamento departament department sexo sexe gender"
)
_SIGNED = _set(
    "temperatura temperaturas temperatures temperature temp grados graus degrees celsius minimas"
    " minimes lows saldo saldos balance balances deuda deudas deute deutes debt debts perdidas"
    " perdues losses profundidad profunditat depth negativos negatius negative enteros enters"
)
_SYMBOLS = {"x̄": "mean", "μ": "mean", "µ": "mean", "σ": "spread", "Σ": "sum", "∑": "sum"}
_INITIALS = _set("D.T. D.E. S.D.")
_FREQUENCIES = _set("frecuencia frecuencias frequencia frequencies frequency freq frec fi ni")
_PUPILS = _set("alumnos alumnes estudiantes estudiants students pupils")
_CLASSES = _set("grupo grup group clase classe class")
_MARKS = _set("nota notas notes calificaciones qualificacions marks grades dictado dictat examen")
_DATES = _set("fecha data date")
_TEST_PUPILS = {
    _set(name) for name in ("test student", "estudiante de prueba", "estudiant de prova")
}
_TELLING = {word.encode() for word in (*_SURE, *_LIKELY, *_FAINT)}
_KNOWN = {*_SURE, *_LIKELY, *_FAINT, *_QUALIFIERS, *_FILLERS}
_LETTERS = bytes(
    code if code == 0 else ord(chr(code).lower()) if chr(code).isalpha() else 32
    for code in range(128)
).ljust(256)


class Label(NamedTuple):
    measure: str
    """One of sum, mean, median, mode, max, min, spread, count and scale."""
    sure: bool
    """No pupil is called this: Promedio or Nota media, but not Media."""
    whole: bool
    """It has no word of its own, as Total Norte has."""
    faint: bool = False
    first_name: bool = False


def words(text: str) -> list[str]:
    """Return the words in lower case, without accents, digits or signs."""
    return _letters(text[:_LONGEST]).decode().split()


def telling(labels: Iterable[str]) -> Iterator[int]:
    """Yield the index of each label that has a word of a summary or of weights.

    A block of labels is looked at in one go, so that a million plain ones cost little.
    """
    remaining, start = iter(labels), 0
    while block := list(islice(remaining, _BLOCK)):
        if max(map(len, block)) > _LONGEST:
            block = [label[:_LONGEST] for label in block]
        letters = _letters("\0".join(block))
        if not _TELLING.isdisjoint(letters.replace(b"\0", b" ").split()):
            for index, line in enumerate(letters.split(b"\0")[: len(block)], start):
                if not _TELLING.isdisjoint(line.split()):
                    yield index
        start += len(block)


@lru_cache(256)
def read_label(text: str) -> Label | None:
    """Return what a label would be the summary of, or None for an ordinary name."""
    if text in _SYMBOLS:
        return Label(_SYMBOLS[text], True, True)
    if text.upper() in _INITIALS:
        return Label("spread", False, True, faint=True)
    found = words(text)
    known = _KNOWN.intersection(found)
    if (known and known <= _FIRST_NAMES and own_words(text)) or found[:1] == ["mark"]:
        return None  # Máximo Roldán, Mark Low
    sure, likely, faint = (
        [table[word] for word in found if word in table] for table in (_SURE, _LIKELY, _FAINT)
    )
    measures = sure + likely + faint
    if not measures:
        if "%" in text and not own_words(text):
            return Label("scale", False, True)
        return Label("mean", False, True) if text.isalpha() and is_group(text) else None
    whole = not own_words(text)
    qualified = len(measures) > 1 or "%" in text or not _QUALIFIERS.isdisjoint(found)
    if not sure and not likely:
        # "Nota final" may be one more mark, so only its value can show that it is a mean.
        certain = qualified and measures[0] != "mean"
        return Label(measures[0], certain, True, faint=not qualified) if whole else None
    first_name = not sure and not qualified and not _FIRST_NAMES.isdisjoint(found)
    if first_name and not whole:
        return None
    scale = "scale" in measures and {"scale", "max", "sum"}.issuperset(measures)
    measure = next((each for each in measures if each != "scale" and not scale), "scale")
    return Label(measure, bool(sure) or qualified, whole, first_name=first_name)


def own_words(text: str) -> list[str]:
    """Return a label's words that say what it sums up: the Norte of "Media del Norte"."""
    return [word for word in words(text) if len(word) > 1 and word not in _KNOWN]


def heads_names(text: str) -> bool:
    """Say whether this heads a column of people: "Apellidos y nombre", but not "Alumno 3"."""
    found = [word for word in words(text) if word not in _FILLERS and word not in _OF_PEOPLE]
    numbered = re.search(r"\s(?:\d+|[A-Z])$", text) and "apellido" not in found
    return (
        not numbered
        and not _PEOPLE.isdisjoint(found)
        and all(word in _PEOPLE or len(word) < 2 for word in found)
    )


def is_title(text: str) -> bool:
    """Say whether the text has a word that titles and headings use, such as Mes or Examen."""
    return not _TITLES.isdisjoint(words(text))


def takes_a_number(text: str) -> bool:
    """Say whether a number after this text is part of a title, as after "Examen del tema"."""
    found = words(text)
    return is_group(text) or (len(found) > 1 and found[-1] in _NUMBERED) or found == ["tema"]


def is_group(text: str) -> bool:
    found = words(text)
    return len(found) == 1 and found[0] in _CLASSES


def speaks_of_marks(title: str) -> bool:
    return not _MARKS.isdisjoint(words(title))


def heads_frequencies(text: str, beside: str) -> bool:
    """Say whether a column tells how many times each value of the one `beside` it occurs."""
    found = set(words(text)) - _FILLERS - _QUALIFIERS - {"n", "o", "absoluta", "absolute"}
    of_marks = speaks_of_marks(beside) or words(beside) in (["mark"], ["score"], ["calificacion"])
    return bool(found) and (found <= _FREQUENCIES or (of_marks and found <= _PUPILS))


def is_page(text: str) -> bool:
    return words(text) in (["pagina"], ["pag"], ["page"], ["hoja"], ["full"])


def may_be_negative(title: str) -> bool:
    """Say whether a title speaks of something that goes below zero."""
    return "°" in title or not _SIGNED.isdisjoint(words(title))


def heads_identifiers(text: str) -> bool:
    return not _IDENTIFIERS.isdisjoint(words(text))


def heads_list_numbers(text: str) -> bool:
    found = words(text)
    return text == "#" or (bool(found) and _all_among(found, _LIST_NUMBERS))


def heads_groups(text: str) -> bool:
    found = words(text)
    return len(found) == 1 and (found[0] in _GROUPS or found[0] in _DATES)


def is_test_pupil(text: str) -> bool:
    """Say whether this is the made-up pupil that Canvas adds to its exports."""
    return frozenset(words(text)) in _TEST_PUPILS


def _all_among(found: list[str], wanted: frozenset[str]) -> bool:
    return all(word in wanted or word in _FILLERS or word in ("n", "o") for word in found)


def _letters(text: str) -> bytes:
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").translate(_LETTERS)
