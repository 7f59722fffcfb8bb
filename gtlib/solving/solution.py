"""Solving a game outright: the value, remoteness and best moves of every position."""

from collections.abc import Iterator, Mapping
from typing import Any

from gtlib.base.errors import GameError
from gtlib.base.later import shown
from gtlib.base.limits import ARRAY_LIMIT, GRAPH_LIMIT, Count
from gtlib.base.words import brief
from gtlib.game import Game, Move, Position, Value
from gtlib.rules.array_game import ArrayGame, takes_arrays
from gtlib.rules.checked import Rules, unhashable
from gtlib.rules.endless import retrograde
from gtlib.trees import children as checked_children

_REFUSAL = (
    "This game has more than {} positions. Start from a later position, search part of it with "
    "alphabeta(depth=..., evaluate=...), or raise max_nodes=."
)

Verdict = tuple[Value, int | None]  # a value and a remoteness


class Solution:
    """What `solve` found. Each method takes a position, by default the one solved from.

    `len` counts the positions solved, and iterating gives them.
    """

    def __init__(self, rules: Rules, verdicts: Mapping[Position, Verdict]) -> None:
        self.game, self.root = rules.game, rules.root
        self._verdicts = verdicts

    def value(self, position: Position = None) -> Value:
        """What the position is worth to MAX if both sides play perfectly."""
        return self._verdicts[self._solved(position)][0]

    def remoteness(self, position: Position = None) -> int | None:
        """The plies left if the winner hurries and the loser stalls; None for a draw."""
        return self._verdicts[self._solved(position)][1]

    def best_moves(self, position: Position = None) -> list[Move]:
        """The moves that keep the value and, among those, win soonest or lose latest."""
        position = self._solved(position)
        value, remoteness = self._verdicts[position]
        wanted = value, None if remoteness is None else remoteness - 1
        moves, play = self.game.moves(position), self.game.play
        return [move for move in moves if self._verdicts[play(position, move)] == wanted]

    def _solved(self, position: Position) -> Position:
        if position is None:
            return self.root
        if position not in self:
            position = self.game.as_position(position)
        if position not in self:
            raise GameError(
                f"The position {brief(position)} cannot be reached from {brief(self.root)}, so it "
                "was not solved. Check it, or call solve(game, position) to start there."
            )
        return position

    def __contains__(self, position: Position) -> bool:
        try:
            return position in self._verdicts
        except TypeError:  # not hashable, so not a position
            return False

    def __iter__(self) -> Iterator[Position]:
        return iter(self._verdicts)

    def __len__(self) -> int:
        return len(self._verdicts)

    def __repr__(self) -> str:
        return (
            f"<Solution of {len(self):,} positions: value {self.value()}, "
            f"remoteness {self.remoteness()}, best moves {brief(self.best_moves())}>"
        )

    _repr_mimebundle_ = shown


def solve(game: Game, position: Position = None, *, max_nodes: int | None = None) -> Solution:
    """Solve every position that can be reached from this one. Endless play is worth 0.

    The limit is a million positions. It is twelve million for an `ArrayGame` whose positions fit
    64 bits: Connect Four up to 6×4 or 5×5, but not the usual 7×6.

    >>> solution = solve(gt.games.TicTacToe())
    >>> len(solution), solution.value(), solution.best_moves("X../.../...")
    (5478, 0, [4])
    """
    return solved(Rules(game, position), max_nodes)


def solved(rules: Rules, max_nodes: int | None, share: float = 1) -> Solution:
    """`solve`, for a caller who has the rules."""
    game = rules.game
    own = getattr(game, "_verdicts", lambda _: None)(rules.root)  # a game may know a quicker way
    if own is not None and (max_nodes is None or max_nodes >= GRAPH_LIMIT):
        return Solution(rules, own)
    if isinstance(game, ArrayGame) and takes_arrays(game):
        from gtlib.solving.arrays import Verdicts

        limit = ARRAY_LIMIT if max_nodes is None else max_nodes
        return Solution(rules, Verdicts(game, rules.root, limit, _REFUSAL))
    with Count(GRAPH_LIMIT if max_nodes is None else max_nodes, _REFUSAL, share=share) as count:
        parents, open_moves, players, scores = _explore(rules.at(rules.root, count))
        verdicts: dict[Position, Verdict] = dict.fromkeys(parents, (0, None))
        for value, remoteness, layer in retrograde(
            scores, parents, open_moves, players.__getitem__
        ):
            verdicts.update(dict.fromkeys(layer, (value, remoteness)))
    return Solution(rules, verdicts)


def _explore(rules: Rules) -> tuple[dict[Position, Any], ...]:
    """Each position's parents; the move count and player of unfinished ones; the others' scores."""
    parents: dict[Position, list[Position]] = {rules.root: []}
    open_moves, players, scores = {}, {}, {}
    found, play, count = [rules.root], rules.play_listed, rules.count
    # A catalogue game may list its children itself, and then its answers need no checking.
    trusted = getattr(rules.game, "_all_children", None)
    asked = rules if trusted is None else rules.game
    player, score = asked.player, asked.score
    for position in found:  # which grows as we go
        if trusted is None:
            children = [play(position, move) for move in rules.moves(position)]
        else:
            children = trusted(position)
        if children:
            open_moves[position], players[position] = len(children), player(position)
        else:
            scores[position] = score(position)
        try:
            for child in children:
                if child in parents:
                    parents[child].append(position)
                else:
                    parents[child] = [position]
                    found.append(child)
        except TypeError:
            raise unhashable(child) from None
        if None in parents:  # asking again, through the checks, says what is wrong
            checked_children(rules, position)
        if len(found) > count.count + 200:
            count.add(len(found) - count.count)
    count.add(len(found) - count.count)
    return parents, open_moves, players, scores
