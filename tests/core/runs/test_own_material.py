import pytest

from core.errors import UserError
from core.play.game import Setup
from core.play.session import Session
from core.puzzles import find_kind
from core.questions.banks import Banks
from core.runs import Match, Practice, Supply
from core.words.lists import Lists
from tests.core.games.millionaire.playing import sums
from tests.core.runs.playing import play

WORDS = ["Costa Rica", "goril·la", "yo", "zxqv", "vqxz", "otorrinolaringólogo"]


def start(store, model, players=("Ana",), **options):
    setup = Setup(players, options, 1)
    return Session.start(store, model(setup, Supply(store, setup))).game


def assert_helps(game):
    for attempt in game.attempts:
        kind = find_kind(attempt.puzzle.kind)
        assert all(
            each.text for each in (kind.hints(attempt.puzzle)[0], *kind.explain(attempt.puzzle))
        )


@pytest.mark.parametrize("answers", [2, 6])
def test_a_match_goes_through_a_bank_before_repeating_and_moves_no_level(store, answers):
    bank = Banks(store).create("Sums", sums(8, options=answers)).id
    names, options = ("Ana", "Owls"), {"kinds": ["millionaire"], "rounds": 4, "bank": bank}
    game = play(start(store, Match, names, **options), "1" * 8)
    assert sorted(a.puzzle.clues["text"] for a in game.attempts) == [f"{n} + 1?" for n in range(8)]
    assert store.query("SELECT * FROM ratings") == []
    assert_helps(game)


def test_practice_takes_a_spelling_list(store):
    Lists(store).save("Week 3", WORDS)
    game = play(start(store, Practice, kind="scramble", list="Week 3"), "1" * 5)
    puzzles = {attempt.puzzle.answer: attempt.puzzle for attempt in game.attempts}
    assert puzzles.keys() - {"ZXQV", "VQXZ"} == {
        "COSTARICA",
        "GORILLA",
        "YO",
        "OTORRINOLARINGOLOGO",
    }
    twins = puzzles.get("ZXQV") or puzzles["VQXZ"]
    assert all(find_kind("scramble").check(twins, word) for word in ("ZXQV", "VQXZ"))
    assert_helps(game)


@pytest.mark.parametrize(
    "options", [{"kind": "scramble", "list": "x"}, {"kind": "millionaire", "bank": "x"}]
)
def test_material_that_is_gone_is_named(store, options):
    with pytest.raises(UserError, match="deleted"):
        start(store, Practice, **options)
