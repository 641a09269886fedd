import json

import pytest

from core.games.millionaire import supply
from core.games.millionaire.model import Millionaire
from core.play.game import Setup
from core.play.session import Session
from core.questions.banks import Banks
from core.questions.rules import make_question
from core.storage import backup, pictures, players
from tests.core.games.millionaire.playing import play_out
from tests.core.reading.test_images import PNG, drawing, saved

BLUE = saved(drawing(colour="blue"))


def asked(text="P", picture=PNG):
    return make_question(text, ["x", "y"], 0, picture=picture)


def stored(store):
    return [data for (data,) in store.query("SELECT data FROM pictures ORDER BY id")]


def test_a_picture_is_stored_once_for_as_long_as_a_question_has_it(store):
    banks = Banks(store)
    first = banks.create("One", [asked(), asked("Q")]).id
    second = banks.create("Two").id
    [entry] = banks.add(second, [asked()])
    assert stored(store) == [PNG]
    banks.delete(first)
    banks.replace(second, entry, banks.questions(second)[0])
    assert stored(store) == [PNG]
    banks.replace(second, entry, asked(picture=BLUE))
    assert stored(store) == [BLUE]
    assert [q.picture_data for q in banks.with_pictures(banks.questions(second))] == [BLUE]
    banks.remove(second, [entry])
    assert stored(store) == []


@pytest.fixture
def session(store):
    """A game on a bank that has since been deleted."""
    bank = Banks(store).create("One", [asked(f"P{n}") for n in range(15)]).id
    setup = Setup(("Ana",), {"bank": bank}, 1)
    game = Millionaire(setup, lambda: supply.from_store(store, setup))
    session = Session.start(store, game)
    game.attend(True)
    Banks(store).delete(bank)
    assert stored(store) == [PNG]
    return session


def test_a_save_keeps_its_pictures_until_it_is_given_up(store, session):
    session.abandon()
    assert stored(store) == [PNG] * len(store.query("SELECT 1 FROM finished"))


def test_a_finished_game_keeps_its_pictures_while_its_player_is_there(store, session):
    play_out(session.game)
    store.change(pictures.sweep)
    assert (store.query("SELECT 1 FROM saves"), stored(store)) == ([], [PNG])
    players.delete(store, "Ana")
    assert stored(store) == []


def test_a_lesson_keeps_its_pictures(store):
    bank = Banks(store).create("One", [asked()]).id
    store.query("INSERT INTO lessons (id, plan, started_at) VALUES (1, '{}', 0)")
    puzzle = json.dumps({"picture": asked().picture})
    store.query("INSERT INTO lesson_puzzles VALUES (1, 1, 1, 0, ?)", (puzzle,))
    Banks(store).delete(bank)
    assert stored(store) == [PNG]
    store.query("DELETE FROM lessons")
    store.change(pictures.sweep)
    assert stored(store) == []


def test_a_backup_holds_the_pictures(store, tmp_path):
    bank = Banks(store).create("One", [asked()]).id
    backup.back_up(store, tmp_path / "copy.ingenio")
    Banks(store).delete(bank)
    backup.restore(store, tmp_path / "copy.ingenio")
    assert pictures.get(store, asked().picture) == PNG


@pytest.mark.parametrize("damage", ["x'00'", "7", "CAST(x'ff' AS TEXT)"])
def test_damaged_rows_do_no_harm_and_importing_again_mends_a_picture(store, damage):
    banks = Banks(store)
    bank = banks.create("One", [asked()]).id
    store.query(f"UPDATE pictures SET data = {damage}")
    store.query(f"INSERT INTO pictures (hash, data) VALUES ({damage}, {damage})")
    store.query(f"INSERT INTO finished VALUES ('token', {damage})")
    assert banks.with_pictures(banks.questions(bank))[0].picture_data == b""
    banks.add(bank, [asked()])
    store.change(pictures.sweep)
    assert stored(store) == [PNG]
