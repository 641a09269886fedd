"""From a user's picture to the small PNG or JPEG that is stored. Pillow loads with the first."""

import binascii
import os
import posixpath
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, unquote_to_bytes

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.reading.text import MEGABYTE, normalize, os_reason

_ = Translator("files")

SIZE_LIMIT = 20 * MEGABYTE
PIXEL_LIMIT = 65_000_000
LONGEST_SIDE = 1200
STORED_LIMIT = MEGABYTE // 2
"""No `scaled` picture is larger. Lowering it or `LONGEST_SIDE` would change questions' keys."""
TOTAL_SIZE_LIMIT, TOTAL_PIXEL_LIMIT = 100 * MEGABYTE, 1_000_000_000
"""Of a file's different pictures: their bytes once scaled, and the pixels unpacked to do so."""

_LONGEST_NAME = 1000
_WEB = r"(?i)(?:https?|ftps?|blob):|//|www\."


@dataclass
class _Batch:
    progress: Progress
    size: int = 0
    pixels: int = 0
    done: dict[object, bytes | str] = field(default_factory=dict)
    """Each picture met so far, or why it was refused."""

    def spend(self, size: int = 0, pixels: int = 0) -> None:
        self.size += size
        self.pixels += pixels
        if self.size > TOTAL_SIZE_LIMIT or self.pixels > TOTAL_PIXEL_LIMIT:
            raise UserError(
                _(
                    "The picture was left out: a file's pictures may add up to {size} MB and "
                    "{count} megapixels. Split it into several files.",
                    size=TOTAL_SIZE_LIMIT // MEGABYTE,
                    count=formats.number(TOTAL_PIXEL_LIMIT // 1_000_000),
                )
            )

    def once(self, key: object, work: Callable[[], bytes]) -> bytes:
        if key not in self.done:
            self.progress.check()
            try:
                self.spend()
                self.done[key] = work()
            except UserError as error:
                self.done[key] = str(error)
        if isinstance(outcome := self.done[key], str):
            raise UserError(outcome)
        return outcome


_batch: ContextVar[_Batch] = ContextVar("pictures")


@contextmanager
def of_one_file(progress: Progress) -> Iterator[None]:
    """Hold the pictures read meanwhile to the total limits, and scale a repeated one only once."""
    token = _batch.set(_Batch(progress))
    try:
        yield
    finally:
        _batch.reset(token)


def scaled(data: bytes) -> bytes:
    """Return the picture as it is stored. Raises `UserError`, whose text is a note for a report.

    A picture that is already so comes back unchanged, and thus keeps its hash.
    """
    if len(data) > SIZE_LIMIT:
        raise UserError(
            _("The picture is too large: the limit is {size} MB.", size=SIZE_LIMIT // MEGABYTE)
        )
    batch = _batch.get(_Batch(Progress()))
    return batch.once(hash_of(data), partial(_scale, data, batch))


def named(source: str, folder: Path | None) -> bytes:
    """Return, `scaled`, the picture of a ``data:`` address or of a path inside `folder`.

    Raises `UserError` for a web address, which is never fetched, and for any other path.
    """
    source = source.strip()
    if source[:5].lower() == "data:":
        return scaled(_unpacked(source))
    if re.match(_WEB, source):
        raise UserError(
            _(
                "Its picture is on the web ({name}), and Ingenio downloads nothing. Add it in the "
                "editor.",
                name=_quoted(source),
            )
        )
    if folder is None:
        raise UserError(_("The picture “{name}” did not come with the text.", name=_quoted(source)))
    batch = _batch.get(_Batch(Progress()))
    return batch.once((folder, source), lambda: scaled(_read(source, folder)))


def hash_of(picture: bytes) -> str:
    """Return the name under which the store keeps a `scaled` picture."""
    import hashlib  # it loads OpenSSL, which takes 4 MiB

    return hashlib.blake2s(picture, digest_size=16).hexdigest()


def extension(picture: bytes) -> str:
    """Return ``png`` or ``jpeg``, for a `scaled` picture."""
    return "png" if picture.startswith(b"\x89PNG") else "jpeg"


def _scale(data: bytes, batch: _Batch) -> bytes:
    from core.reading._scaling import scale

    small = scale(data, PIXEL_LIMIT, LONGEST_SIDE, STORED_LIMIT, lambda n: batch.spend(pixels=n))
    batch.spend(size=len(small))
    return small


def _unpacked(address: str) -> bytes:
    kind, _comma, content = address.partition(",")
    data = unquote_to_bytes(content.encode("utf-8", "replace"))
    if not kind.lower().rstrip().endswith("base64"):
        return data
    try:
        return binascii.a2b_base64(data + b"==")  # some programs leave the padding out
    except binascii.Error as error:
        raise UserError(_("The picture is damaged.")) from error


def _read(source: str, folder: Path) -> bytes:
    name = source[:_LONGEST_NAME].removeprefix("@@PLUGINFILE@@/")
    # A name is tried as it is written first, since a file may really be called "50%25.png".
    for spelling in dict.fromkeys((name, unquote(name), unquote(re.split("[?#]", name)[0]))):
        try:
            if path := _find(spelling, folder):
                with path.open("rb") as file:
                    return file.read(SIZE_LIMIT + 1)
        except PermissionError as error:
            reason = os_reason(error)
            message = _("Cannot read “{name}”: {reason}.", name=_quoted(source), reason=reason)
            raise UserError(message) from error
        except (OSError, ValueError, RuntimeError):  # no file has such a name, or links go round
            continue
    raise UserError(_("The picture “{name}” is not beside the file.", name=_quoted(source)))


def _find(name: str, folder: Path) -> Path | None:
    """Return the ordinary file that a name stands for, unless that is outside the folder."""
    relative = posixpath.normpath(name.replace("\\", "/"))
    parts = relative.split("/")
    # The name is judged before the disk is asked, as Windows would connect to \\host\share.
    if not (
        parts[0] in ("", "..")
        or name.lower().startswith("file:")
        or any(PureWindowsPath(part).drive for part in parts)
    ):
        path = root = folder.resolve()
        for part in parts:
            path = _child(path, part).resolve()
            if not path.is_relative_to(root):
                break
        else:
            return path if path.is_file() else None
    raise UserError(
        _(
            "The picture “{name}” is outside the file's folder. Put it beside the file and give "
            "only its name.",
            name=_quoted(name),
        )
    )


def _child(folder: Path, name: str) -> Path:
    """Find a name as Windows and macOS do, whatever its case or the way its accents are stored."""
    if not os.path.lexists(folder / name):
        wanted = normalize("NFC", name).casefold()
        with suppress(OSError):
            alike = [p for p in folder.iterdir() if normalize("NFC", p.name).casefold() == wanted]
            if len(alike) == 1:
                return alike[0]
    return folder / name


def _quoted(source: str) -> str:
    shown = source if len(source) <= 80 else f"{source[:40]}…{source[-39:]}"
    return "".join(filter(str.isprintable, shown))
