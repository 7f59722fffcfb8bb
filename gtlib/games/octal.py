"""Octal games, such as Kayles. A state is a tuple of the heaps left, smallest first."""

import re
from collections.abc import Hashable, Iterator, Sequence
from decimal import Decimal
from typing import Any

from gtlib.base.counters import drawn_as_counters, heaps_picture
from gtlib.base.errors import GameError
from gtlib.base.numbers import is_number
from gtlib.base.palette import GREY, INK
from gtlib.base.shapes import Box, Circle, Picture, Polygon, Shape, Text
from gtlib.base.words import brief, cleaned, one_line
from gtlib.cgt.algebra import Impartial
from gtlib.cgt.states import check_listable
from gtlib.game import MAX, MIN, Position
from gtlib.games.shared.typed import whole_numbers
from gtlib.rules.shortcuts import shortcut

Heaps = tuple[int, ...]
Knock = tuple[Sequence[int], range]  # the pins to click in a row, and those that then fall

_MOST_PINS = 30  # gaps included; more are drawn as heaps
_BODY = (0.1, 0.5), (0.32, 1.2), (0.18, 1.85), (-0.18, 1.85), (-0.32, 1.2), (-0.1, 0.5)


class Octal(Impartial):
    """Take counters from a heap and perhaps split it, as the digits of an octal code allow.

    The k-th digit after the point is for taking k counters. It adds 1 if that may leave no
    heap, 2 if it may leave one, and 4 if it may leave two. `heap` may be several heaps.

    >>> Octal(4, "0.07").options((4,))
    [(2,), (1, 1)]
    """

    _splits_heaps = True

    def __init__(self, heap: Any, code: str | float) -> None:
        self.code = _read_code(code)
        digits = enumerate(map(int, self.code.replace(".", "")))
        self._digits = [(take, digit) for take, digit in digits if digit]
        self.most_taken = self._digits[-1][0]
        super().__init__(heap)

    def _remains(self, heap: int) -> Iterator[tuple[int, list[Heaps]]]:
        """Each number that may be taken from a heap, and what that may leave."""
        for take, digit in self._digits:
            rest = heap - take
            remains: list[Heaps] = [()] if rest == 0 and digit & 1 else []
            if rest > 0 and digit & 2:
                remains.append((rest,))
            if digit & 4:
                remains += [(smaller, rest - smaller) for smaller in range(1, rest // 2 + 1)]
            yield take, remains

    def options(self, heaps: Heaps) -> list[Heaps]:
        splits = sum(digit >= 4 for _, digit in self._digits)
        check_listable(sum(2 * len(self._digits) + splits * h // 2 for h in set(heaps)), heaps)
        options: list[Heaps] = []
        for heap in dict.fromkeys(heaps):
            others = _without(heaps, heap)
            for _, remains in self._remains(heap):
                options += [tuple(sorted(others + new)) for new in remains] if others else remains
        return options

    @shortcut
    def parts(self, heaps: Heaps) -> list[Heaps]:
        return [(heap,) for heap in heaps]

    @shortcut
    def _values_to_prove(self, preperiod: int, period: int) -> float:
        """Guy and Smith: beyond this, the larger heap left by a move is in the periodic part."""
        return 2 * max(preperiod, 1) + 2 * period + self.most_taken

    @shortcut
    def _rules(self) -> Hashable:
        return Octal, tuple(self._digits)

    def as_state(self, given: Any) -> Heaps:
        heaps = whole_numbers([given] if is_number(given) else given, "A heap", "7 or (3, 4)")
        return tuple(sorted(heap for heap in heaps if heap))

    def as_position(self, given: Any) -> Position:
        pair = isinstance(given, tuple) and len(given) == 2 and all(map(is_number, given))
        if pair and given[1] in (MAX, MIN) and given != (1, 1):  # (1, 1) is a state as it stands
            raise GameError(
                f"{given} could be two heaps, or a heap and a player. Put the heaps in a tuple "
                f"of their own, as in (({given[0]},), gt.MAX) or ((1, {given[0]}), gt.MAX)."
            )
        return (self.as_state(given), MAX) if pair else super().as_position(given)

    def state_picture(self, heaps: Heaps) -> Picture | None:
        places = {
            tuple(sorted(_without(heaps, heap) + new)): [(index, new[-1] if new else 0, take or 1)]
            for index, heap in enumerate(heaps if drawn_as_counters(heaps) else ())
            for take, remains in self._remains(heap)
            for new in remains
        }
        # Room for as many heaps as play can make, within reason.
        split = min((take for take, digit in self._digits if digit & 4), default=None)
        most = sum(1 if split is None else (heap + split) // (split + 1) for heap in self.state)
        columns, tallest = max(len(self.state), min(most, 6)), max(self.state, default=0)
        hint = "Click the lowest counter to take. Any that are left above it make a new heap."
        alt = f"heaps {self.state_label(heaps)}"
        return heaps_picture(heaps, columns, tallest, alt, places, hint)

    @shortcut
    def _in_words(self) -> str:
        ways = (
            f"take {take} and leave {' or '.join(str(n) for n in range(3) if digit >> n & 1)}"
            for take, digit in self._digits
        )
        return f"Take counters from a heap, and leave its rest as heaps: {'; or '.join(ways)}."

    def state_label(self, heaps: Heaps) -> str:
        return one_line(",".join(map(str, heaps[:40]))) or "0"

    def _heaps_text(self) -> str:
        return str(sum(self.state)) if len(self.state) <= 1 else brief(self.state)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._heaps_text()}, {self.code!r})"


class _Pins(Octal):
    """An octal game whose heaps are rows of pins."""

    _hint = ""

    def _in_words(self) -> str:
        return ""  # its docstring says it better

    def _knocks(self, row: int) -> Iterator[Knock]:
        raise NotImplementedError

    def state_picture(self, heaps: Heaps) -> Picture | None:
        """The rows in one line, with a gap between each two and their sizes below."""
        room = max(sum(rows) + len(rows) - 1 for rows in (self.state, heaps, (2,)))
        if room > _MOST_PINS:
            return super().state_picture(heaps)
        shapes: list[Shape] = []
        targets: list[tuple[Heaps, list[Box]]] = []
        left = (room - sum(heaps) - len(heaps) + 1) / 2
        for index, row in enumerate(heaps):
            for x in (left + pin + 0.5 for pin in range(row)):
                shapes += [
                    Polygon(tuple((x + dx, y) for dx, y in _BODY), INK),
                    Circle(x, 0.4, 0.2, INK),
                ]
            shapes.append(Text(left + row / 2, 2.5, str(row), 0.9, GREY))
            for clicks, fallen in self._knocks(row):
                after = *heaps[:index], fallen.start, row - fallen.stop, *heaps[index + 1 :]
                move = tuple(sorted(filter(None, after)))
                targets.append((move, [(left + pin, 0, 1, 2) for pin in clicks]))
            left += row + 1
        alt = f"rows of {','.join(map(str, heaps)) or 0} pins"
        # No spots: the rows are sorted afresh, so the place of a move is not kept.
        return Picture(room, 3.1, shapes, alt, {}, targets, self._hint)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._heaps_text()})"


class Kayles(_Pins):
    """Knock down one pin, or two that stand side by side.

    It is the octal game 0.77.

    >>> gt.winning_moves(Kayles(5))
    [(2, 2)]
    """

    _hint = "Click a pin twice to knock it down alone, or click it and then its neighbour."

    def __init__(self, pins: Any) -> None:
        super().__init__(pins, "0.77")

    def _knocks(self, row: int) -> Iterator[Knock]:
        for pin in range(row):
            yield [pin], range(pin, pin + 1)
            if pin:
                yield [pin - 1, pin], range(pin - 1, pin + 1)
                yield [pin, pin - 1], range(pin - 1, pin + 1)


class DawsonsChess(_Pins):
    """Take one cell of a row, and its neighbours with it.

    It is the octal game 0.137.

    >>> list(gt.grundy_sequence(DawsonsChess(8)))
    [0, 1, 1, 2, 0, 3, 1, 1, 0]
    """

    _hint = "Click the cell, which is drawn as a pin."

    def __init__(self, cells: Any) -> None:
        super().__init__(cells, "0.137")

    def _knocks(self, row: int) -> Iterator[Knock]:
        return (([pin], range(max(0, pin - 1), min(row, pin + 2))) for pin in range(row))


def _without(heaps: Heaps, heap: int) -> Heaps:
    index = heaps.index(heap)
    return heaps[:index] + heaps[index + 1 :]


def _read_code(code: Any) -> str:
    text = format(Decimal(str(code)), "f") if isinstance(code, float) else str(code)
    text = re.sub(r"[·•⋅,]", ".", "".join(cleaned(text).split()))
    if not (match := re.fullmatch(r"([04]?)\.([0-7]*?)0*", text[:999])) or len(text) > 999:
        raise GameError(
            f"{brief(code)} is not an octal code. Write 0 (or 4, to allow splitting without "
            'taking), a point, and then digits from 0 to 7, as in "0.77".'
        )
    if match[1] != "4" and not match[2]:
        raise GameError(f'The octal code {brief(code)} allows no move. Try one such as "0.77".')
    return f"{match[1] or 0}.{match[2] or 0}"
