"""The hunt's commands under other readings of its rules."""

import csv
import json
import re
import unittest

from program import ROOT, ProgramTest

STANDARD = ROOT / "examples/standard-hunt.txt"
OTHER = ["--mouse-step", "bearing", "--cat-moves", "leaps:-1,0/0,-2/0,1/2,1"]
SPELT = "mouse-step: bearing, cat-moves: leaps:-1,0/0,-2/0,1/2,1"
COMPARE = "hunt compare --size 7x7 --count 6 --seed 4 --search bfs,dfs --threads 1".split()
# The first rows of that experiment, as version 1.0.0 saved them.
RELEASED = """\
size,cats,mice,cheeses,mouse_speed,seed,count,board,search,outcome,\
moves,cheese_eaten,optimal,expanded,generated,seconds,time_limit,memory_limit,node_limit,tree,version
7x7,1,1,3,1,4,6,1,bfs,cat,5,1,true,51,254,0.000018745,,,,false,1.0.0
7x7,1,1,3,1,4,6,1,dfs,cat,5,1,true,5,5,0.000006362,,,,false,1.0.0
7x7,1,1,3,1,4,6,2,bfs,cat,4,1,true,26,135,0.000017222,,,,false,1.0.0
"""


def cost_of(answer):
    if answer["winner"] == "mouse":
        return "lost"
    return f"({answer['cheese_eaten']}, {answer['moves']})"


class Solve(ProgramTest):
    def test_each_reading_changes_the_answer_on_its_documented_board(self):
        page = (ROOT / "docs/hunt.md").read_text()
        rows = re.findall(
            r"^\| `(--\S+) (\S+)` \| `(\{.*)` \| (.*) \| (.*) \|$", page, re.MULTILINE
        )
        [answer] = self.run_json("hunt", "solve", STANDARD)
        self.assertEqual(len({row[0] for row in rows}), len(answer["settings"]) - 1)
        for flag, value, board, usual, changed in rows:
            self.assertNotEqual(usual, changed)
            for search in "reach", "bfs", "iddfs", "astar:mean":
                with self.subTest(flag=flag, search=search):
                    words = "hunt", "solve", "--search", search
                    [before] = self.run_json(*words, stdin=board)
                    [after] = self.run_json(*words, flag, value, stdin=board)
                    self.assertEqual([cost_of(before), cost_of(after)], [usual, changed])

    def test_people_are_told_only_of_readings_that_are_not_the_default(self):
        usual = self.run_program("hunt", "solve", STANDARD, "--capture", "end").stdout
        self.assertNotIn("Readings", usual)
        text = self.run_program("hunt", "solve", STANDARD, *OTHER, "--image", "chase.svg").stdout
        self.assertIn(f"Readings in force: {SPELT}.\n", text)
        self.assertIn(SPELT, (self.folder / "chase.svg").read_text())

    def test_a_bad_value_gets_the_good_ones(self):
        for command in "solve", "check", "generate", "compare", "report", "play":
            done = self.run_program("hunt", command, "--mouse-step", "compass", code=2)
            self.assertIn("diagonal or bearing", done.stderr)

    def test_each_capture_has_its_cat(self):
        board = {
            "size": [3, 12],
            "cats": [[0, 11], [1, 3]],
            "mice": [[0, 0], [0, 9], [2, 0]],
            "cheeses": [[1, 1], [1, 10]],
            "catMoves": "leaps:0,-2/1,-1",
        }
        [answer] = self.run_json("hunt", "solve", stdin=json.dumps(board))
        self.assertEqual(
            answer["captures"],
            [
                {"move": 1, "cat": 1, "mice": [2], "cell": [1, 10]},
                {"move": 1, "cat": 2, "mice": [1, 3], "cell": [1, 1]},
            ],
        )
        events = "cat 1 catches mouse 2 on 1,10; cat 2 catches mice 1 and 3 on 1,1"
        for command in ["solve"], ["play", "--as", "watch", "--count", 1]:
            path = self.write("board.json", json.dumps(board))
            self.assertIn(events, self.run_program("hunt", *command, path).stdout)

    def test_one_cat_wins_in_the_singular(self):
        for command in ["solve"], ["play", "--as", "watch", "--count", 1]:
            text = self.run_program("hunt", *command, STANDARD).stdout
            self.assertIn("The cat wins in 4 moves", text)
            self.assertNotIn("cats win", text)


class Trace(ProgramTest):
    def trace(self, search, *flags, **options):
        *lines, answer = self.run_json(
            "hunt", "solve", STANDARD, "--trace", "--search", search, *flags, **options
        )
        self.assertEqual([line["expansion"] for line in lines], [*range(1, answer["expanded"] + 1)])
        return lines

    def test_breadth_first_goes_level_by_level(self):
        lines = self.trace("bfs")
        self.assertEqual([line["g"] for line in lines], sorted(line["g"] for line in lines))
        self.assertEqual([line["cats"] for line in lines[:3]], [[[6, 2]], [[4, 1]], [[4, 3]]])
        last = {name: lines[-1][name] for name in ("g", "g_cheese", "h", "mice", "cheeses")}
        self.assertEqual(list(last.values()), [3, 1, None, [[2, 9]], [[6, 9], [10, 6]]])

    def test_a_star_shows_its_estimates(self):
        costs = [(line["g"], line["h"]) for line in self.trace("astar:intercept")]
        self.assertEqual(costs, [(0, 4), (1, 3), (2, 2), (3, 1)])
        weighed = self.trace("astar", "--capture", "either", "--mouse-target", "keep")
        self.assertEqual([line["targets"] for line in weighed[:2]], [[None], [[1, 9]]])
        self.assertEqual(weighed[0]["h_cheese"], 1)

    def test_a_limit_ends_it_with_the_usual_answer(self):
        self.assertEqual(len(self.trace("iddfs", "--node-limit", 9, code=3)), 9)

    def test_each_board_has_its_trace_just_before_its_answer(self):
        boards = "".join(f'{{"id": {id}, "grid": ["CM.F"]}}\n' for id in range(1200))
        lines = self.run_json("hunt", "solve", "--trace", "--search", "dfs", stdin=boards)
        self.assertEqual([line["id"] for line in lines], sorted(line["id"] for line in lines))
        self.assertEqual(["winner" in line for line in lines], [False, False, True] * 1200)

    def test_reach_has_none(self):
        done = self.run_program("hunt", "solve", STANDARD, "--trace", code=2)
        self.assertIn("--search bfs", done.stderr)


