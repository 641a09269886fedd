"""``ingenio-cli daily``: today's five puzzles."""

import sys
from argparse import Namespace
from datetime import date

from core.arguments import Parser
from core.cli._run import add_run_flags, play
from core.cli.output import open_store, print_json
from core.i18n import Translator
from core.play.names import clean_name
from core.runs import open_daily
from core.storage import dailies

_ = Translator("runs")


def configure(parser: Parser) -> None:
    add_run_flags(parser)


def run(args: Namespace) -> None:
    player, notes = clean_name(args.player), sys.stderr if args.json else sys.stdout
    with open_store() as store:
        session = open_daily(store, player, date.today(), seed=args.seed)
        if session is None:
            print(_("{name} has already played today's five.", name=player), file=notes)
        else:
            if session.game.day != date.today():
                print(_("These are the five that you left unfinished."), file=notes)
            play(session.game, args)
            if not session.game.over:
                session.save_clock()
                print(_("Saved. Run it again to go on."), file=notes)
            elif session.game.day != date.today() and date.today() not in dailies.of(store, player):
                print(_("Run it again for today's five."), file=notes)
        streak = dailies.streak(dailies.of(store, player), date.today())
    if args.json:
        print_json({"streak": streak})
    else:
        print("\n" + _.plural("Streak: {n} day.", "Streak: {n} days.", streak))
