"""What the games on a graph share: its edges' colours, and where things go on the page."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import dist, isfinite
from typing import Any

import networkx as nx

from gtlib.base.errors import GameError
from gtlib.base.shapes import Point
from gtlib.base.words import brief

COLOURS = {"B": "blue", "R": "red", "G": "green"}


def read_colour(start: Any, end: Any, attributes: dict[str, Any], usual: str | None = None) -> str:
    """An edge's colour, as B, R or G."""
    given = attributes.get("colour", attributes.get("color", usual))
    for letter, name in COLOURS.items():
        if str(given).strip().lower() in (letter.lower(), name):
            return letter
    raise GameError(
        f"The colour of the edge {brief((start, end))} is {brief(given)}. Set its attribute "
        '"colour" to "blue", "red" or "green".'
    )


def own_places(given: Iterable[Any]) -> list[Point]:
    """Each node's "pos", if every one has a place of its own; otherwise none."""
    try:
        places = [(float(x), float(y)) for x, y in given]
    except (TypeError, ValueError):
        return []
    sound = len(set(places)) == len(places) and all(isfinite(x + y) for x, y in places)
    return places if sound else []


def laid_out(near: Sequence[Sequence[int]], given: Iterable[Any], apart: float) -> list[Point]:
    """The nodes' own "pos", or a layout, scaled so that the nearest two are so far `apart`."""
    if len(places := [(x, -y) for x, y in own_places(given)]) < len(near):
        graph = nx.from_dict_of_lists(dict(enumerate(near)))
        ends = [min(group) for group in nx.connected_components(graph)]
        nx.add_path(graph, ends)  # or its pieces would fly apart
        spring = nx.spring_layout(graph, pos=nx.circular_layout(graph), seed=0, iterations=200)
        places = [(float(x), float(y)) for x, y in spring.values()]
    unit = min((dist(a, b) for a, b in combinations(places, 2)), default=1) / apart or 1
    left, top = (min(each) for each in zip(*places or [(0, 0)], strict=True))
    return [((x - left) / unit + 0.5, (y - top) / unit + 0.5) for x, y in places]


def bowed(a: Point, b: Point, bow: float) -> list[Point]:
    """The points of a line that bows out so far to one side."""
    if not bow:
        return [a, b]
    dx, dy, out = b[0] - a[0], b[1] - a[1], 4 * bow / dist(a, b)
    steps = [(t, out * t * (1 - t)) for t in (step / 12 for step in range(1, 12))]
    return [a, *((a[0] + t * dx - off * dy, a[1] + t * dy + off * dx) for t, off in steps), b]
