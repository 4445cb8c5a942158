"""Each stated limit from both sides, under caps on memory and time, and output that fails."""

import json
import os
import re
import resource
import subprocess
import time
import unittest
from pathlib import Path

from program import ROOT, SANITIZED, ProgramTest

MEBIBYTE = 1 << 20
DUEL = '["M.C...F"], 1, 4\n'
JUMPS = ["--cat-jump", 1, "--mouse-jump", 2]
SURVEY = ["duel", "survey", "--food", "0,0", *JUMPS]


def capped(memory=1024 * MEBIBYTE, file_size=None):
    """Options that cap the program. Sanitizers reserve too much address space for a memory cap."""

    def apply():
        resource.setrlimit(resource.RLIMIT_CPU, (120, 120))
        if not SANITIZED:
            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
        if file_size:
            resource.setrlimit(resource.RLIMIT_FSIZE, (file_size, file_size))

    return {"preexec_fn": apply}


def hunt_row(cats=1, mice=1, cheeses=1):
    cells = "C" * cats + "M" * mice + "F" * cheeses
    return "".join(f"{cells[i:i + 64]:.<64}\n" for i in range(0, len(cells), 64))


class StatedLimits(ProgramTest):
    def check_edge(self, game, board_at, limit, message, *flags):
        """The board at the limit is answered, and the one just past it refused."""
        words = [game, "solve", "--threads", 2, *flags]
        (answer,) = self.run_json(*words, stdin=board_at(limit), **capped())
        self.assertIn(answer["winner"], ("cat", "mouse"))
        done = self.run_program(*words, stdin=board_at(limit + 1), code=2, **capped())
        self.assertIn(message, done.stderr.replace(",", ""))

    def test_columns(self):
        self.check_edge("duel", lambda n: "CMF".ljust(n, "."), 4096, "4096", *JUMPS)

    def test_rows(self):
        self.check_edge("duel", lambda n: "\n".join("CMF".ljust(n, ".")), 4096, "4096", *JUMPS)

    def test_json_nesting(self):
        def board(depth):
            nested = "[" * (depth - 1) + "]" * (depth - 1)
            return '{"grid": ["CMF"], "id": %s}' % nested

        self.check_edge("duel", board, 32, "32", *JUMPS)

    def test_cats(self):
        self.check_edge("hunt", lambda n: hunt_row(cats=n), 16, "16")

    def test_mice(self):
        self.check_edge("hunt", lambda n: hunt_row(mice=n), 32, "32")

    def test_cheeses(self):
        self.check_edge("hunt", lambda n: hunt_row(cheeses=n), 4096, "4096")

    def test_mouse_speed(self):
        self.check_edge("hunt", lambda n: f"mouse-speed: {n}\n{hunt_row()}", 64, "64")

    @unittest.skipIf(SANITIZED, "takes too long under a sanitizer")
    def test_one_boards_text(self):
        def board(kibibytes):
            notes = ",".join(['"%s"' % ("x" * 1021)] * (kibibytes - 1))
            return '{"grid": ["CMF"], "notes": [%s], "id": "%s"}' % (notes, "x" * 900)

        self.check_edge("duel", board, 64 * 1024, "64 MiB", *JUMPS)

    def test_jumps_and_turn_limits_start_at_one_and_have_no_top(self):
        # The mouse wins in 3 turns, by jumping over the cat.
        for flag, verdicts in (
            ("--cat-jump", ["true", "false"]),
            ("--mouse-jump", ["false", "true"]),
            ("--turn-limit", ["false", "true"]),
        ):
            words = ["duel", "solve", "--verdict", flag]
            refusal = self.run_program(*words, 0, stdin=DUEL, code=2).stderr
            self.assertRegex(refusal, f"{flag}: .* 1 or more")
            printed = [self.run_program(*words, n, stdin=DUEL).stdout for n in (1, 10**9)]
            self.assertEqual([line.strip() for line in printed], verdicts)

    @unittest.skipIf(SANITIZED, "takes too long under a sanitizer")
    def test_the_largest_board_of_each_game(self):
        pieces = "--size 4096x4096 --mouse 9,9 --cat 0,0 --food 4095,4095 --threads 2".split()
        (duel,) = self.run_json(
            "duel", "solve", *pieces, *JUMPS, "--turn-limit", "none", **capped()
        )
        self.assertEqual(duel["turns"], 2 * 4086 - 1)
        self.assertEqual(self.run_json("hunt", "solve", *pieces, **capped())[0]["winner"], "cat")


