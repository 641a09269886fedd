"""Mixes sounds and feeds them to the audio device, which a thread of its own opens and closes."""

import atexit
import threading
import time
import wave
from array import array
from collections import deque
from collections.abc import Generator, Iterator
from functools import cache
from itertools import zip_longest
from queue import Empty, SimpleQueue

import resources

RATE = 24_000
"""Samples a second, in the files and to the device. The sounds have one channel of 16 bits."""
MOST_VOICES = 4
"""No sound goes beyond this share of the full scale, so their sum is never clipped."""

_BUFFER_MS = 40
_IDLE_SECONDS = 15.0
"""The device stays open between moves, as wireless speakers lose the start of a sound on waking."""
_RETRY_SECONDS = 60.0
"""Headphones may be plugged in later."""
_LATE_SECONDS = 1.0
"""A sound that the device kept waiting for longer would be taken for the answer to another move."""
_EXIT_SECONDS = 1.0

Blocks = Generator["array[int]", int, None]


@cache
def samples(name: str) -> "array[int]":
    with wave.open(str(resources.path("sounds", f"{name}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


class Mixer:
    """Adds up the sounds under way. One thread gives the orders, and another takes the blocks."""

    def __init__(self) -> None:
        self._orders: deque[array[int] | None] = deque()
        self._voices: list[array[int]] = []
        self._last_asked: float | None = None

    @property
    def abandoned(self) -> bool:
        """Whether the device has stopped asking, which is the only sign that it has gone."""
        return self._last_asked is not None and time.monotonic() - self._last_asked > _LATE_SECONDS

    def add(self, sound: "array[int]") -> None:
        self._orders.append(sound)

    def fade_out(self) -> None:
        self._orders.append(None)

    def blocks(self) -> Blocks:
        """Yield as many samples as are asked for, or fewer if the rest are silence."""
        count = yield array("h")
        while True:
            self._last_asked = time.monotonic()
            count = yield self._mix(count)

    def _mix(self, count: int) -> "array[int]":
        # Not with NumPy: each of its calls would give up the GIL, and wait to have it back.
        voices, fading = self._voices, []
        playing = len(voices)
        while self._orders:
            sound = self._orders.popleft()
            if sound is None:
                fading += voices[:playing]
                voices, playing = [], 0
            # Twice at the same instant would only be twice as loud.
            elif len(voices) < MOST_VOICES and sound not in voices[playing:]:
                voices.append(sound)
        if fading:
            self._voices = voices  # what follows a stop waits for the next block
            levels = enumerate(_added(fading, count))
            return array("h", (level * (count - at) // count for at, level in levels))
        self._voices = [voice[count:] for voice in voices if len(voice) > count]
        return array("h", _added(voices, count))


def _added(voices: "list[array[int]]", count: int) -> Iterator[int]:
    return map(sum, zip_longest(*(voice[:count] for voice in voices), fillvalue=0))


class Speaker:
    """Takes orders from the window's thread, which never waits for them to be carried out."""

    def __init__(self) -> None:
        self._orders: SimpleQueue[tuple[str, float]] = SimpleQueue()
        self._next_try = 0.0
        # A daemon, so that a sound server which has stopped answering cannot keep the app alive.
        self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
        self._ending = False
        self._thread.start()
        atexit.register(self.close)

    def play(self, name: str) -> None:
        self._orders.put((name, time.monotonic()))

    def stop(self) -> None:
        self._orders.put(("stop", time.monotonic()))

    def release(self) -> None:
        """Stop, and close the device until the next sound."""
        self._orders.put(("release", time.monotonic()))

    def close(self) -> None:
        """End the thread, as the device must not call into an interpreter that is shutting down."""
        self._ending = True
        self.release()
        self._thread.join(_EXIT_SECONDS)

    def _run(self) -> None:
        while not self._ending:
            order, given = self._orders.get()
            if order not in ("stop", "release") and given >= self._next_try:
                self._sound(order, given)

    def _sound(self, order: str, given: float) -> None:
        """Open the device, and carry out orders until it is idle, released or lost."""
        import miniaudio  # type: ignore[import-untyped]

        # Not ALSA, which fills standard error when there is no card. PipeWire serves as PulseAudio.
        kinds = miniaudio.Backend
        backends = [kinds.WASAPI, kinds.COREAUDIO, kinds.PULSEAUDIO]
        mixer = Mixer()
        blocks = mixer.blocks()
        next(blocks)
        try:
            with miniaudio.PlaybackDevice(
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=_BUFFER_MS,
                backends=backends,
                app_name="Ingenio",
            ) as device:
                device.start(blocks)
                while order != "release" and not mixer.abandoned:
                    if order == "stop":
                        mixer.fade_out()
                    elif time.monotonic() - given < _LATE_SECONDS:
                        mixer.add(samples(order))
                    order, given = self._orders.get(timeout=_IDLE_SECONDS)
                mixer.fade_out()
                time.sleep(3 * _BUFFER_MS / 1000)  # closing would cut the fade off
        except Empty:
            pass
        except miniaudio.MiniaudioError:
            self._next_try = time.monotonic() + _RETRY_SECONDS
