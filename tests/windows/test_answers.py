"""The two systems give the same bytes."""

import json
import re

from wine import DUEL, EXAMPLES, WineTest


def untimed(output):
    return re.sub(r"generated, in .*", "generated", output)


class Answers(WineTest):
    def assert_same(self, *words, stdin=b""):
        expected = untimed(self.run_on_linux(*words, stdin=stdin))
        self.assertTrue(expected)
        self.assertEqual(untimed(self.run_program(*words, stdin=stdin)[0]), expected)

    def test_each_game_is_solved(self):
        self.assert_same("duel", "solve", stdin=(EXAMPLES / "longest-8x8.txt").read_bytes())
        self.assert_same("hunt", "solve", stdin=(EXAMPLES / "standard-hunt.txt").read_bytes())
        self.assert_same("pursuit", "number", stdin=(EXAMPLES / "planar-lazy-4.g6").read_bytes())

    def test_seeds_give_the_same_boards(self):
        self.assert_same(*"duel generate --seed 5 --count 50 --winner mouse".split())
        self.assert_same(*"duel generate --seed 5 --longest --iterations 500 --size 5x5".split())
        self.assert_same(*"duel puzzles --seed 5 --count 3".split())
        self.assert_same(*"hunt generate --seed 18446744073709551615 --count 50 --mice 3".split())

    def test_statistics_have_the_same_digits(self):
        words = "hunt compare --seed 3 --count 70 --search bfs,dfs --json --csv runs.csv".split()
        measured = self.run_program(*words)[0]
        self.assert_same("hunt", "report", "runs.csv", "--json")
        self.assertEqual(len(measured.splitlines()), 2)

    def test_encodings_are_read_alike(self):
        board = '{"id": "€ž“", "grid": ["M.C...F"], "catJump": 1, "mouseJump": 4}\r\n'
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
            output = self.run_program("duel", "solve", "--json", stdin=board.encode(encoding))[0]
            self.assertEqual(json.loads(output)["id"], "€ž“")
        high_bytes = board.encode().replace("€".encode(), bytes(range(128, 256)))
        self.assert_same("duel", "solve", "--json", stdin=high_bytes)

    def test_pictures_and_proofs_are_the_same(self):
        for question, flag, name in (
            ("survey", "--image", "a.png"),
            ("solve", "--proof", "a.proof"),
        ):
            self.run_on_linux("duel", question, flag, f"linux-{name}", stdin=DUEL)
            self.run_program("duel", question, flag, name, stdin=DUEL)
            expected = (self.folder / f"linux-{name}").read_bytes()
            self.assertEqual((self.folder / name).read_bytes(), expected)
        self.assert_same("verify", "a.proof")

    def test_limits_give_up(self):
        large = "duel survey --size 300x300 --food 0,0 --cat-jump 1 --mouse-jump 2".split()
        self.assertIn("memory", self.run_program(*large, "--memory-limit", "17M", code=3)[1])
        slow = "hunt solve --size 40x40 --cat 0,0 --mouse 39,20 --food 0,39 --search iddfs --tree"
        self.assertIn("time", self.run_program(*slow.split(), "--time-limit", "0.2", code=3)[1])
