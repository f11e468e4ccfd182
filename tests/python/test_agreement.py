"""The module gives the same results as the command."""

import json
import random

import pytest
import sudoku_filter as sf
from support import CLASHING, EMPTY, EXTREME, MINIMAL, PUZZLE, ROOT, SOLUTION, TWO_SOLUTIONS, command, digits, rows


def pairs(found):
    return [",".join(pair) for pair in zip(*found, strict=True)]


def columns(table, *names):
    header, *records = (line.split(",") for line in table)
    return [",".join(record[header.index(name)] for name in names) for record in records]


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize(
    ("count", "options", "flags"),
    [
        (2000, {}, ""),
        (100, {"difficulty": "Hard"}, "--difficulty hard"),
        (20, {"difficulty": ["easy", "hard"], "symmetry": "mirror"}, "--difficulty easy,hard --symmetry mirror"),
        (20, {"clues": (30, 35)}, "--clues 30-35"),
        (20, {"clues": (0, 81)}, "--clues 0-81"),
        (3, {"clues": 18}, "--clues 18"),
        (5, {"score": (4, 4.5), "technique": "XY-wing"}, "--score 4-4.5 --technique xy-wing"),
        (3, {"pattern": PUZZLE}, f"--pattern {PUZZLE}"),
        (3, {"solved": True}, "--solved"),
    ],
)
def test_generate(count, options, flags, threads):
    expected = columns(command(f"generate {count} --seed 5 -f csv {flags}"), "puzzle", "solution")
    assert len(expected) == count
    assert pairs(sf.generate(count, seed=5, threads=threads, **options)) == expected


def test_calls_without_a_seed_differ():
    assert sf.generate() != sf.generate()
    puzzle, solution = sf.shuffle(PUZZLE, SOLUTION)
    assert sf.solve(puzzle) == solution != sf.shuffle(SOLUTION)


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({"minimal": True}, "--minimal"),
        ({"same_cells": True}, "--same-cells"),
        ({"minus": 0, "difficulty": "medium"}, "--minus 0 --difficulty medium"),
    ],
)
def test_neighbours(options, flags):
    expected = columns(command(f"neighbours -f csv {flags}", MINIMAL[:1]), "puzzle", "solution")
    assert expected
    assert pairs(sf.neighbours(MINIMAL[0], **options)) == expected


def test_count():
    assert [sf.count(puzzle) for puzzle in (CLASHING, PUZZLE, TWO_SOLUTIONS, EMPTY)] == [0, 1, 2, 2]
    several = (ROOT / "puzzles/multiple.txt").read_text().split()
    expected = list(map(int, command("count --limit 0", several)))
    assert [sf.count(puzzle, None) for puzzle in several] == expected == sf.solve_batch(several, limit=0)[1]


def test_rate():
    puzzles = [*MINIMAL, EXTREME]
    ratings = sf.rate_batch(puzzles, threads=3)
    assert ["\t".join(map(str, rating)) for rating in ratings] == command("rate", puzzles)
    assert sf.rate(MINIMAL[7]) == ratings[7]


def test_transformations():
    solutions = sf.solve_batch(MINIMAL)[0]
    assert sf.canonical_batch(MINIMAL) == command("canon", MINIMAL)
    assert sf.minimize_batch(solutions) == command("minimize", solutions)
    minimal = command("minimize --seed 3 --symmetry flip", solutions)
    assert sf.minimize_batch(solutions, seed=3, symmetry="flip", threads=3) == minimal
    assert sf.minimize(solutions[150], seed=3, symmetry="flip", index=150) == minimal[150]

    shuffled, moved = sf.shuffle_batch(MINIMAL, solutions, seed=3)
    assert shuffled == command("shuffle --seed 3", MINIMAL)
    assert sf.solve_batch(shuffled)[0] == moved
    assert sf.shuffle_batch(MINIMAL[150:], seed=3, index=150) == shuffled[150:]
    assert sf.shuffle(MINIMAL[150], seed=3, index=150) == shuffled[150]


def test_hints_lead_to_the_solution():
    puzzle = MINIMAL[[rating.level for rating in sf.rate_batch(MINIMAL)].index("diabolical")]
    board, solution = rows(digits(puzzle)), rows(digits(sf.solve(puzzle)))
    removed = []
    while hint := sf.hint(board):
        assert board[hint.row][hint.column] == 0
        board[hint.row][hint.column] = hint.digit
        removed += [candidate for step in hint.steps for candidate in step.removed]
    assert board == solution
    assert removed
    assert all(solution[row][column] != digit for row, column, digit in removed)

    hint = sf.hint(puzzle)
    assert f"r{hint.row + 1}c{hint.column + 1}" in command("hint", [puzzle])[-1]


def random_reply(puzzle, chance):
    """Puts together a reply from prose, tags, and sound, wrong and damaged grids in many layouts."""

    def grid():
        cells = list(chance.choice([SOLUTION, SOLUTION, puzzle]))
        for _ in range(chance.choice([0, 0, 1, 3])):
            cells[chance.randrange(81)] = chance.choice(".123456789")
        separator = chance.choice(["", " ", ",", " | "])
        lines = [separator.join(row) for row in rows(cells)]
        text = chance.choice(["".join(cells), "\n".join(lines), json.dumps(rows(digits("".join(cells))))])
        return text[: chance.randrange(len(text))] if chance.random() < 0.2 else text

    words = ["<think>", "</think>", "The answer is:", "```", "Row 1 has 4, 5 and 2.", "Voilà ✓", "", '{"solution":']
    parts = [grid() if chance.random() < 0.5 else chance.choice(words) for _ in range(chance.randrange(5))]
    return chance.choice(["\n", "\n\n", " "]).join(parts)


def test_grade():
    chance = random.Random(1)
    puzzles = chance.choices([PUZZLE, TWO_SOLUTIONS, CLASHING, SOLUTION], [20, 1, 1, 1], k=3000)
    records = [{"puzzle": puzzle, "reply": random_reply(puzzle, chance)} for puzzle in puzzles]
    flags = "--add status,right,wrong,accuracy --puzzle-field puzzle --solution-field reply"
    graded = list(map(json.loads, command(f"annotate {flags}", map(json.dumps, records))))
    assert len(graded) == len(records)
    assert {record["status"] for record in graded} == {"ok", "wrong-solution", "multiple", "unsolvable"}
    for record in graded:
        expected = record["status"], record["right"], record["wrong"], pytest.approx(record["accuracy"], abs=1e-4)
        assert sf.grade(record["puzzle"], record["reply"]) == expected, record


def test_grade_takes_grids_and_any_text():
    assert sf.grade(PUZZLE, rows(digits(SOLUTION))) == sf.grade(PUZZLE, f"\ud83d\0\n{SOLUTION}") == ("ok", 53, 0, 1.0)
    assert sf.grade(PUZZLE, None) == ("wrong-solution", 0, 0, 0.0)
