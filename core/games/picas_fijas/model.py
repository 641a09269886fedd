"""The rules of every way to play Picas y Fijas.

Whatever needs the solver (a computer's guess, a hint) is worked out by the caller from `known`,
and comes in as a move. So the model does without NumPy, and a save outlives a change of solver.
"""

from collections.abc import Sequence
from enum import Enum, auto

from core.games.picas_fijas.board import Aid, Board, DigitHint, HintTaken, Mark
from core.games.picas_fijas.deduction import Fact
from core.games.picas_fijas.options import OPTIONS, Mode, Opponent, mode_of, settled
from core.games.picas_fijas.reverse import Questioning
from core.games.picas_fijas.rules import Clue, Fault, check_number, draw_secret, score
from core.play.game import Game, Refusal, Result, Standing, move, sole_best
from core.play.options import Option


class Phase(Enum):
    """What the game waits for."""

    SECRET = auto()
    GUESS = auto()
    QUESTION = auto()
    """In the reverse game, the computer's guess; then its clue, or else the number and a fix."""
    ANSWER = auto()
    REVEAL = auto()
    CORRECTION = auto()
    NOTHING = auto()


class PicasFijas(Game[None]):
    id = "picas-fijas"
    options = OPTIONS
    lower_is_better = True
    code_number = 0
    code_options = ((Option("digits", 6, range(3, 9)), Option("attempts", 15, range(3, 31))),)

    def begin(self) -> None:
        self.setup = settled(self.setup)
        self.length: int = self.setup.options["digits"]
        self.limit: int = self.setup.options["attempts"]
        self.mode = mode_of(self.setup.options)
        self.opponent = Opponent(self.setup.options["opponent"])
        self.boards = [Board(self.limit) for _seat in range(self.seats)]
        self.questioning = Questioning(self.boards[0])
        self._turn_began = 0
        for seat, board in enumerate(self.boards):
            if self.mode is Mode.SHARED:
                board.secret = self._drawn(0)
            elif self.mode is Mode.EACH or (self.mode is Mode.TYPED and self.is_computer(1 - seat)):
                board.secret = self._drawn(seat)

    @property
    def seats(self) -> int:
        return len(self.setup.players) + (self.opponent is not Opponent.NONE)

    @property
    def phase(self) -> Phase:
        if self.mode is Mode.REVERSE and self.questioning.stuck:
            return Phase.REVEAL if self.boards[0].secret is None else Phase.CORRECTION
        if not any(board.playing for board in self.boards):
            return Phase.NOTHING
        if self.mode is Mode.REVERSE:
            return Phase.ANSWER if self.questioning.asked else Phase.QUESTION
        return Phase.GUESS if all(board.secret for board in self.boards) else Phase.SECRET

    @property
    def over(self) -> bool:
        return self.phase is Phase.NOTHING

    @property
    def turn(self) -> int:
        if self.phase is Phase.SECRET:
            return next(seat for seat in self._order if self.boards[1 - seat].secret is None)
        playing = [seat for seat in self._order if self.boards[seat].playing]
        return min(playing, key=lambda seat: len(self.boards[seat].clues), default=self.first_seat)

    @property
    def computer_to_play(self) -> bool:
        phase = self.phase
        return phase is Phase.QUESTION or (phase is Phase.GUESS and self.is_computer(self.turn))

    @property
    def winner(self) -> int | None:
        """Who found the secret in fewer attempts; known only once that round is complete."""
        best = sole_best([-(board.solved_in or self.limit + 1) for board in self.boards])
        if best is None or len(self.boards[1 - best].clues) < len(self.boards[best].clues):
            return None
        return best

    @property
    def clock_runs(self) -> bool:
        return self.phase is not Phase.SECRET

    @property
    def puzzle_open(self) -> bool:
        return self.phase is Phase.GUESS and any(board.clues for board in self.boards)

    @property
    def reproducible(self) -> bool:
        return self.mode.drawn

    def is_computer(self, seat: int) -> bool:
        return seat >= len(self.setup.players)

    def known(self, seat: int, attempts: int | None = None) -> tuple[Clue, ...]:
        """Return the clues that a seat has to go on now, or had after that many attempts.

        With a shared secret both learn from each complete round, so they always guess knowing the
        same, whoever opens. A winning guess is never passed on.
        """
        return tuple(self.boards[who].clues[index] for who, index in self.sources(seat, attempts))

    def sources(self, seat: int, attempts: int | None = None) -> list[tuple[int, int]]:
        """Return the seat and the index of each clue in `known`."""
        rounds = range(len(self.boards[seat].clues[:attempts]))
        if self.mode is not Mode.SHARED:
            return [(seat, index) for index in rounds]
        return [
            (other, index)
            for index in rounds
            for other in self._order
            for clue in self.boards[other].clues[index : index + 1]
            if not clue.wins
        ]

    def hides_clue(self, seat: int, index: int) -> bool:
        """Return whether an attempt stays face down until the rival has played that round."""
        return self._watched(seat) and len(self.boards[1 - seat].clues) <= index

    def hides_guess(self, seat: int, index: int) -> bool:
        """Return whether showing an attempt's digits would help a rival who is still playing."""
        wins = self.boards[seat].clues[index].wins
        return self.hides_clue(seat, index) or (wins and self._watched(seat))

    def check_guess(self, number: str) -> None:
        """Raise the `Refusal` that `guess` would."""
        self._expect(Phase.GUESS)
        check_number(number, self.length)
        for clue in self.known(self.turn):
            if clue.guess == number:
                raise Refusal(Fault.ALREADY_TRIED, clue=clue)

    def tally(self) -> Result:
        if self.mode is Mode.REVERSE:
            return Result((Standing(None, self.now),))
        standings = (Standing(each.solved_in, each.time_ms, each.helped) for each in self.boards)
        return Result(tuple(standings), self.winner)

    def abandon(self) -> None:
        if self.winner is not None:
            self.stop()

    @move
    def set_secret(self, number: str) -> None:
        """Choose the number that the other seat has to find."""
        self._expect(Phase.SECRET)
        check_number(number, self.length, leading_zero=False)
        self.boards[1 - self.turn].secret = number
        self._turn_began = self.now

    @move
    def guess(self, number: str) -> Clue:
        self.check_guess(number)
        board = self._end_turn()
        assert board.secret is not None
        board.clues.append(score(board.secret, number))
        board.hint = board.digit_hint = board.guess_hint = None
        return board.clues[-1]

    @move
    def stop(self) -> None:
        """Decline to play on for a rating after the other seat has won."""
        if self.winner is None:
            raise Refusal(Fault.NOT_NOW)
        self._end_turn().stopped = True

    @move
    def mark(self, seat: int, digit: str, mark: str) -> None:
        """Write in a seat's notepad, which may be done out of turn."""
        check_number(digit, 1)
        self.boards[seat].marks[digit] = Mark(mark)

    @move
    def mark_place(self, seat: int, digit: str, place: int, mark: str) -> None:
        """Note whether a digit goes in a place, counted from 0."""
        check_number(digit, 1)
        if place not in range(self.length):
            raise Refusal(Fault.NOT_NOW)
        self.boards[seat].places[digit, place] = Mark(mark)

    @move
    def switch_aid(self, seat: int, aid: str, on: bool) -> None:
        board = self.boards[seat]
        board.aids = board.aids | {Aid(aid)} if on else board.aids - {Aid(aid)}
        board.helped |= on

    @move
    def take_guide(self) -> None:
        """Have a guide lead the way, in a game of three digits for one that has not begun."""
        if (self.seats, self.length) != (1, 3) or self.boards[0].clues:
            raise Refusal(Fault.NOT_NOW)
        self._help().guided = True

    @move
    def take_hint(self) -> None:
        """Begin a hint about the clues and the notepad as they stand."""
        board = self._help()
        board.hint = HintTaken(board.notes)

    @move
    def extend_hint(self, facts: Sequence[tuple[int, int | None, bool]] = ()) -> None:
        """Take the hint's next part, and write these `Fact`s in the notepad."""
        self._expect(Phase.GUESS)
        board = self.boards[self.turn]
        if board.hint is None or board.hint.presses == 3:
            raise Refusal(Fault.NOT_NOW)
        board.hint = board.hint._replace(presses=board.hint.presses + 1)
        for fact in facts:
            board.write(Fact(*fact))

    @move
    def take_digit_hint(self, digit: str, holding: int, total: int) -> None:
        """Take a hint with no reason, as saves of release 1 do. What it proves is noted."""
        board = self._help()
        board.digit_hint = hint = DigitHint(digit, holding, total)
        if hint.mark is not Mark.NONE:
            board.marks[digit] = hint.mark

    @move
    def take_guess_hint(self, number: str) -> None:
        self._help().guess_hint = number

    @move
    def ask(self, number: str | None) -> None:
        """Play the computer's guess in the reverse game; None says that no number fits."""
        self._expect(Phase.QUESTION)
        if number is not None:
            check_number(number, self.length)
        self.questioning.asked, self.questioning.stuck = number, number is None

    @move
    def answer(self, fijas: int, picas: int) -> None:
        self._expect(Phase.ANSWER)
        assert self.questioning.asked is not None
        self.questioning.answer(Clue(self.questioning.asked, fijas, picas))

    @move
    def take_back(self) -> None:
        """Withdraw the last clue given, to give it again."""
        self._expect(Phase.QUESTION, Phase.ANSWER, Phase.REVEAL, Phase.CORRECTION)
        if not self.boards[0].clues:
            raise Refusal(Fault.NOT_NOW)
        self.questioning.take_back()

    @move
    def reveal(self, number: str | None) -> None:
        """Show the number thought of, to find the wrong clues; None withdraws a mistyped one."""
        self._expect(Phase.REVEAL, Phase.CORRECTION)
        if number is not None:
            check_number(number, self.length)
        self.boards[0].secret = number

    @move
    def correct(self) -> None:
        """Put the wrong clues right, and let the computer go on from them."""
        self._expect(Phase.CORRECTION)
        self.questioning.correct()

    @property
    def _order(self) -> list[int]:
        return [(self.first_seat + step) % self.seats for step in range(self.seats)]

    def _drawn(self, seat: int) -> str:
        unlike = [self._drawn(0)] if seat else []
        return self.dealt(f"secret/{seat}", lambda dice: draw_secret(dice, self.length, unlike))

    def _watched(self, seat: int) -> bool:
        """Whether another person, who can see the screen, is after this seat's secret."""
        rival = 1 - seat
        return (
            self.mode is Mode.SHARED and not self.is_computer(rival) and self.boards[rival].playing
        )

    def _expect(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise Refusal(Fault.NOT_NOW)

    def _help(self) -> Board:
        self._expect(Phase.GUESS)
        board = self.boards[self.turn]
        board.helped = True
        return board

    def _end_turn(self) -> Board:
        board = self.boards[self.turn]
        board.time_ms += self.now - self._turn_began
        self._turn_began = self.now
        return board
