"""What is measured. Each suite prints a table."""

import itertools
import json
import os
import random
import re
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path

from .harness import figure, print_table, run

JOBS = {"solve": (1, ["solve"]), "count --limit 2": (2, ["count", "--limit", 2])}
MILLION = 1_000_000


def free_bytes(folder):
    return shutil.disk_usage(folder).free


def plain_collections(bench):
    return {name: lines for name, lines in bench.collections.items() if len(lines[0]) == 81}


def by_difficulty(bench):
    """The names of the collections of unique puzzles, those with the fewest guesses first."""
    def guesses(name):
        sample = bench.write("sample.txt", bench.collections[name][:200])
        result = subprocess.run(bench.sudoku("check", "--stats", sample), capture_output=True, text=True, check=False)
        return int(re.search(r"guesses: *(\d+)", result.stderr).group(1)) if result.returncode == 0 else None

    counts = {name: guesses(name) for name in plain_collections(bench)}
    return sorted((name for name in counts if counts[name] is not None), key=counts.get)


def sparse_grid(bench):
    """Takes givens out of a generated puzzle until it has a million solutions."""
    grid = bench.output("generate", "--seed", 1).strip()
    while not bench.output("count", grid).strip().endswith("+"):
        grid = re.sub("[1-9]", ".", grid, count=1)
    return grid


def race(bench, label, job, path, units, limit, command):
    times = bench.medians({"sudoku": bench.sudoku(*command, path), **bench.peers(path, limit)}, output=bench.answers)
    ours = times.pop("sudoku")
    ratio = min(times.values()) / ours if times else None
    bench.ratios.setdefault(label, {})[job] = ratio
    each = [ours] + [times.get(name) for name in bench.peer_names()]
    return [label] + [figure(took and took / units * 1e6) for took in each] + [f"**{ratio:.1f}**" if ratio else "-"]


def speed(bench):
    header = ["collection", "sudoku", *bench.peer_names(), "times the fastest peer"]
    for job, (limit, command) in JOBS.items():
        def rows(job=job, limit=limit, command=command):
            for name, lines in bench.collections.items():
                work = bench.workload(lines, *command)
                if not bench.solutions_hold(work.path.read_text().split(), bench.output("solve", work.path).split()):
                    sys.exit(f"bench: sudoku did not solve all of {name}")
                yield race(bench, name, job, work.path, work.puzzles, limit, command)

        print_table(f"`{job}`, in microseconds a puzzle on one thread:", header, rows())
        print()
    work = bench.workload([sparse_grid(bench)], "count")
    row = race(bench, "a million solutions", "count", work.path, work.puzzles * MILLION, MILLION, ["count"])
    print_table("`count` on one sparse grid, in microseconds a solution:", header, [row])


def library(bench):
    program = Path(bench.options.sudoku).parent / "tests/sudoku_one_by_one"
    if not program.exists():
        sys.exit(f"bench: there is no {program}; build it with scripts/test")

    def rows():
        for name, lines in plain_collections(bench).items():
            work = bench.workload(lines, "solve", seconds=bench.options.seconds / 4)
            ours = ([str(program)], work.path)
            run(ours[0], bench.answers, work.path)
            if not bench.solutions_hold(work.path.read_text().split(), bench.answers.read_text().split()):
                sys.exit(f"bench: the library did not solve all of {name}")
            times = bench.medians({"library": ours, **bench.peers(work.path, 1)}, output=bench.answers)
            peers = [times.get(peer) for peer in bench.peer_names()]
            yield [name, figure(times["library"] / work.puzzles * 1e6)] + [f"{took / times['library']:.2f}" if took else "-" for took in peers]

    header = ["collection", "microseconds", *(f"times {peer}" for peer in bench.peer_names())]
    print_table("The library's `solve`, called for one grid at a time:", header, rows())


def kernels(bench):
    names = [name for name in ("avx512", "avx512bw", "avx2", "neon", "portable") if run(bench.sudoku("generate", kernel=name))]

    def rows():
        for name, lines in plain_collections(bench).items():
            work = bench.workload(lines, "solve")
            peers = bench.peers(work.path, 1)
            times = bench.medians({**{each: bench.sudoku("solve", work.path, kernel=each) for each in names}, **peers}, output=bench.answers)
            best = min((times[peer] for peer in peers), default=None)
            yield [name] + [figure(times[each] / work.puzzles * 1e6) + (f" ({best / times[each]:.1f})" if best else "") for each in names]

    print_table("`solve` by kernel, in microseconds a puzzle (and times the fastest peer):", ["collection", *names], rows())


