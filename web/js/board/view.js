/** Draws one board. It knows nothing of any game. */

import { spotOf } from "../model/board.js";
import { samePlace } from "../model/place.js";
import { configure, html, picture, svg } from "../ui/dom.js";
import { Camera, GUTTER } from "./camera.js";
import { ground, sameGround } from "./ground.js";
import { PieceLayer } from "./pieces.js";
import { badge } from "./shapes.js";

/** @import { Board } from "../model/board.js" */
/** @import { Spot } from "../model/place.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { Mark } from "./shapes.js" */

/**
 * @typedef {object} Scene
 * @property {Board} board
 * @property {Piece[]} pieces
 * @property {Mark[]} [marks]
 * @property {SVGElement[]} [drawings] Regions and routes, which go beneath the pieces, and captions.
 */

/** Pieces and routes are never drawn smaller than on a cell of this many pixels. */
export const LEGIBLE_CELL = 20;

/** @type {(scene: Scene | null) => Piece | undefined} */
export const activeIn = (scene) => scene?.pieces.find(({ status }) => status === "active");

/**
 * Whether one scene follows from another by play or by an edit, and is not a new map. Boards are
 * never changed in place, so the pieces that an edit leaves alone keep their very spots.
 * @type {(scene: Scene, before: Scene) => boolean}
 */
function continues(scene, before) {
  if (scene.board === before.board) return true;
  const spots = new Set(before.pieces.map(({ place }) => spotOf(before.board, place)));
  return scene.pieces.some(({ place }) => spots.has(spotOf(scene.board, place)));
}

/** Fires "show" when it has drawn a scene. */
export class BoardView extends EventTarget {
  camera = new Camera();
  /** @type {Scene | null} */ scene = null;

  #ground = svg("g");
  #drawings = svg("g");
  #preview = svg("g", { class: "preview" });
  #pieces = new PieceLayer();
  #marks = svg("g");
  #cursor = svg("rect", { class: "cursor", width: 0.92, height: 0.92, rx: 0.1, display: "none" });
  #world = svg("g", { class: "world" });
  #rulers = svg("g", { class: "rulers" });

  /** @param {HTMLElement} frame */
  constructor(frame) {
    super();
    this.frame = frame;
    this.surface = html("div", {
      class: "surface",
      tabindex: 0,
      role: "application",
      "aria-label":
        "Board. Arrow keys move the cursor, N finds a move, Enter acts and Space picks up.",
    });
    this.#world.append(this.#ground, this.#drawings, this.#preview, this.#pieces.element);
    this.#world.append(this.#marks, this.#cursor);
    this.surface.append(svg("svg", { "aria-hidden": true }, this.#world, this.#rulers));
    frame.append(this.surface);
    frame.after(this.#zoomButtons());
    new ResizeObserver(() => this.#measure()).observe(this.surface);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { board, pieces, marks = [], drawings = [] } = scene;
    const continued = this.scene !== null && continues(scene, this.scene);
    const before = this.scene?.board;
    this.scene = scene;
    this.frame.classList.toggle("graph", board.graph !== null);
    if (board.rows !== before?.rows || board.cols !== before.cols) this.#reshape(board);
    else if (!continued && this.camera.zoomed) this.look((camera) => camera.fit());
    if (!before || !sameGround(board, before)) this.#ground.replaceChildren(...ground(board));
    const captions = drawings.filter((drawing) => drawing.matches(".caption"));
    this.#drawings.replaceChildren(...drawings.filter((drawing) => !captions.includes(drawing)));
    this.#pieces.show(board, pieces);
    /** @type {(mark: Mark) => boolean} */
    const occupied = (mark) => pieces.some(({ place }) => samePlace(place, mark.place));
    this.#marks.replaceChildren(
      ...captions,
      ...marks.map((mark) => badge(mark, spotOf(board, mark.place), occupied(mark))),
    );
    this.preview([]);
    this.dispatchEvent(new Event("show"));
  }

  /** For a player: keeps the piece that is to move, and its moves, in sight and large enough. */
  followPlay() {
    const [scene, active] = [this.scene, activeIn(this.scene)];
    if (!scene?.marks?.length || !active) return;
    this.look((camera) => {
      if (camera.remote) camera.closeIn(spotOf(scene.board, active.place));
      for (const { place } of [...(scene.marks ?? []), active]) {
        camera.reveal(spotOf(scene.board, place));
      }
    });
  }

  /**
   * Draws something in place of the scene's routes, until called with nothing.
   * @param {SVGElement[]} drawings
   */
  preview(drawings) {
    this.#preview.replaceChildren(...drawings);
    this.frame.classList.toggle("previewing", drawings.length > 0);
  }

  /** @param {Spot | null} spot */
  showCursor(spot) {
    const [row, col] = spot ?? [0, 0];
    configure(this.#cursor, { x: col + 0.04, y: row + 0.04, display: !spot && "none" });
  }

  /**
   * Moves the camera, and redraws what depends on it.
   * @param {(camera: Camera) => void} move
   */
  look(move) {
    move(this.camera);
    const { x, y, scale, zoomed, crowded, distant } = this.camera;
    configure(this.#world, { transform: `translate(${x} ${y}) scale(${scale})` });
    this.#world.style.setProperty("--boost", String(Math.max(1, LEGIBLE_CELL / scale)));
    this.frame.classList.toggle("distant", distant);
    this.frame.classList.toggle("zoomed", zoomed);
    this.frame.classList.toggle("zoomable", zoomed || crowded);
    this.#rulers.replaceChildren(...rulers(this.camera));
  }

  /** @param {Board} board */
  #reshape({ rows, cols }) {
    this.frame.style.setProperty("--shape", String(rows / cols));
    this.#pieces.clear();
    this.camera.size = { rows, cols };
    this.look((camera) => camera.fit());
    this.#measure();
  }

  #measure() {
    this.look((camera) => {
      const wasZoomed = camera.zoomed;
      camera.width = this.surface.clientWidth;
      camera.height = this.surface.clientHeight;
      if (wasZoomed) camera.zoom(1);
      else camera.fit();
    });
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
