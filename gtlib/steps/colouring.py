"""A colouring as steps: what each one changes, and why, as plain data."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

import networkx as nx

from gtlib.base.errors import GameError
from gtlib.base.words import counted, isolated, listed
from gtlib.colouring import colour_layers
from gtlib.game import MAX, MIN, Evaluate, Game, Node, Value
from gtlib.pictures.graphs import graph_of
from gtlib.pictures.layout import Edge
from gtlib.pictures.looks import Look
from gtlib.pictures.names import Names, best_end, player_name, result_text, sign
from gtlib.steps.film import Film, Quiz, Request, Step, choice

_MOST_NAMED = 4  # a larger layer is explained by kinds of node, not one by one


class Reasons:
    """Why each node of a colouring has its value. It reads the values, and works none out."""

    asks_at_leaves = False

    def __init__(self, names: Names) -> None:
        self.names, self.graph = names, names.graph
        self.values: dict[Node, Any] = {}
        self.children = dict(self.graph.adjacency())
        grown = self.names.is_tree and self.names.root == ()  # by game_tree, which is quick to see
        self.cyclic = not grown and not nx.is_directed_acyclic_graph(self.graph)
        self._words = lru_cache(None, typed=True)(self._kind_of)  # a large layer has few kinds
        self.by_colour = names.three_valued and not names.estimated

    def opening(self) -> str:
        """The caption of step 0."""
        if self.cyclic:
            return (
                "Nothing is coloured yet. This graph has cycles, so it has no last layer: we work "
                "back in rounds from the finished positions, the biggest results first."
            )
        return "Nothing is coloured yet. We start with the deepest layer, and work up to the root."

    def closing(self) -> str:
        """What the root's value means."""
        value = self.values[self.names.root]
        if self.names.estimated:
            return f"So, going by the estimates, the root is worth {self.names.value(value)}."
        if not self.by_colour:
            return f"So the root is worth {self.names.value(value)}: the score with best play."
        outcome = result_text(self.names.game, value) if value else "the game is a draw"
        return f"So with best play {outcome}."

    def verdict(self, value: Value) -> str:
        """A value as a quiz offers it."""
        return result_text(self.names.game, value) if self.by_colour else self.names.value(value)

    def kind(self, node: Node) -> str:
        """The reason, in words that fit every node of the same kind."""
        has = self.graph.nodes[node]
        side = has["player"] if self.children[node] else 0
        return self._words(self.values[node], side, has.get("score") is not None)

    def _kind_of(self, value: Any, side: int, finished: bool) -> str:
        game = self.names.game
        if not side:
            if not finished:
                return "the tree is cut off, so an estimate stands in for the value"
            if not self.by_colour:
                return "the game is over, so the value is the score"
            won = f"{player_name(game, sign(value))} has won" if value else "it is a draw"
            return f"the game is over and {won}"
        mover, other = player_name(game, side), player_name(game, -side)
        if self.cyclic and not value:
            return "neither player can force a win, so play is drawn or goes on for ever"
        if self.cyclic and not self.by_colour:
            worth = self.names.value(value)
            if sign(value) == side:
                return f"{mover} is to move and can go to a node worth {worth}, the best left"
            return f"{mover} is to move, every child is coloured, and the best is worth {worth}"
        if not self.by_colour:
            return f"{mover} is to move and takes the {best_end(side)} of the children's values"
        if value == side:
            return f"{mover} is to move and some child is a win for {mover}, so {mover} wins"
        if value == -side:
            return f"{mover} is to move but every child is a win for {other}, so {other} wins"
        return f"{mover} is to move and cannot win, but some child is a draw, so it is a draw"

    def reason(self, node: Node) -> str:
        """The reason for one node, with its own numbers."""
        words, value = self.kind(node), self.names.value(self.values[node])
        if self.by_colour or (self.cyclic and self.graph.succ[node]):
            return words
        if not self.graph.succ[node]:
            return f"{words}, {value}"
        children = listed(self.names.value(self.values[c]) for c in self.graph.succ[node])
        mover, end = self.names.player(node), best_end(self.graph.nodes[node]["player"])
        return f"{mover} is to move and takes the {end} of {children}, which is {value}"

    def question(self, node: Node) -> Quiz | None:
        """Ask for a node's colour or value, with what is wrong with each other choice."""
        if not self.graph.succ[node]:
            return None
        right, mover = self.values[node], self.names.player(node)
        seen = {self.values[child] for child in self.graph.succ[node] if child in self.values}
        offered = {MAX, 0, MIN} if self.by_colour else {right, 0, *seen}
        replies = {self.verdict(v): self.objection(node, v) for v in sorted(offered, reverse=True)}
        ask = f"{mover} is to move at the marked node. What is its"
        what = "colour" if self.by_colour else "value"
        return choice(f"{ask} {what}?", node, self.verdict(right), replies)

    def objection(self, node: Node, value: Any) -> str:
        """Why a node cannot have this wrong value, without saying which is right."""
        mover, end = self.names.player(node), best_end(self.graph.nodes[node]["player"])
        if not any(c in self.values and self.values[c] == value for c in self.graph.succ[node]):
            return "None of its children is like that, and a node copies one of its children."
        wants = f"a win for {mover}, or else a draw" if self.by_colour else f"the {end}"
        return f"{mover} chooses here and wants {wants}. One child is better than that."

    def chosen(self, node: Node, value: Any) -> list[Edge]:
        """The edge to the first child that gives the node its value."""
        same = [c for c in self.graph.succ[node] if self.values.get(c) == value]
        return [(node, child) for child in same[:1]]


