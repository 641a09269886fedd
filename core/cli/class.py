"""``ingenio-cli class``: serve a file of questions to pupils' browsers, each at their own pace."""

import sys
import threading
import time
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from core import maths_text, network
from core.arena.commentary import Commentary
from core.arguments import Parser
from core.classroom import Lesson, Plan, State, _rows
from core.classroom._classes import MOST_PUPILS
from core.classroom._plan import check_count
from core.cli._question_file import read_questions
from core.cli._ranges import PORTS, check_range
from core.cli.output import open_store, print_json
from core.errors import UserError
from core.games.millionaire._kind import QuizKind
from core.games.millionaire.model import FILE_PREFIX
from core.i18n import Translator
from core.play.dice import Dice, new_seed
from core.questions import flags
from core.questions.banks import keep_pictures
from core.questions.model import Question
from core.questions.rules import excerpt, tidy
from core.storage.lesson_locks import Lock
from core.storage.store import Store

_ = Translator("lesson-server")

_WAKE_SECONDS = 0.25
"""On Windows, Ctrl-C does not interrupt a wait."""
_READING_SECONDS = 3.0
"""The longest that it waits for the last pupil to go on from the last result."""
_CLOSING_SECONDS = 2.0
"""For the closing page to load its pictures, or to be reloaded."""


def configure(parser: Parser) -> None:
    actions = parser.add_subparsers(metavar=_("ACTION"), required=True)
    summary = _("serve a lesson at each pupil's own pace, until enough have finished")
    serve = actions.add_parser("serve", help=summary, description=summary)
    serve.add_argument(
        "--questions", required=True, metavar=_("FILE"), help=_("the questions, asked in order")
    )
    serve.add_argument(
        "--pupils",
        type=int,
        required=True,
        metavar="N",
        help=_("how many pupils have to finish, 1 to {most}", most=MOST_PUPILS),
    )
    serve.add_argument(
        "--host",
        default=network.LOOPBACK,
        metavar="H",
        help=_("where to listen: 0.0.0.0 for the local network; by default, only this computer"),
    )
    serve.add_argument(
        "--port",
        type=int,
        metavar="P",
        help=_("by default 8642 if it is free; 0 takes any free port"),
    )
    serve.add_argument(
        "--code", metavar="C", help=_("the join code; one is made up if you give none")
    )
    serve.add_argument("--new", action="store_true", help=_("do not resume an unfinished lesson"))
    flags.add_flags(serve)
    serve.add_seed()
    serve.add_json()


def run(args: Namespace) -> None:
    check_range("--pupils", args.pupils, range(1, MOST_PUPILS + 1))
    check_range("--port", args.port or 0, PORTS)
    questions = read_questions(args)
    check_count(len(questions))
    with open_store() as store, Commentary() as commentary:
        store.on_notice = lambda notice: commentary.say(notice())
        file = Path(args.questions)
        plan = Plan("pace", tidy(file.stem), QuizKind.id, own=FILE_PREFIX + tidy(file.name))
        resumed = None if args.new else _unfinished(store, args, plan, questions)
        lesson_id = (resumed or _create(store, plan, questions, args.seed)).id
        try:
            lock = Lock(store.folder, lesson_id)
        except UserError as error:
            raise UserError(_("{reason} To start another, add --new.", reason=error)) from None
        with closing(lock):
            # Read again, as whoever held the lock may have stored more meanwhile.
            _serve(Lesson(store, lesson_id), bool(resumed), args, questions, commentary.say)


