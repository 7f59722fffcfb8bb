"""The table of what may be asked about a game. To add to it, write a marker, and give it a row."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import networkx as nx

from gtlib.base.errors import GameError
from gtlib.base.numbers import is_number
from gtlib.base.words import number_text
from gtlib.cgt import questions as cgt
from gtlib.cgt.genus import Genus
from gtlib.cgt.impartial import heap_states
from gtlib.cgt.values import GameValue
from gtlib.game import MAX, Game
from gtlib.questions import moves, working
from gtlib.questions.forms import mark_form
from gtlib.questions.marking import Wrong, judge, require, unanswered
from gtlib.questions.reading import (
    collection,
    entries,
    number,
    outcome_class,
    pairs,
    result,
    squeezed,
    word,
)
from gtlib.questions.showing import Block
from gtlib.rules.attributes import leaf_count
from gtlib.rules.misere import normal_play
from gtlib.search.depth_first import alphabeta
from gtlib.solving.measures import decision_tree
from gtlib.solving.solution import solve
from gtlib.trees import position_graph

_RESULTS = {"L": "LL", "R": "RR", "N": "LR", "P": "RL", "D": "DD"}  # if Left starts, then Right
_RELATIONS = {
    "<": "<|less(than)?|smaller(than)?",
    ">": ">|greater(than)?|larger(than)?",
    "=": "==?|equals?(to)?",
    "||": r"\|\||[‖∥]|<>|confused(with)?|fuzzy(with)?|incomparable",
}
_SIGNS = {"<": "R", ">": "L", "=": "P", "||": "N"}  # the class of G − H
_TRUTHS = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}


def spelt(answer: Any, _: Any = None) -> str:
    """An answer as a key prints it."""
    if isinstance(answer, list | tuple | set | frozenset):
        items = answer if isinstance(answer, Sequence) else sorted(answer, key=_in_order)
        inner = (f"({spelt(x)})" if isinstance(x, list | tuple) else spelt(x) for x in items)
        return ", ".join(inner) or "none"
    return number_text(answer) if is_number(answer) else str(answer)


def _in_order(item: Any) -> tuple[Any, str]:
    return item if is_number(item) else 0, str(item)


class Ask(NamedTuple):
    """One thing to find."""

    blank: str  # what a paper calls it
    answer: Callable[[Any], Any]  # from the game
    mark: Callable[[Any, Any, Any], None]  # from what was given, the answer and the game
    work: Callable[[Any], list[Block]] = lambda game: []  # how the key finds it
    spell: Callable[[Any, Any], str] = spelt  # from the answer and the game
    note: str = ""  # a convention that the question must state


def mark_number(given: Any, right: Any, _: Any = None) -> None:
    """Say whether it is too high or too low."""
    found, right = number(given), number(right)
    require(found == right, f"That is too {'high' if found > right else 'low'}.")


def mark_stated(given: Any, right: Any, _: Any = None) -> None:
    """Compare it with what the setter gave, in the way that suits that."""
    if isinstance(right, bool):
        require(word(given) in _TRUTHS, "Answer yes or no.")
        require(_TRUTHS[word(given)] == right, "Think again.")
    elif is_number(right) or (isinstance(right, str) and judge(partial(mark_number, right), right)):
        mark_number(given, right)
    elif isinstance(right, GameValue):
        mark_form(given, right)
    elif isinstance(right, set | frozenset):
        missed = set(right)
        for item in collection(given):
            same = {each for each in right if judge(partial(mark_stated, item), each)}
            require(same, f"{spelt(item)} does not belong.")
            require(same & missed, f"{spelt(item)} is there twice.")
            missed -= same
        require(not missed, "There is at least one that you have not listed.")
    elif isinstance(right, list | tuple):
        places = [f"item {place + 1}" for place in range(len(right))]
        for (place, item), each in zip(entries(given, places).items(), right, strict=True):
            require(judge(partial(mark_stated, item), each), f"Your first mistake is at {place}.")
    elif (right in _RESULTS and judge(partial(_mark_outcome, given), right)) or (
        re.fullmatch(r"[-−\d/*∗^↑↓⇑⇓v±{|}, ]+", right) and _is_spelt(given, right)
    ):
        return
    else:
        require(squeezed(given) == squeezed(right), "That is not it.")


def _is_spelt(given: Any, text: str) -> bool:
    return bool(judge(lambda given: mark_form(given, cgt.value(text)), given))


def _mark_outcome(given: Any, right: str, game: Any = None) -> None:
    found, wanted = (_RESULTS.get(name, name) for name in (outcome_class(given), right))
    starter = "Left" if found[0] != wanted[0] else "Right"
    where = f"what happens when {starter} starts"
    if game is not None and game.player_label(MAX) != "Left":
        where = "each first move, and the best reply to it"
    require(found == wanted, f"Look again at {where}.")


def _mark_relation(given: Any, right: str, _: Any) -> None:
    text = re.sub("^g(?!r)(is)?|(?<!wit)h$", "", squeezed(given))
    signs = [sign for sign, said in _RELATIONS.items() if re.fullmatch(said, text)]
    require(signs, "Give <, =, > or ||.")
    try:
        _mark_outcome(_SIGNS[signs[0]], _SIGNS[right])
    except Wrong as fault:
        raise Wrong(f"Play G − H. {fault}") from None


def _mark_grundy(given: Any, right: int, game: Game) -> None:
    if isinstance(given, str):
        given = re.sub(r"^\*(\d*)$", lambda nimber: nimber[1] or "1", squeezed(given))
    found = number(given)
    require(found >= 0 and found % 1 == 0, "A Grundy value is a whole number, 0 or more.")
    require(found <= right, "That is too high: no option has one of the values below it.")
    for move in game.moves(game.start) if found < right else ():
        if cgt.grundy(game, game.play(game.start, move)) == found:
            name = moves.name_of(game, game.start, move)
            raise Wrong(f"An option has that value, so the mex cannot: {name}.")


def _mark_genus(given: Any, right: str, game: Game) -> None:
    """More digits may be given than are needed, so long as they are right."""
    found = re.fullmatch(r"(\d+)\^\{?((?:\d|\(\d+\)){2,99})\.*…?\}?", squeezed(given))
    if not found:
        raise Wrong("Write the Grundy value, then ^, then the misère values, as in 2^20.")
    values = [int(each.strip("()")) for each in re.findall(r"\(\d+\)|\d", found[2])]
    own, genus = Genus(int(found[1]), tuple(values), False), cgt.genus(game)
    require(own.grundy == genus.grundy, "Look again at the Grundy value.")
    for twos in range(len(values) + len(genus.misere)):
        advice = f"Look again at the misère value with {twos} heaps of two added."
        require(own.with_twos(twos) == genus.with_twos(twos), advice)


def _p_positions(game: Game) -> set[int]:
    heaps = heap_states(normal := cgt.checked_impartial(normal_play(game)), cgt.own_heap(normal))
    return {heap for heap, state in enumerate(heaps) if cgt.outcome(game, (state, MAX)) == "P"}


def _mark_p_positions(given: Any, right: set[int], game: Game) -> None:
    if isinstance(given, Mapping):  # every heap with its outcome
        given = [heap for heap in given if outcome_class(given[heap]) == "P"]
    found = {number(heap, "A heap") for heap in collection(given)}
    top = cgt.own_heap(normal_play(game))
    require(found <= set(range(top + 1)), f"List heaps from 0 to {top}.")
    if mistakes := found ^ right:
        way = "Has it a move to a P-position? If it has no move at all, who has won?"
        raise Wrong(f"Your first mistake is at heap {min(mistakes)}. {way}")


def _node_values(game: Game) -> dict[str, Any]:
    """Each named node's value, from the bottom up."""
    worth, ply = solve(game).value, nx.shortest_path_length(position_graph(game), game.start)
    nodes = sorted(filter(game.label, ply), key=lambda node: (-ply[node], game.label(node)))
    values = {game.label(node): worth(node) for node in nodes}
    if not values or len(set(map(word, values))) < len(nodes):
        raise GameError("To ask for each node's value, give a tree whose nodes' names all differ.")
    return values


