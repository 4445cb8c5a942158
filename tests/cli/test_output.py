"""Where output goes: streams, links, files named twice, signals, and text that is not ours."""

import contextlib
import json
import os
import re
import signal
import subprocess
import time
import unittest
from pathlib import Path

from program import PROGRAM, ROOT, SANITIZED, ProgramTest
from terminal import Terminal

DUEL = '["M.C...F"], 1, 4\n'
SURVEY = "duel survey --food 0,0 --cat-jump 1 --mouse-jump 2".split()
COMPARE = "hunt compare --count 2 --seed 1 --search bfs".split()
HUNT = ROOT / "examples/standard-hunt.txt"
CHECK = ["hunt", "check", HUNT, ROOT / "examples/plans/slow.txt"]


class Streams(ProgramTest):
    def test_a_descriptor_is_written_to_and_never_replaced(self):
        (self.folder / "link").symlink_to("/dev/stdout")
        for words, header in (
            ([*SURVEY, "--size", 3], "mouse_"),
            (COMPARE, "size,"),
            (CHECK, "file,"),
        ):
            for name in ("/dev/stdout", "/dev/fd/1", "link", "/dev/fd/{}"):
                log = self.write("log", "older\n")
                with self.subTest(words=words, name=name), log.open("a") as out:
                    path = name.format(out.fileno())
                    self.run_program(*words, "--csv", path, stdout=out, pass_fds=[out.fileno()])
                    self.assertRegex(log.read_text(), f"(?s)^older\n.*{header}")

    def test_a_named_pipe_gets_every_board_in_turn(self):
        os.mkfifo(self.folder / "pipe")
        boards = self.write("boards", ("....\n" * 4 + "\n") * 3)
        process = self.start_program(*SURVEY, boards, "--csv", "pipe")
        rows = (self.folder / "pipe").read_text().splitlines()
        self.assertEqual((rows, process.wait()), (rows[: 1 + 15 * 14] * 3, 0))

    def test_a_link_is_followed_even_to_a_file_that_is_not_there(self):
        for words in ([*SURVEY, "--size", 3], COMPARE):
            link = self.folder / words[1]
            link.symlink_to(f"{words[1]}.csv")
            self.run_program(*words, "--csv", link)
            self.assertTrue(link.is_symlink())
            self.assertIn(",", link.read_text())


class FilesNamedTwice(ProgramTest):
    def refused(self, *words, **options):
        self.assertIn("would overwrite", self.run_program(*words, code=2, **options).stderr)

    def test_no_output_overwrites_an_input(self):
        board = self.write("board", DUEL)
        (self.folder / "soft").symlink_to("board")
        os.link(board, self.folder / "hard")
        for words in ("duel solve --image", "duel survey --csv", "hunt report --html"):
            for name in ("./board", "soft", "hard"):
                self.refused(*words.split(), name, "board")
        with board.open("a") as end:
            self.refused("duel", "solve", "board", stdout=end)
        with board.open() as start:
            process = self.start_program("duel", "solve", "--image", "board", stdin=start)
            self.assertEqual(process.wait(), 2)
        self.assertEqual(board.read_text(), DUEL)

    def test_no_two_outputs_are_one_file(self):
        (self.folder / "link").symlink_to("out")
        for second in ("out", "./out", "link"):
            self.refused(*SURVEY, "--size", 3, "--csv", "out", "--image", second)
            self.refused(*COMPARE, "--csv", "out", "--html", second)
        self.assertEqual(os.listdir(self.folder), ["link"])
        with self.write("out", "older").open("a") as out:
            self.refused(*SURVEY, "--size", 3, "--csv", "out", stdout=out)
        self.run_program(*SURVEY, "--size", 3, "--csv", "/dev/null", "--image", "/dev/null")

    def test_a_numbered_output_spares_an_input(self):
        boards = self.write("line-2", DUEL * 2)
        done = self.run_program("duel", "solve", "line-2", "--image", "line", code=2)
        self.assertIn("line-2: it is an input", done.stderr)
        self.assertEqual(boards.read_text(), DUEL * 2)


