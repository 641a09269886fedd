"""The quiz as a kind of puzzle: one question."""

from collections.abc import Iterator, Sequence

from core import maths_text
from core.errors import UserError
from core.games.millionaire import builtin
from core.games.millionaire.deck import ANY_LANGUAGE, Card, Deck
from core.games.millionaire.model import Millionaire
from core.i18n import Translator, language
from core.play.ages import AGES
from core.play.dice import Dice
from core.puzzles import Choice, Kind, OwnPicture, Puzzle, Remark, Shown, Text
from core.questions.banks import Banks
from core.questions.model import Question
from core.questions.order import shuffled
from core.storage.store import Store

_ = Translator("millionaire")

RUNGS = {
    1: ("6-8", 1, 5),
    2: ("6-8", 6, 10),
    3: ("6-8", 11, 15),
    4: ("9-12", 4, 7),
    5: ("9-12", 8, 11),
    6: ("9-12", 12, 15),
    7: ("13-up", 7, 8),
    8: ("13-up", 9, 10),
    9: ("13-up", 11, 12),
    10: ("13-up", 13, 15),
}
"""Each level's age band, and its lowest and highest rung. A band's first rungs are a warm-up,
easier than the top of the band below, so the older bands' are left out."""


class QuizKind(Kind):
    """`Puzzle.working` holds the question in every language, and the wrong answers to rule out."""

    id = "millionaire"
    own_option = "bank"

    def __init__(self, own: Sequence[Card] = (), written: Sequence[Question] = ()) -> None:
        self._own, self._written = own, written

    def with_own(self, store: Store, name: str) -> Kind:
        if not (questions := Banks(store).questions(name)):
            raise UserError(_("That bank is empty or has been deleted. Choose other questions."))
        return QuizKind([card for pile in Deck.of(questions).levels for card in pile], questions)

    def deal_own(self, dice: Dice, level: int) -> Iterator[Puzzle]:
        for question in self._written:
            yield self._pose(Card(question.key, {ANY_LANGUAGE: question}), dice, level)

    def count_own(self) -> int:
        return len(self._written)

    def title(self) -> str:
        return _("Millionaire")

    def about(self, level: int) -> str:
        return _("questions for ages {ages}", ages=AGES[RUNGS[level][0]]())

    def deal(self, dice: Dice, level: int, variant: str | None = None) -> Puzzle:
        return self._pose(dice.choice(self._own or _built_in(level)), dice, level)

    def _pose(self, card: Card, dice: Dice, level: int) -> Puzzle:
        card = card.reordered(shuffled(card.original, dice))
        question = _in_language(card)
        wrong = [index for index in range(len(question.answers)) if index != question.correct]
        text, *answers = map(maths_text.plain, (question.text, *question.answers))
        clues = {"text": text, "answers": answers}
        if question.picture:
            clues["picture"] = question.picture
        working = {"card": card.to_json(), "ruled_out": dice.shuffled(wrong)[:-1]}
        return Puzzle(self.id, level, clues, question.correct, working=working)

    def identity(self, puzzle: Puzzle) -> str:
        return str(puzzle.working["card"]["key"])

    def show(self, puzzle: Puzzle) -> Shown:
        question = _question(puzzle)
        picture = [OwnPicture(question.picture, _("The question's picture"))]
        blocks = (Text(question.text), *(picture if question.picture else ()))
        return Shown(blocks, Choice(question.answers))

    def hints(self, puzzle: Puzzle) -> Sequence[Remark]:
        options = Choice(_question(puzzle).answers)
        if not puzzle.working["ruled_out"]:
            return [Remark(_("Read it again, and try each answer in its place."))]
        first, *later = map(options.write, puzzle.working["ruled_out"])
        return [
            Remark(_("If you are not sure, rule answers out. It is not this one:"), first),
            *(Remark(_("Nor is it this one:"), option) for option in later),
        ]

    def footnote(self, puzzle: Puzzle) -> str:
        return _question(puzzle).explanation

    def explain(self, puzzle: Puzzle) -> Sequence[Remark]:
        question = _question(puzzle)
        if question.explanation:
            return [Remark(question.explanation)]
        return [Remark(_("The right answer is:"), question.answers[question.correct])]


def _built_in(level: int) -> list[Card]:
    ages, lowest, highest = RUNGS[level]
    piles = builtin.deck(Millionaire.generator_version, ages).levels[lowest - 1 : highest]
    return [card for pile in piles for card in pile]


def _question(puzzle: Puzzle) -> Question:
    return _in_language(Card.from_json(puzzle.working["card"]))


def _in_language(card: Card) -> Question:
    return card.versions.get(language()) or card.versions[ANY_LANGUAGE]
