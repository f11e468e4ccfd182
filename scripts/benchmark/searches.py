"""The suite for the searches for rare puzzles, whose times vary with the seed."""

import shlex
import statistics
import sys
from collections.abc import Iterator

from .harness import Bench, figure, on_one_core, print_table, run
from .suites import typical_name

SEEDS = range(1, 6)


def seconds_for(command: list[str]) -> float:
    with on_one_core():
        took: float | None = run(command)
    if took is None:
        sys.exit(f"bench: {shlex.join(command)} failed")
    return took


def searches(bench: Bench) -> None:
    patterns = bench.output("generate", len(SEEDS), "--clues", 22, "--seed", 0).split()
    jobs: dict[str, list[list[object]]] = {
        "One puzzle with 17 clues": [["generate", "--clues", 17]] * len(SEEDS),
        "1,000 with 18 clues": [["generate", 1000, "--clues", 18]] * len(SEEDS),
        "Ten `extreme`": [["generate", 10, "--difficulty", "extreme"]] * len(SEEDS),
        "One puzzle on a pattern of 22 cells": [["generate", "--pattern", pattern] for pattern in patterns],
        "An estimate to 2% for the empty grid": [["count", "--estimate", "." * 81]] * len(SEEDS),
    }

    def rows() -> Iterator[list[str]]:
        for label, commands in jobs.items():
            times = [seconds_for(bench.sudoku(*command, "--seed", seed)) for command, seed in zip(commands, SEEDS)]
            yield [label, figure(statistics.median(times)), figure(max(times))]

    print_table(f"Searches on one thread, over {len(SEEDS)} seeds:", ["job", "median, s", "slowest, s"], rows())

    name = typical_name(bench)
    parents = bench.write("parents.txt", bench.collections[name][:200])
    commands: dict[str, object] = {"sudoku": bench.sudoku("neighbours", "--minimal", parents)}
    if peer := dict(bench.options.tool_peer).get("neighbours"):
        commands["peer"] = (shlex.split(peer.format(file=parents)), parents)
    medians = bench.medians(commands, min(3, bench.options.runs))
    ours, theirs = medians["sudoku"], medians.get("peer")
    print()
    print_table(f"Neighbours of 200 puzzles of {name}, in seconds on one thread:", ["job", "sudoku", "peer", "times as fast"],
                [["`neighbours --minimal`", figure(ours), figure(theirs), f"{theirs / ours:.1f}" if theirs else "-"]])


SUITES = {"searches": searches}
