"""What the games on a grid share. A board is its rows, from the top, with "/" between them."""

from __future__ import annotations

from collections.abc import Sequence

from gtlib.base.palette import FAINT, GREY
from gtlib.base.shapes import Box, Line, Picture, Shape, numbered, rectangle, stone
from gtlib.cgt.algebra import Partizan
from gtlib.game import MAX, MIN
from gtlib.rules.shortcuts import shortcut

WIDEST_TURNED = 12  # a wider board's regions, if turned, would make very long numbers
_BITS = {dead: {ord(c): str(int(c not in (dead, "/"))) for c in "xo.#/"} for dead in ".#"}


def stride_of(board: str) -> int:
    """How far along the text the cell below is."""
    return board.find("/") + 1 or len(board) + 1


def cell_box(board: str, index: int) -> Box:
    """Where a cell of the text is in the picture."""
    row, column = divmod(index, stride_of(board))
    return column, row, 1, 1


def cell_name(board: str, index: int) -> str:
    """A cell's (row, column), from 0."""
    return str(divmod(index, stride_of(board)))


def changed(board: str, move: str) -> list[int]:
    """The cells in which two boards differ."""
    return [index for index, cell in enumerate(board) if move[index] != cell]


def live_bits(board: str, dead: str) -> int:
    """A bit for each cell that is not `dead`, at its place in the text. A "/" is a 0."""
    return int(board[::-1].translate(_BITS[dead]), 2)


def regions(board: str, dead: str, diagonal: bool = False, may_turn: bool = True) -> list[str]:
    """The connected groups of two or more cells that are not `dead`, cropped and turned one way."""
    stride, found = stride_of(board), []
    live = whole = live_bits(board, dead)
    while live:
        group, grown = 0, live & -live
        while grown != group:
            group, row = grown, grown | grown << 1 | grown >> 1
            seed = row if diagonal else grown
            grown = live & (row | seed << stride | seed >> stride)
        live ^= group
        if group & group - 1:
            cells, rest, columns = board, group, 0
            if group != whole:
                marked = zip(board, f"{group:b}"[::-1].ljust(len(board)), strict=True)
                cells = "".join([cell if bit == "1" else dead for cell, bit in marked])
            while rest:
                rest, row = divmod(rest, 1 << stride)
                columns |= row
            left, right = (columns & -columns).bit_length() - 1, columns.bit_length()
            top = ((group & -group).bit_length() - 1) // stride * stride
            rows = [cells[at + left : at + right] for at in range(top, group.bit_length(), stride)]
            found.append(least_image(rows, may_turn))
    return found


def least_image(rows: list[str], may_turn: bool) -> str:
    """The least of a board's reflections. If it may be turned, it is laid on its longer side."""
    if may_turn and len(rows) >= len(rows[0]):
        turned = least_image(list(map("".join, zip(*rows, strict=True))), False)
        return turned if len(rows) > len(rows[0]) else min(turned, least_image(rows, False))
    upright, flipped = "/".join(rows), "/".join(rows[::-1])
    return min(upright, flipped, upright[::-1], flipped[::-1])


def digit_images(cells: str, stride: int) -> tuple[str, str]:
    """The least of a region's reflections, and the least of its quarter turns if those fit.

    The region is digits, `stride` to a row, of which the last is always 0.
    """
    # A shift keeps every neighbour, but may wrap the rows round. An empty column is the edge.
    while cells[::stride].strip("0"):
        cells = "0" + cells
    cells += "0" * (-len(cells) % stride)
    rows = [cells[start : start + stride] for start in range(0, len(cells), stride)]
    a, b = cells.strip("0"), "".join(rows[::-1]).strip("0")
    upright = min(a, b, a[::-1], b[::-1])
    if len(rows) >= stride or stride > WIDEST_TURNED:
        return upright, ""
    gap, columns = "0" * (stride - len(rows)), [cells[x::stride] for x in range(stride)]
    a, b = gap.join(columns).strip("0"), gap.join(columns[::-1]).strip("0")
    return upright, min(a, b, a[::-1], b[::-1])


def grid_shapes(board: str) -> list[Shape]:
    """The lines of a board, with "#" filled in, x as a blue disc and o as an orange one."""
    height, width = board.count("/") + 1, stride_of(board) - 1
    shapes: list[Shape] = [Line(((x, 0), (x, height)), FAINT, 0.06) for x in range(1, width)]
    shapes += [Line(((0, y), (width, y)), FAINT, 0.06) for y in range(1, height)]
    for index, cell in enumerate(board):
        x, y, _, _ = cell_box(board, index)
        if cell == "#":
            shapes.append(rectangle((x + 0.08, y + 0.08, 0.84, 0.84), GREY))
        elif cell in "xo":
            shapes += stone(x + 0.5, y + 0.5, MAX if cell == "x" else MIN)
    return [*shapes, rectangle((0, 0, width, height), None, GREY, 0.06)]


class GridGame(Partizan):
    """A partizan game of x and o on a board, whose rules are the same in every direction."""

    def _board(self, board: str, routes: Sequence[tuple[str, Sequence[int]]], hint: str) -> Picture:
        """The picture, given the cells to click for each move. The last of them is its spot."""
        targets = [(move, [cell_box(board, cell) for cell in cells]) for move, cells in routes]
        size = stride_of(board) - 1, board.count("/") + 1
        spots = {move: boxes[-1] for move, boxes in targets}
        return Picture(*size, grid_shapes(board), board, spots, targets, hint, tags=numbered(*size))

    @shortcut
    def state_canonical(self, board: str) -> str:
        rows = board.split("/")
        return least_image(rows, len(rows) == len(rows[0]))
