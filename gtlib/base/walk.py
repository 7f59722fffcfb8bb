"""Visiting what depends on other things after those things, with no recursion."""

from collections.abc import Callable, Container, Iterable, Iterator
from typing import Any


def needs_first(
    wanted: Iterable[Any],
    needs: Callable[[Any], Iterable[Any]],
    known: Container[Any],
    cycle: Callable[[Any], Exception],
) -> Iterator[Any]:
    """Each unknown node, after all that it needs. It must be `known` before the next is taken."""
    stack: list[tuple[Any, Iterator[Any]]] = [(None, iter(wanted))]
    line: set[Any] = set()
    while True:
        for node in stack[-1][1]:
            if node not in known:
                if node in line:
                    raise cycle(node)
                line.add(node)
                stack.append((node, iter(needs(node))))
                break
        else:
            node, _ = stack.pop()
            if not stack:
                return
            line.remove(node)
            yield node


def settle_all(*walk: Any) -> None:
    """`needs_first`, where `needs` is a generator that ends by making its node `known`."""
    for _ in needs_first(*walk):
        pass
