"""Connect Four. A position is an integer, as `in_a_row` explains; bits run up each column."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from typing import Any

from gtlib.base.errors import GameError
from gtlib.base.palette import BLUE, GREY, INK, ORANGE, PAPER
from gtlib.base.shapes import Circle, Line, Picture, Shape, rectangle
from gtlib.game import MAX
from gtlib.games.shared.in_a_row import InARow
from gtlib.games.shared.typed import checked_side
from gtlib.rules.shortcuts import shortcut
from gtlib.solving.four_search import MOST_BITS
from gtlib.solving.oracle import Solver

_WORTH = 0, *(4**n for n in range(26))  # of a line still open to one player, by the stones on it


class ConnectFour(InARow):
    """Drop a stone into a column. Four in a line wins.

    A move is a column, from 0. Blue starts. In text, Blue's stones are X and Orange's are O.

    >>> game = ConnectFour(4, 4)
    >>> game.label(game.position([1, 1, 2]))
    '..../..../.O../.XX.'
    """

    _player_names = "Blue", "Orange"

    k = 4

    def __init__(self, columns: int = 7, rows: int = 6) -> None:
        columns, rows = checked_side("columns", columns), checked_side("rows", rows)
        bits = [[1 << x * (rows + 1) + y for x in range(columns)] for y in reversed(range(rows))]
        super().__init__(bits, rows + 1, self.k)
        self.bottom, self._top = sum(bits[-1]), sum(bits[0])
        self._columns = {x: sum(row[x] for row in bits) for x in range(columns)}
        self._open: dict[int, tuple[int, ...]] = {}  # the moves, by which top cells are filled

    def has_line(self, stones: int) -> bool:
        if self.k != 4:
            return super().has_line(stones)
        for step in self.steps:
            pairs = stones & stones >> step
            if pairs & pairs >> 2 * step:
                return True
        return False

    @lru_cache(maxsize=1024)  # noqa: B019 (play asks again, once for each move)
    def moves(self, position: int) -> tuple[int, ...]:
        if self.score(position):
            return ()
        full = (position | position >> self.size) & self._top
        if full not in self._open:
            self._open[full] = tuple(x for x, column in self._columns.items() if not column & full)
        return self._open[full]

    def _after(self, position: int, move: int) -> int:
        # Adding 1 at the foot of a column carries up to its first empty cell.
        stone = (position | position >> self.size) + self.bottom & self._columns[move]
        return position | (stone << self.size if position.bit_count() & 1 else stone)

    @shortcut
    def array_moves(self, positions: Any, player: int) -> Iterator[tuple[Any, Any]]:
        landings = (positions | positions >> self.size) + self.bottom
        for column in self._columns.values():
            stones = landings & column
            [legal] = (stones != 0).nonzero()  # indices are quicker to use than a mask
            yield legal, (positions | (stones if player == MAX else stones << self.size))[legal]

    @shortcut
    def canonical(self, position: int) -> int:
        """The lesser of the board and its mirror image."""
        stride, first = self.rows + 1, self._columns[0] | self._columns[0] << self.size
        mirrored = 0
        for x in range(self.columns):
            mirrored = mirrored << stride | position >> x * stride & first
        return min(position, mirrored)

    @shortcut
    def _solver(self) -> Solver | None:
        from gtlib.solving.four_solver import FourSolver

        fits = self.size <= MOST_BITS and self.columns <= 8 and min(self.columns, self.rows) > 1
        return FourSolver(self) if fits else None

    def heuristic(self, position: int) -> float:
        """Blue's open lines less Orange's, kept between −1 and 1 so that a win is better.

        A line with one, two or three stones counts 0.001, 0.004 or 0.016.
        """
        orange, lead = position >> self.size, 0
        for row, lines in self._lines_from:
            if not row & (position | orange):  # nor then is there a stone above it
                break
            for line in lines:
                if not line & orange:
                    lead += _WORTH[(line & position).bit_count()]
                elif not line & position:
                    lead -= _WORTH[(line & orange).bit_count()]
        return max(-999, min(999, lead)) / 1000

    @cached_property
    def _lines_from(self) -> list[tuple[int, list[int]]]:
        """Each row from the bottom, with the lines whose lowest cell is in it."""
        lines = [sum(b << i * s for i in range(self.k)) for b in self._cells for s in self.steps]
        rows = [self.bottom << y for y in range(self.rows)]
        whole = [line for line in lines if line & self.board == line]
        return [(row, [x for x in whole if x & row and not x & row - self.bottom]) for row in rows]

    def order(self, position: int, moves: Iterable[int]) -> list[int]:
        """The moves from the centre outwards, since central stones lie on the most lines."""
        return sorted(moves, key=lambda x: abs(2 * x + 1 - self.columns))

    def position(self, text: str | Sequence[int]) -> int:
        """Read a board of X, O and ".", top row first, or play a list of columns from the start."""
        if isinstance(text, list | tuple | range):
            return reduce(self.play, text, self.start)
        if isinstance(text, str) and not text.strip().isdigit():
            return super().position(text)
        raise GameError(
            "Give the moves as a list of columns counted from 0, such as [3, 3, 2], or the board "
            f'as rows of X, O and ".", such as "{self.label(self.start)}".'
        )

    def as_position(self, given: Any) -> int:
        return self.position(given) if isinstance(given, list) else super().as_position(given)

    def _fault(self, position: int) -> str | None:
        stones = (position | position >> self.size) & self.board
        if stones + self.bottom & stones:
            return "a stone has an empty cell below it. Write the top row first."
        if stones and not position & self.bottom:
            return "X starts, so it has a stone in the bottom row. Check the marks."
        return super()._fault(position)

    def _newest(self, stones: int) -> int:
        return stones & ~(stones >> 1)

    def picture(self, position: int) -> Picture:
        shapes: list[Shape] = [rectangle((0, 0, self.columns, self.rows), None, GREY, 0.05)]
        rows = self.label(position).split("/")
        for y, row in enumerate(rows):
            for x, mark in enumerate(row):
                fill, rim = {"X": (BLUE, BLUE), "O": (ORANGE, ORANGE), ".": (PAPER, GREY)}[mark]
                shapes.append(Circle(x + 0.5, y + 0.5, 0.39, fill, rim, 0.03))
        if ends := self.winning_line(position):
            points = tuple((x + 0.5, y + 0.5) for y, x in ends)
            shapes += [Line(points, PAPER, 0.26), Line(points, INK, 0.13)]
        landing = {x: [row[x] for row in rows].count(".") - 1 for x in self.moves(position)}
        spots = {x: (x, y, 1.0, 1.0) for x, y in landing.items()}
        columns = [(x, [(x, 0, 1.0, self.rows)]) for x in landing]
        names = list(map(str, range(self.columns))), ()
        alt, hint = "/".join(rows), "Click anywhere in a column."
        return Picture(self.columns, self.rows, shapes, alt, spots, columns, hint, names)

    def move_label(self, position: int, move: int) -> str:
        return f"column {move}"

    def __repr__(self) -> str:
        return f"ConnectFour(columns={self.columns}, rows={self.rows})"
