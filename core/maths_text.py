r"""Text with formulas: MathML, or LaTeX between ``\( \)``, ``\[ \]``, ``$$ $$`` or ``$ $``."""

import re
from functools import lru_cache

from core.typesetting import Maths

_LONGEST_LATEX, _LONGEST_MATHML = 2_000, 20_000

# No alternative runs past another opening of its own kind, so a search takes linear time.
_CANDIDATE = r"""(?xs) (?=[`\\$<]) (?:
    ```(?:(?!```).)*``` | `[^`\n]*` | \\[\\$]
  | \\\( (?P<inline> (?:[^\\]++|\\[^()])++ ) \\\)
  | \\\[ (?P<block> (?:[^\\]++|\\[^][])++ ) \\\]
  | \$\$ (?P<dollars> (?:[^\\$]|\\.)+ ) \$\$
  | (?<![\w$]) \$ (?P<dollar> (?:[^\\$\n]|\\.)+ ) \$ (?![\w({])
  | (?P<mathml> <(?:\w+:)?math[\s>] (?:(?!</?(?:\w+:)?math[\s>]).)* </(?:\w+:)?math\s*> )
)"""
_COMMAND = r"\\[A-Za-z]{2}|\\[%,{]"
_DIGITS = "0123456789⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉"
_RAISE, _LOWER = (str.maketrans(_DIGITS[:10], _DIGITS[at : at + 10]) for at in (10, 20))
_DIGIT, _WRITTEN_DIGIT = re.compile("([0-9])"), re.compile(f"([{_DIGITS}])")
_ESCAPED_BRACKET = re.compile(r"\\(?<!\\\\)[][()]")
# Where a digit's value shapes the text: ∛, and the codes of characters.
_DIGITS_MATTER = re.compile(r"\\sqrt\s*\[|root|&#|\\char|\\unicode")
_FUNCTION = r"\b(?:arc)?(?:sin|sen|cos|tan|log)h?\b"


def split(text: str) -> tuple[str | Maths, ...]:
    """Return the words and the formulas, in order. A formula that fails stays as its source."""
    return _split(text, True) if has_maths(text) else (text,)


def has_maths(text: str) -> bool:
    """Return whether `split` may find a formula. It is quick, and loads no library."""
    return "\\(" in text or "\\[" in text or "math>" in text or text.count("$") > 1


def plain(text: str) -> str:
    """Return the text with its formulas in ordinary signs, such as ``3/4`` and ``√49 · 2²``."""
    if not has_maths(text):
        return text
    return "".join(part if isinstance(part, str) else part.text for part in _split(text, False))


@lru_cache(maxsize=512)
def _split(text: str, drawn: bool) -> tuple[str | Maths, ...]:
    parts: list[str | Maths] = []
    candidates = re.compile(_CANDIDATE)
    taken = place = 0
    while found := candidates.search(text, place):
        kind, place = found.lastgroup, found.end()
        if kind is None:  # code between backticks, or an escaped sign
            continue
        if not _is_meant(kind, found):
            place = found.start(kind)  # its closing dollar may open a real formula
            continue
        # A formula with no words round it has room for full-size fractions.
        display = kind in ("block", "dollars") or found[0] == text.strip()
        source, is_mathml = found[kind].strip(), kind == "mathml"
        if maths := (
            _formula(source, is_mathml, "block" if display else "inline")
            if drawn
            else _in_signs(source, is_mathml)
        ):
            parts += [text[taken : found.start()], maths]
            taken = place
    return tuple(part for part in (*parts, text[taken:]) if part)


def _is_meant(kind: str, found: re.Match[str]) -> bool:
    """Tell a formula from prices, variables and regular expressions, which have the same signs."""
    source, after = found[kind], found.string[found.end() : found.end() + 2]
    if kind == "mathml":
        return True
    if ".*" in source or _ESCAPED_BRACKET.search(source):
        return False
    if kind == "dollars":
        if source[-1].isspace() and not source[0].isspace() and re.match(r"[\w$]", after):
            return False  # $$name and $$other, in PHP
        prose = re.search(r"[^\W\d_]{4}", source) and not re.search(r"[\\=^_+<>/]", source)
        return not prose and (after == "$$" or not after.startswith("$"))
    return kind != "dollar" or _is_unmistakable(source, after)


def _is_unmistakable(source: str, after: str) -> bool:
    """Return whether what lies between two single dollars can only be a formula."""
    if source[0].isspace() != source[-1].isspace():
        return False
    if re.search(_COMMAND, source):
        return True
    if re.search(r"""[^\W\d_]{4}|["#@&?;%€£]|->|==""", re.sub(_FUNCTION, "f", source)):
        return False
    if source[0].isspace():  # "5 $ + 3 $" is money
        return bool(re.search(r"[A-Za-z)]\s*[\^_=]", source))
    if re.match(r"\d.*[A-Z]$", source) and re.match(r"\s?\d", after):  # "$20 = US$ 1"
        return False
    balanced = sum(map(source.count, "([")) == sum(map(source.count, ")]"))
    whole = re.match(r"[\w(\[{|+−-]", source) and re.search(r"[\w)\]}|'!=°]$", source)
    return bool(balanced and whole and not re.search(r"[^\W_] +[^\W_]+ +\d|\d +\d", source))


def _in_signs(source: str, is_mathml: bool) -> Maths | None:
    """Read a formula once for all its variants with other numbers, of which big banks are made."""
    parts = _DIGIT.split(source)
    if len(parts) == 1 or not (template := _template(tuple(parts[::2]), is_mathml)):
        return _formula(source, is_mathml, "")
    digits = "".join(parts[1::2])
    return Maths(template.format(digits, digits.translate(_RAISE), digits.translate(_LOWER)), "")


@lru_cache(maxsize=4096)
def _template(around_digits: tuple[str, ...], is_mathml: bool) -> str:
    """Return a formula's text with a field for each digit; nothing if a digit moves or vanishes."""
    digits = [(place + place // 10) % 10 for place in range(len(around_digits) - 1)]
    source = "".join(map("{}{}".format, around_digits, [*digits, ""]))
    if _DIGITS_MATTER.search(source) or not (maths := _formula(source, is_mathml, "")):
        return ""
    parts = _WRITTEN_DIGIT.split(maths.text.replace("{", "{{").replace("}", "}}"))
    written = [divmod(_DIGITS.index(digit), 10) for digit in parts[1::2]]
    if [value for _height, value in written] != digits:
        return ""
    parts[1::2] = (f"{{{height}[{place}]}}" for place, (height, _value) in enumerate(written))
    return "".join(parts)


@lru_cache(maxsize=4096)
def _formula(source: str, is_mathml: bool, style: str) -> Maths | None:
    """Read a formula. With no `style` it gets no MathML, which plain text does not need."""
    if len(source) > (_LONGEST_MATHML if is_mathml else _LONGEST_LATEX):
        return None
    from core import _mathml, _maths_signs

    try:
        row = _mathml.from_mathml(source) if is_mathml else _mathml.from_latex(source)
    except _mathml.Unreadable:
        return None
    text = _maths_signs.write(row)
    return Maths(text, style and _mathml.serialise(row, style)) if text else None
