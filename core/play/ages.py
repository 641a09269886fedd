"""The age bands. Their ids are stored with players, and name the built-in questions' folders."""

from core.i18n import Translator

_ = Translator("play")

AGES = {"6-8": _.later("6 to 8"), "9-12": _.later("9 to 12"), "13-up": _.later("13 or over")}
OLDEST = "13-up"
