"""Colouring: every node's value, worked out from the end of the game backwards."""

from collections.abc import Iterator

import networkx as nx

from gtlib.game import MAX, Evaluate, Graph, Node, Value
from gtlib.rules.attributes import check_colourable, leaf_value, stored_plies
from gtlib.rules.endless import retrograde

Values = dict[Node, Value]


def colour(graph: Graph, *, evaluate: Evaluate | None = None) -> Values:
    """The value of every node: above 0 is MAX's blue, 0 is a grey draw, and below is MIN's orange.

    A graph that was cut off needs `evaluate(position)`, to value its unfinished leaves.

    >>> colour(gt.game_tree(gt.from_nested([[1, 0], [-1, 1]])))[()]
    0
    """
    values: Values = {}
    for layer in colour_layers(graph, evaluate=evaluate):
        values.update(layer)
    return values


def colour_layers(graph: Graph, *, evaluate: Evaluate | None = None) -> Iterator[Values]:
    """The colouring, as one {node: value} for each layer, the deepest first.

    >>> list(colour_layers(gt.game_tree(gt.from_nested([-1, 1]))))
    [{(0,): -1, (1,): 1}, {(): 1}]
    """
    check_colourable(graph)  # that its nodes have players and scores
    try:  # game_tree adds its nodes a ply at a time, and reading those off saves half the time
        layers = stored_plies(graph) or list(nx.topological_generations(graph))
    except nx.NetworkXUnfeasible:
        return colour_with_cycles(graph, evaluate)
    return colour_upwards(graph, layers, evaluate)


def colour_upwards(
    graph: Graph, layers: list[list[Node]], evaluate: Evaluate | None
) -> Iterator[Values]:
    """Backward induction: from the last layer to the first, each player takes the best child."""
    values: Values = {}
    for layer in reversed(layers):
        coloured = {}
        for node in layer:
            below = [values[child] for child in graph.successors(node)]
            if not below:
                coloured[node] = leaf_value(node, graph.nodes[node], evaluate)
            elif graph.nodes[node]["player"] == MAX:
                coloured[node] = max(below)
            else:
                coloured[node] = min(below)
        values.update(coloured)
        yield coloured


def colour_with_cycles(graph: Graph, evaluate: Evaluate | None) -> Iterator[Values]:
    """With cycles there is no last layer, so colour in rounds, and call the rest a draw.

    A round colours each node whose mover can reach a known win, or has only known losses left.
    """
    open_moves = dict(graph.out_degree())  # how many of each node's moves are not yet known
    scores = {n: leaf_value(n, graph.nodes[n], evaluate) for n in graph if not open_moves[n]}
    rest: Values = dict.fromkeys(graph, 0)
    rounds = retrograde(scores, graph.pred, open_moves, lambda node: graph.nodes[node]["player"])
    for value, _round, nodes in rounds:
        for node in nodes:
            del rest[node]
        yield dict.fromkeys(nodes, value)
    if rest:
        yield rest
