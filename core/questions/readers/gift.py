"""Moodle's GIFT, read as Moodle reads it, except that what Moodle would garble is reported."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from core.i18n import Translator
from core.progress import Progress
from core.questions import rules
from core.questions.choices import Choices
from core.questions.readers import _parts
from core.questions.readers._parts import UNPLAYABLE, Draft, Part
from core.questions.report import Report
from core.questions.rules import Unplayable
from core.reading import images

_ = Translator("moodle")

ESCAPED = "\\:#={}~"
BLANK = _parts.BLANK

# While a question is taken apart, each escape is one control character, which `tidy` has removed.
_STAND_INS = dict(zip(ESCAPED + "n", "\1\2\3\4\5\6\7\x08", strict=True))
_RESTORE = {ord(stand_in): "\n" if sign == "n" else sign for sign, stand_in in _STAND_INS.items()}
_HIDE = str.maketrans({sign: _STAND_INS[sign] for sign in "=#~"})
_ESCAPE = re.compile(r"\\([\\:#={}~n])")

_LOOKS_LIKE_QUESTION = re.compile(
    r"\{\s*+(?:[=~#}]|(?:[tfv]|true|fals[eo]?|verdadero|cert)\s*+[#}])", re.IGNORECASE
)
_CATEGORY = re.compile(r"\$CATEGORY:\s*(?:\$\w+\$/?)?(?:top(?:/|$))?(.*)", re.IGNORECASE)
_LEVEL_TAG = re.compile(r"\[tag:(?:level|nivell?)[- ](\d{1,2})\]", re.IGNORECASE)
_TEXT_FORMAT = re.compile(r"\[(html|moodle|plain|markdown)\]")
_ANSWER = re.compile(r"([=~])\s*+(?:%(-?\d{1,3}(?:[.,]\d+)?)%)?([^=~#]*)(#[^=~]*)?")
# Authors forget to escape the = of an attribute and the # of an entity.
_SIGN_OF_HTML = re.compile(r"""<[a-z]++(?: [\w-]++="[^"<>\n]*+")++ ?/?>|&#\w{1,7};""")
_CLOSING_TAGS = r"\s|</\w+>|<br ?/?>"
_SIGN_IN_LINE = re.compile(r"(?<=[^\n])[=~]")
_SIGN_IN_WORD = re.compile(r"\S[=~]")
_LATEX_WITH_N = re.compile("\x08(?:eq?|u|abla|ot|otin|leq|geq)\\b")


class _Block(NamedTuple):
    line: int
    lines: list[str]
    as_written: list[str]
    """With their indentation, which code needs."""
    level: int | None
    category: str


def likeness(text: str) -> int:
    """Count the things in a text that look like GIFT questions."""
    return len(_LOOKS_LIKE_QUESTION.findall(text))


def read(text: str, progress: Progress, choices: Choices | None = None) -> Report:
    """Return the report of a GIFT file."""
    report, choices = Report("gift"), choices or Choices()
    load_picture = partial(images.named, folder=choices.folder)
    for block in _blocks(text.split("\n"), progress):
        source = "\n".join(block.as_written)
        source = rules.tidy(source if "<pre" in source else "\n".join(block.lines))
        try:
            draft, correct = _draft(source, block, load_picture)
        except Unplayable as error:
            report.skip(block.line, str(error), source)
            continue
        if correct is None:
            report.take_unkeyed(block.line, source, draft.question, choices.keys)
        else:
            report.take(block.line, source, partial(draft.question, correct))
    return report


def _blocks(lines: list[str], progress: Progress) -> Iterator[_Block]:
    """Yield each question's lines. A blank line too many or too few is forgiven if clear."""
    block: _Block | None = None
    category, level = "", None
    after_blank = opened = closed = False
    for number, line in enumerate(map(str.strip, lines), 1):
        if not number % 1024:
            progress.report(number, len(lines))
        if not line:
            after_blank = True
        elif line.startswith("//"):
            if tag := _LEVEL_TAG.search(line):
                with suppress(Unplayable):  # then it is somebody's own tag, not our level
                    level = rules.read_level(tag[1])
        elif named := _CATEGORY.match(line):
            category, after_blank = named[1], True
        else:
            bare = _hide_escapes(line)
            if block is None:
                starts = True
            elif closed:
                starts = after_blank or _starts_another(block.lines[-1], lines, number - 1)
            elif after_blank:
                starts = not (line[0] in "=~#}" if opened else line == "{")
            else:
                starts = opened and line.startswith("::")
            if block is None or starts:
                if block:
                    yield block
                block, level = _Block(number, [], [], level, category), None
                opened = closed = False
            block.lines.append(line)
            in_answers = opened and not closed
            block.as_written.append(line if in_answers else lines[number - 1])
            after_blank = False
            if "{" in bare or "}" in bare:
                opened, closed = True, bare.rfind("}") > bare.rfind("{")
    if block:
        yield block


def _starts_another(previous: str, lines: list[str], index: int) -> bool:
    """Tell the next question, with no blank line before it, from text that follows a gap."""
    line = lines[index].lstrip()
    if not previous.endswith("}") or line[0] in "=~#{}":
        return False
    ahead = "\n".join(lines[index : index + 3]).partition("\n\n")[0]
    ends_answers = previous == "}" or previous[0] in "=~#" or _LOOKS_LIKE_QUESTION.search(previous)
    return bool(ends_answers and (line.startswith("::") or _LOOKS_LIKE_QUESTION.search(ahead)))


