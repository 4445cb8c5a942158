"""Names, streams, atomic files and Ctrl-C."""

import contextlib
import os
from concurrent.futures import ThreadPoolExecutor

from wine import DUEL, PROGRAM, WineTest, windows_path

ENDLESS_RUNS = "hunt compare --seed 1 --count 1e8 --search bfs --threads 1 --csv řádky.csv".split()
# It has gigabytes of rows.
LONG_SURVEY = "duel survey --size 120x120 --food 0,0 --cat-jump 1 --mouse-jump 1".split()


class Names(WineTest):
    def test_any_letters_name_files(self):
        board = self.write("доска 🐭.txt", DUEL * 2)
        self.run_program("duel", "solve", windows_path(board), "--image", ".\\絵 é.svg")
        self.assertEqual(self.files(), ["доска 🐭.txt", "絵 é-2.svg", "絵 é.svg"])
        errors = self.run_program("duel", "solve", "ない.txt", code=2)[1]
        self.assertIn("ない.txt: cannot read it", errors)

    def test_a_path_may_start_with_a_slash(self):
        board = self.write("board.txt", DUEL)
        self.assertEqual(self.run_program("duel", "solve", "--verdict", board)[0], "true\n")

    def test_wildcards_are_expanded(self):
        self.write("deska/á.txt", DUEL)
        self.write("deska/猫.txt", b'["M.C...F"]\n1\n3\n')
        output = self.run_program("duel", "solve", "--verdict", "deska/*.txt")[0]
        self.assertEqual(output, "true\nfalse\n")

    def test_one_file_is_known_by_any_name(self):
        board = self.write("Žába.svg", DUEL)
        os.link(board, self.folder / "twin.svg")
        for name in ("žÁBA.SVG", "twin.svg", windows_path(board)):
            errors = self.run_program("duel", "solve", board.name, "--image", name, code=2)[1]
            self.assertIn("would overwrite an input", errors)
        self.assertEqual(board.read_bytes(), DUEL)
        outputs = "--csv", "nový", "--image", ".\\NOVÝ"
        errors = self.run_program("duel", "survey", *outputs, stdin=DUEL, code=2)[1]
        self.assertIn("would overwrite another output", errors)

    def test_what_is_printed_is_not_replaced(self):
        # Wine cannot tell which file a handle from Linux is, so its own shell opens this one.
        words = windows_path(PROGRAM), "duel", "solve", "--image", "OUT.svg", ">", "out.svg"
        errors = self.run_program("/c", *words, program="cmd", stdin=DUEL, code=2)[1]
        self.assertIn("would overwrite what is printed", errors)

    def test_devices_are_written_to(self):
        output = self.run_program(
            "duel", "survey", "--csv", "/dev/stdout", "--image", "NUL", stdin=DUEL
        )[0]
        self.assertIn(",winner,turns\n", output)
        self.assertEqual(self.files(), [])


class Outputs(WineTest):
    def start_draft(self):
        """Starts a run that is writing rows to its draft."""
        self.write("starts.csv", "older")
        process = self.start(*LONG_SURVEY, "--csv", "starts.csv")
        self.wait_until(self.has_rows_in_a_draft)
        return process

    def has_rows_in_a_draft(self):
        # An empty one comes and goes first, to see that the file can be written.
        with contextlib.suppress(FileNotFoundError):
            return any(draft.stat().st_size for draft in self.folder.glob(".*.part"))

    def test_a_whole_file_replaces_the_older(self):
        older = self.write("older.svg", "older")
        self.run_program("duel", "solve", "--image", "older.svg", stdin=DUEL)
        self.assertTrue(older.read_bytes().endswith(b"</svg>\n"))
        self.assertEqual(self.files(), ["older.svg"])

    def test_a_folder_is_not_replaced(self):
        self.write("out.svg/kept", "")
        errors = self.run_program("duel", "solve", "--image", "out.svg", stdin=DUEL, code=2)[1]
        self.assertIn("cannot write out.svg: Is a directory", errors)

    def test_a_killed_run_leaves_only_the_older_file(self):
        self.start_draft().kill()
        self.wait_until(lambda: self.files() == ["starts.csv"])
        self.assertEqual((self.folder / "starts.csv").read_text(), "older")

    def test_ctrl_c_leaves_only_the_older_file(self):
        self.assertEqual(self.interrupt(self.start_draft()), "catmouse: interrupted\n")
        self.assertEqual(self.files(), ["starts.csv"])
        self.assertEqual((self.folder / "starts.csv").read_text(), "older")

    def test_ctrl_c_ends_a_wait_for_input(self):
        process = self.start("duel", "solve", "--verdict")
        process.stdin.write(b'{"grid": ["M.C...F"], "catJump": 1, "mouseJump": 4}\n')
        process.stdin.flush()
        self.assertEqual(process.stdout.readline(), b"true\n")
        self.assertEqual(self.interrupt(process), "catmouse: interrupted\n")

    def test_runs_are_locked_interrupted_and_resumed(self):
        process = self.start(*ENDLESS_RUNS)
        rows = self.folder / "řádky.csv"
        self.wait_until(lambda: rows.exists() and rows.read_bytes().count(b"\n") > 3)
        self.assertIn("already exists", self.run_program(*ENDLESS_RUNS, code=2)[1])
        self.assertIn("another run", self.run_program(*ENDLESS_RUNS, "--resume", code=2)[1])
        self.interrupt(process)

        lines = rows.read_bytes().splitlines(keepends=True)
        rows.write_bytes(b"".join(lines[:3]) + lines[3][:5])
        process = self.start(*ENDLESS_RUNS, "--resume")
        self.wait_until(lambda: rows.read_bytes().count(b"\n") > 3)
        self.interrupt(process)
        resumed = rows.read_bytes().splitlines(keepends=True)
        self.assertEqual(resumed[:3], lines[:3])
        timed = lines[0].split(b",").index(b"seconds")
        self.assertEqual(resumed[3].split(b",")[:timed], lines[3].split(b",")[:timed])
        self.assertNotIn(b"\r", rows.read_bytes())

    def test_it_always_ends_cleanly_after_waiting_for_a_pipe(self):
        """A thread that outlives its read fails only about one run in 150, so many are made."""

        def solve(_):
            return self.run_program("duel", "solve", "--verdict", stdin=DUEL)

        with ThreadPoolExecutor(3) as pool:
            self.assertEqual(set(pool.map(solve, range(250))), {("true\n", "")})

    def test_a_closed_pipe_ends_it_quietly(self):
        process = self.start(*"hunt generate --seed 1 --count 1e9".split())
        process.stdout.readline()
        process.stdout.close()
        self.assertEqual((process.wait(60), process.stderr.read()), (2, b""))
