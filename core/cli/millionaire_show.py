"""The quiz as it is shown and answered in a terminal, or through a pipe."""

import sys
import time

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from core import formats, maths_text
from core.cli import terminal
from core.games.millionaire import wording
from core.games.millionaire.lifelines import Lifeline
from core.games.millionaire.model import Millionaire
from core.games.millionaire.rounds import Verdict
from core.i18n import Translator, language
from core.play import challenge
from core.play.game import Refusal
from core.puzzles._plain import picture_notice
from core.questions.model import LETTERS
from core.reading.text import fold

_ = Translator("millionaire")

# What may be typed, whatever the language. The first word of each is the key that is shown.
_LIFELINES = {
    Lifeline.FIFTY_FIFTY: ("50", "50:50", "50/50", "5050", "50%"),
    Lifeline.AUDIENCE: ("p", "publico", "public", "audience"),
    Lifeline.FRIEND: ("t", "telefono", "telefon", "llamada", "trucada", "phone", "friend"),
}
_WALK = ("r", "retirarse", "plantarse", "plantar-se", "walk", "walk away")
_QUIT = ("q", "salir", "sortir", "quit", "exit")
_YES, _NO = ("s", "si", "y", "yes"), ("n", "no")

_SUSPENSE_SECONDS = 0.9
_WIDEST, _ROOM_FOR_LADDER = 100, 72


