"""Fills the cells that no word uses, so that nothing in them gives a word away."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import accumulate, chain, product

from core.games.word_search._obscenities import indexed
from core.games.word_search.board import EMPTY, ENCODING, Board
from core.play.dice import Dice
from core.words.letters import ALPHABET

_CELLS_PER_DECOY = 10
_REDRAWS = 20


def fill(
    board: Board, frequencies: Mapping[int, int], obscene: Iterable[bytes], dice: Dice
) -> bool:
    """Write letters as often as the language has them, spelling no hidden word or obscenity.

    Returns False if some cell admits no letter at all, which takes a list of many tiny words.
    """
    draw = _drawing(frequencies, dice)
    filler = {cell: draw() for cell, value in enumerate(board.cells) if value == EMPTY}
    # Drawing everything and then mending the few accidents is far quicker than checking each cell.
    if not _pad_and_mend(board, filler, tuple(obscene), draw, dice):
        return False
    _add_decoys(board, list(filler), dice)
    board.pad({})
    return True


def refill(
    board: Board,
    before: bytes,
    frequencies: Mapping[int, int],
    obscene: tuple[bytes, ...],
    dice: Dice,
) -> bool:
    """Like `fill`, keeping the letters that the cells had `before` wherever they do no harm."""
    filler = {cell: before[cell] for cell, value in enumerate(board.cells) if value == EMPTY}
    mended = _pad_and_mend(board, filler, obscene, _drawing(frequencies, dice), dice)
    board.pad({})
    return mended


def _drawing(frequencies: Mapping[int, int], dice: Dice) -> Callable[[], int]:
    letters, edges = list(frequencies), list(accumulate(frequencies.values()))
    return lambda: letters[bisect_right(edges, dice.fraction() * edges[-1], hi=len(edges) - 1)]


def _pad_and_mend(
    board: Board,
    filler: dict[int, int],
    obscene: tuple[bytes, ...],
    draw: Callable[[], int],
    dice: Dice,
) -> bool:
    board.pad(filler)
    for word in [*board.placed, *sorted(set(indexed(obscene).within(board.lines())))]:
        for start, step in board.readings(word):
            span = range(start, start + len(word) * step, step)
            loose = [cell for cell in span if cell in filler]
            if not loose or bytes(board.cells[cell] for cell in span) != word:
                continue
            mends = ((cell, draw()) for _ in range(_REDRAWS) for cell in dice.shuffled(loose))
            last_resorts = product(loose, ALPHABET.encode(ENCODING))
            if not any(board.repad(*mend) for mend in chain(mends, last_resorts)):
                return False
    return True


def _add_decoys(board: Board, cells: list[int], dice: Dice) -> None:
    """Put each rare letter of the words in the filler too: the only Ñ would point to its word."""
    counts = Counter(board.cells[cell] for cell in cells)
    hidden = Counter(b"".join(board.placed))
    missing = sorted(set(hidden) - set(counts), key=lambda letter: (hidden[letter], letter))
    for letter in missing[: len(cells) // _CELLS_PER_DECOY]:
        for _ in range(_REDRAWS):
            cell = dice.choice(cells)
            before = board.cells[cell]
            if counts[before] > 1 and board.repad(cell, letter):
                counts[before] -= 1
                break
