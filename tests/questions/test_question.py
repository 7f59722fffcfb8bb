"""A question accepts every right answer and no wrong one, and says where a wrong one fails."""

import re
from fractions import Fraction

import pytest
from hypothesis import given, strategies as st

import gtlib as gt
from gtlib.games import Chomp, Cram, Domineering, Hackenbush, Kayles, Nim, Subtraction, TicTacToe
from gtlib.questions.asks import ASKS
from gtlib.questions.showing import runs

TREE = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]"
# The game, the ask, some right answers, and some wrong ones.
CASES = [
    (Domineering(2, 3), "outcome", ["N", " n.", "first player wins", "an N-position"], ["P", "NP"]),
    (gt.misere(Nim((1, 1))), "outcome", ["next"], ["P", "L", 0]),
    (Nim((3, 4, 5)), "winning_move", [(1, 4, 5), "1 4 5", "take 2 from heap 1"], ["none", "3 4 5"]),
    (Nim((1, 2, 3)), "winning_move", ["none", "No winning move.", []], [(0, 2, 3), (1, 2, 3)]),
    (Nim((2, 2, 5)), "winning_move", [(2, 2), "2,2,0"], [(2, 5), "2, 2, -0.5", 2]),
    (Subtraction(7, {1, 2}), "winning_move", [6, "take 1"], [1, 5, "take 2", 7]),
    (Chomp(3, 3), "winning_move", ["row 1, column 1", (3, 1, 1)], [(1, 2), (3, 3, 3)]),
    (Domineering(2, 3), "winning_move", ["(0, 1)", ".#./.#.", "vertical at 0, 1"], ["(1, 0)", 1]),
    (Cram(1, 4), "winning_move", ["across from (0, 1)"], ["down from (0, 1)", "...."]),
    ("{1|-1} + *", "winning_move", ["1 + *", "1*", "to 1+∗"], ["1", "{1|-1}", "{1|-1} + *"]),
    (TicTacToe(), "winning_move", ["none"], [4, "centre"]),
    (Kayles((3, 5)), "winning_move", [[2, 1, 3], "0 3 3"], [[3, 4], "3 3 3"]),
    (Hackenbush("GGB") + Hackenbush("GGG"), "winning_move", ["GGB GG", ["GGB", "GG"]], ["GG GGB"]),
    (gt.games.Loopy("dud"), "outcome", ["D", "DD"], ["LD", "DN", "N"]),
    (Nim(1), "grundy", ["*", "∗1"], ["**", "*0"]),
    (Nim((1, 1, 1)), "winning_moves", ["(0,1,1) (1,0,1) (1,1,0)"], ["(0,1,1)", "none"]),
    (Nim((3, 4, 5)), "sizes", ["1, 4, 5"], ["4, 1, 5"]),
    (Subtraction(6, {1, 2}), "p_positions", ["0 3 6", {0, 3, 6}], ["0 3", "0 3 6 9"]),
    (Kayles(5), "grundy", [4, "*4", "4.0"], [5, 3, "-4", 4.5]),
    (Hackenbush("BRB"), "number", ["3/4", 0.75, "¾", gt.value("3/4")], ["1 - 1/4", "BRB", "3 4"]),
    ("1 + 3/4", "value", ["7/4", "1 3/4", 1.75, "{3/2 | 2}"], ["1+3/4", "{1, 3/2|2}", "2 - 1/4"]),
    ("^ + *", "value", ["^*", "star up", "{*, 0 | 0}"], ["^ + *", "*+^", "{0,*,v|0}", "^"]),
    (
        "{3 | 1, 2}",
        "value",
        ["{3|1}", "2 ± 1", "G = 3|1"],
        ["{3 | 1, 2}", "1 + {2|0}", "{3|{0|}|}"],
    ),
    ("{1 | 1 || 0} - {1 | 1 || 0}", "value", [0, "{|}"], ["{-1|1}", "* + *", "{*|*}"]),
    ("1 + ^ + ^ + ^ + *", "value", ["1 + 3·↑∗", "1^^^*"], ["1 + ^^ + ^*", "1^^*"]),
    ((Hackenbush("BR"), "*"), "compare", [">", "G > H", "greater than"], [">=", "||", "H > G"]),
    (("^", "*"), "compare", ["||", "G ‖ H", "confused with"], ["|", "=", "<"]),
    ("{2 | -1/2}", "left_stop", [2], [-0.5]),
    ("{2 | -1/2}", "right_stop", ["−½"], [2]),
    ("{2 | -1/2}", "temperature", ["5/4", "1 1/4", "1+1/4"], ["5/2", "1-1/4"]),
    ("{2 | -1/2}", "mean", [0.75], ["-3/4"]),
    ("{^^ | v}", "atomic_weight", ["1/2", 0.5], [0, "{^^ | v}", "^"]),
    (Kayles(5), "genus", ["4^146", "4 ^ 14646", "4^{146…}"], ["4^14", "4146", "1^146", "4^1466"]),
    ("[[1, 0], [-1, 1]]", "colour", ["grey", "draw", 0], ["blue", "[[1, 0], [-1, 1]]"]),
    (TREE, "minimax", [3, "value = 3", "A=3, B=3, C=2, D=2"], [2, "blue", "A=3", TREE]),
    (TREE, "root", ["+3"], ["-3"]),
    (TREE, "nodes", ["3 3 2 2"], [3, "3 3 2 5"]),
    (TREE, "best_move", ["b", "node B", 0], ["C", "A", "B or C", 1]),
    (TREE, "alphabeta", [7], [9]),
    ("[[3, 5], [3, 9]]", "alphabeta_strict", [4], [3]),
    (TREE, "decision", [5], [3]),
]


