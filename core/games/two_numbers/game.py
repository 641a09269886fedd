"""The rules of Los dos números."""

from enum import Enum
from typing import Any, NamedTuple

from core.games.two_numbers import _dealing, puzzles
from core.games.two_numbers.puzzles import Operation, Puzzle
from core.games.two_numbers.question import Question, Variant, paired
from core.play.dice import Dice
from core.play.game import Game, Refusal, Result, Standing, move, sole_best
from core.play.options import Option


class Phase(Enum):
    READY = "ready"
    """Waiting for the player whose turn it is to sit down."""
    QUESTION = "question"
    FEEDBACK = "feedback"
    SUMMARY = "summary"
    """The first of two players is looking at their results."""
    OVER = "over"


class Reason(Enum):
    NOT_NOW = "not-now"
    OUT_OF_RANGE = "out-of-range"
    WRONG_COUNT = "wrong-count"
    NO_MORE_HINTS = "no-more-hints"


class Decider(Enum):
    """The rule that settled a game between two."""

    HITS = "hits"
    TIME = "time"
    DRAW = "draw"


class Answer(NamedTuple):
    puzzle: Puzzle | Question
    """A `Puzzle` in the classic game, and a `Question` in the other variants."""
    given: tuple[int, ...] | None
    """None if the player gave up."""
    time_ms: int

    @property
    def hit(self) -> bool:
        return sorted(paired(self.given or ())) == sorted(self.puzzle.pairs)


