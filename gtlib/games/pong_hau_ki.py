r"""Pong Hau K'i. A position is the five points, such as "XX.OO", and the player to move.

0   1
|\ /|
| 2 |
|/ \|
3---4
"""

from gtlib.base.errors import GameError
from gtlib.base.palette import BLUE, GREY, ORANGE, PAPER
from gtlib.base.shapes import Circle, Line, Picture, Shape
from gtlib.base.words import brief
from gtlib.game import MAX, MIN
from gtlib.games.shared.board_game import BoardGame
from gtlib.games.shared.typed import read_board
from gtlib.rules.checked import checked_player
from gtlib.rules.shortcuts import shortcut

State = tuple[str, int]

NEIGHBOURS = (2, 3), (2, 4), (0, 1, 3, 4), (0, 2, 4), (1, 2, 3)
POINTS = "top-left", "top-right", "centre", "bottom-left", "bottom-right"

_STONE = {MAX: "X", MIN: "O"}
_PLACES = (0.5, 0.5), (2.5, 0.5), (1.5, 1.5), (0.5, 2.5), (2.5, 2.5)


class PongHauKi(BoardGame):
    """Slide a stone along a line to the empty point.

    Whoever cannot has lost, and play can go round. Blue starts, from the top. A move is the point
    that the stone leaves. In text, Blue's stones are X and Orange's are O.

    >>> solution = gt.solve(PongHauKi())
    >>> len(solution), solution.value()
    (56, 0)
    """

    start = ("XX.OO", MAX)
    score_range = (-1, 1)
    _player_names = "Blue", "Orange"

    def moves(self, position: State) -> list[int]:
        board, player = position
        return [point for point in NEIGHBOURS[board.index(".")] if board[point] == _STONE[player]]

    def _after(self, position: State, move: int) -> State:
        board, player = position
        filled = board.replace(".", _STONE[player])
        return "".join("." if point == move else filled[point] for point in range(5)), -player

    def player(self, position: State) -> int:
        return position[1]

    @shortcut
    def canonical(self, position: State) -> State:
        """The greater of the board and its mirror image."""
        board, player = position
        return max(board, "".join(board[point] for point in (1, 0, 2, 4, 3))), player

    def position(self, text: str, player: int = MAX) -> State:
        """Read a board such as "XX/./OO", with `player` to move."""
        board = read_board(text, "XX/./OO")
        if sorted(board) != sorted(self.start[0]):
            raise GameError(f"The board {brief(text)} is impossible. Give each side two stones.")
        return board, checked_player(player)

    def picture(self, position: State) -> Picture:
        board = position[0]
        lines = [(a, b) for a in range(5) for b in NEIGHBOURS[a] if a < b]
        shapes: list[Shape] = [Line((_PLACES[a], _PLACES[b]), GREY, 0.07) for a, b in lines]
        for (x, y), mark in zip(_PLACES, board, strict=True):
            if mark == ".":
                shapes.append(Circle(x, y, 0.17, PAPER, GREY, 0.07))
            else:
                shapes.append(Circle(x, y, 0.42, BLUE if mark == "X" else ORANGE))
        # Every move lands on the same point, so a move's spot is the line that it slides along.
        u, v = _PLACES[board.index(".")]
        origins = {move: _PLACES[move] for move in self.moves(position)}
        spots = {
            m: ((x + u - 0.5) / 2, (y + v - 0.5) / 2, 0.5, 0.5) for m, (x, y) in origins.items()
        }
        hint = "Click the dot on the line to slide along."
        return Picture(3, 3, shapes, self.label(position), spots, hint=hint)

    def label(self, position: State) -> str:
        board, player = position
        return f"{board[:2]}/{board[2]}/{board[3:]}, {self.player_label(player)} to move"

    def move_label(self, position: State, move: int) -> str:
        return f"from {POINTS[move]}"