def colour_film(
    request: Request, by: str | None = None, evaluate: Evaluate | None = None, **shape: Any
) -> Film:
    """The three-colour colouring of a graph, or of a game's tree."""
    graph = request.subject
    if isinstance(graph, Game):
        graph = graph_of(graph, request.position, request.max_nodes, **shape)
    return layer_film(request, colour_layers(graph, evaluate=evaluate), Reasons(Names(graph)), by)


def layer_film(
    request: Request, layers: Iterable[Mapping[Node, Any]], reasons: Reasons, by: str | None
) -> Film:
    """Any colouring, a layer or a node at a time."""
    if by not in ((None, "node") if request.quiz else (None, "layer", "node")):
        raise GameError('by must be "layer" or "node", and a quiz always goes by "node".')
    by = by or ("node" if request.quiz else "layer")
    return Film(reasons.names, _steps(reasons, layers, by, request.quiz), request, by == "node")


def _steps(
    reasons: Reasons, layers: Iterable[Mapping[Node, Any]], by: str, quiz: bool
) -> Iterator[Step]:
    """Step 0, and then a step for each layer or, `by` "node", for each node."""
    names, look = reasons.names, cache(Look)
    small = len(names.graph) <= 100
    yield Step(reasons.opening())
    rounds: Counter[Any] = Counter()
    together = quiz and not reasons.asks_at_leaves
    if together:  # the leaves are all coloured first, in one step
        layers = list(layers)
        leaves = {n: v for layer in layers for n, v in layer.items() if not reasons.children[n]}
        inner = ({n: v for n, v in layer.items() if n not in leaves} for layer in layers)
        layers = filter(None, [leaves, *inner])
    for layer in layers:
        # Before the layer is recorded, so that the edges lead to nodes coloured earlier.
        edges = {node: reasons.chosen(node, layer[node]) for node in layer} if small else {}
        reasons.values.update(layer)
        groups = [[node] for node in layer] if by == "node" else [list(layer)]
        if together and not any(map(reasons.children.get, layer)):
            groups = [list(layer)]
        for nodes in groups:
            caption = _caption(reasons, nodes)
            if by == "layer" and reasons.cyclic:
                value = layer[nodes[0]]
                heading = f"Round {rounds[value]} for “{reasons.verdict(value)}”"
                caption = f"{heading if value else 'What the rounds have left'}. {caption}"
                rounds[value] += 1
            if len(reasons.values) == len(names.graph) and nodes is groups[-1]:
                caption += f" {reasons.closing()}"
            yield Step(
                caption,
                {node: look(layer[node]) for node in nodes},
                nodes,
                [edge for node in nodes for edge in edges.get(node, ())],
                question=reasons.question(nodes[0]) if by == "node" and len(nodes) == 1 else None,
            )


def _caption(reasons: Reasons, nodes: list[Node]) -> str:
    names = reasons.names

    def grouped(some: list[Node], why: Callable[[Node], str]) -> list[str]:
        kinds = defaultdict(list)
        for node in some:
            kinds[why(node)].append(node)
        return [f"At {which(group)}, {kind}." for kind, group in kinds.items()]

    def which(group: list[Node]) -> str:
        if len(group) <= 2 * _MOST_NAMED and all(0 < len(names.label(n)) <= 3 for n in group):
            return listed(isolated(names.label(node)) for node in group)
        return counted(len(group), "node")

    inner, leaves = list[Node](), list[Node]()
    for node in nodes:
        (inner if reasons.children[node] else leaves).append(node)
    if len(nodes) == 1:
        return f"At {names.node(nodes[0])}, {reasons.reason(nodes[0])}."
    called = [names.node(node) for node in inner[: _MOST_NAMED + 1]]
    if len(inner) > _MOST_NAMED or len(set(called)) < len(called):
        return " ".join(grouped(inner + leaves, reasons.kind))
    named = [f"At {name}, {reasons.reason(n)}." for name, n in zip(called, inner, strict=True)]
    return " ".join(named + grouped(leaves, reasons.kind))
