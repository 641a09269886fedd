"""The student's half of ``ingenio-cli arena``: ``bot``, ``check`` and ``starters``."""

import asyncio
import sys
from argparse import ArgumentTypeError, Namespace
from collections.abc import Callable
from functools import partial
from textwrap import indent
from typing import Any

from core import listening
from core.arena import protocol
from core.arena.bots import client, program, starters
from core.arena.bots.levels import LEVELS
from core.arena.check.candidate import Timing
from core.arena.check.trials import Finding, check_connection, check_program
from core.arguments import Parser
from core.cli.output import print_json
from core.errors import UserError
from core.i18n import Translator
from core.play.dice import new_seed

_ = Translator("bots")

_FAULTS_FOUND = 1
_OUTCOMES = {
    "win": _.later("Won. {reason}"),
    "loss": _.later("Lost. {reason}"),
    "draw": _.later("Drew. {reason}"),
}
_MARKS = {"pass": _.later("ok"), "fail": _.later("WRONG"), "advice": _.later("tip")}


def add_commands(subparsers: Any) -> None:
    """Add the commands. Each sets ``action``, to be called with the parsed arguments."""

    def add(name: str, summary: str, action: Callable[[Namespace], int]) -> Parser:
        parser: Parser = subparsers.add_parser(name, help=summary, description=summary)
        parser.set_defaults(action=action)
        parser.add_json()
        return parser

    bot = add("bot", _("join a championship with a built-in bot or your own program"), _bot)
    bot.add_argument("--name", required=True, metavar=_("NAME"), help=_("the bot's name"))
    bot.add_argument(
        "--host", default=protocol.LOOPBACK, metavar=_("HOST"), help=_("the judge's address")
    )
    _add_port(bot, range(1, 65536), _("the judge's port"))
    bot.add_argument(
        "--code",
        default=protocol.NOTHING,
        metavar=_("CODE"),
        help=_("the join code, or the bot's key to come back"),
    )
    bot.add_argument("--level", choices=LEVELS, help=_("the built-in bot; medium if not given"))
    bot.add_argument(
        "--wait",
        type=_within(range(86_401)),
        metavar=_("SECONDS"),
        help=_("how long to keep trying to reach the judge"),
    )
    bot.add_seed()
    _add_program(bot)

    check = add("check", _("find out what your bot does wrong"), _check)
    _add_port(check, range(65536), _("with no program, the port on which to wait for your bot"))
    check.add_argument(
        "--move-ms",
        type=_within(protocol.MOVE_MS),
        default=protocol.DEFAULT_MOVE_MS,
        metavar="T",
        help=_("the time for each move, in milliseconds"),
    )
    _add_program(check)

    save = add("starters", _("save the starter bots in Python and C++"), _starters)
    save.add_argument(
        "folder", nargs="?", default=".", metavar=_("FOLDER"), help=_("where to save them")
    )


def _add_port(parser: Parser, ports: range, text: str) -> None:
    parser.add_argument(
        "--port", type=_within(ports), default=protocol.DEFAULT_PORT, metavar="P", help=text
    )


def _add_program(parser: Parser) -> None:
    parser.add_argument(
        "program",
        nargs="*",
        metavar="-- " + _("PROGRAM"),
        help=_("a program that reads turns on standard input and prints its moves"),
    )


def _within(values: range) -> Callable[[str], int]:
    def read(text: str) -> int:
        if len(text) < 10 and text.isdecimal() and int(text) in values:
            return int(text)
        raise ArgumentTypeError(
            _("it must be a whole number from {low} to {high}", low=values[0], high=values[-1])
        )

    return read


def _say(text: str, aside: bool = True) -> None:
    print(text, file=sys.stderr if aside else sys.stdout, flush=True)


def _bot(args: Namespace) -> int:
    if args.program and args.level:
        raise UserError(_("Give either --level or a program, not both."))
    if not args.name.strip() or not args.name.isprintable():
        raise UserError(_("The name must be one line of visible characters."))
    if args.code.split() != [args.code] or not args.code.isprintable():
        raise UserError(_("The code is one word, with no spaces."))
    heard = partial(_narrate, args.json)
    play = partial(
        client.play, args.host, args.port, args.code, args.name, heard=heard, patience=args.wait
    )
    if args.program:
        place = asyncio.run(program.relay(args.program, play, _say))
    else:
        seed = new_seed() if args.seed is None else args.seed
        place = asyncio.run(play(client.Builtin(args.level or "medium", seed)))
    if args.json:
        print_json({"place": place})
    else:
        print(_("Final place: {place}", place=place))
    return 0


def _narrate(aside: bool, message: protocol.FromJudge | None) -> None:
    match message:
        case None:
            _say(_("The connection was cut. Trying to come back…"), aside)
        case protocol.Welcome(key):
            key = client.printable(key)
            _say(_("Joined. If you stop the bot, come back with --code {key}", key=key), aside)
        case protocol.Result(outcome, reason):
            _say(_OUTCOMES[outcome](reason=client.words(reason)), aside)


def _check(args: Namespace) -> int:
    findings: list[Finding] = []
    width = max(len(mark()) for mark in _MARKS.values()) + 2

    def report(finding: Finding) -> None:
        findings.append(finding)
        lines = [_MARKS[finding.status]().ljust(width) + finding.title]
        lines += [indent(finding.detail, " " * (width + 2))] if finding.detail else []
        _say("\n".join(lines), args.json)

    def waiting(port: int) -> None:
        _say(
            _(
                "Waiting for your bot at {host}, port {port}. Start it now, with any code.",
                host=protocol.LOOPBACK,
                port=port,
            )
        )

    timing = Timing(args.move_ms)
    if args.program:
        asyncio.run(check_program(args.program, timing, report))
    else:
        listening.run(check_connection(args.port, timing, report, waiting))
    faults = sum(finding.status == "fail" for finding in findings)
    if args.json:
        checks = [{"check": finding.check, "status": finding.status} for finding in findings]
        print_json({"ready": not faults, "checks": checks})
    elif faults:
        summary = _.plural(
            "{n} check failed. Fix it and check again.",
            "{n} checks failed. Fix the first and check again.",
            faults,
        )
        print(f"\n{summary}")
    else:
        print("\n" + _("Your bot is ready for the championship."))
    return _FAULTS_FOUND if faults else 0


def _starters(args: Namespace) -> int:
    folder = starters.save(args.folder)
    if args.json:
        print_json({"folder": str(folder)})
    else:
        print(_("The starter bots are in “{folder}”.", folder=folder))
    return 0
