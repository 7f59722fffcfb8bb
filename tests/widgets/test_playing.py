"""Playing against the computer, by the messages that a browser would send."""

import itertools
import re
from html import unescape

import networkx as nx
import pytest

import gtlib as gt
from gtlib.players.levels import rate_in_time, rate_moves
from gtlib.rules.checked import Rules
from gtlib.widgets.clicking import targets
from gtlib.widgets.thoughts import partial_tree
from gtlib.widgets.timing import Clock

G = gt.games
TTT = G.TicTacToe()


def click(widget, *actions):
    for action in actions:
        widget._on_click(None, {"action": action, "version": widget._version}, None)


def text(widget):
    return unescape(re.sub("<[^>]*>", " ", widget._html))


def thought(widget):
    return [turn.thought for turn in widget._turns if turn.thought][-1]


@pytest.mark.parametrize("game", [G.ConnectFour(), gt.misere(G.ConnectFour())], ids=repr)
def test_a_whole_column_is_one_target(game):
    assert targets(game.picture(game.start), range(7), 1) == [
        (x, ((x, 0, 1, 6),)) for x in range(7)
    ]


def test_chess_has_a_list_of_moves_and_pieces_to_click():
    pytest.importorskip("chess")
    widget = gt.play(G.Chess(), level=1)
    assert widget._html.count('<button class="" data-action="move:') == 20
    assert widget._html.count('<rect data-action="pick:') == 10


def test_a_long_list_is_a_menu_and_names_stay_text():
    widget = gt.play(gt.from_nested({f"<i{n}>": {"<u>": n, "&": 99} for n in range(80)}))
    assert '<select data-action="move"' in widget._html
    assert "<i7>" not in widget._html
    click(widget, "move:7", "show")
    assert widget.line == ("<i7>", "<u>")
    assert "<u>" not in widget._html
    assert "You win, by 7." in text(widget)


def test_undo_takes_back_the_reply_too_and_a_new_game_starts_afresh():
    widget = gt.play(TTT, seed=1)
    assert 'data-action="undo" disabled' in widget._html
    click(widget, "move:0")
    before = widget.position
    click(widget, "move:0", "undo")
    assert (widget.position, len(widget.line)) == (before, 2)
    click(widget, "starts:computer")
    assert len(widget.line) == 1
    assert "as O" in text(widget)
    assert 'data-action="undo" disabled' in widget._html
    click(widget, "starts:you", "move:0", "new")
    assert (widget.position, widget.line) == (TTT.start, ())


def test_the_level_decides_whether_it_sees_a_trap():
    def replies(level):
        options = {"level": level, "computer_starts": True}
        return {gt.play(TTT, "X../.O./..X", seed=n, **options).line[0] for n in range(25)}

    assert replies(4) == {1, 3, 5, 7}
    assert replies(3) > replies(4)


def test_both_sides_get_their_extra_turns():
    widget = gt.play(gt.from_text("A[B MAX[C MIN[D MIN[-3, 1], 2]]]"))
    click(widget, "move:0")
    assert "Your move again" in text(widget)
    click(widget, "move:0")
    assert widget.line == (0, 0, 0, 0)
    assert "The computer wins, by 3." in text(widget)
    click(widget, "undo")
    assert widget.line == (0,)


def test_in_misere_play_three_in_a_row_loses():
    widget = gt.play(gt.misere(TTT), "XX./OO./...")
    click(widget, "move:0")
    assert "The computer wins" in text(widget)
    for seed in range(10):
        assert gt.play(gt.misere(TTT), "XX./OO./...", computer_starts=True, seed=seed).line != (2,)


def test_a_computer_that_keeps_the_move_for_ever_stops_to_ask():
    graph = nx.DiGraph([("A", "A"), ("A", "lost")])
    graph.nodes["A"]["player"], graph.nodes["lost"]["score"] = gt.MAX, -1
    widget = gt.play(gt.from_networkx(graph, "A"), computer_starts=True)
    plies = len(widget.line)
    assert "Endless play counts as a draw" in text(widget)
    click(widget, "continue", "show")
    assert len(widget.line) == 2 * plies


@pytest.mark.parametrize("limit", [{"max_nodes": 500}, {"seconds": 1e-9}])
def test_a_level_too_deep_plays_on_what_it_finished_and_says_so(limit):
    widget = gt.play(G.ConnectFour(), level=40, computer_starts=True, **limit)
    assert len(widget.line) == 1
    assert "Level 40 is too deep" in text(widget)
    seen, right = thought(widget).ratings, rate_moves(G.ConnectFour(), depth=thought(widget).depth)
    assert [r.value for r in seen.values()] == [r.value for r in right.values()]


def test_a_level_deeper_than_the_game_is_no_fault():
    depth, ratings = rate_in_time(Rules(TTT, "XOX/.O./.X."), 50, None, 60, 10_000)
    assert depth <= 4
    assert all(rating.exact for rating in ratings.values())
    assert "too deep" not in text(gt.play(TTT, "XOX/.O./.X.", level=50, computer_starts=True))


@pytest.mark.parametrize("level", [1, 2, 5])
def test_what_it_saw_is_minimax_to_its_level_on_one_page(level):
    game = G.ConnectFour()
    widget = gt.play(game, level=level, computer_starts=True, seconds=600)
    for move, rating in thought(widget).ratings.items():
        after = game.play(game.start, move)
        assert (
            rating.value
            == gt.alphabeta(game, after, depth=level - 1, evaluate=game.heuristic).value
        )
    picture, _ = partial_tree(thought(widget))
    assert picture.alt.endswith(f"{1 + 7 * level} nodes, with the horizon at ply {level}")
    assert picture.width < 1100


