"""``ingenio-cli series``: the number series game in a terminal, and its worksheets."""

from argparse import Namespace
from contextlib import suppress

from core import formats
from core.arguments import Parser
from core.cli import terminal
from core.cli.output import open_store
from core.errors import UserError
from core.games.series import wording
from core.games.series.explanation import Row, notes, plain
from core.games.series.game import ADAPTIVE, ENDLESS, LENGTHS, Attempt, SeriesGame
from core.games.series.series import ALL_LEVELS, Kind
from core.games.series.worksheet import make_sheet
from core.i18n import Translator
from core.play.challenge import code_of, decode
from core.play.dice import new_seed
from core.play.names import clean_name, default_name
from core.printing.job import PrintJob, add_print_flags, job_from_flags
from core.reading.numbers import excerpt, read_number
from core.storage.results import total_score

_ = Translator("series")

_END, _SHOW = "!", "?"
_MOST_DIGITS = 12
_LEVELS = {wording.level_label(level): level for level in ALL_LEVELS}


def configure(parser: Parser) -> None:
    terminal.add_game_flags(parser)
    parser.add_argument(
        "--level",
        type=_level,
        default=ADAPTIVE,
        metavar="{" + ",".join(_LEVELS) + "}",
        help=_("the difficulty, where A and B are for age six; without it, the game adapts"),
    )
    parser.add_argument(
        "--count",
        type=int,
        choices=[length for length in LENGTHS if length != ENDLESS],
        default=ENDLESS,
        help=_("end after this many series each"),
    )
    add_print_flags(parser)


def run(args: Namespace) -> None:
    if job := job_from_flags(args, wording.title()):
        _print_sheets(args, job)
        return
    if args.code is not None:
        decode(SeriesGame, args.code)  # a mistyped code is told before the name is asked
    if not (args.player or args.resume):
        try:
            args.player = [_ask_name()]
        except EOFError:
            return
    with open_store() as store:
        options = {"level": args.level, "length": args.count}
        game = terminal.open_game(store, SeriesGame, args, options).game
        past = [total_score(store, name, game.id) for name in game.setup.players]
        print(_("Type the missing term. ? shows the answer, and ! ends the game."))
        _print_scores(game, past)
        try:
            with suppress(EOFError):
                _play(game)
        finally:
            # However the player leaves, the points join their all-time score.
            if not game.over:
                game.finish()
        _print_ending(game, past)


def _level(text: str) -> int:
    label = text.strip().lstrip("+0").upper()
    if label not in _LEVELS:
        levels = ", ".join(_LEVELS)
        raise UserError(
            _(
                "There is no level “{text}”. Choose from: {levels}.",
                text=excerpt(text),
                levels=levels,
            )
        )
    return _LEVELS[label]


def _print_sheets(args: Namespace, job: PrintJob) -> None:
    from core.printing.document import write_pdf

    if args.player or args.code is not None or args.daily or args.resume or args.count:
        raise UserError(_("--pdf does not go with --player, --code, --daily, --resume or --count."))
    seed = new_seed() if args.seed is None else args.seed
    write_pdf(args.pdf, job, lambda number: make_sheet(seed, number, args.level))
    print(_("Saved as “{name}”.", name=args.pdf))


def _ask(prompt: str) -> str:
    """Read a line. Raises `EOFError` if the player ends the game, as when the input ends."""
    text = terminal.ask(f"{prompt} ")
    if text == _END:
        raise EOFError
    return text


def _ask_name() -> str:
    while True:
        try:
            return clean_name(_ask(_("Your name:")) or default_name(0))
        except UserError as error:
            print(error)


def _play(game: SeriesGame) -> None:
    while not game.over:
        if game.attempt is None:
            print(f"\n{game.player.name} · {wording.worth(game.series)}")
            print(f"  {game.series.render()}")
            attempt = _ask_answer(game)
            print(wording.verdict(attempt))
            _print_explanation(attempt.series)
            print(_("Score: {score}", score=formats.number(game.player.score)))
        game.advance()


def _ask_answer(game: SeriesGame) -> Attempt:
    while True:
        text = _ask(_("Answer:"))
        try:
            return game.skip() if text == _SHOW else game.answer(_whole_number(text))
        except UserError as error:
            print(error)


def _whole_number(text: str) -> int:
    """Read an answer. Terms are whole, so ``1.024`` and ``1,024`` are the same in any language."""
    for point in formats.separators()[::-1]:
        value = read_number(text, point).value
        if value.adjusted() >= _MOST_DIGITS:
            raise UserError(_("No term is as large as “{text}”.", text=excerpt(text)))
        if value == int(value):
            return int(value)
    raise UserError(_("The missing term is a whole number."))


def _print_explanation(series: Kind) -> None:
    explanation = series.explain()
    rows = [notes(map(plain, series.terms)), *explanation.rows]
    pitch = 2 + max(len(mark.text) for row in rows for mark in row)
    for row in rows:
        print(_align(row, pitch + pitch % 2))
    print(explanation.rule)
    print(wording.tip(explanation.tip))


def _align(row: Row, pitch: int) -> str:
    """Centre each label on its place, with `pitch` columns from one term to the next."""
    line = ""
    for mark in row:
        text = mark.text
        if mark.end - mark.start > 1:  # bare, it would seem to belong to the term that it jumps
            text = "└" + text.center(int(mark.end - mark.start) * pitch - 3, "─") + "┘"
        line = line.ljust(2 + int((mark.middle + 0.5) * pitch) - len(text) // 2) + text
    return line


def _print_scores(game: SeriesGame, past: list[int]) -> None:
    for player, earlier in zip(game.players, past, strict=True):
        print(
            _(
                "{name}: {score} points in this game, {total} in all.",
                name=player.name,
                score=formats.number(player.score),
                total=formats.number(earlier + player.score),
            )
        )


def _print_ending(game: SeriesGame, past: list[int]) -> None:
    print()
    _print_scores(game, past)
    if game.seats > 1:
        winner = game.result().winner
        if winner is None:
            print(_("It is a draw."))
        else:
            print(_("{name} wins.", name=game.players[winner].name))
    if code := code_of(game):
        print(_("Challenge code: {code}", code=code))
