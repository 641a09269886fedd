"""Setting a lesson up, and going from it to its report and the past lessons."""

import sqlite3
from contextlib import closing

import pytest

from core.classroom import Classes, Lesson, Pupil, _rows
from core.classroom._report import Report
from core.i18n import LANGUAGES
from core.questions.banks import Banks
from core.questions.model import Question
from core.words.lists import Lists
from tests.core.classroom.lessons import SUMS, go_on, letter, quiz
from tests.gui import inspection


def set_up(app, *buttons, **choices):
    setup = app.open("classroom").setup
    for text in buttons:
        app.click(text)
    for key, value in choices.items():
        app.choose(setup.controls[key], value)
    return setup


def seats(lesson):
    return [seat.name for seat in lesson.state.seats.values()]


def test_three_clicks_start_a_lesson_and_one_starts_the_same_again(app, service):
    set_up(app, "Together", "Number Series", "Start")
    first = service.lesson
    assert (first.plan.mode, first.plan.title) == ("together", "Number Series, level 3")
    assert (first.state.count, service.server.host) == (10, "127.0.0.1")
    assert app.page.view is app.page.live
    assert app.page.playing
    app.restart()
    set_up(app)
    app.type("\n")
    again = app.page.service.lesson
    assert (again.id, again.plan) == (first.id + 1, first.plan)


@pytest.mark.parametrize("kind", ["picas-fijas", "two-numbers", "scramble", "millionaire"])
def test_teams_play_any_kind_with_no_server(app, service, kind):
    setup = set_up(app, kind=kind, count=2, level=2)
    app.click(setup.teams.count.less)
    app.type("Els <b>", into=setup.teams.boxes[1])
    app.click("Start")
    assert seats(service.lesson) == ["Lions", "Els <b>", "Bears"]
    assert [(each.kind, each.level) for each in service.lesson.sets[2]] == [(kind, 2)] * 2
    assert service.server is None


def test_two_teams_cannot_share_a_name(app, service):
    app.type("lions", into=set_up(app).teams.boxes[2])
    app.click("Start")
    assert "different name" in app.page.starter.message.text()
    assert service.lesson is None


def test_a_bank_is_asked_whole_and_in_order_unless_some_are_wanted(app, service):
    bank = Banks(app.store).create("Sums", SUMS)
    setup = set_up(app, bank=bank.id)
    assert "3 questions." in app.texts()
    app.click("Start")
    assert [each.clues["text"] for each in service.lesson.sets[3]] == [q.text for q in SUMS]
    assert service.lesson.plan.title == "Sums"
    app.click("Put aside")
    app.choose(setup.whole, False)
    assert "It has only 3, so that is how many will be asked." in app.texts()
    app.click("Start")
    assert service.lesson.state.count == 3


def test_a_bank_too_long_for_one_lesson_is_drawn_from(app, service):
    bank = Banks(app.store).create("Big", [Question(f"{n}?", ("a", "b"), 0) for n in range(201)])
    set_up(app, bank=bank.id)
    assert "Drawn at random from 201." in app.texts()
    app.click("Start")
    assert service.lesson.state.count == 10


def test_it_asks_when_the_deal_comes_short(app, service):
    Lists(app.store).save("Week 1", ["stone", "notes", "apple"])
    set_up(app, "Scrambled Words", list="Week 1", whole=False, count=3)
    app.click("Start")
    assert service.lesson is None
    app.click("Start with 2")
    assert service.lesson.state.count == 2


def test_each_pupil_gets_their_own_level(app, service):
    pupils = [Pupil(None, "Ana", 1), Pupil(None, "Luis", 6), Pupil(None, "Eva")]
    class_id = Classes(app.store).save(None, "5A", pupils)
    set_up(app, "Own pace", "Number Series", **{"class": class_id, "own_levels": True, "count": 2})
    app.click("Start")
    joined = [service.lesson.join(pupil.name, pupil.name) for pupil in pupils]
    assert [seat.level for seat in joined] == [1, 6, 3]


def test_a_hidden_choice_does_not_count(app, service):
    set_up(app, "Together", speed=True)
    set_up(app, "Own pace", "Start")
    assert not service.lesson.plan.speed


def test_the_administrators_switch_outranks_the_last_choice(app):
    app.context.settings.set("classroom/setup", {"mode": "pace", "network": True})
    setup = set_up(app)
    assert setup.host == "127.0.0.1"
    assert not setup.reach.buttons[True].isEnabled()
    assert any("INGENIO_ARENA_NETWORK=off" in text for text in app.texts())


@pytest.mark.parametrize("value", [None, "x", -5, 1.5, [[]], {"a": 1}])
def test_damaged_choices_are_passed_over(app, service, value):
    keys = ("mode", "kind", "bank", "list", "level", "count", "class", "teams", "network")
    app.context.settings.set("classroom/setup", dict.fromkeys(keys, value))
    set_up(app, "Start")
    assert len(seats(service.lesson)) == 4


