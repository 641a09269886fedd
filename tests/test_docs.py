"""Holds the README and every page under docs/ to the product.

Commands are the lines of a fenced block, and the `code spans`, that start with ``ingenio-cli``,
``python3 run.py cli`` or ``ingenio``. A block's commands run in order, in English, in an empty data
folder, and must exit with 0.

- After a command written ``$ COMMAND``, the lines up to the next one are its whole output, spacing
  apart. ``...`` stands for any text. What follows ``> `` at the start of a line is typed in, and
  such a dialogue may be an excerpt.
- ``echo WORDS |`` gives standard input. ``> FILE`` and ``# comments`` are ignored.
- A file that a command reads has to be one of `SAMPLES`.
- Some are not run, and only their command and flags are looked up in ``--help``: a code span, a
  synopsis (it has ``[brackets]`` or a placeholder in CAPITALS), those of `NETWORK`, and any
  with ``--host``. Besides, ``conftest.py`` turns off all that reaches beyond loopback.
- ``ingenio`` opens no window here: its arguments are parsed.

A challenge code is anything in a block or span that is grouped like ``0051-S35B``, and must decode.
``XXXX-XXXX`` is the placeholder. A link within the project must lead to a file, and to a heading if
it names one. A module after ``python -m`` must exist.
"""

import json
import re
import shlex
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import unquote

import pytest

import resources
from core.play import challenge
from gui import app, catalog
from tests.core.reading.workbook_files import xlsx

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
NETWORK = [["arena", "serve"], ["arena", "bot"], ["arena", "check"], ["class", "serve"]]


def next_tax_table():
    table = json.loads(resources.path("income_tax", "2026.json").read_bytes())
    return json.dumps(table | {"year": 2027}).encode()


SAMPLES = {
    "tema3.csv": lambda: b"pregunta;a;b;correcta\n2 + 2;tres;cuatro;B\n3 + 3;seis;siete;A\n",
    "animals.txt": lambda: b"horse\nzebra\notter\nrabbit\ntiger\n",
    "marks.xlsx": lambda: xlsx([["Name", "Maths"], ["Ana", 7], ["Pau", 9]]),
    "2027.json": next_tax_table,
}

FENCED = re.compile(r"^ *```.*?\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
SPAN = re.compile(r"`([^`]+)`")
COMMAND = re.compile(
    r"(?P<prompt>\$ )?(echo (?P<piped>[^|]*)\| )?"
    r"(?P<program>ingenio-cli|python3? run\.py cli|ingenio)(?P<words> .*)"
)
SYNOPSIS = re.compile(r"\[|(?<!\S)[A-Z_]+(\.\.\.)?(?!\S)")
CODE = re.compile(r"(?<![\w-])[0-9A-Z]{3,4}(?:-[0-9A-Z]{3,4})+(?![\w-])")


def blocks(page):
    return FENCED.findall(page.read_text("utf-8"))


def prose(page):
    return FENCED.sub("", page.read_text("utf-8"))


def spans(page):
    return [" ".join(span.split()) for span in SPAN.findall(prose(page))]


def commands(text):
    """Return each command's match, with the lines that follow it."""
    found = []
    for line in text.splitlines():
        if match := COMMAND.fullmatch(line.strip()):
            found.append((match, []))
        elif found:
            found[-1][1].append(line)
    return found


def name(page):
    return page.relative_to(ROOT).as_posix()


def shows(shown, printed):
    pieces = "".join(shown.split()).split("...")
    return re.fullmatch(".*".join(map(re.escape, pieces)), "".join(printed.split()))


def look_up(cli, words, text):
    """Check that the command exists, and has every flag in `text`."""
    command = [word for word in words[:2] if re.fullmatch(r"[a-z]+", word)]
    done = cli(*command, "--help")
    assert done.returncode == 0, done.stderr
    flags = re.compile(r"--[a-z][a-z-]*")
    assert set(flags.findall(text.partition(" -- ")[0])) <= set(flags.findall(done.stdout))


def run(cli, words, piped, shown):
    for sample in SAMPLES.keys() & words:
        Path(sample).write_bytes(SAMPLES[sample]())
    typed = [line[2:] for line in shown if line.startswith("> ")]
    done = cli(*words, stdin="".join(f"{line}\n" for line in ([piped] if piped else typed)))
    assert done.returncode == 0, f"{words}: {done.stderr}"
    if expected := "\n".join(shown).strip():
        assert shows(f"...{expected}..." if typed else expected, done.stdout), done.stdout


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_the_commands_work_as_shown(page, cli, tmp_path, monkeypatch):
    examples = [(block, True) for block in blocks(page)] + [(span, False) for span in spans(page)]
    for number, (text, fenced) in enumerate(examples):
        folder = tmp_path / str(number)
        folder.mkdir()
        monkeypatch.chdir(folder)
        monkeypatch.setenv("INGENIO_HOME", str(folder / "home"))
        for command, after in commands(text):
            line = re.sub(r" +(#|> ).*", "", command["words"])
            words, synopsis = shlex.split(line), SYNOPSIS.search(line)
            if command["program"] == "ingenio":
                if not synopsis and words != ["--help"]:
                    app.read_arguments(words)
            elif synopsis or words[:2] in NETWORK or "--host" in line or not fenced:
                continued = [more for more in after if more.lstrip().startswith("[-")]
                look_up(cli, words, " ".join([line, *continued]))
            else:
                run(cli, words, command["piped"], after if command["prompt"] else [])


@cache
def models():
    found = (getattr(entry.load(), "model", None) for entry in catalog.ENTRIES if entry.is_game)
    return {model.code_number: model for model in found if model}


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_the_challenge_codes_decode(page):
    for code in set(CODE.findall(" ".join(blocks(page) + spans(page)))) - {"XXXX-XXXX"}:
        assert challenge.decode(models()[challenge.game_number(code)], code)


def anchors(page):
    """Return the names that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_the_links_and_modules_exist(page):
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", SPAN.sub("", prose(page))):
        path, _mark, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
    ours = r"python3? -m ((?:core|gui|resources|tests)[a-z_.]*)(?![\w.])"
    for module in re.findall(ours, " ".join(blocks(page) + spans(page))):
        assert find_spec(module), module


def test_the_examples_are_found_and_a_wrong_one_is_caught(cli):
    [(command, shown)] = commands(blocks(ROOT / "docs" / "tools" / "leap-year.md")[-1])
    assert (command["prompt"], shown) == ("$ ", ['{"leap_years": [2024, 2028]}'])
    with pytest.raises(AssertionError, match="2032"):
        run(cli, ["leap", "2021", "2032", "--json"], None, shown)
    with pytest.raises(AssertionError, match="--loud"):
        look_up(cli, ["leap"], "leap YEAR [--loud]")
    assert CODE.findall("FJM-K9G-27R on 2026-02-01, in UTF-16") == ["FJM-K9G-27R"]
