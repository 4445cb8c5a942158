"""`--solution` runs each language as LeetCode does, however a repository has wrapped the code."""

import os
import shutil
import sys
import unittest
from pathlib import Path

from program import ProgramTest

os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

# The mouse wins the duels where it has the longer jump, and the pursuits where it is by the hole.
BOARDS = {
    "duel": '["MCF","..."], 1, 2\n["MCF","..."], 2, 1\n',
    "pursuit": "[[1],[0,2],[1]]\n[[2],[2],[0,1]]\n",
}


class Solutions(ProgramTest):
    def run_solution(self, game, text, code=0, **options):
        self.write("boards", BOARDS[game])
        self.write(self.FILE, text)
        words = [game, "test", "boards", "--solution", self.FILE]
        done = self.run_program(*words, code=code, **options)
        return done.stdout + done.stderr

    def assert_passes(self, game, *texts):
        for text in texts:
            with self.subTest(text):
                self.assertEqual(self.run_solution(game, text), "Passed on 2 boards.\n")

    def assert_refused(self, messages):
        for text, message in messages.items():
            with self.subTest(text):
                self.assertRegex(self.run_solution("duel", text, code=2), message)

    def assert_needs(self, tools):
        errors = self.run_solution("duel", "", code=2, env={"PATH": str(self.folder)})
        self.assertIn(f"{self.FILE}: it needs {tools}", errors)


class Python(Solutions):
    FILE = "mine.py"

    def test_names_need_no_import_and_prints_are_no_answers(self):
        self.assert_passes(
            "duel",
            "from __future__ import annotations\n"
            "from dataclasses import dataclass\n"
            "@dataclass\n"
            "class Jumps:\n"
            "    cat: int\n"
            "    mouse: int\n"
            "class Solution:\n"
            "    def canMouseWin(self, grid: List[str], cat, mouse):\n"
            "        print(maxsize, array.array('b'), inf, deque(), pow(2, 3, 5), bisect.insort)\n"
            "        return int(Jumps(cat, mouse).mouse > cat)\n"
            "if __name__ == '__main__':\n"
            "    raise SystemExit(input())\n",
        )

    def test_a_bare_function_may_recurse_deeply(self):
        self.assert_passes(
            "pursuit",
            "@cache\n"
            "def down(depth): return depth and down(depth - 1)\n"
            "def cat_mouse_game(graph): return down(100_000) + (2 if graph[1][0] else 1)\n",
        )

    def test_what_cannot_be_loaded_is_bad_input(self):
        self.assert_refused(
            {
                "import helpers": "(?s)No module named 'helpers'.*mine.py: it cannot be loaded",
                "class Solution: pass": "no canMouseWin",
                "def canMouseWin(:": r"SyntaxError[^\n]*\ncatmouse: mine.py",
                "print 'hello'": "It is Python 2",
                "def canMouseWin(*board): return xrange(3)": "mine.py: it is Python 2.*xrange",
                "def canMouseWin(*board): return {}.iteritems()": "it is Python 2",
            }
        )

    def test_python_2_that_is_never_run_does_no_harm(self):
        self.assert_passes("duel", "def canMouseWin(grid, c, m): return m > c if grid else xrange")

    def test_a_missing_interpreter(self):
        self.assert_needs("Python 3")


