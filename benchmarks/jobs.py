"""The pieces of work that are timed. `python jobs.py NAME` does one, in a process of its own.

A job does its imports and other set-up, and returns the function to time. That returns an answer,
which must agree with the answers of the jobs that it is compared with.
"""

import functools
import gc
import hashlib
import importlib
import json
import os
import random
import resource
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

Work = Callable[[], Any]


def tree() -> Work:
    import gtlib as gt

    kept = []  # or freeing the tree would be timed too
    return lambda: kept.append(gt.game_tree(gt.games.TicTacToe())) or len(kept[0])


def tree_networkx_alone() -> Work:
    """The same nodes, attributes and edges, all worked out beforehand."""
    import networkx as nx

    import gtlib as gt

    nodes = list(gt.game_tree(gt.games.TicTacToe()).nodes(data=True))
    edges = [(node[:-1], node) for node, _ in nodes[1:]]
    graph = nx.DiGraph()
    gc.collect()

    def work() -> int:
        gc.disable()  # as gtlib does; it halves the time
        graph.add_nodes_from(nodes)
        graph.add_edges_from(edges)
        return len(graph)

    return work


def colour() -> Work:
    import gtlib as gt

    graph = gt.game_tree(gt.games.TicTacToe())
    gc.collect()
    return lambda: len(gt.colour(graph))


def solve() -> Work:
    import gtlib as gt

    def work() -> Any:
        solution = gt.solve(gt.games.TicTacToe())
        return lambda: sorted(Counter(map(solution.value, solution)).items())

    return work


def _value_iteration(cyclic: bool) -> Work:
    import pyspiel
    from open_spiel.python.algorithms.value_iteration import value_iteration

    def work() -> Any:
        values = value_iteration(pyspiel.load_game("tic_tac_toe"), -1, 0.01, cyclic)
        return lambda: sorted(Counter(map(int, values.values())).items())

    return work


def solve_open_spiel() -> Work:
    return _value_iteration(cyclic=True)  # several times quicker than its default


# How many positions, and their plies. Neither side has been given the chance to win at once.
_FOUR_SETS = {
    "endings": (1000, 29, 36),
    "middles": (200, 15, 22),
    "openings": (30, 6, 10),
    "empty": (1, 0, 0),
}


def _four_lines(name: str) -> list[list[int]]:
    import gtlib as gt

    game, chance, lines = gt.games.ConnectFour(), random.Random(0), []
    count, least, most = _FOUR_SETS[name]

    def quiet(position: int) -> bool:
        moves = game.moves(position)
        return bool(moves) and not any(game.score(game.play(position, move)) for move in moves)

    while len(lines) < count:
        position, line = game.start, []
        for _ in range(chance.randint(least, most)):
            if not (moves := [m for m in game.moves(position) if quiet(game.play(position, m))]):
                break
            line.append(chance.choice(moves))
            position = game.play(position, line[-1])
        else:
            lines.append(line)
    return lines


def _oracle(name: str) -> Work:
    import gtlib as gt

    game = gt.games.ConnectFour()
    gt.oracle(game).value([3, 3, 4, 4])  # compiling is timed by itself
    oracle = gt.oracle(game, max_nodes=10**11 if name == "empty" else 10**9)
    positions = list(map(game.position, _four_lines(name)))

    def score(position: int, plies: int | None) -> int:
        stones_left = 0 if plies is None else (44 - game.ply(position) - plies) // 2
        return stones_left * oracle.value(position) * game.player(position)

    def work() -> Any:
        found = list(map(oracle.remoteness, positions))  # which takes the exact score
        return lambda: list(map(score, positions, found))

    return work


def _bitbully(name: str, method: str) -> Work:
    import bitbully

    solve = getattr(bitbully.BitBully(opening_book=None), method)
    boards = list(map(bitbully.Board, _four_lines(name)))
    return lambda: list(map(solve, boards))


for _name in _FOUR_SETS:
    globals()[f"oracle_{_name}"] = functools.partial(_oracle, _name)
    globals()[f"oracle_{_name}_mtdf"] = functools.partial(_bitbully, _name, "mtdf")
    globals()[f"oracle_{_name}_null"] = functools.partial(_bitbully, _name, "null_window")


def oracle_compiling() -> Work:
    os.environ["NUMBA_CACHE_DIR"] = (folder := tempfile.TemporaryDirectory()).name
    import gtlib as gt

    return lambda: folder and gt.oracle(gt.games.ConnectFour()).value([3, 3, 4, 4])