def _mark_nodes(given: Any, right: dict[str, Any], game: Game) -> None:
    """The deepest mistake is reported, since the others may follow from it."""
    given, read = entries(given, sorted(right)), _reader(game)
    nodes = {game.label(node): node for node in solve(game)}
    for name, worth in right.items():
        mover = game.player_label(game.player(nodes[name]))
        require(
            read(given[name], f"The value of {name}") == number(worth),
            f"{name} is wrong, and everything below it is right. {mover} moves at {name}: "
            f"which of its children does {mover} like best?",
        )


def _reader(game: Game) -> Callable[..., Any]:
    solution = solve(game)
    return result if {solution.value(each) for each in solution} <= {1, 0, -1} else number


def _colour(game: Game) -> Any:
    if _reader(game) is not result:
        raise GameError('Colouring needs scores of 1, 0 and -1. Ask for "minimax".')
    return solve(game).value()


def _mark_root(given: Any, right: Any, game: Game) -> None:
    if isinstance(given := pairs(given), Mapping):
        return _mark_nodes(given, _node_values(game), game)
    advice = "Work it out again, from the ends of the game backwards."
    require(_reader(game)(given) == number(right), f"The value is wrong. {advice}")


def _winners(game: Game) -> list[Any]:
    """A move that leaves an empty board would look like no answer, and so goes by its name."""
    best = moves.best_moves(game, game.start)
    return [moves.name_of(game, game.start, move) if unanswered(move) else move for move in best]