class Cpp(Solutions):
    FILE = "mine.cpp"

    def test_the_habits_of_contests(self):
        self.assert_passes(
            "pursuit",
            "#define int long long\n"
            "#define line 1\n"
            'auto fast = [] { ios::sync_with_stdio(false); cout << "0" << endl; return 0; }();\n'
            "int down(int depth) { volatile char pad[64] = {};\n"
            "  return depth ? down(depth - 1) + pad[0] : 0; }\n"
            "class Solution { public: int catMouseGame(vector<vector<int>>& graph) {\n"
            "  new int;\n"
            "  return down(500000) + (ranges::count(graph[1], 0) ? 1 : 2); } };\n"
            "signed main() { string word; cin >> word; }\n",
        )

    def test_a_bare_function_that_overruns_an_array(self):
        text = self.run_solution(
            "duel",
            "bool can_mouse_win(vector<string> grid, int cat, int mouse) {\n"
            "  volatile int* row = new int[2];\n"
            '  row[cat] = grid == vector<string>{"MCF", "..."} || grid.size() < 2;\n'
            "  return mouse > cat; }",
            code=1,
        )
        self.assertRegex(text, r"(?s)Failed on 1 of 2.*heap-buffer-overflow \S*mine.cpp:3")

    def test_what_does_not_compile_is_bad_input(self):
        self.assert_refused({"class Solution { oops };": "(?s)oops.*mine.cpp: it does not compile"})

    def test_a_missing_compiler(self):
        self.assert_needs("a C++ compiler")


class Java(Solutions):
    FILE = "1728. mine.java"

    def test_a_public_class_in_a_package(self):
        self.assert_passes(
            "duel",
            "\ufeffpackage problems.hard; // \u732b\n"
            "public class CatAndMouse {\n"
            "  public static void main(String[] words) { System.exit(3); }\n"
            "  int down(int depth) { return depth == 0 ? 0 : down(depth - 1); }\n"
            "  public boolean canMouseWin(String[] grid, int cat, int mouse) {\n"
            "    System.out.println(new HashSet<>(List.of(new Pair<>(cat, down(200_000)))));\n"
            '    return grid[1].equals("...") && mouse > cat; } }\n',
        )

    def test_a_bare_method_that_throws(self):
        text = self.run_solution(
            "pursuit",
            "import java.util.BitSet;\n"
            "int cat_mouse_game(int[][] graph) { return graph[1][1] - 1; }",
            code=1,
        )
        self.assertRegex(text, r"(?s)Failed on 1 of 2.*IndexOutOfBounds.*mine.java:2")

    def test_what_does_not_compile_is_bad_input(self):
        self.assert_refused({"class Solution {\n Oops oops; }": "(?s)mine.java:2: .*not compile"})

    def test_a_missing_compiler(self):
        (self.folder / "java").symlink_to(shutil.which("java"))
        self.assert_needs("a JDK")


class JavaScript(Solutions):
    FILE = "mine.js"

    def test_each_way_of_exporting(self):
        body = "(grid, cat, mouse) { console.log(grid); return grid[1] == '...' && mouse > cat; }"
        self.assert_passes(
            "duel",
            f"var canMouseWin = function {body} // no line break",
            f"function can_mouse_win{body}\nif (require.main === module) process.exit(3);",
            f"function solve{body}\nmodule.exports = {{ canMouseWin: solve }};",
            f"import fs from 'node:fs';\nexport function canMouseWin{body}",
            f"export default function {body}",
            f"class Solution {{ canMouseWin{body} }}\nrequire('fs').readFileSync(0);",
        )

    def test_deep_recursion_and_a_queue_of_its_own(self):
        self.assert_passes(
            "pursuit",
            "class Queue {}\n"
            "const down = (depth) => depth && down(depth - 1);\n"
            "const catMouseGame = (graph) => { n = down(200000);\n"
            "  return n + (graph[1][0] ? 2 : 1) }",
        )

    def test_a_crash_shows_its_line(self):
        text = self.run_solution("duel", "\nvar canMouseWin = (grid) => grid[5][0];", code=1)
        self.assertRegex(text, r"(?s)TypeError.*mine.js:2")

    def test_what_cannot_be_loaded_is_bad_input(self):
        self.assert_refused(
            {
                "\nvar canMouseWin = ;": "(?s)mine.js:2.*SyntaxError.*it cannot be loaded",
                "export const canMouseWin = ;": "(?s)mine.js:1.*SyntaxError",
                "var other = 1;": "no canMouseWin",
                "var canMouseWin = () => new Deque();": "npm install @datastructures-js/deque",
            }
        )

    def test_a_missing_interpreter(self):
        self.assert_needs("Node.js")


if __name__ == "__main__":
    unittest.main()
