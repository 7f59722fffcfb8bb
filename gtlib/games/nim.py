"""Nim. A state is a tuple of heap sizes, in which an emptied heap keeps its place as 0."""

from typing import Any

from gtlib.base.counters import drawn_as_counters, heaps_picture
from gtlib.base.errors import GameError
from gtlib.base.numbers import is_number
from gtlib.base.shapes import Picture
from gtlib.base.words import one_line
from gtlib.cgt.algebra import Impartial, replaced
from gtlib.cgt.impartial import nim_sum
from gtlib.cgt.states import check_listable
from gtlib.game import Position
from gtlib.games.shared.typed import whole_numbers
from gtlib.rules.shortcuts import shortcut

Heaps = tuple[int, ...]


class Nim(Impartial):
    """Take any number of counters from one heap.

    >>> game = Nim((3, 4, 5))
    >>> gt.grundy(game), gt.winning_moves(game)
    (2, [(1, 4, 5)])
    """

    def __init__(self, heaps: Any, *more: int) -> None:
        super().__init__((heaps, *more) if more or is_number(heaps) else heaps)

    def options(self, heaps: Heaps) -> list[Heaps]:
        check_listable(sum(heaps), heaps)
        return [
            replaced(heaps, index, left)
            for index, heap in enumerate(heaps)
            for left in reversed(range(heap))
        ]

    @shortcut
    def parts(self, heaps: Heaps) -> list[Heaps]:
        return [(heap,) for heap in heaps]

    @shortcut
    def nimber(self, heaps: Heaps) -> int:
        """Bouton's theorem: add the heaps in binary, without carrying."""
        return nim_sum(heaps)

    @shortcut
    def _nim_heaps(self, heaps: Heaps) -> Heaps:
        return heaps

    @shortcut
    def _options_worth(self, heaps: Heaps, value: int) -> list[Heaps]:
        total = nim_sum(heaps)
        wanted = [heap ^ total ^ value for heap in heaps]
        return [replaced(heaps, i, left) for i, left in enumerate(wanted) if left < heaps[i]]

    @shortcut
    def _allows(self, position: Position, move: Any) -> bool:
        heaps = position[0]
        if type(move) is not tuple or type(heaps) is not tuple:
            return super()._allows(position, move)
        changed = [(old, new) for old, new in zip(heaps, move, strict=False) if old != new]
        if len(move) != len(heaps) or len(changed) != 1:
            return False
        [(old, new)] = changed
        return type(new) is int and 0 <= new < old

    def as_state(self, given: Any) -> Heaps:
        if isinstance(given, set | frozenset):
            raise GameError("A set loses equal heaps. Write a tuple, as in (3, 3, 5).")
        return whole_numbers(given, "A heap", "(3, 4, 5)")

    @shortcut
    def state_canonical(self, heaps: Heaps) -> Heaps:
        return tuple(sorted(heaps))

    def state_picture(self, heaps: Heaps) -> Picture | None:
        places = {
            replaced(heaps, index, left): [(index, left, 1)]
            for index, heap in enumerate(heaps if drawn_as_counters(heaps) else ())
            for left in range(heap)
        }
        tallest = max(self.state, default=0)
        return heaps_picture(heaps, len(heaps), tallest, f"heaps {self.state_label(heaps)}", places)

    def state_label(self, heaps: Heaps) -> str:
        return one_line(",".join(map(str, heaps[:40]))) or "0"

    @shortcut
    def move_label(self, position: Position, move: Heaps) -> str:
        index = next(i for i, heap in enumerate(position[0]) if heap != move[i])
        where = f" from heap {index + 1}" if len(move) > 1 else ""
        return f"take {position[0][index] - move[index]}{where}"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        # Showing a game lists its moves, which for huge heaps takes seconds.
        return super()._repr_mimebundle_(**options) if sum(self.state) <= 100_000 else None
