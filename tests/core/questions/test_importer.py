import gzip
import io
import json
import zipfile
from contextlib import suppress
from dataclasses import astuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import UserError
from core.progress import Cancelled, Progress
from core.questions import _containers, importer, report, rules
from core.questions.choices import Choices
from core.questions.importer import read_data, read_file, read_text
from tests.core.questions.files import HEADER, load, only, right
from tests.core.reading.test_images import PNG
from tests.core.reading.workbook_files import xlsx

ITEM = json.dumps({"question": "P", "correct_answer": "x", "incorrect_answers": ["y"]})
FILES = {
    "table": lambda n: HEADER + "P,x,y,,,A\n" * n,
    "gift": lambda n: "P {=x ~y}\n\n" * n,
    "aiken": lambda n: "P\nA) x\nB) y\nANSWER: A\n" * n,
    "opentdb": lambda n: '{"results":[' + ",".join([ITEM] * n) + "]}",
    "workbook": lambda n: xlsx([HEADER.strip().split(","), *[["P", "x", "y", "", "", "A"]] * n]),
}


def data(kind, count):
    content = FILES[kind](count)
    return content if isinstance(content, bytes) else content.encode()


@pytest.mark.parametrize("kind", FILES)
def test_the_content_decides_the_format(kind, tmp_path):
    (tmp_path / "preguntas.txt").write_bytes(data(kind, 2))
    read = read_file(tmp_path / "preguntas.txt")
    assert read.format == kind
    assert [(q.text, q.answers, q.correct) for q in read.questions] == [("P", ("x", "y"), 0)] * 2


@pytest.mark.parametrize("kind", FILES)
def test_progress_only_advances_and_can_be_cancelled(kind):
    content, shares = data(kind, 1500), []
    read_data(content, Progress(shares.append))
    assert shares == sorted(shares)
    assert shares[-1] == 1
    progress = Progress(lambda share: 0.2 < share < 1 and progress.cancel())
    with pytest.raises(Cancelled):
        read_data(content, progress)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b" \n", "empty"),
        (HEADER, "no questions"),
        ("Querida familia:\nmañana hay excursión.", "No questions were recognised"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01", "not a text file"),
        (xlsx([["nombre", "nota"]]), "No row has the headings"),
        (xlsx(), "No row has the headings"),
    ],
)
def test_a_file_with_no_questions_is_refused(content, reason):
    with pytest.raises(UserError, match=reason):
        load(content)


