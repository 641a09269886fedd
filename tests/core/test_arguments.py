"""`Parser` translates argparse's finished sentences, so a Python that rewords one fails here."""

import argparse
import gettext

import pytest

from core.arguments import Parser
from core.errors import UserError
from core.i18n import set_language


def make_parser():
    parser = Parser(prog="demo")
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    play = actions.add_parser("play")
    play.add_argument("words", nargs="+")
    play.add_argument("-v", action="store_true")
    play.add_argument("--level", choices=["easy", "hard"])
    play.add_argument("--names", nargs="+")
    play.add_seed()
    source = play.add_mutually_exclusive_group()
    source.add_argument("--code")
    source.add_argument("--daily", action="store_true")
    return parser


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "faltan argumentos: ACTION"),
        ("play", "faltan argumentos: words"),
        ("play x --loud -q", "argumentos desconocidos: --loud -q"),
        ("play x --lev easy", "argumentos desconocidos: --lev easy"),
        ("play x --seed", "--seed: necesita un valor"),
        ("play x --names", "--names: necesita un valor"),
        ("play x --daily=1", "--daily: no admite ningún valor"),
        ("play x --seed {n}", "--seed: '{n}' no es un valor válido"),
        ("play x --seed -n", "--seed: '-n' no es un valor válido"),
        ("play x --level easi", "--level: 'easi' no está entre easy, hard"),
        ("play x --level -e", "--level: '-e' no está entre easy, hard"),
        ("play x --code A --daily", "--daily: no se puede usar con --code"),
    ],
)
def test_each_error_is_translated(line, cause):
    set_language("es")
    with pytest.raises(UserError) as error:
        make_parser().parse_args(line.split())
    lines = str(error.value).splitlines()
    assert lines[0].startswith("uso: demo")
    # Some versions of Python put the choices in quotes.
    assert lines[-1].replace("'easy', 'hard'", "easy, hard").partition(": ")[2] == cause


def test_help_is_translated_and_lined_up(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "60")
    monkeypatch.setenv("FORCE_COLOR", "1")
    set_language("ca")
    with pytest.raises(SystemExit):
        make_parser().parse_args(["play", "-h"])
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].startswith("ús: demo play [-h]")
    assert lines[1].index("[") == lines[0].index("[")
    assert [line for line in lines if line.endswith(":")] == ["arguments:", "opcions:"]


def test_a_word_with_one_dash_is_a_value_unless_it_is_a_flag():
    words = ["play", "-2^2", "-", " -1", "-hola", "-v", "--seed", "-7", "--code", "-3/4"]
    args = make_parser().parse_args(words)
    assert (args.words, args.v, args.seed, args.code) == (words[1:5], True, -7, "-3/4")
    assert {type(word) for word in args.words} == {str}


def test_what_follows_two_dashes_is_passed_on_as_typed():
    args = make_parser().parse_args(["play", "--", "python", "-u", "-v", "--seed"])
    assert args.words == ["python", "-u", "-v", "--seed"]


def test_other_parsers_are_left_alone():
    set_language("es")
    assert vars(argparse)["_"] is gettext.gettext
    assert argparse.ArgumentParser(prog="other").format_usage().count("usage: ") == 1
