"""Reads a grid cell by cell, as a player does, sharing nothing with the generator."""

from core.words import lexicon
from core.words.letters import key

EIGHT = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]


def lines(grid):
    """Yield every straight line from edge to edge, in all eight directions, with its cells."""
    cells = {(r, c) for r, row in enumerate(grid) for c in range(len(row))}
    for d_row, d_col in EIGHT:
        for row, col in cells:
            if (row - d_row, col - d_col) not in cells:
                line = []
                while (row, col) in cells:
                    line.append((row, col))
                    row, col = row + d_row, col + d_col
                yield "".join(grid[r][c] for r, c in line), line


def finder(grid):
    """Return a function from some letters to the sets of cells where they can be read."""
    text, places = "", []
    for letters, cells in lines(grid):
        text += letters + " "
        places += [*cells, None]

    def find(letters):
        found, at = set(), text.find(letters)
        while at >= 0:
            found.add(frozenset(places[at : at + len(letters)]))
            at = text.find(letters, at + 1)
        return found

    return find


def assert_sound(puzzle, language="es"):
    """Each word is where it is said to be and nowhere else, and chance spelled nothing rude."""
    find = finder(puzzle.grid)
    for word in puzzle.words:
        assert "".join(puzzle.grid[r][c] for r, c in word.cells) == key(word.word)
        assert find(key(word.word)) == {frozenset(word.cells)}, word
    assert not obscenities_in(puzzle, lexicon.load(language, 1).obscene)


def obscenities_in(puzzle, rude):
    """Return those that can be read, other than as a part of one hidden word."""
    find, words = finder(puzzle.grid), [set(word.cells) for word in puzzle.words]
    return [each for each in rude for at in find(each) if not any(at <= word for word in words)]
