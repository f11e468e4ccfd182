"""What the reader's tests share. They use the executable that $SUDOKU names, as a user would."""

import csv
import json
import os
import subprocess
import tempfile
from pathlib import Path

SUDOKU = os.environ["SUDOKU"]

# Three puzzles and their solutions. T is a wrong solution of P.
P = "1..4..982...8.....9.....1..65..8..1.2.9.6.87....29.....3....657.......2...1.4...."
S = "175436982362819745984572136653784219249165873817293564438921657796358421521647398"
Q = "3....68.4.2.9......68....35....7.69.....3..1.....2.3.8.7..........39..4......428."
T = "397156824425983176168247935843571692259638417716429358974812563682395741531764289"
R = "....54......3.74..5.....2....6........1..9.7...91..54..4..9...5.6..82.97.....63.."
U = "923854761618327459574961238786245913451639872239178546142793685365482197897516324"

SCRATCH = tempfile.TemporaryDirectory()


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


def saved(name, content):
    path = Path(SCRATCH.name, name)
    path.write_bytes(as_bytes(content))
    return str(path)


def run(command, content="", *more):
    """Runs `sudoku` with the content on standard input. The output comes back as text."""
    done = subprocess.run([SUDOKU, *command.split(), *more], input=as_bytes(content), capture_output=True)
    done.stdout, done.stderr = done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
    return done


def table_of(done):
    return list(csv.DictReader(done.stdout.splitlines()))


def statuses_of(done):
    return [row["status"] for row in table_of(done)]


def rows(grid):
    return "".join(" ".join(grid[i:i + 9]) + "\n" for i in range(0, 81, 9))


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)
