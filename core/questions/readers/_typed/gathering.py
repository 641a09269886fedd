"""Gathers lines and lists into questions, sections and keys. No right answer is chosen here."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from core.progress import Progress
from core.questions import rules
from core.questions.readers._typed import bare, keys, marks, options, passages, splitting, wording
from core.questions.readers._typed.draft import Draft, Entry, Passage, Test
from core.questions.readers._typed.lines import Line
from core.questions.readers._typed.options import Run

_LONE_KEY = re.compile(r"\W{0,4}(?:[A-Ha-h]|\d)\W{0,3}")
_LETTERS = re.compile(r"[A-H](?:,? ?[A-H]){1,5}")
_FOLLOWS_UP = re.compile(r"¿?(?:Y|I|And|Por qué|Per què|Why|Si|If|En ese|Entonces|Then|So)\b")
_EXPLAINS = re.compile(r"\W*(?:explanation|explicaci|justifica|details|detalles)", re.IGNORECASE)


def gather(lines: list[Line], progress: Progress) -> Test:
    items = options.group(list(splitting.split(lines, progress)), progress)
    forms = {
        _form(line, run)
        for line, run in pairwise(items)
        if isinstance(line, Line) and isinstance(run, Run) and wording.asks(line.text)
    }
    reader = _Reader(items[::-1], forms)
    while reader.items:
        progress.check()
        reader.step()
    reader.close()
    return reader.test


def _form(above: Line, run: Run) -> tuple[int, str, int]:
    return above.heading, run.kind, len(run.options)


@dataclass
class _Reader:
    items: list[Line | Run]
    """What is left to read, with the next at the end."""
    forms: set[tuple[int, str, int]]
    """How the plain questions are laid out, which tells one that is worded as a statement."""
    test: Test = field(default_factory=Test)
    draft: Draft | None = None
    loose: list[Line] = field(default_factory=list)
    """Text since the last thing understood. What comes next tells whose it is."""
    explaining: bool = False
    """Whether that text follows an answer or the label of an explanation."""
    awaited: bool = False
    """Whether the last line was a title such as "Solution", whose value comes next."""
    sharing: bool = False
    """Whether that text is a passage for the questions that come next."""
    title: str = ""
    category: str = ""
    next_category: str = ""
    """A heading inside a key, which is a section's if questions come next."""
    key: list[Entry] | None = None
    """The key that is being read."""

    def ahead(self, distance: int = 0) -> Line | Run | None:
        return self.items[-1 - distance] if distance < len(self.items) else None

    def step(self) -> None:
        item = self.items.pop()
        if isinstance(item, Run):
            self.on_run(item)
        else:
            self.on_line(item)

    def on_line(self, line: Line) -> None:
        if line.code or not line.text:
            self.on_text(line)
        elif self.opens_a_passage(line):
            self.close()
            self.leave_key()
            self.loose, self.sharing = [line], True
        elif not (self.on_key(line) or self.on_label(line) or self.on_start(line)):
            if self.sharing and not self.loose[1:]:
                self.loose.append(line)  # it may be the passage's title
            elif self.is_section(line):
                self.close()
                self.name_section(line.text)
            elif line.heading and not line.aside and not self.is_inner(line):
                self.close()
                self.draft = Draft(line.number, self.category, [line], heading=line.heading)
            else:
                self.on_text(line)

    def opens_a_passage(self, line: Line) -> bool:
        draft = self.draft
        is_free = not (line.aside or (draft and draft.open and not draft.is_title))
        return is_free and passages.announces(line)

    def is_section(self, line: Line) -> bool:
        """Return whether a line that is not marked as a heading is one all the same."""
        draft, following = self.draft, self.ahead()
        if line.heading or line.aside or isinstance(following, Run) or (draft and draft.open):
            return False
        if wording.SECTION.match(line.text) and (line.gap or not self.loose):
            return line.text[-1] != "." or not draft
        start = following and wording.start(following)
        is_title = line.gap and 4 < len(line.text) < 80 and line.text[-1] not in ".?!:_"
        return bool(
            is_title and start and not line.row and (line.text.isupper() or start.number == (1,))
        )

    def is_inner(self, heading: Line) -> bool:
        """Return whether a heading is a part of the question above it."""
        draft = self.draft
        if not draft or not draft.labelled:
            return False
        return 0 < draft.heading < heading.heading or (draft.open and not draft.stem)

    def name_section(self, text: str) -> None:
        if text.endswith(".") and text.count(" ") > 6:
            return  # a sentence, such as a comment that opens with #
        if self.key is not None:
            self.next_category = rules.excerpt(text, rules.LONGEST_CATEGORY)
        elif not wording.ONLY_QUESTIONS.match(text) or not self.title:
            self.category = rules.excerpt(text.strip(" :=-*#"), rules.LONGEST_CATEGORY)
        elif not self.test.drafts:  # the headings above it were those of an introduction
            self.category = self.title
        self.title = self.title or self.category

    def on_text(self, line: Line) -> None:
        draft = self.draft
        if draft and self.awaited and not line.code:
            self.awaited = False
            draft.hints.append(line.text)
        elif draft and draft.run and not (self.loose or draft.said) and _repeats(line, draft.run):
            draft.said.append(line.text)
            self.explaining = True
        elif draft and draft.open:
            draft.stem.append(line)
        else:
            self.loose.append(line)

    def on_key(self, line: Line) -> bool:
        """Read the title of a key, or one of its lines."""
        named = wording.unlabelled(line)[1] if line.heading and self.key is None else line
        title = None if wording.start(named) else wording.KEY_TITLE.match(named.text)
        rest = named.cut(title.end()) if title else line
        entries, used = keys.entries(rest, self.ahead())
        if not (self.test.drafts or (self.draft and not self.draft.is_title)):
            # Above the questions, only bare letters make a key.
            below = self.ahead()
            below = below.lines[0] if isinstance(below, Run) else below
            opens = title and not rest.text and below and keys.entries(below, self.ahead(1))[0]
            if not (opens or (entries and (title or self.key is not None))):
                return False
        if title and not entries and keys.PLURAL.search(title[0]):
            entries = keys.in_a_row(rest)
        if title and not entries and not (self.draft and self.draft.said):
            later = (self.ahead(distance) for distance in range(len(self.items)))
            entries, used = keys.unnumbered(rest, later, self.test, self.draft)
        if title and not entries and (rest.text or not self.key_follows(named)):
            return False
        if self.key is not None and not entries:  # "Test 2: 1-b, 2-a"
            section, colon, _pairs = line.text.partition(":")
            pairs = keys.entries(line.cut(len(section) + 1), None)[0] if colon else []
            if pairs[1:] and section[:1].isalpha():
                entries, self.next_category = pairs, section
        if not title and self.key is None and not self.is_untitled_key(line, entries):
            return False
        if not title and not entries:
            entry = keys.entry(line)
            if not entry or self.options_follow(line):
                return False
            if line.heading and self.key and not any(one.heading for one in self.key[:9]):
                return False  # the document's next chapter
            entries = [entry]
        del self.items[len(self.items) - used :]
        self.close()
        if self.key is None:
            self.key = []
            self.test.keys.append((len(self.test.drafts), self.key))
        if entries:
            entries[0].section, self.next_category = self.next_category, ""
        self.key += entries
        return True

    def leave_key(self) -> None:
        self.category = self.next_category or self.category
        self.key, self.next_category = None, ""

    def is_untitled_key(self, line: Line, entries: list[Entry]) -> bool:
        if self.draft and self.draft.open and not self.test.drafts:
            return False
        if line.text[0] == "1" and keys.quotes(line, self.test.drafts[-200:]):
            return True
        following = self.ahead()
        return len(entries) > 1 or bool(
            entries and isinstance(following, Line) and keys.entries(following, None)[0]
        )

    def key_follows(self, title: Line) -> bool:
        """Tell "Answers" over a key from the same word over one question's options or answer."""
        draft = self.draft
        several = bool(keys.PLURAL.search(title.text))
        for distance in range(6 if several else 1):
            item = self.ahead(distance)
            if item is None:
                break
            if isinstance(item, Run) and draft and draft.open and not distance:
                return all(keys.entries(line, None)[0] for line in item.lines)
            line = item.lines[0] if isinstance(item, Run) else item
            pairs = keys.entries(line.cut(line.text.find(":") + 1), None)[0]
            if pairs[1:] or keys.entries(line, self.ahead(distance + 1))[0]:
                return True
            if entry := keys.entry(line):
                return several and not self.comes_next(entry.number)
            if wording.start(line):
                break
        return False

    def comes_next(self, number: tuple[int, ...]) -> bool:
        return bool(self.draft and self.draft.number and number > self.draft.number)

    def options_follow(self, line: Line) -> bool:
        """Return whether a numbered line in a key is, after all, the next question."""
        for distance in range(8):
            item = self.ahead(distance)
            if isinstance(item, Run):
                if item.sure:
                    return item.kind != "letter" or item.options[0].place == 0
                return item.kind == "bullet" and wording.asks(line.text)
            if item is None or wording.start(item) or wording.is_label(item):
                break
        return False

    def on_label(self, line: Line) -> bool:
        draft, text = self.draft, line.text
        answer = wording.ANSWER.match(text)
        value = text[answer.end() :] if answer else ""
        if self.key and not draft:
            if value:
                self.key[-1].said = value
            return bool(value)
        is_title = not value and bool(answer or wording.ANSWER_TITLE.match(text))
        following = self.ahead()
        if isinstance(following, Run) and not (draft and draft.run and draft.run.sure):
            if wording.OPTIONS_TITLE.match(text) or (is_title and not (draft and draft.run)):
                return True
            if wording.asks(text) and not draft:
                return False
        elif isinstance(following, Run) and wording.OPTIONS_TITLE.match(text):
            return True
        if is_title and self.is_for_all(line):
            self.close()
            return True
        if value or is_title:
            return self.on_answer(line, value)
        if named := wording.FIELD.match(text):
            return self.on_field(line, named)
        if draft and line.aside and line.heading:  # the summary of a <details>
            self.explaining = True
            self.awaited = not (draft.said or _EXPLAINS.match(text))
            return True
        return False

    def is_for_all(self, title: Line) -> bool:
        """Return whether "Answers" ends a test, and so is not about its last question alone."""
        last = self.test.drafts[-1] if self.test.drafts else None
        is_unanswered = last and last.run and not (last.closed or last.said or last.hints)
        return bool(is_unanswered and keys.PLURAL.search(title.text))

    def on_answer(self, line: Line, value: str) -> bool:
        draft = self.draft
        if self.loose and (
            not draft
            or (not draft.labelled and (draft.said or self.loose[-1].text.endswith("?")))
            or (draft.said and self.loose[-1].text.endswith("?"))
        ):
            self.begin_unnumbered()
            draft = self.draft
        if not draft:
            if value:
                self.test.strays.append([line])
            return True
        if not value.strip("_.… "):
            self.awaited = not value
        elif (draft.said and not _LONE_KEY.fullmatch(value)) or _is_worked_out(line, draft):
            draft.hints.append(value)
        else:
            draft.said.append(value)
            self.awaited = False
        draft.closed = self.explaining = True
        return True

    def on_field(self, line: Line, named: re.Match[str]) -> bool:
        draft, value = self.draft, line.cut(named.end())
        if named.lastgroup == "explanation":
            if not draft or (draft.open and not value.text and not line.heading):
                return False
            draft.explanation += [*self.loose, value]
            self.loose, self.explaining, self.awaited, draft.closed = [], True, False, True
        elif not value.text or (isinstance(self.ahead(), Run) and wording.asks(value.text)):
            return False
        elif named.lastgroup == "category":
            if draft and not draft.is_title and (draft.open or not line.gap):
                draft.category = value.text
            else:
                self.close()
                self.name_section(value.text)
        elif draft and named.lastgroup == "level":
            draft.level = value.text
        return True

    def on_start(self, line: Line) -> bool:
        start, draft = wording.start(line) or self.lone_number(line), self.draft
        if not start or (line.aside and draft and draft.run and not start.named):
            return False
        is_far = bool(draft and draft.number and start.number > (draft.number[0] + 50,))
        if draft and draft.open and is_far and not (line.gap or start.named):
            return False  # a year or an amount, at the start of a wrapped line
        rest = line.cut(start.end)
        if (again := wording.start(rest)) and not again.number:  # "1. Question: …"
            rest = rest.cut(again.end)
        is_inner = not start.number or (draft and not draft.stem and not start.named)
        if draft and draft.open and draft.labelled and is_inner:  # "Question:" under "Question 16"
            draft.stem.append(rest)
            return True
        self.close()
        self.leave_key()
        stem = [rest] if rest.text or rest.pictures or rest.dropped else []
        self.draft = Draft(
            line.number, self.category, stem, start.number, labelled=True, heading=line.heading
        )
        self.draft.named = start.named
        return True

    def lone_number(self, line: Line) -> wording.Start | None:
        """Return a number with no stop or bracket after it, if it opens the next question."""
        draft, following = self.draft, self.ahead()
        if draft and draft.number and not draft.open:
            due = draft.number[-1] + 1
        elif not self.test.drafts and (not draft or draft.is_title):
            due = 1
        else:
            return None
        number, _space, words = line.text.partition(" ")
        if number.lstrip("#0") == str(due) and words[:2].istitle() and isinstance(following, Run):
            return wording.Start((due,), len(number), named=False)
        if number == str(due) and due > 1 and wording.OPERATION.match(line.text, len(number)):
            return wording.Start((due,), len(number) + 2, named=False)
        if line.text != str(due) or not isinstance(following, Line):
            return None
        if following.text.isdecimal() or wording.start(following):
            return None
        return wording.Start((due,), len(line.text), named=False)

    def on_run(self, run: Run) -> None:
        draft = self.draft
        if run.kind == "number" and not self.is_one_list(run):
            self.items += reversed(run.lines)
        elif (
            draft
            and self.awaited
            and len(run.options) < len(draft.run.options if draft.run else "")
        ):
            self.awaited = False
            draft.hints += [item.source.text for item in run.options]
        elif draft and draft.open:
            draft.run = run
        elif draft and draft.run and self.replaces(run, draft, draft.run):
            draft.stem += [*draft.run.lines, *self.loose]
            draft.run, self.loose = run, []
        elif self.is_new_question(run):
            self.begin_unnumbered(run)
        else:
            for line in run.lines:
                if not ((self.key is not None and self.on_key(line)) or self.on_label(line)):
                    self.on_text(line)

    def is_one_list(self, run: Run) -> bool:
        """Tell numbered options, or a list in a text, from questions and the entries of a key."""
        draft, following = self.draft, self.ahead()
        asking = sum(item.text.endswith("?") or "___" in item.text for item in run.options)
        if self.key is not None or (2 * asking > len(run.options) and not self.answer_follows()):
            return False
        if draft and draft.open:
            if not draft.heading or draft.named or draft.asks or run.sure or marks.seen_in(run):
                return True
            last = self.test.drafts[-1] if self.test.drafts else None
            is_like_last = (
                last and last.heading == draft.heading and last.labelled == draft.labelled
            )
            return self.answer_follows() or bool(is_like_last and not isinstance(following, Run))
        if isinstance(following, Run) or all(keys.entries(line, None)[0] for line in run.lines):
            return bool(self.loose) and self.is_new_question(run) and not (draft and draft.labelled)
        return self.explaining or self.is_new_question(run)

    def answer_follows(self) -> bool:
        following = self.ahead()
        if not isinstance(following, Line):
            return False
        return bool(
            wording.ANSWER.match(following.text) or wording.ANSWER_TITLE.match(following.text)
        )

    def replaces(self, run: Run, draft: Draft, earlier: Run) -> bool:
        """Return whether the list taken for the options was only a part of the question."""
        if draft.closed or run.lines[0].aside or run.lines[0].ruled:
            return False
        if earlier.sure:
            cases = {item.options[0].label.isupper() for item in (run, earlier)}
            return run.kind == earlier.kind == "letter" and len(cases) == 2 and not self.loose
        if run.sure:
            return draft.labelled or not self.loose or not (draft.asks or self.loose[0].gap)
        return draft.labelled and not draft.asks and self.answer_follows()

    def is_new_question(self, run: Run) -> bool:
        """Tell the options of a question with no number from a list in an explanation."""
        draft = self.draft
        if run.lines[0].aside:
            return False
        if not self.loose:
            return run.sure and (self.answer_follows() or not (self.explaining or self.key))
        text = next((line.text for line in reversed(self.loose) if line.text and not line.code), "")
        if self.key or (draft and draft.labelled and self.explaining):
            if not run.sure or (run.kind == "letter" and run.options[0].place):
                return False
            is_own = wording.asks(text) and not wording.ABOUT_OPTIONS.search(text[:200])
            return is_own or self.answer_follows()
        if self.explaining and text.endswith(":") and wording.ABOUT_OPTIONS.search(text[:200]):
            return self.answer_follows()
        if run.sure or text.endswith("?") or self.answer_follows():
            return True
        if _form(self.loose[-1], run) in self.forms and marks.seen_in(run):
            return True
        is_like_last = draft and draft.run and not draft.labelled and draft.run.kind == run.kind
        return wording.asks(text) or bool(is_like_last and self.loose[-1].gap)

    def begin_unnumbered(self, run: Run | None = None) -> None:
        """Open a question with the last paragraph, and what leads into it."""
        loose = self.loose
        first = len(loose)
        while first:
            first -= 1
            line = loose[first]
            leans = line.code or line.row or not line.text
            led = first and _leads_into(loose[first - 1], line, self.explaining)
            if line.ruled or (line.gap and not leans and not led):
                break
        first = max((at for at, line in enumerate(loose) if line.ruled), default=first)
        if self.explaining and first == 0 and len(loose) > 1 and not loose[0].gap:
            first = next((at for at, line in enumerate(loose) if "¿" in line.text), len(loose) - 1)
        if len(loose) - first > 1 and _stand_apart(*loose[-2:]):
            first = len(loose) - 1
        stem, self.loose = loose[first:], loose[:first]
        self.close(unsure=True)
        self.leave_key()
        line_number = (stem or (run.lines if run else []))[0].number
        self.draft = Draft(line_number, self.category, stem, run=run)
        if stem:
            self.draft.number, stem[0] = wording.unlabelled(stem[0])

    def close(self, unsure: bool = False) -> None:
        """End the question. With `unsure`, the text after it may belong to the next one."""
        draft, loose = self.draft, self.loose
        self.draft, self.loose, self.awaited = None, [], False
        explaining, self.explaining = self.explaining, False
        end = next((at for at, line in enumerate(loose) if line.ruled), len(loose))
        if unsure and not (draft and draft.explanation):
            end = next((at for at, line in enumerate(loose) if line.gap and not line.aside), end)
        is_usual = (
            draft and draft.run and draft.stem and _form(draft.stem[0], draft.run) in self.forms
        )
        if draft and draft.is_title and not is_usual:
            self.name_section(draft.stem[0].text)
            loose = [*draft.stem[1:], *(draft.run.lines if draft.run else ()), *loose]
        elif draft:
            self.split_title(draft)
            bare.find_options(draft)
            (draft.explanation if explaining else draft.after).extend(loose[:end])
            loose = loose[end:]
            self.test.drafts.append(draft)
        elif self.key:
            self.key[-1].more += loose[:end]
            loose = loose[end:]
        if loose and self.sharing:
            self.test.passages.append(Passage(len(self.test.drafts), self.category, loose))
        elif loose:
            self.test.strays.append(loose)
        self.sharing = False

    def split_title(self, draft: Draft) -> None:
        """Make a section of a heading that has a whole question under it."""
        if draft.heading and not draft.labelled and len(draft.stem) > 1:
            title, first = draft.stem[:2]
            if not wording.asks(title.text) and first.text and not first.code:
                self.name_section(draft.stem.pop(0).text)
                draft.category, draft.line = self.category, first.number
                draft.number, draft.stem[0] = wording.unlabelled(first)


