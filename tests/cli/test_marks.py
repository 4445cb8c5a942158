"""`hunt grade`, on the example assignment and on programs that misbehave."""

import csv
import json
import re
import shutil
import subprocess
import sys
import unittest

from program import ROOT, ProgramTest

ASSIGNMENT = ROOT / "examples/assignment"
SOLUTION = (ASSIGNMENT / "solution.py").read_text()
# It is won in one move, on 1,2.
EASY = '{"size": [4, 4], "cats": [[0, 0]], "mice": [[1, 3]], "cheeses": [[1, 0]]}\n'
RIGHT = '{"plan":[[1,2]],"trace":[[0,0,0]]}'


def points(marks):
    return {name: (each["correct"], each["genuine"]) for name, each in marks["searches"].items()}


class Marks(ProgramTest):
    def grade(self, *words, code=1):
        return self.run_json("hunt", "grade", *words, code=code)

    def grade_scripts(self, scripts, *words, boards=EASY, code=1):
        """Marks shell scripts on breadth-first search."""
        self.write("boards", boards)
        for name, script in scripts.items():
            self.write(name, script)
        flags = ["--boards", "boards", "--search", "bfs", "--run", "sh {}"]
        return self.grade(*flags, *words, *scripts, code=code)

    def variant(self, name, old, new):
        self.assertIn(old, SOLUTION)
        return self.write(name, SOLUTION.replace(old, new)).name

    def test_the_example_solution_has_full_marks(self):
        searches = "bfs,dfs,iddfs,astar:1,astar:2,astar:mean"
        [marks] = self.grade(ASSIGNMENT / "solution.py", "--search", searches, code=0)
        self.assertEqual((marks["score"], marks["reading"]), (100, None))
        self.assertEqual(points(marks), dict.fromkeys(searches.split(","), (20, 20)))
        self.assertEqual(marks["searches"]["astar:2"]["overestimates"], 0)

    def test_the_starter_is_the_solution_with_its_searches_blank(self):
        starter = (ASSIGNMENT / "starter.py").read_text()
        self.assertIn(starter[starter.index("Cell =") : starter.index("def bfs")], SOLUTION)
        self.assertIn(starter[starter.index("SEARCHES") :], SOLUTION)
        [marks] = self.grade(ASSIGNMENT / "starter.py", "--count", 1, "--search", "dfs")
        self.assertEqual(marks["score"], 0)
        self.assertIn("NotImplementedError: write dfs", marks["searches"]["dfs"]["problem"])

    def test_the_handouts_answer_earns_both_points(self):
        question, answer = re.findall("```json\n(.*)", (ASSIGNMENT / "README.md").read_text())
        self.write("boards", question.replace(',"search":"astar:1"', ""))
        self.write("answer", answer)
        self.grade("--boards", "boards", "--search", "astar:1", "--run", "cat {}", "answer", code=0)

    def test_each_common_mistake_is_named(self):
        mistakes = [
            ("bfs", "deque.popleft", "deque.pop", "oldest state first"),
            ("dfs", "deque.pop, math", "deque.popleft, math", "its newest state"),
            ("bfs", "successor in parents", "successor[1:] in {s[1:] for s in parents}", "keyed"),
            ("astar:1", "(successor[0] + h,", "(h,", "greedy"),
            ("astar:2", "[state[0] + 1 :]", "[state[0] + 1 : -1]", "can win from there"),
            ("astar:mean", "state)) / 2", "state)) / 3", "their sum over 2"),
            ("astar:mean", "(*state, h)", "(*state, round(h, 2))", "all their digits"),
        ]
        names = [self.variant(f"{n}.py", *edit) for n, (_, *edit, _) in enumerate(mistakes)]
        results = self.grade(*names, "--count", 8)
        for (search, _, _, advice), marks in zip(mistakes, results, strict=True):
            self.assertIn(advice, marks["searches"][search]["problem"])
            self.assertEqual(marks["searches"][search]["question"]["search"], search)

    def test_estimates_that_are_too_high_are_counted_and_cost_nothing(self):
        [marks] = self.grade(self.variant("high.py", "]]) / 3", "]]) * 2"), "--count", 3, code=0)
        self.assertGreater(marks["searches"]["astar:1"]["overestimates"], 0)

    def test_another_reading_is_found_and_can_be_accepted(self):
        program = self.variant("first.py", ", -sum(at), -at[0])", ",)")
        [strict] = self.grade(program)
        self.assertEqual(strict["reading"], {"cheeseTies": "first"})
        [lenient] = self.grade(program, "--any-reading", code=0)
        self.assertEqual(lenient["reading"], strict["reading"])
        [told] = self.grade(program, "--cheese-ties", "first", "--count", 8, code=0)
        self.assertIsNone(told["reading"])

    def test_the_plan_and_the_trace_are_marked_apart(self):
        answers = {
            '{"plan":[[[1,2]]],"trace":[[0.0,0,0],[1,1,2]],"x":{"plan":[NaN,{}]}}': (1, 1),
            '{"estimates":[[0,0,0,Infinity]],"trace":[[0,0,0]],"plan":[[0,0],[1,2]]}': (1, 1),
            '{"plan":[[1,2]]}': (1, 0),
            '{"plan":[[1,2]],"trace":[[0,0]]}': (1, 0),
            '{"plan":[[1,2]],"trace":[[0,0,0],[1,1,1e30]]}': (1, 0),
            '{"plan":[[2,1]],"trace":[[0,0,0]]}': (0, 1),
            '{"plan":null,"trace":[[0,0,0]]}': (0, 0),
            '{"plan":[1,2],"trace":[[0,0,0]]}': (0, 0),
            '{"plan":[[1,2]],"trace":[[0,0,0]]': (0, 0),
            '{"trace":[[0,0,0]]}': (0, 0),
        }
        scripts = {f"{n}.sh": f"echo '{answer}'" for n, answer in enumerate(answers)}
        got = [points(marks)["bfs"] for marks in self.grade_scripts(scripts)]
        self.assertEqual(got, list(answers.values()))

    def test_a_fault_costs_its_board_alone(self):
        faults = {
            "crash": "exit 3",
            "hang": "sleep 60",
            "skip": "continue",
            "chatter": "echo thinking",
            "flood": "yes",
            "endless line": "yes | tr -d '\\n'",
            "flood of errors": "yes >&2",
            "orphans": "(sleep 60 &); (sleep 60 &); exit",
            "=1+1,\n\x1b[31m": "printf '=\\033[2J\\377\\n' >&2; exit 1",
        }
        loop = "while read q; do case $q in *4,5*) %s;; esac; echo '" + RIGHT + "'; done"
        scripts = {name: loop % fault for name, fault in faults.items()}
        scripts["held back"] = f"({loop % 'exit'}) | tail -n 9"
        boards = EASY + EASY.replace("[4, 4]", "[4, 5]") + EASY
        flags = ["--time-limit", 2, "--threads", 10, "--csv", "marks.csv"]
        results = self.grade_scripts(scripts, *flags, boards=boards)
        self.assertEqual([marks["program"] for marks in results], list(scripts))
        for marks in results:
            self.assertEqual(points(marks), {"bfs": (2, 2)}, marks)
            self.assertRegex(marks["searches"]["bfs"]["problem"], "^On board 2, ")
        text = (self.folder / "marks.csv").read_text()
        header, *rows = csv.reader(text.splitlines())
        self.assertEqual(header[:2], ["program", "score"])
        self.assertEqual([len(row) for row in rows], [len(header)] * len(scripts))
        self.assertTrue(rows[-2][0].startswith("'=1+1,"))
        self.assertNotIn("\x1b", text)

    def test_a_program_that_cannot_be_built_scores_nothing_and_a_missing_one_has_no_mark(self):
        self.write("boards", EASY)
        self.write("broken.py", "def (:")
        self.write("right.py", f"print('{RIGHT}')")
        flags = ["--boards", "boards", "--search", "bfs", "--csv", "marks.csv"]
        results = self.grade(*flags, "broken.py", "absent.py", "right.py", code=2)
        self.assertEqual([marks["score"] for marks in results], [0, None, 100])
        self.assertIn("SyntaxError", results[0]["searches"]["bfs"]["problem"])
        with open(self.folder / "marks.csv") as table:
            self.assertEqual([row["score"] for row in csv.DictReader(table)], ["0", "", "100"])
        self.assertEqual(self.grade(*flags, "--run", "{}", "true")[0]["score"], 0)
        self.assertIsNone(self.grade(*flags, "--run", "./absent {}", "x", code=2)[0]["score"])

    def test_a_path_is_one_word_of_its_command(self):
        (self.folder / "a b; {}").mkdir()
        shutil.copy(ASSIGNMENT / "solution.py", self.folder / "a b; {}/main.py")
        self.grade("--run", f"'{sys.executable}' {{}}/main.py", "a b; {}", "--count", 2, code=0)

    def test_bad_usage_is_refused_before_any_program_runs(self):
        self.write("two", EASY + EASY.replace("[[0, 0]]", "[[0, 0], [3, 3]]"))
        self.write("a.py", "open('ran', 'w')")
        for words, message in [
            (["--boards", "two"], "two:2: a board to mark on has one cat and one mouse"),
            (["--boards", "two", "--seed", 1], "cannot be given with --boards"),
            (["--search", "astar"], "choose from bfs"),
            (["--search", "bfs,bfs"], "listed twice"),
            (["--run", "python3"], "needs {}"),
            (["--csv", "absent/marks.csv"], "absent/marks.csv"),
        ]:
            self.assertIn(message, self.run_program("hunt", "grade", "a.py", *words, code=2).stderr)
        self.assertFalse((self.folder / "ran").exists())

    def test_the_results_file_adds_up_to_the_score(self):
        program = self.variant("wide.py", "deque.pop, math", "deque.popleft, math")
        [marks] = self.grade(program, "--count", 2)
        script = [sys.executable, ASSIGNMENT / "results.py"]
        results = json.loads(subprocess.check_output(script, input=json.dumps(marks), text=True))
        self.assertEqual(results["score"], 90)
        self.assertEqual([test["score"] for test in results["tests"]], [20, 10, 20, 20, 20])
        self.assertIn("backed out", results["tests"][1]["output"])


if __name__ == "__main__":
    unittest.main()
