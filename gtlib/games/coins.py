"""Coin turning. A state is a row of heads and tails, such as "HTTH". Coins are numbered from 0."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, combinations, islice
from typing import Any

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.palette import GREY, INK, PAPER
from gtlib.base.shapes import Circle, Picture, Shape, Text
from gtlib.base.words import brief, listed, opening
from gtlib.cgt.algebra import Impartial
from gtlib.game import Position
from gtlib.games.shared.grids import changed
from gtlib.games.shared.typed import read_strip
from gtlib.rules.shortcuts import shortcut

Rule = Callable[[int], Iterable[Iterable[int]]]


def turning_turtles(head: int) -> Iterator[tuple[int, ...]]:
    """Turn at most one other coin with it."""
    return chain([()], combinations(range(head), 1))


def mock_turtles(head: int) -> Iterator[tuple[int, ...]]:
    """Turn at most two other coins with it."""
    return chain(turning_turtles(head), combinations(range(head), 2))


def ruler(head: int) -> Iterator[range]:
    """They must lie side by side."""
    return (range(start, head) for start in range(head, -1, -1))


_RULES: dict[str, Rule] = {
    "turningturtles": turning_turtles,
    "mockturtles": mock_turtles,
    "ruler": ruler,
}
_MOST_MOVES = 300_000
_OVER = {"H": "T", "T": "H"}


class CoinTurning(Impartial):
    """Turn over some coins, of which the rightmost must go from heads to tails.

    `rule` is "Turning Turtles", "Mock Turtles" or "Ruler", or a function. That is given the place
    of the rightmost coin, and gives each set of places to its left that may be turned with it.

    >>> [gt.grundy(CoinTurning("T" * n + "H", "Mock Turtles")) for n in range(8)]
    [1, 2, 4, 7, 8, 11, 13, 14]
    >>> gt.grundy(CoinTurning("TTTH", lambda head: [[other] for other in range(head)]))
    3
    >>> gt.outcome(CoinTurning("HTHH", "Ruler"))
    'N'
    """

    def __init__(self, coins: str, rule: str | Rule = "Turning Turtles") -> None:
        name = re.sub(r"[\W_]", "", str(rule).lower())
        if not callable(rule) and name not in _RULES:
            raise GameError(
                'The rule must be "Turning Turtles", "Mock Turtles", "Ruler" or a function, not '
                f"{brief(rule)}."
            )
        self.rule = rule if callable(rule) else name  # a name outlasts a move, in a pickle
        self._name = "<a rule>" if callable(rule) else repr(rule)
        super().__init__(coins)

    def options(self, coins: str) -> list[str]:
        options = [move for move, _ in islice(self._turns(coins), _MOST_MOVES + 1)]
        if len(options) > _MOST_MOVES:
            raise TooLarge(f"This row has more than {_MOST_MOVES:,} moves. Take a shorter one.")
        return options

    def _turns(self, coins: str) -> Iterator[tuple[str, list[int]]]:
        """Each move, with the coins that it turns, from right to left."""
        rule = self.rule if callable(self.rule) else _RULES[self.rule]
        for head in (place for place, face in enumerate(coins) if face == "H"):
            for others in _checked(rule(head), head):
                turned, faces = sorted({head, *_checked(others, head)}, reverse=True), list(coins)
                if turned[0] != head or turned[-1] < 0:
                    raise GameError(
                        f"For the head at {head}, the rule turns {brief(others)}. Turn only coins "
                        "to its left, from 0, or the game may never end."
                    )
                for place in turned:
                    faces[place] = _OVER[faces[place]]
                yield "".join(faces), turned

    @shortcut
    def parts(self, coins: str) -> list[str]:
        """Each head by itself: a row is equal to the sum of these."""
        return ["T" * place + "H" for place, face in enumerate(coins) if face == "H"]

    def as_state(self, given: Any) -> str:
        return read_strip(given, "HT", 'Write one row of H and T, such as "HTTH".')

    def state_picture(self, coins: str) -> Picture:
        shapes: list[Shape] = []
        for x, face in enumerate(coins):
            fill, ink = (INK, PAPER) if face == "H" else (PAPER, GREY)
            shapes += [
                Circle(x + 0.5, 0.5, 0.42, fill, INK, 0.05),
                Text(x + 0.5, 0.5, face, 0.5, ink),
            ]
            shapes.append(Text(x + 0.5, 1.22, str(x), 0.36, GREY))
        turns = islice(self._turns(coins), 5000)
        targets = [(move, [(x, 0, 1, 1) for x in turned]) for move, turned in turns]
        hint = (
            "Click the coins to turn, from right to left. To stop early, click the last one again."
        )
        spots = {move: boxes[0] for move, boxes in targets}
        return Picture(len(coins), 1.5, shapes, coins, spots, targets, hint)

    @shortcut
    def _in_words(self) -> str:
        rule = self.rule if callable(self.rule) else _RULES[self.rule]
        return f"Turn over some coins, of which the rightmost must be a head. {opening(rule)}"

    def move_label(self, position: Position, move: str) -> str:
        return f"turn {listed(map(str, changed(position[0], move)))}"

    def __repr__(self) -> str:
        return f"{type(self).__name__}({brief(self.state)}, {self._name})"


def _checked(given: Any, head: int) -> Any:
    if not isinstance(given, Iterable) or isinstance(given, str):
        raise GameError(
            f"For the head at {head}, the rule gave {brief(given)} in place of a list. Return a "
            "list of lists of places, such as [[], [0], [0, 1]]."
        )
    return given