def search() -> Work:
    import gtlib as gt

    return lambda: gt.alphabeta(gt.games.TicTacToe(), table=True).value


def search_no_table() -> Work:
    import gtlib as gt

    return lambda: gt.alphabeta(gt.games.TicTacToe()).value


def search_open_spiel() -> Work:
    import pyspiel
    from open_spiel.python.algorithms.minimax import alpha_beta_search

    return lambda: int(alpha_beta_search(pyspiel.load_game("tic_tac_toe"))[0])


def _easy_game() -> Any:
    from easyAI.games import TicTacToe

    class Keyed(TicTacToe):
        def ttentry(self) -> Any:
            return tuple(self.board)

    return Keyed([None, None])


def search_easyai() -> Work:
    from easyAI import Negamax, TranspositionTable

    game, searcher = _easy_game(), Negamax(9, win_score=100, tt=TranspositionTable())
    return lambda: searcher(game) and int(searcher.alpha)


def search_easyai_depth_first() -> Work:
    from easyAI import TranspositionTable, solve_with_depth_first_search

    game = _easy_game()
    return lambda: solve_with_depth_first_search(game, 100, tt=TranspositionTable())


def _arrays(game: Callable[[Any], Any]) -> Work:
    import gtlib as gt

    importlib.import_module("gtlib.solving.arrays")

    def work() -> Any:
        solution = gt.solve(game(gt.games), max_nodes=100_000_000)
        return [len(solution), solution.value()]

    return work


def four_5x4() -> Work:
    return _arrays(lambda games: games.ConnectFour(5, 4))


def four_5x5() -> Work:
    return _arrays(lambda games: games.ConnectFour(5, 5))


def mnk_4x4() -> Work:
    return _arrays(lambda games: games.MNK(4, 4, 4))


def four_5x4_dict() -> Work:
    """A tuned solver in plain Python: bitboards, one dict, and no checks or remoteness."""
    columns = [0b1111 << 5 * x for x in range(5)]
    bottom, known = sum(1 << 5 * x for x in range(5)), {}

    def value(mine: int, taken: int) -> int:
        theirs, best = mine ^ taken, -2
        a, b = theirs & theirs >> 1, theirs & theirs >> 5
        c, d = theirs & theirs >> 4, theirs & theirs >> 6
        if a & a >> 2 or b & b >> 10 or c & c >> 8 or d & d >> 12:
            best = -1
        else:
            landings = taken + bottom
            for column in columns:
                if stone := landings & column:
                    child = known.get(theirs + (taken | stone))
                    child = -(value(theirs, taken | stone) if child is None else child)
                    if child > best:
                        best = child
        known[mine + taken] = best = 0 if best == -2 else best
        return best

    return lambda: [value(0, 0), len(known)][::-1]


def kayles() -> Work:
    import gtlib as gt

    game, sequence = gt.games.Kayles(1000), gt.grundy_sequence
    return lambda: sequence(game)[-1]


def dots_3x3() -> Work:
    import gtlib as gt

    return lambda: gt.solve(gt.games.DotsAndBoxes(3, 3)).value()


def solve_by_moves() -> Work:
    import gtlib as gt

    gt.games.TicTacToe._all_children = None
    return solve()


def _value(game: str, *arguments: Any, quick_form: bool = True) -> Work:
    import gtlib as gt

    kind, value = getattr(gt.games, game), gt.value
    if not quick_form:  # its plain moves and parts, as a user's game has them
        kind._pieces = gt.Partizan._pieces
    played = kind(*(each() if callable(each) else each for each in arguments))

    def work() -> Any:
        found = value(played)
        return lambda: _outline(found, lambda v: (v.left, v.right))

    return work


def _outline(form: Any, sides: Callable[[Any], Any]) -> str:
    """A digest of a canonical form's whole option tree, to compare across libraries."""

    def digest(node: Any) -> str:
        text = str([sorted(map(digest, side)) for side in sides(node)])
        return hashlib.sha256(text.encode()).hexdigest()

    return digest(form)


def _pycgt(ruleset: str, function: str, *arguments: Any) -> Work:
    solver = getattr(importlib.import_module(f"pycgt.rulesets.{ruleset}"), function)

    def work() -> Any:
        found = solver(*arguments)
        return lambda: _outline(found, lambda game: (game.left, game.right))

    return work


