"""The starter bots, saved and run as a student would, against the real judge."""

import asyncio
import json
import shutil
import subprocess
import sys
from contextlib import ExitStack, suppress

import pytest

from core import i18n
from core.arena.bots import starters
from core.arena.championship import Championship, stored_plans
from core.arena.connect_four import ConnectFour
from core.arena.judge import Judge
from core.errors import UserError
from tests.core.arena.bots.scripted import run

ARENA = [sys.executable, "-m", "core.cli", "arena"]
AMPLE_MS = 60_000


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return starters.save(tmp_path_factory.mktemp("Año 3 & más"))


@pytest.fixture(scope="module")
def cpp_bot(folder):
    if not shutil.which("g++"):
        pytest.skip("g++ is absent")
    flags = ["-std=c++11", "-Wall", "-Wextra", "-Werror"]
    subprocess.run(["g++", *flags, "-o", "bot", "bot.cpp"], cwd=folder, check=True, timeout=300)
    return str(folder / "bot")


@pytest.fixture
def launch():
    with ExitStack() as stack:

        def start(*command):
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
            # On Windows the starter, like any Python script, prints in the system's code page.
            text = {"encoding": "utf-8", "errors": "replace"}
            started = subprocess.Popen(list(map(str, command)), **text, **pipes)
            stack.enter_context(started)
            stack.callback(started.kill)
            return started

        yield start


def test_both_starters_play_a_championship_through_a_restart_of_the_judge(
    store, folder, cpp_bot, launch
):
    async def main():
        judge = Judge(store, ConnectFour(), "4821")
        port = await judge.listen("127.0.0.1", 0)
        bot = [*ARENA, "bot", "--port", port, "--code", "4821", "--json", "--name"]
        bots = {
            "Py Ñu": launch(sys.executable, folder / "bot.py", "Py Ñu", "127.0.0.1", port, "4821"),
            "C++": launch(*bot, "C++", "--", cpp_bot),
            "Medium": launch(*bot, "Medium", "--level", "medium"),
        }
        await judge.gather(3)
        judge.draw(move_ms=AMPLE_MS, seed=1)
        playing = asyncio.ensure_future(judge.play())
        judge.on_game = lambda match: playing.cancel()
        with suppress(asyncio.CancelledError):
            await playing
        await judge.close()

        judge = Judge(store, ConnectFour(), "other")
        judge.resume(Championship(store, next(iter(stored_plans(store)))))
        await judge.listen("127.0.0.1", port)
        await judge.wait_for_all()
        podium = await judge.play()
        await judge.close()
        return bots, podium, judge.championship.bracket

    bots, podium, bracket = run(main())
    assert sorted(podium) == sorted(bots)
    games = [game for match in bracket.matches for game in match.games]
    assert len(games) >= 4
    assert {game.reason.code for game in games} <= {"won", "drawn"}
    printed = {name: bot.communicate(timeout=60)[0] for name, bot in bots.items()}
    assert [bot.returncode for bot in bots.values()] == [0, 0, 0]
    assert printed["Py Ñu"].endswith(f"BYE {podium.index('Py Ñu') + 1}\n")
    for name in ("C++", "Medium"):
        assert json.loads(printed[name]) == {"place": podium.index(name) + 1}


def test_the_cpp_starter_passes_the_check(cli, cpp_bot):
    done = cli("arena", "check", "--move-ms", AMPLE_MS, "--", cpp_bot)
    assert done.returncode == 0
    assert done.stdout.endswith("Your bot is ready for the championship.\n")


def test_the_python_starter_passes_the_check(folder, launch):
    check = launch(*ARENA, "check", "--port", 0, "--move-ms", AMPLE_MS, "--json")
    port = check.stderr.readline().split("port ")[1].split(".")[0]
    bot = launch(sys.executable, folder / "bot.py", "Ana", "127.0.0.1", port)
    report = json.loads(check.communicate(timeout=90)[0])
    assert report["ready"]
    assert report["checks"][0] == {"check": "hello", "status": "pass"}
    assert report["checks"][-1]["check"] == "comes-back"
    assert bot.stdout.readline().startswith("WELCOME")


def test_the_starters_are_short(folder):
    for name in ("bot.py", "bot.cpp"):
        assert len((folder / name).read_text().splitlines()) <= 45


def test_saving_again_leaves_a_students_work_alone(tmp_path):
    first = starters.save(tmp_path)
    (first / "bot.py").write_text("mine")
    i18n.set_language("es")
    second = starters.save(tmp_path)
    assert (first / "bot.py").read_text() == "mine"
    assert sorted(file.name for file in second.iterdir()) == ["LEEME.txt", "bot.cpp", "bot.py"]
    assert "función «choose»" in (second / "LEEME.txt").read_text("utf-8-sig")


def test_a_folder_that_is_not_there_is_named(tmp_path):
    with pytest.raises(UserError, match=r"nowhere.*does not exist"):
        starters.save(tmp_path / "nowhere")
