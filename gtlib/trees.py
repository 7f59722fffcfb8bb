"""A game as a networkx DiGraph: the tree of its histories, or the graph of its positions.

In this file `rules` stands in for the game, with the same methods, and with the position to begin
at as its `root`. It checks the game's answers, shows progress, and stops a tree or graph that would
have more than `max_nodes` nodes. A ply is one move by one player. Examples call gtlib `gt`.
"""

from collections import deque
from typing import Any

import networkx as nx

from gtlib.game import Game, Graph, Move, Path, Position
from gtlib.rules.checked import Rules
from gtlib.rules.for_graphs import rules_for_graph, rules_for_tree


def game_tree(
    game: Game,
    position: Position = None,
    *,
    depth: int | None = None,
    symmetry: bool = False,
    max_nodes: int = 1_000_000,
) -> Graph:
    """The tree of every way to play on from a position, to at most `depth` plies.

    A node is the tuple of moves that leads to it, so the root is `()`. With `symmetry`, a child
    that is only an earlier sibling rotated or mirrored is left out.

    >>> tree = game_tree(gt.games.TicTacToe(), depth=2, symmetry=True)
    >>> len(tree), list(tree.successors(()))
    (16, [(0,), (1,), (4,)])
    """
    with rules_for_tree(game, position, depth, symmetry, max_nodes) as rules:
        tree: Graph = nx.DiGraph(game=rules.game, root=())
        tree.add_node((), **attributes(rules, rules.root))
        waiting: deque[tuple[Path, Position]] = deque([((), rules.root)])
        while waiting:
            path, position = waiting.popleft()
            if depth is None or len(path) < depth:
                for move, child in children(rules, position):
                    node = (*path, move)
                    tree.add_node(node, **attributes(rules, child))
                    tree.add_edge(path, node)
                    waiting.append((node, child))
    return tree


def position_graph(
    game: Game,
    position: Position = None,
    *,
    depth: int | None = None,
    symmetry: bool = False,
    max_nodes: int = 1_000_000,
) -> Graph:
    """The graph with one node for each position within `depth` plies of the first.

    A node is the position itself or, with `symmetry`, the canonical one. An edge's `moves` are
    all the moves that lead along it.

    >>> len(position_graph(gt.games.TicTacToe(), symmetry=True))
    765
    """
    with rules_for_graph(game, position, depth, symmetry, max_nodes) as rules:
        root = rules.canonical(rules.root)
        graph: Graph = nx.DiGraph(game=rules.game, root=root)
        graph.add_node(root, **attributes(rules, root))
        waiting = deque([(root, 0)])
        while waiting:
            position, ply = waiting.popleft()
            if depth is None or ply < depth:
                for child, moves in moves_to_each_child(rules, position).items():
                    if child not in graph:
                        graph.add_node(child, **attributes(rules, child))
                        waiting.append((child, ply + 1))
                    graph.add_edge(position, child, moves=tuple(moves))
    return graph


def attributes(rules: Rules, position: Position) -> dict[str, Any]:
    """What a node records. Its score is None unless the game is over."""
    score = None if rules.moves(position) else rules.score(position)
    return {"position": position, "player": rules.player(position), "score": score}


def children(rules: Rules, position: Position) -> list[tuple[Move, Position]]:
    """Each move, and the position after it. With symmetry, only the first of equivalent moves."""
    pairs = [(move, rules.play(position, move)) for move in rules.moves(position)]
    if not rules.symmetry:
        return pairs
    first: dict[Position, tuple[Move, Position]] = {}
    for move, child in pairs:
        first.setdefault(rules.canonical(child), (move, child))
    return list(first.values())


def moves_to_each_child(rules: Rules, position: Position) -> dict[Position, list[Move]]:
    """The moves, grouped by where they lead. Without symmetry, `canonical` changes nothing."""
    groups: dict[Position, list[Move]] = {}
    for move in rules.moves(position):
        groups.setdefault(rules.canonical(rules.play(position, move)), []).append(move)
    return groups
