"""Types at the program through a pseudo-terminal."""

import os
import pty
import select
import subprocess
import termios
import unittest
from pathlib import Path

from support import AMBIGUOUS, MISTYPED, PUZZLE, SOLUTION, SUDOKU, rows_of, sudoku

ERASE_LINE = "\r\x1b[K"


class Terminal:
    """Runs the program with a terminal for its three streams, unless its output is sent elsewhere."""

    def __init__(self, *arguments, stdout=None, **variables):
        self.master, slave = pty.openpty()
        modes = termios.tcgetattr(slave)
        modes[1] &= ~termios.OPOST
        modes[3] &= ~termios.ECHO
        termios.tcsetattr(slave, termios.TCSANOW, modes)
        environment = {"TERM": "xterm", **variables}
        self.process = subprocess.Popen([SUDOKU, *arguments], stdin=slave, stdout=stdout or slave, stderr=slave, env=environment)
        os.close(slave)
        self.unread = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.master)

    def type(self, *lines):
        for line in lines:
            os.write(self.master, f"{line}\n".encode())

    def read_more(self):
        """Returns whether more has come, within a minute and before the program's end."""
        try:
            more = os.read(self.master, 4096) if select.select([self.master], [], [], 60)[0] else b""
        except OSError:
            more = b""
        self.unread += more.decode()
        return bool(more)

    def expect(self, text):
        """Waits for the text, and returns what has come before it."""
        while text not in self.unread:
            if not self.read_more():
                raise AssertionError(f"{text!r} did not come, but {self.unread!r} did")
        before, _, self.unread = self.unread.partition(text)
        return before

    def finish(self):
        """Presses Ctrl-D, and returns the rest of the output and the exit status."""
        os.write(self.master, b"\x04")
        while self.read_more():
            pass
        return self.unread, self.process.wait()


class Typing(unittest.TestCase):
    def test_a_row_of_the_wrong_length_is_reported_at_once_and_can_be_typed_again(self):
        rows = rows_of(PUZZLE)
        with Terminal() as terminal:
            terminal.expect("nine rows of nine cells")
            terminal.type(rows[0][1:])
            terminal.expect("row 1 has 8 cells, expected 9; type it again\n")
            terminal.type(*rows[:2], "")
            terminal.expect("row 3 is empty")
            terminal.type(rows[2], "", " ".join(rows[3][:8]))
            terminal.expect("row 4 has 8 cells")
            terminal.type("8...6..l3")
            terminal.expect("row 4: 'l' is not a digit or a blank; type it again\n")
            terminal.type(*rows[3:8], rows[8] + "1")
            terminal.expect("row 9 has 10 cells, expected 9; type it again\n")
            terminal.type(rows[8])
            self.assertEqual(terminal.expect("\n".join(rows_of(SOLUTION)) + "\n"), "")
            self.assertEqual(terminal.finish(), ("", 0))

    def test_a_grid_can_be_dropped_but_is_not_lost_at_the_end(self):
        rows = rows_of(PUZZLE)
        for typed in (2, 3):
            with self.subTest(typed), Terminal("-f", "line") as terminal:
                terminal.type(*rows[:typed], "", "")
                terminal.expect(f"dropped {typed} rows; start again with row 1\n")
                terminal.type(*rows, *rows[:4])
                self.assertEqual(terminal.finish(), (f"{SOLUTION}\ninvalid\nsudoku: <stdin>:10: 4 rows, expected 9\n", 2))

    def test_progress_can_be_typed_for_a_hint(self):
        with Terminal("hint", PUZZLE, "-") as terminal:
            terminal.expect("Type the grid with your digits")
            terminal.type("531.7...", "531.7....", *rows_of(PUZZLE)[1:])
            terminal.expect("r1c3 is wrong")

    def test_any_layout_can_be_pasted(self):
        texts = [sudoku("convert", "-f", layout, PUZZLE).stdout for layout in ("line", "box", "marks", "csv", "json")]
        texts.append("1\n" + PUZZLE)
        texts.append("\n".join(f"{number} | {' '.join(row)}" for number, row in enumerate(rows_of(PUZZLE), 1)))
        for text in texts:
            with self.subTest(text), Terminal("-f", "line") as terminal:
                terminal.expect("has more.\n")
                terminal.type(*text.splitlines())
                self.assertEqual(terminal.finish(), (SOLUTION + "\n", 0))

    def test_pasted_grids_are_answered_as_from_a_file_and_before_the_end_of_input(self):
        samples = sorted((Path(__file__).parents[1] / "input/formats").glob("*grid*"))
        texts = [path.read_text() for path in samples if not path.name.startswith("bad-")]
        self.assertGreater(len(texts), 10)
        for text in texts:
            with self.subTest(text), Terminal("convert", "-f", "line") as terminal:
                terminal.expect("has more.\n")
                terminal.type(*text.splitlines(), "")
                self.assertEqual(terminal.expect(sudoku("convert", "-f", "line", text=text).stdout), "")
                self.assertEqual(terminal.finish(), ("", 0))

    def test_a_broken_puzzle_gets_advice_without_being_typed_twice(self):
        with Terminal() as terminal:
            terminal.type(*rows_of(MISTYPED))
            terminal.expect("unsolvable\n")
            terminal.expect("likeliest:\n  the 2 in r1c6 belongs in r1c7\n")
            terminal.type(AMBIGUOUS)
            terminal.expect("a clue may be missing")
            self.assertEqual(terminal.finish()[1], 1)
        with Terminal(MISTYPED) as terminal:
            terminal.expect("the 2 in r1c6 belongs in r1c7")

    def test_pipes_and_quiet_runs_get_no_help(self):
        self.assertEqual(sudoku(text=AMBIGUOUS).stderr, "")
        self.assertNotIn("belongs", sudoku(MISTYPED).stderr)
        short_row = "\n".join([PUZZLE[:8], *rows_of(PUZZLE)[1:]])
        self.assertEqual(sudoku(text=short_row).stdout, "invalid\n")
        with Terminal("--quiet") as terminal:
            terminal.type(MISTYPED)
            self.assertEqual(terminal.finish(), ("unsolvable\n", 1))


class Display(unittest.TestCase):
    def test_givens_are_in_colour_unless_that_is_turned_off(self):
        for variables, has_colour in (({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)):
            with self.subTest(variables), Terminal("-f", "box", PUZZLE, **variables) as terminal:
                self.assertEqual("\x1b[1;36m5\x1b[0m" in terminal.expect(" 1 "), has_colour)

    def test_a_long_run_shows_its_progress(self):
        with Terminal("generate", "1000000000", stdout=subprocess.DEVNULL) as terminal:
            terminal.expect("puzzles done in ")

    def test_a_search_shows_how_close_it_is(self):
        with Terminal("generate", "--score", "11.9") as terminal:
            terminal.expect("; closest so far: ")

    def test_progress_is_erased_before_an_answer(self):
        with Terminal("generate", "100000", "--clues", "17") as terminal:
            terminal.expect("done in ")
            line = terminal.expect("\n")
            self.assertEqual(len(line.rpartition(ERASE_LINE)[2]), 81)
