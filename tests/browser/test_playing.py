"""Whole lessons: every kind of puzzle, at a pupil's own pace and together."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

import resources
from core.puzzles import KINDS, Choice, Word
from core.questions.model import Question
from core.reading.images import hash_of
from gui import theme
from tests.browser.pupil import dealt, marks, option
from tests.core.classroom.lessons import go_on, quiz


def tap_in(pupil, lesson, number):
    """Answer rightly with the page's own buttons."""
    shape, answer = lesson.shown(number).shape, lesson.solution(number).answer
    if isinstance(shape, Choice):
        pupil.press(shape.options[answer])
        return
    if isinstance(shape, Word):
        for each in lesson.puzzle(number).answer:
            pupil.page.get_by_role("button", name=each, exact=True, disabled=False).first.click()
    else:
        for at, value in enumerate(answer if isinstance(answer, list) else [answer]):
            pupil.press(*["Next number"] * bool(at), *str(value).replace("-", ""))
            pupil.press(*["Minus sign"] * str(value).startswith("-"))
    pupil.press("Check")


@pytest.mark.parametrize(("kind", "level"), [(kind, level) for kind in KINDS for level in (1, 10)])
def test_every_kind_by_keyboard_and_by_touch(store, serve, device, kind, level):
    lesson = dealt(store, kind, level)
    ana = device().open(serve(lesson))
    expect(ana.page.get_by_label("Your name")).to_be_focused()
    assert not ana.page.evaluate("isSecureContext")
    ana.join("Ana")
    for number, answer in enumerate((ana.solve, lambda *where: tap_in(ana, *where))):
        ana.is_asked(number)
        ana.fits()
        answer(lesson, number)
        ana.sees("Well done!")
        ana.fits()
        ana.go_on()
    ana.sees("You have finished, Ana!", "2 right out of 2", "200 points")
    assert marks(lesson) == {"Ana": [True, True]}


def test_a_refused_answer_costs_nothing_and_a_wrong_one_is_explained(store, serve, device):
    lesson = dealt(store, "picas-fijas", 1)
    ana = device(1280, 720).open(serve(lesson)).join("Ana")
    ana.enter("1")
    ana.sees("Fill in every box first.")
    ana.enter("21")
    ana.sees("The 1 is repeated")
    assert marks(lesson) == {"Ana": []}
    for _box in range(3):
        ana.page.keyboard.press("Backspace")
    wrong = next(guess for guess in ("123", "456") if guess != lesson.puzzle(0).answer)
    ana.enter(wrong)
    step = next(step for step in lesson.solution(0).steps if step.lit)
    ana.sees("Not this time", f"Your answer: {wrong}", step.text)
    ana.page.get_by_text(step.text).click()
    expect(ana.page.locator(".clue:not(.dimmed)")).to_have_count(len(step.lit))
    ana.fits()
    ana.enter()  # it goes on from anywhere
    ana.press("I don't know")
    ana.sees("Here is the answer")
    assert marks(lesson) == {"Ana": [False, False]}


def test_together_from_the_lobby_to_the_podium(store, serve, device):
    lesson = quiz(store, "together", names=["Ana", "Pau", "Èric"])
    server = serve(lesson)
    ana, pau = device().open(server), device(1280, 720).open(server)
    ana.press("Ana")
    expect(pau.button("Ana")).to_be_disabled()
    pau.page.keyboard.type("eri")
    expect(pau.page.get_by_role("button")).to_have_text(["Join", "Èric"])
    pau.page.get_by_label("Your name").fill("")
    pau.join("Pau")
    ana.sees("You're in, Ana!")

    go_on(lesson)
    ana.press(option(lesson, 0))
    pau.press(option(lesson, 0, right=False))
    for pupil in (ana, pau):
        pupil.sees("Got it!", "0 points")
        assert not [each for each in pupil.received if "result" in each.get("view", ())]
        expect(pupil.page.locator("main .good, main .bad")).to_have_count(0)
    go_on(lesson)
    ana.sees("Well done!", "100 points")
    pau.sees("Not this time")
    right = pau.page.get_by_role("listitem").filter(has_text="The answer")
    expect(right).to_have_text(f"The answer: {option(lesson, 0)}. Pupils: 1")

    go_on(lesson)
    late = device().open(server)
    late.press("Èric")
    late.is_asked(1)
    for pupil in (ana, late):
        pupil.press(option(lesson, 1))
        pupil.sees("Got it!")
    go_on(lesson)
    pau.sees("Here is the answer")
    go_on(lesson, 3)
    ana.sees("You are on the podium, Ana!", "2 right out of 3")
    pau.sees("Thanks for playing, Pau!")
    podium = pau.page.get_by_role("list", name="The podium").get_by_role("listitem")
    expect(podium).to_have_text([re.compile("1 200 points.*Ana"), re.compile("2 100 points.*Èric")])
    ana.fits()


def test_typed_answers_have_a_spread_too(store, serve, device):
    lesson = dealt(store, "series", 1, mode="together")
    ana = device().open(serve(lesson)).join("Ana")
    go_on(lesson)
    for key in "ab":
        lesson.answer(lesson.join(key, key).id, 0, "777")
    ana.is_asked(0)
    ana.solve(lesson, 0)
    ana.sees("Got it!")
    go_on(lesson)
    ana.sees("What the class answered", "777. Pupils: 2")


def test_a_choice_is_a_button_that_holds_only_its_text(store, serve, device):
    lesson = quiz(store, "pace")
    ana = device().open(serve(lesson)).join("Ana")
    buttons, options = ana.page.get_by_role("button"), lesson.shown(0).shape.options
    expect(buttons).to_have_text(list(options))
    expect(ana.page.get_by_role("heading")).to_be_focused()
    ana.page.keyboard.press("Tab")
    expect(ana.button(options[0])).to_be_focused()
    ana.page.keyboard.press("c")
    expect(ana.button(options[2])).to_be_focused()
    assert marks(lesson) == {"Ana": []}


