"""The rules as `game_tree` and `position_graph` use them: remembered, counted and limited."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from gtlib.base.errors import TooLarge
from gtlib.base.limits import EDGE, PLY_LIMIT, Count, Meter, checked_depth, too_deep
from gtlib.game import Game, Move, Position
from gtlib.rules.checked import Rules, repeated

_TREE_REFUSAL = (
    "This tree has more than {} nodes. Pass a smaller depth=, use position_graph or solve, "
    "or raise max_nodes=."
)
_GRAPH_REFUSAL = (
    "This graph has more than {} positions. Pass a smaller depth=, start from a later position, "
    "or raise max_nodes=."
)


@contextmanager
def rules_for_tree(
    game: Game, position: Position, depth: int | None, symmetry: bool, max_nodes: int
) -> Iterator[Rules]:
    """The tree is sized first, over its positions, so that a hopeless one is never built."""
    with Count(max_nodes, _TREE_REFUSAL) as count:
        rules: Any = Rules(game, position, symmetry, count)
        for method in "moves", "play", "player", "score", "canonical":  # positions recur in a tree
            setattr(rules, method, cache(getattr(rules, method)))
        size, play = _size(rules, checked_depth(depth)), rules.play

    def play_and_count(position: Position, move: Move) -> Position:
        meter.add()
        return play(position, move)

    rules.play, rules.count = play_and_count, Count()
    with Meter("nodes", rules.count.limit, "", total=None if symmetry else size) as meter:
        yield rules
    vars(rules).clear()  # the caches and the rules hold each other


def _size(rules: Rules, depth: int | None) -> int:
    sizes: dict[tuple[Position, int], int] = {}
    line: set[Position] = set()

    def size(position: Position, ply: int) -> int:
        if ply > PLY_LIMIT:
            raise too_deep()
        if depth is None and position in line:
            raise repeated(position)
        if (position, ply) not in sizes:
            rules.count.add()
            line.add(position)
            total, moves, seen = 1, rules.moves(position), set()
            for move in moves if ply != depth else ():
                child = rules.play(position, move)
                if (twin := rules.canonical(child) if rules.symmetry else move) not in seen:
                    seen.add(twin)
                    total += size(child, ply + 1)
                if total > rules.count.limit:
                    raise TooLarge(_TREE_REFUSAL.format(f"{rules.count.limit:,}"))
            line.discard(position)
            sizes[position, ply] = total
        return sizes[position, ply]

    return size(rules.root, 0)


class _GraphRules(Rules):
    """Each call of `canonical` is for an edge, and each new answer is a node."""

    reached: set[Position]

    def canonical(self, position: Position) -> Position:
        self.reached.add(node := super().canonical(position))
        self.count.add(len(self.reached) - self.count.count)
        self.count.add_moves(EDGE)
        return node


@contextmanager
def rules_for_graph(
    game: Game, position: Position, depth: int | None, symmetry: bool, max_nodes: int
) -> Iterator[Rules]:
    """The graph is counted as it grows."""
    checked_depth(depth)
    with Count(max_nodes, _GRAPH_REFUSAL) as count:
        rules = _GraphRules(game, position, symmetry, count)
        rules.reached = set()
        yield rules
