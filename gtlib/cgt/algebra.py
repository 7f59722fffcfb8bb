"""Impartial and partizan games, and their arithmetic: sums, negatives and numbers."""

from __future__ import annotations

import sys
from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
from math import frexp, inf, isfinite
from numbers import Rational
from typing import Any

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.later import combinatorial_of_text, relation
from gtlib.base.numbers import is_number, whole_number
from gtlib.base.shapes import Picture, side_by_side
from gtlib.base.words import brief, one_line
from gtlib.cgt import audit
from gtlib.cgt.forms import NUMBER, Form, number_sides, scaled
from gtlib.cgt.states import State, StateGame, check_listable, checked_states, overrides
from gtlib.game import MAX, Game, Position
from gtlib.rules.checked import checked_game
from gtlib.rules.misere import Misere, no_arithmetic

Piece = tuple["Combinatorial", int, State]  # a game, +1 or -1 for its negative, and a state

SIDES = {MAX: "Left", -MAX: "Right"}
MOST_TERMS = 100_000  # of a multiple
_MOST_PICTURED = 8


class Combinatorial(StateGame):
    """A game that can be added to, taken from and compared with another, a number or text.

    Arithmetic keeps every term as it was built. Comparison is of values.
    """

    _nesting = 0  # how many games deep a question to this one may be passed

    def _pieces(self, state: State) -> list[Piece]:
        """The smallest games known to add up to this state."""
        return [(self, 1, part) for part in checked_states(self.parts(state), "parts", state)]

    def _form(self, state: State) -> Form | None:
        """The canonical form of one of the pieces, if it is known without playing."""
        return None

    def _simplified(self, state: State) -> bool:
        """Whether any of this state is a value, and so has forgotten its form."""
        return False

    def _named(self, state: State) -> str:
        """A state's label with the game's name, or a Nim heap of 1 would read as the number 1."""
        return f"{type(self).__name__} {self.label((state, MAX))}"

    _shortcut_faults = audit.faults

    def __eq__(self, other: object) -> bool:
        if other is self:
            return True
        if isinstance(other, Combinatorial) or is_number(other):
            return bool(relation(self, other) == "=")
        if isinstance(other, str) and _spells_a_game(other):
            raise GameError(
                f"Text is not equal to a game until it is read. Write gt.value({brief(other)})."
            )
        return NotImplemented

    def __hash__(self) -> int:
        """Refused: by its value, a cache would take one game's moves for those of another."""
        kind = type(self)
        if any(hasattr(getattr(kind, name), "cache_info") for name in dir(kind)):
            return object.__hash__(self)  # its own methods are cached, which needs this
        raise TypeError(
            f"{kind.__name__} is unhashable, since games of equal value are ==. As a key, use "
            "gt.value(game) for its value, or id(game) for the game itself. Under @cache, leave "
            "the game out of the arguments."
        )

    def __lt__(self, other: Any) -> bool:
        return bool(relation(self, other) == "<")

    def __le__(self, other: Any) -> bool:
        return relation(self, other) in ("<", "=")

    def __gt__(self, other: Any) -> bool:
        return bool(relation(self, other) == ">")

    def __ge__(self, other: Any) -> bool:
        return relation(self, other) in (">", "=")

    def __add__(self, other: Any) -> Combinatorial:
        return self if type(other) is int and other == 0 else sum_of([self, other])

    def __radd__(self, other: Any) -> Combinatorial:  # Python's sum starts from 0
        return self if type(other) is int and other == 0 else sum_of([other, self])

    def __sub__(self, other: Any) -> Combinatorial:
        return self + (-other if is_number(other) else -as_game(other))

    def __rsub__(self, other: Any) -> Combinatorial:
        return (-self).__radd__(other)

    def __neg__(self) -> Combinatorial:
        return Negative(as_game(self))

    def __pos__(self) -> Combinatorial:
        return self

    def __mul__(self, copies: Any) -> Combinatorial:
        copies = whole_multiple(copies)
        if abs(copies) * len(_terms(self)) > MOST_TERMS:
            raise TooLarge(
                f"A multiple may have at most {MOST_TERMS:,} terms. Multiply the game's gt.value."
            )
        return sum_of([self if copies > 0 else -self] * abs(copies))

    __rmul__ = __mul__


