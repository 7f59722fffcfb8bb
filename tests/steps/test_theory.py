"""The steppers and worksheets of the theory say what brute force says."""

import re

import networkx as nx
import pytest
from cgt_oracles import brute_grundy, impartial_games, partizan_games, solved_outcome
from hypothesis import given, settings

import gtlib as gt
from gtlib.base.shapes import Placed, Text, flat
from gtlib.games import Clobber, Domineering, GraphGame, Hackenbush, Loopy
from gtlib.pictures.graphs import graph_picture
from gtlib.steps.methods import film_of
from gtlib.steps.sheets import Sheet


def captions(game, method, **options):
    return [step.caption for step in film_of(game, method, **options).steps]


@settings(max_examples=40)
@given(partizan_games, partizan_games)
def test_the_comparison_names_the_true_winner_for_each_starter(g, h):
    said, outcome = captions(g, "compare", other=h), solved_outcome(g - h)
    assert any(c.startswith("Left starts, and wins") for c in said) == (outcome in "LN")
    assert any(c.startswith("Right starts, and wins") for c in said) == (outcome in "RN")
    assert {"L": "G > H", "R": "G < H", "P": "G = H", "N": "G || H"}[outcome] in said[-1]


def test_each_answer_in_a_comparison_wins():
    film = film_of("*2", "compare", other="* + *3")
    answers = re.findall(r"answered by ([^;]*)", " ; ".join(p.alt for p in film.pictures()))
    assert len(answers) > 10 and all(gt.value(answer) == 0 for answer in answers)


@pytest.mark.parametrize(
    ("game", "ending"),
    [
        ("{^^ | v}", "weighs 1/2. Left is ahead, but not"), ("{^^ | vv}", "whoever starts wins"),
        ("{0 | v*}", "weighs 0. Nobody"), ("vv*", "two-ahead rule Right wins"), ("0", "weighs 0"),
        (Clobber("xxxo.xoxo.xxo"), "weighs 3. That is at least 2"),
        (Hackenbush("GB GGBB GR GGGB"), "weighs 2. That is at least 2"),
    ],
)  # fmt: skip
def test_the_weighing_ends_at_the_atomic_weight(game, ending):
    assert ending in captions(game, "weigh", quiz=True)[-1]
    assert "two-ahead" not in ending or gt.outcome(game) in "LR"


@pytest.mark.parametrize("ups", range(-3, 4))
@pytest.mark.parametrize("star", range(3))
def test_a_weighing_promises_only_what_play_bears_out(ups, star):
    game = ups * gt.value("^") + gt.value(f"*{star}")
    said, truth = captions(game, "weigh")[-1], solved_outcome(game)
    assert ("two-ahead" in said) == (abs(ups) >= 2)
    promises = {"Left wins, who": "L", "Right wins, who": "R", "She wins": "LN", "He wins": "RN"}
    assert all(truth in classes for words, classes in promises.items() if words in said)


def test_what_cannot_be_weighed_or_compared_is_refused():
    for game, words in (Domineering(2, 2), "all-small"), (gt.misere("*"), "misère"):
        with pytest.raises(gt.GameError, match=words):
            gt.step_through(game, "weigh")
    with pytest.raises(gt.GameError, match="other="):
        gt.step_through("*", "compare")
    with pytest.raises(gt.GameError, match="loopy"):
        gt.step_through("*", "compare", other=Loopy("on"))


def boards_in(picture):
    inner = [each.picture for each in picture.shapes if isinstance(each, Placed)]
    return {picture.alt}.union(*map(boards_in, inner))


@pytest.mark.parametrize("method", ["simplify", "cool"])
def test_the_boards_are_shown_beside_their_values(method):
    *_, last = film_of(Domineering(2, 3), method).pictures()
    assert {".../...", ".#./.#.", "##./..."} <= boards_in(last)


def test_a_loopy_game_is_coloured_in_rounds():
    edges = [(0, 1, "B"), (0, 2, "R"), (2, 2, "G"), (3, 0, "G"), (3, 1, "R")]
    game = GraphGame(nx.MultiDiGraph([(a, b, {"colour": c}) for a, b, c in edges]), 3)
    film = film_of(game, "outcome")
    *_, (last, looks, _) = film.frames()
    assert {node: look.value for node, look in looks.items()} == {0: "LD", 1: "P", 2: "D", 3: "DR"}
    assert "draw" in last.caption and last.caption.endswith("outcome is DR.")


@settings(max_examples=25)
@given(impartial_games, partizan_games)
def test_a_worksheet_holds_the_true_answer_for_every_state(impartial, partizan):
    sheet = Sheet(impartial, "grundy", None, True, "squares")
    assert sheet.data["nodes"][0]["value"] == brute_grundy(impartial)
    for game, letters in (impartial, "PN"), (partizan, "LRNP"), (gt.misere(partizan), "LRNP"):
        root = Sheet(game, "outcome", None, True, "squares").data["nodes"][0]
        assert letters[int(root["value"])] == solved_outcome(game)
        assert root["value"] not in [value for value, _ in root.get("replies", [])]


def test_the_reason_for_a_partizan_move_is_the_value_that_it_leaves():
    reason = gt.winning_moves(Domineering(2, 3)).reason
    assert re.search(r"down from \(0, 1\) +2 +> 0", reason) and "worth {2 | −1/2}" in reason
    assert "a draw" in gt.winning_moves(Loopy("dud")).reason


def test_the_order_of_day_two_is_drawn_with_the_greatest_on_top():
    shapes = flat(graph_picture(gt.born_by(2)).shapes)
    heights = {each.text: y + each.y for each, _, y, _ in shapes if isinstance(each, Text)}
    assert all(heights[repr(g)] > heights[repr(h)] for g, h in gt.born_by(2).edges)


def test_a_weighing_names_the_board_only_if_it_is_not_its_own_value():
    board, text = (gt.step_through(g, "weigh").caption for g in (gt.games.Clobber("xxo"), "↑"))
    assert board.startswith("G is Clobber xxo, whose value is ↑.") and text.startswith("G is ↑.")
