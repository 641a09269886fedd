"""JSON read an object at a time, so that each has a line and a broken one fails alone.

Comments, trailing commas, single quotes and bare names pass, since these files are typed by hand.
"""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.reading.sheet import Number

_ = Translator("question-tables")

DEEPEST = 40
MOST_VALUES = 500_000
"""Outside the questions themselves."""

_COMMENT = r"(?://|#).*+|/\*(?s:.*?)(?:\*/|\Z)"
_OPENING = re.compile(
    rf"(?:\s++|{_COMMENT})*+"
    r"(?:export default ?|(?:(?:export )?(?:const|let|var) )?[\w.]++ ?=\s*+)?"
    r"""(?=\{\s*+["']|\[\s*+(?:[{\]]|\[\s*+["\d]|//))"""
)
_SPACE = re.compile(rf"(?:\s++|{_COMMENT})*+")
_BETWEEN = re.compile(rf"(?:[\s,;]++|{_COMMENT})*+")
_STRING = r""""(?:[^"\\]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'"""
_NAME = re.compile(rf"({_STRING}|\w++)\s*+:", re.DOTALL)
_SCALAR = re.compile(
    rf"({_STRING}|-?\d[\d.eE+-]*+|(?i:true|false|null|none|nan))(?=\s*+(?:[,\]}}/#]|\Z)|[ \t]*+\n)",
    re.DOTALL,
)
_ESCAPE = re.compile(r'\\(?:u[0-9a-fA-F]{4}|["\\/bfnrt])|(\\\'|\\|")')
_MENDED = {"\\'": "'", "\\": "\\\\", '"': '\\"'}
_NEXT_OBJECT = re.compile(r'\}[\s,]*+(?=\{\s*+"|\])')
# The decoder sees only this much at once, since each of its errors counts the lines before it.
_WINDOW = 16_000
_DECODER = json.JSONDecoder(
    strict=False, parse_int=Number, parse_float=Number, parse_constant=lambda _name: None
)


class Item(NamedTuple):
    """A member of a list, or an object under a name, with the line on which it starts."""

    line: int
    value: Any
    whole: bool = False
    """Whether it is a question, whose value is plain JSON with no `Item` inside."""


class Broken(NamedTuple):
    """What stands for a value that could not be read."""

    reason: str
    source: str


class _SyntaxError(Exception):
    pass


def is_json(text: str) -> bool:
    """Return whether a text starts as JSON does."""
    return bool(_OPENING.match(text))


def parse(
    text: str, is_question: Callable[[dict[str, Any]], bool], progress: Progress
) -> list[Item]:
    """Return the values in a text: one, or several as in JSON Lines."""
    opening = _OPENING.match(text)
    return _Parser(text, opening.end() if opening else 0, is_question, progress).items("", 0)


def value_of(cell: str) -> Any:
    """Return the list or object written in a table's cell, or None."""
    with suppress(_SyntaxError, UserError):
        parser = _Parser(cell, 0, lambda _fields: True, Progress())
        value = plain(parser.item(0))
        return value if parser.at == len(cell) else None
    return None


def plain(value: Any) -> Any:
    """Return a parsed value without its lines; None if any of it is broken."""
    with suppress(_SyntaxError):
        return _plain(value)
    return None


def _plain(value: Any) -> Any:
    if isinstance(value, Item):
        return value.value if value.whole else _plain(value.value)
    if isinstance(value, Broken):
        raise _SyntaxError
    if isinstance(value, list):
        return [_plain(member) for member in value]
    if isinstance(value, dict):
        return {name: _plain(member) for name, member in value.items()}
    return value


