"""The flags with which a command prints questions as a test."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from core.arguments import Parser
from core.errors import UserError
from core.i18n import Translator
from core.play.dice import new_seed
from core.printing.job import LONGEST_TITLE, PrintJob, add_print_flags, job_from_flags
from core.questions.model import Question

_ = Translator("printing")


def add_flags(parser: Parser) -> None:
    add_print_flags(parser)
    about = _("draw so many questions for the test; --sheets gives its versions")
    parser.add_argument("--count", type=int, metavar="N", help=about)
    about = _("start each version, and the key, on a new sheet of paper")
    parser.add_argument("--two-sided", action="store_true", help=about)
    parser.add_seed()


def job_for(args: Namespace) -> PrintJob | None:
    """Return the job that the flags ask for, titled as ``args.file`` is named; None if no PDF."""
    job = job_from_flags(args, Path(args.file).stem[:LONGEST_TITLE])
    if not job and (args.count is not None or args.two_sided):
        raise UserError(_("--count and --two-sided need --pdf."))
    return job


def write(args: Namespace, job: PrintJob, questions: Sequence[Question]) -> str:
    """Write the test, and return a sentence that says so."""
    from core.questions.paper import write_test

    seed = new_seed() if args.seed is None else args.seed
    write_test(args.pdf, job, questions, seed, args.count, two_sided=args.two_sided)
    return _("Saved as “{name}”. Open it to print it.", name=args.pdf)
