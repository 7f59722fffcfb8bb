"""Graphs in which nobody is to move: a game's states, its options, and the order of values."""

from __future__ import annotations

from collections import deque
from typing import Any

import networkx as nx

from gtlib.base.errors import TooLarge
from gtlib.base.limits import EDGE, GRAPH_LIMIT, PLY_LIMIT, checked_depth
from gtlib.base.numbers import whole_number
from gtlib.cgt.algebra import Impartial
from gtlib.cgt.calculator import Calculator
from gtlib.cgt.forms import ZERO, Form, in_order, options_of
from gtlib.cgt.questions import read_position
from gtlib.cgt.states import State, state_count
from gtlib.cgt.values import GameValue
from gtlib.game import MAX, MIN, Game, Graph, Path, Position


def state_graph(game: Game, position: Position = None, *, max_nodes: int = GRAPH_LIMIT) -> Graph:
    """The graph with one node for each state, whoever is to move there.

    A node is the state itself. Its `position` is (state, MAX); its `player` and `score` are
    None. An edge has `moves` and, in a partizan game, the `players` who can make it.

    >>> list(state_graph(gt.games.Hackenbush("BR")).edges(data="players"))
    [('BR', '', (1,)), ('BR', 'B', (-1,)), ('B', '', (1,))]
    """
    normal, root, _ = read_position(game, position)
    partizan = not isinstance(normal, Impartial)
    graph: Graph = nx.DiGraph(game=game if isinstance(game, Game) else normal, root=root)
    graph.graph["states"] = True
    found = [root]
    graph.add_node(root, position=(root, MAX), player=None, score=None)
    with state_count(max_nodes) as count:
        count.add()
        for state in found:  # which grows as we go
            movers: dict[State, tuple[int, ...]] = {}
            for player in (MAX, MIN) if partizan else (MAX,):
                for option in dict.fromkeys(normal._counted_options(state, player, count)):
                    movers[option] = (*movers.get(option, ()), player)
            count.add_moves(EDGE * len(movers))
            for option, players in movers.items():
                if option not in graph:
                    count.add()
                    graph.add_node(option, position=(option, MAX), player=None, score=None)
                    found.append(option)
                extra = {"players": players} if partizan else {}
                graph.add_edge(state, option, moves=(option,), **extra)
    return graph


def option_tree(
    game: Any, depth: int | None = None, *, position: Position = None, max_nodes: int = GRAPH_LIMIT
) -> Graph:
    """The tree of all moves by either player, in any order, to at most `depth` moves.

    `gt.draw` puts Left's options down to the left, and Right's down to the right. A node is the
    tuple of moves to it, each (player, index of the option), and has the attributes of a node of
    `state_graph`. The game may be text, which is taken as it is written.

    >>> list(option_tree("{0, 1 | }"))
    [(), ((1, 0),), ((1, 1),), ((1, 1), (1, 0))]
    """
    depth = checked_depth(depth)
    normal, root, _ = read_position(game, position)
    with state_count(max_nodes) as count:
        tree: Graph = nx.DiGraph(game=game if isinstance(game, Game) else normal, root=())
        tree.graph.update(states=True, options=True)
        waiting = deque([(Path(), root)])
        count.add()
        tree.add_node((), position=(root, MAX), player=None, score=None)
        while waiting:
            path, state = waiting.popleft()
            if len(path) > PLY_LIMIT:
                raise TooLarge(f"Play can last over {PLY_LIMIT} moves, or for ever. Pass depth=.")
            for player in (MAX, MIN) if len(path) != depth else ():
                options = dict.fromkeys(normal._counted_options(state, player, count))
                count.add(len(options))
                for index, option in enumerate(options):
                    node = (*path, (player, index))
                    tree.add_node(node, position=(option, MAX), player=None, score=None)
                    tree.add_edge(path, node, moves=(option,), players=(player,))
                    waiting.append((node, option))
    return tree


def born_by(day: int) -> Graph:
    """The values born by day 0, 1, 2 or 3, with an edge from each to those just above it.

    >>> list(born_by(1).edges), len(born_by(2))
    ([(−1, 0), (−1, ∗), (0, 1), (∗, 1)], 22)
    """
    if (day := whole_number("day", day)) > 3:
        raise TooLarge("Over a trillion values are born by day 4. Pass a day from 0 to 3.")
    calc, born, older = Calculator(), [ZERO], [ZERO]
    for _ in range(day):  # no option of a canonical form is comparable with another on its side
        sides: list[list[Form]] = [[]]
        for form in born:
            sides += [[*s, form] for s in sides if all(calc.relation(form, o) == "||" for o in s)]
        older, born = born, in_order({calc.game(left, right) for left in sides for right in sides})

    def among_older(form: Form) -> tuple[int, ...]:
        """As bits: Left's options, Right's options, those ≥ the form, and those ≤ it."""
        signs = {each: calc.relation(each, form) for each in older}
        over, under = ([o for o in older if signs[o] in way] for way in (">=", "<="))
        return tuple(sum(1 << older.index(o) for o in s) for s in (*options_of(form), over, under))

    # g ≤ h unless an option of Left's in g is ≥ h, or one of Right's in h is ≤ g.
    bits = list(map(among_older, born))
    above = [
        {j for j, h in enumerate(bits) if h is not g and not (g[0] & h[2] or h[1] & g[3])}
        for g in bits
    ]
    upwards = sorted(range(len(born)), key=lambda i: -len(above[i]))
    graph: Graph = nx.DiGraph(order=True)
    graph.add_nodes_from(GameValue(born[i]) for i in upwards)
    for i in upwards:
        rest = set(above[i])
        for j in upwards:
            if j in rest:
                graph.add_edge(GameValue(born[i]), GameValue(born[j]))
                rest -= above[j]
    return graph
