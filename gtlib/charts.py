"""The notebooks' charts, kept out of them so that plotting code never hides an idea.

This module serves the notebooks and is not public API. Each function draws, and returns nothing.
Charts are plain data, like every picture, so that they show where there is no matplotlib.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import cycle
from math import ceil, floor, log10
from typing import Any

from gtlib.base.numbers import is_number
from gtlib.base.palette import BLUE, FAINT, GREY, INK, MIST, ORANGE, PAPER, PURPLE
from gtlib.base.shapes import (
    Circle,
    Line,
    Picture,
    Shape,
    Text,
    grid_picture,
    rectangle,
    text_width,
)
from gtlib.base.words import listed
from gtlib.colouring import colour
from gtlib.game import Game, Graph, Node, Position
from gtlib.pictures.cards import card
from gtlib.pictures.compose import captioned, flow
from gtlib.pictures.drawing import reveal as reveal, show
from gtlib.pictures.graphs import graph_picture
from gtlib.pictures.looks import Worth, framed, with_legend
from gtlib.trees import game_tree

# A colour, whether the line is dashed, and whether its dots are hollow.
_PENS = (
    (BLUE, False, False),
    (ORANGE, True, False),
    (INK, False, True),
    (PURPLE, True, True),
    (GREY, True, False),
)
_RESULT_FILLS = {"X wins": BLUE, "O wins": ORANGE, "draw": MIST}
_WIDE, _HIGH, _TOP = 560, 250, 36


def _number(value: float) -> str:
    if abs(value) >= 1e10:
        return f"{value:.1e}".replace("e+", "e")
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{float(value):.3g}"


def _axis(values: Sequence[float], log: bool) -> tuple[list[float], Callable[[float], float]]:
    """Round numbers that span the values, and where any number lies between the first and last."""
    scale: Callable[[float], float] = log10 if log else float
    low, high = scale(min(values)), scale(max(values))
    rough = (high - low or 1) / 6
    step = next(s for k in (1, 2, 5, 10) if (s := k * 10.0 ** floor(log10(rough))) >= rough)
    step = max(step, 1) if log or all(isinstance(value, int) for value in values) else step
    first = floor(low / step + 1e-9)
    last = max(first + 1, ceil(high / step - 1e-9))
    ticks = [10 ** (n * step) if log else n * step for n in range(first, last + 1)]
    return ticks, lambda value: (scale(value) / step - first) / (last - first)


def lines(
    series: Mapping[str, Sequence[float]],
    *,
    across: str,
    up: str,
    x: Sequence[Any] | None = None,
    errors: Mapping[str, Any] | None = None,
    log: bool = False,
) -> None:
    """A line for each series, against `x` (by default 0, 1, 2, ...), with any error bars.

    A series' errors are one list of lengths, or a list for below and a list for above.
    """
    xs = list(range(max(map(len, series.values()))) if x is None else x)
    places = xs if all(map(is_number, xs)) else list(range(len(xs)))
    spans = {}
    for name, lengths in (errors or {}).items():
        below, above = (lengths, lengths) if is_number(lengths[0]) else lengths
        spans[name] = [(y - b, y + a) for y, b, a in zip(series[name], below, above, strict=True)]
    ends = [end for each in spans.values() for bar in each for end in bar]
    ticks, height = _axis(
        [y for ys in (*series.values(), ends) for y in ys if y > 0 or not log], log
    )
    left, foot = 20 + max(text_width(_number(tick), 12) for tick in ticks), _TOP + _HIGH

    def at(place: float, y: float) -> tuple[float, float]:
        share = (place - min(places)) / (max(places) - min(places) or 1)
        return left + 14 + (_WIDE - 28) * float(share), foot - _HIGH * height(y)

    shapes: list[Shape] = [
        Text(12, 14, f"{up} (log scale)" if log else up, 13, INK, "start"),
        Text(left + _WIDE / 2, foot + 34, across, 13),
    ]
    for tick in ticks:
        y = at(places[0], tick)[1]
        shapes += [Line(((left, y), (left + _WIDE, y)), FAINT, 0.7)]
        shapes += [Text(left - 6, y, _number(tick), 12, GREY, "end")]
    for place, label in list(zip(places, xs, strict=True))[:: 1 if len(xs) <= 16 else 5]:
        shapes.append(Text(at(place, ticks[0])[0], foot + 14, str(label), 12, GREY))
    key: list[tuple[Sequence[Shape], str]] = []
    for (name, ys), (ink, dashed, hollow) in zip(series.items(), cycle(_PENS)):
        points = [at(place, y) for place, y in zip(places, ys, strict=False) if y > 0 or not log]
        dot = 3.5, PAPER if hollow else ink, ink, 1.5
        for place, bar in zip(places, spans.get(name, ()), strict=False):
            shapes.append(Line(tips := tuple(at(place, end) for end in bar), ink, 1.2))
            shapes += [Line(((u - 4, v), (u + 4, v)), ink, 1.2) for u, v in tips]
        shapes += [Line(tuple(points), ink, 2, dashed), *(Circle(u, v, *dot) for u, v in points)]
        key.append(([Line(((-12, 0), (9, 0)), ink, 2, dashed), Circle(0, 0, *dot)], name))
    told = (f"{name}: {listed(map(_number, ys), most=12)}" for name, ys in series.items())
    alt = f"Chart of {up} against {across}. {'; '.join(told)}."
    chart = Picture(left + _WIDE + 12, foot + 44, shapes, alt)
    show(with_legend(chart, key if len(key) > 1 else [], margin=6))


def bars(sizes: Mapping[Any, float], *, across: str, log: bool = False) -> None:
    """A labelled bar for each entry, from the top down, with its number at its end."""
    left = 22 + max(text_width(str(name), 13) for name in sizes)
    _, share = _axis([*(s for s in sizes.values() if s > 0 or not log), 1 if log else 0], log)
    foot, zero = 10 + 30 * len(sizes), left + 440 * share(1 if log else 0)
    shapes: list[Shape] = [Line(((zero, 6), (zero, foot)), GREY)]
    for index, (name, size) in enumerate(sizes.items()):
        y, end = 25 + 30 * index, left + 440 * share(size) if size else zero
        box = min(zero, end), y - 11, abs(end - zero), 22
        shapes += [
            rectangle(box, _RESULT_FILLS.get(name, GREY), INK, 0.7),
            Text(left - 10, y, str(name), 13, INK, "end"),
            Text(max(zero, end) + 6, y, _number(size), 13, INK, "start"),
        ]
    words = f"{across} (log scale)" if log else across
    shapes.append(Text(left, foot + 14, words, 13, GREY, "start"))
    told = "; ".join(f"{name}: {_number(size)}" for name, size in sizes.items())
    width = left + max(520, text_width(words, 13))
    show(Picture(width, foot + 30, shapes, f"Chart of {across}. {told}."))


def coloured(games: Mapping[str, Game]) -> None:
    """Some small games side by side, each as its coloured tree under its title."""
    trees = {title: game_tree(game) for title, game in games.items()}
    _row([graph_picture(t, colour(t), title=title, legend=False) for title, t in trees.items()])


def returned(tree: Graph, function: Callable[[Any], object]) -> None:
    """A tree with what a function returns for each node's position, uncoloured."""
    values = {node: Worth(function(tree.nodes[node]["position"])) for node in tree}
    show(graph_picture(tree, values, title=f"What {function.__name__} returns at each node"))


