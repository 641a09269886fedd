"""The questions anywhere in parsed JSON, each flattened to a row of fields."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from core.errors import UserError
from core.i18n import Translator
from core.questions import rules
from core.questions.readers._fields import _dialects, _json, _names
from core.questions.readers._fields._grid import Grid, Listed, Option
from core.questions.readers._fields._json import Broken, Item
from core.questions.report import MOST_QUESTIONS, too_many
from core.questions.rules import Unplayable

_ = Translator("question-tables")

MOST_FIELDS = 200

_ANSWERS = {"options", "option", "choice", "wrong"}
_KEYS = {"correct", "answer"}
_YES = {"1", "x", "*", "✓", "✔", "✅", "si", "sí", "s", "yes", "y", "ok", "100", "100%"}
_YES |= {"correct", "correcta", "correcto", "correcte", "right"}
_NO = {"", "0", "-", "no", "n", "✗", "❌", "incorrect", "incorrecta", "incorrecto", "incorrecte"}
_NO |= {"wrong", "0%"}
_LANGUAGES = {"es", "ca", "en", "gl", "eu", "pt", "fr", "de", "it"}
_OWN_TEXT = re.compile(r"label|value|valor|name|nombre|nom|body|html|es|ca|en")
_OWN_LABEL = re.compile(r"(?:\w+ )?(?:id|key|letter|letra|lletra|clave|clau)|label|value|option")
_OWN_FLAG = re.compile(
    r"valid|true|verdader[ao]|vertadera?|ci?ert[ao]?|value|valor|status|estado|fraction|score|weight"
)
_POINTS = re.compile(r"score|points?|puntos|punts|puntaje|puntuacion?")
_FULL_MARKS = re.compile(r"1(?:00)?(?:\.0*)?")
_TITLES = re.compile(r"name|nombre|nom|title|titulo|titol")
# Names that hold the questions without saying what they are about.
_HOLDER = re.compile(
    r"(?:.* )?(?:questions?|preguntas?|preguntes|quiz(?:zes)?|data|datos|dades|results?|items?"
    r"|games?|tests?|trivia|content|params|choices|list|lista|categories|categorias|temas|topics"
    r"|levels|niveles|rounds|sections|fields|examen|exam|cuestionario|structure|info|banco|bank"
    r"|records|rows|es|ca|en)(?: \d+)?|(?:[a-z] )?[\d ]*"
)


class Record(NamedTuple):
    line: int
    fields: Any
    """A question's object, or whatever else stood in a list of them."""
    around: dict[str, str]
    """The category, level or text that its place in the file gives it."""


def flag(cell: str) -> bool | None:
    """Return what a cell says of the answer beside it; None if it is no yes or no."""
    word = cell.casefold()
    return True if word in _YES else False if word in _NO else rules.read_truth(word)


def is_question(fields: dict[str, Any]) -> bool:
    """Return whether an object is a question by the names of its fields."""
    texts, certain = _shape(tuple(fields))
    if not certain and any(_has_objects(value, 2) for value in fields.values()):
        return False
    return any(_is_text(fields[name]) for name in texts)


@lru_cache(maxsize=256)
def _shape(names: tuple[str, ...]) -> tuple[tuple[str, ...], bool]:
    """Return the fields that may be an object's question, and whether it must be one."""
    kinds = {name: _names.read(name).kind for name in names[:MOST_FIELDS]}
    found = set(kinds.values())
    if "text" in found and found & (_ANSWERS | _KEYS):
        return tuple(name for name in kinds if kinds[name] == "text"), True
    if "title" in found and found & _ANSWERS and found & _KEYS:
        return tuple(name for name in kinds if kinds[name] == "title"), False
    return (), False


def _is_text(value: Any) -> bool:
    return type(value) is str or (isinstance(value, dict) and bool(_own_text(value)))


def _has_objects(value: Any, depth: int) -> bool:
    """Return whether a value has objects or lists this deep inside it."""
    members = value.values() if isinstance(value, dict) else value
    if not isinstance(value, dict | list):
        return False
    return not depth or any(_has_objects(member, depth - 1) for member in members)


