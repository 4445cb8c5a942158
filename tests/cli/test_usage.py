"""Help, mistakes in usage, and what changes on a terminal."""

import re
import signal
import unittest

from program import ROOT, ProgramTest
from terminal import Terminal

SLOW = "duel minimax --size 40x40 --mouse 0,0 --cat 38,39 --food 39,39 --cat-jump 1 --mouse-jump 1"


class Usage(ProgramTest):
    def test_every_command_has_help_with_an_example_and_is_in_the_docs(self):
        overview = self.run_program("--help").stdout
        commands = re.findall(r"^  ((?:[a-z]+ )?[a-z]+)  ", overview, re.MULTILINE)
        self.assertLessEqual({"duel solve", "hunt report", "serve"}, set(commands))
        self.assertEqual(len(commands), self.run_program("--manual").stdout.count(".SS"))
        docs = "".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))
        documented = {"--help", *re.findall(r"--[a-z-]+", docs)}
        for command in commands:
            text = self.run_program(*command.split(), "--help").stdout
            self.assertIn(f"catmouse {command}", text.split("Example:")[1])
            flags = set(re.findall(r"^  (--[a-z-]+)", text, re.MULTILINE))
            self.assertGreater(len(flags), 1)
            self.assertEqual(flags - documented, set(), f"flags of {command} are not in the docs")

    def test_flags_read_numbers_as_settings_do(self):
        plain = self.run_program(
            *"hunt generate --mouse-speed 10 --count 2 --seed 10000000000".split()
        )
        loose = self.run_program(*"hunt generate --mouse-speed 1e1 --count 2.0 --seed 1e10".split())
        self.assertEqual(loose.stdout, plain.stdout)

    def test_a_file_may_have_any_name(self):
        for name in ("hunt", "solve", "help", "--json"):
            self.write(name, '["M.C...F"], 1, 4')
        words = "duel solve hunt solve --verdict help -- --json".split()
        self.assertEqual(self.run_program(*words).stdout, "true\n" * 4)

    def test_the_version_names_the_vector_instructions(self):
        self.assertRegex(self.run_program("--version").stdout, r"^catmouse \d+\.\d+\.\d+ \(vector")

    def test_mistakes_are_named(self):
        mistakes = {
            "": "a command is needed",
            "solve": "catmouse duel solve",
            "duel slove": "did you mean 'solve'",
            "dual solve --help": "did you mean 'duel'",
            "serve now": "unknown argument 'now'",
            "duel solve --verdit": "did you mean '--verdict'",
            "duel solve --threads": "--threads needs a value",
            "duel solve --threads 0": "--threads: expected a whole number",
            "duel solve --time-limit nan": "--time-limit: expected a number",
            "duel solve --memory-limit 4X": "such as 500M",
            "duel solve --cat 1,1 --cat 2,2": "--cat: may be given only once",
            "duel solve --mouse 1": "row,column",
            "duel solve --json --verdict": "together",
            "duel solve --size 3x3 board.txt": "--size",
            "duel solve --image --json": "--image",
            "duel solve --image line.png": "writes a .svg file",
            "duel solve .": "directory",
        }
        for words, message in mistakes.items():
            with self.subTest(words):
                self.assertIn(message, self.run_program(*words.split(), code=2).stderr)


class OnATerminal(ProgramTest):
    def test_no_file_is_explained_rather_than_waited_for(self):
        terminal = Terminal(self, "duel", "solve")
        terminal.wait_for("no board was given")
        self.assertEqual(terminal.process.wait(), 2)

    def test_colour_obeys_no_color(self):
        for setting, coloured in (("", True), ("1", False)):
            board = ROOT / "examples/detour.txt"
            terminal = Terminal(self, "duel", "solve", board, NO_COLOR=setting)
            terminal.wait_for("the food")
            self.assertEqual("\033[" in terminal.shown, coloured)

    def test_long_work_shows_progress_and_stops_at_ctrl_c(self):
        terminal = Terminal(self, *SLOW.split(), "--turn-limit", 1000000)
        terminal.wait_for("states stored")
        terminal.process.send_signal(signal.SIGINT)
        terminal.wait_for("interrupted")
        self.assertEqual(terminal.process.wait(), -signal.SIGINT)


if __name__ == "__main__":
    unittest.main()
