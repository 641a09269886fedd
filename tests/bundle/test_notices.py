import re
import tomllib
from importlib.util import find_spec

import pytest

from resources.build.bundle import PROJECT, notices


def names(text):
    return re.findall(r"^={79}\n(.*)\n={79}$", text, re.MULTILINE)


def test_a_library_is_credited_only_if_one_of_its_files_is_shipped():
    import PySide6
    import python_calamine

    text = notices.text([PySide6.__file__, python_calamine.__file__])
    assert {"PySide6_Essentials", "python-calamine"} <= {name.split()[0] for name in names(text)}
    assert not [name for name in names(text) if name.startswith(("numpy", "pytest", "ingenio"))]
    assert "The Qt Company" in text
    assert "calamine " in text.partition("Rust libraries")[2]


def test_python_and_the_data_are_always_credited_with_their_licences():
    text = notices.text([])
    assert names(text)[1:] == [
        "Nunito (font)",
        "STIX Two Math (font)",
        "Word lists",
        "Pictures",
        "Exchange rates",
    ]
    for words in ("PYTHON SOFTWARE FOUNDATION", "SIL OPEN FONT", "Attribution-ShareAlike", "CC0"):
        assert words in text


def test_the_typesetter_is_credited_with_its_font_and_its_table_of_symbols():
    modules = ("ziamath", "ziafont", "latex2mathml")
    text = notices.text([find_spec(name).origin for name in modules])
    assert set(modules) <= {name.split()[0] for name in names(text)}
    assert "Günter Milde" in text
    font = text.rpartition("STIX Two Math (font)")[2].partition("PREAMBLE")[0]
    assert ("STIX Fonts Project" in font, "Nunito" in font) == (True, False)


def test_the_pdf_renderer_is_credited_with_the_works_inside_it():
    text = notices.text([find_spec("pypdfium2").origin])
    assert "The PDFium Authors" in text
    assert "FreeType" in text


def test_a_library_without_a_licence_stops_the_build(tmp_path, monkeypatch):
    about = tmp_path / "stray-1.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Name: stray\nVersion: 1\n")
    (about / "RECORD").write_text("stray.py,,\n")
    (tmp_path / "stray.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(LookupError, match="stray"):
        notices.text([str(tmp_path / "stray.py")])


def test_the_manual_credits_every_dependency():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    credits = (PROJECT / "docs" / "credits.md").read_text("utf-8").lower()
    libraries = [re.match(r"[\w-]+", line)[0].lower() for line in project["dependencies"]]
    assert [name for name in libraries if name not in credits] == []
