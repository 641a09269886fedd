"""Challenge codes: a few characters that deal the same puzzle on any machine.

A code is one number in base 29. From the low end it holds two check characters, the seed, the
game's number, its generator version and its options. Default options count as zero, so most codes
have eight characters, and an option added at the end leaves older codes as they were. The version
selects the frozen list of options, in `Game.code_options`, through which the rest is read.
"""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from core.errors import UserError
from core.i18n import Translator
from core.play.dice import SEEDS, Dice
from core.play.game import Game, Setup
from core.play.options import Option

_ = Translator("play")

# No vowels, so no code spells a word. Characters that look or sound alike are read as one.
_ALPHABET = "0123456789BCDFGHJKMNPQRSTWXYZ"
_ALIKE = str.maketrans("OILV", "011B")
_BASE = len(_ALPHABET)
# A valid code leaves this remainder. The modulus is a prime above the base, so any one wrong
# character and any swap of two characters changes the remainder.
_MODULUS, _REMAINDER = 839, 401
_SHORTEST, _LONGEST = 8, 24
_GAMES, _VERSIONS = 16, 8


@dataclass(frozen=True)
class Challenge:
    """A puzzle: a seed, and the options that travel in a code."""

    seed: int
    options: Mapping[str, Any]
    generator_version: int = 0

    def setup(self, players: tuple[str, ...], options: Mapping[str, Any] | None = None) -> Setup:
        """Return the setup for this puzzle; `options` supplies those that a code leaves open."""
        chosen, version = {**(options or {}), **self.options}, self.generator_version
        return Setup(players, chosen, self.seed, challenge=True, generator_version=version)


def encode(
    model: type[Game[Any]],
    seed: int,
    options: Mapping[str, Any],
    generator_version: int | None = None,
) -> str | None:
    """Return the code of a puzzle, by default the latest generator's; None if it can have none."""
    version = model.generator_version if generator_version is None else generator_version
    layout = _layout(model, version)
    if model.code_number is None or layout is None or not 0 <= seed < SEEDS:
        return None
    chosen = {key: options.get(key, default) for key, default in _defaults(model).items()}
    number, held = 0, _defaults(model)
    for option in reversed(layout):
        value, values = chosen[option.key], option.values
        if values is not None and value in values:
            steps = values.index(value) - values.index(option.default)
            number = number * len(values) + steps % len(values)
            held[option.key] = value
    if held != chosen:
        return None
    number = (number * _VERSIONS + version) * _GAMES + model.code_number
    number = (number * SEEDS + seed) * _BASE**2
    number += (_REMAINDER - number) % _MODULUS
    text = ""
    while number or len(text) < _SHORTEST:
        number, digit = divmod(number, _BASE)
        text = _ALPHABET[digit] + text
    groups = -(-len(text) // 4)
    cuts = [len(text) * group // groups for group in range(groups + 1)]
    return "-".join(text[cuts[group] : cuts[group + 1]] for group in range(groups))


def code_of(game: Game[Any]) -> str | None:
    """Return the code that deals this game's puzzle again, if there is one."""
    if not game.reproducible:
        return None
    return encode(type(game), game.setup.seed, game.setup.options, game.setup.generator_version)


def game_number(code: str) -> int:
    """Return the `Game.code_number` that a code is for. Raises `UserError` if it is mistyped."""
    return _number(code) // SEEDS % _GAMES


def decode(model: type[Game[Any]], code: str) -> Challenge:
    """Return the puzzle of a code. Raises `UserError` if it is mistyped or not for this game."""
    number, seed = divmod(_number(code), SEEDS)
    number, game = divmod(number, _GAMES)
    number, version = divmod(number, _VERSIONS)
    if game != model.code_number:
        raise UserError(_("That code is for another game."))
    options, layout = _defaults(model), _layout(model, version)
    for option in layout or ():
        if (values := option.values) is not None:
            number, steps = divmod(number, len(values))
            options[option.key] = values[(values.index(option.default) + steps) % len(values)]
    if number or layout is None:
        raise UserError(_("That code was made with another version of Ingenio."))
    return Challenge(seed, options, version)


def daily(model: type[Game[Any]], day: date) -> Challenge:
    """Return a game's challenge for a date: the same for everyone, with the default options."""
    seed = Dice("daily", model.id, day.isoformat()).below(SEEDS)
    fixed = [option for option in model.options if option.coded and option.in_daily]
    return Challenge(
        seed, {option.key: option.default for option in fixed}, model.generator_version
    )


def _defaults(model: type[Game[Any]]) -> dict[str, Any]:
    return {option.key: option.default for option in model.options if option.coded}


def _layout(model: type[Game[Any]], version: int) -> Sequence[Option] | None:
    """Return the options that a version's codes hold; None if the game lacks that version."""
    if model.code_options and version <= model.generator_version:
        return model.code_options[min(version, len(model.code_options) - 1)]
    if version == model.generator_version:
        return [option for option in model.options if option.coded]
    return None


def _number(code: str) -> int:
    typed = unicodedata.normalize("NFKC", code).upper().translate(_ALIKE)
    text = "".join(character for character in typed if character.isalnum())
    if len(text) < _SHORTEST:
        raise UserError(_("A code has at least {n} letters and digits.", n=_SHORTEST))
    number = 0
    for character in text[:_LONGEST]:
        if character not in _ALPHABET:
            raise UserError(_("No code has a “{character}” in it.", character=character))
        number = number * _BASE + _ALPHABET.index(character)
    if len(text) > _LONGEST or number % _MODULUS != _REMAINDER:
        raise UserError(_("That code has a typing mistake. Check it character by character."))
    return number // _BASE**2
