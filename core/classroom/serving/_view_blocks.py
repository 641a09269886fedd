"""Writes the blocks of a puzzle as JSON, and keeps the pictures and formulas that they name."""

import hashlib
from collections.abc import Callable, Hashable, Iterable
from dataclasses import asdict
from typing import Any, TypeVar

from core import maths_text, pictures
from core.puzzles import Block, Choice, ClueRows, OwnPicture, Picture, Remark, Shape, Text
from core.puzzles._plain import counts
from core.storage import pictures as own_pictures
from core.storage.store import Store
from core.typesetting import Maths, typeset

Json = dict[str, Any]
T = TypeVar("T")

_SVG = "image/svg+xml"
_INK = "#000000"
"""The page inverts it on a dark background."""
_BOLDER = f'<svg stroke="{_INK}" stroke-width="2.2" stroke-linejoin="round"'.encode()
"""The maths font has one weight, which is thin beside the page's."""


class Writer:
    """One for each lesson. Two threads may make the same part twice, which does no harm."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._drawings: dict[str, bytes] = {}
        self._own_pictures: set[str] = set()
        self._parts: dict[Hashable, Any] = {}
        self._latest: dict[str, tuple[object, Any]] = {}

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """Return a part that never changes, making it the first time."""
        if key not in self._parts:
            self._parts[key] = make()
        part: T = self._parts[key]
        return part

    def while_in(self, state: object, key: str, make: Callable[[], T]) -> T:
        """Return a part that all seats share for as long as the lesson is in this state."""
        kept = self._latest.get(key)
        if kept is None or kept[0] is not state:
            kept = self._latest[key] = state, make()
        part: T = kept[1]
        return part

    def asset(self, name: str) -> tuple[bytes, str] | None:
        if name in self._drawings:
            return self._drawings[name], _SVG
        if name in self._own_pictures and (data := own_pictures.get(self._store, name)):
            return data, "image/png" if data.startswith(b"\x89PNG") else "image/jpeg"
        return None

    def picture(self, name: str) -> str:
        """Return the asset for one of `core.pictures`, whose own name may be the word to find."""
        return self.once(("picture", name), lambda: self._keep(pictures.svg(name)))

    def text(self, text: str) -> list[str | Json]:
        """Return the words and the formulas, in order."""
        parts = maths_text.split(text)
        return [part if isinstance(part, str) else self._formula(part) for part in parts if part]

    def block(self, block: Block) -> Json:
        if isinstance(block, Text):
            return {"type": block.type, "text": self.text(block.text)}
        if isinstance(block, Picture):
            return {"type": block.type, "asset": self.picture(block.name), "spoken": block.spoken}
        if isinstance(block, OwnPicture):
            self._own_pictures.add(block.hash)
            return {"type": block.type, "asset": block.hash, "spoken": block.spoken}
        if isinstance(block, ClueRows):
            rows = [{**asdict(row), "counts": counts(row)} for row in block.rows]
            return {"type": block.type, "rows": rows}
        return asdict(block)

    def shape(self, shape: Shape) -> Json:
        if isinstance(shape, Choice):
            options = list(map(self.text, shape.options))
            return {"type": shape.type, "letters": shape.letters, "options": options}
        return asdict(shape)

    def remarks(self, remarks: Iterable[Remark]) -> list[Json]:
        return [
            {"text": self.text(remark.text), "sums": self.text(remark.sums), "lit": remark.lit}
            for remark in remarks
        ]

    def _formula(self, maths: Maths) -> Json:
        pieces = [
            {
                "asset": self._keep(piece.svg.replace(b"<svg", _BOLDER, 1)),
                "width": round(piece.width, 3),
                "descent": round(piece.descent, 3),
                "height": round(piece.ascent + piece.descent, 3),
            }
            for piece in typeset(maths.mathml, _INK, _INK)
            if piece.width > 0
        ]
        return {"plain": maths.text, "pieces": pieces}

    def _keep(self, svg: bytes) -> str:
        """Named by its content, so that a browser's copy stays good after a restart."""
        name = hashlib.blake2s(svg, digest_size=12).hexdigest()
        self._drawings[name] = svg
        return name