def highlights(
    graph: Graph, values: Mapping[Node, Any], parts: Mapping[str, Iterable[Node] | None]
) -> None:
    """The same graph several times side by side, with another part picked out in each."""
    _row(
        [graph_picture(graph, values, highlight=p, title=t, legend=False) for t, p in parts.items()]
    )


def _row(pictures: Sequence[Picture]) -> None:
    show(flow(pictures, widest=1200))


def starts(games: Mapping[str, Game], size: float = 130) -> None:
    """Some games side by side, each as its opening position over its title."""
    _row([captioned(card(game, game.start, size), title, 13) for title, game in games.items()])


def numbered_moves(game: Game, positions: Mapping[str, Position], size: float = 190) -> None:
    """Some positions side by side, with each move's number where that move is made."""
    cards = []
    for title, position in positions.items():
        board = game.picture(position) or grid_picture([])
        numbers = [
            Text(x + width / 2, y + height / 2, str(move), 0.26, PURPLE)
            for move, (x, y, width, height) in board.spots.items()
        ]
        board = Picture(board.width, board.height, [*board.shapes, *numbers])
        box = size, size * board.height / board.width
        shown = Picture(*box, framed(board, (0, 0, *box)), game.label(position))
        cards.append(captioned(shown, title, 13))
    _row(cards)


def hex_walk(game: Any, stones: str) -> None:
    """A full Hex board, with the border between the colours that starts at its top left corner."""
    n, position = game.size, game.position(stones)
    board, (x, y, width, height) = game.picture(position), game.picture(game.start).spots[0]

    def is_blue(cell: complex) -> bool:  # the column is its real part, and the row its imaginary
        row, column = int(cell.imag), int(cell.real)
        return row in (-1, n) or (0 <= column < n and position[row * n + column] == "X")

    blue, orange, ahead, points = -1j, complex(-1), 0j, []
    while any(0 <= c.real < n and 0 <= c.imag < n for c in (blue, orange, ahead)):
        corner = (blue + orange + ahead) / 3
        across, down = corner.real + corner.imag / 2, corner.imag * 3**0.5 / 2
        points.append((x + width / 2 + across, y + height / 2 + down))
        if is_blue(ahead):
            blue, ahead = ahead, ahead + orange - blue
        else:
            orange, ahead = ahead, ahead + blue - orange
    walked = Picture(board.width, board.height, [*board.shapes, Line(tuple(points), PURPLE, 0.14)])
    size = 400, 400 * board.height / board.width
    _row([Picture(*size, framed(walked, (0, 0, *size)), f"{board.alt}, with its border traced")])


def marked_cells(rows: Sequence[Iterable[object]], alt: str = "cells marked") -> None:
    """A board with something written in each cell."""
    board = grid_picture(rows)
    size = 44 * board.width, 44 * board.height
    _row([Picture(*size, framed(board, (0, 0, *size)), f"{alt} {board.alt}")])


def numbered_cells(rows: int, columns: int) -> None:
    """A board with each cell's number in it."""
    marked_cells([range(r * columns, (r + 1) * columns) for r in range(rows)], "cells numbered")
