"""Properties that the reader has in every container, tried on seeded random banks."""

import os
import random
import re
import shutil
import subprocess
import unittest

from containers import CONTAINERS
from support import SUDOKU, P, S, W, rows, run, saved, statuses_of, table_of

ROUNDS = int(os.environ.get("SUDOKU_ROUNDS", "12"))
PAIRS = [(row["puzzle"], row["solution"]) for row in table_of(run("generate 200 --seed 5 -f csv"))]

GRID_NAMES = [("puzzle", "solution"), ("quizzes", "solutions"), ("Question", "Answer"), ("grid", "model_answer")]
AWKWARD_NAMES = ["id", "4o_time", "2024", "time (s, ms)", "a;b|c", "notes (a, b, c)", "{meta}", "[0]", "x", "from",
                 "type", "value", "puzzle_id", "puzzle_time", "source", "é", "log", "tries", "content", "p.1"]
AWKWARD_VALUES = [
    lambda dice: dice.randrange(10 ** dice.randrange(1, 20)),
    lambda dice: 1712345600000 + dice.randrange(1000),
    lambda dice: dice.random() / 10 ** dice.randrange(8),
    lambda dice: dice.choice([None, True, float("nan"), float("inf"), "", {}, []]),
    lambda dice: dice.choice(["sudoku.example", "puzzle", "web", "1..10", "N/A", "2026-12-30T04:28:46.100200Z"]),
    lambda dice: "".join(dice.choices(['"', ",", ";", "\t", "|", "\n", "{", "}", "[", "]", "<b>", "&", "\\", " ",
                                       "é", "😀", "12", "word"], k=dice.randrange(1, 8))),
    lambda dice: f"{dice.getrandbits(128):032x}",
    lambda dice: [1712345600912 + step for step in range(dice.randrange(1, 12))],
    lambda dice: [{"at": 1712345600912, "score": 0.7000000000000001, "tags": ["a", None]}] * dice.randrange(1, 4),
    lambda dice: {"loss": [dice.random() for _ in range(30)], "shape": [[1, 2], [3, 4]], "name": "run 7"},
]
HARMS = {
    "cut": lambda dice, grid: grid[:dice.randrange(9, 81)],
    "blank": lambda dice, grid: dice.choice(["", None]),
    "replaced": lambda dice, grid: dice.choice(["TODO", "N/A", "timed out", "Sorry, I cannot", {"error": "late"}]),
}


def random_bank(dice, size):
    """Returns the records, and the names of their puzzle and solution."""
    names = dice.choice(GRID_NAMES)
    others = {name: dice.choice(AWKWARD_VALUES) for name in dice.sample(AWKWARD_NAMES, dice.randrange(5))}
    order = dice.sample([*names, *others], len(others) + 2)
    records = []
    for pair in dice.sample(PAIRS, size):
        fields = {**dict(zip(names, pair)), **{name: make(dice) for name, make in others.items()}}
        records.append({name: fields[name] for name in order})
    return records, names


def banks(seed):
    dice = random.Random(seed)
    for round_ in range(ROUNDS):
        yield dice, *random_bank(dice, (1, 2, 5, 200)[round_ % 4])


class Properties(unittest.TestCase):
    def test_harmless_changes_change_nothing(self):
        for _, records, (puzzle, solution) in banks(1):
            expected = [{"puzzle": record[puzzle], "solution": record[solution], "status": "ok"} for record in records]
            for container, write in CONTAINERS.items():
                with self.subTest(container, text=write(records)[:1000]):
                    done = run("check -f csv", write(records))
                    self.assertEqual((table_of(done), done.returncode), (expected, 0), done.stderr)
                    self.assertNotIn("warning", done.stderr)

    def test_harm_is_never_silent(self):
        for dice, records, names in banks(2):
            for container, write in CONTAINERS.items():
                index = dice.choice([0, len(records) // 2, len(records) - 1])
                name, harm = dice.choice(names), dice.choice(list(HARMS))
                harmed = [*records]
                harmed[index] = {**records[index], name: HARMS[harm](dice, records[index][name])}
                with self.subTest(container, harm=harm, name=name, index=index, text=write(harmed)[:1000]):
                    done = run("check -f csv", write(harmed))
                    self.assertGreater(done.returncode, 0)
                    # An empty field called `solution` is a doubt, and no wrong answer.
                    is_doubt = harm == "blank" and name in ("solution", "solutions")
                    self.assertEqual([status != "ok" for status in statuses_of(done)],
                                     [each == index and not is_doubt for each in range(len(records))], done.stderr)

    def test_the_container_does_not_matter(self):
        for dice, records, (puzzle, solution) in banks(3):
            reply, other = dice.choice(["response", "reply", "model_output"]), dice.choice(["guess", "second"])
            for record in records:
                truth = record[solution]
                name = dice.choice([puzzle, solution])
                change = dice.choice([*HARMS.values(), *[lambda _, grid: grid] * 4, lambda _, grid: S])
                record[name] = change(dice, record[name])
                record[reply] = dice.choice([truth, f"I get {truth}.", f"So:\n{rows(truth)}", W, "Sorry", "", None])
                record[other] = dice.choice([truth, truth, W, "", "none"])
            # Without one sound puzzle, nothing shows that a file is a bank at all.
            records.insert(dice.randrange(len(records) + 1), {**records[0], puzzle: P, solution: S, reply: S, other: S})
            results = {container: statuses_of(run("check -f csv", write(records)))
                       for container, write in CONTAINERS.items()}
            for container, statuses in results.items():
                with self.subTest(container, text=CONTAINERS[container](records)[:1000]):
                    self.assertEqual(len(statuses), len(records))
                    self.assertEqual(statuses, results["CSV"])

    @unittest.skipUnless(shutil.which("valgrind"), "Valgrind counts the instructions")
    def test_work_is_linear(self):
        def instructions(text, expected):
            done = subprocess.run(["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null",
                                   SUDOKU, "check", "-qj1", "-fcsv", saved("repeats", text)], capture_output=True, text=True, check=False)
            self.assertRegex(" ".join(statuses_of(done)), f"^{expected}$")
            return int(re.search(r"I\s+refs:\s+([\d,]+)", done.stderr).group(1).replace(",", ""))

        units = ["x ", "| - ", S + " hmm\n", "1 2 3 ", "...\n", '"', "[", "{}", "<a>", ",", " # ", "é", "\\"]
        def replies(texts):
            return [{"puzzle": P, "answer": f"{text}\n\nSo: {S}"} for text in texts]

        all_ok = " ".join(["ok"] * len(units))
        places = {
            "lines": (lambda texts: "".join(f"{P}\n\n{text}\n\n" for text in texts) + P, "ok .* ok"),
            "empty rows": (lambda texts: "a,b\n" + ",\n" * len(texts[0]) + f"1,{P}\n", "ok"),
            "unbalanced quotes": (lambda texts: f"puzzle,note\n{P},a\n" + 'a","\n' * len(texts[0]), "ok( invalid)+"),
            **{name: (lambda texts, write=CONTAINERS[name]: write(replies(texts)), all_ok)
               for name in ("CSV", "JSON Lines", "XML elements")},
        }
        for place, (write, expected) in places.items():
            with self.subTest(place):
                small, large = (instructions(write([unit * (size // len(unit)) for unit in units]), expected)
                                for size in (2_000, 20_000))
                self.assertLess(large, 15 * small)
