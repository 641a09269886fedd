import re
import subprocess
import sys

import pytest

from core import i18n
from core.arguments import Parser
from core.errors import UserError
from core.printing.document import write_pdf
from core.printing.job import PAPERS, PrintJob, add_print_flags, job_from_flags, usual_paper
from core.printing.pen import Pen
from core.printing.worksheet import BLANK, Exercise, Worksheet
from core.progress import Cancelled, Progress
from tests.core.printing.reading import assert_within_margins, boxes, pages


def sums(start, count=3):
    exercises = tuple(
        Exercise(f"{n} + 700 = {BLANK}", (str(n + 700),), f"Count on from {n}.")
        for n in range(start, start + count)
    )
    return Worksheet("Add up.", exercises, f"Code C{start}")


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "out.pdf"


def test_sheets_come_first_and_only_their_keys_have_the_answers(pdf):
    write_pdf(pdf, PrintJob("Sums", sheets=2), lambda index: sums(10 * index + 11))
    first, second, first_key, second_key = pages(pdf)
    for text in ("Sums", "Name:", "Date:", "Add up.", "Sheet 1 of 2", "Code C11"):
        assert text in first
    assert re.search(r"3\.\s+23 \+ 700 =", second)
    assert "711" not in first
    assert "Count on" not in first
    assert re.search(r"1\.\s+11 \+ 700 =\s+711\s+Count on from 11\.", first_key)
    assert "Answer key for sheet 2" in second_key
    assert "Name:" not in second_key


def test_the_key_can_be_left_out(pdf):
    write_pdf(pdf, PrintJob("Sums", key=False), sums)
    assert len(pages(pdf)) == 1


@pytest.mark.parametrize(("paper", "millimetres"), [("a4", (210, 297)), ("letter", (216, 279))])
def test_paper_size(pdf, paper, millimetres):
    write_pdf(pdf, PrintJob("Sums", paper), sums)
    assert {(round(w / 72 * 25.4), round(h / 72 * 25.4)) for w, h, _ in boxes(pdf)} == {millimetres}


