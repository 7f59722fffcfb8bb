"""A lecturer's own conventions: fail-hard, a window, triangles, shades, slides."""

import re
from itertools import combinations, pairwise

import pypdf
import pytest
import ragged
from hypothesis import given, strategies as st
from PIL import Image

import gtlib as gt
from gtlib.base.shapes import overlap
from gtlib.pictures.graphs import graph_picture, scene_of
from gtlib.pictures.layout import name_box, rows_of
from gtlib.pictures.looks import shade
from gtlib.pictures.names import Names
from gtlib.pictures.svg import svg

GAME = gt.from_nested([[3, 12, 8], [2, 4, 6], [14, 5, 2]])
WINDOWS = st.lists(st.integers(-9, 9), min_size=2, max_size=2, unique=True).map(sorted)


def fail_hard(tree, side, alpha, beta, leaves):
    """As the textbooks have it."""
    if not isinstance(tree, list):
        leaves.append(tree)
        return tree
    for child in tree:
        value = fail_hard(child, -side, alpha, beta, leaves)
        alpha, beta = (max(alpha, value), beta) if side == 1 else (alpha, min(beta, value))
        if alpha >= beta:
            return beta if side == 1 else alpha
    return alpha if side == 1 else beta


@given(ragged.trees(), st.sampled_from([1, -1]), WINDOWS)
def test_fail_hard_is_that_of_the_textbooks(nested, first, window):
    result = gt.alphabeta(gt.from_nested(nested, first), fail="hard", window=window)
    assert result.value == fail_hard(nested, first, *window, leaves := [])
    assert result.leaves == len(leaves)


@given(ragged.trees(), WINDOWS, st.sampled_from(["soft", "hard"]), st.booleans(), st.booleans())
def test_every_bound_is_true_under_every_convention(nested, window, fail, equal, table):
    game, events = gt.from_nested(nested), []
    options = dict(fail=fail, window=window, prune_equal=equal, table=table)
    result, true = gt.alphabeta(game, observe=events.append, **options), ragged.value(nested, 1)
    for event in (each for each in events if each.bound):
        value = ragged.value(ragged.subtree(nested, event.path), (-1) ** len(event.path))
        assert {"=": value == event.value, "≤": value <= event.value, "≥": value >= event.value}[
            event.bound
        ]
    assert result.exact == (result.bound == "=")
    assert result.value == true or not (result.exact or window[0] < true < window[1])
    stepper = gt.step_through(game, "alphabeta", quiz=True, **options)
    stepper.step = len(stepper) - 1
    assert ("wider window" in stepper.caption) != result.exact


@pytest.mark.parametrize("options", [{"fail": "Hard"}, {"window": (2, 2)}, {"window": "0, 1"}])
def test_a_bad_convention_is_refused(options):
    with pytest.raises(gt.GameError, match="must be"):
        gt.alphabeta(GAME, **options)


def test_triangles_point_up_for_max_and_down_for_min():
    picture = svg(graph_picture(gt.from_nested([[1, 0], [1]]), legend=False, shapes="triangles"))
    corners = [points.split() for points in re.findall(r'<polygon points="(.*?)"', picture)]
    heights = [[float(p.split(",")[1]) for p in each] for each in corners if len(each) == 3]
    assert [ys.count(min(ys)) == 1 for ys in heights] == [True, False, False]


@given(st.lists(st.integers(-20, 20), min_size=2, unique=True).map(sorted))
def test_a_higher_score_is_a_bluer_shade(scale):
    fills = [bytes.fromhex(shade(scale, score).fill[1:]) for score in scale]
    assert all(a[2] - a[0] < b[2] - b[0] for a, b in pairwise(fills))


def test_positive_scores_are_not_all_wins_for_max():
    stepper = gt.step_through(GAME)
    stepper.step = len(stepper) - 1
    assert "wins" not in stepper.caption + svg(stepper._still())


def test_a_graph_names_its_moves_apart_and_keeps_a_loop_off_the_edges():
    table = {"A": {"wait": "A", "left": "B", "also": "B"}, "B": {"back": "A", "end": "C"}, "C": {}}

    class Loops(gt.Game):
        start = "A"

        def moves(self, position):
            return list(table[position])

        def play(self, position, move):
            return table[position][move]

        def player(self, position):
            return gt.MAX

    graph = gt.position_graph(Loops())
    scene = scene_of(Names(graph), rows_of(graph), [], "auto")
    names = scene.geometry.edge_names
    assert sorted(names.values()) == ["back", "end", "left, also", "wait"]
    boxes = [name_box(names[edge], place) for edge, place in scene._name_places.items()]
    assert not any(
        overlap(*two) for two in combinations([*boxes, *scene.geometry.boxes.values()], 2)
    )
    assert all(x > scene.geometry.x["A"] + 10 for x, _ in scene.geometry.routes["A", "A"])


def test_slides_are_16_to_9_and_one_step_is_a_picture(tmp_path):
    stepper = gt.step_through(GAME, "alphabeta")
    stepper.save(tmp_path / "all.pdf", page="16:9")
    pages = pypdf.PdfReader(tmp_path / "all.pdf").pages
    assert len(pages) == len(stepper)
    assert {round(page.mediabox.width / page.mediabox.height * 9, 3) for page in pages} == {16}
    for kind in "svg", "pdf", "png":
        stepper.save(tmp_path / f"one.{kind}", step=4, page="16:9")
    assert "Step 4 of" in (tmp_path / "one.svg").read_text(encoding="utf-8")
    [page] = pypdf.PdfReader(tmp_path / "one.pdf").pages
    assert page.extract_text() == pages[4].extract_text()
    assert Image.open(tmp_path / "one.png").size == (1920, 1080)
    for options in {"step": 99}, {"step": -1}, {"page": "A4"}:
        with pytest.raises(gt.GameError, match="must be"):
            stepper.save(tmp_path / "no.pdf", **options)
    assert not (tmp_path / "no.pdf").exists()
