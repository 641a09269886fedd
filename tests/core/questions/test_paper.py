import re

import pytest

from core.errors import UserError
from core.printing.job import PrintJob
from core.progress import Cancelled, Progress
from core.questions.model import Question
from core.questions.paper import deal_versions, write_test
from tests.core.printing.reading import assert_within_margins, boxes, pages, photos, png


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "test.pdf"


def sums(count):
    return [
        Question(f"What is {n} + 100?", tuple(str(n + 100 + k) for k in range(4)), 0)
        for n in range(count)
    ]


def where(pdf, page=0):
    return {word: (left, top) for left, top, _, _, word in boxes(pdf)[page][2]}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_pupil_who_adds_up_gets_the_letters_of_the_key(pdf, paper):
    write_test(pdf, PrintJob("Sums", paper, sheets=3), sums(60), 5, 27)
    *sheets, key = pages(pdf)
    assert all(re.search(r"Version [ABC]", page) and "Name:" in page for page in sheets)
    orders = []
    for letter in "ABC":
        own = [page for page in sheets if f"Version {letter}" in page]
        assert f"Page {len(own)} of {len(own)}" in own[-1]
        # Searched page by page, so a question that was split would be missed.
        found = [m for page in own for m in re.findall(r"(\d+)\. +What is (\d+).*\s+(a\).*)", page)]
        assert [int(number) for number, _, _ in found] == list(range(1, 28))
        ringed = [re.search(rf"(\w)\) +{int(n) + 100}\b", answers)[1] for _, n, answers in found]
        assert ringed == " ".join(re.findall(f"Version {letter}(.*)", key)).split()
        assert len(set(ringed)) == 4
        orders.append([int(n) for _, n, _ in found])
    assert orders[0] == sorted(orders[1]) == sorted(orders[2]) != orders[1] != orders[2]
    assert_within_margins(pdf)


def test_one_version_has_no_letter_and_the_key_can_be_left_out(pdf):
    write_test(pdf, PrintJob("Sums", key=False), sums(3), 1)
    (page,) = pages(pdf)
    assert "Version" not in page


def test_the_key_of_26_versions_of_20_questions_is_one_page(pdf):
    versions = write_test(pdf, PrintJob("Sums", "letter", sheets=26), sums(20), 1)
    assert sum("Answer key" in page for page in pages(pdf)) == 1
    assert len({tuple(q.correct for q in version) for version in versions}) == 26
    assert_within_margins(pdf)


@pytest.mark.parametrize(
    ("count", "key", "blank"),
    [(3, True, [0, 1, 0, 1, 0]), (3, False, [0, 1, 0]), (20, True, [0, 0, 0, 0, 0])],
)
def test_on_both_sides_no_sheet_is_shared_by_two_versions_or_the_key(pdf, count, key, blank):
    write_test(pdf, PrintJob("Sums", sheets=2, key=key), sums(count), 1, two_sided=True)
    assert ["blank" in page for page in pages(pdf)] == blank


def test_answers_that_must_keep_their_place_do():
    fixed = Question("Which?", ("w", "x", "y", "z"), 2, keep_order=True)
    pointing = Question("Which?", ("2", "4", "5", "A and B"), 3)
    for version in deal_versions([fixed, pointing], 8, 1):
        assert set(version) == {fixed, pointing}


def test_the_seed_decides_the_draw_and_more_versions_change_no_earlier_one():
    bank = sums(50)
    assert deal_versions(bank, 2, 1, 10) == deal_versions(bank, 5, 1, 10)[:2]
    assert deal_versions(bank, 1, 1, 10) != deal_versions(bank, 1, 2, 10)


@pytest.mark.parametrize(
    ("size", "versions", "count", "said"),
    [
        (0, 1, None, "no questions"),
        (5, 1, 6, "from 1 to 5"),
        (5, 1, 0, "from 1 to 5"),
        (5, 27, None, "from 1 to 26"),
        (401, 25, None, "fewer questions"),
    ],
)
def test_a_limit_is_named(size, versions, count, said):
    with pytest.raises(UserError, match=said):
        deal_versions(sums(size), versions, 1, count)


def test_long_answers_have_a_line_each_and_code_keeps_its_indentation(pdf):
    answers = ("first " + "long " * 12, "second", "third", "x" * 300)
    code = Question(
        "<b>Output</b>?\nwhile a:\n    if b:\n\t\tgo()\nend", answers, 0, keep_order=True
    )
    write_test(pdf, PrintJob("Code"), [code], 1)
    at = where(pdf)
    assert "<b>Output</b>?" in at
    assert at["end"][0] == at["while"][0]
    assert at["go()"][0] - at["if"][0] == pytest.approx(at["if"][0] - at["end"][0])
    assert at["if"][0] - at["end"][0] > 20
    assert at["first"][0] == at["second"][0] == at["third"][0]
    assert "x" * 300 in "".join(pages(pdf)[0].split())
    assert_within_margins(pdf)


def test_formulas_are_drawn_and_prices_and_broken_ones_stay_as_written(pdf):
    wide = "\\(" + " + ".join(f"x^{{{n}}}" for n in range(40)) + "\\)"
    asked = Question(r"Is \(\frac{3}{4}\) of $8 over $5? \(\frac{1\)", (wide, "No"), 0)
    write_test(pdf, PrintJob("Maths"), [asked], 1)
    text = " ".join(pages(pdf)[0].split())
    assert all(part in text for part in ("3/4", "of $8 over $5?", r"\(\frac{1\)"))
    assert "{3}" not in text
    assert b"/Subtype /Form" in pdf.read_bytes()
    assert_within_margins(pdf)


def test_pictures_come_from_the_question_or_the_store_and_a_lost_one_is_named(pdf):
    stored, warnings = {"kept": png(1600, 400), "gone": b"", "broken": png(9, 9)[:45]}, []
    bank = [Question("Own?", ("a1", "a2"), 0, picture="own", picture_data=png(120, 80))]
    bank += [Question(f"{name}?", ("a1", "a2"), 0, picture=name) for name in stored]
    write_test(pdf, PrintJob("Art", sheets=2, warn=warnings.append), bank, 1, pictures=stored.get)
    assert sorted(photos(pdf)) == [(1, 120, 80), (1, 1600, 400), (2, 120, 80), (2, 1600, 400)]
    assert warnings == ["These questions have lost their picture: 3, 4."]


def test_a_question_taller_than_a_page_is_made_to_fit_and_named(pdf):
    warnings = []
    tall = Question("\n".join(f"line{n}" for n in range(90)), ("yes1", "no1"), 0)
    write_test(pdf, PrintJob("Tall", key=False, warn=warnings.append), [tall], 1)
    (page,) = pages(pdf)
    assert all(word in page for word in ("line0", "line89", "yes1"))
    assert warnings == ["These questions fit on a page only in very small type: 1."]
    assert_within_margins(pdf)


def test_cancelling_leaves_no_file(pdf):
    progress = Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        write_test(pdf, PrintJob("Sums"), sums(3), 1, progress=progress)
    assert not pdf.exists()
