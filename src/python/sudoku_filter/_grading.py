"""Grading an attempt by a person or a model."""

from __future__ import annotations

from typing import NamedTuple

from . import _core
from ._forms import CELLS, Puzzle, read_named


class Grade(NamedTuple):
    """The verdict on an attempt, and its partial credit.

    `status` is "ok" or "wrong-solution". If the puzzle itself is at fault, it is "unsolvable" or "multiple".

    `right` and `wrong` count the puzzle's blank cells in which the attempt has the right digit, or another. `accuracy`
    is the share of the blank cells that is right, and is None if there are none. So a changed given shows only in the
    status. All three are None for an unsolvable puzzle, and for one with several solutions unless the attempt fits one.
    """

    status: str
    right: int | None
    wrong: int | None
    accuracy: float | None


def grade(puzzle: Puzzle, reply: Puzzle) -> Grade:
    """Grades a reply to a puzzle, as `sudoku check --solution-field` does.

    A string is free text. Its last grid is graded, in any layout, unless that is in a model's reasoning, such as
    `<think>`. A text whose last grid is damaged, or that has none, is a wrong solution with no cell right or wrong.
    The reply may also be a grid as lists or as an array.
    """
    givens = read_named("puzzle", puzzle)[0]
    if isinstance(reply, str):
        # A tokenizer can leave half of a surrogate pair in a reply, and UTF-8 has no code for that.
        attempt = _core.find_last_grid(reply.encode(errors="replace")) or bytes(CELLS)
    else:
        attempt = read_named("reply", reply)[0]
    return Grade(*_core.grade(givens, attempt))
