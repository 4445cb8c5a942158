import io
import threading

import networkx as nx
import numpy as np
import pytest

import catmouse
from catmouse import pursuit

GRAPHS = [
    *nx.graph_atlas_g()[1::9],
    nx.petersen_graph(),
    nx.dodecahedral_graph(),
    nx.cycle_graph(64),
    nx.cycle_graph(70),
    nx.empty_graph(12),
]
LINES = [nx.to_graph6_bytes(graph, header=False).decode().strip() for graph in GRAPHS]


@pytest.mark.parametrize("rules", [{}, {"lazy": True}, {"cat_pass": False, "mouse_pass": False}])
def test_gives_each_graphs_number(rules):
    numbers = pursuit.cop_numbers(LINES, **rules)
    assert isinstance(numbers, np.ndarray)
    assert numbers.tolist() == [pursuit.cop_number(graph, **rules) for graph in GRAPHS]


@pytest.mark.parametrize(
    "lines",
    [
        lambda: "\n".join(LINES),
        lambda: "".join(f"{line}\r\n" for line in LINES).encode(),
        lambda: [*LINES, ""],
        lambda: io.StringIO("\n".join(LINES)),
        lambda: np.array(LINES),
        lambda: map(nx.to_graph6_bytes, GRAPHS),
        lambda: map(nx.to_sparse6_bytes, GRAPHS),
    ],
)
def test_takes_lines_however_they_are_held(lines):
    assert np.array_equal(pursuit.cop_numbers(lines()), pursuit.cop_numbers(LINES))


def test_takes_a_file(tmp_path):
    (tmp_path / "graphs.g6").write_text("Bw\nCr\n&BP_\n")
    assert pursuit.cop_numbers(tmp_path / "graphs.g6").tolist() == [1, 2, 2]


def test_keeps_the_order_on_any_threads():
    expected = np.tile(pursuit.cop_numbers(LINES[:-2]), 200)
    for threads in (1, 3):
        assert np.array_equal(pursuit.cop_numbers(LINES[:-2] * 200, threads=threads), expected)


def test_no_lines_give_no_numbers():
    assert pursuit.cop_numbers([]).shape == pursuit.cop_numbers("\n").shape == (0,)


@pytest.mark.parametrize("bad", ["IheA", "", "0 1"])
def test_a_bad_line_is_named(bad):
    with pytest.raises(catmouse.InputError) as caught:
        pursuit.cop_numbers(["Bw", "Cr", bad, "Bw"])
    assert caught.value.line == 3


def test_refuses_what_would_put_the_numbers_out_of_step_or_be_ignored():
    with pytest.raises(catmouse.InputError, match="several lines"):
        pursuit.cop_numbers(["Bw\nCr", "Bw"])
    with pytest.raises(catmouse.InputError):
        pursuit.cop_numbers(["Bw"], cat_moves="king")
    with pytest.raises(TypeError, match="str or bytes"):
        pursuit.cop_numbers([nx.path_graph(3)])
    with pytest.raises(TypeError):
        pursuit.cop_numbers(["Bw"], cats=2)


def test_a_ready_game_is_answered_under_its_own_rules_on_any_thread():
    rooks = nx.cartesian_product(nx.complete_graph(3), nx.complete_graph(3))
    game = pursuit.Game(rooks, mouse=(0, 0), cats=[(1, 1)], food=[(2, 2)], lazy=True)
    found = [pursuit.cop_number(game), pursuit.cop_number(game, lazy=False)]
    other = threading.Thread(target=lambda: found.append(pursuit.cop_number(game)))
    other.start()
    other.join()
    assert found == [3, 2, 3]
