"""The regular morphology of each language, for the words and forms that the dictionaries lack.

Forms are only ever compared as keys, so a written accent may stay where the stress has left it.
"""

import re
from collections.abc import Iterable

# Rules are pairs of an ending, as a pattern, and what may take its place. The first that fits wins.
_Rules = tuple[tuple[str, str], ...]

_PLURALS: dict[str, _Rules] = {
    "es": (
        ("(?<=[íú])", "s es"),
        ("z", "ces"),
        ("(?<=[aeiou][sx])", ""),
        ("(?<=[aeiouáéíóú][lrndjsy])", "es"),
        ("", "s"),
    ),
    "ca": (
        ("a", "es"),
        ("(?<=[àéíóòú])", "ns"),
        ("(?<=[aeiou]s)", ""),
        ("(?<=[sçx])", "os"),
        ("", "s"),
    ),
    "en": (("(?<=[^aeiou])y", "ies"), ("(?<=[sxz])|(?<=[cs]h)", "es"), ("", "s")),
}
_FEMININES: dict[str, _Rules] = {
    "es": (("o", "a"), ("(?<=ón|ín|or|és)", "a")),
    "ca": (("(?<=[aiu])t", "da"), ("(?<=[àíó])", "na"), ("o", "a"), ("(?<=[^ae])", "a")),
    "en": (),
}
_V, _C = "[aeiouáéíóú]", "[^aeiouáéíóú]"
# An @ is the o or a of the gender.
# Spain lengthens the suffix after a short stem where America does not: piececito and piecito.
_SPANISH_DIMINUTIVES: _Rules = (
    ("^pie", "piecito piececito"),
    ("^mano", "manito manita"),
    (f"^({_C}*[iu]e{_C}+)([oa])", r"\1it\2 \1ecit\2"),
    (f"^({_C}*)í([oa])", r"\1iit\2 \1iecit\2"),
    (f"^({_C}*{_V}+{_C}+)i([oa])", r"\1it\2 \1iecit\2"),
    ("i?([oa])", r"it\1"),
    (f"^({_C}*{_V}+z)", r"\1ecit@"),
    (f"^({_C}*{_V}+[lrnsdy])", r"\1cit@ \1ecit@"),
    (f"^({_C}*{_V}+{_C}+u?)e", r"\1it@ \1ecit@"),
    ("e", "it@"),
    ("(?<=[nráéíóú])", "cit@"),
    ("(?<=[lsjz])", "it@"),
)
# The feminine nouns that do not end in a: those with these suffixes, and a child's others.
_FEMININE = {
    "es": re.compile(
        ".*(ción|sión|dad|tad|tud|umbre)|base|calle|carne|clase|col|cruz|flor|frase|frente|fuente"
        "|gente|leche|liebre|llave|luz|madre|miel|mujer|nariz|nave|nieve|noche|nube|nuez|pared|parte"
        "|paz|piel|raíz|red|sal|sangre|sartén|serpiente|suerte|tarde|tele|torre|tos|vez|voz|bici"
        "|coliflor|fiebre|hambre|imagen|lombriz|mami|peli|perdiz|señal|sed|ave|catedral|pirámide"
    ),
    "ca": re.compile(
        ".*(ció|sió|tat|tud)|arrel|base|cançó|carn|classe|clau|col|creu|dent|flor|font|frase|gent"
        "|llebre|llet|llum|mà|mare|mel|nau|neu|nit|nou|paret|part|pau|pell|sal|sang|serp|sort|torre"
        "|tos|vall|veu|foto|moto|ràdio|bici|coliflor|llavor|olor|calor|tardor|por|imatge|febre"
    ),
}
_ENLARGING = {
    "es": "ón ona azo aza ote ota illo illa ete ísimo ísima",
    "ca": "ot ota às assa arro arra íssim íssima",
    "en": "",
}
_CONJUGATIONS = {
    ("es", "ar"): """ar o as a amos áis an é aste ó asteis aron aba abas ábamos abais aban e es emos
        éis en ara aras áramos arais aran ase ases ásemos aseis asen aré arás ará aremos aréis arán
        aría arías aríamos aríais arían ad ando ado ada ados adas""",
    ("es", "er"): """er o es e emos éis en í iste ió imos isteis ieron ía ías íamos íais ían a as
        amos áis an iera ieras iéramos ierais ieran iese ieses iésemos ieseis iesen eré erás erá
        eremos eréis erán ería erías eríamos eríais erían ed iendo ido ida idos idas""",
    ("ca", "ar"): """ar o es a em eu en ava aves àvem àveu aven í ares à àrem àreu aren aré aràs arà
        arem areu aran aria aries aríem aríeu arien i is in és essis éssim éssiu essin ant at ada
        ats ades e am au ara""",
}
_ENGLISH_VERBS: _Rules = (
    ("e", "ed ing"),
    ("(?<=[^aeiou])y", "ied ying"),
    ("^([^aeiou]*[aeiou])([^aeiouwxy])", r"\1\2\2ed \1\2\2ing"),
    ("", "ed ing"),
)
# A consonant keeps its sound before e and i by changing its spelling: vaca, vaquita.
_BEFORE_E_OR_I = {
    "es": {"c": "qu", "g": "gu", "gu": "gü", "z": "c"},
    "ca": {"c": "qu", "g": "gu", "gu": "gü", "qu": "qü", "ç": "c", "j": "g"},
    "en": {},
}


