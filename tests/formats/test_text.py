import doctest
import json
import re
from fractions import Fraction
from itertools import product
from math import inf
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

import gtlib as gt
from gtlib.formats.given import Branch, Entry, GivenGame

TEXTBOOK = [[3, 12, 8], [2, -4], 5]
OUTLINE = "A\n  B\n    3\n    12\n    8\n  C\n    2\n    -4\n  5\n"


def nested(game, position=()):
    moves = game.moves(position)
    return [nested(game, game.play(position, m)) for m in moves] if moves else game.score(position)


@pytest.mark.parametrize(
    "text",
    [
        "[[3, 12, 8], [2, -4], 5]",
        "[[3,12,8],[2,-4],5]",
        "[[3,12,8], [2,-4], 5]",
        "((3 12 8) (2 -4) 5)",
        "((3 12 8)(2 -4) 5)",
        "{{3, 12, 8}, {2, -4}, 5}",
        "[ [+3 , 12 , 8,] ,(2,\u00a0−4), 5, ],",
        "\ufeff[\r\n\t[3, 12, 8],  # the first\r\n\r\n\t[2, –4], // the second\r\n5]\r\n",
        "\u200f[[3, 12, 8], \u200e[2, \u200e-4], 5]",
        "tree = [[3, 12, 8], [2, -4], 5]",
        "Max(Min(3, 12, 8), MIN(2, -4), 5)",
        "A[B[3 12 8] C[2 -4] D=5]",
        "{'a': (3, 12, 8), \"b\": {0: 2, 1: '-4'}, “c”: np.int64(5)}",
        OUTLINE,
        OUTLINE.replace("  ", "\t"),
        OUTLINE.replace("  ", "\u00a0 "),
        OUTLINE.replace("\n", "  \r\n\r\n"),
        OUTLINE.replace("\n", "\r"),
        re.sub(r"(?m)^( *)(?=\S)", r"\1- ", OUTLINE),
        re.sub(r"(?m)^( +)", r"\1• ", OUTLINE),
        "\n    A (MAX):\n      Node 1\n         3 12 8\n  # note\n      C [min] [2, -4]\n      5",
        "root:\n  left:\n    3, 12, 8\n  right: [2,\n-4]\n  stop: E = 5",
    ],
)
def test_a_tree_is_the_same_however_it_is_typed(text):
    game = gt.from_text(text)
    assert nested(game) == TEXTBOOK
    assert [game.player(()), game.player(game.play((), game.moves(())[0]))] == [gt.MAX, gt.MIN]


@pytest.mark.parametrize(
    ("text", "score"),
    {
        "WIN": 1, "Lose": -1, "loss": -1, "draw": 0, "tie": 0, "+3": 3, "−0.5": -0.5, ".5": 0.5,
        "1E3": 1000.0, "-2/6": Fraction(-1, 3), "−½": Fraction(-1, 2), "-∞": -inf, "inf": inf,
        "Fraction(-1, 3)": Fraction(-1, 3), "np.float64(0.25)": 0.25, "'win'": 1, "0": 0,
        "12345678901234567891": 12345678901234567891,
    }.items(),
)  # fmt: skip
def test_a_score_keeps_its_value_and_its_type(text, score):
    [read] = nested(gt.from_text(f"[{text}]"))
    assert (read, type(read)) == (score, type(score))


def test_results_are_from_maxs_point_of_view_whoever_starts():
    assert gt.minimax(gt.from_text("[win, lose]", first=gt.MIN)).move == 1
    assert gt.minimax(gt.from_text("[2, 5]", first=gt.MIN)).value == 2


def test_turns_alternate_again_below_a_named_player():
    game = gt.from_text("[MAX[[1, 2], [3, 4]], 0]")
    assert [game.player(path) for path in [(), (0,), (0, 0)]] == [gt.MAX, gt.MAX, gt.MIN]
    assert gt.solve(game).value() == 3


