"""Word's equations (OMML) as LaTeX, for the elements that school maths uses."""

from typing import Any

MATHS = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"

_ESCAPES = str.maketrans({sign: f"\\{sign}" for sign in "{}%#&$_"} | {"\\": r"\backslash "})
_FORMS = {
    "f": r"\frac{<num>}{<den>}",
    "sSup": "{<e>}^{<sup>}",
    "sSub": "{<e>}_{<sub>}",
    "sSubSup": "{<e>}_{<sub>}^{<sup>}",
    "sPre": "{}_{<sub>}^{<sup>}{<e>}",
    "limLow": r"\underset{<lim>}{<e>}",
    "limUpp": r"\overset{<lim>}{<e>}",
    "bar": r"\overline{<e>}",
    "func": r"<fName>\,<e>",
}
_ACCENTS = {
    "\u0302": "hat",
    "\u20d7": "vec",
    "\u0305": "overline",
    "\u0304": "bar",
    "\u0307": "dot",
}
_OPERATORS = {"∫": r"\int", "∑": r"\sum", "∏": r"\prod"}
_HOLDERS = {"oMath", "oMathPara", "e", "num", "den", "sup", "sub", "deg", "lim", "fName", "box"}
_FUNCTIONS = {"sin", "sen", "cos", "tan", "tg", "log", "ln", "lim"}


class UnknownElementError(Exception):
    """The equation has something that would be lost, so none of it is to be shown."""


def latex(node: Any) -> str:
    if node is None or not str(node.tag).startswith(MATHS):
        return "".join(map(latex, node)) if str(getattr(node, "tag", "")).endswith("}ins") else ""
    name = node.tag.removeprefix(MATHS)

    def part(child: str) -> str:
        return latex(node.find(MATHS + child))

    def setting(child: str, default: str) -> str:
        found = node.find(f"{MATHS}{name}Pr/{MATHS}{child}")
        return default if found is None else str(found.get(MATHS + "val", ""))

    def each(child: str, parent: Any = node) -> list[str]:
        return [latex(item) for item in parent.findall(MATHS + child)]

    if name.endswith("Pr"):
        return ""
    if name in _HOLDERS:
        return "".join(map(latex, node))
    if name == "r":
        text = "".join(item.text or "" for item in node.findall(MATHS + "t"))
        return rf"\mathrm{{{text}}}" if text in _FUNCTIONS else text.translate(_ESCAPES)
    if name == "f" and setting("type", "") == "noBar":
        return rf"\begin{{matrix}}{part('num')}\\{part('den')}\end{{matrix}}"
    if name in _FORMS:
        pieces = _FORMS[name].replace(">", "<").split("<")
        return "".join(part(piece) if at % 2 else piece for at, piece in enumerate(pieces))
    if name == "rad":
        degree = part("deg")
        return rf"\sqrt{f'[{degree}]' if degree else ''}{{{part('e')}}}"
    if name == "d":
        left, right = (
            sign.translate(_ESCAPES) or "."
            for sign in (setting("begChr", "("), setting("endChr", ")"))
        )
        return rf"\left{left}{setting('sepChr', '|').join(each('e'))}\right{right}"
    if name == "nary":
        sign = setting("chr", "∫")
        limits = (("_", part("sub")), ("^", part("sup")))
        written = "".join(f"{mark}{{{limit}}}" for mark, limit in limits if limit)
        return f"{_OPERATORS.get(sign, sign)}{written} {part('e')}"
    if name == "acc" and (accent := _ACCENTS.get(setting("chr", "\u0302"))):
        return rf"\{accent}{{{part('e')}}}"
    if name in ("m", "eqArr"):
        rows = each("e") or ["&".join(each("e", row)) for row in node.findall(MATHS + "mr")]
        return r"\begin{matrix}" + r"\\".join(rows).replace(r"\&", "") + r"\end{matrix}"
    raise UnknownElementError(name)
