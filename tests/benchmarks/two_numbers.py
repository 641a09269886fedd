"""Los dos números: how often a trick by rank works, the time to deal, and each level's work."""

from itertools import islice
from statistics import mean, median, quantiles
from time import process_time

from core import i18n
from core.games.two_numbers._dealing import deal, deal_one
from core.games.two_numbers.question import Variant
from core.play.dice import Dice
from core.puzzles import LEVELS, deal_run, find_kind
from tests.core.games.two_numbers.oracle import best_trick, results, written_digits

GAMES, ROUNDS, TIMED, AT_EACH_LEVEL = 20, 20, 100, 200


def timed(work, *args):
    start = process_time()
    outcome = work(*args)
    return 1000 * (process_time() - start), outcome


def walk_every_pair(clues, highest):
    """The peer: prove a puzzle by trying every divisible pair."""
    shown = set(clues)
    return [
        (larger, smaller)
        for smaller in range(1, highest + 1)
        for larger in range(smaller, highest + 1, smaller)
        if len(shown.intersection(results(larger, smaller).values())) >= min(4, len(shown))
    ]


def variants():
    print(
        "| Variant | Best trick, up to 100 | Up to 9,999 | A game of 5 rounds | Of 50 "
        "| One puzzle | Peer | Times as fast |\n|---|--:|--:|--:|--:|--:|--:|--:|"
    )
    for variant in list(Variant)[1:]:
        shares = []
        for highest in (100, 9999):
            hands = (deal(Dice(seed), variant, highest, ROUNDS)[0] for seed in range(GAMES))
            shares.append(best_trick([(each.clues, each.pairs) for hand in hands for each in hand]))
        games = [
            median(timed(deal, Dice(rounds, seed), variant, 9999, rounds)[0] for seed in range(5))
            for rounds in (5, 50)
        ]
        dealt = [timed(deal_one, Dice("one", seed), variant, 9999) for seed in range(TIMED)]
        own = mean(time for time, _question in dealt)
        peer = median(timed(walk_every_pair, each.clues, 9999)[0] for _time, each in dealt[:5])
        print(
            f"| {variant} | {shares[0]:.0%} | {shares[1]:.0%} | {games[0]:.0f} ms "
            f"| {games[1]:.0f} ms | {own:.1f} ms | {peer:.0f} ms | {peer / own:.0f} |"
        )


def levels():
    kind = find_kind("two-numbers")
    print("\n| Level | Puzzles | Digits of working | Dealt, 95th percentile |\n|---|---|--:|--:|")
    for level in LEVELS:
        work = mean(
            written_digits(kind.explain(puzzle))
            for puzzle in islice(deal_run(kind, Dice(level), level), AT_EACH_LEVEL)
        )
        times = [timed(kind.deal, Dice("timed", seed), level)[0] for seed in range(TIMED)]
        slow = quantiles(times, n=20)[-1]
        print(f"| {level} | {kind.about(level)} | {work:.0f} | {slow:.1f} ms |")


if __name__ == "__main__":
    i18n.set_language("en")
    variants()
    levels()