def test_a_small_tree_is_shown_whole_and_a_finished_one_has_no_horizon():
    widget = gt.play(gt.from_nested([[3, 12, 8], [2, 4, 6], [14, 5, 2]]), computer_starts=True)
    assert partial_tree(thought(widget))[0].alt.endswith("13 nodes")


@pytest.mark.parametrize(
    ("made", "account"),
    [
        (0, "looks at nothing"),
        ("perfect", "knew the exact value"),
        (gt.mcts, "no reasons"),
        (2, "2 plies"),
    ],
)
def test_the_account_of_a_move_is_that_of_the_level_that_made_it(made, account):
    widget = gt.play(TTT, "X../.O./..X", level=made, computer_starts=True)
    click(widget, "show")
    for level in "0", "perfect", "3":
        click(widget, f"level:{level}")
        assert account in text(widget).partition("what the theory says")[2]


def test_a_perfect_player_that_had_to_search_blames_no_level():
    widget = gt.play(G.PongHauKi(), level="perfect", computer_starts=True, max_nodes=50)
    click(widget, "level:0")
    assert "could not solve" in text(widget)
    assert "too deep" not in text(widget)


def test_two_people_take_turns_and_the_computer_can_take_over():
    widget = gt.play(G.Domineering(2, 2), level="human")
    assert "Left to move" in text(widget)
    click(widget, "move:0")
    assert "Left's move: down from (0, 0). The game is over. Left wins." in text(widget)
    click(widget, "undo", "first:-1", "move:0")
    assert "Right wins" in text(widget)
    widget = gt.play(TTT, level="Human")
    click(widget, "move:0", "move:0", "move:0", "undo", "move:5")
    assert widget.line == (0, 1, 7)
    click(widget, "level:1")
    assert len(widget.line) == 4


@pytest.mark.parametrize(("side", "first"), list(itertools.product([1, -1], repeat=2)))
def test_in_a_partizan_game_either_side_may_be_yours_and_either_may_start(side, first):
    widget = gt.play(G.Domineering(4, 4), level=0)
    click(widget, f"side:{side}", f"first:{first}")
    assert (widget.position[1], len(widget.line)) == (side, side != first)


def test_whoever_chooses_o_moves_second():
    widget = gt.play(TTT)
    click(widget, "side:-1")
    assert len(widget.line) == 1
    assert "as O" in text(widget)


@pytest.mark.parametrize(
    ("game", "said"),
    [
        (G.Nim((3, 4, 5)), ["Grundy value is 2", "Nim 4 4 100", "take 2 from heap 1"]),
        (G.Wythoff((3, 5)), ["outcome is P", "Grundy value is 0", "No move wins"]),
        (G.Domineering(2, 2) + G.Hackenbush("BR"), ["{3/2 | −1/2}", "±1", "Hackenbush BR 1/2"]),
        (gt.misere(G.Kayles(5)), ["outcome is N", "4^146"]),
        (gt.misere(G.Hackenbush("B")), ["outcome is R", "no values"]),
        (G.Loopy("dud"), ["outcome is D", "no value"]),
        (gt.from_options([0], [G.Loopy("dud")]), ["Left wins; if Right does, it is a draw"]),
        (TTT, ["value is 0", "a draw", "centre"]),
        (G.Hexapawn(), ["Black wins", "No move wins"]),
        (G.Domineering(8, 8), ["too big"]),
        (G.Hex(7), ["too big"]),
    ],
    ids=repr,
)
def test_the_theory_is_told_on_request(game, said):
    widget = gt.play(game, level="human", max_nodes=300_000)
    assert said[0] not in text(widget)
    click(widget, "show:theory")
    assert [words for words in said if words not in " ".join(text(widget).split())] == []


def test_the_theory_asks_a_games_own_solver():
    widget = gt.play(gt.games.DotsAndBoxes(2, 3), level="human", max_nodes=5000)
    click(widget, "show:theory")
    assert "The value is −2. With best play: Orange wins in 17 plies." in text(widget)


def test_level_0_has_nothing_to_show():
    widget = gt.play(TTT)
    click(widget, "show")
    assert "has not moved yet" in text(widget)
    click(widget, "level:0", "move:0")
    assert "looks at nothing" in text(widget)


@pytest.mark.parametrize(
    "options",
    [
        {"level": -1},
        {"level": 999},
        {"seconds": 0},
        {"evaluate": 3},
        {"seed": 0.5},
        {"max_nodes": 0},
    ],
)
def test_a_bad_option_is_named(options):
    with pytest.raises(gt.GameError, match=next(iter(options))):
        gt.play(TTT, **options)


def test_the_clock_reports_the_depth_finished():
    clock = Clock(gt.from_nested([[1, 2], [3, 4]]), [60])
    click(clock, "go:0")
    assert clock._rows[0][1] == 2


def test_with_too_many_moves_to_look_at_it_still_moves_and_says_so(monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr("time.monotonic", lambda: next(ticks) / 100)
    widget = gt.play(G.Nim(3000), computer_starts=True, seconds=1)
    click(widget, "show")
    assert len(widget.line) == 1
    assert "only to depth 0" in text(widget)
