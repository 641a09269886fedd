"""From the drafts of a test to its report: the right answers, and all that has to be said."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.questions import rules
from core.questions.choices import Choices, Counting
from core.questions.model import MOST_ANSWERS, Question
from core.questions.readers._typed import keys, marks, naming, passages, wording
from core.questions.readers._typed.draft import Draft, Test
from core.questions.readers._typed.lines import Line, join
from core.questions.readers._typed.naming import Named, Numbers, UnclearError
from core.questions.report import Report
from core.questions.rules import Unplayable

_ = Translator("typed-tests")

_OWN_TRUTH = re.compile(r"(?:[(\[] ?(\w{1,9}) ?[)\]]|(?:(?<=[.?:])\s|\t|\s[-–—→]\s)(\w{1,9}))\.?$")
_BOTH_TRUTHS = re.compile(
    r"(?i)\n\s*(?:[VT][.)] )?(?:true|verdadero|cierto|cert|vertader)\s+(?:F[.)] )?fals[eo]?$"
)
_STYLES = {
    "bold": _.later("bold type"),
    "italic": _.later("italics"),
    "underline": _.later("underlining"),
    "struck": _.later("striking out"),
    "highlight": _.later("highlighting"),
    "colour": _.later("colour"),
    "font": _.later("font or size"),
    "picture": _.later("a picture"),
    "": _.later("indentation"),
}


def fill(report: Report, test: Test, choices: Choices, progress: Progress) -> Report:
    keys.take_from_questions(test)
    keys.take_from_preamble(test, report)
    keys.hand_out(test, report)
    for draft in test.drafts:
        _remove_points(draft.stem)
    passages.hand_out(test)
    keyed = all(draft.said for draft in test.drafts if draft.run)
    marked, inferred = marks.read([draft.run for draft in test.drafts], keyed)
    found = _once([_Found(*pair) for pair in zip(test.drafts, marked, strict=True)])
    numbers = _count(report, found, choices)
    for mark, line in {_name_of(trait): line for trait, line in reversed(inferred.items())}.items():
        report.note(line, _("The right answers were told by this mark: {mark}.", mark=mark))
    for done, one in enumerate(found):
        progress.report(done, len(found))
        one.add_to(report, numbers, choices)
        if one.draft.after and not one.explained_after:
            _note_stray(report, one.draft.after)
    for lines in test.strays:
        _note_stray(report, lines)
    report.notes.sort(key=lambda note: note.line)
    return report


def _remove_points(stem: list[Line]) -> None:
    """Take off what a question is worth on paper."""
    if stem and (points := wording.POINTS.match(stem[0].text)):
        stem[0] = stem[0].cut(points.end())
    if stem and (points := wording.POINTS.search(text := stem[-1].text, max(len(text) - 20, 0))):
        stem[-1].text = text[: points.start()].rstrip() + text[points.end() :]


def _once(found: list["_Found"]) -> list["_Found"]:
    """Leave out the blank copy of a test that comes again with its answers."""
    blank = [not (one.draft.said or one.draft.hints or one.marked.pointed) for one in found]
    if all(blank) or not any(blank):
        return found
    names = [(join(one.draft.stem), *one.marked.texts) for one in found]
    answered = {name for name, is_blank in zip(names, blank, strict=True) if not is_blank}
    return [one for at, one in enumerate(found) if not (blank[at] and names[at] in answered)]


def _name_of(trait: marks.Trait) -> str:
    if trait.where in ("style", "indent"):
        return _STYLES[trait.what.partition(" ")[0]]()
    return _("“{sign}”", sign=trait.what)


def _count(report: Report, found: list["_Found"], choices: Choices) -> Numbers:
    """Settle what bare numbers mean, or leave the question of how they count in the report."""
    answers = [
        (said, one)
        for one in found
        if 1 < len(one.marked.texts) <= MOST_ANSWERS
        for said in (*one.draft.said, *one.draft.hints[:1])
    ]
    numbers = naming.numbers((said, one.marked.texts) for said, one in answers)
    if not numbers.as_places or numbers.first is not None:
        return numbers
    for said, one in answers:
        number, texts = naming.number_in(said), one.marked.texts
        if number and number < len(texts) and not "".join(one.labels).isdecimal():
            text = join(one.draft.stem)
            report.counting = Counting(text, texts[number], texts[number - 1], choices.counts_from)
            break
    return replace(numbers, first=choices.counts_from)


def _note_stray(report: Report, lines: Sequence[Line]) -> None:
    """Name text that belongs to no question, unless it is as slight as a title or a greeting."""
    text = join(lines)
    asking = [line for line in lines if line.text.endswith("?") or wording.ANSWER.match(line.text)]
    for line in asking[:50]:
        report.note(line.number, _("This line belongs to no question with options."), line.text)
    if any(line.pictures for line in lines):
        report.note(lines[0].number, _("A picture outside the questions was left out."), text)
    elif not asking and (
        len(text) > 160
        or (len(lines) > 1 and wording.INSTRUCTS.match(text))
        or (report.questions and any(line.code or line.row for line in lines))
    ):
        report.note(lines[0].number, _("Text outside the questions was left out."), text)


@dataclass
class _Found:
    draft: Draft
    marked: marks.Marked

    @property
    def labels(self) -> Sequence[str]:
        run = self.draft.run
        return [item.label.lower() for item in run.options if item.label] if run else []

    @property
    def explained_after(self) -> bool:
        """Whether the text under the options is an explanation, which only a marked test has."""
        asks = any(line.text.endswith("?") for line in self.draft.after)
        instructs = any(wording.INSTRUCTS.match(line.text) for line in self.draft.after[:1])
        return bool(self.marked.pointed) and not (asks or instructs)

    def add_to(self, report: Report, numbers: Numbers, choices: Choices) -> None:
        draft = self.draft
        text = join(draft.stem)
        source = text or " ".join(self.marked.texts[:1])
        reason = ""
        try:
            if not draft.run:
                text = self.as_true_or_false(text)
            self.check_options()
            if report.counting and report.counting.chosen is None and self.is_counted():
                raise Unplayable(_("Its right answer is a number that may count from 0 or from 1."))
            right = self.right(numbers)
        except UnclearError as error:
            right, reason = None, str(error)
        except Unplayable as error:
            report.skip(draft.line, str(error), source)
            return
        if right:
            report.take(draft.line, source, partial(self.make, text, right.rest, right.place))
        else:
            asked = len(report.unkeyed)
            report.take_unkeyed(draft.line, source, partial(self.make, text, ""), choices.keys)
            if reason and report.unkeyed[asked:] and report.unkeyed[-1].chosen is None:
                report.skipped[-1] = report.skipped[-1]._replace(reason=reason)

    def is_counted(self) -> bool:
        said = (*self.draft.said, *self.draft.hints[:1])
        return any(naming.number_in(one) is not None for one in said)

    def as_true_or_false(self, text: str) -> str:
        """Give a question with no options those two, if it is one. Returns its text."""
        draft = self.draft
        if spelled_out := _BOTH_TRUTHS.search(text, max(len(text) - 60, 0)):
            text = text[: spelled_out.start()]
        own = _OWN_TRUTH.search(text, max(len(text) - 20, 1))
        offered = wording.TRUE_OR_FALSE.search(text)
        if own and not (offered and offered.end() > own.start()):
            word = own[1] or own[2]
            if rules.read_truth(word) is not None and word not in ("t", "v", "f", "ver"):
                draft.said.append(word)
                text = text[: own.start()].rstrip()
        said = draft.said or draft.hints[:1]
        is_offered = offered or spelled_out or wording.TRUE_OR_FALSE.search(draft.category)
        if not (any(map(naming.truth_in, said)) if said else is_offered):
            raise Unplayable(_("No options such as A) and B) follow this line."))
        self.marked.texts, self.marked.comments = list(rules.true_and_false()), ["", ""]
        return text

    def check_options(self) -> None:
        rules.check_count(len(self.marked.texts))
        run = self.draft.run
        if not run:
            return
        if run.kind == "letter":
            places = [item.place for item in run.options]
            if places[0] in (1, 2) or places != list(range(places[0], places[0] + len(places))):
                raise Unplayable(_("Its options are not lettered A, B, C… in order."))
        for item, text in zip(run.options, self.marked.texts, strict=True):
            if not text and any(line.pictures or line.dropped for line in item.lines):
                raise Unplayable(_("Its answers are pictures or objects, which cannot be played."))

    def right(self, numbers: Numbers) -> Named | None:
        """Return what every mark, answer line and key agrees on."""
        draft, texts = self.draft, self.marked.texts
        named = [naming.find(said, texts, self.labels, numbers) for said in draft.said]
        hinted = set()
        for hint in draft.hints:
            try:
                named.append(naming.find(hint, texts, self.labels, numbers))
                hinted.add(named[-1].place)
            except UnclearError:
                draft.explanation.insert(0, Line(draft.line, hint))
        pointed = self.marked.pointed
        if len(hinted) > 1 or any(len(places) > 1 for places in pointed):
            raise Unplayable(rules.SEVERAL_RIGHT())
        named += [Named(places[0]) for places in pointed]
        for other in named[1:]:
            if other.place != named[0].place:
                raise naming.disagreement(texts[named[0].place], texts[other.place])
        return max(named, key=lambda one: len(one.rest), default=None)

    def make(self, text: str, said: str, right: int, doubts: list[str]) -> Question:
        draft = self.draft
        options = [line for item in draft.run.options for line in item.lines] if draft.run else []
        after = draft.after if self.explained_after else []
        for line in (*draft.stem, *options, *after, *draft.explanation):
            doubts += line.dropped
        doubts += draft.doubts
        pictured = [] if "picture" in self.marked.styles else options
        if any(line.pictures for line in (*pictured, *after, *draft.explanation)):
            doubts.append(_("A picture in or after its answers was left out."))
        self.note_styles(text, options, doubts)
        comment = self.marked.comments[right] if right < len(self.marked.comments) else ""
        explanation = join([*after, *draft.explanation]) or comment.lstrip("->• ") or said
        if len(explanation) > rules.LONGEST_EXPLANATION:
            doubts.append(_("Its explanation is too long, and was left out."))
            explanation = ""
        try:
            level = rules.read_level(draft.level)
        except Unplayable as error:
            level = None
            doubts.append(str(error))
        texts, picture = self.marked.texts, self.picture(doubts)
        return rules.make_question(text, texts, right, level, draft.category, explanation, picture)

    def picture(self, doubts: list[str]) -> bytes:
        pictures = [picture for line in self.draft.stem for picture in line.pictures]
        if len(pictures) > 1:
            doubts.append(_("It has several pictures, and only the first was kept."))
        try:
            return pictures[0]() if pictures else b""
        except UserError as error:
            doubts.append(str(error))
            return b""

    def note_styles(self, text: str, options: list[Line], doubts: list[str]) -> None:
        """Say which formatting is lost that the question may depend on."""
        partial_styles = {
            style
            for at, line in enumerate((*self.draft.stem, *options))
            for style, share in line.shares().items()
            if share < 1 and not style.startswith("font")
            if (at < len(self.draft.stem) or style not in self.marked.styles)
        }
        if not partial_styles:
            return
        if wording.NAMES_A_STYLE.search(text):
            partial_styles |= {s for line in self.draft.stem[1:] for s in line.shares()}
        else:
            partial_styles &= {"underline", "struck", "highlight"}
        for style in sorted({style.partition(" ")[0] for style in partial_styles}):
            doubts.append(
                _(
                    "Some of its words are set apart in a way that is not shown: {mark}. Check "
                    "that it still makes sense.",
                    mark=_STYLES[style](),
                )
            )
