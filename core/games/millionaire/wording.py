"""The sentences that the window and the terminal share."""

from core import formats, maths_text
from core.games.millionaire.lifelines import Confidence, Lifeline, Tip
from core.games.millionaire.model import Millionaire, Refused
from core.games.millionaire.rounds import Round, Verdict
from core.i18n import Translator, language
from core.play.game import Ended, Refusal
from core.questions.model import LETTERS

_ = Translator("millionaire")

LIFELINES = {
    Lifeline.FIFTY_FIFTY: lambda: "50:50",
    Lifeline.AUDIENCE: _.later("Ask the audience"),
    Lifeline.FRIEND: _.later("Phone a friend"),
}
VERDICTS = {
    Verdict.RIGHT: _.later("Right"),
    Verdict.WRONG: _.later("Wrong"),
    Verdict.WALKED_AWAY: _.later("Walked away"),
    Verdict.TIMED_OUT: _.later("Out of time"),
}
_REFUSALS = {
    Refused.NO_SUCH_ANSWER: _.later("This question has no such answer."),
    Refused.ANSWER_REMOVED: _.later("The 50:50 removed that answer."),
    Refused.NOTHING_SELECTED: _.later("Choose an answer first."),
    Refused.LIFELINE_SPENT: _.later("You have already used that lifeline."),
    Refused.ONLY_TWO_ANSWERS: _.later("There are only two answers. Keep the 50:50 for later."),
    Refused.ALREADY_ANSWERED: _.later("This question is over."),
    Refused.NOT_ANSWERED: _.later("Answer the question first."),
    Refused.TIME_IS_UP: _.later("Time is up."),
    Refused.TIME_REMAINS: _.later("There is still time."),
    Ended.GAME_OVER: _.later("The game is over."),
}
_TIPS = {
    Confidence.SURE: _.later("“I know this one: it is {letter}.”"),
    Confidence.FAIRLY_SURE: _.later("“I think it is {letter}, but I would not swear to it.”"),
    Confidence.GUESSING: _.later("“I have no idea. If I had to guess, I would say {letter}.”"),
}


def refusal(error: Refusal) -> str:
    return _REFUSALS[error.reason]()


def tip(advice: Tip) -> str:
    """Return the friend's words."""
    return _TIPS[advice.confidence](letter=LETTERS[advice.answer])


def heading(game: Millionaire) -> str:
    """Say which question this is and what it is worth."""
    return _(
        "Question {n} of {total}, for {prize}",
        n=game.round.rung,
        total=game.ladder.height,
        prize=formats.number(game.ladder.prize(game.round.rung)),
    )


def stakes(game: Millionaire) -> str:
    """Say what the player risks on the open question."""
    won = game.prize(game.turn)
    safe = game.ladder.safe_prize(game.climbed(game.turn))
    if not won:
        return _("You have nothing to lose yet.")
    if won == safe:
        return _("Your {won} is safe, whatever you answer.", won=formats.number(won))
    return _(
        "You have {won}. A wrong answer leaves you with {safe}.",
        won=formats.number(won),
        safe=formats.number(safe),
    )


def final_question(answer: int) -> str:
    return _("Is {letter} your final answer?", letter=LETTERS[answer])


def walk_question(game: Millionaire) -> str:
    return _("Walk away with {prize}?", prize=formats.number(game.prize(game.turn)))


def right_answer(asked: Round) -> str:
    """Return the right answer with its letter."""
    answer = maths_text.plain(asked.question(language()).answers[asked.correct])
    return f"{LETTERS[asked.correct]}: {answer}"


def verdict(game: Millionaire) -> str:
    """Say how the round on show ended."""
    asked, prize = game.round, formats.number(game.prize(game.turn))
    letter = LETTERS[asked.correct]
    if asked.verdict is Verdict.WRONG:
        return _("No, it was {letter}. You leave with {prize}.", letter=letter, prize=prize)
    if asked.verdict is Verdict.TIMED_OUT:
        return _("Time is up. It was {letter}. You leave with {prize}.", letter=letter, prize=prize)
    if asked.verdict is Verdict.WALKED_AWAY:
        return _("You walk away with {prize}. It was {letter}.", letter=letter, prize=prize)
    if asked.rung == game.ladder.height:
        return _("Right! You have won the million!")
    if game.ladder.is_safe(asked.rung):
        return _("Right! You have {prize}, and nobody can take it away.", prize=prize)
    return _("Right! You have {prize}.", prize=prize)


def summary(game: Millionaire, seat: int) -> str:
    """Say what a player took home."""
    return _.plural(
        "a prize of {prize}, with {n} right answer.",
        "a prize of {prize}, with {n} right answers.",
        game.climbed(seat),
        prize=formats.number(game.prize(seat)),
    )
