"""Toads and Frogs. A state is a strip such as "TT..FF"."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable
from functools import lru_cache
from itertools import accumulate
from typing import Any, AnyStr

from gtlib.base.shapes import Picture, margin_tags, stone
from gtlib.cgt.algebra import Partizan, Piece
from gtlib.cgt.forms import NUMBER, Form, scaled
from gtlib.game import MAX, MIN, Position
from gtlib.games.shared.grids import changed, grid_shapes
from gtlib.games.shared.typed import read_strip
from gtlib.rules.shortcuts import shortcut

_RULES = {MAX: (("T.", ".T"), ("TF.", ".FT")), MIN: ((".F", "F."), (".TF", "FT."))}
# Those who can never move, and whom nobody can pass. The end of the strip blocks like them.
_DEAD = re.compile(r"(?:^F*|T+)T(?:FT)*F(?:F+|T*$)|^F+|T+$")


class ToadsAndFrogs(Partizan):
    """Left's Toads move right, and Right's Frogs left: a step, or a jump over one of the others.

    >>> gt.value(ToadsAndFrogs("T.TFF")), gt.value(ToadsAndFrogs("TTT..FFF"))
    (↑, ±1/8)
    """

    def left(self, strip: str) -> list[str]:
        return _moves(strip, _RULES[MAX])

    def right(self, strip: str) -> list[str]:
        return _moves(strip, _RULES[MIN])

    @shortcut
    def parts(self, strip: str) -> list[str]:
        """The stretches between creatures that are stuck for good."""
        return [part for part in _DEAD.split(strip) if "." in part]

    @shortcut
    def _pieces(self, strip: str) -> list[Piece]:
        return _Strips()._pieces(strip.encode())

    def as_state(self, given: Any) -> str:
        advice = 'Write one row of T, F and "." for an empty square, such as "TT..FF".'
        return read_strip(given, "TF.", advice)

    def state_picture(self, strip: str) -> Picture:
        shapes = grid_shapes("." * len(strip))
        for x, mark in enumerate(strip):
            shapes += stone(x + 0.5, 0.5, MAX if mark == "T" else MIN, mark) if mark != "." else []
        moves = _moves(strip, _RULES[MAX]) + _moves(strip, _RULES[MIN])
        spots = {move: (_ends(strip, move)[1], 0, 1, 1) for move in moves}
        targets = [(move, [(_ends(strip, move)[0], 0, 1, 1)]) for move in moves]
        hint, tags = "Click the one to move.", margin_tags(len(strip), 1, range(len(strip)))
        return Picture(len(strip), 1, shapes, strip, spots, targets, hint, tags=tags)

    @shortcut
    def move_label(self, position: Position, move: str) -> str:
        return "from square {} to {}".format(*_ends(position[0], move))


def _moves(strip: AnyStr, rules: Iterable[tuple[AnyStr, AnyStr]]) -> list[AnyStr]:
    found = []
    for old, new in rules:
        at = strip.find(old)
        while at >= 0:
            found.append(strip[:at] + new + strip[at + len(old) :])
            at = strip.find(old, at + 2)
    return found


class _Strips(Partizan):
    """The same game on bytes, and without the checks that a subclass needs.

    A toad with no frog ahead can be taken off with its square, and is worth the steps that it has
    left; so can a frog (Erickson, "New Toads and Frogs Results", 1996). An int is so many steps.
    """

    _swap = bytes.maketrans(b"TF", b"FT")
    _dead = re.compile(_DEAD.pattern.encode())

    def __init__(self) -> None:
        self.start = b"", MAX
        self._moves = {p: [(a.encode(), b.encode()) for a, b in _RULES[p]] for p in _RULES}

    def _options_for(self, strip: bytes, player: int) -> Any:
        return _moves(strip, self._moves[player])

    def _pieces(self, whole: bytes) -> list[Piece]:
        """Seen from behind, toads are frogs, and a strip is its negative. Only one is played."""
        pieces: list[Piece] = []
        stuck = whole.find(b"TTF") >= 0 and whole.find(b"TFF") >= 0
        for strip in self._dead.split(whole) if stuck else (whole,):
            start, end = strip.find(b"T"), strip.rfind(b"F") + 1
            if not 0 <= start < end:  # all have passed
                start = end
            before, after, steps = _runners(strip[:start], strip[end:])
            if steps:
                pieces.append((self, 1, steps))
            if start < end:
                strip = before + strip[start:end] + after
                behind = strip[::-1].translate(self._swap)
                pieces.append((self, 1, strip) if strip <= behind else (self, -1, behind))
        return pieces

    def _form(self, state: bytes | int) -> Form | None:
        return (NUMBER, scaled(state)) if isinstance(state, int) else None

    def _rules(self) -> Hashable:
        return _Strips


@lru_cache(maxsize=1024)
def _runners(frogs: bytes, toads: bytes) -> tuple[bytes, bytes, int]:
    """The empty squares at the two ends of a strip, and Left's lead in the steps to cross them."""
    left, right = frogs[::-1].split(b".")[:-1], toads.split(b".")[:-1]
    lead = sum(accumulate(map(len, right))) - sum(accumulate(map(len, left)))
    return b"." * len(left), b"." * len(right), lead


def _ends(strip: str, move: str) -> tuple[int, int]:
    a, b = changed(strip, move)
    return (a, b) if move[a] == "." else (b, a)
