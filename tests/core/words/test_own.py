import unicodedata

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import UserError
from core.progress import Cancelled, Progress
from core.words import own
from core.words.letters import ALPHABET, key
from core.words.lists import Lists

WORDS = ["camión", "ñandú", "plaça", "col·legi"]


@pytest.mark.parametrize(
    "text",
    [
        "camión\nñandú\nplaça\ncol·legi",
        "\r\n  camión \r\n\r\nñandú\r\nplaça\rcol.legi\r\n",
        "camión, ñandú,plaça , coŀlegi,",
        "camión, ñandú, plaça y col•legi.",
        "camión; ñandú\nplaça, col·legi",
        "camión\tñandú\nplaça\tcol·legi",
        "camión ñandú plaça col·legi",
        '"camión","ñandú"\n«plaça»,“col·legi”',
        "1. camión\n2) ñandú\n- plaça\n• col·legi",
        "```csv\n**camión**\n`ñandú`\nplaça\ncol·legi\n```",
        "1;camión\n2;ñandú\n3;plaça\n4;col·legi",
        "4\ncamión/S\nñandú/S\nplaça\ncol·legi/E\n",
        unicodedata.normalize("NFD", "camión\nñandú\nplaça\ncol·legi"),
    ],
)
def test_words_as_people_write_them(text):
    found = own.read_text(text)
    assert (found.words, found.rejected) == (WORDS, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_people_save_them(tmp_path, encoding):
    (tmp_path / "w.txt").write_bytes("\r\n".join(WORDS).encode(encoding))
    assert own.read_file(tmp_path / "w.txt").words == WORDS


def test_entries_that_cannot_be_used_are_listed_with_the_reason():
    found = own.read_text(
        f"Costa Rica\nR2D2\nx\npapá\n\nPAPA\n{'ab' * 16}\n"
        "esto no es una palabra\n<b>sí\nдом\na\x1bb"
    )
    assert found.words == ["Costa Rica", "papá"]
    assert list(map(str, found.rejected)) == [
        "Line 2, “R2D2”: There is no tile for “2”.",
        "Line 3, “x”: It needs two different letters.",
        "Line 6, “PAPA”: It repeats “papá”.",
        f"Line 7, “{'ab' * 16}”: It has more than 30 letters.",
        "Line 8, “esto no es una palabra”: It is a sentence; use commas.",
        "Line 9, “<b>sí”: There is no tile for “<”.",
        "Line 10, “дом”: There is no tile for “д”.",
        "Line 11, “a\ufffdb”: There is no tile for “U+001B”.",
    ]


def test_a_heading_picks_its_column_and_another_can_be_chosen():
    text = "Tema tres\nN;Palabra;Inglés\n1;perro;dog\n2;gato;cat\n3"
    found = own.read_text(text)
    assert (found.words, found.columns) == (["perro", "gato"], ["N", "Palabra", "Inglés"])
    assert [(r.entry, r.reason) for r in found.rejected] == [
        ("Tema tres", "It is a heading."),
        ("Palabra", "It is a heading."),
    ]
    assert own.read_text(text, 2).words == ["dog", "cat"]
    assert own.read_text(text, own.ALL_COLUMNS).words == ["perro", "dog", "gato", "cat"]


def test_a_heading_under_merged_cells_is_found():
    assert own.read_text("Datos,,Más\nPalabra,Inglés,Nota\nsol,sun,1").words == ["sol"]


def test_the_word_word_further_down_is_a_word():
    assert own.read_text("frase\nverbo\npalabra\nletra").words[1:] == ["verbo", "palabra", "letra"]
    assert own.read_text("palabra, frase").words == ["palabra", "frase"]


def test_a_workbook_column(tmp_path):
    book = openpyxl.Workbook()
    for row in [[], [None, "Paraules", "Nota"], *([None, word, 7.5] for word in WORDS)]:
        book.active.append(row)
    book.save(tmp_path / "w.xlsx")
    assert own.read_file(tmp_path / "w.xlsx").words == WORDS


def dictionary(folder, aff, dic, encoding):
    (folder / "x.aff").write_bytes(aff.encode(encoding))
    (folder / "x.dic").write_bytes(dic.encode(encoding))
    return folder / "x.dic"


@pytest.mark.parametrize(
    ("named", "encoding", "word"),
    [
        ("UTF-8", "utf-8", "ñandú"),
        ("ISO8859-1", "latin-1", "ñandú"),
        ("ISO8859-15", "iso8859-15", "cœur"),
        ("ISO8859-2", "iso8859-2", "łąka"),
        ("microsoft-cp1250", "cp1250", "łąka"),
        ("ISO8859-1", "utf-8", "ñandú"),
    ],
)
def test_a_dictionary_is_read_in_the_encoding_that_its_aff_names(tmp_path, named, encoding, word):
    dic = f"3\r\n\ta remark\r\n{word}/SG\r\nsol\tpo:noun\r\nmar po:noun\r\n"
    path = dictionary(tmp_path, f"# rules\r\nSET {named}\r\n", dic, encoding)
    assert own.read_file(path).words == [word, "sol", "mar"]
    assert own.read_file(path.with_suffix(".aff")).words == [word, "sol", "mar"]


@pytest.mark.parametrize(
    ("aff", "good", "bad"),
    [
        ("FORBIDDENWORD !", "S", "S!"),
        ("FLAG long\nNEEDAFFIX ZZ", "AZZB", "ABZZ"),
        ("NEEDAFFIX !\nSFX S Y 2\nSFX S 0 0 [^g]a\nSFX S 0 s .", "S!", "S!"),
        ("NEEDAFFIX !\nSFX S Y 1\nSFX S a a .\nSFX T Y 1\nSFX T 0 0/! .", "S!", "T!"),
        ("FLAG num\nONLYINCOMPOUND 12", "1,120", "3,12"),
        ("AF 2\nAF S\nAF SX\nFORBIDDENWORD X", "1", "2"),
    ],
)
def test_what_a_dictionary_marks_as_no_word_is_left_out(tmp_path, aff, good, bad):
    found = own.read_file(dictionary(tmp_path, aff, f"2\nhaya/{good}\nhaiga/{bad}\n", "utf-8"))
    assert (found.words, [(r.line, r.entry) for r in found.rejected]) == (["haya"], [(3, "haiga")])


def test_names_are_left_out_of_a_whole_languages_dictionary_only(tmp_path):
    path = tmp_path / "x.dic"
    path.write_text("Rosa\nrosa\n" + "sol\n" * 6000, encoding="utf-8")
    assert own.read_file(path).words == ["rosa", "sol"]
    path.write_text("Madrid\nsol\n", encoding="utf-16")
    assert own.read_file(path).words == ["Madrid", "sol"]


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        ("a.pdf", b"%PDF-1.7\nstream", "Copy and paste"),
        ("a.rtf", b"{\\rtf1 sol}", "Copy and paste"),
        ("a.aff", b"SET UTF-8", "Load the .dic"),
        ("a.txt", b"ab\n" * 300_001, "up to 300,000 entries"),
        ("a.txt", b"ab," * 300_001, "up to 300,000 entries"),
        ("a.txt", b"a" * 10_000_001, "too large"),
    ],
    ids=range(7),
)
def test_files_that_are_refused(tmp_path, name, data, message):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(UserError, match=message):
        own.read_file(tmp_path / name)


