"""A worksheet as data for the browser: the picture, each look of each node, and the answers."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import networkx as nx

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.numbers import nearest_float
from gtlib.base.shapes import Picture
from gtlib.base.words import brief, counted
from gtlib.cgt.graphs import state_graph
from gtlib.colouring import colour, colour_layers
from gtlib.game import MAX, MIN, Game, Node, Position
from gtlib.pictures.graphs import graph_of, scene_of
from gtlib.pictures.layout import rows_of
from gtlib.pictures.looks import Look, Worth
from gtlib.pictures.names import Names, player_name
from gtlib.pictures.summary import description, tally_of
from gtlib.pictures.svg import elements
from gtlib.rules.attributes import leaf_count
from gtlib.rules.checked import Rules
from gtlib.solving.proofs import Proofs
from gtlib.steps.colouring import Reasons
from gtlib.steps.export import Slots
from gtlib.steps.methods import film_of
from gtlib.trees import game_tree

NODE_LIMIT = 200
_TOO_BIG = "This tree is too big for a worksheet. Pass a smaller game, or a later position."
_TYPED = Worth("???")  # stands for whatever the learner types

Looks = Mapping[Node, Mapping[str, Look]]  # by what the learner has entered; "" is nothing


class Sheet:
    """`data` is for the browser, and `blank` is the picture before anything is entered."""

    def __init__(
        self, game: Game, method: str, position: Position, prune_equal: bool, shapes: str
    ) -> None:
        if not isinstance(method, str) or method not in _METHODS:
            raise GameError(f"method must be one of {', '.join(_METHODS)}, not {brief(method)}.")
        self.game, self.position, self.prune_equal = game, position, prune_equal
        try:
            build: Any = {"colour": graph_of, "outcome": state_graph, "grundy": state_graph}
            build = build.get(method, game_tree)
            self.graph = build(game, position, max_nodes=NODE_LIMIT)
        except TooLarge:
            raise TooLarge(_TOO_BIG) from None
        self.names, self._shapes = Names(self.graph), shapes
        self.values = {} if self.names.states else colour(self.graph)
        self.index = {node: index for index, node in enumerate(self.graph)}
        self.about: dict[Node, dict[str, Any]] = {node: {} for node in self.graph}
        self.data: dict[str, Any] = {}
        _METHODS[method](self)

    def takes(self, index: Any, entry: Any) -> bool:
        """Whether the learner could have made this entry at the node with this index."""
        if type(index) is not int or not 0 <= index < len(self.index) or type(entry) is not str:
            return False
        looks = self.data["nodes"][index]["looks"]
        return bool(entry) and ("typed" in looks or entry in looks)

    def lay_out(self, looks: Looks, clickable: Iterable[Node], **data: Any) -> None:
        """Draw every look of every node, and gather all that the browser needs."""
        names, graph, rows = self.names, self.graph, rows_of(self.graph)
        every = {look for each in looks.values() for look in each.values()}
        scene = scene_of(names, rows, every, "auto", shapes=self._shapes)
        if scene is None or scene.geometry.style.name == "dots":
            raise TooLarge(_TOO_BIG)
        slots, blank = Slots(scene), {node: looks[node][""] for node in looks}
        alt = description(names, [tally_of(row, {}) for row in rows], Look())
        picture = scene.picture(blank)
        self.blank = Picture(picture.width, picture.height, picture.shapes, alt)
        nodes = [
            {
                "name": names.node(node),
                "slot": slots.of[node],
                "parent": next(map(self.index.get, graph.pred[node]), None),
                "children": [self.index[child] for child in graph.succ[node]],
                "player": graph.nodes[node]["player"],
                "value": max(-1e308, min(1e308, nearest_float(self.values[node]))),
                "text": names.value(self.values[node]),
                "room": len(_TYPED),
                "halo": elements(scene.marks([node])),
                "looks": {entry: slots.fills(node, look) for entry, look in looks[node].items()},
                **self.about[node],
            }
            for node in graph
        ]
        spots = {node: f'data-node="{self.index[node]}"' for node in clickable}
        self.data = {"svg": slots.svg(alt, spots, blank), "nodes": nodes, "blank": _TYPED, **data}


def _values(sheet: Sheet, by_colour: bool) -> None:
    names, graph = sheet.names, sheet.graph
    reasons, by_colour = Reasons(names), by_colour and names.three_valued
    reasons.by_colour, reasons.values = by_colour, sheet.values
    order = [node for layer in colour_layers(graph) for node in layer if graph.succ[node]]
    entered = {str(v): Look(v) for v in (MAX, 0, MIN)} if by_colour else {"typed": Look(_TYPED)}
    looks = {node: {"": Look(sheet.values[node] if by_colour else None)} for node in graph}
    for node in order:
        looks[node] = {"": Look(), **entered}
        children = {sheet.values[child] for child in graph.succ[node]}
        replies = [(nearest_float(v), reasons.objection(node, v)) for v in children]
        why = reasons.objection(node, None)
        if reasons.cyclic:  # where a value need not come from looking at the children alone
            replies, why = [], "Who, if anyone, can force the game to end in a win from there?"
        sheet.about[node] = {"replies": [r for r in replies if abs(r[0]) < 1e308], "why": why}
    sheet.lay_out(
        looks,
        order,
        kind="colours" if by_colour else "values",
        task="Colour every node: click it until it has the right colour. Then press Check."
        if by_colour
        else "Give every node its value: click it, and type. Then press Check.",
        cycle=list(entered),
        words={"": "no value yet"}
        | {str(v): reasons.verdict(v) for v in (MAX, 0, MIN) if by_colour},
        order=[sheet.index[node] for node in order],
        conclusion=reasons.closing(),
    )


def _states(sheet: Sheet, method: str) -> None:
    """The answers, and the replies to wrong ones, are those of the stepper's quiz."""
    names, graph, typed = sheet.names, sheet.graph, method == "grundy"
    if not nx.is_directed_acyclic_graph(graph):
        raise GameError('A worksheet is for a game that must end. Step through it by "outcome".')
    film, names.grundy = film_of(graph, method, quiz=True), typed
    letters = "LRNP" if names.partizan else "PN"

    def code(answer: str) -> int:  # the page marks numbers
        return int(answer) if typed else letters.index(answer)

    entered = {"typed": Look(_TYPED)} if typed else {str(code(c)): Look(c) for c in letters}
    looks = {node: {"": look} for step in film.steps for node, look in step.changes.items()}
    sheet.values = {node: code(look[""].value) for node, look in looks.items()}
    asked = {step.question.node: step.question for step in film.steps if step.question}
    for node, quiz in asked.items():
        looks[node] = {"": Look(), **entered}
        replies = [(code(answer), why) for answer, why in quiz.replies.items() if why]
        sheet.about[node] = {"replies": replies, "why": "Take the least that no option has."}
    sheet.lay_out(
        looks,
        asked,
        kind="values" if typed else "colours",
        task="Give every state its Grundy value: click it, and type. Then press Check."
        if typed
        else "Click each state until it shows its outcome class. Then press Check.",
        cycle=list(entered),
        words={"": "no value yet"}
        | {entry: entered[entry].value for entry in entered if not typed},
        order=[sheet.index[node] for node in asked],
        conclusion=film.steps[-1].caption.rpartition(". ")[2],
    )