def zipped(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


COMPOUND = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
OTHER_FILES = {
    r"\.doc\).*\.docx": COMPOUND + "WordDocument\0".encode("utf-16-le"),
    r"\.odt.*\.docx": zipped({"mimetype": "application/vnd.oasis.opendocument.text"}),
    "RTF": rb"{\rtf1 P {=x ~y}}",
    "PDF": b"%PDF-1.7",
    "presentation": zipped({"[Content_Types].xml": "", "ppt/presentation.xml": ""}),
    "backup of a Moodle": zipped({"moodle_backup.xml": ""}),
    "question bank": gzip.compress(b".ARCHIVE_INDEX"),
    "QTI": zipped({"imsmanifest.xml": ""}),
    "Extract it": zipped({"tema 1.csv": HEADER}),
    "web page": b"<!DOCTYPE html><style>p {a=b}</style>",
    "not Moodle's": b'<?xml version="1.0"?><questestinterop/>',
}


@pytest.mark.parametrize("advice", OTHER_FILES)
def test_a_kind_of_file_that_is_not_read_is_named_with_a_way_out(advice):
    with pytest.raises(UserError, match=advice):
        read_data(OTHER_FILES[advice])


def test_an_h5p_package_is_opened_with_its_pictures_within_limits(monkeypatch):
    params = {
        "question": "<p>P</p>",
        "answers": [{"text": "x", "correct": False}, {"text": "y", "correct": True}],
        "media": {"type": {"params": {"file": {"path": "images/a.png", "mime": "image/png"}}}},
    }
    content = json.dumps({"questions": [{"library": "H5P.MultiChoice 1.16", "params": params}]})
    package = zipped({"content/content.json": content, "content/images/a.png": PNG})
    [question] = read_data(package).questions
    assert (question.text, right(question), question.picture_data) == ("P", "y", PNG)
    with pytest.raises(UserError, match="damaged"):
        read_data(package.replace(b"<p>", b"<q>"))
    monkeypatch.setattr(_containers, "UNPACKED_LIMIT", len(content) + 10)
    with pytest.raises(UserError, match="too large"):
        read_data(package)
    monkeypatch.setattr(_containers, "MOST_MEMBERS", 1)
    with pytest.raises(UserError, match="too many"):
        read_data(package)


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
def test_text_that_looks_garbled_gets_a_note_and_is_not_switched(encoding):
    content = f"{HEADER}¿Qué país es más grande?,Perú,México,,,B".encode(encoding)
    read = read_data(content)
    assert read.encoding == "cp1252"
    assert [(note.line, "another encoding" in note.reason) for note in read.notes] == [(2, True)]
    read = read_data(content, choices=Choices(encoding=encoding))
    assert (read.encoding, right(read.questions[0]), read.notes) == (encoding, "México", [])


def test_sound_windows_text_gets_no_note():
    assert not load(f"{HEADER}¿L’ÀVIA —o «Àngel»— té 5 €?,col·legi,ÑU,,,B".encode("cp1252")).notes


def test_pasted_text_is_cleaned_like_a_file():
    read = read_text("\ufeffAn\u0303o {=x ~y}\r\n\r\nP {=x ~y}")
    assert ([question.text for question in read.questions], read.encoding) == (["Año", "P"], "")


def test_a_formula_counts_as_long_as_it_reads():
    def formula(terms):
        return "<math>" + "<mn>1</mn><mo>+</mo>" * terms + "<mn>1</mn></math>"

    assert rules.make_question("P", [formula(50), "y"], 0).answers[0] == formula(50)
    for terms, limit in ((400, "500"), (1100, "20,000")):
        with pytest.raises(rules.Unplayable, match=f"limit is {limit} "):
            rules.make_question("P", [formula(terms), "y"], 0)


def test_limits(tmp_path, monkeypatch):
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate(importer.SIZE_LIMIT + 1)
    with pytest.raises(UserError, match="50 MB"):
        read_file(tmp_path / "big.txt")
    with pytest.raises(UserError, match="3,000,000 lines"):
        load(HEADER + "x\n" * 3_000_001)
    monkeypatch.setattr(report, "MOST_QUESTIONS", 10)
    assert len(load(data("gift", 10)).questions) == 10
    with pytest.raises(UserError, match="limit is 10 questions"):
        load(data("gift", 11))


def test_a_file_cannot_send_commands_to_a_terminal():
    assert only(f"{HEADER}\x1b[31mP\x07\x9b,x,y,,,A").text == "P"


def test_a_key_is_the_same_for_ever_and_ignores_the_level():
    question = rules.make_question("¿Capital de Perú?", ["Lima", "Quito"], 0)
    assert question.key == "d45e5edf1135"
    assert rules.make_question(question.text, question.answers, 0, level=3).key == question.key
    assert rules.make_question(question.text, question.answers, 1).key != question.key


def check_survives(content):
    with suppress(UserError):
        read = read_data(content)
        for q in read.questions:
            assert q == rules.make_question(*astuple(q)[:6], q.picture_data, q.keep_order)
        assert all(remark.line >= 1 and remark.reason for remark in read.skipped)
        json.dumps(read.to_json(), ensure_ascii=False).encode()


PIECES = st.sampled_from(
    [
        *'{}=~#%\\:,;"[]<>\n\t A1ı٣',
        *("\n\n", "::", "####", "->", "%50%", "[html]", "<sup>", "</sup>", "&#0;", "\\ud800"),
        *("$CATEGORY:", "// [tag:level-99]", "ANSWER:", "A)", "B.", "null", '"results":['),
    ]
)


@given(st.binary())
def test_any_bytes_give_questions_or_a_message(content):
    check_survives(content)


@pytest.mark.parametrize("kind", ["table", "gift", "aiken", "opentdb"])
@settings(max_examples=150)
@given(st.lists(st.tuples(st.integers(0, 200), st.integers(0, 3), st.lists(PIECES)), max_size=5))
def test_any_damage_to_a_good_file_gives_questions_or_a_message(kind, changes):
    text = FILES[kind](3)
    for place, length, pieces in changes:
        place %= len(text) + 1
        text = text[:place] + "".join(pieces) + text[place + length :]
    check_survives(text.encode())


@pytest.mark.parametrize(
    ("name", "choice", "true_false", "skipped_lines"),
    [
        ("peg_giftFormatPhpExamples.gift", 4, 1, [11, 13, 15, 33, 40]),
        ("peg_multiLineFeedback1.gift", 2, 0, []),
        ("es_giftplay_basico.gift", 5, 2, [34]),
        ("es_giftplay_matematicas.gift", 0, 1, [5, 14, 21, 28, 36, 43, 45]),
        ("moodle_aiken_errors.txt", 2, 0, [1, 5, 14]),
        ("kahoot_filled.xlsx", 16, 0, []),
        ("opentdb_25.json", 21, 4, []),
    ],
)
def test_public_files(shared, name, choice, true_false, skipped_lines):
    read = read_file(shared / "question-files" / name)
    kinds = [question.answers == ("True", "False") for question in read.questions]
    assert (kinds.count(False), kinds.count(True)) == (choice, true_false)
    assert [remark.line for remark in read.skipped] == skipped_lines


def test_the_public_file_of_escapes_has_one_answer_too_many(shared):
    text = (shared / "question-files" / "peg_escapeAll.gift").read_text(encoding="utf-8")
    assert "this has 7" in load(text).skipped[0].reason
    question = only(text.replace("~ \\~ ", "// "))
    assert (question.answers, right(question)) == (tuple("=#{}:\\"), "\\")
