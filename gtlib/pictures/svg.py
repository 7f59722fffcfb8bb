"""A picture as SVG text: quick to make, sharp at any size, and with its text kept as text."""

from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from html import escape

from gtlib.base.palette import PAPER
from gtlib.base.shapes import Box, Circle, Line, Picture, Placed, Shape, Text
from gtlib.base.words import one_line, right_to_left, signs_kept

_FONTS = "'DejaVu Sans', Verdana, Arial, sans-serif"


def svg(picture: Picture, more: str = "") -> str:
    """A whole SVG element, on white so that it reads in any theme. `more` is painted last."""
    width, height = f"{picture.width:.0f}", f"{picture.height:.0f}"
    # A screen reader skips the children of an image.
    role = "group" if "tabindex" in more else "img"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" role="{role}" aria-label="{escaped(picture.alt)}" '
        f'font-family="{_FONTS}" stroke-linecap="round" stroke-linejoin="round" direction="ltr">'
        f'<rect width="100%" height="100%" fill="{PAPER}"/>{elements(picture.shapes)}{more}</svg>'
    )


def image(picture: Picture) -> str:
    """The picture as an HTML image, which even an untrusted notebook shows."""
    source = f"data:image/svg+xml;base64,{b64encode(svg(picture).encode()).decode()}"
    return f'<img src="{source}" alt="{escaped(picture.alt)}">'


def elements(shapes: Iterable[Shape]) -> str:
    """The shapes as SVG elements."""
    return "".join(map(_element, sorted(shapes, key=lambda shape: isinstance(shape, Text))))


def spot(box: Box, name: str, attributes: str) -> str:
    """An invisible button over part of a picture."""
    return (
        f'<rect {attributes} {placed(box)} fill-opacity="0" tabindex="-1" role="button" '
        f'aria-label="{escaped(name)}"/>'
    )


def placed(box: Box) -> str:
    """The attributes of a rectangle."""
    return 'x="{}" y="{}" width="{}" height="{}"'.format(*map(_n, box))


@lru_cache(maxsize=256)
def escaped(text: str) -> str:
    """Someone's text, safe in an element or an attribute."""
    return escape(one_line(text, 10_000))


@lru_cache(maxsize=4096)
def _n(number: float) -> str:
    return f"{round(number, 2):g}"


def _element(shape: Shape) -> str:
    if isinstance(shape, Placed):
        move = f"translate({_n(shape.x)} {_n(shape.y)}) scale({shape.scale:.4g})"
        return f'<g transform="{move}">{elements(shape.picture.shapes)}</g>'
    if isinstance(shape, Text):
        # Set large and scaled down, since browsers refuse to draw a font of less than a pixel.
        place = f"translate({_n(shape.x)} {_n(shape.y)}) scale({shape.size / 20:.4g})"
        style = ' font-weight="bold"' * shape.bold
        style += ' style="unicode-bidi:plaintext"' * right_to_left(shape.text)
        return (
            f'<text transform="{place}" y="7" font-size="20" text-anchor="{shape.anchor}" '
            f'fill="{escaped(shape.colour)}"{style}>{escaped(signs_kept(shape.text))}</text>'
        )
    fill = None if isinstance(shape, Line) else shape.fill
    pen = f'fill="{escape(fill or "none")}"'
    if shape.stroke:
        pen += f' stroke="{escape(shape.stroke)}" stroke-width="{_n(shape.width)}"'
        pen += f' stroke-dasharray="{_n(3 * shape.width)}"' * shape.dashed
    if isinstance(shape, Circle):
        return f'<circle cx="{_n(shape.x)}" cy="{_n(shape.y)}" r="{_n(shape.radius)}" {pen}/>'
    points = " ".join(f"{_n(x)},{_n(y)}" for x, y in shape.points)
    return f'<{"polyline" if isinstance(shape, Line) else "polygon"} points="{points}" {pen}/>'
