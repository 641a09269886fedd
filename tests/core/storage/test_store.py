import os
import random
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from core.play.game import Setup
from core.play.session import Session
from core.storage import database, players, records, schema
from core.storage.settings import Settings
from core.storage.shelf import Shelf
from core.storage.store import FILE_NAME, Store, StoreError
from tests.core.play.toy import Toy
from tests.core.storage.filling import fill, notices


def play_a_game(store):
    game = Session.start(store, Toy(Setup(("Eva",)))).game
    while not game.over:
        game.roll()
    return len(records.Book(store, "Eva", "toy", "{}"))


def test_a_new_store_has_the_current_version(store):
    assert store.query("PRAGMA user_version") == [(schema.VERSION,)]
    assert (store.persistent, store.notices) == (True, [])


def test_a_folder_with_odd_characters_works(tmp_path):
    with Store(tmp_path / "mis datos ñ #1 100%") as store:
        assert store.file.exists()
        assert store.notices == []


@pytest.mark.parametrize("content", [b"not a database" * 50, b"SQLite format 3\0" + b"\xff" * 5000])
def test_a_damaged_file_is_set_aside_whole(home, content):
    home.mkdir()
    for expected in (1, 2):
        (home / FILE_NAME).write_bytes(content)
        with Store(home) as store:
            assert "damaged" in notices(store)
            assert (store.persistent, play_a_game(store)) == (True, 1)
        assert [f.read_bytes() for f in home.glob("*damaged*.sqlite3")] == [content] * expected


def test_another_programs_database_is_set_aside(home):
    home.mkdir()
    with closing(sqlite3.connect(home / FILE_NAME)) as db:
        db.execute("CREATE TABLE recipes (name)")
    with Store(home) as store:
        assert "damaged" in notices(store)


def wreck_results(home):
    with Store(home) as store:
        fill(store, 300)
        Shelf(store, "words").put("animals", ["gato"])
        [(page,)] = store.query("SELECT rootpage FROM sqlite_master WHERE name = 'results'")
    with (home / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def test_what_can_be_read_of_a_damaged_store_is_recovered(home):
    wreck_results(home)
    with Store(home) as store:
        assert "damaged" in notices(store)
        assert sorted(players.names(store)) == ["Ana", "Luis"]
        assert Shelf(store, "words").get("animals") == ["gato"]


def test_damage_met_in_mid_game_keeps_the_game(home, monkeypatch):
    wreck_results(home)
    monkeypatch.setattr(database, "_CHECKED_BYTES", 0)  # as for a store too large to check
    with Store(home) as store:
        assert store.notices == []
        assert play_a_game(store) == 1
        assert "damaged" in notices(store)


@pytest.mark.parametrize("seed", range(25))
def test_a_store_with_a_page_of_noise_always_opens_and_plays(home, seed):
    with Store(home) as store:
        fill(store, 60)
    chance, data = random.Random(seed), bytearray((home / FILE_NAME).read_bytes())
    start = chance.randrange(100, len(data) if seed % 2 else 4096)
    data[start : start + 300] = chance.randbytes(300)
    (home / FILE_NAME).write_bytes(data)
    with Store(home) as store:
        assert play_a_game(store) == 1


def test_a_newer_store_is_left_untouched(home):
    with Store(home) as store:
        store.query(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = (home / FILE_NAME).read_bytes()
    with Store(home) as store:
        assert "newer version" in notices(store)
        assert (store.persistent, play_a_game(store)) == (False, 1)
    assert (home / FILE_NAME).read_bytes() == before


def test_an_older_store_is_migrated(home, monkeypatch):
    with Store(home) as store:
        fill(store, 3)
    later = (*schema.MIGRATIONS, "ALTER TABLE players ADD COLUMN motto TEXT")
    monkeypatch.setattr(schema, "MIGRATIONS", later)
    monkeypatch.setattr(schema, "VERSION", len(later))
    with Store(home) as store:
        assert store.query("SELECT count(*), count(motto) FROM players") == [(2, 0)]
        assert len(list(records.everything(store))) == 6


def test_a_full_disk_warns_once_and_catches_up(store, home):
    game = Session.start(store, Toy(Setup(("Ana",), {"turns": 9999}))).game
    store.query("PRAGMA max_page_count = 1")  # no larger than it is now
    for _ in range(300):
        game.roll()
    assert len(store.notices) == 1
    assert "could not be saved" in notices(store)
    with pytest.raises(StoreError, match="the disk is full"):
        Shelf(store, "words").put("big", "x" * 100_000)
    store.query("PRAGMA max_page_count = 100000")
    game.roll()
    with Store(home) as other:
        assert Session.resume(other, Toy).game.log == game.log


@contextmanager
def unprivileged():
    """Root can write anywhere, so as root this becomes another user for a while."""
    root = os.geteuid() == 0
    if root:
        os.seteuid(65534)
    try:
        yield
    finally:
        if root:
            os.seteuid(0)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
@pytest.mark.parametrize("folder_mode", [0o555, 0o777])
def test_a_read_only_store_is_read_and_play_goes_on(folder_mode):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with Store(folder) as store:
            fill(store, 2)
        (folder / FILE_NAME).chmod(0o444)
        folder.chmod(folder_mode)
        with unprivileged(), Store(folder) as store:
            assert sorted(players.names(store)) == ["Ana", "Luis"]
            assert play_a_game(store) == 1
            assert "read-only" in notices(store)
        folder.chmod(0o755)


def test_a_home_that_is_a_file_warns(tmp_path):
    (tmp_path / "file").write_text("hello")
    with Store(tmp_path / "file") as store:
        assert "cannot write" in notices(store)
        assert play_a_game(store) == 1


def test_a_shelf_keeps_order_and_is_apart_from_others(store):
    shelf = Shelf(store, "a")
    for key in ("z", "y", "z"):
        shelf.put(key, {"key": key})
    Shelf(store, "b").put("z", 1)
    assert (shelf.names(), len(shelf), shelf.get("x", 7)) == (["z", "y"], 2, 7)
    shelf.delete("z")
    assert (shelf.items(), Shelf(store, "b").get("z")) == ([("y", {"key": "y"})], 1)


def test_settings_last_and_fall_back_when_of_the_wrong_type(store):
    Settings(store).set("theme", "dark")
    assert Settings(store).get("theme", "light") == "dark"
    assert Settings(store).get("theme", 3) == 3


@pytest.mark.parametrize("change", [(b"XXXX", b"X\xffXX"), (b"set_aside", b"sat_aside")])
def test_garbled_text_and_a_garbled_column_name_count_as_damage(home, change):
    with Store(home) as store:
        Settings(store).set("theme", "XXXX")
        Settings(store).set("language", "ca")
    (home / FILE_NAME).write_bytes((home / FILE_NAME).read_bytes().replace(*change))
    with Store(home) as store:
        assert Settings(store).get("language", "") == "ca"
        assert "damaged" in notices(store)
