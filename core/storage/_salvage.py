"""Builds a sound store, in memory, from what can be read of a damaged one.

Tables, columns and indexes are learnt from the migrations, so a new one needs no code here.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from core.play.names import default_name, name_key
from core.storage import schema
from core.storage._pages import Pages, Row, Tree

_TYPES: dict[str, tuple[type, ...]] = {"INTEGER": (int,), "REAL": (int, float), "TEXT": (str,)}
_SAMPLED_ROWS = 4


@dataclass
class Report:
    """What a salvage found, by table."""

    recovered: dict[str, int] = field(default_factory=dict)
    lost: dict[str, int | None] = field(default_factory=dict)
    """The tables that lost rows, or may have: None where the number cannot be known."""
    renamed: int = 0
    """The players whose names had to be made again."""


def salvage(image: bytes | bytearray) -> tuple[sqlite3.Connection, Report]:
    """Return a store in the current format with every row that can be read in `image`."""
    pages = Pages(image)
    versions = range(1, schema.VERSION + 1)
    if pages.application_id == schema.APPLICATION_ID and pages.user_version in versions:
        versions = range(pages.user_version, pages.user_version + 1)
    # With the header lost, the format is the oldest of those that account for the most rows.
    tries = [_Salvage(pages, version) for version in versions]
    best = max(tries, key=lambda tried: sum(tried.report.recovered.values()))
    if not any(best.report.recovered.values()):
        best = tries[-1]  # so that the loss of no table goes unreported
    for tried in tries:
        if tried is not best:
            tried.db.close()
    best.db.execute("PRAGMA foreign_keys = ON")
    schema.migrate(best.db)
    for table in tries[-1].report.recovered.keys() - best.report.recovered.keys():
        best.report.recovered[table], best.report.lost[table] = 0, None  # it may have had them
    return best.db, best.report


class _Column(NamedTuple):
    number: int
    name: str
    type: str
    required: bool
    default: str | None
    in_key: int


class _Table:
    """A table as one format declares it."""

    def __init__(self, db: sqlite3.Connection, name: str) -> None:
        self.name = name
        columns = [_Column(*row) for row in db.execute(f"PRAGMA table_info({name})")]
        # Only a table without rowids answers this, with its columns in their stored order.
        order = [row[1] for row in db.execute(f"PRAGMA index_xinfo({name})")]
        self.has_rowid = not order
        self.columns = [columns[number] for number in order] or columns
        keys = [column for column in columns if column.in_key]
        aliased = self.has_rowid and [column.type for column in keys] == ["INTEGER"]
        self._alias = keys[0].number if aliased else None
        indexes = db.execute(f"PRAGMA index_list({name})").fetchall()
        self.full_indexes = [row[1] for row in indexes if not row[4]]
        types = {column.number: _TYPES.get(column.type, (object,)) for column in columns}
        self.index_forms = {
            index: [types.get(row[1], (int,)) for row in db.execute(f"PRAGMA index_xinfo({index})")]
            for _number, index, *_rest in (indexes if self.has_rowid else ())
        }
        """The types in an entry of each index, whose pages look like a table's without rowids."""

    def fits(self, row: Row) -> bool:
        """Return whether a row found on a stray page has this table's form."""
        if (row.rowid is not None) != self.has_rowid or len(row.values) > len(self.columns):
            return False
        for column, value in zip(self.columns, row.values, strict=False):
            if column.number == self._alias:
                if value is not None:
                    return False
            elif value is None:
                if column.required:
                    return False
            elif not isinstance(value, _TYPES.get(column.type, object)):
                return False
        # A row written before a column was added lacks it.
        rest = self.columns[len(row.values) :]
        return all(column.default is not None or not column.required for column in rest)

    def insert(self, db: sqlite3.Connection, row: Row) -> None:
        """Add a row, unless it cannot be one of this table's."""
        if (row.rowid is not None) != self.has_rowid or len(row.values) > len(self.columns):
            return
        named = {"rowid": row.rowid} if self.has_rowid else {}
        for column, value in zip(self.columns, row.values, strict=False):
            if isinstance(value, bytes) and column.type in _TYPES:
                return
            if column.number != self._alias:
                named[f'"{column.name}"'] = value
        sql = f"INSERT INTO {self.name} ({','.join(named)}) VALUES ({','.join('?' * len(named))})"
        with suppress(sqlite3.IntegrityError):
            db.execute(sql, list(named.values()))


