"""What holds for every page in the catalog, including those added later."""

import gc
import os
import weakref
from itertools import pairwise

import pytest
from PySide6.QtCore import Qt

from core.i18n import LANGUAGES
from gui import catalog
from gui.play.page import GamePage
from gui.widgets.focus import stops
from tests.gui import inspection
from tests.gui.endings import play_to_the_end
from tests.gui.monkey import Monkey

PAGES = [entry.id for entry in catalog.ENTRIES]
PLAYED = [entry.id for entry in catalog.ENTRIES if entry.group not in ("home", "foot")]
GAMES = [entry.id for entry in catalog.ENTRIES if entry.is_game or entry.is_run]
SEEDS = [int(seed) for seed in os.environ.get("INGENIO_MONKEY_SEEDS", "1").split()]


def test_the_catalog_knows_which_pages_are_games():
    assert [entry.id for entry in catalog.ENTRIES if issubclass(entry.load(), GamePage)] == GAMES


@pytest.mark.parametrize("page_id", [page_id for page_id in GAMES if page_id != "daily"])
def test_the_home_page_shows_a_game_in_progress_and_leads_back_to_it(app, page_id):
    game = app.start(page_id, ("Ana", "Luis")).game
    card = app.open("home").cards[page_id]
    names = "Ana" if page_id == "practice" else "Ana · Luis"
    assert card.status == f"In progress: {names}"
    app.click(card)
    assert app.game is game


@pytest.mark.parametrize("size", [(1024, 640), (1366, 700), (1920, 1080)])
@pytest.mark.parametrize("page_id", GAMES)
def test_a_board_has_four_fifths_of_the_window(app, page_id, size):
    app.window.resize(*size)
    stage = app.start(page_id, ("Ana", "Luis")).stage
    seen = stage.visibleRegion().boundingRect()
    assert seen == stage.rect()
    assert seen.width() * seen.height() >= 0.8 * size[0] * size[1]


def screens(app, page_id):
    """Go through a page's main screens, yielding on each."""
    page = app.open(page_id)
    yield
    if page_id in GAMES:
        page.show_rules()
        app.settle()
        yield
        app.front.reject()
        app.start(page_id, ("Maria del Mar", "Joan Francesc"))
        yield
        report = play_to_the_end(app)
        yield
        report.reject()
        app.settle()
        yield


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("page_id", PAGES)
def test_it_fits_the_smallest_window_and_names_its_controls(app, page_id, language):
    app.set(language=language)
    for _ in screens(app, page_id):
        needed = app.window.minimumSizeHint()
        assert needed.width() <= 1024
        assert needed.height() <= 640
        front = app.front
        assert inspection.clipped(front) + inspection.unnamed(front) + inspection.rich(front) == []


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("page_id", PLAYED)
def test_random_clicks_raise_nothing_and_lose_no_game(app, page_id, seed):
    Monkey(app, f"{page_id}/{seed}").play(page_id, steps=150)
    assert app.window.notices.texts == []


@pytest.mark.parametrize("page_id", PAGES)
def test_tab_reaches_every_control_in_order_and_shows_where_it_is(app, page_id):
    for _ in screens(app, page_id):
        window = app.front.window()
        window.activateWindow()
        app.settle()
        expected = list(stops(window))
        visited = []
        for _ in range(len(expected) + 1):
            app.press(Qt.Key.Key_Tab)
            if window.focusWidget() not in visited:
                visited.append(window.focusWidget())
        missed = [w for w in expected if w not in visited]
        assert list(map(inspection.describe, missed)) == []
        places = [expected.index(widget) for widget in visited]
        assert sum(later < earlier for earlier, later in pairwise(places)) <= 1  # one wrap
        assert [inspection.describe(w) for w in visited if not inspection.shows_focus(w)] == []


@pytest.mark.parametrize(("language", "size"), [("ca", (1366, 700)), ("es", (1024, 640))])
@pytest.mark.parametrize("page_id", PAGES)
def test_the_largest_text_is_larger_and_is_not_clipped(app, page_id, language, size):
    app.set(text_size=140, language=language)
    app.window.resize(*size)
    for _ in screens(app, page_id):
        assert app.page.subtitle.font().pixelSize() == 18
        assert inspection.clipped(app.front) == []


@pytest.mark.parametrize(
    ("players", "finished"), [(("Ana",), False), (("Ana", "Luis"), False), (("Ana", "Luis"), True)]
)
@pytest.mark.parametrize("page_id", GAMES)
def test_a_replaced_game_is_freed(app, page_id, players, finished):
    page = app.start(page_id, players)
    old = [weakref.ref(app.board), weakref.ref(app.game)]
    if finished:
        play_to_the_end(app).reject()
    page.rematch()
    app.settle()
    gc.collect()
    assert [reference() for reference in old] == [None, None]
