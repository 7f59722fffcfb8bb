"""Drawing a graph or some positions, on the screen or into a file.

Python in a browser has no matplotlib, and there pictures are SVG.
"""

from __future__ import annotations

import os
import sys
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from html import escape
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, cast

from gtlib.base.errors import GameError
from gtlib.base.files import write
from gtlib.base.limits import GRAPH_LIMIT
from gtlib.base.shapes import Picture
from gtlib.base.tables import NO_MATHS
from gtlib.cgt.thermographs import Thermograph
from gtlib.game import Game, Graph, Move, Node, Position
from gtlib.pictures.cards import positions_picture
from gtlib.pictures.compose import titled
from gtlib.pictures.graphs import graph_picture
from gtlib.pictures.svg import image, svg
from gtlib.pictures.thermographs import thermograph_picture

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Bundle = tuple[dict[str, Any], dict[str, Any]]

_FOLDING = ContextVar("folding", default=False)


def draw(
    graph: Graph | Game | Thermograph,
    values: Mapping[Node, Any] | None = None,
    *,
    ax: Axes | None = None,
    highlight: Iterable[Node] | None = None,
    line: Iterable[Move] | None = None,
    style: str = "auto",
    shapes: str = "squares",
    title: str | None = None,
    legend: bool = True,
    exact: bool = False,
    max_nodes: int = GRAPH_LIMIT,
) -> Axes:
    """Draw a graph, a game's tree or a thermograph, coloured by `values`; return the axes.

    `highlight` is a subtree or some nodes to pick out, such as a `strategy_tree`; `line` is a
    sequence of moves from the root. `style` is the first of "boards", "nodes", "dots" and
    "summary" that fits the page, unless one is named. The values of a cut-off graph are shown
    as estimates, unless `exact` says that they are true values, such as a solution's.
    With `shapes="triangles"`, MAX moves at △ and MIN at ▽.

    >>> tree = gt.game_tree(gt.from_nested([[1, 0], -1]))
    >>> draw(tree, gt.colour(tree)).get_label()[:34]
    '5 nodes in 3 layers of 1, 2 and 2.'
    """
    options = highlight, line, style, shapes, legend, exact, max_nodes
    return cast("Axes", show(_picture(graph, values, *options, title=title), ax))


def _picture(subject: Any, *arguments: Any, title: str | None = None, **options: Any) -> Picture:
    if isinstance(subject, Thermograph):
        return titled(thermograph_picture(subject), title)
    return graph_picture(subject, *arguments, title=title, **options)


def draw_positions(
    game: Game,
    positions: Iterable[Position],
    captions: Iterable[object] | None = None,
    *,
    values: Iterable[Any] | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw some positions side by side, each with its caption and value, and return the axes.

    `captions` and `values` are lists in the same order, or dicts by position.

    >>> draw_positions(gt.games.TicTacToe(), ["X../.../..."], ["a corner"]).get_label()
    'X../.../... (a corner)'
    """
    return cast("Axes", show(positions_picture(game, positions, captions, values), ax))


def show(picture: Picture, ax: Axes | None = None) -> Any:
    """Paint a picture on the axes or a new figure, and return them. Without matplotlib, show it."""
    if ax is None and not _as_png():
        return display_picture(picture)
    return canvas().show(picture, ax)


def save(
    graph: Graph | Game | Thermograph,
    path: str | os.PathLike[str],
    values: Mapping[Node, Any] | None = None,
    **options: Any,
) -> None:
    """Write what `draw` would draw to a .png, .svg or .pdf file, replacing any that is there.

    The options are those of `draw`, except `ax`.
    """
    _save(path, partial(_picture, graph, values, **options))


def save_positions(
    game: Game,
    positions: Iterable[Position],
    path: str | os.PathLike[str],
    captions: Iterable[object] | None = None,
    *,
    values: Iterable[Any] | None = None,
) -> None:
    """Write what `draw_positions` would draw to a .png, .svg or .pdf file, replacing any there."""
    _save(path, partial(positions_picture, game, positions, captions, values))


def _save(path: str | os.PathLike[str], picture: Callable[[], Picture]) -> None:
    formats = {
        ".png": lambda: canvas().png(picture(), zoom=2),
        ".svg": lambda: svg(picture()).encode(),
        ".pdf": lambda: canvas("pdf").pdf([picture()]),
    }
    write(path, formats)


@contextmanager
def reveal(summary: str = "Show the answer") -> Iterator[None]:
    """Fold what is printed and drawn inside, until the reader opens it. That needs no kernel."""
    from IPython.display import display
    from IPython.utils.capture import capture_output

    if inline := sys.modules.get("matplotlib_inline.backend_inline"):
        inline.flush_figures()  # or what was drawn before would be shown after
    token = _FOLDING.set(True)
    try:
        with capture_output(stderr=False) as caught:
            yield
    finally:
        _FOLDING.reset(token)
    shown = [{"text/plain": caught.stdout.rstrip()}] * bool(caught.stdout)
    shown += [output.data for output in caught.outputs if not output.transient]  # no progress bar
    parts = (each.get("text/html") or f"<pre>{escape(each['text/plain'])}</pre>" for each in shown)
    body = "".join(f"<div>{part}</div>" for part in parts)
    page = f'<details class="{NO_MATHS}"><summary>{escape(summary)}</summary>{body}</details>'
    text = "\n".join(each["text/plain"] for each in shown)
    display({"text/html": page, "text/plain": text}, raw=True)


def _as_png() -> bool:
    """A folded picture is part of the HTML that nbval compares, and only SVG is always the same."""
    return not _FOLDING.get() and bool(find_spec("matplotlib"))


def canvas(painter: str = "canvas") -> Any:
    """A module that needs matplotlib to paint: `canvas` or `pdf`."""
    if not find_spec("matplotlib"):
        raise GameError("PNG, PDF, GIF and ax= need matplotlib, which is not here. Save as .svg.")
    return import_module(f"gtlib.pictures.{painter}")


def bundle(picture: Picture) -> Bundle:
    """A picture for a notebook, in one of the two forms that an untrusted one shows."""
    if _as_png():
        data = b64encode(canvas().png(picture, zoom=1.5)).decode()
        about = {"alt": picture.alt, "width": round(picture.width)}
        return {"image/png": data}, {"image/png": about}
    return {"text/html": image(picture)}, {}


def display_picture(picture: Picture) -> None:
    """Show it now, as an output of its own."""
    from IPython.display import display

    data, metadata = bundle(picture)
    display({**data, "text/plain": f"<Picture: {picture.alt}>"}, metadata=metadata, raw=True)