class Impartial(Combinatorial):
    """A game in which both players have the same moves. Write `options`; the rest is optional.

    >>> class Squares(Impartial):
    ...     def options(self, heap):
    ...         return [heap - k * k for k in range(1, heap + 1) if k * k <= heap]
    >>> gt.outcome(Squares(20)), gt.grundy(Squares(20) + gt.games.Nim((3, 4, 5)))
    ('P', 2)
    """

    _splits_heaps = False  # whether a state is any number of heaps, each played alike

    def options(self, state: State) -> Iterable[State]:
        """The states that one move leads to."""
        raise self._missing("options(self, state)")

    def nimber(self, state: State) -> int | None:
        """The Grundy value by a proved formula, or None to have it worked out by mex."""
        return None

    def _listed(self, state: State, player: int) -> tuple[State, ...]:
        return checked_states(self.options(state), "options", state)

    def _played(self, state: State, player: int) -> tuple[State, ...]:
        options = super()._played(state, player)
        if set(options) != set(super()._played(state, -player)):
            raise GameError(
                f"In {self!r}, moves gives the two players different moves at {brief(state)}, so "
                "it is not impartial. Write it as a gt.Partizan game, or use gt.solve(game)."
            )
        return options

    def _nim_heaps(self, state: State) -> tuple[int, ...] | None:
        """The heaps, if this is Nim itself, for which misère play is solved too."""
        return None

    def _apart(self, state: State) -> list[tuple[Impartial, State]]:
        """The games that are played side by side. Unlike `parts`, these hold in misère play."""
        return [(self, part) for part in (self.parts(state) if self._splits_heaps else [state])]

    def _lost(self, state: State) -> bool | None:
        """Whether it is a P-position, if a formula says that but not the Grundy value."""
        return None

    def _options_worth(self, state: State, value: int) -> list[State] | None:
        """The options with this Grundy value, if they are known without trying them all."""
        return None

    def _values_to_prove(self, preperiod: int, period: int) -> float:
        """How many Grundy values must show a period before it is sure to go on for ever."""
        return inf

    def _guides(self) -> tuple[Sequence[float], str]:
        """The slopes of any lines that a map's P-positions follow, and what to call them."""
        return (), ""

    def __neg__(self) -> Combinatorial:
        return self


class Partizan(Combinatorial):
    """A game in which Left (MAX, who starts) and Right have their own moves.

    >>> class Uneven(Partizan):
    ...     def left(self, heap):
    ...         return [heap - 1] if heap >= 1 else []
    ...     def right(self, heap):
    ...         return [heap - 2] if heap >= 2 else []
    >>> [gt.outcome(Uneven(heap)) for heap in range(4)]
    ['P', 'L', 'N', 'P']
    """

    _player_names = "Left", "Right"

    def left(self, state: State) -> Iterable[State]:
        """The states that Left can move to."""
        raise self._missing("left(self, state)")

    def right(self, state: State) -> Iterable[State]:
        """The states that Right can move to."""
        raise self._missing("right(self, state)")

    def _listed(self, state: State, player: int) -> tuple[State, ...]:
        if player == MAX:
            return checked_states(self.left(state), "left", state)
        return checked_states(self.right(state), "right", state)


