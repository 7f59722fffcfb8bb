"""What `check` accepts, what it says of code, and that it cannot be hung or fooled."""

from fractions import Fraction
from functools import cache, partial, reduce
from operator import xor

import numpy as np
import pytest
from hypothesis import given, strategies as st

import gtlib as gt
from gtlib.exercises import check, practice
from gtlib.exercises.running import Code
from gtlib.formats.tokens import tokens
from gtlib.games import Hackenbush, Nim, Octal, Subtraction, TicTacToe
from gtlib.questions.reading import number


@pytest.fixture
def said(capsys):
    def verdict(*arguments):
        check(*arguments)
        return capsys.readouterr().out.partition(": ")[2].strip()

    return verdict


COLOURS = "blue grey blue orange draw MAX +1 −1 MIN Blue".split()  # noqa: SIM905
FORMS = {
    "0.1": ["12", " 12 ", 12.0, np.int64(12), "１２"],
    "0.3": [((1, 1), (0, 1, 1)), "[[1, 1], [0, 1, 1]]", gt.from_nested([[1, -1], [1, 1, 1]])],
    "1.1": [
        (4, 4, 7),
        "4, 4, 7",
        "4 4 7",
        {"third": 7, "first": 4, "second": 4},
        {3: 7, 1: 4, 2: 4},
    ],
    "2.1": ["1,440", "1 440", (1, 440)],
    "3.1": [COLOURS, dict(zip("abcdefghij", COLOURS, strict=True))],
    "4.1": [dict(A="C", F=1, G="0", H=1), "A=c, F=1, G=0, H=1", {(): (1,), "F": 1, "G": 0, "H": 1}],
    "5.1": [["top-right", "Bottom left"], {6, 2}, "2 and 6", [(0, 2), (2, 0)], "top-right, 6"],
    "5.3": ["top-left", "the top left corner", "a corner", (2, 2), "8"],
    "7.1": ["9, 8, 3", (3, 8, 9)],
    "7.2": [((3, 12, 8), (4, 6, 2), (14, 5, 2))],
    "8.1": [[2, 6, 7], {"max": 2, "min": "6", "Both": 7}],
    "9.2": [["draw", "grey", "blue", "orange", "orange", "blue"]],
    "10.1": [(5, 10), {"minimax": 5, "alpha-beta": 10}],
    "10.3": ["kc6", "Kc6", "K c6", "1. Kc6!", "d7c6", "Kd7-c6", "king to c6", "♔c6"],
    "12.1": [{h: "P" if h % 8 in (0, 2) else "N" for h in range(19)}, "{0, 2, 8, 10, 16, 18}"],
    "12.4": ["(1, 8)", "row 1, column 8", "bite (1,8)", [1, 8], {"column": 8, "row": 1}],
    "13.1": ["(3, 13, 14) (11, 5, 14) (11, 13, 6)", [[11, 13, 6], [11, 5, 14], [3, 13, 14]]],
    "13.3": [{(2, 5, 6): (2, 4, 6), (1, 1, 6): (1, 1, 1), (1, 1, 1, 4): (1, 1, 1, 0)}],
    "13.3 ": [[(1, 1, 1), (1, 1, 1), (2, 4, 6)], "(1, 1, 1), (1, 1, 1), take 1 from heap 2"],
    "14.1": [dict(enumerate([0, 1, 0, 1, 2, 3, 2, 3, 0, 1])), "0 1 0 1 2 3 2 3 0 1"],
    "15.1": ["LNPR", "l, n, p, r", ["Left", "next", "previous player", "Right wins"]],
    "15.2": [
        [1, "−3", 0.5, "1 3/4"],
        dict(A=gt.value(1), B=-3, C="½", D="1¾"),
        "1, -3, 1/2, 1+3/4",
    ],
    "16.1": ["2**5 + 2**7 + 2**15", "2^15+2^7+2^5", "32,928"],
    "19.1": ["centre", (1, 1)],
    "20.2": ["5 and 4", "turn 4 and 5", {4, 5}],
    "21.1": ["A={2|-3}, B={*,0|-1}, C={1*, 1 | 0, *}", "{2 | −3}; {0, ∗ | −1}; {1, 1∗ | 0, ∗}"],
    "22.1": ["NRLP", "n r l p"],
    "22.2": [["star", 0, x] for x in ("up star", "*^", "^ *", "Up-star", "↑ + ∗", "{0, * | 0}")],
    "23.2": [("c", "9"), {"switch": "{0 | -9}", "score": 9}],
}


@pytest.mark.parametrize(("name", "answer"), [(n, a) for n in FORMS for a in FORMS[n]])
def test_a_right_answer_is_right_in_any_usual_form(name, answer, said):
    assert said(name, answer) == "right."


@pytest.mark.parametrize("typed", ["1 2", "1,2", (1, 2), "twelve", "1/0", "1e999999999", "--12"])
def test_text_that_is_not_one_number_is_not_read_as_one(typed, said):
    assert "should be one number" in said("0.1", typed)


@given(st.fractions(max_denominator=999, min_value=-(10**9), max_value=10**9))
def test_a_number_is_read_back_however_it_is_written(x):
    whole, part = divmod(abs(x), 1)
    assert number(str(x).replace("-", "−")) == x
    assert number(f"{int(x):,}") == int(x)
    assert not part or number(f"{'-' * (x < 0)}{whole} {part}") == x


def test_practice_takes_a_colour_and_a_move_by_letter_or_number(capsys):
    question = practice("colour", 1)
    best = gt.minimax(question.game)
    for move in best.move, "bcd"[best.move]:
        question.check(value=["grey", "blue", "orange"][best.value], move=move)
        assert capsys.readouterr().out == "Your answer: right.\n"


