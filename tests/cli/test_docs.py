"""Runs the commands that the README and the docs show, and follows their links."""

import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from program import PROGRAM, ROOT, ProgramTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def transcripts(page):
    """Each command of the page's console blocks, with the output shown under it."""
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE):
        for shown in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            yield re.match(r"((?:.*\\\n)*.*)\n((?s:.*))", shown).groups()


def exit_code(shown):
    """The one that goes with that output."""
    for code, pattern in [
        (2, r"^catmouse: (?!.*(warning|gave up):)"),
        (3, r"^catmouse: .*gave up:"),
        (1, r"^(illegal|fails|Failed on) "),
    ]:
        if re.search(pattern, shown, re.MULTILINE):
            return code
    return 0


def untimed(text):
    return re.sub(r'"seconds":[\d.e-]+|\d[\d.]* [µm]?s\b', "TIME", text).strip()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Docs(ProgramTest):
    def test_commands_print_what_is_shown(self):
        shutil.copytree(ROOT / "examples", self.folder / "examples")
        path = f"{Path(PROGRAM).parent}{os.pathsep}{os.environ['PATH']}"
        self.assertGreater(len(list(transcripts(PAGES[0]))), 0)
        for page in PAGES:
            for command, shown in transcripts(page):
                with self.subTest(page=page.name, command=command):
                    done = subprocess.run(
                        [
                            "bash",
                            "-o",
                            "pipefail",
                            "-c",
                            command.replace("scripts/run", "catmouse"),
                        ],
                        cwd=self.folder,
                        env={**os.environ, "PATH": path},
                        stdin=subprocess.DEVNULL,
                        stdout=subprocess.PIPE,
                        stderr=subprocess.STDOUT,
                        encoding="utf-8",
                        timeout=60,
                    )
                    self.assertMultiLineEqual(untimed(done.stdout), untimed(shown))
                    self.assertEqual(done.returncode, exit_code(shown))

    def test_links_lead_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"(?ms)^```.*?^```", "", page.read_text())
            for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(page=page.name, link=f"{path}#{anchor}"):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))

    def test_the_readme_lists_every_page(self):
        for page in PAGES[1:]:
            self.assertTrue(f"(docs/{page.name})" in PAGES[0].read_text(), page.name)


if __name__ == "__main__":
    unittest.main()
