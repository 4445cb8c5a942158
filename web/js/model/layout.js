/**
 * Draws a graph so that distances on the page follow distances along its edges: stress is lowered
 * one pair of vertices at a time, from several starts, and the clearest result is kept.
 */

import { gap, nearestInside } from "./place.js";

/** @import { Spot } from "./place.js" */

/** A link keeps a layout in whole numbers of these parts of a unit. */
export const LAYOUT_PARTS = 20;

const STARTS = 8;
const SWEEPS = 30;
/** Room around the drawing for the vertices' names. */
const BORDER = 0.3;

/**
 * The side of the square that a graph is drawn in, where a piece is one unit wide.
 * @type {(vertices: number) => number}
 */
export const sideFor = (vertices) => Math.max(6, Math.ceil(2.3 * Math.sqrt(vertices)));

/**
 * To the precision that a link keeps.
 * @type {(spot: Spot) => Spot}
 */
export const rounded = (spot) =>
  spot.map((value) => Math.round(value * LAYOUT_PARTS) / LAYOUT_PARTS + 0);

/**
 * Spots evenly around a circle, clockwise from the top.
 * @type {(count: number, radius: number) => Spot[]}
 */
export const ring = (count, radius) =>
  Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return [-radius * Math.cos(angle), radius * Math.sin(angle)];
  });

/** @type {(spots: Spot[]) => {low: number, length: number}[]} */
const extents = (spots) =>
  [0, 1].map((axis) => {
    const values = spots.map((spot) => spot[axis]);
    return { low: Math.min(...values), length: Math.max(...values) - Math.min(...values) };
  });

/** @type {(spots: Spot[]) => number} */
const span = (spots) => Math.max(...extents(spots).map(({ length }) => length));

/**
 * Scales and centres a drawing in its square.
 * @type {(spots: Spot[]) => Spot[]}
 */
export function fitted(spots) {
  const side = sideFor(spots.length) - 1;
  const [box, scale] = [extents(spots), (side - 2 * BORDER) / (span(spots) || 1)];
  return spots.map((spot) =>
    rounded(box.map(({ low, length }, axis) => side / 2 + (spot[axis] - low - length / 2) * scale)),
  );
}

/**
 * Every two vertices with the edges between them. Separate parts are kept a little apart.
 * @type {(count: number, edges: number[][]) => number[][]}
 */
function pairsOf(count, edges) {
  const vertices = [...Array(count).keys()];
  const far = vertices.map(() => vertices.map(() => Infinity));
  for (const [a, b] of edges) far[a][b] = far[b][a] = 1;
  for (const via of vertices) {
    for (const a of vertices) {
      for (const b of vertices) far[a][b] = Math.min(far[a][b], far[a][via] + far[via][b]);
    }
  }
  const apart = Math.max(1, ...far.flat().filter(Number.isFinite)) * 0.75 + 1;
  return vertices.flatMap((a) =>
    vertices.slice(0, a).map((b) => [a, b, Number.isFinite(far[a][b]) ? far[a][b] : apart]),
  );
}

/**
 * Moves two spots a share of the way to being a given distance apart.
 * @type {(a: Spot, b: Spot, wanted: number, share: number) => void}
 */
function adjust(a, b, wanted, share) {
  const length = gap(a, b) || 1;
  for (const axis of [0, 1]) {
    const shift = ((a[axis] - b[axis]) * share * (length - wanted)) / (2 * length);
    a[axis] -= shift;
    b[axis] += shift;
  }
}

/** @type {(count: number, pairs: number[][], random: () => number) => Spot[]} */
function relaxed(count, pairs, random) {
  const spots = Array.from({ length: count }, () => [random(), random()]);
  const order = pairs.map((pair) => ({ pair, key: random() })).sort((a, b) => a.key - b.key);
  const boldest = Math.max(1, ...pairs.map(([, , far]) => far)) ** 2;
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const step = boldest * (0.02 / boldest) ** (sweep / (SWEEPS - 1));
    for (const { pair } of order) {
      adjust(spots[pair[0]], spots[pair[1]], pair[2], Math.min(1, step / pair[2] ** 2));
    }
  }
  return spots;
}

/**
 * Turns a drawing to fill its square, and parts the vertices that would overlap.
 * @type {(spots: Spot[], pairs: number[][]) => Spot[]}
 */
function tidied(spots, pairs) {
  const turns = ring(360, 1)
    .slice(0, 90)
    .map(([cos, sin]) => spots.map(([y, x]) => [y * cos - x * sin, y * sin + x * cos]));
  const result = fitted(turns.reduce((best, turn) => (span(turn) < span(best) ? turn : best)));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [a, b] of pairs) {
      if (gap(result[a], result[b]) < 1.2) adjust(result[a], result[b], 1.2, 1);
    }
  }
  const side = sideFor(spots.length);
  return result.map((spot) => rounded(nearestInside({ rows: side, cols: side }, spot)));
}

/**
 * How hard a drawing is to read. An edge through a vertex misleads, and a long one only tires.
 * @type {(spots: Spot[], edges: number[][]) => number}
 */
function clutter(spots, edges) {
  let total = 0;
  for (const [a, b] of edges) {
    const length = gap(spots[a], spots[b]);
    total += length / sideFor(spots.length);
    for (const [vertex, spot] of spots.entries()) {
      const detour = gap(spots[a], spot) + gap(spot, spots[b]) - length;
      if (vertex !== a && vertex !== b && detour * length < 0.35) total += 1;
    }
  }
  return total;
}

/**
 * The same graph is always drawn the same way.
 * @type {(neighbours: number[][]) => Spot[]}
 */
export function laidOut(neighbours) {
  const count = neighbours.length;
  const edges = neighbours.flatMap((list, a) => list.filter((b) => b !== a).map((b) => [a, b]));
  const pairs = pairsOf(count, edges);
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const drawings = [
    tidied(ring(count, 1), pairs),
    ...Array.from({ length: STARTS }, () => tidied(relaxed(count, pairs, random), pairs)),
  ];
  const scores = drawings.map((spots) => clutter(spots, edges));
  return drawings[scores.indexOf(Math.min(...scores))];
}
