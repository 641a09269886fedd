"""What Open Trivia DB's and H5P's JSON mean beyond the names of their fields."""

import base64
import html
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote, unquote_plus

from core.i18n import Translator
from core.questions import rules
from core.questions.readers._fields._json import Broken, Item
from core.questions.rules import Unplayable

_ = Translator("question-tables")

H5P_SETTINGS = {"behaviour", "l10n", "overallFeedback"}

_TYPES_IN_BASE64 = ("bXVsdGlwbGU=", "Ym9vbGVhbg==")
_H5P_UNPLAYABLE = {
    "Blanks", "DragText", "DragQuestion", "MarkTheWords", "Essay", "Summary", "MultiMediaChoice",
    "ImageHotspotQuestion", "SortParagraphs",
}  # fmt: skip
_TRIVIA_FIELDS = {"type", "difficulty", "category", "explanation"}
_TRIVIA_NEEDS = {"question", "correct_answer", "incorrect_answers"}


def is_trivia(fields: Any) -> bool:
    """Return whether an object has Open Trivia DB's fields."""
    return isinstance(fields, dict) and fields.keys() >= _TRIVIA_NEEDS


def from_trivia(item: Any) -> dict[str, Any]:
    """Return an Open Trivia DB question decoded, or raise `Unplayable`."""
    fields = item if isinstance(item, dict) else {}
    decode = _decoding(fields)

    def text(name: str, value: object) -> str:
        if isinstance(value, bool):
            return str(value)
        if isinstance(value, str):
            try:
                return decode(value)
            except ValueError:
                pass
        raise _bad_field(name)

    known: dict[str, Any] = {"question": text("question", fields.get("question"))}
    kind = text("type", fields.get("type") or "").strip().lower()
    if kind not in ("", "multiple", "boolean") and "choice" not in kind:
        raise Unplayable(_unplayable(kind))
    known["correct_answer"] = text("correct_answer", fields.get("correct_answer"))
    if not isinstance(wrong := fields.get("incorrect_answers"), list):
        raise _bad_field("incorrect_answers")
    known["incorrect_answers"] = [text("incorrect_answers", answer) for answer in wrong]
    for name, value in fields.items():
        if name not in known and name != "type":
            known[name] = text(name, value or "") if name in _TRIVIA_FIELDS else value
    return known


def _decoding(fields: dict[str, object]) -> Callable[[str], str]:
    """Return how to undo the encoding that was asked of the service: HTML unless it shows."""
    question = fields.get("question")
    if fields.get("type") in _TYPES_IN_BASE64:
        return lambda text: base64.b64decode(text, validate=True).decode()
    if isinstance(question, str) and " " not in question:
        if "%20" in question:
            return unquote
        # "2+2?" is a sum: the service would have written its sign %3F.
        encoded = "+" in question and not {"?", "="} & set(question) and question[:1].isascii()
        worded = any(word.isalpha() and word[1:] for word in question.split("+"))
        if encoded and ("%" in question or worded):
            return unquote_plus
    return html.unescape


def h5p_refusal(fields: dict[str, Item]) -> Broken | None:
    """Return why an H5P activity is not played, if it is of such a kind."""
    library = fields["library"].value if "library" in fields else None
    kind = library.partition(" ")[0] if isinstance(library, str) else ""
    if kind.startswith("H5P.") and kind[4:] in _H5P_UNPLAYABLE:
        return Broken(_unplayable(kind), kind)
    return None


def first_right(fields: Any) -> Any:
    """Flag the answers of H5P's Single Choice Set, which always has the right one first."""
    answers = fields.get("answers") if isinstance(fields, dict) else None
    if not isinstance(answers, list) or not all(isinstance(answer, str) for answer in answers):
        return fields
    flagged = [{"text": answer, "correct": not at} for at, answer in enumerate(answers)]
    return {"question": fields.get("question"), "answers": flagged}


def from_h5p(fields: Any) -> Any:
    """Return an H5P question without its buttons' labels and settings; any other as it is."""
    if not isinstance(fields, dict):
        return fields
    params = _inside(fields, "media", "type", "params") or _inside(fields, "media", "params")
    if not params and not fields.keys() & H5P_SETTINGS:
        return fields
    known = {name: fields[name] for name in ("question", "answers", "correct") if name in fields}
    if picture := _inside(params, "file", "path"):
        known["image"] = picture
    elif _inside(params, "sources") or _inside(params, "files"):
        known["video"] = "H5P"
    return known if "question" in known else fields


def _inside(value: Any, *names: str) -> Any:
    for name in names:
        value = value.get(name) if isinstance(value, dict) else None
    return value


def _unplayable(kind: str) -> str:
    return _("Questions of type “{type}” cannot be played.", type=rules.excerpt(kind))


def _bad_field(name: str) -> Unplayable:
    return Unplayable(_("Its field “{name}” is missing or cannot be read.", name=name))
