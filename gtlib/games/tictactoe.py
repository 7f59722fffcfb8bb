"""Tic-tac-toe. A position is a string of nine cells, row by row, such as "X.O.X...."."""

from collections.abc import Sequence
from functools import cache
from operator import itemgetter

from gtlib.base.errors import GameError
from gtlib.base.shapes import Picture, grid_picture
from gtlib.base.words import brief
from gtlib.game import MAX, MIN
from gtlib.games.shared.board_game import BoardGame
from gtlib.games.shared.typed import read_board
from gtlib.rules.shortcuts import shortcut

LINES = (0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)
CELLS = (
    "top-left", "top-middle", "top-right",
    "middle-left", "centre", "middle-right",
    "bottom-left", "bottom-middle", "bottom-right",
)  # fmt: skip

_turn = itemgetter(6, 3, 0, 7, 4, 1, 8, 5, 2)  # a quarter turn clockwise
_mirror = itemgetter(2, 1, 0, 5, 4, 3, 8, 7, 6)


def _lines(board: str) -> list[tuple[int, int, int]]:
    return [(a, b, c) for a, b, c in LINES if "." != board[a] == board[b] == board[c]]


def _has_line(board: Sequence[str]) -> bool:
    """`_lines`, several times quicker: each line passes through one of three diagonal cells."""
    a, b, c, d, e, f, g, h, i = board
    return (
        (e != "." and (a == e == i or b == e == h or c == e == g or d == e == f))
        or (a != "." and (a == b == c or a == d == g))
        or (i != "." and (g == h == i or c == f == i))
    )


@cache
def _dots(board: str) -> tuple[int, ...]:
    return tuple(cell for cell in range(9) if board[cell] == ".")


@cache
def _cuts(board: str) -> list[tuple[slice, slice]]:
    return [(slice(cell), slice(cell + 1, None)) for cell in _dots(board)]


class TicTacToe(BoardGame):
    """Mark an empty cell. Three in a line wins: across, down or on a diagonal.

    Moves are the cells 0 to 8, and MAX is whoever starts.

    >>> game = TicTacToe()
    >>> game.moves(game.position("X.O/.X./..."))
    (1, 3, 5, 6, 7, 8)
    """

    start = "........."
    score_range = (-1, 1)

    def __init__(self, first: str = "X") -> None:
        if not isinstance(first, str) or first.upper() not in ("X", "O"):
            raise GameError(f'first must be "X" or "O", not {brief(first)}.')
        self.first = first.upper()
        self._marks = {MAX: self.first, MIN: "O" if self.first == "X" else "X"}
        self._by_parity = self._marks[MIN], self.first  # of the number of empty cells

    @staticmethod
    @cache
    def moves(position: str) -> tuple[int, ...]:
        """The empty cells, unless somebody has won."""
        if not isinstance(position, str) or len(position) != 9:
            raise GameError(
                f"{brief(position)} is not a position. Read it with game.position(...) first."
            )
        return () if _has_line(position) else _dots(position.replace("O", "X"))

    def play(self, position: str, move: int) -> str:
        if move not in (legal := _open_cells(position)):  # a subclass's moves may call play
            raise self._illegal(position, move)
        return f"{position[:move]}{self._by_parity[len(legal) & 1]}{position[move + 1 :]}"

    @shortcut
    def _all_children(self, position: str) -> list[str]:
        """Where the moves lead, all at once, for `solve`."""
        if _has_line(position):
            return []
        cuts, children = _cuts(position.replace("O", "X")), []
        mark = self._by_parity[len(cuts) & 1]
        for before, after in cuts:  # quicker than a comprehension, before Python 3.12
            children.append(f"{position[before]}{mark}{position[after]}")
        return children

    def player(self, position: str) -> int:
        return MAX if position.count(".") % 2 else MIN

    def score(self, position: str) -> int:
        return -self.player(position) if _has_line(position) else 0

    def symmetries(self, position: str) -> list[str]:
        """The board under its eight symmetries: four turns, then the mirror image of each."""
        turns = [position]
        for _ in range(3):
            turns.append("".join(_turn(turns[-1])))
        return turns + ["".join(_mirror(board)) for board in turns]

    @shortcut
    def canonical(self, position: str) -> str:
        return max(self.symmetries(position))

    def position(self, text: str) -> str:
        """Read a board such as "X.O/.X./...", and refuse one that no game can reach.

        Case and spaces do not matter. Rows may end with "/", "|", "," or a new line, and an
        empty cell may also be "-" or "_".
        """
        board = read_board(text, "X.O/.X./...")
        first, second = self._marks[MAX], self._marks[MIN]
        lead = board.count(first) - board.count(second)
        mover = self._marks[self.player(board)]
        if lead not in (0, 1):
            fault = (
                f"it has {board.count(first)} {first} and {board.count(second)} {second}, but "
                f"{first} starts and turns alternate. Check the marks"
                + (f', or use TicTacToe(first="{second}").' if lead == -1 else ".")
            )
        elif any(board[line[0]] == mover for line in _lines(board)):
            fault = f"play went on after {mover} had three in a row. Take back the later moves."
        else:
            return board
        raise GameError(f"The board {self.label(board)} is impossible: {fault}")

    def picture(self, position: str) -> Picture:
        won = _lines(position)
        return grid_picture(
            self.label(position).split("/"),
            spots={move: divmod(move, 3) for move in self.moves(position)},
            line=(divmod(won[0][0], 3), divmod(won[0][2], 3)) if won else None,
        )

    def label(self, position: str) -> str:
        return f"{position[:3]}/{position[3:6]}/{position[6:]}"

    def move_label(self, position: str, move: int) -> str:
        return CELLS[move]

    def player_label(self, player: int) -> str:
        return self._marks[player]

    def __repr__(self) -> str:
        return "TicTacToe()" if self.first == "X" else "TicTacToe(first='O')"


_open_cells = TicTacToe.moves  # pickled misère games know it by this name
