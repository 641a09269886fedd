"""The questions of an XML file one by one, each with its line, so that memory stays small."""

import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import DefusedExpatParser

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.questions.rules import excerpt
from core.reading.text import clean

_ = Translator("moodle")

DEEPEST, MOST_ELEMENTS = 100, 20_000
"""In one question."""

_CHUNK = 1 << 16
# Moodle exports the control characters that were pasted into it, which XML forbids.
_WITHOUT_CONTROLS = bytes(32 if code < 32 and code not in b"\t\n" else code for code in range(256))
# The text is decoded already, and a declaration is an error anywhere but at the very start.
_DECLARATION = re.compile(r"<\?xml\s[^<>]*+>")


def questions(text: str, progress: Progress) -> Iterator[tuple[int, Element]]:
    """Yield each ``<question>``. Raises `UserError`, naming the line, if the XML is broken."""
    parser = DefusedExpatParser()
    collector = _Collector(lambda: parser.getLineNumber() or 1)
    parser.setContentHandler(collector)
    start = end = 0
    try:
        while start < len(text):
            progress.report(start, len(text))
            # Expat reads an unfinished comment or tag again with every chunk, so none is cut.
            end = text.find("</question>", start + _CHUNK)
            end = len(text) if end < 0 else end
            chunk = clean(text[start:end]).replace("\ufffe", " ").replace("\uffff", " ")
            if not start:
                chunk = _DECLARATION.sub(lambda old: "\n" * old[0].count("\n"), chunk, count=1)
            parser.feed(chunk.encode("utf-8", "replace").translate(_WITHOUT_CONTROLS))
            yield from collector.hand_over()
            start = end
        parser.close()
    except DefusedXmlException:
        raise UserError(
            _(
                "Line {n} declares an XML entity or refers to another file. Moodle writes "
                "neither, and for safety such a file is not read.",
                n=parser.getLineNumber(),
            )
        ) from None
    except SAXParseException as error:
        raise _broken(clean(text[:end]), error) from None
    yield from collector.hand_over()


def _broken(text: str, error: SAXParseException) -> UserError:
    line, cause = error.getLineNumber() or 1, error.getMessage()
    if cause in ("no element found", "unclosed CDATA section", "unclosed token"):
        return UserError(
            _("The XML stops at line {n} with something left open. The file may be cut.", n=line)
        )
    if cause == "mismatched tag":
        advice = _("A tag is closed there that is not the last one opened.")
    elif cause.startswith("junk"):
        advice = _("Nothing may follow </quiz>.")
    else:
        advice = _("Inside text, write & as &amp; and < as &lt;.")
    start = 0
    for _line in range(line - 1):
        start = text.find("\n", start) + 1
    start += max(0, (error.getColumnNumber() or 0) - 40)
    near = excerpt(text[start : start + 200].partition("\n")[0])
    return UserError(
        _(
            "The XML is broken at line {n}, near “{text}”. {advice}",
            n=line,
            text=near,
            advice=advice,
        )
    )


class _Collector(ContentHandler):
    def __init__(self, line: Callable[[], int]) -> None:
        super().__init__()
        self._found: list[tuple[int, Element]] = []
        self._line = line
        self._builder = TreeBuilder()
        self.characters = self._builder.data  # type: ignore[method-assign, assignment]
        self._depth = self._elements = self._question_depth = self._question_line = 0

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        self._depth += 1
        self._elements += 1
        if self._depth > DEEPEST or self._elements > MOST_ELEMENTS:
            raise UserError(
                _(
                    "The XML at line {n} is too complex: the limit is {levels} levels, and "
                    "{count} elements in a question.",
                    n=self._line(),
                    levels=DEEPEST,
                    count=formats.number(MOST_ELEMENTS),
                )
            )
        if name == "question" and not self._question_depth:
            self._question_depth, self._question_line = self._depth, self._line()
        self._builder.start(name, dict(attrs.items()))

    def endElement(self, name: str) -> None:
        element = self._builder.end(name)
        if self._depth == self._question_depth:
            self._found.append((self._question_line, element))
            self._question_depth = self._elements = 0
        self._depth -= 1

    def hand_over(self) -> Iterator[tuple[int, Element]]:
        for line, element in self._found:
            yield line, element
            element.clear()
        self._found.clear()
