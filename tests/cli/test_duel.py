"""The duel commands, as a user runs them."""

import csv
import json
import struct
import unittest
from xml.etree import ElementTree

from program import ROOT, ProgramTest

WIN = '["####F","#C...","M...."], 1, 2\n'
BLOCKED = '["M.C...F"], 1, 3\n'
RAGGED = '["M.C","F."], 1, 1\n'


class Solve(ProgramTest):
    def test_json_has_the_line_the_id_and_the_settings(self):
        board = {"id": ["a", 1], "grid": ["M.C...F"], "catJump": 1, "mouseJump": 4}
        (answer,) = self.run_json("duel", "solve", "--turn-limit", "none", stdin=json.dumps(board))
        self.assertEqual([move["to"] for move in answer.pop("line")], [[0, 4], [0, 3], [0, 6]])
        settings = {"catJump": 1, "mouseJump": 4, "turnLimit": "none", "toMove": "mouse"}
        expected = {"game": "duel", "id": ["a", 1], "winner": "mouse", "turns": 3, "reason": None}
        self.assertEqual(answer, {**expected, "settings": settings})

    def test_people_see_how_the_cat_does_it(self):
        text = self.run_program("duel", "solve", stdin=BLOCKED).stdout
        for part in ("the cat can block it", "the cat wins in 8 turns", "caught", "duel analyse"):
            self.assertIn(part, text)

    def test_a_bad_board_does_not_stop_the_others(self):
        self.write("cases.txt", WIN + RAGGED + BLOCKED)
        done = self.run_program("duel", "solve", "--verdict", "cases.txt", "missing.txt", code=2)
        self.assertEqual(done.stdout.split(), ["true", "error", "false", "error"])
        self.assertIn("cases.txt:2: ", done.stderr)
        self.assertIn("missing.txt: cannot read it", done.stderr)
        error = self.run_json("duel", "solve", "cases.txt", code=2)[1]["error"]
        self.assertEqual((error["file"], error["line"]), ("cases.txt", 2))

    def test_verdicts_of_a_long_stream_are_those_of_each_board_alone(self):
        deal = ("duel", "generate", "--count", 300, "--format", "leetcode", "--seed", 1, "--size")
        small, narrow, large = (
            self.run_program(*deal, size).stdout for size in ("8x8", "2x7", "9x5")
        )
        odd = ['["M.C.F.C"]\n1\n2\n', '["M.C"]\n1\n2\n', '["m.c.f"]\n0\n2\n', '["m.c..f"]\n1\n9\n']
        self.write("cases.txt", small + narrow.join(odd) + large + small)
        for flags in ((), ("--turn-limit", 2), ("--to-move", "cat")):
            command = ("duel", "solve", "cases.txt", *flags)
            each = self.run_program(*command, "--json", code=2)
            words = {"mouse": "true", "cat": "false", None: "error"}
            expected = [words[json.loads(line).get("winner")] for line in each.stdout.splitlines()]
            done = self.run_program(*command, "--verdict", code=2)
            self.assertEqual((done.stdout.split(), done.stderr), (expected, each.stderr))
            self.assertEqual(expected.count("error"), 3)

    def test_answers_keep_their_order_whatever_the_threads(self):
        boards = self.run_program("duel", "generate", "--count", 1500, "--seed", 1).stdout
        one, many = (self.run_json("duel", "solve", "--threads", n, stdin=boards) for n in (1, 4))
        self.assertEqual(len(one), 1500)
        self.assertEqual(one, many)

    def test_a_program_can_converse_through_a_pipe(self):
        process = self.start_program("duel", "solve", "--verdict")
        for board, verdict in ((WIN, "true\n"), (BLOCKED, "false\n")):
            process.stdin.write(board)
            process.stdin.flush()
            self.assertEqual(process.stdout.readline(), verdict)

    def test_flags_place_pieces_on_an_empty_board(self):
        words = "duel solve --size 2x9 --cat-jump 1 --mouse-jump 8 --xy".split()
        (answer,) = self.run_json(*words, "--mouse", "0,1", "--cat", "4,0", "--food", "(8, 1)")
        self.assertEqual(answer["line"], [{"by": "mouse", "to": [1, 8]}])

    def test_each_board_gets_its_own_picture(self):
        self.run_program("duel", "solve", "--image", "line.svg", stdin=WIN + BLOCKED)
        titles = [
            ElementTree.parse(self.folder / n).find("{*}title") for n in ("line.svg", "line-2.svg")
        ]
        self.assertIn("mouse wins in 5 turns", titles[0].text)
        self.assertIn("cat wins", titles[1].text)

    def test_the_detour_example_is_a_detour(self):
        (answer,) = self.run_json("duel", "solve", ROOT / "examples/detour.txt")
        self.assertEqual(answer["turns"], 13)


class OtherCommands(ProgramTest):
    def test_analyse_lists_the_best_move_first(self):
        (answer,) = self.run_json("duel", "analyze", stdin=WIN)
        values = [(m["to"], m["forced"]["by"], m["forced"]["turns"]) for m in answer["legal_moves"]]
        self.assertEqual(values, [([2, 2], "mouse", 5), ([2, 0], "cat", 4), ([2, 1], "cat", 2)])
        text = self.run_program("duel", "analyse", stdin=WIN).stdout
        self.assertIn("Where the mouse could start", text)
        self.assertIn("Where the cat could start", text)

    def test_minimax_needs_a_finite_limit(self):
        self.assertEqual(self.run_json("duel", "minimax", stdin=WIN)[0]["winner"], "mouse")
        done = self.run_program("duel", "minimax", "--turn-limit", "none", stdin=WIN, code=2)
        self.assertIn("finite", done.stderr)

    def test_the_surveys_files_agree_with_its_counts(self):
        words = "duel survey --turn-limit 3 --csv starts.csv --image share.png".split()
        (answer,) = self.run_json(*words, stdin=WIN)
        with open(self.folder / "starts.csv") as file:
            rows = list(csv.DictReader(file))
        self.assertEqual(len(rows), answer["starts"])
        self.assertEqual(sum(row["winner"] == "mouse" for row in rows), answer["mouse_wins"])
        late = [row for row in rows if row["winner"] == "cat" and row["turns"]]
        self.assertEqual(len(late), answer["past_limit"])
        self.assertIn(list("2011") + ["cat", "5"], [list(row.values()) for row in late])
        picture = (self.folder / "share.png").read_bytes()
        self.assertEqual((picture[1:4], struct.unpack(">I", picture[16:20])), (b"PNG", (320,)))
        self.assertIn("takes away", self.run_program(*words, stdin=WIN).stdout)


if __name__ == "__main__":
    unittest.main()
