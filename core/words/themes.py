"""The themes that the words to pose are sorted into."""

from collections.abc import Mapping

from core.i18n import Phrase, Translator

_ = Translator("words")

THEMES: Mapping[str, Phrase] = {
    "animals": _.later("Animals"),
    "food": _.later("Food"),
    "school": _.later("School"),
    "body": _.later("The body"),
    "home": _.later("Home"),
    "sport": _.later("Sport"),
    "nature": _.later("Nature"),
    "clothes": _.later("Clothes"),
    "transport": _.later("Transport"),
    "jobs": _.later("Jobs"),
    "family": _.later("Family"),
    "music": _.later("Music"),
    "town": _.later("The town"),
    "weather": _.later("The weather"),
    "sea": _.later("The sea"),
    "toys": _.later("Toys and games"),
    "farm": _.later("The farm"),
    "space": _.later("Space"),
}
"""Each theme's id and title. Challenge codes and saves hold the ids, so only add to the end."""
