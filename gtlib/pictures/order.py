"""The partial order of values, as `born_by` gives it: greater games are higher up."""

from statistics import fmean

import networkx as nx

from gtlib.base.palette import FAINT, GREY
from gtlib.base.shapes import Line, Picture, Shape
from gtlib.cgt.questions import outcome
from gtlib.game import Graph, Node
from gtlib.pictures.looks import OUTCOMES, swatch, token, token_width, with_legend

_MOST_NAMED = 100


def order_picture(graph: Graph) -> Picture:
    """Each value in the colour of its outcome class. A large order is drawn in dots."""
    rows, named = list(nx.topological_generations(graph)), len(graph) <= _MOST_NAMED
    step = max(token_width(repr(v), 24) for v in graph) + 14 if named else 11
    pitch, width = 46 if named else 15, max(620, step * max(map(len, rows)) + 20)
    xs: dict[Node, float] = {}
    for row in rows:  # each over the middle of those just below it
        row.sort(key=lambda value: fmean([xs[below] for below in graph.pred[value]] or [0]))
        xs |= {value: width / 2 + step * (n - (len(row) - 1) / 2) for n, value in enumerate(row)}
    ys = {value: 20 + pitch * n for n, row in enumerate(rows[::-1]) for value in row}
    ink, thick = (GREY, 1.2) if named else (FAINT, 0.4)
    shapes: list[Shape] = [
        Line(((xs[a], ys[a]), (xs[b], ys[b])), ink, thick) for a, b in graph.edges
    ]
    classes = {value: outcome(value) for value in graph}
    for value, letter in classes.items():
        text = repr(value) if named else None
        size = (token_width(text, 24), 24) if text else (8, 8)
        shapes += token(xs[value], ys[value], size, "round", OUTCOMES[letter], text)
    alt = f"{len(graph):,} values in {len(rows)} rows, from {rows[0][0]!r} up to {rows[-1][0]!r}."
    key = [
        (swatch(OUTCOMES[c], False), OUTCOMES[c].meaning) for c in "LRNP" if c in classes.values()
    ]
    return with_legend(Picture(width, pitch * (len(rows) - 1) + 40, shapes, alt), key)
