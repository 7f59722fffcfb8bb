"""Dots and Boxes. A position is the lines drawn (a bit each), the boxes' owners, and the player."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache, reduce
from itertools import combinations, product
from typing import Any

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.limits import GRAPH_LIMIT, Meter
from gtlib.base.numbers import ones
from gtlib.base.palette import BLUE, INK, ORANGE
from gtlib.base.shapes import Circle, Line, Picture, Shape, Tag, rectangle
from gtlib.base.words import brief
from gtlib.game import MAX, MIN
from gtlib.games.shared.board_game import BoardGame
from gtlib.games.shared.typed import checked_side, in_rows
from gtlib.rules.checked import checked_player
from gtlib.rules.shortcuts import shortcut
from gtlib.solving.oracle import Solver
from gtlib.solving.solution import Verdict

State = tuple[int, str, int]

_MARK = {MAX: "X", MIN: "O"}
_MARGIN = 0.25
_MOST_LINES = 24  # for a table of one byte for each set of lines
_FEW_LINES = 17  # still to draw, for which `solve` goes through the positions themselves
_HOPELESS_LINES = 32  # still to draw: no memory holds a position for each set of them


class DotsAndBoxes(BoardGame):
    """Join two neighbouring dots. Whoever closes a box owns it and moves again. Most boxes wins.

    `rows` and `columns` count boxes, and the score is Blue's lead. Moves number the lines from 0:
    the horizontal ones row by row, and then the vertical ones. In text, Blue's boxes are X and
    Orange's are O.

    >>> gt.solve(DotsAndBoxes(1, 1)).value(), gt.solve(DotsAndBoxes(1, 2)).value()
    (-1, 0)
    """

    _player_names = "Blue", "Orange"

    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns = checked_side("rows", rows), checked_side("columns", columns)
        boxes = self.rows * self.columns
        self.start, self.score_range = (0, "." * boxes, MAX), (-boxes, boxes)
        # Each line and box is known by its centre, on a grid of half steps.
        height, width = 2 * self.rows, 2 * self.columns
        self._lines = [
            *product(range(0, height + 1, 2), range(1, width, 2)),
            *product(range(1, height, 2), range(0, width + 1, 2)),
        ]
        self._boxes = list(product(range(1, height, 2), range(1, width, 2)))
        index = {point: i for part in (self._lines, self._boxes) for i, point in enumerate(part)}
        self._sides = [
            sum(1 << index[side] for side in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)])
            for y, x in self._boxes
        ]
        points = self._lines + self._boxes
        images = [
            [(abs(top - y), abs(left - x)) for y, x in points]
            for top, left in product((0, height), (0, width))
        ]
        if height == width:
            images += [[(x, y) for y, x in image] for image in images]
        self._images = [[index[point] for point in image] for image in images]

    @lru_cache(maxsize=1024)  # noqa: B019 (play asks again, once for each move)
    def moves(self, position: State) -> tuple[int, ...]:
        return tuple(ones(~position[0] & (1 << len(self._lines)) - 1))

    def _after(self, position: State, move: int) -> State:
        drawn, owners, player = position[0] | 1 << int(move), position[1], position[2]
        closed = [box for box in self._beside[move] if not self._sides[box] & ~drawn]
        for box in closed:
            owners = owners[:box] + _MARK[player] + owners[box + 1 :]
        return drawn, owners, player if closed else -player

    @cached_property
    def _beside(self) -> dict[int, list[int]]:
        """The one or two boxes that each line is a side of."""
        boxes = defaultdict(list)
        for box, sides in enumerate(self._sides):
            for line in ones(sides):
                boxes[line].append(box)
        return boxes

    def player(self, position: State) -> int:
        return position[2]

    def score(self, position: State) -> int:
        return position[1].count("X") - position[1].count("O")

    def heuristic(self, position: State) -> int:
        """Blue's lead so far."""
        return self.score(position)

    @shortcut
    def canonical(self, position: State) -> State:
        """The least of the board's reflections and turns: four, or eight on a square."""
        drawn, owners, player = position
        lines, count = ones(drawn), len(self._lines)
        moved = [sum([1 << image[line] for line in lines]) for image in self._images]
        least, boxes = min(moved), list(re.finditer("[XO]", owners))

        def owned(image: list[int]) -> str:
            marks = ["."] * len(owners)
            for box in boxes:
                marks[image[count + box.start()]] = box[0]
            return "".join(marks)

        ties = (image for image, each in zip(self._images, moved, strict=True) if each == least)
        return least, min(map(owned, ties)) if boxes else owners, player

    @shortcut
    def _solver(self) -> Solver | None:
        return _ByLines(self, self.start) if len(self._lines) <= _MOST_LINES else None

    @shortcut
    def _verdicts(self, root: State) -> Mapping[State, Verdict] | None:
        left = len(self._lines) - root[0].bit_count()
        if left > _HOPELESS_LINES:
            raise TooLarge(
                f"With {left:,} lines still to draw, this game has 2^{left} positions or more. "
                "Start from a later one, or search part of it with alphabeta(depth=..., "
                "evaluate=...)."
            )
        by_lines = left > _FEW_LINES and len(self._lines) <= _MOST_LINES
        return _ByLines(self, root) if by_lines else None

    def position(self, moves: Iterable[int]) -> State:
        """The position after these lines are drawn, in this order."""
        if isinstance(moves, str) or not isinstance(moves, Iterable):
            raise GameError(f"Give the lines drawn as a list, such as [0, 2], not {brief(moves)}.")
        position: State = reduce(self.play, moves, self.start)
        return position

    def as_position(self, given: Any) -> State:
        match given:
            case (int(drawn), str(owners), player) if 0 <= drawn < 1 << len(self._lines):
                closed = [drawn & sides == sides for sides in self._sides]
                if set(owners) <= set("XO.") and closed == [owner != "." for owner in owners]:
                    return drawn, owners, checked_player(player)
        raise self._not_a_position(given)

    def picture(self, position: State) -> Picture:
        drawn, owners, _ = position
        shapes: list[Shape] = []
        for (y, x), owner in zip(self._boxes, owners, strict=True):
            if owner != ".":
                box = _at(x) - 0.34, _at(y) - 0.34, 0.68, 0.68
                shapes.append(rectangle(box, BLUE if owner == "X" else ORANGE))
        spots = {}
        for line, (y, x) in enumerate(self._lines):
            if drawn >> line & 1:
                ends = [(_at(x + way * (x % 2)), _at(y + way * (y % 2))) for way in (-1, 1)]
                shapes.append(Line(tuple(ends), INK, 0.09))
            else:
                w, h = (0.64, 0.36) if x % 2 else (0.36, 0.64)
                spots[line] = _at(x) - w / 2, _at(y) - h / 2, w, h
        for y, x in product(range(self.rows + 1), range(self.columns + 1)):
            shapes.append(Circle(_at(2 * x), _at(2 * y), 0.09, INK))
        size = self.columns + 2 * _MARGIN, self.rows + 2 * _MARGIN
        tags = [
            Tag(_at(x), _at(y), str(line), y % 2 * (-1.2 if x else 1.2), x % 2 * (-1 if y else 1))
            for line, (y, x) in enumerate(self._lines)
        ]
        hint = "Click where the line goes."
        return Picture(*size, shapes, self.label(position), spots, hint=hint, tags=tags)

    def label(self, position: State) -> str:
        drawn, owners, player = position
        boxes = "/".join(in_rows(owners, self.columns))
        return f"lines {ones(drawn)}, boxes {boxes}, {self.player_label(player)} to move"

    def move_label(self, position: State, move: int) -> str:
        return f"line {move}"

    def __repr__(self) -> str:
        return f"DotsAndBoxes({self.rows}, {self.columns})"