def _sizes(game: Game) -> Any:
    if not moves.on_heaps(game):
        raise GameError('This game is not played on heaps. Ask for "winning_move".')
    return next((moves.sizes(move) or [0] for move in cgt.winning_moves(game)), "none")


def _best_move(game: Game) -> str:
    for move in moves.best_moves(game, game.start, to_win=False):
        return moves.name_of(game, game.start, move)
    raise GameError("This game is over, so no move is best. Give an earlier position.")


def _move_names(_: Any, game: Game, to_win: bool = True, joint: str = " or ") -> str:
    best = moves.best_moves(game, game.start, to_win)
    return joint.join(moves.name_of(game, game.start, move) for move in best[:12]) or "none"


def _search(prune_equal: bool) -> Ask:
    return Ask(
        "Leaves",
        lambda game: alphabeta(game, prune_equal=prune_equal).leaves,
        mark_number,
        partial(working.search, prune_equal=prune_equal),
        note="cut when α ≥ β" if prune_equal else "cut only when α > β",
    )


STATED = Ask("Answer", lambda game: None, mark_stated)  # where the setter gives the answer
ASKS = {
    "outcome": Ask("Outcome class", cgt.outcome, _mark_outcome, working.outcome),
    "winning_move": Ask(
        "Winning move",
        lambda game: next(iter(_winners(game)), "none"),
        moves.mark_winning_move,
        working.winning_move,
        _move_names,
    ),
    "winning_moves": Ask(
        "Winning moves",
        _winners,
        moves.mark_winning_moves,
        working.winning_move,
        partial(_move_names, joint="; "),
    ),
    "sizes": Ask(
        "Sizes after the move",
        _sizes,
        moves.mark_winning_move,
        working.winning_move,
    ),
    "p_positions": Ask("P-positions", _p_positions, _mark_p_positions),
    "grundy": Ask("Value", cgt.grundy, _mark_grundy, working.grundy),
    "number": Ask("Value", cgt.number, mark_number, working.value),
    "value": Ask("Canonical form", cgt.value, mark_form, working.value),
    "compare": Ask(
        "G <, =, > or || H",
        lambda games: cgt.compare(*games),
        _mark_relation,
        lambda games: working.outcome(games[0] - games[1], "G − H"),
    ),
    "left_stop": Ask("Left stop", lambda game: cgt.value(game).stops[0], mark_number),
    "right_stop": Ask("Right stop", lambda game: cgt.value(game).stops[1], mark_number),
    "temperature": Ask(
        "Temperature", lambda game: cgt.value(game).temperature, mark_number, working.temperature
    ),
    "mean": Ask("Mean", lambda game: cgt.value(game).mean, mark_number, working.temperature),
    "atomic_weight": Ask(
        "Atomic weight", lambda game: cgt.value(game).atomic_weight, mark_form, working.weight
    ),
    "genus": Ask("Genus", lambda game: str(cgt.genus(game)), _mark_genus, working.genus),
    "colour": Ask("Value", _colour, _mark_root, working.colouring),
    "minimax": Ask("Value", lambda game: solve(game).value(), _mark_root, working.colouring),
    "root": Ask("Value", lambda game: solve(game).value(), _mark_root),  # with no working
    "nodes": Ask("Values", _node_values, _mark_nodes, working.colouring),
    "best_move": Ask(
        "Move to",
        _best_move,
        moves.mark_best_move,
        spell=partial(_move_names, to_win=False),
    ),
    "alphabeta": _search(prune_equal=True),
    "alphabeta_strict": _search(prune_equal=False),
    "decision": Ask(
        "Leaves", lambda game: leaf_count(decision_tree(game)), mark_number, working.decision
    ),
}
