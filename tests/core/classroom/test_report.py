from fractions import Fraction

import pytest

from core.classroom import Classes, Lesson, Plan, Pupil, deal
from core.classroom._report import History, Report, wording
from core.errors import UserError
from core.play.dice import Dice
from core.puzzles import KINDS, find_kind
from tests.core.classroom.lessons import go_on
from tests.core.classroom.results import class_of, known_lesson, played, sums


def grid(report):
    return {row.name: "".join(each.name[0] for each in row.outcomes) for row in report.rows}


def test_the_five_outcomes_are_told_apart(store):
    report = Report(store, known_lesson(store).id)
    assert list(grid(report).items()) == [
        ("Ana", "RWR"),
        ("Biel", "RWP"),
        ("=1+1", "RUW"),
        ("Dora", "AWR"),
        ("Eva", "AAA"),
        ("Ana (guest)", "RRW"),
    ]
    assert [row.score for row in report.rows] == [(2, 3), (1, 3), (1, 3), (1, 2), (0, 0), (2, 3)]
    assert wording.summary(report) == "5 pupils · 1 absent · 50% right · 3 questions"
    assert len(set(wording.SIGNS.values())) == 5


def test_the_most_missed_come_first_with_their_commonest_wrong_answer(store):
    report = Report(store, known_lesson(store).id)
    assert [
        (wording.text(q), q.missed, q.faced, wording.commonest_wrong(q), wording.right_answer(q))
        for q in report.missed()
    ] == [("2 + 2?", 4, 5, "B) 6 (2 times)", "A) 4"), ("3 + 3?", 3, 5, "B) 9 (1 time)", "A) 6")]
    assert [q.number for q in report.missed(Fraction(4, 5))] == [1]


def test_a_lesson_of_what_was_missed_can_be_played_and_moves_no_level(store):
    lesson = known_lesson(store)
    report = Report(store, lesson.id)
    again = Lesson.create(store, *report.again(report.missed()), report.class_id)
    assert again.sets == {3: [lesson.puzzle(1), lesson.puzzle(2)]}
    assert (again.plan.title, again.plan.again, again.plan.rated) == ("Again: Sums", True, False)
    again.join("key", name="Ana")
    go_on(again, 2)
    report = Report(store, again.id)
    assert report.again(report.missed())[0].title == "Again: Sums"


def test_a_question_still_being_answered_is_left_out_until_the_lesson_is_ended(store):
    lesson = sums(store)
    assert Report(store, lesson.id).questions == {}
    ana, _biel = lesson.join("a", name="Ana"), lesson.join("b", name="Biel")
    go_on(lesson)
    lesson.answer(ana.id, 0, "A")
    assert Report(store, lesson.id).questions == {}
    go_on(lesson, 2)
    lesson.answer(ana.id, 1, "B")
    report = Report(store, lesson.id)
    assert grid(report) == {"Ana": "R", "Biel": "U"}
    assert wording.summary(report) == "2 pupils · 50% right · questions: 1 of 3 · still open"
    lesson.end()
    assert grid(Report(store, lesson.id)) == {"Ana": "RW", "Biel": "UU"}


def test_at_their_own_pace_a_question_not_reached_is_not_missed(store):
    lesson = sums(store, mode="pace")
    ana, biel = lesson.join("a", name="Ana"), lesson.join("b", name="Biel")
    lesson.answer(biel.id, 0, None)
    lesson.answer(ana.id, 0, "A")
    lesson.proceed(ana.id, 0)
    lesson.answer(ana.id, 1, "A")
    lesson.end()
    report = Report(store, lesson.id)
    assert grid(report) == {"Ana": "RR", "Biel": "PU"}
    assert [(q.number, q.missed, q.faced) for q in report.missed()] == [(0, 1, 2)]


def test_teams_keep_their_order_and_nobody_is_absent(store):
    lesson = sums(store, class_of(store, ["Ana"]), "teams", teams=["Owls", "Bees", "Cats"])
    owls, bees, cats = lesson.state.seats
    lesson.mark_team(owls, right=True)
    lesson.mark_team(bees, right=False)
    lesson.mark_team(cats, 2)
    go_on(lesson)
    report = Report(store, lesson.id)
    assert list(grid(report).items()) == [("Owls", "R"), ("Bees", "W"), ("Cats", "W")]
    assert report.missed()[0].wrong == [(2, 1)]


def test_namesakes_are_numbered_by_the_class_list_whoever_joins_first(store):
    lesson = sums(store, class_of(store, ["Pau", "PAU", "Pau (2)"]), "pace")
    second = lesson.join("b", pick=f"pupil-{list(lesson.roll)[1]}")
    lesson.answer(second.id, 0, "A")
    for key in "cd":
        lesson.join(key, name="Zoe")
    assert grid(Report(store, lesson.id)) == {
        "Pau": "A",
        "PAU (2)": "R",
        "Pau (2) (2)": "A",
        "Zoe (guest)": "U",
        "Zoe (guest) (2)": "U",
    }


