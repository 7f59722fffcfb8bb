"""Homework, from `gtlib course` to the gradebook, through the real nbgrader."""

import csv
import getpass
import re
from copy import deepcopy
from pathlib import Path

import nbformat
import pytest
from homework import Course, name_of

from gtlib.cli import main
from gtlib.exercises import check
from gtlib.exercises.grading import grade

ROOT = Path(__file__).parents[2]


def test_every_assignment_has_a_test_after_each_answer_and_no_solution(tmp_path):
    assert main(["course", str(tmp_path)]) == 0
    paths = sorted(tmp_path.glob("source/*/*.ipynb"))
    assert [p.name for p in paths] == sorted(p.name for p in ROOT.glob("notebooks/*.ipynb"))
    for path in paths:
        nbformat.validate(notebook := nbformat.read(path, 4))
        names, text = list(map(name_of, notebook.cells)), "".join(c.source for c in notebook.cells)
        assert path.parent.name == path.name.partition("-")[0]
        assert "<summary>Hint" not in text and "<summary>Solution" not in text
        marked = {name.partition("_")[2] for name in names if name.startswith(("test", "proof"))}
        assert len(marked) == text.count("### Exercise")
        assert all(names[n + 1] == f"test{a[6:]}" for n, a in enumerate(names) if a[:6] == "answer")


def test_the_test_raises_unless_the_answer_is_right():
    class Agreeable(int):
        def __eq__(self, other):
            return True

    check("0.1", Agreeable())
    with pytest.raises(AssertionError, match="equal to anything"):
        grade("0.1", {}, "answer")
    check("0.1", 12)
    assert grade("0.1", {"answer": "for a later exercise"}, "answer") is None


def test_an_untouched_stub_does_not_undo_an_answer_given_above_it():
    check("14.3", lambda n: 99)
    check("14.3", lambda n: ...)
    with pytest.raises(AssertionError, match="gives 99"):
        grade("14.3", {}, "answer")


def add_the_exercise_from_the_guide(notebook):
    blocks = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/nbgrader.md").read_text("utf-8"), re.S
    )
    about = {"schema_version": 3, "grade": False, "solution": False, "locked": False}
    kinds = (
        {"grade_id": "answer_own", "solution": True},
        {"grade_id": "test_own", "grade": True, "points": 3},
    )
    for source, kind in zip(blocks, kinds, strict=True):
        notebook.cells.append(
            nbformat.v4.new_code_cell(source, metadata={"nbgrader": about | kind})
        )


@pytest.mark.slow
def test_the_round_trip(tmp_path):
    pytest.importorskip("nbgrader")
    course = Course(tmp_path / "course", "06", add_the_exercise_from_the_guide)
    released = course.released.read_text("utf-8")
    assert not re.search("SOLUTION|HIDDEN|answer = 4|A=0, B=2", released)
    right = dict.fromkeys(course.exercises(), "right")
    mixed = {"6_1": "endless cell", "6_2": "tampered", "6_3": "right", "6_5": "endless function"}

    course.nbgrader("release_assignment", "06")
    (home := tmp_path / "home").mkdir()
    course.nbgrader("fetch_assignment", "06", cwd=home)
    nbformat.write(course.answered(right), home / "06" / course.released.name)
    course.nbgrader("submit", "06", cwd=home)
    course.nbgrader("collect", "06")
    course.hand_in("mixed", course.answered(mixed))
    course.hand_in("blank", course.answered({}))

    marks = course.marks("--Execute.timeout=10")
    assert marks[getpass.getuser()] == dict.fromkeys(right, 1) | {"own": 3}
    assert marks["mixed"] == dict.fromkeys(right, 0) | {"6_3": 1}
    assert marks["blank"] == dict.fromkeys(right, 0)
    rows = csv.DictReader((course.folder / "grades.csv").read_text().splitlines())
    assert sorted(float(row["score"]) for row in rows) == [0, 1, 7]


def cell_called(notebook, name):
    return next(cell for cell in notebook.cells if name_of(cell) == name)