def threads(bench):
    cores = os.cpu_count()

    def row(label, *command):
        alone = bench.sudoku(*command)
        # Separate processes share nothing, so they show what the machine itself allows.
        side_by_side = ["sh", "-c", f"{shlex.join(alone)} & " * cores + "wait"]
        times = bench.medians_on_all_cores({1: alone, cores: bench.sudoku(*command, threads=cores), "processes": side_by_side}, 2 * bench.options.runs)
        stats = subprocess.run(bench.sudoku(*command, "--stats", threads=cores), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=False).stderr
        share = float(re.search(r"serial: *([\d.]+)", stats).group(1)) / times[1]
        return [label, f"{times[1] / times[cores]:.2f}", f"{cores * times[1] / times['processes']:.2f}", f"{share:.2%}", figure(1 / share)]

    def rows():
        for name, lines in bench.collections.items():
            yield row(name, "solve", bench.workload(lines, "solve", seconds=5 * bench.options.seconds).path)
        yield row("one large count", "count", "--limit", 20 * MILLION, bench.write("one.txt", [re.sub("[1-9]", ".", sparse_grid(bench), count=3)]))[:3] + ["-", "-"]

    print_table(f"{cores} threads against one:", ["collection", "speed-up", "separate processes", "serial share", "ceiling in cores"], rows())


def rows_of(grid):
    return "".join(grid[i:i + 9] + "\n" for i in range(0, 81, 9))


def box_of(grid):
    rule = "+-------+-------+-------+\n"
    rows = ["| " + " | ".join(" ".join(grid[i:i + 3]) for i in range(row, row + 9, 3)) + " |\n" for row in range(0, 81, 9)]
    return rule + "".join("".join(rows[i:i + 3]) + rule for i in (0, 3, 6))


def array_of(grid):
    return [[int(cell) for cell in row] for row in rows_of(grid.replace(".", "0")).split()]


def fields_of(number):
    """Other fields, of lengths that vary."""
    return {"id": number * 7919 % 10 ** (1 + number % 7), "level": ("easy", "medium", "diabolical")[number * number % 7 % 3], "rating": number % 1130 / 100}


def shuffled_record(number: int, puzzle: str, solution: str) -> dict[str, object]:
    """A record whose keys come in an order of their own, so that no stencil fits."""
    fields = [*fields_of(number).items(), ("puzzle", puzzle), ("solution", solution)]
    return dict(random.Random(number).sample(fields, len(fields)))


# Each writes a record from its number, its puzzle and its solution. A line end is added.
LAYOUTS = {
    "plain lines": lambda number, puzzle, solution: puzzle,
    "CRLF lines": lambda number, puzzle, solution: puzzle + "\r",
    "puzzle,solution": lambda number, puzzle, solution: f"{puzzle},{solution}",
    "hash puzzle rating": lambda number, puzzle, solution: f"{hash(solution) % 16**12:012x} {puzzle}  7.2",
    "CSV with other columns": lambda number, puzzle, solution: "{id},{0},{level},{rating}".format(puzzle, **fields_of(number)),
    "nine rows": lambda number, puzzle, solution: rows_of(puzzle),
    "nine rows under numbered titles": lambda number, puzzle, solution: f"Grid {number + 1}\n{rows_of(puzzle)[:-1]}",
    "81 values with commas": lambda number, puzzle, solution: ",".join(puzzle.replace(".", "0")),
    "sheets with empty cells": lambda number, puzzle, solution: "".join(",".join(row).replace(".", "") + "\n" for row in rows_of(puzzle).split()),
    "boxes": lambda number, puzzle, solution: box_of(puzzle),
    "JSON Lines with other fields": lambda number, puzzle, solution: json.dumps({**fields_of(number), "puzzle": puzzle}),
    "JSON Lines with an escaped string": lambda number, puzzle, solution: json.dumps({"note": f'Day {number}:\n"café"', "puzzle": puzzle}),
    "JSON Lines whose shape varies": lambda number, puzzle, solution: json.dumps(shuffled_record(number, puzzle, solution)),
    "one JSON document of 9 by 9 arrays": lambda number, puzzle, solution: "," * (number > 0) + json.dumps({**fields_of(number), "grid": array_of(puzzle)}),
    "XML": lambda number, puzzle, solution: f'<game id="{number}" data="{puzzle}"/>',
}
FRAMES = {
    "CSV with other columns": ("id,puzzle,level,rating\n", ""),
    "one JSON document of 9 by 9 arrays": ("[\n", "]\n"),
    "XML": ("<bank>\n", "</bank>\n"),
}


