"""Works an expression out as a textbook does: it chooses what comes next, and rewrites the line."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from core.i18n import Translator
from core.tools.calculator import _rules
from core.tools.calculator._rules import OutOfReach, Step, is_fraction, is_value, value
from core.tools.calculator._tree import Node, operation, spelled_out, walk
from core.tools.calculator._writing import Writer
from core.tools.calculator.limits import MAX_WORKING_DIGITS, MAX_WORKING_LINES

_ = Translator("calculator")

Path = tuple[int, ...]
"""The way to a node: which part to take at each level."""

_SUMS = ("+", "-")
_PRODUCTS = ("*", "times", "÷", "mod")
_RANKS = {**dict.fromkeys(_SUMS, 4), **dict.fromkeys(_PRODUCTS, 3), "of": 2}
"""Lower ranks are done first. Powers, roots and the rest have rank 1."""


def steps(tree: Node, previous: Fraction | None, writer: Writer) -> list[Step]:
    """Return each line after the first, or raise `OutOfReach`. The expression must have a value."""
    found: list[Step] = []
    for step in _Working(tree, writer).lines(previous):
        sizes = (
            len(format(node.number.copy_abs(), "f").replace(".", "")) for node in walk(step.result)
        )
        if len(found) == MAX_WORKING_LINES or max(sizes) > MAX_WORKING_DIGITS:
            raise OutOfReach
        found.append(step)
    return found


class _Working:
    def __init__(self, tree: Node, writer: Writer) -> None:
        self._tree, self._writer = tidied(tree), writer

    def lines(self, previous: Fraction | None) -> Iterator[Step]:
        yield from self._preparation(previous)
        while not is_value(self._tree):
            path = _next(self._tree)
            yield from self._operation(path)
        if step := _rules.simplify(self._tree):
            yield self._put((), step)

    def _preparation(self, previous: Fraction | None) -> Iterator[Step]:
        """Leave only numbers and fractions."""

        def of_kind(kind: str) -> Callable[[Node], bool]:
            return lambda node: node.kind == kind

        kinds = {node.kind for node in walk(self._tree)}
        if "pi" in kinds or ("ans" in kinds and previous is None):
            raise OutOfReach
        if previous is not None and "ans" in kinds:
            answer = _rules.decimal(previous)
            if any(map(is_fraction, walk(self._tree))):
                answer = _rules.fraction(*previous.as_integer_ratio())
            reason = _("ans is the previous answer")
            yield from self._everywhere(of_kind("ans"), lambda node: answer, reason)
        for kind, reason in {
            "mixed": _("Mixed number to fraction: whole × denominator + numerator"),
            "repeating": _(
                "Repeating decimal to fraction: a 9 for each digit of the period, a 0 for each "
                "other decimal"
            ),
        }.items():
            for step in list(self._everywhere(of_kind(kind), spelled_out, reason)):
                yield step
                yield from self._finish_fractions()
        yield from self._everywhere(of_kind("percent"), spelled_out, _("Per cent means out of 100"))
        # In 12/4 + 1, a pupil sees a division.
        fractions = [node for node in walk(self._tree) if is_fraction(node)]
        if all(value(node).denominator == 1 for node in fractions):
            reason = _("Divide the numerator by the denominator")
            yield from self._everywhere(is_fraction, lambda n: _rules.decimal(value(n)), reason)

    def _operation(self, path: Path) -> Iterator[Step]:
        node = _at(self._tree, path)
        parts = node.parts
        if step := self._simpler_part(path, node):
            yield step
        elif node.kind in _SUMS:
            yield from self._sum(path)
        elif node.kind == "^":
            step = _rules.power(node, self._writer, not any(map(is_fraction, walk(self._tree))))
            yield self._put(path, step)
            if is_fraction(parts[0]) and step.result.kind == "/":
                yield from self._finish()
        elif node.kind not in ("*", "times", "of", "÷", "/") or not self._needs_fractions(node):
            yield self._put(path, self._in_one_go(path, node))
        elif decimals := [place for place, part in enumerate(parts) if _is_decimal(part)]:
            yield self._put((*path, decimals[0]), _rules.as_fraction(parts[decimals[0]]))
        elif node.kind == "of":
            yield self._put(path, Step(operation("*", *parts), _("“Of” means multiply")))
            yield from self._operation(path)
        elif node.kind in ("÷", "/") and all(part.is_whole for part in parts):
            quotient = operation(
                "/", *(map(_rules.negated, parts) if value(parts[1]) < 0 else parts)
            )
            reason = _("Write the division as a fraction")
            yield self._put(
                path, Step(quotient, reason if node.kind == "÷" else _("Rule of signs"))
            )
            yield from self._finish()
        elif node.kind == "/":
            yield self._put(path, Step(operation("÷", *parts), _("A fraction bar is a division")))
        elif node.kind == "÷":
            yield self._put(path, _rules.divide_fractions(node))
            yield self._put(path, _rules.multiply_fractions(_at(self._tree, path)))
            yield from self._finish()
        else:
            yield self._put(path, _rules.multiply_fractions(node))
            yield from self._finish()

    def _simpler_part(self, path: Path, node: Node) -> Step | None:
        """Simplify a fraction that is really a whole number, such as the exponent in 2^(4/2)."""
        for place, part in enumerate(node.parts):
            needed = node.kind not in _SUMS and is_fraction(part) and value(part).denominator == 1
            if needed and (step := _rules.simplify(part)):
                return self._put((*path, place), step)
        return None

    def _needs_fractions(self, node: Node) -> bool:
        if any(map(is_fraction, node.parts)):
            return True
        if node.kind not in ("÷", "/"):
            return False
        result = _rules.exactly(node)
        among_fractions = any(map(is_fraction, walk(self._tree)))
        return is_fraction(result) or (among_fractions and not result.is_whole)

    def _sum(self, path: Path) -> Iterator[Step]:
        """`path` leads to the first operation of a chain, in which only values are left."""
        top = path
        while top and top[-1] == 0 and _at(self._tree, top[:-1]).kind in _SUMS:
            top = top[:-1]
        places = [(*path, 0), *((*path[:end], 1) for end in range(len(path), len(top) - 1, -1))]
        addends = [(_at(self._tree, place[:-1]).kind, _at(self._tree, place)) for place in places]
        fractions = any(is_fraction(part) for _sign, part in addends)
        for place, (sign, part) in list(zip(places, addends, strict=True))[
            : None if fractions else 2
        ]:
            if fractions and _is_decimal(part):
                yield self._put(place, _rules.as_fraction(part))
                return
            if place[-1] and value(part) < 0:
                flipped = _marked(_rules.negated(part))
                other = "+" if sign == "-" else "-"
                reason = (
                    _("Subtracting a negative number is adding")
                    if sign == "-"
                    else _("Adding a negative number is subtracting")
                )
                left = _unmarked(_at(self._tree, (*place[:-1], 0)))
                yield self._put(place[:-1], Step(operation(other, left, flipped), reason), False)
                return
        if not fractions:
            yield self._put(path, self._in_one_go(path, _at(self._tree, path)))
            return
        step = _rules.add_fractions(addends)
        yield self._put(top, step)
        if step.result.kind == "/":
            yield from self._finish()

    def _in_one_go(self, path: Path, node: Node) -> Step:
        """Do an operation, and say why it is its turn."""
        result = _rules.exactly(node)
        reason, sides = _why(self._tree, path), _rules.check(node, result)
        if path or sides[0] is not node:  # or the line above says the same
            reason += f": {_rules.equation(self._writer, *sides)}"
        return Step(result, reason)

    def _finish(self) -> Iterator[Step]:
        """Work out the two terms of the fraction that was just written, and simplify it."""
        yield from self._finish_fractions()
        path = _path_of_change(self._tree)
        if not _suits_its_sum(self._tree, path) and (
            step := _rules.simplify(_at(self._tree, path))
        ):
            yield self._put(path, step)

    def _finish_fractions(self) -> Iterator[Step]:
        def unfinished(node: Node) -> bool:
            return node.changed and node.kind == "/" and not is_fraction(node)

        def worked(node: Node) -> Node:
            if is_value(node):
                return node
            return _rules.exactly(node._replace(parts=tuple(map(worked, node.parts))))

        found = [node for node in walk(self._tree) if unfinished(node)]
        both = any(not is_value(node.parts[1]) for node in found)
        reason = (
            _("Work out the numerator and the denominator")
            if both
            else _.plural("Work out the numerator", "Work out the numerators", len(found))
        )
        yield from self._everywhere(
            unfinished, lambda node: operation("/", *map(worked, node.parts)), reason
        )

    def _everywhere(
        self, wanted: Callable[[Node], bool], change: Callable[[Node], Node], reason: str
    ) -> Iterator[Step]:
        def changed(node: Node) -> Node:
            inside = node._replace(parts=tuple(map(changed, node.parts)), changed=False)
            return _marked(change(inside)) if wanted(node) else inside

        if any(map(wanted, walk(self._tree))):
            self._tree = tidied(changed(self._tree))
            yield Step(self._tree, reason)

    def _put(self, path: Path, step: Step, mark: bool = True) -> Step:
        result = _marked(_unmarked(step.result)) if mark else step.result
        self._tree = tidied(_replaced(_unmarked(self._tree), path, result))
        return Step(self._tree, step.reason)


def _suits_its_sum(tree: Node, path: Path) -> bool:
    """Say whether the common denominator would undo simplifying it, as in 7/2 − 6/2."""
    node, others = _at(tree, path), []
    while path and _at(tree, path[:-1]).kind in _SUMS:
        other, path = _at(tree, (*path[:-1], 1 - path[-1])), path[:-1]
        while other.kind in _SUMS:
            other, last = other.parts
            others.append(last)
        others.append(other)
    bottoms = (_rules.terms(other)[1] for other in others if is_fraction(other))
    return is_fraction(node) and any(bottom % _rules.terms(node)[1] == 0 for bottom in bottoms)


def _next(tree: Node) -> Path:
    """Find what is done next: inside brackets first, then by rank, and from left to right."""
    ready = list(_operations(tree, ()))
    for path, node in ready:
        for place, part in enumerate(node.parts):
            if node.kind not in _RANKS and not is_value(part) and node.kind != "negate":
                return (*path, place, *_next(part))
    waiting = [(path, node) for path, node in ready if all(map(is_value, node.parts))]
    return min(waiting, key=lambda found: _RANKS.get(found[1].kind, 1))[0]


def _operations(node: Node, path: Path) -> Iterator[tuple[Path, Node]]:
    """Yield the operations from left to right, but not those inside brackets, roots or bars."""
    if node.kind in _RANKS or node.kind == "negate":
        for place, part in enumerate(node.parts):
            yield from _operations(part, (*path, place))
    if not is_value(node):
        yield path, node


def _why(tree: Node, path: Path) -> str:
    node = _at(tree, path)
    names = {
        **dict.fromkeys(("sqrt", "cbrt", "root"), _("Root")),
        "!": _("Factorial"),
        "abs": _("Absolute value"),
        "negate": _("Rule of signs"),
        "gcd": _("Greatest common divisor"),
        "lcm": _("Least common multiple"),
        "mod": _("Remainder"),
    }
    if node.kind in names:
        return names[node.kind]
    around = [_at(tree, path[:end]) for end in reversed(range(len(path)))]
    if node.kind in _PRODUCTS:
        outside = next((outer.kind for outer in around if outer.kind not in _PRODUCTS), "")
        if outside in _SUMS:
            if node.kind == "÷":
                return _("Divide before adding or subtracting")
            return _("Multiply before adding or subtracting")
    if around and _RANKS.get(around[0].kind, 0) == _RANKS.get(node.kind):
        return _("From left to right")
    if around and around[0].kind == "group":
        if len(around) == 1 or around[1].kind != "/":
            return _("Brackets first")
        around, path = around[1:], path[:-1]  # a fraction bar is drawn without them
    if around and around[0].kind == "/":
        return _("The denominator first") if path[-1] else _("The numerator first")
    names = {"+": _("Add"), "-": _("Subtract"), "÷": _("Divide"), "/": _("Divide")}
    return names.get(node.kind) or _("Multiply")


def tidied(node: Node) -> Node:
    """Do what needs no line of its own: drop the brackets round a value, and give it its sign."""
    node = node._replace(parts=tuple(map(tidied, node.parts)))
    if node.kind == "vulgar":
        return node._replace(kind="/")
    if node.kind in ("group", "negate") and is_value(inner := node.parts[0]):
        if node.kind == "group":
            return inner
        if value(inner) >= 0:
            return _rules.negated(inner)
    return node


def _is_decimal(node: Node) -> bool:
    return node.kind == "number" and not node.is_whole


def _marked(node: Node) -> Node:
    return node._replace(changed=True)


def _unmarked(node: Node) -> Node:
    return node._replace(parts=tuple(map(_unmarked, node.parts)), changed=False)


def _at(node: Node, path: Path) -> Node:
    for place in path:
        node = node.parts[place]
    return node


def _path_of_change(node: Node) -> Path:
    for place, part in enumerate(node.parts):
        if any(inner.changed for inner in walk(part)):
            return (place, *_path_of_change(part))
    return ()


def _replaced(node: Node, path: Path, new: Node) -> Node:
    if not path:
        return new
    parts = list(node.parts)
    parts[path[0]] = _replaced(parts[path[0]], path[1:], new)
    return node._replace(parts=tuple(parts))