def test_it_warns_before_a_lesson_that_cannot_be_saved(app):
    app.store.query("PRAGMA user_version = 999")  # as a later Ingenio would leave it
    app.restart()
    set_up(app, "Start")
    assert "Nothing can be saved" in app.texts()
    app.click("Cancel")
    assert _rows.headings(app.store) == []
    app.click("Start")
    app.click("Start anyway")
    assert app.page.service.in_lesson


def test_a_locked_store_refuses_a_lesson_and_says_why(app, service):
    set_up(app)
    with closing(sqlite3.connect(app.store.file)) as other:
        other.execute("BEGIN IMMEDIATE")
        app.click("Start")
    assert "locked by another program" in app.page.starter.message.text()
    assert service.lesson is None


def test_when_nobody_can_connect_the_same_puzzles_go_to_teams(app, service):
    set_up(app, "Together", "Start")
    puzzles = service.lesson.sets
    app.page.live.teams_wanted.emit()
    app.click("Start")
    assert (service.lesson.plan.mode, service.lesson.sets) == ("teams", puzzles)
    assert service.server is None
    assert [each.plan.mode for each in _rows.headings(app.store)] == ["teams"]


def test_the_report_ends_the_listening_and_leads_to_what_was_missed(app, service, begin):
    lesson = begin(quiz(app.store, "together", names=["Ana"]))
    page, seat = app.open("classroom"), lesson.join("key", "Ana")
    for number in range(3):
        go_on(lesson)
        lesson.answer(seat.id, number, letter(lesson, number, right=number != 1))
        go_on(lesson)
    go_on(lesson)
    app.until(lambda: app.buttons("See the report"))
    app.click("See the report")
    assert (page.view, service.lesson, service.server) == (page.report, None, None)
    app.set(theme="dark")
    [again] = [b for b in inspection.in_view(app.page.report) if b.property("role") == "primary"]
    app.click(again)
    assert app.page.view is app.page.live
    assert (service.lesson.class_id, service.lesson.state.count) == (lesson.class_id, 1)
    assert service.lesson.puzzle(0).clues["text"] == lesson.puzzle(1).clues["text"]
    assert service.lesson.address == lesson.address
    follower = service.lesson.seat_with("key")
    assert (follower.name, follower.pupil_id, follower.marks) == ("Ana", seat.pupil_id, {})


def test_nobody_follows_from_a_lesson_of_hours_ago(app):
    earlier, later = (quiz(app.store, "pace") for _lesson in range(2))
    earlier.keep_address(_rows.Address("127.0.0.1", 8642, "CODE"))
    earlier.join("key", "Ana")
    _rows.carry_over(app.store, earlier.id, later.id, earlier.clock() + 2 * 3600)
    later = Lesson(app.store, later.id)
    assert (later.address.code, seats(later)) == ("", [])


def test_a_pupil_added_later_was_not_absent(app, service):
    classes = Classes(app.store)
    class_id = classes.save(None, "5A", [Pupil(None, "Ana"), Pupil(None, "Luis")])
    set_up(app, "Together", **{"class": class_id})
    app.click("Start")
    lesson_id = service.lesson.id
    classes.save(class_id, "5A", [*classes.pupils(class_id), Pupil(None, "Eva"), Pupil(None, "Bo")])
    Lesson(app.store, lesson_id).join("key", "Bo")
    assert [row.name for row in Report(app.store, lesson_id).rows] == ["Ana", "Luis", "Bo"]


def test_past_lessons_are_opened_resumed_and_deleted(app, service):
    older = quiz(app.store, "teams", teams=["A", "B"])
    quiz(app.store, "pace", names=["Ana"]).end()
    set_up(app, "Show: Past lessons")
    table = app.page.past.table
    assert table.texts(0)[1:] == ["Sums", "5A", "Own pace", "Finished"]
    assert table.texts(1)[1:] == ["Sums", "", "Teams", "Not finished"]
    assert not app.button("Resume").isEnabled()
    app.click("See the report")
    app.click("Back")
    app.click("Delete…")
    app.click("Delete")
    assert [each.id for each in _rows.headings(app.store)] == [older.id]
    app.click("Resume")
    assert service.lesson.id == older.id


@pytest.mark.parametrize(("language", "size"), [*((code, 100) for code in LANGUAGES), ("es", 140)])
def test_every_screen_of_the_desk_fits(app, language, size):
    lesson = quiz(app.store, "pace", names=["Maria del Mar Fernández de Córdoba"])
    app.set(language=language, text_size=size)
    page = app.open("classroom")

    def check():
        app.settle()
        front, needed = app.front, app.window.minimumSizeHint()
        assert size > 100 or (needed.width() <= 1024 and needed.height() <= 640)
        assert inspection.clipped(front) + inspection.unnamed(front) + inspection.rich(front) == []

    for mode in ("teams", "together", "pace"):
        for choices in ({"bank": "", "class": 0}, {"class": 1}, {"bank": lesson.plan.own}):
            page.setup.show_choices({"teams": [""] * 8, **choices})
            app.choose(page.setup.mode, mode)
            check()
    for tab in ("past", "classes"):
        app.choose(page.tabs, tab)
        check()
    page.classes.table.activated.emit(page.classes.table.currentIndex())
    check()
