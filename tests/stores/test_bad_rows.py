"""One bad row costs that row, never a page."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from core.arena.championship import Championship, stored_plans
from core.questions.banks import Banks
from core.storage import records
from core.storage.settings import Settings
from core.storage.shelf import Shelf
from core.storage.store import FILE_NAME, Store
from core.tools.calculator.history import History
from core.tools.horoscope.sentences import OwnSentences
from core.tools.income_tax.years import Years
from core.tools.units.rates import Rates
from core.words.lists import Lists
from gui import catalog
from tests.core.storage.filling import finish, line, notices
from tests.gui.driver import Driver

SAMPLE = Path(__file__).with_name("format-1.ingenio")
READERS = {
    "settings": Settings,
    "question-banks": lambda store: Banks(store).all(),
    "questions": lambda store: [Banks(store).questions(bank.id) for bank in Banks(store).all()],
    "word-lists": lambda store: [Lists(store).words(name) for name in Lists(store).names()],
    "horoscope": lambda store: OwnSentences(store).current(),
    "arena": lambda store: [Championship(store, plan) for plan in stored_plans(store)],
    "calculator": History,
    "currency-rates": Rates,
    "income-tax-years": Years,
}


@pytest.fixture
def sample(home):
    home.mkdir()
    shutil.copyfile(SAMPLE, home / FILE_NAME)
    with Store(home) as store:
        yield store


def spoiled(text):
    """Yield a value as broken JSON, as other JSON, and with each of its fields wrong or absent."""
    yield from ("x" + text[1:], "[" * 5000)
    value = json.loads(text)
    yield from ("null", "[[7]]", '{"people": "x"}')
    for key in value if isinstance(value, dict) else ():
        yield json.dumps(value | {key: [[None]]})


@pytest.mark.parametrize("kind", READERS)
def test_a_bad_row_is_set_aside_and_told_and_no_other_is_touched(sample, kind):
    everything = "SELECT id, shelf, key, value FROM shelves ORDER BY id"
    before = sample.query(everything)
    assert {row[1].partition("/")[0] for row in before} == set(READERS)
    READERS[kind](sample)
    assert (sample.query(everything), sample.notices) == (before, [])
    for row in (row for row in before if row[1].partition("/")[0] == kind):
        for text in spoiled(row[3]):
            sample.notices.clear()
            sample.query("UPDATE shelves SET value = ? WHERE id = ?", (text, row[0]))
            READERS[kind](sample)
            [changed] = set(sample.query(everything)) - set(before)
            assert changed[1::2] == (f"set-aside/{row[1]}", text)
            assert "set aside" in notices(sample)
            sample.query("REPLACE INTO shelves VALUES (?, ?, ?, ?)", row)


@pytest.mark.parametrize(
    ("shelf", "change"),
    [
        ("questions/*", {"correct": 3}),
        ("questions/*", {"correct": -1}),
        ("questions/*", {"answers": "345"}),
        ("questions/*", {"level": 16}),
        ("horoscope", {"sentences": ["One."]}),
        ("arena", {"system": "swiss"}),
        ("arena", {"begun": "yesterday"}),
        ("arena", {"keys": {"A": "key"}}),
        ("arena", {"levels": {"A": "genius"}}),
        ("arena/*", {"winner": 2}),
        ("arena/*", {"moves": "1111111"}),
        ("arena/*", {"reason": ["bored"]}),
    ],
)
def test_a_value_of_the_right_type_that_cannot_be_used_is_set_aside(sample, shelf, change):
    sql = "UPDATE shelves SET value = json_patch(json_remove(value, ?), ?) WHERE shelf GLOB ?"
    sample.query(sql, (f"$.{next(iter(change))}", json.dumps(change), shelf))
    READERS[shelf.partition("/")[0]](sample)
    assert sample.query("SELECT * FROM shelves WHERE shelf GLOB ?", (shelf,)) == []


def test_a_bank_whose_name_is_damaged_keeps_its_questions(sample):
    sample.query("UPDATE shelves SET value = '?' WHERE shelf = 'question-banks'")
    banks = Banks(sample)
    [bank] = banks.all()
    assert (bank.name, bank.count, banks.get(bank.id)) == ("Recovered questions", 1, bank)
    banks.rename(bank.id, "Year 5")
    assert [(bank.name, bank.count) for bank in banks.all()] == [("Year 5", 1)]


def test_a_bad_row_is_kept_when_its_value_is_updated(store):
    shelf = Shelf(store, "list", lambda key, value: isinstance(value, list))
    shelf.put("names", 7)
    shelf.update("names", lambda names: [*names, "Ana"], [])
    assert shelf.get("names") == ["Ana"]
    assert [value for _key, value in Shelf(store, "set-aside/list").items()] == [7]


def test_a_bad_row_in_a_locked_store_is_told_once_and_a_new_value_stays(store):
    shelf = Shelf(store, "list", lambda key, value: isinstance(value, list))
    shelf.put("names", 7)
    with closing(sqlite3.connect(store.file)) as other, other:
        other.execute("UPDATE shelves SET value = '[]'")
        assert shelf.items() == shelf.items() == []
    store.catch_up()
    assert (shelf.get("names"), notices(store).count("set aside")) == ([], 1)


@pytest.mark.parametrize("value", ["'x' || substr(value, 2)", "'[[7]]'"])
def test_every_page_opens_with_every_row_bad(qtbot, sample, home, clock, value):
    sample.query(f"UPDATE shelves SET value = {value}")
    sample.query("DELETE FROM saves")  # so that each game shows its setup
    app = Driver(home, clock)
    try:
        for entry in catalog.ENTRIES:
            app.window.open_page(entry.id)
            app.settle()
            assert app.page.isVisible()
        assert {"set aside" in text for text in app.window.notices.texts} == {True}
    finally:
        app.quit()


@pytest.mark.parametrize(
    "change",
    [
        *("variant = '{'", "variant = '[1]'", "game = x'00'", "score = 'many'", "score = 9e999"),
        *("finished_at = 1e18", "finished_at = -5", "finished_at = 'today'", "time_ms = 'slow'"),
        *("time_ms = -1", "code = x'00'"),
    ],
)
def test_an_odd_result_is_set_aside(store, change):
    for score in (1, 2, 3):
        finish(store, line("Ana", score))
    store.query(f"UPDATE results SET {change} WHERE score = 3")
    assert records.books_of(store, "Ana") == [("two-numbers", "{}")]
    assert records.Book(store, "Ana", "two-numbers", "{}").best(False).score == 2
    assert [played.score for played in records.everything(store)] == [1, 2]
    assert [row["id"] for _key, row in Shelf(store, "set-aside/results").items()] == [3]
    assert notices(store).count("set aside") == 1


@pytest.mark.parametrize("key", ["sound", "people", "folded/tools"])
def test_a_bad_switch_or_count_is_set_aside(store, key):
    Settings(store).set(key, "yes")
    assert Settings(store).get(key, "") == ""
    assert "set aside" in notices(store)
