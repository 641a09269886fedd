"""Reads rows straight from the bytes of an SQLite file (https://sqlite.org/fileformat2.html).

SQLite reaches a row only through the first page and its table's inner pages, so one bad page can
hide thousands of sound rows. Its own recovery extension is not part of Python's module.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

MAGIC = b"SQLite format 3\0"
USUAL_PAGE_SIZE = 4096

_PAGE_SIZES = {2**power for power in range(9, 16)}
_FILE_HEADER = 100
_INNER_INDEX, _INNER_TABLE, _LEAF_INDEX, _LEAF_TABLE = 2, 5, 10, 13
_LOG_HEADER, _FRAME_HEADER = 32, 24
_LOG_BYTE_ORDERS = {b"\x37\x7f\x06\x82": "<", b"\x37\x7f\x06\x83": ">"}
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_REAL, _FIRST_STRING = 7, 12
_UNREADABLE = (ValueError, IndexError, struct.error)


class Row(NamedTuple):
    rowid: int | None
    """None in an index, and in a table without rowids."""
    values: list[Any]


@dataclass
class Tree:
    """What can be reached of one table or index."""

    pages: list[int] = field(default_factory=list)
    whole: bool = True
    cut_off: bool = False
    """An inner page may be among those lost, which leaves sound pages with nothing above them."""


def read_log(file: Path) -> bytes:
    """Return a database's write-ahead log, which is empty if there is none."""
    with suppress(FileNotFoundError):
        return Path(f"{file}-wal").read_bytes()
    return b""


def with_log(content: bytes, log: bytes) -> bytearray:
    """Return a database's bytes with the committed transactions of its log written in."""
    image, size = bytearray(content), _number(log, 8)
    order = _LOG_BYTE_ORDERS.get(log[:4])
    if not order or size not in _PAGE_SIZES or len(log) < _LOG_HEADER:
        return image
    sums = _checksum(order, log[:24], (0, 0))
    uncommitted: dict[int, bytes] = {}
    step = _FRAME_HEADER + size
    for start in range(_LOG_HEADER, len(log) - step + 1, step):
        number, pages_after, salt, *stored = struct.unpack_from(">II8sII", log, start)
        page = log[start + _FRAME_HEADER : start + step]
        sums = _checksum(order, log[start : start + 8] + page, sums)
        if salt != log[16:24] or list(sums) != stored:
            break
        uncommitted[number] = page
        if pages_after:
            image.extend(bytes(max(0, pages_after * size - len(image))))
            for number, page in uncommitted.items():
                image[(number - 1) * size : number * size] = page
            del image[pages_after * size :]
            uncommitted.clear()
    return image


