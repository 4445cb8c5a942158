/**
 * What pressing, dragging and choosing places mean, whichever device does it. A board changes
 * only while the screen says that what is on show can be edited.
 */

import { isWall, KINDS, nameOf, pieceName, spotOf } from "../model/board.js";
import { edgeAt } from "../model/edges.js";
import { toggled, wallToggled } from "../model/edits.js";
import { mostPieces } from "../model/games.js";
import { isGraph, vertexAdded, vertexRemoved } from "../model/graph_edits.js";
import { rounded } from "../model/layout.js";
import { gap, samePlace } from "../model/place.js";
import { chosen } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { capitalised } from "../ui/words.js";
import { arranging, carrying, joining, painting, playing } from "./drags.js";
import { activeIn, LEGIBLE_CELL } from "./view.js";

/** @import { Board } from "../model/board.js" */
/** @import { Edited } from "../model/edits.js" */
/** @import { Place, Spot } from "../model/place.js" */
/** @import { Session } from "../model/session.js" */
/** @import { Screen } from "../screen.js" */
/** @import { Aim, Drag } from "./drags.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { BoardView } from "./view.js" */

/**
 * A drag that only says why it cannot be made.
 * @type {(reason: string) => Drag}
 */
const refusing = (reason) => ({ to() {}, drop: () => notify(reason), cancel() {}, carries: true });

export class Editor {
  #session;
  #view;
  #screen;

  /**
   * @param {Session} session
   * @param {BoardView} view
   * @param {() => Screen} screen The screen on show.
   */
  constructor(session, view, screen) {
    this.#session = session;
    this.#view = view;
    this.#screen = screen;
  }

