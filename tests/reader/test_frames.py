"""Where records begin and end does not depend on what their fields hold."""

import json

from support import BAD, Case, P, Q, R, S, T, lines, rows, run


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

    def test_a_row_that_does_not_fit_is_invalid(self):
        self.gives(f"id,puzzle,solution\n1,{P},{S}\n2,{Q},Sorry, I cannot\n", "ok invalid", says=":3: 4 columns")
        self.gives(f"id,puzzle,solution,note\n1,{P},{S},fine\n2,{Q},oops\n", "ok invalid", says=":3: 3 columns")
        self.gives(f"puzzle,note,solution\n{P},a,b,{S}\n", "invalid")
        self.gives(f'note,puzzle\n"a "b" c",{P}\n', "invalid", says=":2:5: text follows a closing quote")
        self.gives(f'note,puzzle\na,{P}\n"b,{P}\nc,{Q}\n', "ok invalid", says=":3:1: this quote is never closed")

    def test_rows_may_have_names_as_in_r(self):
        self.is_clean(f'"puzzle"\t"solution"\n"1"\t"{P}"\t"{S}"\n"2"\t"{Q}"\t"{T}"\n', "ok ok")
        self.gives(f'"puzzle"\t"solution"\n"1"\t"{P}"\t"{S}"\n"2"\t"{Q}"\t"bad"\n', "ok wrong-solution")

    def test_ditto_marks_do_not_hide_a_row(self):
        self.doubts(f'id\tauthor\tpuzzle\n1\tus\t{P}\n2\t"\t{Q}\n3\t"\t{R}\n', "ok ok", "a grid in 'author'")

    def test_without_a_header_the_neighbours_show_a_lost_puzzle(self):
        self.gives(f"{P}\nNone\n{Q}\n", "ok invalid ok")
        self.gives(f"ab,{P}\ncd,TODO\nef,{Q}\n", "ok invalid ok")
        self.gives(f"ab\t{P}\ncd\t\nef\t{Q}\n", "ok invalid ok")

    def test_a_column_beside_those_of_the_cells_is_no_cell(self):
        cells = ",".join(f"c{cell}" for cell in range(81))
        self.writes("convert", f"Unnamed: 0,{cells}\n7,{','.join(P)}\n", f"{P}\n")
        self.fails(f"x1,{cells}\n7,{','.join(P)}\n")

    def test_prose_may_follow_a_markdown_table(self):
        self.is_clean(f"| id | puzzle |\n|-|-|\n| 1 | {P} |\n\nMore text.\n", "ok")

    def test_an_id_is_no_signature(self):
        self.gives(f"PAR1,{P}\nPAR2,{Q}\n", "ok ok")


class Declared(Case):
    def test_the_first_line_of_a_table_is_its_header_unless_it_has_a_grid(self):
        self.gives(f"1;2\n{P};{S}\n{Q};oops\n", "ok wrong-solution", "--from csv --delimiter ; --solution-field 2")
        self.gives(f"a,b\n#1,{P}\n{{x,{Q}\nno grid here\n\na,b\n2,{R}\n", "ok ok invalid ok", "--from csv")
        self.gives(f"{P[:60]},{S}\n{Q},{T}\n", "invalid ok", "--from csv")
        self.gives(f"puzzle;solution\n{P};{S}\n", "", "--from csv", says="--delimiter")

    def test_any_delimiter_can_be_given(self):
        self.gives(f"puzzle^solution\n{P}^{T}\n", "wrong-solution", "--delimiter ^")
        self.gives(f"1^{P}^{S}\n2^{Q}^{S}\n", "ok wrong-solution", "--delimiter ^")
        self.is_clean(f"a,b\tdata\n1,2\t{P}\n", "ok", "--from csv --delimiter tab")
        for options in "--delimiter ab", "--delimiter 5", "--from json --delimiter ,":
            self.gives(P, "", options, says="--delimiter")

    def test_nothing_else_passes_for_json_or_xml(self):
        self.gives(f"{P}\n" + lines({"puzzle": Q}, R) + f"['{P}']\n", "invalid ok ok invalid", "--from json")
        self.gives(f'{P}\n<g p="{Q}"/>\n', "invalid", "--from xml")
        self.is_clean(f"<p>\npuzzle,x\n{{{P}\n", "ok", "--from text")


