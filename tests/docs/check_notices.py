"""Checks that each library that the build can download has its notice in docs/licenses, and that all are listed there."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "docs/licenses"

dependencies = (ROOT / "scripts/cmake/dependencies.cmake").read_text()
# Catch2 is only in the tests.
linked = set(re.findall(r"(?:sudoku_require|FetchContent_Declare)\((\w+) ", dependencies)) - {"Catch2"}
notices = {path.name for path in FOLDER.glob("*.txt")}
index = (FOLDER / "README.md").read_text()

problems = [f"{name} has no notice in {FOLDER}" for name in linked if f"{name.lower()}.txt" not in notices]
problems += [f"the README in {FOLDER} does not list {name}" for name in notices if f"({name})" not in index]
if "expat" not in linked:
    problems.append("the libraries in dependencies.cmake were not found")
sys.exit("\n".join(problems) or None)
