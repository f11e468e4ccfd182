"""Where records begin and end does not depend on what their fields hold."""

from support import Case, P, Q, R, S, T, lines, rows


class Tables(Case):
    def test_a_header_is_one_whatever_its_other_columns_are_called(self):
        self.gives(f"puzzle,answer,4o_time\n{P},{S},3\n{Q},timeout,9\n", "ok wrong-solution")
        self.gives(f"id, puzzle, 4o\n1, TODO, 3\n2, {P}, 4\n", "invalid ok")
        self.gives(f"puzzle\tsolution\tnotes (a, b, c)\n{P}\toops\tx\n", "wrong-solution")
        self.writes("annotate --add clues", f"puzzle;time (s, ms)\n{P};1,5\n",
                    f"puzzle;time (s, ms);clues\n{P};1,5;26\n")

    def test_under_a_header_a_line_is_a_row(self):
        self.gives(f"id,source,puzzle,solution\nab,web,{P},{S}\ncd,sudoku.example,,timeout\nef,web,{Q},oops\n",
                   "ok invalid wrong-solution")
        self.gives(f"id,source,puzzle\nab,web,{P}\ncd,sudoku,TODO\nef,web,{Q}\n", "ok invalid ok")
        self.gives(f'puzzle\nTODO\n{P}\nN/A\n""\ntimed out\n{Q}\n', "invalid ok invalid invalid invalid ok")
        self.is_clean(f'data,n\n"{",".join(P)}",7\n', "ok")
        self.gives(f"id,data\n1,TODO\n2,{P}\n", "invalid ok")
        self.gives(f"a\tpuzzle\n{{[\t{P}\n<b>\t{Q}\n", "ok ok")
        self.writes("annotate --add clues", f"meta,puzzle\n{{}},{P}\n", f"meta,puzzle,clues\n{{}},{P},26\n")

    def test_joined_files_keep_their_own_headers(self):
        self.is_clean(f"id,puzzle\n1,{P}\nid,puzzle\n2,{Q}\nboard,level\n{R},easy\nn,x,grid\n4,5,{P}\n", "ok ok ok ok")
        self.gives("\ufeff" + lines({"puzzle": P, "solution": S}) + "\ufeff" + lines({"puzzle": Q, "solution": "x"}),
                   "ok wrong-solution")

    def test_a_title_is_no_header(self):
        self.is_clean(f"Sudoku\nby us\n{rows(P)}", "ok")
        self.is_clean(f"Puzzles\nEasy\n{P}\n\nHard\n{Q}\n", "ok ok")
        self.is_clean(f"Sudoku puzzles, easy\n{P}\n{Q}\n", "ok ok")

    def test_a_row_that_does_not_fit_keeps_the_meanings_and_is_a_doubt(self):
        self.doubts(f"id,puzzle,solution\n1,{P},{S}\n2,{Q},Sorry, I cannot\n", "ok wrong-solution", ":3: warning: 4 col")
        self.doubts(f"id,puzzle,solution,note\n1,{P},{S},fine\n2,{Q},oops\n", "ok wrong-solution", ":3: warning: 3 col")
        self.doubts(f"id,note,puzzle,solution\n1,a,b,{P},{T}\n", "wrong-solution", "5 columns")
        self.doubts(f"puzzle,note,solution\n{P},a,b,{S}\n", "ok", "4 columns")
        self.gives(f"puzzle,gold,reply\n{P},{S}\n", "wrong-solution", "--solution-field reply")
        self.is_clean(f'"puzzle"\t"solution"\n"1"\t"{P}"\t"{S}"\n"2"\t"{Q}"\t"{T}"\n', "ok ok")
        self.gives(f'"puzzle"\t"solution"\n"1"\t"{P}"\t"{S}"\n"2"\t"{Q}"\t"bad"\n', "ok wrong-solution")

    def test_ditto_marks_do_not_hide_a_row(self):
        self.gives(f'id\tauthor\tpuzzle\n1\tus\t{P}\n2\t"\t{Q}\n3\t"\t{R}\n', "ok invalid invalid")

    def test_without_a_header_the_neighbours_show_a_lost_puzzle(self):
        self.gives(f"{P}\nNone\n{Q}\n", "ok invalid ok")
        self.gives(f"ab,{P}\ncd,TODO\nef,{Q}\n", "ok invalid ok")
        self.gives(f"ab\t{P}\ncd\t\nef\t{Q}\n", "ok invalid ok")

    def test_an_id_is_no_signature(self):
        self.gives(f"PAR1,{P}\nPAR2,{Q}\n", "ok ok")


