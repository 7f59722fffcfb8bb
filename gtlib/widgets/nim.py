"""A Nim board to play on, with the heaps in binary beside it."""

from html import escape
from typing import Any

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.palette import GREY, INK, YELLOW
from gtlib.base.shapes import Circle, Line, Picture, Shape, Text, rectangle
from gtlib.base.words import brief
from gtlib.cgt.algebra import replaced
from gtlib.cgt.impartial import nim_sum
from gtlib.cgt.questions import winning_moves
from gtlib.games.nim import Heaps, Nim
from gtlib.pictures.svg import spot, svg
from gtlib.rules.checked import Rules
from gtlib.rules.misere import Misere, misere as misere_game
from gtlib.widgets.base import Page, button, menu
from gtlib.widgets.match import Match, Turn

MOST_HEAPS, MOST_COUNTERS = 10, 31
_LEFT, _TOP, _ROW, _PITCH, _DIGIT = 72, 30, 34, 26, 26


class NimBoard(Match):
    """What `play_nim` returns. `heaps` is the board now."""

    def __init__(self, game: Nim, misere: bool, computer_starts: bool, binary: bool) -> None:
        self._start, self._misere, self._binary = game.state, misere, binary
        super().__init__(Rules(game), computer_starts)

    @property
    def heaps(self) -> Heaps:
        return tuple(self.position[0])

    def _winning_moves(self) -> list[Any]:
        return winning_moves(misere_game(Nim(self.heaps)) if self._misere else Nim(self.heaps))

    def _decide(self, seconds: float) -> Turn:
        """Win if that is possible. If not, take as little as can be, and wait for a mistake."""
        stall = replaced(self.heaps, self.heaps.index(max(self.heaps)), max(self.heaps) - 1)
        return Turn(self.position, next(iter(self._winning_moves()), stall))

    def _act(self, action: str, argument: str) -> None:
        if action == "leave":
            index, left = map(int, argument.split(","))
            self._play(Turn(self.position, replaced(self.heaps, index, left)))
            self._reply()
        elif action == "binary":
            self._binary = not self._binary
        elif action == "rules":
            self._misere = argument == "misere"
            super()._act("new", "")
        else:
            super()._act(action, argument)

    def _story(self) -> str:
        """The last move of each side, and how things stand."""
        words = []
        for before, after, *_ in self._turns[-2:]:
            who = "You" if self._humans(before) else "The computer"
            move = self._rules.game.move_label(before, after).replace("take", f"{who} took")
            words.append(move + f", leaving a nim-sum of {nim_sum(after)}" * self._binary + ".")
        if not any(self.heaps):
            won = self._humans(self.position) == self._misere
            return " ".join([*words, "You win!" if won else "The computer wins."])
        if self._thinking:
            return " ".join(words)
        if self._binary:
            if self._misere and sum(heap > 1 for heap in self.heaps) <= 1:
                words.append("Take care: from here misère play differs from normal play.")
            lost = not self._winning_moves()
            verdict = "a P-position: every move loses" if lost else "an N-position: you can win"
            words.append(f"This is {verdict}.")
        return " ".join([*words, "Click a counter to take it and all those to its right."])

    def _still(self) -> Picture:
        start, heaps, before = self._start, self.heaps, self._positions[-2:][0][0]
        size_x, foot = _LEFT + _PITCH * max(start) + 26, _TOP + _ROW * len(heaps)
        shapes: list[Shape] = [Text(size_x, _TOP / 2, "size", 12, GREY)]
        for index, heap in enumerate(heaps):
            y = _TOP + _ROW * (index + 0.5)
            shapes += [Text(10, y, f"heap {index + 1}", 13, GREY, "start")]
            shapes += [Text(size_x, y, str(heap), 16)]
            for n in range(before[index]):
                x, gone = _LEFT + _PITCH * (n + 0.5), n >= heap
                shapes.append(Circle(x, y, 10, None if gone else INK, GREY, 1, dashed=gone))
        alt, left = f"Nim heaps of {', '.join(map(str, heaps))}", size_x + 30
        if not self._binary:
            return Picture(left, foot + 8, shapes, alt)
        digits, total = max(start).bit_length(), nim_sum(heaps)
        for column, place in enumerate(reversed(range(digits))):
            x = left + _DIGIT * (column + 0.5)
            if total >> place & 1:
                shapes.append(rectangle((x - 11, _TOP, 22, foot - _TOP + _ROW), YELLOW))
            shapes.append(Text(x, _TOP / 2, str(1 << place), 12, GREY))
            for row, size in enumerate((*heaps, total)):
                y, digit = _TOP + _ROW * (row + 0.5), size >> place & 1
                shapes.append(Text(x, y, str(digit), 16, INK if digit else GREY, bold=bool(digit)))
        right, y = left + _DIGIT * digits, foot + _ROW / 2
        shapes += [
            Line(((size_x - 16, foot), (right, foot))),
            Text(size_x - 24, y, "nim-sum", 13, GREY, "end"),
            Text(size_x, y, str(total), 16, bold=True),
        ]
        return Picture(right + 10, foot + _ROW + 8, shapes, f"{alt}, with nim-sum {total}")

    def _render(self) -> Page:
        # Each target reaches to the end of its heap, so hovering shows all that would be taken.
        targets = [
            spot(
                (_LEFT + _PITCH * left, _TOP + _ROW * index + 2, _PITCH * (heap - left), _ROW - 4),
                f"take {heap - left} from heap {index + 1}",
                f'data-action="leave:{index},{left}"',
            )
            for index, heap in enumerate(self.heaps)
            for left in range(heap)
        ]
        rules = {"normal": "Normal: last counter wins", "misere": "Misère: last counter loses"}
        controls = [
            menu("rules", "Rules", rules, "misere" if self._misere else "normal"),
            self._controls(),
            button("binary", "Hide binary" if self._binary else "Show binary"),
        ]
        words = f'<p role="status">{escape(self._story())}</p>'
        return Page("".join(controls), svg(self._still(), "".join(targets)), words)

    def __repr__(self) -> str:
        kind = "Misère Nim board" if self._misere else "Nim board"
        return f"<{kind}: {self.heaps}. Run the cell to use it.>"


def play_nim(
    heaps: Any = (3, 4, 5),
    *more: int,
    misere: bool = False,
    first: str = "you",
    binary: bool = True,
) -> NimBoard:
    """A widget for playing Nim against a perfect opponent, with the heaps and nim-sum in binary.

    `heaps` is up to 10 heaps of up to 31 counters, or a `Nim` game. `first` is "you" or
    "computer". With `binary=False` the digits and the verdict start hidden.

    >>> play_nim((3, 4, 5), first="computer").heaps
    (1, 4, 5)
    """
    if not isinstance(misere, bool) or not isinstance(binary, bool):
        raise GameError("misere and binary must each be True or False, with no quotation marks.")
    if isinstance(heaps, Misere):
        heaps, misere = heaps.normal, True
    game = Nim(heaps.state if type(heaps) is Nim else heaps, *more)
    if len(game.state) > MOST_HEAPS or max(game.state, default=0) > MOST_COUNTERS:
        raise TooLarge(
            f"The board holds up to {MOST_HEAPS} heaps of up to {MOST_COUNTERS} counters. "
            "For more, use gt.winning_moves(gt.games.Nim(heaps))."
        )
    if not any(game.state):
        raise GameError("There are no counters to take. Give some heaps, as in (3, 4, 5).")
    if (starter := str(first).strip().lower()) not in ("you", "computer"):
        raise GameError(f'first must be "you" or "computer", not {brief(first)}.')
    return NimBoard(game, misere, starter == "computer", binary)
