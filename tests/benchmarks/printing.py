"""How alike a class's word searches are, beside seeds taken as they come; and a preview's time."""

import tempfile
import time
from copy import copy
from itertools import tee
from pathlib import Path
from statistics import mean

import pypdfium2

from core.games.word_search._class_set import ClassSet, seed_of_sheet
from core.games.word_search.dealing import deal, dice_for, vocabulary_for
from core.games.word_search.game import WordSearch
from core.games.word_search.sheet import print_class_set
from core.play.dice import Dice
from core.play.options import complete
from core.printing.job import PrintJob
from core.puzzles import deal_run, find_kind, write_sheets
from core.questions.model import Question
from core.questions.paper import write_test

SEEDS, CLASS = range(1, 6), 26
MEASURES = {
    "words": lambda word: 1,
    "letters": lambda word: word.length,
    "diagonal": lambda word: word.d_row != 0 != word.d_col,
    "backwards": lambda word: (word.d_col, word.d_row) < (0, 0),
}


def class_set(seed, side=12, count=12):
    options = complete(WordSearch.options, {"rows": side, "cols": side, "count": count})
    return ClassSet(vocabulary_for(options, [], WordSearch.generator_version), options, seed)


def spread(puzzles, measure):
    totals = [sum(map(measure, puzzle.words)) for puzzle in puzzles]
    return max(totals) - min(totals)


def compare(path, side, count):
    plain, chosen = [], []
    for seed in SEEDS:
        made = class_set(seed, side, count)
        dice = (dice_for(seed_of_sheet(seed, index)) for index in range(CLASS))
        plain.append([deal(made.vocabulary, made.options, each) for each in dice])
        chosen.append(print_class_set(path, PrintJob("Class", sheets=CLASS), made).values())
    pages = len(pypdfium2.PdfDocument(path.read_bytes()))
    print(f"{side}x{side}, {count or 'most'} words: {pages} pages")
    for name, measure in MEASURES.items():
        before, after = (mean(spread(each, measure) for each in sets) for sets in (plain, chosen))
        print(f"  {name}: {before:.1f} apart as they come, {after:.1f} chosen")


def timed(name, make):
    times = []
    for _ in range(2):
        start = time.process_time()
        make()
        times.append(time.process_time() - start)
    print("{}: {:.1f} s of processor time, {:.1f} s again".format(name, *times))


def main(path):
    for side, count in ((8, 6), (12, 12), (18, 20), (15, 0)):
        compare(path, side, count)
    hundred, searches = PrintJob("Class", sheets=100), class_set(1)
    timed("100 word searches", lambda: print_class_set(path, hundred, searches))
    (run,) = tee(deal_run(find_kind("series"), Dice(1), 3), 1)
    timed("100 sheets of series", lambda: write_sheets(path, hundred, copy(run)))
    bank = [Question(f"What is {n} + 1?", tuple(map(str, range(n, n + 4))), 1) for n in range(40)]
    timed("26 versions of 40", lambda: write_test(path, PrintJob("Test", sheets=26), bank, 1))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder, "class.pdf"))
