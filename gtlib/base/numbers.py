"""Telling numbers from other things, and checking those given as arguments."""

import random
from math import inf
from numbers import Integral, Real
from typing import Any

from gtlib.base.errors import GameError
from gtlib.base.words import brief


def is_number(thing: Any) -> bool:
    """Whether it can be a score: a real number, and neither NaN nor a bool."""
    return isinstance(thing, Real) and not isinstance(thing, bool) and thing == thing


def plain(number: Any) -> float:
    """The number, as a Python int if it is whole: NumPy's integers wrap round when negated."""
    return int(number) if isinstance(number, Integral) else number


def whole_number(name: str, number: Any, least: int = 0) -> int:
    """The argument as an int, or an error that names it."""
    if isinstance(number, float) and number.is_integer():  # such as max_nodes=1e6
        number = int(number)
    if isinstance(number, bool) or not isinstance(number, Integral) or int(number) < least:
        raise GameError(f"{name} must be a whole number, {least} or more, not {number!r}.")
    return int(number)


def seeded(seed: Any) -> random.Random:
    """A generator. Only its `random()` is promised to be the same in every version of Python."""
    if not isinstance(seed, str) and not hasattr(seed, "__index__"):
        raise GameError(f"seed must be a whole number or a string, not {brief(seed)}.")
    return random.Random(seed if isinstance(seed, str) else int(seed))


def nearest_float(number: Any) -> float:
    """The number as a float, which may be infinite."""
    try:
        return float(number)
    except OverflowError:
        return inf if number > 0 else -inf


def ones(bits: int) -> list[int]:
    """The places of a number's binary ones."""
    places = []
    while bits:
        places.append((lowest := bits & -bits).bit_length() - 1)
        bits ^= lowest
    return places