def test_a_repeated_sheet_is_dealt_again(pdf):
    sheets = write_pdf(pdf, PrintJob("Sums", sheets=3), lambda index: sums(index // 2))
    assert sheets == [sums(0), sums(1), sums(2)]


def test_too_few_different_sheets_is_explained(pdf):
    with pytest.raises(UserError, match="do not give 3 different sheets"):
        write_pdf(pdf, PrintJob("Sums", sheets=3), lambda index: sums(index % 2))
    assert not pdf.exists()


@pytest.mark.parametrize(
    ("title", "printed"),
    [
        ("<b>4º B</b> & <img src='x'/>", "<b>4º B</b> & <img src='x'/>"),
        (r"a) \n (b {n} %s", r"a) \n (b {n} %s"),
        ("Col·legi nin\u0303o Ç", "Col·legi niño Ç"),
        ("One\ttwo\nthree \N{PARTY POPPER}", "One two three"),
        ("2ⁿ 猫 \udc80", "2ⁿ ? ?"),
        ("Let α → β ≮ Жук", "Let α → β ≮ Жук"),
        ("Ａ𝑥 שם", "Ax ??"),
    ],
)
def test_a_title_is_printed_as_text(pdf, title, printed):
    write_pdf(pdf, PrintJob(title), sums)
    assert pages(pdf)[0].splitlines()[0].strip() == printed


def test_the_fallback_font_is_measured_and_embedded_only_when_needed(pdf):
    write_pdf(pdf, PrintJob("Año"), sums)
    assert b"DejaVu" not in pdf.read_bytes()
    write_pdf(pdf, PrintJob("⟹" * 120), sums)
    assert b"DejaVu" in pdf.read_bytes()
    assert_within_margins(pdf)


def test_letters_in_a_row_change_font_where_they_must(pdf):
    pen = Pen(PAPERS["a4"], "", "en")
    pen.spaced(50, 50, 30, ["A", "Ж", "", "B", "猫"], 12)
    pdf.write_bytes(pen.finish())
    [(_, _, words)] = boxes(pdf)
    centres = [(round((left + right) / 2), text) for left, _, right, _, text in words]
    assert (sorted(centres), list(pen.unprinted)) == (
        [(50, "A"), (80, "Ж"), (140, "B"), (170, "?")],
        ["猫"],
    )


@pytest.mark.parametrize(
    ("title", "text", "named"),
    [
        ("α → β ❤\ufe0f", "x\u00ad² ≤ ∞", None),
        ("猫 🎉 猫", "犬 \udc80", "猫 🎉 犬 U+DC80"),
        (
            "Kana",
            "あいうえおかきくけこさしすせそたちつてとな",
            " ".join("あいうえおかきくけこさしすせそたちつてと…"),
        ),
    ],
)
def test_one_warning_names_what_could_not_be_printed(pdf, title, text, named):
    warnings = []
    sheet = Worksheet("Read.", (Exercise(text, ()),))
    write_pdf(pdf, PrintJob(title, warn=warnings.append), lambda index: sheet)
    assert [warning.partition(": ")[2] for warning in warnings] == ([named] if named else [])


@pytest.mark.parametrize("command", ["series", "wordsearch"])
def test_a_command_warns_on_standard_error(cli, pdf, command):
    done = cli(command, "--pdf", pdf, "--title", "Let α → 猫", "--seed", 1)
    assert (done.returncode, done.stderr) == (
        0,
        "These characters cannot be printed, so they are left out or shown as “?”: 猫\n",
    )
    assert pages(pdf)[0].splitlines()[0].strip() == "Let α → ?"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_long_content_flows_over_pages_within_the_margins(pdf, paper):
    long = Exercise(f"{'123456, ' * 30}{BLANK}, {'9' * 150}", ("8" * 60,), "because " * 60)
    sheet = Worksheet("Read this. " * 40, (long, *sums(1, 59).exercises), "x" * 200)
    write_pdf(pdf, PrintJob("W" * 120, paper), lambda index: sheet)
    assert_within_margins(pdf)
    numbers = re.findall(r"^\s*(\d+)\. ", "\n".join(pages(pdf)), re.MULTILINE)
    assert numbers == [str(n) for n in range(1, 61)] * 2


def test_the_frame_is_translated(pdf):
    i18n.set_language("ca")
    write_pdf(pdf, PrintJob("Sumes"), sums)
    sheet, key = pages(pdf)
    assert "Nom:" in sheet
    assert "Solucions" in key


def test_cancelling_leaves_the_older_file(pdf):
    pdf.write_text("older")
    progress = Progress(lambda share: share > 0.5 and progress.cancel())
    with pytest.raises(Cancelled):
        write_pdf(pdf, PrintJob("Sums", sheets=5), sums, progress)
    assert pdf.read_text() == "older"


def test_a_missing_folder_is_explained(tmp_path):
    with pytest.raises(UserError, match="does not exist"):
        write_pdf(tmp_path / "absent" / "out.pdf", PrintJob("Sums"), sums)


def test_an_exercise_needs_an_answer_for_each_blank():
    with pytest.raises(ValueError, match="one answer"):
        Exercise(f"{BLANK} and {BLANK}", ("1",))


def test_usual_paper():
    locales = ["es_CR.UTF-8", "es_MX", "en_US", "es_ES", "ca_ES", "es_AR", "C", ""]
    assert [usual_paper(locale) for locale in locales] == ["letter"] * 3 + ["a4"] * 5


def job_of(*words):
    parser = Parser()
    add_print_flags(parser)
    return job_from_flags(parser.parse_args(words), "Usual")


def test_flags():
    assert job_of() is None
    assert job_of("--pdf", "x", "--paper", "A4") == PrintJob("Usual")
    words = ["--pdf", "x", "--title", "Mine", "--paper", "letter", "--sheets", "30", "--no-key"]
    assert job_of(*words) == PrintJob("Mine", "letter", 30, False)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--sheets", "3"], "need --pdf"),
        (["--pdf", "x", "--sheets", "0"], "from 1 to 100"),
        (["--pdf", "x", "--sheets", "101"], "from 1 to 100"),
        (["--pdf", "x", "--title", "x" * 121], "up to 120"),
    ],
)
def test_bad_flags_are_explained(words, cause):
    with pytest.raises(UserError, match=cause):
        job_of(*words)


def test_reportlab_is_not_loaded_until_something_is_printed():
    code = "import sys, core.printing.document, core.printing.worksheet; print(*sys.modules)"
    assert "reportlab" not in subprocess.check_output([sys.executable, "-c", code], text=True)
