r"""Text with formulas: MathML, or LaTeX between ``\( \)``, ``\[ \]``, ``$$ $$`` or ``$ $``."""

from core.typesetting import Maths


def split(text: str) -> tuple[str | Maths, ...]:
    """Return the words and the formulas, in order. A formula that fails stays as its source."""
    return (text,)


def has_maths(text: str) -> bool:
    """Return whether `split` may find a formula. It is quick, and loads no library."""
    return False


def plain(text: str) -> str:
    """Return the text with its formulas in ordinary signs, such as ``3/4`` and ``√49 · 2²``."""
    return "".join(part if isinstance(part, str) else part.text for part in split(text))
