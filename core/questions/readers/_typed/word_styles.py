"""What Word works out from a document's styles and lists: formatting, numbers and bullets."""

from collections.abc import Iterator
from typing import Any

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

_OFF = ("0", "false", "off", "none", "auto", "baseline")
_SWITCHES = {"b": "bold", "i": "italic", "u": "underline", "strike": "struck", "dstrike": "struck"}
_SYMBOLS = {
    "\uf0fc": "✓",
    "\uf0fe": "☑",
    "\uf0fd": "☒",
    "\uf0fb": "✗",
    "\uf0a8": "☐",
    "\uf06f": "☐",
}


def value(node: Any, path: str, default: str = "") -> str:
    """Return the ``w:val`` of the element at a path such as ``numPr/numId``."""
    found = None if node is None else node.find("/".join(W + step for step in path.split("/")))
    return default if found is None else str(found.get(W + "val", default))


def symbol(sign: str) -> str:
    """Return the Wingdings ticks and boxes as ordinary characters, and nothing for the rest."""
    return _SYMBOLS.get(sign, "")


def formatting(properties: Any) -> dict[str, str]:
    """Return what some ``w:rPr`` set: a style for each property, empty where it is turned off."""
    found = {}
    for node in () if properties is None else properties:
        name, setting = str(node.tag).removeprefix(W), node.get(W + "val", "")
        if name == "shd":
            setting = (
                node.get(W + "fill", "auto").replace("FFFFFF", "auto").replace("ffffff", "auto")
            )
        elif name == "color" and (theme := node.get(W + "themeColor", "")).startswith("accent"):
            found[name] = f"colour {theme}"  # Word heeds the theme, whatever the value beside it
            continue
        style = _SWITCHES.get(name) or {
            "sz": f"font {setting}",
            "caps": "font caps",
            "rFonts": f"font {node.get(W + 'ascii', '')}",
            "highlight": "highlight" * (setting != "white"),
            "shd": "highlight",
            "color": "" if _is_dark_grey(setting) else f"colour {setting.lower()}",
            "vertAlign": setting if setting in ("superscript", "subscript") else "",
        }.get(name)
        if style is not None:
            found[name] = "" if setting in _OFF else style
    return found


def _is_dark_grey(colour: str) -> bool:
    """Text pasted from the web comes in many near-blacks, which nobody means as a mark."""
    try:
        return max(bytes.fromhex(colour)) < 0x48
    except ValueError:
        return True


class Styles:
    def __init__(self, styles: Any, numbering: Any) -> None:
        self._styles = {node.get(W + "styleId"): node for node in styles.findall(W + "style")}
        self._formats: dict[str, dict[str, str]] = {}
        self._lists = {node.get(W + "numId"): node for node in _all(numbering, "num")}
        self._levels = {
            node.get(W + "abstractNumId"): {lvl.get(W + "ilvl"): lvl for lvl in _all(node, "lvl")}
            for node in _all(numbering, "abstractNum")
        }
        self._counts: dict[str, dict[int, int]] = {}
        self._begun: set[tuple[str, int]] = set()

    def _chain(self, name: str) -> Iterator[Any]:
        for _step in range(10):  # a damaged style may be based on itself
            if (style := self._styles.get(name)) is None:
                return
            yield style
            name = value(style, "basedOn")

    def formatting(self, name: str) -> dict[str, str]:
        if name not in self._formats:
            chain = reversed(list(self._chain(name)))
            self._formats[name] = {
                key: style
                for node in chain
                for key, style in formatting(node.find(W + "rPr")).items()
            }
        return self._formats[name]

    def heading(self, name: str) -> int:
        title = value(self._styles.get(name), "name").lower()
        level = title.removeprefix("heading ")
        return 1 if title == "title" else int(level) + 1 if level in tuple("123456789") else 0

    def label(self, properties: Any) -> str:
        """Count a paragraph in its list, and return the number or bullet that Word shows."""
        styles = (style.find(W + "pPr") for style in self._chain(value(properties, "pStyle")))
        sources = [properties, *styles]
        number, depth = (
            next(filter(None, (value(source, f"numPr/{name}") for source in sources)), "0")
            for name in ("numId", "ilvl")
        )
        own = self._lists.get(number)
        shared = value(own, "abstractNumId")
        level = self._levels.get(shared, {}).get(depth)
        if level is None:
            return ""
        counts, at = self._counts.setdefault(shared, {}), int(depth)
        for override in _all(own, "lvlOverride"):
            if override.get(W + "ilvl") == depth:
                level = next(iter(_all(override, "lvl")), level)
                if (start := value(override, "startOverride")) and (number, at) not in self._begun:
                    counts[at] = int(start) - 1
        self._begun.add((number, at))
        counts[at] = counts.get(at, int(value(level, "start", "1")) - 1) + 1
        for deeper in [key for key in counts if key > at]:
            del counts[deeper]
        return _written(value(level, "numFmt"), value(level, "lvlText"), counts[at])


def _all(node: Any, name: str) -> list[Any]:
    return [] if node is None else list(node.findall(W + name))


def _written(form: str, pattern: str, count: int) -> str:
    if form == "none":
        return ""
    if form == "bullet":
        return (symbol(pattern) if pattern != "\uf0fc" else "") or "•"
    if form.endswith("Letter"):
        return chr(ord("A" if form == "upperLetter" else "a") + (count - 1) % 26) + ")"
    if form.endswith("Roman") and 0 < count < 11:
        return ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"][count - 1] + "."
    return f"{count})" if pattern.endswith(")") or pattern.count("%") > 1 else f"{count}."
