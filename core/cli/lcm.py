"""``ingenio-cli lcm``: the least common multiple, with its working."""

from argparse import Namespace

from core.arguments import Parser
from core.cli import _common_factors


def configure(parser: Parser) -> None:
    _common_factors.configure(parser)


def run(args: Namespace) -> None:
    _common_factors.run(args, "lcm")
