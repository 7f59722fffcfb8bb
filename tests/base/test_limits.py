"""A small limit on moves shows here what benchmarks/limits.py times in full."""

import gc
from fractions import Fraction

import networkx as nx
import pytest

import gtlib as gt
from gtlib.games import Col, ConnectFour, Cram, Domineering, Hackenbush, Kayles, Nim, Wythoff


class Wide(gt.Game):
    """Few positions and many moves, which it counts."""

    start, listed = 0, 0

    def moves(self, position):
        self.listed += 20_000 * (position < 40)
        return range(20_000 if position < 40 else 0)

    def play(self, position, move):
        return position + 1

    def player(self, position):
        return gt.MAX


@pytest.fixture
def small(monkeypatch):
    monkeypatch.setattr("gtlib.base.limits.MOVE_LIMIT", 60_000)


@pytest.mark.parametrize(
    "function",
    [
        gt.game_tree, gt.position_graph, gt.solve, gt.minimax, gt.alphabeta, gt.count_plies,
        gt.complexity, gt.decision_tree, gt.choose_move, gt.to_text, gt.draw, gt.step_through,
        gt.explore, gt.mcts, gt.prove, lambda game: gt.tournament(game, [1, 2]),
        lambda game: gt.oracle(game).value(),
    ],
)  # fmt: skip
def test_moves_count_as_well_as_positions(small, function):
    with pytest.raises(gt.TooLarge):
        function(game := Wide())
    assert game.listed < 2_000_000


@pytest.mark.parametrize(
    "call",
    [
        lambda: gt.alphabeta(Nim((10**6, 10**6 + 1, 999)), max_nodes=1000),
        lambda: gt.count_plies(Nim((1000, 1001, 999))),
        lambda: gt.solve(Nim(100_000)),
        lambda: gt.outcome(Domineering(8, 8)),
        lambda: gt.grundy(Cram(8, 8)),
        lambda: gt.choose_move(ConnectFour()),
    ],
)
def test_a_huge_game_is_refused_with_the_way_out(small, call):
    with pytest.raises(gt.TooLarge, match=r"max_nodes=|smaller"):
        call()


def test_the_limit_is_on_the_moves_listed_and_max_nodes_raises_it_in_step(small):
    class Heap(Wide):  # positions n to 0, with n(n + 1)/2 moves
        def __init__(self, heap):
            self.start = heap

        def moves(self, position):
            return range(position)

        def play(self, position, move):
            return move

    assert len(gt.solve(Heap(345))) == 346
    with pytest.raises(gt.TooLarge, match=r"60,000\..*above 1,000,000"):
        gt.solve(Heap(346))
    assert len(gt.solve(Heap(489), max_nodes=2_000_000)) == 490
    with pytest.raises(gt.TooLarge, match="120,000"):
        gt.solve(Heap(490), max_nodes=2_000_000)


def test_a_large_move_counts_for_its_size(small):
    with pytest.raises(gt.TooLarge, match="too many moves"):
        gt.count_plies(Nim([1] * 1000), depth=1)


def test_a_symmetry_counts_though_it_lists_no_move(small):
    game, asked = Wide(), []
    game.canonical = lambda position: asked.append(position) or position
    with pytest.raises(gt.TooLarge, match="moves"):
        gt.count_plies(game, depth=30, symmetry=True)
    assert 0 < len(asked) <= 60_000 / 4


def test_a_measure_counts_a_position_when_it_is_reached():
    game, listed = Nim(5000), []
    game.options = lambda heaps: listed.append(heaps) or Nim.options(game, heaps)[::-1]
    with pytest.raises(gt.TooLarge, match="1,000 positions"):
        gt.complexity(game, max_nodes=1000)
    assert set(listed) == {(5000,)}


def test_the_simplify_stepper_refuses_a_wide_game_before_it_values_every_option():
    with pytest.raises(gt.TooLarge, match="24 options"):
        gt.step_through(Nim(5000), "simplify", max_nodes=100)


def test_a_steppers_limit_on_playouts_holds_however_they_are_written():
    with pytest.raises(gt.TooLarge, match="300 playouts"):
        gt.step_through("[1, 2]", "mcts", playouts=400.0)


def test_an_answer_does_not_depend_on_what_was_asked_before(small):
    oracle = gt.oracle(Nim(100))
    assert [oracle.value((heap,)) for heap in range(1, 101) for _ in range(20)] == [1] * 2000
    a, b = Domineering(2, 8), Domineering(8, 2)
    assert gt.number(a + b) == gt.number(b + a) == 0


