from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt

from core.play.game import Answered
from core.storage import badges, dailies, profiles
from gui.play._badges import BADGES
from tests.core.storage.filling import answer, fill, fill_puzzles, finish, line
from tests.gui import inspection


def spoken(view):
    model, role = view.model(), Qt.ItemDataRole.AccessibleTextRole
    return [model.data(model.index(row), role) for row in range(model.rowCount())]


def did_daily(app, player, day, hits):
    app.store.change(lambda db: dailies.record(db, player, day, hits))


def test_the_page_knows_every_kind_and_badge():
    assert tuple(BADGES) == badges.ALL


def test_a_card_has_the_streak_levels_and_badges(app):
    finish(app.store, line("Ana", 5))
    answer(app.store, "Ana", Answered(0, "series", 2, "a", True, 0))
    for ago in (1, 2, 4):
        did_daily(app, "Ana", date.today() - timedelta(ago), 3)
    [card] = spoken(app.open("records").cards)
    assert card.startswith("Ana. 2 days in a row. Picas y Fijas: level 2.")
    assert "Number Series: level 3" in card
    assert card.endswith("1 of 12 badges")
    app.click("Levels")
    assert app.page.levels.cards["series"].chart.series[0].values == [3]


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_card_opens_its_players_badges(app, by_mouse):
    finish(app.store, line("Ana", 5), line("Luis", 5, helped=True))
    cards = app.open("records").cards
    if by_mouse:
        app.click(cards.viewport(), cards.visualRect(cards.model().index(1)).center())
    else:
        cards.setFocus(Qt.FocusReason.TabFocusReason)
        app.press(Qt.Key.Key_Right)
        app.press(Qt.Key.Key_Return)
    name = cards.profiles[1].name
    assert (app.page.tabs.value(), app.page.player.value()) == ("badges", name)
    assert f"{int(name == 'Ana')} of 12 badges" in app.texts()
    assert {badge.how() for badge in BADGES.values()} <= set(app.texts())


def test_the_family_table_shares_places_and_goes_back_a_week(app):
    for name, hits in (("Ana", 2), ("Luis", 4), ("Eva", 4)):
        did_daily(app, name, date.today(), hits)
    did_daily(app, "Ana", date.today() - timedelta(7), 5)
    finish(app.store, line("Ana", 3, outcome="win"), line("Eva", 1, outcome="loss"))
    page = app.open("records")
    app.click("Family")
    ranking = page.family.ranking
    assert spoken(ranking) == [
        *("1. Eva. 4 right. 1 day", "1. Luis. 4 right. 1 day", "3. Ana. 2 right. 1 day")
    ]
    app.click("Earlier week")
    assert spoken(ranking) == ["1. Ana. 5 right. 1 day"]
    app.click("All games")
    assert spoken(ranking) == ["1. Ana. 1 win. 1 game", "2. Eva. 0 wins. 1 game"]


def test_manage_changes_a_face(app):
    finish(app.store, line("Ana", 5))
    app.open("records")
    app.click("Manage")
    app.click("Face, colour and age…")
    app.click("Face: Owl")
    app.click("Done")
    app.click("Players")
    assert app.page.cards.profiles[0].face == profiles.of(app.store, "Ana").face == "owl"


@pytest.mark.parametrize("language", ["es", "ca", "en"])
def test_every_view_fits(app, language):
    names = ["W" * 20, *(f"Pupil {number}" for number in range(40))]
    fill(app.store, 100, names), fill_puzzles(app.store, 200, names)
    app.set(language=language)
    page = app.open("records")
    app.choose(page.player, names[0])
    for tab in page.tabs.buttons.values():
        app.click(tab)
        assert inspection.clipped(page) == inspection.unnamed(page) == []
        assert app.window.minimumSizeHint().width() <= 1024


@pytest.mark.parametrize(
    "value", ["'x'", "x'ff00'", "-1", "1e300", "CAST(x'ff' AS TEXT)", "9223372036854775807"]
)
def test_damaged_rows_keep_no_view_from_opening(app, value):
    columns = {
        "players": "face colour ages",
        "results": "place token computer",
        "ratings": "kind value answers",
        "answers": "token number kind level puzzle is_right hints answered_at rating",
        "dailies": "day hits",
    }
    fill(app.store, 6), fill_puzzles(app.store, 60, ("Ana", "Luis"))
    for table, names in columns.items():
        for row, column in enumerate(names.split()):
            last = f"(SELECT max(rowid) FROM {table})"
            where = f"rowid = {last} - {row % 2 if table == 'players' else row}"
            app.store.query(f"UPDATE {table} SET {column} = {value} WHERE {where}")
    page = app.open("records")
    assert len(spoken(page.cards)) == 2
    for player in ("Ana", "Luis"):
        app.choose(page.player, player)
        for tab in page.tabs.buttons.values():
            app.click(tab)
            page.grab()
