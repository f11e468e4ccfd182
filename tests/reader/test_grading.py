"""A wrong or missing solution never passes, and a grid that is not used gets a warning."""

from support import Case, P, Q, R, S, T, U, lines, rows, run, saved


def chat(*turns):
    return lines({"messages": [{"role": "user", "content": f"Solve {P}"}, *turns]})


class Solutions(Case):
    def test_what_stands_for_a_solution_is_wrong(self):
        for fields in ({"solution": {"error": "timeout"}}, {"solution": [{"error": "timeout"}]},
                       {"solution": rows(S) + "1 2 3 4 5 6 7 8 9"}, {"response": "I give up"},
                       {"model_output": "no"}, {"responses": ["no"]}, {"predictions": [S, "Sorry"]},
                       {"answer": f"<Reasoning>{S}</Reasoning>no"}, {"answer": f"<think>a</think>[THINK]{S}"},
                       {"status": "wrong-solution"}, {"answer": f"<think>{S}</think>I give up"}):
            self.gives(lines({"puzzle": P, **fields}), "wrong-solution")
        self.gives(lines({"attempts": [{"grid": T}], "puzzle": P}), "wrong-solution")
        self.gives(run("convert -f csv", f"puzzle,solution\n{P},oops\n").stdout, "wrong-solution")

    def test_the_last_grid_counts_even_if_it_is_cut_short(self):
        for reply in rows(S) + "Wait, final:\n" + rows(T)[:18 * 5], f"{S} or {T[:50]}", f"{S} " * 20 + T:
            self.gives(lines({"puzzle": P, "reply": reply}), "wrong-solution", "--solution-field reply")

    def test_rows_that_are_quoted_after_the_solution_are_no_solution(self):
        labelled = "".join(f"Column {i + 1}: {' '.join(S[i::9])}\n" for i in range(3))
        for quoted in labelled, rows(S)[:18 * 3]:
            self.is_clean(lines({"puzzle": P, "answer": f"{rows(S)}\nTo check:\n{quoted}and so on."}), "ok")

    def test_a_long_reply_is_read_to_its_end(self):
        for unit in "x ", "| - ", S + " hmm\n":
            for gap in "\n", " ":
                self.gives(lines({"puzzle": P, "reply": unit * (2_000_000 // len(unit)) + f"{gap}So: {S}"}), "ok",
                           "--solution-field reply")
        self.gives("x " * 400_000 + f"\n{P}\n", "invalid ok")

    def test_a_named_field_is_the_one_that_is_spelt_so(self):
        self.gives(lines({"puzzle": P, "Answer": S, "answer": "no"}), "wrong-solution", "--solution-field answer")
        self.writes("convert --puzzle-field p", lines({"p": P, "P": Q}, {"P": Q, "p": P}), f"{P}\n{P}\n")
        self.gives(f"<r><puzzle>{P}</puzzle><gold><answer>{S}</answer></gold><model><answer>{T}</answer></model></r>",
                   "wrong-solution", "--solution-field model.answer")
        self.gives(f"<r><puzzle>{P}</puzzle><answer>{S}</answer></r>\n", "wrong-solution", "--solution-field model.answer")

    def test_a_file_of_replies_stays_in_step(self):
        def reply(text):
            return {"response": {"body": {"choices": [{"message": {"role": "assistant", "content": text}}]}}, "error": None}

        late = {"response": None, "error": {"code": "late"}}
        for replies, expected in ([reply(f"From {P} I get {S}"), late, reply(U)], "ok wrong-solution ok"), (
                [late, reply(T), reply("no")], "wrong-solution ok wrong-solution"):
            self.gives(f"{P}\n{Q}\n{R}\n", expected, "--solutions " + saved("replies", lines(*replies)))


class Chats(Case):
    def test_the_order_of_the_keys_does_not_matter(self):
        self.gives(chat({"content": [{"text": T, "type": "text"}], "role": "assistant"}), "wrong-solution")
        self.is_clean(lines({"contents": [{"parts": [{"text": P}], "role": "user"},
                                          {"parts": [{"text": S}], "role": "model"}]}), "ok")
        self.gives(lines({"contents": [{"role": "user", "parts": [{"text": P}]},
                                       {"role": "model", "parts": [{"text": T}]}]}), "wrong-solution")
        self.gives(lines({"choices": [{"message": {"content": "no", "role": "assistant"}}], "prompt": P}), "wrong-solution")

    def test_any_other_speaker_is_the_model(self):
        for reply in T, "no":
            self.gives(lines({"conversations": [{"from": "human", "value": P}, {"from": "bard", "value": reply}]}),
                       "wrong-solution")
        self.is_clean(lines([{"from": "Monday's paper", "text": P}, {"from": "the web", "text": Q}]), "ok ok")
        self.is_clean(lines({"messages": [{"from": "a", "text": P}, {"from": "b", "text": Q}]}), "ok ok")
        self.is_clean(lines([{"role": "user", "puzzle": P}, {"role": "user", "puzzle": Q}]), "ok ok")

    def test_only_the_visible_reply_is_graded(self):
        self.gives(chat({"role": "assistant", "content": [{"type": "thinking", "thinking": S},
                                                          {"type": "text", "text": "I give up."}]}), "wrong-solution")
        self.gives(chat({"parts": [{"text": S, "thought": True}], "role": "model"}), "wrong-solution")
        self.gives(chat({"role": "assistant", "content": T, "reasoning_content": f"try {S}"}), "wrong-solution")
        self.gives(chat({"role": "assistant", "content": T, "tool_calls": [{"arguments": S}]}), "wrong-solution")
        self.is_clean(chat({"role": "assistant", "content": S, "reasoning_content": f"given {P}"}), "ok")

    def test_tools_and_other_channels_are_not_the_reply(self):
        for turn in ({"role": "assistant", "content": [{"type": "code_execution_tool_result", "content": {"stdout": S}}]},
                     {"role": "model", "parts": [{"codeExecutionResult": {"output": S}}, {"text": "Failed"}]},
                     {"role": "assistant", "channel": "analysis", "content": S}, {"from": "function_call", "value": S}):
            self.gives(chat(turn), "wrong-solution", "--require-solution")

    def test_the_shapes_of_the_usual_services(self):
        def reasoning(text):
            return {"type": "reasoning", "summary": [{"type": "summary_text", "text": text}]}

        reply = {"role": "assistant", "content": [{"type": "output_text", "text": S}]}
        self.gives(lines({"puzzle": P, "output": [reasoning(S)]}), "wrong-solution", "--require-solution")
        self.gives(lines({"puzzle": P, "output": [reasoning(T), reply]}), "ok", "--require-solution")
        for record in ({"messages": [{"role": "user", "content": P}, reply],
                        "tools": [{"input_schema": {"properties": {"answer": {"type": "string"}}}}]},
                       {"request": {"contents": [{"parts": [{"text": P}]}]},
                        "response": {"candidates": [{"content": {"role": "model", "parts": [{"text": S}]}}]}},
                       {"messages": [{"author": {"role": "user"}, "content": {"parts": [P]}},
                                     {"author": {"role": "assistant"}, "content": {"parts": [S]}}]}):
            self.is_clean(lines(record), "ok", "--require-solution")

    def test_a_chat_can_be_the_named_field(self):
        both = chat({"role": "assistant", "content": S}) + chat({"role": "assistant", "content": T})
        for options in ("--puzzle-field messages", "--solution-field messages", "--puzzle-field messages.content",
                        "--puzzle-field messages --solution-field messages"):
            self.gives(both, "ok wrong-solution", options)


class Doubts(Case):
    def test_a_full_grid_alone_fails_strict(self):
        for text in (f"Q:\n{rows(P)}A:\n{rows(T)}", f'export const BANK = [\n  {{\n    p: "{P}",\n    s: "{T}",\n  }},\n];\n',
                     lines({"puzzles": [{"s": S, "g": [0, 3, 6]}, {"s": T, "g": [0, 5, 6]}]}),
                     (f'<Objects><Object><Property Name="puzzle">{P}</Property><Property Name="solution">{T}</Property>'
                     "</Object></Objects>\n")):
            self.doubts(text, "ok ok", "full grid")

    def test_a_grid_that_is_not_read_is_named(self):
        self.doubts(lines({"puzzle": P, "solution": S, "guess": T}), "ok", "a grid in 'guess' is not read")
        self.doubts(f"puzzle,note\n{P},{Q[:40]}\n", "ok", "a damaged grid in 'note' is not read")
        self.doubts(lines({"puzzle": P, "by_grid": {Q: 1}}), "ok", "a grid as a key")
        self.doubts(f"#1,{P}\n{Q}\n", "ok", ":1: warning: this line has a grid")
        self.doubts(lines({"runs": [{"p": P}, {"p": Q}]}), "ok", "a grid in 'runs.p'", "--puzzle-field runs.p")
        self.is_clean(lines({"puzzle": P, "solution": S, "guess": T}), "ok", "--puzzle-field puzzle --solution-field solution")

    def test_a_refusal_beside_the_right_solution_is_a_doubt(self):
        self.doubts(lines({"puzzle": P, "solution": S, "response": "Sorry"}), "ok", "'response' holds no grid")

    def test_a_missing_solution_among_others_is_a_doubt(self):
        self.doubts(f"puzzle,solution\n{P},\n{Q},{T}\n", "ok ok", ":2: warning: a puzzle here has no solution")
        self.assertEqual(run("check --strict", f"{P},{S}\n{Q}\n").returncode, 2)

    def test_the_repeats_of_a_doubt_are_counted(self):
        done = self.doubts(lines({"puzzle": P, "solution": S, "guess": T}) * 500, " ".join(["ok"] * 500),
                           ":2: warning: as on line 1, here and in 498 more places")
        self.assertEqual(done.stderr.count("warning:"), 2)

    def test_the_other_files_have_doubts_too(self):
        self.doubts(P, "ok", "other:1: warning", "--solutions " + saved("other", lines({"gold": T, "reply": S})))
        self.doubts(P, "ok", "other:1: warning", "--exclude " + saved("other", lines({"puzzle": Q, "a": T, "b": S})))

    def test_strict_makes_annotations_errors(self):
        self.assertRegex(run("check --strict -f github", S).stdout, "^::error .*full grid")

    def test_strict_says_why_it_fails_even_when_quiet(self):
        self.assertIn("full grid", run("check --strict -q", S).stderr)
