"""How much of what the clues prove the coach can explain, and how long its next hint takes.

Run ``python -m tests.benchmarks.picas_coach``; it fails on a missed target. Times are CPU time.
"""

import statistics
import sys
import time

from core.games.picas_fijas import candidates, coach
from core.games.picas_fijas.deduction import Fact, explain, next_hint
from core.games.picas_fijas.options import Opponent
from tests.benchmarks.picas import play

EXPLAINED, UNSUPPOSED = 0.99, 0.60
HINT_MS = {6: 100, 8: 1000}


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


def main():
    met = True
    for table in (reasons, hints):
        met &= table()
        print()
    return 0 if met else "A target was missed."


if __name__ == "__main__":
    sys.exit(main())
