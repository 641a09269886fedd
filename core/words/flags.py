"""The command-line flags with which both word games choose their words."""

import sys
from argparse import Namespace

from core import formats
from core.arguments import Parser
from core.errors import UserError
from core.i18n import LANGUAGES, Translator, language
from core.storage.store import Store
from core.words import own
from core.words.lists import Lists

_ = Translator("words")

_MOST_LISTED = 50
_MOST_RUDE = 12
_READ_AS = {
    own.Reading.WORDS: _.later(
        "It was read as a list of words. If they have definitions, add --read-as glossary."
    ),
    own.Reading.GLOSSARY: _.later(
        "It was read as words with their definitions. If all are words, add --read-as words."
    ),
    own.Reading.REVERSED: _.later(
        "It was read as definitions followed by their words. If the words come first, add "
        "--read-as glossary."
    ),
}


def add_word_flags(parser: Parser) -> None:
    """Accept ``--words-lang`` and the flags that `own_words` reads."""
    parser.add_argument(
        "--words-lang",
        choices=list(LANGUAGES),
        default=language(),
        help=_("the language of the words, if it is not that of the messages"),
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--words", metavar=_("FILE"), help=_("use the words in this file"))
    source.add_argument("--list", metavar=_("NAME"), help=_("use a word list saved in the window"))
    parser.add_argument(
        "--column",
        type=int,
        metavar="N",
        help=_("the column of the file that has the words, from 1; 0 for all of them"),
    )
    parser.add_argument(
        "--read-as",
        choices=[reading.value for reading in own.Reading],
        help=_("the file is only words, a glossary, or one with each definition before its word"),
    )
    parser.add_argument(
        "--clues", action="store_true", help=_("give your words' definitions as the clues")
    )


def own_words(store: Store | None, args: Namespace) -> list[str]:
    """Return the words that the flags name, if any; what was left out goes to standard error."""
    return own_list(store, args).words


def own_list(store: Store | None, args: Namespace) -> own.WordList:
    """Like `own_words`, with the words' definitions."""
    found = _named_list(store, args)
    if getattr(args, "clues", False) and not found.definitions:
        raise UserError(_("--clues needs --words or --list, with words that have definitions."))
    return found


def _named_list(store: Store | None, args: Namespace) -> own.WordList:
    read_as = getattr(args, "read_as", None)  # a program may bring only the flags of release 1
    if read_as and args.words is None:
        raise UserError(_("--read-as needs --words."))
    if args.column is not None and (args.words is None or args.column < 0):
        raise UserError(_("--column takes a number from 0, and needs --words."))
    if args.list is not None:
        words = Lists(store).words(args.list) if store else []
        if not (store and words):
            raise UserError(_("There is no list called “{name}”.", name=args.list))
        return own.WordList(words, definitions=Lists(store).definitions(args.list))
    if args.words is None:
        return own.WordList()
    column = None if args.column is None else args.column - 1
    found = own.read_file(args.words, column, None, own.Reading(read_as) if read_as else None)
    notes = list(map(str, found.rejected[:_MOST_LISTED]))
    if (more := len(found.rejected) - _MOST_LISTED) > 0:
        notes.append(more_left_out(more))
    if found.rude:
        notes.append(rude_note(found.rude))
    if found.reading and not read_as and (found.definitions or (found.unsure and column is None)):
        notes.append(_READ_AS[found.reading]())
    in_question = column is None and len(found.columns) > (2 if found.definitions else 0)
    if in_question and found.column == own.ALL_COLUMNS:
        notes.append(_("Every column was read. To read only one, add --column and its number."))
    elif in_question:
        notes.append(_("Only column {n} was read. Change it with --column.", n=found.column + 1))
    for note in notes:
        print(note, file=sys.stderr)
    if not found.words:
        raise UserError(_("“{name}” has no word that can be used.", name=args.words))
    return found


def rude_note(words: list[str]) -> str:
    """Name the words of a list that look rude."""
    return _("These look rude, and are kept: {words}.", words=", ".join(words[:_MOST_RUDE]))


def more_left_out(count: int) -> str:
    """Return the line that ends a list of rejected entries that was cut short."""
    return _.plural(
        "{n} more entry was left out.",
        "{n} more entries were left out.",
        count,
        n=formats.number(count),
    )
