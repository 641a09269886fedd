"""Tells a glossary from a plain list, and parts each word from its definition."""

from core.words._glossary.anki import from_anki
from core.words._glossary.cards import Card, Glossary, Reading
from core.words._glossary.lines import from_lines, rows_on_one_line, without_topic
from core.words._glossary.table import from_table, names_definitions

__all__ = [
    "Card",
    "Glossary",
    "Reading",
    "from_anki",
    "from_lines",
    "from_table",
    "names_definitions",
    "rows_on_one_line",
    "without_topic",
]
