"""What the games with numbered or named moves share: refusing a wrong move or position."""

from collections.abc import Callable
from typing import Any

from gtlib.base.errors import GameError
from gtlib.base.words import brief
from gtlib.game import Game, Move, Position


class BoardGame(Game):
    """A game that writes `_after` in place of `play`, and `position` to read a typed board."""

    position: Callable[..., Position]

    def _after(self, position: Position, move: Move) -> Position:
        """The position after a move that is known to be legal."""
        raise self._missing("_after(self, position, move)")

    def play(self, position: Position, move: Move) -> Position:
        if move not in self.moves(position):
            raise self._illegal(position, move)
        return self._after(position, move)

    @property
    def _play_listed(self) -> Callable[[Position, Move], Position]:
        """`play`, for a move that was listed and so needs no check."""
        return self._after if getattr(self.play, "__func__", None) is BoardGame.play else self.play

    def as_position(self, given: Any) -> Position:
        """A board as text or, if the start is a board and a player, such a pair."""
        if not isinstance(self.start, tuple):
            return self.position(given)
        if not isinstance(given, tuple) or len(given) != 2:
            raise self._not_a_position(given)
        return self.position(*given)

    def _illegal(self, position: Position, move: Move) -> GameError:
        legal = list(self.moves(position))
        advice = f"Choose one of {brief(legal)}." if legal else "The game is over."
        return GameError(f"{brief(move)} is not a move at {self.label(position)}. {advice}")

    def _not_a_position(self, given: Any) -> GameError:
        return GameError(
            f"{brief(given)} is not a position of {self!r}. Reach one from game.start with "
            "game.play, or make one with game.position(...)."
        )