class Json(Case):
    def test_a_lost_puzzle_is_known_by_its_neighbours(self):
        for lost in Q[:40], None, "TODO":
            self.gives(lines({"a": {"puzzle": P}, "b": {"puzzle": lost}, "c": {"puzzle": R}}), "ok invalid ok")
            self.gives(lines({"first": {"grid": lost}, "second": {"grid": P}}), "invalid ok")
            self.gives(lines({"1": P, "2": lost, "3": R}), "ok invalid ok")
            self.gives(lines([lost, P, R]), "invalid ok ok")
            self.gives(lines([["id", "puzzle"], [1, P], [2, lost]]), "invalid ok invalid")
            self.fails(lines({"q": P, "x": S}, {"q": lost, "x": T}))

    def test_an_entry_with_a_full_grid_and_a_solution_is_a_record(self):
        self.gives(lines({"a": {"puzzle": S, "solution": T}, "b": {"puzzle": P, "solution": S}}), "wrong-solution ok")

    def test_no_grid_is_lost_in_a_mixed_or_long_value(self):
        cells = [int(cell.replace(".", "0")) for cell in P]
        self.gives(lines([cells, [*cells[:40], {"notes": [1, 2]}, *cells[41:]], cells]), "ok invalid ok")
        self.gives(lines([P[:9], P, Q]), "invalid ok ok")
        self.gives(lines({"puzzle": P}, {"error": "timeout"}), "ok invalid")
        for text in lines({"all": f"{P} {Q} " * 50}), "<pre>\n" + f"{rows(P)}\n{rows(Q)}\n" * 50 + "</pre>":
            self.is_clean(text, " ".join(["ok"] * 100))

    def test_a_syntax_error_ends_a_document_but_only_a_line_of_json_lines(self):
        good, bad = f'{{"puzzle": "{P}"}}', f'{{"id": 1 "puzzle": "{Q}"}}'
        self.gives(f"[\n {good},\n {bad},\n {good}\n]\n", "ok invalid", says=":3:18: not valid JSON")
        self.gives(f"[{good},]\n", "ok invalid")
        self.gives(f"{good}\n{bad}\n{good},\n{good}\n", "ok invalid invalid ok")

    def test_a_long_list_is_streamed_wherever_it_stands(self):
        games = [{"id": number, "puzzle": (P, Q, BAD)[number % 3]} for number in range(30_000)]
        kept = [game for game in games if game["puzzle"] != BAD]
        for wrap in (lambda items: items, lambda items: {"by": "us", "easy": items, "hard": items, "n": 2},
                     lambda items: {"packs": [{"name": "a", "games": items}, {"name": "b", "games": items[:2]}]}):
            for indent in None, 1:
                done = run("filter -j2", json.dumps(wrap(games), indent=indent))
                self.assertTrue(done.stdout == json.dumps(wrap(kept), indent=indent) + "\n", done.stderr)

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
        for value in "1e", "12NaN", "0123", "Nan", r'"\ud8"':
            self.gives(f'{{"puzzle":"{P}","x":{value}}}\n', "invalid", says=r"not valid JSON: \w")

    def test_an_unreadable_record_may_have_had_the_named_field(self):
        done = self.gives(f'{{"puzzle":"{P}","x":1 "reply":"{S}"}}\n', "invalid", "--solution-field reply")
        self.assertNotIn("no record has", done.stdout + done.stderr)


class Xml(Case):
    def test_a_lost_puzzle_is_known_by_its_neighbours(self):
        self.gives(f"<all>\n<game><id>1</id></game>\n<game><id>2</id><puzzle>{P}</puzzle></game>\n</all>\n", "invalid ok")
        self.gives(f"<items><item>{P}</item><item>TODO</item><item>{Q}</item></items>", "ok invalid ok")

    def test_a_fault_is_one_invalid_record(self):
        self.gives(f"<p>\n{P}\n", "invalid", says="it ends inside an element")
        self.gives(f'<all>\n<game by="a & b" data="{P}"/>\n<game data="{Q}"/>\n</all>\n', "invalid", says=":2:14: not valid XML")
        self.is_clean(f'# Puzzles\n<img src="logo.png">\n\n{P},{S}\n{Q},{T}\n', "ok ok")

    def test_a_row_may_repeat_the_tag_of_its_fields(self):
        row = f'<row><field name="id">1</field><field name="data">{P}</field></row>'
        self.writes("filter", f"<rows>{row}{row.replace(P, BAD)}</rows>\n", f"<rows>{row}</rows>\n")

    def test_encodings(self):
        def encoded(name, author):
            return f'<?xml version="1.0" encoding="{name}"?>\n<all><game by="{author}" data="{P}"/></all>\n'.encode(name)

        for name, author in ("ISO-8859-1", "é"), ("UTF-16", "é"), ("windows-1252", "e"):
            self.is_clean(encoded(name, author), "ok")
        self.gives(encoded("windows-1252", "é"), "invalid", says="encoding 'windows-1252'")
        self.writes("filter", encoded("UTF-16", "é"), encoded("UTF-8", "é").decode())

    def test_letter_case_does_not_matter_in_rows(self):
        self.is_clean("<Grid>" + "".join(f"<Row>{row}</Row>" for row in rows(P).splitlines()) + "</Grid>", "ok")
