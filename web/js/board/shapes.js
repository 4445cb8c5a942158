/** What can be drawn on a board, as SVG in which a cell is one unit. */

import { KINDS } from "../model/board.js";
import { indexOf, sameCell } from "../model/cell.js";
import { sprite, svg } from "../ui/dom.js";

/** @import { Board, Kind, Side } from "../model/board.js" */
/** @import { Cell, Size } from "../model/cell.js" */

/**
 * @typedef {object} Piece
 * @property {Kind} kind
 * @property {number} number Its place among the board's pieces of that kind.
 * @property {Cell} cell
 * @property {"active" | "caught" | "eaten"} [status]
 */

/**
 * A cell that can be chosen. Each tone has a shape of its own, so that colour is never needed.
 * @typedef {object} Mark
 * @property {Cell} cell
 * @property {Side | "late" | "standoff" | "plain"} tone
 * @property {string} [label]
 * @property {string} description
 * @property {boolean} [best]
 */

/** @type {(board: Board) => Piece[]} */
export const startingPieces = (board) =>
  KINDS.flatMap((kind) => board.pieces[kind].map((cell, number) => ({ kind, number, cell })));

/** @type {(cell: Cell) => string} */
const centre = ([row, col]) => `translate(${col + 0.5} ${row + 0.5})`;

/**
 * The outline of some cells, a run of a row at a time so that large maps stay light.
 * @type {(size: Size, filled: Uint8Array) => string}
 */
export function outline({ rows, cols }, filled) {
  let path = "";
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const start = col;
      while (col < cols && filled[row * cols + col]) col++;
      if (col > start) path += `M${start} ${row}H${col}v1H${start}z`;
    }
  }
  return path;
}

/** @type {(size: Size, cells: Cell[], style: string) => SVGElement} */
export function region(size, cells, style) {
  const filled = new Uint8Array(size.rows * size.cols);
  for (const cell of cells) filled[indexOf(size, cell)] = 1;
  return svg("path", { class: `region ${style}`, d: outline(size, filled) });
}

/** @type {(kind: Kind) => SVGElement} */
export const figure = (kind) =>
  svg("use", { href: sprite(kind), x: -0.44, y: -0.44, width: 0.88, height: 0.88 });

/**
 * Where a piece would stand.
 * @type {(kind: Kind, cell: Cell) => SVGElement}
 */
export const ghost = (kind, cell) =>
  svg("g", { class: "ghost", transform: centre(cell) }, figure(kind));

/**
 * Text is set large and scaled down, because browsers round the metrics of a tiny font.
 * @type {(text: string, height: number) => SVGElement}
 */
const lettering = (text, height) =>
  svg("text", { "font-size": 100, transform: `scale(${height / 100})` }, text);

/**
 * How far from the middle of a cell each side's routes run, so that both show where they meet.
 * @type {Record<Side, number>}
 */
const LANES = { mouse: -0.06, cat: 0.06 };

/**
 * A numbered stop on a route. On a cell that holds a piece, it moves to the corner.
 * @type {(cell: Cell, number: number, side: Side, occupied: boolean) => SVGElement}
 */
export function waypoint(cell, number, side, occupied) {
  const shift = LANES[side] * (occupied ? 6 : 1);
  const transform = `${centre(cell)} translate(${shift} ${shift}) scale(${occupied ? 0.85 : 1})`;
  const rx = side === "cat" ? 0.07 : 0.22;
  return svg(
    "g",
    { class: `waypoint ${side}`, transform },
    svg("rect", { x: -0.22, y: -0.22, width: 0.44, height: 0.44, rx }),
    lettering(String(number), number > 99 ? 0.19 : 0.27),
  );
}

/**
 * A line through cells, with a dot on each and an arrowhead at the end.
 * @type {(cells: Cell[], side: Side) => SVGElement}
 */
export function route(cells, side) {
  const stops = cells.filter((cell, index) => !sameCell(cell, cells[index - 1]));
  const group = svg("g", { class: `route ${side}` });
  if (stops.length < 2) return group;
  const lane = 0.5 + LANES[side];
  const points = stops.map(([row, col]) => `${col + lane} ${row + lane}`);
  const [from, to] = stops.slice(-2);
  const angle = (Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI;
  group.append(
    svg("path", { class: "line", d: `M${points.join("L")}` }),
    svg("path", { class: "stops", d: `M${points.slice(0, -1).join("h0M")}h0` }),
    svg(
      "g",
      { transform: `translate(${points.at(-1)}) rotate(${angle})` },
      svg("path", { class: "head", d: "M.1 0-.14.13v-.26z" }),
    ),
  );
  return group;
}

/**
 * On a cell that holds a piece, a plain mark rings the piece and any other moves to the corner.
 * @type {(mark: Mark, occupied: boolean) => SVGElement}
 */
export function badge({ cell, tone, label, best }, occupied) {
  const radius = tone === "plain" ? 0.13 : 0.24;
  const rings = occupied && tone === "plain";
  const corner = occupied && !rings ? " translate(.3 .3) scale(.68)" : "";
  const style = `mark ${tone} ${best ? "best" : ""}`;
  /** @type {(half: number, name: string) => SVGElement} */
  const shape = (half, name) => {
    const rx = tone === "cat" ? half - 0.17 : half;
    return svg("rect", { class: name, x: -half, y: -half, width: 2 * half, height: 2 * half, rx });
  };
  return svg(
    "g",
    { class: style, "data-cell": String(cell), transform: centre(cell) + corner },
    best && shape(radius + 0.06, "ring"),
    rings ? shape(0.46, "ring") : shape(radius, "disc"),
    label && lettering(label, label.length > 2 ? 0.19 : 0.26),
  );
}

/**
 * A small picture of a board.
 * @type {(board: Board) => SVGElement}
 */
export function thumbnail(board) {
  const zoom = Math.max(1, Math.max(board.rows, board.cols) / 7);
  return svg(
    "svg",
    { class: "thumbnail", viewBox: `0 0 ${board.cols} ${board.rows}`, "aria-hidden": true },
    svg("rect", { class: "floor", width: board.cols, height: board.rows }),
    svg("path", { class: "walls", d: outline(board, board.walls) }),
    ...startingPieces(board).map(({ kind, cell }) =>
      svg("g", { transform: `${centre(cell)} scale(${zoom})` }, figure(kind)),
    ),
  );
}
