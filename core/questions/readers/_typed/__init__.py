"""Tests as people type them: pasted, in plain text, in Markdown or in Word."""

from core.progress import Progress
from core.questions.choices import Choices
from core.questions.readers import aiken
from core.questions.report import Report


def likeness(sample: str) -> int:
    """Return about how many questions the start of a text has."""
    return round(aiken.likeness(sample) / 6 + 0.45)


def read(text: str, choices: Choices, progress: Progress) -> Report:
    """Return the report of a typed test."""
    return aiken.read(text, progress)


def is_word(data: bytes) -> bool:
    """Return whether these bytes are a ``.docx`` file."""
    return data.startswith(b"PK\3\4") and b"word/document" in data


def read_word(data: bytes, choices: Choices, progress: Progress) -> Report:
    """Return the report of a Word document."""
    return Report("word")
