"""Opens the pages in Chromium, and prints them. It needs `chromium` and Poppler's tools on the PATH."""

import math
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import AMBIGUOUS, MISTYPED, PUZZLE, sudoku

PAPERS = ("A4", "Letter")
LONG_TITLE = "A very long title, of the kind that takes more than the two lines that there is room for. " * 3


def in_chromium(html, *options):
    """Opens the page. Returns what Chromium writes, and the PDF if it has printed one."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "page.html").write_text(html)
        # Chromium will not start as root with its sandbox on.
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        done = subprocess.run(["chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
                               "--disable-background-networking", "--disable-component-update", "--disable-sync",
                               "--user-data-dir=profile", *as_root, *options, "page.html"],
                              cwd=folder, capture_output=True, text=True, check=True, timeout=300)
        pdf = Path(folder, "page.pdf")
        return done.stdout, pdf.read_bytes() if pdf.exists() else None


def printed(html, paper):
    """Returns each page as rows of pixels, where `#` is dark."""
    sized = html.replace("</style>", f"@page {{ size: {paper} }}</style>")
    _, pdf = in_chromium(sized, "--no-pdf-header-footer", "--print-to-pdf=page.pdf")
    images = subprocess.run(["pdftoppm", "-gray", "-r", "100"], input=pdf, capture_output=True, check=True).stdout
    shades = bytes(ord("#") if grey < 100 else ord(" ") for grey in range(256))
    pages = []
    while header := re.match(rb"P5\s(\d+) (\d+)\s255\s", images):
        width, height = int(header[1]), int(header[2])
        pixels = images[header.end():header.end() + width * height].translate(shades).decode()
        pages.append([pixels[start:start + width] for start in range(0, len(pixels), width)])
        images = images[header.end() + width * height:]
    return pages


def count_whole_grids(page):
    """Counts the grids by their four thick lines across, and fails if a grid has only some of them."""
    lines_by_edge = {}
    for y, row in enumerate(page):
        for line in re.finditer("#{250,}", row):
            edge = next((known for known in lines_by_edge if abs(known - line.start()) < 6), line.start())
            lines = lines_by_edge.setdefault(edge, [])
            if not lines or y > lines[-1][0] + 8:
                lines.append((y, len(line[0])))
    grids = 0
    for lines in lines_by_edge.values():
        assert len(lines) % 4 == 0, "a grid is cut in two"
        for (top, width), (bottom, _) in zip(lines[::4], lines[3::4]):
            assert abs(bottom - top - width) < 12, "a grid is not square"
            grids += 1
    return grids


class Printing(unittest.TestCase):
    def test_a_booklet_has_the_right_grids_on_each_page(self):
        for per_page in (1, 2, 4, 6):
            html = sudoku("generate", "7", "--seed", "1", "-f", "html", "--answers", "--per-page", str(per_page), "--title", LONG_TITLE).stdout
            expected = [min(per_page, 7 - page * per_page) for page in range(math.ceil(7 / per_page))] + [6, 1]
            for paper in PAPERS:
                with self.subTest(per_page=per_page, paper=paper):
                    self.assertEqual([count_whole_grids(page) for page in printed(html, paper)], expected)

    def test_no_picture_of_a_step_is_cut_in_two(self):
        hard = sudoku("generate", "--seed", "1", "--technique", "dynamic-forcing-chain").stdout.strip()
        html = sudoku("explain", "-f", "html", hard, MISTYPED, AMBIGUOUS).stdout
        self.assertIn("<figcaption>", html)
        for paper in PAPERS:
            with self.subTest(paper):
                self.assertEqual(sum(map(count_whole_grids, printed(html, paper))), html.count("<svg"))

    def test_a_grid_that_is_cut_would_be_noticed(self):
        html = sudoku("convert", "-f", "html", "--per-page", "1", PUZZLE).stdout
        with self.assertRaisesRegex(AssertionError, "cut in two"):
            count_whole_grids(printed(html, "A4")[0][:600])

    def test_pages_fit_the_width_of_a_phone(self):
        # A window cannot be that narrow, so the page goes into a frame, and a script outside it measures it.
        for command in (["generate", "5", "--answers", "--title", LONG_TITLE], ["explain", PUZZLE, MISTYPED]):
            html = sudoku(*command, "-f", "html").stdout.replace("&", "&amp;").replace('"', "&quot;")
            measure = "const page = this.contentDocument.documentElement; document.title = `wider by ${page.scrollWidth - page.clientWidth};`"
            frame = f'<!DOCTYPE html><title></title><iframe width="320" height="600" onload="{measure}" srcdoc="{html}"></iframe>'
            self.assertIn("<title>wider by 0;</title>", in_chromium(frame, "--dump-dom")[0])
