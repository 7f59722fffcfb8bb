"""A game's answers, checked. Algorithms ask through here, so that they hold no validation."""

from copy import copy
from enum import Enum
from numbers import Real
from types import MethodType
from typing import Any, Self

from gtlib.base.errors import GameError
from gtlib.base.later import as_combinatorial, game_of_text
from gtlib.base.limits import IMAGES, Count
from gtlib.base.numbers import is_number, plain
from gtlib.base.words import brief
from gtlib.game import MAX, MIN, Evaluate, Game, Move, Position, Value
from gtlib.rules.shortcuts import check_symmetric


def checked_player(player: Any, name: str = "player") -> int:
    """MAX or MIN, or an error that names the argument."""
    if isinstance(player, bool) or not isinstance(player, Real) or player not in (MAX, MIN):
        raise GameError(f"{name} must be gt.MAX (+1) or gt.MIN (-1), not {brief(player)}.")
    return MAX if player == MAX else MIN


def checked_game(game: Any) -> Game:
    """The game, which may be given as text or a number; or an error that says how to make one."""
    if isinstance(game, str):
        game = game_of_text(game)
    elif is_number(game):
        game = as_combinatorial(game)
    if isinstance(game, Game):
        return game
    if isinstance(game, type) and issubclass(game, Game):
        advice = f"That is the class: call it, as in {game.__name__}()."
    elif isinstance(game, list | tuple | dict):
        advice = "Make a game of it with gt.from_nested(...)."
    elif hasattr(game, "successors"):
        advice = "For a graph, pass graph.graph['game'] or gt.from_networkx(graph, root)."
    else:
        advice = "Take one from gt.games, or write a subclass of gt.Game."
    shown = "a graph" if hasattr(game, "successors") else brief(game)
    raise GameError(f"Expected a game, not {shown}. {advice}")


def check_functions(**given: Any) -> None:
    """Refuse an argument that is neither a function nor None."""
    for name, function in given.items():
        if function is not None and not callable(function):
            raise GameError(f"{name} must be a function, not {brief(function)}.")


def estimate(evaluate: Evaluate | None, position: Position) -> Value:
    """What `evaluate` makes of an unfinished position that was cut off."""
    if evaluate is None:
        raise GameError(
            f"The game is cut off at {brief(position)}, which is not finished, so its value is "
            "unknown. Pass evaluate= (a function from a position to a number), or drop depth=."
        )
    if not callable(evaluate):
        check_functions(evaluate=evaluate)
    value = evaluate(position)
    if type(value) is not int and not is_number(value):
        raise GameError(f"evaluate gave {brief(value)} for {brief(position)}. Return a number.")
    return value if type(value) is int else plain(value)


class Cyclic(GameError):
    """The game can go on for ever, and so has no tree."""


def repeated(position: Position) -> Cyclic:
    """The error for a position that comes round again on one line of play."""
    return Cyclic(
        f"The position {brief(position)} repeats: this game has a cycle, so its tree is infinite. "
        "Pass depth= to game_tree, count_plies or a search, or use position_graph or solve."
    )


def unhashable(position: Position) -> GameError:
    """The error for a position such as a list."""
    return GameError(
        f"The position {brief(position)} is mutable, so it is not hashable. Make positions from "
        "tuples, strings, numbers and frozensets, and have play return a new one, never changing "
        "the old one in place."
    )


