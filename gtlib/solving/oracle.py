"""Exact answers about one position at a time, for a game too big to solve outright."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator
from itertools import product
from math import inf
from typing import TypeVar

from gtlib.base.limits import GRAPH_LIMIT, Count, Meter
from gtlib.base.numbers import whole_number
from gtlib.base.words import brief
from gtlib.game import Game, Move, Position, Value
from gtlib.rules.checked import Cyclic, Rules, unhashable
from gtlib.search.bookkeeping import ordered
from gtlib.solving.solution import Solution, solve
from gtlib.trees import children

_REFUSAL = (
    "This position takes more than {} nodes to solve. Ask about a later one, or pass gt.oracle a "
    "greater max_nodes=."
)

_GLANCE = 1_000_000  # the leaves of the largest tree in which to look for a quick win

Answer = TypeVar("Answer")
Rank = tuple[Value, float]  # a value, and the plies to the end, signed so that MAX wants the most


def _delayed(rank: Rank, plies: int) -> Rank:
    value, haste = rank
    return value, haste - plies * ((value > 0) - (value < 0))


class Solver(ABC):
    """What an oracle asks of a search. A game may offer its own, from a method `_solver`.

    Each answer counts its nodes on the meter, which may stop it.
    """

    usual_nodes: int  # for one question, by default
    handicap = ""  # a sentence on why it is slower than it might be

    @abstractmethod
    def value(self, position: Position, meter: Meter) -> Value:
        """The value alone, which may be much less work than the verdict."""

    @abstractmethod
    def verdict(self, position: Position, meter: Meter) -> tuple[Value, int | None]:
        """The value and the remoteness."""

    @abstractmethod
    def secures(
        self, position: Position, side: int, verdict: tuple[Value, int], meter: Meter
    ) -> bool:
        """Whether a player can do at least as well from here as this value and remoteness."""


class Remembering(Solver):
    """Alpha-beta on ranks, with a table of bounds that is kept from one question to the next."""

    usual_nodes = GRAPH_LIMIT

    def __init__(self, rules: Rules) -> None:
        self._rules, self._table = rules, dict[Position, tuple[Rank, Rank]]()
        self._order = getattr(rules.game, "order", None)
        self._least, self._greatest = rules.game.score_range or (-inf, inf)

    def value(self, position: Position, meter: Meter) -> Value:
        # Depth first could be lost for ever before it came to a win in a few plies.
        width, ends = len(self._rules.moves(position)), {1: self._greatest, -1: self._least}
        for plies, side in product(range(1, 7), ends):
            quick = 0 < side * ends[side] < inf and (plies == 1 or width**plies <= _GLANCE)
            if quick and self.secures(position, side, (ends[side], plies), meter):
                return ends[side]
        return self._rank(position, (self._least, inf), (self._greatest, -inf), meter)[0]

    def verdict(self, position: Position, meter: Meter) -> tuple[Value, int | None]:
        value = self.value(position, meter)
        side, plies = (value > 0) - (value < 0), 1
        while side:  # look for a quick end first, since that cuts off every longer line
            alpha, beta = sorted([(value, -side * plies), (value, side)])
            if alpha < (rank := self._rank(position, alpha, beta, meter)) < beta:
                return value, int(abs(rank[1]))
            plies *= 2
        return value, None

    def secures(
        self, position: Position, side: int, verdict: tuple[Value, int], meter: Meter
    ) -> bool:
        rank = _delayed((verdict[0], 0), verdict[1])
        short = rank[0], rank[1] - side / 2
        found = self._rank(position, min(rank, short), max(rank, short), meter)
        return found >= rank if side > 0 else found <= rank

    def _rank(self, position: Position, alpha: Rank, beta: Rank, meter: Meter) -> Rank:
        """The searches are generators on a stack, so that a game may be of any length."""
        stack, line = [self._search(position, alpha, beta)], {position: None}
        answer: Rank | None = None
        while stack:
            try:
                child, *window = stack[-1].send(answer)  # type: ignore[arg-type]
            except StopIteration as done:
                answer = done.value
                stack.pop()
                line.popitem()
                continue
            if child in line:
                raise Cyclic(
                    f"The position {brief(child)} repeats, and an oracle is for games without "
                    "cycles. Use gt.solve, where endless play is a draw."
                )
            meter.add()
            answer = line[child] = None
            stack.append(self._search(child, *window))
        assert answer is not None
        return answer

    def _search(
        self, position: Position, alpha: Rank, beta: Rank
    ) -> Generator[tuple[Position, Rank, Rank], Rank, Rank]:
        rules = self._rules
        if position not in self._table:
            ends = _delayed((self._least, 0), 1), _delayed((self._greatest, 0), 1)
            if not rules.moves(position):
                ends = ((rules.score(position), 0),) * 2
            elif self._least > 0 or self._greatest < 0:  # then the worst is to be slow, not quick
                ends = (self._least, -inf), (self._greatest, inf)
            self._table[position] = ends
        low, high = self._table[position]
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        alpha, beta = start = max(alpha, low), min(beta, high)
        moves, maximising = rules.moves(position), rules.player(position) > 0
        best = (-inf, -inf) if maximising else (inf, inf)
        for move in ordered(self._order, position, moves) if self._order else moves:
            child = rules.play(position, move)
            rank = _delayed((yield child, _delayed(alpha, -1), _delayed(beta, -1)), 1)
            if maximising:
                best, alpha = max(best, rank), max(alpha, rank)
            else:
                best, beta = min(best, rank), min(beta, rank)
            if alpha >= beta:
                break
        best = min(high, max(low, best))
        self._table[position] = best if best > start[0] else low, best if best < start[1] else high
        return best


class Oracle:
    """What `oracle` returns. Each method takes a position, by default the game's start.

    `nodes` counts those searched for all the questions so far.
    """

    def __init__(self, rules: Rules, max_nodes: int | None, share: float = 1) -> None:
        self.game, self.root, self._rules = rules.game, rules.root, rules
        self._solver = own_solver(rules.game) or Remembering(rules)
        usual, self._share = int(self._solver.usual_nodes * share), share
        self._limit = usual if max_nodes is None else whole_number("max_nodes", max_nodes, 1)
        self._refusal, self.nodes = _REFUSAL + self._solver.handicap, 0

    def value(self, position: Position = None) -> Value:
        """What the position is worth to MAX if both sides play perfectly."""
        return self._asked(self._solver.value, position)

    def remoteness(self, position: Position = None) -> int | None:
        """The plies left if the winner hurries and the loser stalls; None for a draw."""
        return self._asked(self._solver.verdict, position)[1]

    def best_moves(self, position: Position = None) -> list[Move]:
        """The moves that keep the value and, among those, win soonest or lose latest."""
        return self._asked(self._best_moves, position)

    def _best_moves(self, position: Position, meter: Meter) -> list[Move]:
        rules, (value, plies) = self._rules, self._solver.verdict(position, meter)
        side, wanted = rules.player(position), (value, (plies or 1) - 1)
        return [
            move
            for move, child in children(rules, position)
            if self._solver.secures(child, side, wanted, meter)
        ]

    def _asked(self, question: Callable[[Position, Meter], Answer], given: Position) -> Answer:
        position = self.root if given is None or given is self.root else self._position(given)
        with Count(self._limit, self._refusal, share=self._share) as meter:
            self._rules.count = meter
            try:
                return question(position, meter)
            finally:
                self.nodes += meter.count

    def _position(self, given: Position) -> Position:
        position = self.game.as_position(given)
        try:
            hash(position)
        except TypeError:
            raise unhashable(position) from None
        return position

    def __repr__(self) -> str:
        return f"<Oracle for {self.game!r}>"


def own_solver(game: Game) -> Solver | None:
    """A solver written for this one game, if it has one that holds for its rules."""
    solver: Solver | None = getattr(game, "_solver", lambda: None)()
    return solver


def answers_for(game: Game, position: Position, max_nodes: int | None) -> Solution | Oracle:
    """An oracle if the game has a solver of its own and is too big for arrays; else a solution."""
    if own_solver(game) and not getattr(game, "fits_arrays", False):
        return oracle(game, max_nodes=max_nodes)
    return solve(game, position, max_nodes=max_nodes)


def oracle(game: Game, *, max_nodes: int | None = None) -> Oracle:
    """The `value`, `remoteness` and `best_moves` of any position, found when they are asked for.

    It searches, and remembers what it finds. The game must have no cycles. `max_nodes` limits each
    question. Connect Four has a search of its own, which is compiled if Numba is installed.

    >>> oracle(gt.games.ConnectFour()).best_moves([3, 3, 4, 4])
    [2, 5]
    """
    return Oracle(Rules(game), max_nodes)
