"""However Python holds a graph, it is read as that graph or refused with the way to say it."""

import contextlib
import itertools
import json
import math

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import scipy.sparse

import catmouse
from catmouse import pursuit

GRAPHS = [
    *nx.graph_atlas_g()[1:53],
    nx.cycle_graph(6),
    nx.petersen_graph(),
    nx.complete_bipartite_graph(4, 4),
    # As adjacency lists, its edges are a symmetric graph too.
    nx.convert_node_labels_to_integers(nx.grid_2d_graph(2, 2)),
]


def lists(graph):
    return [list(graph[vertex]) for vertex in range(len(graph))]


def weighted(graph):
    return {vertex: dict.fromkeys(graph[vertex], 2.5) for vertex in graph}


WAYS = {
    "lists": [
        lists,
        lambda graph: [tuple(row) for row in lists(graph)],
        lambda graph: [set(row) for row in lists(graph)],
        lambda graph: [np.array(row, dtype=int) for row in lists(graph)],
        lambda graph: map(iter, lists(graph)),
        lambda graph: graph.adj,
        lambda graph: pd.Series(nx.to_dict_of_lists(graph)).iloc[::-1],
        nx.to_dict_of_lists,
        nx.to_dict_of_dicts,
        weighted,
    ],
    "edges": [
        lambda graph: list(graph.edges),
        lambda graph: iter(graph.edges),
        lambda graph: set(graph.edges),
        lambda graph: dict(graph.edges),
        lambda graph: [list(edge) for edge in graph.edges],
        lambda graph: [(*edge, 1) for edge in graph.edges],
        lambda graph: list(graph.edges(data=True)),
        lambda graph: np.array(graph.edges),
        nx.to_pandas_edgelist,
        lambda graph: nx.to_pandas_edgelist(graph).assign(id=7)[["id", "source", "target"]],
        lambda graph: nx.to_pandas_edgelist(graph).to_dict("list"),
    ],
    "matrix": [
        nx.to_numpy_array,
        lambda graph: nx.to_numpy_array(graph, dtype=int),
        lambda graph: nx.to_numpy_array(graph, dtype=int).tolist(),
        lambda graph: nx.to_numpy_array(graph) != 0,
        nx.to_scipy_sparse_array,
        lambda graph: scipy.sparse.dok_matrix(nx.to_numpy_array(graph)),
        nx.to_pandas_adjacency,
        lambda graph: nx.to_pandas_adjacency(graph).iloc[::-1],
        lambda graph: nx.to_pandas_adjacency(graph, dtype=int).to_dict(),
        lambda graph: nx.to_pandas_adjacency(graph, dtype=int).to_dict("list"),
    ],
}


def neighbours(game):
    return {vertex: set(ends) for vertex, ends in game.graph.items()}


@pytest.mark.parametrize(("form", "way"), [(form, way) for form in WAYS for way in WAYS[form]])
def test_a_collection_is_obeyed_or_refused(form, way):
    for graph in GRAPHS:
        if len(graph) < 2 or (form == "edges" and nx.number_of_isolates(graph) > 0):
            continue
        wanted = {vertex: set(graph[vertex]) for vertex in graph}
        assert neighbours(pursuit.Game(way(graph), form=form)) == wanted
        for directed in (False, True):
            try:
                assert neighbours(pursuit.Game(way(graph), directed=directed)) == wanted
            except catmouse.InputError as error:
                assert f"form={form!r}" in str(error)


def test_plain_adjacency_lists_need_no_form():
    for graph in GRAPHS:
        assert pursuit.cop_number(lists(graph)) == pursuit.cop_number(graph)
        assert pursuit.cop_number(nx.to_dict_of_lists(graph)) == pursuit.cop_number(graph)
    assert pursuit.cop_number({"A": "BD", "B": "AC", "C": "BD", "D": "AC"}) == 2


