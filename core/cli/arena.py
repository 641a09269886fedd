"""``ingenio-cli arena``: judge a championship of bots, or join one."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from core import listening, network
from core.arena import protocol, wording
from core.arena.bracket import Bracket, Knockout, RoundRobin
from core.arena.championship import Championship, stored_plans
from core.arena.commentary import Commentary
from core.arena.connect_four import ConnectFour
from core.arena.door import check_code
from core.arena.judge import Judge
from core.arena.match import Match
from core.arguments import Parser
from core.cli import arena_student
from core.cli._ranges import PORTS, check_range
from core.cli.output import open_store, print_json
from core.errors import UserError
from core.i18n import Translator
from core.storage.store import Store
from core.writing import write_bytes

_ = Translator("arena")


def configure(parser: Parser) -> None:
    actions = parser.add_subparsers(metavar=_("ACTION"), required=True)
    summary = _("judge a championship, which starts once enough bots have joined")
    serve = actions.add_parser("serve", help=summary, description=summary)
    serve.add_argument(
        "--players", type=int, required=True, metavar="N", help=_("how many bots play, 2 to 128")
    )
    serve.add_argument(
        "--host",
        default=protocol.LOOPBACK,
        metavar="H",
        help=_("where to listen: 0.0.0.0 for the local network; by default, only this computer"),
    )
    serve.add_argument(
        "--port",
        type=int,
        default=protocol.DEFAULT_PORT,
        metavar="P",
        help=_("by default {port}; 0 takes any free port", port=protocol.DEFAULT_PORT),
    )
    serve.add_argument(
        "--code",
        default="",
        metavar="C",
        help=_("the join code; on a network, one is made up if you give none"),
    )
    serve.add_argument(
        "--move-ms",
        type=int,
        default=protocol.DEFAULT_MOVE_MS,
        metavar="T",
        help=_("milliseconds for each move; by default {ms}", ms=protocol.DEFAULT_MOVE_MS),
    )
    serve.add_argument(
        "--round-robin",
        dest="system",
        action="store_const",
        const=RoundRobin.id,
        default=Knockout.id,
        help=_("every bot plays every other, instead of a knockout"),
    )
    serve.add_argument(
        "--new", action="store_true", help=_("do not resume an unfinished championship")
    )
    serve.add_argument("--csv", metavar=_("FILE"), help=_("write every game to this file"))
    serve.add_seed()
    serve.add_json()
    serve.set_defaults(action=_serve)
    arena_student.add_commands(actions)


def run(args: Namespace) -> int | None:
    status: int | None = args.action(args)
    return status


def _serve(args: Namespace) -> None:
    _check(args)
    with open_store() as store, Commentary() as commentary:
        store.on_notice = lambda notice: commentary.say(notice())
        bracket = listening.run(_judge(store, args, commentary.say))
    if args.json:
        places = [{"name": name, "place": bracket.places[name]} for name in bracket.ranking]
        games = [entry for match in bracket.matches for entry in _games_json(match)]
        print_json({"podium": bracket.podium, "places": places, "games": games})
    else:
        print("\n".join(f"{bracket.places[name]:3}. {name}" for name in bracket.ranking))
    if args.csv:
        write_bytes(args.csv, wording.results_csv(bracket))


def _check(args: Namespace) -> None:
    check_range("--players", args.players, range(2, protocol.MOST_BOTS + 1))
    check_range("--port", args.port, PORTS)
    check_range("--move-ms", args.move_ms, protocol.MOVE_MS)
    check_code(args.code)
    if args.csv and not Path(args.csv).parent.is_dir():  # better now than after the final
        raise UserError(_("There is no folder “{name}”.", name=Path(args.csv).parent))


async def _judge(store: Store, args: Namespace, say: Callable[[str], None]) -> Bracket:
    judge = Judge(store, ConnectFour(), "" if args.code == protocol.NOTHING else args.code)
    judge.on_game = partial(_tell_game, say)
    judge.on_join = lambda name: say(_("{name} has joined.", name=name))
    judge.on_refusal = lambda refusal: say(wording.refusal(refusal))
    if unfinished := None if args.new else _unfinished(store, args):
        judge.resume(unfinished)
    try:
        port = await _listen(judge, args)
        where = ", ".join(f"{address}:{port}" for address in network.addresses(args.host))
        say(_("The judge is listening on {address}", address=where))
        if unfinished:
            say(
                _(
                    "Resuming the unfinished championship: its bots can come back with their "
                    "keys. To start another instead, add --new."
                )
            )
            await judge.wait_for_return()
        else:
            say(_("Join code: {code}", code=judge.code or protocol.NOTHING))
            await judge.gather(args.players)
            judge.draw(args.system, args.move_ms, args.seed)
        await judge.play()
    finally:
        await judge.close()
    assert judge.championship
    return judge.championship.bracket


async def _listen(judge: Judge, args: Namespace) -> int:
    if judge.championship and not args.port:
        with suppress(network.PortInUse):  # its bots are still trying the port that it had
            return await judge.listen(args.host, judge.championship.plan.port)
    return await judge.listen(args.host, args.port)


def _unfinished(store: Store, args: Namespace) -> Championship | None:
    """Return the championship that this same command last began, if it was cut short."""
    for plan in stored_plans(store):
        if args.port in (0, plan.port):
            same = (len(plan.keys), plan.system) == (args.players, args.system)
            if not same or plan.levels:
                return None
            championship = Championship(store, replace(plan, move_ms=args.move_ms))
            return None if championship.bracket.finished else championship
    return None


def _games_json(match: Match) -> list[dict[str, object]]:
    return [
        {
            "match": match.number,
            "round": match.round + 1,
            "first": game.sides[0],
            "second": game.sides[1],
            "opening": game.opening,
            "moves": game.moves,
            "winner": None if game.winner is None else game.sides[game.winner],
            "reason": game.reason.code,
        }
        for game in match.games
    ]


def _tell_game(say: Callable[[str], None], match: Match) -> None:
    game = match.games[-1]
    if game.forfeited:
        say(game.sentence())
    if match.winner:
        say(wording.verdict(match))
