"""Operations written in words, as in "12 entre 4", "5 squared" and "arrel quadrada de 16"."""

import re

from core.reading.text import fold

_SIGNS = {
    "+": "plus, mas, mes",
    "-": "minus, menos, menys",
    "*": "times, multiplied by, por, multiplicado por, per, multiplicat per",
    "÷": "divided by, entre, dividido por, dividido entre, dividit per, dividit entre",
    "^": "to the power of, elevado a, elevat a",
    "²": "squared, al cuadrado, elevado al cuadrado, al quadrat, elevat al quadrat",
    "³": "cubed, al cubo, elevado al cubo, al cub, elevat al cub",
    "%": "percent, per cent, por ciento",
    "√": "square root of, raiz de, raiz cuadrada de, arrel de, arrel quadrada de",
    "∛": "cube root of, raiz cubica de, arrel cubica de",
    "": "the, el, la",
}
_MEANINGS = {phrase: sign for sign, listed in _SIGNS.items() for phrase in listed.split(", ")}
_MOST_WORDS = 4

WORDS = frozenset(" ".join(_MEANINGS).split())


def phrase_at(text: str, start: int) -> tuple[str, int] | None:
    """Return the sign that the longest phrase at this place stands for, and where it ends."""
    word = re.compile(r" *+([A-Za-zÀ-ÖØ-öø-ÿ\u0300-\u036f]++)")
    words, end, longest = list[str](), start, None
    while len(words) < _MOST_WORDS and (found := word.match(text, end)):
        words.append(fold(found[1]))
        end = found.end()
        if (sign := _MEANINGS.get(" ".join(words))) is not None:
            longest = sign, end
    return longest
