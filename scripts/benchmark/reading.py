"""Suites about the reader: each layout against an earlier release, and work on repeated text."""

import itertools
import json
from collections.abc import Callable, Iterator
from xml.sax.saxutils import escape

from .harness import Bench, figure, print_table
from .suites import FRAMES, LAYOUTS, MILLION, typical_shuffles

REPEATED_TEXTS = ["x ", "| - ", "1 2 3 ", "123456789" * 9 + " hmm\n", "...\n", '"', "[", "<a>", ","]

# Each puts a text beside a puzzle.
PLACES: dict[str, Callable[[str, str], str]] = {
    "plain text": lambda puzzle, text: f"{text}\n{puzzle}",
    "a quoted column": lambda puzzle, text: 'puzzle,answer\n{},"{}"'.format(puzzle, text.replace('"', '""')),
    "a JSON string": lambda puzzle, text: json.dumps({"puzzle": puzzle, "answer": text}),
    "an XML element": lambda puzzle, text: f"<r><puzzle>{puzzle}</puzzle><answer>{escape(text)}</answer></r>",
}


def reading(bench: Bench) -> None:
    name, puzzles = typical_shuffles(bench)
    solutions = bench.output("solve", bench.write("source.txt", puzzles)).split()
    records = list(zip(itertools.count(), puzzles, solutions))

    def rows() -> Iterator[list[str]]:
        for layout, write in LAYOUTS.items():
            opening, closing = FRAMES.get(layout, ("", ""))
            lines = [*opening.splitlines(), *itertools.starmap(write, records), *closing.splitlines()]
            ours = bench.sudoku("solve", "--format", "line", bench.write("layout.txt", lines))
            took, ratio = bench.against_release(ours)
            yield [layout, figure(took / len(records) * MILLION), ratio]

    header = ["layout", "microseconds a record", "times the release"]
    print_table(f"`solve` on shuffles of {name}, on one thread, as the best of {3 * bench.options.runs} runs (and pair by pair):", header, rows())


def repeats(bench: Bench) -> None:
    puzzle = bench.output("generate", "--seed", 1).strip()

    def seconds(place: str, text: str, size: int) -> float:
        path = bench.write("repeats.txt", [PLACES[place](puzzle, text * (size // len(text)))])
        # Most of these files fail the check, and only a command that succeeds is timed.
        command = ["sh", "-c", '"$@"; [ $? -le 2 ]', "sh", *bench.sudoku("check", "--quiet", path)]
        return float(bench.medians({"check": command})["check"])

    def rows() -> Iterator[list[str]]:
        for place in PLACES:
            times = [(seconds(place, text, MILLION), seconds(place, text, 10 * MILLION)) for text in REPEATED_TEXTS]
            yield [place, figure(max(long for _, long in times)), f"{max(long / short for short, long in times):.1f}"]

    header = ["place", "10 MB: most seconds", "10 MB against 1 MB: highest ratio"]
    print_table(f"`check` on {len(REPEATED_TEXTS)} kinds of repeated text:", header, rows())


SUITES = {suite.__name__: suite for suite in (reading, repeats)}
