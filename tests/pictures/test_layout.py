from itertools import combinations, pairwise
from math import dist

import networkx as nx
import pytest
import ragged
from hypothesis import given, settings, strategies as st

import gtlib as gt
from gtlib.pictures.graphs import scene_of
from gtlib.pictures.layout import rows_of, untangled
from gtlib.pictures.looks import Look
from gtlib.pictures.names import Names

TICTACTOE = gt.games.TicTacToe()


def geometry(graph, style="auto"):
    looks = set(map(Look, gt.colour(graph, evaluate=lambda _: 0).values()))
    scene = scene_of(Names(graph), rows_of(graph), looks, style)
    return scene and scene.geometry


def assert_apart(placed):
    for (x, y, w, h), (x2, y2, w2, h2) in combinations(placed.boxes.values(), 2):
        assert x + w <= x2 or x2 + w2 <= x or y + h <= y2 or y2 + h2 <= y


@given(ragged.trees(st.integers(-999, 999), 60), st.sampled_from(["auto", "nodes", "dots"]))
def test_no_nodes_overlap_and_children_are_in_order_under_their_parent(nested, style):
    tree = gt.game_tree(gt.from_nested(nested))
    placed = geometry(tree, style)
    assert_apart(placed)
    for row in placed.rows:
        assert all(placed.x[a] < placed.x[b] for a, b in pairwise(sorted(row)))
    for node, children in tree.succ.items():
        if xs := [placed.x[child] for child in children]:
            assert placed.x[node] == pytest.approx((xs[0] + xs[-1]) / 2, abs=1e-6)


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 11), st.integers(0, 11)), min_size=1, max_size=30))
def test_no_nodes_overlap_in_any_graph(edges):
    graph = nx.DiGraph(edges)
    nx.set_node_attributes(graph, gt.MAX, "player")
    assert_apart(geometry(graph))


@pytest.mark.parametrize(
    ("graph", "style"),
    [
        (lambda: gt.game_tree(TICTACTOE, depth=2, symmetry=True), "boards"),
        (lambda: gt.game_tree(gt.games.MNK(3, 3, 3), depth=1), "boards"),
        (lambda: gt.game_tree(gt.from_nested([[3] * 6] * 5)), "nodes"),
        (lambda: gt.decision_tree(TICTACTOE, symmetry=True), "dots"),
        (lambda: gt.game_tree(gt.random_tree(0, 5, 3)), "dots"),
        (lambda: gt.position_graph(TICTACTOE, symmetry=True), "dots"),
    ],
)
def test_each_size_gets_its_style_without_overlap(graph, style):
    placed = geometry(graph())
    assert placed.style.name == style
    assert_apart(placed)


def test_thirty_leaves_still_have_boards():
    tree = gt.game_tree(TICTACTOE, "XO./.X./...", depth=2)
    assert sum(not children for children in tree.succ.values()) == 30
    assert geometry(tree).style.name == "boards"


def test_a_tree_too_wide_for_dots_is_a_summary():
    assert geometry(gt.game_tree(TICTACTOE, depth=3)) is None


def test_a_subgraph_keeps_the_move_order():
    tree = gt.game_tree(gt.from_nested(list(range(40))))
    placed = geometry(tree.subgraph([(), (31,), (7,), (20,), (3,)]))
    assert sorted(placed.rows[1], key=placed.x.get) == [(3,), (7,), (20,), (31,)]


def test_untangling_the_765_positions_removes_crossings():
    graph = gt.position_graph(TICTACTOE, symmetry=True)

    def crossings(rows):
        place = {node: i for row in rows for i, node in enumerate(row)}
        layers = ([(place[a], place[b]) for a, b in graph.out_edges(row)] for row in rows)
        return sum((a - c) * (b - d) < 0 for e in layers for (a, b), (c, d) in combinations(e, 2))

    rows = rows_of(graph)
    assert crossings(untangled(rows, graph.edges)) < 0.75 * crossings(rows)


def test_moves_each_way_between_two_states_do_not_hide_each_other():
    arrows = nx.DiGraph([(0, 1, {"colour": "B"}), (1, 0, {"colour": "R"})])
    graph = gt.state_graph(gt.games.GraphGame(arrows, 0))
    scene = scene_of(Names(graph), rows_of(graph), set(), "auto")
    there, back = (scene.edge(edge)[0].points for edge in graph.edges)
    assert min(dist(a, b) for a in there for b in back) > 4
