/** The pieces on show. Each keeps its element from scene to scene, and so glides to a new place. */

import { spotOf } from "../model/board.js";
import { configure, svg } from "../ui/dom.js";
import { figure, lettering } from "./shapes.js";

/** @import { Board, Kind } from "../model/board.js" */
/** @import { Place } from "../model/place.js" */

/**
 * @typedef {object} Piece
 * @property {Kind} kind
 * @property {number} index Among the board's pieces of that kind.
 * @property {Place} place
 * @property {"active" | "caught" | "eaten"} [status]
 */

/**
 * Cheeses need numbers only where their order decides a tie.
 * @type {(board: Board, kind: Kind) => boolean}
 */
const isNumbered = ({ pieces, settings }, kind) =>
  pieces[kind].length > 1 && (kind !== "cheese" || settings["cheese-ties"] === "first");

/**
 * Pieces that share a place shrink and stand side by side.
 * @type {(seat: number, seats: number) => string}
 */
function seating(seat, seats) {
  if (seats < 2) return "none";
  if (seats === 2)
    return `translate(${(seat - 0.5) * 0.48}px, ${(seat - 0.5) * 0.28}px) scale(0.68)`;
  const across = Math.ceil(Math.sqrt(seats));
  /** @type {(at: number, count: number) => number} */
  const offset = (at, count) => ((at - (count - 1) / 2) * 1.04) / across;
  const x = offset(seat % across, across);
  const y = offset(Math.floor(seat / across), Math.ceil(seats / across));
  return `translate(${x}px, ${y}px) scale(${1.2 / across})`;
}

/** @type {(piece: Piece, numbered: boolean) => SVGElement} */
const newPiece = ({ kind, index }, numbered) =>
  svg(
    "g",
    {},
    svg(
      "g",
      { class: "seat" },
      svg("circle", { class: "halo", r: 0.45 }),
      figure(kind),
      numbered &&
        svg(
          "g",
          { class: "number", transform: "translate(-.3 .3)" },
          svg("circle", { r: 0.19 }),
          lettering(String(index + 1), index < 9 ? 0.29 : 0.22),
        ),
    ),
  );

export class PieceLayer {
  element = svg("g");
  /** @type {Map<string, SVGElement>} */ #shown = new Map();

  clear() {
    this.element.replaceChildren();
    this.#shown.clear();
  }

  /**
   * @param {Board} board
   * @param {Piece[]} pieces
   */
  show(board, pieces) {
    const unused = this.#shown;
    this.#shown = new Map();
    const present = pieces.filter(({ status }) => status !== "eaten");
    const groups = Map.groupBy(present, ({ place }) => String(place));
    for (const piece of pieces) {
      const { kind, index, place, status = "" } = piece;
      const numbered = isNumbered(board, kind);
      const key = `${kind} ${index} ${numbered}`;
      const element = unused.get(key) ?? newPiece(piece, numbered);
      const group = (status !== "eaten" && groups.get(String(place))) || [];
      const [row, col] = spotOf(board, place);
      configure(element, { class: `piece ${kind} ${status}`, "data-place": String(place) });
      element.style.translate = `${col + 0.5}px ${row + 0.5}px`;
      element.style.setProperty("--seat", seating(group.indexOf(piece), group.length));
      if (!unused.delete(key)) this.element[kind === "cheese" ? "prepend" : "append"](element);
      this.#shown.set(key, element);
    }
    for (const element of unused.values()) element.remove();
  }
}
