"""The closing statistics, with every question again to learn from."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from core import formats
from core.games.millionaire import wording
from core.games.millionaire.model import Millionaire
from core.games.millionaire.rounds import Round, Verdict
from core.i18n import Translator, language
from core.storage import pictures
from core.storage.store import Store
from gui import theme
from gui.play.report import Report
from gui.widgets.basics import Card, Chip, Elided, column, holder, row
from gui.widgets.maths_label import MathsLabel
from gui.widgets.own_picture import OwnPictureView

_ = Translator("millionaire")

_ENDINGS = {
    Verdict.RIGHT: _.later("Reached the top of the ladder."),
    Verdict.WRONG: _.later("Missed question {n}."),
    Verdict.WALKED_AWAY: _.later("Walked away at question {n}."),
    Verdict.TIMED_OUT: _.later("Ran out of time on question {n}."),
}
_TONES: dict[Verdict, theme.Tone] = {Verdict.RIGHT: "good", Verdict.WALKED_AWAY: "warn"}


def report(game: Millionaire, store: Store | None = None) -> Report:
    """Return the closing report, with the questions' pictures if `store` is given."""
    seats, standings = range(game.seats), game.result().standings
    prizes = [formats.number(game.prize(seat)) for seat in seats]
    figures = [
        (_("Prize"), prizes),
        (_("Right answers"), [f"{game.climbed(seat)} / {game.ladder.height}" for seat in seats]),
        (_("Lifelines used"), [str(len(game.spent(seat))) for seat in seats]),
        (_("Time"), [formats.clock(standing.time_ms) for standing in standings]),
    ]
    lasts = [game.rounds_of(seat)[-1] for seat in seats]
    verdicts = [_ENDINGS[last.verdict](n=last.rung) for last in lasts if last.verdict]
    # The latest first: it is the one that the player wants to look at again.
    cards = (_review(game, asked, store) for asked in reversed(game.rounds))
    review = holder(column(*cards, gap=6))
    return Report(
        detail=_("Questions: {name}", name=game.bank_name) if game.bank_name else "",
        headline=_("You take home {prize}", prize=prizes[0]) if game.seats == 1 else "",
        verdicts=verdicts,
        figures=figures,
        extra=review,
        success=game.seats > 1 or lasts[0].verdict is Verdict.RIGHT,
    )


def _review(game: Millionaire, asked: Round, store: Store | None) -> QWidget:
    assert asked.verdict
    question = asked.question(language())
    tone = _TONES.get(asked.verdict, "bad")
    side = column(Chip(f"{asked.rung} · {wording.VERDICTS[asked.verdict]()}", tone), gap=2)
    if game.seats > 1:
        name = game.setup.players[asked.seat]
        side.addWidget(Elided(name, "small", bold=True, tone=theme.seat_tone(asked.seat)))
    if question.picture and store:
        side.addWidget(picture := OwnPictureView())
        picture.show_picture(pictures.get(store, question.picture))
        picture.setFixedHeight(theme.scaled(72))
    side.addStretch(1)
    margin = holder(side)
    margin.setFixedWidth(theme.scaled(150))
    lines = [
        MathsLabel(question.text, bold=True),
        MathsLabel(question.answers[asked.correct], bold=True, tone="good"),
    ]
    if asked.verdict is Verdict.WRONG and asked.selected is not None:
        said = _("You said: {answer}", answer=question.answers[asked.selected])
        lines.append(MathsLabel(said, tone="bad"))
    if question.explanation:
        lines.append(MathsLabel(question.explanation, "small", tone="muted"))
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignTop)
    return Card(row(margin, (column(*lines, gap=0), 1), gap=6), margin=8)
