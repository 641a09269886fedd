"""What faces and colours are called, for tooltips and screen readers."""

from core.i18n import Translator

_ = Translator("players")

FACE_NAMES = {
    "fox": _.later("Fox"),
    "panda": _.later("Panda"),
    "tiger-face": _.later("Tiger"),
    "koala": _.later("Koala"),
    "frog": _.later("Frog"),
    "cat-face": _.later("Cat"),
    "lion": _.later("Lion"),
    "rabbit-face": _.later("Rabbit"),
    "dog-face": _.later("Dog"),
    "owl": _.later("Owl"),
    "monkey-face": _.later("Monkey"),
    "unicorn": _.later("Unicorn"),
    "penguin": _.later("Penguin"),
    "bear": _.later("Bear"),
    "octopus": _.later("Octopus"),
    "pig-face": _.later("Pig"),
    "raccoon": _.later("Raccoon"),
    "dragon-face": _.later("Dragon"),
    "cow-face": _.later("Cow"),
    "turtle": _.later("Turtle"),
    "hamster": _.later("Hamster"),
    "robot": _.later("Robot"),
    "wolf": _.later("Wolf"),
    "lady-beetle": _.later("Ladybird"),
}
COLOUR_NAMES = (
    _.later("Blue"),
    _.later("Orange"),
    _.later("Purple"),
    _.later("Turquoise"),
    _.later("Pink"),
    _.later("Gold"),
)
