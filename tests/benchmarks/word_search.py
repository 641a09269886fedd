"""Ingenio's word search generator beside PyPI's word-search-generator, in one run.

    pip install --target peer word-search-generator
    python -m tests.benchmarks.word_search --peer peer

Both get the same English words and all eight directions. Times are CPU time, without imports;
Ingenio's include preparing its word list. Every grid of Ingenio's is checked word by word.

    python -m tests.benchmarks.word_search --obscenities 1000

reads every run of letters in that many grids a language, in all eight directions, and judges it by
the families of rude words from which the lists are built, not by the list that the generator has.
"""

import argparse
import random
import sys
import time
from collections import Counter
from functools import partial
from itertools import combinations
from statistics import median

from core.games.word_search.dealing import deal, vocabulary_for
from core.games.word_search.game import WordSearch
from core.games.word_search.generator import generate
from core.games.word_search.vocabulary import dictionary, own_words
from core.i18n import LANGUAGES
from core.play.dice import Dice
from core.words import lexicon
from core.words.letters import key
from core.words.themes import THEMES
from resources.build.lexicon._screen import screen
from tests.core.games.word_search.checking import assert_sound, lines

LATEST = WordSearch.generator_version


def sample(count, seed):
    """Return words of which none is within another or a palindrome: the peer drops those."""
    chosen = []
    for word in Dice("benchmark", seed).shuffled(lexicon.load("en", LATEST).posed_keys):
        texts = (word, word[::-1])
        if word != word[::-1] and not any(t in o or o in t for o in chosen for t in texts):
            chosen.append(word)
        if len(chosen) == count:
            break
    return chosen


def ours(words, side, seed):
    dictionary.cache_clear()
    start = time.process_time()
    vocabulary = own_words(words, "en", LATEST) if words else dictionary("en", LATEST)
    puzzle = generate(vocabulary, side, side, Dice(seed))
    seconds = time.process_time() - start
    assert_sound(puzzle, "en")
    return seconds, len(puzzle.words), puzzle.coverage


def theirs(peer, words, side, seed):
    if side > peer.MAX_PUZZLE_SIZE:
        return None
    # It has no way to fill a grid, so it gets the most words that it takes.
    text = ",".join(words or sample(peer.MAX_PUZZLE_WORDS, seed))
    random.seed(seed)
    start = time.process_time()
    puzzle = peer(text, level="N,NE,E,SE,S,SW,W,NW", size=side)
    seconds = time.process_time() - start
    cells = {cell for word in puzzle.placed_words for cell in word.coordinates}
    return seconds, len(puzzle.placed_words), len(cells) / side**2


def summary(runs):
    """Return the median time, and a table cell with it, the words and the coverage."""
    if None in runs:
        return None, "refuses the size"
    seconds, words, coverage = zip(*runs, strict=True)
    text = f"{median(seconds) * 1000:,.0f} ms, {median(words):,.0f} words, {median(coverage):.1%}"
    return median(seconds), f"{text} (worst {min(words):,}, {min(coverage):.1%})"


def rude_runs(puzzle, rude):
    """Return the rude runs of 3 to 12 letters, but for those that are a part of one hidden word."""
    words = [set(word.cells) for word in puzzle.words]
    return {
        text[start:end]
        for text, cells in lines(puzzle.grid)
        for start, end in combinations(range(len(text) + 1), 2)
        if 3 <= end - start <= 12
        and text[start:end] in rude
        and not any(word.issuperset(cells[start:end]) for word in words)
    }


def count_obscenities(grids):
    print("| Language | Generator | Grids with an obscenity | Which |\n|---|---|---|---|")
    for language in LANGUAGES:
        # In version 0, a form of three letters counts only if it is a word's own entry.
        entries, families = set(map(key, screen(language).headwords)), screen(language)._families
        worst = {form for form in families if len(form) > 3 or form in entries}
        every = families | set(filter(screen(language).bars, screen(language)._unfit_words))
        for version, rude in ((LATEST, every), (0, worst)):
            found, spoilt = Counter(), 0
            for seed in range(grids):
                dice = Dice("obscenities", seed)
                side, count = dice.choice([(8, 6), (12, 12), (12, 12), (15, 0), (18, 20)])
                options = {"language": language, "rows": side, "cols": side, "count": count}
                options["directions"] = dice.choice([2, 4, 8])
                if version:
                    options["difficulty"] = dice.below(11)
                    options["theme"] = dice.choice(list(THEMES)) if seed % 2 else ""
                runs = rude_runs(deal(vocabulary_for(options, [], version), options, dice), rude)
                found.update(runs)
                spoilt += bool(runs)
            which = ", ".join(f"{run} ({n})" for run, n in found.most_common(12)) or "–"
            print(f"| {language} | {version} | {spoilt} of {grids:,} | {which} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", help="the folder that the peer was installed in")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--obscenities", type=int, metavar="GRIDS")
    args = parser.parse_args()
    if args.obscenities:
        count_obscenities(args.obscenities)
        return
    if args.peer:
        sys.path.append(args.peer)
    try:
        from word_search_generator import WordSearch as Peer
    except ImportError:
        sys.exit(__doc__)
    print(
        "| Task | Ingenio: time, words, cells in a word | word-search-generator | Times as fast |"
    )
    print("|---|---|---|---|")
    for count, side in ((0, 15), (0, 30), (100, 30), (100, 50), (118, 60), (0, 100)):
        lists = [sample(count, seed) if count else None for seed in range(args.seeds)]
        (mine, my_text), (other, other_text) = (
            summary([make(words, side, seed) for seed, words in enumerate(lists)])
            for make in (ours, partial(theirs, Peer))
        )
        task = f"The same {count} words on" if count else "Fill"
        ratio = f"{other / mine:.0f}" if other else "–"
        print(f"| {task} {side}×{side} | {my_text} | {other_text} | {ratio} |", flush=True)


if __name__ == "__main__":
    main()
