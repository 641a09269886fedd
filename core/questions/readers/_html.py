"""The walk through parsed HTML that `markup.read` makes."""

import html
import re
from functools import lru_cache
from itertools import islice
from urllib.parse import unquote, unquote_plus

from selectolax.lexbor import LexborHTMLParser
from selectolax.lexbor import LexborNode as Node

from core.i18n import Translator, language
from core.questions.rules import Unplayable, excerpt
from core.reading.small_print import lowered, raised

_ = Translator("moodle")

DEEPEST = 150

_BLOCKS = {
    *("address", "article", "blockquote", "br", "caption", "center", "dd", "div", "dt"),
    *("figcaption", "figure", "hr", "ol", "p", "pre", "section", "table", "tr", "ul"),
    *(f"h{n}" for n in range(1, 7)),
}
_ONLY_TEXT = {*_BLOCKS, "b", "em", "i", "span", "strong", "sub", "sup"}
_UNSEEN = {"head", "style", "template", "title", "xml"}
_RECORDINGS = {"audio", "embed", "iframe", "object", "video"}
_RECORDING_LINK = r"(?i)\.(?:mp[34]|m4[av]|og[agv]|wav|webm|flv|mov|avi)\b|youtu\.?be|vimeo\.com"
_SMALL = {"sup": raised, "sub": lowered}
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")

# While lines are tidied, each space that must stay is a control character.
_KEEP = str.maketrans(" \n\t\xa0", "\1\2\3\4")
_RESTORE = str.maketrans("\1\2\3\4", " \n\t\xa0")
_SPACES = re.compile("[ \t\r\f\xa0]+")
_INDENT = re.compile(" ?\xa0[ \xa0]+")

_LOOK_OF_TAG = {
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("s", "del", "strike"), "strike"),
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italics"),
    **dict.fromkeys(("mark", "font"), "colour"),
}
_LOOK_OF_STYLE = {
    "underline": "underline",
    "line-through": "strike",
    "font-weight:bold": "bold",
    "font-weight:700": "bold",
    "italic": "italics",
    "color:": "colour",
}
_SET_APART = r"destacad|destacat|resaltad|ressaltat|highlight|marcad[ao]s? en|marked in"
_SPOKEN_OF = {
    "underline": re.compile(r"subrayad|subratlla|subliñad|sublinhad|underlin"),
    "strike": re.compile(""),
    "bold": re.compile(rf"negrit|negrill|negret|\bbold|{_SET_APART}"),
    "italics": re.compile(rf"cursiv|it[aáà]lic|{_SET_APART}"),
    "colour": re.compile(
        r"\b(?:en|in|de colou?r) (?:rojo|azul|verde?|amarillo|naranja|vermell|blau|groc|taronja"
        rf"|red|blue|green|yellow|orange|colou?r)\b|coloread|acolorit|colou?red|{_SET_APART}"
        r"|\b(?:red|blue|green) (?:word|letter|number|digit|text)"
    ),
}
_ONLY_STRESS = r"(?:no|not|never|nunca|mai|(?:in)?correct\w*|fals\w*|true|verdader\w*|except\w*)\W*"

_MATHML_ATTRIBUTES = {
    *("accent", "close", "columnalign", "display", "linethickness", "mathvariant", "notation"),
    *("open", "separators", "width"),
}
_DRAWN_FORMULA = re.compile(r"\b(?:MathJax|katex)")
_FORMULA_IMAGE = r"(?i)tex(?:render)?\b|equation|formula|\bmath"
_TEX_IN_ADDRESS = (
    r"(?i)(?:codecogs\.com/[\w.]+|m(?:ime|ath)tex\.cgi)\?(?P<plain>.+)"
    r"|(?:cht=tx.*?&chl|latex\.php\?latex|/render/math\?math)=(?P<query>[^&]+)"
    r"|/equation_images/(?P<twice>[^?]+)"
)
_IMAGE_SETTINGS = r"\\(?:dpi\{\d+\}|bg[_{]\w+\}?|fn_\w+|inline|[lL]arge|LARGE|huge|small)\s*"
_WIRIS = str.maketrans("«»¨§`", "<>\"&'")


