"""Comparing two games by playing their difference, with each player starting in turn."""

import re
from collections.abc import Iterator
from typing import Any

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.shapes import Picture, Placed, Text
from gtlib.base.words import counted, isolated
from gtlib.cgt.algebra import SIDES, Combinatorial, Negative, PartizanSum, as_game
from gtlib.cgt.forms import ZERO
from gtlib.cgt.partizan import Valuer
from gtlib.cgt.questions import form_at, read_position
from gtlib.cgt.states import State, state_count
from gtlib.game import MAX, MIN
from gtlib.pictures.cards import card
from gtlib.pictures.compose import captioned, flow, titled
from gtlib.steps.film import Film, Request, Slide, Slides, Step, choice

_MOST_MOVES = 24  # in one picture
_MOST_SLIDES = 15  # of one strategy
_TALLEST = 600  # of the last picture, which is all that a page with no kernel shows
_MEANING = {
    ">": "Left wins whoever starts, so G > H.",
    "<": "Right wins whoever starts, so G < H.",
    "=": "Whoever starts loses, so G − H = 0, and G = H.",
    "||": "Whoever starts wins, so G is confused with H: G || H.",
}


def compare_film(request: Request, other: Any = None) -> Film:
    """For each starter, the winner's answer to every move."""
    if other is None:
        raise GameError('Pass the game to compare with, as in step_through(g, "compare", other=0).')
    with state_count(request.max_nodes) as count:
        valuer, h = Valuer(count), as_game(other)
        form_at(request.subject, request.position, valuer)  # which refuses a misère or loopy game
        g, state, _ = read_position(request.subject, request.position)
        play, root = _Difference(_Minus((g, Negative(h))), valuer), (state, h.state)
        sign = valuer.calculator.relation(valuer.form(play.game, root), ZERO)
        opening = (
            f"G is {isolated(g._named(state))}, and H is {isolated(h._named(h.state))}. To compare "
            "them, play G − H. In −H the two players have each other's moves."
        )
        whole = titled(flow([play.board(root, 90)]), "G − H")
        lefts, rights = (list(play.slides(root, starter)) for starter in (MAX, MIN))
    why = "Look again at who won with each starter."
    question = choice("Which is true?", None, f"G {sign} H", {f"G {s} H": why for s in _MEANING})
    both = flow([lefts[1][1], rights[1][1]], 1000, 40)  # the first answers, with each starter
    ending = titled(
        both if both.height <= _TALLEST else flow([play.board(root, 90)]), f"G {sign} H"
    )
    last = Step(_MEANING[sign], question=question), ending
    return Slides([(Step(opening), whole), *lefts, *rights, last])


class _Minus(PartizanSum):
    """A game plus the negative of another, written as their difference."""

    def state_label(self, state: State) -> str:
        first, minus = self.terms
        a, b = first.label((state[0], MAX)), (-minus).label((state[1], MAX))
        bare = (b[:1] == "{" and "+" not in b) or not re.search(r"^[-−±]|[ ]", b)
        return f"{a} − {b if bare else f'({b})'}".replace("-", "−")


class _Difference:
    def __init__(self, game: Combinatorial, valuer: Valuer) -> None:
        self.game, self._valuer = game, valuer

    def board(self, state: State, side: float = 70) -> Picture:
        return card(self.game, (state, MAX), side)

    def _moves(self, state: State, player: int) -> list[State]:
        return list(dict.fromkeys(self.game._options_for(state, player)))

    def _best(self, state: State, player: int) -> State | None:
        """A winning move that leaves the opponent fewest replies, if any move wins."""
        relation, good = self._valuer.calculator.relation, ">=" if player == MAX else "<="
        moves = self._moves(state, player)
        wins = [
            move for move in moves if relation(self._valuer.form(self.game, move), ZERO) in good
        ]
        return min(wins, key=lambda move: len(self._moves(move, -player)), default=None)

    def slides(self, root: State, starter: int) -> Iterator[Slide]:
        """The positions in which the loser must move, the nearest first."""
        first = self._best(root, starter)
        winner = -starter if first is None else starter
        name, title = SIDES[starter], f"{SIDES[starter]} starts, and {SIDES[winner]} wins"
        replies = dict.fromkeys(SIDES.values(), f"Has {name} a move that leaves no good answer?")
        question = choice(f"Who wins G − H if {name} starts?", None, SIDES[winner], replies)
        caption = f"{name} starts, and loses. Here is {SIDES[winner]}'s answer to every move."
        cards = [captioned(self.board(root, 90), "G − H", 13)]
        if first is not None:
            caption = f"{name} starts, and wins by this move."
            cards.append(captioned(self.board(first, 90), f"after {name}'s move", 13))
        yield Step(caption, question=question), titled(flow(cards), title)
        waiting = [root if first is None else first]
        for index, state in enumerate(waiting):  # which grows as we go
            moves = self._moves(state, -winner)
            answers = [self._best(move, winner) for move in moves]
            waiting += [
                a for a in dict.fromkeys(answers) if a not in waiting and self._moves(a, -winner)
            ]
            caption = _said(winner, len(moves), sum(not self._moves(a, -winner) for a in answers))
            if last := index + 1 == _MOST_SLIDES < len(waiting):
                caption += f" {SIDES[winner]} has an answer in the same way wherever play goes on."
            yield Step(caption), titled(self._picture(state, winner, moves, answers), title)
            if last:
                return

    def _picture(
        self, state: State, winner: int, moves: list[State], answers: list[State]
    ) -> Picture:
        if len(moves) > _MOST_MOVES:
            raise TooLarge(
                f"A picture holds {_MOST_MOVES} moves, and a position here has {len(moves):,}. "
                "Step through smaller games, or ask gt.compare for the answer."
            )
        top = captioned(self.board(state), f"{SIDES[-winner]} to move", 13)
        columns = []
        for move, answer in zip(moves, answers, strict=True):
            a, b = self.board(move), self.board(answer)
            width = max(a.width, b.width, 110)
            shapes = (
                Placed(a, (width - a.width) / 2, 0),
                Placed(b, (width - b.width) / 2, a.height + 20),
            )
            words = Text(width / 2, a.height + 10, f"↓ {SIDES[winner]} answers", 12)
            alt = f"{a.alt}, answered by {b.alt}"
            columns.append(Picture(width, a.height + b.height + 24, [*shapes, words], alt))
        below = flow(columns, 900) if columns else Picture(top.width, 0, [])
        width = max(top.width, below.width)
        rows = (
            Placed(top, (width - top.width) / 2, 0),
            Placed(below, (width - below.width) / 2, top.height),
        )
        return Picture(width, top.height + below.height, rows, f"{top.alt}: {below.alt}")


def _said(winner: int, moves: int, final: int) -> str:
    loser, name = SIDES[-winner], SIDES[winner]
    if not moves:
        return f"{loser} is to move here and cannot, so {name} has won."
    opening = f"{loser} has {counted(moves, 'move')} here, and {name}'s answer is under each."
    if final == moves:
        return f"{opening} After that {loser} cannot move, and has lost."
    return f"{opening} Wherever {loser} can still move, play goes on in another step."
