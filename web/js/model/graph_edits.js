/** Edits to the vertices and edges of a board that is a graph. */

import { isDirected, MAX_VERTICES, onGraph, pieceAt } from "./board.js";
import { taken } from "./edits.js";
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

/** @type {(board: GraphBoard, changes: Partial<Graph>) => Board} */
const withGraph = (board, changes) => ({ ...board, ...onGraph({ ...board.graph, ...changes }) });

/** @type {(board: GraphBoard, vertex: number, to: Spot) => Edited} */
export function vertexMoved(board, vertex, to) {
  const { layout } = board.graph;
  const spot = rounded(nearestInside(board, to));
  if (layout.some((other, index) => index !== vertex && gap(other, spot) < 0.8)) return TOO_NEAR;
  return withGraph(board, { layout: layout.with(vertex, spot) });
}

/** @type {(board: GraphBoard, at: Spot) => Edited} */
export function vertexAdded(board, at) {
  const { neighbours, layout, names } = board.graph;
  const spot = rounded(nearestInside(board, at));
  if (layout.length === MAX_VERTICES) return `The page draws at most ${MAX_VERTICES} vertices.`;
  if (layout.some((other) => gap(other, spot) < 0.8)) return TOO_NEAR;
  let number = layout.length;
  while (names.includes(String(number))) number++;
  return withGraph(board, {
    neighbours: [...neighbours, []],
    layout: [...layout, spot],
    names: names.length > 0 ? [...names, String(number)] : names,
  });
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

/** @type {(board: GraphBoard, from: number, to: number) => Board} */
export function edgeToggled(board, from, to) {
  if (from === to) return board;
  const neighbours = [...board.graph.neighbours];
  const joined = neighbours[from].includes(to);
  /** @type {(list: number[], vertex: number) => number[]} */
  const changed = (list, vertex) =>
    joined ? list.filter((other) => other !== vertex) : [...list, vertex].sort((a, b) => a - b);
  neighbours[from] = changed(neighbours[from], to);
  if (!isDirected(board)) neighbours[to] = changed(neighbours[to], from);
  return withGraph(board, { neighbours });
}
