/** The course of a graph's edges. One that would cross another vertex bends round it. */

import { edgesOf, isDirected } from "./board.js";
import { gap, readingOrder } from "./place.js";

/** @import { GraphBoard } from "./graph_edits.js" */
/** @import { Spot } from "./place.js" */

/** An edge that passes nearer than this to a vertex's middle seems to be joined to it. */
const CLEARANCE = 0.42;
const BOWS = [0, 0.3, -0.3, 0.55, -0.55, 0.8, -0.8, 1.1, -1.1];
/** How near to an edge a spot must be to count as on it. */
const REACH = 0.25;

/**
 * A spot's share of the way along a line, and its distance to one side.
 * @type {(start: Spot, end: Spot, spot: Spot) => {along: number, aside: number}}
 */
function relative(start, end, spot) {
  const [down, across] = [end[0] - start[0], end[1] - start[1]];
  const [row, col] = [spot[0] - start[0], spot[1] - start[1]];
  const square = down * down + across * across;
  return {
    along: (row * down + col * across) / square,
    aside: (col * down - row * across) / Math.sqrt(square),
  };
}

/** @type {(bow: number, offset: {along: number, aside: number}) => number} */
const miss = (bow, { along, aside }) =>
  along > 0 && along < 1 ? Math.abs(aside - 4 * bow * along * (1 - along)) : Infinity;

/**
 * An edge is a parabola, whose middle lies this far to one side: the least that clears every other
 * vertex, or else what comes nearest to that.
 * @type {(layout: Spot[], start: Spot, end: Spot) => number}
 */
function bowBetween(layout, start, end) {
  // Both ways between two vertices take the same course.
  if (readingOrder(start, end) > 0) return -bowBetween(layout, end, start);
  const offsets = layout.map((spot) => relative(start, end, spot));
  let [best, most] = [0, -1];
  for (const bow of BOWS) {
    const room = offsets.reduce((least, offset) => Math.min(least, miss(bow, offset)), Infinity);
    if (room >= CLEARANCE) return bow;
    if (room > most) [best, most] = [bow, room];
  }
  return best;
}

/**
 * Where the tangents at an edge's ends meet.
 * @type {(layout: Spot[], start: Spot, end: Spot) => Spot}
 */
export function controlBetween(layout, start, end) {
  const lean = (2 * bowBetween(layout, start, end)) / (gap(start, end) || 1);
  return [
    (start[0] + end[0]) / 2 - lean * (end[1] - start[1]),
    (start[1] + end[1]) / 2 + lean * (end[0] - start[0]),
  ];
}

/**
 * Every edge but the loops, as its two vertices.
 * @type {(board: GraphBoard) => number[][]}
 */
export const properEdges = (board) =>
  edgesOf(board.graph.neighbours, isDirected(board)).filter(([from, to]) => from !== to);

/**
 * The edge that is drawn at a spot, if any is.
 * @type {(board: GraphBoard, spot: Spot) => number[] | undefined}
 */
export function edgeAt(board, spot) {
  const [{ layout }, edges] = [board.graph, properEdges(board)];
  const misses = edges.map((edge) => {
    const [start, end] = edge.map((vertex) => layout[vertex]);
    return miss(bowBetween(layout, start, end), relative(start, end, spot));
  });
  return edges[misses.indexOf(Math.min(REACH, ...misses))];
}
