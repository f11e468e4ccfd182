"""What these tests share. They use the executable that $SUDOKU names, as a person would."""

import os
import subprocess

SUDOKU = os.environ["SUDOKU"]

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
# The 2 in r1c6 belongs in r1c7.
MISTYPED = ".....2.5..7.3...649.......8..37.6..55..1.8..96..4.51..2.......676...1.9..31......"
AMBIGUOUS = "." * 18 + PUZZLE[18:]


def sudoku(*arguments, text=""):
    return subprocess.run([SUDOKU, *arguments], input=text, capture_output=True, text=True, check=False)


def rows_of(grid):
    return [grid[start:start + 9] for start in range(0, 81, 9)]
