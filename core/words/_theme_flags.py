"""The command-line flags that choose among the dictionary's words."""

from argparse import Namespace

from core.arguments import Parser
from core.errors import UserError
from core.i18n import Translator
from core.words._choosing import DIFFICULTIES
from core.words.themes import THEMES

_ = Translator("scramble")


def add_theme_flags(parser: Parser) -> None:
    parser.add_argument(
        "--theme",
        choices=list(THEMES),
        metavar="ID",
        help=_("only words of one theme: {themes}", themes=", ".join(THEMES)),
    )
    parser.add_argument(
        "--difficulty",
        type=int,
        choices=DIFFICULTIES,
        metavar="1..10",
        help=_("1 for words that a child of six knows, 4 for age nine, 10 for rare words"),
    )


def word_options(args: Namespace) -> dict[str, str | int]:
    """Return a game's options for the words, from these flags and those of `add_word_flags`."""
    if (args.theme or args.difficulty) and (args.words, args.list) != (None, None):
        raise UserError(
            _("--theme and --difficulty choose among the dictionary's words, not your own.")
        )
    return {
        "language": args.words_lang,
        "theme": args.theme or "",
        "difficulty": args.difficulty or 0,
    }