def find(item: Item, around: dict[str, str]) -> list[Record]:
    """Return the questions in a value, and whatever shares a list with them."""
    value = item.value
    if item.whole:
        return [Record(item.line, value, around)]
    if isinstance(value, list):
        found = [find(member, around) for member in value]
        if not any(found):
            return []
        return [
            record
            for member, records in zip(value, found, strict=True)
            for record in records or _stray(member, around)
        ]
    if not isinstance(value, dict):
        return []
    own = _heading(value, around)
    if refusal := _dialects.h5p_refusal(value):
        return [Record(item.line, refusal, around)]
    texts, certain = _shape(tuple(value))
    if not certain or not isinstance(value[texts[0]].value, str):
        records = [r for key, member in value.items() for r in find(member, _under(key, own))]
        if records:
            if "choices" in value and value.keys() & _dialects.H5P_SETTINGS:
                records = [r._replace(fields=_dialects.first_right(r.fields)) for r in records]
            return records + (_stray(value[""], around) if "" in value else [])
    fields = _json.plain(value)
    if fields is None or not _may_be_question(fields, "question" in around):
        return []
    return [Record(item.line, fields, around)]


def _stray(item: Item, around: dict[str, str]) -> list[Record]:
    if isinstance(item.value, Broken):
        return [Record(item.line, item.value, around)]
    fields = _json.plain(item)
    if fields is None and item.value:
        fields = Broken(_("Its JSON is broken."), "")
    return [Record(item.line, fields, around)] if fields else []


def _may_be_question(fields: dict[str, Any], has_text: bool) -> bool:
    kinds = {name: _names.read(name).kind for name in list(fields)[:MOST_FIELDS]}
    texts = [name for name in kinds if _is_text(fields[name]) and fields[name]]
    if any(kinds[name] == "text" and " " in str(fields[name]) for name in texts):
        return True
    lists = [name for name in kinds if isinstance(fields[name], list) and len(fields[name]) > 1]
    answers = set(kinds.values()) & _ANSWERS or (lists and set(kinds.values()) & _KEYS)
    if has_text:
        return bool(answers)
    return any(
        kinds[name] in ("", "title", "text") and (answers or (lists and "?" in str(fields[name])))
        for name in texts
    )


def _heading(fields: dict[str, Item], around: dict[str, str]) -> dict[str, str]:
    """Add what an object says of the questions inside it."""
    own = dict(around)
    for key, (_line, value, _whole) in fields.items():
        if isinstance(value, str):
            name = _names.read(key)
            if name.kind in ("category", "level"):
                own[name.kind] = value
            elif _TITLES.fullmatch(name.words) and own.get("category") == around.get("category"):
                own["category"] = value
    return own


def _under(key: str, around: dict[str, str]) -> dict[str, str]:
    """Add what a name says of the questions under it."""
    key = key.partition("\0")[0]
    if "?" in key:
        return around | {"question": key}
    words = _names.read(key).words
    if _HOLDER.fullmatch(words):
        return around
    with suppress(Unplayable):
        if rules.read_level(words):
            return around | {"level": words}
    return around | {"category": key}


def longest_list(item: Item) -> list[Item]:
    """Return the longest list of objects or of lists, where no name tells what a question is."""
    value = item.value
    if not isinstance(value, dict | list):
        return []
    members = list(value.values()) if isinstance(value, dict) else value
    own = [member for member in members if isinstance(member.value, dict | list | Broken)]
    return max([own if isinstance(value, list) else [], *map(longest_list, own)][::-1], key=len)


def to_grid(records: list[Record]) -> tuple[Grid, bool]:
    """Return the records as rows, and whether they are Open Trivia DB's."""
    if len(records) > MOST_QUESTIONS:
        raise too_many()
    objects = [record.fields for record in records if isinstance(record.fields, dict)]
    trivia = 2 * sum(map(_dialects.is_trivia, objects)) > len(objects)
    grid = Grid([], line=records[0].line, from_json=True, literal=trivia)
    columns: dict[str, int] = {}
    for index, (line, fields, around) in enumerate(records):
        cells: dict[str, str] = {}
        if isinstance(fields, Broken):
            grid.broken[index] = fields
        else:
            try:
                known = _dialects.from_trivia(fields) if trivia else _dialects.from_h5p(fields)
                for name, value in _flatten(known, "", 0):
                    cells.setdefault(name, value)
            except Unplayable as error:
                source = fields.get("question", fields) if isinstance(fields, dict) else fields
                grid.broken[index] = str(error), source if isinstance(source, str) else ""
        if around:
            kinds = {_names.read(name).kind for name in cells}
            cells |= {k: v for k, v in around.items() if _names.read(k).kind not in kinds}
        for name in cells:
            columns.setdefault(name, len(columns))
        if len(columns) > MOST_FIELDS:
            raise UserError(_("The questions have more than {n} different fields.", n=MOST_FIELDS))
        grid.rows.append([cells.get(name, "") for name in columns])
        grid.lines.append(line)
    grid.headings = list(columns)
    for row in grid.rows:
        row += [""] * (len(columns) - len(row))
    return grid, trivia


