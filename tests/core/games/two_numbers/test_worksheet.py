import re

import pytest

from core.games.two_numbers.worksheet import make_sheet
from core.printing.document import write_pdf
from core.printing.job import PrintJob
from tests.core.printing.reading import pages


def numbers(text):
    return [int(digits) for digits in re.findall(r"\d+", text.replace(",", ""))]


@pytest.mark.parametrize(("highest", "count"), [(10, 8), (100, 10), (2000, 10)])
def test_the_key_gives_the_numbers_behind_each_rows_clues(highest, count):
    exercises = make_sheet(3, 0, highest).exercises
    assert len({exercise.answers for exercise in exercises}) == len(exercises) == count
    for exercise in exercises:
        a, b = numbers(" ".join(exercise.answers))
        assert b < a <= highest
        assert sorted(numbers(exercise.text)) == sorted([a + b, a - b, a * b, a / b])
        assert numbers(exercise.note)[2::3] == numbers(exercise.text)


def test_a_seed_gives_the_same_sheets_and_each_is_different():
    assert make_sheet(3, 0, 100) == make_sheet(3, 0, 100) != make_sheet(3, 1, 100)


@pytest.mark.parametrize("highest", [10, 9999])
@pytest.mark.parametrize(
    ("variant", "clues"),
    [("labelled", 4), ("missing", 3), ("impostor", 5), ("two-clues", 2), ("two-pairs", 8)],
)
def test_a_sheet_of_a_variant_has_different_puzzles_on_one_page(tmp_path, variant, clues, highest):
    pdf, job = tmp_path / "sheet.pdf", PrintJob("Maths", "letter")
    (sheet,) = write_pdf(pdf, job, lambda number: make_sheet(3, number, highest, variant))
    assert len({exercise.answers for exercise in sheet.exercises}) == len(sheet.exercises) >= 5
    assert {len(numbers(exercise.text)) for exercise in sheet.exercises} == {clues}
    assert len(pages(pdf)) == 2
