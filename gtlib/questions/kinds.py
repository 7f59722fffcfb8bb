"""Questions made from a seed, for exams and for practice. Those of one kind are equally hard.

A seed must give the same question in every release, so nothing here that draws a random number
or accepts a draw may change. Add a new kind instead.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

from gtlib.base.errors import GameError
from gtlib.base.numbers import seeded, whole_number
from gtlib.base.words import brief, listed
from gtlib.colouring import colour
from gtlib.formats.given import from_nested
from gtlib.game import MAX, MIN, Game
from gtlib.pictures.names import Names
from gtlib.questions import method_kinds, value_kinds
from gtlib.questions.asks import ASKS
from gtlib.questions.question import Question
from gtlib.questions.value_kinds import Pick, coded
from gtlib.questions.working import cut_leaves
from gtlib.trees import game_tree

ATTEMPTS = 5_000  # for one question, before its constraints are given up as impossible
TREE_KINDS = "colour", "minimax", "alphabeta", "decision"
USUAL_KINDS = *TREE_KINDS, "grundy"


@dataclass(frozen=True)
class Setting:
    """The choices that an examiner has."""

    prune_equal: bool = True
    cuts: int = 3
    balanced: bool = False


def about_tree(kind: str, game: Game, code: str, setting: Setting) -> Question:
    """A question of one of the TREE_KINDS about any tree."""
    names, more = Names(tree := game_tree(game)), dict[str, Any]()
    root, mover, values = names.node(()), names.player(()), colour(tree)
    which = f"Which node should {mover} move to from {root}?"
    text = f"Write the minimax value of every lettered node. {which}"
    ask = {"value": kind, "move": "best_move"}
    more["move"] = " or ".join(names.node(n) for n in tree.succ[()] if values[n] == values[()])
    if kind == "colour":
        text = (
            "MAX wins at +1, MIN wins at −1, and 0 is a draw. Colour the tree: write the value of "
            f"every lettered node in it. {which}"
        )
    elif kind == "alphabeta":
        search = kind if setting.prune_equal else "alphabeta_strict"
        ask |= {"value": "root", "leaves": search}
        more["cut"] = cut_leaves(game, setting.prune_equal)
        more["convention"] = "alpha >= beta" if setting.prune_equal else "alpha > beta"
        text = (
            f"Search with alpha-beta from left to right, and {ASKS[search].note}. Cross out the "
            f"leaves that are never looked at. Give the value of {root}, the node that {mover} "
            "should move to, and the number of leaves that are looked at."
        )
    elif kind == "decision":
        ask, more = {"leaves": kind}, {}
        scores = "A score may be any number"
        if names.three_valued:
            scores = "The only possible scores are +1, 0 and −1"
        fact, proved = "is a draw", "the draw"
        if values[()]:
            fact, proved = f"is worth {names.value(values[()])}", "that"
        text = (
            f"{scores}, and this game {fact}. Mark a smallest decision tree: one that proves "
            f"{proved} with the fewest leaves. How many leaves has it?"
        )
    return coded(Question(text, game=game, ask=ask), code, **more)


def _nested(pick: Pick, shape: Sequence[Sequence[int]], scores: Sequence[int]) -> Any:
    """`shape` gives, for each ply, the numbers of moves that a node there may have."""
    if not shape:
        return pick(scores)
    return [_nested(pick, shape[1:], scores) for _ in range(pick(shape[0]))]


def _values(node: Any, side: int = MAX) -> list[int]:
    """A node's value, then the inner ones' below it. Most draws are refused, so this is quick."""
    if not isinstance(node[0], list):
        return [side * max(side * leaf for leaf in node)]
    below = [_values(child, -side) for child in node]
    return [side * max(side * each[0] for each in below), *(x for each in below for x in each)]


def _has_one_best(nested: Any) -> bool:
    values = [_values(child, MIN)[0] for child in nested]
    return values.count(max(values)) == 1


def _trace(nested: Any, prune_equal: bool) -> Counter[str]:
    """How many leaves alpha-beta scores, how many cuts it makes, and how many of those are deep."""
    seen = Counter[str]()

    def closed(low: float, high: float) -> bool:
        return low >= high if prune_equal else low > high

    def search(node: Any, side: int, alpha: float, beta: float, parents_best: float) -> float:
        if not isinstance(node, list):
            seen["leaves"] += 1
            return float(side * node)
        best = -inf
        for place, child in enumerate(node, start=1):
            best = max(best, -search(child, -side, -beta, -max(alpha, best), best))
            if place < len(node) and closed(best, beta):
                seen.update(cuts=1, deep=not closed(best, -parents_best))
                break
        return best

    search(nested, MAX, -inf, inf, -inf)
    return seen


def _colour(pick: Pick, setting: Setting) -> Question | None:
    values = _values(nested := _nested(pick, [[3], [2], [2]], (-1, 0, 1)))
    leaves = Counter(leaf for child in nested for node in child for leaf in node)
    if len(set(values)) < 3 or leaves[values[0]] == max(leaves.values()):
        return None
    return _about("colour", nested, setting)


def _minimax(pick: Pick, setting: Setting) -> Question | None:
    nested = _nested(pick, [[2], [3], [2]], range(-9, 10))
    return _about("minimax", nested, setting) if len(set(_values(nested))) >= 6 else None


def _alphabeta(pick: Pick, setting: Setting) -> Question | None:
    seen = _trace(nested := _nested(pick, [[2]] * 4, range(1, 10)), setting.prune_equal)
    fits = seen["cuts"] == setting.cuts and seen["deep"]
    return _about("alphabeta", nested, setting) if fits else None


def _decision(pick: Pick, setting: Setting) -> Question | None:
    nested = _nested(pick, [[3], [2], [1, 2, 3]], (-1, 0, 1))
    if sum(len(leaves) for child in nested for leaves in child) != 13 or _values(nested)[0]:
        return None
    made = _about("decision", nested, setting)
    return made if made and made.answer < _trace(nested, True)["leaves"] else None


def _about(kind: str, nested: Any, setting: Setting) -> Question | None:
    if not _has_one_best(nested):
        return None
    return about_tree(kind, from_nested(nested), str(nested), setting)


# Each function makes one draw, and gives None if it is refused. Those on trees take the Setting.
KINDS: dict[str, Callable[..., Question | None]] = {
    "colour": _colour,
    "minimax": _minimax,
    "alphabeta": _alphabeta,
    "decision": _decision,
    **value_kinds.KINDS,
    **method_kinds.KINDS,
}


def drawn(
    kind: str, seed: str, setting: Setting, allowed: Callable[[Question], bool] = bool
) -> Question:
    """The first question that the seed gives which meets the constraints and is `allowed`."""
    if not isinstance(kind, str) or kind not in KINDS:
        raise GameError(f"The kinds of question are {listed(KINDS, 99)}, not {brief(kind)}.")
    whole_number("cuts", setting.cuts, 1)
    chance, more = seeded(f"{kind} {seed}").random, [setting] * (kind in TREE_KINDS)
    for _ in range(ATTEMPTS * (4 if setting.balanced else 1)):
        if made := KINDS[kind](lambda items: items[int(chance() * len(items))], *more):
            made.kind = kind
            if allowed(made):
                return made
    if kind != "alphabeta":
        raise GameError(f"There are too few {kind} questions for so many papers. Ask for fewer.")
    advice = "Ask for 1 to 5 cuts."
    if setting.balanced:
        advice = "Only 2 to 4 cuts have enough answers to balance. For 1 or 5, add --no-balanced."
    raise GameError(
        f"No new question with exactly {setting.cuts} cuts, one of them deep, turned up. {advice}"
    )


def practice(kind: str, number: int, *, prune_equal: bool = True) -> Question:
    """A new question for every number, of any kind that exams have. No number leads to an exam.

    >>> question = practice("temperature", 1)
    >>> bool(question.check(question.answer))
    Your answer: right.
    True
    """
    return drawn(kind, f"practice {number}", Setting(prune_equal))
