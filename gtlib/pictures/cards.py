"""Pictures of positions by themselves, as plain data."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from gtlib.base.errors import GameError
from gtlib.base.numbers import is_number
from gtlib.base.shapes import Box, Picture, Text, group, text_width
from gtlib.base.words import brief, number_text, one_line
from gtlib.cgt.questions import outcome
from gtlib.cgt.spelling import spelt
from gtlib.cgt.values import GameValue
from gtlib.game import Game, Node, Position
from gtlib.pictures.compose import captioned, flow
from gtlib.pictures.looks import (
    OUTCOMES,
    Look,
    Worth,
    coordinates,
    framed,
    paint_of,
    token,
    token_width,
)
from gtlib.pictures.names import board_of
from gtlib.rules.checked import Rules, checked_game


def showable(node: Node, value: Any) -> Any:
    """A number or an outcome class as it is, and a `gt.value` in the colour of its class."""
    if value is None or type(value) in (int, Worth) or is_number(value):
        return value
    if isinstance(value, GameValue):
        return Worth(spelt(value._own, 24), OUTCOMES[outcome(value)])
    if isinstance(value, str) and value in OUTCOMES:
        return value
    raise GameError(f"The value of {brief(node)} is {brief(value)}. Make it a number.")


def card_side(game: Game, position: Position, usual: float) -> float:
    """The size for a card: the usual one, or more for a board of many cells."""
    board = board_of(game, position)
    return usual * 1.6 if board and min(board.width, board.height) >= 6 else usual


def card(
    game: Game, position: Position, side: float, value: Any = None, last: Box | None = None
) -> Picture:
    """One position by itself: its board or label and, below that, its value if it is given."""
    board, label = board_of(game, position), one_line(game.label(position))
    paint = paint_of(Look(value))
    if board is None:
        board = Picture(max(40, text_width(label, 15) + 16), 34, [])
        board = replace(board, shapes=[Text(board.width / 2, 17, label, 15)])
        width, height = board.width + 6, board.height + 6
    else:
        scale = side / max((board.width * board.height) ** 0.5, max(board.width, board.height) / 2)
        width, height = board.width * scale, board.height * scale
    shapes = framed(board, (2, 2, width, height), paint, last)
    if value is None and any(board.coordinates) and width >= 11 * board.width:
        shapes += coordinates(board, (2, 2, width, height), 11)
        width, height = width + 14 * bool(board.coordinates[1]), height + 14
    if value is not None:
        text = value if isinstance(value, str) else number_text(value, game.score_range == (-1, 1))
        over = not tuple(game.moves(position))
        size = token_width(text, 24), 24
        square = game.player(position) > 0
        form: Any = "hexagon" if over else "square" if square else "round"
        form = "round" if isinstance(value, Worth) else form  # it holds whoever is to move
        if size[0] > width:
            shapes, width = [group(shapes, (size[0] - width) / 2, 0)], size[0]
        shapes += token(2 + width / 2, height + 12, size, form, paint, text)
        height += 22
    return Picture(width + 4, height + 4, shapes, label)


def positions_picture(
    game: Game,
    positions: Iterable[Position],
    captions: Iterable[object] | None = None,
    values: Iterable[Any] | None = None,
) -> Picture:
    """What `draw_positions` draws."""
    if isinstance(positions, str) or not isinstance(positions, Iterable):
        raise GameError(f"Pass a list of positions, such as [{brief(positions)}].")
    game, typed = checked_game(game), list(positions)
    given = [Rules(game, position).root for position in typed]
    if not 0 < len(given) <= 200:
        raise GameError(f"Pass from 1 to 200 positions, not {len(given):,}.")
    words, numbers = _each("caption", captions, typed, given), _each("value", values, typed, given)
    side = card_side(game, given[0], 130 if len(given) <= 3 else 100 if len(given) <= 5 else 76)
    cards = []
    for position, caption, value in zip(given, words, numbers, strict=True):
        picture = card(game, position, side, showable(position, value))
        cards.append(captioned(picture, "" if caption is None else one_line(caption, 200), 12))
    return flow(cards)


def _each(what: str, items: Any, typed: list[Position], given: list[Position]) -> list[Any]:
    """One item for each position: from a list in order, or from a dict by position."""
    if items is None:
        return [None] * len(given)
    if isinstance(items, Mapping):
        keys = [
            t if isinstance(t, str) and t in items else g for t, g in zip(typed, given, strict=True)
        ]
        items = [items[key] for key in keys if key in items]
    found = list(items) if isinstance(items, Iterable) and not isinstance(items, str) else []
    if len(found) != len(given):
        raise GameError(f"Pass a list or dict with one {what} for each of {len(given)} positions.")
    return found
