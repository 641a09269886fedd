import pytest


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "tema 1.txt"
    path.write_text("¿Capital? {~Quito =Lima}\n\nRedacta {}\n\nLlueve {F}", encoding="cp1252")
    return path


def test_json_is_the_same_in_every_language(cli, file):
    done = cli("questions", "check", file, "--json", "--lang", "es")
    assert done.stdout == cli("questions", "check", file, "--json", "--lang", "ca").stdout
    assert [(q["text"], q["answers"], q["correct"]) for q in done.json()["questions"]] == [
        ("¿Capital?", ["Quito", "Lima"], 1),
        ("Llueve", ["True", "False"], 1),
    ]
    assert [(s["line"], s["reason"]) for s in done.json()["skipped"]] == [
        (3, "Essay questions cannot be played.")
    ]


def test_the_report_is_printed_and_nothing_is_stored(cli, file, home):
    done = cli("questions", "check", file, "--list", "--lang", "es")
    assert done.returncode == 0
    assert "Hay 2 preguntas listas para jugar. Se ha omitido 1." in done.stdout
    assert "* B) Lima" in done.stdout
    assert "Línea 3: Las preguntas de ensayo" in done.stdout
    assert not home.exists()


def test_a_refusal_is_in_the_users_language(cli, file):
    file.write_text("")
    done = cli("questions", "check", file, "--json", "--lang", "ca")
    assert (done.returncode, done.stdout, done.stderr) == (2, "", "El fitxer és buit.\n")


def checked(cli, file, *flags):
    done = cli("questions", "check", file, "--json", *flags)
    return [q["answers"][q["correct"]] for q in done.json()["questions"]]


def refusal(cli, file, *flags):
    done = cli("questions", "check", file, "--json", "--lang", "en", *flags)
    assert (done.returncode, done.stdout) == (2, "")
    return done.stderr


def test_formulas_are_readable_and_their_source_is_kept(cli, file):
    text = r"¿Cuánto es \(\frac{3}{4}\)?"
    file.write_text(f"pregunta;a;b;correcta\n{text};1;Las dos primeras;A\nP;x;y;B", "utf-8")
    first, second = cli("questions", "check", file, "--json").json()["questions"]
    assert (first["text"], first["source"]["text"]) == ("¿Cuánto es 3/4?", text)
    assert (first["picture"], first["keep_order"]) == (False, True)
    assert (second["keep_order"], "source" in second) == (False, False)


def test_an_encoding_can_be_named(cli, file):
    file.write_text("P {=cigüeña ~y}", encoding="cp850")
    assert checked(cli, file, "--encoding", "CP850") == ["cigüeña"]
    assert "mac-roman" in refusal(cli, file, "--encoding", "apple")


def test_an_open_count_names_its_flag(cli, file):
    file.write_text('[{"question": "P", "options": ["x", "y", "z"], "answer": 1}]', "utf-8")
    assert "--count-from 0" in refusal(cli, file)
    assert checked(cli, file, "--count-from", "0") == ["y"]
    assert checked(cli, file, "--count-from", "1") == ["x"]


def test_unknown_columns_name_their_flag(cli, file):
    file.write_text("foo;bar;baz;qux\nuno;x;y;p\ndos;v;w;q\ntres;r;s;t\n", "utf-8")
    assert "--columns" in refusal(cli, file)
    assert "does not fit" in refusal(cli, file, "--columns", "text,answer")
    assert checked(cli, file, "--columns", "text,-,wrong,right") == ["p", "q", "t"]


def test_a_missing_key_names_its_flag(cli, file):
    file.write_text("1. ¿Uno?\na) x\nb) y\n\n2. ¿Dos?\na) v\nb) w\n", "utf-8")
    assert "--key" in refusal(cli, file)
    assert "no answer C" in refusal(cli, file, "--key", "A,C")
    assert "(2)" in refusal(cli, file, "--key", "ABA")
    assert checked(cli, file, "--key", "b,a") == ["y", "v"]
    assert checked(cli, file, "--key", "A") == ["x", "v"]
