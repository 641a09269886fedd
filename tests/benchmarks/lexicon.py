"""How many everyday words are accepted, and how long a language's words take to load.

Run it as ``python -m tests.benchmarks.lexicon``. It needs Debian's ``unicode-cldr-core``, and
``hunspell`` with its Spanish, Catalan and American dictionaries. Give it the ``index.js`` of the
npm package ``dale-chall`` to have that list measured too.

Half of the emoji keywords were used to mend the dictionaries, so only the other half is measured,
of which three were. They count if they are one word in lower case, and rude ones count as refused.

Each time is the median of fresh processes: ours imports the module, reads the words to pose with
their levels and looks one word up; ``hunspell`` looks it up.
"""

import os
import re
import subprocess
import sys
import time
import tomllib
import zlib
from pathlib import Path
from statistics import median
from xml.etree import ElementTree

from core.games.scramble.model import Scramble
from core.words.lexicon import load

RUNS = 7
VERSION = Scramble.generator_version
CLDR = Path("/usr/share/unicode/cldr/common/annotations")
CASES = {"es": ("es_ES", "camiones"), "ca": ("ca_ES", "camions"), "en": ("en_US", "lorries")}
OURS = f"""
import sys, time
start = time.perf_counter()
from core.words.lexicon import load
words = load(sys.argv[1], {VERSION})
assert words.graded and words.accepts(sys.argv[2])
print(time.perf_counter() - start)
"""


def playable(words):
    return {word for word in words if len(word) >= 3 and word.isalpha() and word.islower()}


def emoji_keywords(locale):
    """Those of emoji alone: the file also names punctuation and mathematical signs."""
    notes = ElementTree.parse(CLDR / f"{locale}.xml").iter("annotation")
    texts = (note.text for note in notes if ord(note.get("cp")[0]) >= 0x1F300)
    words = playable(word.strip() for text in texts for word in text.split("|"))
    return {word for word in words if zlib.crc32(word.encode()) % 2}


def samples():
    own = tomllib.loads(Path(__file__).with_name("everyday_words.toml").read_text("utf-8"))
    for language, text in own.items():
        yield language, "A child's day", set(text.split())
    for locale in ("es", "es_419", "ca", "en"):
        yield locale[:2], f"Emoji keywords, {locale}", emoji_keywords(locale)
    for file in sys.argv[1:]:
        yield "en", "Dale-Chall", playable(re.findall(r"'(\w+)'", Path(file).read_text("utf-8")))


def ours(language, word):
    return float(subprocess.check_output([sys.executable, "-c", OURS, language, word]))


def hunspell(dictionary, word):
    start = time.perf_counter()
    subprocess.run(
        ["hunspell", "-G", "-d", dictionary],
        input=word.encode(),
        capture_output=True,
        env={**os.environ, "LC_ALL": "C.UTF-8"},
        check=True,
    )
    return time.perf_counter() - start


def main():
    print("| Language | Sample | Words | Version 0's dictionary | Accepted |")
    print("|---|---|--:|--:|--:|")
    for language, name, words in samples():
        before = sum(map(load(language).lists, words)) / len(words)
        now = sum(map(load(language).accepts, words)) / len(words)
        print(f"| {language} | {name} | {len(words):,} | {before:.1%} | {now:.1%} |")
    print("\n| Language | Load | Hunspell | Hunspell ÷ ours |")
    print("|---|--:|--:|--:|")
    for language, (dictionary, word) in CASES.items():
        mine = median(ours(language, word) for _ in range(RUNS))
        peer = median(hunspell(dictionary, word) for _ in range(RUNS))
        print(f"| {language} | {mine * 1000:.0f} ms | {peer * 1000:.0f} ms | {peer / mine:.1f}× |")


if __name__ == "__main__":
    main()
