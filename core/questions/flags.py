"""The flags with which a command settles what a file of questions leaves open."""

import re
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, cast, get_args

from core.arguments import Parser
from core.errors import UserError
from core.i18n import Translator
from core.questions.choices import Choices, Columns, Role
from core.questions.model import LETTERS
from core.reading.text import codec_name

if TYPE_CHECKING:
    from core.questions.report import Report

_ = Translator("questions")

_UNUSED = "-"
_ROLES = [role or _UNUSED for role in get_args(Role)]


def add_flags(parser: Parser) -> None:
    """Accept the flags that `read` obeys."""
    parser.add_argument(
        "--encoding", metavar=_("NAME"), help=_("the file's encoding, such as mac-roman or cp850")
    )
    parser.add_argument(
        "--count-from",
        type=int,
        choices=(0, 1),
        help=_("the number that the file gives to a question's first answer"),
    )
    parser.add_argument(
        "--columns",
        metavar=_("ROLES"),
        help=_("what each column holds, in order and with commas: {roles}", roles=" ".join(_ROLES)),
    )
    parser.add_argument(
        "--key",
        metavar=_("LETTERS"),
        help=_(
            "the right answers that the file lacks, such as B,A,D; a single letter serves for all"
        ),
    )


def given(args: Namespace) -> bool:
    """Return whether any of the flags was used."""
    return any(
        each is not None for each in (args.encoding, args.count_from, args.columns, args.key)
    )


def read(path: Path | str, args: Namespace, data: bytes | None = None) -> "Report":
    """Return a file's report, or raise `UserError` naming the flag that it still needs.

    `data` is the file's content, if it has been read already.
    """
    from core.questions import importer
    from core.questions.report import NeedsChoice

    encoding = None if args.encoding is None else codec_name(args.encoding)
    choices = Choices(Path(path).parent, encoding, args.count_from)
    content = importer.content_of(path) if data is None else data

    def draft() -> "Report":
        try:
            return importer.read_data(content, choices=choices)
        except NeedsChoice as needed:
            return needed.report

    if args.columns is not None:
        choices = replace(choices, roles=_roles(args.columns, draft().columns))
    if args.key is not None and not _counting_is_open(report := draft()):
        choices = replace(choices, keys=_keys(args.key, report))
    try:
        return importer.read_data(content, choices=choices)
    except NeedsChoice as needed:
        raise UserError(f"{needed}\n{_advice(needed.report)}") from needed


def _roles(text: str, columns: Columns | None) -> dict[str, tuple[Role, ...]]:
    if columns is None:
        raise UserError(_("--columns is for tables and JSON, and this file is neither."))
    names = [name.strip().lower() or _UNUSED for name in text.split(",")]
    if len(names) > len(columns.headings) or not set(names) <= set(_ROLES):
        raise UserError(_("“{text}” does not fit the file.", text=text) + "\n" + _how(columns))
    names += [_UNUSED] * (len(columns.headings) - len(names))
    return {columns.signature: tuple(cast(Role, name.strip(_UNUSED)) for name in names)}


def _keys(text: str, report: "Report") -> dict[int, int]:
    if report.columns and report.columns.problem:
        return {}
    letters, count = re.sub(r"[\s,;]", "", text).upper(), len(report.unkeyed)
    if not count:
        raise UserError(_("Leave out --key: no question lacks its right answer."))
    if len(letters) not in (1, count):
        raise UserError(
            _(
                "--key needs one letter, or one for each question with no right answer ({count}).",
                count=count,
            )
        )
    keys = dict(enumerate(map(LETTERS.find, letters * (count // len(letters)))))
    for place, question in enumerate(report.unkeyed):
        if not 0 <= keys[place] < len(question.answers):
            letter = letters[place % len(letters)]
            raise UserError(
                _(
                    "The question on line {n} has no answer {letter}.",
                    n=question.line,
                    letter=letter,
                )
            )
    return keys


def _counting_is_open(report: "Report") -> bool:
    return report.counting is not None and report.counting.chosen is None


def _advice(report: "Report") -> str:
    if report.columns and report.columns.problem:
        return _how(report.columns)
    if _counting_is_open(report):
        return _("Add --count-from 0 or --count-from 1.")
    return _(
        "Mark them in the file, or give their letters in order with --key B,A,D. If it is always "
        "the first, use --key A."
    )


def _how(columns: Columns) -> str:
    from core.questions.rules import excerpt

    first = columns.sample[0] if columns.sample else ("",) * len(columns.headings)
    lines = [
        f"  {number}. {excerpt(heading, 30)}: {excerpt(cell, 40)}"
        for number, (heading, cell) in enumerate(zip(columns.headings, first, strict=False), 1)
    ]
    advice = _(
        "Say what each column holds, in order, as in --columns text,option,option,correct. "
        "The roles are: {roles}",
        roles=" ".join(_ROLES),
    )
    return "\n".join([advice, *lines])
