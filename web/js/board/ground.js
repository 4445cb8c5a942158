/** What the pieces stand on: a grid's floor and walls, or a graph's vertices and edges. */

import { edgesOf, isDirected, KINDS, nameOf, spotOf } from "../model/board.js";
import { gap } from "../model/place.js";
import { svg } from "../ui/dom.js";
import { centre, figure, lettering, outline, segment } from "./shapes.js";

/** @import { Board, Graph } from "../model/board.js" */
/** @import { Spot } from "../model/place.js" */

const VERTEX_RADIUS = 0.33;
const LOOP_RADIUS = 0.2;
const LONGEST_NAME = 12;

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

/** @type {(graph: Graph, vertex: number, name: string) => SVGElement} */
function nameplate(graph, vertex, name) {
  const { neighbours, layout } = graph;
  const [row, col] = layout[vertex];
  const hasLoop = neighbours[vertex].includes(vertex);
  const angle = openAngle(graph, vertex, hasLoop ? [openAngle(graph, vertex)] : []);
  const letters = [...name];
  const text = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME).join("")}…` : name;
  // A long name fits only above or below.
  const spot =
    letters.length > 2
      ? [row + (Math.sin(angle) > 0 ? 0.62 : -0.62), col]
      : [row + 0.63 * Math.sin(angle), col + 0.63 * Math.cos(angle)];
  const height = layout.length > 24 ? 0.36 : 0.26;
  return svg("g", { class: "nameplate", transform: centre(spot) }, lettering(text, height));
}

/** @type {(board: Board, graph: Graph) => SVGElement[]} */
function drawing(board, graph) {
  const { layout, neighbours } = graph;
  const all = edgesOf(neighbours, isDirected(board));
  const edges = all.filter(([from, to]) => from !== to).map((ends) => ends.map((at) => layout[at]));
  return [
    ...all.filter(([from, to]) => from === to).map(([vertex]) => loop(graph, vertex)),
    svg("path", { class: "edges", d: edges.map(([from, to]) => segment(from, to)).join("") }),
    ...(isDirected(board) ? edges.map(([from, to]) => arrowhead(from, to)) : []),
    ...layout.map((spot) =>
      svg("circle", { class: "vertex", r: VERTEX_RADIUS, transform: centre(spot) }),
    ),
    ...layout.map((_, vertex) => nameplate(graph, vertex, nameOf(board, [vertex]))),
  ];
}

/** @type {(board: Board) => SVGElement[]} */
export const ground = (board) => (board.graph ? drawing(board, board.graph) : grid(board));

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
    ...ground(board).filter((part) => !part.matches(".texture, .nameplate")),
    ...KINDS.flatMap((kind) =>
      board.pieces[kind].map((place) =>
        svg("g", { transform: `${centre(spotOf(board, place))} scale(${zoom})` }, figure(kind)),
      ),
    ),
  );
}
