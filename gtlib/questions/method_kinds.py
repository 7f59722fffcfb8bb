"""The kinds of question that each practise one notebook's method. Their draws never change."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import cos, sin, tau
from typing import Any

import networkx as nx

from gtlib.base.numbers import ones
from gtlib.base.words import listed, number_text
from gtlib.cgt.questions import genus, outcome, value, winning_moves
from gtlib.game import MAX, Graph
from gtlib.games import Clobber, Cram, DotsAndBoxes, GraphGame, Hackenbush, Nim, Subtraction
from gtlib.games.dots_and_boxes import opener_margin
from gtlib.questions.question import Question
from gtlib.questions.showing import signs
from gtlib.questions.value_kinds import Pick, coded
from gtlib.rules.misere import misere

_CLOBBER = (
    "In Clobber, a move takes one of your stones onto an opposing one beside it, which is removed. "
    "Left's are blue (dark) and Right's orange (light)."
)
_TOKEN = "A move takes the token along one arrow."


def _posed(text: str, code: object, **about: Any) -> Question:
    """The question, with all its parts as its answer in answers.csv."""
    return coded(made := Question(text, **about), str(code), answer=made.spelt())


def _some(pick: Pick, items: Sequence[Any], count: int) -> list[Any]:
    rest = list(items)
    return [rest.pop(pick(range(len(rest)))) for _ in range(count)]


def _subtraction(pick: Pick) -> Question | None:
    takes = [pick((1, 2)), *sorted(_some(pick, range(3, 12), 2))]
    if all(take % 2 for take in takes):
        return None
    game = Subtraction(heap := pick(range(18, 23)), takes)
    text = (
        f"A move takes {takes[0]}, {takes[1]} or {takes[2]} counters from one heap, and whoever "
        f"cannot move loses. List the heaps from 0 to {heap} that are P-positions."
    )
    rule = "Work upwards from 0. A heap is P if no move from it leads to a P."
    return _posed(text, game, game=game, ask="p_positions", solution=rule)


def _nim(pick: Pick) -> Question | None:
    if len(winning_moves(game := Nim(sorted(_some(pick, range(2, 16), 4))))) != 1:
        return None
    text = f"Find the winning move in Nim with heaps of {listed(map(str, game.state))}."
    return _posed(f"{text} Give the heaps that it leaves.", game, game=game, ask="sizes")


def _copying(pick: Pick) -> Question | None:
    """Two dominoes with their images under a half turn, and one that awaits its image."""
    dominoes = [{n, n + 6} for n in range(18)] + [{n, n + 1} for n in range(24) if n % 6 < 5]
    laid = _some(pick, dominoes, 3)
    covered = set().union(*laid, *({23 - n for n in domino} for domino in laid))
    if len(covered) < 12:
        return None
    covered -= laid[0]
    rows = ("".join(".#"[6 * row + n in covered] for n in range(6)) for row in range(4))
    text = (
        "In Cram, a move covers two free cells with a domino, and whoever cannot move loses. Find "
        "a winning move. Give its upper or left cell as (row, column), from 0 at the top left, "
        'and then "down" or "across".'
    )
    rule = "One domino makes the board look the same after a half turn. From then on, copy."
    game = Cram("/".join(rows))
    return _posed(text, game, game=game, ask="winning_move", solution=rule)


def _green(pick: Pick) -> Question | None:
    """A tree of nine edges on one trunk, and a tenth edge that closes a cycle."""
    drawing = nx.Graph([(0, 1), *((pick(range(max(1, n - 3), n)), n) for n in range(2, 10))])
    drawing.add_edge(*_some(pick, range(1, 10), 2))
    cycle = next(iter(nx.cycle_basis(drawing)), [])
    if not 3 <= len(cycle) <= 4 or max(dict(drawing.degree).values()) > 4:
        return None
    nx.set_edge_attributes(drawing, "G", "colour")
    text = "Find the Grundy value of this drawing in green Hackenbush."
    rule = (
        f"Fuse the cycle into {len(cycle)} twigs. Then branches add by nim-sum, and an edge adds 1 "
        "to what stands on it. The mex of the options gives the same."
    )
    return _posed(text, list(drawing.edges), game=Hackenbush(drawing), ask="grundy", solution=rule)


def _rows(pick: Pick, count: int) -> Clobber:
    """Separate rows, each worth one, two or three ups or downs, with or without a star."""
    colours = (pick(["xo", "ox"]) for _ in range(count))
    rows = ((own * pick(range(2, 5)) + other)[:: pick((1, -1))] for own, other in colours)
    return Clobber("/...../".join(row.ljust(5, ".") for row in rows))


def _ups(pick: Pick) -> Question | None:
    rows, heap = _rows(pick, 3), Nim(pick(range(1, 4)))
    if abs((total := value(rows + heap)).atomic_weight.mean) > 2:
        return None
    text = f"{_CLOBBER} Find the value of these rows plus the Nim heap, and its outcome class."
    rule = (
        f"The rows are worth {listed(str(value(Clobber(x))) for x in rows.state.split('/')[::2])}, "
        f"and the heap {value(heap)}. Ups outweigh any nimber, except that ↑∗ and ↓∗ are in N."
    )
    games, answer = {"Clobber": rows, "Nim": heap}, {"Value": total, "Outcome": outcome(total)}
    return _posed(text, rows + heap, game=games, answer=answer, solution=rule)


def _switches(pick: Pick) -> Question:
    pairs = [((low := pick(range(-6, 4))) + gap, low) for gap in _some(pick, range(1, 10), 4)]
    game = " + ".join(f"{{{a} | {b}}}" for a, b in pairs)
    heats = sorted((Fraction(a - b, 2) for a, b in pairs), reverse=True)
    rule = (
        f"The means add up to {number_text(value(game).mean)}. The players take the temperatures "
        f"in turn, the greatest first: {listed(map(number_text, heats))}."
    )
    ask = {"left": "left_stop", "right": "right_stop"}
    return _posed(f"Find both stops of {signs(game)}.", game, game=game, ask=ask, solution=rule)


def _cooling(pick: Pick) -> Question | None:
    """One option freezes, and neither the other nor the whole game does."""
    a, b, c, d = sorted(_some(pick, range(-9, 13), 4), reverse=True)
    game, t = value(code := f"{{{{{a} | {b}}} | {{{c} | {d}}}}}"), pick((1, 2, 3))
    if not min(a - b, c - d) < 2 * t < max(a - b, c - d) or t >= game.temperature:
        return None
    steps = (
        f"{side}'s option {option} has temperature {number_text(option.temperature)}, and cools "
        f"to {option.cool(t)}. With the tax, that is {option.cool(t) + tax}."
        for side, option, tax in [("Left", game.left[0], -t), ("Right", game.right[0], t)]
    )
    text = f"Find the canonical form of {signs(code)} cooled by {t}."
    return _posed(text, f"{code} by {t}", answer=game.cool(t), solution=" ".join(steps))


def _weight(pick: Pick) -> Question | None:
    flowers = ("G" * pick((1, 2, 3)) + pick("BR") * pick((1, 2)) for _ in range(3))
    rows, garden = _rows(pick, 2), Hackenbush(" ".join(flowers))
    weights = [value(Clobber(row)).atomic_weight for row in rows.state.split("/")[::2]]
    if not 2 <= abs(total := sum(w.mean for w in weights) + value(garden).atomic_weight.mean) <= 4:
        return None
    text = (
        f"{_CLOBBER} In Hackenbush, Left cuts blue edges (solid), Right red ones (hollow), and "
        "either green ones (thin). Find the atomic weight of the sum, and its outcome class."
    )
    rule = (
        f"The rows weigh {listed(map(str, weights))}. Each blue flower weighs 1, and each red one "
        "−1. Weights add, and a player who is two ahead wins whoever starts."
    )
    answer = {"Weight": int(total), "Outcome": "L" if total > 0 else "R"}
    games = {"Clobber": rows, "Hackenbush": garden}
    return _posed(text, rows + garden, game=games, answer=answer, solution=rule)


def _genus(pick: Pick) -> Question | None:
    graph: Graph = nx.DiGraph(sorted(_some(pick, list(combinations("abcdef", 2)), 8)))
    if "a" not in graph or len(nx.descendants(graph, "a")) < 5 or not nx.is_planar(graph):
        return None
    if len({genus(game := GraphGame(graph, "a"), node) for node in graph}) < 4:
        return None
    text = f"{_TOKEN} Find the genus of this game, as in 2^20, and its outcome in misère play."
    code = " ".join(map("".join, graph.edges))
    return _posed(text, code, game=misere(game), ask=["genus", "outcome"])


def _loopy(pick: Pick) -> Question | None:
    """The arrows run along a wheel, whose hub is node 7, so that none cross."""
    wheel = [(n, other) for n in range(1, 7) for other in (n % 6 + 1, 7)]
    graph: Graph = nx.DiGraph(sorted(_some(pick, wheel + [edge[::-1] for edge in wheel], 9)))
    ends = [node for node in graph if not graph[node]]
    if len(ends) != 1 or len(graph) < 7 or not nx.is_weakly_connected(graph):
        return None
    rim = {n: (cos(n * tau / 6), sin(n * tau / 6)) for n in range(1, 7)}
    nx.set_node_attributes(graph, rim | {7: (0, 0)}, "pos")
    game = GraphGame(graph, 1)
    nodes = {label: {n for n in graph if outcome(game, n) == label} for label in "PND"}
    if len(nodes["P"]) != 2 or len(nodes["N"]) != 3:
        return None
    text = (
        f"{_TOKEN} Whoever cannot move loses, and endless play is a draw. List the nodes that are "
        "P-positions, and those that are drawn (D)."
    )
    rule = (
        f"Node {ends[0]} has no move, so it is P. A node with an arrow to a P is N, and one whose "
        f"arrows all lead to an N is P. The N are {listed(map(str, sorted(nodes.pop('N'))))}. The "
        "nodes that never get a label are drawn."
    )
    return _posed(text, list(graph.edges), game=game, answer=nodes, solution=rule)


@cache  # most draws are refused, and should not each build a game
def _sides(rows: int, columns: int) -> list[list[int]]:
    """The lines above, below, left and right of each box."""
    return list(map(ones, DotsAndBoxes(rows, columns)._sides))


def _boxes(pick: Pick) -> Question | None:
    """Four long chains fill the board. Each is a random walk that ends beside the edge."""
    rows, columns = pick([(3, 5), (4, 4), (3, 6)])
    board, lengths = set(product(range(rows), range(columns))), [3, 3, 3, 3]
    while sum(lengths) < len(board):
        lengths[pick(range(4))] += 1

    def lines(row: int, column: int) -> dict[tuple[int, int], int]:
        """The line between a box and each place beside it."""
        places = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
        return dict(zip(places, _sides(rows, columns)[columns * row + column], strict=True))

    free, undrawn = set(board), set()
    for length in lengths:
        free.remove((chain := [min(free)])[0])
        while len(chain) < length and (onward := sorted(free & lines(*chain[-1]).keys())):
            chain.append(pick(onward))
            free.remove(chain[-1])
            undrawn.add(lines(*chain[-2])[chain[-1]])
        for end in chain[0], chain[-1]:
            out = [line for place, line in lines(*end).items() if place not in board]
            if len(chain) < length or not out:
                return None
            undrawn.add(pick(out))
    game = DotsAndBoxes(rows, columns)
    drawn = sorted(set(game.moves(game.start)) - undrawn)
    game.start, lengths = (*game.position(drawn)[:2], MAX), sorted(lengths)
    text = (
        "In Dots and Boxes, it is Blue's move. With best play, how many more boxes than Orange "
        "will she get? Give a negative number if she gets fewer."
    )
    margins = listed(number_text(opener_margin(lengths[n:])) for n in (3, 2, 1, 0))
    rule = (
        f"The chains have {listed(map(str, lengths))} boxes, and are opened shortest first. If the "
        "rest is worth v to its opener, a chain of c is worth the greater of c + v and c − 4 − v "
        f"to the other player. From the last chain backwards, the opener's margins are {margins}."
    )
    return _posed(text, (game, drawn), game=game, answer=opener_margin(lengths), solution=rule)


KINDS = {
    "subtraction": _subtraction,
    "nim": _nim,
    "copying": _copying,
    "green": _green,
    "ups": _ups,
    "switches": _switches,
    "cooling": _cooling,
    "weight": _weight,
    "genus": _genus,
    "loopy": _loopy,
    "boxes": _boxes,
}