@pytest.mark.parametrize(("game", "ask", "right", "wrong"), CASES)
def test_right_answers_are_right_and_wrong_ones_wrong(game, ask, right, wrong):
    question = gt.Question("?", game=game, ask=ask)
    for answer in question.answer, str(question.answer), *right:
        assert question.check(answer), answer
    for answer in *wrong, game, question.game, question, "?", "", None, object(), [[1]], 10**5000:
        assert not question.check(answer), answer
    assert question._repr_html_() and question.key._repr_html_()


ODD_GAMES = [
    *("[0.1, [0.3, 1]]", "[1/3, [inf, -2.5]]", "A[B[1, 2], B[3, 4]]", "[[1, 0], MAX[1, -1]]"),
    *(gt.from_nested(3), Nim(5), Nim((0,)), gt.misere(Nim(4)), Kayles(5), Kayles((2, 3))),
    *(Subtraction(4, {2}), Domineering(2, 3), Cram(2, 2), Chomp(2, 2), Hackenbush("GB"), "^*"),
    *(gt.games.Loopy("over"), gt.games.Wythoff((1, 3)), gt.games.DotsAndBoxes(1, 1), ("*", 0)),
    *("{|}", Kayles(1)),
]


@pytest.mark.parametrize("ask", ASKS)
def test_a_question_takes_its_own_answer_unless_it_is_refused_when_it_is_set(ask):
    for game in ODD_GAMES:
        try:
            question = gt.Question("?", game=game, ask=ask)
        except gt.GameError:
            continue
        assert question.verdict(question.answer), (game, question.verdict(question.answer))
        assert question.key._repr_html_()


def test_the_p_positions_of_any_game_on_one_heap_can_be_asked_for():
    games = Kayles(5), gt.games.DawsonsChess(8), gt.misere(Nim(4))
    found = [gt.Question("?", game=game, ask="p_positions").answer for game in games]
    assert found == [{0}, {0, 4, 8}, {1}]


def test_a_key_adds_in_binary_in_columns_of_one_width():
    assert "10100 + 00011 = 10111" in repr(gt.Question("?", game=Nim(20, 3), ask="grundy").key)


def test_every_ask_has_a_case():
    assert {ask for _, ask, *_ in CASES} == set(ASKS)


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        (22, ["22", 22.0, " 22. "], [21, "2 2", True]),
        (0.1, ["1/10", "0.1"], [0.11]),
        ("-1/2", [-0.5, Fraction(-1, 2)], ["1/2"]),
        ("Sprague–Grundy", ["sprague-grundy.", "Sprague - Grundy"], ["Sprague"]),
        ("↑", ["up", "^", "{0|*}"], ["↓", "", "^ + 0"]),
        ("P", ["second player wins", "p"], ["N"]),
        ("<", ["<"], [">", "="]),
        (False, ["No", False], ["yes", 0, "maybe"]),
        (gt.value("^*"), ["up star"], ["^"]),
        ([1, 2, 2], ["1 2 2", (1, 2, 2)], ["2 1 2", "1 2", {1, 2}]),
        ({1, 2}, ["2 and 1", "{1, 2}"], ["1", "1 2 3"]),
        ({"A": 1, "B": "yes"}, ["a=1 b=yes", "1; yes"], ["A=1", "A=1, A=2, B=yes", "yes, 1"]),
    ],
)
def test_the_setters_own_answer_is_read_in_the_way_that_suits_it(answer, right, wrong):
    question = gt.Question("?", answer=answer)
    assert all(map(question.check, [answer, *right])) and not any(map(question.check, wrong))


