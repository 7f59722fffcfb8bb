"""Col and Snort. A state has a mark for each node of the graph, in the graph's order.

"B" and "R" are coloured, by Left and by Right. Of the rest, "." is open to both, "b" only to Left,
"r" only to Right, and "#" to neither.
"""

from collections.abc import Hashable, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any

import networkx as nx

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.numbers import is_number, ones, whole_number
from gtlib.base.palette import FAINT, GREY, PAPER
from gtlib.base.shapes import Circle, Line, Picture, Point, Shape, Tag, stone
from gtlib.base.words import brief, cleaned, one_line
from gtlib.cgt.algebra import Partizan, Piece
from gtlib.game import MAX, MIN, Position
from gtlib.games.shared.grids import changed
from gtlib.games.shared.maps import laid_out
from gtlib.rules.shortcuts import shortcut

MOST_NODES = 400
_FORBID = {"B": str.maketrans(".b", "r#"), "R": str.maketrans(".r", "b#")}  # by the colour barred


class _MapColouring(Partizan):
    _bars: Mapping[str, str]  # the colour that may not go beside each

    def __init__(self, graph: Any) -> None:
        if is_number(graph):
            graph = nx.path_graph(min(whole_number("The path's length", graph), MOST_NODES + 1))
            nx.set_node_attributes(graph, {node: (node, 0) for node in graph}, "pos")
        if not isinstance(graph, nx.Graph):
            raise GameError(f"Pass a networkx graph, or the length of a path, not {brief(graph)}.")
        if len(graph) > MOST_NODES:
            raise TooLarge(f"A map may have at most {MOST_NODES} nodes. Take a smaller one.")
        self.nodes, self._given = list(graph), dict(graph.nodes(data="pos"))
        plain = nx.convert_node_labels_to_integers(nx.Graph(graph))
        self._near = [[other for other in plain[n] if other != n] for n in range(len(graph))]
        super().__init__("." * len(graph))

    def _coloured(self, state: str, node: int, colour: str) -> str:
        marks, forbid = list(state), _FORBID[self._bars[colour]]
        for other in self._near[node]:
            marks[other] = marks[other].translate(forbid)
        marks[node] = colour
        return "".join(marks)

    def left(self, state: str) -> list[str]:
        return [self._coloured(state, n, "B") for n, mark in enumerate(state) if mark in ".b"]

    def right(self, state: str) -> list[str]:
        return [self._coloured(state, n, "R") for n, mark in enumerate(state) if mark in ".r"]

    @shortcut
    def parts(self, state: str) -> list[str]:
        """The connected groups of nodes that are still open, each with all other nodes closed."""
        graph = nx.from_dict_of_lists(dict(enumerate(self._near)))
        graph.remove_nodes_from([node for node, mark in enumerate(state) if mark not in ".br"])
        groups = sorted(nx.connected_components(graph), key=min)
        return ["".join(m if n in group else "#" for n, m in enumerate(state)) for group in groups]

    @shortcut
    def _pieces(self, state: str) -> list[Piece]:
        digits = "".join("01"[mark in ways] for ways in (".b", ".r") for mark in state)
        return _Open(self._near, self._bars["B"] == "B")._pieces(int(f"0{digits[::-1]}", 2))

    def as_state(self, given: Any) -> str:
        state = "".join(cleaned(given).split()) if isinstance(given, str) else "?"
        if len(state) != len(self.nodes) or set(state) - set("BR.br#"):
            raise GameError(
                f"{brief(given)} is not a state of {self!r}. Give a mark for each of its "
                f'{len(self.nodes)} nodes: B (Left), R (Right), or "." for neither.'
            )
        for node, mark in enumerate(state):
            if mark in "BR":
                if any(state[other] == self._bars[mark] for other in self._near[node]):
                    raise GameError(f"In {brief(given)}, node {node} has a neighbour that it bars.")
                state = self._coloured(state, node, mark)
        return state

    @cached_property
    def _places(self) -> list[Point]:
        return laid_out(self._near, self._given.values(), 1.45)

    def state_picture(self, state: str) -> Picture:
        places, spots = self._places, {}
        pairs = ((a, b) for a, near in enumerate(self._near) for b in near if a < b)
        shapes: list[Shape] = [Line((places[a], places[b]), GREY, 0.06) for a, b in pairs]
        for node, ((x, y), mark) in enumerate(zip(places, state, strict=True)):
            shapes.append(Circle(x, y, 0.4, FAINT if mark == "#" else PAPER, GREY, 0.05))
            if mark in "BRbr":
                player = MAX if mark in "Bb" else MIN
                shapes += stone(x, y, player, radius=0.2 if mark.islower() else 0.4)
            for colour in {".": "BR", "b": "B", "r": "R"}.get(mark, ""):
                spots[self._coloured(state, node, colour)] = x - 0.45, y - 0.45, 0.9, 0.9
        width, height = (max(each) + 0.5 for each in zip(*places or [(0.5, 0.5)], strict=True))
        hint = "Click a node. A small disc shows who alone may colour it."
        named = zip(places, self.nodes, strict=True)
        tags = [Tag(x + 0.3, y + 0.3, one_line(node, 12), 0.5, 0.5) for (x, y), node in named]
        return Picture(width, height, shapes, state, spots, hint=hint, tags=tags)

    @shortcut
    def move_label(self, position: Position, move: str) -> str:
        node = next(n for n in changed(position[0], move) if move[n] in "BR")
        return f"node {self.nodes[node]}"

    def __repr__(self) -> str:
        size = len(self.nodes)
        is_path = self._given == {node: (node, 0) for node in range(size)}
        return f"{type(self).__name__}({size if is_path else f'<a graph of {size} nodes>'})"


