"""Players' faces, and pictures of words. ``resources/build/pictures.py`` makes them."""

import re

import resources

_NAME = re.compile("[a-z0-9]+(-[a-z0-9]+)*")


def svg(name: str) -> bytes:
    """Return a picture, such as ``red-apple``, as a whole SVG document that is square.

    Raises `LookupError` if no picture has that name.
    """
    # A name can come from a save, so it must not be able to reach another folder.
    file = resources.path("pictures", f"{name}.svg")
    if not (_NAME.fullmatch(name) and file.is_file()):
        raise LookupError(f"unknown picture: {name!r}")
    return file.read_bytes()
