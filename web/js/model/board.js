/** A board as the page holds it. Boards are never changed in place. */

import { sideFor } from "./layout.js";
import { among, gap, indexOf } from "./place.js";

/** @import { Place, Spot } from "./place.js" */
/** @typedef {"duel" | "hunt" | "pursuit"} Game */
/** @typedef {"mouse" | "cat"} Side */
/** @typedef {Side | "cheese"} Kind */

/**
 * @typedef {object} Graph
 * @property {number[][]} neighbours
 * @property {Spot[]} layout Where each vertex is drawn.
 * @property {string[]} names Empty if the vertices go by their numbers.
 */

/**
 * @typedef {object} Board
 * @property {Game} game
 * @property {number} rows With `cols`, the size of a grid or of a graph's drawing.
 * @property {number} cols
 * @property {Uint8Array} walls 1 for a wall, in reading order.
 * @property {Graph | null} graph
 * @property {Record<Kind, Place[]>} pieces Numbered as listed.
 * @property {Record<string, string>} settings Those that are stated, as in board text.
 * @property {Record<string, string>} [beforePlay] What those were that play has since changed.
 */

/** The most rows, and the most columns, that the page shows. */
export const MAX_SIDE = 512;
export const MAX_VERTICES = 64;

/** @type {Game[]} */
export const GAMES = ["duel", "hunt", "pursuit"];

/** @type {Kind[]} */
export const KINDS = ["cheese", "mouse", "cat"];

/** @type {Side[]} */
export const SIDES = ["mouse", "cat"];

const NO_WALLS = new Uint8Array();

/**
 * The part of a board that a graph decides.
 * @type {(graph: Graph) => Pick<Board, "rows" | "cols" | "walls" | "graph">}
 */
export function onGraph(graph) {
  const side = Math.max(
    sideFor(graph.layout.length),
    Math.ceil(Math.max(...graph.layout.flat())) + 1,
  );
  return { rows: side, cols: side, walls: NO_WALLS, graph };
}

/** @type {(board: Board) => boolean} */
export const isDirected = ({ settings }) => settings.directed === "yes";

/**
 * Each edge once, as its two vertices, which for a loop are the same.
 * @type {(neighbours: number[][], directed: boolean) => number[][]}
 */
export const edgesOf = (neighbours, directed) =>
  neighbours.flatMap((list, from) =>
    list.filter((to) => directed || to >= from).map((to) => [from, to]),
  );

/** @type {(vertices: number, edges: number[][], directed: boolean) => number[][]} */
export function neighboursFrom(vertices, edges, directed) {
  const lists = Array.from({ length: vertices }, () => new Set());
  for (const [from, to] of edges) {
    lists[from].add(to);
    if (!directed) lists[to].add(from);
  }
  return lists.map((list) => [...list].sort((a, b) => a - b));
}

/** @type {(board: Board, place: Place) => boolean} */
export const isWall = (board, place) => board.walls[indexOf(board, place)] === 1;

/** @type {(board: Board, place: Place) => Kind | undefined} */
export const pieceAt = (board, place) => KINDS.find((kind) => among(board.pieces[kind], place));

/** @type {(board: Board, place: Place) => boolean} */
export const isEmpty = (board, place) => !isWall(board, place) && !pieceAt(board, place);

/** @type {(board: Board) => number} */
export const placeCount = ({ graph, walls }) =>
  graph?.layout.length ?? walls.reduce((count, wall) => count + 1 - wall, 0);

/** @type {(board: Board, place: Place) => Spot} */
export const spotOf = ({ graph }, place) => (graph ? graph.layout[place[0]] : place);

/**
 * The place that is drawn at a spot, if any is.
 * @type {(board: Board, spot: Spot) => Place | null}
 */
export function placeAt({ graph, rows, cols }, spot) {
  if (!graph) {
    const [row, col] = spot.map((value) => Math.floor(value + 0.5));
    return row >= 0 && row < rows && col >= 0 && col < cols ? [row, col] : null;
  }
  const gaps = graph.layout.map((vertex) => gap(vertex, spot));
  const least = Math.min(...gaps);
  return least < 0.6 ? [gaps.indexOf(least)] : null;
}

/** @type {(board: Board, place: Place) => string} */
export const nameOf = ({ graph }, place) => graph?.names[place[0]] ?? String(place);

/**
 * "the cat" if it is the only one, and otherwise "cat 1" for index 0.
 * @type {(board: Board, kind: Kind, index: number) => string}
 */
export const pieceName = ({ pieces }, kind, index) =>
  pieces[kind].length > 1 ? `${kind} ${index + 1}` : `the ${kind}`;
