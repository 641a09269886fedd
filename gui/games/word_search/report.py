"""The statistics at the end of a word search."""

from core import formats
from core.games.word_search import pace
from core.games.word_search.game import WordSearch
from core.i18n import Translator
from gui import theme
from gui.play.report import Report
from gui.widgets.basics import Card, Label, column, row
from gui.widgets.charts import BarChart, Series

_ = Translator("word-search")


def report(game: WordSearch) -> Report:
    seats, standings = range(game.seats), game.result().standings
    finders = [find.seat for find in game.finds.values()]
    total = formats.number(len(game.puzzle.words))
    figures = [
        (_("Points"), [formats.number(game.score(seat)) for seat in seats]),
        (_("Words"), [f"{formats.number(finders.count(seat))} / {total}" for seat in seats]),
        (_("Time"), [formats.clock(standing.time_ms) for standing in standings]),
        (_("Hints"), [formats.number(hints) for hints in game.hints_taken]),
    ]
    headline = detail = ""
    if game.gave_up or game.timed_out:
        headline = _("Time is up!") if game.timed_out else ""
        detail = _("The game ended with words still hidden.")
    elif game.seats == 1:
        headline = _("All found in {time}!", time=formats.clock(standings[0].time_ms))
    success = not (game.gave_up or game.timed_out)
    return Report(detail, headline, figures=figures, extra=_pace_card(game), success=success)


def _pace_card(game: WordSearch) -> Card | None:
    times = pace.mean_times_ms(game)
    if len(times) < 2:
        return None
    title = _("Seconds to find a word, on average")
    chart = BarChart(title)
    seconds = [round(milliseconds / 1000, 1) for milliseconds in times.values()]
    chart.set_data([pace.NAMES[run]() for run in times], [Series(title, seconds, "teal")])
    chart.setMinimumHeight(theme.scaled(150))
    advice = Label(pace.ADVICE[max(times, key=times.__getitem__)](), wrap=True)
    tip = Card(None, Label(_("Thinking tip"), bold=True), advice, None, tone="good", gap=4)
    return Card(row((column(Label(title, bold=True), chart, gap=2), 3), (tip, 2)), margin=12)
