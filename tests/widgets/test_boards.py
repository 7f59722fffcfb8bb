"""Every game's board, clicked at points of the page, as a mouse would."""

import re
from xml.etree import ElementTree

import networkx as nx
import pytest
from catalogue import NAMES, example
from own_games import Both, Ends, Jumps, Runs, Shy, Splits, Squares

import gtlib as gt
from gtlib.base.palette import BLUE, ORANGE, PURPLE
from gtlib.base.shapes import Circle, Text, flat
from gtlib.widgets.clicking import _on_page
from gtlib.widgets.telling import rules_text

G = gt.games
CROSS = nx.Graph([(0, 3), (1, 2)])
nx.set_edge_attributes(CROSS, "G", "colour")
nx.set_node_attributes(CROSS, {0: (0, 0), 1: (1, 0), 2: (0, 1), 3: (1, 1)}, "pos")
MORE = [
    *(Jumps("LR.RL.R"), Shy(((".",) * 2,) * 2), Splits((7,)), Both((2, 3)), Ends("xoox")),
    *(Runs("...."), Squares(10), Jumps(".LR.") - Ends("xo") + Squares(4)),
    *(G.Domineering(3, 3), G.Cram(3, 3), G.Octal(7, "0.77"), G.Hackenbush(CROSS, [0, 1])),
    *(G.Domineering(2, 2) + G.Hackenbush("BR"), G.Kayles(3) + G.Clobber("xo") - G.Col(2)),
    *(G.Col(nx.wheel_graph(5)), G.CoinTurning("HTHH", "Mock Turtles"), G.Amazons("x../.#o")),
    *(gt.misere(G.Hexapawn()), gt.from_options([G.Domineering(3, 2)], [])),
]


def send(widget, action):
    widget._on_click(None, {"action": action, "version": widget._version}, None)
    assert "gt-error" not in widget._html


def elements(widget, tag):
    page = ElementTree.fromstring(
        re.search("<svg.*</svg>", widget._html)[0].replace(" data-repeat", "")
    )
    return page.findall(f"{{*}}{tag}")


def dots(widget):
    circles = (each for each in elements(widget, "circle") if each.get("fill") == PURPLE)
    return [(float(each.get("cx")), float(each.get("cy"))) for each in circles]


def press(widget, x, y):
    """Click whatever is on top at a point of the picture."""
    for each in reversed(elements(widget, "rect[@data-action]")):
        left, top, width, height = (float(each.get(k)) for k in ("x", "y", "width", "height"))
        if left < x < left + width and top < y < top + height:
            return send(widget, each.get("data-action"))
    raise AssertionError("There is nothing to click there.")


def press_at(widget, *points):
    """Click points given in the board's own cells."""
    for point in points:
        press(widget, *_on_page(widget._board(), (*point, 0, 0))[:2])


def moves_by_dots(widget, before=()):
    """Every move that following the dots can make."""
    found = set()
    for dot in dots(widget):
        press(widget, *dot)
        if widget.line:
            found.add(widget.line[0])
            send(widget, "undo")
        else:
            listed = re.findall('<button class="" data-action="move:([0-9]+)', widget._html)
            found |= {widget._rules.moves(widget.position)[int(n)] for n in listed}
            found |= moves_by_dots(widget, (*before, dot))
            send(widget, "unpick")
        for earlier in before:
            press(widget, *earlier)
    return found


