"""Tries the packages in dist/ as their users would. pytest runs it only when it is named:

python3 run.py bundle && python3 run.py test tests/bundle/try_built.py
"""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from PIL import Image

from core import __version__, listening
from core.cli.main import COMMANDS
from core.puzzles import KINDS
from gui import catalog
from resources.build.bundle import PROJECT, notices, packages
from tests.core.classroom.clients import clients
from tests.core.printing.reading import pages
from tests.core.reading.workbook_files import xlsx
from tests.gui.driver import Driver
from tests.listening import needs_pulseaudio, private_room, until

DIST = PROJECT / "dist"
LINUX, MACOS, WINDOWS = (sys.platform == name for name in ("linux", "darwin", "win32"))
NOBODY = 65534
PATIENCE = 900

linux_only = pytest.mark.skipif(not LINUX, reason="Linux only")


class User:
    """Someone who is not root and has an empty home and no locale."""

    def __init__(self, home, display):
        self.home = home
        home.mkdir()
        self._identity = {}
        if WINDOWS:
            self.environment = {**os.environ, "INGENIO_HOME": str(home)}
            for name in ("PYTHONPATH", "QT_QPA_PLATFORM"):
                self.environment.pop(name, None)
        else:
            self.environment = {"HOME": str(home), "PATH": "/usr/bin:/bin"}
            if os.geteuid() == 0:
                os.chown(home, NOBODY, NOBODY)
                self._identity = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        self.environment |= {"LANGUAGE": "en", "INGENIO_RATES_URL": "off", **display}
        self.environment["INGENIO_SOUND"] = "off"

    def start(self, *command, **options):
        words = [str(word) for word in command]
        return subprocess.Popen(
            words, cwd=self.home, env=self.environment, **self._identity, **options
        )

    def run(self, *command, status=0):
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = self.start(*command, **streams, encoding="utf-8")
        try:
            output, errors = process.communicate(timeout=PATIENCE)
        finally:
            process.kill()
        assert process.returncode == status, errors
        return output

    def double_click(self, *command):
        """Run with no standard streams, and return the exit status."""
        if WINDOWS:
            process = self.start(*command, creationflags=subprocess.DETACHED_PROCESS)
        else:
            process = self.start("sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", *command)
        try:
            return process.wait(PATIENCE)
        finally:
            process.kill()


def set_writable(folder, writable):
    for path in (folder, *folder.rglob("*")):
        if not path.is_symlink():
            mode = path.stat().st_mode
            path.chmod(mode | 0o200 if writable else mode & ~0o222)


@pytest.fixture(scope="module")
def scratch():
    """A folder that another user may enter, as pytest's own are not."""
    folder = Path(
        tempfile.mkdtemp(prefix="ingenio-trial-", dir="/tmp" if LINUX else None)
    ).resolve()
    folder.chmod(0o755)
    yield folder
    set_writable(folder, True)
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def display():
    """The variables that lead to a screen: on Linux, an X server of its own."""
    if not LINUX:
        yield {}
        return
    # It picks a free number and prints it when ready. A reset would turn the next client away.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield {"DISPLAY": f":{int(server.stdout.readline())}"}
        finally:
            server.terminate()


@pytest.fixture
def user(scratch, display, tmp_path):
    return User(scratch / f"Begoña {tmp_path.name}", display)


@pytest.fixture(scope="module")
def app(scratch):
    """The folder of the programs, unpacked from the archive and then made read-only."""
    folder, archive = scratch / "Matemàtiques y más, 2º Ñ", packages.archive_path(DIST)
    folder.mkdir()
    folder.chmod(0o755)
    if MACOS:
        subprocess.run(["ditto", "-x", "-k", archive, folder], check=True)
    else:
        shutil.unpack_archive(archive, folder)
    set_writable(folder, False)
    return folder / ("Ingenio.app/Contents/MacOS" if MACOS else "Ingenio")


@pytest.fixture(scope="module")
def deb():
    [package] = DIST.glob(f"ingenio_{__version__}_*.deb")
    return package


@pytest.fixture
def cli(app, user):
    return lambda *words, **options: user.run(app / "ingenio-cli", *words, **options)


def self_check(user, program):
    status = user.double_click(program, "--self-check", "report")
    file = user.home / "report" / "report.json"
    assert file.exists(), user.run(program, "--self-check", "report")  # again, to hear why
    report = json.loads(file.read_bytes())
    assert not report["failed"], "\n".join(map(": ".join, report["failed"].items()))
    assert status == 0
    # The headlines of the two games' statistics.
    assert report["passed"]["game"] == "5 out of 5"
    assert report["passed"]["picas"].startswith("Solved")
    return report


