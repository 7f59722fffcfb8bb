"""A game's value: its canonical form, as a thing to calculate with."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from sys import getsizeof
from typing import Any

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.numbers import is_number
from gtlib.base.pickles import _restore
from gtlib.base.walk import needs_first
from gtlib.base.words import LABEL_LIMIT, brief
from gtlib.cgt import operations
from gtlib.cgt.algebra import Combinatorial, Partizan, as_game, whole_multiple
from gtlib.cgt.forms import (
    NUMBER,
    Core,
    Form,
    atom,
    core_of,
    in_order,
    options_of,
    scaled,
    unscaled,
)
from gtlib.cgt.outcomes import stoppers_compared
from gtlib.cgt.partizan import Valuer
from gtlib.cgt.spelling import LONGEST, latex, spelt
from gtlib.cgt.states import State, check_listable, state_count
from gtlib.cgt.thermographs import Cooler
from gtlib.game import MAX, Position
from gtlib.rules.checked import Cyclic


class Side(tuple["GameValue", ...]):
    """One player's options. It is also the method that a `Partizan` game has by the same name."""

    name: str

    def __call__(self, state: GameValue) -> Side:
        side: Side = getattr(state, self.name)
        return side


class GameValue(Partizan):
    """What `gt.value` returns. It never changes, and is itself a game, whose states are values.

    Arithmetic with values and numbers gives a value. A sum with any other game keeps its terms.
    """

    def __init__(self, form: Form) -> None:
        self._own = form

    @property
    def start(self) -> Position:
        return self, MAX

    def _side(self, name: str) -> Side:
        check_listable(self._own[0].width * 2, self)
        side = Side(map(GameValue, in_order(options_of(self._own)[name == "right"])))
        side.name = name
        return side

    @property
    def left(self) -> Side:
        """Left's options in the canonical form, as a tuple of values."""
        return self._side("left")

    @property
    def right(self) -> Side:
        """Right's options in the canonical form, as a tuple of values."""
        return self._side("right")

    @property
    def stops(self) -> tuple[Fraction, Fraction]:
        """The number that play reaches if Left starts, and if Right does."""
        core, x = self._own
        return unscaled(x), unscaled(x + core.low)

    @property
    def mean(self) -> Fraction:
        """What each of very many copies of the game is worth."""
        return Cooler().thermograph(self._own).mean

    @property
    def temperature(self) -> Fraction:
        """The most that a player would pay to move first. A number's is negative."""
        return Cooler().thermograph(self._own).temperature

    @property
    def birthday(self) -> int:
        """The height of the canonical form's option tree."""
        with _by_default() as valuer:
            return operations.birthday(valuer.calculator, self._own)

    @property
    def incentives(self) -> tuple[tuple[GameValue, ...], ...]:
        """What each of Left's options gains for her, and each of Right's for him.

        >>> gt.value("{2 | -1}").incentives
        (({3 | 0},), ({3 | 0},))
        """
        sides = ([each._own for each in side] for side in (self.left, self.right))
        with _by_default() as valuer:
            found = operations.incentives(valuer.calculator, self._own, *sides)
        return tuple(tuple(map(GameValue, side)) for side in found)

    def cool(self, t: Any) -> GameValue:
        """The game when each move is taxed t ≥ 0. At its very temperature it is not yet a number.

        >>> [gt.value("{2 | -1/2}").cool(t) for t in (1, 1.25, 2)]
        [{1 | 1/2}, 3/4∗, 3/4]
        """
        with _by_default() as valuer:
            core, x = form_of(t, valuer)
            if core is not NUMBER or x < 0:
                raise GameError(f"A game is cooled by a number, 0 or more, not by {brief(t)}.")
            return GameValue(operations.cooled(valuer.calculator, self._own, unscaled(x)))

    def heat(self, t: Any) -> GameValue:
        """The game when each move, until a number is reached, gains t. That may be any game.

        >>> gt.value("*").heat(1)
        ±1
        """
        with _by_default() as valuer:
            return GameValue(operations.heated(valuer.calculator, self._own, form_of(t, valuer)))

    def overheat(self, s: Any, t: Any) -> GameValue:
        """Heating by t that goes on until an integer is reached, and counts each 1 in that as s.

        >>> gt.value("1/2").overheat("1*", 1)
        {1 | ∗}
        """
        with _by_default() as valuer:
            unit, step = form_of(s, valuer), form_of(t, valuer)
            return GameValue(operations.overheated(valuer.calculator, self._own, unit, [step]))

    def norton(self, unit: Any) -> GameValue:
        """The Norton multiple: so many copies of a positive game, even if that is no integer.

        >>> gt.value("1/2").norton("^")
        {⇑∗ | ↓∗}
        """
        with _by_default() as valuer:
            return GameValue(operations.norton(valuer.calculator, self._own, form_of(unit, valuer)))

    @property
    def reduced(self) -> GameValue:
        """The reduced canonical form: the simplest game that is infinitesimally close to this."""
        with _by_default() as valuer:
            return GameValue(operations.reduced(valuer.calculator, self._own))

    @property
    def atomic_weight(self) -> GameValue:
        """How many ups an all-small game is worth, give or take a remote star.

        >>> gt.value("^*").atomic_weight, gt.value("{^^ | v}").atomic_weight
        (1, 1/2)
        """
        with _by_default() as valuer:
            return GameValue(operations.weights(valuer.calculator, self._own)[self._own])

    def _listed(self, state: GameValue, player: int) -> tuple[State, ...]:
        return state.left if player == MAX else state.right

    def _form(self, state: GameValue) -> Form:
        return state._own

    def _rules(self) -> Hashable:
        return GameValue

    def _simplified(self, state: GameValue) -> bool:
        return True

    def as_state(self, given: Any) -> GameValue:
        with _by_default() as valuer:
            return GameValue(form_of(given, valuer))

    def state_label(self, state: GameValue) -> str:
        return spelt(state._own, LABEL_LIMIT)

    _named = state_label

    def __add__(self, other: Any) -> Any:
        if not (isinstance(other, GameValue) or is_number(other)):
            return super().__add__(other)
        with _by_default() as valuer:
            return GameValue(valuer.calculator.add(self._own, form_of(other, valuer)))

    def __radd__(self, other: Any) -> Any:
        return self + other if is_number(other) else super().__radd__(other)

    def __mul__(self, copies: Any) -> GameValue:
        with _by_default() as valuer:
            return GameValue(valuer.calculator.times(self._own, whole_multiple(copies)))

    __rmul__ = __mul__

    def __neg__(self) -> GameValue:
        return self * -1

    def __eq__(self, other: object) -> bool:
        return self._own == other._own if isinstance(other, GameValue) else super().__eq__(other)

    def __hash__(self) -> int:
        core, x = self._own
        return hash(unscaled(x)) if core is NUMBER else hash((core.digest, x))

    def __sizeof__(self) -> int:
        return super().__sizeof__() + getsizeof(self._own)

    def __setattr__(self, name: str, item: Any) -> None:
        if not name.startswith("_"):
            raise AttributeError(f"A value never changes, so {name} cannot be set.")
        super().__setattr__(name, item)

    def __reduce_ex__(self, protocol: Any) -> tuple[Any, ...]:
        return _restore, ("from_table", to_table(self._own))

    def __str__(self) -> str:
        if (text := spelt(self._own)).endswith("…"):
            raise TooLarge(
                f"This value takes more than {LONGEST:,} characters to write. Look at its left, "
                "right, stops, mean or temperature."
            )
        return text

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return spelt(self._own, 2000)

    def _repr_mimebundle_(self, **_: Any) -> Any:
        text = repr(self)  # mathematics is never wrapped, so a long form stays text
        return {"text/latex": f"${latex(text)}$"} if len(text) <= 120 else {}