class Col(_MapColouring):
    """Colour a node, but never beside one of your own. Left is blue, and Right orange.

    Give a networkx graph, or the length of a path.

    >>> gt.value(Col(1)), gt.value(Col(2))
    (∗, 0)
    """

    _bars = MappingProxyType({"B": "B", "R": "R"})


class Snort(_MapColouring):
    """Colour a node, but never beside your opponent's. Left is blue, and Right orange.

    Give a networkx graph, or the length of a path.

    >>> gt.value(Snort(2)), gt.value(Snort(4))
    (±1, ±{2 | 1})
    """

    _bars = MappingProxyType({"B": "R", "R": "B"})


class _Open(Partizan):
    """Either game again, in a form that is many times quicker to value.

    A state has a bit for each node that is open to Left and, above those, one for each that is
    open to Right. Of all the pieces with one shape, only the first to be met is played.
    """

    def __init__(self, near: list[list[int]], bars_own: bool) -> None:
        self.start, self._size, self._bars_own = (0, MAX), len(near), bars_own
        self._near = tuple(sum(1 << other for other in others) for others in near)
        self._met: dict[int, tuple[int, int]] = {}
        self._shapes: dict[Hashable, int] = {}

    def _options_for(self, state: int, player: int) -> tuple[int, ...]:
        size, near = self._size, self._near
        own, both = divmod(state, 1 << size)[player == MAX], 1 | 1 << size
        barred = 0 if (player == MAX) == self._bars_own else size
        return tuple([state & ~(both << node | near[node] << barred) for node in ones(own)])

    def _pieces(self, state: int) -> list[Piece]:
        """Two nodes are joined only if a move at one could close the other."""
        size, near = self._size, self._near
        right, left = divmod(state, 1 << size)
        by_left, by_right = (left, right) if self._bars_own else (right, left)
        pieces: list[Piece] = []
        live = left | right
        while live:
            joined, group, waiting = {}, 0, live & -live
            while waiting:
                group |= (bit := waiting & -waiting)
                node = bit.bit_length() - 1
                joined[node] = near[node] & ((bit & left and by_left) | (bit & right and by_right))
                waiting = (waiting | joined[node]) & ~group
            live ^= group
            if (piece := self._met.get(part := state & (group | group << size))) is None:
                piece = self._met[part] = self._first_alike(left & group, right & group, joined)
            pieces.append((self, piece[0], piece[1]))
        return pieces

    def _first_alike(self, left: int, right: int, joined: dict[int, int]) -> tuple[int, int]:
        """A sign, and a piece of the same shape. Exchanging the colours negates a game."""
        sign = 1 if left.bit_count() >= right.bit_count() else -1
        left, right = (left, right)[::sign]
        kind = {
            n: 4 * joined[n].bit_count() + 2 * (left >> n & 1) + (right >> n & 1) for n in joined
        }
        near = {n: ones(joined[n]) for n in joined}
        rank = {n: (kind[n], sum([kind[other] ** 2 for other in near[n]])) for n in joined}
        # Number the nodes breadth first, by rank. Equal shapes then mostly get equal numbers.
        order = [min(rank, key=rank.__getitem__)]
        place, shape = {order[0]: 1}, list[int]()
        for node in order:  # which grows as we go
            for other in sorted(near[node], key=rank.__getitem__):
                if other not in place:
                    place[other] = 1 << len(order)
                    order.append(other)
            shape += kind[node], sum([place[other] for other in near[node]])
        return sign, self._shapes.setdefault(tuple(shape), left | right << self._size)

    def _rules(self) -> Hashable:
        return self._near, self._bars_own