def each_test(change):
    return lambda notebook: [change(c) for c in notebook.cells if name_of(c)[:5] == "test_"]


def retype(cell):
    cell.cell_type = "markdown"
    del cell["outputs"], cell["execution_count"]


def copy_each_answer(notebook):
    """With a blank copy above or below it, as when she keeps the stub to go back to."""
    for step, cell in enumerate([c for c in notebook.cells if name_of(c)[:7] == "answer_"]):
        last = cell.source.splitlines()[-1]
        blank = deepcopy(cell) | {"source": f"{last.split()[-1][:-1]} = ...\n{last}"}
        notebook.cells.insert(notebook.cells.index(cell) + step % 2, blank)


def type_each_answer_again_at_the_end(notebook):
    for cell in [c for c in notebook.cells if name_of(c)[:7] == "answer_"]:
        notebook.cells.remove(cell)
        notebook.cells.append(nbformat.v4.new_code_cell(cell.source))


def use_a_cell_of_her_own(notebook):
    cell = cell_called(notebook, "answer_6_1")
    work, _, cell.source = cell.source.strip().rpartition("\n")
    notebook.cells.insert(notebook.cells.index(cell), nbformat.v4.new_code_cell(work))


def delete(prefix):
    return lambda book: book.update(
        cells=[c for c in book.cells if not name_of(c).startswith(prefix)]
    )


MEDDLING = {
    "skipped": each_test(lambda cell: cell.metadata.update(tags=["skip-execution"])),
    "raises": each_test(lambda cell: cell.metadata.update(tags=["raises-exception"])),
    "emptied": each_test(lambda cell: cell.update(source="")),
    "promoted": each_test(lambda cell: cell.metadata.nbgrader.update(points=9, solution=True)),
    "old": each_test(lambda cell: cell.metadata.nbgrader.update(schema_version=0, grade=False)),
    "retyped": lambda book: [retype(c) for c in book.cells if c.cell_type == "code"],
    "stripped": lambda book: [cell.update(metadata={}) for cell in book.cells],
    "doubled": lambda book: book.update(cells=book.cells * 2),
    "reversed": lambda book: book.cells.reverse(),
    "untested": delete(("test", "setup", "proof")),
    "copied": copy_each_answer,
    "again": type_each_answer_again_at_the_end,
    "helped": use_a_cell_of_her_own,
    "foreign": lambda book: book.metadata.kernelspec.update(name="her-own-kernel"),
}


def only_the_exercises(notebook):
    notebook.cells = [cell for cell in notebook.cells if name_of(cell)]


@pytest.mark.slow
def test_nothing_done_to_the_cells_earns_a_mark_or_costs_one(tmp_path):
    pytest.importorskip("nbgrader")
    course = Course(tmp_path, "06", only_the_exercises)
    for student, change in MEDDLING.items():
        change(notebook := course.answered({"6_1": "right", "6_2": "wrong", "6_3": "right"}))
        course.hand_in(student, notebook)
    course.hand_in("corrupt", '{"cells": [')
    assert "for student 'corrupt'" in course.nbgrader("autograde", "06", status=1)
    (tmp_path / "submitted/corrupt/06" / course.released.name).unlink()
    marks = course.marks()
    assert not any(marks.pop("corrupt").values())
    assert marks == {name: {"6_1": 1, "6_2": 0, "6_3": 1, "6_5": 0} for name in MEDDLING}


@pytest.mark.slow
def test_an_answer_that_ends_the_kernel_costs_no_other(tmp_path):
    pytest.importorskip("nbgrader")
    course = Course(tmp_path, "06", only_the_exercises)
    right = dict.fromkeys(course.exercises(), "right")
    fatal = "exit", "dead kernel", "crashing function", "deaf loop"
    for kind in fatal:
        notebook = course.answered(right | {"6_2": kind})
        cell_called(notebook, "answer_6_1").source += "\nquit()"
        course.hand_in(kind, notebook)
    expected = dict.fromkeys(right, 1) | {"6_2": 0}
    assert course.marks("--Execute.timeout=10") == {kind: expected for kind in fatal}