def tidy_lines(text: str) -> str:
    """Collapse spaces as a browser does, and drop empty lines."""
    if (line := text.strip("\n")).isprintable():
        return " ".join(line.split())
    lines = []
    for line in text.split("\n"):
        if words := _SPACES.sub(" ", line).strip():
            indent = _INDENT.match(line)  # how code is indented in Moodle's editor
            lines.append(" " * len(indent[0]) + words if indent else words)
    return "\n".join(lines).translate(_RESTORE).strip()


def from_wiris(markup: str) -> str:
    """Turn the ``«math»`` that the MathType plug-in leaves in the text into MathML."""
    return re.sub(
        r"""(?s)(?<!=["'])«math(?:(?!«math).)*?«/math»""",
        lambda formula: formula[0].translate(_WIRIS),
        markup,
    )


def _parse(markup: str) -> Node:
    body = LexborHTMLParser(f"<body>{markup}").body
    assert body
    return body


def _formula_in(markup: str) -> Node | None:
    return _parse(markup).css_first("math")


def _attribute(tag: Node, name: str) -> str:
    return tag.attrs.sget(name)


def _check(depth: int) -> None:
    if depth > DEEPEST:
        raise Unplayable(_("Its HTML is nested more than {n} levels deep.", n=DEEPEST))


