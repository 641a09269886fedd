from dataclasses import replace

import pytest

from core.play.dice import Dice
from core.questions.model import Question
from core.questions.order import keeps_order, shuffled


def question(*answers):
    return Question("?", answers, 0)


def orders(asked):
    return {tuple(shuffled(asked, Dice(seed))) for seed in range(40)}


POINTERS = """
Las dos primeras|Las dos primeras son correctas|Solo las 2 últimas|La primera y la tercera
Las dos anteriores|La anterior|Ninguna de las anteriores es un cítrico|Son correctas la a y la c
Todos los anteriores son mamíferos marinos|Solo la B|La opción A|Es correcta la b|La b es falsa
Las respuestas a) y b) son correctas, pero solo si el circuito está cerrado y hay una pila puesta
Igual que la anterior, pero en frío|Todas menos la C|1 y 2 son correctas|a) + b)|La segunda opción
Les dues primeres|Les dues últimes són certes|La primera i la segona|Cap de les anteriors és un peix
Només la A|Les respostes A i C|Totes les opcions anteriors tenen ales|A i B són metalls
The first two|The last two are correct|Both the first and the second|None of the above is a fish
Options A and C are mammals|Only the first|Same as above, but colder|All of the following
All of these are birds|A is correct|All except B|The previous answer|Both A and B, but not C
La 1 y la 2
"""
ORDINARY = """
La primera guerra mundial|Los dos primeros años de vida|The first man on the Moon|Vitamina A y D
Todos los días|El día anterior|Above the clouds|La cara anterior del fémur|A. Machado|Hepatitis B
Una respuesta inmune|El segundo|Cap de Creus|1 y 2|All living things|1.5|Ir a Roma|B
"""


def each(text):
    return text.strip().replace("\n", "|").split("|")


@pytest.mark.parametrize("answer", each(POINTERS))
def test_nothing_moves_around_an_answer_that_points_at_others(answer):
    asked = question("x", "y", answer, "z")
    assert keeps_order(asked)
    assert orders(asked) == {(0, 1, 2, 3)}


@pytest.mark.parametrize("answer", each(ORDINARY))
def test_an_ordinary_answer_is_shuffled(answer):
    asked = question("x", "y", answer)
    assert not keeps_order(asked)
    assert len(orders(asked)) == 6


@pytest.mark.parametrize(
    "labels", ["A) B) C)", "a. b. c.", "(a) (b) (c)", "1) 2) 3)", "a.- b.- c.-"]
)
def test_answers_with_their_own_letters_follow_them(labels):
    a, b, c = (f"{label} x" for label in labels.split())
    assert keeps_order(question(a, b, c))
    assert orders(question(a, b, c)) == {(0, 1, 2)}
    assert orders(question(c, a, b)) == {(1, 2, 0)}


def test_an_answer_about_those_above_it_never_comes_first():
    assert orders(question("Ninguna de las anteriores vuela", "x", "y")) == {(1, 2, 0)}
    bare = question("All of the above", "x", "y")
    assert keeps_order(bare)
    assert orders(bare) == {(1, 2, 0), (2, 1, 0)}


def test_the_author_has_the_last_word():
    fixed = replace(question("Falso", "Verdadero"), keep_order=True)
    free = replace(question("x", "y", "A y B"), keep_order=False)
    assert (keeps_order(fixed), orders(fixed)) == (True, {(0, 1)})
    assert (keeps_order(free), len(orders(free))) == (False, 6)
