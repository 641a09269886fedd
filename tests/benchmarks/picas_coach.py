"""How much the Picas y Fijas coach can explain, and how long a hint and a puzzle take.

Run ``python -m tests.benchmarks.picas_coach``; it fails on a missed target. Times are CPU time.
"""

import statistics
import sys
import time

from core import i18n
from core.games.picas_fijas import candidates, coach
from core.games.picas_fijas._dealing import solution
from core.games.picas_fijas.deduction import Fact, explain, next_hint
from core.games.picas_fijas.options import Opponent
from core.games.picas_fijas.rules import Clue
from core.play.dice import Dice
from core.puzzles import LEVELS, find_kind
from tests.benchmarks.picas import play

EXPLAINED, UNSUPPOSED = 0.99, 0.60
HINT_MS = {6: 100, 8: 1000}
DEAL_MS = 300


def positions(length, games):
    for seed in range(games):
        clues = play(Opponent.BEGINNER, length, seed, limit=15)
        yield from (clues[:count] for count in range(1, len(clues)))


def proved(length, clues):
    """The digits that are in, out or placed in every number that fits."""
    numbers = candidates.possible(length, clues, leading_zero=False)
    facts = {
        Fact(digit, None, count > 0)
        for digit, count in enumerate(candidates.holding(numbers))
        if count in (0, numbers.shape[1])
    }
    return facts | {Fact(int(row[0]), p) for p, row in enumerate(numbers) if (row == row[0]).all()}


def cpu_ms(work, *args):
    candidates._possible.cache_clear()
    start = time.process_time()
    result = work(*args)
    return 1000 * (time.process_time() - start), result


def percentile(values, share):
    return sorted(values)[int(share * len(values))]


def reasons(games=100):
    count = total = explained = unsupposed = 0
    for clues in positions(6, games):
        facts, steps = proved(6, clues), explain(6, clues)
        first = next((index for index, step in enumerate(steps) if step.inner), len(steps))
        count, total = count + 1, total + len(facts)
        explained += len(facts & {fact for step in steps for fact in step.facts})
        unsupposed += len(facts & {fact for step in steps[:first] for fact in step.facts})
    print("| Positions | Digits proved in, out or placed | With a reason | With no supposition |")
    print("|---|---|---|---|")
    print(f"| {count:,} | {total:,} | {explained / total:.2%} | {unsupposed / total:.1%} |")
    return explained / total >= EXPLAINED and unsupposed / total >= UNSUPPOSED


def hints():
    """Time every hint of each position, with nothing cached. The peer is the solver's guess."""
    print("| Digits | Hints | Median | 99th percentile | Slowest | Peer's 99th | Ratio |")
    print("|---|---|---|---|---|---|---|")
    met = True
    for length, games in ((6, 25), (8, 2)):
        ours, peers = [], []
        for clues in positions(length, games):
            peers.append(cpu_ms(coach.guess_hint, length, clues)[0])
            told = set()
            while True:
                spent, hint = cpu_ms(next_hint, length, clues, (), told)
                ours.append(spent)
                told.update(hint.facts)
                if not hint.facts:
                    break
        slow, peer = percentile(ours, 0.99), percentile(peers, 0.99)
        print(
            f"| {length} | {len(ours):,} | {statistics.median(ours):.0f} ms | {slow:.0f} ms "
            f"| {max(ours):.0f} ms | {peer:.0f} ms | {slow / peer:.1f}× |"
        )
        met &= slow < HINT_MS[length]
    return met


def deals(count=60):
    """The peer is listing the numbers that fit the puzzle's clues, once, with nothing cached."""
    print("| Level | Holds | Clues | Steps | Median deal | 95th percentile | Times the peer |")
    print("|---|---|---|---|---|---|---|")
    kind, met = find_kind("picas-fijas"), True
    for level in LEVELS:
        times, puzzles = zip(
            *(cpu_ms(kind.deal, Dice(n), level) for n in range(count)), strict=True
        )
        positions = [(p.answer, [Clue(**clue) for clue in p.clues]) for p in puzzles]
        peer = statistics.fmean(cpu_ms(coach.count_left, len(a), c)[0] for a, c in positions)
        clues = statistics.fmean(len(puzzle.clues) for puzzle in puzzles)
        steps = statistics.fmean(
            sum(1 + len(step.inner) for step in solution(*position)) for position in positions
        )
        slow = percentile(times, 0.95)
        print(
            f"| {level} | {kind.about(level)} | {clues:.1f} | {steps:.1f} "
            f"| {statistics.median(times):.0f} ms | {slow:.0f} ms | {slow / peer:.0f}× |"
        )
        met &= slow < DEAL_MS
    return met


def main():
    i18n.set_language("en")
    met = True
    for table in (reasons, hints, deals):
        met &= table()
        print()
    return 0 if met else "A target was missed."


if __name__ == "__main__":
    sys.exit(main())
