"""Clobber. A state is a board such as "xo/ox"."""

from __future__ import annotations

import re
from collections.abc import Hashable
from functools import cache
from typing import Any

from gtlib.base.shapes import Picture
from gtlib.cgt.algebra import Partizan, Piece
from gtlib.game import MAX, Position
from gtlib.games.shared.grids import (
    WIDEST_TURNED,
    GridGame,
    cell_name,
    changed,
    digit_images,
    regions,
    stride_of,
)
from gtlib.games.shared.typed import read_grid
from gtlib.rules.shortcuts import shortcut

_SWAP = str.maketrans("12", "21")


class Clobber(GridGame):
    """Move a stone onto an opponent's beside, above or below it, which is removed.
    Left is blue, and Right orange.

    In text, Left has x and Right has o.

    >>> gt.value(Clobber("xxo")), gt.value(Clobber("xoxo"))
    (↑, {∗, ↑ | ∗, ↓})
    """

    def left(self, board: str) -> list[str]:
        return [move for move, _ in _captures(board, "x", "o")]

    def right(self, board: str) -> list[str]:
        return [move for move, _ in _captures(board, "o", "x")]

    @shortcut
    def parts(self, board: str) -> list[str]:
        """The groups of stones that touch, and have both colours."""
        groups = regions(board, ".")
        return [group for group in groups if "x" in group and "o" in group]

    @shortcut
    def _pieces(self, board: str) -> list[Piece]:
        digits = board[::-1].translate(str.maketrans("xo./", "1200"))
        return _Stones(stride_of(board), len(board))._pieces(int(digits, 16))

    def as_state(self, given: Any) -> str:
        advice = 'Write rows of equal length in x, o and "." for an empty cell, such as "xo/ox".'
        return read_grid(given, "xo.", advice)

    def state_picture(self, board: str) -> Picture:
        hint = "Click one of your stones, then the stone that it takes."
        return self._board(board, _captures(board, "x", "o") + _captures(board, "o", "x"), hint)

    @shortcut
    def move_label(self, position: Position, move: str) -> str:
        start, end = sorted(changed(position[0], move), key=lambda cell: move[cell] != ".")
        return f"{cell_name(move, start)} takes {cell_name(move, end)}"


@cache
def _touching(own: str, other: str, stride: int) -> re.Pattern[str]:
    """Finds the stones that have one of the other colour beside, above or below them."""
    row = f".{{{stride - 1}}}"
    return re.compile(f"{own}(?:(?={other}|{row}{other})|(?<={other}.)|(?<={other}{row}.))")


def _captures(board: str, own: str, other: str) -> list[tuple[str, tuple[int, int]]]:
    """Each move, with the cells that it goes from and to."""
    stride, moves, size = stride_of(board), [], len(board)
    for a in map(re.Match.start, _touching(own, other, stride).finditer(board)):
        after = f"{board[:a]}.{board[a + 1 :]}"
        for b in a - stride, a - 1, a + 1, a + stride:
            if 0 <= b < size and board[b] == other:
                moves.append((f"{after[:b]}{own}{after[b + 1 :]}", (a, b)))
    return moves


class _Stones(Partizan):
    """The game again, in a form that is quicker to value.

    A state has a hexadecimal digit for each cell: 1 for Left's stone, and 2 for Right's.
    """

    def __init__(self, stride: int, cells: int) -> None:
        self.start, self._stride, self._cells = (0, MAX), stride, cells
        self._ones = int("1" * max(cells, WIDEST_TURNED**2), 16)
        self._met: dict[int, tuple[int, int]] = {}

    def _options_for(self, board: int, player: int) -> Any:
        blue, orange, options = board & self._ones, board >> 1 & self._ones, []
        own, other, stone = (blue, orange, 1) if player == MAX else (orange, blue, 2)
        for step in 4, 4 * self._stride:
            up, down = stone | 3 << step, 3 | stone << step  # the mover leaves, and the other turns
            for places, change in (own & other >> step, up), (other & own >> step, down):
                while places:
                    places ^= (place := places & -places)
                    options.append(board ^ place * change)
        return options

    def _pieces(self, board: int) -> list[Piece]:
        pieces: list[Piece] = []
        row, ones = 4 * self._stride, self._ones
        live = (board | board >> 1) & ones
        while live:
            group, grown = 0, (first := live & -live)
            while grown != group and grown != live:
                group = grown
                grown = live & (group | group << 4 | group >> 4 | group << row | group >> row)
            live ^= grown
            if board & grown and board >> 1 & grown:  # it has both colours
                if (piece := self._met.get(group := (board & 3 * grown) // first)) is None:
                    piece = self._met[group] = self._turned(f"{group:x}")
                pieces.append((self, piece[0], piece[1]))
        return pieces

    def _turned(self, cells: str) -> tuple[int, int]:
        """A sign, and the least of a group's images. Swapping the colours negates a game."""
        same, swapped = (
            min(filter(None, digit_images(each, self._stride)))
            for each in (cells, cells.translate(_SWAP))
        )
        return (1, int(same, 16)) if same <= swapped else (-1, int(swapped, 16))

    def _rules(self) -> Hashable:
        return _Stones, self._stride, self._cells
