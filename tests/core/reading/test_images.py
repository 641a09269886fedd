import base64
import io
import os
import random
import struct
import zlib

import pytest
from PIL import Image, ImageDraw, PngImagePlugin

from core.errors import UserError
from core.progress import Cancelled, Progress
from core.reading import images


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def drawing(size=(60, 40), colour="red"):
    image = Image.new("RGB", size, "white")
    ImageDraw.Draw(image).rectangle((0, 0, size[0] // 2, size[1]), fill=colour)
    return image


def noise(size, mode="RGB"):
    return Image.frombytes(mode, size, random.Random(1).randbytes(size[0] * size[1] * len(mode)))


PNG = saved(drawing())


@pytest.mark.parametrize(
    ("make", "kind", "size"),
    [
        (lambda: saved(drawing((3000, 1500))), "png", (1200, 600)),
        (lambda: saved(drawing((1500, 3000)), "JPEG"), "jpeg", (600, 1200)),
        (lambda: saved(drawing().convert("CMYK"), "JPEG"), "jpeg", (60, 40)),
        (lambda: saved(drawing((5000, 2))), "png", (1200, 1)),
        (lambda: saved(noise((500, 500))), "jpeg", (500, 500)),
        (lambda: saved(noise((750, 750), "RGBA")), "png", (562, 562)),
        *(
            (lambda kind=kind: saved(drawing(), kind), "png", (60, 40))
            for kind in ("GIF", "BMP", "TIFF", "WEBP")
        ),
    ],
)
def test_a_picture_is_made_small_once_and_for_all(make, kind, size):
    small = images.scaled(make())
    assert (images.extension(small), opened(small).size) == (kind, size)
    assert len(small) <= images.STORED_LIMIT
    assert images.scaled(small) == small


def test_transparency_and_deep_greys_survive():
    clear = Image.new("RGBA", (2400, 10), (0, 0, 255, 0))
    assert opened(images.scaled(saved(clear))).getpixel((5, 2))[3] == 0
    grey = Image.new("I;16", (4, 4), 128 * 257)
    assert opened(images.scaled(saved(grey))).getpixel((1, 1)) == (128, 128, 128)


@pytest.mark.parametrize("size", [(60, 40), (3000, 2000)])
def test_a_photo_is_turned_upright_and_says_nothing_of_its_camera(size):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "secret"
    small = images.scaled(saved(drawing(size), "JPEG", exif=exif, comment="secret"))
    upright = opened(small)
    assert upright.height == min(size[0], 1200) > upright.width
    assert upright.getpixel((20, 5))[1] < 30  # the red left half is now on top
    assert b"secret" not in small


def test_nothing_rides_along_with_the_pixels():
    info = PngImagePlugin.PngInfo()
    info.add_text("Author", "secret")
    jpeg = saved(drawing(), "JPEG")
    for data in (saved(drawing(), pnginfo=info), PNG + b"secret", jpeg + b"secret\xff\xd9"):
        assert b"secret" not in images.scaled(data)


def claiming(side):
    header = b"IHDR" + struct.pack(">II", side, side) + PNG[24:29]
    return PNG[:12] + header + struct.pack(">I", zlib.crc32(header)) + PNG[33:]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (claiming(8100), "65 megapixels"),
        (claiming(10_000), "65 megapixels"),
        (claiming(100_000), "65 megapixels"),
        (PNG[:70], "damaged"),
        (b'<?xml version="1.0"?>\n<svg xmlns="x"/>', "SVG"),
        (b"\x01\0\0\0" + bytes(36) + b" EMF", "EMF"),
        (b"\0\0\0\x18ftypheic", "HEIC"),
        (b"", "not a PNG"),
    ],
    ids=range(8),
)
def test_a_refusal_names_its_cause(data, reason):
    with pytest.raises(UserError, match=reason):
        images.scaled(data)


def test_a_heavy_file_is_refused():
    with pytest.raises(UserError, match="20 MB"):
        images.scaled(PNG + bytes(images.SIZE_LIMIT))


def test_a_data_address_is_read_however_it_is_wrapped():
    code = base64.encodebytes(PNG).decode()
    for content in (code, code.replace("=", ""), code.replace("+", "%2B").replace("/", "%2F")):
        assert images.named(f"DATA:image/png;base64,{content}", None) == PNG


@pytest.mark.parametrize(
    "name",
    ["img/año 1.png", "img\\año 1.png", "./img/a%C3%B1o%201.png?time=3", "IMG/AN\u0303O 1.PNG"],
)
def test_a_name_is_found_however_it_is_written(tmp_path, name):
    (tmp_path / "img").mkdir()
    (tmp_path / "img" / "año 1.png").write_bytes(PNG)
    assert images.named(name, tmp_path) == PNG


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *(
            (name, "outside")
            for name in ("../p.png", "..\\p.png", "a/../../p.png", "%2E%2E/p.png", "{}", "C:p.png")
        ),
        ("file://{}", "outside"),
        ("missing.png", "not beside"),
        (".", "not beside"),
        ("a\0.png", "not beside"),
        ("x" * 900, "not beside"),
    ],
    ids=range(11),
)
def test_no_name_leaves_the_folder(tmp_path, name, reason):
    (tmp_path / "p.png").write_bytes(PNG)
    (tmp_path / "quiz").mkdir()
    with pytest.raises(UserError, match=reason):
        images.named(name.format(tmp_path / "p.png"), tmp_path / "quiz")


def test_an_address_or_a_share_is_refused_by_its_name_alone():
    folder = object()  # anything asked of it would raise another error
    for name, reason in (("https://", "on the web"), ("//", "on the web"), ("\\\\", "outside")):
        with pytest.raises(UserError, match=reason):
            images.named(name, folder)


@pytest.mark.skipif(os.name == "nt", reason="links and pipes are made otherwise there")
def test_a_link_may_not_lead_out_and_a_pipe_is_not_waited_for(tmp_path):
    (tmp_path / "p.png").write_bytes(PNG)
    (folder := tmp_path / "quiz").mkdir()
    (folder / "link.png").symlink_to(tmp_path / "p.png")
    (folder / "loop.png").symlink_to(folder / "loop.png")
    os.mkfifo(folder / "pipe.png")
    for name, reason in (("link", "outside"), ("loop", "not beside"), ("pipe", "not beside")):
        with pytest.raises(UserError, match=reason):
            images.named(f"{name}.png", folder)


@pytest.mark.parametrize(
    ("limit", "value"), [("TOTAL_PIXEL_LIMIT", 4000), ("TOTAL_SIZE_LIMIT", len(PNG) + 10)]
)
def test_a_files_pictures_are_limited_together_and_a_repeat_is_free(monkeypatch, limit, value):
    monkeypatch.setattr(images, limit, value)
    blue = saved(drawing(colour="blue"))
    with images.of_one_file(Progress()):
        assert [images.scaled(PNG) for _turn in range(5)] == [PNG] * 5
        with pytest.raises(UserError, match="may add up to"):
            images.scaled(blue)
    assert images.scaled(blue) == blue


def test_scaling_can_be_cancelled_between_pictures():
    (progress := Progress()).cancel()
    with images.of_one_file(progress), pytest.raises(Cancelled):
        images.scaled(PNG)