def _serve(
    lesson: Lesson,
    resumed: bool,
    args: Namespace,
    questions: Sequence[Question],
    say: Callable[[str], None],
) -> None:
    from core.classroom.serving import Server

    store, server = lesson.store, Server(lesson)
    try:
        store.change(lambda db: keep_pictures(db, questions))
        # Never another port, where the pupils' open pages would not find it.
        server.open(args.host, lesson.address.port or args.port, args.code)
    except UserError:
        if not resumed:
            with suppress(UserError):
                _rows.delete(store, lesson.id)
        raise
    try:
        if resumed:
            say(_("Resuming the unfinished lesson. To start another instead, add --new."))
        say(_("Pupils join at {address}", address="  ".join(server.urls)))
        if network.is_loopback(args.host):
            say(_("Only this computer can join. For the local network, add --host 0.0.0.0."))
        _wait_for_pupils(lesson, args.pupils, say)
        with suppress(UserError):  # the answers are stored, so the results stand all the same
            lesson.end()
    except KeyboardInterrupt:
        say(_("The lesson is not finished. To go on with it, run the same command again."))
        raise
    finally:
        try:
            # Before the slower stop, since a lesson that has ended is not resumed after a kill.
            _print(_results(lesson.state, questions), args.json)
        finally:
            server.stop()


def _create(store: Store, plan: Plan, questions: Sequence[Question], seed: int | None) -> Lesson:
    dice = Dice(new_seed() if seed is None else seed)
    puzzles = list(QuizKind(written=questions).deal_own(dice, plan.level))
    return Lesson.create(store, plan, {plan.level: puzzles})


def _unfinished(
    store: Store, args: Namespace, plan: Plan, questions: Sequence[Question]
) -> Lesson | None:
    """Return the lesson that this same command last began, if it was cut short."""
    keys = [question.key for question in questions]
    for heading in _rows.headings(store):
        if heading.plan == plan:
            with suppress(UserError):  # one that is damaged
                lesson = Lesson(store, heading.id)
                _host, port, code = lesson.address
                if (
                    args.port in (None, 0, port)
                    and (args.code or code).casefold() == code.casefold()
                    and list(map(QuizKind().identity, lesson.sets[plan.level])) == keys
                ):
                    return None if heading.over else lesson
    return None


def _wait_for_pupils(lesson: Lesson, pupils: int, say: Callable[[str], None]) -> None:
    """Return once so many have finished and seen the end, telling who joins and who finishes."""
    changed = threading.Event()
    lesson.listeners.append(changed.set)
    joined, finished = set(lesson.state.seats), set[int]()
    deadline = None
    while deadline is None or time.monotonic() < deadline:
        state = lesson.state
        for seat in state.seats.values():
            if seat.id not in joined:
                joined.add(seat.id)
                say(_("{name} has joined.", name=state.labels[seat.id]))
            if seat.id not in finished and state.has_finished(seat):
                finished.add(seat.id)
                name, n = state.labels[seat.id], len(finished)
                say(_("{name} has finished ({n} of {total}).", name=name, n=n, total=pupils))
        if len(finished) >= pupils:
            deadline = deadline or time.monotonic() + _READING_SECONDS
            if all(state.seats[seat_id].number == state.count for seat_id in finished):
                break
        changed.wait(_WAKE_SECONDS)
        changed.clear()
    time.sleep(_CLOSING_SECONDS)


def _results(state: State, questions: Sequence[Question]) -> dict[str, list[dict[str, Any]]]:
    seats = state.seats.values()
    marks = [[s.marks[n].right for s in seats if n in s.marks] for n in range(len(questions))]
    return {
        "pupils": [{"name": s.name, "answered": len(s.marks), "right": s.right} for s in seats],
        "questions": [
            {"text": maths_text.plain(each.text), "answered": len(rights), "right": sum(rights)}
            for each, rights in zip(questions, marks, strict=True)
        ],
    }


def _print(results: dict[str, list[dict[str, Any]]], as_json: bool) -> None:
    if as_json:
        print_json(results)
    else:
        for heading, rows, label in (
            (_("Right answers, by pupil"), results["pupils"], "name"),
            (_("Right answers, by question"), results["questions"], "text"),
        ):
            print(heading)
            for row in rows:
                print(f"{row['right']:5} / {row['answered']:<4} {excerpt(row[label], 66)}")
    sys.stdout.flush()
