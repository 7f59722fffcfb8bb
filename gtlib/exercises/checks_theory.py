"""Checks of code, and of things to build, for the notebooks on combinatorial game theory."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, permutations, product
from typing import Any

import networkx as nx

import gtlib as gt
from gtlib.base.words import brief, cleaned
from gtlib.cgt.impartial import nim_sum
from gtlib.cgt.values import GameValue
from gtlib.exercises.running import Code, agree
from gtlib.exercises.trees import cell
from gtlib.game import MIN
from gtlib.games import DotsAndBoxes, GraphGame, Nim
from gtlib.games.dots_and_boxes import opener_margin
from gtlib.questions.asks import mark_number, mark_stated
from gtlib.questions.marking import Wrong, judge, require
from gtlib.questions.reading import collection, entries, number, outcome_class, word

_VALUES = "0", "1", "*", "-1", "1/2", "^", "*2", "+-1", "{2 | {1 | 0}}", "v*"


def exercise_12_3(answer: Any) -> None:
    cases = (
        (
            f"allowed={list(allowed)} and largest={largest}",
            (list(allowed), largest),
            [
                heap
                for heap in range(largest + 1)
                if gt.outcome(gt.games.Subtraction(heap, allowed)) == "P"
            ],
        )
        for largest in (0, 1, 2, 3, 4, 6, 15)
        for size in (1, 2, 3)
        for allowed in permutations(range(1, 6), size)
    )
    agree(answer, cases, lambda got, right: set(got) == set(right), may_use=())


def exercise_13_2(answer: Any) -> None:
    small = (heaps for size in (1, 2, 3) for heaps in product(range(1, 8), repeat=size))
    code = Code(answer, may_use=["nim_sum"])
    for heaps in filter(nim_sum, (*small, (9, 0, 12, 5, 3), (10**6, 999_999, 123_456))):
        got, right = code(heaps, on=f"the heaps {heaps}"), gt.winning_moves(gt.games.Nim(heaps))
        require(
            collection(got) in [*map(list, right), *(list(filter(None, move)) for move in right)],
            f"From {heaps} you move to {brief(got)}, but a winning move leaves {right[0]}.",
        )


def exercise_14_3(answer: Any) -> None:
    cases = ((f"a row of {n}", (n,), gt.grundy(gt.games.Octal(n, "0.07"))) for n in range(16))
    agree(answer, cases, may_use=["mex", "nim_sum"])


def exercise_15_3(answer: Any) -> None:
    stalks = ("".join(each) for size in range(1, 7) for each in product("BR", repeat=size))
    cases = ((f"the stalk {s}", (s,), gt.number(gt.games.Hackenbush(s))) for s in stalks)
    agree(answer, cases, lambda got, right: number(got) == right, may_use=())


def exercise_15_11(answer: Any) -> None:
    boards = ["..", "./.", "../.#", "../.#/.#", "#../..#", ".../...", "..../.###"]
    negatives = [gt.value(-gt.games.Domineering(board)) for board in boards]
    code = Code(answer)
    for board, negative in zip(boards, negatives, strict=True):
        got = code(board, on=f"the board {board!r}")
        is_board = isinstance(got, str) and re.fullmatch("[.#/]{1,20}", got)
        require(
            is_board and gt.games.Domineering(got) == negative,
            f"On the board {board!r}, your function gives {brief(got)}, which is not its negative.",
        )


def exercise_19_1(answer: Any) -> None:
    game, board = gt.games.Hex(3), "X........"
    require((move := cell(answer)) in game.moves(board), "Give a free cell, from 1 to 8.")
    solution = gt.solve(game, after := game.play(board, move))
    if solution.value() != MIN:
        raise Wrong(f"Blue answers in cell {solution.best_moves(after)[0]}, and can force a win.")


def exercise_19_2(answer: Any) -> None:
    if not isinstance(answer, str):
        lines = collection(answer)
        answer = "/".join(
            "".join(map(str, n)) if isinstance(n, list | tuple) else str(n) for n in lines
        )
    letters = re.sub(r"[\s/,|]", "", cleaned(answer).lower())
    require(len(letters) == 16, 'Give four rows of four letters, such as "abca".')
    rows = [letters[start : start + 4] for start in range(0, 16, 4)]
    for letter, times in Counter(letters.replace(".", "")).items():
        require(times <= 2, f"The letter {letter} is used {times} times, but a pair has two cells.")
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    for kind, lines in ("Row", rows), ("Column", columns):
        for place, line in enumerate(lines, start=1):
            letters = line.replace(".", "")
            require(
                len(set(letters)) < len(letters), f"{kind} {place} ({line}) holds no whole pair."
            )


def exercise_19_3(answer: Any) -> None:
    cases = (
        (
            f"a {rows} × {columns} board with the domino {domino}",
            (rows, columns, domino),
            sorted((rows - 1 - r, columns - 1 - c) for r, c in domino),
        )
        for rows, columns in [(2, 2), (2, 4), (4, 2), (4, 4), (4, 6)]
        for domino in nx.grid_2d_graph(rows, columns).edges
    )
    agree(answer, cases, lambda got, right: sorted(map(tuple, got)) == right)


def exercise_19_8(answer: Any) -> None:
    def best(row: Sequence[int]) -> int:
        return sum(row) - min(best(row[1:]), best(row[:-1])) if row else 0

    row, given = (5, 20, 2, 10, 1, 4), entries(answer, ["coin", "total"])
    rests = {row[0]: row[1:], row[-1]: row[:-1]}
    require((coin := number(given["coin"])) in rests, "Give the value of a coin at one end.")
    require(sum(row) - best(rests[int(coin)]) == best(row), "She can do better than that coin.")
    mark_number(given["total"], best(row))


def _green(edges: Iterable[tuple[Any, Any]], ground: Any) -> int:
    plant: nx.Graph[Any] = nx.Graph()
    plant.add_edges_from(edges, colour="green")
    return gt.grundy(gt.games.Hackenbush(plant, [ground]))


def exercise_20_4(answer: Any) -> None:
    def trees(edges: int) -> list[list[Any]]:
        return [
            [first, *rest]
            for n in range(edges)
            for first in trees(n)
            for rest in trees(edges - 1 - n)
        ] or [[]]

    def drawn(tree: list[Any], node: tuple[int, ...] = ()) -> Iterator[tuple[Any, Any]]:
        for index, branch in enumerate(tree):
            yield node, (*node, index)
            yield from drawn(branch, (*node, index))

    small = (tree for edges in range(7) for tree in trees(edges))
    agree(answer, ((f"the tree {t}", (deepcopy(t),), _green(drawn(t), ())) for t in small))


def exercise_21_3(answer: Any) -> None:
    values = [gt.value(text) for text in ("0", "1", "*", "^", "-1", "+-1")]
    lists = (list(each) for size in (1, 2, 3) for each in permutations(values, size))
    cases = (
        (f"the options {each}", (each.copy(),), [a for a in each if not any(b > a for b in each)])
        for each in lists
    )
    agree(answer, cases, lambda got, right: Counter(collection(got)) == Counter(right))


def exercise_21_18(answer: Any) -> None:
    values = sorted(gt.born_by(2), key=lambda each: each.birthday)
    values += map(gt.value, ["3/4", "^^", "{5 | {1 | -2}}"])
    agree(answer, ((str(each), (each,), each.birthday) for each in values))


def exercise_22_3(answer: Any) -> None:
    up = gt.value("^")
    cases = (
        (f"x = {x}, n = {n}, m = {m}", (x, n, m), gt.outcome(x + n * up + gt.games.Nim(m)))
        for x, n, m in product((0, 1, -1, 0.125, -0.125), (0, 1, -1, 2, -2, 3, -3), range(4))
    )
    agree(answer, cases, lambda got, right: outcome_class(got) == right, may_use=())


def exercise_23_2(answer: Any) -> None:
    texts = "{10 | 8}", "{3 | -4}", "{0 | -9}", "{5 | 1}"
    switches = dict(zip("ABCD", map(gt.value, texts), strict=True))
    given, total = entries(answer, ["switch", "score"]), gt.value(" + ".join(texts))
    spelt = {word(text): name for name, text in zip(switches, texts, strict=True)}
    name = spelt.get(word(given["switch"]), word(given["switch"]).upper())
    require(name in switches, "Give A, B, C or D.")
    after = total - switches[name] + switches[name].left[0]
    require(
        after.stops[1] == total.stops[0],
        f"She can do better than {name}. What would Right gain by moving first in each?",
    )
    require(
        number(given["score"], "The score") == total.stops[0],
        "The switch is right, but not the score. Add up the number that each switch ends at.",
    )


def exercise_23_3(answer: Any) -> None:
    def lists(game: GameValue) -> Any:
        if game.temperature < 0:
            return float(game.mean) if game.mean % 1 else int(game.mean)
        return list(map(lists, game.left)), list(map(lists, game.right))

    texts = (
        "2",
        "1|0",
        "0|0",
        "2|-1/2",
        "3|2||1",
        "5||2|-10",
        "{1, {4|0} | -2}",
        "{3 | -1, {0|-5}}",
        "±{4|1}",
    )
    games = map(gt.value, (*texts, "{{6|2}, {9|1} | {0|-3}, {-1|-2}}", "9||7|3|||0"))
    cases = ((f"the game {lists(game)}", (lists(game),), game.stops) for game in games)
    agree(answer, cases, lambda got, right: tuple(collection(got)) == right, may_use=())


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