FORMS = st.recursive(
    st.just(((), ())),
    lambda inner: st.tuples(*[st.lists(inner, max_size=2).map(tuple)] * 2),
    max_leaves=6,
)


def written(form):
    return "{%s}" % "|".join(",".join(map(written, side)) for side in form)  # noqa: UP031


def at_most(g, h):
    return not any(at_most(h, x) for x in g[0]) and not any(at_most(y, g) for y in h[1])


def is_canonical(g):
    def beaten(side, worse):
        return any(worse(x, y) for i, x in enumerate(side) for j, y in enumerate(side) if i != j)

    return not (
        beaten(g[0], at_most)
        or beaten(g[1], lambda x, y: at_most(y, x))
        or any(at_most(reply, g) for x in g[0] for reply in x[1])
        or any(at_most(g, reply) for y in g[1] for reply in y[0])
    ) and all(map(is_canonical, g[0] + g[1]))


@given(FORMS, FORMS)
def test_a_form_is_right_just_if_it_is_equal_and_canonical(g, h):
    question = gt.Question("?", game=written(g), ask="value")
    assert bool(question.verdict(written(g))) == is_canonical(g)
    right = at_most(g, h) and at_most(h, g) and is_canonical(h)
    assert bool(question.verdict(written(h))) == right


@pytest.mark.parametrize(
    ("game", "ask", "answer", "where"),
    [
        ("{0, 2 | -1}", "value", "{0, 2 | -1}", "Left's option 0 is dominated"),
        ("{^ | 0}", "value", "{^ | 0}", "simplified. In {↑ | 0}, Left's option ↑ is reversible"),
        ("{0, 2 | -1}", "value", "{3 | -1}", "Left wins yours minus it"),
        (Nim((3, 4, 5)), "winning_move", (0, 4, 5), "reply: take 1 from heap 3"),
        (Domineering(2, 3), "outcome", "L", "when Right starts"),
        (Nim((3, 4)), "grundy", 5, "An option has that value"),
    ],
)
def test_a_wrong_answer_is_told_where_it_fails(game, ask, answer, where, capsys):
    question = gt.Question("?", game=game, ask=ask)
    assert where in str(question.check(answer)) and where in (said := capsys.readouterr().out)
    assert str(question.answer) not in said.split() or ask == "value"


def test_each_part_earns_its_share_and_an_open_question_is_left_to_a_person():
    question = gt.Question("?", game={"A": "{2|0}", "B": "{4|0}"}, ask=["mean", "temperature"])
    assert question.verdict("A mean = 1; B mean = 2; A temperature = 1").share == 0.75
    proof = gt.Question("Prove it.", solution="Copy each move.", marks=6)
    assert proof.answer is None and not proof.check("Copy each move.")
    assert "Copy" in repr(proof.key) and "Copy" not in proof._repr_html_() + repr(proof)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"ask": "outcome"}, "give a game="),
        ({"game": "*", "ask": "outcome", "answer": "N"}, "no answer="),
        ({"game": "*", "ask": "who"}, "ask must be one of outcome"),
        ({"game": TREE, "ask": "colour"}, "scores of 1, 0 and -1"),
        ({"game": Domineering(2, 2), "ask": "grundy"}, "partizan"),
        ({"game": "*", "ask": "compare"}, "two games"),
        ({"game": "{1 | 0"}, "never closed"),
        ({"answer": Nim(3)}, "gt.value"),
        ({"answer": ""}, "An answer is"),
        ({"marks": 0}, "marks must be"),
    ],
)
def test_a_question_that_cannot_be_set_says_why(options, cause):
    with pytest.raises(gt.GameError, match=re.escape(cause)):
        gt.Question("?", **options)


def test_text_stays_text_and_only_formulas_are_mathematics():
    shown = gt.Question("<script>alert(1)</script> $x$ \\(y\\)\n\n*b*")._repr_html_()
    assert not re.search(r"<script|\$|\\|\n", shown)
    text = (
        "Left's move on a 2 × 3 board is worth 1/2 a move, so G + ↑∗ ≥ 0 in a <b> well-known way."
    )
    assert "".join(runs(text)) == text
    assert runs(text)[1::2] == ["2 × 3", "1/2", "G + ↑∗ ≥ 0"]
    assert runs("הוכיחו ש-G − G = 0, ולא −1.")[1::2] == ["G − G = 0", "−1"]
