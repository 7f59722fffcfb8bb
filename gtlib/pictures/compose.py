"""Putting pictures together: with a caption, under a title, or side by side."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Sequence
from dataclasses import replace

from gtlib.base.palette import INK
from gtlib.base.shapes import Picture, Placed, Shape, Text, text_width
from gtlib.base.words import keeping_direction, one_line
from gtlib.pictures.geometry import PAGE_WIDTH


def captioned(picture: Picture, caption: str, size: float) -> Picture:
    """A picture with wrapped text below it."""
    wrapped = wrap(caption, picture.width, size)
    width = max([picture.width, *(text_width(line, size) for line in wrapped)])
    shapes: list[Shape] = [Placed(picture, (width - picture.width) / 2, 0)]
    for index, line in enumerate(wrapped):
        shapes.append(Text(width / 2, picture.height + size * (0.9 + 1.35 * index), line, size))
    height = picture.height + size * (1.35 * len(wrapped) + 0.6 * bool(wrapped))
    return Picture(width, height, shapes, f"{picture.alt} ({caption})" if caption else picture.alt)


def widened(picture: Picture, width: float) -> Picture:
    """A picture in the middle of at least that width."""
    width = max(width, picture.width)
    return replace(picture, width=width, shapes=[Placed(picture, (width - picture.width) / 2, 0)])


def wrap(text: str, width: float, size: float) -> list[str]:
    """Lines that fit a width, or nearly if it is very narrow."""
    letters = (width - 20) * len(text) / max(1, text_width(text, size))
    glued = re.sub(r"\{[^{}]{,24}\}", lambda game: game[0].replace(" ", "\0"), text)  # as {1 | 0}
    lines = textwrap.wrap(glued, max(14, int(letters * 0.94)), break_on_hyphens=False)
    return keeping_direction([line.replace("\0", " ") for line in lines])


def titled(picture: Picture, title: str | None) -> Picture:
    """A picture with a heading above it."""
    if not title:
        return picture
    title = one_line(title, 200)
    width = max(picture.width, text_width(title, 15) * 1.1 + 24)
    heading = Text(width / 2, 18, title, 15, INK, bold=True)
    shapes: list[Shape] = [heading, Placed(picture, (width - picture.width) / 2, 30)]
    return Picture(width, picture.height + 30, shapes, f"{title}: {picture.alt}")


def flow(pictures: Sequence[Picture], widest: float = PAGE_WIDTH + 80, gap: float = 10) -> Picture:
    """Pictures from left to right, in as many rows as they need."""
    shapes: list[Shape] = []
    step = max(picture.width for picture in pictures) + gap
    across = max(1, min(len(pictures), int(widest // step)))
    y = gap
    for start in range(0, len(pictures), across):
        row = pictures[start : start + across]
        shapes += [Placed(p, (i + 0.5) * step + (gap - p.width) / 2, y) for i, p in enumerate(row)]
        y += max(picture.height for picture in row) + gap
    return Picture(across * step + gap, y, shapes, "; ".join(picture.alt for picture in pictures))
