"""A thermograph's walls, read back against the numbers on its own axes."""

import numpy as np
import pytest
from hypothesis import given, strategies as st

import gtlib as gt
from gtlib.base.palette import BLUE, INK, RUST
from gtlib.base.shapes import Line, Text, flat
from gtlib.pictures.thermographs import thermograph_picture


@given(st.integers(-9, 9), st.integers(1, 9))
def test_the_walls_of_a_switch_rise_from_its_stops_with_left_on_the_left(mean, heat):
    switch = f"{{{mean + heat} | {mean - heat}}}"
    shapes = [shape for shape, *_ in flat(thermograph_picture(gt.thermograph(switch)).shapes)]
    labels = [s for s in shapes if isinstance(s, Text) and s.text.lstrip("−").isdigit()]
    x = {int(s.text.replace("−", "-")): s.x for s in labels if s.anchor == "middle"}
    y = {int(s.text): s.y for s in labels if s.anchor == "end"}
    assert x[mean + heat] < x[mean] < x[mean - heat]
    assert y[heat] < y[0]

    def ends(colour):
        points = next(s.points for s in shapes if isinstance(s, Line) and s.stroke == colour)
        return np.array([points[0], points[-1]])

    top = x[mean], y[heat]
    assert ends(BLUE) == pytest.approx(np.array([(x[mean + heat], y[0]), top]))
    assert ends(RUST) == pytest.approx(np.array([(x[mean - heat], y[0]), top]))
    assert ends(INK)[0] == pytest.approx(top)


def test_a_thermograph_takes_a_title(tmp_path):
    gt.save(gt.thermograph("{2 | 0}"), tmp_path / "a.svg", title="A small fight")
    assert ">A small fight<" in (tmp_path / "a.svg").read_text(encoding="utf-8")
