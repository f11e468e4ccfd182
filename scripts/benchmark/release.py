"""Suites that compare the executable with that of an earlier version, which `--release` names."""

import re
from collections.abc import Iterator

from .harness import Bench, figure, print_table
from .jobs import by_score
from .suites import MILLION, plain_collections, sparse_grid, typical_name


def main_path(bench: Bench) -> None:
    """Compares the three commands that do little but solve, on every collection."""

    def rows() -> Iterator[list[str]]:
        for name, lines in plain_collections(bench).items():
            path = bench.workload(lines, "solve").path
            # `check` fails on a collection with several solutions, and only a command that succeeds is timed.
            leniency = [] if bench.output("check", bench.write("sample.txt", lines)) == "" else ["--allow-multiple"]
            jobs = (["solve"], ["count", "--limit", "2"], ["check", *leniency])
            yield [name, *(bench.against_release(bench.sudoku(*job, path))[1] for job in jobs)]

    title = f"Times as fast as the release, on one thread, as the best of {3 * bench.options.runs} runs (and pair by pair):"
    print_table(title, ["collection", "solve", "count --limit 2", "check"], rows())


def release(bench: Bench) -> None:
    """Compares the other commands."""
    typical = typical_name(bench)

    def row(label: str, units: int, *job: object) -> list[str]:
        took, ratio = bench.against_release(bench.sudoku(*job))
        return [label, figure(took / units * MILLION), ratio]

    def row_on(label: str, lines: list[str], *command: str) -> list[str]:
        work = bench.workload(lines, *command)
        return row(f"`{' '.join(command)}`, {label}", work.puzzles, *command, work.path)

    def rows() -> Iterator[list[str]]:
        for name, command in (("pencilmark", "solve"), ("multi", "filter")):
            if name in bench.collections:
                yield row_on(name, bench.collections[name], command)
        sparse = re.sub("[1-9]", ".", sparse_grid(bench), count=3)
        yield row("`solve --all --limit 4000000`, for each solution", 4 * MILLION, "solve", "--all", "--limit", 4 * MILLION, sparse)
        yield row("`generate`", 10_000, "generate", 10_000, "--seed", 1)
        for level in ("easy", "hard", "diabolical"):
            yield row(f"`generate --difficulty {level}`", 300, "generate", 300, "--seed", 1, "--difficulty", level)
        generated = bench.output("generate", 10_000, "--seed", 2).split()
        yield row_on("generated", generated, "filter", "--minimal")
        yield row_on("generated", generated, "canon")
        distinct = bench.write("distinct.txt", bench.output("generate", 50_000, "--seed", 3).split())
        yield row("`filter --distinct`, generated", 50_000, "filter", "--distinct", distinct)
        yield row_on("full grids", bench.output("generate", 1000, "--seed", 4, "--solved").split(), "canon")
        yield row_on(typical, bench.collections[typical], "annotate", "--add", "level")
        yield row_on(typical, bench.collections[typical], "rate")
        for label, lines in by_score(bench, typical, {"up to 4.4": (0, 4.4), "4.5 to 7.4": (4.5, 7.4)}).items():
            yield row_on(label, lines, "rate")

    title = f"Against the release, on one thread, as the best of {3 * bench.options.runs} runs (and pair by pair):"
    print_table(title, ["job", "microseconds a puzzle", "times as fast"], rows())


SUITES = {suite.__name__: suite for suite in (main_path, release)}
