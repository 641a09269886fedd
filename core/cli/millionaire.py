"""``ingenio-cli millionaire``: the quiz on standard input and output."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from core.arguments import Parser
from core.cli import terminal
from core.cli._question_file import read_questions
from core.cli.millionaire_show import Show
from core.cli.output import open_store
from core.errors import UserError
from core.games.millionaire import supply
from core.games.millionaire.deck import Deck
from core.games.millionaire.model import BUILT_IN, FILE_PREFIX, SECONDS, Millionaire, Supplies
from core.i18n import Translator
from core.play.ages import AGES
from core.play.game import Setup
from core.questions import flags
from core.questions.banks import Banks
from core.questions.rules import tidy
from core.reading.text import fold
from core.storage.store import Store

_ = Translator("millionaire")


def configure(parser: Parser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--questions", metavar=_("FILE"), help=_("play the questions in a file of your own")
    )
    source.add_argument(
        "--bank", metavar=_("NAME"), help=_("play a bank that was imported in the window")
    )
    source.add_argument(
        "--ages",
        action="append",
        default=[],
        choices=list(AGES),
        help=_("the age band of the built-in questions; give it twice if two players differ"),
    )
    parser.add_argument(
        "--seconds",
        type=int,
        choices=SECONDS,
        default=0,
        help=_("the time for each question; 0 is no limit"),
    )
    flags.add_flags(parser)
    terminal.add_game_flags(parser)


def run(args: Namespace) -> None:
    own = args.questions is not None or args.bank is not None
    if own and (args.code is not None or args.daily or args.resume):
        raise UserError(
            _("--code, --daily and --resume bring their own questions: name no file or bank.")
        )
    if flags.given(args) and args.questions is None:
        raise UserError(_("--encoding, --count-from, --columns and --key go with --questions."))
    if len(args.ages) > max(1, len(args.player)):
        raise UserError(_("Give --ages once, or once for each --player."))
    if args.ages and (args.code is not None or args.resume):
        raise UserError(_("--code and --resume bring their own age bands: leave out --ages."))
    with open_store() as store:
        deck = None if args.questions is None else Deck.of(read_questions(args))
        bank, load = _source(store, args, deck)
        # With a seed, earlier games must not change what is dealt.
        options = {"bank": bank, "seconds": args.seconds, "unseen_first": args.seed is None}
        options |= zip(("ages", "second_ages"), args.ages, strict=False)
        session = terminal.open_game(
            store, Millionaire, args, options, lambda setup: partial(load, setup)
        )
        if deck:
            supply.keep_pictures(store, session.game, deck)
        supply.track(store, session.game)
        try:
            Show(session.game).play()
        except (EOFError, KeyboardInterrupt) as stop:
            if session.game.next_seat is None:
                session.game.abandon()  # only the last verdict was left on show
            else:
                session.save_clock()
                print("\n" + _("Game saved. To go on: ingenio-cli millionaire --resume"))
            if isinstance(stop, KeyboardInterrupt):
                raise


def _source(
    store: Store, args: Namespace, deck: Deck | None
) -> tuple[str, Callable[[Setup], Supplies]]:
    """Return the value of the ``bank`` option, and how to get the supplies."""
    if deck:
        name = tidy(Path(args.questions).name)
        return FILE_PREFIX + name, lambda setup: supply.from_deck(store, setup, deck, name)
    bank = BUILT_IN if args.bank is None else _find_bank(store, args.bank)
    return bank, lambda setup: supply.from_store(store, setup)


def _find_bank(store: Store, name: str) -> str:
    banks = Banks(store).all()
    for same in (str, fold):
        for bank in banks:
            if same(bank.name) == same(name):
                return bank.id
    missing = _("There is no bank called “{name}”.", name=name)
    raise UserError("\n".join([missing, *(f"  {bank.name}" for bank in banks)]))
