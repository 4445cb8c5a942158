/** What can be drawn on a board, as SVG in which a cell is one unit. */

import { controlBetween } from "../model/edges.js";
import { indexOf, samePlace } from "../model/place.js";
import { sprite, svg } from "../ui/dom.js";

/** @import { Kind, Side } from "../model/board.js" */
/** @import { Cell, Place, Size, Spot } from "../model/place.js" */

/**
 * A place that can be chosen. Each tone has a shape of its own, so that colour is never needed.
 * @typedef {object} Mark
 * @property {Place} place
 * @property {Side | "late" | "standoff" | "plain"} tone
 * @property {string} [label]
 * @property {string} description
 * @property {boolean} [best]
 */

/** @type {(spot: Spot) => string} */
export const centre = ([row, col]) => `translate(${col + 0.5} ${row + 0.5})`;

/** @type {(from: Spot, to: Spot) => string} */
export const segment = (from, to) =>
  `M${from[1] + 0.5} ${from[0] + 0.5}L${to[1] + 0.5} ${to[0] + 0.5}`;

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
 * @type {(kind: Kind, spot: Spot) => SVGElement}
 */
export const ghost = (kind, spot) =>
  svg("g", { class: "ghost", transform: centre(spot) }, figure(kind));

/**
 * Text is set large and scaled down, because browsers round the metrics of a tiny font.
 * @type {(text: string, height: number) => SVGElement}
 */
export const lettering = (text, height) =>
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
 * A line through spots, with a dot on each and an arrowhead at the end. Given a graph's layout, it
 * bends as the edges do.
 * @type {(spots: Spot[], side: Side, layout?: Spot[]) => SVGElement}
 */
export function route(spots, side, layout = []) {
  const stops = spots.filter((spot, index) => !samePlace(spot, spots[index - 1]));
  const group = svg("g", { class: `route ${side}` });
  if (stops.length < 2) return group;
  const lane = 0.5 + LANES[side];
  /** @type {(spot: Spot) => string} */
  const point = ([row, col]) => `${col + lane} ${row + lane}`;
  const points = stops.map(point);
  const controls = stops.slice(1).map((stop, leg) => controlBetween(layout, stops[leg], stop));
  const legs = controls.map((control, leg) => `Q${point(control)} ${points[leg + 1]}`);
  const [from, to] = [controls[controls.length - 1], stops[stops.length - 1]];
  const angle = (Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI;
  group.append(
    svg("path", { class: "line", d: `M${points[0]}${legs.join("")}` }),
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
 * On a place that holds a piece, a plain mark rings the piece and any other moves to the corner.
 * Its tile shows in place of the rest when the board is too distant for them.
 * @type {(mark: Mark, spot: Spot, occupied: boolean) => SVGElement}
 */
export function badge({ place, tone, label, best }, spot, occupied) {
  const radius = tone === "plain" ? 0.15 : 0.26;
  const rings = occupied && tone === "plain";
  /** @type {(half: number, name: string) => SVGElement} */
  const shape = (half, name) => {
    const rx = tone === "cat" ? 0.08 : half;
    return svg("rect", { class: name, x: -half, y: -half, width: 2 * half, height: 2 * half, rx });
  };
  const style = `mark ${tone} ${best ? "best" : ""} ${occupied ? "occupied" : ""}`;
  return svg(
    "g",
    { class: style, "data-place": String(place), transform: centre(spot) },
    shape(0.38, "tile"),
    svg(
      "g",
      { class: "face", transform: occupied && !rings && "translate(.3 .3) scale(.68)" },
      best && shape(radius + 0.06, "ring"),
      rings ? shape(0.46, "ring") : shape(radius, "disc"),
      label && lettering(label, label.length > 2 ? 0.21 : 0.29),
    ),
  );
}

const BURST = Array.from({ length: 24 }, (_, index) => {
  const [radius, angle] = [index % 2 ? 0.44 : 0.6, (index * Math.PI) / 12];
  return `${(radius * Math.sin(angle)).toFixed(3)},${(radius * Math.cos(angle)).toFixed(3)}`;
}).join(" ");

/**
 * Where mice are caught, or will be, and a caption if there is a label.
 * @type {(cell: Cell, label: string, coming: boolean) => SVGElement[]}
 */
export function capture(cell, label, coming) {
  /** @type {(kind: string, content: SVGElement) => SVGElement} */
  const placed = (kind, content) =>
    svg(
      "g",
      { class: `capture ${kind}`, "data-place": `${cell}`, transform: centre(cell) },
      svg("g", {}, content),
    );
  const burst = placed(coming ? "coming" : "", svg("polygon", { points: BURST }));
  const words = svg("g", { transform: "translate(0 -.7)" }, lettering(label, 0.27));
  return label ? [burst, placed("caption", words)] : [burst];
}

/**
 * A move that the rules do not allow.
 * @type {(from: Spot, to: Spot) => SVGElement}
 */
export const foul = (from, to) =>
  svg(
    "g",
    { class: "foul", "data-place": String(to) },
    svg("path", { class: "line", d: segment(from, to) }),
    svg("path", { d: "M-.25-.25l.5.5m0-.5-.5.5", transform: centre(to) }),
  );
