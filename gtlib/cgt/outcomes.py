"""Who wins, by playing a game out: the colouring with P and N, and in a loopy game D too."""

from collections.abc import Iterator, Sequence
from itertools import repeat

import networkx as nx

from gtlib.base.errors import GameError
from gtlib.base.limits import Count
from gtlib.base.walk import settle_all
from gtlib.base.words import brief
from gtlib.cgt.algebra import Combinatorial, Impartial
from gtlib.cgt.states import State, loopy, state_count
from gtlib.game import MAX, MIN, Game, Graph, Move, Position, Value
from gtlib.rules.attributes import checked_graph
from gtlib.rules.checked import Cyclic, Rules
from gtlib.rules.misere import Misere, no_values, normal_play
from gtlib.solving.solution import Solution, solved


def p_or_n(options: Sequence[str], misere: bool = False) -> str:
    """A state's outcome, from those of its options.

    "N" says that the Next player wins, and "P" that the Previous player does.

    >>> p_or_n(["N", "P"]), p_or_n(["N", "N"]), p_or_n([]), p_or_n([], misere=True)
    ('N', 'P', 'P', 'N')
    """
    if not options:
        return "N" if misere else "P"
    return "N" if "P" in options else "P"


def outcome_layers(graph: Graph, *, misere: bool = False) -> Iterator[dict[State, str]]:
    """The P/N colouring of a state graph, as one {state: outcome} a layer, the deepest first.

    >>> list(outcome_layers(gt.state_graph(gt.games.Subtraction(3, {1, 2}))))
    [{0: 'P'}, {1: 'N'}, {2: 'N'}, {3: 'P'}]
    """
    layers, outcomes = deepest_first(graph, misere=True), dict[State, str]()
    misere = misere or isinstance(graph.graph.get("game"), Misere)
    for layer in layers:
        for state in layer:
            outcomes[state] = p_or_n([outcomes[each] for each in graph.successors(state)], misere)
        yield {state: outcomes[state] for state in layer}


def played_out(
    game: Combinatorial, positions: Sequence[Position], misere: bool, count: Count
) -> list[str]:
    """For each position, "N" if the player to move wins and "P" if not. No graph is kept."""
    turn = 1 if isinstance(game, Impartial) else -1  # there, it does not matter who is to move
    outcomes: dict[Position, str] = {}

    def settle(position: Position) -> Iterator[Position]:
        """Find a position's outcome, first yielding each that it needs."""
        count.add()
        state, player = position
        options = game._counted_options(state, player, count)
        yield from zip(options, repeat(turn * player))
        outcomes[position] = p_or_n([outcomes[each, turn * player] for each in options], misere)

    wanted = [(state, player if turn < 0 else turn) for state, player in positions]
    settle_all(wanted, settle, outcomes, lambda each: loopy(game.label(each)))
    return [outcomes[position] for position in wanted]


class _Starts(Game):
    """A game whose first move picks one of some positions of another, to be solved together."""

    start = ()

    def __init__(self, game: Game, positions: Sequence[Position]) -> None:
        self._game, self._positions = game, list(dict.fromkeys(positions))

    def moves(self, position: Position) -> Sequence[Move]:
        return self._game.moves(position) if position else self._positions

    def play(self, position: Position, move: Move) -> Position:
        return (move, -position[1]) if position else move

    def player(self, position: Position) -> int:
        return self._game.player(position) if position else MAX

    def score(self, position: Position) -> Value:
        return self._game.score(position) if position else 0


def solved_from(game: Game, positions: Sequence[Position], max_nodes: int) -> Solution:
    """A loopy game, in normal or misère play, by the retrograde colouring. Endless play is 0."""
    return solved(Rules(_Starts(game, positions)), max_nodes)


def stoppers_compared(g: Combinatorial, h: Combinatorial, max_nodes: int) -> str:
    """G ≥ H just if Left can avoid losing G − H when Right starts, so long as both are stoppers."""
    for game in g, h:
        with state_count(max_nodes) as count:
            states = [game.state]
            seen = set(states)
            for state in states:  # which grows as we go
                count.add()
                options = {o for p in (MAX, MIN) for o in game._counted_options(state, p, count)}
                states += options - seen
                seen |= options
        try:
            with state_count(max_nodes) as count:
                played_out(
                    game, [(s, player) for s in states for player in (MAX, MIN)], False, count
                )
        except Cyclic:
            raise Cyclic(
                f"{game!r} is loopy, and is no stopper: the players can take turns in it for ever. "
                "Only stoppers can be compared. Use gt.outcome to see who wins a game."
            ) from None
    difference = g - h
    starts = [(difference.state, player) for player in (MAX, MIN)]
    solution = solved_from(difference, starts, max_nodes)
    below, above = solution.value(starts[0]) <= 0, solution.value(starts[1]) >= 0
    return "=" if below and above else "<" if below else ">" if above else "||"


def deepest_first(graph: Graph, misere: bool = False) -> list[list[State]]:
    """The layers of an impartial game's graph, each after those that it leads to."""
    if isinstance(graph, Game):
        raise GameError("Expected a graph, not a game. Pass gt.state_graph(game) in its place.")
    game = checked_graph(graph).graph.get("game")
    if isinstance(game, Misere) and not misere:
        raise no_values(game)
    game = normal_play(game)
    if game is not None and not isinstance(game, Impartial):
        raise GameError(
            f"{game!r} is not impartial, and P, N and Grundy values colour only games in which "
            "both players have the same moves. Use gt.colour on its position_graph."
        )
    for node, has in graph.nodes.items():
        if game and not graph.succ[node] and "position" in has and game.moves(has["position"]):
            raise GameError(
                f"The graph is cut off at {brief(node)}, which is not finished, so its value is "
                "unknown. Pass the whole of gt.state_graph(game)."
            )
    try:
        return list(nx.topological_generations(graph))[::-1]
    except nx.NetworkXUnfeasible:
        raise loopy(brief(nx.find_cycle(graph)[0][0])) from None
