"""A film as data for the browser's player, as a web page, and as pages for a PDF or a GIF."""

import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from html import escape
from typing import Any

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.files import asset, script
from gtlib.base.limits import Meter
from gtlib.base.palette import GREY, INK
from gtlib.base.shapes import Picture, Placed, Shape, Text
from gtlib.base.words import brief, one_line
from gtlib.game import Node
from gtlib.pictures.cards import card
from gtlib.pictures.compose import wrap
from gtlib.pictures.drawing import canvas
from gtlib.pictures.looks import BLANK, Look, paint_of
from gtlib.pictures.scene import Scene
from gtlib.pictures.summary import description
from gtlib.pictures.svg import elements, escaped, spot, svg
from gtlib.steps.film import Film, Step

PAGE_LIMIT = 500
_SLIDES = {"16:9": (1280, 720), "4:3": (960, 720)}


class Slots:
    """A scene as SVG with a numbered slot for each edge and node, for a browser to fill.

    `of` gives each node's slot. The edges come first, so that they lie below.
    """

    def __init__(self, scene: Scene) -> None:
        self.scene, self.dots = scene, scene.geometry.style.name == "dots"
        self._edges = {edge: index for index, edge in enumerate(scene.graph.edges)}
        self.of = {node: len(self._edges) + index for index, node in enumerate(scene.graph)}

    def fills(self, node: Node, look: Look, edges: bool = True) -> dict[int, str]:
        """What shows a node with this look and, if `edges`, the edges into it."""
        about = f"<desc>{escaped(self._in_words(look))}</desc>" if self.dots else ""
        fills = {self.of[node]: about + elements(self.scene.node(node, look))}
        for edge in self.scene.graph.in_edges(node) if edges else ():
            thick = self.scene.marks(edges=[edge] * look.marked)
            fills[self._edges[edge]] = elements([*self.scene.edge(edge, look.faded), *thick])
        return fills

    def _in_words(self, look: Look) -> str:
        """What a dot is too small to say."""
        names = self.scene.names
        if look.value is None:
            return "not looked at" if look.faded else "no value yet"
        paint, value = paint_of(look, names), look.bound + names.value(look.value)
        plain = paint is BLANK or names.scale or names.states
        return value if plain else f"{value}: {paint.legend(names)}"

    def svg(
        self, alt: str, spots: Mapping[Node, str], looks: Mapping[Node, Look] | None = None
    ) -> str:
        """The whole picture. `spots` has the attributes of each node that can be pointed at."""
        scene, fills = self.scene, dict[int, str]()
        for node in scene.graph:
            fills |= self.fills(node, (looks or {}).get(node, Look()))
        layers = [f'<g data-slot="{slot}">{fills[slot]}</g>' for slot in sorted(fills)]
        layers.insert(len(self._edges), '<g data-marks=""></g>')
        layers.append('<g data-lit=""></g>')
        layers += [spot(scene.geometry.boxes[n], scene.names.node(n), spots[n]) for n in spots]
        body = '<g transform="translate({:.2f} {:.2f})">'.format(*scene.origin)
        return svg(replace(scene.frame(), alt=alt), f"{body}{''.join(layers)}</g>")


def reel(film: Film, quiz: bool) -> dict[str, Any]:
    """The film as JSON: a picture with numbered slots, and what each step puts in which slot.

    So a step repaints only what it changes, and needs no word from the kernel.
    """
    steps: list[dict[str, Any]]
    if film.scene is None:
        frames = list(film.pictures())
        blank = Picture(frames[0].width, frames[0].height, [], frames[0].alt)
        steps = [
            {
                "caption": step.caption,
                "alt": frame.alt,
                "slots": {0: elements(frame.shapes)},
                "marks": "",
                "question": _question(None, step, step) if quiz else None,
            }
            for step, frame in zip(film.steps, frames, strict=True)
        ]
        picture = svg(blank, '<g data-slot="0"></g><g data-marks=""></g>')
        return {"svg": picture, "steps": steps, "quiz": quiz}
    scene, names, steps = film.scene, film.names, []
    slots, before, faded = Slots(scene), film.steps[0], set[Node]()
    for step, looks, tallies in film.frames():
        fills: dict[int, str] = {}
        for node, look in step.changes.items():
            fills |= slots.fills(node, look, edges=look.faded != (node in faded))
            (faded.add if look.faded else faded.discard)(node)
        steps.append(
            {
                "caption": step.caption,
                "alt": description(names, tallies, looks.get(names.root, Look())),
                "slots": fills,
                "marks": elements(scene.marks(step.focus, step.edges, step.notes)),
                "question": _question(scene, step, before) if quiz else None,
                **({} if film.listing is None else {"line": step.line, "state": step.state}),
            }
        )
        before = step
    dots = _dots(slots) if slots.dots else None
    spots = {n: f'data-dot="{slots.of[n]}"' for n in names.graph} if dots else {}
    source = {"listing": film.listing, "opening": film.opening, "dots": dots}
    return {"svg": slots.svg(steps[0]["alt"], spots), "steps": steps, "quiz": quiz, **source}