def test_a_pair_typed_either_way_round_is_one_wrong_answer(store):
    plan = Plan("pace", "Pairs", "two-numbers")
    lesson = Lesson.create(store, plan, deal(store, plan, 1, Dice(2)))
    assert sorted(lesson.puzzle(0).answer[0]) not in ([1, 2], [1, 3])
    for at, typed in enumerate(("3 1", "1 2", "1 3")):
        lesson.answer(lesson.join(str(at), name=typed).id, 0, typed)
    assert Report(store, lesson.id).missed()[0].wrong == [([3, 1], 2), ([2, 1], 1)]


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_at_own_levels_agrees_with_a_count_in_sql(store, kind):
    plan = Plan("pace", "Mixed", kind, level=2, own_levels=True)
    sets = deal(store, plan, 4, Dice(3), levels=[1])
    lesson_id, done = played(store, plan, sets, class_of(store, [f"P{n}" for n in range(15)]))
    report = Report(store, lesson_id)
    assert grid(report) == done
    answers = "FROM lesson_answers AS a JOIN seats ON seats.id = seat_id"
    counted = store.query(
        f"SELECT level, a.number, sum(NOT is_right) AS missed, count(*) {answers} "
        "GROUP BY 1, 2 HAVING missed ORDER BY 3 DESC, 4, 2, 1"
    )
    assert [(q.level, q.number, q.missed, q.faced) for q in report.missed()] == counted
    for question in report.missed():
        assert question.puzzle == sets[question.level][question.number]
        assert wording.text(question)
        counts = store.query(
            f"SELECT count(*) {answers} WHERE level = ? AND a.number = ? AND NOT is_right "
            "AND answer != 'null' GROUP BY answer ORDER BY 1 DESC",
            (question.level, question.number),
        )
        assert [(n,) for _answer, n in question.wrong] == counts
        assert not any(find_kind(kind).check(question.puzzle, a) for a, _n in question.wrong)


def test_each_level_repeats_its_own_misses_and_a_shorter_set_is_filled_up(store):
    class_id = Classes(store).save(None, "5A", [Pupil(None, "Low", 1), Pupil(None, "High", 5)])
    plan = Plan("pace", "Series", "series", own_levels=True)
    sets = deal(store, plan, 4, Dice(3), levels=[1, 5])
    lesson = Lesson.create(store, plan, sets, class_id)
    for name, outcomes in (("Low", "RRP"), ("High", "RPRP")):
        seat = lesson.join(name, name=name)
        for number, outcome in enumerate(outcomes):
            right = find_kind("series").right_answer(lesson.puzzle(number, seat.level))
            lesson.answer(seat.id, number, str(right[0]) if outcome == "R" else None)
            lesson.proceed(seat.id, number)
    report = Report(store, lesson.id)
    places = [wording.place(report, question) for question in report.missed()]
    assert places == ["2 (level 5)", "3 (level 1)", "4 (level 5)"]
    again = Lesson.create(store, *report.again(report.missed()), class_id)
    assert again.sets == {1: sets[1][2:], 3: sets[3][:2], 5: sets[5][1::2]}
    assert again.join("key", name="High").level == 5


@pytest.mark.parametrize("answer", ["9", '"B"', "[1]", "{"])
def test_a_damaged_answer_is_refused_in_words(store, answer):
    lesson = known_lesson(store)
    store.change(lambda db: db.execute("UPDATE lesson_answers SET answer = ?", (answer,)))
    with pytest.raises(UserError, match="damaged"):
        Report(store, lesson.id)
    history = History(store, lesson.class_id)
    assert wording.history_summary(history) == "5 pupils · 0 lessons · 1 damaged lesson left out"


def test_pupils_over_time_leave_out_guests_teams_and_absences(store):
    class_id = known_lesson(store).class_id
    teams = sums(store, class_id, "teams", teams=["Ana", "Eva"])
    go_on(teams)
    sums(store, class_id)  # nobody played it
    later = sums(store, class_id, "pace")
    for name, letter in (("Ana", "B"), ("Eva", "A")):
        later.answer(later.join(name, name=name).id, 0, letter)
    history = History(store, class_id)
    assert [(taken.score, taken.present) for taken in history.lessons] == [
        ((5, 11), 4),
        ((1, 2), 2),
    ]
    assert {pupil.name: (pupil.scores, pupil.score) for pupil in history.pupils} == {
        "Ana": ([(2, 3), (0, 1)], (2, 4)),
        "Biel": ([(1, 3), (0, 0)], (1, 3)),
        "=1+1": ([(1, 3), (0, 0)], (1, 3)),
        "Dora": ([(1, 2), (0, 0)], (1, 2)),
        "Eva": ([(0, 0), (1, 1)], (1, 1)),
    }
    Classes(store).delete(class_id)
    with pytest.raises(UserError, match="deleted"):
        History(store, class_id)