def test_names_may_have_several_words_primes_and_any_script():
    game = gt.from_text("A'[take 1: מצב שני[1, 2], win: cafe\u0301 = 3, 7: 'max' = 0, '7': 0]")
    assert game.moves(()) == ["take 1", "win", 7, "7"]
    assert [game.label(p) for p in [(), ("take 1",), ("win",), (7,)]] == [
        "A'", "מצב שני", "café", "max",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("", 1, 1, "no tree"),
        ("# only a note", 1, 1, "no tree"),
        ("[[1, 2],\n [3, 4]", 1, 1, "never closed"),
        ("[1, 2]]", 1, 7, "closes nothing"),
        ("[1,\n 2)", 2, 3, "expected ']'"),
        ("[1, []]", 1, 5, "empty"),
        ("[1,, 2]", 1, 4, "expected a score"),
        ("[1, wim]", 1, 5, "'wim' has no score"),
        ("[1, nan]", 1, 5, "no score"),
        ("[1, None]", 1, 5, "no score"),
        ("[1, 2, ...]", 1, 8, "not a number"),
        ("MIN\n  1. 3\n  2. 5", 2, 3, "numbered list"),
        ("MIN\n  1)\tB = 3", 2, 3, "numbered list"),
        ("[1,5 2,5]", 1, 2, "one number or several"),
        ("[2, 1,500]", 1, 5, "one number or several"),
        ("[1,234,567, 2]", 1, 2, "one number or several"),
        ("A\n  -1,5\n  2", 2, 3, "one number or several"),
        ("A\n  B = 1,5", 2, 3, "one number or several"),
        ("[B = 1,5, C = 2]", 1, 2, "one number or several"),
        ("[1,000]", 1, 4, "starts with a 0"),
        ("[1 000]", 1, 4, "starts with a 0"),
        ("[3 - 2]", 1, 4, "not a number"),
        ("[3-2]", 1, 2, "not a number"),
        ("[1 / 2]", 1, 4, "not a number"),
        ("[1/0]", 1, 2, "divides by zero"),
        ("[1e999]", 1, 2, "too large"),
        ("[1½]", 1, 2, "no score"),
        ("[1 2; 3 4]", 1, 5, "';'"),
        ("(A (B 3 12) (C 2))", 1, 5, "no score"),
        ("(max (1 2) (3 4))", 1, 12, "not clear"),
        ("max([1, 2])", 1, 4, "one ply or two"),
        ("[3[1, 2]]", 1, 3, "touches"),
        ("[1], [2]", 1, 6, "second tree"),
        ("My tree\n[1, 2]", 1, 1, "title"),
        ("A\n  1\nB\n  2", 3, 1, "second tree"),
        ("A\n    1\n  2", 3, 3, "indentation"),
        ("A\n\t1\n    2", 3, 5, "tabs and spaces"),
        ("A\n  3\n    4", 3, 5, "already has a score"),
        ("A\n  B\n  3", 2, 3, "no score"),
        ("A\n  B = 3 12", 2, 9, "not clear"),
        ("A\n  B = 3, 12", 2, 10, "not clear"),
        ("A\n  2\n  - 3", 3, 3, "bullet"),
        ("[a: 1, a: 2]", 1, 8, "already has a move"),
        ("[a: 1, 2]", 1, 8, "all of them or none"),
        ("MAX MIN [1]", 1, 5, "already has a player"),
        ("['a: 1]", 1, 2, "not closed"),
        ("[A = B]", 1, 6, "not a score"),
        ("{(0, 1): 3}", 1, 8, "needs quotes"),
        ("[1, \x00]", 1, 5, "not text"),
        ("__import__('os').getcwd()", 1, 12, "no score"),
    ],
)
def test_doubtful_or_malformed_text_gets_line_column_and_cause(text, line, column, cause):
    with pytest.raises(gt.GameError, match=f"Line {line}, column {column}: .*{re.escape(cause)}"):
        gt.from_text(text)


def test_a_tree_of_300_plies_is_read_and_written_in_both_forms():
    text = "[" * 300 + "7" + "]" * 300
    assert gt.to_text(gt.from_text(gt.to_text(gt.from_text(text), outline=True))).count("[") == 300
    assert gt.minimax(gt.from_text(text)).value == 7


@pytest.mark.parametrize(
    "text",
    [
        "[" * 301 + "7" + "]" * 301,
        "(" * 1_000_000,
        "".join(" " * depth + "A\n" for depth in range(400)),
        "[" + "9" * 5000 + "]",
        "a " * 100_000,
        " " * 20_000_001,
    ],
    ids=["brackets", "unclosed", "outline", "digits", "words", "length"],
)
def test_text_past_a_limit_is_too_large(text):
    with pytest.raises(gt.TooLarge):
        gt.from_text(text)


def test_max_nodes_counts_the_nodes():
    assert nested(gt.from_text("[1, [2, 3]]", max_nodes=5)) == [1, [2, 3]]
    with pytest.raises(gt.TooLarge):
        gt.from_text("[1, [2, 3]]", max_nodes=4)


def test_a_list_is_not_text():
    with pytest.raises(gt.GameError, match="from_nested"):
        gt.from_text([1, 2])