def _dots(slots: Slots) -> dict[str, Any]:
    """Each node's place, neighbours and board. Boards share most of their parts."""
    names, parts, nodes = slots.scene.names, dict[str, int](), {}
    for node, slot in slots.of.items():
        shown = f"<b>{escape(names.label(node))}</b><br>"
        if names.picture(node):
            shown = svg(card(names.game, names.graph.nodes[node]["position"], 72))
        x, y, width, height = slots.scene.geometry.boxes[node]
        nodes[slot] = {
            "x": round(x + width / 2, 1),
            "y": round(y + height / 2, 1),
            "card": [parts.setdefault(part, len(parts)) for part in re.split("(?=<)", shown)],
            "parents": [slots.of[other] for other in names.graph.pred[node]],
            "children": [slots.of[other] for other in names.graph.succ[node]],
        }
    return {"nodes": nodes, "parts": list(parts)}


def _question(scene: Scene | None, step: Step, before: Step) -> dict[str, Any] | None:
    if (question := step.question) is None:
        return None
    return {
        "prompt": question.prompt,
        "answer": question.answer,
        "choices": list(question.replies.items()),
        "marks": elements(scene.marks([question.node], notes=before.notes)) if scene else "",
    }


def web_page(reel: dict[str, Any], title: str) -> bytes:
    """A stepper or a worksheet as a page that needs no kernel and no network."""
    data = json.dumps(reel).replace("<", "\\u003c")
    return f"""<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<style>{asset("widgets.css")} body {{ margin: 4px; }} .gt-body {{ max-height: 96dvh; }}</style>
</head><body><div id="stepper"></div><script type="module">{script("player.js")}
mount(document.getElementById("stepper"), {data}).focus();
</script></body></html>
""".encode()


def pages(film: Film, steps: range, page: str | None = None) -> Iterator[Picture]:
    """Some steps, all at one size: that of a slide if `page` names one, or else the picture's."""
    if page is not None and (not isinstance(page, str) or page not in _SLIDES):
        raise GameError(f'page must be "16:9" or "4:3", not {brief(page)}.')
    if len(steps) > PAGE_LIMIT:
        raise TooLarge(f"A PDF or GIF holds at most {PAGE_LIMIT} steps. Save these as .html.")
    first = next(film.pictures(steps.start))
    width, size = (_SLIDES[page][0], 22) if page else (max(first.width, 560), 14)
    while True:
        captions = [wrap(one_line(film.steps[n].caption, 2000), width - size, size) for n in steps]
        foot = size * (2.8 + 1.43 * max(map(len, captions)))
        if not page or foot < 300 or size < 12:
            break
        size -= 2
    height = _SLIDES[page][1] if page else first.height + foot
    scale = min((width - 40) / first.width, (height - foot - 20) / first.height) if page else 1
    left, top = (width - scale * first.width) / 2, (height - foot - scale * first.height) / 2
    with Meter("pages", PAGE_LIMIT, "", total=len(steps)) as meter:
        for number, lines, frame in zip(steps, captions, film.pictures(steps.start), strict=False):
            shapes: list[Shape] = [Placed(frame, left, top, scale)]
            for index, line in enumerate([f"Step {number} of {len(film.steps) - 1}", *lines]):
                y = height - foot + size * (1 + 1.43 * index)
                height_of_text, ink = (size, INK) if index else (0.86 * size, GREY)
                shapes.append(Text(size, y, line, height_of_text, ink, "start"))
            meter.add()
            yield Picture(width, height, shapes, frame.alt)


def gif(slides: Iterable[Picture], captions: Sequence[str]) -> bytes:
    """An animation that gives each step the time that its caption takes to read."""
    png = canvas().png
    from PIL import Image

    frames = [
        Image.open(io.BytesIO(png(page))).convert("RGB").quantize(128, Image.Quantize.FASTOCTREE)
        for page in slides
    ]
    times = [1200 + 25 * len(caption) for caption in captions]
    with io.BytesIO() as file:
        frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=times, loop=0)
        return file.getvalue()
