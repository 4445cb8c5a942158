"""The pursuit's commands, as a user runs them."""

import json
import random
import re
import shlex
import shutil
import subprocess
import unittest
import xml.etree.ElementTree as ElementTree
from collections import Counter

from program import PROGRAM, ROOT, SANITIZED, ProgramTest

GENG = shutil.which("nauty-geng") or shutil.which("geng")
PETERSEN = "IheA@GUAo"
STANDOFF = "[[2,5],[3],[0,4,5],[1,4,5],[2,3],[0,2,3]]"
MOUSE_WIN = "[[1,3],[0],[3],[0,2]]"
CAT_WIN = "[[3],[2],[1,3],[0,2]]"
HOUSE = ROOT / "examples/house.edges"


def connected_graphs(vertices):
    return subprocess.check_output([GENG, "-cq", str(vertices)], encoding="ascii")


class Solve(ProgramTest):
    def test_verdicts_are_those_of_leetcode(self):
        cases = "".join(f"Input: graph = {case}\n" for case in (STANDOFF, MOUSE_WIN, CAT_WIN))
        done = self.run_program("pursuit", "solve", "--verdict", stdin=cases)
        self.assertEqual(done.stdout, "0\n1\n2\n")

    def test_a_standoff_is_explained(self):
        text = self.run_program("pursuit", "solve", stdin=STANDOFF).stdout
        self.assertIn("neither side can force a win", text)
        (result,) = self.run_json("pursuit", "solve", stdin=STANDOFF)
        self.assertEqual([result[key] for key in ("turns", "line")], [None, None])

    def test_flags_override_the_rules_and_pieces_of_a_pasted_case(self):
        (result,) = self.run_json(
            "pursuit",
            "solve",
            "--to-move",
            "cat",
            "--cat",
            3,
            "--cat-on-food",
            "wins",
            stdin=MOUSE_WIN,
        )
        self.assertEqual(result["line"], [{"by": "cat", "to": [0]}])

    def test_an_edge_list_is_answered_in_its_own_names(self):
        pieces = "--mouse attic --cat kitchen --to-move cat".split()
        (result,) = self.run_json("pursuit", "solve", HOUSE, *pieces)
        self.assertEqual([move["to"] for move in result["line"]], [["hall"], ["attic"], ["attic"]])

    def test_a_doubt_names_the_flag_that_settles_it(self):
        for text, flag, value in (
            ("here there\na b\nb c\n", "--header", "yes"),
            ("# Directed graph\na b\nb c\n", "--directed", "no"),
            ("a b c\nb a c\nc a b\n", "--form", "lists"),
        ):
            words = ["pursuit", "number", "--verdict", self.write("g.edges", text)]
            self.assertRegex(self.run_program(*words, code=2).stderr, f"g.edges:1: .*{flag}")
            self.assertEqual(self.run_program(*words, flag, value).stdout, "1\n")

    def test_a_dimacs_file_keeps_its_numbers(self):
        words = "--mouse 3 --cat 2 --to-move cat".split()
        (result,) = self.run_json("pursuit", "solve", *words, stdin="p tw 3 2\n1 2\n2 3\n")
        self.assertEqual(result["line"], [{"by": "cat", "to": ["3"]}])

    def test_a_trial_has_no_loop(self):
        self.write("case.txt", "[[1],[0,1,2],[1]]")
        done = self.run_program("pursuit", "test", "case.txt", "--", "cat", code=2)
        self.assertIn("to itself", done.stderr)

    def test_names_stay_text(self):
        self.write("odd.edges", 'a\x1bc "b,""c"""\n')
        pieces = ["--mouse", "a\x1bc", "--cat", 'b,"c"']
        self.assertNotIn("\x1b", self.run_program("pursuit", "solve", "odd.edges", *pieces).stdout)
        (result,) = self.run_json("pursuit", "solve", "odd.edges", *pieces, "--to-move", "cat")
        self.assertEqual(result["line"][0]["to"], ["a\x1bc"])

    def test_the_best_move_has_the_value_of_the_position(self):
        board = ROOT / "examples/two-cats.txt"
        (result,) = self.run_json("pursuit", "analyse", board, "--to-move", "cat")
        moves = result["legal_moves"]
        self.assertEqual(len(moves), 3 * 3)
        self.assertEqual([moves[0]["winner"], moves[0]["turns"]], ["cat", result["turns"]])

    def test_a_picture_numbers_the_cats(self):
        self.run_program("pursuit", "solve", ROOT / "examples/two-cats.txt", "--image", "a.svg")
        texts = [
            text.strip() for text in ElementTree.parse(self.folder / "a.svg").getroot().itertext()
        ]
        self.assertLessEqual({"C1", "C2"}, set(texts))

    def test_a_table_that_cannot_fit_is_refused_with_its_size(self):
        words = "--size 200x200 --mouse 99,99 --cat 0,0 --cat 0,1 --cat 0,2".split()
        done = self.run_program("pursuit", "solve", *words, "--json", "--memory-limit=32M", code=3)
        self.assertEqual(json.loads(done.stdout)["gave_up"], "memory")
        self.assertRegex(done.stderr, r"search did not settle .* needs at least [\d.]+ [TP]iB")

    def test_a_short_game_on_a_large_board_needs_no_table(self):
        board = "--size 500x500 --mouse 9,9 --food 9,11 --cat 0,0 --cat 0,1 --memory-limit 64M"
        (result,) = self.run_json("pursuit", "analyse", *board.split())
        self.assertEqual([move["turns"] for move in result["legal_moves"]], [3, 5, 7, 7, 7])
        done = self.run_program("pursuit", "play", *board.split(), "--as", "watch")
        self.assertIn("the mouse wins in 3 turns", done.stdout)

    def test_other_games_point_here(self):
        jumps = ["--cat-jump", 1, "--mouse-jump", 1]
        for board in (STANDOFF, "C.M.C.F", "F.M.C.F"):
            with self.subTest(board):
                done = self.run_program("duel", "solve", *jumps, stdin=board, code=2)
                self.assertIn("catmouse pursuit solve", done.stderr)