WRONG = {
    "12.4": ["row 8, column 1", (9, 9), "(1, 8.5)", "(-1, 8)", "none"],
    "13.1": ["(3, 13, 14)", "(11, 13, 14)"],
    "13.3": ["(1, 1) (1, 1, 1) (2, 4, 6)", [(1, 1, 1), (1, 1, 1), (4, 2, 6)]],
    "15.2": [[1, -3, 0.5, "1-3/4"], [1, -3, 0.5, "13/4"], [1, 3, 0.5, "7/4"], [1, -3, 0.5, "1 3"]],
    "21.1": ["{0, 2, 1/2 | -1, 1, -3}; {0, *, -1 | -1, 0}; {1, 1* | 0, *, ^}"],
    "22.1": ["NRL", "NRLPP", "NRPL", "not N, R, L, P"],
    "22.2": [["*", 0, x] for x in ("down star", "up", "^^*", "^ + * + 0", "^^ + v*", "* * ^")],
}


@pytest.mark.parametrize(("name", "answer"), [(n, a) for n in WRONG for a in WRONG[n]])
def test_a_wrong_answer_that_looks_like_a_right_one_is_wrong(name, answer, said):
    assert said(name, answer).startswith("not yet right")


def test_a_function_may_leave_out_empty_heaps(said):
    def move(heaps):
        total = reduce(xor, heaps)
        place = next(n for n, heap in enumerate(heaps) if heap ^ total < heap)
        return [size for n, heap in enumerate(heaps) if (size := heap ^ total * (n == place))]

    assert said("13.2", move) == "right."


def test_a_missing_answer_or_parameter_is_explained(said, capsys):
    check("3.1")
    assert "and your answer" in capsys.readouterr().out
    assert "takes (tree), but is called with 2 arguments" in said("6.2", lambda tree: 0)


def test_wrong_code_gets_the_smallest_input_and_both_results(said):
    assert said("14.3", lambda n: n // 2).endswith(
        "On a row of 5, your function gives 2, but it should give 0."
    )
    diagonal = said("16.2", lambda s: s & s >> 5 & s >> 10 or s & s >> 6 & s >> 12)
    assert "On stones at bits [0, 6, 12]" in diagonal


def test_an_exception_is_given_with_its_line(said):
    def mirror(board):
        return board[9]

    line = mirror.__code__.co_firstlineno + 1
    assert f"raised IndexError at line {line} (`return board[9]`)" in said("1.2", mirror)


def spin(*_):
    while True:
        pass


def spin_later(*_):
    yield spin()


def descend(*arguments):
    return descend(*arguments)


class Stuck(gt.Game):
    def __init__(self, coins):
        self.start = 0

    moves = play = player = spin


@pytest.mark.parametrize(
    ("name", "answer"),
    [("2.2", spin), ("12.3", spin_later), ("7.3", spin), ("6.2", descend), ("9.3", Stuck)],
)
def test_code_that_never_ends_is_stopped(name, answer, said):
    assert "still" in said(name, answer)


def test_code_that_is_slow_on_every_case_is_stopped_too(said):
    game = TicTacToe()

    def mirror(board):
        for _ in range(100_000):
            pass
        return game.symmetries(board)[4]

    assert "still running" in said("1.2", mirror)


SOLUTION = gt.solve(TicTacToe())


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("7.3", lambda p, moves: sorted(moves, key=lambda m: m not in SOLUTION.best_moves(p))),
        ("7.7", gt.alphabeta),
        ("12.3", lambda a, n: [h for h in range(n + 1) if gt.outcome(Subtraction(h, a)) == "P"]),
        ("13.2", lambda heaps: gt.winning_moves(Nim(heaps))[0]),
        ("14.3", cache(partial(gt.grundy, Octal(20, "0.07")))),
        ("15.3", lambda stalk: next(map(gt.number, [Hackenbush(stalk)]))),
        ("22.3", lambda x, n, m: gt.outcome(Fraction(x) + n * gt.value("^") + Nim(m))),
    ],
)
def test_a_forbidden_call_is_noticed(name, answer, said):
    assert "called gtlib's" in said(name, answer)


def test_an_allowed_call_is_allowed_in_a_new_kernel(said):
    game = TicTacToe()

    def order(board, moves):
        centre_first = sorted(moves, key=[4, 0, 2, 6, 8, 1, 3, 5, 7].index)
        return sorted(centre_first, key=lambda move: bool(game.moves(game.play(board, move))))

    game.moves.cache_clear()
    assert said("7.3", order).startswith("right")


@pytest.mark.parametrize(
    ("ends", "verdict"),
    [
        (lambda row: [0, -1][: len(row)], "right"),
        (lambda row: [0, -1] if row else [], "should have one move"),
        (lambda row: [0, -1][: len(set(row[:1] + row[-1:]))], "should have two moves"),
    ],
)
def test_a_row_of_coins_has_a_move_at_each_end(ends, verdict, said):
    class Coins(gt.Game):
        def __init__(self, coins):
            self.start = coins, gt.MAX, 0

        def moves(self, position):
            return ends(position[0])

        def play(self, position, end):
            row, player, lead = position
            rest = row[:-1] if end else row[1:]
            return rest, player if row[end] == 1 else -player, lead + player * row[end]

        def player(self, position):
            return position[1]

        def score(self, position):
            return position[2]

    assert verdict in said("9.3", Coins).replace("not yet right", "")


@pytest.mark.filterwarnings("error")
def test_a_generator_of_gtlibs_that_is_thrown_away_meanwhile_is_no_call_of_the_learners():
    next((garbage := [tokens("[1, 2]")])[0])
    assert Code(lambda: garbage.clear() or 1, may_use=())(on="nothing") == 1