def test_an_interrupt_leaves_everything_usable():
    class Interrupted(Domineering):
        patience = 50

        def left(self, board):
            self.patience -= 1
            if not self.patience:
                raise KeyboardInterrupt
            return super().left(board)

    before = gc.get_threshold()
    for call in gt.value, gt.solve, gt.game_tree, gt.position_graph, gt.minimax:
        with pytest.raises(KeyboardInterrupt):
            call(game := Interrupted(3, 4))
        assert gc.get_threshold() == before and gt.number(game) == Fraction(-3, 2)


def test_a_slow_game_shows_progress_within_its_first_few_positions(monkeypatch, capsys):
    ticks = iter(range(10**6))
    monkeypatch.setenv("GTLIB_PROGRESS", "1")
    monkeypatch.setattr("gtlib.base.limits.time.monotonic", lambda: next(ticks))
    gt.solve(Nim(3))
    assert "positions" in capsys.readouterr().err


@pytest.mark.slow
def test_ordinary_large_jobs_are_answered():
    assert gt.solve(Nim(2500)).best_moves() == [(0,)]
    assert gt.value("*300 + +-1") == gt.value("{1*300 | -1*300}")
    assert gt.value(Domineering(1, 400)) == -gt.value(Domineering(400, 1)) == -200
    assert gt.value(Col(100)) == 0  # the second player answers at the mirror image
    assert gt.grundy(Cram(1, 400)) == gt.grundy(gt.games.Octal(400, "0.07"))


def test_what_has_a_rule_needs_no_play():
    fork = nx.Graph([(0, 1, {"colour": "B"}), *((1, n, {"colour": "R"}) for n in range(2, 22))])
    assert gt.number(Hackenbush(fork), max_nodes=1) == Fraction(1, 2**20)
    stalk = 1 + sum(Fraction((-1) ** n, 2**n) for n in range(1, 1000))
    assert gt.number(Hackenbush("BR" * 500), max_nodes=1) == stalk
    assert gt.outcome(Wythoff((1618, 2618)), max_nodes=1) == "P"
    assert (1618, 2618) in gt.winning_moves(Wythoff((1619, 2619)), max_nodes=1)
    # From heap 71 on, the values of Kayles are 4 1 2 8 1 4 7 2 1 8 2 7, by the heap mod 12.
    assert [gt.grundy(Kayles(n), max_nodes=20_000) for n in (3000, 10**12 + 3)] == [4, 2]
    assert gt.value(Col(nx.grid_2d_graph(4, 4)), max_nodes=50_000) == 0  # a half turn copies
    assert gt.oracle(ConnectFour(7, 9), max_nodes=100).value([6, 0, 6, 0, 6, 1]) == 1
    assert gt.oracle(ConnectFour(7, 9), max_nodes=10_000).value([3, 3, 4, 4]) == 1


def test_the_birthday_of_twenty_switches_is_found_without_their_million_positions():
    assert sum(gt.value(f"±{2**n}") for n in range(1, 21)).birthday == 20 + 2**21 - 2


def test_a_refusal_gives_only_advice_that_can_be_followed(small):
    with pytest.raises(gt.TooLarge) as caught:
        gt.step_through(gt.games.Subtraction(3000, {1, 2}), "grundy")
    assert "depth=" not in str(caught.value)
    with pytest.raises(gt.TooLarge, match=r"ask gt\.compare"):
        assert Domineering(8, 8) > 0
    with pytest.raises(gt.TooLarge) as caught:
        gt.alphabeta(ConnectFour(), table=True, max_nodes=99)
    assert "table" not in str(caught.value)


def test_those_that_can_stop_early_give_what_they_have(small):
    assert list(gt.deepen(ConnectFour()))[-1].depth in range(2, 9)
    assert not gt.check_game(Nim((30, 30, 30))).complete


def test_an_order_is_checked_with_no_more_comparisons_than_moves():
    class Move(int):
        compared = 0
        __hash__ = int.__hash__

        def __eq__(self, other):
            Move.compared += 1
            return int(self) == int(other)

    game = gt.from_nested({Move(n): 0 for n in range(2000)})
    gt.alphabeta(game, order=lambda _, moves: moves[::-1])
    assert Move.compared <= 2000


def test_play_refuses_more_moves_than_it_could_list():
    with pytest.raises(gt.TooLarge, match="choose_move"):
        gt.play(Nim(100_000), seconds=1)
