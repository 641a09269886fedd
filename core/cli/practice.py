"""``ingenio-cli practice``: puzzles at the player's own level, for as long as they like."""

from argparse import Namespace

from core.arguments import Parser
from core.cli._run import add_run_flags, play
from core.cli.output import open_store, print_json
from core.i18n import Translator
from core.play.dice import new_seed
from core.play.game import Setup
from core.play.names import clean_name
from core.play.session import Session
from core.puzzles import KINDS
from core.runs import MIX, Practice, Supply, chosen_kinds
from core.storage import ratings

_ = Translator("runs")


def configure(parser: Parser) -> None:
    parser.add_argument("kind", choices=[*KINDS, MIX], help=_("the kind of puzzle"))
    add_run_flags(parser)


def run(args: Namespace) -> None:
    player = clean_name(args.player)
    setup = Setup((player,), {"kind": args.kind}, new_seed() if args.seed is None else args.seed)
    with open_store() as store:
        session = Session.start(store, Practice(setup, Supply(store, setup)))
        try:
            play(session.game, args)
        finally:
            session.abandon()  # which records it, and leaves the window's own practice on offer
        levels = {
            kind: ratings.of(store, player, kind.id).level for kind in chosen_kinds(args.kind)
        }
    if args.json:
        print_json({"level": round(sum(levels.values()) / len(levels))})
        return
    print()
    for kind, level in levels.items():
        print(_("Your level in {kind} is {n}.", kind=kind.title(), n=level))
