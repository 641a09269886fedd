"""How a game's options are put into words, for setup and for the records."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from core import formats
from core.play.options import Option
from gui.context import Context
from gui.play._suggestion import Suggestion
from gui.widgets.controls import Control, Dropdown, Segments, Stepper, Switch

_SEGMENT_LETTERS = 34


@dataclass(frozen=True)
class Preset:
    """A way to play, such as Easy, that one click chooses."""

    name: str
    detail: str
    """Two or three words: "3 digits"."""
    options: Mapping[str, Any]
    """What it sets. A game's presets all name the same options, and leave the others alone."""
    tiles: Sequence[str] = ()
    """The text of a row of tiles, as its picture."""


@dataclass(frozen=True)
class Field:
    """The setup control for the `Option` with this `key`. Its kind follows from the option."""

    key: str
    label: str
    words: Mapping[Any, str] | None = None
    """What to call each value on offer. A range with no words is a stepper."""
    hint: str | Mapping[Any, str] = ""
    """A line under the control: always the same, or one for each value."""
    stops: Sequence[int] = ()
    """The values between which a stepper's buttons jump."""
    initial: Any = None
    """The value the first time, if not the option's default."""
    applies: Callable[[int, Mapping[str, Any]], bool] | None = None
    """Given the number of people and the values chosen; when False the option keeps its default."""
    control: Callable[[Context], Control] | None = None
    """Makes a control of the game's own, such as a picker of word lists."""
    describe: Callable[[Context, Any], str] | None = None
    """Names a value in the records, where `words` cannot."""
    presets: Sequence[Preset] = ()
    """If a field has any, setup leads with them and folds the options away."""
    suggestion: Suggestion | None = None
    """How this option, and any others, suit the players' levels. One field of a game has it."""

    def build(self, context: Context, option: Option) -> Control:
        if self.control:
            return self.control(context)
        if self.words:
            short = sum(len(text) + 2 for text in self.words.values()) <= _SEGMENT_LETTERS
            return (Segments if short else Dropdown)(self.label, self.words)
        if isinstance(option.values, range):
            return Stepper(self.label, option.values[0], option.values[-1], self.stops)
        return Switch(self.label)

    def spell(self, context: Context, value: Any) -> str:
        """Return the option and its value in a few words."""
        if self.describe:
            text = self.describe(context, value)
        elif self.words:
            text = self.words.get(value, str(value))
        elif isinstance(value, bool):
            return self.label if value else f"{formats.MINUS} {self.label}"
        else:
            text = formats.number(value) if isinstance(value, int) else str(value)
        return f"{self.label}: {text}"
