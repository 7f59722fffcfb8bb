"""A player's search: alpha-beta, comparing ranks in place of plain numbers.

In a game of win and loss, a player prefers any finished win to any estimate. Where scores are
margins, she takes both at face value. Either way a quick win is better than a slow one. Tuples
compare in just that way, so the one `alphabeta_visit` serves, and no value has to be altered.
"""

import random
import time
from collections.abc import Sequence
from math import inf
from typing import Any, NamedTuple

from gtlib.base.errors import TooLarge
from gtlib.base.limits import GRAPH_LIMIT, Count
from gtlib.game import Evaluate, Game, Move, Path, Position, Value
from gtlib.rules.checked import Rules
from gtlib.search.bookkeeping import Result, Search
from gtlib.search.depth_first import alphabeta_visit

_MOVES_SAMPLED = 4000


class Rank(NamedTuple):
    """How much MAX likes a leaf."""

    tier: float  # the winner in a game of win and loss, and 0 where scores are margins
    value: Value
    winner: int  # MAX or MIN if the game is over and that player has won, and otherwise 0
    haste: int  # the plies to the leaf, negated if MAX wins there; 0 if nobody does


class Spent(Exception):
    """The search ran out of time or nodes."""


def has_margins(rules: Rules) -> bool:
    """Whether some games are won or lost by more than others.

    It follows seeded random lines to their ends. A small game is seen whole.
    """
    game = rules.game
    if type(game).score is Game.score or game.score_range == (-1, 1):
        return False
    rules, chance = rules.at(rules.root), random.Random(0).random
    sizes = {abs(end) for end in game.score_range or ()} - {0}
    untried: list[tuple[Position, Move]] = []
    position = rules.root
    while len(sizes) < 2 and rules.count.moves < _MOVES_SAMPLED:
        moves = rules.moves(position)
        untried += [(position, move) for move in moves]
        if not moves:
            sizes |= {abs(rules.score(position))} - {0}
        if not untried:
            break
        position = rules.play(*untried.pop(-1 - int(chance() * len(moves or untried))))
    return len(sizes) > 1


class Thinker:
    """What the searches for one move share: the limits, and what each learnt for the next."""

    def __init__(
        self, rules: Rules, count: Count, evaluate: Evaluate | None, seconds: float | None = None
    ) -> None:
        self.rules, self.margins = rules.at(rules.root, count), has_margins(rules)
        self.evaluate = rules.game.heuristic if evaluate is None else evaluate
        self.order = order if callable(order := getattr(rules.game, "order", None)) else None
        self.deadline = inf if seconds is None else time.monotonic() + seconds
        self.line: Path = ()
        self.hints: dict[Position, Move] = {}  # the best move found at each position, at any depth

    def search(self, depth: int, opening: Sequence[Move] = ()) -> tuple[Rank, Result]:
        """Search to a depth, or raise Spent. `opening` fixes the root's moves and their order."""
        search = _RankedSearch(self, depth, tuple(opening))
        window: Any = Rank(-inf, 0, 0, 0), Rank(inf, 0, 0, 0)
        rank: Any
        try:
            rank, self.line = alphabeta_visit(search, search.root, *window)
        except TooLarge:
            if self.rules.count.spent:
                raise Spent from None
            raise
        return rank, search.result(rank.value, self.line)


class _RankedSearch(Search):
    def __init__(self, thinker: Thinker, depth: int, opening: tuple[Move, ...]) -> None:
        super().__init__(thinker.rules, depth, thinker.evaluate, None, thinker.order, table=True)
        self._thinker, self._opening = thinker, opening

    def enter(self, position: Position, alpha: Value = -inf, beta: Value = inf) -> tuple[Move, ...]:
        thinker, ply = self._thinker, len(self.path)
        if time.monotonic() >= thinker.deadline:
            raise Spent
        moves = super().enter(position, alpha, beta)
        if not moves:
            return moves
        if not ply and self._opening:
            self.here.moves = self._opening
            return self._opening
        if ply < len(thinker.line) and tuple(self.path) == thinker.line[:ply]:
            first = thinker.line[ply]
        else:
            first = thinker.hints.get(position, moves[0])
        return (first, *[move for move in moves if move != first])

    def leaf(self, position: Position) -> Any:
        finished, ply = not self.here.moves, len(self.path)
        value = super().leaf(position)
        winner = (1 if value > 0 else -1) if finished and value else 0
        return Rank(0 if self._thinker.margins else winner, value, winner, -winner * ply)

    def leave(self, best: Value, line: Path) -> tuple[Value, Path]:
        hints = self._thinker.hints
        hints[self.here.position] = line[0]
        for store in hints, self.table:  # a clock sets no limit on nodes, so memory needs one
            if store and len(store) > GRAPH_LIMIT:
                store.popitem()
        return super().leave(best, line)
