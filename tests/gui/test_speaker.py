"""The sounds themselves, their mixing, and what reaches a real sound server."""

import os
import signal
import subprocess
import sys
import wave
from array import array
from contextlib import contextmanager
from typing import get_args

import numpy as np
import pytest

from gui import sound
from gui._speaker import MOST_VOICES, RATE, Mixer, samples
from resources.build import sounds
from tests.listening import needs_pulseaudio, private_room, until

NAMES = get_args(sound.Name)


def test_the_shipped_sounds_are_those_that_the_script_makes(tmp_path):
    sounds.write(tmp_path)
    assert {file.stem for file in tmp_path.glob("*.wav")} == set(NAMES)
    for name in NAMES:
        with wave.open(str(tmp_path / f"{name}.wav")) as file:
            made = np.frombuffer(file.readframes(file.getnframes()), np.int16)
        assert np.abs(made - samples(name)).max() <= 1  # sines differ a little between systems


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_short_and_soft_and_has_no_click(name):
    levels = np.array(samples(name)) / 32768
    assert len(levels) < 2 * RATE
    assert 0.05 < np.abs(levels).max() < 1 / MOST_VOICES
    assert np.abs([*levels[:3], *levels[-24:]]).max() < 0.001
    power = np.abs(np.fft.rfft(levels)) ** 2
    assert power[np.fft.rfftfreq(len(levels), 1 / RATE) > 5000].sum() < 1e-6 * power.sum()


@pytest.fixture
def mixer():
    mixer = Mixer()
    blocks = mixer.blocks()
    next(blocks)
    mixer.take = lambda count: list(blocks.send(count))
    return mixer


def test_sounds_overlap(mixer):
    mixer.add(array("h", [1, 2, 3, 4, 5]))
    assert mixer.take(2) == [1, 2]
    mixer.add(array("h", [10, 20]))
    assert mixer.take(4) == [13, 24, 5]
    assert mixer.take(4) == []


def test_a_flood_of_sounds_is_no_louder_than_a_few(mixer):
    for level in (1, 1, 1, 2, 4, 8, 16, 32):
        mixer.add(array("h", [level]))
    assert mixer.take(1) == [15]


def test_a_stop_fades_what_sounds_drops_what_waits_and_spares_what_follows(mixer):
    mixer.add(array("h", [100] * 20))
    mixer.take(4)
    mixer.add(array("h", [1000] * 20))
    mixer.fade_out()
    mixer.add(array("h", [7, 8]))
    assert mixer.take(4) == [100, 75, 50, 25]
    assert mixer.take(4) == [7, 8]


_OBEY = """
import sys
from gui import _speaker, sound
_speaker._LATE_SECONDS = 60  # a busy machine must not lose the first sound
for line in sys.stdin:
    print(eval(line), flush=True)
"""


@contextmanager
def program(environment):
    """Yield a function that evaluates a line in another process, which must then end quietly."""
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", _OBEY]
    with subprocess.Popen(command, env=os.environ | environment, text=True, **streams) as process:

        def ask(line):
            print(line, file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        try:
            yield ask
            assert process.communicate(timeout=60) == ("", "")
            assert process.returncode == 0
        finally:
            process.kill()


@pytest.fixture
def room():
    with private_room() as opened:
        yield opened


@pytest.mark.parametrize(("variable", "muted"), [("on", True), ("off", False)])
def test_nothing_is_loaded_while_the_sound_is_off(variable, muted):
    with program({"INGENIO_SOUND": variable}) as ask:
        ask(f"sound.set_muted({muted}), sound.play('win'), sound.stop()")
        assert ask("sound._speaker, 'miniaudio' in sys.modules") == "(None, False)"


@pytest.mark.skipif(sys.platform != "linux", reason="only there can the device be taken away")
def test_with_no_device_it_says_nothing_and_does_not_try_at_every_key(tmp_path):
    with program({"INGENIO_SOUND": "on", "PULSE_SERVER": f"unix:{tmp_path}/none"}) as ask:
        ask("sound.play('key')")
        until(lambda: ask("sound._speaker._next_try") != "0.0")
        next_try = ask("sound._speaker._next_try")
        ask("[sound.play('key') for key in range(50)]")
        until(lambda: ask("sound._speaker._orders.empty()") == "True")
        assert ask("sound._speaker._next_try") == next_try


@needs_pulseaudio
def test_a_sound_comes_out_and_the_idle_device_is_let_go(room):
    with program(room.environment) as ask:
        ask("setattr(_speaker, '_IDLE_SECONDS', 1), sound.play('right')")
        until(lambda: max(room.heard()) == max(samples("right")))
        until(lambda: room.players() == 0)
        ask("sound.play('win')")
        until(lambda: max(room.heard()) == max(samples("win")))


@needs_pulseaudio
@pytest.mark.parametrize("order", ["sound.stop()", "sound.set_muted(True), sound.play('win')"])
def test_stopping_and_muting_silence_what_is_sounding(room, order):
    with program(room.environment) as ask:
        ask("_speaker.samples('win').extend([1000] * 120 * _speaker.RATE), sound.play('win')")
        until(lambda: any(room.heard()))
        ask(order)
        until(lambda: not any(room.listen(0.5)))  # left alone, it would outlast this wait
        if "muted" in order:
            assert room.players() == 0


@needs_pulseaudio
@pytest.mark.parametrize("fate", ["SIGCONT", "SIGSTOP", "SIGKILL"])
def test_the_program_ends_in_mid_sound_whatever_becomes_of_the_server(room, fate):
    with program(room.environment) as ask:
        ask("sound.play('win')")
        until(lambda: any(room.heard()))
        room.server.send_signal(getattr(signal, fate))
        assert ask("sound.play('key')") == "None"


def test_a_device_that_stops_asking_is_given_up(mixer, monkeypatch, clock):
    monkeypatch.setattr("gui._speaker.time.monotonic", clock)
    mixer.take(4)
    assert not mixer.abandoned
    clock.advance(2)
    assert mixer.abandoned
