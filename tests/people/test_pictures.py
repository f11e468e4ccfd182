"""Reads the pictures back, and compares what they draw with what the other formats say."""

import json
import re
import unittest
from xml.etree import ElementTree

from support import AMBIGUOUS, MISTYPED, PUZZLE, SOLUTION, sudoku

SVG = "{http://www.w3.org/2000/svg}"
CELL = 60


def pictures_in(html):
    return [ElementTree.fromstring(svg) for svg in re.findall("<svg.*?</svg>", html, re.DOTALL)]


def cell_at(x, y):
    return int(float(y)) // CELL * 9 + int(float(x)) // CELL


def candidate_at(x, y):
    digit = int(float(y)) % CELL // 20 * 3 + int(float(x)) % CELL // 20 + 1
    return f"r{cell_at(x, y) // 9 + 1}c{cell_at(x, y) % 9 + 1}", digit


def digits_with(picture, style):
    """Returns, for each cell, the digits that are written in that style."""
    cells = [""] * 81
    for text in picture.iterfind(f"{SVG}g[@{style}]/{SVG}text"):
        cells[cell_at(text.get("x"), text.get("y"))] += text.text
    return cells


def line_of(cells):
    return "".join(cell or "." for cell in cells)


def all_digits(picture):
    return line_of(map(str.__add__, digits_with(picture, "font-weight='bold'"), digits_with(picture, "font-style='italic'")))


class Grids(unittest.TestCase):
    def test_givens_and_filled_digits_differ_in_more_than_colour(self):
        picture = ElementTree.fromstring(sudoku("-f", "svg", PUZZLE).stdout)
        self.assertEqual(line_of(digits_with(picture, "font-weight='bold'")), PUZZLE)
        self.assertEqual(all_digits(picture), SOLUTION)

    def test_a_position_keeps_its_givens_apart_from_later_digits(self):
        picture = ElementTree.fromstring(sudoku("explain", "--steps", "5", "-f", "svg", PUZZLE).stdout)
        self.assertEqual(line_of(digits_with(picture, "font-weight='bold'")), PUZZLE)
        self.assertEqual(all_digits(picture).count("."), PUZZLE.count(".") - 5)

    def test_a_wrong_digit_is_framed_and_not_corrected(self):
        progress = "5316" + PUZZLE[4:]
        for layout in ("html", "svg"):
            [picture] = pictures_in(sudoku("hint", "-f", layout, PUZZLE, progress).stdout)
            self.assertEqual(all_digits(picture), progress)
            self.assertEqual([cell_at(frame.get("x"), frame.get("y")) for frame in picture.iterfind(f"{SVG}rect[@rx]")], [2])

    def test_pencil_marks_are_drawn(self):
        marks = sudoku("convert", "-f", "marks", PUZZLE).stdout
        picture = ElementTree.fromstring(sudoku("convert", "-f", "svg", text=marks).stdout)
        expected = [digits if len(digits) > 1 else "" for digits in re.findall(r"\d+", marks)]
        self.assertEqual(digits_with(picture, "font-size='16'"), expected)

    def test_a_booklet_has_the_puzzles_their_levels_and_their_solutions_in_order(self):
        request = ["generate", "300", "--seed", "1"]
        bank = json.loads(sudoku(*request, "--add", "level", "-f", "json-array").stdout)
        html = sudoku(*request, "-f", "html", "--answers", "-j", "3").stdout
        pictures = pictures_in(html)
        self.assertEqual([line_of(digits_with(each, "font-weight='bold'")) for each in pictures], [made["puzzle"] for made in bank] * 2)
        self.assertEqual([all_digits(each) for each in pictures], [made[key] for key in ("puzzle", "solution") for made in bank])
        self.assertEqual(re.findall(r"<b>(\d+)</b> <span>(\w+)", html)[:300], [(str(number), made["level"]) for number, made in enumerate(bank, 1)])

    def test_a_broken_record_keeps_its_number_and_says_what_is_wrong(self):
        done = sudoku("convert", "-f", "html", "--answers", text="\n".join([PUZZLE[1:], MISTYPED, AMBIGUOUS, PUZZLE]))
        self.assertEqual(done.returncode, 2)
        self.assertEqual(re.findall(r"<b>(\d+)</b> <span>(.*?)<", done.stdout),
                         [("1", "invalid"), ("2", "no solution"), ("3", "several solutions"), ("4", "easy"), ("4", "solution")])

    def test_a_page_needs_nothing_else_and_text_stays_text(self):
        for command in ("convert", "explain"):
            html = sudoku(command, "-f", "html", "--title", '</title><script>"&', text=f"{PUZZLE}\n<{PUZZLE[1:]}").stdout
            self.assertIn("<h1>&lt;/title&gt;&lt;script&gt;&quot;&amp;</h1>", html)
            self.assertNotRegex(html, r"<script|src=|url\(|@import|href=\"(?!data:)|'<'")

    def test_too_many_grids_end_the_run_with_no_half_page(self):
        for arguments in (["--all", "--limit", "0", "-f", "html", "." * 81], ["-f", "svg", PUZZLE, PUZZLE], ["explain", "-f", "html", *[PUZZLE] * 21]):
            done = sudoku(*arguments)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn("there are more", done.stderr)


class Steps(unittest.TestCase):
    def test_each_step_is_drawn_with_its_removals_and_its_links(self):
        puzzle = sudoku("generate", "--seed", "1", "--technique", "alternating-chain").stdout
        steps = json.loads(sudoku("explain", "-f", "json", text=puzzle).stdout)["steps"]
        html = sudoku("explain", "-f", "html", text=puzzle).stdout
        self.assertEqual(html.count("<li>"), len(steps))
        pictures = {picture.get("aria-label"): picture for picture in pictures_in(html)}
        self.assertLess(len(pictures), len(steps) / 2)
        links = 0
        for number, step in enumerate(steps, 1):
            if not step["remove"]:
                continue
            picture = pictures[f"Step {number}"]
            struck = {candidate_at(ring.get("cx"), ring.get("cy")) for ring in picture.iter(f"{SVG}circle") if ring.get("stroke") is None}
            self.assertEqual(struck, {(gone["cell"], gone["digit"]) for gone in step["remove"]})
            arrows = [path for path in picture.iter(f"{SVG}path") if "Q" in path.get("d")]
            for arrow in arrows:
                self.assertTrue(all(0 <= float(number) <= 9 * CELL for number in re.findall(r"-?[\d.]+", arrow.get("d"))))
            if step.get("proof", {}).get("kind") == "chain":
                inferences = step["proof"]["branches"][0]["inferences"]
                self.assertEqual(["stroke-dasharray" not in arrow.attrib for arrow in arrows], [each["on"] for each in inferences[1:]])
                links += len(arrows)
        self.assertGreater(links, 4)
