"""The rules of Palabras desordenadas."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum

from core.games.scramble import dealing
from core.games.scramble.dealing import Supplies
from core.play.dice import Dice
from core.play.fairness import leader_of_complete_rounds
from core.play.game import Game, Refusal, Result, Standing, move
from core.play.options import Option
from core.words._choosing import DIFFICULTY, PICTURED, THEME, V1_OPTIONS
from core.words._clues import CLUES
from core.words.letters import key, stranger

POINTS_FOR_SECRET = 10
POINTS_FOR_OTHER = 5
COST_OF_REVEAL = 20
REVEAL, END = ("?", "¿?", "¿"), ("!", "¡!", "¡")
"""The answers that stand for a move, also as Spanish writes them."""


class Refused(Enum):
    """Why an answer earns nothing."""

    NOT_LETTERS = "not-letters"
    NOT_SHOWN = "not-shown"
    TOO_MANY = "too-many"
    LETTERS_LEFT = "letters-left"
    UNKNOWN = "unknown"
    REPEATED = "repeated"


class Event(Enum):
    """What a move did. All but `OTHER_WORD` and `REVEALED` close the round."""

    SOLVED = "solved"
    OTHER_WORD = "other-word"
    REVEALED = "revealed"
    ALL_REVEALED = "all-revealed"
    PASSED = "passed"
    ENDED = "ended"


@dataclass
class Round:
    """One secret word, and how its player got on."""

    seat: int
    word: str
    """As it is spelt."""
    tiles: str
    """Its key: the letters in the right order."""
    shown: str
    began_ms: int
    revealed: list[int] = field(default_factory=list)
    """Positions in `tiles`, in the order in which they were revealed."""
    others: list[str] = field(default_factory=list)
    points: int = 0
    ending: Event | None = None
    time_ms: int = 0
    picture: str = ""
    """At the first difficulties, the name of the picture that shows the word."""
    themes: tuple[str, ...] = ()
    """Those of a pictured word, which stand for its picture where that cannot be seen."""
    clue: str = ""
    """The definition of a user's word, if the game gives those."""

    @property
    def pattern(self) -> list[str | None]:
        """The revealed letters in their places."""
        return [c if place in self.revealed else None for place, c in enumerate(self.tiles)]


@dataclass(frozen=True)
class Outcome:
    """What a move did, in which round, and the points that it won or cost."""

    event: Event
    round: Round
    points: int = 0


