"""An algorithm's run as a film: a scene and its steps, from which every frame can be made."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, pairwise
from typing import Any, NamedTuple

import networkx as nx

from gtlib.base.errors import TooLarge
from gtlib.base.limits import GRAPH_LIMIT
from gtlib.base.palette import GREY, PURPLE, YELLOW
from gtlib.base.shapes import Picture, Placed, Shape, Text, rectangle, text_width
from gtlib.base.words import one_line
from gtlib.game import Game, Graph, Node, Path, Position
from gtlib.pictures.compose import widened
from gtlib.pictures.geometry import NODE_LIMIT
from gtlib.pictures.graphs import scene_of
from gtlib.pictures.layout import Edge, rows_of
from gtlib.pictures.looks import Look
from gtlib.pictures.names import Names
from gtlib.pictures.summary import description, summary, tally_of

STEP_LIMIT = 5000
SUMMARY_STEP_LIMIT = 200  # each frame of a summary counts every node
TOO_BIG = "This {} is too big to step through {}. Take a smaller game, or a later position."
_ROWS, _ROW, _SIZE, _LETTERS = 24, 18, 12, 90  # of a listing

Listing = Sequence[tuple[int, str]]  # each line's number and text


class Quiz(NamedTuple):
    """What a quiz asks before a step. `replies` has each choice, and what is wrong with it."""

    prompt: str
    node: Node
    answer: str
    replies: Mapping[str, str]


@dataclass(frozen=True)
class Step:
    """One step. Its `changes` last; its halos (`focus`), thick `edges` and `notes` do not."""

    caption: str
    changes: Mapping[Node, Look] = field(default_factory=dict)
    focus: Iterable[Node] = ()
    edges: Iterable[Edge] = ()
    notes: Mapping[int, str] = field(default_factory=dict)  # by row
    question: Quiz | None = None
    line: int | None = None  # the current row of the film's listing
    state: Sequence[str] = ()  # the running call, and its variables


Slide = tuple[Step, Picture]


class Request(NamedTuple):
    """What every stepper is told, whatever its method."""

    subject: Game | Graph
    position: Position = None
    quiz: bool = False
    style: str = "auto"
    max_nodes: int = GRAPH_LIMIT
    shapes: str = "squares"


class Film:
    """The frames of a stepper. A graph too big to draw is filmed as a summary by layer."""

    listing: Listing | None = None  # the source, if the code is the learner's
    opening = 0  # the step to show first

    def __init__(
        self, names: Names, steps: Iterable[Step], request: Request, one_by_one: bool
    ) -> None:
        self.names, self.rows = names, rows_of(names.graph)
        if one_by_one and len(names.graph) > NODE_LIMIT:
            raise TooLarge(TOO_BIG.format("graph", "node by node"))
        self.steps = list(islice(steps, STEP_LIMIT + 1))
        looks = {look for step in self.steps for look in step.changes.values()}
        notes = [text_width(note, 13) + 16 for s in self.steps for note in s.notes.values()]
        room = max(notes, default=0)
        self.scene = scene_of(names, self.rows, looks, request.style, room, shapes=request.shapes)
        if one_by_one and self.scene is None:
            raise TooLarge(TOO_BIG.format("graph", "node by node"))
        if len(self.steps) > (limit := STEP_LIMIT if self.scene else SUMMARY_STEP_LIMIT):
            raise TooLarge(TOO_BIG.format("graph", f"in {limit:,} steps"))

    def frames(self) -> Iterator[tuple[Step, dict[Node, Look], list[Counter[Look]]]]:
        """Each step, with every node's look and each layer's tally as they then stand."""
        looks: dict[Node, Look] = {}
        tallies = [Counter({Look(): len(row)}) for row in self.rows]
        row_of = {node: index for index, row in enumerate(self.rows) for node in row}
        for step in self.steps:
            looks.update(step.changes)
            for row in set(map(row_of.__getitem__, step.changes)):
                tallies[row] = tally_of(self.rows[row], looks)
            yield step, looks, tallies

    def pictures(self, start: int = 0) -> Iterator[Picture]:
        """The frames, from step `start` on."""
        for step, looks, tallies in islice(self.frames(), start, None):
            if self.scene is None:
                picture = summary(self.names, tallies, coloured=True)
            else:
                marks = self.scene.marks(step.focus, step.edges, step.notes)
                picture = self.scene.picture(looks, marks)
            if self.listing is not None:
                picture = _beside(picture, self.listing, step)
            root = looks.get(self.names.root, Look())
            yield replace(picture, alt=description(self.names, tallies, root))


class Slides(Film):
    """A film that is of no graph: each step brings a whole picture of its own."""

    def __init__(self, slides: Iterable[Slide]) -> None:
        steps, self._pictures = zip(*slides, strict=True)
        self.steps, self.scene = list(steps), None

    def pictures(self, start: int = 0) -> Iterator[Picture]:
        width, height = max(p.width for p in self._pictures), max(p.height for p in self._pictures)
        for each in self._pictures[start:]:
            yield replace(widened(each, width), height=height)


def choice(prompt: str, node: Node, answer: str, replies: Mapping[str, str]) -> Quiz | None:
    """A quiz, unless there is nothing to choose between. The answer's own reply is ignored."""
    replies = {**replies, answer: ""}
    return Quiz(prompt, node, answer, replies) if len(replies) > 1 else None


def step_at(path: Path, caption: str, changes: Mapping[Node, Look], **more: Any) -> Step:
    """A step of a search: the node has a halo, and the way down to it is thick."""
    way = list(pairwise(path[:length] for length in range(len(path) + 1)))
    return Step(caption, changes, [path], way, **more)


def greyed(tree: Graph, tops: Iterable[Node]) -> dict[Node, Look]:
    """The changes that grey out some nodes, and all that is below them."""
    return {node: Look(faded=True) for top in tops for node in (top, *nx.descendants(tree, top))}


def _beside(tree: Picture, listing: Listing, step: Step) -> Picture:
    """The tree, then the lines round the current one, and under them the call's variables."""
    lines = [
        (number, 34 + 5 * (len(text) - len(text.lstrip())), one_line(text.strip(), _LETTERS))
        for number, text in listing
    ]
    width = max([300, *(x + text_width(text, _SIZE) for _, x, text in lines)])
    first = max(0, min((step.line or 0) - _ROWS // 2, len(lines) - _ROWS))
    shapes: list[Shape] = []
    for row, (number, x, text) in enumerate(lines[first : first + _ROWS]):
        y = _ROW * (row + 1)
        shapes += [rectangle((0, y - _ROW / 2, width, _ROW), YELLOW)] * (first + row == step.line)
        shapes += [
            Text(24, y, str(number), 11, GREY, "end"),
            Text(x, y, text, _SIZE, anchor="start"),
        ]
    foot = _ROW * (min(len(lines), _ROWS) + 1.5)
    for row, text in enumerate(step.state):
        line = one_line(text, int(width / 6.6))
        shapes.append(Text(4, foot + _ROW * row, line, _SIZE, PURPLE, "start"))
    side = Picture(width + 8, foot + 2 * _ROW, shapes)
    both = [Placed(tree, 0, 0), Placed(side, tree.width, 0)]
    height = max(tree.height, side.height)
    return replace(tree, width=tree.width + side.width, height=height, shapes=both)
