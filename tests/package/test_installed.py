"""A first hour with what scripts/release hands out, on Linux or Windows.

It runs in a Python that has the wheel, beside a copy of examples/. PROGRAM_ALONE may name the
program from the archive, which is then tried too.
"""

import importlib.metadata
import json
import os
import re
import subprocess
import sys
import sysconfig
import urllib.request
from pathlib import Path

import networkx
import pytest

import catmouse
from catmouse import duel, hunt, pursuit

COMMANDS = {
    "wheel": [Path(sysconfig.get_path("scripts"), "catmouse")],
    "module": [sys.executable, "-m", "catmouse"],
}
if "PROGRAM_ALONE" in os.environ:
    COMMANDS["alone"] = [os.environ["PROGRAM_ALONE"]]


@pytest.fixture(params=COMMANDS)
def command(request):
    return COMMANDS[request.param]


def answer(command, *words):
    return json.loads(subprocess.check_output([*command, *words, "--json"]))


def test_the_package_solves_each_game():
    game = duel.Game(["M.C...F"], cat_jump=1, mouse_jump=4)
    assert duel.solve(game).turns == 3
    assert duel.table(game).mouse_turns[0, 0, 0, 2] == 3
    assert pursuit.number(networkx.petersen_graph()).number == 3
    assert list(pursuit.cop_numbers(["C~", "Cr", "IheA@GUAo"])) == [1, 2, 3]
    games = catmouse.read("examples/detour.txt")
    assert [duel.solve(game).turns for game in games] == [13]


def test_the_package_calls_a_heuristic_and_a_search_of_ones_own():
    game = hunt.Game(size=(12, 12), cats=[(6, 2)], mice=[(1, 7)], cheeses=[(1, 9), (6, 9), (10, 6)])
    assert hunt.solve(game, search="astar", heuristic=lambda state: 0).moves == 4
    assert hunt.audit(lambda state: 0, [game]).overestimates == []
    assert hunt.audit(lambda state: 99, [game]).overestimates[0].estimate == 99

    def mine(state):
        solution = hunt.solve(state, "bfs")
        return solution.plan, solution.expanded

    rows = hunt.compare(["bfs"], own={"mine": mine}, count=5, seed=1)
    assert [row["search"] for row in rows] == ["bfs", "mine"] * 5
    assert [row["moves"] for row in rows[::2]] == [row["moves"] for row in rows[1::2]]


def test_the_wheel_has_the_licences():
    files = {file.name: file for file in importlib.metadata.files("catmouse")}
    assert "MIT" in files["LICENSE"].read_text("utf-8")
    assert "Brendan McKay" in files["NOTICES.txt"].read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="Wine has no other library to offer them")
def test_nothing_but_the_c_library_is_needed():
    for file in catmouse._native.__file__, *COMMANDS["wheel"]:
        dynamic = subprocess.check_output(["readelf", "--dynamic", file], text=True)
        assert "PATH" not in dynamic
        needed = set(re.findall(r"NEEDED.*\[([\w+]+)", dynamic))
        assert needed - {"libm", "libpthread", "libdl", "librt", "ld"} == {"libc"}


def test_the_command_solves_each_game(command):
    assert catmouse.__version__ in subprocess.check_output([*command, "--version"], text=True)
    assert answer(command, "duel", "solve", "examples/detour.txt")["turns"] == 13
    assert answer(command, "hunt", "solve", "examples/standard-hunt.txt")["moves"] == 4
    assert answer(command, "pursuit", "solve", "examples/two-cats.txt")["turns"] == 10


def test_the_command_fails_on_a_bad_board(command):
    done = subprocess.run([*command, "duel", "solve", "-"], input=b"M.?", capture_output=True)
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"<stdin>" in done.stderr


def test_nauty_is_built_in(command):
    """Only the echo gives this number: the table would take terabytes."""
    torus = networkx.convert_node_labels_to_integers(networkx.grid_2d_graph(60, 60, periodic=True))
    lists = json.dumps({"graph": [list(torus[place]) for place in torus]})
    words = [*command, "pursuit", "number", "--verdict"]
    assert subprocess.check_output(words, input=lists, text=True) == "3\n"


def test_the_command_marks_the_example_assignment(command):
    marks = answer(command, "hunt", "grade", "examples/assignment/solution.py", "--count", "5")
    assert marks["score"] == 100


# On Windows, ending `python -m catmouse` from outside would leave the server running.
@pytest.mark.parametrize("name", sorted(COMMANDS.keys() - {"module"}))
def test_the_command_serves_the_page(name):
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    board = json.dumps({"grid": ["M.C...F"], "catJump": 1, "mouseJump": 4}).encode()
    words = [*COMMANDS[name], "serve", "--port", "0"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://[\w.]+:\d+", server.stdout.readline())[0]
            assert b"<title>" in fetch(address, timeout=60).read()
            headers = {"Content-Type": "application/json"}
            request = urllib.request.Request(f"{address}/api/duel/solve", board, headers)
            assert json.load(fetch(request, timeout=60))["turns"] == 3
        finally:
            server.kill()