class Page:
    """The `text` and `pictures` of some HTML."""

    def __init__(self, markup: str, keep_lines: bool) -> None:
        self.pictures: list[str] = []
        self._pieces: list[str] = []
        self._notes: list[str] = []
        self._looks: dict[str, list[str]] = {}
        self._lists: list[tuple[str, int]] = []
        self._cells = 0
        self._keep_lines = keep_lines
        self._has_tex_source = "math/tex" in markup
        self._children(_parse(markup), 0, False)
        self.text = tidy_lines("".join(self._pieces))

    def dropped(self, asked: str) -> list[str]:
        """Name what is lost. Bold or colour counts only where the text or `asked` speaks of it."""
        notes = list(self._notes)
        for look, parts in self._looks.items():
            if not _is_spoken_of(look, asked) and not _is_spoken_of(look, self.text):
                if look != "underline":
                    continue
                parts = [
                    words
                    for words in map(tidy_lines, parts)
                    if words != self.text and not re.fullmatch(_ONLY_STRESS, words.lower())
                ]
            if parts:
                words = ", ".join(dict.fromkeys(map(tidy_lines, parts)))
                notes.append(_lost_look(look, excerpt(words)))
        return list(dict.fromkeys(notes))

    def _children(self, tag: Node, depth: int, verbatim: bool) -> None:
        _check(depth)
        for child in tag.iter(include_text=True):
            if child.is_element_node:
                self._element(child, depth + 1, verbatim)
            elif verbatim:
                self._pieces.append((child.text_content or "").translate(_KEEP))
            elif text := child.text_content:  # a comment has none
                self._pieces.append(text if self._keep_lines else text.replace("\n", " "))

    def _element(self, tag: Node, depth: int, verbatim: bool) -> None:
        name, pieces, attributes = tag.tag or "", self._pieces, tag.attributes
        style = (attributes.get("style") or "").replace(" ", "").lower()
        if name in _UNSEEN or "display:none" in style:
            return
        if (name not in _ONLY_TEXT or "class" in attributes) and self._is_whole(tag, depth):
            return
        if name in _BLOCKS:
            pieces.append("\n")
        if name in ("ol", "ul"):
            start = _attribute(tag, "start")
            kind = _attribute(tag, "type") or ("a" if "alpha" in style else "1")
            first = int(start) if start.isdecimal() and len(start) < 6 else 1
            self._lists.append((kind if name == "ol" else "", first))
        elif name == "li":
            pieces.append(f"\n{self._next_bullet()}\1")
        elif name == "tr":
            self._cells = 0
        elif name in ("td", "th"):
            pieces.append(" | " if self._cells else "")
            self._cells += 1
        start_at = len(pieces)
        self._children(tag, depth, verbatim or name == "pre" or "white-space:pre" in style)
        if name in ("ol", "ul"):
            self._lists.pop()
        elif name in _SMALL or name in ("li", "td", "th", "pre", "tex", "a"):
            pieces[start_at:] = [self._finish(tag, "".join(pieces[start_at:]))]
        if looks := _looks_of(name, style):
            self._note_looks(looks, start_at)
        if name in _BLOCKS or name == "li":
            pieces.append("\n")

    def _finish(self, tag: Node, inside: str) -> str:
        """Return the text of an element that changes what it holds."""
        if tag.tag in _SMALL:
            return _SMALL[tag.tag](inside.translate(_RESTORE))
        if tag.tag == "pre":
            return inside.strip("\2")
        if tag.tag == "tex":
            return _tex(inside)
        if tag.tag == "a":
            address = _attribute(tag, "href")
            if re.search(_RECORDING_LINK, address):
                self._notes.append(_("Its audio or video was left out."))
            elif address[:1] not in ("", "#") and (words := tidy_lines(inside)) not in address:
                self._notes.append(_("The link on “{words}” was left out.", words=excerpt(words)))
            return inside
        # A cell's paragraphs stay on its row, unless the table only lays out the page.
        is_short_cell = tag.tag != "li" and len(inside) < 80 and not tag.css_first("tr")
        return inside.replace("\n", " ") if is_short_cell else inside.strip()

    def _is_whole(self, tag: Node, depth: int) -> bool:
        """Take an element whose insides are not text to show, and say whether it was one."""
        name = tag.tag or ""
        if name == "img":
            self._image(tag)
        elif name == "math" or name.endswith(":math"):
            self._pieces.append(self._formula(tag, depth))
        elif name == "script":
            if (kind := _attribute(tag, "type")).startswith("math/tex"):
                self._pieces.append(_tex(html.unescape(tag.text()), "display" in kind))
        elif name in _RECORDINGS:
            self._notes.append(_("Its audio or video was left out."))
        elif name == "svg":
            self._notes.append(_("Its drawing was left out."))
        elif not (classes := _attribute(tag, "class")):
            return False
        elif classes == "multilang":
            return not _is_chosen_language(tag)
        elif _DRAWN_FORMULA.search(classes):
            # Copied from a page, a formula comes drawn, and beside that as MathML or TeX.
            if not self._has_tex_source:
                source = tag.css_first("math") or _formula_in(_attribute(tag, "data-mathml"))
                if not source:
                    return False
                self._pieces.append(self._formula(source, depth))
        else:
            return False
        return True

    def _image(self, tag: Node) -> None:
        source, classes = _attribute(tag, "src").strip(), _attribute(tag, "class")
        alt = _attribute(tag, "alt")
        mathml = _attribute(tag, "data-mathml")
        if mathml and (math := _formula_in(mathml.translate(_WIRIS))):
            self._pieces.append(self._formula(math, 0))
        elif tex := _attribute(tag, "data-equation-content") or _tex_in_address(source):
            self._pieces.append(_tex(tex))
        elif alt and (
            re.search(_FORMULA_IMAGE, classes)
            or "/filter/tex/" in source
            or re.search(r"^\$.+\$$|^\\[(\[]|(?:^|[ {=])\\[a-z]{2,}[ {_^]", alt)
        ):
            self._pieces.append(_tex(alt))
        elif "emoticon" in classes or "/pix/s/" in source:
            return
        elif source:
            self.pictures.append(source)
            self._pieces.append(" ")

    def _formula(self, math: Node, depth: int) -> str:
        for note in math.css("annotation"):
            tex = note.text().strip()
            if tex and re.search(r"(?i)tex\b", _attribute(note, "encoding")):
                return _tex(tex, _attribute(math, "display") == "block")
        return self._mathml(math, depth) if math.text().strip() else ""

    def _mathml(self, tag: Node, depth: int) -> str:
        _check(depth)
        name = (tag.tag or "").rpartition(":")[2]
        if name.startswith("annotation") or name in ("script", "style"):
            return ""
        inside = "".join(
            self._mathml(child, depth + 1)
            if child.is_element_node
            else html.escape(_token(child.text_content or "", name), quote=False)
            for child in tag.iter(include_text=True)
        )
        if name == "semantics" or not re.fullmatch("m[a-z]+|none", name):
            return inside
        attributes = "".join(
            f' {key}="{html.escape(value or "")}"'
            for key, value in tag.attributes.items()
            if key in _MATHML_ATTRIBUTES and value != "inline"
        )
        return f"<{name}{attributes}>{inside}</{name}>"

    def _next_bullet(self) -> str:
        kind, number = self._lists[-1] if self._lists else ("", 0)
        indent = "\1\1" * (len(self._lists) - 1)
        if not kind:
            return f"{indent}•"
        self._lists[-1] = kind, number + 1
        signs = {"a": "abcdefghijklmnopqrstuvwxyz", "i": _ROMAN}.get(kind.lower(), ())
        sign = signs[number - 1] if 0 < number <= len(signs) else str(number)
        return f"{indent}{sign.upper() if kind.isupper() else sign}."

    def _note_looks(self, looks: tuple[str, ...], start_at: int) -> None:
        inside = "".join(self._pieces[start_at:])
        if inside.strip():
            for look in looks:
                self._looks.setdefault(look, []).append(inside)
        elif "underline" in looks and inside.count("\xa0") > 1:
            self._pieces[start_at:] = [" _____ "]  # a gap to fill


