"""The words for things: numbers, lists, players, results, and a graph's nodes and moves."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from gtlib.base.errors import GameError
from gtlib.base.numbers import is_number
from gtlib.base.shapes import Picture
from gtlib.base.words import brief, counted, isolated, number_text, one_line, ordinal
from gtlib.cgt.algebra import Combinatorial, Impartial
from gtlib.game import MAX, MIN, Game, Graph, Move, Node, Position, Value
from gtlib.rules.attributes import checked_graph, moves_along, root_of, scores_of
from gtlib.rules.misere import normal_play


def sign(value: Value) -> int:
    """MAX, MIN or 0: the side that a value favours."""
    return MAX if value > 0 else MIN if value < 0 else 0


def player_name(game: Game, side: int) -> str:
    """What a sentence calls a player."""
    return isolated(game.player_label(side))


def best_end(side: int) -> str:
    """Which of several numbers a player wants."""
    return "greatest" if side == MAX else "least"


def result_text(game: Game, value: Value, plies: int | None = None) -> str:
    """As in a sentence: "X wins", "X wins in 3 plies" or "a draw"."""
    when = f" in {counted(plies, 'ply', 'plies')}" if plies else ""
    return f"{player_name(game, sign(value))} wins{when}" if value else "a draw"


def move_name(game: Game, position: Position, move: Move) -> str:
    """A move's label or, if it has none, the move itself."""
    return isolated(game.move_label(position, move)) or f"move {move}"


class Names:
    """What one graph's nodes, moves and values are called."""

    def __init__(self, graph: Graph) -> None:
        self.graph = checked_graph(graph)
        self.scale: list[Value] = []  # the numbers to be shaded, in order
        self.root = root_of(graph)
        game = graph.graph.get("game")
        self._has_game = isinstance(game, Game)
        self.game = game if isinstance(game, Game) else Game()
        self.states = bool(graph.graph.get("states"))  # nobody is to move in a graph of states
        self.options = bool(graph.graph.get("options"))  # an option_tree
        normal = normal_play(game)
        self.partizan = isinstance(normal, Combinatorial) and not isinstance(normal, Impartial)
        self.grundy = False  # whether the states' values are numbers
        self._pictures: dict[Node, Picture | None] = {}

    @cached_property
    def three_valued(self) -> bool:
        """Whether the only results are win, draw and loss."""
        if self.game.score_range is not None and tuple(self.game.score_range) != (-1, 1):
            return False
        return set(scores_of(self.graph).values()) <= {None, -1, 0, 1}

    def shade(self, values: Iterable[Any]) -> None:
        """Where scores are more than win, draw and loss, have colours show their order."""
        if not (self.states or self.three_valued):
            every: set[Any] = {*values, *scores_of(self.graph).values()}
            if not any(isinstance(value, str) for value in every):
                self.scale = sorted(value for value in every if is_number(value))

    @cached_property
    def estimated(self) -> bool:
        """Whether the graph is cut off somewhere, so that its values rest on estimates."""
        return any(map(self.cut_off, self.graph))

    @cached_property
    def is_tree(self) -> bool:
        """Whether the graph has just the edges that a tree has."""
        return sum(len(children) for _, children in self.graph.adjacency()) == len(self.graph) - 1

    def cut_off(self, node: Node) -> bool:
        """Whether the graph stops at a node although the game does not."""
        unscored = not self.states and self.graph.nodes[node].get("score") is None
        return unscored and not self.graph.succ[node]

    def value(self, value: Any) -> str:
        """A number, or a letter such as "P"."""
        if isinstance(value, str):
            return one_line(value)
        return number_text(value, signed=not self.states and self.three_valued)

    def player(self, node: Node) -> str:
        """Who is to move."""
        return player_name(self.game, self.graph.nodes[node]["player"])

    def in_game(self, node: Node) -> bool:
        """Whether there is a game to ask about the node: a graph made by hand has none."""
        return self._has_game and "position" in self.graph.nodes[node]

    def picture(self, node: Node) -> Picture | None:
        """The node's board, if the game has boards."""
        if node not in self._pictures:
            position = self.graph.nodes[node].get("position")
            drawn = self.in_game(node) and getattr(
                normal_play(self.game), "_boards_in_graphs", True
            )
            board = board_of(self.game, position) if drawn else None
            self._pictures[node] = None if board and board.guessed else board
        return self._pictures[node]

    def label(self, node: Node) -> str:
        """The text written on a node, which may be empty."""
        if self.in_game(node):
            return one_line(self.game.label(self.graph.nodes[node]["position"]))
        return one_line(node)

    def moves(self, parent: Node, child: Node) -> tuple[Move, ...]:
        """The moves along an edge, where the graph says."""
        return moves_along(self.graph, parent, child)

    def move(self, parent: Node, child: Node, most: int | None = None) -> str:
        """The text written on an edge, which may be empty."""
        moves, position = self.moves(parent, child)[:most], self.graph.nodes[parent].get("position")
        return one_line(", ".join(filter(None, (self.game.move_label(position, m) for m in moves))))

    def node(self, node: Node, opening: bool = False) -> str:
        """What a sentence calls a node, at its `opening` or further on."""
        the, this = ("The", "This") if opening else ("the", "this")
        label = isolated(self.label(node))
        if label and (self.states or self.picture(node) is None):
            return label
        if node == self.root:
            return f"{the} root"
        parents = list(self.graph.pred[node])
        if len(parents) == 1 and (move := self.move(parents[0], node, most=1)):
            return f"{the} node after {isolated(move)}"
        if len(parents) == 1 and not label:
            place = list(self.graph.succ[parents[0]]).index(node) + 1
            return f"{the} {ordinal(place)} child of {self.node(parents[0])}"
        return label or f"{this} node"


def board_of(game: Game, position: Any) -> Picture | None:
    """A game's picture of a position, checked."""
    picture = game.picture(position)
    if picture is None or (isinstance(picture, Picture) and min(picture.width, picture.height) > 0):
        return picture
    raise GameError(f"picture gave {brief(picture)}. Return gt.grid_picture(rows), or None.")
