"""What the HTML in a question shows: its text, its formulas and its pictures."""

import html
import re
from typing import NamedTuple

from core import formats
from core.i18n import Translator
from core.questions.readers import _html
from core.questions.rules import Unplayable

_ = Translator("moodle")

LONGEST, MOST_TAGS = 200_000, 4_000
"""Of one piece of HTML, without the pictures that it embeds."""

_SHOWN = (
    "p|span|strong|b|em|i|sub|sup|a|audio|big|blockquote|center|code|del|div|font|h[1-6]|ins|kbd"
    "|li|mark|math|ol|pre|s|small|strike|table|td|tr|tt|u|ul|var|video"
)
_KNOWN = (
    f"br|{_SHOWN}|abbr|acronym|address|annotation(?:-xml)?|article|aside|bd[io]|body|caption|cite"
    "|col(?:group)?|d[dlt]|dfn|embed|figcaption|figure|footer|g|head(?:er)?|hr|html|iframe|img"
    "|label|m(?:[inos]|row|frac|sqrt|root|su[bp]|subsup|over|under(?:over)?|table|t[dr]|text|style"
    "|fenced|space|padded|phantom|enclose|multiscripts|prescripts)|mjx-[\\w-]+|nobr|nolink|none"
    "|o:p|object|q|samp|script|section|semantics|source|style|svg|tbody|tex|tfoot|th|thead|title"
    "|button|details|form|input|main|map|meta|nav|noscript|option|picture|r[pt]|ruby|select"
    "|summary|textarea|time|wbr|xml"
)
# Teachers write ``a<b``, ``List<String>`` and ``R&D`` unescaped, and a parser would swallow them.
_STRAY = (
    r"<(?!/?(?:p|li|m[inos]|mrow)>)"  # the commonest tags, which need no long search
    rf"(?i:(?![!?]|/?(?:{_KNOWN}|[a-z]\w*+:[a-z]\w*+)(?:\s++(?:controls|border|nowrap))?\s*+/?>"
    r"|[a-z][\w:-]*+(?:\s++[\w:-]++){1,4}\s*+=\s*+(?:[\"']|[^<>\\$]*+>)))"
    r"|&#\d{20,};?|&(?i:(?!#\d{1,7};|#x[\da-f]{1,6};|[a-z][a-z\d]*+;|nbsp))"
)
_EMBEDDED = r"""(?<=["'=])data:[\w/+.-]*+;base64,[^"'<>]*+"""
# Moodle's editor wraps every answer like this, and most have no other markup.
_LONE_PARAGRAPH = re.compile(
    r'\s*+<p(?: dir="ltr")?(?: style="text-align: ?\w+;?")?>([^<]*+)(?:<br ?/?>)?</p>\s*+'
)
_SURE_MARKUP = (
    rf"(?is)<({_SHOWN})(?:\s[^<>]*+)?>(?! (?:y|i|o|and|or) <| ?(?:\.\.\.|…)? ?</)"
    r".{1,2000}?</\1>"
    r"|<(?:img|audio|video|iframe|embed)\s[^<>]*?src\s*=|^\s*+<p(?:\s[^<>]*+)?>\w"
    r"|[^\s\"'`«“(]<br ?/?>|<br ?/?>(?:[\w¿¡<]|\s++(?-i:[A-Z¿¡]))"
    r"|«math"
)
_COMMENT_OR_ENTITY = r"(?s)<!--.{0,2000}?-->|&(?:[A-Za-z]{2,8}\d?|#\d{2,6}|#x\w{2,5});"
_ABOUT_HTML = r"(?i)\b(?:x?html5?|xml|etiquet[ae]s?|tags?|markup|entidad|entitat|entity)\b"
_MEDIA = r"(?i)<(?:img|audio|video|iframe|object|embed|svg|math)\b"


class Content(NamedTuple):
    text: str
    r"""A line for each paragraph. Formulas are between ``\( \)`` or ``\[ \]``, or are MathML."""
    pictures: tuple[str, ...] = ()
    """The source of each picture. A question can show only the first."""
    dropped: tuple[str, ...] = ()
    """A sentence for each thing that was left out, for the report's notes."""


def has_media(markup: str) -> bool:
    """Return whether the HTML shows something that plain text cannot."""
    return bool(re.search(_MEDIA, markup))


def looks_like_html(text: str) -> bool:
    """Tell markup from ``a < b``, and from a question about ``<p>`` or an answer that is a tag."""
    if "<" not in text and "&" not in text and "«" not in text:
        return False
    if len(text) > LONGEST or text.count("<") > MOST_TAGS:
        return True  # a picture's data, or else for `read` to refuse
    if re.search(_SURE_MARKUP, text):
        return True
    found = re.search(_COMMENT_OR_ENTITY, text)
    return bool(found and found[0] != text.strip() and not is_about_html(text))


def is_about_html(text: str) -> bool:
    """Return whether a question speaks of HTML, so that its answers may be tags to show."""
    return bool(re.search(_ABOUT_HTML, text))


def to_text(markup: str) -> str:
    """Return what the HTML shows, a line for each paragraph. ``10<sup>2</sup>`` stays ``10²``."""
    return read(markup).text


def read(markup: str, keep_lines: bool = False, asked: str = "") -> Content:
    """Return what the HTML shows. Raises `Unplayable` if it is past the limits or unreadable.

    With `keep_lines` a line break counts as ``<br>``. For an answer, `asked` is its question's
    text, which may speak of "the word in bold".
    """
    embedded: dict[str, str] = {}
    if "data:" in markup:
        markup = re.sub(_EMBEDDED, lambda found: _set_aside(found[0], embedded), markup)
    if len(markup) > LONGEST or markup.count("<") > MOST_TAGS:
        raise Unplayable(
            _(
                "Its HTML is too long: the limit is {characters} characters and {tags} tags.",
                characters=formats.number(LONGEST),
                tags=formats.number(MOST_TAGS),
            )
        )
    if "«math" in markup:
        markup = _html.from_wiris(markup)
    if lone := _LONE_PARAGRAPH.fullmatch(markup):
        markup = lone[1]
    if "<" in markup or "&" in markup:
        markup = re.sub(_STRAY, _escape_stray, markup)
    if "<" not in markup:
        text = html.unescape(markup)
        return Content(_html.tidy_lines(text if keep_lines else text.replace("\n", " ")))
    page = _html.Page(markup, keep_lines)
    pictures = tuple(dict.fromkeys(embedded.get(source, source) for source in page.pictures))
    dropped = page.dropped(asked)
    if len(pictures) > 1:
        dropped.append(_("It has {n} pictures, and only the first is shown.", n=len(pictures)))
    return Content(page.text, pictures, tuple(dropped))


def _escape_stray(sign: re.Match[str]) -> str:
    """Escape a sign, unless it closes an unknown element whose attributes showed it to be one."""
    if len(sign[0]) > 1:
        return ""  # an entity of more digits than `int` takes
    closed = re.match(r"</([\w-]+)>", sign.string[sign.start() : sign.start() + 40])
    return "<" if closed and f"<{closed[1]} " in sign.string else html.escape(sign[0])


def _set_aside(address: str, embedded: dict[str, str]) -> str:
    """Keep a picture's megabytes out of the parser's way."""
    name = f"data:{len(embedded)}"
    embedded[name] = address
    return name
