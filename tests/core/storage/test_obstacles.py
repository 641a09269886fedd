"""A store that is locked, out of room, or open in a second window."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from core.errors import UserError
from core.storage import backup, database, players, records, results
from core.storage.settings import Settings
from core.storage.shelf import Shelf
from core.storage.store import FILE_NAME, Store, StoreError
from core.tools.calculator.history import History
from core.tools.calculator.model import calculate
from core.words.lists import Lists
from tests.core.storage.filling import PAGE, fill, line, notices, root_page, wipe


def play(store, name="Eva"):
    store.keep(name, lambda db: results.record(db, name, "toy", [line(name, 1)], 1_800_000_000))


def count(store):
    return len(list(records.everything(store)))


def saved(home):
    with Store(home) as store:
        assert store.notices == []
        return count(store)


def restored(path):
    with Store(path.parent / "elsewhere") as store:
        backup.restore(store, path)
        return count(store)


@pytest.fixture
def filled(home, monkeypatch):
    """A store of 600 results, taken to be too large to check on opening."""
    monkeypatch.setattr(database, "_CHECKED_BYTES", 0)
    with Store(home) as store:
        fill(store, 300)
    return home / FILE_NAME


def wipe_a_leaf(file):
    """Wipe a page of results, and return how many it had."""
    content = file.read_bytes()
    leaves = (at for at in range(0, len(content), PAGE) if content[at] == 13)
    at = next(at for at in leaves if b"filled-" in content[at : at + PAGE])
    wipe(file.parent, at // PAGE + 1)
    return int.from_bytes(content[at + 3 : at + 5])


@contextmanager
def room_for(size):
    """Let no file of this process grow past `size` bytes, the temporary folder's included."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def locked(file, mode="NORMAL"):
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute(f"PRAGMA locking_mode = {mode}")
        other.execute("BEGIN IMMEDIATE")
        yield


def test_a_locked_store_is_called_locked_and_autosave_does_not_wait(store, home):
    statements = []
    store.use(lambda db: db.set_trace_callback(statements.append))
    with locked(store.file):
        for name in ("Ana", "Eva", "Pau"):
            play(store, name)
        with pytest.raises(StoreError, match="locked by another program"):
            Shelf(store, "words").put("animals", [])
    waits = [statements[n - 1] for n, sql in enumerate(statements) if sql == "BEGIN IMMEDIATE"]
    assert [int(sql.split()[-1]) for sql in waits] == [50, 0, 0, 0, 250]
    assert len(store.notices) == 1
    assert "locked" in notices(store)
    store.catch_up()
    assert saved(home) == 3


def test_a_store_locked_at_launch_is_shown_and_catches_up(filled, home, monkeypatch):
    monkeypatch.setattr("core.storage.store._WAIT_UNSEEN", 0)
    with locked(filled, "EXCLUSIVE"):
        store = Store(home)
        play(store)
        assert (count(store), len(store.notices)) == (601, 1)
        assert "locked" in notices(store)
    store.close()
    assert saved(home) == 601


def test_a_full_disk_at_launch_shows_what_was_saved_and_catches_up(filled, home, tmp_path):
    with room_for(0):
        store = Store(home)
        play(store)
        for name in ("1", "2"):
            Shelf(store, "list").update("names", lambda names, name=name: [*names, name], [])
        assert (count(store), store.persistent) == (601, False)
        with pytest.raises(StoreError, match="full"):
            players.rename(store, "Ana", "Anna")
    with store:
        assert (len(store.notices), "may be full" in notices(store)) == (1, True)
        play(store, "Pau")
        assert (saved(home), store.persistent) == (602, True)
        assert Shelf(store, "list").get("names") == ["1", "2"]
        assert backup.back_up(store, tmp_path / "copy") == ""
    assert restored(tmp_path / "copy") == 602


