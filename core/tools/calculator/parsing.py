"""Puts an expression's operations in the order of evaluation, without doing any of them."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from core.tools.calculator._ambiguity import doubts
from core.tools.calculator._parser import tree_of
from core.tools.calculator._tree import Node, spelled_out, walk

_OPERATIONS = {"times": "*", "of": "*", "÷": "/", "vulgar": "/"}
_MAX_NOTES = 3


class Instruction(NamedTuple):
    """Replaces the last `arity` values by the result of `operation` on them."""

    operation: str
    arity: int
    start: int
    end: int
    number: Decimal | None = None


class Program(NamedTuple):
    instructions: list[Instruction]
    notes: tuple[str, ...]
    """How ambiguous numbers were read."""


def parse(expression: str, *, strict: bool = False) -> Program:
    """Return the program for an expression, or raise `ExpressionError` at its first fault.

    What can be read in two ways is `Ambiguous`. Unless `strict`, ``6/2(1+2)`` only gets a note.
    """
    tree, notes = tree_of(expression)
    for doubt in doubts(expression, tree):
        if strict or not doubt.settled:
            raise doubt.error(expression)
        if len(notes) < _MAX_NOTES:
            notes.append(doubt.note(expression))
    return Program(list(_instructions(tree)), tuple(notes[:_MAX_NOTES]))


def _instructions(tree: Node) -> Iterator[Instruction]:
    for node in walk(tree):
        place = node.token.start, node.token.end
        match node.kind:
            case "number":
                yield Instruction("number", 0, *place, node.number)
            case "mixed":
                yield from (Instruction(sign, 2, *place) for sign in "/+")
            case "percent":
                yield Instruction("number", 0, *place, Decimal(100))
                yield Instruction("/", 2, *place)
            case "repeating":
                yield from _instructions(spelled_out(node))
            case kind if kind != "group":
                yield Instruction(_OPERATIONS.get(kind, kind), len(node.parts), *place)
