"""Pillow's part in reading a picture: opening it, turning it upright and making it small."""

import re
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageOps
from PIL.BmpImagePlugin import BmpImageFile
from PIL.GifImagePlugin import GifImageFile
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.TiffImagePlugin import TiffImageFile
from PIL.WebPImagePlugin import WebPImageFile

from core.errors import UserError
from core.i18n import Translator

_ = Translator("files")

# `Image.open` is not used: it warns of a huge picture on standard error before its size can be
# refused here, and it knows formats that start other programs.
_OPENERS: dict[bytes, Callable[[BytesIO], ImageFile]] = {
    rb"\x89PNG": PngImageFile,
    rb"\xff\xd8\xff": JpegImageFile,
    rb"GIF8[79]a": GifImageFile,
    rb"RIFF.{4}WEBP": WebPImageFile,
    rb"BM": BmpImageFile,
    rb"II\*\0|MM\0\*": TiffImageFile,
}
_UNREAD = {
    rb".{0,2000}?<svg[\s>:]": "SVG",
    rb"\x01\0\0\0.{36} EMF": "EMF",
    rb"\xd7\xcd\xc6\x9a|[\x01\x02]\0\x09\0": "WMF",
    rb".{4}ftyp(?:hei|hev|mif)": "HEIC",
    rb".{4}ftypavi": "AVIF",
    rb"%PDF": "PDF",
    rb"%!PS|\xc5\xd0\xd3\xc6": "EPS",
}
_PNG_ESSENTIALS = {b"IHDR", b"PLTE", b"tRNS", b"IDAT"}
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"
_JFIF_LENGTH = 14
_QUALITY = 85
_LIGHT_PNG = 100_000
"""Up to this size, a PNG is kept even if a JPEG would be much smaller."""


def scale(
    data: bytes, most_pixels: int, side: int, size: int, spend: Callable[[int], None]
) -> bytes:
    """Return a PNG or JPEG of at most `side` pixels a side and `size` bytes, with no metadata.

    `spend` is told how many pixels are about to be unpacked.
    """
    too_large = _("The picture is too large: the limit is {n} megapixels.", n=most_pixels // 10**6)
    try:
        with _open(data) as image:
            if image.width * image.height > most_pixels:
                raise UserError(too_large)
            ready = max(image.size) <= side and len(data) <= size and _is_bare(image, data)
            if (shrink := side / max(image.size)) < 1:
                image.draft(None, (int(image.width * shrink) + 1, int(image.height * shrink) + 1))
            spend(image.width * image.height)
            image.load()
            if ready:
                return data
            small, is_photo = _upright(image, side), image.format == "JPEG"
            while len(packed := _pack(small, is_photo, size)) > size:
                small.thumbnail((max(small.size) * 3 // 4,) * 2, Image.Resampling.LANCZOS)
            return packed
    except UserError:
        raise
    except (Image.DecompressionBombError, MemoryError) as error:
        raise UserError(too_large) from error
    except Exception as error:  # each of Pillow's decoders has its own errors for a damaged file
        raise UserError(_("The picture is damaged.")) from error


def _open(data: bytes) -> ImageFile:
    for start, opener in _OPENERS.items():
        if re.match(start, data, re.DOTALL):
            return opener(BytesIO(data))
    for start, name in _UNREAD.items():
        if re.match(start, data, re.DOTALL):
            raise UserError(
                _("{format} pictures cannot be shown. Save it as PNG or JPEG.", format=name)
            )
    raise UserError(_("The picture is not a PNG, JPEG, GIF, WebP, BMP or TIFF file."))


def _is_bare(image: ImageFile, data: bytes) -> bool:
    """Return whether a file is a PNG or JPEG that holds its pixels and nothing else."""
    if isinstance(image, JpegImageFile):
        extras = [(name, len(content)) for name, content in image.applist]
        ends_once = data.find(b"\xff\xd9", data.find(b"\xff\xda")) == len(data) - 2
        return image.mode in ("L", "RGB") and extras == [("APP0", _JFIF_LENGTH)] and ends_once
    if not isinstance(image, PngImageFile) or image.mode.startswith("I"):
        return False
    place = 8
    while data[place + 4 : place + 8] in _PNG_ESSENTIALS:
        place += 12 + int.from_bytes(data[place : place + 4])
    return data[place:] == _PNG_END


def _upright(image: Image.Image, side: int) -> Image.Image:
    """Return the picture small and turned as its camera was, in RGB, or RGBA if it needs that."""
    if image.mode.startswith("I;16"):  # converting would clip its greys to white
        image = image.convert("I").point(lambda grey: grey / 257)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:
        image = image.convert(mode)
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    with suppress(Exception):  # damaged camera data is no reason to lose the picture
        ImageOps.exif_transpose(image, in_place=True)
    opaque = mode == "RGB" or image.getchannel("A").getextrema()[0] == 255
    small = image.convert("RGB" if opaque else "RGBA")
    small.info.clear()
    return small


def _pack(image: Image.Image, is_photo: bool, size: int) -> bytes:
    if is_photo:
        return _saved(image, "JPEG", quality=_QUALITY)
    png = _saved(image, "PNG")
    if image.mode == "RGBA":
        return png if len(png) <= size else _saved(image.quantize(), "PNG")
    if len(png) <= _LIGHT_PNG:
        return png
    # A photo shrinks several times over as a JPEG. A drawing does not, and would be smudged.
    jpeg = _saved(image, "JPEG", quality=_QUALITY)
    return jpeg if len(png) > min(size, 3 * len(jpeg)) else png


def _saved(image: Image.Image, kind: str, **options: int) -> bytes:
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()
