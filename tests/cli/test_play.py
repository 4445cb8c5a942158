"""Scripted games."""

import re
import unittest

from program import ROOT, ProgramTest
from terminal import Terminal

HUNT = ROOT / "examples/standard-hunt.txt"


class Play(ProgramTest):
    def play(self, *words, typed=()):
        return self.run_program(*words, stdin="".join(f"{line}\n" for line in typed)).stdout

    def assert_in_order(self, text, *parts):
        self.assertRegex(text, re.compile(".*".join(map(re.escape, parts)), re.DOTALL))


class Duel(Play):
    def setUp(self):
        super().setUp()
        self.write("board.txt", '["####F","#C...","M...."], 1, 2')

    def test_the_mouse_wins_by_following_the_hints(self):
        text = self.play(
            "duel", "play", "board.txt", typed=["\ufeffhint\r", "2,2", "(2, 4)", "0 4"]
        )
        self.assert_in_order(text, "*M", "Best is 2,2", "The mouse wins", "cat 0, mouse 1")
        self.assertNotIn("threw", text)

    def test_mistakes_are_explained_and_can_be_taken_back(self):
        typed = ["undo", "hnit", "2,3", "2,1", "undo", "2,2", "2,4", "0,4", "quit"]
        self.assert_in_order(
            self.play("duel", "play", "board.txt", typed=typed),
            "no move to take back",
            "did you mean 'hint'",
            "jumps at most 2",
            "threw the win away; 2,2",
            "cat 1, mouse 0",
            "Taken back",
            "cat 0, mouse 1",
        )

    def test_the_computer_plays_the_mouse_by_the_fastest_way(self):
        text = self.play("duel", "play", "board.txt", "--as", "cat", typed=["stay", "stay"])
        self.assertIn("it has the food after 5 turns", text)

    def test_the_turn_limit_ends_a_game(self):
        text = self.play("duel", "play", "board.txt", "--turn-limit", 2, typed=["2,2"])
        self.assertIn("the limit of 2 turns has run out", text)

    def test_watching_a_standoff_ends(self):
        self.write("apart.txt", '["M#C#F"], 1, 1')
        text = self.play("duel", "play", "apart.txt", "--as", "watch", "--turn-limit", "none")
        self.assertIn("the position has repeated", text)

    def test_a_game_that_the_mouse_wins_needs_no_room_for_the_cats_table(self):
        # The mouse's table takes 12 MiB, and the cat's twice that.
        words = "duel play --size 100x100 --mouse 9,9 --food 0,0 --memory-limit 42M"
        words = [*words.split(), "--cat-jump", 1, "--mouse-jump", 1]
        text = self.play(*words, "--cat", "99,99", "--as", "watch")
        self.assertIn("has the food after 35 turns", text)
        self.assertIn("memory", self.run_program(*words, "--cat", "0,1", code=3).stderr)

    def test_a_seed_deals_the_same_games(self):
        words = "duel play --as watch --seed 5 --count 3".split()
        self.assertEqual(self.play(*words), self.play(*words))
        self.assertIn("cat 0, mouse 3", self.play(*words))
        self.assertEqual(self.play("duel", "play", typed=["new"]).count("of seed"), 2)

    def test_the_terminal_is_left_as_it_was(self):
        terminal = Terminal(self, "duel", "play", "board.txt")
        terminal.wait_for("mouse> ")
        while_playing = terminal.modes()
        terminal.type("2,2\n2,4\n0,4\nquit")
        terminal.wait_for("undo, new or quit> ")
        self.assertEqual(terminal.process.wait(), 0)
        self.assertEqual([while_playing, terminal.modes()], [terminal.modes_before] * 2)
        # Only colours were set, and the last one was taken off.
        escapes = re.findall(r"\033(?:\[[\d;]*m)?", terminal.shown)
        self.assertNotIn("\033", escapes)
        self.assertEqual(escapes[-1], "\033[0m")


class Hunt(Play):
    def test_the_optimal_plan_wins_and_a_new_game_starts(self):
        text = self.play("hunt", "play", HUNT, typed=["6,3", "5,4", "4,6", "2,7", "3,9"])
        self.assert_in_order(text, "not a knight", "the mouse on 3,9", "in 4 moves", "New game")
        self.assertNotIn("best game is now", text)

    def test_the_score_runs_on_after_the_mice_win(self):
        self.write("corner.txt", "C....\n.....\n.....\n.....\nF...M\n")
        typed = ["1,2", "0,0", "1,2", "0,0"]
        text = self.play("hunt", "play", "corner.txt", "--seed", 1, typed=typed)
        self.assert_in_order(text, "threw the win away", "The mouse wins", "mouse 1", "New game")

    def test_several_cats_move_one_by_one_or_together(self):
        self.write("two.txt", "C......C\n........\n........\n........\nM......F\n")
        typed = ["1,2", "1,5", "undo", "2,1 2,6"]
        text = self.play("hunt", "play", "two.txt", typed=typed)
        self.assert_in_order(text, "cat 2 on 0,7", "go to 1,2 1,5", "Taken back", "go to 2,1 2,6")

    def test_watching_stops_after_the_count(self):
        text = self.play(*"hunt play --as watch --search astar --count 4 --seed 2".split())
        self.assertEqual(text.count("Score:"), 4)
        self.assertIn("astar:intercept plans", text)


if __name__ == "__main__":
    unittest.main()
