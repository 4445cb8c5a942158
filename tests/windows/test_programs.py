"""`test` and `grade`, and the programs that they start."""

import json
from pathlib import Path

from wine import DUEL, ENVIRONMENT, EXAMPLES, WineTest

SOLUTION = (EXAMPLES / "solutions/duel.py").read_text()
# Its child leaves its group and its console. Both have the folder's name among their arguments.
PARENT = """
import os, subprocess, sys, time
child = [sys.executable, "-S", "-c", "import time; time.sleep(100)", sys.argv[1]]
apart = subprocess.DETACHED_PROCESS | subprocess.CREATE_NEW_PROCESS_GROUP
subprocess.Popen(child, creationflags=apart)
while not os.path.exists("go"):
    time.sleep(0.02)
print("true")
"""
FLOOD = """
import sys
sys.stderr.write("." * 300_000)
sys.stdout.write("true\\n" * 19_999)
print(sys.stdin.read().count("M") == 20_000)
"""


class Programs(WineTest):
    def failure_of(self, source, *words, flags=()):
        self.write("program.py", source)
        command = (
            "duel",
            "test",
            "--json",
            "--count",
            "1",
            *flags,
            "--",
            "python",
            "-S",
            "program.py",
        )
        return json.loads(self.run_program(*command, *words, code=1)[0])["failure"]

    def test_a_solution_may_print_any_letters_and_recurse_deeply(self):
        habits = "\nprint('猫')\ndef down(n): return n and down(n - 1)\ndown(100_000)\n"
        self.write("řešení 1.py", SOLUTION + habits)
        output = self.run_program(
            "duel", "test", "--count", "20", "--json", "--solution", "řešení 1.py"
        )[0]
        self.assertEqual([json.loads(output)[key] for key in ("passed", "tried")], [True, 20])

    def test_arguments_and_errors_arrive_whole(self):
        words = ["", "a b", 'say "猫"', "ends\\", "a b\\", '\\"', "%PATH%", "a&b"]
        source = "import sys; print(*sys.argv[1:], sep='\\n', file=sys.stderr); sys.exit(7)"
        failure = self.failure_of(source, *words)
        self.assertEqual(failure["errors"], "\n".join(words) + "\n")
        self.assertEqual(failure["problem"], "The program crashed, with exit code 7.")

    def test_a_fault_is_named(self):
        failure = self.failure_of("import os; os._exit(0xC00000FD - 2**32)")
        self.assertEqual(failure["problem"], "The program crashed: Stack overflow.")

    def test_a_silent_program_runs_out_of_time(self):
        failure = self.failure_of("import time; time.sleep(100)", flags=("--time-limit", "0.2"))
        self.assertEqual(failure["fault"], "timed-out")

    def test_full_pipes_hold_nothing_up(self):
        self.write("boards.txt", DUEL * 20_000)
        self.write("program.py", FLOOD)
        output = self.run_program(
            "duel", "test", "--json", "boards.txt", "--", "python", "program.py"
        )[0]
        self.assertEqual([json.loads(output)[key] for key in ("passed", "tried")], [True, 20_000])

    def test_only_programs_are_started_and_only_from_the_path(self):
        self.write("mine.bat", "echo ran > ran.txt")
        errors = self.run_program("duel", "test", "--", "mine.bat", code=2)[1]
        self.assertIn("for the one here, write ./mine.bat", errors)
        self.assertIn("cannot run", self.run_program("duel", "test", "--", "./mine.bat", code=2)[1])
        self.assertEqual(self.files(), ["mine.bat"])

    def test_a_missing_python_is_named(self):
        self.write("mine.py", SOLUTION)
        without = {**ENVIRONMENT, "WINEPATH": ""}
        errors = self.run_program("duel", "test", "--solution", "mine.py", env=without, code=2)[1]
        self.assertIn("it needs Python 3", errors)

    def test_a_class_is_marked(self):
        solution = (EXAMPLES / "assignment/solution.py").read_text()
        self.write("třída/Ada Ñ.py", solution)
        self.write("třída/李.py", "def broken(:")
        flags = "--count 3 --search bfs,astar:1 --csv známky.csv".split()
        self.run_program("hunt", "grade", "třída/*", *flags, code=1)
        rows = [row.split(",")[:2] for row in (self.folder / "známky.csv").read_text().splitlines()]
        self.assertEqual(rows[1:], [["třída/Ada Ñ.py", "100"], ["třída/李.py", "0"]])
        self.write("Bo B/main.py", solution)
        output = self.run_program("hunt", "grade", "--run", "python {}\\main.py", "Bo B", *flags)[0]
        self.assertIn("Bo B scores 100", output)


class NoChildIsLeft(WineTest):
    def setUp(self):
        super().setUp()
        self.write("parent.py", PARENT)
        self.write("board.txt", DUEL)
        self.mark = f"mark-{self.folder.name.split()[-1]}"
        words = "duel test board.txt --time-limit 60 -- python -S parent.py".split()
        self.process = self.start(*words, self.mark)
        self.wait_until(lambda: self.pythons() == 2)

    def pythons(self):
        count = 0
        for file in Path("/proc").glob("[0-9]*/cmdline"):
            try:
                words = file.read_bytes().decode(errors="replace").split("\0")
            except OSError:
                continue
            count += words[0].endswith("python.exe") and self.mark in words
        return count

    def test_when_the_program_ends(self):
        self.write("go", "")
        self.finish(self.process, 0)
        self.wait_until(lambda: self.pythons() == 0)

    def test_after_ctrl_c(self):
        self.interrupt(self.process)
        self.wait_until(lambda: self.pythons() == 0)

    def test_when_catmouse_is_killed(self):
        self.process.kill()
        self.wait_until(lambda: self.pythons() == 0)
