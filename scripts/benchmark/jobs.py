"""The suites for commands other than plain solving. Each prints a table."""

import re
import shlex
from collections import defaultdict

from .harness import figure, print_table
from .suites import by_difficulty, typical_name


def tools(bench):
    peers = dict(bench.options.tool_peer)
    name = typical_name(bench)
    lines = bench.collections[name]
    puzzles = bench.write("tools.txt", lines)
    full = bench.output("solve", puzzles).split()[:1000]
    sparse = [re.sub("[1-9]", ".", line, count=81 - line.count(".") - i % 9) for i, line in enumerate(lines)]

    def row(label, job, count, operand):
        commands = {"sudoku": bench.sudoku(job, operand)}
        if job in peers and operand in (count, puzzles):
            commands["peer"] = (shlex.split(peers[job].format(count=count, file=operand)), puzzles)
        times = bench.medians(commands)
        peer = times.get("peer")
        return [label, figure(times["sudoku"] / count * 1e6), figure(peer and peer / count * 1e6), f"{peer / times['sudoku']:.1f}" if peer else "-"]

    print_table("The other commands, in microseconds a puzzle on one thread:", ["job", "sudoku", "peer", "times the peer"], [
        row("`generate`", "generate", 10_000, 10_000),
        row(f"`canon`, {name}", "canon", len(lines), puzzles),
        row("`canon`, full grids", "canon", len(full), bench.write("full.txt", full)),
        row("`canon`, up to 8 givens", "canon", len(sparse), bench.write("sparse.txt", sparse)),
        row(f"`rate`, {name}", "rate", len(lines), puzzles),
    ])


def by_score(bench, name, bands):
    """The puzzles of a collection whose scores lie in each band."""
    lines = bench.collections[name]
    chosen = defaultdict(list)
    for line, rating in zip(lines, bench.output("rate", bench.write("rated.txt", lines)).splitlines()):
        for label, (lowest, highest) in bands.items():
            if rating[0].isdigit() and lowest <= float(rating.split()[0]) <= highest:
                chosen[label].append(line)
    return {label: chosen[label] for label in bands if chosen[label]}


def ratings(bench):
    # The peer takes seconds for some of the hardest.
    most = {"6.2 to 7.4": 1000, "7.5 to 8.4": 300, "8.5 to 9.4": 100, "7.5 to 9.4": 150, "9.5 and up": 30}
    bands = {label: (float(label[:3]), float(label[-3:].replace(" up", "20"))) for label in most}
    name = "rated" if "rated" in bench.collections else by_difficulty(bench)[-1]
    peer = dict(bench.options.tool_peer).get("rate-hard")

    def rows():
        for label, lines in by_score(bench, name, bands).items():
            lines = lines[::max(1, len(lines) // most[label])]
            path = bench.write("band.txt", lines)
            commands = {"sudoku": bench.sudoku("rate", path), **({"peer": shlex.split(peer.format(file=path))} if peer else {})}
            ours, *theirs = (took / len(lines) * 1e3 for took in bench.medians(commands, min(3, bench.options.runs)).values())
            yield [label, figure(ours), *([figure(theirs[0]), f"{theirs[0] / ours:.1f}"] if theirs else ["-", "-"])]

    print_table(f"`rate` on {name}, in milliseconds a puzzle on one thread:", ["score", "sudoku", "peer", "times the peer"], rows())


SUITES = {suite.__name__: suite for suite in (tools, ratings)}
