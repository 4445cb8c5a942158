"""Explanations, minimax's trace, the loser's line, puzzles and links."""

import json
import unittest

from program import ProgramTest

SMALL = '["####F","#C...","M...."], 1, 2'


def jumps(puzzle, side, cell):
    """Where that side can go from a cell, staying included."""
    grid, found = puzzle["grid"], {cell}
    for down, across in (0, 1), (1, 0), (0, -1), (-1, 0):
        for length in range(1, puzzle[f"{side}Jump"] + 1):
            row, col = cell[0] + down * length, cell[1] + across * length
            if not (0 <= row < len(grid) and 0 <= col < len(grid[0])) or grid[row][col] == "#":
                break
            found.add((row, col))
    return found


def difficulty(puzzle):
    """As the docs define it."""
    at = {x: (r, c) for r, row in enumerate(puzzle["grid"]) for c, x in enumerate(row)}
    far, queue = {at["F"]: 0}, [at["F"]]
    for cell in queue:
        for to in jumps(puzzle, "mouse", cell) - far.keys():
            far[to] = far[cell] + 1
            queue.append(to)
    now, points = {"mouse": at["M"], "cat": at["C"]}, 0
    for move in puzzle["solution"]:
        to = tuple(move["to"])
        if move["by"] == "mouse":
            wrong = jumps(puzzle, "mouse", now["mouse"]) - jumps(puzzle, "cat", now["cat"]) - {to}
            points += 1 + sum(far[cell] <= far[to] for cell in wrong)
        now[move["by"]] = to
    return points


class Explaining(ProgramTest):
    def test_ordinary_boards_fit_a_screen(self):
        boards = self.run_program("duel", "generate", "--count", 30, "--seed", 2).stdout
        boards += "\n" + self.run_program("duel", "puzzles", "--seed", 2).stdout
        for text in self.run_program("duel", "explain", stdin=boards).stdout.split("\nBoard "):
            self.assertLessEqual(len(text.splitlines()), 50, text)
            self.assertLessEqual(max(map(len, text.splitlines())), 100, text)

    def test_the_depth_counts_the_winners_moves(self):
        (found,) = self.run_json("duel", "explain", "--depth", 2, stdin=SMALL)
        self.assertEqual([step["sequel"] for step in found["steps"]], ["steps", "cut"])
        self.assertEqual(found["steps"][1]["outcome"], {"winner": "mouse", "turns": 5})
        self.assertFalse(found["complete"])

    def test_a_win_that_comes_too_late_is_the_cats(self):
        (found,) = self.run_json("duel", "explain", "--turn-limit", 4, stdin=SMALL)
        self.assertEqual((found["side"], found["reason"]), ("cat", "turn-limit"))
        self.assertEqual(max(step["turn"] for step in found["steps"]), 4)
        self.assertIn("turn-limit", [step["sequel"] for step in found["steps"]])

    def test_the_winner_is_named_when_the_tree_does_not_fit(self):
        words = "duel explain --size 999x999 --mouse 0,1 --food 0,0 --cat 9,9 --memory-limit 1G"
        (found,) = self.run_json(*words.split(), "--cat-jump", 1, "--mouse-jump", 1, code=3)
        self.assertEqual((found["winner"], found["gave_up"]), ("mouse", "memory"))

    def test_a_standoff_refers_back(self):
        words = "pursuit explain --size 2x2 --mouse 0,0 --cat 1,1".split()
        text = self.run_program(*words).stdout
        self.assertIn(": see step 1.", text)
        self.assertNotIn("--depth", text)

    def test_the_trace_has_every_call_once(self):
        words = ["duel", "minimax", "--turn-limit", 4]
        *calls, result = self.run_json(*words, "--trace", stdin=SMALL)
        self.assertEqual([result], self.run_json(*words, stdin=SMALL))
        self.assertEqual(sorted(call["call"] for call in calls), list(range(1, len(calls) + 1)))
        sources = [call["from"] for call in calls]
        self.assertEqual(set(sources), {"ending", "turn-limit", "memo", "moves"})
        self.assertEqual(sources.count("moves"), result["states"])
        self.assertEqual((calls[-1]["call"], calls[-1]["result"]), (1, result["winner"]))


class LosersLine(ProgramTest):
    def moves_of(self, side, *words, stdin=""):
        (found,) = self.run_json(*words, stdin=stdin)
        return [move["to"] for move in found["line"] if move["by"] == side]

    def test_a_duels_cat_goes_round_a_wall(self):
        board = '["F.M...","#####.","..C..."], 1, 1'
        self.assertEqual(self.moves_of("cat", "duel", "solve", stdin=board), [[2, 3]])

    def test_a_pursuits_cats_chase(self):
        for cols in 9, 2000:
            words = ["pursuit", "solve", "--size", f"{cols}x{cols}", "--food", "0,0"]
            chase = self.moves_of("cat", *words, "--mouse", "0,3", "--cat", "0,8")
            self.assertEqual(chase, [[[0, 7]], [[0, 6]]])


class Puzzles(ProgramTest):
    def setUp(self):
        super().setUp()
        self.pack = self.run_json("duel", "puzzles", "--seed", 7)
        self.write("pack.jsonl", "".join(json.dumps(puzzle) + "\n" for puzzle in self.pack))

    def test_a_pack_rises_from_easy_to_long_on_different_arenas(self):
        marks = [puzzle["difficulty"] for puzzle in self.pack]
        self.assertEqual(marks, sorted(map(difficulty, self.pack)))
        self.assertEqual(self.pack[0]["turnLimit"], 5)
        self.assertGreaterEqual(self.pack[-1]["turnLimit"], 17)
        arenas = {"".join(p["grid"]).replace("M", ".").replace("C", ".") for p in self.pack}
        self.assertEqual(len(arenas), 10)

    def test_each_form_reads_back_with_no_warning(self):
        self.write("pack.txt", self.run_program("duel", "puzzles", "--seed", 7).stdout)
        self.write("links.txt", "".join(puzzle["link"] + "\n" for puzzle in self.pack))
        for name in "pack.jsonl", "pack.txt", "links.txt":
            done = self.run_program("duel", "solve", "--json", name)
            lines = [json.loads(line)["line"] for line in done.stdout.splitlines()]
            self.assertEqual((lines, done.stderr), ([p["solution"] for p in self.pack], ""))
        links = self.run_program("duel", "link", "--unsolved", "--verdict", "pack.txt").stdout
        self.assertEqual(links.split(), [puzzle["link"] for puzzle in self.pack])

    def test_a_pack_is_played_through_and_scored(self):
        typed = ["next", "hint"]
        for puzzle in self.pack[1:]:
            typed += ["{},{}".format(*move["to"]) for move in puzzle["solution"][::2]] + ["next"]
        text = self.run_program("duel", "play", "pack.jsonl", stdin="\n".join(typed)).stdout
        self.assertIn("Board 10 of 10.", text)
        self.assertTrue(text.endswith("You won 9 of the 10 boards, 8 with no hint or undo.\n"))

    def test_a_pack_that_cannot_be_made_is_refused(self):
        done = self.run_program("duel", "puzzles", "--cat-jump", 3, "--mouse-jump", 3, code=2)
        self.assertIn("more than cat-jump", done.stderr)
        done = self.run_program("duel", "puzzles", "--size", "1x3", "--seed", 1, code=3)
        self.assertIn("found only 0 of 10", done.stderr)


if __name__ == "__main__":
    unittest.main()