class Declared(Case):
    def test_the_first_line_of_a_table_is_its_header(self):
        self.gives(f"1;2\n{P};{S}\n{Q};oops\n", "ok wrong-solution", "--from csv --delimiter ; --solution-field 2")
        self.gives(f"a,b\n#1,{P}\n{{x,{Q}\nno grid here\n\na,b\n2,{R}\n", "ok ok invalid ok", "--from csv")
        self.doubts(f"{P}\t{S}\n{Q}\t{T}\n", "ok", "takes this line for the header", "--from tsv")
        self.gives(f"puzzle;solution\n{P};{S}\n", "", "--from csv", says="--delimiter")

    def test_any_delimiter_can_be_given(self):
        self.gives(f"puzzle^solution\n{P}^{T}\n", "wrong-solution", "--delimiter ^")
        self.gives(f"1^{P}^{S}\n2^{Q}^{S}\n", "ok wrong-solution", "--delimiter ^")
        self.is_clean(f"a,b\tdata\n1,2\t{P}\n", "ok", "--from csv --delimiter tab")
        for options in "--delimiter ab", "--delimiter 5", "--from json --delimiter ,":
            self.gives(P, "", options, says="--delimiter")

    def test_nothing_else_passes_for_json_or_xml(self):
        self.gives(f"{P}\n" + lines({"puzzle": Q}, R) + f"['{P}']\n", "invalid ok ok invalid", "--from json")
        self.gives("\f" + lines({"puzzle": Q}), "ok", "--from json")
        self.gives(f'{P}\n<g p="{Q}"/>\n', "invalid ok", "--from xml")
        self.is_clean(f"<p>\npuzzle,x\n{{{P}\n", "ok", "--from text")