  get #board() {
    return this.#session.state.board;
  }

  /** Whether what is on show can be edited. */
  get isOpen() {
    return typeof this.#screen().editable() !== "string";
  }

  /**
   * A click or Enter.
   * @param {Aim} aim
   */
  tap(aim) {
    if (chosen("tool") === "move") {
      if (aim.place) this.#screen().choose?.(aim.place);
      return;
    }
    const board = this.#screen().editable();
    this.#apply(typeof board === "string" ? board : this.#tapped(board, aim));
  }

  /**
   * A click that may be meant for a move on cells too small to hit.
   * @param {Aim} aim
   * @returns {boolean} Whether it was taken to zoom in.
   */
  closesIn({ spot, place }) {
    const { camera, scene } = this.#view;
    const active = activeIn(scene);
    if (!active || !scene?.marks?.length || chosen("tool") !== "move" || !camera.distant)
      return false;
    if (!camera.remote && place && this.#markOn(place)) return false;
    const mover = spotOf(this.#board, active.place);
    const near = scene.marks.some((mark) => this.#covers(mark.place, spot, LEGIBLE_CELL));
    if (near) this.#view.look(() => camera.closeIn(mover));
    return near;
  }

  /** @param {Place | null} place */
  hover(place) {
    const moving = chosen("tool") === "move";
    this.#screen().hover?.(moving ? place : null);
    this.#view.surface.dataset.over = moving ? this.#offer(place) : "canvas";
    // A name may be cut short on the board.
    this.#view.surface.title = (place && this.#board.graph?.names[place[0]]) ?? "";
  }

  /**
   * Begins a drag; null if there is nothing to drag, so that the board pans.
   * @param {Aim} aim
   * @param {boolean} deliberate Whether the gesture is one that cannot be meant to pan.
   * @returns {Drag | null}
   */
  grab(aim, deliberate) {
    const [screen, tool] = [this.#screen(), chosen("tool")];
    const piece = this.#pieceUnder(aim);
    if (piece && screen.plays?.(piece)) return this.#playing(piece);
    const board = screen.editable();
    if (typeof board === "string") {
      const meant = tool !== "move" || (piece && !this.#view.camera.zoomed);
      return meant ? refusing(board) : null;
    }
    const { place } = aim;
    if (place && tool === "edge" && isGraph(board)) {
      return joining(this.#view, board, place[0], (edited) => this.#apply(edited, board));
    }
    if (place && tool === "wall" && !this.#piecesOn(place).length) {
      return painting(this.#session, board, place);
    }
    if (piece) return carrying(this.#session, board, piece.kind, piece.place);
    if (!place || tool !== "move") return null;
    if (isGraph(board)) return arranging(this.#session, board, place[0]);
    const wall = deliberate ? isWall(board, place) : this.#carriesWall(place);
    return wall ? carrying(this.#session, board, "wall", place) : null;
  }

  /**
   * What is there, in words.
   * @param {Aim} aim
   */
  describe({ spot, place }) {
    const board = this.#board;
    if (!place) {
      const ends = isGraph(board) && edgeAt(board, spot)?.map((vertex) => nameOf(board, [vertex]));
      const [down, across] = rounded(spot);
      return `${down} down, ${across} across: ${ends ? `the edge ${ends.join(" to ")}` : "empty"}`;
    }
    const pieces = this.#piecesOn(place).map(({ kind, index }) => pieceName(board, kind, index));
    const ways = board.graph?.neighbours[place[0]].map((vertex) => nameOf(board, [vertex]));
    const parts = [
      nameOf(board, place),
      pieces.join(" and ") || (!ways && (isWall(board, place) ? "wall" : "floor")),
      ways && `leads to ${ways.join(", ") || "nothing"}`,
      this.#markOn(place)?.description,
    ];
    return parts.filter(Boolean).join(": ");
  }

  /**
   * @param {Board} board
   * @param {Aim} aim
   * @returns {Edited}
   */
  #tapped(board, { spot, place }) {
    const tool = chosen("tool");
    if (tool === "edge" && isGraph(board)) {
      return place ? vertexRemoved(board, place[0]) : vertexAdded(board, spot);
    }
    if (!place) return this.#board;
    const kind = KINDS.find((kind) => kind === tool);
    if (kind) return toggled(board, kind, place, mostPieces(board.game, kind));
    return wallToggled(board, place);
  }

  /**
   * @param {Edited} edited
   * @param {Board} original
   */
  #apply(edited, original = this.#board) {
    if (typeof edited === "string") notify(edited);
    else if (edited !== original) this.#session.change({ board: edited, moves: [] });
  }

  /**
   * On a board large enough to pan, a drag from a wall pans it.
   * @param {Place} place
   */
  #carriesWall(place) {
    const { crowded, zoomed } = this.#view.camera;
    return isWall(this.#board, place) && !crowded && !zoomed;
  }

  /** @param {Piece} piece */
  #playing(piece) {
    const { board, moves } = this.#session.state;
    const active = activeIn(this.#view.scene);
    if (!active) return refusing("The game is over.");
    if (active.kind !== piece.kind || active.index !== piece.index) {
      const name = capitalised(pieceName(board, active.kind, active.index));
      const stay = active.kind === piece.kind && this.#markOn(active.place);
      return refusing(`${name} moves next.${stay ? " Click it to leave it where it is." : ""}`);
    }
    return playing(this.#view, board, piece, (to) => {
      if (this.#session.state.moves === moves) this.#screen().choose?.(to);
    });
  }

  /** @param {Place} place */
  #piecesOn(place) {
    const pieces = this.#view.scene?.pieces ?? [];
    return pieces.filter((piece) => piece.status !== "eaten" && samePlace(piece.place, place));
  }

  /**
   * On a distant board a piece is drawn larger than its cell, and all of it is a handle.
   * @param {Aim} aim
   */
  #pieceUnder({ spot, place }) {
    const pieces = place ? this.#piecesOn(place) : [];
    const exact = pieces.find(({ status }) => status === "active") ?? pieces.at(-1);
    if (exact || !this.#view.camera.distant) return exact;
    return this.#view.scene?.pieces.findLast(({ place }) =>
      this.#covers(place, spot, LEGIBLE_CELL / 2),
    );
  }

  /**
   * @param {Place} place
   * @param {Spot} spot
   * @param {number} pixels
   */
  #covers(place, spot, pixels) {
    return gap(spotOf(this.#board, place), spot) * this.#view.camera.scale < pixels;
  }

  /** @param {Place} place */
  #markOn(place) {
    return this.#view.scene?.marks?.find((mark) => samePlace(mark.place, place));
  }

  /** @param {Place | null} place */
  #offer(place) {
    if (!place) return "";
    const [screen, piece] = [this.#screen(), this.#piecesOn(place).at(-1)];
    if (piece && screen.plays?.(piece)) return "handle";
    if (this.isOpen && (piece || this.#carriesWall(place))) return "handle";
    return this.#markOn(place) ? "move" : "";
  }
}
