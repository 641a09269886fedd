"""From a question's parts, each in one of Moodle's text formats, to the question."""

import html
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from core.errors import UserError
from core.i18n import Translator, language
from core.questions import rules
from core.questions.model import Question
from core.questions.readers import markup
from core.questions.rules import Unplayable

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_ = Translator("moodle")

BLANK = "_____"
UNPLAYABLE = {
    "essay": _.later("Essay questions cannot be played."),
    "numerical": _.later("Numerical questions cannot be played."),
    "matching": _.later("Matching questions cannot be played."),
    "shortanswer": _.later("Short-answer questions cannot be played."),
}
"""By Moodle's name for the type."""

_NOT_MARKDOWN = r"(?s)\\\(.{1,2000}?\\\)|\\\[.{1,2000}?\\\]|\$\$?[^$]++\$\$?|(?<=[\w)])\*(?=[\w(])"
_IN_A_LANGUAGE = r"(?s)\{mlang +([\w, ]+)\}((?:(?!\{mlang).)*+)\{mlang\}"


class Part(NamedTuple):
    style: str
    """``html``, ``plain``, ``markdown``, or ``moodle``, which is HTML if it looks it."""
    source: str


@dataclass
class Draft:
    """A question as its file has it."""

    text: Part
    answers: Sequence[Part]
    explanation: Part
    load_picture: Callable[[str], bytes]
    """Is handed a picture's source, and may raise `UserError`."""
    title: str = ""
    level: int | None = None
    category: str = ""
    keep_order: bool | None = None
    picture_source: str = ""
    """Of a picture that stands outside the text."""
    doubts: Sequence[str] = ()
    """Those that its reader has already."""

    def question(self, correct: int, doubts: list[str]) -> Question:
        """Return the question, and add to `doubts` whatever it loses."""
        doubts += self.doubts
        asked = _content(self.text, "")
        show = partial(_answer, asked=asked.text, is_code=self._answers_are_code(asked.text))
        answers = [show(answer) for answer in self.answers]
        explanation = _content(self.explanation, "")
        texts = [answer.text for answer in answers]
        for content in (asked, *answers):
            doubts += content.dropped
        if any(answer.pictures or (answer.dropped and not answer.text) for answer in answers):
            if not all(texts) or len(set(texts)) < len(texts):
                raise Unplayable(
                    _("Its answers are pictures or recordings, and an answer can only be text.")
                )
            doubts.append(_("The pictures in its answers were left out."))
        if explanation.pictures:
            doubts.append(_("The picture in its explanation was left out."))
        doubts += [_("In its explanation: {note}", note=note) for note in explanation.dropped]
        if len(explanation.text) > rules.LONGEST_EXPLANATION:
            doubts.append(_("Its explanation is too long, and was left out."))
            explanation = markup.Content("")
        picture = b""
        if source := asked.pictures[0] if asked.pictures else self.picture_source:
            try:
                picture = self.load_picture(source)
            except UserError as error:
                doubts.append(str(error))
        return rules.make_question(
            asked.text or self.title,
            texts,
            correct,
            self.level,
            self.category,
            explanation.text,
            picture,
            self.keep_order,
        )

    def _answers_are_code(self, asked: str) -> bool:
        """Tell a question about HTML, whose answers are to be shown as they are written."""
        sources = [answer.source for answer in self.answers if answer.style == "moodle"]
        if any("&lt;" in source for source in sources):
            return False  # its author has escaped them
        return any("<" in source for source in sources) and markup.is_about_html(asked)


def shown(part: Part) -> str:
    """Return a part's text alone."""
    return _content(part, "").text


def _answer(part: Part, asked: str, is_code: bool) -> markup.Content:
    if is_code and part.style == "moodle":
        return markup.Content(part.source.strip())
    return _content(part, asked)


def _content(part: Part, asked: str) -> markup.Content:
    style, source = part
    if style == "plain" or not source:
        return markup.Content(source.strip())
    if "{mlang" in source:
        source = _in_one_language(source)
    if style == "html":
        return markup.read(source, asked=asked)
    if style == "markdown":
        return markup.read(_from_markdown(source.strip()), asked=asked)
    if markup.looks_like_html(source):
        return markup.read(source, keep_lines=True, asked=asked)
    return markup.Content(source.strip())


def _in_one_language(source: str) -> str:
    """Of the alternatives of Moodle's language filter, take the interface's, or else the first."""
    offered = [languages for languages, _text in re.findall(_IN_A_LANGUAGE, source)]
    liked = [languages for languages in offered if re.search(rf"\b{language()}", languages)]
    chosen = (liked or offered)[:1]
    return re.sub(_IN_A_LANGUAGE, lambda block: block[2] if block[1] in chosen else "", source)


def _from_markdown(source: str) -> str:
    if len(source) > markup.LONGEST and "data:" not in source:
        return source  # for `markup.read` to refuse
    kept: list[str] = []

    def keep(found: re.Match[str]) -> str:
        kept.append(html.escape(found[0], quote=False))
        return "\ue000"

    # Markdown would take the backslashes out of formulas, and read 2*3*4 as a 3 in italics.
    source = re.sub(_NOT_MARKDOWN, keep, source.replace("\ue000", ""))
    # On a single line, "> 5" and "- 3" are not a quotation and a list.
    made = _markdown().render(source) if "\n" in source else _markdown().renderInline(source)
    kept.reverse()
    return re.sub("\ue000|%EE%80%80", lambda _mark: kept.pop() if kept else "", made)


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt().enable("table")
