"""How a key shows that its answer is right. Each function takes the game."""

from functools import partial
from typing import Any

import networkx as nx

from gtlib.base.words import listed, number_text
from gtlib.cgt import questions as cgt
from gtlib.cgt.algebra import Combinatorial, Impartial, Sum
from gtlib.cgt.graphs import state_graph
from gtlib.cgt.impartial import nim_sum
from gtlib.colouring import colour
from gtlib.game import MAX, MIN, Game, Position
from gtlib.pictures.cards import card
from gtlib.pictures.compose import captioned, flow
from gtlib.pictures.graphs import graph_picture
from gtlib.pictures.thermographs import thermograph_picture
from gtlib.questions.moves import best_moves, name_of
from gtlib.questions.showing import Block
from gtlib.rules.attributes import leaf_count
from gtlib.rules.misere import normal_play
from gtlib.search.bookkeeping import Event
from gtlib.search.depth_first import alphabeta
from gtlib.solving.measures import decision_tree, strategy_tree
from gtlib.steps.methods import film_of
from gtlib.trees import game_tree

_MOST_SHOWN = 24  # options, or heaps of a sequence
_MOST_NODES = 200


def _options(game: Any, side: int, what: str, caption: Any, alike: bool = False) -> list[Block]:
    """A player's options, each with what `caption` says of it, as boards if there are any."""
    options = [(move, -side) for move in game.moves((game.start[0], side))]
    alike |= isinstance(normal_play(game), Impartial)
    whose = "The" if alike else f"{game.player_label(side)}'s"
    if not 0 < len(options) <= _MOST_SHOWN:
        return []
    if not game.picture(game.start):
        return [
            f"{whose} options: {'; '.join(f'{game.label(o)} is {caption(o)}' for o in options)}."
        ]
    cards = [captioned(card(game, option, 76), str(caption(option)), 13) for option in options]
    return [f"{whose} options, each with its {what}:", flow(cards, 690)]


def outcome(game: Any, name: str = "the game") -> list[Block]:
    """Each option's class, and so who wins with each player starting."""
    blocks, whole = list[Block](), cgt.outcome(game)
    impartial = isinstance(normal_play(game), Impartial)
    for side, good in [(MAX, "P")] if impartial else [(MAX, "L or P"), (MIN, "R or P")]:
        blocks += _options(game, side, "class", partial(cgt.outcome, game))
        mover = "The first player" if impartial else f"{game.player_label(side)}, moving first,"
        if best := best_moves(game, position := (game.start[0], side)):
            blocks.append(
                f"{mover} wins by reaching class {good}: {name_of(game, position, best[0])}."
            )
        elif normal_play(game) is not game and not game.moves(position):
            blocks.append(f"{mover} cannot move, which in misère play wins.")
        else:
            blocks.append(f"{mover} has no option of class {good}.")
    return [*blocks, f"So {name} is in class {whole}."]


def _parts(game: Any, state: Any) -> list[tuple[Any, Position]]:
    return [(term, (part, MAX)) for term, part in cgt.parts_of(game, state)]


def _nim_sum(game: Combinatorial, state: Any) -> str:
    values = [cgt.grundy(*part) for part in _parts(game, state)]
    digits = max(4, max(values).bit_length())
    *terms, total = (f"{n:0{digits}b}" for n in (*values, nim_sum(values)))
    return f"{' + '.join(terms)} = {total}"


def grundy(game: Combinatorial) -> list[Block]:
    """The sequence of each heap game, and the nim-sum of the parts or the mex of the options."""
    blocks: list[Block] = []
    for term in game.terms if isinstance(game, Sum) else [game]:
        if type(term.state) is int and term.state <= _MOST_SHOWN and isinstance(term, Impartial):
            values = ", ".join(map(str, cgt.grundy_sequence(term)))
            blocks.append(f"By mex, piles of 0 to {term.state} have the Grundy values {values}.")
    if len(pieces := _parts(game, game.state)) < 2:
        options = _options(game, MAX, "Grundy value", partial(cgt.grundy, game), alike=True)
        return blocks or [*options, "The value is the least number that no option has."]
    parts = listed(str(cgt.grundy(*piece)) for piece in pieces)
    total = _nim_sum(game, game.state)
    return [*blocks, f"The parts are worth {parts}. In binary, without carrying, {total}."]


