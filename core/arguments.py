"""Command lines in the user's language, for ``ingenio`` and ``ingenio-cli`` alike."""

import argparse
import re
import sys
from collections.abc import Iterable, Sequence
from typing import Any, NoReturn

from core.errors import UserError
from core.i18n import LANGUAGES, Translator

_ = Translator("cli")

# argparse cannot be given a language, so its finished English sentences are translated. One that
# is not listed here is shown in English.
_ERRORS = {
    r"unrecognized arguments: (?P<words>.*)": _.later("unknown arguments: {words}"),
    r"the following arguments are required: (?P<words>.*)": _.later("missing arguments: {words}"),
    r"expected (at least )?one argument": _.later("it needs a value"),
    r"ignored explicit argument .*": _.later("it takes no value"),
    r"not allowed with argument (?P<flag>.*)": _.later("it cannot be used with {flag}"),
    r"invalid \S+ value: (?P<value>.*)": _.later("{value} is not a valid value"),
    r"invalid choice: (?P<value>.*?)(, maybe you meant .*)? \(choose from (?P<choices>.*)\)": (
        _.later("{value} is not one of {choices}")
    ),
}
_HEADINGS = {"options:": _.later("options"), "positional arguments:": _.later("arguments")}
_USAGE = "usage: "


class _DashedValue(str):
    """A value such as ``-2^2`` behind a space, so that argparse does not take it for a flag."""

    def __str__(self) -> str:
        return self[1:]

    def __repr__(self) -> str:
        return repr(self[1:])


def _as_typed(value: Any) -> Any:
    if isinstance(value, list):
        return [_as_typed(item) for item in value]
    return str(value) if isinstance(value, _DashedValue) else value


class Parser(argparse.ArgumentParser):
    """Raises `UserError` for a bad command line, and reads ``-2^2`` or ``-40`` as a value."""

    def __init__(self, *args: Any, add_help: bool = True, **kwargs: Any) -> None:
        # No abbreviations: a flag added later would make a script's abbreviation ambiguous.
        kwargs |= {"allow_abbrev": False, "add_help": False}
        if sys.version_info >= (3, 14):
            kwargs["color"] = False  # colour codes would hide the headings from `_translate_help`
        self._flags: set[str] = set()
        super().__init__(*args, **kwargs)
        if add_help:
            self.add_argument("-h", "--help", action="help", help=_("show this help and exit"))
        self.add_argument("--lang", choices=list(LANGUAGES), help=_("the language to use"))

    def add_argument(self, *args: Any, **kwargs: Any) -> argparse.Action:
        action = super().add_argument(*args, **kwargs)
        self._flags.update(action.option_strings)
        return action

    def add_json(self) -> None:
        """Accept ``--json``."""
        self.add_argument("--json", action="store_true", help=_("print the result as JSON"))

    def add_seed(self) -> None:
        """Accept ``--seed N``."""
        self.add_argument(
            "--seed", type=int, metavar="N", help=_("deal the same every time for this number")
        )

    def parse_known_args(
        self, args: Iterable[str] | None = None, namespace: Any = None
    ) -> tuple[Any, list[str]]:
        words = [
            _DashedValue(f" {word}")
            if re.match("-[^-]", word) and word not in self._flags
            else word
            for word in map(str, sys.argv[1:] if args is None else args)
        ]
        namespace, unknown = super().parse_known_args(words, namespace)
        for name, value in vars(namespace).items():
            setattr(namespace, name, _as_typed(value))
        return namespace, _as_typed(unknown)

    def format_usage(self) -> str:
        return _translate_help(super().format_usage())

    def format_help(self) -> str:
        return _translate_help(super().format_help())

    def error(self, message: str) -> NoReturn:
        raise UserError(f"{self.format_usage()}{self.prog}: {_translate_error(message)}")


def _translate_help(text: str) -> str:
    usage, gap, rest = text.partition("\n\n")
    prefix = _("usage: ")
    # The usage's later lines are indented to line up under its first.
    usage = usage.replace(_USAGE, prefix, 1).replace(
        f"\n{' ' * len(_USAGE)}", f"\n{' ' * len(prefix)}"
    )
    lines = (f"{_HEADINGS[line]()}:" if line in _HEADINGS else line for line in rest.split("\n"))
    return usage + gap + "\n".join(lines)


def _translate_error(message: str) -> str:
    if about := re.fullmatch(r"argument (.+?): (.*)", message, re.DOTALL):
        return f"{about[1]}: {_translate_error(about[2])}"
    for pattern, phrase in _ERRORS.items():
        if match := re.fullmatch(pattern, message, re.DOTALL):
            return phrase(**match.groupdict())
    return message


def take_language(argv: Sequence[str]) -> tuple[str | None, list[str]]:
    """Split ``--lang`` off a command line, so that the rest is parsed in that language."""
    language, rest, words = None, [], iter(argv)
    for word in words:
        if word == "--":
            rest += [word, *words]
        elif word == "--lang" or word.startswith("--lang="):
            language = word.partition("=")[2] or next(words, "")
            if language not in LANGUAGES:
                raise UserError(_("--lang takes es, ca or en, not “{value}”.", value=language))
        else:
            rest.append(word)
    return language, rest