class Sum(Combinatorial):
    """Games side by side: a move is a move in any one. A state has one item for each term."""

    def __init__(self, terms: tuple[Combinatorial, ...]) -> None:
        self.terms = terms
        # Right starts if any term says so, since Left is only the default.
        self.start = tuple(term.state for term in terms), min(term.start[1] for term in terms)
        self._nesting = 1 + max(term._nesting for term in terms)

    def _each(self, state: State) -> Iterable[tuple[Any, State]]:
        return zip(self.terms, state, strict=True)

    def _after(self, state: State, player: int) -> list[State]:
        after: list[State] = []
        for index, (term, own) in enumerate(self._each(state)):
            options = term._options_for(own, player)
            check_listable(2 * (len(after) + len(options)), max(state, own, key=sys.getsizeof))
            after += [replaced(state, index, option) for option in options]
        return after

    def _pieces(self, state: State) -> list[Piece]:
        return [piece for term, own in self._each(state) for piece in term._pieces(own)]

    def _simplified(self, state: State) -> bool:
        return any(term._simplified(own) for term, own in self._each(state))

    def _named(self, state: State) -> str:
        return " + ".join(term._named(own) for term, own in self._each(state))

    def as_state(self, given: Any) -> State:
        if not isinstance(given, tuple | list) or len(given) != len(self.terms):
            raise GameError(
                f"{brief(given)} is not a state of this sum. Give one state for each of its "
                f"{len(self.terms)} terms, as in {brief(self.state)}."
            )
        return tuple(term.as_state(own) for term, own in self._each(given))

    def _is_paired_like_start(self, given: tuple[Any, ...]) -> bool:
        def like_start(item: Any) -> bool:
            return type(item) is tuple and list(map(type, item)) == list(map(type, self.state))

        return like_start(given) and not like_start(given[0])

    def state_canonical(self, state: State) -> State:
        return tuple(term.state_canonical(own) for term, own in self._each(state))

    def state_picture(self, state: State) -> Picture | None:
        if len(self.terms) > _MOST_PICTURED:
            return None
        shown = [_shown(term, own) for term, own in self._each(state)]
        if all(isinstance(each, str) for each in shown):
            return None
        signs = ["", *("" if isinstance(term, Negative) else "+" for term in self.terms[1:])]
        terms = list(zip(signs, shown, strict=True))
        return side_by_side(terms, self.state_label(state), lambda i, own: replaced(state, i, own))

    def state_label(self, state: State) -> str:
        labels = (term.label((own, MAX)) for term, own in self._each(state))
        return one_line(" + ".join(f"({text})" if " " in text else text for text in labels))

    def move_label(self, position: Position, move: State) -> str:
        for index, (term, own) in enumerate(self._each(position[0])):
            if move[index] != own:
                return f"game {index + 1}: {term.move_label((own, position[1]), move[index])}"
        return "pass"

    def __neg__(self) -> Combinatorial:
        return sum_of([-term for term in self.terms])

    def __repr__(self) -> str:
        shown = " + ".join(map(repr, self.terms[:_MOST_PICTURED])).replace(") + -", ") - ")
        more = len(self.terms) - _MOST_PICTURED
        return f"{shown} + {more:,} more" if more > 0 else shown


class ImpartialSum(Sum, Impartial):
    """A sum whose terms are all impartial."""

    def options(self, state: State) -> list[State]:
        return self._after(state, MAX)

    def _apart(self, state: State) -> list[tuple[Impartial, State]]:
        return [each for term, own in self._each(state) for each in term._apart(own)]

    def _nim_heaps(self, state: State) -> tuple[int, ...] | None:
        each = [term._nim_heaps(own) for term, own in self._each(state)]
        return None if None in each else tuple(heap for heaps in each for heap in heaps)


class PartizanSum(Sum, Partizan):
    """A sum with a partizan term."""

    def left(self, state: State) -> list[State]:
        return self._after(state, MAX)

    def right(self, state: State) -> list[State]:
        return self._after(state, -MAX)


class Negative(Partizan):
    """A game with Left and Right exchanged."""

    def __init__(self, game: Combinatorial) -> None:
        self.game, self.start, self._nesting = game, game.start, game._nesting + 1

    def left(self, state: State) -> Iterable[State]:
        return self.game._options_for(state, -MAX)

    def right(self, state: State) -> Iterable[State]:
        return self.game._options_for(state, MAX)

    def _pieces(self, state: State) -> list[Piece]:
        return [(game, -sign, part) for game, sign, part in self.game._pieces(state)]

    def _simplified(self, state: State) -> bool:
        return self.game._simplified(state)

    def _named(self, state: State) -> str:
        return f"−({self.game._named(state)})"

    def as_state(self, given: Any) -> State:
        return self.game.as_state(given)

    def as_position(self, given: Any) -> Position:
        return self.game.as_position(given)

    def state_canonical(self, state: State) -> State:
        return self.game.state_canonical(state)

    def state_picture(self, state: State) -> Picture | None:
        if isinstance(shown := _shown(self.game, state), str):
            return None
        return side_by_side([("−", shown)], self.state_label(state), lambda _, own: own)

    def state_label(self, state: State) -> str:
        return f"−({self.game.label((state, MAX))})"

    def move_label(self, position: Position, move: State) -> str:
        return self.game.move_label((position[0], -position[1]), move)

    def __neg__(self) -> Combinatorial:
        return self.game

    def __repr__(self) -> str:
        return f"-{self.game!r}"


