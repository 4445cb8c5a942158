/** Edits to the vertices and edges of a board that is a graph. */

import { isDirected, MAX_VERTICES, onGraph, pieceAt } from "./board.js";
import { edgeAt } from "./edges.js";
import { missingKinds, taken } from "./edits.js";
import { rounded } from "./layout.js";
import { gap, nearestInside } from "./place.js";

/** @import { Board, Graph } from "./board.js" */
/** @import { Edited } from "./edits.js" */
/** @import { Place, Spot } from "./place.js" */

/** @typedef {Board & {graph: Graph}} GraphBoard */

const TOO_NEAR = "That is too near another vertex.";

/**
 * @param {Board} board
 * @returns {board is GraphBoard}
 */
export const isGraph = (board) => board.graph !== null;

/** @type {(board: GraphBoard, changes: Partial<Graph>) => GraphBoard} */
function withGraph(board, changes) {
  const graph = { ...board.graph, ...changes };
  return { ...board, ...onGraph(graph), graph };
}

/** @type {(board: GraphBoard, vertex: number, to: Spot) => Edited} */
export function vertexMoved(board, vertex, to) {
  const { layout } = board.graph;
  const spot = rounded(nearestInside(board, to));
  if (layout.some((other, index) => index !== vertex && gap(other, spot) < 0.8)) return TOO_NEAR;
  return withGraph(board, { layout: layout.with(vertex, spot) });
}

/**
 * On an edge, the new vertex divides it. A new graph's first two get the mouse and the cat.
 * @type {(board: GraphBoard, at: Spot) => GraphBoard | string}
 */
export function vertexAdded(board, at) {
  const { neighbours, layout, names } = board.graph;
  const [vertex, spot] = [layout.length, rounded(nearestInside(board, at))];
  if (vertex === MAX_VERTICES) return `The page draws at most ${MAX_VERTICES} vertices.`;
  if (layout.some((other) => gap(other, spot) < 0.8)) return TOO_NEAR;
  let number = vertex;
  while (names.includes(String(number))) number++;
  const [kind] = missingKinds(board);
  const grown = withGraph(
    kind ? { ...board, pieces: { ...board.pieces, [kind]: [[vertex]] } } : board,
    {
      neighbours: [...neighbours, []],
      layout: [...layout, spot],
      names: names.length > 0 ? [...names, String(number)] : names,
    },
  );
  const edge = edgeAt(board, spot);
  return edge ? divided(divided(grown, edge[0], edge[1]), edge[1], edge[0]) : grown;
}

/**
 * Leads the way from one vertex to another, if there is one, through the last vertex.
 * @type {(board: GraphBoard, from: number, to: number) => GraphBoard}
 */
function divided(board, from, to) {
  const { neighbours } = board.graph;
  if (!neighbours[from].includes(to)) return board;
  const last = neighbours.length - 1;
  return withEdge(withEdge(withEdge(board, from, to, false), from, last, true), last, to, true);
}

/**
 * Adds a vertex, and an edge that leads to it.
 * @type {(board: GraphBoard, from: number, at: Spot) => Edited}
 */
export function branchAdded(board, from, at) {
  const grown = vertexAdded(board, at);
  return typeof grown === "string" ? grown : withEdge(grown, from, board.graph.layout.length, true);
}

/**
 * The vertices after it move down by one.
 * @type {(board: GraphBoard, vertex: number) => Edited}
 */
export function vertexRemoved(board, vertex) {
  if (pieceAt(board, [vertex])) return taken(board, [vertex]);
  const { neighbours, layout, names } = board.graph;
  /** @type {(vertices: number[]) => number[]} */
  const renumbered = (vertices) =>
    vertices.filter((other) => other !== vertex).map((other) => other - Number(other > vertex));
  /** @type {(places: Place[]) => Place[]} */
  const moved = (places) => places.map(renumbered);
  const { mouse, cat, cheese } = board.pieces;
  return withGraph(
    { ...board, pieces: { mouse: moved(mouse), cat: moved(cat), cheese: moved(cheese) } },
    {
      neighbours: neighbours.toSpliced(vertex, 1).map(renumbered),
      layout: layout.toSpliced(vertex, 1),
      names: names.toSpliced(vertex, 1),
    },
  );
}

/** @type {(board: GraphBoard, from: number, to: number, joined: boolean) => GraphBoard} */
function withEdge(board, from, to, joined) {
  const neighbours = [...board.graph.neighbours];
  /** @type {(list: number[], vertex: number) => number[]} */
  const changed = (list, vertex) =>
    [...list.filter((other) => other !== vertex), ...(joined ? [vertex] : [])].sort(
      (a, b) => a - b,
    );
  neighbours[from] = changed(neighbours[from], to);
  if (!isDirected(board)) neighbours[to] = changed(neighbours[to], from);
  return withGraph(board, { neighbours });
}

/** @type {(board: GraphBoard, from: number, to: number) => Board} */
export const edgeToggled = (board, from, to) =>
  from === to ? board : withEdge(board, from, to, !board.graph.neighbours[from].includes(to));
