"""Types at the Windows executable in a console, which Wine connects to a pseudo-terminal.

It runs under the host's Python. $SUDOKU_EMULATOR is Wine, and $SUDOKU the executable.
"""

import os
import pty
import re
import select
import tty
import unittest

ROWS = [
    "53..7....",
    "6..195...",
    ".98....6.",
    "8...6...3",
    "4..8.3..1",
    "7...2...6",
    ".6....28.",
    "...419..5",
    "....8..79",
]


class Console(unittest.TestCase):
    def start(self, *arguments):
        self.process, self.terminal = pty.fork()
        if self.process == 0:
            # Wine does this only when the program reads, which may be after the test has typed.
            tty.setraw(0)
            wine = os.environ["SUDOKU_EMULATOR"]
            os.execvpe(wine, [wine, os.environ["SUDOKU"], *arguments], {**os.environ, "LC_ALL": "C.UTF-8"})
        self.addCleanup(os.close, self.terminal)
        self.screen = b""

    def wait_for(self, text):
        """Reads until the screen has the text. Wine draws with escape codes, some of which stand for spaces."""
        while text.replace(" ", "").encode() not in re.sub(rb"\x1b\[[\d;?]*\w|\s", b"", self.screen):
            self.assertTrue(select.select([self.terminal], [], [], 60)[0], self.screen)
            self.screen += os.read(self.terminal, 4096)

    def type_line(self, text):
        os.write(self.terminal, text.encode() + b"\r")

    def test_typing_a_puzzle(self):
        self.start("--color", "never")
        self.wait_for("Ctrl-Z and Enter ends")
        self.type_line("53..q....")
        self.wait_for("type it again")
        for row in ROWS:
            self.type_line(row.replace(".", "·"))
        self.wait_for("345286179")
        self.type_line("\x1a")
        self.assertEqual(os.waitstatus_to_exitcode(os.waitpid(self.process, 0)[1]), 0)

    def test_a_name_beyond_the_code_page(self):
        self.start("судоку.txt")
        self.wait_for("судоку.txt: No such file")
        self.assertEqual(os.waitstatus_to_exitcode(os.waitpid(self.process, 0)[1]), 2)