class Pages:
    """A database's pages, numbered from 1, any of which may be garbled or missing."""

    def __init__(self, image: bytes | bytearray) -> None:
        self._image = bytes(image)
        sound = image.startswith(MAGIC)
        size = _number(self._image, 16, 2)
        self._size = size if sound and size in _PAGE_SIZES else USUAL_PAGE_SIZE
        self._count = -(-len(image) // self._size)
        self.user_version = _number(self._image, 60)
        self.application_id = _number(self._image, 68)

    def tree(self, root: int) -> Tree:
        """Follow a table or an index down from its root page."""
        tree, level, seen = Tree(), [root], {root}
        while level:
            below, leaves, lost = [], False, False
            for number in level:
                if (kind := self._kind(number)) is None:
                    lost = True
                    continue
                tree.pages.append(number)
                leaves |= kind in (_LEAF_INDEX, _LEAF_TABLE)
                for child in self._children(number):
                    lost |= child in seen
                    if child not in seen:
                        seen.add(child)
                        below.append(child)
            tree.whole &= not lost
            tree.cut_off |= lost and not leaves  # every leaf is at the same depth
            level = below
        return tree

    def in_use(self) -> set[int]:
        """Return the pages of every table and index, less the free ones with their deleted rows."""
        free: set[int] = set()
        numbers = range(2, self._count + 1)
        for number in numbers:
            # The lists of free pages are known by their form, as the header may be lost.
            page = self._page(number)
            count = _number(page, 4)
            if _number(page, 0) <= self._count and 8 + 4 * count <= len(page):
                free.update(struct.unpack_from(f">{count}I", page, 8))
        return {number for number in numbers if number not in free and self._kind(number)}

    def free_list_is_whole(self) -> bool:
        """Return whether every free page is known as such, so that no deleted row can come back."""
        left, number = min(_number(self._image, 36), self._count), _number(self._image, 32)
        while number and left > 0:
            page = self._page(number)
            left, number = left - 1 - _number(page, 4), _number(page, 0)
        return self._image.startswith(MAGIC) and left == number == 0

    def count(self, number: int) -> int:
        """Return how many rows a page says that it holds."""
        return 0 if self._kind(number) == _INNER_TABLE else len(self._cells(number))

    def rows(self, number: int) -> Iterator[Row]:
        """Yield those of a page's rows that can be read."""
        kind, page = self._kind(number), self._page(number)
        if kind == _INNER_TABLE:
            return
        for start in self._cells(number):
            with suppress(*_UNREADABLE):
                length, at = _varint(page, start + 4 * (kind == _INNER_INDEX))
                rowid, at = _varint(page, at) if kind == _LEAF_TABLE else (None, at)
                yield Row(rowid, _record(self._payload(page, at, length, kind == _LEAF_TABLE)))

    def _page(self, number: int) -> bytes:
        return self._image[(number - 1) * self._size : number * self._size] if number > 0 else b""

    def _kind(self, number: int) -> int | None:
        kind = _number(self._page(number), _header_at(number), 1)
        return kind if kind in (_INNER_INDEX, _INNER_TABLE, _LEAF_INDEX, _LEAF_TABLE) else None

    def _cells(self, number: int) -> list[int]:
        page, header = self._page(number), _header_at(number)
        first = header + (12 if self._kind(number) in (_INNER_INDEX, _INNER_TABLE) else 8)
        count = min(_number(page, header + 3, 2), self._size // 6)  # a cell takes 6 bytes or more
        return [_number(page, first + 2 * cell, 2) for cell in range(count)]

    def _children(self, number: int) -> list[int]:
        if self._kind(number) not in (_INNER_INDEX, _INNER_TABLE):
            return []
        page = self._page(number)
        return [_number(page, at) for at in (*self._cells(number), _header_at(number) + 8)]

    def _payload(self, page: bytes, at: int, length: int, in_table: bool) -> bytes:
        """Return a row's bytes; those that did not fit its page are on a chain of others."""
        most = self._size - 35 if in_table else (self._size - 12) * 64 // 255 - 23
        least = (self._size - 12) * 32 // 255 - 23
        here = length
        if length > most:
            here = least + (length - least) % (self._size - 4)
            here = here if here <= most else least
        if length > len(self._image) or at + here > len(page):
            raise ValueError("the row is cut short")
        payload, following = bytearray(page[at : at + here]), _number(page, at + here)
        while len(payload) < length:
            page = self._page(following)
            if len(page) <= 4:
                raise ValueError("the row is cut short")
            payload += page[4:]
            following = _number(page, 0)
        return bytes(payload[:length])


def _header_at(number: int) -> int:
    return _FILE_HEADER if number == 1 else 0


def _number(data: bytes, at: int, length: int = 4) -> int:
    return int.from_bytes(data[at : at + length])


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """Return a number of up to eight bytes, and where it ends. A store has none longer."""
    value = 0
    for place in range(at, at + 8):
        value = value << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return value, place + 1
    raise ValueError("the number is too long")


def _record(payload: bytes) -> list[Any]:
    end_of_types, at = _varint(payload, 0)
    values: list[Any] = []
    start = end_of_types
    while at < end_of_types:
        kind, at = (payload[at], at + 1) if payload[at] < 0x80 else _varint(payload, at)
        if kind in _CONSTANTS:
            values.append(_CONSTANTS[kind])
        elif length := _INTEGER_BYTES.get(kind):
            values.append(int.from_bytes(payload[start : start + length], signed=True))
            start += length
        elif kind == _REAL:
            values.append(struct.unpack_from(">d", payload, start)[0])
            start += 8
        elif kind >= _FIRST_STRING:
            length, is_text = divmod(kind - _FIRST_STRING, 2)
            data = payload[start : start + length]
            if is_text and b"\0" in data:
                raise ValueError("part of the text was wiped")
            values.append(data.decode("utf-8", "replace") if is_text else data)
            start += length
        else:
            raise ValueError("no such type")
    if not values or start != len(payload):
        raise ValueError("the row's parts do not add up")
    return values


def _checksum(order: str, data: bytes, sums: tuple[int, int]) -> tuple[int, int]:
    first, second = sums
    for even, odd in struct.iter_unpack(f"{order}II", data):
        first = (first + even + second) & 0xFFFFFFFF
        second = (second + odd + first) & 0xFFFFFFFF
    return first, second
