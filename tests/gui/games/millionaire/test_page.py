import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtTest import QTest

from core.games.millionaire.lifelines import Lifeline
from core.games.millionaire.rounds import Verdict
from core.i18n import LANGUAGES
from core.questions.banks import Banks
from core.questions.model import Question
from gui import theme
from gui.games.millionaire import art
from gui.games.millionaire.page import MillionairePage
from gui.play.report import ReportDialog
from tests.core.games.millionaire.playing import BANDS, CARDS, sums

ODD_NAME = "<b>Ñandú</b> & O'Hara"


def pick(app, right=True):
    asked = app.game.round
    choice = next(choice for choice in asked.choices if (choice == asked.correct) == right)
    app.click(app.board.desk.answers[choice])


def answer(app, right=True):
    pick(app, right)
    app.click(app.board.main)
    app.until(lambda: app.game.round.verdict)


def climb(app, questions):
    for _ in range(questions):
        answer(app)
        app.click(app.board.main)


def start_own(app, questions, players=("Ana",), **options):
    bank = Banks(app.store).create("Mine", questions).id
    app.start("millionaire", players, bank=bank, **options)
    return bank


def shown_answers(app):
    return [button.answer for button in app.board.desk.answers if button.isVisible()]


def test_a_child_and_a_parent_climb_their_own_ladders(app):
    app.start("millionaire", ("Ana", "Luis"), ages="6-8", second_ages="13-up")
    climb(app, 3)
    bands = [[ages for ages, cards in BANDS.items() if asked.card.key in dict(cards)]
             for asked in app.game.rounds]  # fmt: skip
    assert bands == [["6-8"], ["13-up"]] * 2


def test_ages_are_asked_only_for_the_built_in_questions_and_of_those_who_play(app):
    bank = Banks(app.store).create("Mine", sums(4)).id
    view = app.open("millionaire").setup_view
    controls = view.options.controls
    assert (controls["ages"].isVisible(), controls["second_ages"].isVisible()) == (True, False)
    app.click("Add a player")
    assert controls["second_ages"].isVisible()
    app.choose(controls["bank"], bank)
    assert (controls["ages"].isVisible(), controls["second_ages"].isVisible()) == (False, False)


def test_the_million_by_clicks_reaches_the_statistics_and_records(app, clock):
    app.start("millionaire")
    app.click("Audience")
    clock.advance(65)
    climb(app, 15)
    dialog = app.dialog(ReportDialog)
    assert dialog.headline.text() == "You take home 1,000,000"
    labels = ("Prize", "Right answers", "Lifelines used", "Time")
    assert [dialog.figure(label, 0) for label in labels] == ["1,000,000", "15 / 15", "1", "1:05"]
    assert app.store.query("SELECT score, helped FROM results") == [(1_000_000, 0)]


def test_a_wrong_answer_shows_the_right_one_and_why_and_falls_to_the_safe_rung(app):
    app.start("millionaire")
    climb(app, 7)
    assert (app.board.ladder.lit, app.board.ladder.counters) == (8, [7])
    assert app.board.host.text == "You have 4,000. A wrong answer leaves you with 1,000."
    assert not app.board.screen_view.explanation.isVisible()
    answer(app, right=False)
    asked, buttons = app.game.round, app.board.desk.answers
    assert (buttons[asked.correct].look, buttons[asked.selected].look) == (art.RIGHT, art.WRONG)
    assert app.board.screen_view.explanation.text == asked.question("en").explanation
    assert app.board.ladder.counters == [5]
    app.click("See the result")
    dialog = app.dialog(ReportDialog)
    assert dialog.figure("Prize", 0) == "1,000"
    assert f"You said: {buttons[asked.selected].answer}" in app.texts(dialog)


def test_confirming_nothing_is_explained_in_place(app):
    app.start("millionaire")
    app.click("Final answer")
    assert "Choose an answer first." in app.texts()
    pick(app)
    assert not app.board.message.isVisible()
    assert app.board.host.text.endswith("your final answer?")


