import re

import pytest

from core.errors import UserError
from core.games.word_search.dealing import deal, dice_for, vocabulary_for
from core.games.word_search.game import WordSearch
from core.games.word_search.sheet import print_puzzles
from core.games.word_search.vocabulary import dictionary, own_words
from core.play import challenge
from core.play.options import complete
from core.printing.job import PrintJob
from tests.core.printing.reading import assert_within_margins, boxes, pages


def printed(path, job, vocabulary=None, **options):
    options = complete(WordSearch.options, options)
    return print_puzzles(path, job, vocabulary or dictionary("es"), options, 7)


def squeezed(page):
    return [line.replace(" ", "") for line in page.splitlines()]


def test_a_sheet_has_its_grid_and_list_and_the_key_says_where(tmp_path):
    words = own_words(["col·legi", "caña", "plaça", "camión"], "ca")
    (puzzle,) = printed(tmp_path / "a.pdf", PrintJob("Unit 3"), words, count=0)
    sheet, key = pages(tmp_path / "a.pdf")
    assert [line for line in squeezed(sheet) if line in puzzle.grid] == list(puzzle.grid)
    for text in ("Unit 3", "Name:", "4 words are hidden", "COL·LEGI", "CAÑA", "PLAÇA", "CAMIÓN"):
        assert text in sheet
    assert "(" not in sheet
    assert "code" not in sheet
    for word in puzzle.words:
        assert f"{word.word.upper()} ({word.row + 1}, {word.col + 1})" in key


def test_a_class_gets_different_sheets_whose_codes_deal_them_again(tmp_path):
    puzzles = printed(tmp_path / "a.pdf", PrintJob("Class", sheets=5))
    assert len({puzzle.grid for puzzle in puzzles}) == 5
    texts = pages(tmp_path / "a.pdf")
    assert len(texts) == 6
    for puzzle, text in zip(puzzles, texts[:5], strict=True):
        again = challenge.decode(WordSearch, re.search(r"code: (\S+)", text)[1])
        assert deal(dictionary("es"), again.options, dice_for(again.seed)) == puzzle


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("rows", "cols", "count"), [(4, 4, 0), (15, 15, 0), (20, 20, 40)])
def test_a_classroom_size_takes_one_page(tmp_path, paper, rows, cols, count):
    printed(tmp_path / "a.pdf", PrintJob("A", paper), rows=rows, cols=cols, count=count)
    assert len(pages(tmp_path / "a.pdf")) == 2
    assert_within_margins(tmp_path / "a.pdf")


@pytest.mark.parametrize(
    ("rows", "cols", "paper"),
    [(100, 100, "letter"), (4, 100, "a4"), (100, 4, "a4"), (60, 60, "a4")],
)
def test_a_large_grid_stays_legible_and_loses_nothing(tmp_path, rows, cols, paper):
    job = PrintJob("Large", paper, key=False)
    (puzzle,) = printed(tmp_path / "a.pdf", job, rows=rows, cols=cols, count=30)
    assert_within_margins(tmp_path / "a.pdf")
    words = [word for _, _, page in boxes(tmp_path / "a.pdf") for word in page]
    capitals = [
        word for word in words if word[4].isupper() and word[1] < 745 + 40 * (paper == "a4")
    ]
    in_list = sum(len(word.word) for word in puzzle.words)
    assert sum(len(word[4]) for word in capitals) == rows * cols + in_list
    # Nunito's line is 1.364 times its size.
    assert min(bottom - top for _, top, _, bottom, _ in capitals) / 1.364 > 6.5


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_class_of_26_is_alike_and_its_keys_take_three_pages(tmp_path, paper):
    puzzles = printed(tmp_path / "a.pdf", PrintJob("Class", paper, sheets=26))
    options = complete(WordSearch.options, {})
    assert puzzles[0] == deal(dictionary("es"), options, dice_for(7))
    assert {len(puzzle.words) for puzzle in puzzles} == {12}
    for measure, widest in (
        (lambda word: word.length, 8),
        (lambda word: word.d_row != 0 != word.d_col, 2),
        (lambda word: (word.d_col, word.d_row) < (0, 0), 2),
    ):
        totals = [sum(map(measure, puzzle.words)) for puzzle in puzzles]
        assert max(totals) - min(totals) <= widest
    keys = pages(tmp_path / "a.pdf")[26:]
    assert len(keys) == 3
    for index, puzzle in enumerate(puzzles):
        assert f"Sheet {index + 1} of 26" in keys[index // 9]
        assert all(word.word.upper() in keys[index // 9] for word in puzzle.words)
    assert_within_margins(tmp_path / "a.pdf")
    words = [word for _, _, page in boxes(tmp_path / "a.pdf")[26:] for word in page]
    assert min(bottom - top for _, top, _, bottom, _ in words) / 1.364 > 7


def test_a_crowded_key_says_where_each_word_starts(tmp_path):
    puzzles = printed(tmp_path / "a.pdf", PrintJob("Full", sheets=2), rows=8, cols=8, count=0)
    (key,) = pages(tmp_path / "a.pdf")[2:]
    for word in (word for puzzle in puzzles for word in puzzle.words):
        assert f"{word.word.upper()} ({word.row + 1}, {word.col + 1})" in " ".join(key.split())


def test_keys_too_large_to_share_have_a_page_each(tmp_path):
    printed(tmp_path / "a.pdf", PrintJob("Large", sheets=2), rows=40, cols=40)
    assert "Answer key for sheet 2" in pages(tmp_path / "a.pdf")[3]


def test_too_few_different_grids_are_refused(tmp_path, monkeypatch):
    (same,) = printed(tmp_path / "a.pdf", PrintJob("One"))
    monkeypatch.setattr("core.games.word_search._class_set.deal", lambda *_: same)
    with pytest.raises(UserError, match="do not give 3 different"):
        printed(tmp_path / "a.pdf", PrintJob("Three", sheets=3))


@pytest.mark.parametrize("sheets", [1, 3])
def test_clues_stand_for_the_words_and_the_key_gives_them(tmp_path, sheets):
    defined = {"nucleus": "Holds the genes", "cell wall": "A plant's stiff layer " + "so " * 50}
    options = {"language": "en", "clues": True, "count": 0}
    words = vocabulary_for(options, [*defined, "tissue"], 1, defined)
    printed(tmp_path / "a.pdf", PrintJob("Cells", sheets=sheets), words, **options)
    sheet, *_others, key = (" ".join(page.split()) for page in pages(tmp_path / "a.pdf"))
    for text in ("1. A plant's stiff", "(4, 4)", "2. Holds the genes (7)", "3. TISSUE", "brackets"):
        assert text in sheet
    assert "NUCLEUS" not in sheet
    assert all(text in key for text in ("1. CELL WALL", "2. NUCLEUS", "3. TISSUE"))
    assert_within_margins(tmp_path / "a.pdf")
