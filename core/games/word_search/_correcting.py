"""Takes out of a released generator's grid the obscenities that its shorter list let through.

Codes are on printed sheets, so a clean grid is left alone and any other changes very little.
"""

from core.games.word_search._obscenities import indexed
from core.games.word_search.board import Board, random_bit
from core.games.word_search.filler import refill
from core.games.word_search.packing import WordIndex, pack
from core.games.word_search.vocabulary import Vocabulary
from core.play.dice import Dice
from core.progress import Progress


def corrected(
    board: Board, vocabulary: Vocabulary, count: int, dice: Dice, progress: Progress
) -> Board:
    """Return a filled board, or one like it that spells none of `Vocabulary.later_obscene`.

    A filler letter is changed where one is at fault. Where hidden words spell it between them,
    the shortest moves, or with no room for it gives way to another.
    """
    obscene = vocabulary.later_obscene
    if not obscene or not any(indexed(obscene).within(board.lines())):
        return board
    new = Board(board.rows, board.cols, list(board.directions.values()))
    new.forbid(obscene)
    rude = frozenset() if vocabulary.own else indexed(obscene).words
    innocent = sorted((word for word in board.placed if word not in rude), key=len, reverse=True)
    for word in [word for word in innocent if not new.place(word, board.placed[word])]:
        _place_elsewhere(new, word, dice)
    if not vocabulary.own and len(new.placed) < len(board.placed):
        index = WordIndex([word for word in vocabulary.choosable if word not in rude])
        pack(new, index, dice, progress, len(board.placed) if count else None)
    mended = refill(new, bytes(board.cells), vocabulary.frequencies, obscene, dice)
    return new if mended else board


def _place_elsewhere(board: Board, word: bytes, dice: Dice) -> None:
    for step in dice.shuffled(board.directions):
        for starts in board.openings(word, step)[:1]:
            while starts:
                start = random_bit(starts, dice)
                if board.place(word, (start, step)):
                    return
                starts ^= 1 << start
