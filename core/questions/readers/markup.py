"""What the HTML in a question shows: its text, its formulas and its pictures."""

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
    "|fenced|space|padded|phantom|enclose|multiscripts|prescripts)|nobr|nolink|none"
    "|object|q|samp|script|section|semantics|source|style|svg|tbody|tex|tfoot|th|thead|title"
    "|button|details|form|input|main|map|meta|nav|noscript|option|picture|r[pt]|ruby|select"
    "|summary|textarea|time|wbr|xml"
)
# Teachers write ``a<b`` and ``List<String>`` unescaped, and a browser would swallow them.
_STRAY = re.compile(
    r"(?i)<(?!/?(?:p|m[inos]|mrow)>)"  # the commonest tags, which need no long search
    rf"(?![!?]|/?(?:{_KNOWN}|[a-z]\w*+[:-][a-z][\w-]*+)"
    r"(?:\s++(?:controls|border|nowrap))?\s*+/?>"
    r"|[a-z][\w:-]*+(?:\s++[\w:-]++){1,4}\s*+=\s*+(?:[\"']|[^<>\\$]*+>))"
)
_EMBEDDED = r"""(?<=["'=])data:[\w/+.-]*+;base64,[^"'<>]*+"""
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
    is_long = len(markup) > LONGEST and len(re.sub(_EMBEDDED, "", markup)) > LONGEST
    if is_long or markup.count("<") > MOST_TAGS:
        raise Unplayable(
            _(
                "Its HTML is too long: the limit is {characters} characters and {tags} tags.",
                characters=formats.number(LONGEST),
                tags=formats.number(MOST_TAGS),
            )
        )
    if "«math" in markup:
        markup = _html.from_wiris(markup)
    words = markup.strip().removeprefix("<p>").removesuffix("</p>")
    if "<" not in words and "&" not in words:  # most answers are so, and need no parser
        return Content(_html.tidy_lines(words if keep_lines else words.replace("\n", " ")))
    page = _html.Page(_STRAY.sub("&lt;", markup), keep_lines)
    pictures = tuple(dict.fromkeys(page.pictures))
    dropped = page.dropped(asked)
    if len(pictures) > 1:
        dropped.append(_("It has {n} pictures, and only the first is shown.", n=len(pictures)))
    return Content(page.text, pictures, tuple(dropped))