def test_the_window_does_everything_with_no_streams(app, user):
    report = self_check(user, app / ("ingenio" if LINUX else "Ingenio"))
    assert report["platform"] == ("xcb" if LINUX else "cocoa" if MACOS else "windows")
    assert not report["streams"]
    assert {f"page {entry.id} es" for entry in catalog.ENTRIES} <= set(report["passed"])
    assert report["passed"]["factor"] == [str(2**61 - 1), str(2**89 - 1)]
    assert report["passed"]["formula"] == "5/6 = 0.8333…"  # and its glyphs were drawn
    if LINUX:
        assert report["qt_messages"] == []
        assert "Word Search" in pages(user.home / "report" / "sheet.pdf")[0]


@linux_only
@needs_pulseaudio
def test_keys_are_heard_until_the_mute_button_is_clicked(app, user, qtbot):
    # The same window, run from source, leaves a game to go on with and says where its button is.
    rehearsal = Driver(user.home / "data")
    rehearsal.start("series")
    mute = rehearsal.button("Turn the sound off", rehearsal.window)
    centre = mute.mapTo(rehearsal.window, mute.rect().center())
    rehearsal.quit()
    for path in user.home.rglob("*"):
        os.chown(path, user.home.stat().st_uid, -1)

    def xdotool(*words):
        return user.run("xdotool", *words).strip()

    def keys_are_heard():
        start = len(room.heard())
        xdotool("key", "--delay", 100, *["7", "BackSpace"] * 3)
        room.listen(0.5)
        return any(room.heard(start))

    with private_room() as room:
        user.environment |= {**room.environment, "INGENIO_HOME": str(user.home / "data")}
        user.environment["LC_ALL"] = "C.UTF-8"  # or Qt would complain on standard error
        with user.start(app / "ingenio", "--open", "series", stderr=subprocess.PIPE) as process:
            try:
                window = xdotool("search", "--sync", "--onlyvisible", "--name", "Ingenio")
                xdotool("windowsize", window, 1024, 640, "windowfocus", "--sync", window)
                assert not any(room.listen(0.5))
                assert "miniaudio" not in Path(f"/proc/{process.pid}/maps").read_text("utf-8")
                until(keys_are_heard)
                click = ("mousemove", "--window", window, centre.x(), centre.y(), "click", 1)
                xdotool(*click)
                until(lambda: not keys_are_heard())
                assert room.players() == 0
                xdotool(*click)
                until(keys_are_heard)
                xdotool("key", "7", "ctrl+q")
                assert process.communicate(timeout=PATIENCE) == (None, b"")
                assert process.returncode == 0
            finally:
                process.kill()


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_loads(cli, command):
    assert f"ingenio-cli {command}" in cli(command, "--help")


def test_commands_that_need_each_library(cli, user):
    def answer(*words):
        return json.loads(cli(*words, "--json"))

    assert cli("--version").strip() == __version__
    assert answer("calc", "0.1 + 0.2")["value"] == "0.3"
    assert "lcm(2; 3) = 6" in cli("calc", "1/2 + 1/3", "--steps")
    assert answer("convert", "1", "mi", "m")["value"] == "1609.344"
    assert "2 EUR" in cli("convert", "2", "euros", "USD", "--lang", "ca")  # names and a date
    assert answer("picas", "solve", "395286")[0]["guesses"][-1]["guess"] == "395286"
    primes = (2**61 - 1, 2**107 - 1)
    assert answer("factor", primes[0] * primes[1])["factors"] == [[str(p), 1] for p in primes]
    workbook = user.home / "años.xlsx"
    workbook.write_bytes(xlsx([[1], [2], [6]]))
    workbook.chmod(0o644)
    assert answer("stats", workbook)["mean"] == "3"
    cli("wordsearch", "--rows", "10", "--cols", "10", "--pdf", "sopa ñ.pdf")
    assert (user.home / "sopa ñ.pdf").read_bytes().startswith(b"%PDF")
    cli("puzzle", "scramble", "--level", "1", "--pdf", "pictures.pdf")
    assert (user.home / "pictures.pdf").read_bytes().startswith(b"%PDF")
    assert cli("calc", "1/0", status=2) == ""


QUESTIONS = {
    "a.md": "1. Capital of Peru?\n\n- [ ] Quito\n- [x] Lima\n",
    "a.csv": "question,a,b,correct,picture\nIs \\(2^3\\) in Lima?,Quito,Lima,B,map.webp\n",
    "a.xml": '<quiz><question type="multichoice"><questiontext format="html"><text>'
    "&lt;p>Capital of Peru?&lt;/p></text></questiontext>"
    '<answer fraction="0"><text>Quito</text></answer>'
    '<answer fraction="100"><text>Lima</text></answer></question></quiz>',
}


