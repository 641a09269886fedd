"""Installs, plays, upgrades and uninstalls for real, on a Windows that has never had Ingenio.

pytest runs it only when it is named, as ``.ci/run windows installer`` does in an empty prefix.
"""

import json
import os
import shutil
import subprocess
import time
import winreg
from contextlib import contextmanager
from pathlib import Path

import pytest

from core import __version__
from resources.build.bundle import packages
from tests.bundle.try_built import DIST, PATIENCE, User, self_check

APPS_ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Ingenio"
DATA = Path(os.environ["LOCALAPPDATA"], "Ingenio")
USUAL = Path(os.environ["LOCALAPPDATA"], "Programs", "Ingenio")
SHARED = Path(os.environ["PROGRAMFILES"], "Ingenio")
MENU = r"Microsoft\Windows\Start Menu\Programs\Ingenio.lnk"
ICONS = [Path(os.environ["APPDATA"], MENU), Path.home() / "Desktop" / "Ingenio.lnk"]
SHARED_ICONS = [
    Path(os.environ["PROGRAMDATA"], MENU),
    Path(os.environ["PUBLIC"], "Desktop", "Ingenio.lnk"),
]
RUNNING, BAD_FOLDER = 3, 4


def contents(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*")}


def everything():
    return contents(DIST / "Ingenio") | {"ingenio-files.txt", "uninstall-ingenio.exe"}


def apps_entry(root=winreg.HKEY_CURRENT_USER):
    try:
        key = winreg.OpenKey(root, APPS_ENTRY)
    except FileNotFoundError:
        return None
    with key:
        return dict(winreg.EnumValue(key, n)[:2] for n in range(winreg.QueryInfoKey(key)[1]))


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.2)


def install(flags=""):
    # One string, because NSIS takes the folder after /D= without quotes.
    return subprocess.call(f'"{packages.installer_path(DIST)}" /S {flags}', timeout=PATIENCE)


def uninstall(root=winreg.HKEY_CURRENT_USER):
    """Do as Apps does. The uninstaller returns at once, and goes on from a copy of itself."""
    subprocess.run(apps_entry(root)["QuietUninstallString"], check=True, timeout=PATIENCE)
    until(lambda: apps_entry(root) is None)


@pytest.fixture(scope="module", autouse=True)
def _never_installed():
    if DATA.exists() or USUAL.exists() or apps_entry() or apps_entry(winreg.HKEY_LOCAL_MACHINE):
        pytest.exit("Ingenio has been used here, and this trial would remove it and its data.")


@pytest.fixture
def user(_never_installed, tmp_path):
    """Someone whose data is in the usual place."""
    user = User(tmp_path / "Begoña", {})
    del user.environment["INGENIO_HOME"]
    yield user
    for root in (winreg.HKEY_CURRENT_USER, winreg.HKEY_LOCAL_MACHINE):
        if apps_entry(root):
            uninstall(root)
    for folder in (DATA, USUAL):
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def open_window(user):
    with user.start(USUAL / "Ingenio.exe") as window:
        try:
            until((DATA / "ingenio.sqlite3").exists)
            yield
            assert window.poll() is None
        finally:
            window.kill()


def test_it_installs_and_both_headline_games_are_played(user):
    assert install() == 0
    assert contents(USUAL) == everything()
    entry = apps_entry()
    assert (entry["DisplayName"], entry["DisplayVersion"]) == ("Ingenio", __version__)
    assert all(rb"Programs\Ingenio\Ingenio.exe" in icon.read_bytes() for icon in ICONS)
    assert self_check(user, USUAL / "Ingenio.exe")["platform"] == "windows"
    assert json.loads(user.run(USUAL / "ingenio-cli", "calc", "2+2", "--json"))["value"] == "4"
    uninstall()
    assert not [path for path in (USUAL, *ICONS) if path.exists()]


def test_an_upgrade_and_the_uninstall_remove_only_the_apps_own_files(user):
    folder = user.home / "Matemàtiques y más, 2º Ñ"
    assert install(f"/D={folder}") == 0
    # Make it an older version, which had a file and a folder that this one lacks.
    stale = [r"_internal\año\old.dll", r"_internal\año"]
    (folder / stale[1]).mkdir()
    (folder / stale[0]).touch()
    listed = folder / "ingenio-files.txt"
    listed.write_text("\n".join([*stale, listed.read_text("utf-16")]), "utf-16")
    (folder / "THIRD-PARTY-NOTICES.txt").write_text("older")
    teachers = {"preguntas.csv", r"_internal\notas.txt"}
    for name in teachers:
        (folder / name).write_text("mine")
    # Its input ends, which leaves a saved game.
    user.run(folder / "ingenio-cli", "series", "--player", "Ana")
    saved = {file.name: file.read_bytes() for file in DATA.iterdir()}
    assert saved["ingenio.sqlite3"]

    assert install() == 0  # it finds the folder by itself
    assert contents(folder) == everything() | teachers
    assert (folder / "THIRD-PARTY-NOTICES.txt").read_text("utf-8").startswith("Third-party")
    assert not USUAL.exists()
    uninstall()
    assert contents(folder) == {*teachers, "_internal"}
    assert {file.name: file.read_bytes() for file in DATA.iterdir()} == saved

    assert install(f"/D={folder}") == 0  # what was left is no obstacle
    assert install(f"/D={user.home / 'moved'}") == 0
    assert contents(folder) == {*teachers, "_internal"}


def test_nothing_changes_while_it_is_running(user):
    assert install() == 0
    with open_window(user):
        assert install() == RUNNING
        # With _?= the uninstaller runs in place, and so gives its status.
        assert subprocess.call(f"{apps_entry()['QuietUninstallString']} _?={USUAL}") == RUNNING
    assert contents(USUAL) == everything()
    assert all(icon.exists() for icon in ICONS)


def test_a_folder_that_cannot_be_used_is_refused(user):
    theirs = user.home / "_internal" / "python311.dll"
    theirs.parent.mkdir()
    theirs.write_text("another program's")
    assert install(f"/D={user.home}") == BAD_FOLDER
    for folder in (theirs / "Ingenio", r"Q:\Ingenio", "Ingenio", f'"{user.home / "quoted"}"'):
        assert install(f"/D={folder}") == BAD_FOLDER, folder
    assert not USUAL.exists()
    assert contents(user.home) == {"_internal", r"_internal\python311.dll"}
    assert apps_entry() is None


def test_a_technician_installs_it_for_everyone(user):
    assert install("/AllUsers") == 0
    assert contents(SHARED) == everything()
    assert [icon.exists() for icon in (*SHARED_ICONS, *ICONS)] == [True, True, False, False]
    assert apps_entry() is None
    uninstall(winreg.HKEY_LOCAL_MACHINE)
    assert not [path for path in (SHARED, *SHARED_ICONS) if path.exists()]