class _Parser:
    def __init__(
        self, text: str, at: int, is_question: Callable[[dict[str, Any]], bool], progress: Progress
    ) -> None:
        self.at = at
        self._text, self._is_question, self._progress = text, is_question, progress
        self._line, self._counted, self._values = 1, 0, 0

    def item(self, depth: int) -> Item:
        text, start = self._text, self.at
        line = self._line_at(start)
        self._values += 1
        if self._values > MOST_VALUES:
            raise UserError(
                _(
                    "The JSON has more than {count} values that are not questions. Split it into "
                    "several files.",
                    count=formats.number(MOST_VALUES),
                )
            )
        if depth > DEEPEST:
            raise UserError(_("The JSON is nested more than {n} levels deep.", n=DEEPEST))
        if not self._values % 64:
            self._progress.report(start, len(text))
        if text.startswith("{", start):
            with suppress(ValueError, RecursionError):
                fields, length = _DECODER.raw_decode(text[start : start + _WINDOW])
                if self._is_question(fields):
                    self.at += length
                    return Item(line, fields, whole=True)
            self.at += 1
            return Item(line, self._fields(depth + 1))
        if text.startswith("[", start):
            self.at += 1
            return Item(line, self.items("]", depth + 1))
        if not (scalar := _SCALAR.match(text, start)):
            raise _SyntaxError
        self.at = scalar.end()
        return Item(line, _scalar(scalar[1]))

    def items(self, closing: str, depth: int) -> list[Item]:
        text, items = self._text, list[Item]()
        while (start := self._skip(_BETWEEN)) < len(text):
            if closing and text.startswith(closing, start):
                self.at += 1
                return items
            line = self._line_at(start)
            try:
                items.append(self.item(depth))
            except _SyntaxError:
                if closing and text[start] != "{" and not (items and _is_object(items[-1])):
                    raise  # a list of answers: the fault is its question's
                following = _NEXT_OBJECT.search(text, self.at)
                if closing or following or not items or text[start] == "{":
                    items.append(Item(line, self._broken(start, cut=not following)))
                self.at = following.end() if following else len(text)
        return items

    def _fields(self, depth: int) -> dict[str, Item]:
        text, fields = self._text, dict[str, Item]()
        while not text.startswith("}", start := self._skip(_BETWEEN)):
            try:
                if not (name := _NAME.match(text, start)):
                    raise _SyntaxError
                self.at = name.end()
                self._skip(_SPACE)
                key = _scalar(name[1]) if name[1][0] in "\"'" else name[1]
                # A name typed twice, such as a category's, must not cost the first its questions.
                fields[f"{key}\0{len(fields)}" if key in fields else key] = self.item(depth)
            except _SyntaxError:
                if not any(map(_holds_question, fields.values())):
                    raise
                if start < len(text):
                    fields[""] = Item(self._line_at(self.at), self._broken(start, cut=True))
                self.at = len(text)
                return fields
        self.at += 1
        return fields

    def _broken(self, start: int, cut: bool) -> Broken:
        source = self._text[start : start + 300]
        if cut:
            return Broken(_("The JSON is broken or cut short from here on."), source)
        return Broken(_("Its JSON is broken."), source)

    def _skip(self, pattern: re.Pattern[str]) -> int:
        if space := pattern.match(self._text, self.at):
            self.at = space.end()
        return self.at

    def _line_at(self, at: int) -> int:
        self._line += self._text.count("\n", self._counted, at)
        self._counted = max(at, self._counted)
        return self._line


def _is_object(item: Item) -> bool:
    return isinstance(item.value, dict | Broken)


def _holds_question(item: Item) -> bool:
    """Tell a list of questions, which outlives a later fault, from a question's own answers."""
    if isinstance(item.value, list):
        return any(map(_holds_question, item.value))
    if isinstance(item.value, dict):
        return item.whole or len(item.value) > 3 or any(map(_holds_question, item.value.values()))
    return False


def _scalar(source: str) -> Any:
    if source[0] in "\"'":
        mended = _ESCAPE.sub(lambda sign: _MENDED.get(sign[1], sign[0]), source[1:-1])
        return _DECODER.decode(f'"{mended}"')
    if source[0].isalpha():
        return {"true": True, "false": False}.get(source.lower())
    return Number(source)
