"""The rules of the quiz."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any

from core.games.millionaire import lifelines
from core.games.millionaire.deck import Card, Deck, Seen
from core.games.millionaire.ladder import Ladder
from core.games.millionaire.lifelines import Confidence, Lifeline, Tip
from core.games.millionaire.rounds import Round, Verdict
from core.play.ages import AGES, OLDEST
from core.play.dice import SEEDS, Dice
from core.play.game import Game, Refusal, Result, Setup, Standing, move, sole_best
from core.play.options import SWITCH, Option
from core.questions.model import Question
from core.questions.order import shuffled

BUILT_IN = ""
SAME = "same"
"""For the second player's age band: the first one's."""
FILE_PREFIX = "file:"
"""Before a name in the ``bank`` option, for a file that was played without importing it."""
SECONDS = (0, 15, 30, 60, 120)
"""The limits that a question may have; 0 is none."""
LIFELINE_SECONDS = 10
"""What a lifeline adds to the clock, to take in what it gave."""


class Refused(Enum):
    NO_SUCH_ANSWER = "no-such-answer"
    ANSWER_REMOVED = "answer-removed"
    NOTHING_SELECTED = "nothing-selected"
    LIFELINE_SPENT = "lifeline-spent"
    ONLY_TWO_ANSWERS = "only-two-answers"
    ALREADY_ANSWERED = "already-answered"
    NOT_ANSWERED = "not-answered"
    TIME_IS_UP = "time-is-up"
    TIME_REMAINS = "time-remains"


@dataclass(frozen=True)
class Supplies:
    """What a new game is dealt from."""

    deck: Deck
    seen: Sequence[Seen] = ()
    """By seat; empty to take no account of earlier games."""
    bank_name: str = ""
    second_deck: Deck | None = None
    """The second player's, where it is of another age band."""


