"""Runs the program on a pseudo-terminal."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios

from program import PROGRAM


class Terminal:
    def __init__(self, test, *words, **environment):
        self.screen, self.device = pty.openpty()
        fcntl.ioctl(self.device, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.modes_before = self.modes()
        self.shown = ""
        self.process = subprocess.Popen(
            [PROGRAM, *map(str, words)],
            cwd=test.folder,
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment},
            **dict.fromkeys(("stdin", "stdout", "stderr"), self.device),
        )
        test.addCleanup(self.close)

    def modes(self):
        return termios.tcgetattr(self.device)

    def type(self, line):
        os.write(self.screen, f"{line}\n".encode())

    def wait_for(self, text):
        while text not in self.shown:
            if not select.select([self.screen], [], [], 60)[0]:
                raise AssertionError(f"{text!r} did not appear in {self.shown!r}")
            self.shown += os.read(self.screen, 65536).decode(errors="replace")

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.screen)
        os.close(self.device)
