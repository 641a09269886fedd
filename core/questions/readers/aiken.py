"""Aiken: a question on one line, lettered options, then ``ANSWER: B``."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from string import ascii_uppercase

from core.i18n import Translator
from core.progress import Progress
from core.questions import rules
from core.questions.model import Question
from core.questions.report import Report
from core.questions.rules import Unplayable

_ = Translator("typed-tests")

_KEYWORD = (
    r"(?:(?:correct )?answer|(?:respuesta|resposta)(?: correcta)?|correcta|soluci[oó]n?)[^\S\n]*:"
)
_ANSWER = re.compile(rf"{_KEYWORD}(.*)", re.IGNORECASE)
_OPTION = re.compile(r"([A-Za-z])(?:\)?\.-(?=\s)|\)|\.)(.*)")
_ANSWER_LINE = re.compile(rf"(?im)^[^\S\n]*+{_KEYWORD}[^\S\n]*+[A-Z][.)]?[^\S\n]*$")
_TWO_OPTIONS = re.compile(r"(?im)^[^\S\n]*+A[.)].*+\n\s*+B[.)]")
_LETTER = re.compile(r"\(?([A-Za-z])(?:[.)]|\s|$)(.*)")
_LETTERS = re.compile(r"[A-Z](?:(?:\s*[,;/]\s*|\s+(?:(?:y|i|and)\s+)?)[A-Z])+", re.IGNORECASE)


@dataclass
class _Draft:
    line: int
    text: str = ""
    letters: list[str] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    answer: str | None = None

    def question(self, _doubts: list[str]) -> Question:
        if not self.text:
            raise Unplayable(_("No question comes before this line."))
        if not self.options:
            raise Unplayable(_("No options such as A) and B) follow this line."))
        if self.answer is None:
            raise Unplayable(_("A line such as “ANSWER: B” is missing after its options."))
        rules.check_count(len(self.options))
        if not ascii_uppercase.startswith("".join(self.letters)):
            raise Unplayable(_("Its options are not lettered A, B, C… in order."))
        if _LETTERS.fullmatch(self.answer):
            raise Unplayable(rules.SEVERAL_RIGHT())
        named = _LETTER.fullmatch(self.answer)
        correct = ascii_uppercase.index(named[1].upper()) if named else len(self.options)
        # The letter may be followed by its own option's text, but by nothing else.
        if not (
            named and self.options[correct:] and named[2].strip() in ("", self.options[correct])
        ):
            raise Unplayable(
                _(
                    "The right answer “{answer}” is not the letter of one of its options.",
                    answer=rules.excerpt(self.answer, 30),
                )
            )
        return rules.make_question(self.text, self.options, correct)


def likeness(text: str) -> float:
    """Weigh what looks like Aiken in a text, on the scale of `gift.likeness`.

    An answer line outweighs the braces that one question about sets or code may have, and lettered
    options alone count for less than any GIFT question.
    """
    return 6 * len(_ANSWER_LINE.findall(text)) + 0.5 * bool(_TWO_OPTIONS.search(text))


def read(text: str, progress: Progress) -> Report:
    """Return the report of an Aiken file."""
    report = Report("aiken")
    for draft in _drafts(text.split("\n"), progress):
        source = draft.text or " ".join(draft.options[:1]) or draft.answer or ""
        report.take(draft.line, source, draft.question)
    return report


def _drafts(lines: list[str], progress: Progress) -> Iterator[_Draft]:
    filled = [(number, line) for number, line in enumerate(map(str.strip, lines), 1) if line]
    draft: _Draft | None = None
    for count, ((number, line), (_next, following)) in enumerate(pairwise([*filled, (0, "")])):
        if not count % 1024:
            progress.report(number, len(lines))
        option, answer = _OPTION.match(line), _ANSWER.match(line)
        # "E. coli is…" and "Answer: which…" are questions when option A comes next.
        is_question = following[:2] in ("A)", "A.", "a)", "a.") and draft is None
        if answer and not (is_question and len(answer[1]) > 3):
            draft = draft or _Draft(number)
            draft.answer = answer[1].strip()
            yield draft
            draft = None
        elif option and not is_question:
            draft = draft or _Draft(number)
            draft.letters.append(option[1].upper())
            draft.options.append(option[2].strip())
        elif draft and _is_wrapped(draft, line) and lines[number - 2].strip():
            draft.text += " " + line
        else:
            if draft:
                yield draft
            draft = _Draft(number, line)
    if draft:
        yield draft


def _is_wrapped(draft: _Draft, line: str) -> bool:
    """Return whether a line plainly carries on the question's sentence."""
    if draft.options or len(draft.text) > rules.LONGEST_TEXT or draft.text[-1] in ".?!":
        return False
    return (line[0].islower() and not draft.text[0].islower()) or (
        "¿" in draft.text and "?" not in draft.text and "¿" not in line
    )
