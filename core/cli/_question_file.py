"""The file that a command's ``--questions`` names."""

import sys
from argparse import Namespace
from collections.abc import Sequence

from core.i18n import Translator
from core.questions import flags
from core.questions.model import Question

_ = Translator("millionaire")

_MOST_REMARKS = 10


def read_questions(args: Namespace) -> Sequence[Question]:
    """Return its questions, having said on standard error what was skipped or is doubtful."""
    report = flags.read(args.questions, args)
    remarks = report.skipped + report.notes
    if remarks:
        print(report.summary(), file=sys.stderr)
    for remark in remarks[:_MOST_REMARKS]:
        print(f"  {remark.place}: {remark.reason}", file=sys.stderr)
    if len(remarks) > _MOST_REMARKS:
        print(_("For the whole list, run ingenio-cli questions check."), file=sys.stderr)
    return report.questions
