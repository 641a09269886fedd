"""A damaged store gives back every row that can be read, and says what it could not."""

import random
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

import pytest

from core.play.game import Answered, Setup
from core.play.session import Session
from core.storage import _salvage, dailies, database, players, ratings, schema
from core.storage.shelf import Shelf
from core.storage.store import FILE_NAME, Store
from tests.core.play.toy import Toy
from tests.core.storage.filling import PAGE, fill, finish, line, notices, root_page, wipe

NAMES = ("Ana", "Luis", "Núria", "McCoy")
SAMPLES = sorted((Path(__file__).parents[2] / "stores").glob("format-*.ingenio"))


def rows_of(db):
    tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    return {name: set(db.execute(f"SELECT * FROM {name}")) for (name,) in tables}


def salvaged(content):
    db, report = _salvage.salvage(content)
    with closing(db):
        database.check_rows(db)
        return rows_of(db), report


def wiped(content, page):
    return content[: (page - 1) * PAGE] + bytes(PAGE) + content[page * PAGE :]


def results_on(page):
    """Count by the tokens in a leaf of the table, which the file format marks with a 13."""
    return int.from_bytes(page[3:5]) if page[:1] == b"\x0d" and b"filled-" in page else 0


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    """The bytes and rows of a store with every table in use, a long row and deleted rows."""
    with Store(tmp_path_factory.mktemp("full")) as store:
        store.query("PRAGMA secure_delete = OFF")  # as on Windows: deleted rows stay in the file
        players.mark(store, "Ana", "asked", [f"question-{n}" for n in range(400)])
        Session.start(store, Toy(Setup(("Ana",)))).game.roll()
        Shelf(store, "word-lists").put("long", {"words": [f"palabra{n}" for n in range(1000)]})
        fill(store, 150, NAMES)
        answer = Answered(0, "series", 3, "2 4 6", True, 0)
        store.change(lambda db: ratings.record(db, "run", 0, "Ana", answer, 1_800_000_000))
        store.change(lambda db: dailies.record(db, "Ana", date(2027, 1, 4), 3))
        store.query("INSERT INTO finished VALUES ('run', x'00ff')")
        for number in range(200):
            Shelf(store, "deleted").put(str(number), "x" * 100)
        store.change(Shelf(store, "deleted").erase)
        assert store.query("PRAGMA freelist_count")[0][0] > 3
        rows = store.use(rows_of)
    return store.file.read_bytes(), rows


def assert_honest(before, after, report):
    """Nothing is made up but players' names, and each loss is counted or called unknown."""
    for table in before:
        assert table == "players" or after[table] <= before[table], table
        assert report.recovered[table] == len(after[table])
        assert report.lost.get(table, 0) in (None, len(before[table]) - len(after[table])), table


