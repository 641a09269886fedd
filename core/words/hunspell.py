"""The stems of a Hunspell ``.dic``, read as its ``.aff`` says."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from core.reading.text import decode, read_bytes

# Flags that mark an entry as a misspelling, or as a piece that never stands alone.
_NEEDS_AFFIX = ("NEEDAFFIX", "PSEUDOROOT")
_NO_WORD = ("FORBIDDENWORD", *_NEEDS_AFFIX, "ONLYINCOMPOUND")
_SET = re.compile(rb"^SET[ \t]+(?:microsoft-)?([\w-]+)", re.MULTILINE)
_DIRECTIVE = re.compile(rf"^(FLAG|AF|{'|'.join(_NO_WORD)})[ \t]+(\S+)", re.MULTILINE)
# The flag, what is stripped, what is added, the further flags and the condition of a suffix.
_SUFFIX = re.compile(r"^SFX[ \t]+(\S+)[ \t]+(\S+)[ \t]+([^\s/]+)/?(\S*)[ \t]+(\S+)", re.MULTILINE)
_COUNT = re.compile(r"\s*\d+[ \t]*(?:#.*)?\n")
_FLAGGED = re.compile(r"^[^\W\d]+/[A-Z\d]\S*$", re.MULTILINE)
_REMARKS = re.compile(r"\t| \w\w:| #")


@dataclass
class Affixes:
    """The little of an ``.aff`` that reading stems needs."""

    encoding: str | None = None
    directives: dict[str, list[str]] = field(default_factory=dict)
    unchanging: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    """For each flag, the further flags and the condition of its suffixes that change nothing."""

    def rule_out(self, flags: str, stem: str = "") -> bool:
        """Whether an entry's flags say that it is not a word.

        One that needs an affix is a word if an empty suffix fits it, as most French words do.
        """
        each = self._split(flags)
        marks = {name for name in _NO_WORD if self.directives.get(name, [None])[0] in each}
        if not marks or marks.difference(_NEEDS_AFFIX):
            return bool(marks)
        return not any(
            _ends_as(stem, condition) and not self.rule_out(further)
            for flag in (each if stem else ())
            for further, condition in self.unchanging.get(flag, ())
        )

    def _split(self, flags: str) -> list[str]:
        aliases = self.directives.get("AF", [])  # the first is their count, so they start at 1
        if aliases and flags.isdecimal() and len(flags) < 9 and int(flags) < len(aliases):
            flags = aliases[int(flags)]
        style = self.directives.get("FLAG", [""])[0]
        return re.findall({"long": "..", "num": r"\d+"}.get(style, "."), flags)


def partner(path: Path, suffix: str) -> Path | None:
    """Return the file of the same name that ends in `suffix`, if there is one."""
    for candidate in (path.with_suffix(suffix), path.with_suffix(suffix.upper())):
        with suppress(OSError):
            if candidate.is_file():
                return candidate
    return None


def read(path: Path, limit: int) -> tuple[str, Affixes]:
    """Return the text of a ``.dic``, and what the ``.aff`` beside it says, if there is one."""
    data, affixes = read_bytes(path, limit), Affixes()
    if aff_path := partner(path, ".aff"):
        aff = read_bytes(aff_path, limit).removeprefix(codecs.BOM_UTF8).replace(b"\r", b"\n")
        if named := _SET.search(aff):
            affixes.encoding = named[1].decode()
        text = aff.decode(errors="replace") if _is_utf8(affixes.encoding) else aff.decode("latin-1")
        for name, value in _DIRECTIVE.findall(text):
            affixes.directives.setdefault(name, []).append(value)
        for flag, stripped, added, further, condition in _SUFFIX.findall(text):
            if stripped == added:
                affixes.unchanging.setdefault(flag, []).append((further, condition))
    # An editor may have saved it anew: a byte order mark or sound UTF-8 is no accident.
    with suppress(UnicodeDecodeError):
        if (
            data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            or not data.decode().isascii()
        ):
            return decode(data), affixes
    return decode(data, affixes.encoding), affixes


def resembles(text: str) -> bool:
    """Whether pasted or renamed text is a ``.dic``: a count, then words with flags."""
    return bool(_COUNT.match(text) and _FLAGGED.search(text))


def stems(text: str, affixes: Affixes) -> Iterator[tuple[int, str, bool]]:
    """Yield each entry's line, its stem, and whether the dictionary takes it for a word."""
    count = _COUNT.match(text)
    skipped = count[0].count("\n") if count else 0
    for line, entry in enumerate(text.split("\n")[skipped:], skipped + 1):
        if entry.strip() and not entry.startswith(("#", "\t", "/")):
            stem, _slash, flags = _REMARKS.split(entry, maxsplit=1)[0].partition("/")
            yield line, stem, not (flags and affixes.rule_out(flags.strip(), stem))


def _is_utf8(encoding: str | None) -> bool:
    return (encoding or "").upper().replace("-", "") == "UTF8"


def _ends_as(stem: str, condition: str) -> bool:
    """Whether a stem's last letters meet a suffix's condition, such as ``[^aeiou]y``."""
    wanted = re.findall(r"\[(\^?)([^\]]*)\]|(.)", condition)
    return len(wanted) <= len(stem) and all(
        single in (".", letter) if single else (letter in letters) != bool(negated)
        for (negated, letters, single), letter in zip(wanted[::-1], stem[::-1], strict=False)
    )
