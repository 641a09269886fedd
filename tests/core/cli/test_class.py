import json
import re
import signal
import socket
import subprocess
import sys

import pytest
from PIL import Image

from core.classroom import _rows
from core.errors import UserError
from core.questions.banks import Banks
from core.storage import lesson_locks
from tests.core.classroom.clients import clients, on_a_loop

QUESTIONS = """question,correct,wrong,wrong,level,picture
Capital of Peru?,Lima,Quito,Cali,12,
Which colour is it?,Red,Blue,Green,1,red.png
2 + 2?,4,5,22,5,
"""
TEXTS = ["Capital of Peru?", "Which colour is it?", "2 + 2?"]


@pytest.fixture
def file(tmp_path):
    Image.new("RGB", (40, 30), "red").save(tmp_path / "red.png")
    (tmp_path / "quiz.csv").write_text(QUESTIONS, encoding="utf-8")
    return tmp_path / "quiz.csv"


@pytest.fixture
def serve(file):
    started = []

    def start(*flags, port=0):
        words = ["class", "serve", "--questions", file, "--port", port, *flags]
        command = [sys.executable, "-m", "core.cli", *map(str, words)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        started.append(process := subprocess.Popen(command, **pipes))
        process.said = ""
        while not (found := re.search(r"http://127\.0\.0\.1:(\d+)/\S+", process.said)):
            line = process.stderr.readline()
            assert line, process.said
            process.said += line
        process.url, process.port = found[0], int(found[1])
        return process

    yield start
    for process in started:
        process.kill()
        process.communicate()


async def choose(pupil, number, option):
    view = await pupil.sees(stage="asking", number=number)
    assert view["puzzle"]["blocks"][0]["text"] == [TEXTS[number]]
    letter = "ABC"[view["puzzle"]["shape"]["options"].index([option])]
    assert await pupil.ask("answer", number=number, text=letter) is None
    await pupil.sees(stage="result")
    assert await pupil.ask("next", number=number) is None


@on_a_loop
async def test_a_killed_lesson_resumes_with_nothing_lost_and_a_finished_one_does_not(serve, store):
    flags = ("--pupils", 2, "--code", "LUNA", "--json")
    first = serve(*flags)
    assert first.url == f"http://127.0.0.1:{first.port}/LUNA"
    async with clients(first.url) as room:
        ana, other_ana = await room.join("Ana"), await room.join("Ana")
        await choose(ana, 0, "Lima")
        await choose(other_ana, 0, "Cali")
        await choose(ana, 1, "Red")
        first.kill()
        first.wait()

        second = serve(*flags, port=first.port)
        assert "Resuming" in second.said
        ana, other_ana = await room.connect(ana.key), await room.connect(other_ana.key)
        await choose(await room.join("Luis"), 0, "Lima")
        picture = (await other_ana.sees(number=1))["puzzle"]["blocks"][1]["asset"]
        assert (await room.get(f"/LUNA/asset/{picture}")).content_type.startswith("image/")
        await choose(ana, 2, "4")
        await choose(other_ana, 1, "Red")
        await choose(other_ana, 2, "22")
        await other_ana.sees(stage="end")
        assert await other_ana.is_closed()
    output, said = second.communicate()
    assert (second.returncode, "Traceback" in said) == (0, False)
    assert json.loads(output) == {
        "pupils": [
            {"name": "Ana", "answered": 3, "right": 3},
            {"name": "Ana", "answered": 3, "right": 1},
            {"name": "Luis", "answered": 1, "right": 1},
        ],
        "questions": [
            {"text": TEXTS[0], "answered": 3, "right": 2},
            {"text": TEXTS[1], "answered": 2, "right": 2},
            {"text": TEXTS[2], "answered": 2, "right": 1},
        ],
    }
    assert "Resuming" not in serve(*flags, port=first.port).said
    assert Banks(store).all() == []


def test_only_the_same_questions_and_code_are_resumed(serve, file):
    def resumes(*flags):
        process = serve("--pupils", 1, *flags)
        process.kill()
        process.wait()
        return "Resuming" in process.said

    assert not resumes("--code", "ONE")
    assert not resumes("--code", "TWO")
    assert resumes()
    assert not resumes("--new")
    file.write_text(QUESTIONS.replace("Cali", "Cusco"), encoding="utf-8")
    assert not resumes()


def test_a_running_lesson_is_kept_from_the_window_and_from_a_second_command(
    serve, cli, file, store
):
    first = serve("--pupils", 1)
    [heading] = _rows.headings(store)
    with pytest.raises(UserError, match="another window or terminal"):
        lesson_locks.check_free(store.folder, heading.id)
    done = cli("class", "serve", "--questions", file, "--pupils", 1, "--port", 0)
    assert (done.returncode, "add --new" in done.stderr) == (2, True)
    assert _rows.headings(store) == [heading]
    first.kill()
    first.wait()
    assert list(lesson_locks.found(store.folder)) == [heading.id]
    assert not lesson_locks.any_held(store.folder)
    assert list(store.folder.glob("lesson-*")) == []


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C would reach the tests' console too")
@on_a_loop
async def test_ctrl_c_prints_the_results_so_far(serve):
    process = serve("--pupils", 2)
    async with clients(process.url) as room:
        await choose(ana := await room.join("Ana"), 0, "Lima")
        process.send_signal(signal.SIGINT)
        assert await ana.is_closed()
    output, said = process.communicate()
    assert (process.returncode, "Traceback" in said) == (130, False)
    assert "run the same command again" in said
    assert output.splitlines()[1].split() == ["1", "/", "1", "Ana"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--pupils", 0], "--pupils goes from 1 to 450"),
        (["--port", 70000], "--port goes from 0 to 65535"),
        (["--code", "a/b"], "letters, digits and hyphens"),
        (["--host", "teacher"], "is not an address"),
        (["--host", "0.0.0.0"], "INGENIO_ARENA_NETWORK=off"),
        (["--questions", "absent.csv"], "absent.csv"),
        (["--port", None], "is in use"),
    ],
)
def test_bad_input_exits_2_and_leaves_no_lesson(cli, file, store, flags, cause):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        flags = [taken.getsockname()[1] if flag is None else flag for flag in flags]
        done = cli("class", "serve", "--questions", file, "--pupils", 1, "--json", *flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert _rows.headings(store) == []
