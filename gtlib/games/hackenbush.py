"""Hackenbush. A stalk's state is its colours; a drawing's is the numbers of the edges left."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from math import cos, dist, floor, pi, sin
from typing import Any, NamedTuple

import networkx as nx

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.palette import BLUE, GREY, INK, PAPER
from gtlib.base.pickles import pickled_by_name
from gtlib.base.shapes import Box, Circle, Line, Picture, Point, Shape, Tag, overlap
from gtlib.base.words import brief, cleaned, one_line
from gtlib.cgt.algebra import Partizan
from gtlib.cgt.forms import NUMBER, Form, atom, scaled
from gtlib.cgt.states import State
from gtlib.game import Move, Position
from gtlib.games.shared.maps import COLOURS, bowed, own_places, read_colour
from gtlib.games.shared.typed import whole_numbers
from gtlib.rules.shortcuts import shortcut

MOST_EDGES = 1000
_MANY_EDGES = 40
_EARTH = object()
_STROKES = {
    "B": [(BLUE, 0.24)],
    "R": [("#d1302a", 0.26), ("#ffe3df", 0.11)],
    "G": [("#2c9a4b", 0.11)],
}
_MARGIN = 0.5


@pickled_by_name
class Edge(NamedTuple):
    start: Any
    end: Any
    colour: str


class Hackenbush(Partizan):
    """Left cuts a blue edge, Right a red one, and either a green one. Whatever is no longer joined
    to the ground falls.

    `drawing` is a stalk from the ground up, such as "BRR", several with spaces between, or a
    networkx graph whose edges have a "colour". `ground` is the node, or list of nodes, on the
    ground: by default "ground" or else 0. If every node has a "pos", (x, y), it is drawn there.

    >>> import networkx as nx
    >>> fork = nx.Graph([(0, 1, {"colour": "B"}), (1, 2, {"colour": "R"}), (1, 3, {"colour": "R"})])
    >>> print(gt.number(Hackenbush("BRB")), gt.number(Hackenbush(fork)))
    3/4 1/4
    """

    def __init__(self, drawing: Any, ground: Any = None) -> None:
        self._stalks: list[str] | None = None
        self._places: dict[Any, Any] = {}
        if isinstance(drawing, nx.Graph):
            self._ground = _read_ground(drawing, ground)
            self.edges = [Edge(*e[:2], read_colour(*e)) for e in drawing.edges(data=True)]
            self._places = dict(drawing.nodes(data="pos"))
        else:
            self._stalks = _read_stalks(drawing)
            self._ground = [(n, 0) for n in range(len(self._stalks))]
            self.edges = [
                Edge((n, height), (n, height + 1), colour)
                for n, stalk in enumerate(self._stalks)
                for height, colour in enumerate(stalk)
            ]
        if len(self.edges) > MOST_EDGES:
            raise TooLarge(f"A drawing may have at most {MOST_EDGES:,} edges. Take a smaller one.")
        # One stalk has a state for each height, and these strings are shared by all its moves.
        one = self._stalks[0] if self._stalks and len(self._stalks) == 1 else None
        self._stumps = None if one is None else [one[:n] for n in range(len(one) + 1)]
        super().__init__(range(len(self.edges)) if one is None else one)

    def left(self, state: State) -> list[State]:
        return self._cuts(state, "R")

    def right(self, state: State) -> list[State]:
        return self._cuts(state, "B")

    @shortcut
    def parts(self, state: State) -> list[State]:
        """The plants, which touch only through the ground."""
        return [state] if self._stumps else [tuple(sorted(plant)) for plant in self._plants(state)]

    @shortcut
    def _form(self, state: State) -> Form | None:
        """All-green drawings, and trees with no green, need no play. The ground is one node."""
        ground, edges = set(self._ground), [self.edges[n] for n in _standing(state)]
        green = [edge.colour == "G" for edge in edges]
        ends = [[_EARTH if end in ground else end for end in edge[:2]] for edge in edges]
        is_tree = sum(a != b for a, b in ends) == len({_EARTH}.union(*ends)) - 1
        if not (all(green) or (is_tree and not any(green))):
            return None
        graph: nx.MultiGraph[Any] = nx.MultiGraph()
        graph.add_node(_EARTH)
        for (a, b), edge in zip(ends, edges, strict=True):
            graph.add_edge(a, b, sign=1 if edge.colour == "B" else -1)
        return (
            (atom(0, _green_value(graph)), 0)
            if any(green)
            else (NUMBER, scaled(_tree_value(graph)))
        )

    def _cuts(self, state: State, barred: str) -> list[State]:
        """In a large drawing, one search finds all the edges whose loss fells nothing else."""
        cuts = [(at, n) for at, n in enumerate(_standing(state)) if self.edges[n].colour != barred]
        if self._stumps or len(state) < _MANY_EDGES:
            return [self._cut(state, n) for _, n in cuts]
        ground = set(self._ground)
        ends = [[_EARTH if end in ground else end for end in self.edges[n][:2]] for n in state]
        bridges: set[frozenset[Any]] = set(map(frozenset, nx.bridges(nx.MultiGraph(ends))))
        return [
            self._cut(state, n) if frozenset(ends[at]) in bridges else state[:at] + state[at + 1 :]
            for at, n in cuts
        ]

    def _cut(self, state: State, cut: int) -> State:
        if self._stumps:
            return self._stumps[cut]
        return tuple(sorted(n for plant in self._plants(set(state) - {cut}) for n in plant))

    def _plants(self, standing: Iterable[int]) -> list[list[int]]:
        """The edges that reach the ground, in groups that are joined above it.

        Every move asks this, and making a networkx graph for it would take several times as long.
        """
        touching = defaultdict(list)
        for n in standing:
            touching[self.edges[n].start].append(n)
            touching[self.edges[n].end].append(n)
        roots = [n for node in self._ground for n in touching.pop(node, ())]
        plants, seen = [], set()
        for root in roots:
            if root not in seen:
                seen.add(root)
                plants.append(plant := [root])
                for n in plant:  # which grows as we go
                    for node in self.edges[n][:2]:
                        for other in touching.pop(node, ()):
                            if other not in seen:
                                seen.add(other)
                                plant.append(other)
        return plants

    def as_state(self, given: Any) -> State:
        if self._stumps:
            if (stalks := _read_stalks(given))[0] not in self._stumps or len(stalks) > 1:
                raise GameError(
                    f"{brief(given)} is not a state of {self!r}. Give the bottom part of its "
                    "stalk, or make a new Hackenbush."
                )
            return stalks[0]
        state = tuple(sorted(set(whole_numbers(given, "An edge's number", "(0, 1, 3)"))))
        if state and state[-1] >= len(self.edges):
            raise GameError(f"There is no edge {state[-1]}. game.edges lists them, from 0.")
        if floating := set(state).difference(*self._plants(state)):
            raise GameError(
                f"The edge {brief(self.edges[min(floating)][:2])} is not joined to the ground. "
                "Join it, leave it out, or list its lowest node in ground=."
            )
        return state

    @cached_property
    def _curves(self) -> list[tuple[Point, ...]]:
        return _edge_curves(self.edges, self._ground, self._places)

    def state_picture(self, state: State) -> Picture:
        few = len(state) <= 100
        cuts = {n: self._cut(state, n) if few else None for n in _standing(state)}
        return _picture(self.edges, self._curves, cuts, self.state_label(state))

    def state_label(self, state: State) -> str:
        if self._stumps or not state:
            return one_line(state or "0")
        if self._stalks is None:
            return one_line(" ".join(f"{self.edges[n].colour}{n}" for n in state))
        stalks = ("".join(self.edges[n].colour for n in plant) for plant in self.parts(state))
        return one_line(" ".join(stalks))

    def move_label(self, position: Position, move: State) -> str:
        gone = sorted(set(_standing(position[0])) - set(_standing(move)))
        cut = next(n for n in gone if self._cut(position[0], n) == move)
        return f"cut {COLOURS[self.edges[cut].colour]} edge {cut}"

    def __repr__(self) -> str:
        if self._stalks is None:
            return f"{type(self).__name__}(<a drawing of {len(self.edges)} edges>)"
        return f"{type(self).__name__}({brief(' '.join(self._stalks))})"


def _green_value(graph: Any) -> int:
    """By fusion, an edge on a cycle becomes a loop, worth 1 wherever on the cycle it sits.

    By the colon principle, any other edge is worth 1 more than the nim-sum of what stands on it.
    """
    bridges = set(map(frozenset, nx.bridges(graph)))
    worth: Counter[Any] = Counter()
    for a, b in graph.edges():
        worth[a] ^= frozenset((a, b)) not in bridges
    for below, node in reversed(list(nx.dfs_edges(graph, _EARTH))):
        worth[below] ^= worth[node] + (frozenset((below, node)) in bridges)
    return worth[_EARTH]


def _tree_value(graph: Any) -> Fraction:
    """Branches add. On a blue edge x becomes (x + n) / 2^(n − 1), and likewise on a red one.

    Here n is the least of 1, 2, 3… for which x + n > 1.
    """
    worth: dict[Any, Fraction] = defaultdict(Fraction)
    for a, b, sign in graph.edges(data="sign"):
        worth[a] += sign * (a == b)  # a loop is a twig
    for below, node in reversed(list(nx.dfs_edges(graph, _EARTH))):
        sign = graph[below][node][0]["sign"]
        n = max(1, floor(1 - sign * worth[node]) + 1)
        worth[below] += (worth[node] + sign * n) / 2 ** (n - 1)
    return worth[_EARTH]


def _standing(state: State) -> Sequence[int]:
    return range(len(state)) if isinstance(state, str) else state


def _read_stalks(given: Any) -> list[str]:
    if isinstance(given, list | tuple) and all(isinstance(stalk, str) for stalk in given):
        if len(given) > 1 and all(len(stalk) == 1 for stalk in given):
            raise GameError(
                f"{brief(given)} could be one stalk or several. Write {''.join(given)!r} for "
                f"one, or {' '.join(given)!r} for several."
            )
        given = " ".join(given)
    given = cleaned(given) if isinstance(given, str) else given
    if not isinstance(given, str) or not re.fullmatch(r"[BRG\s,+]*", given.upper()):
        raise GameError(
            f"{brief(given)} is not a Hackenbush drawing. Write a stalk from the ground up in B "
            '(blue), R (red) and G (green), such as "BRR", or pass a networkx graph.'
        )
    return re.findall("[BRG]+", given.upper()) or [""]


def _read_ground(graph: Any, ground: Any) -> list[Any]:
    if ground is None:
        ground = "ground" if "ground" in graph else 0
    several = ground not in graph and isinstance(ground, list | tuple | set | frozenset | range)
    nodes = list(ground) if several else [ground]
    if len(graph) and (not nodes or any(node not in graph for node in nodes)):
        raise GameError(
            f"The ground, {brief(ground)}, is not in the graph. Pass ground= with the node, or "
            "the list of nodes, that the drawing stands on."
        )
    return [node for node in graph if node in nodes]


def _edge_curves(
    edges: Sequence[Edge], ground: Sequence[Any], given: Mapping[Any, Any]
) -> list[tuple[Point, ...]]:
    """The points along each edge, with y upwards and a typical edge about 1 long."""
    places = _as_given(edges, given) or _as_a_tree(edges, ground)
    pairs = [frozenset(edge[:2]) for edge in edges]
    copies, drawn = Counter(pairs), Counter[frozenset[Any]]()
    curves = []
    for edge, pair in zip(edges, pairs, strict=True):
        a, b = sorted((places[edge.start], places[edge.end]))
        if a == b:
            # A loop stands upright if there is room. Otherwise loops spread like petals.
            over = any(
                edge.start in e[:2] and max(places[n][1] for n in e[:2]) > a[1] for e in edges
            )
            ring, petal = divmod(drawn[pair], 4)
            lean = (0.85, -0.85, 1.75, -1.75)[petal] if over or copies[pair] > 1 else 0
            long, wide = 0.8 + 0.3 * ring, 0.2 + 0.1 * ring if lean else 0.36
            oval = [
                (wide * sin(t), long * (1 - cos(t)) / 2) for t in (pi * k / 10 for k in range(21))
            ]
            curve = [
                (a[0] + x * cos(lean) + y * sin(lean), a[1] + y * cos(lean) - x * sin(lean))
                for x, y in oval
            ]
        else:
            # An edge bows out to miss its twins, the ground, and any node in its way.
            blocked = edge.start in ground and edge.end in ground
            if not blocked and len(edges) <= 100:
                others = (p for p in places.values() if p not in (a, b))
                blocked = any(dist(a, p) + dist(p, b) < 1.02 * dist(a, b) for p in others)
            bow = 0.5 * (drawn[pair] + 1 if blocked else drawn[pair] - (copies[pair] - 1) / 2)
            curve = bowed(a, b, bow)
        drawn[pair] += 1
        curves.append(tuple(curve))
    return curves


def _picture(
    edges: Sequence[Edge],
    curves: Sequence[tuple[Point, ...]],
    cuts: Mapping[int, Move | None],
    alt: str,
) -> Picture:
    """The edges in `cuts`, each with the move that cuts it, in a box that fits all the curves."""
    xs, ys = zip(*[point for curve in curves for point in curve] or [(0, 0)], strict=True)
    width = max(max(xs) - min(xs) + 2 * _MARGIN, 1.6)
    left, top = (min(xs) + max(xs) - width) / 2, max(*ys, 1) + _MARGIN / 2
    shapes: list[Shape] = [Line(((0.05, top), (width - 0.05, top)), GREY, 0.1)]
    spots: dict[Move, Box] = {}
    joints: dict[Point, None] = {}
    tags: list[Tag] = []
    for n, move in cuts.items():
        points = tuple((x - left, top - y) for x, y in curves[n])
        shapes += [Line(points, colour, thick) for colour, thick in _STROKES[edges[n].colour]]
        joints |= {points[0]: None, points[-1]: None}
        if move is not None:  # in the middle of its edge, unless another crosses there
            boxes = [_box_along(points, share) for share in (0.5, 0.25, 0.75)]
            free = (box for box in boxes if not any(overlap(box, b) for b in spots.values()))
            spots[move] = x, y, side, _ = next(free, boxes[0])
            upright = abs(points[0][1] - points[-1][1]) > abs(points[0][0] - points[-1][0]) / 2
            tags.append(Tag(x + side / 2, y + side / 2, str(n), 1.6 * upright, 1.5 * (upright - 1)))
    shapes += [Circle(x, y, 0.14, PAPER, INK, 0.06) for x, y in joints]
    height, hint = top - min(*ys, 0) + _MARGIN / 2, "Click the dot on an edge to cut it."
    return Picture(width, height, shapes, f"Hackenbush {alt}", spots, hint=hint, tags=tags)


def _box_along(points: Sequence[Point], share: float) -> Box:
    step, t = divmod(share * (len(points) - 1), 1)
    (x, y), (u, v) = points[int(step)], points[int(step) + 1]
    return x + t * (u - x) - 0.2, y + t * (v - y) - 0.2, 0.4, 0.4


def _as_given(edges: Sequence[Edge], given: Mapping[Any, Any]) -> dict[Any, Point] | None:
    """The nodes' own places, scaled; None unless each has a place of its own."""
    if not (points := own_places(given.values())):
        return None
    places = dict(zip(given, points, strict=True))
    lengths = sorted(dist(places[a], places[b]) for a, b, _ in edges if a != b) or [1]
    unit, lowest = lengths[len(lengths) // 4], min(y for _, y in points)
    return {node: (x / unit, (y - lowest) / unit) for node, (x, y) in places.items()}


def _as_a_tree(edges: Sequence[Edge], ground: Sequence[Any]) -> dict[Any, Point]:
    """Each node as high as it is far from the ground, and centred under those that it holds up."""
    graph: nx.Graph[Any] = nx.Graph([edge[:2] for edge in edges])
    graph.add_node(_EARTH)
    graph.add_edges_from((_EARTH, node) for node in ground)
    tree = nx.bfs_tree(graph, _EARTH)
    heights = nx.single_source_shortest_path_length(tree, _EARTH)
    xs: dict[Any, float] = {}
    tips = 0
    for node in nx.dfs_postorder_nodes(tree, _EARTH):
        above = [xs[child] for child in tree[node]]
        xs[node] = (above[0] + above[-1]) / 2 if above else tips
        tips += not above
    return {node: (xs[node], heights[node] - 1) for node in tree if node is not _EARTH}
