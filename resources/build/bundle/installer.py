"""Gathers what NSIS needs to make the Windows installer. ``ingenio.nsi`` says what that does."""

import os
import shutil
from pathlib import Path, PureWindowsPath

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from core import __version__
from resources.build.bundle import HERE, PROJECT, icon

_ICON_SIDES = (16, 24, 32, 48, 256)
_BANNER_SIZE = (328, 628)  # twice the space that it is given, to stay sharp at 200%
_BANNER_COLOUR = "#5B3FD6"  # the icon's background


def find_makensis() -> str | None:
    """Return NSIS's compiler, which its own installer leaves off the PATH."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def prepare(app: Path, installer: Path, folder: Path = PROJECT / "build" / "installer") -> Path:
    """Fill `folder`, and return the script that packs the folder `app` into `installer`.

    Its paths are relative, so Linux's makensis can compile what was frozen under Wine.
    """
    folder.mkdir(parents=True, exist_ok=True)
    settings = {
        "VERSION": __version__,
        "APP": os.path.relpath(app, folder),
        "INSTALLER": os.path.relpath(installer, folder),
        "KIBIBYTES": sum(file.stat().st_size for file in app.rglob("*")) // 1024,
    }
    lines = (f'!define {name} "{value}"\n' for name, value in settings.items())
    (folder / "settings.nsh").write_text("".join(lines), encoding="utf-8-sig")
    (folder / "ingenio-files.txt").write_bytes(_file_list(app).encode("utf-16"))
    _write_icon(folder / "ingenio.ico")
    _write_banner(folder / "banner.bmp")
    for script in HERE.glob("*.ns[ih]"):
        shutil.copy(script, folder)
    return folder / "ingenio.nsi"


def _file_list(app: Path) -> str:
    """Name every file and folder, each folder after its contents: the order to remove them in."""
    paths = sorted(app.rglob("*"), reverse=True)
    return "".join(f"{PureWindowsPath(path.relative_to(app))}\r\n" for path in paths)


def _write_icon(file: Path) -> None:
    from PIL import Image  # ReportLab brings it

    with Image.open(icon.write_png(file.with_suffix(".png"), 1024)) as picture:
        picture.save(file, sizes=[(side, side) for side in _ICON_SIDES])


def _write_banner(file: Path) -> None:
    """Draw the picture at the side of the first and last pages."""
    width, height = _BANNER_SIZE
    picture = QImage(width, height, QImage.Format.Format_RGB888)
    picture.fill(QColor(_BANNER_COLOUR))
    with QPainter(picture) as painter:
        QSvgRenderer(str(icon.SOURCE)).render(painter, QRectF(0, height / 8, width, width))
    if not picture.save(str(file)):
        raise OSError(f"could not write {file}")
