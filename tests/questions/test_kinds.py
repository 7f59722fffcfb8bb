"""The kinds on boards: right by plain play, and equally many steps on every paper."""

import re
from fractions import Fraction
from functools import cache, reduce
from operator import xor

import networkx as nx
import pytest

import gtlib as gt
from gtlib.games.dots_and_boxes import opener_margin
from gtlib.questions.kinds import KINDS


@cache
def wins(cells, left, rival=((), ())):
    """Whether the player to move wins a Domineering board plus a game of nested pairs."""
    dominoes = ({(r, c), (r + left, c + (not left))} for r, c in cells)
    options = [(cells - domino, rival) for domino in dominoes if domino <= cells]
    options += [(cells, option) for option in rival[not left]]
    return any(not wins(board, not left, game) for board, game in options)


def negative(game):
    return tuple(map(negative, game.right)), tuple(map(negative, game.left))


def played(board, less=0):
    """The class of the board minus a game."""
    rows = enumerate(board.state.split("/"))
    cells = frozenset((r, c) for r, row in rows for c, cell in enumerate(row) if cell == ".")
    left, right = (wins(cells, side, negative(gt.value(less))) for side in (True, False))
    return "PRLN"[2 * left + right]


def stalk(edges):
    """By the simplicity rule: each edge halves the gap that is left."""
    low, high, x = None, None, Fraction(0)
    for edge in edges:
        low, high = (x, high) if edge == "B" else (low, x)
        x = low + 1 if high is None else high - 1 if low is None else (low + high) / 2
    return x


TRUTHS = {
    "outcome": lambda q: played(q.game) == q.answer,
    "hackenbush": lambda q: sum(map(stalk, q.game.label(q.game.start).split())) == q.answer,
    "compare": lambda q: played(*q.game) == {"<": "R", ">": "L", "=": "P", "||": "N"}[q.answer],
    "board": lambda q: played(q.game, q.answer) == "P",
}


def steps(question):
    """The cells or edges; and the key's lines, fractions, strikings out and options."""
    game = question.game[0] if isinstance(question.game, tuple) else question.game
    size = len(re.findall("[.BR]", game.label(game.start)))
    key = [block for block in question.key if isinstance(block, str)]
    shown = [block.alt.count(";") + 1 for block in question.key if not isinstance(block, str)]
    fractions = len(re.findall(r"[+−] 1/", question.solution))
    return size, len(key), fractions, " ".join(key).count("dominated:"), sum(shown)


@pytest.mark.parametrize("kind", TRUTHS)
def test_each_is_new_and_right_and_takes_as_many_steps_as_the_others(kind):
    questions = [gt.practice(kind, number) for number in range(20)]
    assert all(map(TRUTHS[kind], questions))
    assert len(set(map(steps, questions))) == 1
    assert len(set(map(repr, questions))) >= 18
    assert len({str(each.answer) for each in questions}) >= 3
    assert all("<img" in each._repr_html_() for each in questions)


@pytest.mark.parametrize("kind", KINDS)
def test_practice_takes_its_own_answer_and_not_its_own_question(kind):
    question = gt.practice(kind, 3)
    assert question.check(question.answer) and question.check(str(question.answer))
    assert not any(map(question.check, [question.text, question.game, question.row["question"]]))


def mex(values):
    return min(set(range(len(values) + 1)) - set(values))


def misere_value(graph, node, twos):
    """By playing the token beside so many heaps of two."""

    @cache
    def value(node, heaps):
        options = [(other, heaps) for other in graph[node]]
        for n, heap in enumerate(heaps):
            options += [(node, (*heaps[:n], less, *heaps[n + 1 :])) for less in range(heap)]
        return mex([value(*option) for option in options]) if options else 1

    return value(node, (2,) * twos)


def genus_is_right(question):
    graph = nx.DiGraph(question.row["question"].split())
    digits = question.answer["genus"].partition("^")[2]
    played = "".join(str(misere_value(graph, "a", twos)) for twos in range(len(digits)))
    return digits == played and (question.answer["outcome"] == "P") == (played[0] == "0")


def loopy_is_right(question):
    values = {n: gt.solve(question.game, (n, gt.MAX)).value() for n in range(1, 8)}
    return question.answer == {
        label: {n for n in values if values[n] == worth} for label, worth in [("P", -1), ("D", 0)]
    }


def cooling_is_right(question):
    a, b, c, d, t = map(int, re.findall(r"-?\d+", question.row["question"]))

    def switch(high, low, tax):
        frozen = 2 * t > high - low
        return (high + low) / 2 + tax if frozen else f"{{{high - t + tax} | {low + t + tax}}}"

    return question.answer == gt.from_options([switch(a, b, -t)], [switch(c, d, t)])


def margin(game):
    """Of Dots and Boxes, by search. A box is the set of its lines that are not yet drawn."""
    boxes = [sides & ~game.start[0] for sides in game._sides]

    @cache
    def best(left):
        worths = []
        for line in (1 << n for n in game.moves(game.start) if left >> n & 1):
            closed = sum(box & left == line for box in boxes)
            worths.append(closed + best(left ^ line) if closed else -best(left ^ line))
        return max(worths, default=0)

    return best(sum(1 << n for n in game.moves(game.start)))


def wins_by_search(game, position):
    return gt.solve(game, position).value() * game.player(position) > 0


METHODS = {
    "subtraction": lambda q: all(
        wins_by_search(q.game, (n, gt.MAX)) != (n in q.answer) for n in range(q.game.state + 1)
    ),
    "nim": lambda q: not reduce(xor, q.answer),
    "copying": lambda q: not wins_by_search(q.game, (q.answer, gt.MIN)),
    "green": lambda q: not wins_by_search(game := q.game + gt.games.Nim(q.answer), game.start),
    "ups": lambda q: gt.outcome(sum(q.game.values()) - q.answer["Value"]) == "P",
    "switches": lambda q: q.answer["right"] - 0.125 < q.game < q.answer["left"] + 0.125,
    "cooling": cooling_is_right,
    "weight": lambda q: (
        [(v := gt.value(sum(q.game.values()))).atomic_weight, gt.outcome(v)]
        == list(q.answer.values())
    ),
    "genus": genus_is_right,
    "loopy": loopy_is_right,
}


@pytest.mark.parametrize("kind", METHODS)
def test_each_method_has_new_questions_whose_answers_stand_up(kind):
    questions = [gt.practice(kind, number) for number in range(5)]
    assert all(map(METHODS[kind], questions))
    assert len({each.row["question"] for each in questions}) == 5
    assert len({each.row["answer"] for each in questions}) >= 3
    assert all(len(each.key) > len(each.parts) for each in questions)


@pytest.mark.slow
def test_the_rule_for_chains_gives_what_a_search_of_the_board_gives():
    questions = (gt.practice("boxes", number) for number in range(99))
    question = next(each for each in questions if each.game.columns == 5)
    assert margin(question.game) == question.answer


@pytest.mark.parametrize(
    ("drawn", "chains", "loops"),
    [
        (range(12), [3, 3, 3], []),
        ([0, 1, 6, 7, 9, 10, 11, 12, 14, 15, 16, 18, 19, 23], [5], [4]),
        ([1, 5, 6, 7, 9, 10, 11, 12, 13, 15, 16, 18, 23], [4, 5], []),
    ],
)
def test_the_rule_for_chains_and_loops_on_nine_boxes(drawn, chains, loops):
    game = gt.games.DotsAndBoxes(3, 3)
    game.start = game.position(drawn)
    assert margin(game) == opener_margin(chains, loops)
