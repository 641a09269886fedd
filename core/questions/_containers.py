"""Files that are not plain text: what each kind is, and what to do with those that are not read."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from core import formats
from core.errors import UserError
from core.i18n import Phrase, Translator
from core.progress import Progress
from core.reading.text import MEGABYTE

_ = Translator("questions")

UNPACKED_LIMIT, MOST_MEMBERS = 200 * MEGABYTE, 20_000

_ZIP, _COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_H5P_CONTENT = "content/content.json"
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".svg")
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)

_DOCUMENT = _.later(
    "This is a document in {format} format. Save it as Word (.docx), or copy its text and paste it."
)
_SLIDES = _.later("This is a presentation. Copy its questions and paste them as text.")
_BACKUP = _.later(
    "This is a backup of a Moodle course. In Moodle, open the question bank and export the "
    "questions as Moodle XML."
)
_ARCHIVE = _.later("This is a compressed folder. Extract it, and choose the file of questions.")
_PDF = _.later("A PDF cannot be read. Copy its text and paste it, or open the original document.")
_PICTURE = _.later("This is a picture, not a text file. Type its questions, or paste their text.")
_PACKAGE = _.later(
    "This is a QTI or SCORM package, which cannot be read. Export the questions as Moodle XML, "
    "GIFT or a table."
)
_APPLE = _.later("This is a Pages, Numbers or Keynote file. Export it as Word or Excel.")

_STARTS: dict[bytes, Phrase] = {
    rb"\s*%PDF-": _PDF,
    rb"\{\\rtf": lambda: _DOCUMENT(format="RTF"),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|avi|mif)": _PICTURE,
    rb"Rar!\x1a|7z\xbc\xaf|\xfd7zXZ": _ARCHIVE,
}


def kind_of(data: bytes) -> Literal["workbook", "word", "h5p", "text"]:
    """Return how to open a file, or raise `UserError` saying how to get one that can be read."""
    if data.startswith(_ZIP):
        return _kind_of_zip(data)
    if data.startswith(_COMPOUND):
        if not _has_stream(data, "Workbook"):
            if _has_stream(data, "WordDocument"):
                raise UserError(_DOCUMENT(format="Word 97-2003 (.doc)"))
            if _has_stream(data, "PowerPoint Document"):
                raise UserError(_SLIDES())
        return "workbook"
    if data.startswith(b"\x1f\x8b"):
        raise UserError(_BACKUP() if _is_moodle_backup(data) else _ARCHIVE())
    for start, refusal in _STARTS.items():
        if re.match(start, data[:100], re.DOTALL):
            raise UserError(refusal())
    return "text"


@contextmanager
def opened_h5p(data: bytes, limit: int, progress: Progress) -> Iterator[tuple[bytes, Path]]:
    """Give an H5P package's content of at most `limit` bytes, and a folder with its pictures."""
    with TemporaryDirectory(prefix="ingenio-") as folder:
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                main = archive.getinfo(_H5P_CONTENT)
                pictures = [
                    member
                    for member in archive.infolist()
                    if member.filename.startswith("content/")
                    and member.filename.lower().endswith(_PICTURES)
                ]
                _check_size([main, *pictures], limit)
                with archive.open(main) as file:
                    content = file.read(main.file_size)
                for member in pictures:
                    progress.check()
                    archive.extract(member, folder)  # it keeps any name inside the folder
        except _ZIP_ERRORS as error:
            raise UserError(_("This H5P package is damaged. Download it again.")) from error
        yield content, Path(folder, "content")


def _check_size(members: list[zipfile.ZipInfo], limit: int) -> None:
    # The other methods unpack without bounds, whatever size a member declares.
    if {member.compress_type for member in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise zipfile.BadZipFile
    if members[0].file_size > limit or sum(each.file_size for each in members) > UNPACKED_LIMIT:
        raise UserError(
            _(
                "The package is too large: once unpacked, the limit is {text} MB of text and "
                "{size} MB in all.",
                text=limit // MEGABYTE,
                size=UNPACKED_LIMIT // MEGABYTE,
            )
        )


def _kind_of_zip(data: bytes) -> Literal["workbook", "word", "h5p"]:
    if data.count(b"PK\x01\x02") > MOST_MEMBERS:  # counted so, as listing them is the slow part
        count = formats.number(MOST_MEMBERS)
        raise UserError(_("The file holds too many others: the limit is {count}.", count=count))
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = set(archive.namelist())
    except _ZIP_ERRORS:
        return "word" if b"word/document" in data else "workbook"  # whose reader says it is damaged
    folders = {name.replace("\\", "/").partition("/")[0].lower() for name in names}
    if any(re.fullmatch(r"word/document\d*\.xml", name) for name in names):
        return "word"
    if _H5P_CONTENT in names:
        return "h5p"
    # OpenDocument begins with its type, unpacked.
    if b"opendocument.text" in data[:200]:
        raise UserError(_DOCUMENT(format="OpenDocument (.odt)"))
    if "ppt" in folders or b"opendocument.presentation" in data[:200]:
        raise UserError(_SLIDES())
    if folders & {"xl", "content.xml", "[content_types].xml"}:
        return "workbook"
    if "moodle_backup.xml" in names:
        raise UserError(_BACKUP())
    if "imsmanifest.xml" in names:
        raise UserError(_PACKAGE())
    raise UserError(_APPLE() if "Index/Document.iwa" in names else _ARCHIVE())


def _has_stream(data: bytes, name: str) -> bool:
    return f"{name}\0".encode("utf-16-le") in data


def _is_moodle_backup(data: bytes) -> bool:
    try:
        start = zlib.decompressobj(wbits=31).decompress(data[:65_536], 65_536)
    except zlib.error:
        return False
    return b".ARCHIVE_INDEX" in start or b"moodle_backup" in start
