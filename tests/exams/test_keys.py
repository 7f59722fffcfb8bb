"""What a key prints, read back from its PDF, against answers worked out apart from gtlib."""

import ast
import csv
import re
from fractions import Fraction
from functools import cache
from math import inf
from unicodedata import normalize

import pypdf
import pytest
import ragged

import gtlib as gt
from gtlib.cli import main
from gtlib.questions.kinds import KINDS

PLAIN = str.maketrans({"−": "-", "∗": "*", "↑": "^", "↓": "v"})


def printed(path):
    text = " ".join(page.extract_text() for page in pypdf.PdfReader(path).pages)
    return re.sub(r"\+(?=\d)", "", " ".join(normalize("NFKC", text).split()).translate(PLAIN))


def joined(items):
    return ", ".join(map(str, items))


def root(tree):
    values = [ragged.value(child, -1) for child in tree]
    return f"Value: {max(values)} Move to: {'BCD'[values.index(max(values))]}"


def minimax(question, key):
    level, player, values = [tree := ast.literal_eval(question)], 1, []
    while isinstance(level[0], list):
        values += [ragged.value(node, player) for node in level]
        level, player = [child for node in level for child in node], -player
    assert " ".join(f"{chr(65 + n)} {value}" for n, value in enumerate(values)) in key
    assert key.endswith(root(tree))


def alphabeta(question, key):
    tree, seen, cuts = ast.literal_eval(question), [], []

    def search(path, alpha, beta):
        if not isinstance(node := ragged.subtree(tree, path), list):
            seen.append(path)
            return node
        for move in range(len(node)):
            if alpha < beta:
                alpha = max(alpha, -search((*path, move), -beta, -alpha))
            else:  # the tree is binary, and lettered level by level
                cuts.append(chr(64 + int("".join(map(str, (1, *path))), 2)))
        return alpha

    search((), -inf, inf)
    assert re.findall(r"At (\w):", key) == cuts
    cut = [n for n, path in enumerate(ragged.leaf_paths(tree), start=1) if path not in seen]
    assert key.endswith(f"the leaves cut are {joined(cut)}. {root(tree)} Leaves: {len(seen)}")


def decision(question, key):
    def leaves(node, player, side):  # that show that `side` gets at least a draw
        if not isinstance(node, list):
            return 1 if node * side >= 0 else inf
        return (min if player == side else sum)(leaves(child, -player, side) for child in node)

    ours, theirs = (leaves(ast.literal_eval(question), 1, side) for side in (1, -1))
    assert f"has {ours} leaves for MAX and {theirs} for MIN" in key
    assert key.endswith(f"Leaves: {ours + theirs - 1}")


def grundy(question, key):
    a, b, c, pile, *takes = map(int, re.findall(r"\d+", question))
    mex = []
    for size in range(pile + 1):
        mex.append(min(set(range(5)) - {mex[size - take] for take in takes if take <= size}))
    total = a ^ b ^ c ^ mex[pile]
    moves = [(a ^ total, b, c, pile), (a, b ^ total, c, pile), (a, b, c ^ total, pile)]
    moves = [move for move in moves if move < (a, b, c, pile)]
    moves += [(a, b, c, pile - take) for take in takes if mex[pile - take] == a ^ b ^ c]
    [(x, y, z, rest)] = moves
    assert f"Grundy values {joined(mex)}." in key
    assert f"{a:04b} + {b:04b} + {c:04b} + {mex[pile]:04b} = {total:04b}." in key
    assert f"leaves {x:04b} + {y:04b} + {z:04b} + {mex[rest]:04b} = 0000." in key
    assert key.endswith(f"Value: {total} Sizes after the move: {x}, {y}, {z}, {rest}")


@cache
def at_most(g, h):
    return not any(at_most(h, x) for x in g[0]) and not any(at_most(y, g) for y in h[1])


def form(game):
    """Pairs of tuples. gtlib only spells out the options, whose comparison is made here."""
    game = gt.value(game)
    return tuple(map(form, game.left)), tuple(map(form, game.right))


def value(question, key):
    sides = (re.findall(r"\{.*?\}|[^,\s]+", s) for s in re.split(r"\|(?![^{]*\})", question[1:-1]))
    game = tuple(tuple(map(form, side)) for side in sides)
    answer = form(key.rpartition("Canonical form: ")[2])
    assert at_most(game, answer) and at_most(answer, game)
    options = dict(zip(("Left", "Right"), map(set, game), strict=True))
    steps = re.findall(r"(Left|Right)'s option ((?:(?! is ).)*) is (dominated|reversible):", key)
    assert {why for *_, why in steps} == {"dominated", "reversible"}
    for side, text, why in steps:
        mine, (option, left) = options[side], (form(text), side == "Left")
        mine.remove(option)
        if why == "dominated":
            assert any(at_most(option, x) if left else at_most(x, option) for x in mine)
        else:
            replies = [x for x in option[left] if (at_most(x, game) if left else at_most(game, x))]
            mine.update(replies[0][not left])
    assert (options["Left"], options["Right"]) == tuple(map(set, answer))


def temperature(question, key):
    a, b, c, d = map(Fraction, re.findall(r"-?\d+", question))
    for side, x, y in ("Left", a, b), ("Right", c, d):
        option = f"{side}'s option {{{x} | {y}}}" if x + y else f"{side}'s option ±{x}"
        assert f"{option} has mean {(x + y) / 2} and temperature {(x - y) / 2}." in key
    taxes = (Fraction(n, 8) for n in range(200))
    walls = ((t, min(b, (a + b) / 2 - t), max(c, (c + d) / 2 + t)) for t in taxes)
    heat, mean, _ = next(wall for wall in walls if wall[1] <= wall[2])
    assert key.endswith(f"Temperature: {heat} Mean: {mean}")


CHECKS = {f.__name__: f for f in (minimax, alphabeta, decision, grundy, value, temperature)}


@pytest.mark.parametrize("kind", list(KINDS)[:7])
def test_a_key_is_right_and_its_paper_gives_nothing_away(kind, tmp_path):
    # These papers include cuts at a tie, and winning moves in the subtraction pile.
    count = 20 if kind in ("grundy", "value") else 6
    assert main(["exam", str(tmp_path), "--seed=1", f"--count={count}", "--kinds", kind]) == 0
    rows = list(csv.DictReader((tmp_path / "answers.csv").read_text().splitlines()))
    assert len(rows) == count
    for number, row in enumerate(rows, start=1):
        key = printed(tmp_path / f"keys/key-{number:03}.pdf")
        (CHECKS | {"colour": minimax})[kind](row["question"], key)
        paper = printed(tmp_path / f"papers/paper-{number:03}.pdf")
        numbers = r"\b.*".join(re.findall(r"-?\d+", row["question"]))
        assert re.search(numbers, paper) and paper.endswith(":")
        assert not re.search(r"(Value|Move to|Leaves|move|form|Temperature|Mean): [^A-Z]", paper)


def test_every_page_of_a_paper_says_whose_it_is(tmp_path):
    (tmp_path / "class.csv").write_text("ID,Name\n00123,Student One\n", encoding="utf-8")
    assert main(["exam", str(tmp_path / "exam"), "--roster", str(tmp_path / "class.csv")]) == 0
    pages = pypdf.PdfReader(tmp_path / "exam" / "papers" / "paper-001.pdf").pages
    assert len(pages) > 1
    assert [page.extract_text().count("00123") for page in pages] == [1] * len(pages)
