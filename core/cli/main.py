"""``ingenio-cli``: finds the command, runs it, and turns bad input into a message."""

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from core import __version__
from core.arguments import Parser, take_language
from core.errors import UserError
from core.i18n import Translator, set_language, system_language

_ = Translator("cli")

COMMANDS = {
    "picas": _.later("solve Picas y Fijas secrets"),
    "millionaire": _.later("play the quiz"),
    "questions": _.later("check a file of questions"),
    "scramble": _.later("play the scrambled words game"),
    "wordsearch": _.later("make a word search"),
    "series": _.later("play the number series game"),
    "puzzle": _.later("deal puzzles, or print them"),
    "practice": _.later("practise puzzles at your own level"),
    "daily": _.later("play today's five puzzles"),
    "horoscope": _.later("read today's horoscope"),
    "calc": _.later("calculate exactly"),
    "factor": _.later("find prime factors"),
    "gcd": _.later("find the greatest common divisor"),
    "lcm": _.later("find the least common multiple"),
    "stats": _.later("summarise a list of numbers"),
    "convert": _.later("convert units and currencies"),
    "tax": _.later("estimate Costa Rica's income tax"),
    "leap": _.later("find leap years"),
    "class": _.later("serve a lesson to pupils' browsers"),
    "arena": _.later("run or join a championship of bots"),
}
"""Each is a module of this package with ``configure(parser)`` and ``run(args) -> int | None``."""

BAD_INPUT, INTERRUPTED, CLOSED_PIPE = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    _prepare_streams()
    if argv is None:
        _spare_collections()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except UserError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        # Python flushes once more on exit, and would complain about the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CLOSED_PIPE
    return status


def _run(argv: Sequence[str]) -> int:
    set_language(system_language())
    language, words = take_language(argv)
    if language:
        set_language(language)
    if words and words[0] in COMMANDS:
        command = import_module(f"core.cli.{words[0]}")
        parser = Parser(prog=f"ingenio-cli {words[0]}", description=COMMANDS[words[0]]())
        command.configure(parser)
        return command.run(parser.parse_args(words[1:])) or 0
    parser = Parser(prog="ingenio-cli", description=_("Ingenio's games and tools in a terminal."))
    parser.add_argument(
        "--version", action="version", version=__version__, help=_("show the version and exit")
    )
    commands = parser.add_subparsers(title=_("commands"), metavar=_("COMMAND"))
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary())
    parser.parse_args(words)
    parser.print_help()
    return 0


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports a pipe that its reader has closed as an invalid argument, with no file."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _spare_collections() -> None:
    """Most of a short command's objects are its modules, and no garbage is found among them."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)


def _prepare_streams() -> None:
    """Write UTF-8 to pipes and files, and never fail on a character that a terminal lacks."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
