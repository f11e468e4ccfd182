"""Puzzles for the tests, and a way to ask the command, with which the module must agree."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

PUZZLE = "....1....3.14..86.9..5..2..7..16.....2.8.5.1.....97..4..3..4..6.48..69.7....8...."
SOLUTION = "452618379371429865986573241734162598629845713815397624293754186148236957567981432"
TWO_SOLUTIONS = "45.6.837937.4.9865986573241734162598629845713815397624293754186148236957567981432"
CLASHING = "55" + "." * 79
EMPTY = "." * 81
# This puzzle is by Arto Inkala, and takes long to rate.
EXTREME = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
MINIMAL = (ROOT / "puzzles/minimal.txt").read_text().split()


def digits(text):
    return [int(symbol) for symbol in text.replace(".", "0")]


def rows(cells):
    return [cells[start : start + 9] for start in range(0, 81, 9)]


def command(arguments, lines=()):
    """Returns the lines that `sudoku` writes."""
    finished = subprocess.run(
        ["sudoku", *arguments.split()], input="\n".join(lines), capture_output=True, encoding="utf-8", check=False
    )
    return finished.stdout.splitlines()
