"""Makes a word search of a given size from a vocabulary."""

from collections.abc import Callable
from dataclasses import replace

from core.games.word_search._correcting import corrected
from core.games.word_search.arranging import arrange, nested
from core.games.word_search.board import ENCODING, Board
from core.games.word_search.filler import fill
from core.games.word_search.packing import pack
from core.games.word_search.puzzle import DIRECTIONS, Placement, Puzzle, Why
from core.games.word_search.vocabulary import Vocabulary
from core.play.dice import Dice
from core.progress import Progress
from core.words._clues import clue
from core.words.letters import ALPHABET, key

_PACKING_BUDGET, _MOST_PACKINGS = 2700, 12
"""Cells and attempts: a small grid is packed several times, and the fullest is kept."""
_FULL_ENOUGH = 0.995
_HOPELESS = 1.5
"""Letters for each cell beyond which a list cannot all fit, however its words cross."""
_COMFORTABLE = 0.75
"""The share of the cells that words drawn from the dictionary should need."""


def generate(
    vocabulary: Vocabulary,
    rows: int,
    cols: int,
    dice: Dice,
    count: int = 0,
    directions: int = 8,
    progress: Progress | None = None,
) -> Puzzle:
    """Hide `count` words, or with 0 as many as fit, preferring long ones.

    The puzzle has no words if none of them could be placed.
    """
    progress = progress or Progress()

    def new_board() -> Board:
        board = Board(rows, cols, DIRECTIONS[directions])
        board.forbid(vocabulary.obscene)
        return board

    side = max(rows, cols)
    wanted = _wanted(vocabulary, rows * cols, side, count, dice)
    boards = []
    if wanted and sum(map(len, wanted)) <= rows * cols * _HOPELESS:
        boards.append(arrange(new_board, wanted, dice, progress))
        if count and len(boards[0].placed) < count:
            pack(boards[0], vocabulary.index, dice, progress, count)
    if not boards or len(boards[0].placed) < len(wanted):
        boards += _packings(new_board, vocabulary, count, dice, progress)
    boards.sort(key=lambda board: -(len(board.placed) if count else _letters(board)))
    for board in [*boards, new_board()]:
        if fill(board, vocabulary.frequencies, vocabulary.obscene, dice):
            break
    board = corrected(board, vocabulary, count, dice, progress)
    unplaced = _unplaced(board, vocabulary, wanted, count)
    text = board.cells.decode(ENCODING)
    grid = tuple(text[row * board.stride :][:cols] for row in range(rows))
    return _with_clues(Puzzle(grid, _placements(board, vocabulary), unplaced), vocabulary)


def _with_clues(puzzle: Puzzle, vocabulary: Vocabulary) -> Puzzle:
    defined = vocabulary.definitions
    clues = {w: clue(w.word, defined[w.word]) for w in puzzle.words if w.word in defined}
    if not any(clues.values()):
        return puzzle
    words = sorted(puzzle.words, key=lambda w: (not clues.get(w), key(clues.get(w, ""))))
    return replace(puzzle, words=tuple(words), clues=tuple(clues.get(w, "") for w in words))


def _wanted(vocabulary: Vocabulary, cells: int, side: int, count: int, dice: Dice) -> list[bytes]:
    """Return the words to try first; none where the grid is to be filled from the dictionary."""
    if vocabulary.own:
        fitting = [word for word in vocabulary.spellings if len(word) <= side]
        if not count or count >= len(fitting):
            return fitting
        pool = [word for word in vocabulary.choosable if len(word) <= side]
        return dice.sample(pool, min(count, len(pool)))
    if not count:
        # Packing would crowd a few words into one corner.
        if not vocabulary.narrowed or sum(map(len, vocabulary.choosable)) > cells * _COMFORTABLE:
            return []
        count = max(1, len(vocabulary.choosable))
    longest = min(side, max(5, round(cells * _COMFORTABLE / count) + 1))
    pool = dice.shuffled(w for w in vocabulary.choosable if len(w) > 3 or vocabulary.narrowed)
    pool.sort(key=lambda word: max(longest, len(word)))
    drawn = pool[: count * 2]
    inner = nested(drawn)
    seen: set[bytes] = set()
    wanted = []
    for word in drawn:
        if word not in inner and word[::-1] not in seen:
            seen.add(word)
            wanted.append(word)
    return wanted[:count]


def _packings(
    new_board: Callable[[], Board],
    vocabulary: Vocabulary,
    count: int,
    dice: Dice,
    progress: Progress,
) -> list[Board]:
    boards: list[Board] = []
    while True:
        board = new_board()
        pack(board, vocabulary.index, dice, progress, count or None)
        boards.append(board)
        cells = board.rows * board.cols
        done = len(board.placed) == count if count else board.holes <= cells * (1 - _FULL_ENOUGH)
        if done or len(boards) >= min(_MOST_PACKINGS, _PACKING_BUDGET // cells):
            return boards if count else [min(boards, key=lambda board: board.holes)]


def _letters(board: Board) -> int:
    return sum(map(len, board.placed))


def _unplaced(
    board: Board, vocabulary: Vocabulary, wanted: list[bytes], count: int
) -> tuple[tuple[str, Why], ...]:
    """Name what was asked for and is not there."""
    side = max(board.rows, board.cols)
    missing = [word for word in wanted if word not in board.placed]
    if count or not vocabulary.own:
        missing = missing[: max(0, count - len(board.placed))]
    reasons = dict.fromkeys(missing, Why.NO_ROOM)
    if vocabulary.own:
        hidden = b" ".join(word + b" " + word[::-1] for word in board.placed)
        if len(missing) <= len(board.cells):  # of a whole dictionary, room is the only reason
            reasons |= {word: Why.INSIDE_OTHERS for word in missing if word in hidden}
        reasons |= {word: Why.TOO_LONG for word in vocabulary.spellings if len(word) > side}
    return tuple((vocabulary.spellings[word], why) for word, why in reasons.items())


def _placements(board: Board, vocabulary: Vocabulary) -> tuple[Placement, ...]:
    ranks = bytes.maketrans(ALPHABET.encode(ENCODING), bytes(range(len(ALPHABET))))
    return tuple(
        Placement(
            vocabulary.spellings[word],
            *divmod(start, board.stride),
            *board.directions[step],
            len(word),
        )
        for word, (start, step) in sorted(board.placed.items(), key=lambda p: p[0].translate(ranks))
    )