def test_two_players_have_their_own_lifelines_and_walking_away_asks_first(app):
    app.start("millionaire", ("Ana", ODD_NAME))
    app.click("50:50")
    answer(app)
    app.click("Next player")
    assert not app.board.lifelines[Lifeline.FIFTY_FIFTY].spent
    climb(app, 1)
    assert app.board.lifelines[Lifeline.FIFTY_FIFTY].spent
    app.click("Walk away")
    assert app.board.host.text == "Walk away with 100?"
    app.click("Play on")
    answer(app, right=False)
    app.click("Next player")
    assert app.page.stage.bar.seats[0].status == "Final prize: 0"
    for text in ("Walk away", "Yes, walk away", "See the result"):
        app.click(text)
    assert app.dialog(ReportDialog).headline.text() == f"{ODD_NAME} wins!"


def test_lifelines_and_the_selection_outlast_a_restart(app):
    app.start("millionaire")
    for text in ("50:50", "Audience", "Phone"):
        app.click(text)
    pick(app)
    before = (shown_answers(app), app.board.screen_view.accessibleName(), app.board.host.text)
    assert (before[0].count(""), before[1].count("%")) == (2, 2)
    app.restart()
    app.open("millionaire")
    assert (
        shown_answers(app),
        app.board.screen_view.accessibleName(),
        app.board.host.text,
    ) == before
    app.click("Phone")
    assert "You have already used that lifeline." in app.texts()


def test_a_game_follows_a_change_of_language(app):
    app.start("millionaire")
    climb(app, 2)
    app.set(language="ca")
    catalan = app.game.round.card.versions["ca"]
    assert app.board.desk.plate.accessibleName() == catalan.text
    assert shown_answers(app) == list(catalan.answers)
    answer(app)
    assert app.board.host.text == "Correcte! Portes 300."


def test_the_keyboard_alone_plays(app):
    app.start("millionaire")
    app.type("5pT")
    assert len(app.game.spent(0)) == 3
    app.type("abcd"[min({0, 1, 2, 3} - set(app.game.round.choices))])
    assert "The 50:50 removed that answer." in app.texts()
    app.type("abcd"[app.game.round.correct])
    app.press(Qt.Key.Key_Escape)
    assert app.game.round.selected is None
    app.board.desk.answers[app.game.round.correct].setFocus()
    app.type(" \n")
    app.until(lambda: app.game.round.verdict)
    app.type("\nr\n\n")
    assert app.dialog(ReportDialog).figure("Prize", 0) == "100"


def test_the_suspense_gives_nothing_away_and_can_be_skipped(app):
    app.start("millionaire")
    app.set(animations=True)
    pick(app)
    QTest.mouseClick(app.board.main, Qt.MouseButton.LeftButton)  # no timer can fire yet
    assert app.board.host.text == "And the answer is…"
    assert app.board.desk.answers[app.game.round.correct].look == art.GOLD
    assert (app.page.stage.bar.seats[0].status, app.board.ladder.counters) == (
        "Prize so far: 0",
        [0],
    )
    QTest.mouseClick(app.board.main, Qt.MouseButton.LeftButton)
    assert app.game.round.verdict is Verdict.RIGHT


def test_closing_in_the_suspense_does_not_take_an_answer_back(app):
    app.start("millionaire")
    app.set(animations=True)
    pick(app, right=False)
    QTest.mouseClick(app.board.main, Qt.MouseButton.LeftButton)
    app.restart()
    app.open("millionaire")
    app.until(lambda: app.game.round.verdict)
    assert app.game.round.verdict is Verdict.WRONG


def test_the_clock_counts_down_waits_in_a_pause_and_ends_the_game(app, clock):
    app.start("millionaire", seconds=15)
    app.click("Pause")
    clock.advance(100)
    app.click("Resume")
    assert app.page.stage.bar.clock.text() == "0:15"
    clock.advance(15)
    app.until(lambda: app.game.round.verdict)
    assert app.board.host.text.startswith("Time is up.")
    assert app.page.stage.bar.clock.text() == "0:00"


def test_a_rematch_brings_a_new_question_and_a_code_the_same(app):
    app.start("millionaire")
    first = app.game.round.card
    app.type("r\n\n")
    app.dialog(ReportDialog)
    app.click("Rematch")
    assert app.game.round.card != first
    ((code,),) = app.store.query("SELECT code FROM results")
    app.start("millionaire", code=code)
    assert app.game.round.card == first


@pytest.mark.parametrize("options", [2, 3, 5, 6])
def test_a_short_bank_with_any_number_of_answers_plays(app, options):
    start_own(app, sums(2, options=options))
    assert len(shown_answers(app)) == options
    climb(app, 2)
    assert app.dialog(ReportDialog).figure("Right answers", 0) == "2 / 2"


