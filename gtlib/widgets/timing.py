"""Work against the real clock, behind buttons, since what it takes depends on the machine."""

import time
from collections.abc import Iterable, Iterator, Sequence

from gtlib.base.shapes import Picture
from gtlib.base.tables import Table
from gtlib.base.words import one_line
from gtlib.game import Game
from gtlib.games.connect_four import ConnectFour
from gtlib.pictures.cards import card, card_side
from gtlib.pictures.compose import captioned, flow
from gtlib.pictures.names import move_name, result_text
from gtlib.players.levels import deepen
from gtlib.rules.checked import Rules
from gtlib.solving.oracle import oracle
from gtlib.solving.solution import solve
from gtlib.widgets.base import Page, Panel, button

_ROOM = 100_000_000  # positions: enough for 5×5, and about 1 GB

Row = tuple[object, ...]


class Timed(Panel):
    """A button for each job, and a table with a row for each that has been done."""

    _headings: Sequence[str]

    def __init__(self, buttons: Iterable[str]) -> None:
        self._buttons = [button(f"go:{index}", words) for index, words in enumerate(buttons)]
        self._rows: dict[int, Row] = {}
        super().__init__()

    def _work(self, index: int) -> Iterator[Row]:
        """A job's row: first while it is under way, and then when it is done."""
        raise NotImplementedError

    def _act(self, action: str, argument: str) -> None:
        before = dict(self._rows)
        try:
            for row in self._work(int(argument)):
                self._rows[int(argument)] = row
                self._refresh()
        except BaseException:  # or the row would say for ever that it is under way
            self._rows = before
            raise

    def _render(self) -> Page:
        table = Table(self._headings, (row for _, row in sorted(self._rows.items())))
        html = table._repr_html_() if self._rows else ""
        return Page("".join(self._buttons), "", f'<div class="jp-RenderedHTMLCommon">{html}</div>')


class Clock(Timed):
    """A button for each allowance of time, and a table of how deep `deepen` got in it."""

    _headings = "seconds", "depth finished", "nodes in finished depths", "move"

    def __init__(self, game: Game, seconds: Sequence[float] = (0.01, 0.1, 1, 10)) -> None:
        self._rules, self._seconds = Rules(game), seconds
        super().__init__(f"Think for {each:g} s" for each in seconds)

    def _work(self, index: int) -> Iterator[Row]:
        game, seconds = self._rules.game, self._seconds[index]
        yield seconds, None, None, "thinking…"
        *_, last = results = list(deepen(game, seconds=seconds))
        move = move_name(game, last.position, last.move)
        yield seconds, last.depth, sum(result.nodes for result in results), move

    def _still(self) -> Picture:
        game, root = self._rules.game, self._rules.root
        board = card(game, root, card_side(game, root, 130))
        return flow([captioned(board, "Run the cell to time a search from here.", 13)])

    def __repr__(self) -> str:
        return f"<Clock: {one_line(repr(self._rules.game))}. Run the cell to use it.>"


class SolveButtons(Timed):
    """A button for each size of Connect Four, and a table of what solving it took."""

    _headings = "board", "positions", "result", "seconds"

    def __init__(self, sizes: Sequence[tuple[int, int]]) -> None:
        self._games = {f"{columns}×{rows}": ConnectFour(columns, rows) for columns, rows in sizes}
        super().__init__(f"Solve {size}" for size in self._games)

    def _work(self, index: int) -> Iterator[Row]:
        (size, game), started = list(self._games.items())[index], time.monotonic()
        yield size, None, "solving…", None
        yield size, *self._solve(game), round(time.monotonic() - started, 2)

    def _solve(self, game: ConnectFour) -> tuple[int, str]:
        solution = solve(game, max_nodes=_ROOM)
        return len(solution), result_text(game, solution.value())

    def _still(self) -> Picture:
        boards = {
            size: card(game, game.start, 22 * game.columns) for size, game in self._games.items()
        }
        return flow([captioned(board, f"Solve {size}", 13) for size, board in boards.items()])

    def __repr__(self) -> str:
        return f"<Buttons: solve {', '.join(self._games)}. Run the cell to use it.>"


class OracleButtons(SolveButtons):
    """The same, but each finds only the verdict on the empty board."""

    _headings = "board", "nodes", "result", "seconds"

    def _solve(self, game: ConnectFour) -> tuple[int, str]:
        answers = oracle(game, max_nodes=10**12 if game.columns * game.rows > 36 else 10**9)
        plies, words = answers.remoteness(), result_text(game, answers.value())
        return answers.nodes, f"{words} at ply {plies}" if plies else words
