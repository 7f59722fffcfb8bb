"""The theory of impartial games: Grundy values, nim-sums, and the periods of heap games."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from math import inf
from operator import xor
from typing import Any

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.limits import Count
from gtlib.base.numbers import whole_number
from gtlib.base.walk import settle_all
from gtlib.base.words import brief
from gtlib.cgt.algebra import Impartial, ImpartialSum, replaced
from gtlib.cgt.outcomes import deepest_first
from gtlib.cgt.states import State, loopy
from gtlib.game import MAX, Graph

_MOST_SHOWN = 36
_WIDEST_FACTOR = 4096
_SAMPLES = 64, 256, 1024, 1900  # the lengths of sequence in which a period is looked for


def mex(values: Iterable[int]) -> int:
    """The minimum excluded value: the least of 0, 1, 2, ... that is not among the values.

    >>> mex([0, 1, 3]), mex([1, 2]), mex([])
    (2, 0, 0)
    """
    present = set(values)
    least = 0
    while least in present:
        least += 1
    return least


def grundy_layers(graph: Graph) -> Iterator[dict[State, int]]:
    """The Grundy values of a state graph, as one {state: value} a layer, the deepest first.

    >>> list(grundy_layers(gt.state_graph(gt.games.Subtraction(3, {1, 2}))))
    [{0: 0}, {1: 1}, {2: 2}, {3: 0}]
    """
    values: dict[State, int] = {}
    for layer in deepest_first(graph):
        for state in layer:
            values[state] = mex(values[option] for option in graph.successors(state))
        yield {state: values[state] for state in layer}


def nim_sum(values: Iterable[int]) -> int:
    """The sum in binary without carrying.

    >>> nim_sum([3, 4, 5])
    2
    """
    return reduce(xor, values, 0)


def nim_product(a: int, b: int) -> int:
    """The product of two nimbers: the value of a lone head at (a, b) in Turning Corners.

    >>> nim_product(2, 2), nim_product(4, 4), nim_product(5, 7)
    (3, 6, 13)
    """
    a, b = whole_number("a", a), whole_number("b", b)
    if (bits := max(a, b).bit_length()) > _WIDEST_FACTOR:
        raise TooLarge(f"A factor may have at most {_WIDEST_FACTOR:,} bits. Take a smaller one.")
    return _nim_product(a, b, 1 << max(bits - 1, 0).bit_length())


@lru_cache(maxsize=1 << 16)
def _nim_product(a: int, b: int, bits: int) -> int:
    """With F = 2^(bits/2), a smaller nimber times F is the usual product, and F ⊗ F is 3F/2."""
    if a < 2 or b < 2:
        return a * b
    half = bits // 2
    (a1, a0), (b1, b0) = divmod(a, 1 << half), divmod(b, 1 << half)
    low, high = _nim_product(a0, b0, half), _nim_product(a1, b1, half)
    upper = _nim_product(a0 ^ a1, b0 ^ b1, half) ^ low
    return upper << half | low ^ _nim_product(high, 1 << half - 1, half)


def misere_nim(heaps: Sequence[int]) -> str:
    """The outcome of misère Nim: as in normal play, unless no heap has more than one counter.

    >>> misere_nim([1, 1]), misere_nim([2, 2])
    ('N', 'P')
    """
    losing_sum = 0 if any(heap > 1 for heap in heaps) else 1
    return "P" if nim_sum(heaps) == losing_sum else "N"


class GrundySequence(list[int]):
    """The list of Grundy values from heap 0, and what is known of its period.

    From heap `preperiod` on, the values repeat every `period`; both are None if no period shows.
    `proved` says that a theorem carries this on for ever. Otherwise it is merely observed.
    """

    period: int | None = None
    preperiod: int | None = None
    proved: bool = False

    def value(self, heap: int) -> int:
        """The Grundy value of a heap: of any size at all, if the period is proved."""
        heap = whole_number("heap", heap)
        if heap < len(self):
            return self[heap]
        if not self.proved or self.period is None or self.preperiod is None:
            raise GameError(
                f"The sequence stops at heap {len(self) - 1:,} and no period is proved, so heap "
                f"{heap:,} is unknown. Pass grundy_sequence a greater largest heap."
            )
        return self[self.preperiod + (heap - self.preperiod) % self.period]

    def __repr__(self) -> str:
        values = " ".join(
            map(str, self if len(self) <= _MOST_SHOWN else [*self[:_MOST_SHOWN], "…"])
        )
        status = "proved" if self.proved else "observed but not proved"
        period = f"period {self.period} from heap {self.preperiod}, {status}"
        return (
            f"{values}\nheaps 0 to {len(self) - 1:,}: {period if self.period else 'no period seen'}"
        )


class Nimbers:
    """Grundy values, worked out on demand and kept for as long as one question lasts."""

    def __init__(self, count: Count) -> None:
        self._count = count
        self._known: dict[Hashable, dict[State, int]] = {}
        self._sampled: dict[Hashable, GrundySequence] = {}

    def value(self, game: Impartial, state: State) -> int:
        """The Grundy value of a state: by a formula, or as the nim-sum of its pieces' values."""
        if (known := _by_formula(game, state)) is not None:
            return known
        return nim_sum(self.of_piece(own, piece) for own, _, piece in game._pieces(state))

    def of_piece(self, game: Any, piece: State) -> int:
        """The Grundy value of a state that is not split further: by a period, or by mex."""
        known = self._known.setdefault(game._rules(), {})
        if piece not in known and game._values_to_prove(0, 1) < inf:
            heap = sum(piece) if isinstance(piece, tuple) else piece
            sample = self._sampled.get(game._rules(), GrundySequence())
            for length in _SAMPLES:
                if len(sample) < length < heap and not sample.proved:
                    sample = self._sampled[game._rules()] = self.sequence(game, length)
            if sample.proved:
                return sample.value(heap)
        return self._by_mex(game, piece, known)

    def _by_mex(self, game: Impartial, piece: State, known: dict[State, int]) -> int:
        def settle(state: State) -> Iterator[State]:
            """Value a piece, first yielding each piece of an option that has no value yet."""
            self._count.add()
            if (value := _by_formula(game, state)) is None:
                options = game._counted_options(state, MAX, self._count)
                for option in options:
                    if option not in known:
                        parts = [part for _, _, part in game._pieces(option)]
                        yield from parts
                        self._count.add(option not in known)
                        known[option] = nim_sum([known[part] for part in parts])
                value = mex([known[option] for option in options])
            known[state] = value

        settle_all([piece], settle, known, lambda state: loopy(game.label((state, MAX))))
        return known[piece]

    def sequence(self, game: Impartial, largest: int) -> GrundySequence:
        """The values of heaps 0 to `largest`, and their period."""
        known, heaps = self._known.setdefault(game._rules(), {}), heap_states(game, largest)
        values = GrundySequence(self._by_mex(game, heap, known) for heap in heaps)
        for preperiod, period in _periodic_tails(values):
            proved = len(values) >= game._values_to_prove(preperiod, period)
            if proved or len(values) - preperiod >= max(3 * period, len(values) / 2):
                values.preperiod, values.period, values.proved = preperiod, period, proved
            if proved:
                break
        return values

    def options_worth(self, game: Impartial, state: State, value: int) -> list[State]:
        """The options that have a given Grundy value, in the order of the game's moves."""
        if isinstance(game, ImpartialSum):
            change = self.value(game, state) ^ value
            return [
                replaced(state, index, option)
                for index, (term, own) in enumerate(game._each(state))
                for option in self.options_worth(term, own, self.value(term, own) ^ change)
            ]
        if (found := game._options_worth(state, value)) is not None:
            return found
        options = dict.fromkeys(game._counted_options(state, MAX, self._count))
        return [option for option in options if self.value(game, option) == value]


def heap_states(game: Impartial, largest: int) -> Iterator[State]:
    """The states of a game on one heap, from 0 counters to `largest`."""
    return (game.as_state((n,) if isinstance(game.state, tuple) else n) for n in range(largest + 1))


def _by_formula(game: Impartial, state: State) -> int | None:
    value = game.nimber(state)
    if value is None or (type(value) is int and value >= 0):
        return value
    return whole_number(f"The nimber of {brief(state)}", value)


def _periodic_tails(values: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Each least period of a tail, with the earliest start of such a tail; shortest first.

    Read backwards, tails are prefixes, so Knuth, Morris and Pratt's borders give their periods.
    """
    backwards, borders, period = values[::-1], [0], 1
    for index in range(1, len(values)):
        border = borders[-1]
        while border and backwards[index] != backwards[border]:
            border = borders[border - 1]
        borders.append(border + (backwards[index] == backwards[border]))
        if index + 1 - borders[-1] != period:
            yield len(values) - index, period
            period = index + 1 - borders[-1]
    yield 0, period