class Number(Partizan):
    """A number as a game, in its simplest form: 2 is {1 | }, and 3/4 is {1/2 | 1}."""

    def left(self, state: Fraction) -> list[Fraction]:
        return number_sides(state)[0]

    def right(self, state: Fraction) -> list[Fraction]:
        return number_sides(state)[1]

    def _form(self, state: Fraction) -> Form:
        return NUMBER, scaled(state)

    def as_state(self, given: Any) -> Fraction:
        if isinstance(given, Rational):
            exact = Fraction(int(given.numerator), int(given.denominator))
        elif is_number(given) and isfinite(given):
            exact = Fraction(str(given))  # as it was typed: 0.1 is a tenth
            if isinstance(given, float) and (frexp(given)[0] * 2**40).is_integer():
                exact = Fraction(given)  # too round to have been rounded, as 2**-24 is
        else:
            raise GameError(f"{brief(given)} is not a finite number. Try 2 or Fraction(1, 2).")
        if exact.denominator.bit_count() != 1:
            raise GameError(
                f"No finite game equals {given}. A number's denominator must be a power of "
                "two, as in 2, Fraction(-1, 2) or Fraction(3, 8)."
            )
        return exact

    def _rules(self) -> Hashable:
        return Number

    def _named(self, state: Fraction) -> str:
        return str(state)

    def __neg__(self) -> Combinatorial:
        return Number(-self.state)

    def __repr__(self) -> str:
        return str(self.state)


class Star(Impartial):
    """∗n, as text writes it: one Nim heap."""

    def options(self, heap: int) -> list[int]:
        check_listable(heap, heap)
        return list(range(heap))

    def nimber(self, heap: int) -> int:
        return heap

    def _nim_heaps(self, heap: int) -> tuple[int]:
        return (heap,)

    def _options_worth(self, heap: int, value: int) -> list[int]:
        return [value] if value < heap else []

    def as_state(self, given: Any) -> int:
        return whole_number("The heap", given)

    def state_label(self, state: int) -> str:
        return {0: "0", 1: "∗"}.get(state, f"∗{state}")

    _named = state_label

    def __repr__(self) -> str:
        return self.state_label(self.state)


def as_game(given: Any) -> Combinatorial:
    """An impartial or partizan game in normal play, or the one that a number or text stands for."""
    if is_number(given):
        return Number(given)
    if isinstance(given, str):
        given = combinatorial_of_text(given)
    if isinstance(given, Misere):
        raise no_arithmetic(given)
    if isinstance(given, type) and issubclass(given, Combinatorial):
        raise GameError(f"{given.__name__} is a class, not a game. Call it with a starting state.")
    if not isinstance(given, Combinatorial):
        if isinstance(given, Game) or hasattr(given, "successors"):
            raise GameError(
                f"{checked_game(given)!r} is neither Impartial nor Partizan, so it has no "
                "outcome class and cannot be added. Use gt.solve(game) to see who wins."
            )
        raise GameError(
            f"Expected a game or a number, not {brief(given)}. Take a game from gt.games, such "
            "as Nim((3, 4, 5)), write a subclass of gt.Impartial or gt.Partizan, or type one, "
            'as in "{1 | 0}".'
        )
    for method in "score", "player":
        if overrides(given, method):
            raise GameError(
                f"{given!r} has its own {method} method, but this theory needs turns to "
                "alternate and the last mover to win. Use gt.misere(game) or gt.solve(game)."
            )
    return given


def replaced(items: tuple[Any, ...], index: int, item: Any) -> tuple[Any, ...]:
    """The tuple with one item changed."""
    return (*items[:index], item, *items[index + 1 :])


def _terms(game: Combinatorial) -> tuple[Combinatorial, ...]:
    return game.terms if isinstance(game, Sum) else (game,)


def sum_of(games: Iterable[Any]) -> Combinatorial:
    """The games side by side, each as it is."""
    terms = tuple(term for game in games for term in _terms(as_game(game)))
    if len(terms) < 2:
        return terms[0] if terms else Star(0)
    impartial = all(isinstance(term, Impartial) for term in terms)
    return ImpartialSum(terms) if impartial else PartizanSum(terms)


def whole_multiple(copies: Any) -> int:
    """How many copies of a game are meant."""
    if not is_number(copies) or copies % 1:
        raise GameError(f"A game can be multiplied only by a whole number, not {brief(copies)}.")
    return int(copies)


def _spells_a_game(text: str) -> bool:
    try:
        return bool(combinatorial_of_text(text))
    except GameError:
        return False


def _shown(game: Combinatorial, state: State) -> Picture | str:
    return game.picture((state, MAX)) or game.label((state, MAX))
