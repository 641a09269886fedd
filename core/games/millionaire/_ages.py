"""The age bands of the built-in questions. An id is also the name of the band's folder."""

from core.i18n import Translator

_ = Translator("millionaire")

AGES = {"6-8": _.later("6 to 8"), "9-12": _.later("9 to 12"), "13-up": _.later("13 or over")}
OLDEST = "13-up"
"""The one band of generator version 0."""
SAME = "same"
"""For the second player: the first one's band."""