class Json(Case):
    def test_a_lost_puzzle_is_known_by_its_neighbours(self):
        for lost in Q[:40], None, "TODO":
            self.gives(lines({"a": {"puzzle": P}, "b": {"puzzle": lost}, "c": {"puzzle": R}}), "ok invalid ok")
            self.gives(lines({"first": {"grid": lost}, "second": {"grid": P}}), "invalid ok")
            self.gives(lines({"1": P, "2": lost, "3": R}), "ok invalid ok")
            self.gives(lines([lost, P, R]), "invalid ok ok")
            self.gives(lines([["id", "puzzle"], [1, P], [2, lost]]), "ok invalid")
            self.gives(lines({"q": P, "x": S}, {"q": lost, "x": T}), "ok invalid")

    def test_an_entry_with_a_full_grid_and_a_solution_is_a_record(self):
        self.gives(lines({"a": {"puzzle": S, "solution": T}, "b": {"puzzle": P, "solution": S}}), "wrong-solution ok")

    def test_no_grid_is_lost_in_a_mixed_or_long_value(self):
        cells = [int(cell.replace(".", "0")) for cell in P]
        self.gives(lines([*cells, Q]), "ok ok")
        self.gives(lines([cells, [*cells[:40], {"notes": [1, 2]}, *cells[41:]], cells]), "ok invalid ok")
        self.gives(lines([P[:9], P, Q]), "invalid ok ok")
        self.gives(lines({"puzzle": P}, {"error": "timeout"}), "ok invalid")
        for text in lines({"all": f"{P} " * 100}), "<pre>\n" + f"{rows(P)}\n" * 100 + "</pre>":
            self.is_clean(text, " ".join(["ok"] * 100))

    def test_an_array_after_a_syntax_error_in_a_map_is_read(self):
        cells = [int(cell.replace(".", "0")) for cell in R]
        self.gives(f'{{"puzzle":{{"0":"{P}","1":"{Q}" "2":{cells}}}}}\n', "ok ok ok invalid")

    def test_remarks_on_a_solution_are_no_solutions(self):
        self.is_clean(f"puzzle,correct_answer,answer_correct,solution_method\n{P},{S},yes,search\n", "ok")
        self.is_clean(lines({"prompt": f"Solve {P}", "puzzle": P}), "ok")

    def test_numbers_are_no_records(self):
        self.is_clean(lines(*[{"puzzle": P, "times": [1712345600912 + i]} for i in range(6)]), "ok ok ok ok ok ok")
        self.is_clean(lines(*[{"puzzle": P, "log": [{"at": 1712345600912}]}] * 2), "ok ok")
        self.is_clean(lines({"runs": [{"puzzle": p, "tries": [{"score": 0.7000000000000001}]} for p in (P, Q)]}), "ok ok")
        self.is_clean(lines({"totals": {"puzzle_accuracy": 0.6}, "runs": [{"puzzle": P}, {"puzzle": Q}]}), "ok ok")
        self.is_clean(lines({"puzzle": P, "solution": S, "answer_score": 1, "attention_mask": [1] * 100}), "ok")

    def test_columns_from_pandas_give_their_puzzles(self):
        for size in 2, 3, 20, 200:
            columns = {"puzzle": dict(enumerate([P] * size)), "solution": dict(enumerate([S] * size))}
            self.doubts(lines(columns), " ".join(["ok"] * size), "listed apart")

    def test_what_python_writes_is_read(self):
        for value in "NaN", "-Infinity", "1e999", r'"\ud83d"', r'{"\udc00":[Infinity,NaN]}':
            self.is_clean(f'{{"puzzle":"{P}","x":{value}}}\n', "ok")
        for value in "1e", "0123", "Nan", r'"\ud8"':
            self.gives(f'{{"puzzle":"{P}","x":{value}}}\n', "invalid", says=r"not valid JSON: \w")

    def test_an_unreadable_record_may_have_had_the_named_field(self):
        done = self.gives(f'{{"puzzle":"{P}","x":1 "reply":"{S}"}}\n', "invalid", "--solution-field reply")
        self.assertNotIn("no record has", done.stdout + done.stderr)


class Xml(Case):
    def test_a_lost_puzzle_is_known_by_its_neighbours(self):
        self.gives(f"<all>\n<game><id>1</id></game>\n<game><id>2</id><puzzle>{P}</puzzle></game>\n</all>\n", "invalid ok")
        self.gives(f"<items><item>{P}</item><item>TODO</item><item>{Q}</item></items>", "ok invalid ok")
        self.is_clean(f"<table><tr><th>No</th><th>Data</th></tr><tr><td>1</td><td>{P}</td></tr></table>", "ok")

    def test_a_loose_tag_loses_no_line(self):
        self.doubts(f"<p>\n{P}\n", "ok", "<p> is never closed")
        self.doubts(f'# Puzzles\n<img src="logo.png">\n\n{P},{S}\n{Q},{T}\n', "ok ok", "<img> is never closed")
        self.gives(f"<all><game><puzzle>{P}</puzzle>\n", "invalid")

    def test_reading_goes_on_after_an_error(self):
        self.gives(('<?xml version="1.0" encoding="ISO-8859-1"?>\n<all>\n'
                    f'<game by="a & b" data="{P}"/>\n<game by="\xe9" data="{Q}"/>\n</all>\n').encode("latin-1"), "invalid ok")
        done = self.gives(f'<all><my_note a="&">x</my_note>\n<game data="{P}"/></all>', "ok")
        self.assertNotIn("mismatched", done.stdout + done.stderr)

    def test_letter_case_does_not_matter_in_rows(self):
        self.is_clean("<Grid>" + "".join(f"<Row>{row}</Row>" for row in rows(P).splitlines()) + "</Grid>", "ok")
