"""A bank as a test on paper: versions with the same questions in other orders, and one key."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase

from core import formats
from core.errors import UserError
from core.i18n import Translator, language
from core.play.dice import Dice
from core.printing import _layout
from core.printing._layout import Layout
from core.printing._page import BODY_TOP, KEY_TITLE, draw_foot, draw_heading, save
from core.printing.job import PAPERS, PrintJob
from core.printing.pen import CAPITAL, DARK, LIGHT, MID, Pen
from core.progress import Progress
from core.questions.model import Question
from core.questions.order import shuffled

_ = Translator("printing")

MOST_VERSIONS = len(ascii_uppercase)
MOST_PRINTED = 10_000
"""Questions, counted once for each version."""

_SIZE, _LEGIBLE = 11.0, 7.0
_INDENT, _GAP = 28.0, 15.0
_INSTRUCTIONS = 24.0
_TRIES, _MOST_NAMED = 20, 10
_KEY_ACROSS, _KEY_GROUP, _KEY_ROW, _KEY_LABEL = 20, 5, 20.0, 58.0


def deal_versions(
    questions: Sequence[Question], versions: int, seed: int, count: int | None = None
) -> list[list[Question]]:
    """Return each version's questions: all, or the same draw of `count`.

    The first version has them in the bank's order. Every version shuffles the answers, as many
    files put the right one first. Raises `UserError` past a limit.
    """
    count = len(questions) if count is None else count
    if not questions:
        raise UserError(_("There are no questions to print."))
    if not 1 <= count <= len(questions):
        most = formats.number(len(questions))
        raise UserError(_("The number of questions goes from 1 to {n}.", n=most))
    if not 1 <= versions <= MOST_VERSIONS:
        raise UserError(_("The number of versions goes from 1 to {n}.", n=MOST_VERSIONS))
    if count * versions > MOST_PRINTED:
        raise UserError(
            _(
                "A test can print {n} questions among all its versions. "
                "Choose fewer questions or fewer versions.",
                n=formats.number(MOST_PRINTED),
            )
        )
    places = Dice("test", seed).sample(range(len(questions)), count)
    drawn = [questions[place] for place in sorted(places)]
    dealt: list[list[Question]] = []
    keys: set[tuple[int, ...]] = set()
    for number in range(versions):
        dice = Dice("test", seed, number)
        for _try in range(_TRIES):  # a very short test has few keys to go round
            version = [_shuffled(q, dice) for q in (dice.shuffled(drawn) if number else drawn)]
            if (key := tuple(question.correct for question in version)) not in keys:
                break
        keys.add(key)
        dealt.append(version)
    return dealt


def _shuffled(question: Question, dice: Dice) -> Question:
    order = shuffled(question, dice)
    answers = tuple(question.answers[index] for index in order)
    return replace(question, answers=answers, correct=order.index(question.correct))


def write_test(
    path: Path | str,
    job: PrintJob,
    questions: Sequence[Question],
    seed: int,
    count: int | None = None,
    pictures: Callable[[str], bytes] | None = None,
    progress: Progress | None = None,
    two_sided: bool = False,
) -> list[list[Question]]:
    """Write ``job.sheets`` versions of a test and then their key, and return the versions.

    `pictures` gives the picture with a hash, for questions that do not carry theirs. With
    `two_sided`, a blank page keeps the next version, or the key, off the back of a version.
    """
    progress = progress or Progress()
    versions = deal_versions(questions, job.sheets, seed, count)
    pen = Pen(PAPERS[job.paper], job.title, language())
    room = _room(pen)
    photos: dict[str, bytes] = {}
    missing, small = [], []
    steps = len(versions) * len(versions[0])
    for index, version in enumerate(versions):
        blocks = []
        for number, question in enumerate(version, 1):
            progress.report(index * len(version) + number / 2, steps)
            if question.picture not in photos:
                fetch = pictures if question.picture and not question.picture_data else None
                photos[question.picture] = fetch(question.picture) if fetch else b""
            data = question.picture_data or photos[question.picture]
            size = _SIZE
            while (block := _block(number, question, data, size, pen.width)).height > room:
                size *= 0.9
            blocks.append(block)
            if not index and question.picture and not _layout.photo(data).height:
                missing.append(number)
            if not index and size < _LEGIBLE:
                small.append(number)
        letter = ascii_uppercase[index] if versions[1:] else ""
        pages = _draw_version(pen, job.title, letter, blocks, progress)
        if two_sided and pages % 2 and (job.key or version is not versions[-1]):
            pen.decorate = partial(draw_foot, pen, _("This side is blank."))
            pen.new_page()
    if job.key:
        _draw_key(pen, job.title, versions, progress)
    save(pen, path, job, progress)
    if job.warn and missing:
        job.warn(_("These questions have lost their picture: {numbers}.", numbers=_named(missing)))
    if job.warn and small:
        sentence = _.later("These questions fit on a page only in very small type: {numbers}.")
        job.warn(sentence(numbers=_named(small)))
    return versions


def _room(pen: Pen) -> float:
    """Return the height that a first page has for questions."""
    return pen.bottom - BODY_TOP - _GAP / 2 - _INSTRUCTIONS


def _named(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers[:_MOST_NAMED])) + "…" * (len(numbers) > _MOST_NAMED)


def _block(number: int, question: Question, picture: bytes, size: float, width: float) -> Layout:
    room = width - _INDENT
    photo = _layout.photo(picture, size / _SIZE)
    answers = _layout.options(ascii_lowercase, question.answers, size, room, photo)
    body = _layout.stacked([_layout.passage(question.text, size, room), answers], size * 0.45)
    label = _layout.passage(f"{number}.", size * (1 if number < 1000 else 0.75), width, True)
    return _layout.aligned([(_INDENT - 6 - label.width, label), (_INDENT, body)])


def _draw_version(
    pen: Pen, title: str, letter: str, blocks: Sequence[Layout], progress: Progress
) -> int:
    """Return how many pages it took."""
    badge = _("Version {letter}", letter=letter) if letter else ""
    pages: list[list[Layout]] = [[]]
    free = room = _room(pen)
    for block in blocks:
        if block.height > free and pages[-1]:
            pages.append([])
            free = room + _INSTRUCTIONS
        pages[-1].append(block)
        free -= block.height + _GAP
    pen.decorate = partial(draw_heading, pen, title, badge=badge)
    for number, page in enumerate(pages, 1):
        pen.new_page()
        draw_foot(pen, right=_("Page {n} of {total}", n=number, total=len(pages)))
        pen.y += _GAP / 2
        if number == 1:
            pen.bookmark(badge or title)
            task = _("Circle the letter of the right answer. Each question has only one.")
            pen.text(pen.left, pen.y + 7, task, 10, grey=DARK, fit=pen.width)
            pen.y += _INSTRUCTIONS
        for place, block in enumerate(page):
            progress.check()
            if place or number == 1:
                pen.line(pen.left, pen.y - _GAP / 2, pen.right, pen.y - _GAP / 2, 0.5, LIGHT)
            block.draw(pen, pen.left, pen.y)
            pen.y += block.height + _GAP
    return len(pages)


def _draw_key(
    pen: Pen, title: str, versions: Sequence[Sequence[Question]], progress: Progress
) -> None:
    """Draw tables with a column for each question and a row for each version."""

    def decorate() -> None:
        draw_heading(pen, title, KEY_TITLE())
        draw_foot(pen)

    pen.decorate = decorate
    pen.new_page()
    pen.bookmark(KEY_TITLE())
    step = (pen.width - _KEY_LABEL) / _KEY_ACROSS
    left, height = pen.left + _KEY_LABEL, _KEY_ROW * (len(versions) + 1)
    for start in range(0, len(versions[0]), _KEY_ACROSS):
        progress.check()
        pen.need(height)
        places = range(start, min(start + _KEY_ACROSS, len(versions[0])))
        right, top = left + len(places) * step, pen.y
        rows = [(_("Question"), [str(place + 1) for place in places])]
        for letter, version in zip(ascii_uppercase, versions, strict=False):
            label = _("Version {letter}", letter=letter) if versions[1:] else _("Answer")
            rows.append((label, [ascii_lowercase[version[place].correct] for place in places]))
        for line, (label, cells) in enumerate(rows):
            size, grey = (12, 0.0) if line else (8.5, DARK)
            middle = pen.y + _KEY_ROW / 2
            if line:
                pen.line(pen.left, pen.y, right, pen.y, 0.6, LIGHT if line > 1 else DARK)
            where = pen.left + 6, middle + 9 * CAPITAL / 2
            pen.text(*where, label, 9, bold=bool(line), grey=grey, fit=_KEY_LABEL - 10)
            where = left + step / 2, middle + size * 0.3
            pen.spaced(*where, step, cells, size, bold=bool(line), grey=grey)
            pen.y += _KEY_ROW
        for place in range(0, len(places), _KEY_GROUP):
            pen.line(left + place * step, top, left + place * step, pen.y, 0.6, MID)
        pen.box(pen.left, top, right - pen.left, height, 4)
        pen.y += 14
