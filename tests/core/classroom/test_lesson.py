import threading

import pytest

from core import i18n
from core.classroom import Classes, Lesson, Plan, Pupil, _rows, deal
from core.classroom._lesson import Given, Next
from core.classroom._spread import spread
from core.errors import UserError
from core.play.dice import Dice
from core.puzzles import KINDS, find_kind
from core.storage import players, schema
from core.storage.store import Store, StoreError
from tests.core.classroom.lessons import SUMS, go_on, letter, quiz


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path) as store:
        yield store


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


def seated(lesson, *names):
    return [lesson.join(f"key-{index}", name).id for index, name in enumerate(names)]


def test_a_led_lesson_asks_and_reveals_each_puzzle_and_a_doubled_click_counts_once(store):
    lesson, steps = quiz(store, "together"), []
    for _click in range(8):
        steps.append(step := lesson.state.step)
        lesson.advance(step), lesson.advance(step)
    middle = [(phase, n) for n in range(3) for phase in ("asking", "revealed")]
    assert steps == [("lobby", 0), *middle, ("over", 2)]


def test_an_answer_counts_once_and_only_while_its_puzzle_is_open(store):
    lesson = quiz(store, "together")
    ana, ben = seated(lesson, "Ana", "Ben")
    with pytest.raises(UserError):
        lesson.answer(ana, 0, letter(lesson, 0))
    go_on(lesson)
    twice = [Given(ana, 0, letter(lesson, 0, right), 0) for right in (False, True)]
    bad = [Given(ben, 1, "A", 0), Given(ben, 0, "Z", 0), Given(99, 0, "A", 0)]
    assert [bool(error) for error in lesson.play(twice + bad)] == [0, 0, 1, 1, 1]
    go_on(lesson)
    lesson.answer(ana, 0, letter(lesson, 0))
    with pytest.raises(UserError):
        lesson.answer(ben, 0, letter(lesson, 0))
    assert store.query("SELECT seat_id, is_right FROM lesson_answers") == [(ana, 0)]


def test_answers_and_steps_onward_are_stored_together_and_each_counts_once(store):
    lesson = quiz(store, "pace")
    ana, ben = seated(lesson, "Ana", "Ben")
    lesson.answer(ana, 0, None)
    moves = [Next(ana, 0), Next(ben, 0), Given(ben, 0, letter(lesson, 0), 0), Next(ana, 0)]
    assert lesson.play(moves) == [None] * 4
    for state in (lesson.state, Lesson(store, lesson.id).state):
        assert [(seat.number, seat.right) for seat in state.seats.values()] == [(1, 0), (0, 1)]


def test_points_wait_for_the_solution_and_speed_halves_every_twenty_seconds(store):
    clock = Clock()
    lesson = quiz(store, "together", clock=clock, speed=True)
    seats = seated(lesson, "A", "B", "C", "D")
    go_on(lesson)
    for seat, right, wait in zip(seats, (1, 1, 0, 1), (0, 20, 0, 10**6), strict=True):
        clock.now += wait
        lesson.answer(seat, 0, letter(lesson, 0, right))
    assert list(map(lesson.state.points, lesson.state.seats.values())) == [0] * 4
    go_on(lesson)
    assert list(map(lesson.state.points, lesson.state.seats.values())) == [150, 125, 0, 100]


@pytest.mark.parametrize(
    ("hits", "places"),
    [
        ([3, 2, 1], [1, 2, None]),
        ([1, 3, 3, 2, 0], [None, 1, 1, 3, None]),
        ([3, 3, 3, 2, 1], [1, 1, 1, None, None]),
        ([2, 2], [1, 1]),
        ([0, 0], [None, None]),
    ],
)
def test_the_podium_shares_ties_and_never_holds_the_last(store, hits, places):
    lesson = quiz(store, "together")
    seats = seated(lesson, *"ABCDE"[: len(hits)])
    for number in range(3):
        go_on(lesson)
        for seat, count in zip(seats, hits, strict=True):
            lesson.answer(seat, number, letter(lesson, number, number < count))
        go_on(lesson)
    assert list(map(lesson.state.podium.get, seats)) == places


def test_a_lesson_opened_again_is_where_it_was(store):
    lesson = quiz(store, "together", names=["Ana", "Ben"], clock=(clock := Clock()))
    ana, _guest = seated(lesson, "ana", "Zoe")
    lesson.keep_address(_rows.Address("127.0.0.1", 8123, "ABC"))
    go_on(lesson, 3)
    lesson.answer(ana, 1, None)
    lesson.lock(True)
    again = Lesson(store, lesson.id, clock)
    assert (again.state, again.address, again.sets) == (lesson.state, lesson.address, lesson.sets)
    assert again.seat_with("key-0").name == "Ana"


