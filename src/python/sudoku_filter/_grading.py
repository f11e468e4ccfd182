"""Grading an attempt by a person or a model."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

from . import _core
from ._forms import CELLS, Puzzle, read_named, write_with_dots

Status: TypeAlias = Literal["ok", "wrong-solution", "unsolvable", "multiple"]


class Grade(NamedTuple):
    """The verdict on an attempt, and its partial credit.

    `status` is "ok" or "wrong-solution". If the puzzle itself is at fault, it is "unsolvable" or "multiple".

    `right` and `wrong` count the puzzle's blank cells in which the attempt has the right digit, or another. `accuracy`
    is the share of the blank cells that is right, and is None if there are none. Givens are not counted, so a changed
    given affects only `status`. All three are None for an unsolvable puzzle, and for one with several solutions unless
    the attempt fits one of them.
    """

    status: Status
    right: int | None
    wrong: int | None
    accuracy: float | None


def grade(puzzle: Puzzle, reply: Puzzle | None) -> Grade:
    """Grades a reply to a puzzle, as `sudoku check --solution-field` does.

    A string is free text, in which `find_last_grid` finds the attempt. If it finds none, or the reply is None, that is a
    wrong solution with no cell right or wrong. The reply may also be a grid as lists or as an array.
    """
    givens = read_named("puzzle", puzzle)[0]
    attempt = _last_cells(reply or "") if isinstance(reply, str | None) else read_named("reply", reply)[0]
    return Grade(*_core.grade(givens, attempt or bytes(CELLS)))


def find_last_grid(text: str) -> str | None:
    """Returns the grid that `grade` would grade in a text, as 81 characters with `.` for a blank.

    That is the last grid outside a model's reasoning, such as `<think>`. The result is None if there is no grid, or if
    the last one is damaged.
    """
    if not isinstance(text, str):
        raise TypeError(f"the text must be a string, not {type(text).__name__}")
    cells = _last_cells(text)
    return None if cells is None else write_with_dots(cells)


def _last_cells(text: str) -> bytes | None:
    # A tokenizer can leave half of a surrogate pair in a reply, and UTF-8 has no code for that.
    return _core.find_last_grid(text.encode(errors="replace"))