class Scramble(Game[Supplies]):
    """One player, or two taking a word each, until `end`, the agreed number, or the last word."""

    id = "scramble"
    code_number = 3
    generator_version = 1
    options = (
        Option("language", "es", ("es", "ca", "en"), in_daily=False),
        Option("level", "mixed", ("mixed", "short", "medium", "long")),
        # Another word scores if it uses all of the letters shown, some of them, or any letters.
        Option("others", "all", ("all", "some", "any"), changes_answers=False),
        # Words for each player; 0 is no limit.
        Option("rounds", 0, (0, 5, 10, 20), changes_answers=False),
        # The name of a user's list; empty for the dictionary's words.
        Option("list", ""),
        THEME,
        DIFFICULTY,
        CLUES,
    )
    code_options = (
        (
            Option("language", "es", ("es", "ca", "en")),
            Option("level", "mixed", ("mixed", "short", "medium", "long")),
            Option("others", "all", ("all", "some", "any")),
            Option("rounds", 0, (0, 5, 10, 20)),
        ),
        (
            Option("language", "es", ("es", "ca", "en")),
            *V1_OPTIONS,
            Option("level", "mixed", ("mixed", "short", "medium", "long")),
            Option("others", "all", ("all", "some", "any")),
            Option("rounds", 0, (0, 5, 10, 20)),
        ),
    )

    def begin(self) -> None:
        self.rounds: list[Round] = []
        self.last: Outcome | None = None
        """What the latest move did."""
        self._deck: list[str] = []
        self._clues: dict[str, str] = {}
        self._next_round()

    @property
    def round(self) -> Round:
        """The word in play; once the game is over, the last one."""
        return self.rounds[-1]

    @property
    def over(self) -> bool:
        return self.round.ending is not None

    @property
    def turn(self) -> int:
        return self.round.seat

    @property
    def words_each(self) -> int:
        """How many words each player gets: those agreed, if there are enough; 0 for no limit."""
        there_are = max(1, (len(self.rounds) + len(self._deck)) // self.seats)
        return min(int(self.setup.options["rounds"]), there_are)

    def score(self, seat: int) -> int:
        return sum(played.points for played in self.rounds_of(seat))

    def rounds_of(self, seat: int) -> list[Round]:
        return [played for played in self.rounds if played.seat == seat]

    def turns_of(self, seat: int) -> list[Round]:
        """Return a seat's words, less one that the end of the game cut off before it was tried."""
        return [
            played
            for played in self.rounds_of(seat)
            if played.ending is not Event.ENDED or played.others or played.revealed
        ]

    def answer(self, typed: str) -> Outcome:
        """Play a line as it was typed: a word, ``?``, ``!`` or nothing."""
        line = typed.strip()
        if line in REVEAL:
            return self.reveal()
        if line in END:
            return self.end()
        return self.guess(typed) if line else self.pass_word()

    @move
    def guess(self, word: str) -> Outcome:
        """Try a word: the secret closes the round, and another word scores and leaves it open."""
        tiles = key(word)
        if tiles == self.round.tiles:
            return self._close(Event.SOLVED, POINTS_FOR_SECRET * len(tiles))
        try:
            self._check_other(word, tiles)
        except Refusal:
            # Any other reason would quote an obscenity, or help to spell it.
            if self.supplies.is_obscene(tiles):
                raise Refusal(Refused.UNKNOWN, word=tiles) from None
            raise
        self.round.others.append(tiles)
        return self._score(Event.OTHER_WORD, POINTS_FOR_OTHER * len(tiles))

    @move
    def reveal(self) -> Outcome:
        """Pay to see one more letter in its place."""
        played = self.round
        places = range(len(played.tiles))
        order = self.dealt(f"reveals/{len(self.rounds)}", lambda dice: dice.shuffled(places))
        played.revealed.append(order[len(played.revealed)])
        if len(played.revealed) == len(places):
            return self._close(Event.ALL_REVEALED, -COST_OF_REVEAL)
        return self._score(Event.REVEALED, -COST_OF_REVEAL)

    @move
    def pass_word(self) -> Outcome:
        """Give this word up for the next."""
        return self._close(Event.PASSED, 0)

    @move
    def end(self) -> Outcome:
        """End the game."""
        return self._close(Event.ENDED, 0)

    def abandon(self) -> None:
        # A game with no limit has no other end, so its score counts; one never played does not.
        if self.last and not self.setup.options["rounds"]:
            self.end()

    def tally(self) -> Result:
        standings = tuple(
            Standing(self.score(seat), sum(played.time_ms for played in self.rounds_of(seat)))
            for seat in range(self.seats)
        )
        points = [[played.points for played in self.turns_of(seat)] for seat in range(self.seats)]
        return Result(standings, leader_of_complete_rounds(points))

    def _check_other(self, word: str, tiles: str) -> None:
        if not tiles or stranger(word):
            raise Refusal(Refused.NOT_LETTERS, character=stranger(word) or word.strip()[:1])
        rule = self.setup.options["others"]
        used, shown = Counter(tiles), Counter(self.round.shown)
        for letter in used - shown if rule != "any" else ():
            reason = Refused.TOO_MANY if shown[letter] else Refused.NOT_SHOWN
            raise Refusal(reason, letter=letter, count=shown[letter])
        if rule == "all" and used != shown:
            raise Refusal(Refused.LETTERS_LEFT, letters=list((shown - used).elements()))
        if any(tiles in played.others for played in self.rounds):
            raise Refusal(Refused.REPEATED, word=tiles)
        if not self.dealt(f"word/{tiles}", lambda dice: self.supplies.knows(tiles)):
            raise Refusal(Refused.UNKNOWN, word=tiles)

    def _score(self, event: Event, points: int) -> Outcome:
        self.round.points += points
        self.last = Outcome(event, self.round, points)
        return self.last

    def _close(self, event: Event, points: int) -> Outcome:
        outcome = self._score(event, points)
        self.round.ending = event
        self.round.time_ms = self.now - self.round.began_ms
        agreed = self.setup.options["rounds"] * self.seats
        if event is not Event.ENDED and len(self.rounds) != agreed:
            self._next_round()
        return outcome

    def _next_round(self) -> None:
        """Pose the next word, unless too few are left for every player to have one."""
        number = len(self.rounds)
        if not self._deck:
            self._deck = self.dealt(f"deck/{number}", self._deal_deck)
            if self.setup.options["clues"]:  # with the deck, so that they too outlive the list
                self._clues = self.dealt(
                    f"clues/{number}", lambda dice: self.supplies.clues(self._deck)
                )
        if number and len(self._deck) < self.seats - number % self.seats:
            return
        word = self._deck.pop(0)
        tiles, shown = self.dealt(
            f"letters/{number}",
            lambda dice: (key(word), dealing.shuffle(dice, key(word), self.supplies)),
        )
        seat = (self.first_seat + number) % self.seats
        self.rounds.append(
            Round(seat, word, tiles, shown, self.now, clue=self._clues.get(word, ""))
        )
        if self.setup.options["difficulty"] in PICTURED:
            picture, themes = self.dealt(f"picture/{number}", lambda dice: self._picture(word))
            self.round.picture, self.round.themes = picture, tuple(themes)

    def _picture(self, word: str) -> tuple[str, tuple[str, ...]]:
        entry = self.supplies.entry(word)
        return (entry.picture, entry.themes) if entry else ("", ())

    def _deal_deck(self, dice: Dice) -> list[str]:
        asked = [self.setup.options[name] for name in ("level", "theme", "difficulty")]
        played = {played.word for played in self.rounds}
        if not played:
            return dealing.deck(dice, self.supplies.opening_pool(*asked), warm_up=True)
        pool = [word for word in self.supplies.pool(*asked) if word not in played]
        return dealing.deck(dice, pool, warm_up=False)
