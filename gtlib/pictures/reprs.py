"""How games, solutions and search results show themselves at the end of a notebook cell."""

from functools import singledispatch
from typing import Any

from gtlib.base.errors import GameError
from gtlib.base.words import counted, listed, number_text
from gtlib.cgt.thermographs import Thermograph
from gtlib.formats.given import GivenGame
from gtlib.pictures.cards import card, card_side
from gtlib.pictures.compose import captioned, flow, titled, widened
from gtlib.pictures.drawing import Bundle, bundle
from gtlib.pictures.graphs import graph_picture
from gtlib.pictures.names import board_of, move_name, player_name, result_text
from gtlib.pictures.thermographs import thermograph_picture
from gtlib.rules.checked import Rules
from gtlib.search.bookkeeping import Result
from gtlib.solving.solution import Solution

_MOST_BOARDS = 10


@singledispatch
def bundle_of(game: Any) -> Bundle | None:
    """A given game shows its tree, and any other its opening position."""
    try:
        if isinstance(game, GivenGame):
            return bundle(graph_picture(game, max_nodes=20_000))
        rules = Rules(game)
        turn = f"{player_name(game, rules.player(rules.root))} to move"
        picture = card(game, rules.root, card_side(game, rules.root, 130))
        caption = turn if rules.moves(rules.root) else "game over"
        return bundle(flow([captioned(picture, caption, 13)]))
    except GameError:  # a game that is half written, or too large to draw, still has its repr
        return None


@bundle_of.register
def _solution(solution: Solution) -> Bundle:
    """The root with its value, remoteness and best moves."""
    game, root, value = solution.game, solution.root, solution.value()
    words = f"With best play: {result_text(game, value, solution.remoteness())}"
    if best := solution.best_moves():
        every = len(best) == len(list(game.moves(root))) > 1
        which = "any move" if every else listed(move_name(game, root, move) for move in best)
        words += f". Best: {which}"
    picture = flow([card(game, root, card_side(game, root, 110), value)])
    wide = titled(picture, f"{counted(len(solution), 'position')} solved")
    return bundle(captioned(widened(wide, 380), f"{words}.", 13))


@bundle_of.register
def _result(result: Result) -> Bundle:
    """The line that a search expects, under its value and its cost."""
    game, position = result.game, result.position
    side = card_side(game, position, 66)
    cards = [captioned(card(game, position, side), "start", 11)]
    for move in result.line[: _MOST_BOARDS - 1]:
        board, name = board_of(game, position), move_name(game, position, move)
        position = game.play(position, move)
        last = board.spots.get(move) if board else None
        cards.append(captioned(card(game, position, side, last=last), name, 11))
    bounds = {"≤": "At most", "≥": "At least", "=": "Value" if result.exact else "Estimate"}
    heading = f"{bounds[result.bound]} {number_text(result.value)}"
    cost = f"{counted(result.nodes, 'node')} visited, {counted(result.leaves, 'leaf', 'leaves')}"
    more = len(result.line) + 1 - len(cards)
    less = f", less its last {counted(more, 'move')}" if more else ""
    picture = titled(flow(cards, 1060, 6), f"{heading}: {cost}")
    return bundle(captioned(widened(picture, 380), f"The principal line{less}.", 12))


@bundle_of.register
def _thermograph(found: Thermograph) -> Bundle:
    return bundle(thermograph_picture(found))
