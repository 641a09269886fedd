"""Gives a line of its own to each option, and to an answer, that shares one."""

import re
from collections.abc import Iterator

from core.progress import Progress
from core.questions.readers._typed import wording
from core.questions.readers._typed.lines import Line
from core.questions.readers._typed.options import Option, option

_SIGN = r"((?:[^\w\s(\[¿?:.,;)] ?)?)"
_LETTER = re.compile(
    rf"(?:(?<=\s)|(?<=[,;|])(?=[a-h]\) )){_SIGN}[(\[]?([A-Ha-h])(\)|\.-|[-.:\]](?=\s))"
)
_NUMBER = re.compile(rf"(?<=\s){_SIGN}\(?([1-6])(\))(?=\s)")
_BOX = re.compile(r"(?<!\S)(?:[☐☑☒□○◯●•]|\[[ xX]\]|\([ xX]\))(?= ?\w)")
_ENDS_OPEN = re.compile(r"(?:\s(?:y|i|o|and|or|ni|la|las|les)|^)$")
_LEADS = (*"?:.…_",)


def split(lines: list[Line], progress: Progress) -> Iterator[Line]:
    for at, line in enumerate(lines):
        progress.check()
        if line.code or len(line.text) >= 5000:
            yield line
            continue
        cuts = _cuts(line, lines[at + 1] if at + 1 < len(lines) else None)
        answer = wording.ANSWER_AFTER_OPTIONS.search(line.text, cuts[-1] + 4) if cuts else None
        said = answer and Line(line.number, f"Answer: {line.text[answer.end() :]}")
        if ":" in line.text[-8:] and not wording.is_label(line):
            at_end = wording.ANSWER_AT_END.search(line.text)
            if at_end and len(line.text[: at_end.start()].split()) > 1:
                answer, said = at_end, Line(line.number, at_end[0])
        if answer:
            cuts = [cut for cut in cuts if cut < answer.start()]
            line = line.cut(0, answer.start())
            line.pictures, line.dropped = lines[at].pictures, lines[at].dropped
        yield from _parts(line, cuts) if cuts else [line]
        if said:
            said.aside = line.aside
            yield said


def _parts(line: Line, cuts: list[int]) -> list[Line]:
    parts = [line.cut(start, end) for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
    listed = parts if (own := option(parts[0])) and own.kind == "letter" else parts[1:]
    ends = "".join(part.text[-1:] for part in listed)
    # Semicolons that end every option are its code's, and do not part them.
    if len(set(ends[:-1])) == 1 and ends[0] in ",;|/" and not ends.endswith(";"):
        for part in parts[1:] if parts[0].text[-1:] != ends[0] else parts:
            part.text = part.text.removesuffix(ends[0]).rstrip()
    for part in parts[1:]:
        part.gap, part.ruled, part.heading = False, False, 0
    return parts


def _cuts(line: Line, following: Line | None) -> list[int]:
    text = line.text
    letters = list(_LETTER.finditer(text, 2))
    numbers = list(_NUMBER.finditer(text, 2)) if ") " in text else []
    boxes = [box.start() for box in _BOX.finditer(text)]
    if not (letters or numbers or boxes[1:]) or wording.is_label(line):
        return []
    own, after = option(line), option(following) if following else None
    if letters and (cuts := _labelled(line, letters, own, after)):
        return cuts
    if (own and own.kind == "letter") or (after and (after.kind != "number" or after.place == 0)):
        return []  # a list inside an option, or inside the question
    if boxes[1:] and (not boxes[0] or _leads(line, boxes[0])):
        return boxes[not boxes[0] :]
    is_first = own and own.kind == "number" and own.place == 0
    begins_again = any(number[2] == "1" for number in numbers)
    return _labelled(line, numbers, own if is_first and not begins_again else None, None, "number")


def _leads(line: Line, end: int) -> bool:
    """Return whether the start of a line is a question, which options may follow."""
    ahead, numbered = line.text[:end], wording.start(line)
    if numbered:
        return end > numbered.end  # or else it is an entry of a key: "1. a) Lima"
    return ahead.rstrip().endswith(_LEADS) or ahead.endswith("\t")


def _labelled(
    line: Line,
    labels: list[re.Match[str]],
    own: Option | None,
    after: Option | None,
    kind: str = "letter",
) -> list[int]:
    text = line.text
    next_place = after.place if after and after.kind == "letter" else None
    if own and own.kind == kind:
        last, closer, begun = own.label, own.closer, own.start
    else:
        # The label of "equivale a: a) 2 b) 3" is the one that is written as the second is.
        closers = {label[3] for label in labels if label[2] in "bB2"}
        firsts = [label for label in labels if label[2] in "aA1"]
        own, first = None, min(firsts, key=lambda label: label[3] not in closers, default=None)
        if not first or next_place == 0 or not _leads(line, first.start()):
            return []
        last, closer, begun = chr(ord(first[2]) - 1), first[3], 0
    cuts = []
    for label in labels:
        if label.start() < begun or label[3] != closer or label[2].isupper() != last.isupper():
            continue
        apart = text[: label.start()].endswith(("\t", "   "))
        in_turn = ord(label[2]) == ord(last[-1]) + 1
        if ord(label[2].lower()) - ord("a") == next_place:
            continue
        if (apart and label[2] > last) or (
            in_turn
            and label.end() < len(text)
            and not _ENDS_OPEN.search(text[begun : label.start()].rstrip())
        ):
            # A sign with a space on both sides closes the option before it.
            loose = label[1].endswith(" ") and not apart and label[1][0] not in "☐☑☒□○◯●"
            cuts.append(label.end(1) if loose else label.start())
            last, begun = label[2], label.end()
    # A colon or a dash after a letter is common in prose, and a number in a sum: "(x + 2) y".
    fewest = 1 if kind == "letter" and closer not in ":-" else 2
    return cuts if len(cuts) + bool(own or next_place == 1) > fewest else []
