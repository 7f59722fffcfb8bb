"""Computer players: search as deep as time allows, or to the depth that sets a level.

All of them use a game's `heuristic` unless given `evaluate`, and its `order` if it has one.
`ranking` says how they weigh a finished game against an estimate.
"""

import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf
from typing import Any, NamedTuple

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.limits import PLY_LIMIT, SEARCH_LIMIT, Count, checked_depth
from gtlib.base.numbers import is_number, seeded, whole_number
from gtlib.base.words import brief
from gtlib.game import MAX, Evaluate, Game, Move, Path, Position, Value
from gtlib.players.ranking import Spent, Thinker
from gtlib.rules.checked import Rules, check_functions
from gtlib.search.bookkeeping import Result, Search
from gtlib.search.depth_first import minimax_visit
from gtlib.solving.solution import solved


def deepen(
    game: Game,
    position: Position = None,
    *,
    evaluate: Evaluate | None = None,
    seconds: float | None = None,
    max_nodes: int | None = None,
) -> Iterator[Result]:
    """Search to depth 1, then 2, and so on, and yield the result of each depth that is finished.

    It stops when the value is exact, at depth 300, or as soon as `seconds` or `max_nodes` is
    spent (by default, 2,000,000 nodes). A result's `nodes` are those of its own depth. If even
    depth 1 is cut short, the one result has depth 0, and a legal move that was not searched.

    >>> [(r.depth, r.move, r.value) for r in deepen(gt.games.TicTacToe(), "XX./OO./...")]
    [(1, 2, 1)]
    """
    rules, count = Rules(game, position), player_count(max_nodes, seconds)
    check_functions(evaluate=evaluate)

    def results() -> Iterator[Result]:  # so that the clock starts when the first is asked for
        yield from _deepening(Thinker(rules, count, evaluate, seconds), PLY_LIMIT)

    return results()


def _deepening(thinker: Thinker, deepest: int, opening: Sequence[Move] = ()) -> Iterator[Result]:
    for depth in range(1, deepest + 1):
        try:
            with thinker.rules.count:
                _, result = thinker.search(depth, opening)
        except Spent:
            if depth == 1:
                yield _unsearched(thinker, opening)
            return
        yield result
        if result.exact:
            return


def _unsearched(thinker: Thinker, opening: Sequence[Move]) -> Result:
    rules = thinker.rules.at(thinker.rules.root)
    search = Search(rules, 0, thinker.evaluate, None)
    result = search.result(*minimax_visit(search, rules.root))
    line = tuple(opening or rules.moves(rules.root))[:1]
    return replace(result, move=line[0], line=line) if line else result


def choose_move(
    game: Game,
    position: Position = None,
    *,
    depth: int | None = None,
    seconds: float | None = None,
    evaluate: Evaluate | None = None,
    seed: int | str | None = None,
    max_nodes: int | None = None,
) -> Move:
    """The move of a player who looks `depth` plies ahead, or for `seconds` if that ends sooner.

    It takes the quickest win that it sees, and puts off a loss. Among moves that look equal,
    `seed` picks one at random; with no seed, the first is taken. At depth 0 all look equal.
    With neither limit it plays perfectly, or raises TooLarge. `max_nodes` is 2,000,000 by
    default, unless there is a clock.

    >>> choose_move(gt.games.TicTacToe(), ".X./.O./OXX", depth=3)
    2
    """
    return chosen(
        Rules(game, position), player_count(max_nodes, seconds), depth, seconds, evaluate, seed
    )


def chosen(
    rules: Rules,
    count: Count,
    depth: int | None,
    seconds: float | None,
    evaluate: Evaluate | None,
    seed: Any,
) -> Move:
    """`choose_move`, for a caller who has the rules."""
    depth, moves = checked_depth(depth), list(_moves_to_choose_from(rules.at(rules.root, count)))
    check_functions(evaluate=evaluate)
    if seed is not None:  # the first best of shuffled moves is a fair pick among the best
        chance = seeded(seed).random
        moves.sort(key=lambda _: chance())
    if depth == 0:
        return moves[0]
    if depth is None and seconds is None:
        return _perfect_move(rules, moves, count.limit)
    thinker = Thinker(rules, count, evaluate, seconds)
    for result in _deepening(thinker, min(depth or PLY_LIMIT, PLY_LIMIT), moves):
        if seconds is not None:  # against the clock, trying the last best move first pays
            moves.insert(0, moves.pop(moves.index(result.move)))
    if not result.exact and result.depth != depth:
        if count.spent:
            raise _too_large(count.limit)
        if seconds is None:
            raise TooLarge(f"A search goes at most {PLY_LIMIT} plies deep. Pass a smaller depth=.")
    return result.move


