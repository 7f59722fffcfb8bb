"""Playing a game, against the computer or another person."""

import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from html import escape
from itertools import takewhile
from math import inf

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.limits import PLY_LIMIT, SEARCH_LIMIT
from gtlib.base.numbers import is_number, seeded, whole_number
from gtlib.base.shapes import Box, Picture
from gtlib.base.words import brief, counted, listed, number_text, one_line
from gtlib.cgt.algebra import Combinatorial, Impartial
from gtlib.game import MAX, MIN, Evaluate, Game, Move, Position
from gtlib.pictures.cards import card
from gtlib.pictures.compose import captioned, flow
from gtlib.pictures.names import board_of, move_name, player_name, sign
from gtlib.pictures.svg import svg
from gtlib.players.levels import rate_in_time
from gtlib.players.own import checked_function, move_by, name_of
from gtlib.rules.checked import Cyclic, Rules, estimate
from gtlib.rules.misere import normal_play
from gtlib.solving.oracle import Oracle
from gtlib.widgets.base import Page, button, menu
from gtlib.widgets.clicking import Route, buttons_on, large_board, targets, tile, turned
from gtlib.widgets.match import Level, Match, Turn
from gtlib.widgets.telling import rules_text, theory
from gtlib.widgets.thoughts import Thought, report

PERFECT, HUMAN = "perfect", "human"
_THEORY_SHARE = 50  # it gets max_nodes over this, so that a refusal is quick
_MOST_MOVES = 5000  # in one position
_ROOM_FOR_BUTTONS = 450  # in letters