def test_a_game_outlives_its_bank_and_the_rematch_says_why_it_cannot_start(app):
    bank = start_own(app, sums(2))
    climb(app, 1)
    Banks(app.store).delete(bank)
    app.restart()
    app.open("millionaire")
    climb(app, 1)
    assert "Questions: Mine" in app.texts(app.dialog(ReportDialog))
    app.click("Rematch")
    assert "Choose another bank" in app.page.setup_view.message.text()


def test_a_file_dropped_in_mid_game_is_imported_and_played(app, tmp_path):
    file = tmp_path / "astros.txt"
    file.write_text("The Sun is a star. {T}\n", encoding="utf-8")
    app.start("millionaire")
    app.drop(file, app.page)
    app.dialog()
    app.type("\n")
    app.click("Play")
    assert shown_answers(app) == ["True", "False"]
    app.click("50:50")
    assert "Keep the 50:50" in app.board.message.text()


def test_the_records_name_a_file_played_in_the_terminal(app):
    bank = MillionairePage.fields()[0]
    assert bank.spell(app.context, "file:tema 3.csv") == "Questions: tema 3.csv"


def assert_texts_fit(desk):
    for plate in (desk.plate, *(button for button in desk.answers if button.isVisible())):
        assert plate.paragraph.height <= plate.height()
        assert desk.content.rect().contains(plate.geometry())


def test_a_long_question_wraps_and_fits(app):
    answers = tuple(f"{n} {'long answer ' * 7}" for n in range(4))
    start_own(app, [Question("A question that goes on. " * 16 + "x" * 100, answers, 0)])
    assert_texts_fit(app.board.desk)
    assert not app.board.desk.overflows


def test_the_longest_question_allowed_scrolls_to_its_right_answer(app):
    answers = tuple(f"{n}{' word' * 99}" for n in range(6))
    start_own(app, [Question("word " * 400, answers, 0, explanation="word " * 800)])
    answer(app)
    desk = app.board.desk
    assert_texts_fit(desk)
    assert not desk.answers[app.game.round.correct].visibleRegion().isEmpty()
    assert app.board.screen_view.explanation.verticalScrollBar().maximum() > 0
    assert (app.window.width(), app.window.height()) == (1024, 640)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_built_in_question_fits_the_smallest_window_in_the_shipped_font(app, language):
    app.start("millionaire", ("Ana", "Luis"))
    app.set(language=language)
    answer(app)
    board, characters = app.board, set()
    for card in CARDS:
        app.game.round.card = card
        board.refresh()
        assert not board.desk.overflows, card.key
        assert not board.screen_view.explanation.overflows, card.key
        question = card.versions[language]
        characters.update(question.text, question.explanation, *question.answers)
    font = theme.font()
    font.setStyleStrategy(font.StyleStrategy.NoFontMerging)
    assert [each for each in characters if not QFontMetrics(font).inFontUcs4(ord(each))] == []


@pytest.mark.parametrize("name", theme.THEMES)
def test_every_plate_is_legible_in_every_theme(name):
    def luminance(colour):
        linear = [
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
            for part in theme.colour(colour).getRgbF()[:3]
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    before = theme.current(), theme.animated()
    theme.choose(name)
    looks = (art.PLAIN, art.HOVERED, art.FADED, art.GOLD, art.RIGHT, art.WRONG)
    pairs = [(luminance(look.fill), luminance(ink)) for look in looks for ink in look[2:]]
    theme.choose(*before)
    assert min(max(pair) / min(pair) for pair in pairs) >= 4.5


def test_a_screen_reader_hears_the_answers_and_then_only_what_is_new(app, monkeypatch):
    heard = []
    monkeypatch.setattr(
        "gui.games.millionaire.board.announce", lambda _widget, text: heard.append(text)
    )
    start_own(app, [Question("Is it so?", ("True", "False"), 0, explanation="It is.")])
    assert "Is it so?\nA: True; B: False" in heard[0]
    pick(app)
    assert heard[-1] == "Is A your final answer?"
    app.click(app.board.main)
    app.until(lambda: app.game.round.verdict)
    assert heard[-1] == "Right! You have won the million!\nA: True\nIt is."


def test_the_question_grows_with_the_text_size(app):
    start_own(app, sums(15))
    before = app.board.desk.plate.paragraph.height
    app.set(text_size=140)
    assert app.board.desk.plate.paragraph.height > before
