/** Draws one board. It knows nothing of either game. */

import { indexOf, sameCell } from "../model/cell.js";
import { configure, html, picture, svg } from "../ui/dom.js";
import { Camera, GUTTER } from "./camera.js";
import { badge, figure, outline } from "./shapes.js";

/** @import { Board } from "../model/board.js" */
/** @import { Cell } from "../model/cell.js" */
/** @import { Mark, Piece } from "./shapes.js" */

/**
 * @typedef {object} Scene
 * @property {Board} board
 * @property {Piece[]} pieces
 * @property {Mark[]} [marks]
 * @property {SVGElement[]} [drawings] Regions and routes, which go beneath the pieces.
 */

/** Pieces and routes are never drawn smaller than on a cell of this many pixels. */
const LEGIBLE_CELL = 22;

export class BoardView {
  camera = new Camera();
  /** @type {Scene | null} */ scene = null;

  #floor = svg("rect", { class: "floor" });
  #chequers = svg("rect", { class: "texture", fill: "url(#chequers)" });
  #walls = svg("path", { class: "walls" });
  #bricks = svg("path", { class: "texture", fill: "url(#bricks)" });
  #drawings = svg("g");
  #preview = svg("g", { class: "preview" });
  #pieces = svg("g");
  #marks = svg("g");
  #cursor = svg("rect", { class: "cursor", width: 0.92, height: 0.92, rx: 0.1, display: "none" });
  #edge = svg("rect", { class: "edge" });
  #world = svg("g");
  #rulers = svg("g", { class: "rulers" });
  /** @type {Map<string, SVGElement>} */ #pieceElements = new Map();

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.frame = frame;
    this.surface = html("div", {
      class: "surface",
      tabindex: 0,
      role: "application",
      "aria-label": "Board. Arrow keys move the cursor, Enter acts and Space picks up.",
    });
    this.#world.append(this.#floor, this.#chequers, this.#walls, this.#bricks, this.#edge);
    this.#world.append(this.#drawings, this.#preview, this.#pieces, this.#marks, this.#cursor);
    this.surface.append(svg("svg", { "aria-hidden": true }, this.#world, this.#rulers));
    frame.append(this.surface, this.#zoomButtons());
    new ResizeObserver(() => this.#measure()).observe(frame);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { board, pieces, marks = [], drawings = [] } = scene;
    const before = this.scene?.board;
    this.scene = scene;
    if (board.rows !== before?.rows || board.cols !== before.cols) this.#reshape(board);
    if (board.walls !== before?.walls) {
      const d = outline(board, board.walls);
      for (const layer of [this.#walls, this.#bricks]) configure(layer, { d });
    }
    this.#drawings.replaceChildren(...drawings);
    this.#showPieces(board, pieces);
    /** @type {(cell: Cell) => boolean} */
    const occupied = (cell) => pieces.some((piece) => sameCell(piece.cell, cell));
    this.#marks.replaceChildren(...marks.map((mark) => badge(mark, occupied(mark.cell))));
    this.preview([]);
  }

  /**
   * Draws something in place of the scene's routes, until called with nothing.
   * @param {SVGElement[]} drawings
   */
  preview(drawings) {
    this.#preview.replaceChildren(...drawings);
    this.frame.classList.toggle("previewing", drawings.length > 0);
  }

  /** @param {Cell | null} cell */
  showCursor(cell) {
    const [row, col] = cell ?? [0, 0];
    configure(this.#cursor, { x: col + 0.04, y: row + 0.04, display: !cell && "none" });
  }

  /**
   * Moves the camera, and redraws what depends on it.
   * @param {(camera: Camera) => void} move
   */
  look(move) {
    move(this.camera);
    const { x, y, scale, zoomed, crowded } = this.camera;
    configure(this.#world, { transform: `translate(${x} ${y}) scale(${scale})` });
    this.#world.style.setProperty("--boost", String(Math.max(1, LEGIBLE_CELL / scale)));
    this.frame.classList.toggle("distant", scale < 14);
    this.frame.classList.toggle("zoomed", zoomed);
    this.frame.classList.toggle("zoomable", zoomed || crowded);
    this.#rulers.replaceChildren(...rulers(this.camera));
  }

  /** @param {Board} board */
  #reshape({ rows, cols }) {
    for (const layer of [this.#floor, this.#chequers, this.#edge]) {
      configure(layer, { width: cols, height: rows });
    }
    this.frame.style.setProperty("--shape", String(rows / cols));
    this.#pieces.replaceChildren();
    this.#pieceElements.clear();
    this.camera.size = { rows, cols };
    this.look((camera) => camera.fit());
  }

  #measure() {
    this.look((camera) => {
      const wasZoomed = camera.zoomed;
      camera.width = this.frame.clientWidth;
      camera.height = this.frame.clientHeight;
      if (wasZoomed) camera.zoom(1);
      else camera.fit();
    });
  }

  /**
   * Keeps each piece's element from scene to scene, so that it glides to its new cell.
   * @param {Board} board
   * @param {Piece[]} pieces
   */
  #showPieces(board, pieces) {
    const unused = this.#pieceElements;
    this.#pieceElements = new Map();
    const cats = new Set(
      pieces.filter(({ kind }) => kind === "cat").map(({ cell }) => indexOf(board, cell)),
    );
    for (const { kind, number, cell, status = "" } of pieces) {
      const key = `${kind} ${number}`;
      const element = unused.get(key) ?? svg("g", {}, svg("circle", { r: 0.47 }), figure(kind));
      const beside = kind !== "cat" && cats.has(indexOf(board, cell)) ? "beside" : "";
      configure(element, { class: `piece ${kind} ${status} ${beside}`, "data-cell": String(cell) });
      element.style.translate = `${cell[1] + 0.5}px ${cell[0] + 0.5}px`;
      if (!unused.delete(key)) this.#pieces[kind === "cheese" ? "prepend" : "append"](element);
      this.#pieceElements.set(key, element);
    }
    for (const element of unused.values()) element.remove();
  }

  #zoomButtons() {
    /** @type {(icon: string, label: string, move: (camera: Camera) => void) => HTMLElement} */
    const button = (icon, label, move) =>
      html(
        "button",
        { type: "button", class: "square", "aria-label": label, click: () => this.look(move) },
        picture(icon),
      );
    return html(
      "div",
      { class: "zoom" },
      button("plus", "Zoom in", (camera) => camera.zoom(1.6)),
      button("minus", "Zoom out", (camera) => camera.zoom(1 / 1.6)),
      button("fit", "Show the whole board", (camera) => camera.fit()),
    );
  }
}

/**
 * Row and column numbers, as many as are in view and have room.
 * @type {(camera: Camera) => SVGElement[]}
 */
function rulers({ x, y, scale, size, width, height }) {
  const room = Math.max(size.rows, size.cols) > 100 ? 28 : 18;
  const every = [1, 2, 5, 10, 20, 50].find((step) => step * scale >= room) ?? 100;
  /** @type {(count: number, start: number, end: number) => [string, number][]} */
  const ticks = (count, start, end) => {
    /** @type {[string, number][]} */
    const found = [];
    for (let number = 0; number < count; number += every) {
      const at = start + (number + 0.5) * scale;
      if (at >= GUTTER && at < end) found.push([String(number), at]);
    }
    return found;
  };
  const [left, top] = [x, y].map((start) => Math.max(start, GUTTER) - GUTTER / 2 - 1);
  return [
    svg("path", { d: `M0 0H${width}V${GUTTER - 1}H${GUTTER - 1}V${height}H0z` }),
    ...ticks(size.cols, x, width).map(([text, at]) => svg("text", { x: at, y: top }, text)),
    ...ticks(size.rows, y, height).map(([text, at]) => svg("text", { x: left, y: at }, text)),
  ];
}