class Experiments(ProgramTest):
    def rows(self, name):
        with open(self.folder / name, newline="") as file:
            return [{**row, "seconds": "", "version": ""} for row in csv.DictReader(file)]

    def test_compare_plays_the_boards_and_rules_that_generate_prints(self):
        self.run_program(*COMPARE, *OTHER, "--csv", "runs.csv")
        rows = [row for row in self.rows("runs.csv") if row["search"] == "bfs"]
        self.assertEqual({row["readings"] for row in rows}, {SPELT})
        for form in [], ["--json"]:
            boards = self.run_program("hunt", "generate", *COMPARE[2:8], *OTHER, *form).stdout
            answers = self.run_json("hunt", "solve", "--search", "bfs", stdin=boards)
            self.assertEqual({answer["settings"]["mouseStep"] for answer in answers}, {"bearing"})
            self.assertEqual(
                [int(row["generated"]) for row in rows], [answer["generated"] for answer in answers]
            )

    def test_runs_under_different_readings_are_never_merged(self):
        usual = self.run_json(*COMPARE, "--csv", "usual.csv")
        other = self.run_json(*COMPARE, *OTHER, "--csv", "other.csv")
        merged = self.run_json("hunt", "report", "other.csv", "usual.csv")
        for line in usual + other + merged:
            del line["seconds"]
        self.assertEqual(merged, usual + other)
        self.assertEqual(other[0]["settings"]["mouseStep"], "bearing")
        chosen = self.run_json("hunt", "report", "other.csv", "usual.csv", *OTHER[:2])
        self.assertEqual([line["settings"] for line in chosen], [other[0]["settings"]] * 2)
        done = self.run_program("hunt", "report", "usual.csv", "--mouse-speed", 2, code=2)
        self.assertIn("no runs with mouse-speed: 2", done.stderr)
        done = self.run_program("hunt", "report", "other.csv", "usual.csv", "--html", "page.html")
        self.assertIn("2 different experiments", done.stderr)
        for text in done.stdout, (self.folder / "page.html").read_text():
            self.assertEqual(text.count(f"under {SPELT}"), 1)
        for name, flags in ("usual.csv", OTHER), ("other.csv", []):
            done = self.run_program(*COMPARE, *flags, "--csv", name, "--resume", code=2)
            self.assertIn("its mouse-step is", done.stderr)

    def test_a_row_cut_short_in_its_readings_is_made_again(self):
        self.run_program(*COMPARE, *OTHER, "--csv", "whole.csv")
        whole = (self.folder / "whole.csv").read_text()
        for end in whole.rindex('"mouse'), whole.rindex(", cat-moves"), whole.rindex("/"):
            self.write("cut.csv", whole[:end])
            done = self.run_program("hunt", "report", "cut.csv")
            self.assertIn("cut short", done.stderr)
            self.assertNotIn("different experiments", done.stderr)
            self.run_program(*COMPARE, *OTHER, "--csv", "cut.csv", "--resume")
            self.assertEqual(self.rows("cut.csv"), self.rows("whole.csv"))

    def test_an_unknown_reading_is_refused(self):
        self.run_program(*COMPARE, *OTHER, "--csv", "runs.csv")
        saved = (self.folder / "runs.csv").read_text()
        for old, new in ("mouse-step", "mouse-gait"), ("bearing", "sideways"):
            self.write("bad.csv", saved.replace(old, new))
            self.assertIn("bad.csv:2", self.run_program("hunt", "report", "bad.csv", code=2).stderr)

    def test_a_file_of_version_1_resumes_and_merges(self):
        self.run_program(*COMPARE, "--csv", "whole.csv")
        self.write("old.csv", RELEASED)
        self.assertIn(
            "3 repeated", self.run_program("hunt", "report", "whole.csv", "old.csv").stderr
        )
        self.run_program(*COMPARE, "--csv", "old.csv", "--resume")
        self.assertEqual(self.rows("old.csv"), self.rows("whole.csv"))
        for version, code, words in ("1.0.99", 0, "may differ"), ("2.0.0", 2, "major version"):
            self.write("old.csv", RELEASED.replace("1.0.0", version))
            done = self.run_program(*COMPARE, "--csv", "old.csv", "--resume", code=code)
            self.assertIn(words, done.stderr)


class Play(ProgramTest):
    def test_the_readings_hold_for_every_board_dealt(self):
        words = "hunt", "play", "--as", "watch", "--count", 3, "--seed", 1, *OTHER
        for board in [], [STANDARD]:
            self.assertEqual(self.run_program(*words, *board).stdout.count(SPELT), 3)

    def test_a_cat_may_stay_only_if_it_may_pass(self):
        self.assertIn(
            "may not pass", self.run_program("hunt", "play", STANDARD, stdin="stay").stdout
        )
        text = self.run_program("hunt", "play", STANDARD, "--cat-pass", "yes", stdin="stay").stdout
        self.assertIn("Move 1: the cat goes to 6,2", text)


if __name__ == "__main__":
    unittest.main()
