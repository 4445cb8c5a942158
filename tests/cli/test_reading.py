"""Reading through the program: other symbols, and boards that pass the time or memory limit."""

import json
import re
import time
import unittest
from pathlib import Path

from program import SANITIZED, ProgramTest

MEBIBYTE = 1 << 20
DUEL = '["M.C...F"], 1, 4\n'
GRAPH = "[[2], [2], [0, 1]]\n"


class Symbols(ProgramTest):
    def test_every_game_takes_them(self):
        for game, flags in (
            ("duel", ["--cat-jump", 1, "--mouse-jump", 2]),
            ("hunt", []),
            ("pursuit", []),
        ):
            with self.subTest(game):
                words = [game, "solve", *flags]
                (usual,) = self.run_json(*words, stdin="M...\n....\nC..F\n")
                (drawn,) = self.run_json(*words, "--symbols", "🐱,🐭,🧀,_", stdin="🐭___\n____\n🐱__🧀\n")
                self.assertEqual({**drawn, "seconds": 0}, {**usual, "seconds": 0})

    def test_a_maze_is_refused_until_its_characters_are_named(self):
        maze = "+---+\n|   |\n| - |\n|\n+---+\n"
        words = ["pursuit", "number", "--verdict", "--wall", "+-|"]
        self.assertIn("--floor", self.run_program(*words, stdin=maze, code=2).stderr)
        self.assertEqual(self.run_program(*words, "--floor", " ", stdin=maze).stdout, "2\n")

    def test_a_pursuit_of_no_known_form_is_pointed_to_the_flag(self):
        for text in ("1 2\n2 3\n", "hall: yard shed\nyard: hall\n", "a,b\nb,c\n"):
            refusal = self.run_program("pursuit", "number", stdin=text, code=2).stderr
            self.assertIn("--form", refusal)


class TimeLimit(ProgramTest):
    def test_a_board_that_is_read_too_slowly_does_not_stop_the_next(self):
        large = '{"graph": [[%s0], [0]]}\n' % ("1," * MEBIBYTE)
        words = ["pursuit", "solve", "--verdict", "--time-limit", "1e-9"]
        done = self.run_program(*words, stdin=large + "[[1], [0, x]]\n", code=2)
        self.assertEqual(done.stdout, "unknown\nerror\n")
        self.assertIn("<stdin>:1: gave up: the time limit ran out while", done.stderr)

    def test_waiting_for_a_pipe_is_not_counted(self):
        process = self.start_program("duel", "solve", "--verdict", "--time-limit", 2)
        note = "x" * 200_000
        process.stdin.write('{"a": "%s", ' % note)
        process.stdin.flush()
        time.sleep(2.1)
        rest = '"b": "%s", "grid": ["MF.C"], "catJump": 1, "mouseJump": 1}' % note
        self.assertEqual(process.communicate(rest)[0], "true\n")


class MemoryLimit(ProgramTest):
    def check(self, game, large, small, *flags):
        """The large board is given up on within the limit, and the small one is then answered."""
        files = [self.write("large", large), self.write("small", small), "-"]
        process = self.start_program(
            game, "solve", "--json", "--memory-limit", "30M", *flags, *files
        )
        # It now waits for standard input, so its peak can still be read.
        first, second = (json.loads(process.stdout.readline()) for _ in range(2))
        status = Path(f"/proc/{process.pid}/status").read_text()
        errors = process.communicate(small)[1]
        self.assertEqual((first["gave_up"], first["winner"]), ("memory", None))
        self.assertIsNotNone(second["winner"])
        self.assertEqual(process.returncode, 3)
        self.assertIn("large:1: gave up: reading the board", errors)
        if not SANITIZED:
            self.assertLess(int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024, 30 * MEBIBYTE)

    def test_grids(self):
        long = "x" * (10 * MEBIBYTE)
        for name, text in {
            "an id": '{"grid": ["MCF"], "id": "%s"}' % long,
            "an id that is a list": '{"grid": ["MCF"], "id": [%s1]}' % ("1," * MEBIBYTE),
            "a key": '{"grid": ["MCF"], "%s": 1}' % long,
            "rows": ("." * 4096 + "\n") * 2000,
            "pieces": ("F" * 4096 + "\n") * 600,
            "pasted rows": "[%s]" % (("'%s'," % ("." * 4096)) * 2000),
        }.items():
            with self.subTest(name):
                self.check("duel", text, DUEL)

    def test_graphs(self):
        lists = "[[%s0], [0]]" % ("1," * MEBIBYTE)
        self.check("pursuit", lists, GRAPH)
        self.check("pursuit", '{"graph": %s}' % lists, GRAPH)
        links = '{"source": 0, "target": 0},' * 300_000
        self.check("pursuit", '{"nodes": [{}], "links": [%s{}]}' % links, GRAPH)
        named = ",".join(f'"{name:0100}": []' for name in range(40_000))
        self.check("pursuit", '{"graph": {%s}}' % named, GRAPH)
        pieces = ["--mouse", 0, "--cat", 1]
        complete = "~@??" + "~" * (4096 * 4095 // 12)
        self.check("pursuit", complete + "\n", "A_\n", *pieces)
        names = "".join(f"0 {name:05000}\n" for name in range(1000))
        self.check("pursuit", names, "0 1\n", "--form", "edges", *pieces)

    def test_the_other_boards_of_a_class_are_still_graded(self):
        large = '{"grid": ["MCF"], "id": "%s"}\n' % ("x" * MEBIBYTE)
        self.write("boards", large + '{"grid": ["C.M.F"]}\n')
        words = ["hunt", "check", "boards", "-", "--memory-limit", "30M"]
        first, second = self.run_json(*words, stdin="none\nnone\n", code=3)
        self.assertIn("gave up", first["error"]["message"])
        self.assertTrue(second["correct"])

    def test_a_graph_that_was_not_read_is_counted_as_unknown(self):
        text = "A_\n~@??" + "~" * (4096 * 4095 // 12) + "\nA_\n"
        words = ["pursuit", "number", "--memory-limit", "30M"]
        done = self.run_program(*words, "--verdict", stdin=text, code=3)
        self.assertEqual(done.stdout, "1\nunknown\n1\n")
        tally = self.run_json(*words, "--tally", stdin=text, code=3)[-1]
        self.assertEqual((tally["graphs"], tally["counts"]), (3, {"1": 2}))


if __name__ == "__main__":
    unittest.main()
