"""The user's records are written back whole, or the command refuses."""

import itertools
import json

from support import BAD, Case, P, Q, S, W, lines, run, saved, table_of

BANK = {"name": "May", "games": [{"id": 1, "puzzle": BAD}, {"id": 2, "puzzle": P}, {"id": 3, "puzzle": Q}]}
GAMES = f"""<?xml version="1.0"?>
<all by='us'>
  <!-- May -->
  <game id="1" data="{P}"/>
  <game id='2'><grid>{BAD}</grid><clues>0</clues></game>
</all>
"""


class Documents(Case):
    def test_filter_gives_back_the_document(self):
        for indent in None, 1:
            self.writes("filter", json.dumps(BANK, indent=indent),
                        json.dumps({**BANK, "games": BANK["games"][1:]}, indent=indent) + "\n")
        self.writes("filter", GAMES, "".join(line for line in GAMES.splitlines(True) if BAD not in line))

    def test_an_xml_record_gains_attributes(self):
        self.writes("annotate --add clues --replace", GAMES, GAMES.replace('"/>', '" clues="26"/>').replace(">0<", ">27<"))
        self.assertIn("attribute", run("annotate --add clues=a:b", GAMES).stderr)

    def test_two_xml_documents_are_not_joined(self):
        done = run("filter", "", saved("a.xml", GAMES), saved("b.xml", GAMES))
        self.assertEqual((done.stdout.count("<all"), done.returncode), (1, 2))

    def test_inputs_are_written_back_together_only_if_they_are_of_one_kind(self):
        files = {"plain text": saved("a.txt", f"{P}\n"), "a table": saved("a.csv", f"id,puzzle\n1,{P}\n"),
                 "JSON": saved("a.jsonl", lines({"puzzle": P})), "XML": saved("a.xml", f'<game data="{P}"/>\n')}
        for command in "filter", "annotate --add clues", "canon --keep-fields":
            for first, second in itertools.permutations(files, 2):
                with self.subTest(command=command, first=first, second=second):
                    done = run(command, "", files[first], files[second], files[second])
                    self.assertEqual((done.stdout, done.returncode), (run(command, "", files[first]).stdout, 2))
                    self.assertIn(f"{files[second]}: {second} cannot be written after {first}", done.stderr)
            for kind in "plain text", "a table", "JSON":
                twice = run(command, "", files[kind], saved("empty", ""), files[kind])
                self.assertEqual(twice.returncode, 0)
                self.is_clean(twice.stdout, "ok ok")
        self.assertEqual(run("filter -f line", "", *files.values()).stdout, f"{P}\n" * 4)

    def test_a_list_that_lines_up_with_another_is_not_filtered(self):
        for shape in list, lambda items: dict(enumerate(items)):
            done = run("filter", lines({"puzzle": shape([P, BAD, Q]), "id": shape([1, 2, 3])}))
            self.assertEqual((done.stdout, done.returncode), ("", 2))
            self.assertIn("'id' lines up", done.stderr)
        self.assertEqual(run("filter", lines({**BANK, "tags": ["a", "b", "c"]})).returncode, 0)


class TablesAndText(Case):
    def test_a_table_keeps_what_excel_needs(self):
        self.writes("filter", f"\ufeffname;puzzle\r\nRené;{P}\r\nZoë;{BAD}\r\n", f"\ufeffname;puzzle\r\nRené;{P}\r\n")

    def test_other_tables(self):
        self.writes("filter", f"X,y\n{P},{S}\n", f"X,y\n{P},{S}\n")
        self.writes("filter", f"puzzle,solution\n{P},\n", f"puzzle,solution\n{P},\n")
        self.writes("annotate --add clues", f"note|puzzle|by\n|{P}|\n", f"note|puzzle|by|clues\n|{P}||26\n")
        self.writes("annotate --add clues", f"| puzzle |\n|:--|\n| {P} |\n", f"| puzzle | clues |\n|:--| --- |\n| {P} | 26 |\n")
        long = "a" * 2_000_000
        self.writes("annotate --add clues", f"puzzle,note\n{P},{long}\n", f"puzzle,note,clues\n{P},{long},26\n")

    def test_text_keeps_its_comments_only_on_request(self):
        text = f"# By us\r\n{P}\r\n{BAD}\r\n"
        self.writes("filter", text, f"{P}\n")
        self.writes("filter --keep-fields", text, f"# By us\r\n{P}\r\n")

    def test_a_line_that_has_gained_canon_reads_back(self):
        self.writes("convert", run("annotate --add canon,solution", f"{P}\n{Q}\n").stdout, f"{P}\n{Q}\n")


class KeptFields(Case):
    def test_many_alike_records_are_rewritten_as_plain_puzzles_are(self):
        def pairs_of(done):
            return [(row["puzzle"], row["solution"]) for row in table_of(done)]

        def listed(grid, spell):
            return [spell(cell) for cell in grid]

        layouts = [
            ("id,puzzle,solution\n", lambda i, p, s: f"{i},{p},{s}\n"),
            ("solution;note;puzzle\n", lambda i, p, s: f'"{s}";n{i};{p.replace(".", "0")}\n'),
            ("", lambda i, p, s: lines({"id": i, "puzzle": p, "tag": "x" * (i % 5), "solution": s})),
            ("", lambda i, p, s: lines({"puzzle": listed(p, str), "solution": listed(s, int)})),
            ("", lambda i, p, s: lines({"puzzle": listed(p, lambda cell: cell if cell == "." else int(cell)), "solution": s})),
            ("", lambda i, p, s: lines({"puzzle": p, "solution": s, "saved": s if i % 50 == 49 else "no"})),
        ]
        bank = run("generate 400 --seed 1 -f csv")
        shuffled = run("shuffle --seed 2 -f csv", bank.stdout)
        for header, write in layouts:
            before, after = (header + "".join(write(i, *pair) for i, pair in enumerate(pairs_of(done))) for done in (bank, shuffled))
            self.writes("shuffle --seed 2 --keep-fields", before, after)


class NothingIsLost(Case):
    def test_a_puzzle_is_never_overwritten(self):
        for text, fact in (f"name,clues\nA,{P}\n", "clues"), (lines({"id": 1, "level": {"puzzle": P}}), "level"):
            done = run(f"annotate --replace --add {fact}", text)
            self.assertEqual(done.returncode, 2)
            self.assertIn("holds the puzzle", done.stderr)

    def test_a_solution_on_the_next_line_is_not_shuffled_apart_in_silence(self):
        self.assertEqual(run("shuffle --keep-fields", f"{P}\n{S}\n").returncode, 2)

    def test_an_invalid_record_is_never_edited(self):
        self.writes("annotate --replace --add clues", f"id,clues,puzzle\n1,3,{P}\n2,{P}\n3,4,TODO\n",
                    f"id,clues,puzzle\n1,26,{P}\n2,{P}\n3,4,TODO\n")

    def test_only_a_kept_record_makes_a_later_one_a_duplicate(self):
        bank = f"id,puzzle,solution\n1,{P},{W}\n2,{P},{S}\n3,{P},{S}\n"
        done = run("filter --distinct", bank)
        self.assertEqual([row["id"] for row in table_of(done)], ["2"])
        self.assertEqual(done.stderr, "sudoku: kept 1 of 3 records; left out 1 wrong-solution, 1 duplicate\n")
        self.assertEqual([row["id"] for row in table_of(run("filter --distinct --invert", bank))], ["1", "3"])
