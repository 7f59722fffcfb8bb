"""Checks of code, and of moves with a score, for the notebooks that go beyond canonical forms."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, product
from typing import Any

import networkx as nx

import gtlib as gt
from gtlib.exercises.running import agree
from gtlib.games import DotsAndBoxes, GraphGame, Nim
from gtlib.games.dots_and_boxes import opener_margin
from gtlib.questions.asks import mark_number, mark_stated
from gtlib.questions.marking import judge, require
from gtlib.questions.reading import collection, entries, number, outcome_class

_VALUES = "0", "1", "*", "-1", "1/2", "^", "*2", "+-1", "{2 | {1 | 0}}", "v*"


def exercise_19_8(answer: Any) -> None:
    def best(row: Sequence[int]) -> int:
        return sum(row) - min(best(row[1:]), best(row[:-1])) if row else 0

    row, given = (5, 20, 2, 10, 1, 4), entries(answer, ["coin", "total"])
    rests = {row[0]: row[1:], row[-1]: row[:-1]}
    require((coin := number(given["coin"])) in rests, "Give the value of a coin at one end.")
    require(sum(row) - best(rests[int(coin)]) == best(row), "She can do better than that coin.")
    mark_number(given["total"], best(row))


def exercise_23_18(answer: Any) -> None:
    games = {
        abc: gt.value("{} | {} || {}".format(*abc)) for abc in combinations(range(8, -1, -1), 3)
    }
    cases = (
        (f"a, b, c = {abc}", tuple(map(Fraction, abc)), (game.mean, game.temperature))
        for abc, game in sorted(games.items())
    )
    agree(answer, cases, lambda got, right: tuple(collection(got)) == right, may_use=())


def exercise_24_7(answer: Any) -> None:
    pairs = product((1, 3), map(gt.value, _VALUES))
    agree(answer, ((f"{game} and t = {t}", (game, t), game.heat(t)) for t, game in pairs))


def exercise_25_8(answer: Any) -> None:
    pairs = product(map(gt.value, _VALUES), repeat=2)
    agree(answer, ((f"{g} : {h}", (g, h), gt.value(gt.ordinal_sum(g, h))) for g, h in pairs))


def exercise_26_8(answer: Any) -> None:
    games = map(Nim, [0, 1, 2, 3, (2, 2), (2, 3)])
    parts = [((gt.grundy(game), gt.genus(game).misere[0]), game) for game in games]
    sums = (zip(*each, strict=True) for size in (1, 2, 3) for each in product(parts, repeat=size))
    cases = (
        (f"the parts {[*pairs]}", ([*pairs],), gt.outcome(gt.misere(sum(games[1:], games[0]))))
        for pairs, games in sums
    )
    agree(answer, cases, lambda got, right: outcome_class(got) == right, may_use=())


def exercise_27_8(answer: Any) -> None:
    def lengths(graph: Any) -> dict[int, Any]:
        solutions = {node: gt.solve(GraphGame(graph, node)) for node in graph}
        return {node: each.remoteness() for node, each in solutions.items() if each.value()}

    sizes = product(range(2, 7), range(12))
    graphs = (nx.gnm_random_graph(n, n - 1 + seed % 3, seed, directed=True) for n, seed in sizes)
    agree(answer, ((f"the arrows {g.edges} on {len(g)} nodes", (g,), lengths(g)) for g in graphs))


def _solved(rows: int, columns: int, drawn: Sequence[int]) -> Any:
    game = DotsAndBoxes(rows, columns)
    return gt.solve(game, game.position(drawn))


def _mark_line(given: Any, solution: Any) -> None:
    line = number(given.lower().removeprefix("line") if isinstance(given, str) else given)
    require(line in solution.game.moves(solution.root), "Give the number of a line not yet drawn.")
    advice = "Play it out, and see who must open the last chain."
    require(line in solution.best_moves(), f"The player to move can do better than that. {advice}")


def _mark_score(given: Any, solution: Any) -> None:
    advice = "It is Blue's boxes less Orange's, and the player in control may decline two."
    require(number(given, "The score") == solution.value(), f"That is not the score. {advice}")


def exercise_28_1(answer: Any) -> None:
    given = entries(answer, ["lengths", "score"])
    solution = _solved(3, 3, [1, 5, 6, 7, 9, 10, 11, 12, 13, 15, 16, 18, 23])
    # The lines that are left join the boxes into chains.
    sides, left = solution.game._sides, ~solution.root[0]
    boxes = nx.Graph((a, b) for a, b in combinations(range(9), 2) if sides[a] & sides[b] & left)
    lengths = sorted(map(len, nx.connected_components(boxes)))
    require(judge(lambda x: mark_stated(x, lengths), given["lengths"]), "Count the chains again.")
    _mark_score(given["score"], solution)


def exercise_28_2(answer: Any) -> None:
    _mark_line(answer, _solved(3, 3, [0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 19, 23, 12, 13]))


def exercise_28_3(answer: Any) -> None:
    _mark_line(answer, _solved(2, 3, [0, 3, 4, 6, 7, 8, 11, 12, 16]))


def exercise_28_4(answer: Any) -> None:
    _mark_line(answer, _solved(3, 3, [0, 1, 3, 4, 7, 9, 15, 16, 19, 20, 22, 23]))


def exercise_28_5(answer: Any) -> None:
    given = entries(answer, ["line", "score"])
    solution = _solved(3, 3, [0, 1, 6, 7, 9, 10, 11, 12, 14, 15, 16, 18, 19, 23])
    _mark_line(given["line"], solution)
    _mark_score(given["score"], solution)


def exercise_28_6(answer: Any) -> None:
    mark_number(answer, opener_margin([4, 4, 4]))


def exercise_28_8(answer: Any) -> None:
    def lists(lengths: Sequence[int], most: int) -> list[tuple[int, ...]]:
        return [c for n in range(most + 1) for c in combinations_with_replacement(lengths, n)]

    pairs = sorted(
        product(lists((3, 5), 3), lists((4, 8), 2)), key=lambda pair: sum(map(len, pair))
    )
    cases = (
        (f"chains {[*a]} and loops {[*b]}", ([*a], [*b]), opener_margin(a, b)) for a, b in pairs
    )
    agree(answer, cases, may_use=())
