"""Misère play of impartial games: the genus, and sums of tame games."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from gtlib.base.errors import GameError
from gtlib.base.limits import Count
from gtlib.base.walk import settle_all
from gtlib.cgt.algebra import Combinatorial, Impartial
from gtlib.cgt.impartial import mex, nim_sum
from gtlib.cgt.states import State, loopy
from gtlib.game import MAX, MIN

Terms = tuple[int, ...]  # a sum, as the numbers given to its terms, in order


class Genus(NamedTuple):
    """A Grundy value, and the misère values of the game with 0, 1, 2… heaps of two added.

    The last two of those repeat for ever. It is `tame` if every position that can be reached
    has a genus that some position of Nim has.
    """

    grundy: int
    misere: tuple[int, ...]
    tame: bool

    def with_twos(self, count: int) -> int:
        """The misère value with so many heaps of two added. 0 is a P-position."""
        last = len(self.misere) - 1
        return self.misere[count if count < last else last - (count - last) % 2]

    def __repr__(self) -> str:
        return f"{self.grundy}^{''.join(str(n) if n < 10 else f'({n})' for n in self.misere)}"


def _like_nim(grundy: int, firm: bool) -> Genus:
    """That of a Nim position. It is `firm` if some heap has two counters or more."""
    return Genus(grundy, (grundy, grundy ^ 2) if firm else (grundy ^ 1, grundy ^ 2, grundy), True)


def from_options(options: Sequence[Genus]) -> Genus:
    """Each misère value is a mex. A heap of two may also be taken, or be made a heap of one."""
    values = [mex(option.misere[0] for option in options) if options else 1]
    settled = max((len(option.misere) for option in options), default=2)
    while len(values) <= settled or values[-1] != values[-3]:
        below = [option.with_twos(len(values)) for option in options]
        values.append(mex([*below, values[-1], values[-1] ^ 1]))
    while len(values) > 2 and values[-1] == values[-3]:
        values.pop()
    found = Genus(mex(option.grundy for option in options), (*values,), True)
    fickle = found.grundy < 2 and found == _like_nim(found.grundy, False)
    nims = fickle or found == _like_nim(found.grundy, True)
    return found._replace(tame=nims and all(option.tame for option in options))


class Genera:
    """Genera, worked out on demand and kept for as long as one question lasts."""

    def __init__(self, count: Count) -> None:
        self._count = count
        self._numbers: dict[tuple[Hashable, State], int] = {}
        self._terms: list[tuple[Impartial, State]] = []
        self._options: dict[int, list[Terms]] = {}
        self._known: dict[Terms, Genus] = {}

    def of(self, game: Impartial, state: State) -> Genus:
        """The genus of a state."""

        def cycle(terms: Terms) -> Exception:
            own, part = self._terms[terms[0]]
            return loopy(own.label((part, MAX)))

        settle_all([terms := self._split(game, state)], self._settle, self._known, cycle)
        return self._known[terms]

    def _split(self, game: Impartial, state: State) -> Terms:
        numbers = []
        for own, part in game._apart(state):
            numbers.append(self._numbers.setdefault((own._rules(), part), len(self._terms)))
            if numbers[-1] == len(self._terms):
                self._terms.append((own, part))
        return tuple(sorted(numbers))

    def _settle(self, terms: Terms) -> Iterator[Terms]:
        """Find a sum's genus, first yielding each sum that it needs."""
        self._count.add()
        known = self._known
        if len(terms) == 1:
            game, state = self._terms[terms[0]]
            if (heaps := game._nim_heaps(state)) is not None:
                known[terms] = _like_nim(nim_sum(heaps), max(heaps, default=0) > 1)
                return
        else:
            yield from ((term,) for term in terms)
            each = [known[term,] for term in terms]
            if all(genus.tame for genus in each):
                firm = any(len(genus.misere) == 2 for genus in each)  # tame games add as Nim does
                known[terms] = _like_nim(nim_sum(genus.grundy for genus in each), firm)
                return
        options = [
            tuple(sorted((*terms[:index], *terms[index + 1 :], *option)))
            for term, index in {term: index for index, term in enumerate(terms)}.items()
            for option in self._options_of(term)
        ]
        self._count.listed(options)
        yield from options
        known[terms] = from_options(list({known[option] for option in options}))

    def _options_of(self, term: int) -> list[Terms]:
        if term not in self._options:
            game, state = self._terms[term]
            options = game._counted_options(state, MAX, self._count)
            self._options[term] = [self._split(game, option) for option in options]
        return self._options[term]


class Shape(Impartial):
    """A game that is typed as partizan, but whose players have the same moves at every turn."""

    def __init__(self, game: Combinatorial, state: State, count: Count) -> None:
        shapes: dict[frozenset[int], int] = {}
        known: dict[State, int] = {}

        def settle(each: State) -> Iterator[State]:
            count.add()
            sides = [game._counted_options(each, player, count) for player in (MAX, MIN)]
            yield from (option for side in sides for option in side)
            left, right = (frozenset(known[option] for option in side) for side in sides)
            if left != right:
                raise GameError(
                    f"At {game.label((each, MAX))} the players have different moves, and only an "
                    "impartial game has a genus. Use gt.outcome(gt.misere(game))."
                )
            known[each] = shapes.setdefault(left, len(shapes))

        settle_all([state], settle, known, lambda s: loopy(game.label((s, MAX))))
        self._options = list(map(sorted, shapes))
        super().__init__(known[state])

    def options(self, state: int) -> Any:
        return self._options[state]
