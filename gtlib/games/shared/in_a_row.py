"""What MNK and Connect Four share: stones kept as bits, and lines found by shifting them.

Each cell has one bit. A spare bit, always 0, ends each row (or column), so that a line cannot
run off one edge and on at the other. A position is one integer: MAX's stones in the low `size`
bits, and MIN's in the next `size`.
"""

from collections.abc import Sequence
from numbers import Integral
from typing import Any

from gtlib.base.errors import GameError
from gtlib.game import MAX, MIN
from gtlib.games.shared.board_game import BoardGame
from gtlib.games.shared.typed import in_rows, read_board
from gtlib.rules.array_game import ArrayGame
from gtlib.rules.shortcuts import note_reset

Cell = tuple[int, int]  # row from the top, and column


class InARow(BoardGame, ArrayGame):
    """The players add stones in turn, X first, and `k` in a line wins.

    `bits[row][column]` is a cell's bit, and `stride` the distance between neighbouring rows
    (or columns) of bits.
    """

    start = 0
    score_range = (-1, 1)

    def __init__(self, bits: Sequence[Sequence[int]], stride: int, k: int) -> None:
        self.rows, self.columns, self.k = len(bits), len(bits[0]), k
        self.bits, self.board = bits, sum(map(sum, bits))
        self.size = self.board.bit_length() + 1
        self.steps = 1, stride, stride - 1, stride + 1  # the four directions
        self._cells = {bit: (y, x) for y, row in enumerate(bits) for x, bit in enumerate(row)}
        self.fits_arrays = 2 * self.size <= 64

    def __setattr__(self, name: str, value: Any) -> None:
        note_reset(self, name, value)
        if hasattr(self.moves, "cache_clear"):  # what it remembers may have been under other rules
            self.moves.cache_clear()
        super().__setattr__(name, value)

    def player(self, position: int) -> int:
        return MIN if position.bit_count() & 1 else MAX

    def score(self, position: int) -> int:
        if position.bit_count() & 1:
            return MAX if self.has_line(position & self.board) else 0
        return MIN if self.has_line(position >> self.size) else 0

    def has_line(self, stones: int) -> bool:
        """Whether there are k in a line."""
        return any(self._line_starts(stones, step) for step in self.steps)

    def _line_starts(self, stones: Any, step: int) -> Any:
        """The first cell of each line in one direction: of one board, or of an array of them."""
        for _ in range(self.k - 1):
            stones = stones & stones >> step
        return stones

    def ply(self, position: int) -> int:
        return position.bit_count()

    def array_scores(self, positions: Any, player: int) -> tuple[Any, Any]:
        # Only the player who has just moved can have a line. One side's stones fit in 32 bits.
        stones = (positions >> self.size if player == MAX else positions & self.board).astype("u4")
        across, down, rising, falling = (self._line_starts(stones, step) for step in self.steps)
        won = (across | down | rising | falling) != 0
        full = self.ply(int(positions[0])) == self.rows * self.columns
        return won | full, won.astype("i1") * -player

    def winning_line(self, position: int) -> tuple[Cell, Cell] | None:
        """The two ends of a winning line, if there is one."""
        for stones in position & self.board, position >> self.size:
            for step in self.steps:
                if starts := self._line_starts(stones, step):
                    first = starts & -starts
                    return self._cells[first], self._cells[first << step * (self.k - 1)]
        return None

    def position(self, text: str) -> int:
        """Read a board of X, O and ".", with "/" between its rows, the top row first."""
        cells = read_board(text, self.label(self.start))
        shifts = {"X": 0, "O": self.size}
        marked = zip(self._cells, cells, strict=True)
        return self._checked(sum(bit << shifts[mark] for bit, mark in marked if mark != "."))

    def as_position(self, given: Any) -> int:
        if isinstance(given, str):
            return self.position(given)
        if isinstance(given, bool) or not isinstance(given, Integral):
            raise self._not_a_position(given)
        position = int(given)
        if position & ~(self.board | self.board << self.size) or position & position >> self.size:
            raise self._not_a_position(given)
        return self._checked(position)

    def _checked(self, position: int) -> int:
        if fault := self._fault(position):
            raise GameError(f"The board {self.label(position)} is impossible: {fault}")
        return position

    def _fault(self, position: int) -> str | None:
        xs, os = position & self.board, position >> self.size
        if xs.bit_count() - os.bit_count() not in (0, 1):
            return (
                f"it has {xs.bit_count()} X and {os.bit_count()} O, but X starts and turns "
                "alternate. Check the marks."
            )
        waiting, moved = (xs, os) if self.player(position) == MAX else (os, xs)
        before = (moved ^ bit for bit in self._cells if bit & moved & self._newest(xs | os))
        if self.has_line(waiting) or (self.has_line(moved) and all(map(self.has_line, before))):
            return f"play went on after {self.k} in a line. Take back the later moves."
        return None

    def _newest(self, stones: int) -> int:
        """The stones that could have been the last one played."""
        return stones

    def label(self, position: int) -> str:
        os = position >> self.size
        cells = "".join("X" if position & bit else "O" if os & bit else "." for bit in self._cells)
        return "/".join(in_rows(cells, self.columns))