def test_an_encoding_that_does_not_exist_is_named(tmp_path):
    with pytest.raises(UserError, match="KLINGON"):
        own.read_file(dictionary(tmp_path, "SET KLINGON", "1\nñu", "latin-1"))


def test_reading_can_be_cancelled():
    progress = Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        own.read_text("sol\nmar", progress=progress)


@given(st.text(st.sampled_from(list("aábñçl·.,;\t\n \"'-/1\u0301д"))) | st.text())
def test_whatever_is_pasted_the_words_are_playable(text):
    keys = list(map(key, own.read_text(text).words))
    assert len(set(keys)) == len(keys)
    assert all(set(tiles) <= set(ALPHABET) and len(set(tiles)) > 1 for tiles in keys)


def test_lists_are_saved_renamed_and_deleted(store):
    lists = Lists(store)
    assert lists.save("  Tema\t3 ", WORDS) == "Tema 3"
    lists.save("árboles", ["pino"])
    lists.save("TEMA 3", ["sol"], replacing="Tema 3")
    assert (lists.names(), Lists(store).words("TEMA 3")) == (["árboles", "TEMA 3"], ["sol"])
    lists.delete("TEMA 3")
    assert (lists.names(), lists.words("TEMA 3")) == (["árboles"], [])


@pytest.mark.parametrize(
    ("name", "words", "message"),
    [
        (" ", WORDS, "a name"),
        ("x" * 41, WORDS, "up to 40"),
        ("UNO", WORDS, "already"),
        ("tres", [], "no word"),
    ],
)
def test_a_refused_list_loses_nothing(store, name, words, message):
    lists = Lists(store)
    lists.save("uno", ["sol"])
    lists.save("dos", ["mar"])
    with pytest.raises(UserError, match=message):
        lists.save(name, words, replacing="dos")
    assert [lists.words(name) for name in lists.names()] == [["mar"], ["sol"]]
