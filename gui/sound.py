"""The games' sounds. Every call returns at once, and with no audio device nothing happens.

Play a sound where the player acts, never where a page is drawn: pages are built again at any time.
``INGENIO_SOUND=off`` keeps the program away from the audio device, whatever the setting says.
"""

import os
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from gui._speaker import Speaker

Name = Literal["key", "clue", "right", "miss", "win", "suspense"]

_muted = False
_speaker: "Speaker | None" = None


def play(name: Name) -> None:
    """Start a sound, over any that is sounding."""
    global _speaker
    if _muted or os.environ.get("INGENIO_SOUND") == "off":
        return
    if _speaker is None:
        from gui._speaker import Speaker

        _speaker = Speaker()
    _speaker.play(name)


def stop() -> None:
    """Fade out whatever is sounding."""
    if _speaker:
        _speaker.stop()


def set_muted(muted: bool) -> None:
    """Muting also stops what is sounding, and lets go of the device."""
    global _muted
    _muted = muted
    if muted and _speaker:
        _speaker.release()
