"""Hex. A position is a string of the cells, row by row, in X (Blue), O (Orange) and a dot."""

from functools import lru_cache
from math import cos, pi, sin

from gtlib.base.errors import GameError
from gtlib.base.palette import BLUE, GREY, ORANGE, PAPER
from gtlib.base.shapes import Box, Line, Picture, Polygon, Shape, Tag, stone
from gtlib.game import MAX, MIN
from gtlib.games.shared.board_game import BoardGame
from gtlib.games.shared.typed import checked_side, in_rows, read_board
from gtlib.rules.shortcuts import shortcut

_RISE = 3**0.5 / 2  # from one row to the next
_CORNERS = [(sin(k * pi / 3) / 3**0.5, -cos(k * pi / 3) / 3**0.5) for k in range(6)]
_MARGIN = 0.15
_BITS = {mark: {ord(c): str(int(c == mark)) for c in "XO./"} for mark in "XO."}


class Hex(BoardGame):
    """Place stones in turn. Blue must join top to bottom, and Orange left to right.

    Blue is MAX, and X in text. Moves are the cells from 0, row by row. Cell (r, c) touches the four
    beside, above and below it, and also (r + 1, c − 1) and (r − 1, c + 1).

    >>> solution = gt.solve(Hex(3))
    >>> [cell for cell in range(9) if solution.value(Hex(3).play(Hex(3).start, cell)) == gt.MAX]
    [2, 3, 4, 5, 6]
    """

    score_range = (-1, 1)
    _player_names = "Blue", "Orange"

    def __init__(self, size: int) -> None:
        self.size = checked_side("size", size)
        self.start = "." * self.size**2

    def _stones_needed(self, position: str, own: str, most: int) -> int:
        """The fewest more stones that would join a player's sides, or `most` if that is fewer."""
        n = self.size
        rows = in_rows(position, n) if own == "X" else [position[c::n] for c in range(n)]
        cells = "/".join(rows)[::-1]  # as bits, with a 0 after each row
        stones, empty = (int(cells.translate(_BITS[mark]), 2) for mark in (own, "."))
        top, reached = (1 << n) - 1, 0

        def beside(group: int) -> int:
            return (
                top
                | group << 1
                | group >> 1
                | group << n
                | group >> n
                | group << n + 1
                | group >> n + 1
            )

        for needed in range(most):
            while grown := beside(reached) & stones & ~reached:
                reached |= grown
            if reached >> (n + 1) * (n - 1):
                return needed
            reached |= beside(reached) & empty
        return most

    @lru_cache(maxsize=1024)  # noqa: B019 (play asks again, once for each move)
    def moves(self, position: str) -> tuple[int, ...]:
        return (
            () if self.score(position) else tuple([i for i, c in enumerate(position) if c == "."])
        )

    def _after(self, position: str, move: int) -> str:
        return (
            f"{position[:move]}{'X' if self.player(position) == MAX else 'O'}{position[move + 1 :]}"
        )

    def player(self, position: str) -> int:
        return MAX if position.count("X") == position.count("O") else MIN

    def score(self, position: str) -> int:
        mover, mark = (MAX, "X") if position.count("X") > position.count("O") else (MIN, "O")
        return 0 if self._stones_needed(position, mark, 1) else mover

    def heuristic(self, position: str) -> float:
        """A hundredth for each stone fewer that Blue needs than Orange does."""
        blue, orange = (self._stones_needed(position, mark, 2 * self.size) for mark in "XO")
        return (orange - blue) / 100

    @shortcut
    def canonical(self, position: str) -> str:
        """The greater of the board and its half turn."""
        return max(position, position[::-1])

    def position(self, text: str) -> str:
        """Read a board of X, O and ".", with "/" between its rows, the top row first."""
        board = read_board(text, self.label(self.start))
        if board.count("X") - board.count("O") not in (0, 1):
            fault = "X starts and turns alternate. Check the marks."
        elif not self._stones_needed(board, "X" if self.player(board) == MAX else "O", 1):
            fault = "play went on after a win. Take back the later moves."
        else:
            return board
        raise GameError(f"The board {self.label(board)} is impossible: {fault}")

    def picture(self, position: str) -> Picture:
        n, spots, open_cells = self.size, dict[int, Box](), set(self.moves(position))
        cells, sides, tags = list[Shape](), list[Shape](), list[Tag]()
        for cell, mark in enumerate(position):
            row, column = divmod(cell, n)
            x, y = _MARGIN + 0.5 + column + row / 2, _MARGIN + 3**-0.5 + row * _RISE
            corners = tuple((x + dx, y + dy) for dx, dy in _CORNERS)
            cells.append(Polygon(corners, PAPER, GREY, 0.04))
            tags.append(Tag(x, y, str(cell), down=-1))
            cells += stone(x, y, MAX if mark == "X" else MIN, radius=0.34) if mark != "." else []
            rims = (row == 0, 5, BLUE), (row == n - 1, 2, BLUE)
            for on_rim, first, colour in (
                *rims,
                (column == 0, 3, ORANGE),
                (column == n - 1, 0, ORANGE),
            ):
                sides += [Line((corners * 2)[first : first + 3], colour, 0.26)] * on_rim
            spots |= {cell: (x - 0.4, y - 0.4, 0.8, 0.8)} if cell in open_cells else {}
        size = 2 * _MARGIN + n + (n - 1) / 2, 2 * (_MARGIN + 3**-0.5) + (n - 1) * _RISE
        hint = "Click a cell."
        return Picture(*size, sides + cells, self.label(position), spots, hint=hint, tags=tags)

    def label(self, position: str) -> str:
        return "/".join(in_rows(position, self.size))

    def move_label(self, position: str, move: int) -> str:
        return f"cell {move}"

    def __repr__(self) -> str:
        return f"Hex({self.size})"