@lru_cache(maxsize=256)
def _looks_of(name: str, style: str) -> tuple[str, ...]:
    looks = tuple(look for sign, look in _LOOK_OF_STYLE.items() if sign in style)
    return (*looks, _LOOK_OF_TAG[name]) if name in _LOOK_OF_TAG else looks


@lru_cache(maxsize=16)
def _is_spoken_of(look: str, text: str) -> bool:
    return bool(_SPOKEN_OF[look].search(text.lower()))


def _token(text: str, parent: str) -> str:
    return re.sub(r"\s+", " ", text) if parent == "mtext" else " ".join(text.split())


def _tex(source: str, display: bool = False) -> str:
    source = " ".join(source.split())
    if wrapped := re.fullmatch(r"\$\$?(.+?)\$?\$|\\[(\[](.+)\\[)\]]", source):
        source = (wrapped[1] or wrapped[2]).strip()
    return "" if not source else rf"\[{source}\]" if display else rf"\({source}\)"


def _tex_in_address(address: str) -> str:
    found = re.search(_TEX_IN_ADDRESS, address[:4000])
    if not found:
        return ""
    if found["query"]:
        return unquote_plus(found["query"])
    tex = unquote(found["plain"] or unquote(found["twice"]))
    return re.sub(_IMAGE_SETTINGS, "", tex.replace("&space;", " ").replace("&plus;", "+"))


def _is_chosen_language(span: Node) -> bool:
    """Of Moodle's alternatives in several languages, take the interface's, or else the first."""
    beside = span.parent.iter() if span.parent else ()
    spans = islice((other for other in beside if _attribute(other, "class") == "multilang"), 50)
    offered = [_attribute(other, "lang")[:2] for other in spans] or [""]
    wanted = language() if language() in offered else offered[0]
    return _attribute(span, "lang")[:2] == wanted


def _lost_look(look: str, words: str) -> str:
    if look == "underline":
        return _("The underlining of “{words}” is not shown.", words=words)
    if look == "strike":
        return _("“{words}” is not shown crossed out.", words=words)
    if look == "colour":
        return _("The colour of “{words}” is not shown.", words=words)
    return _("The bold or italics of “{words}” are not shown.", words=words)
