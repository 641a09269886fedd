"""What the terminal games share: flags, prompts, and starting or resuming a saved game."""

import sys
from argparse import Namespace
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from typing import Any

from rich.console import Console

from core.arguments import Parser
from core.errors import UserError
from core.i18n import Translator
from core.play import challenge
from core.play.dice import new_seed
from core.play.game import G, Setup
from core.play.names import clean_names, default_name
from core.play.session import Session
from core.reading.text import clean, decode
from core.storage.store import Store

_ = Translator("cli")


def console() -> Console:
    """Return a console that prints a user's text as it is; style it with `rich.text.Text`."""
    return Console(markup=False, highlight=False, emoji=False)


def ask(prompt: str) -> str:
    """Read one line, from a terminal or a pipe. Raises `EOFError` when the input ends."""
    if sys.stdin.isatty():
        return clean(input(prompt)).strip()
    print(prompt, end="", flush=True)
    line = sys.stdin.buffer.readline()
    answer = decode(line).strip()
    print(answer)  # a pipe has no echo
    if not line:
        raise EOFError
    return answer


def add_game_flags(parser: Parser) -> None:
    """Accept the flags that `open_game` reads."""
    parser.add_argument(
        "--player",
        action="append",
        default=[],
        metavar=_("NAME"),
        help=_("a player's name; give it twice for two players"),
    )
    parser.add_seed()
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--code", metavar=_("CODE"), help=_("play the puzzle of a challenge code"))
    source.add_argument("--daily", action="store_true", help=_("play today's challenge"))
    source.add_argument("--resume", action="store_true", help=_("go on with the saved game"))


def open_game(
    store: Store,
    model: type[G],
    args: Namespace,
    options: Mapping[str, Any],
    supplier: Callable[[Setup], Any] = lambda setup: None,
) -> Session[G]:
    """Start or resume a game as the flags say, with its clock running."""
    if args.resume:
        session = Session.resume(store, model, supplier)
        if session is None:
            raise UserError(_("There is no saved game to go on with."))
    else:
        if len(args.player) > 2:
            raise UserError(_("At most two can play."))
        players = clean_names(args.player or [default_name(0)])
        if args.code is not None:
            setup = challenge.decode(model, args.code).setup(players, options)
        elif args.daily:
            setup = challenge.daily(model, date.today()).setup(players, options)
        else:
            setup = Setup(players, options, new_seed() if args.seed is None else args.seed)
        game = model(setup, supplier(setup))
        _replace_saved(store, model, supplier)
        session = Session.start(store, game)
    session.game.attend(True)
    return session


def _replace_saved(store: Store, model: type[G], supplier: Callable[[Setup], Any]) -> None:
    """Give up the game in progress, as the window does. A person at a terminal is asked first."""
    try:
        saved = Session.resume(store, model, supplier)
    except UserError:
        return  # it cannot be opened now, so it is left for when it can
    if saved is None:
        return
    if saved.game.begun and sys.stdin.isatty():
        names = ", ".join(saved.game.setup.players)
        question = _("A new game ends the one in progress ({names}). Go on? [y/N]", names=names)
        with suppress(EOFError):
            if ask(f"{question} ").lower()[:1] in ("y", "s"):
                return saved.abandon()
        raise UserError(_("The saved game has been kept. Go on with it by adding --resume."))
    saved.abandon()
