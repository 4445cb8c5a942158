"""`hunt check` with many boards, claims of a loss, other readings and printed frames."""

import csv
import itertools
import json
import sys
import unittest

from program import ProgramTest

WON = {"size": [12, 12], "cats": [[6, 2]], "mice": [[1, 7]], "cheeses": [[1, 9], [6, 9], [10, 6]]}
LOST = {"size": [12, 12], "cats": [[11, 0]], "mice": [[0, 10]], "cheeses": [[0, 11]]}
BEST = "5,4 4,6 2,7 3,9"
# The cat passes once, and is then drawn under the mouse.
FRAMES = ["M___O\n_____\n___C_", "_M__O\n_____\n___C_", "__M_O\n_____\n_____"]


def picked(grades, *names):
    return [tuple(grade.get(name, "absent") for name in names) for grade in grades]


class Grading(ProgramTest):
    def set_boards(self, *boards):
        self.write("boards", "".join(json.dumps(board) + "\n" for board in boards))

    def test_its_own_answers_are_correct(self):
        self.set_boards(WON, LOST)
        self.write("own", self.run_program("hunt", "solve", "boards", "--json").stdout)
        self.assertEqual(
            picked(self.run_json("hunt", "check", "boards", "own"), "correct", "wins", "moves"),
            [(True, True, 4), (True, False, None)],
        )

    def test_whatever_solve_prints_is_graded_as_its_json_is(self):
        recipes = [
            "--size 5x5 --cheeses 1",
            "--size 7x7 --cats 2 --mice 2 --cat-pass yes",
            "--size 6x6 --mice 2 --mouse-speed 2 --mouse-target keep",
            "--size 5x60",
        ]
        ways = ["", "--search astar --trace", "--search dfs --trace --json"]
        winners = set()
        for seed, recipe in enumerate(recipes):
            dealt = self.run_json(
                "hunt", "generate", *recipe.split(), "--count=6", f"--seed={seed}"
            )
            for boards, way in itertools.product((dealt, dealt[:1]), ways):
                with self.subTest(recipe=recipe, boards=len(boards), way=way):
                    self.set_boards(*boards)
                    words = "hunt", "solve", "boards", *way.split()
                    solved = self.run_json(*(w for w in words if w not in ("--trace", "--json")))
                    self.write("own", self.run_program(*words).stdout)
                    self.assertEqual(
                        picked(
                            self.run_json("hunt", "check", "boards", "own", "--xy"),
                            "correct",
                            "moves",
                        ),
                        [(True, answer["moves"]) for answer in solved],
                    )
                    winners.update(answer["winner"] for answer in solved)
        self.assertEqual(winners, {"cat", "mouse"})

    def test_a_long_chase_with_no_board_drawn_is_read_back(self):
        self.set_boards(
            {"size": [3, 4000], "cats": [[0, 0]], "mice": [[1, 701]], "cheeses": [[1, 3999]]}
        )
        own = self.run_program("hunt", "solve", "boards").stdout
        [grade] = self.run_json("hunt", "check", "boards", "-", stdin=own)
        self.assertGreater(grade["moves"], 500)

    def test_a_doubt_is_settled_by_the_flag_that_it_names(self):
        words = "hunt", "check", "boards", "-"
        log = f"BFS: {BEST}\nDFS: 5,4 5,6\n"
        for count in 1, 2:
            self.set_boards(*[WON] * count)
            self.assertIn("--label", self.run_program(*words, stdin=log * count, code=2).stderr)
            self.run_program(*words, "--label", "bfs", stdin=log * count)
            self.run_program(*words, "--label", "dfs", stdin=log * count, code=1)

    def test_a_plan_may_run_backwards(self):
        self.set_boards(WON)
        words, plan = ("hunt", "check", "boards", "-"), "9,3 7,2 6,4 4,5 2,6"
        [grade] = self.run_json(*words, stdin=plan, code=1)
        self.assertEqual(list(grade["reading"].items()), [("planXy", True), ("planReversed", True)])
        self.run_program(*words, "--plan-xy", "--plan-reversed", stdin=plan)

    def test_an_unreadable_line_does_not_hide_the_reading_of_the_others(self):
        self.set_boards(WON, WON, WON)
        answers = "4,5 6,4 7,2 9,3\nI crashed\n4,5 6,4 7,2 9,3\n"
        done = self.run_program("hunt", "check", "boards", "-", stdin=answers, code=2)
        self.assertIn(
            "1 not graded. All the others are correct if its cells are column,row", done.stdout
        )
        program = sys.executable, "-c", f"import sys; sys.stdin.read(); print(end={answers!r})"
        done = self.run_program("hunt", "test", "boards", "--json", "--", *program, code=1)
        self.assertEqual(json.loads(done.stdout)["reading"], {"planXy": True})

    def test_a_missing_line_does_not_fail_those_below_it(self):
        self.set_boards(LOST, WON)
        lines = self.run_json("hunt", "check", "boards", "-", stdin=BEST, code=2)
        self.assertEqual(picked(lines, "correct"), [("absent",), ("absent",)])

    def test_a_claim_is_not_judged_at_a_limit(self):
        self.set_boards(WON)
        words = "hunt", "check", "boards", "-"
        [false] = self.run_json(*words, stdin="none", code=1)
        self.assertIn("one wins in 4 moves", false["problem"])
        [unknown] = self.run_json(*words, "--node-limit=1", stdin="none", code=3)
        self.assertEqual(picked([unknown], "correct", "best"), [(None, "absent")])

    def test_the_flags_that_it_names_make_the_plan_win(self):
        self.set_boards(WON)
        words, plan = ("hunt", "check", "boards", "-"), "5,6 7,5 8,3 10,4"
        self.assertIn(
            "(--plan-xy --plan-one-based)", self.run_program(*words, stdin=plan, code=1).stdout
        )
        self.run_program(*words, "--plan-xy", "--plan-one-based", stdin=plan)

    def test_every_file_and_board_has_a_row_whatever_is_wrong(self):
        self.set_boards(WON, {"grid": ["M.C"]}, LOST, WON)
        self.write("a", f"{BEST}\nnone\nnone\n6,5 5,7 3,8 4,10\n")
        self.write("b", "5,4 4,b\nnone\n[]\n")
        words = "hunt", "check", "boards", "a", "b", "gone", "--csv", "grades.csv"
        lines = self.run_json(*words, code=2)
        places = [(name, board) for name in ("a", "b", "gone") for board in (1, 2, 3, 4)]
        self.assertEqual(picked(lines, "file", "board"), places)
        rows = list(csv.DictReader((self.folder / "grades.csv").read_text().splitlines()))
        self.assertEqual([(row["file"], int(row["board"])) for row in rows], places)
        self.assertEqual(
            [row["correct"] for row in rows],
            ["true", "", "true", "false", "", "", "true"] + [""] * 5,
        )
        self.assertEqual(rows[3]["reading"], "plan-one-based: yes")
        self.assertIn("boards:2: the board has no cheese", rows[1]["problem"])
        self.assertIn("b:1: expected cells", rows[4]["problem"])
        self.assertIn("3 answers for 4 boards", rows[7]["problem"])

    def test_frames(self):
        log = "".join(f"Step {step}\n{frame}\n___\n" for step, frame in enumerate(FRAMES))
        words = "hunt", "check", "--frames", "-", "--symbols", "C,M,O,_"
        [skipped] = self.run_json(*words, stdin=log, code=1)
        self.assertEqual(picked([skipped], "moves", "reading"), [(1, {"catPass": True})])
        [passed] = self.run_json(*words, "--cat-pass", "yes", stdin=log)
        self.assertEqual(passed["moves"], 2)
        fast = self.run_program(*words, "--cat-pass=yes", "--mouse-speed=2", stdin=log, code=1)
        self.assertIn(
            "<stdin>:7: frame 2 shows the mouse on 0,1", fast.stderr.replace("warning: ", "")
        )

    def test_frames_are_read_as_a_terminal_shows_them(self):
        plain = "\n\n".join(FRAMES)
        coloured = plain.replace("M", "\x1b[1;31mM\x1b[0m").replace("\n\n", "\n\n\x1b[H\x1b[2J")
        words = "hunt", "check", "--frames", "-", "--symbols", "C,M,O,_", "--cat-pass", "yes"
        self.assertEqual(self.run_json(*words, stdin=coloured), self.run_json(*words, stdin=plain))

    def test_bad_frames_are_refused_by_their_line(self):
        words = "hunt", "check", "--frames", "-"
        log = "\n\n".join(FRAMES)
        self.assertIn("--symbols", self.run_program(*words, stdin=log, code=2).stderr)
        for bad in log.replace("__M_O", "__X_O\n__M_O\n_____"), log.replace("__M_O", "MO___"):
            done = self.run_program(*words, "--symbols", "C,M,O,_", stdin=bad, code=2)
            self.assertRegex(done.stderr, r"<stdin>:(9|10): th")

    def test_a_row_with_an_unknown_symbol_is_not_left_out(self):
        words = "hunt", "check", "--frames", "-"
        for log, line in ("M.F.\n....\n..C.\n\n.XF.\n....\n....", 5), ("..x.\nM.F.\n..C.", 1):
            self.assertIn(
                f"<stdin>:{line}: the row", self.run_program(*words, stdin=log, code=2).stderr
            )
        self.run_program(*words, stdin="Move...\nM.F...\n......\n..C...", code=1)


if __name__ == "__main__":
    unittest.main()
