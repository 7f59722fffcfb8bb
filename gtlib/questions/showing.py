"""A question or a key is a list of blocks: paragraphs and pictures. This shows them as HTML."""

import re
from collections.abc import Iterable
from html import escape

from gtlib.base.shapes import Picture
from gtlib.base.tables import NO_MATHS
from gtlib.pictures.svg import image

Block = str | Picture

_ATOM = (
    r"\d+(?:\.\d+)?|(?<![^\W\d]|')[A-Za-zα-ω](?![^\W\d]|')|Tiny|Miny|[-−+±∗*↑^↓⇑⇓·×/{}()|‖=<>≤≥≠]"
)
_BETWEEN = "-−+×±·|‖=<>≤≥≠"
_SPACE = rf" (?=[{_BETWEEN}]+ |\}})|(?<= [{_BETWEEN}]) |(?<=[{{|]) |, ?(?=[^a-z.]{{,200}}\}})"
_FORMULA = re.compile(rf"(?<![^\s(־-])(?![)}}<=>])(?>{_ATOM}|(?<=\S)(?:{_SPACE}))+(?![\w$\"])")
_SIGN = re.compile(r"[−+±∗↑↓⇑⇓×|‖=<>≤≥≠]|\d/\d")


def signs(game: str) -> str:
    """A typed game, as a book prints it."""
    return game.replace("+-", "±").translate(str.maketrans("*^v-", "∗↑↓−"))


def runs(paragraph: str) -> list[str]:
    """Prose and formulas, in turn. A formula is of signs, numbers and single letters.

    >>> runs("Is {0, ∗ | −1} a switch? Prove that G − G = 0.")
    ['Is ', '{0, ∗ | −1}', ' a switch? Prove that ', 'G − G = 0', '.']
    """
    found, done = [], 0
    for match in _FORMULA.finditer(paragraph):
        # A signed number is prose, unless its sign would then stand on the wrong side.
        is_number = re.fullmatch(r"\(?[-−+]\d+\)?", formula := match[0].rstrip())
        if backwards(paragraph) if is_number else _SIGN.search(formula) and len(formula) > 1:
            found += [paragraph[done : match.start()], formula]
            done = match.start() + len(formula)
    return [*found, paragraph[done:]]


def html(blocks: Iterable[Block]) -> str:
    """One line of HTML that needs no kernel, and that an untrusted notebook shows."""
    parts = []
    for block in blocks:
        if isinstance(block, Picture):
            parts.append(f"<p>{image(block)}</p>")
            continue
        text = "".join(
            f'<span dir="ltr">{escape(run)}</span>' if place % 2 else escape(run)
            for place, run in enumerate(runs(block))
        )
        way = 'dir="rtl" style="text-align: right"' if backwards(block) else 'dir="ltr"'
        parts.append(f"<p {way}>{text}</p>")
    inert = "".join(parts).replace("$", "&#36;").replace("\\", "&#92;").replace("\n", "<br>")
    return f'<div class="{NO_MATHS}">{inert}</div>'


def backwards(paragraph: str) -> bool:
    """Whether most of its letters are Hebrew or Arabic. The first may be a game's name."""
    letters = len(re.findall("[\u05d0-\u08ff]", paragraph))
    return letters > 0 and letters > len(re.findall("[a-z]", paragraph))


class Page(list[Block]):
    """Blocks that show themselves."""

    def __repr__(self) -> str:
        return "\n".join(each if isinstance(each, str) else f"[{each.alt}]" for each in self)

    def _repr_html_(self) -> str:
        return html(self)
