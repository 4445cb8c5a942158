"""The commands that deal boards and run experiments."""

import csv
import hashlib
import io
import os
import re
import resource
import signal
import statistics
import subprocess
import time
import unittest
import xml.etree.ElementTree as ElementTree

from program import PROGRAM, ProgramTest

SMALL = "hunt compare --size 6x6,9x9 --mouse-speed 1,2 --count 7 --seed 4".split()
LONG = "hunt compare --size 16x16 --search bfs,iddfs --count 1500 --seed 4".split()


class GenerateTest(ProgramTest):
    def test_a_seed_gives_these_boards_for_good(self):
        for command, digest in (
            ("hunt generate --size 9x14 --cats 2 --mice 3 --cheeses 5", "a05fdaaf49086393"),
            ("duel generate --size 7x9 --walls 0.3", "79b39d9cc931ec82"),
        ):
            text = self.run_program(*command.split(), "--seed", 1728, "--count", 50).stdout
            self.assertEqual(hashlib.sha256(text.encode()).hexdigest()[:16], digest)
            fewer = self.run_program(*command.split(), "--seed", 1728, "--count", 3).stdout
            self.assertTrue(text.startswith(fewer))

    def test_a_drawn_seed_is_shown(self):
        for game in ("duel", "hunt"):
            done = self.run_program(game, "generate")
            seed = re.search(r"--seed (\d+)", done.stderr)[1]
            self.assertEqual(self.run_program(game, "generate", "--seed", seed).stdout, done.stdout)

    def test_every_format_holds_the_boards_that_pass_the_filter(self):
        answers = []
        for form in ("text", "json", "leetcode"):
            words = f"duel generate --count 20 --seed 2 --min-turns 7 --format {form}".split()
            answers.append(self.run_json("duel", "solve", stdin=self.run_program(*words).stdout))
        self.assertEqual(answers, [answers[0]] * 3)
        self.assertEqual([answer["turns"] >= 7 for answer in answers[0]], [True] * 20)
        boards = self.run_program(*"duel generate --count 20 --seed 2 --winner cat".split()).stdout
        verdicts = self.run_program("duel", "solve", "--verdict", stdin=boards).stdout
        self.assertEqual(verdicts, "false\n" * 20)

    def test_impossible_requests_stop_with_the_cause(self):
        for command, code, cause in (
            ("duel generate --min-turns 500 --max-tries 5000", 3, "5,000 in a row"),
            ("duel generate --min-turns 500 --time-limit 0.01", 3, "time"),
            ("duel generate --winner cat --min-turns 3", 2, "--winner cat"),
            ("duel generate --format leetcode --to-move cat", 2, "--to-move"),
            ("duel generate --size 1x2", 2, "do not fit"),
            ("hunt generate --size 2x2", 2, "do not fit"),
            ("hunt compare --shard 1/2", 2, "--seed"),
            ("hunt compare --search bfss", 2, "bfs"),
        ):
            self.assertIn(cause, self.run_program(*command.split(), code=code).stderr)

    def test_longest_prints_a_board_with_the_win_that_it_claims(self):
        board = self.run_program(
            *"duel generate --longest --iterations 20000 --seed 1".split()
        ).stdout
        (answer,) = self.run_json("duel", "solve", stdin=board)
        self.assertIn(f"wins in {answer['turns']} turns", board)
        self.assertGreater(answer["turns"], 50)


