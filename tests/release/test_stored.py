"""Files that earlier releases wrote must open whole. Each folder of `stored` is named after the release that wrote it."""

import csv
import os
import re
import subprocess
import unittest
from pathlib import Path

STORED = Path(__file__).with_name("stored")
FACTS = "clues,minimal,spare,symmetry,canon,index,score,level,technique,pearl,diamond,techniques,effort"

# The puzzles of the files called bank and annotated, with their solutions.
BANK = {
    "......25..7.3.2..49...5.7.819.7268.5.2.138.7.6.7495.232.9.7...67..5.1.9..31......":
        "346987251875312964912654738193726845524138679687495123259873416768541392431269587",
    "17...953.59.17.8..8....4917.4..9.12.2.......6.57.2..4.9654....1..2.17.53.316...98":
        "176289534594173862823564917348796125219345786657821349965438271482917653731652498",
}
# 1.1.0 wrote its plain line and its pencil marks for another puzzle.
HARD = {
    "3.6......2....7.41.......8.1.7.8....8....6..2.34.1.......8....7.9..452........9.4":
        "346158729285967341971324586127589463859436172634712895412893657793645218568271934",
}


def sudoku(*arguments):
    return subprocess.run([os.environ["SUDOKU"], *map(str, arguments)], capture_output=True, text=True, check=False)


def column(name, table):
    return [row[name] for row in csv.DictReader(table.splitlines())]


class StoredFiles(unittest.TestCase):
    def each(self, *patterns):
        """Returns the files that match, of all releases."""
        for pattern in patterns:
            self.assertTrue(any(STORED.glob(f"*/{pattern}")), pattern)
        return [path for pattern in patterns for path in sorted(STORED.glob(f"*/{pattern}"))]

    def opens_as(self, path, puzzles):
        """Asserts that the file has just these puzzles, and passes `check` with each solution in it verified."""
        with self.subTest(path):
            self.assertEqual(sudoku("convert", "-f", "line", path).stdout.split(), list(puzzles))
            checked = sudoku("check", path)
            self.assertEqual(checked.returncode, 0, checked.stderr)
            if solutions := len(re.findall(r"\b[1-9]{81}\b", path.read_text())):
                self.assertIn(f"{solutions} supplied solution", checked.stderr)

    def test_banks(self):
        for path in self.each("bank*", "annotated.*"):
            self.opens_as(path, HARD if path == STORED / "1.1.0/annotated.txt" else BANK)

    def test_facts_still_hold(self):
        for path in self.each("annotated.csv", "annotated.json*"):
            checked = sudoku("check", "--verify", FACTS, path)
            self.assertEqual(checked.returncode, 0, checked.stdout + checked.stderr)

    def test_pencil_marks(self):
        for path in self.each("marks.txt"):
            self.assertEqual(sudoku("convert", "-f", "marks", path).stdout, path.read_text())
            solutions = (HARD if path.parent.name == "1.1.0" else BANK).values()
            self.assertEqual(sudoku("solve", "-f", "line", path).stdout.split(), list(solutions))

    def test_neighbours(self):
        for path in self.each("neighbours.*"):
            self.opens_as(path, column("puzzle", path.with_suffix(".csv").read_text()))

    def test_failures_stay_failures(self):
        for path in self.each("mistakes.*"):
            statuses = column("status", sudoku("check", "-f", "csv", path).stdout)
            self.assertEqual(statuses, ["ok", "unsolvable", "multiple", "invalid"], path)
