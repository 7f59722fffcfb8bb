"""Every catalogue game, at a small size, through every algorithm and picture."""

from collections import Counter
from functools import cache
from itertools import combinations

import networkx as nx
import pytest
from catalogue import OTHERS, example

import gtlib as gt
from gtlib.games import MNK, ConnectFour, DotsAndBoxes, Hexapawn, PongHauKi

MISERE = {"misere Hexapawn": Hexapawn(), "misere DotsAndBoxes": DotsAndBoxes(1, 1)}


@pytest.fixture(params=[*OTHERS, *MISERE])
def game(request):
    name = request.param
    return gt.misere(MISERE[name]) if name in MISERE else example(name)


@pytest.fixture
def finite(game):
    if not nx.is_directed_acyclic_graph(gt.position_graph(game)):
        pytest.skip("it has a cycle")
    return game


@cache
def brute_force(game, position):
    values = [brute_force(game, game.play(position, move)) for move in game.moves(position)]
    if not values:
        return game.score(position)
    return max(values) if game.player(position) == gt.MAX else min(values)


def test_the_rules_are_sound(game):
    assert gt.check_game(game) == (len(gt.solve(game)), True, True)


def test_every_algorithm_finds_the_brute_force_value(finite):
    value, solution = brute_force(finite, finite.start), gt.solve(finite)
    assert all(solution.value(p) == brute_force(finite, p) for p in solution)
    for build in gt.game_tree, gt.position_graph:
        for symmetry in False, True:
            graph = build(finite, symmetry=symmetry)
            for node, colour in gt.colour(graph).items():
                assert colour == brute_force(finite, graph.nodes[node]["position"])
    searches = gt.minimax(finite), gt.alphabeta(finite), gt.alphabeta(finite, table=True)
    for result in *searches, list(gt.deepen(finite))[-1]:
        assert (result.value, result.exact) == (value, True)
        assert brute_force(finite, finite.play(finite.start, result.move)) == value
    assert gt.solve(gt.from_text(gt.to_text(finite))).value() == value


def test_the_measures_agree_with_the_tree(finite):
    tree, value = gt.game_tree(finite), brute_force(finite, finite.start)
    assert gt.count_plies(finite) == list(Counter(map(len, tree)).values())
    assert gt.complexity(finite).nodes == len(tree)
    assert gt.colour(gt.decision_tree(finite))[()] == value
    for player in gt.MAX, gt.MIN:
        scores = [s for _, s in gt.strategy_tree(finite, player).nodes("score") if s is not None]
        assert min(player * score for score in scores) == player * value


@pytest.mark.parametrize(
    "algorithm",
    [gt.game_tree, gt.minimax, gt.alphabeta, gt.count_plies, gt.decision_tree, gt.complexity],
)
def test_what_needs_a_finite_tree_refuses_a_cycle(algorithm):
    with pytest.raises(gt.GameError, match="cycle"):
        algorithm(PongHauKi())


def test_a_cut_off_tree_colours_as_a_cut_off_search(game):
    value = gt.colour(gt.game_tree(game, depth=3), evaluate=game.heuristic)[()]
    order = getattr(game, "order", None)
    assert gt.alphabeta(game, depth=3, evaluate=game.heuristic, order=order).value == value


def test_symmetry_changes_no_value_and_the_perfect_player_plays_a_best_move(game):
    solution = gt.solve(game)
    folded = gt.colour(gt.position_graph(game, symmetry=True))
    assert all(folded[game.canonical(p)] == solution.value(p) for p in solution)
    assert gt.choose_move(game, seed=1) in solution.best_moves()


def test_a_position_is_accepted_back_and_nonsense_is_refused(game):
    assert all(game.as_position(position) == position for position in gt.solve(game))
    for nonsense in "nonsense", -1, 2.5, (1, 2, 3, 4), {}:
        with pytest.raises(gt.GameError):
            gt.solve(game, nonsense)
    for nonsense in "nonsense", 999, None, [0]:
        with pytest.raises(gt.GameError, match="move"):
            game.play(game.start, nonsense)


def test_every_move_has_its_own_name_and_a_spot_on_the_board(game):
    assert game.player_label(gt.MAX) != game.player_label(gt.MIN)
    for position in gt.solve(game):
        moves, picture = game.moves(position), game.picture(position)
        assert len({game.move_label(position, move) for move in moves}) == len(moves)
        assert picture.alt
        assert set(picture.spots) == set(moves)
        for x, y, width, height in picture.spots.values():
            assert 0 <= x < x + width <= picture.width
            assert 0 <= y < y + height <= picture.height
        clicked_once = [picture.spots[move] for move, boxes in picture.routes if len(boxes) == 1]
        for (x, y, w, h), (u, v, s, t) in combinations(clicked_once, 2):
            advice = f"At {position}, two moves share a spot, so each needs targets to tell it by."
            assert min(x + w - u, u + s - x, y + h - v, v + t - y) < 1e-9, advice


def test_a_game_is_drawn_and_stepped_through(game, tmp_path):
    tree = gt.game_tree(game, depth=1, symmetry=True)
    gt.save(tree, tmp_path / "tree.png", gt.colour(tree, evaluate=game.heuristic))
    assert (tmp_path / "tree.png").read_bytes().startswith(b"\x89PNG")
    for method in "minimax", "alphabeta":
        stepper = gt.step_through(game, method, depth=1, evaluate=game.heuristic)
        stepper.step = len(stepper) - 1
        assert stepper.caption
    graph = gt.position_graph(game, symmetry=True)
    assert len(gt.step_through(graph)) == 1 + len(list(gt.colour_layers(graph)))


@pytest.mark.parametrize(
    ("kind", "sizes"),
    [(MNK, (3, 3, 3)), (ConnectFour, (5, 4)), (Hexapawn, (4, 3)), (DotsAndBoxes, (1, 2))],
)
def test_a_repr_makes_the_game_again_and_a_bad_size_is_refused(kind, sizes):
    game = kind(*sizes)
    again = eval(repr(game), {kind.__name__: kind})
    assert again.label(again.start) == game.label(game.start)
    for index in range(len(sizes)):
        for bad in 0, -1, 2.5, "3", None, 10**9:
            with pytest.raises(gt.GameError):
                kind(*sizes[:index], bad, *sizes[index + 1 :])
