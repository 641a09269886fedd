"""``ingenio-cli scramble``: Palabras desordenadas in a terminal."""

from argparse import Namespace
from pathlib import Path

from rich.console import Console

from core import formats
from core.arguments import Parser
from core.cli import terminal
from core.cli.output import open_store
from core.errors import UserError
from core.games.scramble import model, wording
from core.games.scramble.dealing import LEVELS, Supplies
from core.games.scramble.model import Scramble
from core.i18n import Translator
from core.play import challenge
from core.play.game import Refusal, Setup
from core.words import lexicon
from core.words._theme_flags import add_theme_flags, word_options
from core.words.flags import add_word_flags, own_list
from core.words.lists import Lists

_ = Translator("scramble")


def configure(parser: Parser) -> None:
    terminal.add_game_flags(parser)
    add_word_flags(parser)
    add_theme_flags(parser)
    parser.add_argument(
        "--level",
        choices=list(LEVELS),
        default="mixed",
        help=_("word length: mixed, short (4–5 letters), medium (6–7) or long (8 or more)"),
    )
    parser.add_argument(
        "--others",
        choices=("all", "some", "any"),
        default="all",
        help=_("another word scores if it uses all the letters shown, some of them, or any"),
    )
    parser.add_argument(
        "--rounds",
        type=int,
        choices=(0, 5, 10, 20),
        default=0,
        help=_("words for each player; 0 for no limit"),
    )


def run(args: Namespace) -> None:
    with open_store() as store:
        if (args.words or args.list) and (args.code is not None or args.daily):
            raise UserError(_("A challenge is played with the dictionary's words, not your own."))
        if (args.theme or args.difficulty) and (args.code is not None or args.daily or args.resume):
            raise UserError(
                _("--theme and --difficulty do not go with --code, --daily or --resume.")
            )
        chosen = word_options(args)
        given = own_list(store, args)
        options = {
            **chosen,
            "level": args.level,
            "others": args.others,
            "rounds": args.rounds,
            "list": args.list or (Path(args.words).name if given.words else ""),
            "clues": args.clues,
        }

        def supplier(setup: Setup) -> Supplies:
            name = setup.options["list"]
            own = (given.words or Lists(store).words(name)) if name else None
            definitions = given.definitions if given.words else Lists(store).definitions(name)
            version = Scramble.generator_of(setup)
            return Supplies(lexicon.load(setup.options["language"], version), own, definitions)

        session = terminal.open_game(store, Scramble, args, options, supplier)
        screen = terminal.console()
        try:
            _play(session.game, screen)
        except EOFError:
            screen.print(_("The game is saved. Go on with it by adding --resume."))
        finally:
            session.save_clock()


def _play(game: Scramble, screen: Console) -> None:
    screen.print(
        _(
            "Put the letters in order: {secret} points a letter, or {other} for another word.",
            secret=model.POINTS_FOR_SECRET,
            other=model.POINTS_FOR_OTHER,
        )
    )
    screen.print(
        _(
            "? reveals a letter for {cost} points, an empty line passes, and ! ends the game.",
            cost=model.COST_OF_REVEAL,
        )
    )
    while not game.over:
        _show(game, screen)
        try:
            outcome = game.answer(terminal.ask("> "))
        except Refusal as refusal:
            screen.print(wording.refusal(refusal), style="yellow", soft_wrap=True)
            continue
        style = "green" if outcome.points > 0 else None
        screen.print(wording.outcome(outcome), style=style, soft_wrap=True)
        if outcome.round.ending and (tip := wording.tip(outcome.round, game.supplies.lexicon)):
            screen.print(tip, style="cyan", soft_wrap=True)
    _sum_up(game, screen)


def _show(game: Scramble, screen: Console) -> None:
    parts = [wording.progress(game), *(_score(game, seat) for seat in range(game.seats))]
    screen.print("\n" + " · ".join(parts), soft_wrap=True)
    if game.seats > 1:
        screen.print(_("Your turn, {name}.", name=game.setup.players[game.turn]))
    if game.round.picture:
        screen.print(wording.clue(game.round.tiles, game.round.themes))
    if game.round.clue:
        screen.print(_("Clue: {clue}", clue=game.round.clue), soft_wrap=True)
    screen.print("  " + " ".join(game.round.shown), style="bold")
    if game.round.revealed:
        screen.print("  " + " ".join(letter or "_" for letter in game.round.pattern))


def _score(game: Scramble, seat: int) -> str:
    return f"{game.setup.players[seat]}: {wording.points(game.score(seat))}"


def _sum_up(game: Scramble, screen: Console) -> None:
    if ran_out := wording.ran_out(game):
        screen.print(ran_out)
    result = game.result()
    for seat, standing in enumerate(result.standings):
        screen.print("\n" + _score(game, seat), style="bold")
        rows = [*wording.statistics(game, seat), (_("Time"), formats.clock(standing.time_ms))]
        for label, value in rows:
            screen.print(f"  {label}: {value}")
    if result.winner is not None:
        screen.print("\n" + _("{name} wins!", name=game.setup.players[result.winner]))
    elif game.seats > 1:
        screen.print("\n" + _("It is a draw."))
    if code := challenge.code_of(game):
        screen.print(_("Challenge code: {code}", code=code))
