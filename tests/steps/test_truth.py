"""What captions, legends and shapes claim, against brute force on random trees."""

import re
from fractions import Fraction
from itertools import pairwise
from math import inf

import pytest
import ragged
from hypothesis import given, settings, strategies as st

import gtlib as gt
from gtlib.base.palette import BLUE, MIST, ORANGE
from gtlib.base.shapes import Circle, Placed, Polygon, Text
from gtlib.pictures.graphs import graph_picture
from gtlib.pictures.looks import Look
from gtlib.steps.methods import film_of

NUMBER = r"([−+]?\d+)"
SIDE = {"MAX": 1, "MIN": -1}
TREES = ragged.trees(leaves=14) | ragged.trees(st.integers(-1, 1), leaves=14)


def number(text):
    return int(text.replace("−", "-"))


def truths(nested, first):
    game = gt.from_nested(nested, first)
    paths = {leaf[:n] for leaf in ragged.leaf_paths(nested) for n in range(len(leaf) + 1)}
    movers = {path: first * (-1) ** len(path) for path in paths}
    return game, {p: ragged.value(ragged.subtree(nested, p), movers[p]) for p in paths}, movers


def holds(value, words, claimed):
    if words in ("at most", "≤"):
        return value <= claimed
    return value >= claimed if words in ("at least", "≥") else value == claimed


@settings(max_examples=150)
@given(TREES, ragged.players, st.booleans(), st.sampled_from(["alphabeta", "minimax"]))
def test_every_claim_of_a_search_is_true(nested, first, equal, method):
    game, values, movers = truths(nested, first)
    film = film_of(game, method, **({"prune_equal": equal} if method == "alphabeta" else {}))
    for step in film.steps[1:]:
        [node], words = step.focus, step.caption
        assert (claims := re.findall(rf"worth (at most|at least|exactly|) ?{NUMBER}", words)) or (
            "worth" not in words
        )
        assert all(holds(values[node], bound, number(n)) for bound, n in claims)
        for mover, end in re.findall(r"(MAX|MIN) takes the (greatest|least)", words):
            assert SIDE[mover] == movers[node] == (1 if end == "greatest" else -1)
        for mover in re.findall(r"where (MAX|MIN) is to move", words):
            assert SIDE[mover] == movers[node]
        for mover, new, old in re.findall(rf"(MAX|MIN) prefers [≤≥]?{NUMBER} to {NUMBER}", words):
            assert SIDE[mover] * (number(new) - number(old)) > 0
        for mover, has, can in re.findall(rf"(\w+) already has {NUMBER} .* get {NUMBER}", words):
            assert SIDE[mover] * values[node] >= SIDE[mover] * number(has)
            assert SIDE[mover] * number(has) >= SIDE[mover] * number(can)
        for path, look in step.changes.items():
            assert look.value is None or holds(values[path], look.bound, look.value)
        if asked := step.question and re.fullmatch(rf"(\D*?) ?{NUMBER}", step.question.answer):
            assert holds(values[step.question.node], asked[1], number(asked[2]))
    if isinstance(nested, list):
        assert f"of {len(ragged.leaf_paths(nested))} lea" in film.steps[-1].caption


@settings(max_examples=100)
@given(TREES, ragged.players)
def test_every_claim_of_a_colouring_is_true(nested, first):
    game, values, movers = truths(nested, first)
    for step in (film := film_of(game, "colour", by="node")).steps[1:]:
        [node], words = step.focus, step.caption.partition(" So ")[0]
        children = [values[p] for p in sorted(values) if p and p[:-1] == node]
        if children:
            assert SIDE[re.search(r"(\w+) is to move", words)[1]] == movers[node]
        if won := re.search(r"(MAX|MIN) (?:wins|has won)", words):
            assert values[node] == SIDE[won[1]]
        elif "it is a draw" in words:
            assert values[node] == 0
        else:
            assert number(re.search(rf"{NUMBER}\.$", words)[1]) == values[node]
        for kind, side in re.findall(r"(some|every) child is a win for (\w+)", words):
            assert (any if kind == "some" else all)(c == SIDE[side] for c in children)
    ending = {1: "MAX wins.", 0: "is a draw.", -1: "MIN wins."}
    closing = film.steps[-1].caption.rpartition(" So ")[2]
    if set(values.values()) <= {1, 0, -1}:
        assert closing.endswith(ending[values[()]])
    else:
        assert number(re.search(f"worth {NUMBER}", closing)[1]) == values[()]


def outline(shape):
    if isinstance(shape, Circle) or len(shape.points) > 6:
        return "round"
    return {4: "square", 6: "hexagon"}[len(shape.points)]


