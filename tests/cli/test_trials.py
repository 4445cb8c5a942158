"""The `test` commands: right programs pass, planted mistakes are found, and nothing is left."""

import json
import os
import signal
import sys
import time
import unittest
from pathlib import Path

from program import ROOT, ProgramTest
from terminal import Terminal

SOLUTIONS = ROOT / "examples/solutions"
# Shrinking starts Python hundreds of times, so a version manager's wrapper is passed by.
os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

# Minimax that remembers its results, though they depend on the mouse's trail.
NEVER_RETURNS = """
function canMouseWin(grid, ...jumps) {
  const cells = grid.map((row) => row.padEnd(9, "#")).join("");
  const moves = (from, jump) => [from].concat(...[1, -1, 9, -9].map((step) => {
    const line = [];
    for (let to = from + step; line.length < jump && (cells[to] ?? "#") != "#"; to += step) {
      line.push(to);
    }
    return line;
  }));
  const known = new Map(), trail = new Set();
  const wins = (mouse, cat, turn) => {
    if (cat == mouse || cells[cat] == "F") return false;
    if (cells[mouse] == "F") return true;
    const key = (turn * 72 + mouse) * 72 + cat;
    if (known.has(key)) return known.get(key);
    if (turn % 2) {
      known.set(key, moves(cat, jumps[0]).every((to) => wins(mouse, to, turn + 1)));
    } else {
      trail.add(mouse);
      const fresh = moves(mouse, jumps[1]).filter((to) => !trail.has(to));
      known.set(key, fresh.some((to) => wins(to, cat, turn + 1)));
      trail.delete(mouse);
    }
    return known.get(key);
  };
  return wins(cells.indexOf("M"), cells.indexOf("C"), 0);
}
"""


class Trials(ProgramTest):
    def plant(self, game, right, wrong):
        """Writes the game's example as mine.py, with one change."""
        text = (SOLUTIONS / f"{game}.py").read_text()
        self.assertIn(right, text)
        self.write("mine.py", text.replace(right, wrong))

    def failure(self, *words):
        words = [*words[:2], "--json", *words[2:]]
        report = json.loads(self.run_program(*words, code=1).stdout)
        self.assertFalse(report["passed"])
        return report["failure"]


class Duel(Trials):
    def planted(self, right, wrong, *flags):
        self.plant("duel", right, wrong)
        failure = self.failure("duel", "test", "--solution", "mine.py", *flags)
        board = json.dumps(failure["board"])
        verdict = self.run_program("duel", "solve", "--verdict", stdin=board).stdout
        self.assertEqual(failure["want"], json.loads(verdict))
        return failure, sum(map(len, failure["board"]["grid"]))

    def test_the_example_passes(self):
        (report,) = self.run_json("duel", "test", "--solution", SOLUTIONS / "duel.py")
        self.assertEqual((report["passed"], report["tried"], report["failure"]), (True, 300, None))

    def test_each_misread_rule_is_found_shrunk_and_named(self):
        for right, wrong, most_cells, hint in (
            ("found = {start}", "found = set()", 12, "may not stay|neither player may stay"),
            (
                "board:\n                break",
                "board:\n                continue",
                6,
                "cross a wall",
            ),
            ("catJump: int, mouseJump", "mouseJump: int, catJump", 3, "swapped"),
            ("jump + 1", "jump", 3, "one cell too short"),
            ("{mouse, food}", "{mouse}", 4, "the cat got there first"),
        ):
            with self.subTest(wrong):
                failure, cells = self.planted(right, wrong, "--count", 80)
                self.assertLessEqual(cells, most_cells)
                self.assertRegex(failure["hint"], hint)

    def test_a_cap_just_below_the_longest_win_is_found(self):
        failure, cells = self.planted("1001", "79", "--count", 60)
        self.assertEqual((failure["want"], failure["got"], cells), (True, "False", 64))
        self.assertIn("up to 77 turns, and wrong from 79", failure["hint"])

    def test_a_crash_shows_the_end_of_its_errors(self):
        self.plant("duel", "        food =", "        grid[1]\n        food =")
        text = self.run_program("duel", "test", "--solution", "mine.py", code=1).stdout
        self.assertRegex(text, r"(?s)\(1x3\).*exit code 1.*mine.py.*IndexError")

    def test_a_mouse_that_never_returns_is_found_and_named(self):
        self.write("mine.js", NEVER_RETURNS)
        failure = self.failure("duel", "test", "--solution", "mine.js")
        self.assertEqual((failure["want"], failure["got"]), (True, "false"))
        self.assertIn("the mouse never returns to a cell", failure["hint"])

    def test_mistakes_in_usage(self):
        self.write("board", '["MCF"], 1, 2')
        for words, message in {
            "": "give either",
            "-- ./missing": "cannot run ./missing",
            "--solution board": ".py, .cpp, .java or .js",
            "--solution missing.py": "missing.py: cannot read",
            "board --count 5 -- cat": "cannot be given with a file",
            "board --turn-limit 5 -- cat": "board:1: LeetCode's three lines have no place",
        }.items():
            with self.subTest(words):
                done = self.run_program("duel", "test", *words.split(), code=2)
                self.assertIn(message, done.stderr)


