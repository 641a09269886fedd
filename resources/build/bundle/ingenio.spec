"""PyInstaller's recipe for Linux, Windows and macOS: two programs that share one folder."""

import shutil
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from core import __version__
from core.i18n import LANGUAGES
from resources.build.bundle import HERE, PROJECT, contents, icon, notices

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
NAME = "Ingenio" if WINDOWS or MACOS else "ingenio"
# PyInstaller turns it into .ico or .icns. On Linux the icon belongs to the menu entry.
ICON = str(icon.write_png(Path(workpath, "ingenio.png"), 1024)) if WINDOWS or MACOS else None
# Its modules are compiled, so what they import cannot be read from them.
FLINT = collect_submodules("flint", lambda name: not name.startswith("flint.test"))
# ziamath's font, and what latex2mathml reads when ziamath imports it: its symbols and its version.
# ziafont's own font is for prose, which nothing typesets.
TYPESETTING = [
    *collect_data_files("ziamath", includes=["fonts/*.ttf"]),
    *collect_data_files("latex2mathml", includes=["*.txt"]),
    *copy_metadata("latex2mathml"),
]


def analyse(script, *packages):
    found = Analysis(
        [str(HERE / script)],
        pathex=[str(PROJECT)],
        datas=[*contents.resource_files(), *TYPESETTING],
        hiddenimports=[
            *FLINT,
            "_cffi_backend",  # imported by miniaudio's compiled part
            "ziamath.fonts",  # imported by name, to find the font
            *(name for each in packages for name in contents.modules(each)),
        ],
        excludes=contents.EXCLUDED_MODULES,
    )
    found.binaries, found.datas = contents.trimmed(found.binaries), contents.trimmed(found.datas)
    unwanted = {"pyi_rth_multiprocessing"}  # nothing uses it, and every start would import it
    if not (WINDOWS or MACOS):
        # Here Qt finds its own files. This hook would load it into every worker, and would leave
        # QT_PLUGIN_PATH set for a PDF viewer that has a Qt of its own.
        unwanted.add("pyi_rth_pyside6")
    found.scripts = [script for script in found.scripts if script[0] not in unwanted]
    return found


def windows_properties(name):
    """What Explorer and the Task Manager show about a program."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    texts = {
        "ProductName": "Ingenio",
        "FileDescription": name,
        "OriginalFilename": f"{name}.exe",
        "ProductVersion": __version__,
        "FileVersion": __version__,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), language],
    )


def program(found, name, console):
    return EXE(
        PYZ(found.pure),
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=ICON,
        version=windows_properties(name) if WINDOWS else None,
        upx=False,
    )


window = analyse("start_window.py", "core", "gui")
terminal = analyse("start_terminal.py", "core")
files = [*window.binaries, *window.datas, *terminal.binaries, *terminal.datas]
code = [*window.pure, *window.scripts, *terminal.pure, *terminal.scripts]

notices_file = Path(workpath, notices.FILE_NAME)
sources = [source for _place, source, _kind in [*files, *code] if source]
notices_file.write_text(notices.text(sources), encoding="utf-8")

folder = COLLECT(
    program(window, NAME, console=False),
    program(terminal, "ingenio-cli", console=True),
    files,
    name="Ingenio",
    upx=False,
)
if MACOS:
    BUNDLE(
        folder,
        [(notices.FILE_NAME, str(notices_file), "DATA")],
        name="Ingenio.app",
        icon=ICON,
        version=__version__,
        info_plist={
            "CFBundleExecutable": NAME,
            "CFBundleLocalizations": list(LANGUAGES),
            "LSApplicationCategoryType": "public.app-category.educational-games",
            "LSBackgroundOnly": False,  # ingenio-cli, a console program, would turn it on
            "NSHighResolutionCapable": True,
        },
    )
else:
    shutil.copy(notices_file, folder.name)  # beside the programs, where people look