def _leads_into(above: Line, line: Line, explaining: bool) -> bool:
    """Return whether a paragraph is a part of the question with no number that follows it."""
    if above.code or not above.text:
        return True
    announces = wording.asks(above.text) and wording.LEADS_ON.search(above.text[-300:])
    return bool(announces and not explaining and not wording.asks(line.text))


def _is_worked_out(answer: Line, draft: Draft) -> bool:
    """Return whether "Solution:" opens a sentence under options that have their own mark."""
    is_long = wording.SOLUTION.match(answer.text) and answer.text.count(" ") > 6
    return bool(is_long and draft.run and marks.seen_in(draft.run))


def _stand_apart(above: Line, line: Line) -> bool:
    """Return whether two lines are each a whole question, the first of them an open one."""
    whole = all(
        one.text.endswith("?") and one.text.count(" ") > 1 and not one.text[0].islower()
        for one in (above, line)
    )
    leans = _FOLLOWS_UP.match(line.text) or wording.LEADS_ON.search(above.text[-300:])
    return whole and not (leans or above.code or line.code)


def _repeats(line: Line, run: Run) -> bool:
    """Return whether a line under the options is only the label of one, or one of them again."""
    if line.code:
        return False
    if _LONE_KEY.fullmatch(line.text) or (len(line.text) < 5 and _LETTERS.fullmatch(line.text)):
        return True
    text = again.text if (again := options.option(line)) else "" if line.gap else line.text
    return bool(text) and any(item.text == text for item in run.options[:8])
