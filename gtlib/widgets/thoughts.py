"""What the computer saw: each move's value, and as much of its partial tree as can be read."""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from gtlib.base.errors import TooLarge
from gtlib.base.limits import SEARCH_LIMIT
from gtlib.base.palette import PURPLE, RUST
from gtlib.base.shapes import Line, Picture, Placed
from gtlib.base.words import counted, number_text
from gtlib.game import Evaluate, Game, Graph, Move, Path, Value
from gtlib.pictures.geometry import PAGE_WIDTH
from gtlib.pictures.layout import rows_of
from gtlib.pictures.looks import Look, sample
from gtlib.pictures.names import Names, board_of, move_name, player_name, result_text, sign
from gtlib.pictures.scene import Scene
from gtlib.pictures.svg import svg
from gtlib.players.levels import Rating, ratings_of
from gtlib.rules.checked import Rules, estimate
from gtlib.search.proof_numbers import tree_of
from gtlib.trees import game_tree

_MOST_LEAVES = 12  # of a tree that is drawn whole
_MOST_MOVES = 100
_DRAWN_PLIES = 60


class Thought(NamedTuple):
    """One decision of the computer's. `depth` is less than `level` if it stopped early."""

    rules: Rules  # their root is the position in which it moved
    evaluate: Evaluate
    level: int
    depth: int
    ratings: dict[Move, Rating]
    move: Move

    @property
    def settled(self) -> bool:
        return self.depth > 0 and all(rating.exact for rating in self.ratings.values())

    def ranked(self) -> list[Move]:
        """The move played, then its equals, then the rest from better to worse."""
        mover = self.rules.player(self.rules.root)

        def place(move: Move) -> tuple[bool, bool, int, Value]:
            rating = self.ratings[move]
            winner = sign(rating.value) if rating.plies else 0
            return move != self.move, not rating.best, -mover * winner, -mover * rating.value

        return sorted(self.ratings, key=place)


def report(thought: Thought) -> str:
    """The thought as HTML."""
    game, root, ranked = thought.rules.game, thought.rules.root, thought.ranked()
    mover = thought.rules.player(root)
    cards = [
        f'<span class="gt-rating{" gt-best" * (move == thought.move)}">'
        f"<b>{escape(move_name(game, root, move))}{' ★' * thought.ratings[move].best}</b><br>"
        f"{escape(_verdict(game, thought.ratings[move]))}</span>"
        for move in ranked[:_MOST_MOVES]
    ]
    cards += [f"and {len(ranked) - _MOST_MOVES:,} more"] * (len(ranked) > _MOST_MOVES)
    looked = f"The computer looked {counted(thought.depth, 'ply', 'plies')} ahead"
    words = f"{looked}, which settled every move. " if thought.settled else f"{looked}. "
    words += (
        f"As {player_name(game, mover)} it likes {'high' if mover > 0 else 'low'} "
        "values, and it picked at random among the best (★)."
    )
    picture, caption = partial_tree(thought)
    return (
        f'<p>{escape(words)}</p><div class="gt-cards">{"".join(cards)}</div>'
        f'<p>{escape(caption)}</p><div class="gt-view gt-partial">{svg(picture)}</div>'
    )


def _verdict(game: Game, rating: Rating) -> str:
    value = number_text(rating.value, signed=True)
    if rating.plies:
        return f"{value}: {result_text(game, rating.value, rating.plies)}"
    return f"{value}: a draw" if rating.exact else f"{value}: an estimate"


def partial_tree(thought: Thought) -> tuple[Picture, str]:
    """The tree down to the horizon or, if that is too wide, the lines expected; and a caption."""
    board = board_of(thought.rules.game, thought.rules.root)
    if whole := _whole(thought):
        return _drawn(thought, *whole), "Its whole partial tree:"
    for count in range(7 if board and max(board.width, board.height) > 4 else 9, 0, -1):
        moves = thought.ranked()[:count]
        picture = _drawn(thought, *_lines(thought, moves))
        if picture.width <= PAGE_WIDTH + 150:
            break
    which = "each move" if len(moves) == len(thought.ratings) else f"its {len(moves)} best moves"
    caption = f"Its partial tree is too big to draw. Here is the play it expected after {which}"
    cut_short = f"{caption}, as far as ply {_DRAWN_PLIES}:"
    return picture, cut_short if thought.depth > _DRAWN_PLIES else f"{caption}:"


def _whole(thought: Thought) -> tuple[Graph, dict[Path, Value]] | None:
    rules = thought.rules
    try:
        tree = game_tree(rules.game, rules.given, depth=thought.depth, max_nodes=_DRAWN_PLIES)
    except TooLarge:
        return None
    leaves = [node for node in tree if not tree.succ[node]]
    if len(leaves) > _MOST_LEAVES:
        return None
    values: dict[Path, Value] = {}
    for node, has in tree.nodes.items():
        position, score = has["position"], has["score"]
        if node in leaves:
            values[node] = estimate(thought.evaluate, position) if score is None else score
        else:  # not `colour`, since a player puts a finished win above any estimate
            depth = thought.depth - len(node)
            ratings = ratings_of(rules.at(position), depth, thought.evaluate, SEARCH_LIMIT)
            values[node] = next(rating.value for rating in ratings.values() if rating.best)
    return tree, values


def _lines(thought: Thought, moves: Iterable[Move]) -> tuple[Graph, dict[Path, Value]]:
    rules, positions = thought.rules, {Path(): thought.rules.root}
    values = {Path(): thought.ratings[thought.move].value}
    for rating in (thought.ratings[first] for first in moves):
        for ply, move in enumerate(rating.line[:_DRAWN_PLIES]):
            node = rating.line[: ply + 1]
            positions[node], values[node] = rules.play(positions[node[:-1]], move), rating.value
    return tree_of(rules, positions), values


def _drawn(thought: Thought, tree: Graph, values: dict[Path, Value]) -> Picture:
    names, rows = Names(tree), rows_of(tree)
    looks = {node: Look(value) for node, value in values.items()}
    names.shade(values.values())
    boards = all(names.picture(node) for node in tree)
    scene = Scene(names, rows, set(looks.values()), "boards" if boards else "nodes")
    line = thought.ratings[thought.move].line[:_DRAWN_PLIES]
    marks = scene.marks(edges=[(line[:n], line[: n + 1]) for n in range(len(line))])
    key = [(sample(PURPLE), "the play it expects")]
    alt = f"The computer's partial tree: {counted(len(tree), 'node')}"
    if any(len(node) == thought.depth and at["score"] is None for node, at in tree.nodes.items()):
        y, left = scene.geometry.bands[-1][1] + 7, 12 - scene.origin[0]
        marks.append(Line(((left, y), (left + scene.width - 24, y)), RUST, 2.5, dashed=True))
        key.append((sample(RUST, 2, True), "the horizon: it saw no further"))
        alt += f", with the horizon at ply {thought.depth}"
    picture = scene.picture(looks, marks, key)
    zoom = max(1, min(1.3 if boards else 1, (PAGE_WIDTH + 100) / picture.width))
    return Picture(picture.width * zoom, picture.height * zoom, [Placed(picture, 0, 0, zoom)], alt)