@pytest.mark.parametrize("game", [*NAMES, *MORE], ids=repr)
def test_the_dots_lead_to_every_legal_move(game):
    game = example(game) if isinstance(game, str) else game
    positions = [p for p in gt.position_graph(game) if game.moves(p)]
    for position in positions[:3] + positions[3 :: len(positions) // 5 + 1]:
        if game.picture(position):
            widget = gt.play(game, position, level="human")
            assert moves_by_dots(widget) == set(game.moves(position))


# Each hint, followed by hand: where it says to click, and the name of the move that must result.
BY_THE_HINT = [
    (
        G.Amazons("x../..o"),
        [(0.5, 0.5), (1.5, 1.5), (0.5, 0.5)],
        "(0, 0) to (1, 1), burning (0, 0)",
    ),
    (G.Chomp(3, 3), [(2.5, 1.5)], "bite (1, 2)"),
    (G.Clobber("xo/ox"), [(0.5, 0.5), (1.5, 1.5), (1.5, 0.5)], "(1, 1) takes (0, 1)"),
    (G.CoinTurning("HTH"), [(2.5, 0.5), (2.5, 0.5)], "turn 2"),
    (G.Col(3), [(1.95, 0.5)], "node 1"),
    (G.ConnectFour(), [(2.5, 0.1)], "column 2"),
    (G.Cram(3, 3), [(1.5, 1.85)], "down from (1, 1)"),
    (G.Cram(3, 3), [(1.15, 1.5)], "across from (1, 0)"),
    (G.DawsonsChess(5), [(0.5, 1)], "to 3"),
    (G.Domineering(3, 3), [(0.5, 1.9)], "down from (1, 0)"),
    (G.Domineering(3, 3), [(2.1, 0.9)], "down from (0, 2)"),
    (G.DotsAndBoxes(1, 1), [(1.25, 0.75)], "line 3"),
    (G.Hackenbush("RB"), [(0.8, 0.75)], "cut blue edge 1"),
    (G.Hex(3), [(2.15, 1.6)], "cell 4"),
    (G.Hexapawn(), [(1.5, 2.5), (1.5, 1.5)], "b2"),
    (G.Kayles(4), [(1.5, 1), (2.5, 1)], "to 1,1"),
    (G.MNK(3, 4, 3), [(1.5, 2.5)], "cell 9"),
    (G.Nim((1, 3)), [(2.1, 1.5)], "take 2 from heap 2"),
    (G.Octal(5, "0.07"), [(1.4, 2.5)], "to 1,2"),
    (G.PongHauKi(), [(2, 1)], "from top-right"),
    (G.Snort(3), [(0.5, 0.5)], "node 0"),
    (G.Subtraction(7, {1, 3}), [(4.5, 3.8)], "take 3"),
    (G.TicTacToe(), [(2.5, 0.5)], "top-right"),
    (G.ToadsAndFrogs("TF.T."), [(0.5, 0.5)], "from square 0 to 2"),
    (G.TopplingDominoes("RLR"), [(1.7, 0.4)], "topple 1 to 2"),
    (G.Wythoff((3, 5)), [(1.5, 2.5)], "take 2 from both"),
    (Jumps("LR.RL"), [(4.5, 0.5), (2.5, 0.5)], "from 4 to 2, clear 3"),
    (Shy(((".",) * 2,) * 2), [(0.5, 1.5)], "blue on (1, 0)"),
    (Splits((7,)), [(0.7, 2.5)], "heap 1 becomes 3 and 4"),
    (Both((2, 3)), [(0.7, 1.5), (2.1, 0.5)], "take 1 from heap 1 and take 1 from heap 2"),
    (Ends("xox"), [(2.5, 0.5)], "clear 2"),
    (Runs("...."), [(3.5, 0.5), (1.5, 0.5)], "fill 1, 2 and 3"),
    (Squares(5), [(1.5, 3.8)], "to 1"),
]


@pytest.mark.parametrize(("game", "points", "name"), BY_THE_HINT, ids=repr)
def test_clicking_where_the_hint_says_makes_that_move(game, points, name):
    widget = gt.play(game, level="human")
    press_at(widget, *points)
    assert [game.move_label(game.start, move) for move in widget.line] == [name]


def test_in_chess_a_second_piece_is_picked_in_place_of_the_first():
    pytest.importorskip("chess")
    widget = gt.play(G.Chess(), level="human")
    press_at(widget, (4.5, 6.5), (6.5, 7.5), (5.5, 5.5))
    assert list(map(str, widget.line)) == ["g1f3"]


@pytest.mark.parametrize("player", [gt.MAX, gt.MIN])
def test_the_other_players_pieces_have_no_dots_though_they_reach_the_same_state(player):
    for game, count in (G.TopplingDominoes("LR"), 2), (G.Loopy("on") - G.Loopy("on"), 1):
        assert len(dots(gt.play(game, (game.state, player)))) == count


def test_a_graph_in_pieces_is_drawn_compactly():
    game = G.GraphGame(nx.DiGraph([(0, 1), (2, 2)]), 0)
    assert max(game.picture(game.start).width, game.picture(game.start).height) < 8


def test_moves_that_have_no_place_on_the_board_are_listed():
    widget = gt.play(G.Hackenbush("B") + gt.value("1/2"))
    assert len(dots(widget)) == 1
    assert re.search("Other moves: <button[^>]*>game 2: to 0<", widget._html)


@pytest.mark.parametrize("game", [*NAMES, *MORE[:8]], ids=repr)
def test_a_game_says_its_rules_in_words_for_a_player(game):
    said = rules_text(example(game) if isinstance(game, str) else game)
    assert 30 < len(said) < 330, "Open the docstring with the rules, in two or three sentences."
    for_programmers = re.findall(r"MAX|`|>>>|\bGive\b|networkx|in text", said)
    assert not for_programmers, "Keep that for the docstring's second paragraph."


def test_rules_are_not_claimed_for_a_game_that_changed_them():
    class Greedy(G.Subtraction):
        def options(self, heap):
            return [0] * bool(heap)

    assert rules_text(Greedy(5, {1})) == "Whoever cannot move loses."
    assert rules_text(gt.misere(Squares(3))).endswith("whoever cannot move wins.")


@pytest.mark.parametrize(
    "game",
    [G.Hex(5), G.MNK(3, 4, 3), G.DotsAndBoxes(2, 2), G.Hackenbush("BRGB"), G.Col(4)],
    ids=repr,
)
def test_the_number_in_a_moves_name_is_written_beside_its_dot(game):
    widget = gt.play(game, level="human")
    written = [each for each in widget._large().shapes if isinstance(each, Text)]
    for x, y in dots(widget):
        press(widget, x, y)
        number = game.move_label(game.start, widget.line[0]).split()[-1]
        assert min((abs(t.x - x) + abs(t.y - y), t.text) for t in written)[1] == number
        send(widget, "undo")


@pytest.mark.parametrize("game", [Jumps("LR."), Ends("xo"), Shy((("X", "O"),))], ids=repr)
def test_a_users_stones_are_in_lefts_and_rights_colours(game):
    shapes = (shape for shape, *_ in flat(game.picture(game.start).shapes))
    assert [shape.fill for shape in shapes if isinstance(shape, Circle)] == [BLUE, ORANGE]


@pytest.mark.parametrize("game", MORE[:8], ids=repr)
def test_a_users_moves_have_different_names(game):
    for position in gt.position_graph(game):
        moves = game.moves(position)
        assert len({game.move_label(position, move) for move in moves}) == len(moves)


@pytest.mark.parametrize("state", ["start", "A", ("home", 3), frozenset({1}), (1.5, 2)], ids=repr)
def test_a_state_that_is_no_board_keeps_its_label(state):
    assert Squares(state).picture((state, gt.MAX)) is None


def test_a_state_is_a_board_only_if_the_start_is():
    assert Squares((10, None)).picture(((1, 1), gt.MAX)) is None
    assert Ends("tt..ff").picture(("tt..ff", gt.MAX)).width == 6


def test_a_value_refused_for_want_of_parts_says_so():
    with pytest.raises(gt.TooLarge, match="Jumps has no method parts"):
        gt.value(Jumps("LR." * 8) + G.Nim(2), max_nodes=100)
    with pytest.raises(gt.TooLarge) as refusal:
        gt.value(G.Domineering(6, 6), max_nodes=100)
    assert "parts" not in str(refusal.value)


@pytest.mark.parametrize(
    ("suffix", "start"), [("png", b"\x89PNG"), ("svg", b"<svg"), ("pdf", b"%PDF")]
)
def test_positions_are_saved_and_a_failure_leaves_the_file(suffix, start, tmp_path):
    file = tmp_path / f"boards.{suffix}"
    gt.save_positions(Jumps("LR."), ["LR.", "..L"], file, ["a < b", "after"])
    saved = file.read_bytes()
    assert saved.startswith(start)
    assert suffix != "svg" or b"a &lt; b" in saved
    with pytest.raises(gt.GameError, match="one caption for each"):
        gt.save_positions(Jumps("LR."), ["LR."], file, ["a", "b"])
    assert file.read_bytes() == saved
