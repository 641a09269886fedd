"""Searching a bank as its author types."""

from collections.abc import Mapping

from core import maths_text
from core.progress import Progress
from core.questions.model import Question
from core.reading.text import fold


class Finder:
    """Remembers each question's folded text, so that only the first search of a bank is slow."""

    def __init__(self) -> None:
        self._folded: dict[Question, str] = {}

    def find(self, entries: Mapping[str, Question], query: str, progress: Progress) -> list[str]:
        """Return the entries that have every word of `query` anywhere, whatever case or accents."""
        words, found = fold(query).split(), []
        for count, (entry, question) in enumerate(entries.items()):
            if not count % 256:
                progress.report(count, len(entries))
            text = self._folded.get(question)
            if text is None:
                parts = (question.text, *question.answers, question.category, question.explanation)
                text = self._folded[question] = fold(" ".join(map(maths_text.plain, parts)))
            if all(word in text for word in words):
                found.append(entry)
        return found