class _Salvage:
    """Reads `pages` as a store of one format, into `db`."""

    def __init__(self, pages: Pages, version: int) -> None:
        self._pages = pages
        self.db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        self.report = Report()
        schema.migrate(self.db, version)
        sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        tables = [_Table(self.db, name) for (name,) in self.db.execute(sql).fetchall()]
        self._trees = {
            row.values[1]: pages.tree(row.values[3])
            for row in self._rows(pages.tree(1).pages)
            if len(row.values) == 5 and isinstance(row.values[3], int)
        }
        strays = self._stray_pages(tables)
        with self.db:
            self.db.execute("BEGIN")
            for table in tables:
                self.db.execute(f"DELETE FROM {table.name}")  # rows that a migration put there
                for row in self._rows(self._tree(table.name).pages + strays[table.name]):
                    table.insert(self.db, row)
            self._restore_players(tables)
            for table in tables:
                self._drop_orphans(table.name)
        for table in tables:
            self._count(table)

    def _tree(self, name: str) -> Tree:
        return self._trees.get(name, Tree(whole=False, cut_off=True))

    def _rows(self, numbers: list[int]) -> Iterator[Row]:
        for number in numbers:
            yield from self._pages.rows(number)

    def _stray_pages(self, tables: list[_Table]) -> dict[str, list[int]]:
        """Give each page that no tree reaches to the one table whose form its rows have."""
        found: dict[str, list[int]] = {table.name: [] for table in tables}
        broken = [table for table in tables if self._tree(table.name).cut_off]
        # A garbled inner page also leaves strays, with no sign of it in the tree.
        anyone = tables if self._pages.free_list_is_whole() else []
        forms = [
            form
            for table in tables
            for index, form in table.index_forms.items()
            if anyone or self._tree(index).cut_off
        ]
        reached = {number for tree in self._trees.values() for number in tree.pages}
        for number in sorted(self._pages.in_use() - reached):
            sample = list(islice(self._pages.rows(number), _SAMPLED_ROWS))
            if any(all(_is_entry(row, form) for row in sample) for form in forms):
                continue
            fitting = [table for table in anyone or broken if any(map(table.fits, sample))]
            owners = [table for table in fitting if table in broken] or fitting
            if len(owners) > 1:  # a pupil's row would do for a lesson's that lacks its last columns
                widths = {len(row.values) for row in sample}
                owners = [table for table in owners if len(table.columns) in widths]
            if len(owners) == 1:
                found[owners[0].name].append(number)
        return found

    def _references(self, table: str) -> list[tuple[str, str, str]]:
        """Return each foreign key of a table: its columns, the parent, and the parent's columns."""
        sql = """
            SELECT group_concat("from"), "table", group_concat("to")
            FROM pragma_foreign_key_list(?) GROUP BY id
        """
        keys = "SELECT group_concat(name) FROM pragma_table_info(?) WHERE pk"
        return [
            (columns, parent, targets or self.db.execute(keys, (parent,)).fetchone()[0])
            for columns, parent, targets in self.db.execute(sql, (table,)).fetchall()
        ]

    def _restore_players(self, tables: list[_Table]) -> None:
        """Make lost players again, so that their results are kept.

        The index of names has them in lower case. Failing that, a player gets a number.
        """
        index = self._rows(self._tree("sqlite_autoindex_players_1").pages)
        keys: dict[Any, Any] = {row.values[-1]: row.values[0] for row in index}
        wanted = set() if self._tree("players").whole else set(keys)
        for table in tables:
            for column, parent, _targets in self._references(table.name):
                if parent == "players":
                    wanted.update(
                        n for (n,) in self.db.execute(f"SELECT {column} FROM {table.name}")
                    )
        wanted -= {number for (number,) in self.db.execute("SELECT id FROM players")}
        sql = "INSERT OR IGNORE INTO players (id, name, key, seen_at) VALUES (?, ?, ?, 0)"
        for number in sorted(number for number in wanted if isinstance(number, int)):
            numbered = default_name(number - 1)
            key = keys.get(number)
            known = [key.title(), key] if isinstance(key, str) else []
            # A later name is used only if those before it are taken.
            for name in [*(n for n in known if name_key(n) == key), numbered, f"{numbered}?"]:
                self.report.renamed += self.db.execute(sql, (number, name, name_key(name))).rowcount

    def _drop_orphans(self, table: str) -> None:
        for columns, parent, targets in self._references(table):
            present = " AND ".join(f"{column} IS NOT NULL" for column in columns.split(","))
            missing = f"({columns}) NOT IN (SELECT {targets} FROM {parent})"
            self.db.execute(f"DELETE FROM {table} WHERE {present} AND {missing}")

    def _count(self, table: _Table) -> None:
        """A table's own tree or a full index, if it is whole, tells how many rows there were."""
        [(recovered,)] = self.db.execute(f"SELECT count(*) FROM {table.name}")
        self.report.recovered[table.name] = recovered
        trees = map(self._tree, [table.name, *table.full_indexes])
        counts = [sum(map(self._pages.count, tree.pages)) for tree in trees if tree.whole]
        # A garbled page may give a wrong count, so the number that most trees agree on is taken.
        before = max(counts, key=counts.count, default=None)
        if before is None:
            self.report.lost[table.name] = None
        elif before > recovered:
            self.report.lost[table.name] = before - recovered


def _is_entry(row: Row, form: list[tuple[type, ...]]) -> bool:
    if row.rowid is not None or len(row.values) != len(form):
        return False
    pairs = zip(row.values, form, strict=True)
    return all(value is None or isinstance(value, types) for value, types in pairs)
