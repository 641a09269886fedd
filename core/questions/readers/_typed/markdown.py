"""Markdown as lines. Lists are left as typed, since people seldom indent them as the rules ask."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from core.i18n import Translator
from core.progress import Progress
from core.questions.readers._typed import wording
from core.questions.readers._typed.lines import Line, filled, row_of, styled
from core.reading import images
from core.reading.small_print import lowered, raised

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

_ = Translator("typed-tests")

NO_MEDIA = _.later("Its audio or video was left out.")

_SIGNS = re.compile(
    r"^#{1,6} \S|^[ \t]{0,12}(?:```|[-*+] \[[ xX]\] )|(?<![\w*])\*\*[^\s*][^*\n]{0,500}\*\*|"
    r"!\[[^\]\n]{0,200}\]\(|<details|~~\w[^~\n]{0,500}~~|"
    r"^\?\?\?\+? \w|^:::|!\[\[|^\|[ :]?---|^\w{1,3}\\[.)] ",
    re.MULTILINE,
)
_FORMATTING = re.compile(r"</(?:u|mark|b|strong|span|p)>")
_ABOUT_HTML = re.compile(r"\b(?:X?HTML|tags?\b|etiquet[ae]s?\b)")
_OPTION = re.compile(r"\W{0,8}(?:[a-h][.)]|[-*+] )")
_EXAMPLE = re.compile(r"<(?:p|div|span) (?!align|style|class|dir)[^>]{1,200}>[^<]")
# Formulas, products and Python's names, whose signs are not emphasis.
_VERBATIM = re.compile(
    r"\$\$.{1,1000}?\$\$|\$[^\s$][^$]{0,500}(?<!\s)\$|\\\(.{1,1000}?\\\)"
    r"|\\\[(?![ xX]?\\\]).{1,1000}?\\\]"
    r"|<math\b.{1,4000}?</math>|(?<=\w)\*{1,2}(?=\w)|__[a-z]{2,20}__|_{3,}"
)
_SPECIAL = re.compile(r"[*_`<\[\\&~=]")
_HEADING = re.compile(r" {0,3}(#{1,6})\s+")
_QUOTE = re.compile(r"\s{0,12}(?:> ?){1,4}(?:\[!\w+\][-+]? ?)?")
_CALLOUT = re.compile(
    r'\s{0,12}(?:(?:\?\?\?\+?|!!!) \w{1,20}(?: "(.{0,500})")?|:{3,9} ?\w{0,20})\s*$'
)
_EMBED = re.compile(r"!\[\[([^\[\]|<>]{1,200})(?:\|\w{0,20})?\]\]")
_TAG = re.compile(r"<(/?)([A-Za-z]\w*)")
_SOURCE = re.compile(r"""\bsrc=["']?([^"'>]+)""")
_COLOUR = re.compile(r"""(background[\w-]{0,6}|color) ?[:=] ?["']?([#\w]+)""")
_OPEN_BOLD = re.compile(r"(?:^|\s)\*\*\S")
_MEDIA = (".mp3", ".wav", ".ogg", ".m4a", ".mp4", ".webm")
_STYLES = {
    "b": "bold", "strong": "bold", "i": "italic", "em": "italic", "u": "underline",
    "ins": "underline", "mark": "highlight", "s": "struck", "del": "struck", "sup": "sup",
    "sub": "sub", "span": "", "font": "", "code": "", "kbd": "", "a": "", "small": "",
}  # fmt: skip
_BLOCKS = {"p", "div", "ul", "ol", "li", "blockquote", "center", "br", "hr", "h2", "h3", "h4"}
_LONGEST_MARKED = 20_000


def is_markdown(text: str) -> bool:
    return bool(_SIGNS.search(text) or (_FORMATTING.search(text) and not _ABOUT_HTML.search(text)))


def read(text: str, folder: Path | None, progress: Progress) -> list[Line]:
    return filled(_Reader(folder, bool(_ABOUT_HTML.search(text))).lines(text, progress))


@cache
def _parsers() -> tuple["MarkdownIt", "MarkdownIt"]:
    from markdown_it import MarkdownIt

    def verbatim(state: "StateInline", silent: bool) -> bool:
        found = _VERBATIM.match(state.src, state.pos, state.posMax)
        if found:
            state.pending += "" if silent else found[0]
            state.pos = found.end()
        return bool(found)

    blocks = MarkdownIt("zero", {"html": True}).enable(["fence", "table", "html_block"])
    inline = MarkdownIt("commonmark").enable("strikethrough")
    inline.inline.ruler.before("escape", "verbatim", verbatim)
    return blocks.disable("inline"), inline


@dataclass
class _Reader:
    folder: Path | None
    about_html: bool
    depth: int = 0
    """How many ``<details>`` are open."""

    def lines(self, text: str, progress: Progress) -> Iterator[Line]:
        # A Spanish keyboard has the acute accent beside the grave one.
        text = _EMBED.sub(r"![](<\1>)", text.replace("´´´", "```"))
        source = text.split("\n")
        done, row = 0, 0
        cells: list[Line] | None = None
        for token in _parsers()[0].parse(text):
            progress.check()
            if token.map and token.type in ("fence", "table_open", "html_block"):
                start, end = token.map
                is_comment = token.content.lstrip().startswith("<!--") and "-->" in token.content
                if token.type == "html_block" and not is_comment:
                    continue
                if token.type == "fence" and token.content.count("\n") >= end - start - 1:
                    source[start] = ""  # it is never closed, and would swallow the questions
                    continue
                yield from self.prose(source, done, start, progress)
                done = end
                if token.type == "fence":
                    for number, code in enumerate(token.content.split("\n")[:-1], start + 2):
                        yield Line(number, code.rstrip(), code=True, aside=self.depth > 0)
                elif is_comment:
                    comment, _end, rest = token.content.strip()[4:].partition("-->")
                    if wording.ANSWER.match(comment.strip()):
                        yield Line(start + 1, comment.strip())
                    yield from self.inline(end, rest)
            elif token.type == "tr_open" and token.map:
                cells, row = [], token.map[0] + 1
            elif cells is not None and token.type == "inline":
                cell = row_of(row, list(self.inline(row, token.content)))
                cells.append(cell.cut(0))
            elif cells is not None and token.type == "tr_close":
                yield row_of(row, cells)
                cells = None
        yield from self.prose(source, done, len(source), progress)

    def prose(self, source: list[str], start: int, end: int, progress: Progress) -> Iterator[Line]:
        bold = False
        for at in range(start, end):
            progress.check()
            text = source[at]
            if quote := _QUOTE.match(text):
                text = "  " + text[quote.end() :]
            if callout := _CALLOUT.match(text):
                text = callout[1] or ""
            if heading := _HEADING.match(text):
                text = text[heading.end() :]
                self.depth *= len(heading[1]) > 3  # a <details> that was never closed
            margin = text[: len(text) - len(text.lstrip())]
            text = text.strip().removesuffix("\\")
            text = "**" * bold + text
            following = source[at + 1] if at + 1 < end else ""
            bold = bool(text.count("**") % 2 and following.count("**") % 2)
            bold = bold and bool(_OPEN_BOLD.search(text)) and not _OPEN_BOLD.search(following)
            for line in self.inline(at + 1, text + "**" * bold):
                line.indent = len(margin.expandtabs(4))
                line.heading = line.heading or (len(heading[1]) if heading else 0)
                yield line

    def inline(self, number: int, text: str) -> Iterator[Line]:
        """Yield the lines that one line of the source shows."""
        is_long = len(text) > _LONGEST_MARKED and "](data:" not in text[:2000]
        if is_long or not _SPECIAL.search(text) or not text.strip("*_ "):
            yield Line(number, text, aside=self.depth > 0)
            return
        made = _Inline(self, number, text)
        for token in _parsers()[1].parseInline(text)[0].children or ():
            if token.type in ("text", "code_inline"):
                made.write(token.content)
            elif token.type == "image":
                made.picture(str(token.attrs["src"]))
            elif token.type == "html_inline":
                made.tag(token.content)
            elif token.tag in _STYLES:
                made.style(token.tag, _STYLES[token.tag], closes=token.nesting < 0)
        made.end_line()
        yield from made.lines or [Line(number, "")]


class _Inline:
    """Builds the lines of one line of the source. A tag that may be its subject stays text."""

    def __init__(self, reader: _Reader, number: int, source: str) -> None:
        self.reader, self.number, self.source = reader, number, source.lower()
        self.lines: list[Line] = []
        self.pieces: list[tuple[str, set[str]]] = []
        self.open: dict[str, str] = {}
        self.sources: list[str] = []
        self.dropped: list[str] = []
        self.summary = False

    def write(self, text: str) -> None:
        styles = set(self.open.values())
        text = raised(text) if "sup" in styles else lowered(text) if "sub" in styles else text
        self.pieces.append((text, styles - {"", "sup", "sub"}))

    def style(self, tag: str, style: str, closes: bool) -> None:
        if closes:
            self.open.pop(tag, None)
        else:
            self.open[tag] = style

    def picture(self, source: str) -> None:
        if source.lower().endswith(_MEDIA):
            self.dropped.append(NO_MEDIA())
        else:
            self.sources.append(source if source.startswith("data:") else unquote(source))

    def tag(self, tag: str) -> None:
        found = _TAG.match(tag)
        if not found:
            if self.source.endswith(tag.lower()) and len(self.source) - len(tag) < 8:
                self.write(tag)  # an option that is a comment or a doctype
            return
        closes, name = bool(found[1]), found[2].lower()
        source = _SOURCE.search(tag)
        has_words = sum(len(text) for text, _styles in self.pieces[:8]) > 6
        paired = f"</{name}>" in self.source and f"<{name}" in self.source
        is_subject = _OPTION.match(self.source) or _EXAMPLE.match(self.source)
        if self.reader.about_html and not self.reader.depth and is_subject:
            self.write(tag)
        elif name in ("details", "summary") and (self.source[0] == "<" or paired or closes):
            self.end_line()
            self.summary = name == "summary" and not closes
            if name == "details":
                self.reader.depth = max(self.reader.depth + (-1 if closes else 1), 0)
        elif name == "img" and source and (has_words or self.source[0] == "<"):
            self.picture(source[1])
        elif name in ("audio", "video", "source", "iframe") and (source or self.source[0] == "<"):
            self.dropped.append(NO_MEDIA())
        elif (
            name in _STYLES
            and name != "a"
            and (paired or (name == "span" and self.source[0] == "<"))
        ):
            colour = _COLOUR.search(tag)
            style = _STYLES[name]
            if colour and not style:
                style = f"colour {colour[2].lower()}" if colour[1] == "color" else "highlight"
            self.style(name, style, closes)
        elif wording.ANSWER_TITLE.match(name) and paired:
            self.write("" if closes else f"{name}: ")
        elif name == "br" and has_words and not self.source.endswith("?"):
            self.end_line()
        elif not (name in _BLOCKS and (self.source[0] == "<" or (closes and not paired))):
            self.write(tag)

    def end_line(self) -> None:
        line = styled(self.number, self.pieces)
        line.pictures = tuple(partial(images.named, s, self.reader.folder) for s in self.sources)
        line.dropped, line.aside = tuple(self.dropped), self.reader.depth > 0
        line.heading = 7 if self.summary else 0
        if line.text.strip() or line.pictures or line.dropped:
            self.lines.append(line)
        self.pieces, self.sources, self.dropped = [], [], []
