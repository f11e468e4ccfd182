"""The reports of `check`. One shows a failure exactly if the exit status does."""

import json
from xml.etree import ElementTree

from support import BAD, InFolder, P, Q, S, needs_posix, run

# Each has the options and inputs of a check, and a part of the one reason that it fails for.
CAUSES = {
    "good bad": "two 1s",
    "good missing": "No such file",
    "good empty": "it is empty",
    "empty": "no puzzles to check",
    "good prose": "no puzzle found",
    "good hollow": "no file to read",
    "doubtful": "text stands where",
    "--exclude doubtful good": "text stands where",
    "--exclude missing good": "missing: No such file",
    "--solutions missing good": "missing: No such file",
    "--solutions two good": "has 2 records for 1 puzzle",
}


class Reports(InFolder):
    def setUp(self):
        super().setUp()
        files = {"good": P, "bad": BAD, "empty": "", "prose": "Hello", "hollow/.keep": "", "doubtful": f"{Q}\nError\n{Q}", "two": f"{S}\n{S}"}
        for name, content in files.items():
            self.save(name, content)

    def cases_in(self, report):
        """Returns the name of each test case, with the text of its failure or None."""
        suite = ElementTree.fromstring(report).find("testsuite")
        cases = {case.get("name"): case[0].text if len(case) else None for case in suite}
        counts = [len(cases), len(suite.findall("*/failure")), len(suite.findall("*/error"))]
        self.assertEqual([int(suite.get(name)) for name in ("tests", "failures", "errors")], counts)
        return cases

    def test_every_cause_is_in_every_report(self):
        def failures_in(records):
            return [record["reason"] for record in records if record["status"] != "ok"]

        readers = {
            "json": lambda text: failures_in(map(json.loads, text.splitlines())),
            "json-array": lambda text: failures_in(json.loads(text)),
            "junit": lambda text: list(filter(None, self.cases_in(text).values())),
            "github": str.splitlines,
        }
        for form, failures in readers.items():
            for arguments, cause in CAUSES.items():
                with self.subTest(arguments, form=form):
                    report = self.save("report", "from an earlier run")
                    self.assertNotEqual(self.sudoku(f"check -q -f {form} -o report {arguments}").returncode, 0)
                    self.assertEqual([cause in each for each in failures(report.read_text())], [True])
            done = self.sudoku(f"check -q -f {form} --no-strict good doubtful empty")
            self.assertEqual((done.returncode, failures(done.stdout)), (0, []))

    def test_a_report_may_lie_in_the_folder(self):
        for content, status, failure in (P, 0, None), (BAD, 1, "unsolvable"), (P, 0, None):
            self.save("bank/1", content)
            self.assertEqual(self.sudoku("check -f junit -o bank/report.xml bank").returncode, status)
            cases = self.cases_in((self.folder / "bank/report.xml").read_text())
            self.assertEqual([text and text.split(":")[0] for text in cases.values()], [failure])

    def test_a_report_replaces_a_report_but_no_bank(self):
        banks = [f"{P}\n", f"id,puzzle\n1,{P}\n", f"puzzle\tnote\n{P}\tours\n", json.dumps([{"puzzle": P}])]
        for form in "csv", "tsv", "json", "json-array":
            for _ in range(2):
                self.assertEqual(self.sudoku(f"check -f {form} -o report.{form} good").returncode, 0)
            for content in banks:
                bank = self.save("first", content)
                done = self.sudoku(f"check -f {form} -o first good")
                self.assertEqual((done.returncode, bank.read_text()), (2, content))

    def test_a_forgotten_name_of_the_report_loses_no_bank(self):
        for form in "csv", "tsv", "json", "json-array":
            content = self.sudoku(f"convert -f {form} good").stdout
            banks = [self.save(f"bank/{name}.{form}", content) for name in "aB"]
            for first, second in banks, reversed(banks):
                self.assertIn("it holds puzzles", self.sudoku(f"check -f {form} -o", first, second).stderr)
                self.assertEqual(first.read_text(), content)

    def test_a_file_like_a_report_is_kept_if_nothing_is_checked(self):
        content = self.sudoku("convert -f csv good").stdout
        bank = self.save("made.csv", content)
        self.assertIn("standard input is empty", self.sudoku("check -f csv -o made.csv").stderr)
        self.assertEqual(bank.read_text(), content)
        self.assertEqual(run("check -f csv -o made.csv", P[1:], cwd=self.folder).returncode, 2)
        self.assertEqual(bank.read_text(), "puzzle,solution,status\n,,invalid\n")

    def test_the_object_of_an_unusable_file(self):
        self.assertEqual(json.loads(self.sudoku("check -f json prose").stdout),
                         {"file": "prose", "line": None, "status": "error", "puzzle": None, "reason": "no puzzle found"})
        self.assertEqual(self.sudoku("solve -f json prose").stdout, "")

    def test_junit_has_a_case_for_each_failure_and_each_clean_file(self):
        self.save("list", json.dumps([P, BAD, BAD]))
        self.save("good (2)", P)
        cases = self.cases_in(self.sudoku("check -f junit good list good doubtful", "good (2)").stdout)
        self.assertEqual(list(cases), ["good", "list:1", "list:1 (2)", "good (2)", "doubtful:2", "good (2) (2)"])
        self.assertEqual([name for name, failure in cases.items() if not failure], ["good", "good (2)", "good (2) (2)"])
        self.assertEqual(cases["list:1 (2)"], "unsolvable: record 3: two 1s in row 1 (r1c1, r1c2)")

    @needs_posix
    def test_names_stay_text_in_junit(self):
        self.save('odd/<a&"\x01\uffff>', P)
        self.assertEqual(list(self.cases_in(self.sudoku("check -f junit odd").stdout)), [r'odd/<a&"\x01\xef\xbf\xbf>'])

    def test_junit_fits_gitlab_however_many_fail(self):
        self.save("many", f"{BAD}\n" * 200_000)
        report = self.sudoku("check -q -f junit many missing good").stdout
        self.assertLess(len(report), 30_000_000)
        cases = self.cases_in(report)
        self.assertEqual(list(cases)[-3:], ["missing", "good", "the whole check"])
        self.assertIn(f" {200_000 - (len(cases) - 3)} more failures", cases["the whole check"])