class LargeBoards(ProgramTest):
    @unittest.skipIf(SANITIZED, "sanitizers need memory of their own")
    def test_generating_keeps_to_the_memory_limit(self):
        for words in ("duel", "duel --json", "duel --format leetcode", "hunt"):
            game, *flags = words.split()
            flags += "--size 4096 --count 3 --seed 1 --memory-limit 24M".split()
            process = self.start_program(game, "generate", *flags)
            # With a board still to write, it waits while its peak is read.
            self.assertEqual(len(process.stdout.read(2 * 4096**2)), 2 * 4096**2)
            status = Path(f"/proc/{process.pid}/status").read_text()
            self.assertLess(int(re.search(r"VmHWM:\s*(\d+)", status)[1]), 24 << 10, words)

    def test_a_board_that_is_written_in_pieces_is_whole(self):
        words = "duel generate --size 300x500 --seed 1".split()
        [board] = self.run_json(*words)
        self.assertEqual([len(row) for row in board["grid"]], [500] * 300)
        self.assertEqual(self.run_program(*words).stdout.splitlines()[2:], board["grid"])
        leetcode = self.run_program(*words, "--format", "leetcode").stdout.splitlines()
        self.assertEqual(json.loads(leetcode[0]), board["grid"])

    def test_the_boards_of_a_trial_count_against_the_memory_limit(self):
        words = "duel generate --size 200 --walls 1 --count 200 --seed 1".split()
        self.write("boards", self.run_program(*words).stdout)
        words = ["duel", "test", "boards", "--memory-limit"]
        self.run_program(*words, "60M", "--", "yes", "false")
        done = self.run_program(*words, "24M", "--", "yes", "false", code=3)
        self.assertIn("of memory", done.stderr)


def wait_until_handling(shell, number):
    """Until the shell's child is the program, and has a handler for the signal."""
    while shell.poll() is None:
        for file in Path("/proc").glob("[0-9]*/status"):
            with contextlib.suppress(OSError):
                status = dict(line.split(":\t", 1) for line in file.read_text().splitlines())
                is_child = status["PPid"] == str(shell.pid) and status["Name"] != "bash"
                if is_child and int(status["SigCgt"], 16) >> (number - 1) & 1:
                    return
        time.sleep(0.005)


class Signals(ProgramTest):
    def start_writing(self, **options):
        process = self.start_program(*SURVEY, "--size", 128, "--csv", "older", **options)
        while True:
            self.assertIsNone(process.poll())
            with contextlib.suppress(FileNotFoundError):
                files = [os.readlink(link) for link in Path(f"/proc/{process.pid}/fd").iterdir()]
                if any(file.startswith(str(self.folder.resolve())) for file in files):
                    return process
            time.sleep(0.005)

    def test_any_ending_leaves_the_older_file_and_nothing_else(self):
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGUSR1", "SIGALRM"):
            sent = signal.Signals[name]
            older = self.write("older", "good")
            process = self.start_writing(preexec_fn=lambda: signal.signal(sent, signal.SIG_DFL))
            process.send_signal(sent)
            self.assertEqual(process.wait(), -sent)
            self.assertEqual((older.read_text(), os.listdir(self.folder)), ("good", ["older"]))

    def test_ctrl_c_stops_a_shells_loop_around_any_command(self):
        for words in [
            "serve --port 0",
            "duel play --seed 1",
            "hunt play --seed 1",
            "pursuit play --seed 1",
            "duel test --time-limit 600 -- sleep 600",
            "duel solve -",
            "duel generate --longest --iterations 1000000000000",
            "hunt generate --count 1000000000",
            "hunt compare --count 1000000000",
        ]:
            with self.subTest(words), self.start_loop(words) as shell:
                wait_until_handling(shell, signal.SIGINT)
                os.killpg(shell.pid, signal.SIGINT)
                self.assertEqual(shell.wait(60), -signal.SIGINT)
                self.assertFalse((self.folder / "went-on").exists())

    def start_loop(self, words):
        return subprocess.Popen(
            ["bash", "-c", f'for once in 1; do "$0" {words}; touch went-on; done', PROGRAM],
            cwd=self.folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def test_a_hang_up_stays_ignored_under_nohup(self):
        process = self.start_writing(
            preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)
        )
        process.send_signal(signal.SIGHUP)
        with self.assertRaises(subprocess.TimeoutExpired):
            process.wait(0.2)


class UsersText(ProgramTest):
    NAME = "a\033[2J\r\n\x7f\x9bz"
    SPELT = r"a\x1b[2J\x0d\x0a\x7f\x9bz"

    def test_controls_in_messages_are_spelt_out(self):
        for words in ("{}", "duel solve {}", "duel solve --threads {}", "hunt check --{}"):
            done = self.run_program(*(word.format(self.NAME) for word in words.split()), code=2)
            self.assertIn(self.SPELT, done.stderr)

    def test_controls_in_results_are_spelt_out(self):
        self.write(self.NAME, "5,4 4,6 2,7 3,9")
        self.assertIn(self.SPELT, self.run_program("hunt", "check", HUNT, self.NAME).stdout)
        terminal = Terminal(self, "hunt", "check", HUNT, self.NAME, "--json")
        terminal.wait_for(r"a\u001b[2J\r\n\u007f\u009bz")


if __name__ == "__main__":
    unittest.main()
