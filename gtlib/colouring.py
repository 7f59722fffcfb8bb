"""Colouring: every node's value, worked out from the end of the game backwards."""

from collections.abc import Iterator

import networkx as nx

from gtlib.game import MAX, Evaluate, Graph, Node, Value
from gtlib.rules.attributes import leaf_value, player_at, stored_plies, with_turns
from gtlib.rules.endless import retrograde

Values = dict[Node, Value]


def colour(graph: Graph, *, evaluate: Evaluate | None = None) -> Values:
    """The value of every node: above 0 is MAX's blue, 0 is a grey draw, and below is MIN's orange.

    A graph that was cut off needs `evaluate(position)`, to value its unfinished leaves.

    >>> colour(gt.game_tree(gt.from_nested([[1, 0], [-1, 1]])))[()]
    0
    """
    if not (layers := layers_of(graph)):
        rounds = colour_with_cycles(graph, evaluate)
        return {node: value for coloured in rounds for node, value in coloured.items()}
    values: Values = {}
    for layer in reversed(layers):  # backward induction: each player takes the best child
        for node in layer:
            below = [values[child] for child in graph.successors(node)]
            if not below:
                values[node] = leaf_value(node, graph.nodes[node], evaluate)
            elif player_at(node, graph.nodes[node]) == MAX:
                values[node] = max(below)
            else:
                values[node] = min(below)
    return values


def colour_layers(graph: Graph, *, evaluate: Evaluate | None = None) -> Iterator[Values]:
    """The colouring, as one {node: value} for each layer, the deepest first.

    >>> list(colour_layers(gt.game_tree(gt.from_nested([-1, 1]))))
    [{(0,): -1, (1,): 1}, {(): 1}]
    """
    if not (layers := layers_of(graph)):
        return colour_with_cycles(graph, evaluate)
    values = colour(graph, evaluate=evaluate)
    return ({node: values[node] for node in layer} for layer in reversed(layers))


def layers_of(graph: Graph) -> list[list[Node]]:
    """The nodes in layers, with every move leading to a later one. With cycles there are none."""
    with_turns(graph)  # refuses anything but a DiGraph whose nodes say who moves
    try:  # game_tree adds its nodes a ply at a time, and reading those off saves half the time
        return stored_plies(graph) or list(nx.topological_generations(graph))
    except nx.NetworkXUnfeasible:
        return []


def colour_with_cycles(graph: Graph, evaluate: Evaluate | None) -> Iterator[Values]:
    """With cycles there is no last layer, so colour in rounds, and call the rest a draw.

    A round colours each node whose mover can reach a known win, or has only known losses left.
    """
    open_moves = dict(graph.out_degree())  # how many of each node's moves are not yet known
    scores = {n: leaf_value(n, graph.nodes[n], evaluate) for n in graph if not open_moves[n]}
    players = {n: player_at(n, graph.nodes[n]) for n in graph if open_moves[n]}
    rest: Values = dict.fromkeys(graph, 0)
    rounds = retrograde(scores, graph.pred, open_moves, players.__getitem__)
    for value, _round, nodes in rounds:
        for node in nodes:
            del rest[node]
        yield dict.fromkeys(nodes, value)
    if rest:
        yield rest
