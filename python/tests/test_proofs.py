"""Writing and checking proofs."""

import json
import pickle

import networkx
import pytest

import catmouse
from catmouse import duel, pursuit


def test_proves_a_duel_and_finds_what_is_missing(tmp_path):
    path = tmp_path / "proof.jsonl"
    catmouse.prove(duel.Game(["M.C...F"], cat_jump=1, mouse_jump=4), path)
    verdict = catmouse.verify(path)
    assert verdict and verdict.claim == {"forced": {"by": "mouse", "turns": 3}}
    assert str(verdict).startswith("valid: the mouse can force a win in 3 turns")
    assert pickle.loads(pickle.dumps(verdict)) == verdict

    path.write_text("".join(path.read_text().splitlines(keepends=True)[:-1]))
    verdict = catmouse.verify(path)
    assert not verdict and verdict.problem.startswith("there is no line for")


def test_proves_a_pursuit_and_a_bare_boards_number_by_name(tmp_path):
    path = tmp_path / "proof.jsonl"
    ring = networkx.cycle_graph(["hall", "yard", (1, 2), 7])
    catmouse.prove(pursuit.Game(ring, mouse="hall", cats=[(1, 2)]), path)
    assert json.loads(path.read_text().splitlines()[0])["board"]["mouse"] == "hall"
    assert catmouse.verify(path).valid and catmouse.verify(path).claim == {"forced": None}

    catmouse.prove(pursuit.Game(networkx.petersen_graph()), str(path), threads=1)
    assert catmouse.verify(path).valid and catmouse.verify(path).claim["number"] == 3


def test_keeps_the_old_file_when_it_gives_up(tmp_path):
    path = tmp_path / "proof.jsonl"
    path.write_text("old")
    with pytest.raises(catmouse.GaveUp, match="35,345,263,800 lines"):
        catmouse.prove(pursuit.Game(networkx.empty_graph(20)), path, memory_limit=1 << 26)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_errors(tmp_path):
    path = tmp_path / "board.txt"
    with pytest.raises(FileNotFoundError):
        catmouse.verify(path)
    with pytest.raises(IsADirectoryError):
        catmouse.verify(tmp_path)
    with pytest.raises(TypeError, match="must be a duel"):
        catmouse.prove(["M.C...F"], path)
    path.write_text("M.C...F\n")
    with pytest.raises(catmouse.InputError, match=r"board\.txt:1: this is no proof"):
        catmouse.verify(path)
