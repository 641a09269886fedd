import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from core import pictures
from core.errors import UserError
from core.play.game import Answered
from core.storage import backup, dailies, database, players, profiles, ratings, schema
from core.storage._salvage import salvage
from core.storage.profiles import Profile
from core.storage.store import FILE_NAME, Store

FORMAT_1 = Path(__file__).parents[2] / "stores" / "format-1.ingenio"
DAY = date(2027, 1, 4)


def answer(store, player, kind, count):
    def write(db):
        for number in range(count):
            given = Answered(0, kind, 3, f"{player}{number}", True, 0)
            ratings.record(db, f"{player}/{kind}", number, player, given, 1_800_000_000)

    store.change(write)


@pytest.fixture
def family(store):
    profiles.save(store, Profile("Ana", "owl", 4))
    profiles.save(store, Profile("Anna", "frog", 2, "9-12"))
    for player, kind, count in [
        *[("Ana", "series", 5), ("Anna", "series", 2)],
        *[("Ana", "scramble", 1), ("Anna", "scramble", 3), ("Anna", "millionaire", 1)],
    ]:
        answer(store, player, kind, count)
    for row in [("Ana", DAY, 2), ("Anna", DAY, 5), ("Anna", DAY.replace(day=5), 3)]:
        store.change(lambda db, row=row: dailies.record(db, *row))
    return store


def test_there_are_24_faces_to_choose_from():
    assert len({pictures.svg(face) for face in profiles.FACES}) >= 24


def test_a_player_is_changed_whole_and_takes_no_others_name(family):
    changed = profiles.save(family, Profile(" Aina ", "lion", 0, "6-8"), replacing="Ana")
    assert profiles.of(family, "AINA") == changed == ("Aina", "lion", 0, "6-8")
    assert ratings.of(family, "Aina", "series").answers == 5
    for replacing in (None, "Aina"):
        with pytest.raises(UserError, match="already a player called anna"):
            profiles.save(family, Profile("anna", "fox", 1), replacing)


def test_an_answer_that_is_written_again_moves_nothing(family):
    before = ratings.of(family, "Ana", "series")
    answer(family, "Ana", "series", 5)
    assert ratings.of(family, "Ana", "series") == before


def test_a_merge_keeps_the_better_founded_rating_and_every_day(family):
    players.merge(family, "Anna", "Ana")
    counts = [ratings.of(family, "Ana", k).answers for k in ("series", "scramble", "millionaire")]
    assert (counts, len(ratings.recent(family, "Ana", "series", 3))) == ([5, 3, 1], 7)
    assert list(dailies.of(family, "Ana").values()) == [2, 3]
    assert profiles.everyone(family) == [("Ana", "owl", 4, "9-12")]


def test_deleting_leaves_nothing_of_a_player(family):
    players.delete(family, "Ana"), players.delete(family, "Anna")
    assert [table for table in schema.TABLES if family.query(f"SELECT * FROM {table}")] == []


def test_backup_and_salvage_take_in_the_new_tables(family, tmp_path):
    family.query("INSERT INTO finished VALUES ('token', x'00ff')")
    backup.back_up(family, tmp_path / "copy")
    damaged = bytearray((tmp_path / "copy").read_bytes())
    damaged[:100] = bytes(100)
    with Store(tmp_path / "other") as other, closing(salvage(damaged)[0]) as saved:
        backup.restore(other, tmp_path / "copy")
        for table in ("players", "ratings", "answers", "dailies", "finished"):
            sql = f"SELECT * FROM {table}"
            assert other.query(sql) == saved.execute(sql).fetchall() == family.query(sql) != []


def test_a_damaged_row_gives_a_fresh_start_and_no_error(family):
    family.query("UPDATE ratings SET value = 1e300")
    family.query("UPDATE players SET face = '../x', colour = 9, ages = 'old'")
    family.query("UPDATE dailies SET day = 'soon' WHERE hits = 3")
    assert ratings.of(family, "Ana", "series") == (2, 0)
    assert profiles.of(family, "Anna") == ("Anna", "panda", 1, "")
    assert dailies.of(family, "Anna") == {DAY: 5}


def test_release_1s_players_get_faces_and_places_and_its_store_is_copied_first(tmp_path):
    shutil.copyfile(FORMAT_1, tmp_path / FILE_NAME)
    with Store(tmp_path) as store:
        looks = {(player.face, player.colour) for player in profiles.everyone(store)}
        assert looks == {("fox", 0), ("panda", 1)}
        places = {"win": 1, "draw": 1, "loss": 2}
        results = store.query("SELECT outcome, place FROM results")
        assert [places[outcome] for outcome, _ in results] == [place for _, place in results] != []
    with (
        closing(database.read_only(tmp_path / "ingenio-format-1.sqlite3")) as kept,
        closing(database.connect(":memory:")) as released,
    ):
        released.deserialize(FORMAT_1.read_bytes())
        assert schema.version_of(kept) == 1
        assert list(kept.iterdump()) == list(released.iterdump())
