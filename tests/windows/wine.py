"""Runs the Windows program under Wine, from Linux.

    CATMOUSE=catmouse.exe CATMOUSE_LINUX=catmouse WINDOWS_PYTHON=python.exe \\
        python3 -B -m unittest discover -s tests/windows

The Linux program is what it has to agree with, and the Python runs the programs that it tests.
"""

import os
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PROGRAM, LINUX_PROGRAM, PYTHON = (
    Path(os.environ[name]).resolve() for name in ("CATMOUSE", "CATMOUSE_LINUX", "WINDOWS_PYTHON")
)
EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
DUEL = b'["M.C...F"]\n1\n4\n'
# What Linux keeps of STATUS_CONTROL_C_EXIT.
ENDED_BY_CTRL_C = 0xC000013A & 0xFF


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if not name.startswith("PYTHON")},
    "LC_ALL": "C.UTF-8",
    "WINEDEBUG": "-all",
    "WINEPATH": windows_path(PYTHON.parent),
}


class WineTest(unittest.TestCase):
    """Gives each test an empty folder, with letters of no one code page in its name."""

    @classmethod
    def setUpClass(cls):
        # While one program runs, Wine's services stay up, and hold none of the tests' pipes.
        quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(["wine", "cmd", "/c", "exit"], env=ENVIRONMENT, timeout=300, **quiet)
        idler = subprocess.Popen(["wine", "cmd"], env=ENVIRONMENT, stdin=subprocess.PIPE, **quiet)
        cls.addClassCleanup(idler.communicate)

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="žluť 猫 ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())

    def start(self, *words, program=PROGRAM, **options):
        """Starts the program on pipes. It is killed at the end of the test, if it still runs."""
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = ["wine", program, *map(str, words)]
        process = subprocess.Popen(
            command, cwd=self.folder, **{"env": ENVIRONMENT, **pipes, **options}
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def finish(self, process, code, stdin=None):
        """Its output and its errors, with their line ends as they were written."""
        output, errors = ((text or b"").decode() for text in process.communicate(stdin, 60))
        self.assertEqual(process.returncode, code, output + errors)
        return output, errors

    def interrupt(self, process):
        """Sends Ctrl-C, which must end it while its input is still open. Returns its errors."""
        process.send_signal(signal.SIGINT)
        process.wait(60)
        return self.finish(process, ENDED_BY_CTRL_C)[1]

    def run_program(self, *words, stdin=b"", code=0, **options):
        return self.finish(self.start(*words, **options), code, stdin)

    def run_on_linux(self, *words, stdin=b""):
        command = [LINUX_PROGRAM, *map(str, words)]
        return subprocess.check_output(command, input=stdin, cwd=self.folder).decode()

    def wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline, "it did not happen in time")
            time.sleep(0.02)
