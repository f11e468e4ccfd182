"""--output, which must never lose what a file had."""

import gzip
import json
import os
import signal
import subprocess
import time

from support import BAD, SUDOKU, InFolder, P, Q, S, T, needs_posix, rows


class OutputFiles(InFolder):
    def assert_changes_nothing(self, command, cause, **how):
        before = self.contents()
        done = self.sudoku(command, **how)
        with self.subTest(command):
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(cause, done.stderr)
            self.assertEqual(self.contents(), before)

    def start_writing(self, name):
        """Returns a process that waits for more input, once its temporary file is there."""
        count = len(os.listdir(self.folder))
        process = self.enterContext(subprocess.Popen([SUDOKU, "-o", name], cwd=self.folder, stdin=subprocess.PIPE))
        while len(os.listdir(self.folder)) == count:
            self.assertIsNone(process.poll())
            time.sleep(0.01)
        return process

    def test_the_file_gets_what_standard_output_would(self):
        self.save("in.txt", f"{P}\n{BAD}\n")
        for command in "solve in.txt", "generate --seed 1 -f html", "check -f junit in.txt", "annotate --add count -f json-array in.txt":
            expected = self.sudoku(command)
            done = self.sudoku(command, "-o", "öut")
            self.assertEqual((done.returncode, done.stdout), (expected.returncode, ""))
            self.assertEqual(self.contents(), {"in.txt": f"{P}\n{BAD}\n".encode(), "öut": expected.stdout.encode()})
        self.assertEqual(self.sudoku("solve -o -", P).stdout, S + "\n")

    def test_a_stored_solution_is_not_replaced_by_nothing(self):
        self.save("bank.csv", f"puzzle,Solution\n{P},{S}\n{S[:9] + '.' * 72},{S}\n")
        self.assert_changes_nothing("annotate --add solution --replace bank.csv -o bank.csv", "solution on line 3 would be erased")
        self.assertEqual(self.sudoku("annotate --add level --replace bank.csv -o bank.csv").returncode, 0)

    def test_filtering_in_place_harms_nothing_around_a_record(self):
        for content, cause in (
            (f"{P}\n{Q}\n{S}\n{T}\n", "the full grid on line 3 may be the solution of another puzzle"),
            (f'bank = ["{BAD}",\n"{P}"]\n', "a list would lose its bracket on line 1"),
            (f"3\n{P}\n{BAD}\n{Q}\n", "count header"),
        ):
            self.save("bank.txt", content)
            self.assert_changes_nothing("filter bank.txt -o bank.txt", cause)
        self.save("bank.txt", f'bank = [\n"{BAD}",\n"{P}"]\n')
        self.sudoku("filter bank.txt -o bank.txt")
        self.assertEqual(self.contents(), {"bank.txt": f'bank = [\n"{P}"]\n'.encode()})

    def test_trouble_leaves_the_file_as_it_was(self):
        self.save("good.txt", P)
        self.save("cut.txt", f"{P}\n{P[:70]}\n")
        self.save("old.txt", "precious")
        for name in "old.txt", "new.txt":
            self.assert_changes_nothing(f"solve -o {name} cut.txt", f"{name} has not been written")
            self.assert_changes_nothing(f"solve -o {name} good.txt missing.txt", "missing.txt")
            self.assert_changes_nothing(f"filter -o {name} --exclude cut.txt good.txt", "70 cells")
            self.assert_changes_nothing(f"solve -o {name} --all --unique good.txt", "exclude each other")
        self.assert_changes_nothing("solve -o nowhere/new.txt good.txt", "cannot write nowhere/new.txt")
        self.assert_changes_nothing("solve -o . good.txt", "cannot write .")

    def test_a_process_that_is_ended_leaves_the_file_as_it_was(self):
        self.save("old.txt", "precious")
        for name in ["SIGTERM"] if os.name == "nt" else ["SIGTERM", "SIGUSR1", "SIGALRM"]:
            process = self.start_writing("old.txt")
            time.sleep(0.1)
            process.send_signal(getattr(signal, name))
            self.assertEqual(process.wait(), 1 if os.name == "nt" else -getattr(signal, name))
            self.assertEqual(self.contents(), {"old.txt": b"precious"})

    @needs_posix
    def test_a_full_disk_leaves_the_file_as_it_was(self):
        import resource

        def limit_files():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

        self.save("bank.txt", f"{P}\n" * 100)
        self.assert_changes_nothing("filter -o bank.txt bank.txt", "cannot write the output", preexec_fn=limit_files)

    @needs_posix
    def test_permissions_and_links_stay(self):
        target = self.save("deep/target.txt", "old")
        target.chmod(0o640)
        (self.folder / "link").symlink_to("deep/target.txt")
        (self.folder / "deep/dangling").symlink_to("new.txt")
        for link in "link", "deep/dangling":
            self.sudoku(f"solve -o {link} {P}", umask=0o022)
            self.assertTrue((self.folder / link).is_symlink())
        for name, mode in ("deep/target.txt", 0o640), ("deep/new.txt", 0o644):
            self.assertEqual(((self.folder / name).read_text(), (self.folder / name).stat().st_mode & 0o777), (S + "\n", mode))

    def test_a_device_is_written_to(self):
        self.assertEqual(self.sudoku("solve -o", os.devnull, P).returncode, 0)
        self.assertEqual(self.contents(), {})

    @needs_posix
    def test_a_pipe_and_an_open_file_are_written_to(self):
        os.mkfifo(self.folder / "pipe")
        with subprocess.Popen([SUDOKU, "-o", "pipe", P], cwd=self.folder):
            self.assertEqual((self.folder / "pipe").read_text(), S + "\n")
        log = self.folder / "log"
        subprocess.run(["sh", "-c", '{ echo before; "$0" -o /dev/stderr "$1"; echo after; } >log 2>&1', SUDOKU, P], cwd=self.folder, check=True)
        self.assertEqual(log.read_text(), f"before\n{S}\nafter\n")

    def test_in_place_everything_else_is_kept(self):
        document = json.dumps({"title": "Ours", "puzzles": [{"id": 1, "puzzle": P}]}, indent=1) + "\n"
        for command, before, after in [
            ("filter", f"\ufeff# Ours\r\n{P} easy\r\n\r\n# Bad\r\n{BAD}\r\n# End", f"\ufeff# Ours\r\n{P} easy\r\n\r\n# Bad\r\n# End"),
            ("filter", f"Monday\n{rows(P)}\nTuesday\n{rows(BAD)}", f"Monday\n{rows(P)}\nTuesday\n"),
            ("filter", f"Our bank\nid;puzzle\n1;{P}\n\n# later\n2;{BAD}\n", f"Our bank\nid;puzzle\n1;{P}\n\n# later\n"),
            ("filter -v", f"{P}\n{BAD}\n", f"{BAD}\n"),
            ("filter --clues 26", f"{P}\n{S}\n{Q}\n{T}\n", f"{P}\n{S}\n"),
            ("filter", document, document),
            ("annotate --add count", f"# Ours\n{P}\n\n{BAD}\n", f"# Ours\n{P}\t1\n\n{BAD}\t0\n"),
            ("annotate --add count", f"id,puzzle\n,\n# first\n1,{P}\n", f"id,puzzle,count\n,,\n# first\n1,{P},1\n"),
            ("minimize --seed 1 --keep-fields", f"# Ours\n{S} full\n", f"# Ours\n{self.sudoku('minimize --seed 1', S).stdout.strip()} full\n"),
            ("canon --keep-fields", f"# Ours\n{P} easy\n", f"# Ours\n{self.sudoku('canon', P).stdout.strip()} easy\n"),
        ]:
            with self.subTest(before, command=command):
                self.save("bank", before)
                done = self.sudoku(command, "-o", "./bank", "bank")
                self.assertEqual((done.returncode, self.contents()), (0, {"bank": after.encode()}), done.stderr)

    def test_in_place_padding_is_kept(self):
        record = json.dumps({"puzzle": P})
        for content in [
            f"id,puzzle\r\n1,{P}\r\n,\r\nid,puzzle\r\n2,{Q}\r\n\r\n",
            f"# Ours\n\n| id | puzzle |\n| --- | --- |\n| 1 | {P} |\n\nMore to come.\n",
            f"\ufeff\n{record}\n\n  {record}\n" + f"{record}\n\n" * 3000,
            f"\ufeff<bank>\n  <!-- Ours -->\n  <puzzle>{P}</puzzle>\n</bank>\n",
            f"# no header\n1;{P}\n\n2;{Q}\n",
        ]:
            self.save("bank", content)
            done = self.sudoku("filter -o bank bank", *["--delimiter=;"] * (";" in content))
            self.assertEqual((done.returncode, self.contents()), (0, {"bank": content.encode()}), done.stderr)

    def test_in_place_nothing_may_be_lost(self):
        self.save("bank/lines", f"{P}\n{Q}\n")
        self.save("bank/rows", rows(P))
        self.save("packed", gzip.compress(P.encode()))
        self.save("wide", P.encode("utf-16"))
        self.save("one", S)
        self.save("two", f"{S}\n{S}")
        for command, cause in {
            "solve -o bank/lines bank/lines": "it is also the input",
            "shuffle -o bank/lines bank/lines": "--keep-fields",
            "check -f csv -o bank/lines bank/lines": "it holds puzzles",
            "check -o bank/lines bank/rows": "it holds puzzles",
            "filter -o bank/lines": "standard input is empty",
            "filter -o --distinct bank/lines": "--output needs a value",
            "filter -o new.gz bank/lines": "gzip",
            "annotate --add status --solutions one -o bank/lines bank/lines": "line up",
            "filter -f csv -o bank/lines bank/lines": "without --format",
            "filter -o bank/lines bank/lines bank/rows": "it is also the output",
            "check -f json -o bank/lines bank": "it holds puzzles",
            "filter -o bank/lines bank": "it is also the output",
            "filter -o bank/lines --exclude bank/lines bank/rows": "it is also the output",
            "generate -o bank/lines --exclude bank": "it is also the output",
            "check -f csv -o one --solutions one bank/rows": "it holds puzzles",
            "filter -o packed packed": "gzip",
            "filter -o wide wide": "UTF-16",
            "annotate --add clues -o bank/rows bank/rows": "would become lines",
            "filter --clues 17 -o bank/lines bank/lines": "no record would be kept",
            "filter -v -o bank/lines bank/lines": "no record would be kept",
            "filter --solutions one -o bank/lines bank/lines": "line up",
            "filter --solutions two -o bank/lines bank/lines": "line up",
        }.items():
            self.assert_changes_nothing(command, cause)

    @needs_posix
    def test_a_change_made_meanwhile_is_not_overwritten(self):
        bank = self.save("bank", P)
        os.utime(bank, (0, 0))
        command = [SUDOKU, "filter", "--exclude", "-", "-o", "bank", "bank"]
        with subprocess.Popen(command, cwd=self.folder, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            # More than any pipe holds, so the run has begun when this has been written.
            process.stdin.write(f"{Q}\n".encode() * 20_000)
            self.save("bank", f"# Saved meanwhile\n{P}")
            self.assertIn(b"changed it meanwhile", process.communicate()[1])
        self.assertEqual(self.contents(), {"bank": f"# Saved meanwhile\n{P}".encode()})

    def test_standard_input_may_be_the_file_too(self):
        bank = self.save("bank", f"# Ours\n{P}\n")
        with bank.open() as file:
            self.assertEqual(subprocess.run([SUDOKU, "-o", bank], stdin=file, capture_output=True, check=False).returncode, 2)
        self.assertEqual(self.contents(), {"bank": f"# Ours\n{P}\n".encode()})

    def test_a_solution_on_its_own_line_goes_with_its_puzzle_in_any_chunk(self):
        self.save("bank", f"{P}\n{S}\n{Q}\n{T}\n{BAD}\n" * 3000)
        self.assertEqual(self.sudoku("filter -j3 --clues 26 bank").stdout, f"{P}\n{S}\n" * 3000)
        self.assertEqual(self.sudoku("filter -j3 -v --clues 26 bank").stdout, f"{Q}\n{T}\n{BAD}\n" * 3000)
        self.assertIn("12000 ok, 3000 unsolvable", self.sudoku("check --clues 17-40 bank").stderr)
