"""Marking an answer that is a move: by its name, its place, or the position that it leaves."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from gtlib.base.errors import GameError
from gtlib.base.words import brief, ordinal
from gtlib.cgt.algebra import Combinatorial
from gtlib.cgt.questions import value, winning_moves
from gtlib.formats.given import GivenGame
from gtlib.game import Game, Move, Position
from gtlib.questions.forms import written_game
from gtlib.questions.marking import Wrong, require
from gtlib.questions.reading import collection, squeezed, typed, word
from gtlib.rules.misere import normal_play
from gtlib.solving.solution import solve

_FILLERS = "a at the to and move play place domino node cell square row column col counter counters"
_SYNONYMS = {
    "vertical": "down",
    "horizontal": "across",
    "right": "across",
    "remove": "take",
    "pile": "heap",
}


def name_of(game: Game, position: Position, move: Move) -> str:
    """A move's label or, in a tree, the node that it leads to: by its name, if that is its own."""
    names = {
        each: game.move_label(position, each) or game.label(game.play(position, each))
        for each in (game.moves(position) if isinstance(game, GivenGame) else [move])
    }
    if names[move] and [*names.values()].count(names[move]) == 1:
        return names[move]
    return f"the {ordinal([*game.moves(position)].index(move) + 1)} child of {game.label(position)}"


def best_moves(game: Game, position: Position, to_win: bool = True) -> Sequence[Move]:
    """The moves that win or, unless `to_win`, those that keep the position's value."""
    if to_win and isinstance(normal_play(game), Combinatorial):
        return winning_moves(game, position)
    worth = solve(game, position).value
    after = {move: worth(game.play(position, move)) for move in game.moves(position)}
    side = game.player(position)
    return [move for move, x in after.items() if (x * side > 0 if to_win else x == worth())]


def on_heaps(game: Game) -> bool:
    """Whether the game's states are made of numbers."""
    combinatorial = isinstance(normal_play(game), Combinatorial)
    return combinatorial and not re.search(r"[^\d(), ]", str(game.start[0]))


def sizes(state: Any) -> list[int]:
    """The numbers in a state, in order."""
    return list(map(int, re.findall(r"\d+", str(state))))


def _tokens(text: str) -> tuple[list[str], set[str]]:
    """Its numbers, with a row before a column, and the words that say something."""
    text = re.sub(r"(col\w*\W*\d+)(\W+)(row\W*\d+)", r"\3\2\1", text.lower())
    words = {_SYNONYMS.get(each.removesuffix("ly"), each) for each in re.findall("[a-z]+", text)}
    return re.findall(r"(?<!\w)-\d+|\d+(?:[./]\d+)?", text), words - set(_FILLERS.split())


def _meant(given: Any, game: Game) -> list[Move]:
    """The moves that an answer could mean, by the first way of reading it that gives any."""
    start, text = game.start, typed(given)
    names = {move: name_of(game, start, move) for move in game.moves(start)}
    numbers, words = _tokens(text)
    bare = re.sub("(?i)^(move )?(to )?(node )?", "", text)
    by_place = any(re.search(r"\(\d+, \d+\)", name) for name in names.values())
    heaps, plain = on_heaps(game), not re.search(r"[^\d\s,;()\[\]]", text.replace("and", ""))

    def by_name(move: Move) -> bool:
        own, said = _tokens(names[move])
        same = numbers == own if by_place or words else sorted(numbers) == sorted(own)
        return same and words <= said and bool(numbers) and not re.search(r"[*^|<=>+]", text)

    def by_text(move: Move) -> bool:
        texts = str(move), names[move], game.label(game.play(start, move))
        return not {squeezed(text), squeezed(bare)}.isdisjoint(map(squeezed, texts))

    def by_sizes(move: Move) -> bool:
        return sizes(text) == sizes(move)

    def without_empties(move: Move) -> bool:
        return sizes(text) == [size for size in sizes(move) if size]

    def by_state(move: Move) -> bool:  # in which the game itself says whether the order matters
        with suppress(GameError, Wrong):
            parts = sizes(text) if heaps and plain else collection(given)
            return bool(normal_play(game).as_state(tuple(parts)) == move)
        return False

    def by_value(move: Move) -> bool:
        with suppress(Wrong):
            after = written_game(bare)
            return value(after, max_nodes=20_000) == value(game, game.play(start, move))
        return False

    readings = [by_name, by_text] if by_place else [by_text, by_name]
    if heaps and plain:
        readings = [by_name] * by_place + [by_sizes, without_empties]
    elif isinstance(game, Combinatorial) and not heaps and not game.picture(start):
        readings = [by_text, by_value]
    readings += [by_state] * isinstance(normal_play(game), Combinatorial)
    found = (list(filter(reading, names)) for reading in readings)
    return next(filter(None, found), [])


def _mark(given: Any, game: Game, best: Sequence[Move], to_win: bool = True) -> list[Move]:
    meant, start = _meant(given, game), game.start
    way = "Name the move, or give the whole position that it leaves, in the same order."
    require(meant, f"{brief(given)} is not one move from {game.label(start) or 'the root'}. {way}")
    if bad := [move for move in meant if move not in best]:
        require(len(bad) == len(meant), f"That could be more than one move. {way}")
        require(to_win, "That is not the best move. Which child has its parent's value?")
        after = game.play(start, bad[0])
        replies = best_moves(game, after) if game.player(after) != game.player(start) else []
        reply = (
            f" Your opponent wins with the reply: {name_of(game, after, replies[0])}."
            if replies
            else ""
        )
        raise Wrong(f"That move does not win.{reply}")
    return meant


def mark_winning_move(given: Any, _: Any, game: Game) -> None:
    """Any move that wins, or "none" if none does."""
    best = best_moves(game, game.start)
    if typed(given) == "[]" or re.fullmatch(
        "(thereis)?(none|no(winning)?moves?(wins)?)", word(given)
    ):
        return require(not best, "Look again at each move, and at your opponent's replies to it.")
    _mark(given, game, best)


def mark_winning_moves(given: Any, _: Any, game: Game) -> None:
    """Every move that wins."""
    moves, right = collection(given), best_moves(game, game.start)
    if moves and not all(_meant(move, game) for move in moves) and _meant(given, game):
        moves = [given]
    found = [frozenset(_mark(each, game, right)) for each in moves]
    require(len(set(found)) == len(found), "One move is there twice.")
    require(set().union(*found) == set(right), "There is a winning move that you have not listed.")


def mark_best_move(given: Any, _: Any, game: Game) -> None:
    """Any move that keeps the value."""
    _mark(given, game, best_moves(game, game.start, to_win=False), to_win=False)
