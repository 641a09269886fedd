"""Reads a PDF back with poppler, which shares no code with what wrote it."""

import html
import io
import re
import shutil
import subprocess

import pytest
from PIL import Image

_WORD = re.compile(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>')


def _pdftotext(path, flag):
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext is absent")
    command = ["pdftotext", flag, "-enc", "UTF-8", str(path), "-"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert done.stderr == ""
    return done.stdout


def pages(path):
    """Return the text of each page, as laid out."""
    return _pdftotext(path, "-layout").split("\f")[:-1]


def boxes(path):
    """Return each page as (width, height, [(left, top, right, bottom, word), ...])."""
    found = []
    for page in _pdftotext(path, "-bbox").split("<page ")[1:]:
        width, height = map(float, re.match(r'width="(.*?)" height="(.*?)"', page).groups())
        words = [(*map(float, box), html.unescape(text)) for *box, text in _WORD.findall(page)]
        found.append((width, height, words))
    return found


def photos(path):
    """Return the page, width and height of each picture that is drawn."""
    if not shutil.which("pdfimages"):
        pytest.skip("pdfimages is absent")
    listed = subprocess.check_output(["pdfimages", "-list", str(path)], encoding="utf-8")
    rows = [line.split() for line in listed.splitlines()[2:]]
    return [(int(row[0]), int(row[3]), int(row[4])) for row in rows if row[2] == "image"]


def png(width, height):
    file = io.BytesIO()
    Image.new("RGBA", (width, height), "teal").save(file, "PNG")
    return file.getvalue()


def assert_within_margins(path):
    for width, height, words in boxes(path):
        for left, top, right, bottom, word in words:
            assert 28 < left <= right < width - 28, word
            assert 28 < top <= bottom < height - 28, word
