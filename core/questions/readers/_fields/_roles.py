"""Which field is which: as the teacher said, or else as the file suggests."""

import re
from dataclasses import dataclass

from core.i18n import Translator
from core.questions import rules
from core.questions.choices import Choices, Columns, Role
from core.questions.readers import headings
from core.questions.readers._fields import _names
from core.questions.readers._fields._grid import Grid
from core.questions.readers._fields._guess import Guess
from core.reading.text import fold

_ = Translator("question-tables")

_SHOWN, _SHOWN_LENGTH = 5, 200
_POSITIONAL = re.compile(r"correct answer\(s\)|time in seconds")


@dataclass
class Layout:
    """A grid's roles, and what its headings say of how to read it."""

    columns: Columns
    names: list[_names.Name]
    documented: bool = False
    """A table that the manual describes, which counts from 1 unless a 0 says otherwise."""
    own: bool = False
    """The template's very headings: its text is as written, and its levels are ours."""
    positional: bool = False
    """Kahoot's, Blooket's or Quizizz's template, whose right answer is a position from 1."""
    guessed: bool = False
    """Whether the content, not a heading, told the answers or the right one."""

    def having(self, *roles: Role) -> list[int]:
        return [at for at, role in enumerate(self.columns.roles) if role in roles]


def decide(grid: Grid, choices: Choices) -> Layout:
    """Return the roles that the teacher gave to these headings, or else work them out."""
    signature = _signature(grid.headings)
    guess = Guess(grid)
    given = choices.roles.get(signature)
    if given is not None and len(given) == len(grid.headings):
        guess.roles = list(given)
    else:
        guess.work_out()
    shown = tuple(
        rules.excerpt(heading, 60) or _("Column {n}", n=at + 1)
        for at, heading in enumerate(grid.headings)
    )
    sample = tuple(
        tuple(rules.excerpt(cell, _SHOWN_LENGTH) for cell in row[: len(shown)])
        for row in guess.rows[:_SHOWN]
    )
    columns = Columns(signature, shown, sample, tuple(guess.roles), guess.lack() or guess.doubt)
    layout = Layout(columns, guess.names, guessed=guess.guessed)
    if not grid.from_json:
        released = headings.read_header(grid.headings)
        layout.documented = not released.problem()
        layout.positional = any(_POSITIONAL.match(fold(cell[:50])) for cell in grid.headings)
        layout.own = (
            layout.documented
            and not released.unknown
            and all(grid.headings[at].lower() in "abcdefghij" for at in released.options.values())
        )
    return layout


def _signature(cells: list[str]) -> str:
    import hashlib  # it loads OpenSSL, which takes 4 MiB

    if not any(cells):
        return ""
    names = "\0".join(fold(cell[:_SHOWN_LENGTH]) for cell in cells)
    return hashlib.blake2s(names.encode("utf-8", "replace"), digest_size=8).hexdigest()
