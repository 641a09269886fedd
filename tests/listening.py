"""A PulseAudio server of the tests' own, whose only output is a recording."""

import os
import shutil
import subprocess
import tempfile
import time
from array import array
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

RATE = 24_000
needs_pulseaudio = pytest.mark.skipif(
    not all(map(shutil.which, ("pulseaudio", "pactl", "parec"))), reason="PulseAudio is absent"
)


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


class Room:
    """Programs started with `environment` are heard here, and nowhere else."""

    def __init__(self, folder, stack):
        socket, self._tape = folder / "socket", folder / "tape"
        self.environment = {"PULSE_SERVER": f"unix:{socket}", "INGENIO_SOUND": "on"}
        self._own = {
            "PATH": os.environ["PATH"],
            **dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(folder / "private")),
            **self.environment,
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
        }
        (folder / "private").mkdir(0o700)
        self.server = self._start(
            stack,
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            *("--disable-shm", "--realtime=no", "--high-priority=no", "--log-target=null"),
            f"--load=module-null-sink sink_name=room rate={RATE} channels=1 norewinds=1",
            f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
        )
        until(socket.exists)
        self._start(
            stack,
            *("parec", "--device=room.monitor", "--raw", "--format=s16ne", f"--rate={RATE}"),
            *("--channels=1", "--latency-msec=20"),
            stdout=stack.enter_context(self._tape.open("wb")),
        )
        until(self.heard)

    def _start(self, stack, *command, **options):
        process = stack.enter_context(subprocess.Popen(command, env=self._own, **options))
        stack.callback(process.kill)
        return process

    def heard(self, since=0):
        """Return the samples recorded so far, from the one numbered `since`."""
        data = self._tape.read_bytes()
        return array("h", data[2 * since : len(data) // 2 * 2])

    def listen(self, seconds):
        """Return the next seconds of the recording."""
        start = len(self.heard())
        until(lambda: len(self.heard(start)) >= seconds * RATE)
        return self.heard(start)

    def players(self):
        """Return how many programs have the device open."""
        command = ("pactl", "list", "short", "sink-inputs")
        return len(subprocess.check_output(command, env=self._own).splitlines())


@contextmanager
def private_room():
    # Not in pytest's folder: a socket's path must be short, and another user may have to reach it.
    with tempfile.TemporaryDirectory(prefix="ingenio-sound-") as name, ExitStack() as stack:
        Path(name).chmod(0o755)
        yield Room(Path(name), stack)
