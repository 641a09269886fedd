"""Users' own words, kept as named lists. `core.words.own` reads them from text and files."""

from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import Any

from core.errors import UserError
from core.i18n import Translator
from core.storage.shapes import fits
from core.storage.shelf import Shelf
from core.storage.store import Store
from core.words.letters import key, spelling

_ = Translator("words")

LONGEST_NAME = 40


class Lists:
    """The word lists that users have saved, by name."""

    def __init__(self, store: Store) -> None:
        self._shelf = Shelf(store, "word-lists", _is_list)
        self._seen: dict[str, list[str]] = {}
        """Each list as it was last read or saved here, to tell another window's changes."""
        self._seen_definitions: dict[str, dict[str, str]] = {}

    def names(self) -> list[str]:
        return sorted(self._shelf.names(), key=key)

    def words(self, name: str) -> list[str]:
        """Return a list's words; none if there is no such list."""
        self._seen[name] = self._shelf.get(name, {"words": []})["words"]
        return list(self._seen[name])

    def definitions(self, name: str) -> dict[str, str]:
        """Return the definitions of those of a list's words that have one."""
        self._seen_definitions[name] = self._shelf.get(name, {}).get("definitions", {})
        return dict(self._seen_definitions[name])

    def save(
        self,
        name: str,
        words: Sequence[str],
        replacing: str | None = None,
        definitions: Mapping[str, str] | None = None,
    ) -> str:
        """Keep a list, in place of the one called `replacing` if given. Returns its tidied name.

        Words that another window has added or removed since `words` read that list stay so,
        and so do the definitions that it has changed. With no `definitions`, the words keep theirs.
        """
        name = spelling("".join(c if c.isprintable() else " " for c in name))
        if not name:
            raise UserError(_("Give the list a name."))
        if len(name) > LONGEST_NAME:
            raise UserError(_("A list's name can have up to {n} characters.", n=LONGEST_NAME))

        def write(db: Connection) -> None:
            others = (other for other in self._shelf.names() if other != replacing)
            if name.casefold() in map(str.casefold, others):
                raise UserError(_("There is already a list called “{name}”.", name=name))
            if not words:
                raise UserError(_("The list has no word that can be used."))
            merged, defined = list(words), dict(definitions or {})
            if replacing is not None:
                stored = self._shelf.get(replacing, {})
                if replacing in self._seen and stored:
                    merged = _merge(self._seen[replacing], merged, stored["words"]) or merged
                theirs = stored.get("definitions", {})
                before = (
                    {} if definitions is None else self._seen_definitions.get(replacing, theirs)
                )
                for word in {*before, *theirs}:
                    if before.get(word) != theirs.get(word):
                        defined[word] = theirs.get(word, "")
                self._shelf.erase(db, [replacing])
            kept = {word: defined[word] for word in merged if defined.get(word)}
            value = {"words": merged, **({"definitions": kept} if kept else {})}
            self._shelf.write(db, [(name, value)])

        self._shelf.store.change(write)
        self._seen[name] = list(words)
        if definitions is not None:
            self._seen_definitions[name] = dict(definitions)
        return name

    def delete(self, name: str) -> None:
        self._shelf.delete(name)


def _is_list(name: str, value: Any) -> bool:
    if not fits(value, {"words": [str]}):
        return False
    definitions = value.get("definitions", {})
    return type(definitions) is dict and fits(list(definitions.values()), [str])


def _merge(before: list[str], ours: list[str], theirs: list[str]) -> list[str]:
    """Return `ours` with the changes that turned `before` into `theirs`."""
    removed, known = set(before) - set(theirs), {*before, *ours}
    return [word for word in ours if word not in removed] + [
        word for word in theirs if word not in known
    ]
