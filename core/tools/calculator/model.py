"""The calculator as the window and the terminal use it."""

import math
from contextlib import suppress

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.tools.calculator.answer import Answer, Recipe
from core.tools.calculator.limits import DEFAULT_PRECISION, MAX_PRECISION, TooSlow
from core.tools.calculator.parsing import Program, parse

_ = Translator("calculator")

# How long FLINT may hold this process: less than a frame in the window, and in a terminal, less
# than anyone waits before pressing Ctrl+C.
_WINDOW_SECONDS, _TERMINAL_SECONDS = 0.012, 0.25


def calculate(
    expression: str,
    precision: int = DEFAULT_PRECISION,
    previous: Recipe | None = None,
    *,
    explain: bool = False,
    strict: bool = False,
    progress: Progress | None = None,
) -> Answer:
    """Return the answer, or raise `UserError`: an `ExpressionError` where the fault has a place.

    Long work goes to a process that `progress` can end. Without one there is no window to keep
    responsive, and more is done in this process. `strict` is as for `parse`.
    """
    job = (_parse(expression, precision, strict), precision, previous, explain)
    seconds = _WINDOW_SECONDS if progress else _TERMINAL_SECONDS
    from core.tools.calculator.evaluation import evaluate

    with suppress(TooSlow):
        return evaluate(*job, seconds, progress or Progress())
    from core import worker

    return worker.run(evaluate, *job, math.inf, progress=progress)


def preview(
    expression: str,
    precision: int,
    previous: Recipe | None,
    progress: Progress,
    *,
    strict: bool = False,
) -> Answer | None:
    """Like `calculate`, for each key typed: return None where that would be long work."""
    program = _parse(expression, precision, strict)
    from core.tools.calculator.evaluation import evaluate

    with suppress(TooSlow):
        return evaluate(program, precision, previous, True, _WINDOW_SECONDS, progress)
    return None


def _parse(expression: str, precision: int, strict: bool) -> Program:
    if not 1 <= precision <= MAX_PRECISION:
        limit = formats.number(MAX_PRECISION)
        raise UserError(_("The number of digits must be from 1 to {limit}.", limit=limit))
    return parse(expression, strict=strict)