class Show:
    """Puts the questions and reads the answers. Raises `EOFError` when the player leaves."""

    def __init__(self, game: Millionaire) -> None:
        self._game = game
        self._console = terminal.console()
        self._console.width = min(self._console.width, _WIDEST)
        self._live = sys.stdin.isatty() and sys.stdout.isatty()

    def play(self) -> None:
        game = self._game
        while not game.over:
            self._show_question()
            while not game.round.final:
                self._take_turn()
            if game.round.verdict is None:
                self._hold_suspense()
                game.reveal()
            self._show_verdict()
            if self._live and game.next_seat is not None:
                self._ask(_("Press Enter for the next question."))
            game.proceed()
        self._show_result()

    def _say(self, text: str, style: str = "") -> None:
        self._console.print(Text(text, style), soft_wrap=not self._live)

    def _ask(self, prompt: str) -> str:
        typed = fold(terminal.ask(f"{prompt} ")).rstrip(".)")
        if typed in _QUIT:
            raise EOFError
        return typed

    def _take_turn(self) -> None:
        game = self._game
        selected, remaining = game.round.selected, game.remaining_ms
        prompt = _("Your answer:")
        if selected is not None:
            prompt = f"{wording.final_question(selected)} {_('(y/n)')}"
        if remaining is not None:
            prompt = f"[{formats.clock(remaining + 999)}] {prompt}"
        typed = self._ask(prompt) if remaining != 0 else ""
        try:
            self._obey(typed)
        except Refusal as refusal:
            self._say(wording.refusal(refusal), "yellow")

    def _obey(self, typed: str) -> None:
        game = self._game
        answer = LETTERS.find(typed.upper()) if len(typed) == 1 else -1
        lifeline = next((key for key, words in _LIFELINES.items() if typed in words), None)
        if game.remaining_ms == 0:
            game.time_out()
        elif typed in _YES or answer == game.round.selected:
            game.confirm()
        elif answer >= 0:
            game.select(answer)
        elif typed in _NO and game.round.selected is not None:
            game.select(None)
        elif lifeline:
            game.use(lifeline)
            self._console.print(self._advice(lifeline))
        elif typed in _WALK:
            if self._ask(f"{wording.walk_question(game)} {_('(y/n)')}") in _YES:
                game.walk_away()
        else:
            letters = ", ".join(LETTERS[choice] for choice in game.round.choices)
            self._say(_("Type a letter ({letters}) or one of these:", letters=letters), "yellow")
            self._say(self._keys())

    def _hold_suspense(self) -> None:
        if self._live:
            with self._console.status(_("And the answer is…")):
                time.sleep(_SUSPENSE_SECONDS)

    def _keys(self) -> str:
        spent = self._game.spent(self._game.turn)
        keys = {
            words[0]: wording.LIFELINES[lifeline]()
            for lifeline, words in _LIFELINES.items()
            if lifeline not in spent
        }
        keys |= {_WALK[0]: _("Walk away"), _QUIT[0]: _("Save and leave")}
        return "  ".join(
            f"[{key.upper()}] {name}".replace(" ", "\N{NO-BREAK SPACE}" if self._live else " ")
            for key, name in keys.items()
        )

    def _show_question(self) -> None:
        game, asked = self._game, self._game.round
        question = asked.question(language())
        parts: list[RenderableType] = [Text(question.category, "dim")] if question.category else []
        parts.append(Text(maths_text.plain(question.text), "bold"))
        if question.picture:
            parts.append(Text(picture_notice(), "yellow"))
        parts += ["", self._answers()]
        title = wording.heading(game)
        if game.seats > 1:
            title = f"{game.setup.players[game.turn]} · {title}"
        self._console.print()
        if self._live:
            body: RenderableType = Group(*parts)
            if self._console.width >= _ROOM_FOR_LADDER:
                body = self._beside_ladder(body)
            heading = Text(title, "bold yellow")
            self._console.print(Panel(body, title=heading, border_style="blue", padding=(0, 2)))
        else:
            # Unframed and unwrapped, so that a script finds each text whole on its own line.
            self._say(self._flat_ladder())
            self._say(title)
            self._console.print(Group(*parts), soft_wrap=True)
        for lifeline in asked.lifelines:
            if lifeline is not Lifeline.FIFTY_FIFTY:
                self._console.print(self._advice(lifeline))
        if not asked.final:
            self._say(wording.stakes(game))
            self._say(self._keys(), "cyan")

    def _answers(self) -> Text:
        answers = list(map(maths_text.plain, self._game.round.question(language()).answers))
        return Text("\n").join(
            Text.assemble((f"  {LETTERS[choice]}) ", "bold yellow"), answers[choice])
            for choice in self._game.round.choices
        )

    def _flat_ladder(self) -> str:
        ladder, steps = self._game.ladder, []
        for rung in range(1, ladder.height + 1):
            step = formats.listed(ladder.prize(rung)) + "*" * ladder.is_safe(rung)
            steps.append(f"[{step}]" if rung == self._game.round.rung else step)
        return " ".join(steps)

    def _beside_ladder(self, body: RenderableType) -> Table:
        ladder, current = self._game.ladder, self._game.round.rung
        rungs = []
        for rung in range(ladder.height, 0, -1):
            pointer, safe = ">" if rung == current else " ", "*" if ladder.is_safe(rung) else " "
            style = "reverse yellow" if rung == current else "green" if rung < current else ""
            prize = formats.number(ladder.prize(rung))
            rungs.append(Text(f"{pointer}{rung:>3} {prize:>9} {safe}", style))
        table = Table.grid(expand=True, padding=(0, 3))
        table.add_column(ratio=1, vertical="middle", overflow="fold")
        table.add_column(no_wrap=True)
        table.add_row(body, Text("\n").join(rungs))
        return table

    def _advice(self, lifeline: Lifeline) -> Text:
        asked = self._game.round
        if lifeline is Lifeline.FIFTY_FIFTY:
            return self._answers()
        if lifeline is Lifeline.FRIEND and asked.tip:
            return Text(wording.tip(asked.tip), "italic")
        return Text("\n").join(
            Text.assemble(
                f"  {LETTERS[choice]} {formats.percent(votes / 100):>5} ",
                ("█" * round(votes * 0.4), "blue"),
            )
            for choice, votes in asked.votes.items()
        )

    def _show_verdict(self) -> None:
        asked = self._game.round
        right = asked.verdict is Verdict.RIGHT
        self._say(wording.verdict(self._game), "bold green" if right else "bold red")
        if not right:
            self._say(wording.right_answer(asked))
        if explanation := asked.question(language()).explanation:
            self._say(maths_text.plain(explanation), "italic")

    def _show_result(self) -> None:
        game = self._game
        self._console.print()
        for seat, name in enumerate(game.setup.players):
            self._say(f"{name}: {wording.summary(game, seat)}", "bold")
        if game.seats > 1:
            winner = game.result().winner
            names = game.setup.players
            self._say(
                _("It is a draw.") if winner is None else _("{name} wins!", name=names[winner])
            )
        if code := challenge.code_of(game):
            self._say(_("Challenge code: {code}", code=code))
