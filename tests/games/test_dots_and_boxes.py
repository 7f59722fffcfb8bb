from functools import cache

import pytest

import gtlib as gt
from gtlib.games import DotsAndBoxes

BOXES = {0, 2, 4, 5}, {1, 3, 5, 6}  # the sides of each box of 1×2


@cache
def still_to_gain(drawn):
    """The mover's margin over the rest of a game of 1×2."""

    def after(line):
        closed = sum(line in box and box <= drawn | {line} for box in BOXES)
        rest = still_to_gain(drawn | {line})
        return closed + rest if closed else -rest

    return max(map(after, set(range(7)) - drawn), default=0)


def test_every_position_of_one_by_two_has_its_brute_force_value():
    solution = gt.solve(game := DotsAndBoxes(1, 2))
    for position in solution:
        lines, owners, player = position
        gain = still_to_gain(frozenset(line for line in range(7) if lines >> line & 1))
        value = owners.count("X") - owners.count("O") + player * gain
        assert solution.value(position) == gt.alphabeta(game, position, table=True).value == value


@pytest.mark.parametrize(("rows", "columns", "margin"), [(1, 1, -1), (1, 2, 0), (2, 1, 0)])
def test_the_first_players_margin_is_the_known_one(rows, columns, margin):
    assert gt.solve(DotsAndBoxes(rows, columns)).value() == margin


def test_one_line_can_close_two_boxes_and_keeps_the_turn():
    assert DotsAndBoxes(1, 2).position([0, 1, 2, 3, 4, 6, 5]) == (127, "XX", gt.MAX)


def test_a_square_has_eight_symmetries():
    game = DotsAndBoxes(2, 2)
    assert gt.count_plies(game, depth=1, symmetry=True) == [1, 2]
    assert gt.check_game(game, game.position([0, 2, 6, 7, 5])).complete


def test_an_owner_of_an_open_box_is_refused():
    with pytest.raises(gt.GameError, match="not a position"):
        gt.solve(DotsAndBoxes(1, 1), (1, "X", gt.MAX))


@pytest.mark.parametrize("size", [(1, 3), (2, 2)])
def test_the_table_of_lines_agrees_with_the_positions_themselves(size, monkeypatch):
    plain = gt.solve(game := DotsAndBoxes(*size))
    monkeypatch.setattr("gtlib.games.dots_and_boxes._FEW_LINES", 0)
    quick, oracle = gt.solve(game), gt.oracle(game)
    assert len(quick) == len({drawn for drawn, _, _ in quick if drawn < 2**12}) < len(plain)
    for position in list(plain)[::3]:
        answers = [
            (s.value(position), s.remoteness(position), s.best_moves(position))
            for s in (plain, quick, oracle)
        ]
        assert answers[0] == answers[1] == answers[2]


def test_the_second_player_wins_two_by_three_by_two():
    assert gt.oracle(DotsAndBoxes(2, 3)).value() == -2


@pytest.mark.slow
def test_the_second_player_wins_three_by_three_by_three_and_is_played_perfectly():
    solution = gt.solve(game := DotsAndBoxes(3, 3))
    assert solution.value() == -3 and solution.remoteness() == 24
    start = game.position([0, 5, 13])
    assert gt.play(game, start, level="perfect", computer_starts=True).line[
        0
    ] in solution.best_moves(start)


def test_solving_a_large_board_is_refused_at_once_until_few_lines_are_left():
    game = DotsAndBoxes(5, 5)
    with pytest.raises(gt.TooLarge, match="60 lines still to draw"):
        gt.solve(game)
    late = game.position(range(53))
    assert gt.solve(game, late).value() == gt.minimax(game, late).value
