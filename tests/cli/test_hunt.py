"""`hunt solve` and `hunt check`, as a user runs them."""

import csv
import json
import os
import unittest
from xml.etree import ElementTree

from program import SANITIZED, ProgramTest

STANDARD = "--size 12x12 --cat 6,2 --mouse 1,7 --food 1,9 --food 6,9 --food 10,6".split()
FAR = "--size 4096x4096 --cat 0,0 --cat 9,9 --mouse 4000,4000 --food 4000,0".split()
BEST = "5,4 4,6 2,7 3,9"
SLOW = "5,4 6,2 5,4 6,6 4,7 5,9"
UNKNOWN = dict.fromkeys(("optimal", "moves", "cheese_eaten", "plan", "mice", "captures"))
DEFAULTS = {
    "mouseSpeed": 1,
    "cheeseTies": "south-east",
    "mouseTarget": "nearest",
    "mouseStep": "diagonal",
    "afterMeal": "run",
    "capture": "end",
    "caughtOnCheese": "saved",
    "catPass": False,
    "catMoves": "knight",
}


class HuntTest(ProgramTest):
    def assert_fields(self, answer, **fields):
        self.assertEqual({name: answer[name] for name in fields}, fields)


class Solve(HuntTest):
    def test_json_has_the_plan_and_the_mice(self):
        [answer] = self.run_json("hunt", "solve", *STANDARD, "--search", "astar")
        self.assert_fields(answer, game="hunt", search="astar:intercept", winner="cat")
        self.assert_fields(answer, optimal=True, moves=4, cheese_eaten=1, expanded=4, generated=32)
        self.assertEqual(answer["mice"], [[[1, 8]], [[1, 9]], [[2, 9]], [[3, 9]]])
        self.assertEqual(answer["plan"][-1], [[3, 9]])

    def test_a_batch_goes_on_past_a_bad_board(self):
        boards = [{"id": 7, "grid": ["CMF"]}, {"grid": ["CM#F"]}, {"grid": ["MC..M.C.F"]}]
        lost, refused, won = self.run_json("hunt", "solve", stdin=json.dumps(boards), code=2)
        self.assert_fields(lost, id=7, winner="mouse", settings=DEFAULTS, **UNKNOWN)
        self.assertIn("wall", refused["error"]["message"])
        self.assertEqual(won["mice"], [[[0, 1], [0, 5]], [None, [0, 6]]])

    def test_people_get_the_board_the_moves_and_the_counts(self):
        text = self.run_program("hunt", "solve", *STANDARD, "--search", "bfs").stdout
        self.assertIn("wins in 4 moves, with 1 of 3 cheeses eaten. No plan is better.", text)
        self.assertIn("   1  .  .  .  .  .  .  .  M  o  f  .  .\n", text)
        self.assertIn("   4  3,9    3,9    the cat catches the mouse on 3,9\n", text)
        self.assertIn("bfs: 63 nodes expanded, 421 generated", text)

    def test_searches_that_are_not_optimal_say_so(self):
        for search, words in ("dfs", "first plan found"), ("astar:euclid", "overestimate"):
            done = self.run_program("hunt", "solve", *STANDARD, "--search", search)
            self.assertIn(words, done.stdout)

    def test_an_unknown_search_gets_the_nearest_name(self):
        done = self.run_program("hunt", "solve", *STANDARD, "--search", "astar:mena", code=2)
        self.assertIn("did you mean 'astar:mean'", done.stderr)

    def test_tree_search_expands_duplicates(self):
        [answer] = self.run_json("hunt", "solve", *STANDARD, "--search", "bfs", "--tree")
        self.assertEqual(answer["moves"], 4)
        self.assertGreater(answer["expanded"], 63)

    def test_the_image_has_both_routes(self):
        self.run_program("hunt", "solve", *STANDARD, "--image", "chase.svg")
        routes = ElementTree.parse(self.folder / "chase.svg").findall(".//{*}polyline")
        self.assertEqual([len(route.get("points").split()) for route in routes], [5, 5])

    def test_a_limit_gives_the_counts_and_suggests_reach(self):
        limits = {"nodes": "--node-limit=99", "time": "--time-limit=0.05"}
        for resource, flag in {**limits, "memory": "--memory-limit=24M"}.items():
            [answer] = self.run_json("hunt", "solve", *FAR, "--search", "bfs", flag, code=3)
            self.assert_fields(answer, gave_up=resource, winner=None, **UNKNOWN)
            self.assertGreater(answer["generated"], 0)
            self.assertIn("the search reach", answer["message"])
        [answer] = self.run_json("hunt", "solve", *FAR, "--memory-limit=24M")
        self.assertTrue(answer["optimal"])

    @unittest.skipIf(SANITIZED, "sanitizers use memory of their own")
    def test_the_process_keeps_to_the_memory_limit(self):
        for search in "bfs", "astar:gap":
            words = "hunt", "solve", *FAR, "--search", search, "--memory-limit=80M"
            _, status, usage = os.wait4(self.start_program(*words).pid, 0)
            self.assertEqual(os.waitstatus_to_exitcode(status), 3)
            self.assertLess(usage.ru_maxrss, 88 * 1024)


