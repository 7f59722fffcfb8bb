"""Toppling Dominoes. A state is a row such as "LRE", with "." where a domino has fallen."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from gtlib.base.palette import BLUE, GREY, INK, MIST, ORANGE, PAPER
from gtlib.base.shapes import Box, Line, Picture, Shape, Text, margin_tags, rectangle
from gtlib.cgt.algebra import Partizan
from gtlib.game import MAX, MIN, Position
from gtlib.games.shared.grids import changed
from gtlib.games.shared.typed import read_strip
from gtlib.rules.shortcuts import shortcut

_LOOKS = {"L": (BLUE, PAPER), "R": (ORANGE, INK), "E": (MIST, INK)}


class TopplingDominoes(Partizan):
    """Topple a domino to the left or the right, and all beyond it fall, as far as the next gap.
    Left may topple an L, Right an R, and either an E.

    >>> gt.value(TopplingDominoes("LRL")), gt.value(TopplingDominoes("LLRR"))
    (1/2, ±1)
    """

    def left(self, row: str) -> list[str]:
        return [move for move, _, _ in _topples(row, "LE")]

    def right(self, row: str) -> list[str]:
        return [move for move, _, _ in _topples(row, "RE")]

    @shortcut
    def parts(self, row: str) -> list[str]:
        """The runs of dominoes that stand."""
        return [min(run, run[::-1]) for run in re.findall("[LRE]+", row)]

    @shortcut
    def state_canonical(self, row: str) -> str:
        return min(row, row[::-1])

    def as_state(self, given: Any) -> str:
        advice = "Write one row of L (Left's), R (Right's) and E (either's), such as \"LRE\"."
        return read_strip(given, "LRE.", advice)

    def state_picture(self, row: str) -> Picture:
        shapes: list[Shape] = [Line(((0, 1.7), (len(row), 1.7)), GREY, 0.06)]
        for x, mark in enumerate(row):
            if mark in _LOOKS:
                fill, ink = _LOOKS[mark]
                shapes.append(rectangle((x + 0.22, 0.1, 0.56, 1.6), fill, INK, 0.04))
                shapes.append(Text(x + 0.5, 0.5, mark, 0.5, ink, bold=True))
        targets: list[tuple[str, list[Box]]] = [
            (move, [(x + side / 2, 0.1, 0.5, 1.6)]) for move, x, side in _topples(row, "LRE")
        ]
        hint = "Click the left or right side of a domino to topple it that way."
        spots, tags = {m: box for m, [box] in targets}, margin_tags(len(row), 1.8, range(len(row)))
        owners = {box: {"L": MAX, "R": MIN}.get(row[int(box[0])], 0) for _, [box] in targets}
        return Picture(len(row), 1.8, shapes, row, spots, targets, hint, tags=tags, owners=owners)

    @shortcut
    def move_label(self, position: Position, move: str) -> str:
        fallen = changed(position[0], move)
        return f"topple {fallen[0]} to {fallen[-1]}" if fallen[1:] else f"topple {fallen[0]}"


def _topples(row: str, own: str) -> Iterator[tuple[str, int, int]]:
    """Each move, the domino pushed, and 0 if it falls to the left or 1 if to the right."""
    for run in re.finditer("[LRE]+", row):
        for x in range(*run.span()):
            if row[x] in own:
                for side, (a, b) in enumerate([(run.start(), x + 1), (x, run.end())]):
                    yield row[:a] + "." * (b - a) + row[b:], x, side
