"""Checks that the working tree still offers every public name of every release.

``python3 run.py check`` runs this module. It needs git, and a clone with its history.
"""

import io
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import griffe

RELEASES = {1: "d1e3f34799dc8239da67801ca4b30fa7abad40f6"}
"""The commit of each release."""

_PROJECT = Path(__file__).parents[2]
_PACKAGES = ("core", "gui", "resources")


def breaks(released: Path, current: Path) -> Iterator[str]:
    """Yield a line for each change between two trees that would stop a program from working."""
    old, new = _load(released), _load(current)
    for package in _PACKAGES:
        for change in griffe.find_breaking_changes(old[package], new[package]):
            # A version number or a table that grew is still there to be read.
            if change.kind is not griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE:
                parameter = change.old_value or change.new_value
                detail = f"({parameter.name})" if isinstance(parameter, griffe.Parameter) else ""
                yield f"{change.obj.path}{detail}: {change.kind.value}"


def _load(tree: Path) -> griffe.ModulesCollection:
    """Read the packages together, so that a name or a base class is followed across them."""
    loader = griffe.GriffeLoader(search_paths=[tree], allow_inspection=False)
    for package in _PACKAGES:
        loader.load(package, try_relative_path=False)
    return loader.modules_collection


def _export(commit: str, folder: Path) -> None:
    """Unpack a commit's source. griffe's own way would add a branch and a worktree to the clone."""
    command = ["git", "archive", "--format=zip", commit, *(f"{name}/*.py" for name in _PACKAGES)]
    try:
        archive = subprocess.check_output(command, cwd=_PROJECT)
    except (OSError, subprocess.CalledProcessError):
        sys.exit(
            f"Could not read the released commit {commit}. This check needs git and a clone; "
            "in a shallow one, run: git fetch --unshallow"
        )
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)


def main() -> int:
    status = 0
    for number, commit in RELEASES.items():
        with TemporaryDirectory() as folder:
            _export(commit, Path(folder))
            found = sorted(set(breaks(Path(folder), _PROJECT)))
        print(f"Public names of release {number}: {'BROKEN' if found else 'kept'}.")
        for line in found:
            print(f"  {line}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