def test_a_damaged_store_with_no_room_is_shown_and_left_as_it_is(filled, home):
    left = 600 - wipe_a_leaf(filled)
    damaged = filled.read_bytes()
    with room_for(len(damaged) // 2):
        store = Store(home)
        assert count(store) == left
        play(store)
        assert "cannot be repaired now" in notices(store)
    assert (filled.read_bytes(), list(home.glob("*damaged*"))) == (damaged, [])
    store.close()
    assert saved(home) == left + 1
    assert [file.read_bytes() for file in home.glob("*damaged*")] == [damaged]


def test_a_repair_that_fails_at_its_last_step_changes_nothing(filled, home, monkeypatch):
    left = 600 - wipe_a_leaf(filled)
    damaged, copy_over = filled.read_bytes(), database.copy_over

    def without_room(source, target):
        with room_for(10 * PAGE):
            copy_over(source, target)

    monkeypatch.setattr(database, "copy_over", without_room)
    with Store(home) as store:
        assert count(store) == left
    assert (filled.read_bytes(), list(home.glob("*damaged*"))) == (damaged, [])


@pytest.fixture
def no_renaming(monkeypatch):
    """What Windows answers for a file that another window has open."""

    def refuse(*paths):
        error = PermissionError(13, "in use")
        error.winerror = 32
        raise error

    monkeypatch.setattr(Path, "rename", refuse)
    monkeypatch.setattr(Path, "replace", refuse)


def test_a_repair_needs_no_renaming_and_the_other_window_plays_on(filled, home, no_renaming):
    left = 600 - wipe_a_leaf(filled)
    with Store(home) as first, Store(home) as second:
        assert count(first) == left
        play(second)
        assert (count(first), second.notices) == (left + 1, [])
    assert saved(home) == left + 1


def test_a_lost_header_in_a_file_that_cannot_be_renamed_loses_nothing(filled, home, no_renaming):
    wipe(home, 1)
    damaged = filled.read_bytes()
    with Store(home) as store:
        assert (count(store), store.persistent) == (600, False)
        assert "locked" in notices(store)
    assert [file.read_bytes() for file in home.iterdir()] == [damaged]


def test_a_window_follows_a_file_that_another_has_replaced(filled, home):
    with Store(home) as first:
        wipe(home, 1)
        Store(home).close()  # where an open file cannot be renamed, this only shows it
        play(first)
    with Store(home) as store:
        assert count(store) == 601


def test_damage_met_by_a_query_inside_a_change_runs_the_change_again(filled, home):
    wipe(home, root_page(home, "sqlite_autoindex_shelves_1"))
    with Store(home) as store:
        Lists(store).save("Animals", ["gato"])
        assert Lists(store).words("Animals") == ["gato"]


@pytest.mark.parametrize("fault", ["page", "text", "reference"])
def test_a_backup_of_a_damaged_store_warns_and_can_be_restored(filled, home, tmp_path, fault):
    left = 600 - wipe_a_leaf(filled) if fault == "page" else 600
    if fault != "page":
        changes = {"text": "code = CAST(x'ff' AS TEXT)", "reference": "rival_id = 99"}
        with closing(sqlite3.connect(filled)) as db, db:
            db.execute(f"UPDATE results SET {changes[fault]} WHERE id = 7")
    with Store(tmp_path / "other") as other, pytest.raises(UserError, match="damaged"):
        backup.restore(other, filled)
    with Store(home) as store:
        assert "what could be recovered" in backup.back_up(store, tmp_path / "copy")
    assert restored(tmp_path / "copy") == left


def test_a_backup_that_lacks_a_waiting_game_says_so(store, tmp_path):
    with locked(store.file):
        play(store)
        assert "incomplete" in backup.back_up(store, tmp_path / "copy")
    assert backup.back_up(store, tmp_path / "copy") == ""
    assert restored(tmp_path / "copy") == 1


def test_a_backup_without_the_saved_data_says_so(store, home, tmp_path):
    store.query("PRAGMA user_version = 999")
    with Store(home) as newer:
        assert "incomplete" in backup.back_up(newer, tmp_path / "copy")


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        (PureWindowsPath(r"\\server\share\x\a.db"), "file:////server/share/x/a.db"),
        (PureWindowsPath(r"C:\Año 5\a.db"), "file:///C:/A%C3%B1o%205/a.db"),
        (PurePosixPath("/a?#%/a.db"), "file:///a%3F%23%25/a.db"),
    ],
)
def test_a_uri_never_has_a_host(path, expected):
    assert database.uri(path) == expected


def test_two_windows_keep_each_others_calculations(store, home):
    with Store(home) as other:
        first, second = History(store), History(other)
        first.add("1+1", calculate("1+1"))
        second.add("2+2", calculate("2+2"))
    assert [entry.expression for entry in History(store).entries] == ["2+2", "1+1"]


def test_two_windows_keep_each_others_changes_to_a_word_list(store):
    first, second = Lists(store), Lists(store)
    first.save("Animals", ["gato", "perro", "oso"])
    assert first.words("Animals") == second.words("Animals")
    first.save("Animals", ["gato", "oso", "lobo"], "Animals")
    second.save("Animals", ["gato", "perro", "rana"], "Animals")
    assert first.words("Animals") == ["gato", "rana", "lobo"]


def test_the_last_choice_of_two_windows_is_the_one_stored(store):
    Settings(store).set("theme", "dark")
    first, second = Settings(store), Settings(store)
    second.set("theme", "light")
    second.set("names", ["Ana", "Pau"])
    first.set("theme", "dark")
    first.update("names", lambda names: [name.replace("Ana", "Anna") for name in names], [])
    assert dict(Shelf(store, "settings").items()) == {"theme": "dark", "names": ["Anna", "Pau"]}
