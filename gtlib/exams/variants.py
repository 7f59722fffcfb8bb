"""Each student's questions, and the table of their answers."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from math import ceil
from typing import Any

from gtlib.base.errors import GameError
from gtlib.base.limits import Meter
from gtlib.base.numbers import whole_number
from gtlib.cgt.values import GameValue
from gtlib.exams.roster import Student
from gtlib.questions.kinds import Setting, drawn
from gtlib.questions.question import Question
from gtlib.questions.reading import typed

MOST_PAPERS = 999
_COLUMNS = "variant", "kind", "question", "answer", "move", "leaves", "cut", "after", "convention"
# What a student could guess or copy, each with the share of papers that may have it.
_SHARES = {"answer": 1 / 2, "move": 1 / 2, "after": 1 / 2, "mean": 1 / 2, "cut": 1 / 10}

Papers = Sequence[Sequence[Question]]


def _giveaways(posed: Question) -> Iterator[tuple[tuple[str, str], float]]:
    for column in posed.row.keys() & _SHARES.keys():
        answer = posed.row[column]
        if column == "after":  # which heap the winning move is in
            heaps, pile = posed.game.start[0]
            answer = [old != new for old, new in zip((*heaps, pile), answer, strict=True)]
        yield (column, str(answer)), _SHARES[column]


def variants(seed: int, count: int, kinds: Sequence[str], setting: Setting) -> list[list[Question]]:
    """Each paper's questions. No question is set twice, and more papers leave the first alone."""
    if whole_number("--count", count, 1) > MOST_PAPERS:
        raise GameError(
            f"An exam has at most {MOST_PAPERS} papers. Use a second seed for the rest."
        )
    taken: set[str] = set()
    used: list[Counter[Any]] = [Counter() for _ in kinds]  # for each place on the paper
    papers: list[list[Question]] = []

    def allowed(tally: Counter[Any], made: Question) -> bool:
        fair = (tally[key] < ceil(len(papers) * share - 1e-9) for key, share in _giveaways(made))
        return made.row["question"] not in taken and (not setting.balanced or all(fair))

    with Meter("papers", count, "", total=count) as meter:
        for variant in range(1, count + 1):
            papers.append([])
            for kind, tally in zip(kinds, used, strict=True):
                made = drawn(kind, f"exam {seed} {variant}", setting, partial(allowed, tally))
                papers[-1].append(made)
                taken.add(made.row["question"])
                tally.update(key for key, _ in _giveaways(made))
            meter.add()
    return papers


def _cell(value: Any) -> Any:
    """Text that a spreadsheet would run as a formula gets an apostrophe, and 3/2 is no date."""
    if isinstance(value, Fraction) and float(value) == value:
        return int(value) if value.denominator == 1 else float(value)
    text = typed(value) if isinstance(value, GameValue) else value
    risky = isinstance(text, str) and (text[:1] in tuple("=+-@") or re.fullmatch(r"\d+/\d+", text))
    return f"'{text}" if risky or isinstance(value, Fraction) else text


def csv_file(columns: Sequence[str], rows: Iterable[dict[str, Any]]) -> bytes:
    """It is ASCII or, if a cell is not, UTF-8 with a byte-order mark."""
    writer = csv.writer(file := io.StringIO())
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(row.get(column, "")) for column in columns] for row in rows)
    return file.getvalue().encode("ascii" if file.getvalue().isascii() else "utf-8-sig")


def answers_csv(papers: Papers, students: Sequence[Student] = (), marks: bool = False) -> bytes:
    """A row for each question."""
    more = ["mean"] * any("mean" in each.row for each in papers[0])
    more += ["marks"] * marks + ["student", "name"] * bool(students)
    rows = []
    for index, paper in enumerate(papers):
        whose = {"student": students[index].id, "name": students[index].name} if students else {}
        for each in paper:
            about = "" if each.game is None else f" {each.game!r}"
            row = each.row or {"question": f"{each.text}{about}", "answer": each.spelt()}
            rows.append(
                {"variant": index + 1, "kind": each.kind, "marks": each.marks} | row | whose
            )
    return csv_file([*_COLUMNS, *more], rows)