class Opponent(Match):
    """What `play` returns. `position` is where the game is now, and `line` the moves to there."""

    def __init__(
        self,
        rules: Rules,
        level: Level,
        computer_starts: bool,
        evaluate: Evaluate,
        seed: int | str,
        seconds: float,
        max_nodes: int,
    ) -> None:
        self._evaluate, self._chance, self._max_nodes = evaluate, seeded(seed).random, max_nodes
        self._level, self._levels = level, {_key(n): n for n in [*range(10), level, PERFECT, HUMAN]}
        self._oracle: Oracle | None = None
        self._picked: tuple[Box, ...] = ()  # the clicks so far, of a move that takes several
        self._showing = ""  # "saw" or "theory"
        self._theory: dict[Position, str] = {}
        normal = normal_play(rules.game)
        self._has_sides = not isinstance(normal, Impartial)
        self._either_starts = self._has_sides and isinstance(normal, Combinatorial)
        super().__init__(rules, computer_starts, seconds)

    def _humans(self, position: Position) -> bool:
        return self._level == HUMAN or super()._humans(position)

    def _decide(self, seconds: float) -> Turn:
        here, level, evaluate = self.position, self._level, self._evaluate
        rules, moves = self._rules.at(here), self._rules.moves(here)
        if callable(level):
            return Turn(here, move_by(level, rules, str(self._chance())), level)
        if not isinstance(level, int):
            with suppress(TooLarge, Cyclic):
                self._oracle = self._oracle or Oracle(rules.at(here), None, share=1 / 4)
                return Turn(here, self._any_of(self._oracle.best_moves(here)), level)
            level, seconds = PLY_LIMIT, seconds / 2  # the oracle has had its share
        if not level:
            return Turn(here, self._any_of(moves), level)
        depth, ratings = rate_in_time(rules, level, evaluate, seconds, self._max_nodes)
        move = self._any_of([move for move in moves if not depth or ratings[move].best])
        return Turn(here, move, self._level, Thought(rules, evaluate, level, depth, ratings, move))

    def _any_of(self, moves: Sequence[Move]) -> Move:
        return moves[int(self._chance() * len(moves))]

    def _act(self, action: str, argument: str) -> None:
        self._picked = ()
        if action == "pick":
            route, clicks = map(int, argument.split(","))
            self._picked = self._routes(self._board())[route][1][:clicks]
        elif action == "level":
            self._level = self._levels[argument]
            self._reply()
        elif action == "show":
            self._showing = "" if self._showing == (argument or "saw") else argument or "saw"
        elif action == "side":
            self._human = int(argument)
            super()._act("new", "")
        elif action == "first":
            self._rules = self._rules.at((self._rules.root[0], int(argument)))
            self._positions[0] = self._rules.root
            super()._act("new", "")
        else:
            super()._act(action, argument)

    def _replies(self) -> list[Turn]:
        """The computer's moves since a person's last."""
        return [*takewhile(lambda turn: turn.level is not None, reversed(self._turns))][::-1]

    def _status(self) -> str:
        rules, game, here = self._rules, self._rules.game, self.position
        names = [move_name(game, turn.position, turn.move) for turn in self._replies()]
        heading = "The computer's moves" if len(names) > 1 else "The computer's move"
        said = f"{heading}: {listed(names)}. " if names else ""
        if self._level == HUMAN and self._turns and not names:
            before, move, *_ = self._turns[-1]
            mover = player_name(game, rules.player(before))
            said = f"{mover}'s move: {move_name(game, before, move)}. "
        if not rules.moves(here):
            score = rules.score(here)
            result = ("It is a draw", "You win", "The computer wins")[sign(score) * self._human]
            if self._level == HUMAN and score:
                result = f"{player_name(game, sign(score))} wins"
            margin = f", by {number_text(abs(score))}" if abs(score) not in (0, 1) else ""
            return f"{said}The game is over. {result}{margin}."
        if not self._humans(here):
            return "The computer is thinking…" if self._thinking else f"{said}It is still to move."
        if self._level == HUMAN:
            return f"{said}{player_name(game, rules.player(here))} to move."
        turn = "Your move again" if self._turns and not names else "Your move"
        return f"{said}{turn}, as {player_name(game, self._human)}."

    def _notes(self) -> list[str]:
        notes = [
            f"It could not solve that, so it searched to depth {t.depth}."
            if level == PERFECT
            else f"Level {level} is too deep for this position: within its limits the computer got "
            f"only to depth {t.depth}, and played on that. Choose a lower level, or give gt.play "
            "more seconds= or max_nodes=."
            for _, _, level, t in self._replies()
            if t and t.depth < t.level and not t.settled
        ][:1]
        if self._rules.moves(self.position) and self.position in self._positions[:-1]:
            notes.append("This position has occurred before. Endless play counts as a draw.")
        return notes

    def _seen_from_my_side(self, position: Position) -> Picture | None:
        board = board_of(self._rules.game, position)
        return turned(board) if board and board.faces and self._human != MAX else board

    def _spot(self, turn: Turn) -> Box | None:
        board = self._seen_from_my_side(turn.position)
        return board.spots.get(turn.move) if board else None

    def _board(self) -> Picture | None:
        board = self._seen_from_my_side(self.position)
        if board is None or not board.tiles:
            return board
        played = ((self._spot(turn), self._rules.player(turn.position)) for turn in self._turns)
        return replace(
            board, shapes=[*board.shapes, *(tile(box, who) for box, who in played if box)]
        )

    def _routes(self, board: Picture | None) -> list[Route]:
        rules, here = self._rules, self.position
        return targets(board, rules.moves(here), rules.player(here)) if self._humans(here) else []

    def _large(self) -> Picture:
        if (board := self._board()) is None:
            return card(self._rules.game, self.position, 0)
        return large_board(board, self._spot(self._turns[-1]) if self._turns else None)

    def _controls(self) -> str:
        levels, free = {key: key for key in self._levels}, not self._thinking
        for key, level in self._levels.items():
            if isinstance(level, int):
                sight = f"{counted(level, 'ply', 'plies')} ahead" if level else "at random"
                levels[key] = f"{key}: {sight}"
        levels[HUMAN], alone = "human: two players", self._level != HUMAN
        saw, told = ("Hide" if self._showing == each else "Show me" for each in ("saw", "theory"))
        return (
            menu("level", "Level", levels, _key(self._level), free)
            + self._sides("side", "You play", self._human, free) * (alone and self._has_sides)
            + super()._controls()
            + button("show", f"{saw} what the computer saw", enabled=free) * alone
            + button("show:theory", f"{told} what the theory says", enabled=free)
        )

    def _starters(self, starter: str, free: bool) -> str:
        """In a partizan game, who starts is a choice apart from who plays which side."""
        if self._either_starts:
            return self._sides("first", "Who starts", self._rules.player(self._rules.root), free)
        return super()._starters(starter, free) * (self._level != HUMAN)

    def _sides(self, action: str, name: str, chosen: int, free: bool) -> str:
        sides = {str(side): player_name(self._rules.game, side) for side in (MAX, MIN)}
        return menu(action, name, sides, str(chosen), free)

    def _move_list(self, names: dict[int, str]) -> str:
        if sum(len(name) + 4 for name in names.values()) > _ROOM_FOR_BUTTONS:
            options = {"": "choose…"} | {str(index): name for index, name in names.items()}
            return menu("move", "Your move", options, "")
        return "".join(button(f"move:{index}", escape(name)) for index, name in names.items())

    def _seen(self) -> str:
        turns = [turn for turn in self._turns if turn.level is not None]
        if not turns:
            return "<p>The computer has not moved yet.</p>"
        _, _, level, thought = turns[-1]
        if thought and thought.depth:
            return report(thought)
        if level == PERFECT and not thought:
            return (
                "<p>It knew the exact value of the position, and picked among the best moves.</p>"
            )
        if callable(level):
            return "<p>This player gives its move, and no reasons.</p>"
        return f"<p>At {'depth' if thought else 'level'} 0 it looks at nothing.</p>"

    def _told(self) -> str:
        """The theory of the position or, while that is hidden, the rules."""
        rules, here = self._rules, self.position
        if self._showing != "theory" or self._thinking or not rules.moves(here):
            return f"<p>{escape(rules_text(rules.game))}</p>"
        if here not in self._theory:
            self._theory[here] = "<p>It could not be worked out.</p>"  # if this fails or is stopped
            self._theory[here] = theory(rules.at(here), self._max_nodes // _THEORY_SHARE or 1)
        return f'<div class="gt-theory">{self._theory[here]}</div>'

    def _render(self) -> Page:
        game, here, board, picked = self._rules.game, self.position, self._board(), self._picked
        moves = self._rules.moves(here) if self._humans(here) else ()
        names = {index: move_name(game, here, move) for index, move in enumerate(moves)}
        routes, hint = self._routes(board), ""
        if board and routes:
            hint = board.hint or "Click a dot to move."
        if picked:  # a move is listed if no click can tell it from another
            made = {n: names[n] for n, route in routes if route == picked}
            choices = self._move_list(made) + button("unpick", "Choose again")
            hint = "Choose the move below." if len(made) > 1 else hint
        else:
            marked = {n for n, _ in routes}
            others = {n: name for n, name in names.items() if n not in marked}
            choices = "Other moves: " * bool(routes and others) + self._move_list(others)
            if any(route[1:] for _, route in routes):  # a list is quicker than several clicks
                choices = self._move_list(names)
        if self._computer_to_move() and not self._thinking:
            choices = button("continue", "Let it go on")
        notes = "".join(f'<p role="note"><i>{escape(note)}</i></p>' for note in self._notes())
        spots = buttons_on(board, routes, picked, moves, names) if board else ""
        return Page(
            self._controls(),
            svg(self._large(), spots),
            f'<p role="status"><b>{escape(self._status())}</b></p>{notes}{self._told()}'
            f'<p>{escape(hint)}</p><div class="gt-controls">{choices}</div>',
            self._seen()
            if self._showing == "saw" and self._level != HUMAN and not self._thinking
            else "",
        )

    def _still(self) -> Picture:
        return flow([captioned(self._large(), f"Level {_key(self._level)}. {self._status()}", 13)])

    def __repr__(self) -> str:
        game = one_line(repr(self._rules.game))
        return f"<Opponent: {game}, level {_key(self._level)}. Run the cell to use it.>"


def _key(level: Level) -> str:
    return name_of(level) if callable(level) else str(level)


def play(
    game: Game,
    position: Position = None,
    *,
    level: Level = 2,
    computer_starts: bool = False,
    evaluate: Evaluate | None = None,
    seed: int | str | None = None,
    seconds: float = 5,
    max_nodes: int = SEARCH_LIMIT,
) -> Opponent:
    """A widget in which you play the computer, and can ask what it saw or what the theory says.

    Click the board to move or, where a place on it would not name one move, pick from a list.
    A level is the `depth` of `choose_move`, with the game's heuristic unless given `evaluate`.
    The computer thinks for at most `seconds` a turn and `max_nodes` a move; if its level needs
    more, it plays on the depth that it finished, and says so. A `seed` makes its ties repeatable.
    The level may also be "perfect", which asks `gt.oracle` as soon as that can answer, or a
    function of the game and a position that gives a move, such as `gt.mcts`. At the level "human",
    two people play each other. The rules shown are the first paragraph of the game's docstring.

    >>> play(gt.games.TicTacToe(), "XX./OO./...", computer_starts=True).line
    (2,)
    """
    rules = Rules(game, position)
    if callable(level):
        checked_function(level)
    elif isinstance(level, str):
        if (level := level.strip().lower()) not in (PERFECT, HUMAN):
            raise GameError(f'level must be a number, "perfect" or "human", not {brief(level)}.')
    elif (level := whole_number("level", level)) > PLY_LIMIT:
        raise GameError(f"A search goes at most {PLY_LIMIT} plies deep. Pass a lower level=.")
    if not (is_number(seconds) and 0 < seconds < inf):
        raise GameError(f"seconds must be a finite number above 0, not {brief(seconds)}.")
    evaluate = rules.game.heuristic if evaluate is None else evaluate
    if len(moves := rules.moves(rules.root)) > _MOST_MOVES:
        raise TooLarge(
            f"This position has {len(moves):,} moves, and the widget lists at most "
            f"{_MOST_MOVES:,}. Take a smaller game, or ask gt.choose_move."
        )
    if moves:  # so that a bad one fails here, and not at the first click
        estimate(evaluate, rules.root)
    seed = random.SystemRandom().getrandbits(32) if seed is None else seed
    max_nodes = whole_number("max_nodes", max_nodes, 1)
    return Opponent(rules, level, computer_starts, evaluate, seed, seconds, max_nodes)
