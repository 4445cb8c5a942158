"""Runs the program under test, which the CATMOUSE variable names."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.environ["CATMOUSE"]
SANITIZED = bool(os.environ.get("CATMOUSE_SANITIZERS"))
ROOT = Path(__file__).resolve().parents[2]


class ProgramTest(unittest.TestCase):
    """Gives each test an empty folder, in which the program runs."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def run_program(self, *words, stdin="", code=0, **options):
        """Runs to the end, checks the exit code, and returns the finished process."""
        done = subprocess.run(
            [PROGRAM, *map(str, words)],
            input=stdin,
            encoding="utf-8",
            cwd=self.folder,
            timeout=300,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options},
        )
        self.assertEqual(done.returncode, code, done.stderr)
        return done

    def run_json(self, *words, **options):
        """The objects that the command prints with --json."""
        printed = self.run_program(*words, "--json", **options).stdout
        return [json.loads(line) for line in printed.splitlines()]

    def start_program(self, *words, **options):
        """Starts the program on pipes. It is killed at the end of the test, if it still runs."""
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(
            [PROGRAM, *map(str, words)], encoding="utf-8", cwd=self.folder, **{**pipes, **options}
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process
