"""One board is one game, whatever its form and whichever face reads it.

The Python package's tests hold it to the same cases.
"""

import json
import re
import subprocess
import unittest
import urllib.error
import urllib.parse
import urllib.request

import spellings
from program import PROGRAM, ProgramTest

SEED = 1728


def flags_of(values):
    return [f"--{name}={spellings.word(value)}" for name, value in values.items()]


class Faces(ProgramTest):
    """Each face gives a question's JSON for a case, or None if it refuses any of it."""

    def setUp(self):
        super().setUp()
        server = self.start_program("serve", "--port", 0)
        self.address = re.search(r"http://\S+/", server.stdout.readline())[0]
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def post(self, path, body):
        try:
            with self.opener.open(self.address + path, body.encode(), timeout=120) as response:
                return json.load(response)
        except urllib.error.HTTPError as refusal:
            with refusal:
                self.assertEqual(refusal.code, 400, refusal.read())
            return None

    def by_command(self, case, question):
        words = [PROGRAM, case.game, question, "--json", *flags_of(case.reading)]
        board = self.write("board", case.text)
        done = subprocess.run([*words, board], capture_output=True, text=True, timeout=120)
        self.assertIn(done.returncode, (0, 2), done.stderr)
        return json.loads(done.stdout) if done.returncode == 0 else None

    def by_route(self, case, question):
        return self.post(f"api/{case.game}/{question}", case.text)

    def by_page(self, case, question):
        options = urllib.parse.urlencode({"game": case.game, **case.reading})
        read = self.post("api/workbench/read", f"{options}\n{case.text}")
        if read is None or read["errors"]:
            return None
        (board,) = read["boards"]
        if case.is_leetcode_913:
            # The page opens that problem's game, with its rules on show for the user to change.
            brought = [board.pop(name) for name in ("catPass", "mousePass", "catOnFood")]
            self.assertEqual(brought, [False, False, "barred"])
        return self.post(f"api/{case.game}/{question}", json.dumps(board))

    def answers(self, case, question):
        faces = [self.by_command, self.by_page] + ([self.by_route] if case.is_json else [])
        return {face.__name__: face(case, question) for face in faces}

    def assert_obeyed_or_refused(self, case, question, meant):
        answers = self.answers(case, question)
        for face, answer in answers.items():
            with self.subTest(face=face, form=case.form, text=case.text):
                self.assertEqual(answer is None, answers["by_command"] is None, "faces differ")
                if answer is None:
                    self.assertFalse(case.promised and meant is not None, "refused")
                    continue
                self.assertIsNotNone(meant, f"passed over: {answer['settings']}")
                for name in "settings", "winner", "turns", "moves", "number":
                    self.assertEqual(answer.get(name), meant.get(name), name)

    def test_the_cases_have_every_setting(self):
        for game, listed in self.post("api/workbench/games", "{}").items():
            if game in spellings.SETTINGS:
                names = [setting["name"] for setting in listed["settings"]]
                self.assertCountEqual(names, spellings.SETTINGS[game])

    def test_every_setting_is_obeyed_or_refused(self):
        by_flags = {}
        for case in spellings.setting_cases(SEED):
            meant = None
            if case.settings is not None:
                words = (case.game, "solve", *flags_of(case.settings))
                if words not in by_flags:
                    rows = "\n".join(spellings.ROWS[case.game])
                    (by_flags[words],) = self.run_json(*words, stdin=rows)
                meant = by_flags[words]
                for name, value in case.settings.items():
                    self.assertEqual(meant["settings"][spellings.camel(name)], value)
            self.assert_obeyed_or_refused(case, "solve", meant)

    def test_a_setting_beside_a_graph_is_obeyed_or_refused(self):
        (meant,) = self.run_json("pursuit", "number", "--lazy", "yes", stdin="Cr\n")
        for case in spellings.graph_setting_cases():
            self.assert_obeyed_or_refused(case, "number", meant)

    def test_one_graph_has_one_number(self):
        for number, cases in spellings.graph_cases(SEED, graphs=12):
            for case in cases:
                for face, answer in self.answers(case, "number").items():
                    with self.subTest(face=face, form=case.form, text=case.text):
                        self.assertEqual(answer and answer["number"], number)


if __name__ == "__main__":
    unittest.main()
