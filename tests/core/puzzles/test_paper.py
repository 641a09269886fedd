from itertools import islice

import pytest

from core.games.millionaire._kind import QuizKind
from core.games.millionaire.deck import Deck
from core.play.dice import Dice
from core.printing.job import PrintJob
from core.progress import Cancelled, Progress
from core.puzzles import KINDS, deal_run, find_kind, write_sheets
from core.questions.model import Question
from tests.core.printing.reading import assert_within_margins, pages, photos, png
from tests.core.puzzles import toy


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "sheet.pdf"


def run(kind, level):
    return deal_run(find_kind(kind), Dice(4), level)


def squeezed(path):
    return ["".join(page.split()) for page in pages(path)]


@pytest.mark.parametrize("level", [1, 6, 10])
@pytest.mark.parametrize("kind", KINDS)
def test_a_sheet_and_its_key_take_a_page_each(pdf, kind, level):
    printed = write_sheets(pdf, PrintJob("Maths", "letter", sheets=2), run(kind, level))
    assert ["Answer key" in page for page in pages(pdf)] == [False, False, True, True]
    assert len(printed) >= 8
    assert_within_margins(pdf)


def test_only_the_key_holds_the_answers_and_only_if_asked_the_steps(pdf):
    kind = find_kind("picas-fijas")
    (puzzle,) = write_sheets(pdf, PrintJob("Maths"), run(kind.id, 5), 1)
    step = "".join(kind.explain(puzzle)[0].text.split())
    sheet, key = squeezed(pdf)
    assert (puzzle.answer in sheet, puzzle.answer in key, step in key) == (False, True, False)
    write_sheets(pdf, PrintJob("Maths"), run(kind.id, 5), 1, explained=True)
    assert [step in page for page in squeezed(pdf)] == [False, True]


def test_many_puzzles_and_long_explanations_run_over_pages(pdf):
    write_sheets(pdf, PrintJob("Maths"), run("two-numbers", 10), 12, explained=True)
    assert len(pages(pdf)) > 4
    assert_within_margins(pdf)


def test_a_small_level_repeats_nothing_within_a_sheet_while_it_has_others(pdf, monkeypatch):
    toy.offer(monkeypatch, toy.Sums)

    def seconds(sheets, count):
        printed = write_sheets(pdf, PrintJob("Sums", sheets=sheets), run("picas-fijas", 3), count)
        return [puzzle.clues[1] for puzzle in printed]

    several = seconds(6, 4)
    assert [len(set(several[start : start + 4])) for start in range(0, 24, 4)] == [4] * 6
    assert sorted(seconds(1, None)) == [1, 2, 3, 4, 5]
    assert seconds(1, 7) == [puzzle.clues[1] for puzzle in islice(run("picas-fijas", 3), 7)]


@pytest.mark.parametrize(
    ("kind", "posed", "solved"),
    [(toy.Capitals, "B)Lima", "D)BogotáB"), (toy.Jumbles, "Makeaword.", "SUEÑO")],
)
def test_a_choice_and_a_word_are_printed(pdf, monkeypatch, kind, posed, solved):
    toy.offer(monkeypatch, kind)
    write_sheets(pdf, PrintJob("Quiz"), run("picas-fijas", 1), 2)
    sheet, key = squeezed(pdf)
    assert (posed in sheet, solved in sheet, solved in key) == (True, False, True)
    assert_within_margins(pdf)


def test_cancelling_leaves_no_file(pdf):
    progress = Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        write_sheets(pdf, PrintJob("Maths"), run("picas-fijas", 1), progress=progress)
    assert not pdf.exists()


def test_a_quiz_has_its_picture_and_its_formulas(pdf):
    asked = Question(
        "Half of \\(\\frac{1}{2}\\)?\n  Think.", ("\\(\\frac{1}{4}\\)", "1"), 0, picture="h"
    )
    quiz = QuizKind([card for pile in Deck.of([asked]).levels for card in pile])
    puzzles = deal_run(quiz, Dice(1), 1)
    write_sheets(pdf, PrintJob("Quiz"), puzzles, explained=True, pictures={"h": png(90, 60)}.get)
    assert photos(pdf) == [(1, 90, 60), (2, 90, 60)]
    for page in squeezed(pdf):
        assert ("1/2" in page, "1/4" in page, "frac" in page) == (True, True, False)
