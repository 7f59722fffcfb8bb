"""What every board against the computer has: turns, undo, a new game, and who starts."""

import time
from typing import NamedTuple

from gtlib.game import Move, Position
from gtlib.players.own import Player
from gtlib.rules.checked import Rules
from gtlib.widgets.base import Panel, button, menu
from gtlib.widgets.thoughts import Thought

Level = int | str | Player  # a depth, "perfect", "human", or a function

_MOST_IN_A_ROW = 50  # with extra turns and a cycle, the computer might never hand the move back


class Turn(NamedTuple):
    """A move, and where it was played. The computer's has a level, and a thought if it searched."""

    position: Position
    move: Move
    level: Level | None = None
    thought: Thought | None = None


class Match(Panel):
    """A person's game against the computer: its turns, undo, a new game, and who starts."""

    def __init__(self, rules: Rules, computer_starts: bool, seconds: float = 0) -> None:
        self._rules, self._seconds, self._thinking = rules, seconds, False
        self._human = rules.player(rules.root) * (-1 if computer_starts else 1)
        self._turns: list[Turn] = []
        self._positions = [rules.root]
        super().__init__()
        self._reply()

    @property
    def position(self) -> Position:
        return self._positions[-1]

    @property
    def line(self) -> tuple[Move, ...]:
        return tuple(turn.move for turn in self._turns)

    def _decide(self, seconds: float) -> Turn:
        """The computer's move."""
        raise NotImplementedError

    def _humans(self, position: Position) -> bool:
        return self._rules.player(position) == self._human

    def _computer_to_move(self) -> bool:
        return bool(self._rules.moves(self.position)) and not self._humans(self.position)

    def _act(self, action: str, argument: str) -> None:
        rules = self._rules
        if action == "move":
            self._play(Turn(self.position, rules.moves(self.position)[int(argument)]))
        elif action == "undo":
            self._rewind(max(n for n, t in enumerate(self._turns) if self._humans(t.position)))
        elif action in ("new", "starts"):
            if argument:
                self._human = rules.player(rules.root) * (1 if argument == "you" else -1)
            self._rewind(0)
        if action in ("move", "new", "starts", "continue"):
            self._reply()

    def _play(self, turn: Turn) -> None:
        self._positions.append(self._rules.play(self.position, turn.move))
        self._turns.append(turn)

    def _rewind(self, plies: int) -> None:
        del self._turns[plies:], self._positions[plies + 1 :]

    def _reply(self) -> None:
        """Make the computer's moves. However many extra turns it gets, they share one clock."""
        deadline, self._thinking = time.monotonic() + self._seconds, self._computer_to_move()
        try:
            self._refresh()
            for count in range(_MOST_IN_A_ROW):
                if not self._computer_to_move():
                    break
                left = max(0, deadline - time.monotonic())
                self._play(self._decide(left / 2 if count else left * 0.8))
        finally:
            self._thinking = False
            self._refresh()

    def _controls(self) -> str:
        starter = "you" if self._humans(self._rules.root) else "computer"
        free, played = not self._thinking, any(self._humans(t.position) for t in self._turns)
        return (
            self._starters(starter, free)
            + button("undo", "Undo", enabled=free and played, repeats=True)
            + button("new", "New game", enabled=free)
        )

    def _starters(self, starter: str, free: bool) -> str:
        return menu("starts", "Who starts", {"you": "you", "computer": "computer"}, starter, free)