def _perfect_move(rules: Rules, moves: list[Move], limit: int) -> Move:
    """Search settles a short win in a huge game, and `solve` a long or cyclic game: try both."""
    place = {move: index for index, move in enumerate(moves)}
    for part in 100, 10, 1:
        share = max(1, limit / SEARCH_LIMIT) / part / 2  # of the usual moves, for each way
        count = Count(limit // part + 1, usual=limit, share=share)
        thinker = Thinker(rules, count, lambda _: 0)  # a proof needs no estimates
        *_, result = _deepening(thinker, PLY_LIMIT, moves)
        if result.exact:
            return result.move
        with suppress(TooLarge):
            best = solved(rules, limit // part // 2 + 1, 1 / part / 2).best_moves()
            return min(best, key=place.__getitem__)
    raise _too_large(limit)


class Rating(NamedTuple):
    """What a player makes of one move."""

    value: Value
    plies: int | None  # to the win or loss that it sees, this move included; None if it sees none
    exact: bool
    line: Path  # the play that it expects, starting with this move
    best: bool  # whether `choose_move` might pick it


def rate_moves(
    game: Game,
    position: Position = None,
    *,
    depth: int,
    evaluate: Evaluate | None = None,
    max_nodes: int = SEARCH_LIMIT,
) -> dict[Move, Rating]:
    """What the player of level `depth` sees in each move. Each has its value, not just a bound.

    >>> ratings = rate_moves(gt.from_nested([[3, 12], [2, 4]]), depth=2)
    >>> [(rating.value, rating.best) for rating in ratings.values()]
    [(3, True), (2, False)]
    """
    return ratings_of(Rules(game, position), whole_number("depth", depth, 1), evaluate, max_nodes)


def ratings_of(
    rules: Rules, depth: int, evaluate: Evaluate | None, max_nodes: int
) -> dict[Move, Rating]:
    """`rate_moves`, for a caller who has the rules."""
    try:
        with player_count(max_nodes) as count:
            return _ratings(Thinker(rules, count, evaluate), depth)
    except Spent:
        raise _too_large(max_nodes) from None


def rate_in_time(
    rules: Rules, depth: int, evaluate: Evaluate | None, seconds: float, max_nodes: int
) -> tuple[int, dict[Move, Rating]]:
    """The deepest `rate_moves` that the limits allow, up to `depth`, and how deep that was.

    Depth 1 may take half a second, however little time is left; if even that fails, there are no
    ratings. It stops early if every value is exact.
    """
    thinker = Thinker(rules, Count(max_nodes, usual=1), evaluate, seconds)  # the clock limits moves
    first = Thinker(rules, Count(max_nodes, usual=1), evaluate, max(seconds, 0.5))
    reached, ratings = 0, dict[Move, Rating]()
    with suppress(Spent):
        ratings, reached = _ratings(first, 1), 1
        while reached < depth and not all(rating.exact for rating in ratings.values()):
            ratings, reached = _ratings(thinker, reached + 1), reached + 1
    return reached, ratings


def _ratings(thinker: Thinker, depth: int) -> dict[Move, Rating]:
    rules = thinker.rules
    found = {move: thinker.search(depth, [move]) for move in rules.moves(rules.root)}
    pick = max if rules.player(rules.root) == MAX else min
    top = pick((rank for rank, _ in found.values()), default=None)
    return {
        move: Rating(rank.value, abs(rank.haste) or None, result.exact, result.line, rank == top)
        for move, (rank, result) in found.items()
    }


def _moves_to_choose_from(rules: Rules) -> tuple[Move, ...]:
    if moves := rules.moves(rules.root):
        return moves
    raise GameError(
        f"The game is over at {rules.game.label(rules.root) or brief(rules.root)}, so there is no "
        "move to choose. Check game.moves(position) first."
    )


def player_count(max_nodes: int | None, seconds: Any = None) -> Count:
    """The limits on one move. With a clock there are none, unless `max_nodes` is given."""
    if seconds is not None and not (is_number(seconds) and 0 <= seconds < inf):
        raise GameError(f"seconds must be a finite number, 0 or more, not {brief(seconds)}.")
    usual = SEARCH_LIMIT if seconds is None else sys.maxsize
    return Count(usual if max_nodes is None else max_nodes, usual=SEARCH_LIMIT)


def _too_large(limit: int) -> TooLarge:
    return TooLarge(
        f"Choosing this move takes more nodes, or moves, than max_nodes={limit:_} allows. Pass "
        "a smaller depth=, give it a clock with seconds=, or raise max_nodes=."
    )