class TwoNumbers(Game[None]):
    """Each player answers all their rounds in one go. Most hits wins, and then least time."""

    id = "two-numbers"
    code_number = 1
    options = (
        Option("highest", 100, range(10, 10_000)),
        Option("rounds", 5, range(1, 51), changes_answers=False),
        Option("variant", Variant.CLASSIC.value, tuple(variant.value for variant in Variant)),
    )
    code_options = (
        (
            Option("highest", 100, range(10, 10_000)),
            Option("rounds", 5, range(1, 51)),
            Option(
                "variant",
                "classic",
                ("labelled", "classic", "missing", "impostor", "two-clues", "two-pairs"),
            ),
        ),
    )

    def begin(self) -> None:
        self.variant = Variant(self.setup.options["variant"])
        self.highest = self.variant.limit(self.setup.options["highest"])
        self.rounds: int = self.setup.options["rounds"]
        self.phase = Phase.READY
        self.answers: list[list[Answer]] = [[] for _ in range(self.seats)]
        self.hints_taken = 0
        """In the round in view."""
        self._helped = [False] * self.seats
        self._seat = self.first_seat
        self._asked_at = 0
        self.questions = self._classic() if self.variant is Variant.CLASSIC else self._varied()

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def turn(self) -> int:
        return self._seat

    @property
    def clock_runs(self) -> bool:
        return self.phase is Phase.QUESTION

    @property
    def against_the_clock(self) -> bool:
        return True

    @property
    def round(self) -> int:
        """The round in view, from 1."""
        waiting = self.phase in (Phase.READY, Phase.QUESTION)
        return len(self.answers[self._seat]) + waiting

    @property
    def puzzle(self) -> Puzzle:
        """The pair of the round in view, or the first of two, and the clues that it gave."""
        pair = self.question.pairs[0]
        made = (source for source in self.question.sources() if source and source[0] == pair)
        return Puzzle(*pair, tuple(operation for _pair, operation in made))

    @property
    def question(self) -> Question:
        """The question of the round in view."""
        return self.questions[self._seat][self.round - 1]

    @property
    def question_ms(self) -> int:
        """The time spent on the round in view."""
        if self.phase is Phase.QUESTION:
            return self.now - self._asked_at
        return 0 if self.phase is Phase.READY else self.answers[self._seat][-1].time_ms

    @move
    def proceed(self) -> None:
        """Leave a screen that waits: ready, feedback or summary."""
        if self.phase is Phase.QUESTION:
            raise Refusal(Reason.NOT_NOW)
        if self.phase is Phase.SUMMARY:
            self._seat, self.phase = 1 - self._seat, Phase.READY
        elif len(self.answers[self._seat]) < self.rounds:
            self._asked_at, self.hints_taken, self.phase = self.now, 0, Phase.QUESTION
        elif all(self.answers):
            self.phase = Phase.OVER
        else:
            self.phase = Phase.SUMMARY

    @move
    def answer(self, first: int, second: int, *second_pair: int) -> Answer:
        """Give the two numbers, in either order; with two pairs, one pair and then the other."""
        given = (first, second, *second_pair)
        if self.phase is Phase.QUESTION:
            if len(given) != (count := 2 * len(self.question.pairs)):
                raise Refusal(Reason.WRONG_COUNT, count=count)
            if not all(1 <= n <= self.highest for n in given):
                raise Refusal(Reason.OUT_OF_RANGE, highest=self.highest, count=count)
        return self._close(given)

    @move
    def hint(self) -> None:
        """Take the next hint. It counts as help, and the clock goes on."""
        if self.phase is not Phase.QUESTION:
            raise Refusal(Reason.NOT_NOW)
        if self.hints_taken == self.question.hint_count:
            raise Refusal(Reason.NO_MORE_HINTS)
        self.hints_taken += 1
        self._helped[self._seat] = True

    @move
    def give_up(self) -> Answer:
        """Take a miss and see the answer."""
        return self._close(None)

    def hits(self, seat: int) -> int:
        return sum(answer.hit for answer in self.answers[seat])

    def times_ms(self, seat: int) -> list[int]:
        return [answer.time_ms for answer in self.answers[seat]]

    def best_ms(self, seat: int) -> int | None:
        """Return the time of the quickest hit; a quick miss is no achievement."""
        return min((answer.time_ms for answer in self.answers[seat] if answer.hit), default=None)

    def tally(self) -> Result:
        standings = tuple(
            Standing(self.hits(seat), sum(self.times_ms(seat)), self._helped[seat])
            for seat in range(self.seats)
        )
        winner = sole_best([(each.score, -each.time_ms) for each in standings])
        return Result(standings, winner, winner is not None and self.hits(0) == self.hits(1))

    def decider(self) -> Decider:
        result = self.result()
        if result.winner is None:
            return Decider.DRAW
        return Decider.TIME if result.on_time else Decider.HITS

    def _close(self, given: tuple[int, ...] | None) -> Answer:
        if self.phase is not Phase.QUESTION:
            raise Refusal(Reason.NOT_NOW)
        asked = self.puzzle if self.variant is Variant.CLASSIC else self.question
        # Kept to the tenth of a second that players see, so equal times on screen are a draw.
        answer = Answer(asked, given, (self.question_ms + 50) // 100 * 100)
        self.answers[self._seat].append(answer)
        self.phase = Phase.FEEDBACK
        return answer

    def _classic(self) -> list[list[Question]]:
        def deal(dice: Dice) -> list[list[Any]]:
            return [
                [(each.larger, each.smaller, [step.value for step in each.order]) for each in hand]
                for hand in puzzles.deal(dice, self.highest, self.rounds, self.seats)
            ]

        return [
            [
                Question.classic(
                    Puzzle(larger, smaller, tuple(map(Operation, order))), self.highest
                )
                for larger, smaller, order in hand
            ]
            for hand in self.dealt("puzzles", deal)
        ]

    def _varied(self) -> list[list[Question]]:
        def deal(dice: Dice) -> list[list[Any]]:
            hands = _dealing.deal(dice, self.variant, self.highest, self.rounds)
            return [[(each.clues, each.pairs) for each in hand] for hand in hands[: self.seats]]

        return [
            [Question.stored(self.variant, self.highest, clues, pairs) for clues, pairs in hand]
            for hand in self.dealt("questions", deal)
        ]