def legend_of(picture):
    """Each meaning in the legend, with the first shape of its sample."""
    pairs = pairwise(picture.shapes)
    return {b.text: a.picture.shapes[0] for a, b in pairs if (type(a), type(b)) == (Placed, Text)}


@settings(max_examples=60)
@given(TREES, ragged.players)
def test_shapes_fills_and_the_legend_say_who_moves_and_who_wins(nested, first):
    game, values, movers = truths(nested, first)
    scene = film_of(game, "colour").scene
    key = legend_of(graph_picture(gt.game_tree(game), values))
    for node, value in values.items():
        shapes = scene.node(node, Look(value))
        body = next(s for s in shapes if isinstance(s, Circle | Polygon))
        form, meaning = "hexagon", "game over"
        if isinstance(ragged.subtree(nested, node), list):
            form, meaning = (
                ("square", "MAX to move") if movers[node] > 0 else ("round", "MIN to move")
            )
        assert outline(body) == outline(key[meaning]) == form
        fill, result = (
            (BLUE, "MAX wins") if value > 0 else (ORANGE, "MIN wins") if value else (MIST, "draw")
        )
        if set(values.values()) <= {1, 0, -1}:
            assert body.fill == key[result].fill == fill
        elif len(set(values.values())) > 1:
            ends = {name.partition(": ")[2]: sample.fill for name, sample in key.items()}
            assert (body.fill == ends["the highest, best for MAX"]) == (
                value == max(values.values())
            )
            assert (body.fill == ends["the lowest, best for MIN"]) == (
                value == min(values.values())
            )
        assert number([s.text for s in shapes if isinstance(s, Text)][-1]) == value


def test_a_partizan_games_numbers_are_coloured_by_who_wins():
    graph = gt.state_graph(game := gt.games.Hackenbush("RB"))
    alt = graph_picture(graph, {state: gt.number(game, state) for state in graph}).alt
    assert "2 nodes “R: Right wins”" in alt and "so N" not in alt
    with pytest.raises(gt.GameError, match="not a Grundy value"):
        graph_picture(gt.state_graph(gt.games.Nim(1)), {(1,): 1, (0,): -1})


def test_half_a_win_is_not_called_a_draw():
    game = gt.from_nested([0.5, -1])
    game.score_range = -1, 1
    assert "draw" not in film_of(game, "colour").steps[-1].caption


def test_a_score_at_the_end_of_its_range_is_not_exact_if_endless_play_is_better():
    class Passing(gt.Game):
        start, score_range = "on", (1, 3)

        def moves(self, position):
            return ["over", "on"] if position == "on" else []

        def play(self, position, move):
            return move

        def player(self, position):
            return gt.MIN

        def score(self, position):
            return 1

    assert gt.solve(Passing()).value() == 0
    assert not gt.minimax(Passing(), depth=1, evaluate=lambda _: 2).exact


def test_a_float_that_is_a_power_of_two_is_that_number():
    assert gt.compare(gt.games.Hackenbush("BR"), 2**-24) == ">"
    assert gt.number(2.0**70) == 2**70 and gt.number(3 * 2**-60) == Fraction(3, 2**60)


def test_a_numpy_seed_is_a_seed():
    import numpy as np

    assert gt.to_text(gt.random_tree(np.int64(7))) == gt.to_text(gt.random_tree(7))


def test_every_hebrew_name_in_a_caption_is_isolated():
    game = gt.from_text("פתיחה[שמאל[3, 12, 8], ימין[14, 5]]")
    for method in "colour", "minimax", "alphabeta":
        words = " ".join(step.caption for step in film_of(game, method).steps)
        assert "\u2068שמאל\u2069" in words
        assert not re.search("[א-ת]", re.sub("\u2068.*?\u2069", "", words))


@given(ragged.trees(), st.sampled_from([1, -1]))
def test_the_window_left_beside_a_node_is_that_of_a_plain_alphabeta(nested, first):
    windows = {}

    def search(tree, path, side, alpha, beta):
        if not isinstance(tree, list):
            return tree
        values = []
        for move, child in enumerate(tree):
            values.append(search(child, (*path, move), -side, alpha, beta))
            alpha, beta = (max(alpha, *values), beta) if side == 1 else (alpha, min(beta, *values))
            if alpha >= beta:
                break
        windows[path] = alpha, beta
        return max(values) if side == 1 else min(values)

    search(nested, (), first, -inf, inf)
    film = film_of(gt.from_nested(nested, first), "alphabeta")
    looks = {node: look for step in film.steps for node, look in step.changes.items()}
    shown = {
        node: tuple(float(line[4:].replace("−", "-").replace("∞", "inf")) for line in look.aside)
        for node, look in looks.items()
        if look.aside
    }
    assert shown == windows
