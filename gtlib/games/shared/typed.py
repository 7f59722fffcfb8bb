"""Reading what is typed to start a game: a size, a board, or some heaps."""

import re
from collections.abc import Mapping
from itertools import islice
from typing import Any

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.numbers import whole_number
from gtlib.base.words import brief, cleaned

LONGEST_SIDE, MOST_CELLS = 26, 400
_LONGEST_TEXT, _LONGEST_LIST = 10_000, 100_000
_LOOKALIKES = str.maketrans("×0_-·", "XO...")


def checked_side(name: str, length: Any, least: int = 1) -> int:
    """A number of rows or columns, or an error that names it."""
    if (side := whole_number(name, length, least)) > LONGEST_SIDE:
        raise TooLarge(f"{name} can be at most {LONGEST_SIDE}, not {side}. Use a smaller board.")
    return side


def typed_rows(text: str, lookalikes: Mapping[int, int] = _LOOKALIKES) -> list[str]:
    """The rows of a typed board, in capitals, with no spaces and with "." for an empty cell."""
    plain = cleaned(text).upper().translate(lookalikes)
    return ["".join(row.split()) for row in re.split(r"[/|,;\r\n]", plain) if row.strip()]


def read_board(text: Any, example: str, marks: str = "XO") -> str:
    """The cells, row by row, of a typed board with the shape of `example`.

    Case and spaces do not matter. Rows may end with "/", "|", "," or a new line, and an empty
    cell may also be "-" or "_".

    >>> read_board("x - | _ o", "../..")
    'X..O'
    """
    shape = [len(row) for row in example.split("/")]
    advice = f'Write its rows from the top, in {marks[0]}, {marks[1]} and ".", as in "{example}".'
    if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
        raise GameError(f"{brief(text)} is not a board. {advice}")
    rows = typed_rows(text)
    cells = "".join(rows)
    if strange := [cell for cell in cells if cell not in marks + "."]:
        raise GameError(f"The board {brief(text)} has a cell {strange[0]!r}. {advice}")
    if len(cells) != sum(shape):
        raise GameError(f"The board {brief(text)} does not have {sum(shape)} cells. {advice}")
    if [len(row) for row in rows] not in (shape, [len(cells)], [1] * len(cells)):
        lengths = f"{shape[0]} cells each" if len(set(shape)) == 1 else f"of lengths {shape}"
        raise GameError(f"The rows of {brief(text)} are not {lengths}. {advice}")
    return cells


def check_size(cells: int) -> None:
    """Refuse a board that is too large."""
    if cells > MOST_CELLS:
        raise TooLarge(f"A board may have at most {MOST_CELLS} cells. Take a smaller one.")


def read_grid(
    given: Any, marks: str, advice: str, lookalikes: Mapping[int, int] = _LOOKALIKES
) -> str:
    """A typed board, or a list of its rows, as text with only these marks in it."""
    if isinstance(given, list | tuple) and all(isinstance(row, str) for row in given):
        given = "/".join(given)
    rows = typed_rows(given, lookalikes) if isinstance(given, str) else []
    if len(set(map(len, rows))) != 1 or set("".join(rows)) - set(marks.upper()):
        raise GameError(f"{brief(given)} is not a board. {advice}")
    check_size(len(rows) * len(rows[0]))
    return "/".join(rows).translate(str.maketrans(marks.upper(), marks))


def read_strip(given: Any, marks: str, advice: str) -> str:
    """A typed board of one row."""
    if "/" in (strip := read_grid(given, marks, advice)):
        raise GameError(f"{brief(given)} has more than one row. {advice}")
    return strip


def in_rows(cells: str, columns: int) -> list[str]:
    """The cells, cut into rows."""
    return [cells[start : start + columns] for start in range(0, len(cells), columns)]


def whole_numbers(given: Any, name: str, example: str, least: int = 0) -> tuple[int, ...]:
    """Whole numbers from a collection, or from text such as "3, 4, 5". `name` is what one is."""
    if isinstance(given, str):
        words = re.findall(r"[^\s,;()\[\]{}]+", cleaned(given))
        if any(re.fullmatch(r"0\d+", word) for word in words):  # as in "1,000"
            raise GameError(f"{brief(given)} is ambiguous. Write numbers plainly, as in {example}.")
        given = [int(word) if re.fullmatch(r"-?\d{1,99}", word) else word for word in words]
    if isinstance(given, Mapping | bytes) or not hasattr(given, "__iter__"):
        raise GameError(f"Expected whole numbers, as in {example}, not {brief(given)}.")
    numbers = tuple(islice(given, _LONGEST_LIST + 1))
    if len(numbers) > _LONGEST_LIST:
        raise TooLarge(f"This list has more than {_LONGEST_LIST:,} numbers. Give a shorter one.")
    return tuple(whole_number(name, number, least) for number in numbers)