class ExperimentTest(ProgramTest):
    def rows(self, *names):
        """The saved runs in a fixed order, without their timings."""
        rows = [row for name in names for row in csv.DictReader(io.StringIO(self.text(name)))]
        return sorted(tuple({**row, "seconds": ""}.items()) for row in rows)

    def text(self, name):
        return (self.folder / name).read_text()

    def test_rows_are_the_generated_boards_and_the_table_sums_them_up(self):
        table = self.run_json(*SMALL, "--csv", "runs.csv")
        rows = [dict(row) for row in self.rows("runs.csv")]
        self.assertEqual((len(table), len(rows)), (2 * 2 * 8, 2 * 2 * 8 * 7))
        boards = self.run_program(*"hunt generate --size 9x9 --count 7 --seed 4".split()).stdout
        solved = self.run_json(*"hunt solve --search dfs --mouse-speed 2".split(), stdin=boards)

        def chosen(items):
            keys = [(item["size"], int(item["mouse_speed"]), item["search"]) for item in items]
            return [item for item, key in zip(items, keys) if key == ("9x9", 2, "dfs")]

        nodes = [answer["expanded"] for answer in solved]
        moves = [answer["moves"] for answer in solved if answer["winner"] == "cat"]
        self.assertEqual([int(row["expanded"]) for row in chosen(rows)], nodes)
        (line,) = chosen(table)
        self.assertEqual((line["won"], line["lost"]), (len(moves), 7 - len(moves)))
        self.assertAlmostEqual(line["expanded"]["deviation"], statistics.stdev(nodes), places=3)
        self.assertAlmostEqual(line["moves"]["mean"], statistics.mean(moves), places=3)

    def test_runs_that_give_up_are_counted(self):
        (line,) = self.run_json(*"hunt compare --search bfs --node-limit 20 --seed 1".split())
        self.assertGreater(line["given_up"], 0)
        self.assertEqual(line["expanded"]["games"], 100 - line["given_up"])

    def test_resume_after_a_signal(self):
        self.run_program(*LONG, "--csv", "whole.csv")
        for stop in (signal.SIGKILL, signal.SIGINT):
            path = self.write("cut.csv", "")
            process = self.start_program(*LONG, "--csv", path, "--force")
            while path.stat().st_size < 1000 and process.poll() is None:
                time.sleep(0.001)
            process.send_signal(stop)
            self.assertEqual(process.wait(), -stop)
            self.assertIn("missing", self.run_program("hunt", "report", path).stderr)
            self.run_program(*LONG, "--csv", path, "--resume")
            self.assertEqual(self.rows("cut.csv"), self.rows("whole.csv"))

    def test_resume_after_the_disk_fills_at_any_byte(self):
        self.run_program(*SMALL, "--csv", "whole.csv")
        for room in (0, 40, len(self.text("whole.csv").splitlines()[0]) + 1, 1000, 5003):
            done = self.run_program(
                *SMALL,
                *("--csv", "cut.csv", "--force"),
                code=2,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
                # ThreadSanitizer would hit the limit with a temporary file, before main().
                env={**os.environ, "TMPDIR": "missing"},
            )
            self.assertIn("cannot write cut.csv", done.stderr)
            self.run_program(*SMALL, "--csv", "cut.csv", "--resume")
            self.assertEqual(self.rows("cut.csv"), self.rows("whole.csv"))

    def test_saved_runs_are_never_harmed(self):
        self.run_program(*SMALL, "--csv", "runs.csv")
        saved = self.text("runs.csv") + "6x6,1,1"
        self.write("runs.csv", saved)
        for words, cause in (
            (SMALL, "--force"),
            ([*SMALL[:-1], 5, "--resume"], "seed is 4, not 5"),
            ([*SMALL, "--resume", "--tree"], "tree search"),
            ([*SMALL, "--resume", "--search", "bfs"], "was not asked for"),
            ([*SMALL, "--resume", "--shard", "1/2"], "this shard"),
            ([*SMALL, "--resume", "--html", "runs.csv"], "cannot be called runs.csv"),
        ):
            self.assertIn(cause, self.run_program(*words, "--csv", "runs.csv", code=2).stderr)
            self.assertEqual(self.text("runs.csv"), saved)
        self.assertIn("cut short", self.run_program("hunt", "report", "runs.csv").stderr)
        self.write("notes.csv", "my notes")
        self.run_program(*SMALL, "--csv", "notes.csv", "--resume", code=2)
        self.assertEqual(self.text("notes.csv"), "my notes")

    def test_resume_finds_a_drawn_seed(self):
        self.run_program(*SMALL[:-2], "--csv", "whole.csv")
        self.write("cut.csv", self.text("whole.csv")[:2000])
        self.run_program(*SMALL[:-2], "--csv", "cut.csv", "--resume")
        self.assertEqual(self.rows("cut.csv"), self.rows("whole.csv"))

    def test_shards_under_gnu_parallel_equal_one_run(self):
        whole = self.run_json(*SMALL, "--csv", "whole.csv", "--threads", 1)
        subprocess.run(
            ["parallel", "-q", PROGRAM, *SMALL, *"--shard {}/3 --csv {}.csv ::: 1 2 3".split()],
            cwd=self.folder,
            env={**os.environ, "PARALLEL_HOME": str(self.folder)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=True,
        )
        shards = ["3.csv", "1.csv", "2.csv"]
        self.assertEqual(self.rows(*shards), self.rows("whole.csv"))
        merged = self.run_json("hunt", "report", *shards)
        for line in whole + merged:
            del line["seconds"]
        self.assertEqual(merged, whole)
        self.assertEqual(self.run_program("hunt", "report", *shards).stderr, "")
        warnings = self.run_program("hunt", "report", "1.csv", "1.csv", "2.csv").stderr
        self.assertIn("96 runs of seed 4 missing; the first is board 5", warnings)
        self.assertIn("64 repeated runs", warnings)

    def test_report_reads_what_a_spreadsheet_saved(self):
        self.run_program(*SMALL[:-1], 1234567, "--time-limit", 60.5, "--csv", "runs.csv")
        expected = self.run_program("hunt", "report", "runs.csv").stdout
        local = {"true": "TRUE", "false": "FALSE", "1234567": "1.234.567"}
        saved = io.StringIO("My runs\r\n;;\r\n")
        saved.seek(0, io.SEEK_END)
        for row in csv.reader(io.StringIO(self.text("runs.csv"))):
            cells = [local.get(cell, re.sub(r"^(\d+)\.(\d+)$", r"\1,\2", cell)) for cell in row]
            csv.writer(saved, delimiter=";").writerow(['a;\n"note"', *reversed(cells)])
        text = saved.getvalue().replace('"a;\n""note"""', "note", 1)
        for encoding in ("utf-8-sig", "utf-16"):
            self.write("saved.csv", text.encode(encoding))
            self.assertEqual(self.run_program("hunt", "report", "saved.csv").stdout, expected)

    def test_report_names_a_bad_cell(self):
        self.run_program(*SMALL, "--csv", "runs.csv", "--threads", 1)
        for old, new, cause in (
            (",bfs,", ",<b>,", "bad.csv:3: search"),
            ("expanded", "nodes", "no column 'expanded'"),
            (",false,", ",FALSCH,", "must be true or false, not 'FALSCH'"),
            ("size,", "12x12,1,1,3,1,4,12,1,bfs,cat,4,0,true,9,9,0.1\nsize,", "bad.csv:1: a run"),
        ):
            self.write("bad.csv", self.text("runs.csv").replace(old, new))
            self.assertIn(cause, self.run_program("hunt", "report", "bad.csv", code=2).stderr)

    def test_the_page_stands_alone_and_marks_every_combination(self):
        self.run_program(*SMALL, "--html", "page.html")
        page = self.text("page.html")
        self.assertNotRegex(page, r"src=|href=|<script|\bnan\b|\binf\b")
        self.assertEqual(page.count("<table>"), 4)
        chart = ElementTree.fromstring(re.search(r"<svg.*?</svg>", page, re.DOTALL)[0])
        self.assertEqual(sum(" on " in tip.text for tip in chart.findall(".//{*}title")), 32)


if __name__ == "__main__":
    unittest.main()
