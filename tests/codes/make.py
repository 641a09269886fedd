"""Adds codes to ``golden.json`` for each option and generator version that it lacks.

python -m tests.codes.make

A code that is already there is left alone. After a correction that may change a puzzle, such as a
rude word taken out, delete that code's ``deals`` and run this to work it out again.
"""

import json
from pathlib import Path

from core.play import challenge
from core.play.dice import SEEDS, Dice
from tests.codes.dealing import MODELS, digest

FILE = Path(__file__).with_name("golden.json")


def samples(option):
    """Return every value of a short option; of a long one, its ends and those by its default."""
    values, place = option.values, option.values.index(option.default)
    if len(values) <= 12:
        return list(values)
    return sorted({values[index % len(values)] for index in (0, place - 1, place, place + 1, -1)})


def choices(model):
    """Yield options that vary one at a time, and then all together."""
    coded = [option for option in model.options if option.coded and option.values]
    yield {}
    for option in coded:
        yield from ({option.key: value} for value in samples(option) if value != option.default)
    for turn in range(3):
        dice = Dice(model.id, turn)
        yield {option.key: dice.choice(samples(option)[:-1]) for option in coded}


def main():
    golden = json.loads(FILE.read_text(encoding="utf-8")) if FILE.exists() else {}
    for model in MODELS.values():
        for options in choices(model):
            seed = Dice(model.id, json.dumps(options)).below(SEEDS)
            if code := challenge.encode(model, seed, options):
                chosen = challenge.decode(model, code)
                golden.setdefault(code, {"game": model.id, "seed": seed, "options": chosen.options})
    for code, entry in golden.items():
        if "deals" not in entry:
            model = MODELS[entry["game"]]
            entry["deals"] = digest(model, challenge.decode(model, code))
    lines = ",\n".join(f" {json.dumps(code)}: {json.dumps(each)}" for code, each in golden.items())
    FILE.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
