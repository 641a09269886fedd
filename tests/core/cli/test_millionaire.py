import io
import re
import signal
import subprocess
import sys
import time
from base64 import b64encode

import pytest
from PIL import Image

from core.cli import terminal
from core.cli.main import main
from core.play.stopwatch import Stopwatch
from core.questions.banks import Banks
from core.storage import pictures
from tests.core.games.millionaire.playing import new_game, play_out, sums

FILE = "pregunta;a;b;c;d;correcta;explicacion\n¿[bold]Año?;1;2;3;Todas las anteriores;d;[/x] Así\n"


def right_letters(seed, players=("Ana",)):
    return ["abcd"[asked.correct] for asked in play_out(new_game(None, players, seed)).rounds]


@pytest.fixture
def play(monkeypatch, capsys):
    """Run the command in this process, with some lines piped in."""

    def run(*words, lines=()):
        typed = "".join(f"{line}\n" for line in lines).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        status = main(["millionaire", *map(str, words)])
        return (status, *capsys.readouterr())

    return run


def test_the_million_is_won_through_a_pipe_and_recorded(cli, store):
    stdin = "".join(f"{letter}\r\ns\r\n" for letter in right_letters(5))
    done = cli("millionaire", "--seed", 5, "--player", "Ana", "--lang", "es", stdin=stdin)
    assert done.returncode == 0
    assert "Ana: un premio de 1.000.000, con 15 aciertos." in done.stdout
    assert "\x1b" not in done.stdout
    assert store.query("SELECT score, helped FROM results") == [(1_000_000, 0)]


def test_each_player_can_be_given_an_age_band(play):
    game = new_game(None, ("Ana", "Luis"), 5, ages="6-8", second_ages="9-12")
    first, second = play_out(game).rounds[:2]
    flags = ("--player", "Ana", "--player", "Luis", "--ages", "6-8", "--ages", "9-12")
    _status, out, _err = play("--seed", 5, *flags, lines=["abcd"[first.correct], "y", ""])
    assert first.question("en").text in out
    assert second.question("en").text in out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(("--ages", "9-12"), "once for each --player"), (("--resume",), "leave out --ages")],
)
def test_an_age_band_that_would_be_ignored_is_refused(play, flags, cause):
    status, _out, err = play("--ages", "6-8", *flags)
    assert (status, cause in err) == (2, True)


def test_an_answer_is_not_final_until_confirmed(play):
    right = right_letters(5)[0]
    wrong = "a" if right != "a" else "b"
    _status, out, _err = play("--seed", 5, lines=[wrong, "n", "y", "", "f", wrong, right, right])
    assert "Choose an answer first." in out
    assert "Type a letter (A, B, C, D)" in out
    assert "no such answer" in out
    assert "Right! You have 100." in out


def test_the_end_of_input_saves_and_lifelines_stay_spent(play):
    status, out, _err = play("--seed", 5, lines=["50", "público", "T"])
    assert status == 0
    assert sum(map(int, re.findall(r"[A-D] +(\d+)%", out))) == 100
    assert "--resume" in out
    _status, again, _err = play("--resume", lines=["50", "p", "t", "q"])
    assert again.count("already used") == 3
    assert len(re.findall(r"^  [A-D]\) ", again, re.MULTILINE)) == 2
    assert re.search("“I .*”", out)[0] in again


def test_two_play_and_walking_away_asks_first(play):
    first, second = right_letters(5, ("Ana", "Luis"))[:2]
    lines = [first, "y", "r", "n", "r", "y", "r", "y"]
    _status, out, _err = play("--seed", 5, "--player", "Ana", "--player", "Luis", lines=lines)
    assert "Luis · Question 1 of 15" in out
    assert f"You walk away with 0. It was {second.upper()}." in out
    assert "Ana wins!" in out


def test_the_code_that_is_printed_deals_the_same_in_another_language(play):
    _status, out, _err = play(lines=["r", "y"])
    code, letter = re.search(r"code: (\S+)", out)[1], re.search(r"It was (\w)", out)[1]
    assert "Correcte!" in play("--code", code, "--lang", "ca", lines=[letter, "s"])[1]


def test_a_late_answer_is_out_of_time(play, monkeypatch):
    def answer_late(prompt):
        monkeypatch.setattr(Stopwatch, "elapsed_ms", 60_000)
        return "a"

    monkeypatch.setattr(terminal, "ask", answer_late)
    assert "Time is up." in play("--seconds", 15)[1]


