"""A small instance of every game in `gt.games`, found with no list to keep up."""

import ast
import doctest
import random
from contextlib import suppress
from copy import deepcopy
from functools import cache

import networkx as nx
import pytest

import gtlib as gt
from gtlib.cgt.algebra import Combinatorial

NAMES = sorted(gt.games.__all__)
COMBINATORIAL = [n for n in NAMES if issubclass(getattr(gt.games, n), Combinatorial)]
OTHERS = [name for name in NAMES if name not in COMBINATORIAL]


def example(name):
    """The largest game, up to 400 positions, among the plain calls in the class's docstring.

    One that is larger is played at random until it is small enough or, failing that, taken whole.
    """
    if name == "Chess":
        pytest.importorskip("chess")
    return deepcopy(_example(name))


@cache
def examples(name):
    """Each plain call of the class in its own docstring, with the game that it makes."""
    kind, found = getattr(gt.games, name), {}
    for each in doctest.DocTestParser().get_examples(kind.__doc__ or ""):
        for node in ast.walk(ast.parse(each.source)):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == name:
                with suppress(NameError):  # its arguments are variables
                    found[ast.unparse(node)] = eval(ast.unparse(node), {name: kind, "nx": nx})
    assert found, f"Give {name}'s docstring an example that calls it with plain arguments."
    return found


@cache
def _example(name):
    return max(map(_shrunk, examples(name).values()), key=lambda game: len(gt.solve(game)))


def _shrunk(game):
    chance, start = random.Random(0), game.start
    for _ in range(200):
        with suppress(gt.TooLarge):
            if len(gt.solve(game, max_nodes=400)) > 1 or game.start is start:
                return game
            game.start = start  # that line ended too soon
        game.start = game.play(game.start, chance.choice(game.moves(game.start)))
    game.start = start  # with cycles, play need never make it smaller
    with suppress(gt.TooLarge):
        return gt.solve(game, max_nodes=20_000).game
    raise AssertionError(f"Give the docstring of {game!r} an example of under 20,000 positions.")
