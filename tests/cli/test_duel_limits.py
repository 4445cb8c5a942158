"""What the duel's commands still say when they reach a limit."""

import unittest

from program import ProgramTest

JUMPS = ["--cat-jump", 1, "--mouse-jump", 2]
# The mouse needs 500 moves, and the race does not say whether it would win with them.
TOO_FAR = ["--size", 500, "--mouse", "0,0", "--cat", "200,200", "--food", "499,499", *JUMPS]
TOO_FAR += ["--turn-limit", 100, "--memory-limit", "20M"]
AHEAD = ["--size", 300, "--mouse", "0,4", "--cat", "120,120", "--food", "0,0", *JUMPS]
AHEAD += ["--memory-limit", "40M"]


class ProvedWinners(ProgramTest):
    def test_the_cat_is_named_when_only_the_reason_is_out_of_reach(self):
        for command in ("solve", "analyse"):
            (answer,) = self.run_json("duel", command, *TOO_FAR, code=3)
            self.assertEqual(
                (answer["winner"], answer["reason"], answer["gave_up"]),
                ("cat", "no-win-in-limit", "memory"),
            )
            text = self.run_program("duel", command, *TOO_FAR, code=3).stdout
            self.assertIn("The cat wins: the mouse cannot force a win within the limit", text)
        self.assertEqual(self.run_program("duel", "solve", "--verdict", *TOO_FAR).stdout, "false\n")

    def test_an_analysis_that_gives_up_says_what_solve_knows(self):
        (solved,) = self.run_json("duel", "solve", *AHEAD)
        (answer,) = self.run_json("duel", "analyse", *AHEAD, code=3)
        self.assertEqual(answer, {**solved, "gave_up": "memory", "message": answer["message"]})
        done = self.run_program("duel", "analyse", *AHEAD, code=3)
        self.assertIn("The mouse wins in 3 turns", done.stdout)
        self.assertIn("gave up: it needs at least", done.stderr)


class Explanations(ProgramTest):
    BOARD = "\n".join(["M" + "." * 39, *["." * 40] * 38, "C" + "." * 38 + "F"]) + "\n\n"

    def test_the_text_does_not_depend_on_the_threads(self):
        words = ["duel", "solve", "--cat-jump", 1, "--mouse-jump", 1, "--memory-limit", "40M"]
        alone, shared = (
            self.run_program(*words, "--threads", threads, stdin=self.BOARD * 8).stdout
            for threads in (1, 8)
        )
        self.assertEqual(alone.count("With best play"), 8)
        self.assertEqual(shared, alone)

    def test_one_that_never_fits_is_said_to_be_left_out(self):
        words = ["duel", "solve", "--cat-jump", 1, "--mouse-jump", 1, "--memory-limit", "4M"]
        text = self.run_program(*words, stdin=self.BOARD).stdout
        self.assertIn("The cat wins: it reaches the food first", text)
        self.assertIn("How the cat does it is left out: it needs", text)


if __name__ == "__main__":
    unittest.main()
