import os
import subprocess
import sys

import pytest

from core.cli.main import COMMANDS


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_translated_help_and_no_qt(command):
    words = [sys.executable, "-X", "importtime", "-m", "core.cli", command, "-h", "--lang", "ca"]
    done = subprocess.run(words, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout.split(" [")[0]) == (0, f"ús: ingenio-cli {command}")
    assert "PySide6" not in done.stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["chess"], "'chess' is not one of"),
        (["--lang", "fr", "leap", "2024"], "--lang takes es, ca or en"),
        (["leap", "--lang=es"], "faltan argumentos"),
        (["leap", "2024", "--loud"], "unknown arguments: --loud"),
    ],
)
def test_a_bad_command_line_exits_2_with_its_cause(cli, words, cause):
    done = cli(*words)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_with_no_command_it_lists_them(cli):
    assert set(COMMANDS) <= set(cli().stdout.split())


@pytest.mark.parametrize("words", [["leap", "2024"], ["calc", "2^100000"]])
def test_a_pipe_that_nobody_reads_ends_it_quietly(words):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "core.cli", *words]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")
