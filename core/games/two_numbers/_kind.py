"""Los dos números as single puzzles, in ten levels."""

from collections.abc import Collection, Sequence

from core.formats import listed
from core.games.two_numbers import _dealing, coach, wording
from core.games.two_numbers.puzzles import Operation
from core.games.two_numbers.puzzles import Puzzle as PairPuzzle
from core.games.two_numbers.question import Question, Variant, paired
from core.i18n import Translator
from core.play.dice import Dice
from core.puzzles import Answer, Block, Kind, Numbers, Puzzle, Remark, Shown, Text, Tile, Tiles

_ = Translator("two-numbers")

_LEVELS = {
    1: (Variant.LABELLED, 15),
    2: (Variant.LABELLED, 20),
    3: (Variant.CLASSIC, 20),
    4: (Variant.CLASSIC, 40),
    5: (Variant.MISSING, 80),
    6: (Variant.IMPOSTOR, 100),
    7: (Variant.TWO_CLUES, 120),
    8: (Variant.TWO_PAIRS, 200),
    9: (Variant.TWO_CLUES, 500),
    10: (Variant.TWO_PAIRS, 1000),
}
"""Each level's variant, unless another is asked for, and its highest number."""

_TWO_PAIRS_LEAST = 60
"""Below this the rarer shapes run out in a long run, and one trick solves most of what is left."""


class TwoNumbersKind(Kind):
    id = "two-numbers"
    variants = {variant.value: title for variant, title in coach.TITLES.items()}  # noqa: RUF012

    def title(self) -> str:
        return _("The Two Numbers")

    def about(self, level: int) -> str:
        variant, highest = _LEVELS[level]
        return _("{variant}, up to {highest}", variant=coach.TITLES[variant](), highest=highest)

    def deal(self, dice: Dice, level: int, variant: str | None = None) -> Puzzle:
        usual, highest = _LEVELS[level]
        chosen = Variant(variant or usual)
        if chosen is Variant.TWO_PAIRS:
            highest = max(highest, _TWO_PAIRS_LEAST)
        return as_puzzle(_dealing.deal_one(dice, chosen, highest), level)

    def show(self, puzzle: Puzzle) -> Shown:
        question = _question(puzzle)
        tiles = [Tile(listed(clue)) for clue in question.clues]
        if question.variant is Variant.LABELLED:
            tiles = [
                Tile(tile.text, wording.sign(operation), wording.operation_name(operation))
                for tile, operation in zip(tiles, Operation, strict=True)
            ]
        shape = Numbers(2 * len(question.pairs), question.highest, group=2)
        return Shown((_task(question), Tiles(tuple(tiles))), shape)

    def reveal(self, puzzle: Puzzle) -> tuple[Block, ...]:
        question = _question(puzzle)
        captions = [
            wording.expression(PairPuzzle(*source[0]), source[1]) if source else _("impostor")
            for source in question.sources()
        ]
        return _task(question), Tiles(tuple(map(Tile, map(listed, question.clues), captions)))

    def hints(self, puzzle: Puzzle) -> Sequence[Remark]:
        return coach.hints(_question(puzzle))

    def explain(self, puzzle: Puzzle) -> Sequence[Remark]:
        return coach.explain(_question(puzzle))

    def why_not(self, puzzle: Puzzle, wrong: Answer) -> Sequence[Remark]:
        return [
            Remark(trial.fault, "\n".join(line.sums for line in trial.lines), trial.unexplained)
            for trial in coach.try_answer(_question(puzzle), paired(wrong))
            if trial.fault
        ]

    def right_answer(self, puzzle: Puzzle) -> Answer:
        return [each for pair in puzzle.answer for each in pair]

    def check(self, puzzle: Puzzle, answer: Answer) -> bool:
        return sorted(paired(answer)) == sorted(_question(puzzle).pairs)

    def identity(self, puzzle: Puzzle) -> str:
        question = _question(puzzle)
        pattern = _dealing.pattern(question)
        return f"{question.variant} {pattern}:{sorted(question.clues)}:{question.pairs}"

    def resembles(self, puzzle: Puzzle, recent: Collection[str]) -> bool:
        """Other clues for a pair that has just come would be answered from memory."""
        return any(str(pair) in each for pair in _question(puzzle).pairs for each in recent)

    def balances(self, puzzle: Puzzle, seen: Collection[str]) -> bool:
        """Chance alone would often let one trick by rank solve most of a short run."""
        question = _question(puzzle)
        if question.variant not in _dealing.SHAPES:
            return True
        prefix = f"{question.variant} "
        earlier = [each[len(prefix) : each.index(":")] for each in seen if each.startswith(prefix)]
        return _dealing.resists_tricks(question.variant, [*earlier, _dealing.pattern(question)])


def as_puzzle(question: Question, level: int) -> Puzzle:
    terms = {"variant": question.variant.value, "highest": question.highest}
    pairs = [list(pair) for pair in question.pairs]
    return Puzzle(TwoNumbersKind.id, level, list(question.clues), pairs, terms)


def _question(puzzle: Puzzle) -> Question:
    terms = puzzle.terms
    return Question.stored(terms["variant"], terms["highest"], puzzle.clues, puzzle.answer)


def _task(question: Question) -> Text:
    find = _("Find both pairs.") if question.pairs[1:] else _("Find the two numbers.")
    divisible = _("The larger number can be divided exactly by the smaller.")
    said = [coach.task(question.variant, question.highest), divisible, find]
    if question.variant is Variant.LABELLED:  # short, for a child who is learning to read
        said.remove(divisible)
    return Text(" ".join(said))
