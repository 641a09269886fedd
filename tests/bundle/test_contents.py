import pytest

from core.puzzles import KINDS
from gui import catalog
from resources.build.bundle import contents


def kept(place, source="/wheels/file", kind="BINARY"):
    return bool(contents.trimmed([(place, source, kind)]))


@pytest.mark.parametrize(
    "place",
    [
        "PySide6/Qt/lib/libQt6Widgets.so.6",
        "PySide6/Qt/lib/libicuuc.so.73",
        "PySide6/QtSvg.abi3.so",
        "PySide6/Qt/plugins/platforms/libqxcb.so",
        "PySide6/Qt/plugins/platforminputcontexts/libcomposeplatforminputcontextplugin.so",
        "PySide6/Qt/translations/qtbase_ca.qm",
        "PySide6\\Qt6Svg.dll",
        "PySide6\\QtCore.pyd",
        "PySide6\\plugins\\platforms\\qwindows.dll",
        "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "babel/locale-data/root.dat",
        "babel\\locale-data\\es.dat",
        "babel/locale-data/LICENSE.unicode",
    ],
)
def test_what_is_used_is_kept_on_every_system(place):
    assert kept(place)


@pytest.mark.parametrize(
    "place",
    [
        "PySide6/Qt/lib/libQt6Network.so.6",
        "PySide6/Qt/plugins/platforms/libqvnc.so",
        "PySide6/Qt/plugins/platformthemes/libqgtk3.so",
        "PySide6/Qt/translations/qtbase_de.qm",
        "PySide6\\Qt6Quick.dll",
        "PySide6\\opengl32sw.dll",
        "PySide6\\plugins\\imageformats\\qtiff.dll",
        "PySide6/Qt/lib/QtPdf.framework/Versions/A/Resources/Info.plist",
        "babel/locale-data/fr.dat",
    ],
)
def test_the_rest_is_left_out(place):
    assert not kept(place)


def test_a_link_shares_the_fate_of_its_target():
    assert kept("QtCore", "PySide6/Qt/lib/QtCore.framework/Versions/A/QtCore", "SYMLINK")
    assert not kept("libQt6Qml.so.6", "PySide6/Qt/lib/libQt6Qml.so.6", "SYMLINK")
    assert kept("PySide6/Qt/lib/QtGui.framework/Versions/Current", "A", "SYMLINK")
    assert not kept("PySide6/Qt/lib/QtPdf.framework/Versions/Current", "A", "SYMLINK")


@pytest.mark.parametrize("dpkg", [True, False])
def test_the_desktops_libraries_are_left_to_it(monkeypatch, dpkg):
    monkeypatch.setattr(contents.shutil, "which", lambda name: dpkg)
    names = ["libstdc++.so.6", "libfontconfig.so.1", "libpython3.11.so.1.0", "libxcb-cursor.so.0"]
    taken = [name for name in names if kept(name, f"/lib/x86_64-linux-gnu/{name}")]
    assert taken == ["libpython3.11.so.1.0", *["libxcb-cursor.so.0"] * dpkg]


def test_what_is_imported_by_name_is_collected():
    assert {entry.page.split(":")[0] for entry in catalog.ENTRIES} <= set(contents.modules("gui"))
    assert {row.split(":")[0] for row in KINDS.values()} <= set(contents.modules("core"))
    assert {"core.cli", "core.cli.factor"} <= set(contents.modules("core"))
    assert "gui.__main__" not in contents.modules("gui")


def test_resources_ship_without_the_scripts_that_make_them():
    files = {source.replace("\\", "/") for source, _folder in contents.resource_files()}
    names = {file.rpartition("/resources/")[2] for file in files}
    assert {"style.qss", "locale/ca/app.po", "arena/bot.py", "fonts/OFL.txt"} <= names
    assert not [name for name in names if name.startswith("build/") or name.endswith(".pyc")]