def write_questions(user):
    for name, text in QUESTIONS.items():
        (user.home / name).write_text(text, "utf-8")
    Image.new("RGB", (40, 30), "red").save(user.home / "map.webp")


@pytest.mark.parametrize("name", QUESTIONS)
def test_questions_are_read_and_printed(cli, user, name):
    write_questions(user)
    [read] = json.loads(cli("questions", "check", name, "--pdf", "a.pdf", "--json"))["questions"]
    assert (read["answers"][read["correct"]], read["picture"]) == ("Lima", name == "a.csv")
    assert (user.home / "a.pdf").read_bytes().startswith(b"%PDF")


def test_a_pupil_plays_a_lesson(app, user):
    async def play(url):
        async with clients(url) as room:
            assert (await room.get("/static/main.js")).status == 200
            pupil = await room.join("Ana")
            assert await pupil.ask("answer", number=0, text="A") is None
            assert await pupil.ask("next", number=0) is None

    write_questions(user)
    words = ("class", "serve", "--questions", "a.csv", "--pupils", 1, "--port", 0, "--json")
    streams = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    with user.start(app / "ingenio-cli", *words, **streams, encoding="utf-8") as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\S+", process.stderr.readline())[0]
            listening.run(asyncio.wait_for(play(url), PATIENCE))
            [pupil] = json.loads(process.communicate(timeout=PATIENCE)[0])["pupils"]
        finally:
            process.kill()
    assert (process.returncode, pupil["name"], pupil["answered"]) == (0, "Ana", 1)


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_puzzle_is_found_and_printed(cli, user, kind):
    dealt = json.loads(cli("puzzle", kind, "--level", "5", "--explain", "--pdf", "a.pdf", "--json"))
    assert {puzzle["kind"] for puzzle in dealt} == {kind}
    assert (user.home / "a.pdf").read_bytes().startswith(b"%PDF")


def test_a_student_can_save_the_starter_bots(cli, user):
    cli("arena", "starters")
    assert {"bot.py", "bot.cpp"} <= {file.name for file in user.home.rglob("*")}


@linux_only
def test_a_students_program_gets_nothing_of_the_apps_libraries(app, cli, user):
    cli("arena", "check", "--", "sh", "-c", "env > inherited", status=1)
    lines = (user.home / "inherited").read_text("utf-8").splitlines()
    assert f"HOME={user.home}" in lines
    assert [line for line in lines if str(app) in line and not line.startswith("_PYI_")] == []


def test_the_notices_are_there(app):
    text = ((app.parent / "Resources" if MACOS else app) / notices.FILE_NAME).read_text("utf-8")
    for name in (
        "PySide6",
        "python-flint",
        "numpy",
        "reportlab",
        "svgelements",
        "pyinstaller",
        "Nunito",
    ):
        assert f"\n  {name}" in text
    for name in ("ziamath", "ziafont", "latex2mathml", "STIX Two Math", "miniaudio", "cffi"):
        assert f"\n  {name}" in text
    for name in ("aiohttp", "beautifulsoup4", "lxml", "pypdfium2", "python-docx", "segno"):
        assert f"\n  {name}" in text


@linux_only
def test_the_deb_is_small_and_names_what_it_needs(deb):
    assert deb.stat().st_size < 80_000_000
    depends = subprocess.check_output(["dpkg-deb", "--field", deb, "Depends"], text=True)
    needed = {each.split()[0] for each in depends.split(",")}
    assert {"libc6", "libfontconfig1", "libxcb-cursor0", "libxkbcommon-x11-0"} <= needed
    assert not [name for name in needed if "python" in name or "qt" in name]


@linux_only
def test_the_deb_runs_from_its_menu_entry(deb, scratch, user):
    subprocess.run(["dpkg-deb", "--extract", deb, scratch / "deb"], check=True)
    usr = scratch / "deb" / "usr"
    entry = usr / "share" / "applications" / "ingenio.desktop"
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""
    keys = dict(line.split("=") for line in entry.read_text("utf-8").splitlines()[1:])
    assert (usr / f"share/icons/hicolor/48x48/apps/{keys['Icon']}.png").is_file()
    assert self_check(user, usr / "bin" / keys["Exec"])["platform"] == "xcb"
    assert user.run(usr / "bin" / "ingenio-cli", "--version").strip() == __version__
