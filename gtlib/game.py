"""What a game is: a start, the moves, whose turn it is, and the score at the end."""

from collections.abc import Callable, Sequence
from typing import Any, Final, TypeAlias

import networkx as nx

from gtlib.base.errors import GameError
from gtlib.base.later import shown
from gtlib.base.pickles import pickled_by_name
from gtlib.base.shapes import Picture

MAX: Final = 1
MIN: Final = -1

Position: TypeAlias = Any  # immutable and hashable
Move: TypeAlias = Any  # hashable
Path: TypeAlias = tuple[Move, ...]  # the moves from the root: a node of a tree
Node: TypeAlias = Any  # a path in a tree, a position in a position graph
Value: TypeAlias = float  # any real number, from MAX's point of view
Evaluate: TypeAlias = Callable[[Position], Value]
Graph: TypeAlias = "nx.DiGraph[Node]"


@pickled_by_name  # so that a saved game still loads if this file moves
class Game:
    """The rules of a two-player, zero-sum game with no chance and nothing hidden.

    A game needs `start`, `moves`, `play` and `player`. The rest is optional.
    `games/hexapawn.py` is a short example.
    """

    start: Position
    score_range: tuple[Value, Value] | None = None  # least and greatest: lets a search stop early
    _player_names = "MAX", "MIN"

    def moves(self, position: Position) -> Sequence[Move]:
        """The legal moves: none exactly when the game is over."""
        raise self._missing("moves(self, position)")

    def play(self, position: Position, move: Move) -> Position:
        """The new position after the move."""
        raise self._missing("play(self, position, move)")

    def player(self, position: Position) -> int:
        """MAX or MIN, whoever is to move. Turns need not alternate."""
        raise self._missing("player(self, position)")

    def score(self, position: Position) -> Value:
        """What a finished position is worth to MAX. By default, whoever cannot move has lost."""
        return -self.player(position)

    def heuristic(self, position: Position) -> Value:
        """A guess at what an unfinished position is worth to MAX, for play against the clock."""
        return 0

    def canonical(self, position: Position) -> Position:
        """One representative of all the positions that are this one rotated, say, or mirrored."""
        return position

    def as_position(self, given: Any) -> Position:
        """The position meant by `given`, as in solve(game, given), or a GameError if none is."""
        return given

    def picture(self, position: Position) -> Picture | None:
        """The board as plain data (see `gt.grid_picture`), or None to show the label instead."""
        return None

    def label(self, position: Position) -> str:
        """A short line of text for a position."""
        return str(position)

    def move_label(self, position: Position, move: Move) -> str:
        """A short name for a move made in this position."""
        return str(move)

    def player_label(self, player: int) -> str:
        """What pictures and explanations call a player."""
        return self._player_names[0 if player == MAX else 1]

    def _missing(self, method: str) -> GameError:
        return GameError(f"{type(self).__name__} needs a method {method}. Add it to the class.")

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    _repr_mimebundle_ = shown  # in a notebook, a game draws itself
