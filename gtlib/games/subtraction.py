"""Subtraction games. A state is the size of the heap."""

from collections.abc import Hashable
from typing import Any

from gtlib.base.counters import heap_picture
from gtlib.base.errors import GameError
from gtlib.base.numbers import whole_number
from gtlib.base.shapes import Picture
from gtlib.base.words import one_line
from gtlib.cgt.algebra import Impartial
from gtlib.game import Position
from gtlib.games.shared.typed import whole_numbers
from gtlib.rules.shortcuts import shortcut


class Subtraction(Impartial):
    """Take from one heap any of the `allowed` numbers of counters.

    >>> game = Subtraction(9, {2, 3, 7})
    >>> [gt.grundy(game, heap) for heap in range(10)]
    [0, 0, 1, 1, 2, 0, 0, 1, 1, 2]
    """

    def __init__(self, heap: int, allowed: Any) -> None:
        sizes = whole_numbers(allowed, "Each number in the subtraction set", "{1, 2, 3}", least=1)
        if not sizes:
            raise GameError("The subtraction set is empty. Allow some move, as in {1, 2, 3}.")
        self.allowed = tuple(sorted(set(sizes)))
        super().__init__(heap)

    def options(self, heap: int) -> list[int]:
        return [heap - take for take in self.allowed if take <= heap]

    @shortcut
    def _values_to_prove(self, preperiod: int, period: int) -> float:
        """A value depends only on the max(allowed) before it, so one such run must repeat."""
        return preperiod + period + max(self.allowed)

    @shortcut
    def _rules(self) -> Hashable:
        return Subtraction, tuple(self.allowed)

    def as_state(self, given: Any) -> int:
        return whole_number("The heap", given)

    def state_picture(self, heap: int) -> Picture:
        return heap_picture(heap, self.state, self.options(heap))

    @shortcut
    def _in_words(self) -> str:
        sizes = one_line(" or ".join(map(str, self.allowed)), 200)
        return f"Take {sizes} of the heap's counters."

    def move_label(self, position: Position, move: int) -> str:
        return f"take {position[0] - move}"

    def __repr__(self) -> str:
        allowed = one_line(", ".join(map(str, self.allowed)))
        return f"{type(self).__name__}({self.state}, {{{allowed}}})"
