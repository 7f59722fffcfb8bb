"""Checks of code, and of things to build, for the notebooks 00 to 05, on colouring a tree."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import product
from typing import Any

import gtlib as gt
from gtlib.exercises.running import agree
from gtlib.exercises.trees import cell, move_of, named_nodes, nested, small_trees
from gtlib.game import MAX, MIN, Game, Node
from gtlib.questions.marking import require
from gtlib.questions.reading import collection, pairs, word
from gtlib.rules.attributes import leaf_count, scores_of

_PUZZLE = gt.from_nested([[[1, 0], [0, -1]], [[-1, 1], [1, 0], [0, 1]]])


def exercise_0_3(answer: Any) -> None:
    original = gt.game_tree(gt.from_nested([[1, -1], [0, 1, 1]]))
    tree = gt.game_tree(gt.from_nested(nested(answer, "[[1, 0], [0, 1, 1]]")))
    require(set(tree) == set(original), "Keep a list of two numbers and a list of three.")
    changed = sum(scores_of(tree)[node] != score for node, score in scores_of(original).items())
    require(changed == 1, f"You have changed {changed} numbers, not one.")
    require(gt.colour(tree)[()] > 0, "The root is not blue: the second player can avoid losing.")


def exercise_1_2(answer: Any) -> None:
    game = gt.games.TicTacToe()
    boards = gt.position_graph(game, depth=3)
    cases = ((f"the board {b}", (b,), game.symmetries(b)[4]) for b in boards)
    agree(answer, cases, lambda got, right: "".join(got).replace("/", "") == right)


def exercise_2_2(answer: Any) -> None:
    game = gt.games.TicTacToe()
    boards = [b for b in gt.position_graph(game, symmetry=True) if b.count(".") <= 5][::-7]
    agree(answer, ((f"the board {b}", (b,), leaf_count(gt.game_tree(game, b))) for b in boards))


def _root(game: Game) -> float:
    return gt.colour(gt.game_tree(game))[()]


def exercise_3_2(answer: Any) -> None:
    lists = [list(each) for size in (1, 2, 3) for each in product((1, 0, -1), repeat=size)]
    cases = (
        (f"{name} to move with children {kids}", (side, kids[:]), _root(gt.from_nested(kids, side)))
        for kids in lists
        for name, side in (("MAX", MAX), ("MIN", MIN))
    )
    agree(answer, cases)


def exercise_3_3(answer: Any) -> None:
    tree = gt.game_tree(gt.from_nested(nested(answer, "[[1, -1], [0, 1]]")))
    leaves = {node: score for node, score in scores_of(tree).items() if score is not None}
    require(set(leaves.values()) <= {1, 0, -1}, "Each leaf should be 1, 0 or -1.")
    require(set(map(len, leaves)) == {2}, "Every leaf should be at ply 2.")
    wins = list(leaves.values()).count(MAX)
    require(wins >= 0.75 * len(leaves), f"MAX wins only {wins} of your {len(leaves)} leaves.")
    for (move,), value in ((n, v) for n, v in gt.colour(tree).items() if len(n) == 1):
        require(value == MIN, f"MIN does not win if MAX starts with move {move} (counting from 0).")


def exercise_4_1(answer: Any) -> None:
    require(isinstance(answer := pairs(answer), Mapping), 'Give a dict, such as {"A": 0, "D": 1}.')
    tree = gt.game_tree(_PUZZLE)
    names = {node: name for name, node in named_nodes(_PUZZLE, tree).items()}
    choices = {names.get(node, word(node).upper()): choice for node, choice in answer.items()}
    for name in choices:
        require(name in names.values(), 'Each key should be the letter of a node, such as "A".')

    def follow(node: Node) -> None:
        route = ", ".join(names[node[:n]] for n in range(len(node) + 1) if node[:n] in names)
        children = list(tree.successors(node))
        if not children:
            score = tree.nodes[node]["score"]
            require(score > 0, f"If play goes {route}, your strategy ends at a leaf worth {score}.")
        elif tree.nodes[node]["player"] == MAX:
            require(names[node] in choices, f"Play can go {route}, and then you have no move.")
            move = move_of(choices[names[node]], _PUZZLE, node, f"The choice at {names[node]}")
            children = [children[move]]
        for child in children:
            follow(child)

    follow(())


def exercise_4_2(answer: Any) -> None:
    cases = (
        (
            f"node {node} of the tree {lists}",
            (tree, dict(values), node),
            [child for child in children if values[child] == values[node]],
        )
        for lists in small_trees()[::4]
        for tree in [gt.game_tree(gt.from_nested(lists))]
        for values in [gt.colour(tree)]
        for node, children in tree.succ.items()
        if children
    )
    agree(answer, cases, lambda got, right: sorted(got) == right)


def exercise_5_1(answer: Any) -> None:
    game = gt.games.TicTacToe()
    board = game.position("X../.X./..O")
    given, safe = set(map(cell, collection(answer))), gt.solve(game, board).best_moves()
    for move in sorted(given):
        require(move in game.moves(board), f"Cell {move} is not free.")
        require(move in safe, f"After cell {move}, X can force a win. Look for the fork.")
    require(given == set(safe), "You have missed at least one cell that is safe.")


def exercise_5_2(answer: Any) -> None:
    game = gt.games.TicTacToe()
    solution = gt.solve(game)
    value = solution.value
    cases = (
        (f"the board {b}", (b,), [m for m in game.moves(b) if value(game.play(b, m)) != value(b)])
        for b in sorted(solution, key=lambda board: board.count("."))
        if game.moves(b)
    )
    agree(answer, cases, lambda got, right: sorted(got) == right)


def exercise_5_3(answer: Any) -> None:
    game = gt.games.TicTacToe()
    values = gt.colour(gt.game_tree(game, depth=2), evaluate=gt.solve(game).value)
    traps = Counter(node[0] for node in values if len(node) == 2 and values[node] == MAX)
    kind = {"corner": 0, "edge": 1, "side": 1}.get(re.sub("^(any|an|a|the)|s$", "", word(answer)))
    several = isinstance(answer, list | set) and len(answer) > 2
    require(not several, "Give just one cell.")
    opening = cell(answer) if kind is None else kind
    require(
        traps[opening] == max(traps.values()),
        f"After cell {opening}, {traps[opening]} of O's replies lose. Another opening does better.",
    )
