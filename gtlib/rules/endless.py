"""Endless play is a draw. So a game with cycles is solved in rounds, back from its ends."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from gtlib.game import MAX, MIN, Node, Value


def retrograde(
    scores: Mapping[Node, Value],
    parents: Mapping[Node, Iterable[Node]],
    open_moves: dict[Node, int],
    player: Callable[[Node], int],
) -> Iterator[tuple[Value, int, list[Node]]]:
    """Work back from the decided leaves, yielding (value, remoteness, nodes) for each round.

    `open_moves` counts each unfinished node's moves, and is used up: 0 means coloured. A node
    that is never yielded is worth 0, since neither side can force anything better. The remoteness
    is the round's number, and so how many moves the game has left.
    """
    leaves: dict[Value, list[Node]] = {}
    for node, score in scores.items():
        leaves.setdefault(score, []).append(node)
    # The most extreme score goes first: its winner wants nothing more, and its loser anything else.
    for score in sorted(leaves.keys() - {0}, key=lambda score: (-abs(score), -score)):
        layer, winner, remoteness = leaves[score], MAX if score > 0 else MIN, 0
        while layer:
            yield score, remoteness, layer
            next_layer = []
            for node in layer:
                for parent in parents[node]:
                    if open_moves[parent] == 0:  # coloured already
                        continue
                    if player(parent) == winner:
                        open_moves[parent] = 0  # one good move is enough
                    else:
                        open_moves[parent] -= 1  # the loser must run out of others
                    if open_moves[parent] == 0:
                        next_layer.append(parent)
            layer, remoteness = next_layer, remoteness + 1
