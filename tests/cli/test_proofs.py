"""--proof and verify."""

import json
import re
import unittest

from program import ROOT, ProgramTest

DUEL = "cat-jump: 1\nmouse-jump: 4\nM.C...F\n"
RING = "hall yard\nyard shed\nshed barn\nbarn hall\n"


class Proofs(ProgramTest):
    def claims(self, *files):
        verdicts = self.run_json("verify", *files)
        self.assertEqual([verdict["file"] for verdict in verdicts], list(files))
        return [verdict["claim"] for verdict in verdicts]

    def test_each_board_gets_a_file_whatever_the_output(self):
        cases = [
            ("duel", "solve", '["M.C...F"]\n1\n4\n["M.C...F"]\n1\n3\n', "forced"),
            ("pursuit", "number", "A_\nCl\n", "number"),
        ]
        wanted = {
            "forced": [{"by": "mouse", "turns": 3}, {"by": "cat", "turns": 8}],
            "number": [1, 2],
        }
        for game, question, boards, key in cases:
            for flags in [[], ["--json"], ["--verdict"]] + [["--tally"]] * (key == "number"):
                with self.subTest(question=question, flags=flags):
                    plain = self.run_program(game, question, *flags, stdin=boards)
                    done = self.run_program(game, question, *flags, "--proof", "p", stdin=boards)
                    self.assertEqual(done.stdout, plain.stdout)
                    self.assertEqual([claim[key] for claim in self.claims("p", "p-2")], wanted[key])
                    for file in self.folder.iterdir():
                        file.unlink()

    def test_a_claim_ignores_the_turn_limit(self):
        self.run_program("duel", "solve", "--turn-limit", 2, "--proof", "p", stdin=DUEL)
        self.assertIn(
            "3 turns, and no sooner, which is past", self.run_program("verify", "p").stdout
        )

    def test_pieces_may_share_a_cell(self):
        self.run_program("duel", "solve", "--cat", "0,0", "--proof", "ended", stdin=DUEL)
        cats = ["--cat", "0,0", "--cat", "0,0", "--mouse", "0,2"]
        self.run_program("pursuit", "solve", "--size", "1x3", *cats, "--proof", "shared")
        self.assertEqual(
            self.claims("ended", "shared"),
            [{"forced": {"by": "cat", "turns": 0}}, {"forced": {"by": "cat", "turns": 4}}],
        )

    def test_names_are_kept_and_the_start_is_the_answers(self):
        self.write("ring.edges", RING)
        [answer] = self.run_json("pursuit", "number", "ring.edges", "--proof", "p")
        self.assertEqual(self.claims("p"), [{"number": 2, "start": answer["start"]}])
        self.assertIn('["mouse",null,["hall"],["shed"]]', (self.folder / "p").read_text())

    def test_exit_codes(self):
        self.run_program("duel", "solve", "--proof", "sound", stdin=DUEL)
        text = (self.folder / "sound").read_text()
        self.write("false", text.replace('"turns":3', '"turns":5'))
        self.write("board", DUEL)
        self.assertTrue(self.run_json("verify", stdin=text)[0]["valid"])
        false, sound = self.run_json("verify", "false", "sound", code=1)
        self.assertEqual([false["valid"], sound["valid"], sound["problem"]], [False, True, None])
        self.assertIn("lose in 3 turns", false["problem"])
        board, _ = self.run_json("verify", "board", "false", code=2)
        self.assertEqual([board["error"]["file"], board["error"]["line"]], ["board", 1])
        self.run_program("pursuit", "number", "--size", "5x5", "--proof", "big")
        [late] = self.run_json("verify", "big", "--memory-limit", "1K", code=3)
        self.assertEqual([late["valid"], late["gave_up"]], [None, "memory"])

    def test_a_name_cannot_command_the_terminal(self):
        board = {
            "graph": {"a\x1b[2J": ["b"], "b": ["a\x1b[2J"]},
            "mouse": "b",
            "cats": ["a\x1b[2J"],
        }
        head = json.dumps({"proof": 1, "board": board, "claim": {"forced": None}})
        self.assertIn(r"a\x1b[2J", self.run_program("verify", stdin=head, code=1).stdout)

    def test_one_too_large_is_refused_with_its_size_and_leaves_no_file(self):
        lone = json.dumps({"graph": [[]] * 20})
        [answer] = self.run_json("pursuit", "number", "--proof", "p", stdin=lone, code=3)
        self.assertEqual([answer["number"], answer["gave_up"]], [20, "memory"])
        self.assertRegex(answer["message"], r"35,345,263,800 lines.* TiB")
        refused = self.run_program("pursuit", "number", "--cats", 2, "--proof", "p", code=2)
        self.assertIn("--cats", refused.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_the_docs_opponent_plays(self):
        page = (ROOT / "docs/proofs.md").read_text()
        [code] = re.findall(r"(?ms)^```python\n(import json.*?)^```", page)
        self.run_program("duel", "solve", "--proof", "level.jsonl", stdin=DUEL)
        names = {"open": lambda name: (self.folder / name).read_text().splitlines()}
        exec(code, names)
        self.assertEqual(names["reply"]("cat", [0, 1], [[0, 2]]), [[0, 1]])


if __name__ == "__main__":
    unittest.main()
