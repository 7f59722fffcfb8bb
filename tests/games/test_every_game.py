"""What every catalogue game owes to a person who types it or plays it."""

import re
from pathlib import Path
from statistics import fmean

import pytest
from catalogue import COMBINATORIAL, NAMES, example

import gtlib as gt
from gtlib.base.shapes import Text, flat
from gtlib.rules.shortcuts import _Shortcut
from gtlib.widgets.clicking import large_board


@pytest.mark.parametrize("name", NAMES)
def test_each_number_that_names_a_place_is_written_on_the_board(name):
    game = example(name)
    for position in list(gt.solve(game))[:20]:
        shapes = flat(large_board(game.picture(position)).shapes)
        written = " ".join(shape.text for shape, *_ in shapes if isinstance(shape, Text))
        for move in game.moves(position):
            label = game.move_label(position, move)
            places = re.findall(r"\d+", re.sub(r"^take \d+|^to .*", "", label))  # not amounts
            assert set(places) <= set(re.findall(r"\d+", written)), label


@pytest.mark.parametrize("name", NAMES)
def test_a_mistyped_board_is_refused_and_a_pasted_one_is_read(name):
    game = example(name)
    board = game.start[0] if type(game.start) is tuple else game.start
    text = game.label(board) if type(game.start) is int else board

    def read(given):
        return game.as_position((given, game.start[1]) if type(game.start) is tuple else given)

    for nonsense in "?!", -1, 2.5, {}:
        with pytest.raises(gt.GameError):
            read(nonsense)
    if isinstance(text, str) and not isinstance(game, gt.games.GraphGame):  # whose nodes are names
        with pytest.raises(gt.GameError):
            read(f"?{text[1:]}")
        assert read(f"\u200f {text}\n") == game.start


@pytest.mark.parametrize(
    "name", [n for n in NAMES if getattr(gt.games, n).heuristic is not gt.Game.heuristic]
)
def test_a_heuristic_leans_to_the_side_that_is_winning(name):
    game = example(name)
    solution = gt.solve(game)
    guesses = {side: [] for side in (gt.MAX, gt.MIN)}
    for position in solution:
        guesses[gt.MAX if solution.value(position) > 0 else gt.MIN].append(game.heuristic(position))
    assert fmean(guesses[gt.MAX]) > fmean(guesses[gt.MIN])


@pytest.mark.parametrize("name", NAMES)
def test_what_holds_only_for_a_games_own_rules_is_marked_as_a_shortcut(name):
    quick = {"canonical", "state_canonical", "parts", "nimber", "array_moves", "_pieces", "_form"}
    for kind in getattr(gt.games, name).__mro__:
        for method in quick & vars(kind).keys() if ".games." in kind.__module__ else ():
            assert isinstance(vars(kind)[method], _Shortcut), f"Put @shortcut on {method}."


@pytest.mark.parametrize("name", NAMES)
def test_a_game_is_named_in_the_manual(name):
    for page in ["api.md", *["combinatorial-games.md"] * (name in COMBINATORIAL)]:
        text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
        assert re.search(rf"`{name}\b", text), f"Name it in the catalogue of docs/{page}."
