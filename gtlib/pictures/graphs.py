"""The picture of a whole graph, as plain data."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any

import networkx as nx

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.limits import GRAPH_LIMIT
from gtlib.base.numbers import is_number
from gtlib.base.palette import PURPLE
from gtlib.base.shapes import Picture
from gtlib.base.words import brief
from gtlib.game import Game, Graph, Move, Node, Position
from gtlib.pictures.cards import showable
from gtlib.pictures.compose import titled
from gtlib.pictures.geometry import NODE_LIMIT, ROW_LIMIT, STYLE_NAMES
from gtlib.pictures.layout import Edge, rows_of
from gtlib.pictures.looks import FORMS, Look, sample
from gtlib.pictures.names import Names
from gtlib.pictures.order import order_picture
from gtlib.pictures.scene import Scene
from gtlib.pictures.summary import description, summary, tally_of
from gtlib.rules.checked import Cyclic
from gtlib.trees import game_tree, position_graph


def graph_of(
    game: Game, position: Position = None, max_nodes: int = GRAPH_LIMIT, **options: Any
) -> Graph:
    """The tree of a game or, if it has cycles, the graph of its positions."""
    try:
        return game_tree(game, position, max_nodes=max_nodes, **options)
    except Cyclic:
        return position_graph(game, position, max_nodes=max_nodes, **options)


def scene_of(
    names: Names,
    rows: list[list[Node]],
    looks: Collection[Look],
    style: str,
    notes: float = 0,
    legend: bool = True,
    shapes: str = "squares",
) -> Scene | None:
    """The scene of a graph, or None if it has to be a summary."""
    if style not in STYLE_NAMES:
        raise GameError(f"style must be one of {', '.join(STYLE_NAMES)}, not {brief(style)}.")
    if not isinstance(shapes, str) or shapes not in FORMS:
        raise GameError(f"shapes must be {' or '.join(FORMS)}, not {brief(shapes)}.")
    names.shade(look.value for look in looks)
    if len(names.graph) > NODE_LIMIT or len(rows) > ROW_LIMIT:
        if style not in ("auto", "summary"):
            raise TooLarge(
                f"At most {NODE_LIMIT:,} nodes in {ROW_LIMIT} layers can be drawn one by one. "
                "Drop style= for a summary, or build a smaller graph with depth=."
            )
        return None
    scene = None if style == "summary" else Scene(names, rows, looks, style, notes, legend, shapes)
    return scene if scene and scene.geometry.fits else None


def graph_picture(
    graph: Graph | Game,
    values: Mapping[Node, Any] | None = None,
    highlight: Iterable[Node] | None = None,
    line: Iterable[Move] | None = None,
    style: str = "auto",
    shapes: str = "squares",
    legend: bool = True,
    exact: bool = False,
    max_nodes: int = GRAPH_LIMIT,
    *,
    title: str | None = None,
) -> Picture:
    """What `draw` draws."""
    if isinstance(graph, nx.DiGraph) and graph.graph.get("order"):
        return titled(order_picture(graph), title)
    try:
        names = Names(graph_of(graph, None, max_nodes) if isinstance(graph, Game | str) else graph)
    except TooLarge:
        raise TooLarge(
            f"This game's tree is too deep to draw, or has more than {max_nodes:,} nodes. Draw a "
            "part, such as gt.game_tree(game, depth=2), or gt.position_graph(game)."
        ) from None
    if exact:
        names.estimated = False
    rows, looks = rows_of(names.graph), _looks(names, values)
    if names.states and not names.partizan:
        numbers = {look.value for look in looks.values() if is_number(look.value)}
        if wrong := [number for number in numbers if number < 0 or number % 1]:
            raise GameError(
                f"{brief(wrong[0])} is not a Grundy value, and nobody is to move in a state_graph. "
                "Pass each state's gt.grundy or gt.outcome, or draw gt.position_graph(game)."
            )
        names.grundy = bool(numbers)
    scene = scene_of(names, rows, set(looks.values()), style, legend=legend, shapes=shapes)
    tallies = [tally_of(row, looks) for row in rows]
    alt = description(names, tallies, looks.get(names.root, Look()))
    kept = set() if highlight is None else _nodes(names, highlight)
    path = [] if line is None else _follow(names, line)
    if highlight is not None:
        alt += f" Highlighted: {len(kept):,}."
    if scene:
        edges = getattr(highlight, "edges", names.graph.edges)
        thick = [e for e in names.graph.edges if set(e) <= kept and e in edges]
        for node in names.graph if highlight is not None else ():
            looks[node] = looks.get(node, Look())._replace(faded=node not in kept)
        meaning = "line of play" if highlight is None else "highlighted"
        key = [(sample(PURPLE), meaning)] * bool(thick or path)
        picture = scene.picture(looks, scene.marks(edges=path or thick), key)
    else:
        marked = kept.union(*path)
        picture = summary(names, tallies, [len(marked.intersection(r)) for r in rows if marked])
    return titled(replace(picture, alt=alt), title)


def _looks(names: Names, values: Mapping[Node, Any] | None) -> dict[Node, Look]:
    if values is None:
        return {}
    if not isinstance(values, Mapping):
        raise GameError(f"values must be a dict, such as gt.colour(graph), not {brief(values)}.")
    looks = {node: Look(showable(node, values[node])) for node in names.graph if node in values}
    if values and not looks:
        raise GameError("None of these values is for a node of this graph. Pass gt.colour(graph).")
    return looks


def _nodes(names: Names, highlight: Iterable[Node]) -> set[Node]:
    nodes = list(highlight) if isinstance(highlight, Iterable) else [highlight]
    for node in nodes:
        if node not in names.graph:
            raise GameError(
                f"Cannot highlight {brief(node)}: it is not a node of this graph. Build both from "
                "the same position, with the same depth= and symmetry=; for moves, use line=."
            )
    return set(nodes)


def _follow(names: Names, line: Iterable[Move]) -> list[Edge]:
    node, edges = names.root, list[Edge]()
    for move in line if isinstance(line, Iterable) else [line]:
        along = [child for child in names.graph.succ[node] if move in names.moves(node, child)]
        if not along:
            raise GameError(
                f"The line leaves this graph at its move {len(edges) + 1}, {brief(move)}. "
                "Shorten it, or build the graph without depth= and symmetry=."
            )
        edges.append((node, along[0]))
        node = along[0]
    return edges
