"""Every page of the app, as data. A page's module is imported when it is first opened."""

from importlib import import_module
from typing import Any, Literal, NamedTuple

from core.i18n import Phrase, Translator
from gui.theme import Tone

_ = Translator("app")

Group = Literal["home", "puzzles", "games", "tools", "arena", "foot"]


class Entry(NamedTuple):
    id: str
    """The name for ``ingenio --open``, and a game's `Game.id`."""
    group: Group
    page: str
    """The page's class, as ``module:Class``."""
    tone: Tone
    title: Phrase
    blurb: Phrase
    short: Phrase | None = None
    """A name for the sidebar, where the title is too long for it."""
    picture: str = ""
    """The icon, where it is not named after the id."""
    daily: bool = False
    """Whether it takes its turn as the challenge of the day on the home page."""
    playable: bool = False
    """Marks a game that is listed in another group."""
    is_run: bool = False
    """Marks a run of puzzles: played, saved and recorded as a game is, but not set up for two."""

    @property
    def is_game(self) -> bool:
        """Whether it is a game for one or two players, in whichever group it is listed."""
        return (self.group == "games" or self.playable) and not self.is_run

    @property
    def icon(self) -> str:
        return self.picture or self.id

    def load(self) -> Any:
        """Import and return the page's class."""
        module, name = self.page.split(":")
        return getattr(import_module(module), name)


ENTRIES = (
    Entry(
        "home",
        "home",
        "gui.home:HomePage",
        "accent",
        _.later("Home"),
        _.later("What shall we play?"),
        picture="ingenio",
    ),
    Entry(
        "daily",
        "puzzles",
        "gui.puzzles.daily:DailyPage",
        "warn",
        _.later("The Daily Five"),
        _.later("Five puzzles at your level, new every day."),
        is_run=True,
    ),
    Entry(
        "practice",
        "puzzles",
        "gui.puzzles.practice:PracticePage",
        "good",
        _.later("Practice"),
        _.later("Short puzzles with hints and explanations."),
        is_run=True,
    ),
    Entry(
        "match",
        "puzzles",
        "gui.puzzles.match:MatchPage",
        "pink",
        _.later("Match"),
        _.later("From 2 to 6 play, each at their own level."),
        is_run=True,
    ),
    Entry(
        "picas-fijas",
        "games",
        "gui.games.picas_fijas.page:PicasFijasPage",
        "accent",
        _.later("Picas y Fijas"),
        _.later("Work out the secret number from the clues."),
        daily=True,
    ),
    Entry(
        "two-numbers",
        "games",
        "gui.games.two_numbers.page:TwoNumbersPage",
        "teal",
        _.later("The Two Numbers"),
        _.later("Four results, two numbers. Which are they?"),
        daily=True,
    ),
    Entry(
        "millionaire",
        "games",
        "gui.games.millionaire.page:MillionairePage",
        "warn",
        _.later("Who Wants to Be a Millionaire?"),
        _.later("Fifteen questions to the top of the ladder."),
        short=_.later("Millionaire"),
        daily=True,
    ),
    Entry(
        "scramble",
        "games",
        "gui.games.scramble.page:ScramblePage",
        "pink",
        _.later("Scrambled Words"),
        _.later("Put the letters back in order."),
        daily=True,
    ),
    Entry(
        "word-search",
        "games",
        "gui.games.word_search.page:WordSearchPage",
        "player0",
        _.later("Word Search"),
        _.later("Find the hidden words, on screen or on paper."),
        daily=True,
    ),
    Entry(
        "series",
        "games",
        "gui.games.series.page:SeriesPage",
        "good",
        _.later("Number Series"),
        _.later("Spot the rule and fill the gap."),
        daily=True,
    ),
    Entry(
        "casino",
        "games",
        "gui.games.casino.page:CasinoPage",
        "bad",
        _.later("Casino"),
        _.later("Learn how chance works, with play money."),
    ),
    Entry(
        "connect-four",
        "games",
        "gui.arena.connect_four.page:ConnectFourPage",
        "player1",
        _.later("Connect Four"),
        _.later("Line up four against a friend or a bot."),
    ),
    Entry(
        "calculator",
        "tools",
        "gui.tools.calculator.page:CalculatorPage",
        "accent",
        _.later("Calculator"),
        _.later("Exact results, with as many digits as they take."),
    ),
    Entry(
        "factor",
        "tools",
        "gui.tools.factor.page:FactorPage",
        "good",
        _.later("Prime Factors"),
        _.later("Prime factors, divisors, gcd and lcm."),
    ),
    Entry(
        "statistics",
        "tools",
        "gui.tools.statistics.page:StatisticsPage",
        "player0",
        _.later("Statistics"),
        _.later("See what a list of numbers has to say."),
    ),
    Entry(
        "units",
        "tools",
        "gui.tools.units.page:UnitsPage",
        "player1",
        _.later("Unit Converter"),
        _.later("One amount, in every unit and currency."),
    ),
    Entry(
        "income-tax",
        "tools",
        "gui.tools.income_tax.page:IncomeTaxPage",
        "teal",
        _.later("Income Tax"),
        _.later("An estimate for Costa Rica, band by band."),
    ),
    Entry(
        "leap-year",
        "tools",
        "gui.tools.leap_year.page:LeapYearPage",
        "warn",
        _.later("Leap Years"),
        _.later("Which years have 29 February, and why."),
    ),
    Entry(
        "horoscope",
        "tools",
        "gui.tools.horoscope.page:HoroscopePage",
        "pink",
        _.later("Horoscope"),
        _.later("A few kind words for today, just for fun."),
    ),
    Entry(
        "classroom",
        "arena",
        "gui.classroom.page:ClassroomPage",
        "teal",
        _.later("Classroom"),
        _.later("A lesson for the whole class."),
    ),
    Entry(
        "arena",
        "arena",
        "gui.arena.page:ArenaPage",
        "player0",
        _.later("Bot Championship"),
        _.later("Students' programs play Connect Four before an automatic judge."),
    ),
    Entry(
        "records",
        "foot",
        "gui.records.page:RecordsPage",
        "neutral",
        _.later("Records"),
        _.later("Everyone's games, bests and progress."),
        picture="trophy",
    ),
    Entry(
        "settings",
        "foot",
        "gui.settings_page:SettingsPage",
        "neutral",
        _.later("Settings"),
        _.later("Language, appearance, sound and saved data."),
    ),
)

BY_ID = {entry.id: entry for entry in ENTRIES}