def plurals(language: str, words: Iterable[str]) -> set[str]:
    """Return nouns or adjectives together with their plurals."""
    return {form for word in words for form in (word, *_apply(language, _PLURALS[language], word))}


def genders(language: str, word: str) -> set[str]:
    """Return a masculine adjective together with its feminine."""
    return {word, *_apply(language, _FEMININES[language], word)}


def conjugation(language: str, verb: str) -> set[str]:
    """Return the forms of a regular verb."""
    if language == "en":
        return plurals("en", [verb]) | _apply("en", _ENGLISH_VERBS, verb)
    stem, endings = verb[:-2], _CONJUGATIONS[language, verb[-2:]].split()
    return {_join(language, stem, end) if verb.endswith("ar") else stem + end for end in endings}


def diminutives(language: str, word: str, known: Iterable[str] = ()) -> set[str]:
    """Return the diminutives of a singular noun or adjective, with their plurals.

    The `known` forms of a Catalan word show the stem that its singular hides: gos, gossos, gosset.
    Where the ending does not tell the gender, both are given.
    """
    if language == "es":
        found = _apply("es", _SPANISH_DIMINUTIVES, word)
        return plurals("es", {form.replace("@", vowel) for form in found for vowel in "oa"})
    if language == "ca":
        endings = ("eta",) if word.endswith("a") else ("et", "eta")
        stems = _catalan_stems(word, set(known))
        return plurals("ca", {_join("ca", stem, end) for stem in stems for end in endings})
    return set()


def agrees(language: str, word: str, diminutive: str) -> bool:
    """Return whether a diminutive has its noun's gender."""
    if language == "es" and word.endswith(("a", "o")):
        return True
    feminine = word.endswith("a") or bool(_FEMININE[language].fullmatch(word))
    return feminine == diminutive.endswith(("a", "as", "es"))


def augmentatives(language: str, word: str) -> set[str]:
    """Return a word with each suffix that enlarges or scorns, of which only some are in use."""
    stems = _catalan_stems(word, set()) if language == "ca" else {re.sub("[aeo]$", "", word)}
    endings = _ENLARGING[language].split()
    return plurals(language, {_join(language, stem, end) for stem in stems for end in endings})


def superlatives(word: str) -> set[str]:
    """Return a Spanish adjective in -o or -a with -ísimo, and its plural."""
    return plurals("es", _apply("es", (("i?([oa])", r"ísim\1"),), word))


def _catalan_stems(word: str, known: set[str]) -> set[str]:
    if word[-1] in "aeo":
        return {word[:-1]}
    if word[-1] in "àéèíóòú":
        return {word + "n"}
    if word[-1] == "s":
        return {form[:-2] for form in known if form.endswith("sos")} or {word}
    if re.search("[aeiou].+[aiu]t$", word):  # a participle by origin may be soft: vestit, vestidet
        return {word, word[:-1] + "d"}
    # The feminine shows a consonant that the masculine has lost: llop, lloba, llobet.
    changed = {"p": "b", "c": "g", "t": "d", "u": "v"}.get(word[-1], "")
    return {word[:-1] + changed} if changed and f"{word[:-1]}{changed}a" in known else {word}


def _apply(language: str, rules: _Rules, word: str) -> set[str]:
    for ending, replacements in rules:
        if found := re.search(f"(?:{ending})$", word):
            # A vowel that is taken away was a or o, or else the consonant before it was soft.
            soft = word.endswith(("e", "io", "ia"))
            forms = set()
            for replacement in replacements.split():
                marked = re.sub(r"^((?:\\1)?)", r"\1|", replacement, count=1)
                stem, suffix = (word[: found.start()] + found.expand(marked)).split("|")
                forms.add(stem + suffix if soft else _join(language, stem, suffix))
            return forms
    return set()


def _join(language: str, stem: str, suffix: str) -> str:
    if suffix.startswith(tuple("eéèií")):
        for hard, soft in _BEFORE_E_OR_I[language].items():
            if stem.endswith(hard):
                return stem.removesuffix(hard) + soft + suffix
    return stem + suffix
