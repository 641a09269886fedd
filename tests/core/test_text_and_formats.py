import csv
import io
import unicodedata
from datetime import date
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import formats, i18n, writing
from core.errors import UserError
from core.questions.rules import tidy
from core.reading.text import ENCODINGS, clean, decode, decoded, fold, normalize, read_text
from core.words.letters import spelling

TEXT = "¿Quién?\ncol·legi, año: 5 €\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(encoding, newline):
    assert decode(TEXT.replace("\n", newline).encode(encoding)) == TEXT


def test_decomposed_accents_are_joined():
    assert decode("an\u0303o".encode()) == "año"


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_each_encoding_on_offer_is_used_when_named(encoding):
    assert decoded("¿Año?".encode(encoding), encoding.upper()) == ("¿Año?", encoding)


def test_a_mark_settles_which_utf_16_it_is():
    assert decoded("\ufeffñ".encode("utf-16-be"), "utf-16") == ("ñ", "utf-16-be")


def test_nothing_is_guessed_or_logged(caplog):
    assert decoded("caça".encode("mac-roman")) == ("ca\x8da", "iso8859-1")
    assert decode(b"") == decode(b"\xef\xbb\xbf") == ""
    assert not caplog.records


@pytest.mark.parametrize(
    ("data", "encoding", "reason"),
    [
        (b"a\xf1o", "utf-8", "cannot be read as utf-8"),
        (b"abcd", "hex", "cannot be read as hex"),
        (b"abcd", "klingon", "not an encoding.*mac-roman"),
        ("año".encode("utf-16-le"), None, "UTF-16 with no byte order mark"),
    ],
)
def test_an_encoding_that_does_not_fit_is_never_replaced(data, encoding, reason):
    with pytest.raises(UserError, match=reason):
        decode(data, encoding)


@given(st.binary())
def test_any_bytes_give_clean_text_or_a_message(data):
    try:
        outcome = decode(data)
    except UserError as error:
        outcome = str(error)
    assert not {"\0", "\r", "\ufeff"} & set(outcome)


def test_unreadable_files_name_the_cause(tmp_path):
    (tmp_path / "big").write_bytes(b"x" * 2_000_001)
    for name, cause in (("none", "does not exist"), ("big", "limit is 2 MB")):
        with pytest.raises(UserError, match=cause):
            read_text(tmp_path / name, 2_000_000)


@pytest.mark.parametrize("read", [clean, tidy, spelling])
@pytest.mark.parametrize("between", ["", "\ufeff"])
def test_a_letter_keeps_its_first_thirty_accents(read, between):
    text = "x" + f"\u0301{between}\u0323" * 50_000 + "n\u0303"
    assert read(text) == "x" + "\u0323" * 15 + "\u0301" * 15 + "ñ"


@pytest.mark.parametrize(("marks", "kept"), [("\u0f73", 60), ("\uff9e\u0301", 30)])
def test_characters_that_decompose_into_accents_are_capped_too(marks, kept):
    assert len(normalize("NFKD", "x" + marks * 50_000)) == 1 + kept
    assert fold("X" + marks * 50_000) == "x"


@given(st.lists(st.tuples(st.sampled_from("añΩ猫"), st.text("\u0301\u0323\u0327", max_size=30))))
def test_text_with_fewer_accents_loses_nothing(letters):
    text = "猫" * 40 + "".join(map("".join, letters)) + "x" + "\u0301" * 30
    assert normalize("NFC", text) == unicodedata.normalize("NFC", text)


def test_fold():
    assert fold("  EXPLICACIÓN\u00a0 Breve ") == "explicacion breve"


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        (["ca_ES.UTF-8"], "ca"),
        (["fr-FR", "en-GB"], "en"),
        (["C"], "es"),
        ([], "es"),
        (["ca@x"], "ca"),
    ],
)
def test_the_language_comes_from_the_locale_or_is_spanish(tags, language):
    assert i18n.pick_language(tags) == language


def test_plurals_and_numbers_follow_the_language():
    _ = i18n.Translator("two-numbers")
    assert formats.number(Decimal("-1234567.125"), 2) == "−1,234,567.13"
    assert (formats.number(-0.001, 1), formats.percent(Fraction(1, 6), 1)) == ("0.0", "16.7%")
    i18n.set_language("es")
    assert [_.plural("{n} right answer", "{n} right answers", n) for n in (0, 1)] == [
        "0 aciertos",
        "1 acierto",
    ]
    assert (formats.number(1234.5), formats.seconds(7450)) == ("1.234,5", "7,5\u00a0s")
    assert formats.day(date(2027, 3, 21), "long") == "21 de marzo de 2027"
    assert [formats.clock(ms) for ms in (999, 67_000, 3_727_000)] == ["0:00", "1:07", "1:02:07"]


@pytest.mark.parametrize(
    ("language", "half"), [("es", "1234,5"), ("ca", "1234,5"), ("en", "1234.5")]
)
def test_a_number_in_a_list_has_no_thousands_separator(language, half):
    i18n.set_language(language)
    values = (3072, -30720, Decimal("1e6"), Decimal("1234.5"), Decimal("-0"))
    assert list(map(formats.listed, values)) == ["3072", "−30720", "1000000", half, "0"]


def test_csv_suits_the_spreadsheet_of_the_language():
    rows = [["=1+1", "Ñ; x", Decimal("1.5"), -3, None]]
    assert writing.csv_bytes(rows) == "\ufeff'=1+1,Ñ; x,1.5,-3,\r\n".encode()
    i18n.set_language("ca")
    text = writing.csv_bytes(rows).decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text), delimiter=";")) == [
        ["'=1+1", "Ñ; x", "1,5", "-3", ""]
    ]


@given(st.text(alphabet="'=+-@a\t"))
def test_defusing_can_be_undone(text):
    assert writing.undefuse(writing.defuse(text)) == text
    assert not writing.defuse(text).startswith(tuple("=+-@\t"))


def test_a_failed_write_leaves_the_old_file(tmp_path):
    def fail():
        with writing.replacing(tmp_path / "out") as scratch:
            scratch.write_text("half")
            raise OSError(28, "No space left")

    (tmp_path / "out").write_text("old")
    with pytest.raises(UserError, match="the disk is full"):
        fail()
    assert [(f.name, f.read_text()) for f in tmp_path.iterdir()] == [("out", "old")]
