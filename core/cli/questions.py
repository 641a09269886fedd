"""``ingenio-cli questions check``: the import report of a file, which is not stored."""

from argparse import Namespace
from typing import Any

from core import maths_text
from core.arguments import Parser
from core.cli.output import print_json
from core.errors import UserError
from core.i18n import Translator, language, set_language
from core.questions import _paper_flags, flags
from core.questions.importer import content_of
from core.questions.model import LETTERS
from core.questions.report import Remark, Report
from core.reading.text import encoding_name

_ = Translator("questions")


def configure(parser: Parser) -> None:
    parser.add_argument(
        "action", choices=["check"], help=_("say which questions load, and why the others do not")
    )
    parser.add_argument(
        "file",
        metavar=_("FILE"),
        help=_("a typed test, a Word document, a table, a workbook, JSON, Moodle XML or GIFT"),
    )
    parser.add_argument(
        "--list", action="store_true", help=_("also print each question with its right answer")
    )
    flags.add_flags(parser)
    _paper_flags.add_flags(parser)
    parser.add_json()


def run(args: Namespace) -> None:
    job = _paper_flags.job_for(args)
    data = content_of(args.file)
    if args.json:
        value = _json_in_english(args, data)
        if job:  # read again, as a true-or-false question's answers are in the user's language
            _paper_flags.write(args, job, flags.read(args.file, args, data).questions)
        print_json(value)
        return
    report = flags.read(args.file, args, data)
    print(_("Format: {name}", name=report.format_name))
    if report.encoding not in ("", "utf-8"):
        print(
            _("Encoding: {name} (--encoding chooses another)", name=encoding_name(report.encoding))
        )
    print(report.summary())
    if args.list:
        _print_questions(report)
    _print_remarks(_("Skipped"), report.skipped)
    _print_remarks(_("Notes"), report.notes)
    if job:
        print(f"\n{_paper_flags.write(args, job, report.questions)}")


def _json_in_english(args: Namespace, data: bytes) -> dict[str, Any]:
    """JSON is the same in every language, but a refusal is for the user to read."""
    users_language = language()
    set_language("en")
    try:
        return flags.read(args.file, args, data).to_json()
    except UserError:
        if users_language != "en":
            set_language(users_language)
            flags.read(args.file, args, data)  # to be refused again, in that language
        raise
    finally:
        set_language(users_language)


def _print_questions(report: Report) -> None:
    for number, question in enumerate(report.questions, 1):
        print(f"\n{number}. {maths_text.plain(question.text)}")
        if question.picture:
            print("   " + _("(with a picture)"))
        for index, answer in enumerate(map(maths_text.plain, question.answers)):
            print(f"  {'*' if index == question.correct else ' '} {LETTERS[index]}) {answer}")


def _print_remarks(title: str, remarks: list[Remark]) -> None:
    if remarks:
        print(f"\n{title}")
    for remark in remarks:
        print(f"  {remark.place}: {remark.reason}")
        if remark.text:
            print(f"      {remark.text}")