def test_a_failed_write_changes_nothing_and_can_be_sent_again(store):
    lesson = quiz(store, "pace")
    [ana] = seated(lesson, "Ana")
    store.query("PRAGMA query_only = ON")
    with pytest.raises(StoreError):
        lesson.answer(ana, 0, letter(lesson, 0))
    assert not lesson.state.seats[ana].marks
    store.query("PRAGMA query_only = OFF")
    lesson.answer(ana, 0, letter(lesson, 0))
    assert lesson.state.seats[ana].right == 1


def test_names_are_picked_once_shared_by_guests_and_kept_from_the_family(store):
    lesson = quiz(store, "pace", names=["Íñigo", "Ana", "Ana"])
    first, _second, inigo = lesson.free_names()
    assert lesson.join("a", pick=first.id) == lesson.join("a", "Someone else")
    with pytest.raises(UserError):
        lesson.join("b", pick=first.id)
    joined = [lesson.join(key, name) for key, name in (("b", "ANA"), ("c", "Ana"), ("d", "inigo"))]
    assert [seat.pupil_id for seat in joined] == [3, None, 1]
    assert list(lesson.state.labels.values()) == ["Ana", "Ana (2)", "Ana (3)", inigo.name]
    assert (lesson.free_names(), players.names(store)) == ([], [])


def test_namesakes_on_the_list_keep_their_numbers_and_are_never_guessed(store):
    lesson = quiz(store, "pace", names=["Ana", "Ben", "Ana"])
    _first, second, _ben = free = lesson.free_names()
    assert [each.name for each in free] == ["Ana", "Ana (2)", "Ben"]
    with pytest.raises(UserError, match="Press yours"):
        lesson.join("a", "ana")
    seat = lesson.join("a", pick=second.id)
    assert (seat.name, seat.pupil_id) == ("Ana", 3)
    assert lesson.state.labels == Lesson(store, lesson.id).state.labels == {seat.id: "Ana (2)"}
    lesson.release(seat.id)
    assert lesson.join("b", "ana (2)").id == seat.id
    lesson.rename(seat.id, "Anita")
    assert lesson.state.labels == {seat.id: "Anita"}


def test_a_locked_door_lets_in_only_a_pupil_whose_seat_was_let_go(store):
    lesson = quiz(store, "pace", names=["Ana", "Ben"])
    [ana] = seated(lesson, "Ana")
    lesson.answer(ana, 0, letter(lesson, 0))
    lesson.lock(True), lesson.release(ana)
    for name in ("Ben", "Zoe"):
        with pytest.raises(UserError):
            lesson.join("new", name)
    assert lesson.seat_with("key-0") is lesson.seat_with("") is None
    assert lesson.join("new", pick=lesson.free_names()[0].id).right == 1


def test_renaming_reaches_the_class_list_and_removing_frees_the_name(store):
    lesson = quiz(store, "pace", names=["Ana"])
    [ana] = seated(lesson, "Ana")
    lesson.answer(ana, 0, None)
    lesson.rename(ana, " Anna "), lesson.remove(ana)
    assert [free.name for free in lesson.free_names()] == ["Anna"]
    assert Classes(store).pupils(lesson.class_id) == [Pupil(1, "Anna")]
    assert store.query("SELECT * FROM lesson_answers") == []


def test_at_their_own_pace_a_pupil_goes_on_only_after_answering(store):
    lesson = quiz(store, "pace")
    [ana] = seated(lesson, "Ana")
    for number in range(3):
        lesson.proceed(ana, number)
        assert not lesson.state.is_due(lesson.state.seats[ana], number)
        lesson.answer(ana, number, letter(lesson, number))
        lesson.proceed(ana, number), lesson.proceed(ana, number)
        assert lesson.state.seats[ana].number == number + 1
    assert lesson.state.has_finished(lesson.state.seats[ana])
    with pytest.raises(UserError):
        lesson.answer(ana, 3, "A")


def test_a_teams_slip_is_undone_even_after_the_end(store):
    lesson = quiz(store, "teams", teams=["Owls", "Foxes"])
    owls, foxes = lesson.state.seats
    lesson.mark_team(owls, lesson.puzzle(0).answer), lesson.mark_team(foxes, right=True)
    lesson.mark_team(foxes)
    go_on(lesson, 6)
    assert [len(seat.marks) for seat in lesson.state.seats.values()] == [3, 3]
    for _step in range(3):
        lesson.back()
    assert lesson.state.step == ("revealed", 1)
    lesson.mark_team(owls, right=True)
    state = Lesson(store, lesson.id).state
    assert list(map(state.points, state.seats.values())) == [200, 0]


@pytest.mark.parametrize("teams", [["A"], ["A", "a"], list("ABCDEFGHI"), ["A", " "]])
def test_teams_are_two_to_eight_with_names_of_their_own(store, teams):
    with pytest.raises(UserError):
        quiz(store, "teams", teams=teams)
    assert _rows.headings(store) == []


