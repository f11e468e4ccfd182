"""Verifies every inference of the proofs that `explain --format json` writes.

Usage: check_proofs.py SUDOKU [FILE...]

It knows the rules of Sudoku and the JSON, and nothing of the techniques. A candidate is a tuple of
row, column and digit, and a statement is a candidate and whether it is on.
"""

import copy
import itertools
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

NINE = range(1, 10)


class Unproved(Exception):
    pass


def require(condition, complaint):
    if not condition:
        raise Unproved(complaint)


def box_of(row, column):
    return (row - 1) // 3 * 3 + (column - 1) // 3 + 1


def candidate_of(item):
    return int(item["cell"][1]), int(item["cell"][3]), item["digit"]


def statement_of(inference):
    return candidate_of(inference), inference["on"]


def are_rivals(one, other):
    if one[:2] == other[:2]:
        return one[2] != other[2]
    return one[2] == other[2] and (one[0] == other[0] or one[1] == other[1] or box_of(*one[:2]) == box_of(*other[:2]))


def members_of(need):
    """One of them is on in any solution."""
    if "cell" in need:
        return {candidate_of({**need, "digit": digit}) for digit in NINE}
    kind, number = need["unit"].split()
    unit_of = {"row": lambda row, column: row, "column": lambda row, column: column, "box": box_of}[kind]
    return {(row, column, need["digit"]) for row in NINE for column in NINE if unit_of(row, column) == int(number)}


def follow(branch, possible, tally):
    """Returns the statements of a branch, each of which follows from the first."""
    statements = [statement_of(inference) for inference in branch["inferences"]]
    for index, inference in enumerate(branch["inferences"][1:], 1):
        require(all(parent < index for parent in inference["from"]), "an inference relies on a later one")
        parents = [statements[parent] for parent in inference["from"]]
        left = possible - {candidate for candidate, is_on in parents if not is_on}
        candidate, is_on = statements[index]
        if is_on:
            require(members_of(inference["last_in"]) & left <= {candidate}, f"{candidate} is not the last")
        elif "proof" in inference:
            tally["inner " + inference["proof"]["kind"]] += 1
            verify(inference["proof"], left, [(candidate, False)], tally)
        else:
            require(any(on and are_rivals(rival, candidate) for rival, on in parents), f"{candidate} has no rival")
        tally["inferences"] += 1
    return statements


def alternatives_of(proof, possible, tally):
    """Lists of statements. In any solution, all of one list hold."""
    branches = [follow(branch, possible, tally) for branch in proof["branches"]]
    kind = proof["kind"]
    if kind == "pattern":
        choices = itertools.product(*(members_of(need) & possible for need in proof["of"]))
        return [[(each, True) for each in choice] for choice in choices if not are_rivals(choice[0], choice[-1])]
    first, first_is_on = branches[0][0]
    if kind == "cases":
        assumed = {branch[0][0] for branch in branches if branch[0][1]}
        require(members_of(proof["of"][0]) & possible <= assumed, "a case is missing")
        return [branch[-1:] for branch in branches]
    if kind == "either-way":
        require(branches[1][0] == (first, not first_is_on), "the two ways are not opposites")
        return [branch[-1:] for branch in branches]
    [chain] = branches
    last, last_is_on = chain[-1]
    if kind == "contradiction":
        require((last, not last_is_on) in chain, "there is no contradiction")
        return [[(first, not first_is_on)]]
    if kind == "chain":
        return [[(first, not first_is_on)], chain[-1:]]
    require(kind == "cycle" and last_is_on and not first_is_on and are_rivals(first, last), "the loop is open")
    inferences = proof["branches"][0]["inferences"]
    require(all(each["from"] == [index] for index, each in enumerate(inferences[1:])), "the loop cannot be reversed")
    return [chain, [(candidate, not is_on) for candidate, is_on in chain]]


def verify(proof, possible, conclusions, tally):
    for statements in alternatives_of(proof, possible, tally):
        for candidate, is_on in conclusions:
            has_rival = any(on and are_rivals(rival, candidate) for rival, on in statements)
            require((candidate, is_on) in statements or (has_rival and not is_on), f"nothing follows for {candidate}")


def proofs_in(answer):
    """Yields each proof, the candidates that the steps before it leave, and its conclusions."""
    possible = set(itertools.product(NINE, repeat=3))

    def place(placed):
        possible.difference_update([each for each in possible if are_rivals(each, placed)])

    for cell, symbol in enumerate(answer["puzzle"]):
        if symbol != ".":
            place((cell // 9 + 1, cell % 9 + 1, int(symbol)))
    for step in answer["steps"]:
        placed, removed = ([candidate_of(each) for each in step[key]] for key in ("place", "remove"))
        require("proof" in step or step["score"] < 6.5 or "exclusion" in step["technique"], "a chain has no proof")
        if "proof" in step:
            yield step["proof"], set(possible), [(each, True) for each in placed] + [(each, False) for each in removed]
        possible.difference_update(removed)
        for each in placed:
            place(each)
    require("".join(str(digit) for _, _, digit in sorted(possible)) == answer["solution"], "the steps do not solve it")


def refuses_when_spoilt(proof, possible, conclusions):
    """A checker that passes a proof with a wrong digit in it is worth nothing."""
    spoilt = copy.deepcopy(proof)
    for inference in spoilt["branches"][0]["inferences"][1::2]:
        inference["digit"] = inference["digit"] % 9 + 1
    try:
        verify(spoilt, possible, conclusions, Counter())
    except Unproved:
        return True
    return False


def main():
    here = Path(__file__).resolve().parent
    files = sys.argv[2:] or [here / "chains.txt", here.parents[1] / "puzzles/diabolical.txt"]
    output = subprocess.run([sys.argv[1], "explain", "--format", "json", *files], stdout=subprocess.PIPE, check=True).stdout
    tally = Counter()
    for answer in map(json.loads, output.splitlines()):
        try:
            for proof, possible, conclusions in proofs_in(answer):
                verify(proof, possible, conclusions, tally)
                tally[proof["kind"]] += 1
                if tally[proof["kind"]] == 1:
                    require(refuses_when_spoilt(proof, possible, conclusions), "a spoilt proof passes")
        except Unproved as complaint:
            sys.exit(f"{answer['file']}:{answer['line']}: {complaint}")
    print(dict(tally))
    kinds = {"chain", "cycle", "cases", "either-way", "contradiction", "inner pattern", "inner chain"}
    if not sys.argv[2:] and kinds - set(tally):
        sys.exit(f"there was no proof of these kinds: {kinds - set(tally)}")


main()