class Check(HuntTest):
    def check(self, *plans, flags=(), code=0):
        names = [self.write(f"{number}.txt", plan).name for number, plan in enumerate(plans)]
        return self.run_json("hunt", "check", *STANDARD, *names, *flags, code=code)

    def test_grades_each_plan_against_the_best(self):
        solved = self.run_program("hunt", "solve", *STANDARD, "--json").stdout
        best, own, slow = self.check(BEST.encode("utf-16"), solved, SLOW)
        for grade in best, own:
            self.assert_fields(grade, legal=True, wins=True, moves=4, optimal=True, problem=None)
        self.assert_fields(slow, file="2.txt", wins=True, moves=6, cheese_eaten=1, optimal=False)
        self.assertEqual(slow["best"], {"cheese_eaten": 1, "moves": 4})

    def test_failing_plans_exit_with_1(self):
        illegal, short, long = self.check("5,4 5,5", "5,4", BEST + " 2,7", code=1)
        self.assert_fields(illegal, legal=False, wins=False, optimal=False)
        self.assertIn("Move 2", illegal["problem"])
        self.assert_fields(short, legal=True, wins=False)
        self.assert_fields(long, legal=False, wins=False)

    def test_swapped_cells_get_a_hint_and_xy_reads_them(self):
        swapped = "4,5 6,4 7,2 9,3"
        self.assertEqual(self.check(swapped, code=1)[0]["reading"], {"planXy": True})
        self.write("board", self.standard_text())
        self.write("text", swapped)
        self.write("json", "[[[5,4]],[[4,6]],[[2,7]],[[3,9]]]")
        self.run_program("hunt", "check", "board", "text", "json", "--xy")
        done = self.run_program("hunt", "check", "board", "-", "--xy", stdin=BEST, code=1)
        self.assertIn("without --plan-xy or --xy", done.stdout)

    @staticmethod
    def standard_text():
        pieces = {(6, 2): "C", (1, 7): "M", (1, 9): "F", (6, 9): "F", (10, 6): "F"}
        return "\n".join("".join(pieces.get((r, c), ".") for c in range(12)) for r in range(12))

    def test_best_is_null_when_no_plan_wins(self):
        self.write("plan", "0,0")
        [grade] = self.run_json("hunt", "check", "-", "plan", stdin="CMF", code=1)
        self.assert_fields(grade, legal=True, best=None)
        self.assertIn("ate the last cheese", grade["problem"])

    def test_plans_are_replayed_even_if_the_best_is_not_found(self):
        [grade] = self.check(BEST, flags=["--node-limit=1"], code=3)
        self.assert_fields(grade, wins=True, optimal=None, gave_up="nodes")
        self.assertNotIn("best", grade)

    def test_the_table_has_a_row_for_every_plan_even_an_unreadable_one(self):
        self.write("=sum", BEST)
        self.write("typo", "5,4\n4,b")
        words = "hunt", "check", *STANDARD, "typo", "missing", "=sum", "--csv", "grades.csv"
        done = self.run_program(*words, code=2)
        self.assertIn("typo:2", done.stderr)
        self.assertIn("optimal  =sum: Wins in 4 moves", done.stdout)
        typo, missing, good = csv.DictReader((self.folder / "grades.csv").read_text().splitlines())
        self.assertIn("'4,b'", typo["problem"])
        self.assert_fields(missing, file="missing", legal="")
        self.assert_fields(good, file="'=sum", optimal="true", best_moves="4", problem="")

    def test_bad_usage_loses_nothing(self):
        plan = self.write("plan", BEST)
        self.run_program("hunt", "check", *STANDARD, "plan", "--csv", "./plan", code=2)
        self.assertEqual(plan.read_text(), BEST)
        self.assertIn("one plan", self.run_program("hunt", "check", "plan", code=2).stderr)
        self.assertIn("only once", self.run_program("hunt", "check", "-", "-", code=2).stderr)


if __name__ == "__main__":
    unittest.main()
