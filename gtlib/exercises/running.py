"""Marking answers that are code: run it so that it cannot hang, and say where it first fails."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from inspect import CO_GENERATOR
from itertools import islice
from traceback import walk_stack
from types import FrameType
from typing import Any

from gtlib.base.watching import Failed, Steps, Stopped, is_gtlibs, is_learners, misfit, watch
from gtlib.base.words import brief
from gtlib.questions.marking import Unanswered, Wrong, honest, require

STEP_LIMIT = 2_000_000  # for all the cases of one check together
RULES = "moves", "play", "player", "score", "position", "label"  # what a game says of itself
Case = tuple[str, tuple[Any, ...], Any]  # its name in a sentence, the arguments, the right result


class Code:
    """A learner's function. If `may_use` is given, it may call nothing else of gtlib's."""

    def __init__(self, function: Any, may_use: Collection[str] | None = None) -> None:
        require(
            callable(function), "Pass the function itself: its name, with no brackets after it."
        )
        self._function, self._may_use, self._steps = function, may_use, Steps(STEP_LIMIT)

    def __call__(self, *arguments: Any, on: str) -> Any:
        """What it returns. `on` names the input, as in "the board X../.../..."."""
        if fault := misfit(self._function, len(arguments)):
            raise Wrong(f"Your function {fault}. Keep the first line as the exercise gave it.")
        observe = None if self._may_use is None else self._notice
        try:
            result = watch(_whole, (self._function, arguments), self._steps, observe)
        except Failed as failure:
            raise Wrong(f"On {on}, your function {failure}") from None
        if result is ...:
            raise Unanswered
        require(result is not None, f"On {on}, your function returned None. Is a return missing?")
        require(honest(result), f"On {on}, your function gives something that equals anything.")
        return result

    def _notice(self, frame: FrameType, event: str, _: Any) -> None:
        if event != "call" or not is_gtlibs(frame) or frame.f_code is _whole.__code__:
            return
        if frame.f_code.co_flags & CO_GENERATOR:  # the collector may be closing it
            return
        for caller, _ in walk_stack(frame):
            name = caller.f_code.co_name
            if caller.f_code is _whole.__code__ or is_learners(caller):
                break
            harmless = name.startswith(("__", "<module"))  # importing, or making an object
            if is_gtlibs(caller) and (harmless or name in (self._may_use or ())):
                return
        raise Stopped(f"called gtlib's `{frame.f_code.co_name}`", "Here the work is yours to do.")


def _whole(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    """A generator runs only when it is read, so it too must be read while it is watched."""
    result = function(*arguments)
    return list(islice(result, 10_000)) if isinstance(result, Iterator) else result


def _plain(result: Any) -> str:
    """Fraction(3, 4) as 3/4, or it would seem that the type is what is wrong."""
    text = re.sub(r"Fraction\((-?\d+), (\d+)\)", r"\1/\2", brief(result))
    return re.sub(r"(?<=\d)/1\b", "", text)


def agree(
    function: Any,
    cases: Iterable[Case],
    same: Callable[[Any, Any], object] = lambda got, right: got == right,
    may_use: Collection[str] | None = None,
) -> None:
    """Try a function on each case, which must come smallest first, and report the first miss."""
    code = Code(function, may_use)
    for name, arguments, right in cases:
        got = code(*arguments, on=name)
        try:
            good = bool(same(got, right))
        except (Wrong, TypeError, ValueError):  # it is not even the right kind of thing
            good = False
        if not good:
            raise Wrong(
                f"On {name}, your function gives {_plain(got)}, but it should give {_plain(right)}."
            )
