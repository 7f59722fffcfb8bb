"""The steppers and pictures of combinatorial games say only what is true."""

import re
from fractions import Fraction

import pytest
from cgt_oracles import partizan_games, solved_outcome
from hypothesis import given, settings, strategies as st

import gtlib as gt
from gtlib.pictures.graphs import scene_of
from gtlib.pictures.layout import rows_of
from gtlib.pictures.names import Names
from gtlib.steps.methods import film_of

SIDE = st.lists(
    st.sampled_from(["0", "1", "-1", "1/2", "*", "*2", "^", "v*", "+-1", "{2|0}"]), max_size=4
)
TEXTS = st.builds(lambda left, right: f"{{{', '.join(left)} | {', '.join(right)}}}", SIDE, SIDE)


def relation(g, h):
    """How two values compare, by the general solver on their difference as a game."""
    g, h = (gt.from_options(each.left, each.right) for each in (g, h))
    return {"L": ">", "R": "<", "P": "=", "N": "||"}[solved_outcome(g - h)]


@settings(max_examples=150)
@given(TEXTS)
def test_each_reason_for_a_simplification_holds_and_no_step_changes_the_game(text):
    film, whole = film_of(text, "simplify", quiz=True), gt.value(text)
    for step, picture in zip(film.steps, film.pictures(), strict=True):
        assert gt.value(picture.alt.partition(": ")[2]) == whole
        if claim := re.search(
            r"(?:dominated:|, and) (.+?) ([≤≥]) (.+?)(?:, so|\. For)", step.caption
        ):
            a, b = (whole if each == "G" else gt.value(each) for each in (claim[1], claim[3]))
            assert relation(a, b) in ("=", "<" if claim[2] == "≤" else ">")
            assert (claim[2] == "≥") == (step.caption.startswith("Left") == (claim[3] != "G"))
            if claim[3] == "G":
                assert step.question.answer == f"{a} {relation(a, b)} G"
        else:
            assert not re.search("'s option .* is (dominated|reversible)", step.caption)
        if step.question:
            assert [c for c, why in step.question.replies.items() if not why] == [
                step.question.answer
            ]
    assert str(whole) in film.steps[-1].caption


def test_a_position_inside_the_game_is_simplified_first():
    words = " ".join(step.caption for step in film_of("{{1, 2 | 0} | -1}", "simplify").steps)
    assert words.index("H is") < words.index("1 is dominated") < words.index("G is")


@settings(max_examples=60)
@given(TEXTS)
def test_cooling_ends_at_the_mean_and_the_temperature(text):
    film, value = film_of(text, "cool", quiz=True), gt.value(text)
    numbers = re.findall(r"-?\d[\d/]*", film.steps[-1].caption.replace("−", "-"))
    assert set(map(Fraction, numbers)) == {value.mean, value.temperature}
    answers = [gt.value(step.question.answer) for step in film.steps[-3:] if step.question]
    assert answers[-1:] == [value.temperature] * (value.temperature > 0)
    assert len({(each.width, each.height) for each in film.pictures()}) == 1


@given(partizan_games, st.booleans())
def test_each_state_gets_the_class_that_the_solver_finds(game, misere):
    played = gt.misere(game) if misere else game
    for step in film_of(played, "outcome", quiz=True).steps[1:]:
        [(state, look)] = step.changes.items()
        left, right = (gt.solve(played, (state, p)).value() == p for p in (gt.MAX, gt.MIN))
        assert look.value == step.question.answer == "PRLN"[2 * left + right]
        for name, wins in ("Left", left), ("Right", right):
            assert bool(re.search(f"{name} (has a move|cannot move, which)", step.caption)) == wins


@given(TEXTS)
def test_lefts_options_are_drawn_to_the_left_and_rights_to_the_right(text):
    tree = gt.option_tree(text, 2)
    x = scene_of(Names(tree), rows_of(tree), (), "nodes").geometry.x
    for parent, child, (player,) in tree.edges(data="players"):
        assert player * (x[parent] - x[child]) > 5


@pytest.mark.parametrize("method", ["simplify", "cool", "outcome"])
def test_each_stepper_is_saved_in_every_format(method, tmp_path):
    stepper = gt.step_through(gt.games.Domineering(2, 2), method, quiz=True)
    for name, start in ("a.pdf", b"%PDF"), ("a.gif", b"GIF"), ("a.html", b"<!DOC"):
        stepper.save(tmp_path / name)
        assert (tmp_path / name).read_bytes().startswith(start)


def test_a_thermograph_shows_and_saves_itself(tmp_path):
    found = gt.thermograph("{2 | -1/2}")
    assert "temperature 5/4" in found._repr_mimebundle_()[1]["image/png"]["alt"]
    gt.save(found, tmp_path / "heat.svg")
    assert ">3/4<" in (tmp_path / "heat.svg").read_text(encoding="utf-8")


def test_a_heap_is_not_called_by_a_bare_number_and_an_inner_number_gets_its_step():
    assert (
        "Nim 1 + Nim 1." in gt.step_through(gt.games.Nim(1) + gt.games.Nim(2), "simplify").caption
    )
    assert "inside the game, {1 | 5}" in gt.step_through("{{1|5}|0}", "simplify").caption
