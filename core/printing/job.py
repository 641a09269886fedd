"""What the user chooses before printing, in the window or on a command line."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass, field

from core.arguments import Parser
from core.errors import UserError
from core.i18n import Translator

_ = Translator("printing")

PAPERS = {"a4": (595.276, 841.89), "letter": (612.0, 792.0)}
"""Width and height in points."""
MOST_SHEETS = 100
LONGEST_TITLE = 120

_LETTER_COUNTRIES = re.compile("BZ|CA|CL|CO|CR|DO|GT|MX|NI|PA|PH|PR|SV|US|VE")


@dataclass(frozen=True)
class PrintJob:
    """A set of sheets to print. Raises `UserError` if it is past a limit."""

    title: str
    paper: str = "a4"
    sheets: int = 1
    key: bool = True
    """Whether an answer key for each sheet follows the sheets."""
    warn: Callable[[str], object] | None = field(default=None, compare=False, repr=False)
    """Is told, in a sentence, what the saved PDF could not show."""

    def __post_init__(self) -> None:
        if not 1 <= self.sheets <= MOST_SHEETS:
            raise UserError(_("The number of sheets goes from 1 to {n}.", n=MOST_SHEETS))
        if len(self.title) > LONGEST_TITLE:
            raise UserError(_("A title can have up to {n} characters.", n=LONGEST_TITLE))


def usual_paper(locale: str | None = None) -> str:
    """Return the paper sold where a locale such as ``es_CR`` is; by default, the system's."""
    if locale is None:
        locale = os.getenv("LC_ALL") or os.getenv("LC_PAPER") or os.getenv("LANG") or ""
    return "letter" if _LETTER_COUNTRIES.match(locale.partition("_")[2]) else "a4"


def add_print_flags(parser: Parser) -> None:
    """Accept ``--pdf OUT`` and the flags that `job_from_flags` reads."""
    group = parser.add_argument_group(_("printing"))
    group.add_argument("--pdf", metavar=_("OUT"), help=_("write a PDF to this file"))
    group.add_argument("--title", metavar=_("TEXT"), help=_("the title of each sheet"))
    group.add_argument("--paper", type=str.lower, choices=list(PAPERS), help=_("the paper size"))
    group.add_argument("--sheets", type=int, metavar="N", help=_("how many different sheets"))
    group.add_argument("--no-key", action="store_true", help=_("leave out the answer key"))


def job_from_flags(args: Namespace, title: str) -> PrintJob | None:
    """Return the job that the flags ask for, with `title` unless they give one; None if no PDF."""
    if args.pdf is None:
        if args.no_key or (args.title, args.paper, args.sheets) != (None, None, None):
            raise UserError(_("--title, --paper, --sheets and --no-key need --pdf."))
        return None
    return PrintJob(
        title if args.title is None else args.title,
        args.paper or usual_paper(),
        1 if args.sheets is None else args.sheets,
        not args.no_key,
        lambda warning: print(warning, file=sys.stderr),
    )
