"""Make the sounds in resources/sounds: ``python -m resources.build.sounds``.

All are notes of C major, struck like wooden bars, so any two that overlap agree.
"""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import resources
from gui._speaker import RATE

Wave = NDArray[np.float64]

# Each overtone's frequency and strength, as shares of the note's. The higher ones die sooner.
_WOOD = ((1, 1.0), (2, 0.16), (4, 0.07))
_BELL = ((1, 1.0), (2, 0.3), (3, 0.1), (4, 0.04))
_FELT = ((1, 1.0), (2, 0.5), (3, 0.22), (4, 0.06))
"""Rich enough for a low note to be heard on a laptop's speakers."""
_SEMITONES = dict(zip("CDEFGAB", (-9, -7, -5, -4, -2, 0, 2), strict=True))

_LOUDNESS = -24.0
"""Decibels below the full scale, over a sound's loudest tenth of a second."""
_SOFTER = {"key": 11.0, "clue": 2.0, "miss": 2.0, "suspense": 2.0}
"""What is heard most often, or is least welcome, is this many decibels softer."""


def _note(
    name: str, seconds: float, tone: tuple[tuple[int, float], ...], attack: float = 0.006
) -> Wave:
    """Return a note such as "C5", which swells from nothing and dies away to nothing."""
    hertz = 440 * 2 ** (int(name[1]) - 4 + _SEMITONES[name[0]] / 12)
    time = np.arange(round(seconds * RATE)) / RATE
    note = np.zeros_like(time)
    for ratio, strength in tone:
        decay = np.exp(-4 * ratio**0.6 * time / seconds)
        note += strength * decay * np.sin(2 * np.pi * ratio * hertz * time)
    swell = np.minimum(time / attack, 1)
    fade = np.minimum((seconds - time) / (0.3 * seconds), 1)
    shaped: Wave = note * (np.sin(np.pi / 2 * swell) * np.sin(np.pi / 2 * fade)) ** 2
    return shaped


def _together(*notes: tuple[float, Wave]) -> Wave:
    """Add up notes, each from its own starting second."""
    mixed = np.zeros(max(round(start * RATE) + len(note) for start, note in notes))
    for start, note in notes:
        mixed[round(start * RATE) :][: len(note)] += note
    return mixed


def _compose() -> dict[str, Wave]:
    climb = [(0.1 * at, _note(name, 0.45, _BELL)) for at, name in enumerate(("G4", "C5", "E5"))]
    chord = [
        (0.48 + 0.015 * at, strength * _note(name, 1.2, _BELL))
        for at, (name, strength) in enumerate((("C4", 0.5), ("E5", 0.4), ("G5", 0.4), ("C6", 0.7)))
    ]
    # A heartbeat that grows on the dominant, which a right answer and a miss both resolve.
    beats = [
        (0.42 * beat + delay, (0.6 + 0.2 * beat) * strength * _note(name, 0.34, _FELT, 0.02))
        for beat in range(3)
        for delay, name, strength in ((0.0, "G3", 1.0), (0.14, "D4", 0.6))
    ]
    return {
        "key": _note("G4", 0.06, _WOOD, 0.004),
        # One pitch twice: it neither rises nor falls, so it says nothing of how good the clue is.
        "clue": _together((0, 0.7 * _note("D5", 0.16, _WOOD)), (0.08, _note("D5", 0.26, _WOOD))),
        "right": _together((0, 0.8 * _note("G5", 0.3, _BELL)), (0.09, _note("C6", 0.5, _BELL))),
        # One low, mellow chord. A buzz or a falling tune would jeer.
        "miss": _together(
            (0, _note("A3", 0.42, _FELT, 0.02)), (0, 0.7 * _note("E4", 0.42, _WOOD, 0.02))
        ),
        "win": _together(*climb, (0.3, _note("G5", 0.4, _BELL)), *chord),
        "suspense": _together(*beats),
    }


def write(folder: Path) -> None:
    for name, sound in _compose().items():
        window = RATE // 10
        loudest = np.sqrt(np.convolve(sound**2, np.ones(window) / window).max())
        gain = 10 ** ((_LOUDNESS - _SOFTER.get(name, 0)) / 20) / loudest
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.round(sound * gain * 32767).astype(np.int16).tobytes())


if __name__ == "__main__":
    write(resources.path("sounds"))