class Number(ProgramTest):
    def number(self, *words, **options):
        return self.run_program("pursuit", "number", *words, **options)

    def test_every_output_agrees(self):
        graphs = connected_graphs(6)
        numbers = self.number("--verdict", stdin=graphs).stdout.split()
        self.assertEqual(Counter(numbers), {"1": 68, "2": 44})
        results = self.run_json("pursuit", "number", stdin=graphs)
        self.assertEqual([str(result["number"]) for result in results], numbers)
        needing_two = [line for line, number in zip(graphs.split(), numbers) if number == "2"]
        self.assertEqual(self.number("--only", 2, stdin=graphs).stdout.split(), needing_two)
        enough = self.number("--cats", 1, "--verdict", stdin=graphs).stdout.split()
        self.assertEqual(enough, ["true" if number == "1" else "false" for number in numbers])

    def test_the_order_of_answers_does_not_depend_on_the_threads(self):
        graphs = connected_graphs(8)
        one, four = (self.number("--verdict", "--threads", n, stdin=graphs).stdout for n in (1, 4))
        self.assertEqual(one.count("1"), 3791)
        self.assertTrue(one == four)

    def test_parts_run_under_gnu_parallel_add_up(self):
        part = f"{GENG} -cq 8 {{}}/4 | {shlex.quote(PROGRAM)} pursuit number --tally --json"
        printed = subprocess.check_output(["parallel", "--will-cite", part, ":::", *"0123"])
        parts = [Counter(json.loads(line)["counts"]) for line in printed.splitlines()]
        self.assertEqual([part.total() > 0 for part in parts], [True] * 4)
        self.assertEqual(sum(parts, Counter()), {"1": 3791, "2": 7326})

    def test_a_bad_graph_gets_its_line_and_the_stream_goes_on(self):
        done = self.number("--verdict", stdin=f"{PETERSEN}\nC~\nIheA\nC~\n", code=2)
        self.assertEqual(done.stdout.split(), ["3", "1", "error", "1"])
        self.assertRegex(done.stderr, r"<stdin>:3: .*10 vertices")

    def test_a_limit_leaves_what_was_proved(self):
        board = "--size 20x20 --cat-moves knight --mouse-moves knight --memory-limit 64M".split()
        board += ["--lazy", "yes"]
        self.assertIn("more than 2 cats", self.number(*board, code=3).stdout)
        done = self.number(*board, "--verdict", code=3)
        self.assertEqual(done.stdout, "unknown\n")
        self.assertIn("more than 2", done.stderr)
        (result,) = self.run_json("pursuit", "number", *board, code=3)
        self.assertEqual([result["number"], result["more_than"]], [None, 2])
        self.assertEqual(result["at_most"], 400)
        self.assertIn("haven", result["why"]["lower"])

    def test_a_sum_gives_only_the_reasons_that_its_parts_have(self):
        square = [[1, 3], [0, 2], [1, 3], [0, 2]]
        squares = square + [[to + 4 for to in moves] for moves in square]
        for graph, number, ways in [
            ([[2], [], [0]], 2, [True, False]),
            ([[], [], []], 3, [True, False]),
            (squares, 4, [False, True]),
            (square + [[]], 3, [True, True]),
        ]:
            (result,) = self.run_json("pursuit", "number", stdin=json.dumps({"graph": graph}))
            upper = result["why"]["upper"]
            self.assertEqual(result["number"], number)
            self.assertEqual(["one cat is enough" in upper, "stands guard" in upper], ways)

    @unittest.skipIf(SANITIZED, "takes too long under a sanitizer")
    def test_a_huge_core_still_gets_a_fence(self):
        draw = random.Random(1)
        pillars = [[r % 3 == c % 3 == 1 for c in range(420)] for r in range(420)]
        rows = ["".join(".#"[at and draw.random() < 0.8] for at in row) for row in pillars]
        (result,) = self.run_json("pursuit", "number", stdin="\n".join(rows), code=3)
        self.assertEqual([result["more_than"], result["at_most"]], [1, 3])

    def test_the_number_is_given_when_the_rounds_are_out_of_reach(self):
        board = "--size 300x300 --memory-limit 100M".split()
        done = self.number(*board, code=3)
        self.assertRegex(done.stdout, r"^This board needs 2 cats.\n.*corners.*\n.*fold.*\n.*rounds")
        self.assertEqual(done.stdout.count("This board"), 1)
        self.assertEqual(self.number(*board, "--verdict").stdout, "2\n")
        self.assertEqual(self.number(*board, "--verdict", "--cats", 1).stdout, "false\n")
        (result,) = self.run_json("pursuit", "number", *board, code=3)
        fields = ["number", "more_than", "at_most", "caught", "rounds", "gave_up"]
        self.assertEqual([result[field] for field in fields], [2, 1, 2, True, None, "memory"])
        (result,) = self.run_json("pursuit", "number", *board, "--cats", 3, code=3)
        self.assertEqual([result["caught"], result["rounds"]], [True, None])

    def test_the_number_is_printed_while_the_rounds_are_counted(self):
        command = [PROGRAM, "pursuit", "number", "--size", "36x36", "--cats", "2", "--threads", "1"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as running:
            first = running.stdout.readline()
            running.kill()
            self.assertEqual([first, running.stdout.read()], ["2 cats are enough.\n", ""])

    def test_an_early_number_keeps_its_place_among_other_boards(self):
        boards = "\n".join(f"{'.' * 12}\n" * rows for rows in (9, 1, 8, 7))
        done = self.number("--threads", 3, stdin=boards)
        told = re.findall(r"Board (\d).*\nThis board needs (\d)", done.stdout)
        self.assertEqual(told, [("1", "2"), ("2", "1"), ("3", "2"), ("4", "2")])
        self.assertEqual(done.stdout, self.number("--threads", 1, stdin=boards).stdout)
        self.assertEqual(done.stdout.count("This board"), 4)

    def test_outputs_that_clash_are_refused(self):
        self.assertIn("--only and --tally", self.number("--only", 1, "--tally", code=2).stderr)


class Play(ProgramTest):
    def play(self, *words, typed=()):
        lines = "".join(f"{line}\n" for line in typed)
        return self.run_program("pursuit", "play", *words, stdin=lines).stdout

    def test_cats_move_one_by_one_or_together(self):
        self.write("row.txt", "to-move: cat\nC..M..C")
        for typed in (["0,1", "0,5"], ["0,1 0,5"]):
            with self.subTest(typed):
                text = self.play("row.txt", "--as", "cat", typed=typed)
                self.assertIn("Cat 1 goes from 0,0 to 0,1 and cat 2 goes from 0,6 to 0,5", text)

    def test_a_mistake_is_named_and_can_be_taken_back(self):
        pieces = "--mouse hall --cat larder".split()
        text = self.play(HOUSE, *pieces, typed=["roof", "larder", "attic", "undo", "hint"])
        self.assertRegex(
            text, r"(?s)no vertex 'roof'.*threw the standoff away.*Taken back.*Best is hall"
        )

    def test_watching_a_standoff_ends(self):
        self.write("case.txt", STANDOFF)
        self.assertIn("the position has repeated", self.play("case.txt", "--as", "watch"))

    def test_a_seed_deals_the_same_games(self):
        words = "--as watch --seed 5 --count 2".split()
        self.assertIn("cat 2, mouse 0", self.play(*words))
        self.assertEqual(self.play(*words), self.play(*words))


if __name__ == "__main__":
    unittest.main()
