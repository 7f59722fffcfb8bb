"""The m,n,k-games: tic-tac-toe on any board. A position is an integer, as `in_a_row` explains."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from gtlib.base.errors import GameError
from gtlib.base.numbers import ones, whole_number
from gtlib.base.shapes import Picture, Tag, grid_picture
from gtlib.game import MAX
from gtlib.games.shared.in_a_row import InARow
from gtlib.games.shared.typed import checked_side
from gtlib.rules.shortcuts import shortcut


class MNK(InARow):
    """`k` in a line wins, on a board of `rows` by `columns`. Moves are cells from 0, row by row.

    >>> game = MNK(3, 4, 3)
    >>> gt.solve(game, game.position("XX../OO../....")).best_moves()
    [2]
    """

    _player_names = "X", "O"

    def __init__(self, rows: int, columns: int, k: int) -> None:
        rows, columns = checked_side("rows", rows), checked_side("columns", columns)
        if (k := whole_number("k", k, 1)) > max(rows, columns):
            raise GameError(
                f"A line of {k} does not fit on a {rows}×{columns} board. Make k at most "
                f"{max(rows, columns)}; the order is MNK(rows, columns, k)."
            )
        bits = [[1 << y * (columns + 1) + x for x in range(columns)] for y in range(rows)]
        super().__init__(bits, columns + 1, k)
        self._bit_of = dict(enumerate(self._cells))
        images = [[row[::dx] for row in bits[::dy]] for dy in (1, -1) for dx in (1, -1)]
        if rows == columns:
            images += [[list(column) for column in zip(*image, strict=True)] for image in images]
        self._images = [[bit for row in image for bit in row] for image in images]

    @lru_cache(maxsize=1024)  # noqa: B019 (play asks again, once for each move)
    def moves(self, position: int) -> tuple[int, ...]:
        if self.score(position):
            return ()
        taken = position | position >> self.size
        return tuple([cell for cell, bit in self._bit_of.items() if not bit & taken])

    def _after(self, position: int, move: int) -> int:
        return position | self._bit_of[move] << (self.size if position.bit_count() & 1 else 0)

    @shortcut
    def array_moves(self, positions: Any, player: int) -> Iterator[tuple[Any, Any]]:
        taken = positions | positions >> self.size
        for bit in self._bit_of.values():
            [legal] = (taken & bit == 0).nonzero()
            yield legal, positions[legal] | (bit if player == MAX else bit << self.size)

    @shortcut
    def canonical(self, position: int) -> int:
        """The least of the board's reflections and turns: four, or eight on a square."""
        places = (divmod(place, self.size) for place in ones(position))
        stones = [(bit - bit // (self.columns + 1), side * self.size) for side, bit in places]
        return min(sum([image[cell] << shift for cell, shift in stones]) for image in self._images)

    def picture(self, position: int) -> Picture:
        board = grid_picture(
            self.label(position).split("/"),
            spots={move: divmod(move, self.columns) for move in self.moves(position)},
            line=self.winning_line(position),
        )
        tags = [Tag(n % self.columns, n // self.columns, str(n), 0.85, 0.55) for n in self._bit_of]
        return replace(board, tags=tags)

    @shortcut
    def _in_words(self) -> str:
        return f"Mark an empty cell. {self.k} in a line wins: across, down or on a diagonal."

    def move_label(self, position: int, move: int) -> str:
        return f"cell {move}"

    def __repr__(self) -> str:
        return f"MNK({self.rows}, {self.columns}, {self.k})"
