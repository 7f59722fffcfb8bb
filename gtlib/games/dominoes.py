"""Cram and Domineering. A state is a board such as "#../#..": "." is free and "#" is covered."""

import re
from collections.abc import Hashable
from functools import cache
from typing import Any

from gtlib.base.numbers import whole_number
from gtlib.base.shapes import Box, Picture, numbered
from gtlib.base.words import brief
from gtlib.cgt.algebra import Combinatorial, Impartial, Partizan, Piece
from gtlib.game import MAX, Position
from gtlib.games.shared.grids import (
    changed,
    digit_images,
    grid_shapes,
    least_image,
    live_bits,
    regions,
    stride_of,
)
from gtlib.games.shared.typed import check_size, read_grid
from gtlib.rules.shortcuts import shortcut

_LOOKALIKES = str.maketrans("X_-·", "#...")


class _Dominoes(Combinatorial):
    _may_turn = False  # whether a quarter turn of the board leaves the game the same

    def __init__(self, rows: int | str, columns: int | None = None) -> None:
        if columns is not None or not isinstance(rows, str | list):
            height, width = whole_number("rows", rows, 1), whole_number("columns", columns, 1)
            check_size(height * width)
            rows = "/".join(["." * width] * height)
        super().__init__(rows)

    @shortcut
    def parts(self, board: str) -> list[str]:
        """The regions of free cells that can hold a domino, each cropped and turned one way."""
        return regions(board, "#", may_turn=self._may_turn)

    @shortcut
    def _pieces(self, board: str) -> list[Piece]:
        sign, rows = 1, board.split("/")
        if len(rows) > len(rows[0]):  # bits spread along a row at once, but down one at a time
            sign, board = -1, "/".join(map("".join, zip(*rows, strict=True)))
        bits = (_CramRegions if self._may_turn else _Regions)(stride_of(board))
        return [(bits, sign * way, part) for _, way, part in bits._pieces(live_bits(board, "#"))]

    def as_state(self, given: Any) -> str:
        advice = (
            'Write rows of equal length, with "." for a free cell and "#" for a covered one, such '
            'as "#../#..".'
        )
        return read_grid(given, ".#", advice, _LOOKALIKES)

    @shortcut
    def state_canonical(self, board: str) -> str:
        rows = board.split("/")
        square = len(rows) == len(rows[0])
        return least_image(rows, self._may_turn and square)

    def state_picture(self, board: str) -> Picture:
        spots = {move: _domino(board, move) for move in _down(board) + _across(board)}
        size = stride_of(board) - 1, board.count("/") + 1
        # A target lies along the line between two cells. It is smaller if others lie across it.
        along, over = (0.6, 0.4) if self._may_turn else (1, 1)
        targets = []
        for move, (x, y, width, height) in spots.items():
            w, h = (along, over) if height == 2 else (over, along)
            targets.append((move, [(x + (width - w) / 2, y + (height - h) / 2, w, h)]))
        hint, shapes = "Click the dot between the two cells.", grid_shapes(board)
        return Picture(*size, shapes, board, spots, targets, hint, tiles=True, tags=numbered(*size))

    def move_label(self, position: Position, move: str) -> str:
        column, row, width, _ = _domino(position[0], move)
        return f"{'across' if width == 2 else 'down'} from ({row}, {column})"

    def __repr__(self) -> str:
        rows = self.state.split("/")
        board = brief(self.state) if "#" in self.state else f"{len(rows)}, {len(rows[0])}"
        return f"{type(self).__name__}({board})"


class Cram(_Dominoes, Impartial):
    """Cover two free cells with a domino, either way round.

    Give the size, or a board.

    >>> gt.outcome(Cram(2, 4)), gt.winning_moves(Cram(1, 4))
    ('P', ['.##.'])
    """

    _may_turn = True

    def options(self, board: str) -> list[str]:
        return _down(board) + _across(board)


class Domineering(_Dominoes, Partizan):
    """Cover two free cells with a domino: Left vertically, and Right horizontally.

    Give the size, or a board.

    >>> gt.number(Domineering(3, 4)), gt.outcome(Domineering("../.#"))
    (Fraction(-3, 2), 'N')
    """

    def left(self, board: str) -> list[str]:
        return _down(board)

    def right(self, board: str) -> list[str]:
        return _across(board)


class _Regions(Combinatorial):
    """Domineering again, in a form that is quicker to value.

    A state has a bit for each free cell. A piece is one region, turned one way.
    """

    def __init__(self, stride: int) -> None:
        self.start, self._stride = (0, MAX), stride
        self._met: dict[int, tuple[int, int]] = {}

    def _options_for(self, free: int, player: int) -> tuple[int, ...]:
        stride = self._stride
        step = stride if player == MAX else 1
        places, domino, options = free & free >> step, 1 | 1 << step, []
        while places:
            places ^= (place := places & -places)
            rest = free ^ place * domino
            rest &= rest << 1 | rest >> 1 | rest << stride | rest >> stride  # less any lone cell
            options.append(rest and rest // (rest & -rest))
        return tuple(options)

    def _pieces(self, free: int) -> list[Piece]:
        pieces: list[Piece] = []
        stride, met = self._stride, self._met
        while free:
            region, grown = 0, (first := free & -free)
            while grown != region and grown != free:
                region = grown
                grown = free & (region | region >> 1 | region << stride | region >> stride)
                grown |= free & ~(free + grown)  # a carry runs on to the end of each row
            region = grown
            free ^= region
            if (piece := met.get(region := region // first)) is None:
                piece = met[region] = self._turned(region)
            pieces.append((self, piece[0], piece[1]))
        return pieces

    def _turned(self, region: int) -> tuple[int, int]:
        """A sign, and the least of a region's images. A quarter turn negates a game."""
        upright, turned = digit_images(f"{region:b}", self._stride)
        return (1, int(upright, 2)) if not turned or upright <= turned else (-1, int(turned, 2))

    def _rules(self) -> Hashable:
        return type(self).__name__, self._stride


class _CramRegions(_Regions, Impartial):
    def _options_for(self, free: int, player: int) -> tuple[int, ...]:
        return super()._options_for(free, MAX) + super()._options_for(free, -MAX)


def _covered(board: str, step: int) -> list[str]:
    """Each way to cover a free cell and the one `step` further on."""
    places = map(re.Match.start, _free_pairs(step).finditer(board))
    return [f"{board[:i]}#{board[i + 1 : i + step]}#{board[i + step + 1 :]}" for i in places]


@cache
def _free_pairs(step: int) -> re.Pattern[str]:
    return re.compile(rf"\.(?=.{{{step - 1}}}\.)")


def _down(board: str) -> list[str]:
    return _covered(board, stride_of(board))


def _across(board: str) -> list[str]:
    return _covered(board, 1)


def _domino(board: str, move: str) -> Box:
    first = changed(board, move)[0]
    row, column = divmod(first, stride_of(board))
    return (column, row, 2, 1) if board[first + 1] != move[first + 1] else (column, row, 1, 2)