class Rules:
    """A game and a root position. Each method gives the game's answer, or a GameError.

    The moves that it lists go on the `count`, which by default has no limit.
    """

    def __init__(
        self,
        game: Game,
        position: Position = None,
        symmetry: bool = False,
        count: Count | None = None,
    ) -> None:
        self.game = game = checked_game(game)
        self.symmetry, self.count = symmetry, count or Count()
        self._default_score = type(game).score is Game.score
        if position is None and getattr(game, "start", None) is None:
            raise GameError(f"{game!r} has no start. Set start to its opening position.")
        if position is None and isinstance(game.start, MethodType):
            raise GameError(
                "start must be a position, not a method: write start = (5, gt.MAX), say."
            )
        self.root = game.start if position is None else game.as_position(position)
        # A listed move is legal, so a game that would list the moves again to see need not.
        self.play_listed = getattr(game, "_play_listed", game.play)
        self._check_root()
        if symmetry:
            check_symmetric(getattr(game, "normal", game), "canonical", "state_canonical")

    def at(self, position: Position, count: Count | None = None, symmetry: bool = False) -> Self:
        """The same rules from a position met in play, with a count of their own."""
        other = copy(self)
        other.root, other.symmetry, other.count = position, symmetry, count or Count()
        return other

    @property
    def given(self) -> Position:
        """The root as a `position` argument. A game's own start need not pass its as_position."""
        return None if self.root == getattr(self.game, "start", None) else self.root

    def _check_root(self) -> None:
        def snapshot() -> tuple[int, str]:
            state = getattr(self.root, "__dict__", {})
            public = {name: item for name, item in state.items() if not name.startswith("_")}
            return hash(self.root), brief(public)

        try:
            before = snapshot()
        except TypeError:
            raise unhashable(self.root) from None
        for move in self.moves(self.root)[:1]:
            if self.play(self.root, move) is self.root and snapshot() != before:
                raise GameError(
                    f"play changed the position {brief(self.root)} in place. Positions must be "
                    "immutable: have play build and return a new one."
                )

    def moves(self, position: Position) -> tuple[Move, ...]:
        """The legal moves, which are hashable and all different."""
        given = self.game.moves(position)
        if type(given) is not tuple and not hasattr(given, "__iter__"):
            raise GameError(
                f"moves gave {brief(given)} for {brief(position)}. Return a list of moves, "
                "an empty one when the game is over."
            )
        moves = tuple(given)
        self.count.listed(moves)
        try:
            if len(set(moves)) == len(moves):
                return moves
            fault = "has duplicate moves. List each move once."
        except TypeError:
            fault = "has a move that is not hashable. Use numbers, strings or tuples."
        raise GameError(f"moves gave {brief(list(moves))} for {brief(position)}, which {fault}")

    def play(self, position: Position, move: Move) -> Position:
        """The position after a legal move."""
        child = self.play_listed(position, move)
        if child is None:
            raise GameError(
                f"play gave None for the move {brief(move)} at {brief(position)}. "
                "Return the new position, without changing the old one in place."
            )
        try:
            hash(child)
        except TypeError:
            raise unhashable(child) from None
        return child

    def player(self, position: Position) -> int:
        """MAX or MIN."""
        player = self.game.player(position)
        if type(player) is int and (player == MAX or player == MIN):
            return player
        return checked_player(player, f"The player at {brief(position)}")

    def score(self, position: Position) -> Value:
        """The score of a finished position: a number, within the game's score_range."""
        if self._default_score:  # which is only as good as `player`
            self.player(position)
        score, ends = self.game.score(position), self.game.score_range
        if type(score) is not int and not is_number(score):
            raise GameError(
                f"The score of the finished position {brief(position)} is {brief(score)}. "
                "Return a number for every finished position: positive if MAX has won."
            )
        if ends is not None and not ends[0] <= score <= ends[1]:
            raise GameError(
                f"The score of {brief(position)} is {score}, outside the game's score_range "
                f"{ends}. Widen score_range, or set it to None."
            )
        return score if type(score) is int else plain(score)

    def canonical(self, position: Position) -> Position:
        """The position itself or, under symmetry, the representative of its class."""
        if not self.symmetry:
            return position
        self.count.add_moves(IMAGES)
        key = self.game.canonical(position)
        if key is None or type(key).__hash__ is None:
            raise GameError(
                f"canonical gave {brief(key)} for {brief(position)}. Return an immutable position."
            )
        return key


def check_ordered(given: Any, method: str) -> None:
    """Refuse a set whose order, unlike that of a set of numbers, differs from run to run."""

    def has_text(thing: Any) -> bool:
        inner = thing if isinstance(thing, tuple | set | frozenset) else ()
        return isinstance(thing, str | bytes | Enum) or any(map(has_text, inner))

    if isinstance(given, set | frozenset) and has_text(given):
        raise GameError(
            f"{method} gave a set, whose order differs between runs, and so would the best move. "
            "Return a list, as sorted(...) does."
        )