def test_a_wiped_page_costs_only_the_rows_on_it(full):
    content, before = full
    for page in range(1, len(content) // PAGE + 1):
        after, report = salvaged(wiped(content, page))
        assert_honest(before, after, report)
        lost = results_on(content[(page - 1) * PAGE : page * PAGE])
        assert len(after["results"]) == 300 - lost, page
        assert {row[2] for row in after["players"]} == {name.casefold() for name in NAMES}
        if page == 1 or b"CREATE " in content[(page - 1) * PAGE : page * PAGE]:  # the schema
            assert after == before
        else:
            assert None not in (report.lost.get("results", 0), report.lost.get("shelves", 0))


def test_a_file_cut_anywhere_gives_what_is_left(full):
    content, before = full
    for length in range(50, len(content), 3 * PAGE + 1024):
        after, report = salvaged(content[:length])
        assert_honest(before, after, report)
        left = [content[at : at + PAGE] for at in range(0, length - PAGE + 1, PAGE)]
        assert len(after["results"]) >= sum(map(results_on, left)), length


def test_noise_never_stops_a_salvage(full):
    content, chance = full[0], random.Random(1)
    for _ in range(25):
        data, start = bytearray(content), chance.randrange(len(content) // PAGE) * PAGE
        for _ in range(12):
            data[start + chance.randrange(chance.choice((24, PAGE)))] = chance.randrange(256)
        assert len(salvaged(data)[0]["results"]) > 200


def solo_games(home, count=400):
    with Store(home) as store:
        for number in range(count):
            finish(store, line(NAMES[number % 4], number))
    return (home / FILE_NAME).read_bytes()


def readable_by_sqlite(file, count):
    found = 0
    with closing(database.read_only(file)) as db:
        db.execute("PRAGMA writable_schema = ON")
        for row in range(1, count + 1):
            with suppress(sqlite3.DatabaseError):
                found += len(db.execute("SELECT * FROM results WHERE id = ?", (row,)).fetchall())
    return found


def test_the_notice_counts_the_loss_and_the_damaged_file_is_kept(home):
    content = solo_games(home)
    leaves = [at for at in range(0, len(content), PAGE) if b"two-numbers{}" in content[at:][:PAGE]]
    damaged = wiped(content, [at for at in leaves if content[at] == 13][1] // PAGE + 1)
    (home / FILE_NAME).write_bytes(damaged)
    readable = readable_by_sqlite(home / FILE_NAME, 400)
    assert 300 < readable < 400
    with Store(home) as store:
        assert store.query("SELECT count(*) FROM results") == [(readable,)]
        assert f"recovered: {readable}. " in notices(store)
        assert f"Lost: results of finished games ({400 - readable})." in notices(store)
    assert [file.read_bytes() for file in home.glob("*damaged*")] == [damaged]
    with Store(home) as store:
        assert store.notices == []


@pytest.mark.parametrize("cut", [1, 100, PAGE, 10 * PAGE])
def test_a_store_cut_short_opens_with_all_that_sqlite_can_read(home, monkeypatch, cut):
    monkeypatch.setattr(database, "_CHECKED_BYTES", 0)
    content = solo_games(home)
    (home / FILE_NAME).write_bytes(content[: len(content) - max(cut, PAGE)])
    readable = readable_by_sqlite(home / FILE_NAME, 400)
    (home / FILE_NAME).write_bytes(content[:-cut])
    with Store(home) as store:
        assert store.query("SELECT count(*) FROM results")[0][0] >= readable > 100
        assert "damaged" in notices(store)
        assert cut <= PAGE or "unknown how many" in notices(store)


def test_lost_players_get_their_names_from_the_index_or_else_a_number(home):
    solo_games(home, 8)
    wipe(home, root_page(home, "players"))
    with Store(home) as store:
        assert sorted(players.names(store)) == ["Ana", "Luis", "Mccoy", "Núria"]
        assert "4 players' names had to be rebuilt" in notices(store)
    wipe(home, root_page(home, "players"), root_page(home, "sqlite_autoindex_players_1"))
    with Store(home) as store:
        assert sorted(players.names(store)) == [f"Player {n}" for n in (1, 2, 3, 4)]
        assert store.query("SELECT count(*) FROM results") == [(8,)]


def test_what_a_killed_process_left_in_the_log_is_salvaged(home, tmp_path):
    solo_games(home, 8)
    page = root_page(home, "marks")
    with Store(home) as store:
        finish(store, line("Eva", 1))
        finish(store, line("Pau", 1))
        shutil.copytree(home, tmp_path / "killed", ignore=shutil.ignore_patterns("*-shm"))
    log = tmp_path / "killed" / f"{FILE_NAME}-wal"
    log.write_bytes(log.read_bytes()[:-9] + b"torn page")  # so Pau's game was never committed
    wipe(tmp_path / "killed", page)
    with Store(tmp_path / "killed") as store:
        assert "recovered: 9." in notices(store)
        assert set(players.names(store)) == {*NAMES, "Eva"}


def test_a_newer_store_is_left_untouched_even_if_damaged(home):
    solo_games(home, 200)
    with Store(home) as store:
        store.query(f"PRAGMA user_version = {schema.VERSION + 1}")
    content = (home / FILE_NAME).read_bytes()[:-PAGE]
    (home / FILE_NAME).write_bytes(content)
    with Store(home) as store:
        assert "newer version" in notices(store)
    assert (home / FILE_NAME).read_bytes() == content


@pytest.fixture
def later_format(monkeypatch):
    script = """
        ALTER TABLE players ADD COLUMN motto TEXT;
        ALTER TABLE results RENAME COLUMN score TO points;
        UPDATE results SET time_ms = time_ms * 1000;
        CREATE TABLE badges (
            player_id INTEGER NOT NULL REFERENCES players,
            badge TEXT NOT NULL,
            won_at REAL NOT NULL,
            PRIMARY KEY (badge, player_id)
        ) WITHOUT ROWID
    """
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, script))
    monkeypatch.setattr(schema, "VERSION", schema.VERSION + 1)


@pytest.mark.parametrize("page", [1, "results_history"])
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)
def test_every_released_format_is_salvaged_into_a_later_one(home, later_format, sample, page):
    with closing(database.copy_of(sample)) as sound:
        expected = rows_of(sound)
    home.mkdir()
    shutil.copyfile(sample, home / FILE_NAME)
    wipe(home, page if page == 1 else root_page(home, page))
    with Store(home) as store:
        assert store.use(rows_of) == expected
        assert store.query("PRAGMA user_version") == [(schema.VERSION,)]
        assert ("unknown how much" if page == 1 else "Nothing was lost") in notices(store)


@pytest.mark.parametrize("page", [1, "badges"])
def test_a_later_formats_table_is_salvaged_with_no_code_of_its_own(home, later_format, page):
    home.mkdir()
    shutil.copyfile(SAMPLES[0], home / FILE_NAME)
    with Store(home) as store:
        badges = [(1, f"badge {n}", n + 0.5) for n in range(500)]
        store.change(lambda db: db.executemany("INSERT INTO badges VALUES (?, ?, ?)", badges))
        store.query("UPDATE players SET motto = 'Think' WHERE id = 2")
        before = store.use(rows_of)
    wipe(home, page if page == 1 else root_page(home, page))
    with Store(home) as store:
        after = store.use(rows_of)
        # The root of a table without rowids holds one row between each two of its leaves.
        assert len(before.pop("badges") ^ after.pop("badges")) in ([0] if page == 1 else [1, 2, 3])
        assert (after, store.persistent) == (before, True)
        assert ("unknown" if page == 1 else "other data") in notices(store)
