"""`python -m catmouse` runs the command, for where pip's folder of scripts is not on the PATH."""

import importlib.metadata
import os
import signal
import subprocess
import sys


def _run_command() -> None:
    files = importlib.metadata.files("catmouse") or []
    found = [str(file.locate()) for file in files if file.name in ("catmouse", "catmouse.exe")]
    if not found:
        sys.exit("catmouse: this package was built without the command")
    words = [found[0], *sys.argv[1:]]
    if sys.platform == "win32":
        # Ctrl-C reaches the command too, and it decides what to do.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        sys.exit(subprocess.call(words))
    # Python ignores these, and the command would inherit that.
    for number in signal.SIGPIPE, signal.SIGXFSZ:
        signal.signal(number, signal.SIG_DFL)
    os.execv(words[0], words)


if __name__ == "__main__":
    _run_command()
