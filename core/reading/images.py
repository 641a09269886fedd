"""From a user's picture to the small PNG or JPEG that is stored. Pillow loads with the first."""

from io import BytesIO
from pathlib import Path

from core.errors import UserError
from core.i18n import Translator
from core.reading.text import MEGABYTE, read_bytes

_ = Translator("files")

SIZE_LIMIT = 20 * MEGABYTE
LONGEST_SIDE = 1200


def scaled(data: bytes) -> bytes:
    """Return the picture as it is stored. Raises `UserError`, whose text is a note for a report."""
    from PIL import Image

    try:
        with Image.open(BytesIO(data)) as image:
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            image.convert("RGBA").save(small := BytesIO(), "PNG")
    except OSError as error:
        raise UserError(_("The picture cannot be read.")) from error
    return small.getvalue()


def named(source: str, folder: Path | None) -> bytes:
    """Return, `scaled`, the picture of a ``data:`` address or of a path inside `folder`.

    Raises `UserError` for a web address, which is never fetched, and for any other path.
    """
    if folder is None or not (path := (folder / source).resolve()).is_relative_to(folder.resolve()):
        raise UserError(_("The picture cannot be read."))
    return scaled(read_bytes(path, SIZE_LIMIT))


def hash_of(picture: bytes) -> str:
    """Return the name under which the store keeps a `scaled` picture."""
    import hashlib  # it loads OpenSSL, which takes 4 MiB

    return hashlib.blake2s(picture, digest_size=16).hexdigest()


def extension(picture: bytes) -> str:
    """Return ``png`` or ``jpeg``, for a `scaled` picture."""
    return "png" if picture.startswith(b"\x89PNG") else "jpeg"