def test_a_teacher_s_file_plays_as_plain_text_and_lists_what_it_skipped(play, tmp_path):
    file = tmp_path / "mías.csv"
    file.write_bytes(f"{FILE}Rota;1;2;3;4;z;\n".encode("cp1252"))
    status, out, err = play("--questions", file, lines=["d", "y"])
    assert status == 0
    for text in (
        "Question 1 of 1",
        "¿[bold]Año?",
        "D) Todas las anteriores",
        "[/x] Así",
        "million",
    ):
        assert text in out
    assert "Line 3" in err


def test_a_game_resumes_after_its_file_is_gone(play, tmp_path):
    file = tmp_path / "mine.csv"
    file.write_text(FILE, encoding="utf-8")
    play("--questions", file)
    file.unlink()
    assert "million" in play("--resume", lines=["d", "y"])[1]


def test_a_stored_bank_is_found_by_name(play, store):
    Banks(store).create("Matemáticas", sums(4, options=6))
    assert "  F) " in play("--bank", "matematicas")[1]
    status, _out, err = play("--bank", "Historia")
    assert (status, "Matemáticas" in err) == (2, True)


@pytest.mark.parametrize(
    ("content", "flags", "cause"),
    [
        (None, [], "does not exist"),
        ("pregunta,a,b,c,d,correcta\nRota,1,2,3,4,z\n", [], "no questions to play"),
        (FILE, ["--daily"], "bring their own questions"),
        (FILE, ["--player", "Ana", "--player", "Luis"], "two players need two"),
    ],
)
def test_bad_input_names_its_cause(play, tmp_path, content, flags, cause):
    file = tmp_path / "mine.csv"
    if content:
        file.write_text(content, encoding="utf-8")
    status, out, err = play("--questions", file, *flags)
    assert (status, out) == (2, "")
    assert cause in err


def test_in_a_terminal_the_ladder_stands_beside_the_question(capsys, monkeypatch):
    typed = iter([right_letters(5)[0], "y", "", "q"])
    monkeypatch.setattr(terminal, "ask", lambda prompt: next(typed))
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "80")
    assert main(["millionaire", "--seed", "5"]) == 0
    out = re.sub(r"\x1b\[[\d;?]*\w", "", capsys.readouterr().out)
    assert re.search(r"> +2 +200 +│", out)
    assert re.search(r"10 +32,000 \* +│", out)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_saves_and_ends_without_a_traceback():
    with subprocess.Popen(
        [sys.executable, "-m", "core.cli", "millionaire"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert any("[Q]" in line for line in process.stdout)
        process.send_signal(signal.SIGINT)
        assert "Game saved" in process.stdout.read()
        assert (process.wait(), process.stderr.read().strip()) == (130, "")


def test_a_file_is_played_in_ordinary_signs_and_its_picture_is_saved(play, store, tmp_path):
    Image.new("RGB", (20, 20), "red").save(png := io.BytesIO(), "PNG")
    source = f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
    (path := tmp_path / "tema.xml").write_text(
        rf"""<quiz><question type="multichoice">
        <questiontext format="html"><text><![CDATA[¿\(2^3\)? <img src="{source}">]]></text>
        </questiontext><generalfeedback><text>Es \(2\cdot 4\)</text></generalfeedback>
        <answer fraction="100"><text>\(\sqrt{{64}}\)</text></answer>
        <answer fraction="0"><text>6</text></answer></question></quiz>""",
        encoding="utf-8",
    )
    _status, out, _err = play("--questions", path)
    assert "¿2³?\n[This question has a picture" in out
    ((name,),) = store.query("SELECT hash FROM pictures")
    assert pictures.get(store, name)
    _status, out, _err = play("--resume", lines=["r", "y"])
    assert (") √64" in out, "Es 2 · 4" in out, "\\" in out) == (True, True, False)


def test_the_reading_flags_need_a_file_and_apply_to_it(play, tmp_path):
    (path := tmp_path / "tema.csv").write_bytes(FILE.encode("cp850"))
    assert "¿[bold]Año?" in play("--questions", path, "--encoding", "cp850")[1]
    status, _out, err = play("--encoding", "cp850")
    assert (status, "go with --questions" in err) == (2, True)
