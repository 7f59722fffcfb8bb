"""Hexapawn. A position is the cells, row by row from the top, and the player to move."""

from functools import lru_cache
from string import ascii_lowercase

from gtlib.base.errors import GameError
from gtlib.base.palette import INK, PAPER
from gtlib.base.shapes import Box, Circle, Picture, Polygon, Shape, grid_picture, margin_tags
from gtlib.game import MAX, MIN
from gtlib.games.shared.board_game import BoardGame
from gtlib.games.shared.typed import checked_side, in_rows, read_board
from gtlib.rules.checked import checked_player
from gtlib.rules.shortcuts import shortcut

State = tuple[str, int]
Step = tuple[int, int]

_PAWN = {MAX: "W", MIN: "B"}
_BODY = (0.5, 0.3), (0.78, 0.85), (0.22, 0.85)


class Hexapawn(BoardGame):
    """Chess pawns, with no double step. Reach the far row, or leave the opponent no move, to win.

    White starts, from the bottom row. A move is a pair of cells (from, to).

    >>> game = Hexapawn()
    >>> game.moves(game.start), gt.solve(game).value()
    (((6, 3), (7, 4), (8, 5)), -1)
    """

    score_range = (-1, 1)
    _player_names = "White", "Black"

    def __init__(self, rows: int = 3, columns: int = 3) -> None:
        self.rows, self.columns = checked_side("rows", rows, 2), checked_side("columns", columns)
        self.start = "".join(mark * self.columns for mark in f"B{'.' * (self.rows - 2)}W"), MAX

    @lru_cache(maxsize=1024)  # noqa: B019 (play asks again, once for each move)
    def moves(self, position: State) -> tuple[Step, ...]:
        board, player = position
        if self._arrived(board, -player):
            return ()
        return tuple(
            (cell, target)
            for cell, mark in enumerate(board)
            if mark == _PAWN[player]
            for side in (-1, 0, 1)
            if 0 <= cell % self.columns + side < self.columns
            and board[target := cell - player * self.columns + side]
            == (_PAWN[-player] if side else ".")
        )

    def _arrived(self, board: str, player: int) -> bool:
        return _PAWN[player] in (board[: self.columns] if player == MAX else board[-self.columns :])

    def _after(self, position: State, move: Step) -> State:
        (board, player), (start, end) = position, move
        lifted = f"{board[:start]}.{board[start + 1 :]}"
        return f"{lifted[:end]}{_PAWN[player]}{lifted[end + 1 :]}", -player

    def player(self, position: State) -> int:
        return position[1]

    @shortcut
    def canonical(self, position: State) -> State:
        """The greater of the board and its mirror image."""
        board, player = position
        return max(board, "".join(row[::-1] for row in in_rows(board, self.columns))), player

    def position(self, text: str, player: int = MAX) -> State:
        """Read a board such as "BBB/W../.WW", with `player` to move."""
        board = read_board(text, "/".join(in_rows(self.start[0], self.columns)), "WB")
        position = board, checked_player(player)
        if max(board.count("W"), board.count("B")) > self.columns:
            fault = f"a side has at most {self.columns} pawns. Check the marks."
        elif self._arrived(*position):
            fault = "the side to move has already won. Pass the other as player=."
        else:
            return position
        raise GameError(f"The position {self.label(position)} is impossible: {fault}")

    def picture(self, position: State) -> Picture:
        shapes: list[Shape] = list(grid_picture(["." * self.columns] * self.rows).shapes)
        for cell, mark in enumerate(position[0]):
            if mark != ".":
                (y, x), fill = divmod(cell, self.columns), PAPER if mark == "W" else INK
                shapes.append(Polygon(tuple((x + u, y + v) for u, v in _BODY), fill, INK, 0.06))
                shapes.append(Circle(x + 0.5, y + 0.33, 0.18, fill, INK, 0.06))
        routes = [
            (move, [(cell % self.columns, cell // self.columns, 1, 1) for cell in move])
            for move in self.moves(position)
        ]
        spots: dict[Step, Box] = {move: end for move, (_, end) in routes}
        size, hint = (self.columns, self.rows), "Click a pawn, and then where it goes."
        tags = margin_tags(*size, ascii_lowercase[: self.columns], range(self.rows, 0, -1))
        return Picture(*size, shapes, self.label(position), spots, routes, hint, tags=tags)

    def label(self, position: State) -> str:
        board, player = position
        return f"{'/'.join(in_rows(board, self.columns))}, {self.player_label(player)} to move"

    def move_label(self, position: State, move: Step) -> str:
        """As in chess: "b2" for a step, and "axb2" for a capture."""
        y, x = divmod(move[1], self.columns)
        capture = (
            "" if position[0][move[1]] == "." else ascii_lowercase[move[0] % self.columns] + "x"
        )
        return f"{capture}{ascii_lowercase[x]}{self.rows - y}"

    def __repr__(self) -> str:
        return f"Hexapawn(rows={self.rows}, columns={self.columns})"