def _cgt_py(game: str, given: Any) -> Work:
    import cgt_py

    if callable(given):
        graph = importlib.import_module("networkx").convert_node_labels_to_integers(given())
        board = getattr(cgt_py, game)(len(graph), list(graph.edges))
    else:
        board = getattr(cgt_py, game)(given.replace("/", "|"))

    def work() -> Any:
        found = board.canonical_form
        return lambda: _outline(found, lambda form: (form.left_options, form.right_options))

    return work


def _graph(name: str, *size: int) -> Callable[[], Any]:
    return lambda: getattr(importlib.import_module("networkx"), name)(*size)


CLOBBER, TOADS = "xoxo/oxox/xoxx", "TTTT.....FFFF"
for _size in (4, 5), (2, 14), (5, 5):
    _job = "domineering_{}x{}".format(*_size)
    globals()[_job] = functools.partial(_value, "Domineering", *_size)
    globals()[f"{_job}_pycgt"] = functools.partial(_pycgt, "domineering", "rectangle", *_size)
    globals()[f"{_job}_cgt_py"] = functools.partial(
        _cgt_py, "Domineering", "/".join(["." * _size[1]] * _size[0])
    )
clobber = functools.partial(_value, "Clobber", CLOBBER)
clobber_pycgt = functools.partial(_pycgt, "clobber", "parse", CLOBBER.replace("/", "\n"))
clobber_2x6 = functools.partial(_value, "Clobber", "xoxoxo/oxoxox")
toads = functools.partial(_value, "ToadsAndFrogs", TOADS)
for _job, _game, *_arguments in (
    ("domineering_4x5", "Domineering", 4, 5),
    ("clobber", "Clobber", CLOBBER),
    ("clobber_2x6", "Clobber", "xoxoxo/oxoxox"),
    ("toads", "ToadsAndFrogs", TOADS),
    ("col_3x4", "Col", _graph("grid_2d_graph", 3, 4)),
):
    globals()[f"{_job}_plain"] = functools.partial(_value, _game, *_arguments, quick_form=False)
for _job, _game, _given in (
    ("amazons_2x4", "Amazons", "x.../...o"),
    ("amazons_2x5", "Amazons", "x..../....o"),
    ("amazons_2x6", "Amazons", "x...../.....o"),
    ("snort_3x4", "Snort", _graph("grid_2d_graph", 3, 4)),
    ("snort_petersen", "Snort", _graph("petersen_graph")),
    ("snort_14", "Snort", _graph("path_graph", 14)),
    ("col_3x4", "Col", _graph("grid_2d_graph", 3, 4)),
    ("col_4x4", "Col", _graph("grid_2d_graph", 4, 4)),
    ("col_24", "Col", _graph("path_graph", 24)),
):
    globals()[_job] = functools.partial(_value, _game, _given)
    globals()[f"{_job}_cgt_py"] = functools.partial(_cgt_py, _game, _given)
toads_pycgt = functools.partial(_pycgt, "toads_and_frogs", "parse", TOADS.lower())


def import_gtlib() -> Work:
    return lambda: bool(importlib.import_module("gtlib"))


def import_networkx() -> Work:
    return lambda: bool(importlib.import_module("networkx"))


def step() -> Work:
    """What the kernel does for one step of a stepper."""
    import gtlib as gt

    stepper = gt.step_through(gt.decision_tree(gt.games.TicTacToe(), symmetry=True), "colour")
    return lambda: setattr(stepper, "step", 5) or bool(stepper.caption)


def step_draw_networkx() -> Work:
    import io

    import networkx as nx
    from matplotlib.figure import Figure

    import gtlib as gt

    graph = gt.decision_tree(gt.games.TicTacToe(), symmetry=True)
    places = nx.bfs_layout(graph, ())

    def work() -> bool:
        figure = Figure(figsize=(10, 5))
        options = {"with_labels": False, "arrows": False, "node_size": 40}  # its quickest form
        nx.draw_networkx(graph, places, ax=figure.add_subplot(), **options)
        figure.savefig(io.BytesIO(), format="png")
        return True

    work()  # load the fonts and the backend first
    return work


def peak_megabytes() -> float:
    """This process's peak. On Linux getrusage would include its parent's, so ask /proc."""
    if sys.platform == "linux":
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


if __name__ == "__main__":
    job = globals()[sys.argv[1]]()
    started = time.process_time(), time.perf_counter()
    answer = job()
    seconds, clock = time.process_time() - started[0], time.perf_counter() - started[1]
    megabytes = peak_megabytes()
    print(json.dumps([seconds, megabytes, answer() if callable(answer) else answer, clock]))
