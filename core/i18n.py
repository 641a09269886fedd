"""Translation of everything that a player reads.

Messages are written in English and looked up in ``resources/locale/<language>/<domain>.po``.
A module names its domain once, ``_ = Translator("casino")``, and a catalog is read when its first
message is asked for. The ``.po`` files are read as they are, so no compiled copy can go stale.
"""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial

import resources

LANGUAGES = {"es": "Español", "ca": "Català", "en": "English"}
DEFAULT_LANGUAGE = "es"
CONTEXT_SEPARATOR = "\x04"

Phrase = Callable[..., str]
"""A message that is translated each time it is called; see `Translator.later`."""

_language = DEFAULT_LANGUAGE
_spoken = ContextVar("language", default="")


def language() -> str:
    """Return the code of the interface's language, or of the one given to `speaking`."""
    return _spoken.get() or _language


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Translate into `code` on this thread or asyncio task alone, whatever the window speaks."""
    token = _spoken.set(code)
    try:
        yield
    finally:
        _spoken.reset(token)


def set_language(code: str) -> None:
    """Translate every later message into the language `code`."""
    global _language
    if code not in LANGUAGES:
        raise ValueError(f"unknown language: {code!r}")
    _language = code


def pick_language(tags: Iterable[str]) -> str:
    """Return the first supported language among tags such as ``ca_ES.UTF-8``, else Spanish."""
    for tag in tags:
        code = tag.lower().replace("-", "_").replace(".", "_").replace("@", "_").split("_")[0]
        if code in LANGUAGES:
            return code
    return DEFAULT_LANGUAGE


def system_language() -> str:
    """Return the language that the environment asks for, else Spanish."""
    tags = os.environ.get("LANGUAGE", "").split(":")
    tags += [value for name in ("LC_ALL", "LC_MESSAGES", "LANG") if (value := os.getenv(name))][:1]
    if sys.platform == "win32":
        import ctypes
        import locale

        windows_id = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        tags.append(locale.windows_locale.get(windows_id, ""))
    return pick_language(tags)


@cache
def catalog(code: str, domain: str) -> dict[str, list[str]]:
    """Return a domain's translations: each message with its singular and any plural form."""
    file = resources.path("locale", code, f"{domain}.po")
    if not file.exists():
        return {}
    fields: list[list[str]] = []
    for line in file.read_text(encoding="utf-8").split("\n"):
        keyword, quote, rest = line.partition('"')
        if not quote or keyword.startswith("#"):
            continue
        text = json.loads(quote + rest) if "\\" in rest else rest.rstrip()[:-1]
        if keyword:
            fields.append([keyword.strip(), text])
        else:
            fields[-1][1] += text
    messages: dict[str, list[str]] = {}
    context = ""
    forms: list[str] = []
    for keyword, text in fields:
        if keyword == "msgctxt":
            context = text + CONTEXT_SEPARATOR
        elif keyword == "msgid":
            forms = messages[context + text] = []
            context = ""
        elif keyword.startswith("msgstr") and text:
            forms.append(text)
    return messages


class Translator:
    """Translates the messages of one domain and fills in their ``{placeholders}``."""

    def __init__(self, domain: str) -> None:
        self._domain = domain

    def __call__(self, message: str, /, **values: object) -> str:
        return self._lookup(message, 0, message, values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        """Pick the form for `n`, which fills ``{n}`` unless `values` gives another spelling."""
        form = int(abs(n) != 1)  # the same rule in all three languages
        return self._lookup(one, form, (one, many)[form], {"n": n, **values})

    def within(self, context: str, message: str, /, **values: object) -> str:
        """Translate an English message that has more than one meaning in this domain."""
        return self._lookup(context + CONTEXT_SEPARATOR + message, 0, message, values)

    def later(self, message: str, /) -> Phrase:
        """Mark a message in a constant; calling the result translates it."""
        return partial(self, message)

    def _lookup(self, key: str, form: int, english: str, values: dict[str, object]) -> str:
        forms = catalog(language(), self._domain).get(key, ())
        text = forms[form] if form < len(forms) else english
        return text.format(**values) if values else text
