"""The smallest proofs of a game's value, found position by position from the end backwards.

Let v be the value of the root. A *claim* about a position is a tuple of players: (MAX,) says
that MAX can get at least v there, (MIN,) that MIN can hold MAX to at most v, and BOTH says both.
"""

from typing import Final, NamedTuple

from gtlib.base.errors import TooLarge
from gtlib.base.limits import EDGE, PLY_LIMIT, Count, too_deep
from gtlib.base.walk import needs_first
from gtlib.game import MAX, MIN, Graph, Move, Path, Position
from gtlib.rules.checked import Rules, repeated
from gtlib.search.proof_numbers import tree_of
from gtlib.solving.solution import solved
from gtlib.trees import children

Claim = tuple[int, ...]
BOTH: Final = (MAX, MIN)

_REFUSAL = (
    "This game has more than {} positions, too many to measure. Start from a later position, "
    "use count_plies with depth=, or raise max_nodes=."
)


class Proof(NamedTuple):
    """A proof's size, and the index of the move that it picks. The least is the best."""

    leaves: int
    nodes: int
    choice: int | None = None


def children_first(rules: Rules, max_nodes: int) -> dict[Position, list[tuple[Move, Position]]]:
    """Every position's children, each position listed after all of them. Refuses a cycle."""
    listed: dict[Position, list[tuple[Move, Position]]] = {}
    line: dict[Position, list[tuple[Move, Position]]] = {}
    reached = {rules.root: rules.root}  # so that one copy of each is kept

    def needs(position: Position) -> list[Position]:
        line[position] = [(m, reached.setdefault(c, c)) for m, c in children(rules, position)]
        count.add(len(reached) - count.count)
        count.add_moves(EDGE // 2 * len(line[position]))  # each is kept, and looked at often
        return [child for _, child in line[position]]

    with Count(max_nodes, _REFUSAL) as count:
        rules = rules.at(rules.root, count, rules.symmetry)
        for position in needs_first([rules.root], needs, listed, repeated):
            listed[position] = line.pop(position)
    return listed


class Proofs:
    """The smallest proof of every true claim about every position."""

    def __init__(self, rules: Rules, max_nodes: int) -> None:
        self._rules, self._max_nodes = rules, max_nodes
        self.children = children_first(rules, max_nodes)
        self._scores = {each: rules.score(each) for each, kids in self.children.items() if not kids}
        self._value = solved(rules, max_nodes).value()
        self._best: dict[tuple[Position, Claim], Proof] = {}
        self._tried: set[Claim] = set()

    def _prove(self, claim: Claim) -> Proof:
        """The smallest proof at the root, after working out those below it."""
        for each in (*((side,) for side in claim), claim):
            if each not in self._tried:
                self._tried.add(each)
                for position in self.children:
                    if proof := self.smallest(position, each):
                        self._best[position, each] = proof
        return self._best[self._rules.root, claim]

    def smallest(self, position: Position, claim: Claim) -> Proof | None:
        """The smallest proof of a claim, given those for the children; None if it is false."""
        if position in self._scores:
            holds = all(side * self._scores[position] >= side * self._value for side in claim)
            return Proof(leaves=1, nodes=1) if holds else None
        player = self._rules.player(position)
        below = [child for _, child in self.children[position]]
        # The opponent's part of the claim must hold after every move...
        against = [Proof(0, 0)] * len(below)
        if -player in claim:
            if any((child, (-player,)) not in self._best for child in below):
                return None
            against = [self._best[child, (-player,)] for child in below]
        leaves, nodes = sum(p.leaves for p in against), 1 + sum(p.nodes for p in against)
        if player not in claim:
            return Proof(leaves, nodes)
        # ...and the mover's part after one move, below which the whole claim is proved at once.
        choices = [
            Proof(leaves - old.leaves + new.leaves, nodes - old.nodes + new.nodes, index)
            for index, (child, old) in enumerate(zip(below, against, strict=True))
            if (new := self._best.get((child, claim)))
        ]
        return min(choices, default=None)

    @property
    def whole_claim(self) -> Claim:
        """What a proof of the value must show. Nobody need prove that a win cannot be bettered."""
        ends = self._rules.game.score_range
        if ends is None and set(self._scores.values()) <= {-1, 0, 1}:
            ends = (-1, 1)
        if ends is None or self._value not in ends:
            return BOTH
        return (MAX,) if self._value == ends[1] else (MIN,)

    def leaves(self, claim: Claim) -> int:
        """How many leaves the smallest proof of a claim about the root has."""
        return self._prove(claim).leaves

    def depth_needed(self) -> int:
        """The least depth at which the full tree, cut off there, still proves the value."""
        needed = 0
        for side in self.whole_claim:
            self._prove((side,))
            depths: dict[Position, int] = {}
            for position, options in self.children.items():
                if (position, (side,)) in self._best:
                    pick = min if self._rules.player(position) == side else max
                    below = [depths[child] for _, child in options if child in depths]
                    depths[position] = 1 + pick(below) if options else 0
            needed = max(needed, depths[self._rules.root])
        return needed

    def tree(self, claim: Claim) -> Graph:
        """The smallest proof of a claim about the root, in the form of a `game_tree`."""
        rules = self._rules
        if (size := self._prove(claim).nodes) > self._max_nodes:
            raise TooLarge(
                f"Even the smallest such tree has {size:,} nodes. Start from a later position, "
                "count its leaves with complexity, or raise max_nodes=."
            )
        found = [(Path(), rules.root, claim)]
        for path, position, claim in found:  # which grows as we go
            if len(path) > PLY_LIMIT:
                raise too_deep()
            opponent = -rules.player(position)
            for index, (move, child) in enumerate(self.children[position]):
                if index == self._best[position, claim].choice:
                    found.append(((*path, move), child, claim))
                elif opponent in claim:
                    found.append(((*path, move), child, (opponent,)))
        return tree_of(rules, {path: position for path, position, _ in found})
