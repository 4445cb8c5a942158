/** What the pieces stand on: a grid's floor and walls, or a graph's vertices and edges. */

import { isDirected, KINDS, spotOf } from "../model/board.js";
import { controlBetween, properEdges } from "../model/edges.js";
import { isGraph } from "../model/graph_edits.js";
import { gap } from "../model/place.js";
import { svg } from "../ui/dom.js";
import { nameplates } from "./nameplates.js";
import { centre, figure, outline } from "./shapes.js";

/** @import { Board, Graph } from "../model/board.js" */
/** @import { GraphBoard } from "../model/graph_edits.js" */
/** @import { Spot } from "../model/place.js" */

const VERTEX_RADIUS = 0.33;
const LOOP_RADIUS = 0.2;

/** @type {(board: Board) => SVGElement[]} */
function grid(board) {
  const [size, d] = [{ width: board.cols, height: board.rows }, outline(board, board.walls)];
  return [
    svg("rect", { class: "floor", ...size }),
    svg("rect", { class: "texture", fill: "url(#chequers)", ...size }),
    svg("path", { class: "walls", d }),
    svg("path", { class: "texture", fill: "url(#bricks)", d }),
    svg("rect", { class: "border", ...size }),
  ];
}

/** @type {(from: Spot, to: Spot) => SVGElement} */
function arrowhead(from, to) {
  const angle = (Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI;
  const transform = `${centre(to)} rotate(${angle}) translate(${-VERTEX_RADIUS} 0)`;
  return svg("path", { class: "arrowhead", d: "M0 0-.3.12v-.24z", transform });
}

/**
 * The middle of the widest angle between a vertex's edges, and any angles that are `taken`.
 * @type {(graph: Graph, vertex: number, taken?: number[]) => number}
 */
function openAngle({ neighbours, layout }, vertex, taken = []) {
  const [row, col] = layout[vertex];
  const angles = layout
    .filter((spot, other) => {
      const joined = neighbours[vertex].includes(other) || neighbours[other].includes(vertex);
      return other !== vertex && (joined || gap(spot, layout[vertex]) < 1.3);
    })
    .map((spot) => Math.atan2(spot[0] - row, spot[1] - col))
    .concat(taken)
    .sort((a, b) => a - b);
  const widths = angles.map((angle, at) => (angles[at + 1] ?? angles[0] + 2 * Math.PI) - angle);
  const widest = widths.indexOf(Math.max(...widths));
  const angle = widest < 0 ? -Math.PI / 2 : angles[widest] + widths[widest] / 2;
  return Math.atan2(Math.sin(angle), Math.cos(angle));
}

/** @type {(graph: Graph, vertex: number) => SVGElement} */
function loop(graph, vertex) {
  const angle = openAngle(graph, vertex);
  const [cx, cy] = [Math.cos, Math.sin].map((part) => (VERTEX_RADIUS + 0.12) * part(angle));
  const transform = centre(graph.layout[vertex]);
  return svg("circle", { class: "edges loop", r: LOOP_RADIUS, cx, cy, transform });
}

/** @type {(graph: Graph, vertex: number) => boolean} */
const hasLoop = ({ neighbours }, vertex) => neighbours[vertex].includes(vertex);

/** @type {(board: GraphBoard) => SVGElement[]} */
function drawing(board) {
  const { graph, rows, cols } = board;
  const { layout } = graph;
  const curves = properEdges(board)
    .map((edge) => edge.map((vertex) => layout[vertex]))
    .map(([from, to]) => [from, controlBetween(layout, from, to), to]);
  const d = curves
    .map((spots) => spots.map(([row, col]) => `${col + 0.5} ${row + 0.5}`))
    .map(([from, control, to]) => `M${from}Q${control} ${to}`)
    .join("");
  const sheet = { x: 0.05, y: 0.05, width: cols - 0.1, height: rows - 0.1, rx: 0.2 };
  return [
    svg("rect", { class: layout.length > 0 ? "sheet" : "sheet empty", ...sheet }),
    ...layout.flatMap((_, vertex) => (hasLoop(graph, vertex) ? [loop(graph, vertex)] : [])),
    svg("path", { class: "edges", d }),
    ...(isDirected(board) ? curves.map(([, control, to]) => arrowhead(control, to)) : []),
    ...layout.map((spot) =>
      svg("circle", { class: "vertex", r: VERTEX_RADIUS, transform: centre(spot) }),
    ),
  ];
}

/** @type {(board: Board) => SVGElement[]} */
export function ground(board) {
  if (!isGraph(board)) return grid(board);
  const { graph } = board;
  const angles = graph.layout.map((_, vertex) =>
    openAngle(graph, vertex, hasLoop(graph, vertex) ? [openAngle(graph, vertex)] : []),
  );
  return [...drawing(board), ...nameplates(board, angles)];
}

/** @type {(a: Board, b: Board) => boolean} */
export const sameGround = (a, b) =>
  a.walls === b.walls && a.graph === b.graph && isDirected(a) === isDirected(b);

/**
 * A small picture of a board.
 * @type {(board: Board) => SVGElement}
 */
export function thumbnail(board) {
  const zoom = Math.max(1, Math.max(board.rows, board.cols) / 7);
  return svg(
    "svg",
    { class: "thumbnail", viewBox: `0 0 ${board.cols} ${board.rows}`, "aria-hidden": true },
    ...(isGraph(board) ? drawing(board) : grid(board).filter((part) => !part.matches(".texture"))),
    ...KINDS.flatMap((kind) =>
      board.pieces[kind].map((place) =>
        svg("g", { transform: `${centre(spotOf(board, place))} scale(${zoom})` }, figure(kind)),
      ),
    ),
  );
}