class _ByLines(Solver, Mapping[State, Verdict]):
    """What is still to be won depends only on the lines drawn, and not on who has which box.

    So it stands for every position with the root's lines, and lists one for each set of lines.
    """

    usual_nodes = GRAPH_LIMIT  # of which it needs none

    def __init__(self, game: DotsAndBoxes, root: State) -> None:
        self._game, self._root, self._size = game, root, len(game._lines)

    def __getitem__(self, position: State) -> Verdict:
        try:
            drawn, _, player = self._game.as_position(position)
        except GameError:
            raise KeyError(position) from None
        if self._root[0] & ~drawn:
            raise KeyError(position)
        gain = _gains(self._size, tuple(self._game._sides))[drawn]
        value = self._game.score(position) + player * int(gain)
        return value, self._size - drawn.bit_count() if value else None

    def __len__(self) -> int:
        return 1 << self._size - self._root[0].bit_count()

    def __iter__(self) -> Iterator[State]:
        free = self._game.moves(self._root)
        for count in range(len(free) + 1):
            for lines in combinations(free, count):
                yield reduce(self._game.play, lines, self._root)

    def value(self, position: State, meter: Meter) -> float:
        return self[position][0]

    def verdict(self, position: State, meter: Meter) -> Verdict:
        return self[position]

    def secures(self, position: State, side: int, verdict: tuple[float, int], meter: Meter) -> bool:
        return side * self[position][0] >= side * verdict[0]  # every game is equally long


@lru_cache(maxsize=1)
def _gains(lines: int, boxes: tuple[int, ...]) -> Any:
    """For each set of lines, the mover's lead in the boxes still open. The fullest come first."""
    import numpy as np

    gains, drawn = (
        np.zeros(1 << lines, np.int8),
        np.bitwise_count(np.arange(1 << lines, dtype="u4")),
    )
    with Meter("lines", lines, "", total=lines) as meter:
        for count in reversed(range(lines)):
            layer = np.flatnonzero(drawn == count).astype("u4")
            for sets in np.array_split(layer, len(layer) // 30_000 + 1):  # to stay in the cache
                best = np.full(len(sets), -99, np.int8)
                for line in range(lines):
                    after = sets | 1 << line
                    closed = np.zeros(len(sets), np.int8)
                    for box in (box for box in boxes if box >> line & 1):
                        closed += after & box == box
                    # Whoever closes a box moves again. A line that is drawn already is no move.
                    gain = closed + gains.take(after) * (2 * np.sign(closed) - 1)
                    np.maximum(best, gain - (after == sets) * np.int8(100), out=best)
                gains[sets] = best
            meter.add()
    return gains


def opener_margin(chains: Sequence[int], loops: Sequence[int] = ()) -> int:
    """The margin of whoever must open one of these long chains or loops.

    The other player takes it all, or pays to keep control (Berlekamp, The Dots and Boxes Game).
    """

    def margin(parts: list[tuple[int, int]]) -> int:
        rests = ((*part, margin(parts[:n] + parts[n + 1 :])) for n, part in enumerate(parts))
        return max((-max(c + rest, c - price - rest) for c, price, rest in rests), default=0)

    return margin([(c, 4) for c in chains] + [(c, 8) for c in loops])


def _at(half_steps: int) -> float:
    return _MARGIN + half_steps / 2