def winning_move(game: Any) -> list[Block]:
    """What the move leaves: a nim-sum of 0, or an option of the right class."""
    if isinstance(game, Impartial) and len(_parts(game, game.state)) > 1:
        best = best_moves(game, game.start)[:1]
        return [*grundy(game), *(f"The winning move leaves {_nim_sum(game, m)}." for m in best)]
    return outcome(game) if isinstance(normal_play(game), Combinatorial) else []


def value(game: Combinatorial) -> list[Block]:
    """The sum of the parts, or else each option that is struck out or bypassed."""
    if len(parts := _parts(game, game.state)) > 1:
        worths = listed((repr(cgt.value(*part)) for part in parts), _MOST_SHOWN)
        return [f"The parts are worth {worths}, which add up to {cgt.value(game)!r}."]
    blocks: list[Block] = []
    for side in (MAX, MIN) if game.picture(game.start) else ():
        blocks += _options(game, side, "value", lambda option: repr(cgt.value(game, option)))
    captions = [step.caption for step in film_of(game, "simplify").steps]
    start = next(n for n, caption in enumerate(captions) if caption.startswith("G is"))
    return [*blocks, *(caption.partition(" It began as")[0] for caption in captions[start:])]


def temperature(game: Combinatorial) -> list[Block]:
    """The thermograph, and where its walls come from."""
    whole = cgt.value(game)
    facts = [
        f"{side}'s option {option} has mean {number_text(option.mean)} and temperature "
        f"{number_text(option.temperature)}."
        for side, options in (("Left", whole.left), ("Right", whole.right))
        for option in options
    ]
    facts.append(
        "The left wall follows the right walls of Left's options, less the tax t. The right wall "
        "follows the left walls of Right's options, plus t. The mast rises from where they meet."
    )
    return [thermograph_picture(cgt.thermograph(game)), " ".join(facts)]


def weight(game: Combinatorial) -> list[Block]:
    """Each part with its weight, and what the two-ahead rule says of the total."""
    film = film_of(game, "weigh")
    return [next(film.pictures(len(film.steps) - 1)), film.steps[-1].caption]


def genus(game: Any) -> list[Block]:
    """The genus of each position, from the end of play backwards."""
    graph = state_graph(normal := normal_play(game), max_nodes=_MOST_SHOWN)
    states = reversed(list(nx.topological_sort(graph)))
    genera = (f"{normal.label((x, MAX))} has {cgt.genus(normal, (x, MAX))}" for x in states)
    return [f"By mex, column by column: {'; '.join(genera)}."]


def colouring(game: Game) -> list[Block]:
    """The tree with its values, and the reason for each layer's."""
    film = film_of(game, "colour", style="nodes", max_nodes=_MOST_NODES)
    return [next(film.pictures(len(film.steps) - 1)), " ".join(s.caption for s in film.steps[2:])]


def cut_leaves(game: Game, prune_equal: bool) -> list[int]:
    """The leaves that alpha-beta skips, counted from 1 at the left."""
    tree, events = game_tree(game), list[Event]()
    alphabeta(game, observe=events.append, prune_equal=prune_equal)
    scored = {event.path for event in events if event.kind == "leaf"}
    leaves = [node for node in nx.dfs_preorder_nodes(tree, ()) if not tree.succ[node]]
    return [place for place, leaf in enumerate(leaves, start=1) if leaf not in scored]


def search(game: Game, prune_equal: bool) -> list[Block]:
    """The tree as alpha-beta leaves it, and the reason for each cut."""
    film = film_of(game, "alphabeta", style="nodes", prune_equal=prune_equal, max_nodes=_MOST_NODES)
    cuts = [
        f"At {film.names.node(next(iter(step.focus)))}: {step.caption}"
        for step in film.steps
        if any(look.faded for look in step.changes.values())
    ]
    cut = ", ".join(map(str, cut_leaves(game, prune_equal)))
    last = f"Counting from the left, the leaves cut are {cut}." if cut else "Nothing is cut."
    return [next(film.pictures(len(film.steps) - 1)), *cuts, last]


def decision(game: Game) -> list[Block]:
    """One smallest decision tree, and how its leaves are counted."""
    tree, proof = game_tree(game, max_nodes=_MOST_NODES), decision_tree(game)
    ours, theirs = (leaf_count(strategy_tree(game, side)) for side in (MAX, MIN))
    words = "The winner's strategy tree is enough."
    if ours + theirs - 1 == leaf_count(proof):
        words = (
            f"The smallest strategy tree has {ours} leaves for MAX and {theirs} for MIN, and the "
            "two share one."
        )
    picture = graph_picture(tree, colour(tree), highlight=proof, style="nodes")
    return [picture, f"{words} Any other decision tree of the same size is also right."]
