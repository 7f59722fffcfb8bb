"""The explorer: click down through a solved game, and back up by a breadcrumb."""

from html import escape
from itertools import pairwise

from gtlib.base.shapes import Picture
from gtlib.base.words import counted
from gtlib.game import Game, Move, Position
from gtlib.pictures.cards import card, card_side
from gtlib.pictures.compose import captioned, flow
from gtlib.pictures.names import board_of, move_name, player_name, result_text, sign
from gtlib.pictures.svg import svg
from gtlib.rules.checked import Rules
from gtlib.solving.oracle import Oracle, answers_for
from gtlib.trees import children
from gtlib.widgets.base import Page, Panel, button


class Explorer(Panel):
    """What `explore` returns. `position` is where it is now, and `line` the moves to there."""

    def __init__(
        self, game: Game, position: Position, symmetry: bool, max_nodes: int | None
    ) -> None:
        self._rules = Rules(game, position, symmetry)
        self._solution = answers_for(self._rules.game, self._rules.given, max_nodes)
        self._trail: list[tuple[Move, Position]] = [(None, self._rules.root)]
        super().__init__()

    @property
    def position(self) -> Position:
        return self._trail[-1][1]

    @property
    def line(self) -> tuple[Move, ...]:
        return tuple(move for move, _ in self._trail[1:])

    def _act(self, action: str, argument: str) -> None:
        if action == "down":
            self._trail.append(children(self._rules, self.position)[int(argument)])
        else:
            del self._trail[int(argument) + 1 :]

    def _verdict(self, position: Position) -> str:
        game, value = self._rules.game, self._solution.value(position)
        plies = self._solution.remoteness(position)
        if plies == 0:
            return f"{player_name(game, sign(value))} has won"
        return result_text(game, value, plies)

    def _options(self) -> list[tuple[Picture, str, str, bool]]:
        """For each move: its board, its name, the verdict, and whether it is a best move."""
        game, here = self._rules.game, self.position
        board, best = board_of(game, here), self._solution.best_moves(here)
        spots, side = board.spots if board else {}, card_side(game, here, 72)
        return [
            (
                card(game, child, side, self._solution.value(child), spots.get(move)),
                move_name(game, here, move),
                self._verdict(child),
                move in best,
            )
            for move, child in children(self._rules, here)
        ]

    def _render(self) -> Page:
        game, here = self._rules.game, self.position
        names = ["start"]
        names += [move_name(game, at, move) for (_, at), (move, _) in pairwise(self._trail)]
        crumbs = [
            button(f"up:{index}", escape(name), enabled=index < len(names) - 1)
            for index, name in enumerate(names)
        ]
        cards = [
            button(
                f"down:{index}",
                f"{svg(picture)}<b>{escape(name)}{' ★' * best}</b><br>{escape(verdict)}",
                "gt-card" + " gt-best" * best,
            )
            for index, (picture, name, verdict, best) in enumerate(self._options())
        ]
        turn = player_name(game, game.player(here))
        words = f"The game is over: {self._verdict(here)}."
        if cards:
            words = f"{turn} to move; with best play, {self._verdict(here)}. Click a move (★ best)."
        board = card(game, here, card_side(game, here, 180), self._solution.value(here))
        moves = f'<p role="status">{escape(words)}</p><div class="gt-cards">{"".join(cards)}</div>'
        return Page(" › ".join(crumbs), svg(board), moves)

    def _still(self) -> Picture:
        game, here = self._rules.game, self.position
        board = card(game, here, card_side(game, here, 72), self._solution.value(here))
        cards = [captioned(board, f"now: {self._verdict(here)}", 12)] + [
            captioned(picture, f"{name}{' ★' * best}: {verdict}", 12)
            for picture, name, verdict, best in self._options()[:40]
        ]
        return flow(cards)

    def __repr__(self) -> str:
        known = self._solution
        size = "solved on demand" if isinstance(known, Oracle) else counted(len(known), "position")
        return f"<Explorer: {size}. Run the cell to use it.>"


def explore(
    game: Game, position: Position = None, *, symmetry: bool = False, max_nodes: int | None = None
) -> Explorer:
    """A widget that solves a game, and shows each move's board, value and remoteness.

    Click a move to go down, and the breadcrumb to go back. With `symmetry`, a move that is
    equivalent to an earlier one is left out. A big Connect Four is not solved outright: its
    `oracle` is asked, so start from the middle game.

    >>> explore(gt.games.TicTacToe(), "X../.O./...").position
    'X...O....'
    """
    return Explorer(game, position, symmetry, max_nodes)