def test_no_order_of_edges_passes_for_another_graphs_lists():
    for edges in itertools.permutations(nx.cycle_graph(4).edges):
        for flips in itertools.product([1, -1], repeat=4):
            pairs = [list(edge[::flip]) for edge, flip in zip(edges, flips, strict=True)]
            with contextlib.suppress(catmouse.InputError):
                assert pursuit.cop_number(pairs) == 2


def test_edges_go_one_way_only_when_directed():
    edges = [("a", "b"), ("b", "c")]
    assert pursuit.Game(edges, form="edges").graph["b"] == ("a", "c")
    assert pursuit.Game(edges, form="edges", directed=True).graph["b"] == ("c",)
    with pytest.raises(catmouse.InputError, match="none leads back"):
        pursuit.Game([[0, 1], [0, 0]], form="matrix")


@pytest.mark.parametrize(
    ("board", "form"),
    [
        (nx.Graph([(0, 1), (0, 0)]), None),
        ([[1, 0], [0]], None),
        ({0: [0, 1], 1: [0]}, None),
        ([(0, 1), (0, 0)], "edges"),
        ([[1, 1], [1, 0]], "matrix"),
    ],
)
def test_a_loop_is_an_edge(board, form):
    game = pursuit.Game(board, form=form, mouse=0, cats=[1], mouse_pass=False)
    assert sorted(game.legal_moves()) == [(0,), (1,)]
    assert pursuit.Game(game).graph == {0: (0, 1), 1: (0,)}


SQUARE = nx.cycle_graph(4)


@pytest.mark.parametrize(
    ("board", "form", "message"),
    [
        (SQUARE.edges, None, "give the graph itself"),
        (SQUARE.nodes, None, "give the graph itself"),
        (SQUARE.degree, None, "give the graph itself"),
        (nx.DiGraph(SQUARE).edges(data=True), "edges", "give the graph itself"),
        (SQUARE, "edges", "form is only for"),
        (pursuit.Game(SQUARE), "lists", "form is only for"),
        (lists(SQUARE), "graph6", "'lists', 'edges' or 'matrix'"),
        ([("a", "b"), ("b", "c")], None, "may be an edge"),
        ([[0, 1], [1, 0, 2], [2, 1]], None, "starts with its own number"),
        ([[0, 1, 0, 0], [1, 1, 0, 0]], None, "may be a matrix"),
        ({"a": [("b", 3)]}, None, "with a weight"),
        ({"a": {"b": math.inf}, "b": {"a": 1}}, None, "no edge"),
        ({"home": "park"}, None, "list of neighbours"),
        ({(0, 0): (0, 1), (0, 1): (0, 0)}, None, "list of neighbours"),
        ({"graph": lists(SQUARE), "lazy": True}, None, "json.dumps"),
        (nx.node_link_data(SQUARE, edges="edges"), None, "json.dumps"),
        (json.dumps({"graph": [[]]}), "other", "graph6"),
        ([[0, 2], [2, 0]], "matrix", "matrix != 0"),
        (np.zeros((2, 3)), "matrix", "is 2 by 3"),
        (pd.DataFrame([[0, 1], [1, 0]], columns=["a", "b"]), "matrix", "no row of that name"),
        (pd.DataFrame([[7, 0, 1]], columns=["id", "u", "v"]), "edges", "'source' and 'target'"),
        ([(0, 1), (1, math.nan)], "edges", "lacks an end"),
        ([(0, 1), "ab"], "edges", "a pair of vertices"),
    ],
)
def test_a_doubt_is_named(board, form, message):
    with pytest.raises((catmouse.InputError, TypeError), match=message):
        pursuit.Game(board, form=form, directed=True)


def test_leetcode_913_goes_by_the_vertices_labels():
    graph = nx.Graph([(3, 2), (3, 0), (0, 1)])
    game = pursuit.leetcode_913(graph)
    assert (game.mouse, game.cats, game.food) == (1, (2,), (0,))