class Millionaire(Game[Callable[[], Supplies]]):
    """Each player climbs a ladder of their own, and two take a question each in turn.

    A final answer waits for `reveal`, and its verdict stays on show until `proceed`. The supplies
    are a function that only a new game calls, so a saved one does not need its bank.
    """

    id = "millionaire"
    code_number = 2
    options = (
        Option("bank", BUILT_IN),
        Option("seconds", 0, SECONDS, in_daily=False, changes_answers=False),
        Option("unseen_first", True, SWITCH, coded=False, ranked=False),
        Option("ages", OLDEST, tuple(AGES), in_daily=False),
        Option("second_ages", SAME, (SAME, *AGES), in_daily=False),
    )
    generator_version = 1
    code_options = (
        (Option("seconds", 0, (0, 15, 30, 60, 120)),),
        (
            Option("ages", "13-up", ("6-8", "9-12", "13-up")),
            Option("second_ages", "same", ("same", "6-8", "9-12", "13-up")),
            Option("seconds", 0, (0, 15, 30, 60, 120)),
        ),
    )

    @staticmethod
    def ages_of(setup: Setup, seat: int) -> str:
        """Return the age band of a player's ladder."""
        own: str = setup.options.get("second_ages", SAME) if seat else SAME
        return setup.options.get("ages", OLDEST) if own == SAME else own

    def options_of(self, seat: int) -> Mapping[str, Any]:
        return {**self.setup.options, "ages": self.ages_of(self.setup, seat), "second_ages": SAME}

    def begin(self) -> None:
        # Every question is dealt now, so the game outlives any change to its bank.
        dealt = self.dealt("ladders", self._deal)
        self._cards = [list(map(Card.from_json, cards)) for cards in dealt["ladders"]]
        self._shaped: bool = dealt["shaped"]
        self._over = False
        self.bank_name: str = dealt["bank_name"]
        self.ladder = Ladder(len(self._cards[0]))
        self.rounds: list[Round] = []
        self._ask(self.first_seat)

    @property
    def round(self) -> Round:
        """The question on show."""
        return self.rounds[-1]

    @property
    def over(self) -> bool:
        return self._over

    @property
    def turn(self) -> int:
        return self.round.seat

    @property
    def clock_runs(self) -> bool:
        return not self.round.final

    @property
    def against_the_clock(self) -> bool:
        return bool(self.setup.options["seconds"])

    @property
    def reproducible(self) -> bool:
        return not self._shaped

    @property
    def next_seat(self) -> int | None:
        """Who gets the next question; None if this round was the last."""
        seats = ((self.turn + step + 1) % self.seats for step in range(self.seats))
        return next(filter(self.is_playing, seats), None)

    @property
    def remaining_ms(self) -> int | None:
        """The time left for this question; None without a clock."""
        current, seconds = self.round, self.setup.options["seconds"]
        if not seconds:
            return None
        allowed: int = (seconds + LIFELINE_SECONDS * len(current.lifelines)) * 1000
        return max(0, allowed - self._time_ms(current))

    @property
    def dealt_questions(self) -> list[Question]:
        """All that may be asked in this game, as their authors wrote them."""
        return [card.original for cards in self._cards for card in cards]

    @property
    def next_card(self) -> Card | None:
        """The question that follows the verdict on show, if any."""
        seat = self.next_seat if self.round.verdict else None
        return None if seat is None else self._cards[seat][self.climbed(seat)]

    def rounds_of(self, seat: int) -> list[Round]:
        return [each for each in self.rounds if each.seat == seat]

    def climbed(self, seat: int) -> int:
        """Return how many questions a player has got right."""
        return sum(each.verdict is Verdict.RIGHT for each in self.rounds_of(seat))

    def ending(self, seat: int) -> Verdict | None:
        """Return what ended a player's climb, `RIGHT` at the top; None while it goes on."""
        for each in self.rounds_of(seat):
            if each.verdict is not Verdict.RIGHT or each.rung == self.ladder.height:
                return each.verdict
        return None

    def is_playing(self, seat: int) -> bool:
        return self.ending(seat) is None

    def prize(self, seat: int) -> int:
        """Return what a player has won so far, or took home."""
        fell = self.ending(seat) in (Verdict.WRONG, Verdict.TIMED_OUT)
        return (self.ladder.safe_prize if fell else self.ladder.prize)(self.climbed(seat))

    def spent(self, seat: int) -> list[Lifeline]:
        return [lifeline for each in self.rounds_of(seat) for lifeline in each.lifelines]

    def tally(self) -> Result:
        prizes = [self.prize(seat) for seat in range(self.seats)]
        standings = tuple(
            Standing(prize, sum(map(self._time_ms, self.rounds_of(seat))))
            for seat, prize in enumerate(prizes)
        )
        return Result(standings, sole_best(prizes))

    def abandon(self) -> None:
        """Keep the result of a game in which nothing was left to answer."""
        if self.round.final and self.round.verdict is None:
            self.reveal()
        if self.next_seat is None:
            self.proceed()

    @move
    def select(self, answer: int | None) -> None:
        """Point at an answer, which can still be changed, or with None at none."""
        self._require_open()
        if answer is not None and answer not in self.round.choices:
            exists = answer in range(len(self.round.card.original.answers))
            raise Refusal(Refused.ANSWER_REMOVED if exists else Refused.NO_SUCH_ANSWER)
        self.round.selected = answer

    @move
    def confirm(self) -> None:
        """Make the selected answer final."""
        self._require_open()
        if self.round.selected is None:
            raise Refusal(Refused.NOTHING_SELECTED)
        self._close(None)

    @move
    def reveal(self) -> None:
        """Say whether the final answer was right."""
        current = self.round
        if current.verdict or not current.final:
            raise Refusal(Refused.ALREADY_ANSWERED if current.final else Refused.NOT_ANSWERED)
        current.verdict = Verdict.RIGHT if current.selected == current.correct else Verdict.WRONG

    @move
    def walk_away(self) -> None:
        """Leave with what is won."""
        self._require_open()
        self.round.selected = None
        self._close(Verdict.WALKED_AWAY)

    @move
    def time_out(self) -> None:
        """End a round whose time is up. It costs as much as a wrong answer."""
        if self.round.final:
            raise Refusal(Refused.ALREADY_ANSWERED)
        if self.remaining_ms != 0:
            raise Refusal(Refused.TIME_REMAINS)
        self.round.selected = None
        self._close(Verdict.TIMED_OUT)

    @move
    def use(self, name: str) -> None:
        """Spend the `Lifeline` of this name."""
        lifeline, current = Lifeline(name), self.round
        self._require_open()
        if lifeline in self.spent(current.seat):
            raise Refusal(Refused.LIFELINE_SPENT)
        key = f"{lifeline}/{current.seat}/{current.rung}"
        choices, correct = current.choices, current.correct
        difficulty = self.ladder.difficulty(current.rung)
        if lifeline is Lifeline.FIFTY_FIFTY:
            if len(choices) == 2:
                raise Refusal(Refused.ONLY_TWO_ANSWERS)
            current.choices = self.dealt(
                key, lambda dice: lifelines.fifty_fifty(dice, choices, correct)
            )
            if current.selected not in current.choices:
                current.selected = None
        elif lifeline is Lifeline.AUDIENCE:
            votes = self.dealt(
                key, lambda dice: lifelines.audience(dice, choices, correct, difficulty)
            )
            current.votes = dict(zip(choices, votes, strict=True))
        else:
            answer, confidence = self.dealt(
                key, lambda dice: lifelines.friend(dice, choices, correct, difficulty)
            )
            current.tip = Tip(answer, Confidence(confidence))
        current.lifelines.append(lifeline)

    @move
    def proceed(self) -> None:
        """Go on from a verdict to the next question, or to the end of the game."""
        if self.round.verdict is None:
            raise Refusal(Refused.NOT_ANSWERED)
        seat = self.next_seat
        if seat is None:
            self._over = True
        else:
            self._ask(seat)

    def _require_open(self) -> None:
        if self.round.final:
            raise Refusal(Refused.ALREADY_ANSWERED)
        if self.remaining_ms == 0:
            raise Refusal(Refused.TIME_IS_UP)

    def _ask(self, seat: int) -> None:
        rung = self.climbed(seat) + 1
        card = self._cards[seat][rung - 1]
        choices = list(range(len(card.original.answers)))
        self.rounds.append(Round(seat, rung, card, self.now, choices))

    def _close(self, verdict: Verdict | None) -> None:
        self.round.time_ms = self._time_ms(self.round)
        self.round.final, self.round.verdict = True, verdict

    def _time_ms(self, asked: Round) -> int:
        return asked.time_ms if asked.final else self.now - asked.asked_at

    def _deal(self, dice: Dice) -> dict[str, Any]:
        supplies = self.supplies()
        heeded = self.setup.options["unseen_first"] and not self.setup.challenge
        seen = (heeded and supplies.seen) or [{}] * self.seats
        if supplies.second_deck is None:
            deals = [supplies.deck.deal(dice, seen)]
        else:
            # Each has dice of its own, so a ladder does not depend on the other player's band.
            decks = (supplies.deck, supplies.second_deck)
            deals = [
                deck.deal(Dice(dice.below(SEEDS)), [own])
                for deck, own in zip(decks, seen, strict=True)
            ]
        ladders = [cards for deal in deals for cards in deal.ladders]
        return {
            "ladders": [
                [self._write_card(card, seat, rung) for rung, card in enumerate(cards)]
                for seat, cards in enumerate(ladders)
            ],
            "shaped": any(deal.shaped for deal in deals),
            "bank_name": supplies.bank_name,
        }

    def _write_card(self, card: Card, seat: int, rung: int) -> dict[str, Any]:
        """Return a card as it is saved, its answers in one order for all its languages."""
        dice = Dice(self.id, self.setup.seed, "order", seat, rung)
        order = shuffled(card.original, dice)
        return card.reordered(order).to_json()
