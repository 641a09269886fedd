import re

from core.games.picas_fijas.board import Board, Mark
from core.games.picas_fijas.deduction import Fact
from core.games.picas_fijas.guide import STEPS, advise
from tests.core.games.picas_fijas import oracle


def test_for_every_secret_the_set_guesses_earn_no_hit_a_pica_and_a_fija():
    for secret in (str(n) for n in range(102, 988) if len(set(str(n))) == 3):
        board = Board(15, secret)
        blank = "".join(re.search(r"Press (\d), (\d) and (\d)", advise(board).text).groups())
        board.clues.append(oracle.clue(secret, blank))
        board.marks |= {digit: Mark.OUT for digit, _place in advise(board).spots}
        pica = re.search(r"Try (\d+)", advise(board).text)[1]
        board.clues.append(oracle.clue(secret, pica))
        board.marks[pica[0]] = Mark.IN
        other = re.search(r"click the (\d) above", advise(board).text)[1]
        swap = {other: pica[0], pica[0]: other}
        board.clues.append(oracle.clue(secret, "".join(swap.get(d, d) for d in pica)))
        assert [clue[1:] for clue in board.clues] == [(0, 0), (0, 1), (1, 0)]
        ((digit, place),) = advise(board).spots
        assert secret[place] == digit
        board.write(Fact(int(digit), place))
        assert advise(board).step == STEPS


def test_a_player_who_goes_their_own_way_is_told_what_each_clue_means():
    board = Board(15, "395", [oracle.clue("395", guess) for guess in ("678", "670")])
    assert advise(board).step == 1
    board.clues.append(oracle.clue("395", "359"))
    assert advise(board).text.startswith(
        "359: 1 digit is in its right place. 2 digits are in the secret, but in other places."
    )