def _cuts(sheet: Sheet) -> None:
    """The reasons are those of the stepper, whose film is run here."""
    names, graph, rule = sheet.names, sheet.graph, "α ≥ β" if sheet.prune_equal else "α > β"
    film = film_of(sheet.game, "alphabeta", position=sheet.position, prune_equal=sheet.prune_equal)
    windows: dict[Node, tuple[str, ...]] = {}  # as they were before this step
    for step, looks, _ in film.frames():
        for here in step.focus:
            for node in (node for node, look in step.changes.items() if look.faded):
                why = f"There is a cut at {names.node(here)}. {step.caption}"
                sheet.about[node] = {"cut": True, "why": why}
            if here and not sheet.about[here]:
                parent, name = here[:-1], names.node(here, opening=True)
                why = (
                    f"{name} is looked at. When its turn comes, {names.node(parent)} has "
                    f"{' and '.join(windows[parent])}, and a cut needs {rule}."
                )
                sheet.about[here] = {"cut": False, "why": why}
        windows = {node: look.aside for node, look in looks.items()}
    sheet.lay_out(
        {node: {"": Look(), "x": Look(faded=True)} for node in graph},
        [node for node in graph if node],
        kind="cuts",
        task=f"Search from left to right, and cut when {rule}. Click whatever alpha-beta never "
        "looks at, to strike it out. Then press Check.",
        words={"": "looked at", "x": "struck out"},
        order=[sheet.index[node] for node in nx.dfs_preorder_nodes(graph, ()) if node],
        conclusion=film.steps[-1].caption,
    )


def _proof(sheet: Sheet) -> None:
    proofs = Proofs(Rules(sheet.game, sheet.position), NODE_LIMIT)
    fewest, value = leaf_count(proofs.tree(proofs.whole_claim)), sheet.names.value(sheet.values[()])
    players = [
        {
            "side": side,
            "name": player_name(sheet.game, side),
            "claim": f"{'at least' if side == MAX else 'at most'} {value}",
        }
        for side in proofs.whole_claim
    ]
    sheet.lay_out(
        {node: {"": Look(), "x": Look(marked=True)} for node in sheet.graph},
        sheet.graph,
        kind="proof",
        task="Click the leaves of a smallest decision tree, to mark it. Then press Check.",
        words={"": "not marked", "x": "marked"},
        players=players,
        fewest=fewest,
        conclusion=f"It proves that the value is {value} with {counted(fewest, 'leaf', 'leaves')}.",
    )


_METHODS: dict[str, Callable[[Sheet], None]] = {
    "colour": lambda sheet: _values(sheet, by_colour=True),
    "minimax": lambda sheet: _values(sheet, by_colour=False),
    "alphabeta": _cuts,
    "decision": _proof,
    "outcome": lambda sheet: _states(sheet, "outcome"),
    "grundy": lambda sheet: _states(sheet, "grundy"),
}
