import io
import json
import tarfile
from xml.etree import ElementTree

import pytest

import resources
from core import pictures
from resources.build import pictures as build

FILES = sorted(resources.path("pictures").glob("*.svg"))
SVG = "{http://www.w3.org/2000/svg}"


def test_every_picture_that_a_word_names_is_shipped():
    assert build.wanted() <= {file.stem for file in FILES}


def test_a_picture_is_a_square_of_shapes_with_no_text_to_give_the_word_away():
    shapes = {"svg", "g", "path", "circle", "ellipse", "rect"}
    shapes |= {"defs", "use", "clipPath", "linearGradient", "stop"}
    for file in FILES:
        root = ElementTree.fromstring(pictures.svg(file.stem))
        left, top, width, height = root.attrib["viewBox"].split()
        assert (left, top, width) == ("0", "0", height), file.name
        for element in root.iter():
            assert element.tag.removeprefix(SVG) in shapes, file.name
            assert element.get("href", "#").startswith("#"), file.name


def test_the_pictures_are_small_and_carry_their_licence():
    assert sum(file.stat().st_size for file in FILES) < 1_500_000
    credit = resources.path("pictures", "CREDITS.md").read_text(encoding="utf-8")
    assert "Copyright (c) Microsoft Corporation" in credit
    assert "Permission is hereby granted" in credit


@pytest.mark.parametrize("name", ["", "no-such-thing", "Cat", "cat.svg", "../icons/back", "cat\0"])
def test_an_unknown_picture_is_refused_by_name(name):
    with pytest.raises(LookupError, match="unknown picture"):
        pictures.svg(name)


def package(folder, icons):
    data = json.dumps({"width": 32, "height": 32, "icons": icons}).encode()
    member = tarfile.TarInfo("package/icons.json")
    member.size = len(data)
    with tarfile.open(folder / "icons.tgz", "w:gz") as archive:
        archive.addfile(member, io.BytesIO(data))
    return folder / "icons.tgz"


def test_the_script_writes_only_the_named_pictures_and_keeps_earlier_ones(tmp_path):
    icons = {name: {"body": "<g/>"} for name in [*build.wanted(), "unused"]}
    icons["dog"] |= {"height": 33}
    (tmp_path / "released.svg").touch()
    build.extract(package(tmp_path, icons), tmp_path)
    assert {file.stem for file in tmp_path.glob("*.svg")} == {*build.wanted(), "released"}
    assert (tmp_path / "cat.svg").read_bytes() == (
        b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><g/></svg>'
    )
    assert b'viewBox="0 0 33 33"' in (tmp_path / "dog.svg").read_bytes()


def test_the_script_names_a_missing_picture_and_writes_nothing(tmp_path):
    icons = {name: {"body": "<g/>"} for name in build.wanted() - {"cat"}}
    with pytest.raises(SystemExit, match=r"no picture called cat$"):
        build.extract(package(tmp_path, icons), tmp_path)
    assert not list(tmp_path.glob("*.svg"))