@contextmanager
def _by_default() -> Iterator[Valuer]:
    """The limits on an operator or an attribute, which has no `max_nodes` to raise."""
    with state_count() as count:
        try:
            yield Valuer(count)
        except TooLarge as error:
            raise TooLarge(
                "This is past the limits of an operator or an attribute. Take smaller games. Or "
                "ask gt.compare, or give gt.value the sum as text, with a greater max_nodes=."
            ) from error


def form_of(given: Any, valuer: Valuer) -> Form:
    """The canonical form of a value, a game, a number or text."""
    if isinstance(given, GameValue):
        return given._own
    game = as_game(given)
    return valuer.form(game, game.state)


def relation(g: Combinatorial, h: Any) -> str:
    """`gt.compare`, for the operators. They take any real number: 1/3, say, or infinity."""
    with _by_default() as valuer:
        if is_number(h):
            with suppress(Cyclic):
                high, low = GameValue(form_of(g, valuer)).stops
                if h not in (high, low):
                    return "<" if high < h else ">" if low > h else "||"
                h = high if h == high else low
        return compared(g, as_game(h), valuer)


def compared(g: Combinatorial, h: Combinatorial, valuer: Valuer) -> str:
    """By their canonical forms or, if either is loopy, by playing their difference."""
    try:
        return valuer.calculator.relation(form_of(g, valuer), form_of(h, valuer))
    except Cyclic:
        return stoppers_compared(g, h, valuer.count.limit)


def to_table(form: Form) -> tuple[list[Any], Fraction]:
    """A form as flat, plain data for pickle: each core after its options, and then the number."""
    rows: list[Any] = []
    index: dict[Core, int] = {}

    def below(core: Core) -> list[Core]:
        return [] if core.atom else [option for side in core.sides for option, _ in side]

    for core in needs_first([form[0]], below, index, GameError):
        index[core] = len(rows)
        rows.append(core.atom or [[(index[c], unscaled(x)) for c, x in s] for s in core.sides])
    return rows, unscaled(form[1])


def from_table(table: tuple[list[Any], Fraction]) -> GameValue:
    """The value that `to_table` stored. Pickles name this function."""
    cores: list[Core] = []
    for row in table[0]:
        if isinstance(row, tuple):
            cores.append(atom(*row))
        else:
            cores.append(core_of(*([(cores[i], scaled(x)) for i, x in side] for side in row)))
    return GameValue((cores[-1], scaled(table[1])))
