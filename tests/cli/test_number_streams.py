"""`pursuit number` on streams of small graphs, which take a way of their own."""

import json
import random
import unittest
from collections import Counter

from program import ProgramTest

PETERSEN = "IheA@GUAo"


def characters(bits, padding="0"):
    bits += padding * (-len(bits) % 6)
    return "".join(chr(63 + int(bits[at : at + 6], 2)) for at in range(0, len(bits), 6))


def count(vertices):
    return chr(63 + vertices) if vertices < 63 else "~" + characters(f"{vertices:018b}")


def graph6(vertices, edges):
    pairs = ((low, high) for high in range(vertices) for low in range(high))
    return count(vertices) + characters("".join("01"[pair in edges] for pair in pairs))


def digraph6(vertices, edges):
    pairs = ((one, other) for one in range(vertices) for other in range(vertices))
    return "&" + count(vertices) + characters("".join("01"[pair in edges] for pair in pairs))


def sparse6(vertices, edges):
    def pair(vertex):
        return f"0{vertex:0{(vertices - 1).bit_length()}b}"

    bits, current = "", 0
    for low, high in sorted(edges, key=lambda edge: edge[1]):
        bits += (pair(high) if high > current else "") + pair(low)
        current = high
    return ":" + count(vertices) + characters(bits, "1")


def mixed_lines():
    """Trees with a few more edges and loops, in each form and on each side of each width."""
    draw = random.Random(6)
    lines = []
    for vertices in [*range(2, 19), 24, 25, 33, 62, 63, 64, 65]:
        edges = {(draw.randrange(high), high) for high in range(1, vertices)}
        for _ in range(4):
            edges.add(tuple(sorted(draw.choices(range(vertices), k=2))))
        back = {(high, low) for low, high in edges if vertices > 12 or draw.random() < 0.7}
        lines += [graph6(vertices, edges), sparse6(vertices, edges)]
        lines.append(digraph6(vertices, edges | back))
    return [*lines, PETERSEN, "@", "C?", "ES\\o"]


class NumberStreams(ProgramTest):
    def number(self, *words, lines, **options):
        stdin = "".join(f"{line}\n" for line in lines)
        return self.run_program("pursuit", "number", *words, stdin=stdin, **options)

    def assert_as_one_by_one(self, *words, lines, code=0):
        """A line with nauty's header is read alone, and made into a game."""
        together = self.number(*words, lines=lines, code=code)
        alone = self.number(*words, lines=[f">>graph6<<{line}" for line in lines], code=code)
        self.assertEqual(together.stdout.splitlines(), alone.stdout.splitlines())
        self.assertEqual(together.stderr, alone.stderr)
        return together

    def test_they_print_what_single_graphs_do(self):
        rules = ["", "--lazy yes", "--mouse-pass no", "--cat-pass no --directed yes"]
        for rule in rules:
            for output in ["--json", "--verdict", "--cats 2 --json", "--cats 1 --verdict"]:
                with self.subTest(rule=rule, output=output):
                    self.assert_as_one_by_one(*rule.split(), *output.split(), lines=mixed_lines())

    def test_json_echoes_each_line(self):
        printed = self.number("--json", lines=mixed_lines()).stdout.splitlines()
        self.assertEqual([json.loads(line)["graph6"] for line in printed], mixed_lines())

    def test_a_graph_that_is_refused_or_given_up_on_keeps_its_line(self):
        lines = ["C~", PETERSEN, "C~", PETERSEN]
        done = self.assert_as_one_by_one("--verdict", "--cats", 11, lines=lines, code=2)
        self.assertEqual(done.stdout.split(), ["error"] * 4)
        self.assertIn("<stdin>:4:", done.stderr)
        words = ["--tally", "--json", "--lazy", "yes", "--memory-limit", "2K"]
        done = self.number(*words, lines=lines, code=3)
        self.assertEqual(json.loads(done.stdout), {"graphs": 4, "counts": {"1": 2}, "unknown": 2})
        self.assertRegex(done.stderr, "(?s)<stdin>:2:.*<stdin>:4:")

    def test_settings_that_no_graph_can_have_are_refused(self):
        self.assert_as_one_by_one("--verdict", "--cat-moves", "king", lines=["C~"], code=2)
        self.assert_as_one_by_one("--verdict", "--directed", "no", lines=["&BP_"], code=2)

    def test_only_takes_ranges(self):
        lines = ["C~", "Cr", PETERSEN, "C?"]
        for wanted, kept in [("3", lines[2:3]), ("3-", lines[2:]), ("2-3", lines[1:3])]:
            self.assertEqual(self.number("--only", wanted, lines=lines).stdout.split(), kept)
        for wrong in ["0", "3-2", "-", "2-3-4", "true"]:
            self.assertIn("3- or 2-4", self.number(f"--only={wrong}", lines=lines, code=2).stderr)

    def test_filters_take_true_and_false_beside_cats(self):
        lines = mixed_lines()
        verdicts = self.number("--cats", 1, "--verdict", lines=lines).stdout.split()
        for verdict in ["true", "false"]:
            kept = self.assert_as_one_by_one("--cats", 1, "--only", verdict, lines=lines).stdout
            self.assertEqual(kept.split(), [g for g, v in zip(lines, verdicts) if v == verdict])
        tally = self.assert_as_one_by_one("--cats", 1, "--tally", "--json", lines=lines).stdout
        self.assertEqual(json.loads(tally), {"graphs": len(lines), "counts": Counter(verdicts)})
        self.assertEqual(
            self.number("--cats", 2, "--tally", lines=["C~", "Cr", PETERSEN]).stdout,
            "1 false: needs more than 2 cats\n2 true: need at most 2 cats\n3 in all\n",
        )
        refusal = self.number("--cats", 2, "--only", 2, lines=lines, code=2)
        self.assertIn("true or false", refusal.stderr)


if __name__ == "__main__":
    unittest.main()
