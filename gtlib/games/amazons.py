"""Amazons. A state is a board such as "x../.#o", in which "#" is burnt."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from gtlib.base.shapes import Picture
from gtlib.cgt.algebra import Piece
from gtlib.game import Position
from gtlib.games.shared.grids import GridGame, cell_name, changed, least_image, regions, stride_of
from gtlib.games.shared.typed import read_grid
from gtlib.rules.shortcuts import shortcut

_MOST_CLICKABLE = 5000  # moves
_SWAP = str.maketrans("xo", "ox")


class Amazons(GridGame):
    """Move an amazon as a chess queen, then shoot as a queen from there, and burn that cell.
    Nothing passes an amazon or a burnt cell. Left is blue, and Right orange.

    In text, Left has x and Right has o.

    >>> gt.value(Amazons("x.o")), gt.value(Amazons("x..o"))
    (∗, ±1)
    """

    def left(self, board: str) -> list[str]:
        return [move for move, _ in _moves(board, "x")]

    def right(self, board: str) -> list[str]:
        return [move for move, _ in _moves(board, "o")]

    @shortcut
    def parts(self, board: str) -> list[str]:
        """The rooms that burnt cells wall off from each other."""
        return [room for room in regions(board, "#", diagonal=True) if "." in room]

    @shortcut
    def _pieces(self, board: str) -> list[Piece]:
        """Exchanging the colours negates a room, so only one of the two is played."""
        rooms = regions(board, "#", diagonal=True)
        return [(self, *_either_colour(r)) for r in rooms if "." in r and ("x" in r or "o" in r)]

    def as_state(self, given: Any) -> str:
        advice = 'Write rows of equal length in x, o, "." and "#" for burnt, such as "x../.#o".'
        return read_grid(given, "xo.#", advice)

    def state_picture(self, board: str) -> Picture:
        routes = [route for mark in "xo" for route in islice(_moves(board, mark), _MOST_CLICKABLE)]
        hint = "Click an amazon, where it goes, and where it shoots."
        return self._board(board, routes, hint)

    @shortcut
    def move_label(self, position: Position, move: str) -> str:
        board, cells = position[0], changed(position[0], move)
        start = next(cell for cell in cells if board[cell] in "xo")
        end, burnt = (next(c for c in cells if move[c] == mark) for mark in (board[start], "#"))
        return "{} to {}, burning {}".format(*(cell_name(board, c) for c in (start, end, burnt)))


@lru_cache(maxsize=1 << 16)
def _either_colour(room: str) -> tuple[int, str]:
    swapped = least_image(room.translate(_SWAP).split("/"), may_turn=True)
    return (1, room) if room <= swapped else (-1, swapped)


@lru_cache(maxsize=256)
def _rays(size: int, stride: int) -> list[list[range]]:
    """For each cell of a board, the cells in each direction. A "/" ends a ray, as a wall does."""
    steps = dict.fromkeys(
        [-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1]
    )
    rays = ([range(cell + s, size if s > 0 else -1, s) for s in steps] for cell in range(size))
    return [[ray for ray in each if ray and ray[0] % stride != stride - 1] for each in rays]


def _reach(board: str, rays: list[range]) -> list[int]:
    cells = []
    for ray in rays:
        for cell in ray:
            if board[cell] != ".":
                break
            cells.append(cell)
    return cells


def _moves(board: str, own: str) -> Iterator[tuple[str, tuple[int, int, int]]]:
    """Each move, with the cells that it goes from, goes to, and burns."""
    rays, start = _rays(len(board), stride_of(board)), -1
    while (start := board.find(own, start + 1)) >= 0:
        lifted = f"{board[:start]}.{board[start + 1 :]}"
        for end in _reach(board, rays[start]):
            moved = f"{lifted[:end]}{own}{lifted[end + 1 :]}"
            for burnt in _reach(moved, rays[end]):
                yield f"{moved[:burnt]}#{moved[burnt + 1 :]}", (start, end, burnt)
