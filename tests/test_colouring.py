import copy

import networkx as nx
import pytest
import ragged
from hypothesis import given

import gtlib as gt


@given(ragged.trees(), ragged.players)
def test_every_node_gets_its_true_value_a_ply_at_a_time(nested, first):
    game = gt.from_nested(nested, first)
    tree, solution = gt.game_tree(game), gt.solve(game)
    before = copy.deepcopy(dict(tree.nodes))
    layers = list(gt.colour_layers(tree))
    assert [set(map(len, layer)) for layer in layers] == [{n} for n in range(len(layers))][::-1]
    truth = {n: ragged.value(ragged.subtree(nested, n), first * (-1) ** len(n)) for n in tree}
    assert gt.colour(tree) == gt.colour(gt.position_graph(game)) == truth
    assert {node: solution.value(node) for node in tree} == truth
    assert dict(tree.nodes) == before


def test_a_cut_off_tree_needs_an_evaluator():
    tree = gt.game_tree(gt.games.TicTacToe(), depth=1)
    with pytest.raises(gt.GameError, match=r"cut off.*evaluate="):
        gt.colour(tree)
    assert gt.colour(tree, evaluate=lambda board: board.index("X"))[()] == 8


@pytest.mark.parametrize("result", [None, float("nan"), "1"])
def test_an_estimate_must_be_a_number(result):
    tree = gt.game_tree(gt.games.TicTacToe(), depth=1)
    with pytest.raises(gt.GameError, match="Return a number"):
        gt.colour(tree, evaluate=lambda _: result)


def test_a_graph_made_by_hand_can_be_coloured_and_is_told_what_it_lacks():
    graph = nx.DiGraph([("a", "b"), ("a", "c")])
    graph.nodes["b"]["score"] = 2
    with pytest.raises(gt.GameError, match="'c' has no score"):
        gt.colour(graph)
    graph.nodes["c"]["score"] = 5
    with pytest.raises(gt.GameError, match="'player' of node 'a'"):
        gt.colour(graph)
    graph.nodes["a"]["player"] = gt.MIN
    assert gt.colour(graph)["a"] == 2


@pytest.mark.parametrize(
    ("thing", "cause"),
    [(nx.DiGraph(), "empty"), (gt.games.TicTacToe(), "game_tree"), ([1], "list")],
)
def test_what_is_not_a_game_graph_is_refused(thing, cause):
    with pytest.raises(gt.GameError, match=cause):
        gt.colour(thing)


def test_a_solution_refuses_a_position_that_it_did_not_reach():
    with pytest.raises(gt.GameError, match="cannot be reached"):
        gt.solve(gt.games.TicTacToe(), "X../.../...").value(".X./.../...")