def _flatten(fields: Any, prefix: str, depth: int) -> Iterator[tuple[str, str]]:
    if not isinstance(fields, dict):
        raise Unplayable(_("It is not an object with a question and its answers."))
    for key, value in fields.items():
        name = prefix + key.replace("\0", " ")
        if isinstance(value, dict) and value and value.keys() <= _LANGUAGES:
            first, *others = value
            yield from ((other, cell(value[other])) for other in others)
            yield name, cell(value[first])
        elif isinstance(value, dict) and depth < 5 and not _is_list(key, value):
            kind = _names.read(key).kind
            if text := (_own_text(value) if kind and kind not in _ANSWERS else ""):
                yield name, cell(value[text])
            rest = {other: member for other, member in value.items() if other != text}
            # In {"data": {"options": …}} the inner name says it all.
            yield from _flatten(rest, f"{key}." if kind else "", depth + 1)
        else:
            yield name, cell(value)


def _is_list(key: str, fields: dict[str, Any]) -> bool:
    """Tell answers keyed by letter, or flags keyed by answer, from an object of other fields."""
    kinds = [_names.read(name).kind for name in list(fields)[:MOST_FIELDS]]
    if len(kinds) > 1 and all(kind == "option" for kind in kinds):
        return True
    own = _names.read(key).kind
    if own in _KEYS and len(kinds) > 1:
        return all(
            isinstance(value, str | bool) and flag(str(value)) is not None
            for value in fields.values()
        )
    return own in _ANSWERS and not {"correct", "answer", "wrong", "options"}.intersection(kinds)


def cell(value: Any) -> str:
    """Return a value as a table's cell."""
    if isinstance(value, list):
        return Listed.of([_option(member, "") for member in value])
    if isinstance(value, dict):
        if len(value) > 1 and all(isinstance(member, bool) for member in value.values()):
            return Listed.of([Option(name, right=right) for name, right in value.items()])
        names = {name: _names.read(name) for name in value}
        ordered = sorted(value, key=lambda name: names[name].place)
        return Listed.of([_option(value[name], name) for name in ordered])
    return _text(value)


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value.strip() if type(value) is str else value
    return str(value) if isinstance(value, bool) else ""


def _own_text(fields: dict[str, Any]) -> str:
    """Return the name of the field that holds an object's wording; empty if none does."""
    names = {name: _names.read(name) for name, value in fields.items() if isinstance(value, str)}
    ranked = [
        # Of {"option": "A", "answer": "Lima"} or {"label": "A", "value": "Lima"}, not the letter.
        (name.kind not in ("title", "text"), len(fields[key]) < 2, not name.kind, at, key)
        for at, (key, name) in enumerate(names.items())
        if name.kind in ("title", "text", "answer", "choice", "options")
        or _OWN_TEXT.fullmatch(name.words)
        if not (name.kind == "text" and fields[key].isdecimal()) and name.words != "key"
    ]
    return min(ranked)[-1] if ranked else ""


def _option(value: Any, label: str) -> Option:
    if isinstance(value, list) and len(value) == 2:
        if isinstance(value[1], bool):
            return Option(_text(value[0]), label, value[1])
        return Option(_text(value[1]), _text(value[0]))
    if not isinstance(value, dict):
        return Option(_text(value), label)
    if len(value) == 1:
        [(key, only)] = value.items()
        if isinstance(only, bool):
            return Option(key, label, only)
        return Option(_text(only), key if _names.read(key).kind == "option" else label)
    own = _own_text(value)
    if not own:
        others = [key for key in value if _names.read(key).kind in ("", "option")]
        own = next((key for key in others if type(value[key]) is str), "")
    right, feedback, pictured = None, "", False
    for key, member in value.items():
        name, text = _names.read(key), _text(member)
        if key == own:
            continue
        if name.kind == "explanation":
            feedback = text
        elif name.kind == "picture":
            pictured |= bool(member)
        elif name.kind == "correct" or (
            isinstance(member, bool) and (name.kind == "answer" or _OWN_FLAG.fullmatch(name.words))
        ):
            right = flag(text)
        elif name.words in ("fraction", "weight"):
            right = bool(_FULL_MARKS.fullmatch(text))
        elif right is None and _POINTS.fullmatch(name.words):
            right = bool(re.match(r"[0.]*[1-9]", text))
        elif (
            text and _OWN_LABEL.fullmatch(name.words) and not name.words.startswith(("que", "pre"))
        ):
            label = text if not label or len(text) == 1 else label
    return Option(_text(value.get(own)), label, right, feedback, pictured)
