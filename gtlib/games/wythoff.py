"""Wythoff's game. A state is a pair of heaps, or the square of a queen heading for a corner."""

from collections.abc import Sequence
from math import isqrt
from typing import Any

from gtlib.base.counters import heaps_picture
from gtlib.base.errors import GameError
from gtlib.base.palette import GREY, INK, PAPER
from gtlib.base.shapes import Circle, Picture, margin_tags
from gtlib.base.words import brief
from gtlib.cgt.algebra import Impartial
from gtlib.cgt.states import check_listable
from gtlib.game import Position
from gtlib.games.shared.grids import grid_shapes
from gtlib.games.shared.typed import whole_numbers
from gtlib.rules.shortcuts import shortcut

Pair = tuple[int, int]

_WIDEST_BOARD = 21
_GOLDEN = (1 + 5**0.5) / 2


class Wythoff(Impartial):
    """Take any number of counters from one of two heaps, or the same number from both.

    >>> gt.outcome(Wythoff((3, 5))), gt.winning_moves(Wythoff((4, 6)))
    ('P', [(3, 5)])
    """

    def __init__(self, heaps: Any, second: int | None = None) -> None:
        super().__init__(heaps if second is None else (heaps, second))

    def options(self, heaps: Pair) -> list[Pair]:
        a, b = heaps
        check_listable(a + b + min(a, b), heaps)
        return (
            [(a - take, b) for take in range(1, a + 1)]
            + [(a, b - take) for take in range(1, b + 1)]
            + [(a - take, b - take) for take in range(1, min(a, b) + 1)]
        )

    @shortcut
    def _lost(self, heaps: Pair) -> bool:
        """Wythoff's theorem: the smaller heap is the whole part of φ times the difference."""
        gap = abs(heaps[0] - heaps[1])
        return min(heaps) == (gap + isqrt(5 * gap * gap)) // 2

    @shortcut
    def _guides(self) -> tuple[Sequence[float], str]:
        return (_GOLDEN, 1 / _GOLDEN), "slopes φ and 1/φ"

    def as_state(self, given: Any) -> Pair:
        heaps = whole_numbers(given, "A heap", "(3, 5)")
        if len(heaps) != 2:
            raise GameError(f"Wythoff's game has two heaps, as in (3, 5), not {brief(given)}.")
        return heaps[0], heaps[1]

    @shortcut
    def state_canonical(self, heaps: Pair) -> Pair:
        return min(heaps), max(heaps)

    def state_picture(self, heaps: Pair) -> Picture | None:
        """The queen, a to the right of the ringed corner and b above it; or two large heaps."""
        (a, b), side = heaps, 1 + max(*heaps, *self.state)
        if side > _WIDEST_BOARD:
            return heaps_picture(heaps, 2, side - 1, f"heaps {a} and {b}")
        shapes = grid_shapes("/".join(["." * side] * side))
        shapes.append(Circle(0.5, side - 0.5, 0.28, PAPER, GREY, 0.1))
        shapes.append(Circle(a + 0.5, side - b - 0.5, 0.44, INK))
        spots = {(x, y): (x, side - y - 1, 1, 1) for x, y in self.options(heaps)}
        hint = "The queen's column is heap 1, and her row heap 2. Click where she goes."
        tags = margin_tags(side, side, range(side), reversed(range(side)))
        return Picture(side, side, shapes, f"a queen at ({a}, {b})", spots, hint=hint, tags=tags)

    def state_label(self, heaps: Pair) -> str:
        return f"{heaps[0]},{heaps[1]}"

    @shortcut
    def move_label(self, position: Position, move: Pair) -> str:
        first, second = position[0][0] - move[0], position[0][1] - move[1]
        where = "both" if first and second else "heap 1" if first else "heap 2"
        return f"take {first or second} from {where}"
