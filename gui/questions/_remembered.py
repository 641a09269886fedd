"""The roles that teachers gave to columns, kept for other files with the same headings."""

from collections.abc import Mapping
from typing import Any, get_args

from core.questions.choices import Role
from core.storage.shelf import Shelf
from core.storage.store import Store

Roles = dict[str, tuple[Role, ...]]


class RememberedRoles:
    """With no store, nothing is remembered."""

    def __init__(self, store: Store | None) -> None:
        self._shelf = None if store is None else Shelf(store, "question-columns", _are_roles)

    def all(self) -> Roles:
        items = [] if self._shelf is None else self._shelf.items()
        return {signature: tuple(roles) for signature, roles in items}

    def keep(self, chosen: Mapping[str, tuple[Role, ...]]) -> None:
        for signature, roles in chosen.items():
            if signature and self._shelf is not None:
                self._shelf.keep(signature, roles)

    def forget(self, signature: str) -> None:
        if self._shelf is not None:
            self._shelf.delete(signature)


def _are_roles(signature: str, roles: Any) -> bool:
    return isinstance(roles, list) and set(roles) <= set(get_args(Role))