def test_the_spread_counts_every_option_and_those_who_did_not_know(store):
    lesson = quiz(store, "together", SUMS[:1])
    seats = seated(lesson, *"ABCD")
    go_on(lesson)
    shape = lesson.shown(0).shape
    for seat, text in zip(seats, ("2", "2", "5", None), strict=True):
        lesson.answer(seat, 0, text and shape.letters[shape.options.index(text)])
    bars = spread(lesson, 0)
    assert sorted(bar[:3] for bar in bars[:3]) == [("2", 2, True), ("3", 0, False), ("5", 1, False)]
    assert bars[3].pupils == 1


def test_the_spread_names_no_typed_answer_that_one_pupil_gave(store):
    plan = Plan("together", "Series", "series", 2)
    lesson = Lesson.create(store, plan, deal(store, plan, 1, Dice(1)))
    seats = seated(lesson, *"ABCD")
    go_on(lesson)
    for seat, text in zip(seats, (lesson.puzzle(0).answer, "777", "777", "888"), strict=True):
        lesson.answer(seat, 0, text)
    bars = spread(lesson, 0)
    assert [bar.pupils for bar in bars] == [1, 2, 1]
    assert (bars[1].text, "888" in str(bars)) == ("777", False)


def test_a_bank_that_runs_out_repeats_nothing(store):
    lesson = quiz(store, "pace")
    [puzzles] = deal(store, lesson.plan, 10, Dice(2)).values()
    assert sorted(puzzle.clues["text"] for puzzle in puzzles) == [q.text for q in SUMS]


def test_own_levels_follow_the_answers_unless_the_teacher_sets_one(store):
    classes = Classes(store)
    pupils = [Pupil(None, "Ana"), Pupil(None, "Ben"), Pupil(None, "Cai", 9), Pupil(None, "Dan")]
    class_id = classes.save(None, "5A", pupils)
    plan = Plan("pace", "Series", "series", 5, own_levels=True)
    lesson = Lesson.create(store, plan, deal(store, plan, 1, Dice(1)), class_id)
    ana, ben = seated(lesson, "Ana", "Ben")
    lesson.answer(ana, 0, lesson.puzzle(0).answer), lesson.answer(ben, 0, None)
    # The first step is 3.4: a quarter of it up for a hit, and three quarters down for a miss.
    levels = classes.levels(class_id, "series")
    assert levels == {1: 6, 2: 2, 3: 9}
    assert classes.levels(class_id, "scramble") == {3: 9}
    lesson = Lesson.create(store, plan, deal(store, plan, 2, Dice(1), levels.values()), class_id)
    seated(lesson, "Ana", "Ben", "Cai", "Dan")
    assert [lesson.puzzle(1, s.level).level for s in lesson.state.seats.values()] == [6, 2, 9, 5]


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_is_asked_in_the_lessons_language_whatever_the_window_speaks(store, kind):
    plan = Plan("pace", "Any", kind, 2, language="ca")
    lesson = Lesson.create(store, plan, deal(store, plan, 1, Dice(3)))
    shown, in_the_window = lesson.shown(0), find_kind(kind).show(lesson.puzzle(0))
    i18n.set_language("ca")
    assert shown == find_kind(kind).show(lesson.puzzle(0)) != in_the_window


def test_speaking_leaves_other_threads_alone():
    heard, before = [], i18n.language()
    with i18n.speaking("ca"):
        thread = threading.Thread(target=lambda: heard.append(i18n.language()))
        thread.start(), thread.join()
        assert (i18n.language(), heard) == ("ca", [before])


def test_deleting_a_class_leaves_nothing_of_it(store):
    lesson = quiz(store, "pace", names=["Ana"])
    ana, _guest = seated(lesson, "Ana", "Zoe")
    lesson.answer(ana, 0, None)
    Classes(store).delete(lesson.class_id)
    assert [t for t in schema.TABLES if store.query(f"SELECT * FROM {t}")] == ["shelves"]
    with pytest.raises(UserError):
        lesson.proceed(ana, 0)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE lessons SET plan = '{'",
        "UPDATE lessons SET phase = 'x'",
        "UPDATE lesson_puzzles SET puzzle = '[]'",
        "DELETE FROM lesson_puzzles WHERE number = 1",
        "UPDATE seats SET level = 'x'",
        "UPDATE lesson_answers SET answer = x'ff'",
    ],
)
def test_a_damaged_lesson_is_refused_with_a_message(store, damage):
    lesson = quiz(store, "pace")
    lesson.answer(*seated(lesson, "Ana"), 0, None)
    store.query(damage)
    with pytest.raises(UserError):
        Lesson(store, lesson.id)