class Resources(ProgramTest):
    def test_a_map_too_large_is_refused_with_its_size(self):
        words = "duel analyse --size 1024 --mouse 0,1 --cat 9,9 --food 0,0 --json".split()
        done = self.run_program(*words, *JUMPS, code=3, **capped(400 * MEBIBYTE))
        self.assertEqual(json.loads(done.stdout)["gave_up"], "memory")
        self.assertIn("256 GiB", done.stderr)

    def test_the_memory_limit_that_a_refusal_suggests_is_enough(self):
        race = "duel solve --size 1500 --mouse 9,9 --cat 0,0 --food 99,99".split()
        refusal = self.run_program(*race, *JUMPS, "--memory-limit", "40M", code=3).stderr
        self.run_program(*race, *JUMPS, *refusal.split()[-2:])

    def test_one_runaway_plan_does_not_stop_the_class(self):
        self.write("endless.txt", "5,4\n6,2\n" * 200_000)
        files = [
            ROOT / "examples/standard-hunt.txt",
            "endless.txt",
            ROOT / "examples/plans/slow.txt",
        ]
        endless, slow = self.run_json("hunt", "check", *files, "--memory-limit", "32M", code=2)
        self.assertEqual((endless["error"]["file"], slow["wins"]), ("endless.txt", True))

    def test_boards_that_fit_only_one_at_a_time_are_all_answered(self):
        board = "\n".join(["." * 128] * 128) + "\n\n"
        answers = self.run_json(*SURVEY, "--memory-limit", "72M", "--threads", 2, stdin=board * 2)
        self.assertEqual([answer["starts"] for answer in answers], [16383 * 16382] * 2)

    def test_giving_up_names_no_winner_and_bad_input_outranks_it(self):
        slow = json.dumps({"grid": ["MC" + "." * 200 + "F"] + ["." * 203] * 9})
        words = ["duel", "solve", "--verdict", "--time-limit", "1e-9", *JUMPS]
        self.assertEqual(self.run_program(*words, stdin=slow, code=3).stdout, "unknown\n")
        done = self.run_program(*words, stdin=slow + '\n{"grid": ["M"]}', code=2)
        self.assertEqual(done.stdout, "unknown\nerror\n")

    @unittest.skipIf(SANITIZED, "sanitizers keep freed memory")
    def test_a_stream_of_boards_runs_in_constant_memory(self):
        words = ["duel", "solve", "--verdict", "--threads", 1]
        self.check_constant_memory(lambda n: (words, DUEL * n), 100_000)

    @unittest.skipIf(SANITIZED, "sanitizers keep freed memory")
    def test_an_experiment_and_its_report_run_in_constant_memory(self):
        compare = (
            "hunt compare --size 4 --search bfs --threads 1 --seed 1 --csv {0}.csv --count {0}"
        )
        for command in (compare, "hunt report {0}.csv"):
            self.check_constant_memory(lambda n: (command.format(n).split(), ""), 50_000)

    def check_constant_memory(self, work_for, count):
        """Once every buffer is full, `count` more items may not take even 16 bytes each."""
        peaks = [self.peak_memory(*work_for(n)) for n in (count // 10, count // 10 + count)]
        self.assertLess(peaks[1] - peaks[0], 16 * count)

    def peak_memory(self, words, stdin):
        """In bytes. The system's own figure would include the Python that starts the program."""
        with self.write("input", stdin).open() as source:
            process = self.start_program(*words, stdin=source, stdout=subprocess.DEVNULL)
        peak = 0
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text()
            peak = max([peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", status))])
            time.sleep(0.002)
        self.assertEqual((process.returncode, peak > 0), (0, True))
        return peak * 1024


class FailingOutput(ProgramTest):
    def test_a_closed_pipe_ends_quietly(self):
        self.write("many.txt", DUEL * 50_000)
        for words in (
            "duel solve many.txt",
            "duel generate --count 1000000000 --seed 1",
            "hunt generate --count 1000000000 --seed 1",
            "hunt play --as watch",
        ):
            with self.subTest(words):
                process = self.start_program(*words.split(), stdin=subprocess.DEVNULL)
                process.stdout.readline()
                process.stdout.close()
                self.assertEqual((process.stderr.read(), process.wait()), ("", 2))

    def test_a_full_disk_is_reported(self):
        with open("/dev/full", "w") as full:
            done = self.run_program("duel", "solve", stdin=DUEL, stdout=full, code=2)
        self.assertIn("cannot write standard output: No space left", done.stderr)

    def test_an_unwritable_path_keeps_the_answer(self):
        done = self.run_program("duel", "solve", "--image", "no/such.svg", stdin=DUEL, code=2)
        self.assertIn("The mouse wins", done.stdout)
        self.assertIn("cannot write no/such.svg", done.stderr)

    def test_a_failed_write_leaves_the_older_file(self):
        hunt = "hunt solve --size 9 --mouse 0,0 --cat 4,4 --food 8,8 --image".split()
        for words in ([*SURVEY, "--size", 30, "--csv"], [*SURVEY, "--size", 30, "--image"], hunt):
            with self.subTest(words):
                older = self.write("older", "good")
                self.run_program(*words, "older", code=2, **capped(file_size=500))
                self.assertEqual((older.read_text(), os.listdir(self.folder)), ("good", ["older"]))


if __name__ == "__main__":
    unittest.main()
