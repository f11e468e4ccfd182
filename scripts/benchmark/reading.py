"""The suite that times the reader on text that is repeated to slow it down."""

import json
from collections.abc import Callable, Iterator
from xml.sax.saxutils import escape

from .harness import Bench, figure, print_table
from .suites import MILLION

REPEATED_TEXTS = ["x ", "| - ", "1 2 3 ", "123456789" * 9 + " hmm\n", "...\n", '"', "[", "<a>", ","]

# Each puts a text beside a puzzle.
PLACES: dict[str, Callable[[str, str], str]] = {
    "plain text": lambda puzzle, text: f"{text}\n{puzzle}",
    "a quoted column": lambda puzzle, text: 'puzzle,answer\n{},"{}"'.format(puzzle, text.replace('"', '""')),
    "a JSON string": lambda puzzle, text: json.dumps({"puzzle": puzzle, "answer": text}),
    "an XML element": lambda puzzle, text: f"<r><puzzle>{puzzle}</puzzle><answer>{escape(text)}</answer></r>",
}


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


SUITES = {"repeats": repeats}
