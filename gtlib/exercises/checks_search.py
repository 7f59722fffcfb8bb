"""Checks of code, and of things to build, for the notebooks 06 to 11, on search."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from itertools import count
from math import inf
from typing import Any

import networkx as nx

import gtlib as gt
from gtlib.base.watching import Failed, Steps, misfit, watch
from gtlib.base.words import brief
from gtlib.exercises.running import RULES, STEP_LIMIT, Code, agree
from gtlib.exercises.trees import nested, small_trees, tree_cases
from gtlib.game import MAX, MIN, Game, Graph, Position, Value
from gtlib.players.levels import rate_moves
from gtlib.questions.marking import Unanswered, Wrong, require
from gtlib.questions.reading import collection, entries, number, result, word
from gtlib.rules.attributes import leaf_count, scores_of

_SCORES = tuple(range(-5, 10))
_DEEP_CUT = [5, [[[4, 9], [7, 6]], [8, 2]]]
_ROWS = (
    (5,), (2, 5), (1, 5), (2, 9, 3), (2, 5, 2, 2), (3, 1, 1, 4), (2, 7, 1, 3, 8), (4, 1, 6, 9, 1, 2)
)  # fmt: skip
_WORTH = {"p": 1, "n": 3, "b": 3, "r": 5, "q": 9}
_BOARDS = (
    "7k/8/8/8/8/8/8/K7",
    *(f"7k/8/8/8/3{piece}4/8/8/K7" for piece in "PpNnBbRrQq"),
    "6k1/5ppp/8/8/8/3B2P1/p4PKP/8",
    "rnb1kbnr/pppp1ppp/8/8/8/8/PPP1PPPP/RNBQKB1R",
)
_MOST_LEAVES = 8


def _games() -> Iterator[tuple[str, Game]]:
    """Games, the smallest first, each with the code that makes it."""
    for tree in *small_trees(_SCORES), _DEEP_CUT:
        if isinstance(tree, list):
            yield f"gt.from_nested({tree})", gt.from_nested(tree, MAX)
            yield f"gt.from_nested({tree}, first=gt.MIN)", gt.from_nested(tree, MIN)


def _noting_leaves(game: Game) -> set[Position]:
    """A set that gains each leaf whose score the game is asked for."""
    seen, real = set(), game.score

    def score(position: Position) -> Value:
        seen.add(position)
        return real(position)

    game.score = score  # type: ignore[method-assign]
    return seen


def _mark_search(
    answer: Any,
    right: Callable[[Game], list[Any]] = lambda game: [gt.minimax(game).value],
    pruning: bool = True,
) -> None:
    """It must give one of the `right` results and, if `pruning`, skip what alpha-beta does."""
    code = Code(answer, RULES)
    window = (-inf, inf) if misfit(answer, 2) and not misfit(answer, 4) else ()
    for name, game in _games():
        wanted, needed, seen = right(game), gt.alphabeta(game).leaves, _noting_leaves(game)
        got = code(game, game.start, *window, on=name)
        if (tuple(got) if isinstance(got, list) else got) not in wanted:
            fault = f"gives {brief(got)}, but it should give {wanted[0]}"
        elif pruning and len(seen) > needed:
            fault = f"looks at {len(seen)} leaves, but cutting when α ≥ β needs only {needed}"
        else:
            continue
        raise Wrong(f"On {name}, your function {fault}. Watch it with gt.step_through, to the end.")


def exercise_6_2(answer: Any) -> None:
    agree(answer, tree_cases(lambda game: gt.minimax(game).value, _SCORES))


def exercise_6_3(answer: Any) -> None:
    agree(answer, tree_cases(lambda game: game.player(()) * gt.minimax(game).value, _SCORES))


def exercise_6_5(answer: Any) -> None:
    _mark_search(answer, pruning=False)


def exercise_7_2(answer: Any) -> None:
    original = [[3, 12, 8], [2, 4, 6], [14, 5, 2]]
    answer = nested(answer, str(original))
    lists = [sorted(map(number, collection(each))) for each in answer]
    require(sorted(lists) == sorted(map(sorted, original)), "Keep the same three sets of numbers.")
    leaves = gt.alphabeta(gt.from_nested(answer)).leaves
    require(leaves == sum(map(len, original)), f"Alpha-beta looks at only {leaves} of its leaves.")


def exercise_7_3(answer: Any) -> None:
    code = Code(answer, RULES)

    def order(position: str, moves: list[int]) -> Any:
        return code(position, moves, on=f"the board {position}")

    try:
        nodes = gt.alphabeta(gt.games.TicTacToe(), order=order).nodes
    except gt.GameError as error:
        raise Wrong(f"Your {error}") from None
    require(nodes < 4000, f"With your order, alpha-beta visits {nodes:,} nodes.")


def exercise_7_5(answer: Any) -> None:
    def best(game: Game) -> list[Any]:
        value = gt.minimax(game).value
        return [
            (value, move) for move in game.moves(()) if gt.minimax(game, (move,)).value == value
        ]

    _mark_search(answer, best)


def exercise_7_6(answer: Any) -> None:
    _mark_search(answer, lambda game: [game.player(game.start) * gt.minimax(game).value])


def exercise_7_7(answer: Any) -> None:
    _mark_search(answer)


def exercise_8_2(answer: Any) -> None:
    def right(game: Game) -> float:
        return leaf_count(gt.strategy_tree(game, MAX)) if gt.minimax(game).value == MAX else inf

    agree(answer, tree_cases(right, (-1, 0, 1, 1, 1)))


def exercise_9_2(answer: Any) -> None:
    arrows = {"A": "BD", "B": "AC", "C": "FW", "D": "EL", "E": "DL", "F": "CW"}
    maze: Graph = nx.DiGraph((node, end) for node in arrows for end in arrows[node])
    nx.set_node_attributes(maze, {node: MAX if node in "ACE" else MIN for node in maze}, "player")
    nx.set_node_attributes(maze, {"W": MAX, "L": MIN}, "score")
    game = gt.from_networkx(maze, "A")
    solution = gt.solve(game)
    nodes = sorted(node for node in gt.position_graph(game) if game.moves(node))
    given = entries(answer, nodes)
    for node in sorted(nodes, key=lambda node: solution.remoteness(node) or len(nodes) + 1):
        require(
            result(given[node], f"The value of {node}") == solution.value(node),
            f"{node} is wrong. Can {game.player_label(game.player(node))}, who moves there, force "
            "a win in a finite number of moves? Can the opponent?",
        )


def _lead(coins: tuple[int, ...]) -> int:
    """What the player to move gains from a row, with best play."""
    takes = [(coins[0], coins[1:]), (coins[-1], coins[:-1])] if coins else []
    return max((coin + _lead(rest) * (1 if coin == 1 else -1) for coin, rest in takes), default=0)


def _measured(game: Game) -> tuple[int, int, int, float]:
    """Who starts, with how many moves, how long play can last, and the value."""
    gt.check_game(game, max_nodes=2_000)
    plies = len(gt.count_plies(game, depth=9)) - 1
    return (
        game.player(game.start),
        len(game.moves(game.start)),
        plies,
        gt.solve(game, max_nodes=9_000).value(),
    )


def exercise_9_3(answer: Any) -> None:
    require(isinstance(answer, type), "Pass the class itself: its name, with no brackets after it.")
    require(issubclass(answer, Game), "Make the class a subclass of gt.Game.")
    for coins in _ROWS:
        game = Code(answer)(coins, on=f"the row {coins}")
        if getattr(game, "start", None) is ...:
            raise Unanswered
        try:
            first, choices, plies, value = watch(_measured, [game], Steps(STEP_LIMIT))
        except Failed as failure:
            cause = failure.__cause__
            said = cause if isinstance(cause, gt.GameError) else f"your game {failure}"
            raise Wrong(f"With the row {coins}: {said}") from None
        require(first == MAX, "MAX should move first.")
        moves = "one move" if len(coins) == 1 else "two moves, one at each end"
        require(choices == min(len(coins), 2), f"With the row {coins}, MAX should have {moves}.")
        require(plies >= len(coins), f"With the row {coins}, your game ends with coins left.")
        advice = "Who moves after a 1 is taken?" if 1 in coins else "Look at your scores."
        require(
            value == _lead(coins),
            f"You make the row {coins} worth {value}, but it should be {_lead(coins)}. {advice}",
        )


def exercise_10_2(answer: Any) -> None:
    def lead(board: str) -> int:
        return sum(_WORTH.get(c.lower(), 0) * (1 if c.isupper() else -1) for c in board)

    agree(answer, ((f"the board {board}", (board,), lead(board)) for board in _BOARDS))


def exercise_10_3(answer: Any) -> None:
    game = gt.games.Chess("1k6/3K4/8/8/8/8/7R/8 w - - 0 1")
    typed = str(answer).lower().replace("♔", "k").replace("♖", "r")
    typed = word(re.sub(r"^\s*1\.|\bto\b|(?<=k)ing|(?<=r)ook", "", typed))
    spellings = {
        word(spelling): move
        for move in game.moves(game.start)
        for name in [game.move_label(game.start, move)]
        for spelling in (name, move, f"{name[0]}{move}")
    }
    require(typed in spellings, f'White has no move {brief(answer)}. Write one such as "Rh1".')
    after = game.play(game.start, spellings[typed])
    value = gt.alphabeta(game, after, depth=4, evaluate=lambda _: 0, table=True).value
    require(value == MAX, f"After {answer}, Black can hold out for more than two further moves.")


def _top_values(game: Game, position: Position, depth: int, evaluate: Any = None) -> set[float]:
    """The true values of the moves that a level might pick."""
    ratings, value = (
        rate_moves(game, position, depth=depth, evaluate=evaluate),
        gt.solve(game, position).value,
    )
    return {value(game.play(position, move)) for move, rating in ratings.items() if rating.best}


@cache
def _level_needed(position: str) -> int:
    game = gt.games.TicTacToe()
    value = gt.solve(game, position).value()
    return next(level for level in count(1) if _top_values(game, position, level) == {value})


def exercise_11_2(answer: Any) -> None:
    game = gt.games.TicTacToe()
    boards = [p for p in gt.position_graph(game, symmetry=True) if game.moves(p)]
    sample = sorted({*boards[::-16], *boards[4:16:3]}, key=lambda board: (board.count("."), board))
    agree(answer, ((f"the board {game.label(p)}", (p,), _level_needed(p)) for p in sample))


def exercise_11_3(answer: Any) -> None:
    game = gt.from_nested(nested(answer, "[[1, -1], 1]"))
    leaves = {n: score for n, score in scores_of(gt.game_tree(game)).items() if score is not None}
    require(set(leaves.values()) <= {MAX, MIN}, "Each leaf should be 1 or -1.")
    require(len(leaves) <= _MOST_LEAVES, f"Your tree has {len(leaves)} leaves, which is too many.")

    def average(position: Position) -> Fraction:
        below = [int(score) for node, score in leaves.items() if node[: len(position)] == position]
        return Fraction(sum(below), len(below))

    require(gt.solve(game).value() == MAX, "MAX has no winning move in your tree.")
    losing = [move for move in game.moves(()) if gt.solve(game, (move,)).value() == MIN]
    require(losing, "Every first move wins in your tree. One must lose.")
    require(_top_values(game, (), 1, average) == {MAX}, "Level 1 might pick a losing move.")
    require(_top_values(game, (), 2, average) == {MIN}, "Level 2 might pick a winning move.")