def solve_from_pipe(bench, block, repeats, opening="", closing=""):
    """Returns the seconds, and the peak memory in megabytes as the kernel counts it."""
    start = time.perf_counter()
    with subprocess.Popen(bench.sudoku("solve", threads=os.cpu_count()), stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as child:
        child.stdin.writelines([opening.encode(), *itertools.repeat(block, repeats)])
        child.stdin.flush()
        with open(f"/proc/{child.pid}/status") as status:
            peak = int(re.search(r"VmHWM:\s*(\d+)", status.read()).group(1))
        child.stdin.write(closing.encode())
    if child.returncode != 0:
        sys.exit("bench: sudoku could not read a layout")
    return time.perf_counter() - start, peak / 1000


def typical_name(bench):
    return "typical" if "typical" in bench.collections else by_difficulty(bench)[0]


def typical_shuffles(bench):
    name = typical_name(bench)
    source = bench.write("source.txt", itertools.islice(itertools.cycle(bench.collections[name]), 400_000))
    return name, bench.output("shuffle", "--seed", 1, source).split()


def layouts(bench):
    name, puzzles = typical_shuffles(bench)
    records = list(zip(itertools.count(), puzzles, bench.output("solve", bench.write("source.txt", puzzles)).split()))
    cores = os.cpu_count()
    plain = bench.write("plain.txt", puzzles)

    def rows():
        for layout, write in LAYOUTS.items():
            opening, closing = FRAMES.get(layout, ("", ""))
            lines = list(itertools.starmap(write, records))
            path = bench.write("layout.txt", opening.splitlines() + lines + closing.splitlines())
            job = ("solve", "--format", "line")
            if bench.output(*job, path).split() != [solution for _, _, solution in records]:
                sys.exit(f"bench: sudoku misread {layout}")
            commands = {"plain": bench.sudoku(*job, plain), 1: bench.sudoku(*job, path), "all": bench.sudoku(*job, path, threads=cores)}
            times = bench.medians_on_all_cores(commands, 3 * bench.options.runs)
            block = "".join(line + "\n" for line in lines[1:10_001]).encode()
            short, low = solve_from_pipe(bench, block, 100, f"{opening}{lines[0]}\n", closing)
            # XML is parsed only after its memory has been read, and ten million records are beyond its limit.
            long, high = (0, 0) if layout == "XML" else solve_from_pipe(bench, block, 1000, f"{opening}{lines[0]}\n", closing)
            yield [layout, f"{times[1] / times['plain']:.2f}", f"{times[1] / times['all']:.2f}", figure(short),
                   figure(long) if long else "-", *([f"{low:.1f}", f"{high:.1f}"] if long else ["-", "-"])]

    header = ["layout", "time against plain lines", f"speed-up on {cores} threads", "1 million: s", "10 million: s", "1 million: MB", "10 million: MB"]
    print_table(f"Layouts of 400,000 shuffles of {name}. The first two figures are from a file, the others from a pipe on all threads:", header, rows())


def answers(bench):
    name, puzzles = typical_shuffles(bench)
    plain = bench.write("plain.txt", puzzles)

    def written_as(layout):
        opening, closing = FRAMES.get(layout, ("", ""))
        lines = [LAYOUTS[layout](number, puzzle, "") for number, puzzle in enumerate(puzzles)]
        return bench.write(f"{layout}.txt", opening.splitlines() + lines + closing.splitlines())

    jobs = {f"`solve --format {each}`": ("solve", "--format", each, plain) for each in ("csv", "json", "grid", "box")}
    for layout in ("CSV with other columns", "JSON Lines with other fields", "one JSON document of 9 by 9 arrays"):
        jobs[f"`annotate --add solution,clues`, {layout}"] = ("annotate", "--add", "solution,clues", written_as(layout))
    commands = {label: bench.sudoku(*job) for label, job in {"plain": ("solve", plain), **jobs}.items()}
    times = bench.medians(commands, 3 * bench.options.runs)
    rows = ([label, f"{times[label] / times['plain']:.2f}"] for label in jobs)
    print_table(f"Answers to 400,000 shuffles of {name}, on one thread:", ["job", "time against `solve` on plain lines"], rows)


def latency(bench):
    def slowest(name):
        def guesses(puzzle):
            stats = subprocess.run(bench.sudoku("solve", "--stats", puzzle), capture_output=True, text=True, check=False).stderr
            return int(re.search(r"guesses: *(\d+)", stats).group(1))

        return max(bench.collections[name][:400], key=guesses)

    def rows():
        names = by_difficulty(bench)
        for name in dict.fromkeys((names[0], names[-1])):
            puzzle = slowest(name)
            pipes = {tool: ["sh", "-c", f"echo {puzzle} | {tool}"] for tool in ("cat", shlex.quote(str(bench.options.sudoku)))}
            cat, ours = bench.medians_on_all_cores(pipes, 100 * bench.options.runs).values()
            yield [name, figure(ours * 1e3), figure(cat * 1e3), f"{ours / cat:.2f}"]

    header = ["the puzzle with most guesses of 400 from", "sudoku", "cat", "ratio"]
    print_table("`echo PUZZLE | sudoku`, in milliseconds with the shell:", header, rows())


SUITES = {suite.__name__: suite for suite in (speed, library, kernels, threads, layouts, answers, latency)}
