"""Converts options to the types that the extension module takes. Whether they make sense is left to the library."""

from __future__ import annotations

import numbers
import os
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, SupportsInt, TypeAlias, TypeGuard, TypeVar

Names: TypeAlias = str | Iterable[str] | None
Clues: TypeAlias = int | Sequence[int] | None
Scores: TypeAlias = float | Sequence[float] | None
_Number = TypeVar("_Number", int, float)

# The library takes whole numbers of 64 bits.
_LARGEST = 2**64 - 1


def is_integer(value: object) -> TypeGuard[SupportsInt]:
    """Returns whether the value is an integer of Python or of NumPy, and not a truth value."""
    return type(value) is int or (isinstance(value, numbers.Integral) and not isinstance(value, bool))


def whole_number(option: str, value: object) -> int:
    if not is_integer(value):
        raise TypeError(f"{option} must be an integer, not {type(value).__name__}")
    number = int(value)
    if not 0 <= number <= _LARGEST:
        raise ValueError(f"{option} must be from 0 to 2**64 - 1, not {number}")
    return number


def thread_count(threads: int | None) -> int:
    if is_integer(threads) and int(threads) < 1:
        raise ValueError(f"threads must be at least 1, or None for one on each core, not {threads}")
    return 0 if threads is None else whole_number("threads", threads)


def solution_limit(limit: int | None) -> int:
    return 0 if limit is None else whole_number("limit", limit)


def given_or_random_seed(seed: int | None) -> int:
    return int.from_bytes(os.urandom(8), "little") if seed is None else whole_number("seed", seed)


def symmetry_name(symmetry: str | None) -> str:
    return "none" if symmetry is None else _name("symmetry", symmetry)


class Conditions(NamedTuple):
    """What `generate` and `neighbours` both require of a puzzle. A range that is None keeps the library's default."""

    levels: list[str]
    clues: tuple[int, int] | None
    symmetry: str
    scores: tuple[float, float] | None
    techniques: list[str]

    @classmethod
    def of(cls, difficulty: Names, clues: Clues, symmetry: str | None, score: Scores, technique: Names) -> Conditions:
        return cls(
            levels=_names("difficulty", difficulty),
            clues=_bounds("clues", clues, whole_number),
            symmetry=symmetry_name(symmetry),
            scores=_bounds("score", score, _real_number),
            techniques=_names("technique", technique),
        )


def _real_number(option: str, value: object) -> float:
    if not isinstance(value, numbers.Real):
        raise TypeError(f"{option} must be a number, not {type(value).__name__}")
    try:
        return float(value)
    except OverflowError:
        raise ValueError(f"{option} is too large") from None


def _bounds(option: str, value: object, convert: Callable[[str, object], _Number]) -> tuple[_Number, _Number] | None:
    """Returns the lowest and the highest of a range. A single value is both."""
    if value is None:
        return None
    if not isinstance(value, Iterable):
        value = value, value
    if not isinstance(value, (tuple, list)) or len(value) != 2:
        raise ValueError(f"{option} must be one number, or a pair of the lowest and the highest, not {value!r}")
    return convert(option, value[0]), convert(option, value[1])


def _name(option: str, value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{option} must be a string, not {type(value).__name__}")
    if not value.isprintable():
        raise ValueError(f"there is no {option} {value!r}")
    return value.lower()


def _names(option: str, value: Names) -> list[str]:
    if value is None:
        return []
    is_single = isinstance(value, str) or not isinstance(value, Iterable)
    return [_name(option, each) for each in ([value] if is_single else value)]