SCORES = st.integers() | st.floats(allow_nan=False) | st.fractions(max_denominator=99)
TRICKY = [
    *("max", "Win", "inf", "1", "-", "-B", "a b", "a 1", "e\u0301", "\u200f", "'", "\\", "#", "½"),
    *("chance", "Nature", "Coin2", "value", "tree", "children", "0.3", "30%", "Question 4", "1.1"),
    *("\n\u0303", "\x0e\u0301", "\ud800", '"', "\\Tree", "My tree"),
]
NAMES = st.text(max_size=4) | st.sampled_from(TRICKY)


@st.composite
def given_games(draw):
    entries, waiting = {}, [()]
    for path in waiting:
        named, count = draw(st.booleans()), draw(st.integers(0, 3)) if len(entries) < 5 else 0
        some = st.lists(NAMES | st.integers(), min_size=count, max_size=count, unique=True)
        children = {move: (*path, move) for move in (draw(some) if named else range(count))}
        player, score = draw(st.sampled_from([gt.MAX, gt.MIN])), None if count else draw(SCORES)
        entries[path] = Entry(player, children, score, draw(NAMES), named and bool(count))
        waiting += children.values()
    return GivenGame(entries)


@settings(max_examples=300)
@given(given_games(), st.booleans())
def test_a_written_tree_reads_back_the_same(game, outline):
    read = gt.from_text(gt.to_text(game, outline=outline))
    assert list(read.entries.items()) == list(game.entries.items())


@pytest.mark.parametrize("outline", [False, True])
@pytest.mark.parametrize("word", TRICKY)
def test_an_awkward_word_reads_back_as_a_name_or_a_move_of_single_children(word, outline):
    for root, name, move in product(["", word], ["", word], [None, word]):
        game = Branch(None, None, [Branch(move, None, [Branch(move, -3)], name)], root).game()
        assert gt.from_text(gt.to_text(game, outline=outline)).entries == game.entries


@pytest.mark.parametrize(
    ("text", "now"),
    {
        'Opening MAX\n  "tree": B\n    "value": 3': 'Opening["tree": B["value": 3]]',
        "Opening\n  MIN\n    3\n    12": "Opening[[3, 12]]",
        "Opening\n  left: B\n    3": "Opening[left: B[3]]",
        '"Question 4"\n  B\n    3': '"Question 4"[B[3]]',
        "[tree: 3, coin: 4, value: [1]]": '["tree": 3, "coin": 4, "value": [1]]',
        "Nature MIN[chance = 6, 8]": '"Nature" MIN["chance" = 6, 8]',
    }.items(),
)
def test_what_earlier_releases_wrote_is_not_doubted(text, now):
    assert gt.to_text(gt.from_text(text)) == now


def trees_of(scores, keys):
    return st.recursive(
        scores,
        lambda tree: (
            st.lists(tree, min_size=1, max_size=3)
            | st.dictionaries(keys, tree, min_size=1, max_size=3)
        ),
        max_leaves=8,
    )


@settings(max_examples=60)
@given(trees_of(st.integers(), st.text("ab '\"\\\nא😀", max_size=3)), st.sampled_from([None, 2]))
def test_what_python_or_json_prints_is_read_as_from_nested_reads_it(tree, indent):
    tree = [tree]  # a dict with one key may be a title
    for text in repr(tree), json.dumps(tree, indent=indent):
        assert gt.from_text(text).entries == gt.from_nested(tree).entries


def test_a_programmed_game_is_written_with_its_extra_turns():
    game = gt.games.DotsAndBoxes(1, 2)
    position = game.position([0, 2, 4])
    read = gt.from_text(gt.to_text(game, position))
    assert gt.count_plies(read) == gt.count_plies(game, position)
    assert gt.solve(read).value() == gt.solve(game, position).value()
    with pytest.raises(gt.GameError, match="cycle"):
        gt.to_text(gt.games.PongHauKi())


PIECES = [*"[[]](){},,:= \n\t#'\"\\-+/.013eA", "\n  ", "\n    ", "max", "win", "Fraction(", "\\u"]


@settings(max_examples=400)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_gives_a_game_or_an_error_with_its_place(text):
    try:
        game = gt.from_text(text)
    except gt.GameError as error:
        assert re.match(r"Line \d+, column \d+: ", str(error))
    else:
        assert gt.from_text(gt.to_text(game)).entries == game.entries


def test_the_examples_in_the_manual_are_true():
    page = Path(__file__).parents[2] / "docs" / "tree-formats.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried and not failed