def test_doubled_and_held_presses_answer_nothing(store, serve, device):
    many = [Question(f"{n}?", tuple(f"Option {each}" for each in "uvwxyz"), 0) for n in range(3)]
    lesson = quiz(store, "pace", many)
    ana = device(360, 480).open(serve(lesson))
    mouse, keyboard = ana.page.mouse, ana.page.keyboard

    def double_click(name, number):
        """Its second half comes once the next question is there."""
        ana.button(name).hover(position={"x": 30, "y": 25})
        mouse.down(), mouse.up()
        ana.is_asked(number)
        mouse.down(click_count=2), mouse.up(click_count=2)

    keyboard.type("Ana")
    double_click("Join", 0)
    expect(ana.page.locator("button.option:hover")).to_be_enabled()
    ana.press(option(lesson, 0))
    double_click("Next", 1)
    mouse.down(), mouse.up()  # as on a phone that does not count taps
    ana.button(option(lesson, 1)).focus()
    keyboard.down("Enter")
    ana.sees("Well done!")
    for _repeat in range(5):
        keyboard.down("Enter")
    keyboard.up("Enter")
    ana.sees("Well done!")
    ana.go_on()
    ana.is_asked(2)
    ana.enter()
    ana.page.reload()
    ana.is_asked(2)
    assert marks(lesson) == {"Ana": [True, True]}


def test_an_enter_that_comes_before_the_result_goes_on(store, serve, device):
    lesson, ana = quiz(store, "pace"), device()
    ana.page.add_init_script("performance.now = () => 0")  # however slow this machine is
    ana.open(serve(lesson)).join("Ana")
    with lesson._lock:  # the answer waits for it to be stored
        ana.press(option(lesson, 0))
        ana.enter()
    ana.is_asked(1)
    assert marks(lesson) == {"Ana": [True]}


def test_pictures_and_formulas(store, serve, device):
    Image.radial_gradient("L").save(file := io.BytesIO(), "PNG")
    question = Question(
        r"What is \(\sqrt{49}\) over 14?",
        (r"\(\frac{1}{2}\)", r"\(\frac{1}{7}\)"),
        0,
        picture=hash_of(file.getvalue()),
        picture_data=file.getvalue(),
    )
    ana = device().open(serve(quiz(store, "pace", [question]))).join("Ana")
    expect(
        ana.page.get_by_role("heading", name=re.compile("What is ?√49 ?over 14"))
    ).to_be_visible()
    expect(ana.page.get_by_role("img")).to_have_js_property("naturalWidth", 256)
    expect(ana.button("1/2").locator("img")).not_to_have_js_property("naturalWidth", 0)
    ana.press("Enlarge the picture")
    enlarged = ana.page.get_by_role("dialog").get_by_role("img")
    assert enlarged.bounding_box()["height"] > 500
    ana.page.keyboard.press("Escape")
    expect(ana.button("Enlarge the picture")).to_be_focused()
    ana.press("1/2")
    ana.sees("Well done!")


def test_a_formula_keeps_its_question_mark_on_its_line(store, serve, device):
    question = Question(r"What kind of thing is \(\frac{a}{b}\)? Say.", ("One", "Two"), 0)
    ana = device().open(serve(quiz(store, "pace", [question]))).join("Ana")
    heading = ana.page.get_by_role("heading", name=re.compile(r"a.b ?\? Say\.$"))
    lines = heading.evaluate("""(title) => Array.from({ length: 200 }, (_, at) => {
        title.style.width = `${100 + at}px`;
        const picture = title.querySelector("img"), mark = new Range();
        mark.selectNode(picture.nextSibling);
        return mark.getBoundingClientRect().left > picture.getBoundingClientRect().left;
    })""")
    assert set(lines) == {True}


def test_what_users_wrote_stays_text(store, serve, device):
    name, text = "<img src=x onerror=alert(1)> {n} $&", "<b>Bold?</b> " + "w" * 150
    question = Question(text, ("<i>a</i>", "&amp;"), 0, explanation="<script>x</script>")
    lesson = quiz(store, "together", [question], names=["<u>Pau</u>"])
    ana = device().open(serve(lesson))
    ana.sees("<u>Pau</u>")
    ana.join(name).sees(f"You're in, {name}!")
    go_on(lesson)
    ana.press("<i>a</i>")
    ana.sees("Got it!")
    go_on(lesson)
    ana.sees(text, "&amp;", "<script>x</script>")
    ana.fits()
    go_on(lesson)
    expect(ana.page.get_by_role("list", name="The podium")).to_contain_text(name)
    ana.fits()


@pytest.mark.parametrize(
    ("name", "media"),
    [("light", "color-scheme light"), ("dark", "color-scheme dark"), ("contrast", "contrast more")],
)
def test_the_colours_are_the_windows(store, serve, device, name, media):
    page = device().open(serve(quiz(store, "pace"))).page
    wishes = (wish.split() for wish in (media, "reduced-motion reduce"))
    features = [{"name": f"prefers-{feature}", "value": value} for feature, value in wishes]
    page.context.new_cdp_session(page).send("Emulation.setEmulatedMedia", {"features": features})
    names = re.findall(r"--([\w-]+): #", resources.path("classroom", "theme.css").read_text())
    read = "(names) => names.map((n) => getComputedStyle(document.body).getPropertyValue('--' + n))"
    column = theme.THEMES.index(name)
    wanted = [theme._COLOURS[each.replace("-", "_")][column].lower() for each in names]
    assert page.evaluate(read, names) == wanted
    assert page.evaluate("document.getAnimations().length") == 0
