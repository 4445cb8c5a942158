/** What pressing, dragging and choosing cells mean, whichever device does it. */

import { isWall, KINDS } from "../model/board.js";
import { sameCell, stroke } from "../model/cell.js";
import { carried, toggled, withWalls } from "../model/edits.js";
import { chosen } from "../ui/dom.js";
import { ghost } from "./shapes.js";

/** @import { Cell } from "../model/cell.js" */
/** @import { Board } from "../model/board.js" */
/** @import { Session } from "../model/session.js" */
/** @import { Screen } from "../screen.js" */
/** @import { Piece } from "./shapes.js" */
/** @import { BoardView } from "./view.js" */

/** @typedef {{to: (cell: Cell) => void, drop?: (cell: Cell) => void}} Drag */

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

  /**
   * A click or Enter.
   * @param {Cell} cell
   */
  tap(cell) {
    const tool = chosen("tool");
    const kind = KINDS.find((kind) => kind === tool);
    const board = this.#screen().editable();
    if (kind) this.#editing(board)(toggled(board, kind, cell));
    else if (tool === "wall") this.#editing(board)(withWalls(board, [cell], !isWall(board, cell)));
    else this.#screen().choose?.(cell);
  }

  /** @param {Cell | null} cell */
  hover(cell) {
    const moving = chosen("tool") === "move";
    this.#screen().hover?.(moving ? cell : null);
    this.#view.surface.dataset.over = cell ? this.#offer(cell, moving) : "";
  }

  /**
   * Begins a drag from a cell; null if there is nothing to drag, so that the board pans.
   * @param {Cell} cell
   * @returns {Drag | null}
   */
  grab(cell) {
    const board = this.#screen().editable();
    const piece = this.#pieceOn(cell);
    if (piece && this.#screen().plays?.(piece)) return this.#playing(piece);
    if (piece) return this.#carrying(board, board.pieces[piece.kind][piece.number]);
    if (chosen("tool") === "wall") return this.#painting(board, cell);
    return isWall(board, cell) ? this.#carrying(board, cell) : null;
  }

  /**
   * What is on a cell, in words.
   * @param {Cell} cell
   */
  describe(cell) {
    const wall = isWall(this.#session.state.board, cell);
    const content = this.#pieceOn(cell)?.kind ?? (wall ? "wall" : "floor");
    return [cell, content, this.#markOn(cell)?.description].filter(Boolean).join(": ");
  }

  /** @param {Cell} cell */
  #pieceOn(cell) {
    return this.#view.scene?.pieces.findLast((piece) => sameCell(piece.cell, cell));
  }

  /** @param {Cell} cell */
  #markOn(cell) {
    return this.#view.scene?.marks?.find((mark) => sameCell(mark.cell, cell));
  }

  /**
   * @param {Cell} cell
   * @param {boolean} moving
   */
  #offer(cell, moving) {
    if (this.#pieceOn(cell)) return "handle";
    if (!moving) return "canvas";
    if (isWall(this.#session.state.board, cell)) return "handle";
    return this.#markOn(cell) ? "move" : "";
  }

  /**
   * Takes the successive boards of one edit, which is undone as a whole.
   * @param {Board} original
   * @returns {(board: Board) => void}
   */
  #editing(original) {
    let latest = original;
    let begun = false;
    return (board) => {
      if (board === latest) return;
      this.#session[begun ? "amend" : "change"]({ board, moves: [] });
      [latest, begun] = [board, true];
    };
  }

  /**
   * @param {Board} board
   * @param {Cell} from
   * @returns {Drag}
   */
  #carrying(board, from) {
    const edit = this.#editing(board);
    return {
      to(cell) {
        const next = carried(board, from, cell);
        if (next !== board || sameCell(cell, from)) edit(next);
      },
    };
  }

  /**
   * Builds walls if the stroke begins on floor, and removes them if it begins on a wall.
   * @param {Board} board
   * @param {Cell} from
   * @returns {Drag}
   */
  #painting(board, from) {
    const edit = this.#editing(board);
    const wall = !isWall(board, from);
    let [painted, last] = [board, from];
    return {
      to(cell) {
        [painted, last] = [withWalls(painted, stroke(last, cell), wall), cell];
        edit(painted);
      },
    };
  }

  /**
   * @param {Piece} piece
   * @returns {Drag}
   */
  #playing(piece) {
    return {
      to: (cell) => this.#view.preview([ghost(piece.kind, cell)]),
      drop: (cell) => {
        this.#view.preview([]);
        if (!sameCell(cell, piece.cell)) this.#screen().choose?.(cell);
      },
    };
  }
}
