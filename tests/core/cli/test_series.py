import pytest

from core.games.series.game import SeriesGame
from core.play.game import Setup
from core.play.session import Session
from tests.core.printing.reading import pages


def answers(seed, count, **options):
    game, found = SeriesGame(Setup(("Ana",), options, seed, challenge=True)), []
    for _ in range(count):
        found.append(game.series.answer)
        game.answer(found[-1])
        game.advance()
    return found


def lines(*items):
    return "".join(f"{item}\n" for item in items)


def test_a_player_gives_a_name_and_keeps_a_score_from_run_to_run(cli):
    first = cli("series", "--seed", 3, stdin=lines("Ana", *answers(3, 2), "!"))
    assert first.returncode == 0
    assert "Ana: 0 points in this game, 0 in all." in first.stdout
    assert "Right! You earn 20 points." in first.stdout
    assert first.stdout.count("How to spot it:") == 2
    second = cli("series", "--seed", 4, stdin=lines("ANA", *answers(4, 1)))  # the input just ends
    assert "0 points in this game, 30 in all." in second.stdout
    assert "10 points in this game, 40 in all." in second.stdout
    assert "50 in all" not in cli("series", stdin=lines("Ana", "!")).stdout


def test_what_is_not_an_answer_is_explained_and_costs_nothing(cli):
    typed = lines("[b]Ana", "", "siete", "2.5", "9" * 5000, f" {answers(3, 1)[0]} ", "?", "!")
    said = cli("series", "--seed", 3, stdin=typed).stdout
    for words in ("is missing", "not a number", "a whole number", "No term is as large"):
        assert words in said
    assert "[b]Ana: 10 points in this game" in said


def test_thousands_and_minus_signs_are_read_as_people_type_them(cli):
    said = cli("series", "--player", "Ana", stdin=lines("-91.024", "−91,025", "-91 026")).stdout
    assert all(f"not −9102{last}." in said for last in "456")


def test_two_players_play_a_counted_game(cli):
    typed = [answer if n % 2 else "?" for n, answer in enumerate(answers(8, 10, level=3))]
    flags = ("--player", "Ana", "--player", "Pau", "--level", 3, "--count", 5, "--seed", 8)
    said = cli("series", *flags, stdin=lines(*typed)).stdout
    assert "Pau: 150 points in this game" in said
    assert "Pau wins." in said


def test_the_levels_for_age_six_are_asked_for_by_letter(cli):
    typed = lines("Ana", *answers(5, 1, level=-2), "!")
    said = cli("series", "--level", "a", "--seed", 5, stdin=typed).stdout
    assert "Level A: Counting · 5 points" in said
    assert "Ana: 5 points in this game" in said


def test_the_printed_code_deals_the_same_series(cli):
    first = cli("series", "--level", 5, stdin=lines("Ana", "?", "!")).stdout
    code = first.split("Challenge code: ")[1].strip()
    assert cli("series", "--code", code, stdin=lines("Ana", "?", "!")).stdout == first


def test_a_saved_game_goes_on_from_its_explanation(cli, store):
    game = Session.start(store, SeriesGame(Setup(("Ana",), seed=2))).game
    game.answer(game.series.answer)
    said = cli("series", "--resume", "--lang", "es", stdin="!\n").stdout
    assert "Ana: 10 puntos en esta partida, 10 en total." in said
    assert "Nivel 2" in said


def test_worksheets_come_with_their_keys(cli, tmp_path):
    done = cli("series", "--pdf", tmp_path / "s.pdf", "--sheets", 2, "--level", 1, "--seed", 1)
    assert done.returncode == 0
    printed = pages(tmp_path / "s.pdf")
    assert ["each time" in str(page) for page in printed] == [False, False, True, True]


@pytest.mark.parametrize(
    "flags", [("--level", 6), ("--code", "1234"), ("--resume",), ("--pdf", "x.pdf", "--daily")]
)
def test_bad_flags_are_refused_before_anything_is_asked(cli, flags):
    done = cli("series", *flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr
