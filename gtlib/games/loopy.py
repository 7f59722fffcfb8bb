"""Games in which play may go on for ever: a token on a graph, and the five with names."""

from collections import Counter
from collections.abc import Hashable
from functools import cached_property
from itertools import pairwise
from math import atan2, cos, dist, pi, sin
from typing import Any

import networkx as nx

from gtlib.base.errors import GameError
from gtlib.base.palette import BLUE, GREY, INK, PAPER, YELLOW
from gtlib.base.shapes import (
    Box,
    Circle,
    Line,
    Picture,
    Placed,
    Point,
    Polygon,
    Shape,
    Text,
    text_width,
)
from gtlib.base.words import brief, listed, one_line
from gtlib.cgt.algebra import Combinatorial, Impartial
from gtlib.cgt.states import State
from gtlib.game import MAX, MIN
from gtlib.games.shared.maps import bowed, laid_out, read_colour

_MOST_DRAWN = 60  # nodes
_RADIUS = 0.42
_INKS = {"B": BLUE, "R": "#d1302a", "G": "#2c9a4b"}
_NAMED = {
    "on": [("on", "on", "B")],
    "off": [("off", "off", "R")],
    "over": [("over", "0", "B"), ("over", "over", "R")],
    "under": [("under", "under", "B"), ("under", "0", "R")],
    "dud": [("dud", "dud", "B"), ("dud", "dud", "R")],
}


class GraphGame(Combinatorial):
    """Move the token along an arrow: Left along a blue one, Right a red one, either a green one.

    `graph` is a networkx DiGraph or MultiDiGraph, and the token starts on the node `start`. An
    edge's "colour" is "B", "R" or, by default, "G". If all are green, the game is impartial. If
    every node has a "pos", (x, y), it is drawn there.

    >>> import networkx as nx
    >>> gt.grundy(GraphGame(nx.DiGraph([(0, 1), (1, 2), (0, 2)]), 0))
    2
    >>> gt.outcome(GraphGame(nx.DiGraph([(0, 1), (1, 0), (1, 2), (2, 3)]), 0))
    'D'
    """

    _player_names = "Left", "Right"
    _boards_in_graphs = False  # there a node's name says more than a small copy of the whole graph

    def __init__(self, graph: Any, start: Any) -> None:
        if not isinstance(graph, nx.DiGraph):
            raise GameError(
                f"Pass a networkx DiGraph or MultiDiGraph, not {brief(graph)}. For edges that go "
                "both ways, pass graph.to_directed()."
            )
        self._given = dict(graph.nodes(data="pos"))
        self._arrows: dict[State, list[tuple[State, str]]] = {node: [] for node in graph}
        for a, b, has in graph.edges(data=True):
            self._arrows[a].append((b, read_colour(a, b, has, "G")))
        green = all(colour == "G" for arrows in self._arrows.values() for _, colour in arrows)
        if green and type(self) is GraphGame:
            self.__class__ = GreenGraphGame
        super().__init__(start)

    def left(self, node: State) -> list[State]:
        """The nodes that Left can move to."""
        return [other for other, colour in self._arrows[node] if colour != "R"]

    def right(self, node: State) -> list[State]:
        """The nodes that Right can move to."""
        return [other for other, colour in self._arrows[node] if colour != "B"]

    def _listed(self, node: State, player: int) -> tuple[State, ...]:
        return tuple(self.left(node) if player == MAX else self.right(node))

    def as_state(self, given: Any) -> State:
        if super().as_state(given) not in self._arrows:
            nodes = listed(map(brief, self._arrows)) or "none"
            raise GameError(f"{brief(given)} is not a node of this graph. Its nodes are {nodes}.")
        return given

    def _is_paired_like_start(self, given: tuple[Any, ...]) -> bool:
        return isinstance(given[0], Hashable) and given in self._arrows

    @cached_property
    def _map(self) -> tuple[dict[State, Point], list[Shape]]:
        """Where each node is, and the arrows."""
        index = {node: n for n, node in enumerate(self._arrows)}
        near = [[index[b] for b, _ in self._arrows[a] if b != a] for a in index]
        places = dict(zip(index, laid_out(near, self._given.values(), 1.9), strict=True))
        edges = [(a, b, colour) for a in index for b, colour in dict.fromkeys(self._arrows[a])]
        copies, drawn = Counter(frozenset(e[:2]) for e in edges), Counter[frozenset[State]]()
        shapes: list[Shape] = []
        for a, b, colour in edges:
            pair, ends = frozenset((a, b)), (places[a], places[b])
            if a == b:
                curve = _loop(
                    places[a], [places[o] for e in edges if a in e[:2] for o in e[:2]], drawn[pair]
                )
            else:
                others = (p for p in places.values() if p not in ends)
                blocked = any(
                    dist(ends[0], p) + dist(p, ends[1]) < 1.04 * dist(*ends) for p in others
                )
                bow = 0.5 * (drawn[pair] + 1.6 if blocked else drawn[pair] - (copies[pair] - 1) / 2)
                curve = bowed(min(ends), max(ends), bow or 1e-9)[:: 1 if ends[0] < ends[1] else -1]
            drawn[pair] += 1
            shapes += _arrow(curve, colour)
        return places, shapes

    def state_picture(self, node: State) -> Picture | None:
        if len(self._arrows) > _MOST_DRAWN:
            return None
        places, arrows = self._map
        shapes = list(arrows)
        for each, (x, y) in places.items():
            here, name = each == node, one_line(each, 8)
            shapes.append(
                Circle(
                    x,
                    y,
                    _RADIUS,
                    YELLOW if here else PAPER,
                    INK if here else GREY,
                    0.13 if here else 0.04,
                )
            )
            shapes.append(
                Text(x, y, name, min(0.45, 0.6 / max(text_width(name, 1), 0.1)), bold=here)
            )
        points = [p for line in arrows if isinstance(line, Line) for p in line.points]
        xs, ys = zip(
            *points, *((x + d, y + d) for x, y in places.values() for d in (-0.5, 0.5)), strict=True
        )
        left, top = min(xs) - 0.1, min(ys) - 0.1
        lefts, rights = self._listed(node, MAX), self._listed(node, MIN)
        spots: dict[State, Box] = {
            other: (places[other][0] - left - 0.5, places[other][1] - top - 0.5, 1, 1)
            for other in lefts + rights
        }
        owners = {box: (other in lefts) - (other in rights) for other, box in spots.items()}
        inner, alt = Placed(Picture(1, 1, shapes), -left, -top), f"a token on {one_line(node)}"
        hint = "The token is on the yellow node. Click the node to move to."
        size = max(xs) + 0.1 - left, max(ys) + 0.1 - top
        return Picture(*size, [inner], alt, spots, hint=hint, owners=owners)

    def __repr__(self) -> str:
        return f"GraphGame(<a graph of {len(self._arrows)} nodes>, {brief(self.state)})"


class GreenGraphGame(GraphGame, Impartial):
    """Move the token along an arrow.

    This is what a GraphGame becomes if all its edges are green.
    """

    def options(self, node: State) -> list[State]:
        return self.left(node)


class Loopy(GraphGame):
    """Move the token along an arrow: Left along a blue one, and Right a red one. A loop is a pass,
    and endless play is a draw.

    The names are "on" = {on | }, "off" = { | off}, "over" = {0 | over}, "under" = {under | 0} and
    "dud" = {dud | dud}.

    >>> gt.outcome(Loopy("on") + Loopy("off")), 0 < Loopy("over") < 2**-10
    ('D', True)
    """

    def __init__(self, name: str) -> None:
        if (edges := _NAMED.get(str(name).strip().lower())) is None:
            raise GameError(f"The named games are {listed(_NAMED)}, not {brief(name)}.")
        graph: nx.MultiDiGraph[str] = nx.MultiDiGraph([(a, b, {"colour": c}) for a, b, c in edges])
        nx.set_node_attributes(graph, {node: (0, -n) for n, node in enumerate(graph)}, "pos")
        super().__init__(graph, edges[0][0])

    def _named(self, node: State) -> str:
        return str(node)

    def __repr__(self) -> str:
        return f"Loopy({self.state!r})"


def _loop(centre: Point, near: list[Point], earlier: int) -> list[Point]:
    """A ring that leaves a node on the side away from its neighbours."""
    x, y = centre
    away = atan2(sum(y - b for _, b in near) - 0.01, sum(x - a for a, _ in near)) + earlier * 2.35
    u, v = x + 0.55 * cos(away), y + 0.55 * sin(away)
    turns = (away + pi + 2 * pi * step / 24 for step in range(1, 24))
    return [centre, *((u + 0.45 * cos(turn), v + 0.45 * sin(turn)) for turn in turns), centre]


def _arrow(curve: list[Point], colour: str) -> list[Shape]:
    """The part of a curve that is outside the nodes at its ends, with a head."""
    fine = [
        (a[0] + (b[0] - a[0]) * t / 8, a[1] + (b[1] - a[1]) * t / 8)
        for a, b in pairwise(curve)
        for t in range(8)
    ]
    seen = [p for p in fine if min(dist(p, curve[0]), dist(p, curve[-1])) > _RADIUS + 0.06]
    x, y = tip = seen[-1]
    shaft = [p for p in seen if dist(p, tip) > 0.25]
    way = atan2(shaft[-1][1] - y, shaft[-1][0] - x)
    head = tip, *((x + 0.32 * cos(way + d), y + 0.32 * sin(way + d)) for d in (-0.4, 0.4))
    return [
        Line((*shaft[:-1:4], shaft[-1]), _INKS[colour], 0.06, colour == "R"),
        Polygon(head, _INKS[colour]),
    ]
