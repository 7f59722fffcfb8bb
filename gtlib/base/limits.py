"""How much gtlib takes on, and the meters that enforce it and show progress."""

import gc
import os
import sys
import time
from collections.abc import Sequence
from importlib import import_module
from math import inf
from typing import Any, Self

from gtlib.base.errors import TooLarge
from gtlib.base.numbers import whole_number

GRAPH_LIMIT = 1_000_000  # a DiGraph node takes about 1 KB
SEARCH_LIMIT = 2_000_000
ARRAY_LIMIT = 12_000_000  # at nine bytes a position
MOVE_LIMIT = 20_000_000
MOVE_BYTES = 40  # a move counts once more for each so many, or whole boards would fill the memory
IMAGES = 4  # finding a position's canonical image counts as so many moves
EDGE = 8  # an edge of a DiGraph takes the memory of so many moves
# A tree's nodes are paths, so its memory is quadratic in depth; and searches are recursive.
PLY_LIMIT = 300

_QUIET_SECONDS = 1.5


def checked_depth(depth: Any) -> int | None:
    """A number of plies, or None for no cut-off."""
    return None if depth is None else whole_number("depth", depth)


def too_deep() -> TooLarge:
    """The error for a line of play longer than PLY_LIMIT."""
    return TooLarge(
        f"A line of this game is longer than {PLY_LIMIT} plies, the limit for trees and searches. "
        "Pass a smaller depth=, or use position_graph or solve, which have no limit on depth."
    )


class _Output:
    """A notebook's output for a bar. It ends empty, where a widget would be saved as an error."""

    def __init__(self) -> None:
        self._handle = import_module("IPython.display").display({}, raw=True, display_id=True)

    def write(self, text: str) -> None:
        self._handle.update({"text/plain": text.strip()} if text.strip() else {}, raw=True)


class Meter:
    """Counts the steps of a job, and refuses it past a limit. `refusal` has `{}` for that limit.

    Inside `with`, it shows a progress bar once the job is slow, unless GTLIB_PROGRESS=0.
    """

    def __init__(self, unit: str, limit: int, refusal: str, *, total: int | None = None) -> None:
        self.limit = whole_number("max_nodes", limit, 1)
        self.count, self.total = 0, total
        self._unit, self._refusal = unit, refusal
        self._next_look, self._quiet_until = 1, inf
        self._bar: Any = None

    def add(self, count: int = 1) -> None:
        """Count more steps."""
        self.count += count
        if self.count >= self._next_look:
            self._look()

    def foresee(self, count: int) -> None:
        """Refuse now if so many more would be too many."""
        if self.count + count > self.limit:
            self.add(count)

    def _look(self) -> None:
        if self.count > self.limit:
            raise TooLarge(self._refusal.format(f"{self.limit:,}"))
        # Often at first, since each step may be slow.
        self._next_look = min(self.count + min(self.count // 8, 2048), self.limit) + 1
        if self._bar is not None:
            self._bar.update(self.count - self._bar.n)
        elif time.monotonic() > self._quiet_until and os.environ.get("GTLIB_PROGRESS") != "0":
            tqdm = import_module("tqdm").tqdm
            if sys.platform == "emscripten":  # a browser can start no thread
                tqdm.monitor_interval = 0
            shape: dict[str, Any] = {
                "total": self.total,
                "initial": self.count,
                "unit": f" {self._unit}",
            }
            if "IPython" in sys.modules and hasattr(sys.modules["IPython"].get_ipython(), "kernel"):
                shape |= {"file": _Output(), "ascii": False, "ncols": 80, "position": 0}
            self._bar = tqdm(**shape, unit_scale=True, leave=False)

    def __enter__(self) -> Self:
        self._quiet_until = time.monotonic() + _QUIET_SECONDS
        # Frequent garbage collection would take half the time of a large job. With none, a game
        # that uses networkx for its moves would fill the memory.
        self._threshold = gc.get_threshold()
        gc.set_threshold(4_000_000)
        return self

    def __exit__(self, *_: object) -> None:
        gc.set_threshold(*self._threshold)
        self._quiet_until = inf
        if self._bar is not None:
            self._bar.close()
            self._bar = None


class Count(Meter):
    """The two counts of one question about a game: positions reached, and moves listed.

    A `limit` above the `usual` one allows as many times more moves. A question that is one of
    several attempts gets only a `share` of them.
    """

    def __init__(
        self,
        limit: int = sys.maxsize,
        refusal: str = "",
        usual: int = GRAPH_LIMIT,
        *,
        share: float = 1,
    ) -> None:
        super().__init__("positions", limit, refusal)
        self._raised = max(self.limit, usual)
        self.moves, self._next_listing = 0, 1
        self.most_moves = int(MOVE_LIMIT * share) * self._raised // usual

    def listed(self, moves: Sequence[Any]) -> None:
        """Count the moves of one position."""
        if moves:
            self.moves += len(moves) * (1 + sys.getsizeof(moves[-1]) // MOVE_BYTES)
            if self.moves >= self._next_listing:
                self._look()

    def add_moves(self, count: int) -> None:
        """Count so many more moves."""
        self.moves += count
        if self.moves >= self._next_listing:
            self._look()

    @property
    def spent(self) -> bool:
        """Whether either limit has been passed."""
        return self.count > self.limit or self.moves > self.most_moves

    def _look(self) -> None:
        if self.moves > self.most_moves:
            raise TooLarge(
                f"This game has too many moves to go through: the limit is {self.most_moves:,}. "
                "Take a smaller game or a later position, or raise max_nodes= above "
                f"{self._raised:,}."
            )
        self._next_listing = min(self.moves + min(self.moves // 8, 50_000), self.most_moves) + 1
        super()._look()