class Pursuit(Trials):
    def planted(self, right, wrong, *flags):
        self.plant("pursuit", right, wrong)
        failure = self.failure("pursuit", "test", "--solution", "mine.py", *flags)
        board = json.dumps(failure["board"])
        verdict = self.run_program("pursuit", "solve", "--verdict", stdin=board).stdout
        self.assertEqual(failure["want"], int(verdict))
        return failure, len(failure["board"]["graph"])

    def test_the_example_passes(self):
        (report,) = self.run_json("pursuit", "test", "--solution", SOLUTIONS / "pursuit.py")
        self.assertEqual((report["passed"], report["tried"], report["failure"]), (True, 300, None))

    def test_each_misread_rule_is_found_shrunk_and_named(self):
        for right, wrong, hint in (
            (
                "near if to != 0] for near in graph",
                "[*near, c] if to] for c, near in enumerate(graph)",
                "the cat may stay",
            ),
            ("(1, 2, MOUSE)", "(1, 2, CAT)", "the cat moves first"),
            ("MOUSE), DRAW)", "MOUSE), CAT)", "the cat wins when a position repeats"),
        ):
            with self.subTest(wrong):
                failure, vertices = self.planted(right, wrong, "--count", 50)
                self.assertLessEqual(vertices, 7)
                self.assertIn(hint, failure["hint"])

    def test_a_cap_on_the_turns_is_found(self):
        failure, vertices = self.planted(
            "while newest:", "for _ in range(2 * len(graph)):", "--count", 50
        )
        self.assertEqual(failure["got"], "0")
        self.assertLessEqual(vertices, 16)
        self.assertIn("is the search capped", failure["hint"])

    def test_a_board_that_is_not_the_problems_is_refused(self):
        self.write("board", "M.C\n")
        done = self.run_program("pursuit", "test", "board", "--", "cat", code=2)
        self.assertIn("board:1: the program is given only adjacency lists", done.stderr)


class Hunt(Trials):
    def report(self, *flags, code=1):
        words = ["hunt", "test", "--json", *flags, "--", "python3", "mine.py"]
        return json.loads(self.run_program(*words, code=code).stdout)

    def test_the_example_is_optimal(self):
        self.plant("hunt", "", "")
        report = self.report("--optimal", code=0)
        self.assertEqual([report[key] for key in ("tried", "correct", "optimal")], [300] * 3)
        self.assertEqual((report["reading"], report["failure"]), (None, None))

    def test_each_other_reading_is_found_and_named_and_then_passes(self):
        for right, wrong, reading, flags in (
            (", -row - col, -row", ",", {"cheeseTies": "first"}, "--cheese-ties first"),
            ("LEAPS = (", "LEAPS = ((0, 0), ", {"catPass": True}, "--cat-pass yes"),
            (
                "        mouse = step(",
                "        if mouse in ways: return ways[mouse]\n        mouse = step(",
                {"capture": "either"},
                "--capture either",
            ),
            (
                "if mouse in ways:",
                "if mouse in ways and cheeses != [mouse]:",
                {"caughtOnCheese": "eaten"},
                "--caught-on-cheese eaten",
            ),
            ("dumps(found)", "dumps([to[::-1] for to in found])", {"planXy": True}, "--plan-xy"),
        ):
            with self.subTest(flags):
                self.plant("hunt", right, wrong)
                report = self.report("--count", 30)
                self.assertEqual((report["tried"], report["reading"]), (30, reading))
                self.assertEqual(report["correct"], 30 - report["failed"])
                self.assertIn(f"({flags})", report["failure"]["hint"])
                self.assertEqual(report["failure"]["board"]["size"], [12, 12])
                self.report("--count", 30, *flags.split(), code=0)

    def test_a_slow_plan_fails_only_under_optimal(self):
        self.plant("hunt", "if mouse in ways:", "if len(ways.get(mouse, [])) > 4:")
        board = ROOT / "examples/standard-hunt.txt"
        report = self.report(board, code=0)
        self.assertEqual((report["correct"], report["optimal"]), (1, 0))
        report = self.report(board, "--optimal")
        self.assertEqual((report["correct"], report["failure"]["fault"]), (1, "not-optimal"))

    def test_a_false_claim_and_a_line_that_is_no_answer(self):
        for line, fault in (("none", "wrong"), ("[[99, 99]]", "illegal"), ("hello", "unreadable")):
            failure = self.failure("hunt", "test", "--count", 5, "--", "yes", line)
            self.assertEqual((failure["fault"], failure["got"]), (fault, line))

    def test_a_flood_of_cells_is_not_read_as_a_plan(self):
        flood = "yes 1,2 | tr '\\n' ' '"
        failure = self.failure("hunt", "test", "--count", 2, "--", "sh", "-c", flood)
        self.assertIn("far longer than any game", failure["problem"])

    def test_the_program_is_given_the_recipe_and_the_settings(self):
        flags = "--size 7x9 --cats 2 --mice 3 --cheeses 4 --mouse-speed 2 --count 1".split()
        self.failure("hunt", "test", *flags, "--", "sh", "-c", "cat >> boards")
        board = json.loads((self.folder / "boards").read_text().splitlines()[0])
        counts = [len(board.pop(key)) for key in ("cats", "mice", "cheeses")]
        self.assertEqual((counts, board), ([2, 3, 4], {"size": [7, 9], "mouseSpeed": 2}))


