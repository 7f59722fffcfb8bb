"""Reading a game graph's attributes, with a clear error where one is missing."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

import networkx as nx

from gtlib.base.errors import GameError
from gtlib.base.numbers import is_number, plain
from gtlib.base.words import brief
from gtlib.game import MAX, MIN, Evaluate, Game, Graph, Move, Node, Value
from gtlib.rules.checked import checked_player, estimate

Attributes = Mapping[str, Any]


def checked_graph(graph: Any) -> Graph:
    """The graph, or an error that says how to make one of what was given."""
    if isinstance(graph, Game):
        raise GameError("Expected a graph, not a game. Pass gt.game_tree(game) in its place.")
    if not isinstance(graph, nx.DiGraph) or graph.is_multigraph():
        raise GameError(
            f"Expected a networkx DiGraph, not a {type(graph).__name__}. Make one with "
            "gt.game_tree(game) or gt.position_graph(game); gt.from_nested makes a game of a list."
        )
    if not graph:
        raise GameError("This graph is empty. A game has at least one position.")
    return graph


def with_turns(graph: Any) -> Graph:
    """The graph, or an error if it is a graph of states, in which nobody is to move."""
    if (checked := checked_graph(graph)).graph.get("states"):
        raise GameError(
            "A state_graph does not say whose turn it is, so it has no values for MAX. Step "
            'through it by the method "outcome" or "grundy", or use gt.position_graph(game).'
        )
    return checked


def stored_plies(graph: Graph) -> list[list[Node]]:
    """The layers of a tree that is stored breadth first, as game_tree's is; otherwise none."""
    nodes, children = list(graph), [each for _, each in graph.adjacency()]
    if list(chain.from_iterable(children)) != nodes[1:]:
        return []
    layers, start, end = [], 0, 1
    while start < end:
        layers.append(nodes[start:end])
        start, end = end, end + sum(map(len, children[start:end]))
    return layers if end == len(nodes) else []


def player_at(node: Node, attributes: Attributes) -> int:
    """Who moves at a node."""
    player = attributes.get("player")
    if type(player) is int and (player == MAX or player == MIN):
        return player
    return checked_player(player, f"The attribute 'player' of node {brief(node)}")


def leaf_value(node: Node, attributes: Attributes, evaluate: Evaluate | None) -> Value:
    """The score of a node with no children or, if it was cut off, the estimate."""
    score: Value | None = attributes.get("score")
    if score is None:
        if evaluate is None and "position" not in attributes:
            raise GameError(f"The leaf {brief(node)} has no score. Set its attribute 'score'.")
        return estimate(evaluate, attributes.get("position", node))
    if type(score) is not int and not is_number(score):
        raise GameError(f"The score of node {brief(node)} is {brief(score)}. Make it a number.")
    return score if type(score) is int else plain(score)


def scores_of(graph: Graph) -> dict[Node, Value | None]:
    """Each node's score: None unless the game is over there."""
    return {node: attributes.get("score") for node, attributes in graph.nodes.items()}


def leaf_count(graph: Graph) -> int:
    """How many nodes have no children."""
    return sum(not children for children in graph.succ.values())


def recorded_root(graph: Graph) -> Node:
    """The node that `graph.graph["root"]` stands for, or None if there is no such attribute.

    Relabelling leaves that attribute as it was, but each node still has its position.
    """
    root = graph.graph.get("root")
    if "game" not in graph.graph or (root == () and root in graph):
        return root
    position = (root, MAX) if graph.graph.get("states") else root
    if root in graph and graph.nodes[root].get("position", position) == position:
        return root
    found = (node for node, has in graph.nodes.items() if has.get("position", ...) == position)
    return next(found, root)


def root_of(graph: Graph) -> Node:
    """Where play starts: the recorded root or, in a part of a graph, a node with no parent."""
    if (root := recorded_root(graph)) in graph:
        return root
    return next((node for node in graph if not graph.pred[node]), next(iter(graph)))


def moves_along(graph: Graph, parent: Node, child: Node) -> tuple[Move, ...]:
    """The moves along an edge, where the graph says."""
    if moves := graph.edges[parent, child].get("moves"):
        return tuple(moves)
    is_path = "game" in graph.graph and isinstance(child, tuple) and child[:-1] == parent
    return child[-1:] if is_path else ()