def _hide_escapes(text: str) -> str:
    return _ESCAPE.sub(lambda escape: _STAND_INS[escape[1]], text) if "\\" in text else text


def _draft(
    source: str, block: _Block, load_picture: Callable[[str], bytes]
) -> tuple[Draft, int | None]:
    """Return the question, and which answer is right if any is marked."""
    doubts: list[str] = []
    title, body = "", _hide_escapes(source)
    if body.startswith("::"):
        title, closed, body = body[2:].partition("::")
        if not closed:
            raise Unplayable(_("The title opens with :: but is not closed."))
    before, inside, after = _split_braces(body)
    style, before = _take_style(before, "moodle")
    if style != "plain" and ("$" in body or "\\(" in body) and _LATEX_WITH_N.search(body):
        raise Unplayable(_("GIFT reads the \\n in its formula as a line break. Write \\\\n."))
    if style != "plain":
        inside = _SIGN_OF_HTML.sub(lambda found: found[0].translate(_HIDE), inside)
    # A title may be followed by a line break, but the spaces around a gap belong to the sentence.
    text = (
        f"{before}{BLANK}{after}" if re.sub(_CLOSING_TAGS, "", after) else before.strip() or title
    )
    inside, _mark, explanation = inside.partition("####")
    choices, correct, feedback = _choices(inside.strip(), doubts)
    draft = Draft(
        Part(style, _restore(text)),
        [_part(choice, style) for choice in choices],
        _part(explanation.strip() or feedback, style),
        load_picture,
        _restore(title),
        block.level,
        block.category,
        doubts=doubts,
    )
    return draft, correct


def _split_braces(body: str) -> tuple[str, str, str]:
    opening, closing = body.count("{"), body.count("}")
    if not opening and not closing:
        raise Unplayable(_("It is only text, with no answers between braces."))
    if opening > 1 or closing > 1:
        raise Unplayable(
            _(
                "It has more than one pair of braces. Write \\{…\\} inside text or formulas, and "
                "leave a blank line between questions."
            )
        )
    before, _brace, rest = body.partition("{")
    inside, closed, after = rest.partition("}")
    if not closed:
        raise Unplayable(_("Its answers lack the opening or the closing brace."))
    return before, inside, after


def _choices(inside: str, doubts: list[str]) -> tuple[list[str], int | None, str]:
    """Return the answers, which is right and its feedback. Types are tried in Moodle's order."""
    if not inside:
        raise Unplayable(UNPLAYABLE["essay"]())
    if inside.startswith("#"):
        raise Unplayable(UNPLAYABLE["numerical"]())
    if "~" in inside:
        return _multiple_choice(inside, doubts)
    if "=" in inside and "->" in inside:
        raise Unplayable(UNPLAYABLE["matching"]())
    word, *feedback = inside.split("#")
    truth = rules.read_truth(word.strip())
    if truth is None:
        raise Unplayable(UNPLAYABLE["shortanswer"]())
    # The first feedback is for whoever answers wrongly, and the second for the right answer.
    return list(rules.true_and_false()), int(not truth), "".join(feedback[1:2])


def _multiple_choice(inside: str, doubts: list[str]) -> tuple[list[str], int | None, str]:
    if inside[0] not in "=~":
        raise Unplayable(_("Its first answer does not start with = or ~."))
    if "\n" in inside and _is_one_a_line(inside) and _SIGN_IN_LINE.search(inside):
        inside = _SIGN_IN_LINE.sub(lambda sign: _STAND_INS[sign[0]], inside)
        doubts.append(_("An = or ~ inside an answer was read as text. Moodle needs \\= or \\~."))
    answers = _ANSWER.findall(inside)
    weights = [
        float(weight.replace(",", ".")) if weight else 100 * (sign == "=")
        for sign, weight, _text, _feedback in answers
    ]
    right = [index for index, weight in enumerate(weights) if weight >= 100]
    on_own_line = 1 + inside.count("\n=") + inside.count("\n~")
    if 1 < on_own_line < len(answers) and (len(right) > 1 or _SIGN_IN_WORD.search(inside)):
        raise Unplayable(_("An = or ~ inside an answer starts another answer. Write \\= or \\~."))
    if len(right) > 1 or ("=" not in inside and sum(weight > 0 for weight in weights) > 1):
        raise Unplayable(rules.SEVERAL_RIGHT())
    if not right:
        return [answer[2] for answer in answers], None, ""
    for _sign, _weight, text, feedback in answers:
        if feedback.strip() == "#" and text[-1:].isalpha() and not all(a[3] for a in answers):
            doubts.append(_("A # ends an answer and was left out. Write \\# to keep it."))
    return [answer[2] for answer in answers], right[0], answers[right[0]][3][1:]


def _is_one_a_line(inside: str) -> bool:
    """Return whether the lines' first signs alone make a question with one right answer."""
    signs = [line[0] for line in inside.split("\n") if line]
    return signs.count("=") == 1 and "~" in signs and not re.search(r" ~\S", inside)


def _take_style(text: str, default: str) -> tuple[str, str]:
    text = text.lstrip()
    named = _TEXT_FORMAT.match(text)
    return (named[1], text[named.end() :]) if named else (default, text)


def _part(text: str, default_style: str) -> Part:
    style, text = _take_style(text, default_style)
    return Part(style, _restore(text))


def _restore(text: str) -> str:
    return text if text.isprintable() else text.translate(_RESTORE)
