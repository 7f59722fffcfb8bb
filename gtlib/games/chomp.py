"""Chomp. A state is a tuple of how many squares are left in each row, from the top."""

from itertools import pairwise
from typing import Any

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.numbers import whole_number
from gtlib.base.palette import FAINT, GREY, INK, PAPER
from gtlib.base.shapes import Circle, Line, Picture, Shape, rectangle
from gtlib.base.words import brief, one_line
from gtlib.cgt.algebra import Impartial
from gtlib.game import Position
from gtlib.games.shared.typed import whole_numbers
from gtlib.rules.shortcuts import shortcut

Rows = tuple[int, ...]

MOST_SQUARES = 1000
_CHOCOLATE = "#b08358"


class Chomp(Impartial):
    """Bite off a square, with all below it and to its right. The top left square is poisoned.

    Nobody eats the poison: whoever is left with it has no move, and loses.

    >>> game = Chomp(3, 4)
    >>> [game.bite(game.state, move) for move in gt.winning_moves(game)]
    [(1, 2)]
    """

    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns = whole_number("rows", rows, 1), whole_number("columns", columns, 1)
        if self.rows * self.columns > MOST_SQUARES:
            raise TooLarge(f"A bar may have at most {MOST_SQUARES:,} squares. Take a smaller one.")
        super().__init__((self.columns,) * self.rows)

    def options(self, rows: Rows) -> list[Rows]:
        return [
            rows[:row] + tuple([min(length, column) for length in rows[row:]])
            for row, column in _bites(rows)
        ]

    def bite(self, rows: Rows, move: Rows) -> tuple[int, int]:
        """The (row, column) of the square that a move bites, with the poison at (0, 0)."""
        self.play((rows, 1), move)  # which refuses an illegal move
        row = next(row for row, length in enumerate(rows) if move[row] != length)
        return row, move[row]

    def as_state(self, given: Any) -> Rows:
        rows = whole_numbers(given, "A row's length", "(3, 2, 2)")
        fits = 0 < len(rows) <= self.rows and 0 < rows[0] <= self.columns
        if not fits or any(upper < lower for upper, lower in pairwise(rows)):
            raise GameError(
                f"{brief(given)} is not a state of {self!r}. Give the lengths of at most "
                f"{self.rows} rows: the first from 1 to {self.columns}, and none longer than the "
                "one before."
            )
        return rows + (0,) * (self.rows - len(rows))

    @shortcut
    def state_canonical(self, rows: Rows) -> Rows:
        if self.rows != self.columns:
            return rows
        return max(rows, tuple(sum(length > n for length in rows) for n in range(self.columns)))

    def state_picture(self, rows: Rows) -> Picture:
        shapes: list[Shape] = []
        for y, length in enumerate(rows):
            for x in range(self.columns):
                if x < length:
                    fill = _CHOCOLATE if x or y else INK
                    shapes.append(rectangle((x + 0.06, y + 0.06, 0.88, 0.88), fill, GREY, 0.03))
                else:
                    shapes.append(Circle(x + 0.5, y + 0.5, 0.08, FAINT))
        shapes += [Line(((0.28, y), (0.72, 1 - y)), PAPER, 0.12) for y in (0.28, 0.72)]
        places = zip(Chomp.options(self, rows), _bites(rows), strict=True)
        spots = {move: (column, row, 1, 1) for move, (row, column) in places}
        names = list(map(str, range(self.columns))), list(map(str, range(self.rows)))
        alt, hint = f"rows of {self.state_label(rows)}", "Click the square to bite."
        return Picture(self.columns, self.rows, shapes, alt, spots, None, hint, names)

    def state_label(self, rows: Rows) -> str:
        return one_line(",".join(str(length) for length in rows if length))

    def move_label(self, position: Position, move: Rows) -> str:
        return f"bite {self.bite(position[0], move)}"

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.rows}, {self.columns})"


def _bites(rows: Rows) -> list[tuple[int, int]]:
    return [(row, column) for row, length in enumerate(rows) for column in range(length)][1:]
