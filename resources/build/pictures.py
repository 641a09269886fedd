"""Copy players' faces, and the pictures of words, into ``resources/pictures``.

    npm pack @iconify-json/fluent-emoji-flat@1.2.6
    python -m resources.build.pictures iconify-json-fluent-emoji-flat-1.2.6.tgz

Nothing is deleted: saves and released word lists name pictures, so a released one stays.
"""

import argparse
import json
import tarfile
import tomllib
from pathlib import Path
from typing import Any

import resources
from core.i18n import LANGUAGES
from core.storage.profiles import FACES


def wanted() -> set[str]:
    """Return the name of every face, and of every picture that shows a word in some language."""
    files = (resources.path("build", "lexicon", f"{code}-pictures.toml") for code in LANGUAGES)
    words = (name for file in files for name in tomllib.loads(file.read_text("utf-8")).values())
    return {*FACES, *words}


def document(collection: dict[str, Any], name: str) -> bytes:
    """Return one picture of an Iconify collection, which holds only its shapes, as a whole SVG."""
    icon = collection | collection["icons"][name]  # an icon may have a size of its own
    side = max(icon["width"], icon["height"])
    box = f"0 0 {side} {side}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{icon["body"]}</svg>'.encode()


def extract(package: Path, folder: Path) -> None:
    """Write the wanted pictures of an npm package into a folder."""
    with tarfile.open(package) as archive:
        member = archive.extractfile("package/icons.json")
        assert member is not None
        collection = json.load(member)
    names = wanted()
    if missing := sorted(names - collection["icons"].keys()):
        raise SystemExit(f"{package.name} has no picture called {', '.join(missing)}")
    size = sum((folder / f"{name}.svg").write_bytes(document(collection, name)) for name in names)
    print(f"{len(names)} pictures, {size:,} bytes")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Copy the pictures that the word lists name.")
    parser.add_argument("package", type=Path, help="the .tgz file that npm pack wrote")
    extract(parser.parse_args().package, resources.path("pictures"))
