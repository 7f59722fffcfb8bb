"""Whole pictures as plain data: of a graph, of some positions, and of several pictures."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import networkx as nx

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.limits import GRAPH_LIMIT
from gtlib.base.numbers import is_number
from gtlib.base.palette import INK, PURPLE
from gtlib.base.shapes import Box, Picture, Placed, Shape, Text, group, text_width
from gtlib.base.words import brief, keeping_direction, number_text, one_line
from gtlib.cgt.questions import outcome
from gtlib.cgt.spelling import spelt
from gtlib.cgt.values import GameValue
from gtlib.game import Game, Graph, Move, Node, Position
from gtlib.pictures.geometry import NODE_LIMIT, PAGE_WIDTH, ROW_LIMIT, STYLE_NAMES
from gtlib.pictures.layout import Edge, rows_of
from gtlib.pictures.looks import (
    FORMS,
    OUTCOMES,
    Look,
    Worth,
    coordinates,
    framed,
    paint_of,
    sample,
    token,
    token_width,
)
from gtlib.pictures.names import Names, board_of
from gtlib.pictures.order import order_picture
from gtlib.pictures.scene import Scene
from gtlib.pictures.summary import description, summary, tally_of
from gtlib.rules.checked import Cyclic, Rules, checked_game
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
    looks = {node: Look(_showable(node, values[node])) for node in names.graph if node in values}
    if values and not looks:
        raise GameError("None of these values is for a node of this graph. Pass gt.colour(graph).")
    return looks


def _showable(node: Node, value: Any) -> Any:
    """A number or an outcome class as it is, and a `gt.value` in the colour of its class."""
    if value is None or type(value) in (int, Worth) or is_number(value):
        return value
    if isinstance(value, GameValue):
        return Worth(spelt(value._own, 24), OUTCOMES[outcome(value)])
    if isinstance(value, str) and value in OUTCOMES:
        return value
    raise GameError(f"The value of {brief(node)} is {brief(value)}. Make it a number.")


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


def card_side(game: Game, position: Position, usual: float) -> float:
    """The size for a card: the usual one, or more for a board of many cells."""
    board = board_of(game, position)
    return usual * 1.6 if board and min(board.width, board.height) >= 6 else usual


def card(
    game: Game, position: Position, side: float, value: Any = None, last: Box | None = None
) -> Picture:
    """One position by itself: its board or label and, below that, its value if it is given."""
    board, label = board_of(game, position), one_line(game.label(position))
    paint = paint_of(Look(value))
    if board is None:
        board = Picture(max(40, text_width(label, 15) + 16), 34, [])
        board = replace(board, shapes=[Text(board.width / 2, 17, label, 15)])
        width, height = board.width + 6, board.height + 6
    else:
        scale = side / max((board.width * board.height) ** 0.5, max(board.width, board.height) / 2)
        width, height = board.width * scale, board.height * scale
    shapes = framed(board, (2, 2, width, height), paint, last)
    if value is None and any(board.coordinates) and width >= 11 * board.width:
        shapes += coordinates(board, (2, 2, width, height), 11)
        width, height = width + 14 * bool(board.coordinates[1]), height + 14
    if value is not None:
        text = value if isinstance(value, str) else number_text(value, game.score_range == (-1, 1))
        over = not tuple(game.moves(position))
        size = token_width(text, 24), 24
        square = game.player(position) > 0
        form: Any = "hexagon" if over else "square" if square else "round"
        form = "round" if isinstance(value, Worth) else form  # it holds whoever is to move
        if size[0] > width:
            shapes, width = [group(shapes, (size[0] - width) / 2, 0)], size[0]
        shapes += token(2 + width / 2, height + 12, size, form, paint, text)
        height += 22
    return Picture(width + 4, height + 4, shapes, label)


def positions_picture(
    game: Game,
    positions: Iterable[Position],
    captions: Iterable[object] | None = None,
    values: Iterable[Any] | None = None,
) -> Picture:
    """What `draw_positions` draws."""
    if isinstance(positions, str) or not isinstance(positions, Iterable):
        raise GameError(f"Pass a list of positions, such as [{brief(positions)}].")
    game, typed = checked_game(game), list(positions)
    given = [Rules(game, position).root for position in typed]
    if not 0 < len(given) <= 200:
        raise GameError(f"Pass from 1 to 200 positions, not {len(given):,}.")
    words, numbers = _each("caption", captions, typed, given), _each("value", values, typed, given)
    side = card_side(game, given[0], 130 if len(given) <= 3 else 100 if len(given) <= 5 else 76)
    cards = []
    for position, caption, value in zip(given, words, numbers, strict=True):
        picture = card(game, position, side, _showable(position, value))
        cards.append(captioned(picture, "" if caption is None else one_line(caption, 200), 12))
    return flow(cards)


def _each(what: str, items: Any, typed: list[Position], given: list[Position]) -> list[Any]:
    """One item for each position: from a list in order, or from a dict by position."""
    if items is None:
        return [None] * len(given)
    if isinstance(items, Mapping):
        keys = [
            t if isinstance(t, str) and t in items else g for t, g in zip(typed, given, strict=True)
        ]
        items = [items[key] for key in keys if key in items]
    found = list(items) if isinstance(items, Iterable) and not isinstance(items, str) else []
    if len(found) != len(given):
        raise GameError(f"Pass a list or dict with one {what} for each of {len(given)} positions.")
    return found


def captioned(picture: Picture, caption: str, size: float) -> Picture:
    """A picture with wrapped text below it."""
    wrapped = wrap(caption, picture.width, size)
    width = max([picture.width, *(text_width(line, size) for line in wrapped)])
    shapes: list[Shape] = [Placed(picture, (width - picture.width) / 2, 0)]
    for index, line in enumerate(wrapped):
        shapes.append(Text(width / 2, picture.height + size * (0.9 + 1.35 * index), line, size))
    height = picture.height + size * (1.35 * len(wrapped) + 0.6 * bool(wrapped))
    return Picture(width, height, shapes, f"{picture.alt} ({caption})" if caption else picture.alt)


def widened(picture: Picture, width: float) -> Picture:
    """A picture in the middle of at least that width."""
    width = max(width, picture.width)
    return replace(picture, width=width, shapes=[Placed(picture, (width - picture.width) / 2, 0)])


def wrap(text: str, width: float, size: float) -> list[str]:
    """Lines that fit a width, or nearly if it is very narrow."""
    letters = (width - 20) * len(text) / max(1, text_width(text, size))
    glued = re.sub(r"\{[^{}]{,24}\}", lambda game: game[0].replace(" ", "\0"), text)  # as {1 | 0}
    lines = textwrap.wrap(glued, max(14, int(letters * 0.94)), break_on_hyphens=False)
    return keeping_direction([line.replace("\0", " ") for line in lines])


def titled(picture: Picture, title: str | None) -> Picture:
    """A picture with a heading above it."""
    if not title:
        return picture
    title = one_line(title, 200)
    width = max(picture.width, text_width(title, 15) * 1.1 + 24)
    heading = Text(width / 2, 18, title, 15, INK, bold=True)
    shapes: list[Shape] = [heading, Placed(picture, (width - picture.width) / 2, 30)]
    return Picture(width, picture.height + 30, shapes, f"{title}: {picture.alt}")


def flow(pictures: Sequence[Picture], widest: float = PAGE_WIDTH + 80, gap: float = 10) -> Picture:
    """Pictures from left to right, in as many rows as they need."""
    shapes: list[Shape] = []
    step = max(picture.width for picture in pictures) + gap
    across = max(1, min(len(pictures), int(widest // step)))
    y = gap
    for start in range(0, len(pictures), across):
        row = pictures[start : start + across]
        shapes += [Placed(p, (i + 0.5) * step + (gap - p.width) / 2, y) for i, p in enumerate(row)]
        y += max(picture.height for picture in row) + gap
    return Picture(across * step + gap, y, shapes, "; ".join(picture.alt for picture in pictures))
