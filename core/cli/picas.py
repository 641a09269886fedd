"""``ingenio-cli picas``: ``solve`` shows the solver at work, and ``explain`` reasons from clues."""

from argparse import Namespace

from core.arguments import Parser
from core.cli import _picas_explain
from core.cli.output import print_json
from core.errors import UserError
from core.formats import number
from core.games.picas_fijas import wording
from core.games.picas_fijas.rules import DIGITS, LENGTHS, Clue, check_number
from core.i18n import Translator
from core.play.game import Refusal

_ = Translator("picas-fijas")

_LONGEST_SHOWN = 20


def configure(parser: Parser) -> None:
    actions = parser.add_subparsers(metavar=_("ACTION"), required=True)
    summary = _("show the guesses with which the solver finds each secret")
    solve = actions.add_parser("solve", help=summary, description=summary)
    solve.add_argument(
        "secrets",
        nargs="+",
        metavar=_("SECRET"),
        help=_("3 to 8 different digits; it may start with 0"),
    )
    solve.add_json()
    summary = _picas_explain.summary()
    _picas_explain.configure(actions.add_parser("explain", help=summary, description=summary))


def run(args: Namespace) -> None:
    if "clues" in args:
        _picas_explain.run(args)
        return
    secrets = [_read_secret(word) for word in args.secrets]
    from core.games.picas_fijas.solver import solve

    games = dict(solve(secrets))
    if args.json:
        print_json(
            [
                {"secret": secret, "guesses": [clue._asdict() for clue in games[secret]]}
                for secret in secrets
            ]
        )
        return
    print("\n\n".join(_transcript(secret, games[secret]) for secret in secrets))
    if len(secrets) > 1:
        lengths = [len(games[secret]) for secret in secrets]
        mean = number(sum(lengths) / len(lengths), 3)
        print("\n" + _("Attempts: {mean} on average, {most} at most", mean=mean, most=max(lengths)))


def _read_secret(word: str) -> str:
    secret = word.strip()
    if len(secret) not in LENGTHS and all(character in DIGITS for character in secret):
        cause = _("A secret has 3 to 8 digits.")
    else:
        try:
            check_number(secret, len(secret))
            return secret
        except Refusal as refusal:
            cause = wording.refusal_text(refusal)
    shown = secret if len(secret) <= _LONGEST_SHOWN else secret[:_LONGEST_SHOWN] + "…"
    raise UserError(_("“{secret}” cannot be a secret. {cause}", secret=shown, cause=cause))


def _transcript(secret: str, clues: tuple[Clue, ...]) -> str:
    title = _.plural("{secret}: {n} attempt", "{secret}: {n} attempts", len(clues), secret=secret)
    rows = (f"{n:3}  {clue.guess}  {wording.clue_text(clue)}" for n, clue in enumerate(clues, 1))
    return "\n".join([title, *rows])