class UnrulyPrograms(Trials):
    """Each is a shell script. The mouse wins on all the boards."""

    ANSWER = "while read grid && read cat && read mouse; do echo true; done"
    # Each child notes its number. One of them leaves the process group, and loses its parent.
    CHILDREN = "sleep 600 & echo $! $$ > pids; (setsid sleep 600 & echo $! >> pids); "

    def setUp(self):
        super().setUp()
        self.write("boards", '["MFC"], 1, 1\n' * 2 + '["MF.","..C"], 1, 1\n')

    def words(self, script, *flags):
        return ["duel", "test", "boards", *flags, "--", "sh", "-c", script]

    def children(self):
        pids = self.folder / "pids"
        while not pids.exists() or len(pids.read_text().split()) < 3:
            time.sleep(0.01)
        return pids.read_text().split()

    def assert_none_left(self, children, seconds=0):
        deadline = time.monotonic() + seconds
        while left := [pid for pid in children if Path(f"/proc/{pid}").exists()]:
            self.assertLess(time.monotonic(), deadline, left)
            time.sleep(0.01)

    def test_each_way_of_failing_is_told_apart(self):
        for script, fault in {
            "exit 0": "ended",
            "kill -SEGV $$": "ended",
            "yes": "unreadable",
            "yes false": "wrong",
            "cat /dev/zero": "unreadable",
        }.items():
            with self.subTest(script):
                failure = self.failure(*self.words(script))
                self.assertEqual((failure["fault"], failure["board"]["grid"]), (fault, ["MFC"]))

    def test_a_silence_is_cut_short(self):
        for script in ("sleep 600", "yes >&2", "exec >&- 2>&-; sleep 600"):
            done = self.run_program(*self.words(script, "--time-limit", 0.1), code=1)
            self.assertIn("No answer came in 0.1 s. The board's size is 1x3.", done.stdout)
            self.assertLess(len(done.stdout), 5000)

    def test_a_program_that_takes_one_board_is_told_so(self):
        done = self.run_program(*self.words("echo true"), code=1)
        self.assertIn("Does it read until its input ends", done.stdout)

    def test_input_that_is_never_read_holds_nothing_up(self):
        self.write("boards", '["MFC"], 1, 1\n' * 10_000)
        self.run_program(*self.words("yes true"))

    def test_its_text_cannot_command_the_terminal(self):
        for script in (r"printf '\033[2J\n'", r"printf '\033[2J' >&2"):
            self.assertIn(r"\x1b[2J", self.run_program(*self.words(script), code=1).stdout)

    def test_children_do_not_outlive_a_run(self):
        self.run_program(*self.words(self.CHILDREN + self.ANSWER))
        self.assert_none_left(self.children())

    def test_children_do_not_outlive_any_signal(self):
        for sent in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
            process = self.start_program(*self.words(self.CHILDREN + "wait", "--time-limit", 600))
            children = self.children()
            process.send_signal(sent)
            self.assertEqual(process.wait(), -sent)
            self.assert_none_left(children, 30 if sent == signal.SIGKILL else 0)
            os.remove(self.folder / "pids")

    def test_progress_is_shown_and_ctrl_c_still_reports_a_failure(self):
        script = "echo true; sleep 0.5; echo false; sleep 600"
        terminal = Terminal(self, *self.words(script, "--time-limit", 600))
        terminal.wait_for("2 of 3 boards")
        terminal.process.send_signal(signal.SIGINT)
        terminal.wait_for("Expected: true")
        self.assertEqual(terminal.process.wait(), -signal.SIGINT)


if __name__ == "__main__":
    unittest.main()
