import pytest

from core.play import challenge
from core.play.rating import LEVELS
from core.storage import players, profiles
from core.storage.profiles import Profile
from gui import catalog
from gui.play._suggestion import Skill


def rate(app, name, kind, level):
    sql = "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, 20)"
    app.store.change(lambda db: db.execute(sql, (players.identify(db, name), kind, float(level))))


def setup_for(app, page_id, *names):
    page = app.open(page_id)
    page.new_game()
    app.seat(names)
    return page.setup_view


def said(view):
    return view.suggester.text.text() if view.suggester.isVisible() else ""


@pytest.mark.parametrize(
    ("page_id", "kind", "level", "options"),
    [
        ("picas-fijas", "picas-fijas", 4, {"digits": 4}),
        ("two-numbers", "two-numbers", 2, {"variant": "labelled", "highest": 20}),
        ("series", "series", 8, {"level": 4}),
        ("scramble", "scramble", 1, {"difficulty": 2}),
        ("word-search", "scramble", 9, {"difficulty": 10, "rows": 18, "cols": 18, "count": 20}),
        ("millionaire", "millionaire", 8, {"ages": "13-up"}),
    ],
)
def test_a_game_is_dealt_at_the_players_level(app, page_id, kind, level, options):
    rate(app, "Ana", kind, level)
    assert said(setup_for(app, page_id, "Ana")).startswith("Suggested for Ana")
    app.click("Play")
    assert options.items() <= app.game.setup.options.items()


@pytest.mark.parametrize("entry", [e for e in catalog.ENTRIES if e.is_game], ids=lambda e: e.id)
def test_every_level_suggests_options_that_the_game_has(entry):
    page = entry.load()
    options = {option.key: option for option in page.model.options}
    found = [field.suggestion for field in page.fields() if field.suggestion]
    assert len(found) == (entry.id not in ("casino", "connect-four"))
    for suggestion in found:
        for level in LEVELS:
            for other in ([], [None], [Skill(10, "6-8")]):
                values = suggestion.options([*other, Skill(level, "")])
                assert tuple(values) == suggestion.keys
                assert all(options[key].admits(value) for key, value in values.items())


def test_the_weaker_is_suited_and_a_stranger_gets_the_usual_game(app):
    rate(app, "Ana", "picas-fijas", 1)
    rate(app, "Pau", "picas-fijas", 10)
    view = setup_for(app, "picas-fijas", "Pau")
    assert view.options.values()["digits"] == 8
    app.click("Ana")
    assert (said(view), view.options.values()["digits"]) == ("Suggested for Ana  ·  Easy", 3)
    app.seat(["Eva"])
    assert (said(view), view.options.values()["digits"]) == ("", 6)


def test_each_has_their_own_where_the_game_allows(app):
    profiles.save(app.store, Profile("Ana", "fox", 0, "6-8"))
    rate(app, "Pau", "millionaire", 9)
    view = setup_for(app, "millionaire", "Ana", "Pau")
    assert said(view).startswith("Suggested for Ana and Pau")
    assert [view.options.values()[key] for key in ("ages", "second_ages")] == ["6-8", "13-up"]
    rate(app, "Eva", "series", 4)
    rate(app, "Pau", "series", 9)
    assert setup_for(app, "series", "Eva", "Pau").options.values()["level"] == 0  # it adapts


def test_a_choice_is_never_overridden_until_the_suggestion_is_asked_for(app):
    rate(app, "Ana", "picas-fijas", 1)
    view = setup_for(app, "picas-fijas", "Eva")
    app.click("Classic")  # already in force, and a choice all the same
    app.seat(["Ana"])
    assert view.options.values()["digits"] == 6
    app.click("Play")
    app.restart()
    view = setup_for(app, "picas-fijas", "Ana")
    assert (said(view), view.options.values()["digits"]) == ("Suggested for Ana  ·  Easy", 6)
    app.click("Use the suggestion")
    app.click("Play")
    assert app.game.length == 3
    rate(app, "Ana", "picas-fijas", 5)
    app.restart()
    assert setup_for(app, "picas-fijas", "Ana").options.values()["digits"] == 5


@pytest.mark.parametrize(("remembered", "digits"), [(6, 3), (7, 7)])
def test_release_1s_options_are_a_choice_if_they_are_unusual(app, remembered, digits):
    rate(app, "Ana", "picas-fijas", 1)
    app.context.settings.set("setup/picas-fijas", {"people": 1, "options": {"digits": remembered}})
    assert setup_for(app, "picas-fijas", "Ana").options.values()["digits"] == digits


def test_a_challenge_keeps_its_options_and_the_suggestion_returns_after_it(app):
    rate(app, "Ana", "picas-fijas", 1)
    rate(app, "Pau", "picas-fijas", 4)
    view = setup_for(app, "picas-fijas", "Ana")
    app.page.offer_challenge(challenge.encode(app.page.model, 5, {"digits": 7}))
    app.seat(["Pau"])
    assert (said(view), view.setup().options["digits"]) == ("", 7)
    app.choose(view.puzzle.source, "random")
    assert view.setup().options["digits"] == 4
