"""The editor, against the same edits made to plain lists."""

from copy import deepcopy
from html import escape

import pytest
import ragged
from hypothesis import given, settings, strategies as st

import gtlib as gt


def act(editor, action):
    editor._on_click(None, {"action": action, "version": editor._version}, None)


def lists(game, position=()):
    below = [lists(game, game.play(position, move)) for move in game.moves(position)]
    return below or game.score(position)


EDITS = st.tuples(st.integers(0, 99), st.sampled_from(["add", "remove", "shift:1", "score:-4"]))


@settings(max_examples=30)
@given(st.lists(EDITS, max_size=8), st.sampled_from(["colour", "alphabeta"]))
def test_edits_do_what_they_say_and_undo_takes_back_each(edits, method):
    history = [[[3, [1, 2]], 5]]
    editor = gt.edit(gt.from_nested(history[0]), method)
    for choice, action in edits:
        paths = list(gt.game_tree(editor.game))
        path, holder = paths[choice % len(paths)], [deepcopy(history[-1])]
        act(editor, "choose:" + " ".join(map(str, path)))
        *above, last = 0, *path
        parent = ragged.subtree(holder, above)
        node, leaf = parent[last], not isinstance(parent[last], list)
        if action == "add":
            parent[last] = [node] if leaf else [*node, 0]
        elif action == "score:-4" and leaf:
            parent[last] = -4
        elif action == "shift:1" and last + 1 < len(parent):
            parent[last : last + 2] = parent[last + 1], node
        elif action == "remove" and len(parent) > 1:
            del parent[last]
        else:
            continue
        act(editor, action)
        history += holder * (holder != history[-1:])
        assert lists(editor.game) == history[-1]
        assert "gt-error" not in editor._html
    for before in history[-2::-1]:
        act(editor, "undo")
        assert lists(editor.game) == before


def test_names_moves_and_extra_turns_survive():
    editor = gt.edit(gt.from_text('"<b>"[left: B MAX[1, 2], right: x = 3]'))
    for action in "choose:0", "shift:1", "choose:", "add", "choose:1 0", "remove":
        act(editor, action)
    assert gt.to_text(editor.game) == '"<b>"[right: x = 3, left: B MAX[2], 1: 0]'
    assert "<b>" not in editor._html


def test_a_node_that_loses_its_last_child_keeps_its_value():
    editor = gt.edit(gt.from_nested([[[7, 9]], 1]))
    act(editor, "choose:0 0")
    act(editor, "remove")
    assert lists(editor.game) == [9, 1]


@pytest.mark.parametrize(
    "action", ["score:many", "score:[1, 2]", "text:[1, 2", "text:" + "[1," * 300]
)
def test_bad_input_is_explained_and_changes_nothing(action):
    editor = gt.edit(gt.from_nested([1, 2]))
    act(editor, "choose:1")
    act(editor, action)
    assert "gt-error" in editor._html
    assert lists(editor.game) == [1, 2]


@pytest.mark.parametrize(
    ("score", "step", "after"),
    [("1/3", 1, "4/3"), ("1.1", -1, "0.1"), ("inf", 1, "inf"), ("9" * 20, 1, "1" + "0" * 20)],
)
def test_a_nudge_is_exact(score, step, after):
    editor = gt.edit(f"[{score}]")
    act(editor, "choose:0")
    act(editor, f"nudge:{step}")
    assert gt.to_text(editor.game) == f"[{after}]"


def test_clicks_that_outrun_the_kernel_all_count_and_impossible_ones_do_nothing():
    editor = gt.edit("[3, 12, 8]")
    hurried = "undo,remove,shift:1,choose:0,shift:-1,score:1,choose:1,score:6,choose:2,shift:1"
    for action in *hurried.split(","), "choose:7", "score:9":
        editor._on_click(None, {"action": action, "version": 1}, None)
    assert lists(editor.game) == [1, 6, 9]
    assert "gt-error" not in editor._html


@pytest.mark.parametrize("text", ["[[1, 2], <b>", "[3 12, 2 4]", "[" + "1, " * 200 + "]"])
def test_refused_text_stays_with_its_error_until_it_is_mended_or_discarded(text):
    for way_out, tree in ("discard", [2, 2]), ("text:[7]", [7]):
        editor = gt.edit("[1, 2]")
        for action in f"text:{text}", "choose:0", "nudge:1", "method:alphabeta":
            act(editor, action)
            assert f"{escape(text)}</textarea>" in editor._html
            assert "gt-error" in editor._html
        act(editor, way_out)
        assert lists(editor.game) == tree
        assert "gt-error" not in editor._html


def test_the_line_to_keep_makes_the_same_editor_again():
    editor = gt.edit(method="alphabeta", prune_equal=False, shapes="triangles")
    act(editor, """text:"it's"  # my note\n  a: MAX[1/3, 2]\n  "\\\\": 2""")
    again = eval(editor._keep, {"gt": gt})
    assert again.game.moves(()) == ["a", "\\"]
    assert "# my note" in again._html
    assert again._render()[1:] == editor._render()[1:]


@pytest.mark.parametrize("work", [{9: "1"}, {-1: "1"}, {0: "x"}, {3: "1"}, {0: 1}, "A", {"A": "1"}])
def test_work_from_another_worksheet_is_refused(work):
    with pytest.raises(gt.GameError, match="not from this worksheet"):
        gt.worksheet(gt.from_nested([[1, -1], [0, 1]])).resume(work)


@pytest.mark.parametrize("widget", [gt.edit, gt.worksheet])
def test_too_big_a_tree_and_an_unknown_method_are_refused(widget):
    with pytest.raises(gt.TooLarge):
        widget(gt.games.TicTacToe())
    with pytest.raises(gt.GameError, match="method must be"):
        widget(gt.from_nested([1]), "color")


def test_a_new_change_ends_what_could_be_redone():
    editor = gt.edit("[1, 2]")
    for actions, tree in (["text:[3, 4]", "undo"], [3, 4]), (["undo", "text:[5, 6]"], [5, 6]):
        for action in *actions, "redo":
            act(editor, action)
        assert lists(editor.game) == tree
