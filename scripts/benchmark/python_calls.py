"""Times one function of the Python module on a file of puzzle lines, and prints the seconds.

Usage: python_calls.py solve|solve_batch FILE. It runs in the interpreter that `--python` names.
"""

import sys
import time
from pathlib import Path

import numpy as np
import sudoku_filter as sf


def time_solve(text: bytes) -> float:
    lines = text.decode().split()
    start = time.perf_counter()
    for line in lines:
        if sf.solve(line) is None:
            sys.exit(f"{line} was not solved")
    return time.perf_counter() - start


def time_solve_batch(text: bytes) -> float:
    symbols = np.frombuffer(text.replace(b".", b"0"), np.uint8).reshape(-1, 82)
    puzzles = symbols[:, :81] - np.uint8(ord("0"))
    # The first call with an array imports a part of the package.
    sf.solve_batch(puzzles[:0])
    start = time.perf_counter()
    solutions, counts = sf.solve_batch(puzzles, threads=1)
    seconds = time.perf_counter() - start
    if not (counts.all() and solutions.all() and ((puzzles == 0) | (puzzles == solutions)).all()):
        sys.exit("a puzzle was not solved")
    return seconds


if __name__ == "__main__":
    print({"solve": time_solve, "solve_batch": time_solve_batch}[sys.argv[1]](Path(sys.argv[2]).read_bytes()))
